"""Weigh the evidence that something with the shape of a game is one.

"Views 12 Comments 3" and "Epic vs Google" have that shape, but not a game's company.
"""

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.card_lists import Candidate
from brasileirao._matches.sides import Form
from brasileirao._matches.tokens import Kind, Meaning, ground_in
from brasileirao._matches.weights import Evidence
from brasileirao._text import fold

#: A card is a game when its evidence adds up to this.
_ENOUGH = 4
#: A link of this many words is a headline.
_HEADLINE_WORDS = 5
_FIRST_AND_SECOND = ((" 1", " 2"), (" A", " B"))


def _has_score(one: Candidate) -> bool:
    return one.form is Form.PLAIN and one.has_goals


def _has_versus(one: Candidate) -> bool:
    if one.form is Form.PLAIN:
        return not one.has_goals
    return one.is_marked


def _has_bare_numbers(one: Candidate) -> bool:
    return one.form is Form.NUMBERS


def _is_pair(one: Candidate) -> bool:
    return one.form is Form.PAIR and not one.is_marked


def _is_bare_pair(one: Candidate) -> bool:
    return one.form is Form.PAIR and one.is_bare


def _has_nothing_between(one: Candidate) -> bool:
    if not _is_pair(one):
        return False
    return one.card.sides.shape == "NN" and not one.card_list.has_near(one.card, "DFR")


def _has_kickoff_between(one: Candidate) -> bool:
    card_list, sides = one.card_list, one.card.sides
    if not _is_pair(one) or not card_list.is_sporting:
        return False
    if Kind.TIME not in card_list.stream.shape[sides.home.index : sides.away.index]:
        return False
    return card_list.is_symmetric and card_list.has_days


def _has_known_sides(one: Candidate) -> bool:
    return one.known_sides == 2


def _is_league(one: Candidate) -> bool:
    return one.card_list.is_league


def _is_among_games(one: Candidate) -> bool:
    """A row of titles or of scorers has two names there too, but nothing between them and no day."""
    if not one.is_among_games:
        return False
    if one.card.sides.shape != "NN" or one.known_sides or one.is_marked:
        return True
    return one.card_list.stream.count("DTU", one.card.sides_box) > 0


def _has_label_as_side(one: Candidate) -> bool:
    return one.card_list.has_constant_label and one.known_sides < 2


def _is_on_sporting_page(one: Candidate) -> bool:
    return one.card_list.is_sporting


def _is_dated_round(one: Candidate) -> bool:
    """It stands in for a sporting page, so it does not count on one."""
    card_list = one.card_list
    if card_list.is_sporting or not card_list.is_round:
        return False
    return card_list.is_dated and card_list.is_symmetric


def _is_dated(one: Candidate) -> bool:
    return one.card_list.is_dated


def _is_varied(one: Candidate) -> bool:
    return one.card_list.is_varied


def _is_symmetric_list(one: Candidate) -> bool:
    if one.form is Form.PLAIN:
        return False
    return one.card_list.is_varied and one.card_list.is_symmetric


def _has_crests(one: Candidate) -> bool:
    if one.form is not Form.PAIR:
        return False
    return one.card_list.is_varied and one.card_list.has_crests


def _has_own_crests(one: Candidate) -> bool:
    if one.form is Form.PAIR or not one.card_list.is_symmetric:
        return False
    return all(side.text in side.hints for side in one.card.sides.pair)


def _is_alone_and_unknown(one: Candidate) -> bool:
    if len(one.card_list.cards) > 1:
        return False
    return not one.card_list.is_dated and not one.known_sides


def _is_lone_mark(one: Candidate) -> bool:
    if len(one.card_list.cards) > 1 or one.known_sides or one.is_among_games:
        return False
    return one.is_marked


def _is_bare_link(one: Candidate) -> bool:
    """The link may also be the title of a card that has its day and its score apart from it."""
    if not one.is_bare:
        return False
    if one.card.sides.home.box.around(one.card.sides.away.box).inside("a") is None:
        return False
    stream, entry = one.card_list.stream, one.card.sides_box.larger()
    return stream.count(Kind.VERSUS, entry) > 1 or not stream.count("DT", entry)


def _is_among_headlines(one: Candidate) -> bool:
    """The game is one link's text, and most links around it are sentences."""
    stream, link = one.card_list.stream, one.card.sides.home.box
    if link is not one.card.sides.away.box or link.inside("a") is None:
        return False
    around = one.card.sides_box.larger(by=2)
    linked = [
        stream.tokens[index] for index in stream.indexes_of(Kind.TEXT, around) if stream.owners[index].inside("a")
    ]
    return sum(len(token.text.split()) >= _HEADLINE_WORDS for token in linked) > stream.count("SV", around)


def _is_other_list(one: Candidate) -> bool:
    if one.card_list.is_sporting or not one.card_list.is_other_list:
        return False
    clubs = map(one.card_list.knowledge.clubs.candidates, one.card.sides.names)
    return not all(club.is_own or club.famous for club in clubs)


def _is_odds_header(one: Candidate) -> bool:
    if not any(part.text == "1 X 2" for part in one.card.sides.parts):
        return False
    return one.known_sides < 2 and len(set(one.card_list.scores)) == 1


def _are_shirt_numbers(one: Candidate) -> bool:
    if one.form is not Form.NUMBERS:
        return False
    return not one.known_sides and one.card_list.has_high_figures


def _are_scorers(one: Candidate) -> bool:
    return not one.known_sides and one.card_list.is_running_score


def _has_ground_as_side(one: Candidate) -> bool:
    """A club may be named like a ground, so with an "x" between them both names must be."""
    if one.has_goals or one.known_sides == 2:
        return False
    if one.card_list.is_league:
        return False
    are_grounds = [ground_in(name) is not None for name in one.card.sides.names]
    if one.form is Form.PAIR:
        return any(are_grounds)
    return all(are_grounds)


def _may_be_any_figures(one: Candidate) -> bool:
    """Bare numbers need not be goals, unless both names are known sides."""
    return _has_bare_numbers(one) and one.known_sides < 2


def _is_in_jumbled_list(one: Candidate) -> bool:
    return _may_be_any_figures(one) and not one.card_list.has_one_shape


def _is_ranking(one: Candidate) -> bool:
    return _may_be_any_figures(one) and one.card_list.is_ranking


def _are_column_titles(one: Candidate) -> bool:
    home, away = one.card.sides.names
    if (home[-2:], away[-2:]) not in _FIRST_AND_SECOND or home[:-2] != away[:-2]:
        return False
    return not one.has_goals and not one.card_list.stream.count("DT", one.card.sides_box)


def _is_bye(one: Candidate) -> bool:
    no_team = load_match_words().names.no_team
    if any(name in no_team for name in one.card.sides.names):
        return True
    if one.has_goals:
        return False
    between = one.card_list.stream.tokens[one.card.sides.home.index : one.card.sides.away.index]
    return any(token.text in no_team for token in between)


def _is_record(one: Candidate) -> bool:
    return all(one.card_list.knowledge.sport.titles.meanings(name) for name in one.card.sides.names)


def _is_against_itself(one: Candidate) -> bool:
    home, away = map(fold, one.card.sides.names)
    if home != away:
        return False
    is_shared_name = len(one.card_list.knowledge.clubs.candidates(home).ids) > 1
    return not (is_shared_name and one.card_list.is_varied)


def _is_shootout(one: Candidate) -> bool:
    start = one.card.sides_box.start
    if start == 0 or one.known_sides:
        return False
    before = one.card_list.stream.tokens[start - 1]
    return (before.kind, before.meaning) == (Kind.CAPTION, Meaning.SHOOTOUT)


def _is_recalled(one: Candidate) -> bool:
    caption = one.card.recalled_by(one.card_list.stream)
    return caption is not None and caption.text not in load_match_words().columns.first_leg


EVIDENCE = (
    Evidence(_has_score, 2, "a score stands between or after two names"),
    Evidence(_has_versus, 1, 'an "x", or a mark such as "P-P", stands between two names'),
    Evidence(_has_bare_numbers, -1, "two names and two bare numbers are also two rows of any table"),
    Evidence(_is_pair, -3, "any two names may stand side by side"),
    Evidence(_has_kickoff_between, 4, "in a sporting page's list of days, an hour stands between two like names"),
    Evidence(_has_known_sides, 5, "both sides are known clubs, or play in the page's other games"),
    Evidence(_is_league, 5, "in its list the same teams are at home and away"),
    Evidence(_is_among_games, 5, "it stands among games, in the same markup"),
    Evidence(_is_on_sporting_page, 2, "the page is about the sport"),
    Evidence(_is_dated_round, 2, "in its dated list each team plays once"),
    Evidence(_is_dated, 1, "its list has days, hours, states or rounds"),
    Evidence(_is_varied, 1, "its list has several teams on each side"),
    Evidence(_is_symmetric_list, 1, "throughout its list both sides have the same markup"),
    Evidence(_has_crests, 2, "throughout its list each side has a picture"),
    Evidence(_has_own_crests, 2, "each side has a picture that bears its name"),
    Evidence(_is_alone_and_unknown, -1, "it stands alone, with no day and no known side"),
    Evidence(_is_lone_mark, -2, 'a word such as "Awarded" between two unknown names is also a headline\'s verb'),
    Evidence(_is_bare_pair, -4, "two names with no day and no score are also a menu"),
    Evidence(_has_nothing_between, -4, "nothing stands between the names, and no day beside them"),
    Evidence(_is_bare_link, -6, "a link with no day and no score leads to a story or to a rivalry's page"),
    Evidence(_is_among_headlines, -8, "it is a link in a list of headlines"),
    Evidence(_has_ground_as_side, -12, "one of the names is a ground's"),
    Evidence(_has_label_as_side, -12, "one side is the same in all its list, and unlike the other: a link's label"),
    Evidence(_is_odds_header, -6, '"1 X 2" heads a bookmaker\'s odds'),
    Evidence(_are_shirt_numbers, -6, "the figures are too high for goals"),
    Evidence(_are_scorers, -6, "the figures are the running score beside the scorers"),
    Evidence(_is_other_list, -12, "off a sporting page, such a list is a timetable or chapters"),
    Evidence(_is_shootout, -12, "it is the takers and the score of a shoot-out"),
    Evidence(_is_recalled, -20, "a caption calls it the last meeting of two teams, which is of another list"),
    Evidence(_is_in_jumbled_list, -4, "names and figures stand in any order in its list, as in teasers of stories"),
    Evidence(_is_ranking, -8, "down its list the first figure only falls, as in a table of scorers"),
    Evidence(_are_column_titles, -20, 'the names are the titles of columns: "Equipe A x Equipe B"'),
    Evidence(_is_bye, -20, "a word in a side's place says that the other side does not play"),
    Evidence(_is_record, -20, 'the names are titles of figures: "Vitórias 5 Derrotas 4"'),
    Evidence(_is_against_itself, -20, "a team cannot meet itself, unless several clubs have its name"),
)


def is_game(candidate: Candidate) -> bool:
    """Tell whether a card has enough evidence."""
    return sum(evidence.weight for evidence in EVIDENCE if evidence.holds(candidate)) >= _ENOUGH
