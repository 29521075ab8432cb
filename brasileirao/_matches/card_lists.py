"""What is known of a card and of its list, for weighing whether it is a game."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from brasileirao._knowledge import Knowledge
from brasileirao._matches.finder import Card
from brasileirao._matches.parts import tags_over
from brasileirao._matches.sides import Form
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind
from brasileirao._text import fold

#: Two alike may be chance; three are a list.
FEWEST_IN_LIST = 3
#: Real results are hardly ever this many away wins, each with a home goal, and nothing else.
_RANGES = 5
#: In a sport whose highest score is in this range, such as football, a loser seldom has more goals than this.
_FEW_GOALS, _USUAL_LOSER = range(10, 50), 4
#: A day, an hour or a round stands this many tokens before a card's sides, or this many after it.
_BEFORE, _AFTER = 4, 2
_EMPHASIS = ("b", "strong", "em")


@dataclass
class CardList:
    """The cards of one form and style, which are most often one list."""

    cards: list[Card]
    stream: Stream
    knowledge: Knowledge
    #: The page is about the sport, or has rounds.
    is_sporting: bool

    @cached_property
    def _teams(self) -> tuple[set[str], set[str]]:
        return {fold(card.sides.names[0]) for card in self.cards}, {fold(card.sides.names[1]) for card in self.cards}

    @cached_property
    def is_league(self) -> bool:
        """The same teams are at home and away, as they are not in a list of players and their clubs."""
        homes, aways = self._teams
        if len(self.cards) <= FEWEST_IN_LIST:
            return False
        return len(homes) >= FEWEST_IN_LIST and len(homes & aways) * 2 >= len(homes)

    @cached_property
    def is_varied(self) -> bool:
        return min(map(len, self._teams)) >= FEWEST_IN_LIST

    @cached_property
    def is_round(self) -> bool:
        """Each team plays once."""
        homes, aways = self._teams
        return len(homes | aways) == 2 * len(self.cards) and self.is_varied

    @cached_property
    def is_dated(self) -> bool:
        """Most have a day, an hour, a state or a round, or the first has one over it."""
        dated = [self.has_near(card, "DTFR") for card in self.cards]
        return dated[0] or sum(dated) * 2 >= len(dated)

    @cached_property
    def has_days(self) -> bool:
        """Some have a day or a round, as the hours of a television schedule do not."""
        return any(self.has_near(card, "DR") for card in self.cards)

    @cached_property
    def is_symmetric(self) -> bool:
        """Both sides of each card are in like elements."""
        return all(_plain_tags(card, 0) == _plain_tags(card, 1) for card in self.cards)

    @cached_property
    def has_one_shape(self) -> bool:
        """Most cards have their names and figures in one order."""
        [(_, count)] = Counter(card.sides.shape for card in self.cards).most_common(1)
        return count * 2 > len(self.cards)

    @cached_property
    def has_constant_label(self) -> bool:
        """Every card ends in the same name, in other markup than the first. A club's own list has home games too."""
        homes, aways = self._teams
        if len(aways) > 1 or len(homes) <= FEWEST_IN_LIST:
            return False
        if min(aways) in fold(self.stream.columns.page.title):  # It is that club's page of away games.
            return False
        return not any(_plain_tags(card, 0) == _plain_tags(card, 1) for card in self.cards)

    @cached_property
    def has_crests(self) -> bool:
        return all(len(card.sides_box.element.findall(".//img")) >= 2 for card in self.cards)

    @cached_property
    def scores(self) -> list[tuple[int, int]]:
        return [card.sides.goals for card in self.cards if card.sides.goals]

    @cached_property
    def is_other_list(self) -> bool:
        """A timetable has no scores and no days. In "Gênesis 1-3" the second figure is always the greater."""
        if self.scores:
            return len(self.scores) >= _RANGES and all(0 < first < second for first, second in self.scores)
        return not any(self.has_near(card, "DFRS") for card in self.cards)

    @cached_property
    def is_running_score(self) -> bool:
        """Each score has one goal more than the last, and a minute beside it."""
        totals = sorted(map(sum, self.scores))
        if len(totals) < 2 or totals != list(range(1, len(totals) + 1)):
            return False
        return all(self.has_near(card, Kind.MINUTE) for card in self.cards)

    @cached_property
    def is_ranking(self) -> bool:
        """It is sorted by its first figure, which takes more values than results would by chance."""
        firsts = [first for first, _ in self.scores]
        return len(set(firsts)) >= _RANGES and firsts == sorted(firsts, reverse=True)

    @cached_property
    def has_high_figures(self) -> bool:
        """In a sport of few goals, the losers have more than losers ever do."""
        if not self.scores:
            return False
        return self.knowledge.sport.most_goals in _FEW_GOALS and median(map(min, self.scores)) > _USUAL_LOSER

    def has_near(self, card: Card, kinds: str) -> bool:
        """Look in a card and just before it, where its heading would be, but not in the game before it."""
        shape = self.stream.shape
        before = shape[max(0, card.sides_box.start - _BEFORE) : card.sides_box.start].rpartition(Kind.SCORE)[2]
        around = before + shape[card.sides_box.start : card.sides_box.end + _AFTER]
        return any(kind in around for kind in kinds)


def _plain_tags(card: Card, side: int) -> list[str]:
    part = (card.sides.home, card.sides.away)[side]
    return [tag for tag in tags_over(part.box) if tag not in _EMPHASIS]


@dataclass
class Candidate:
    """A card, with what is known of the page's other games."""

    card: Card
    card_list: CardList
    #: The folded names of the teams in the games that are already accepted.
    teams: set[str]
    #: It stands among those games, in their markup.
    is_among_games: bool = False

    @property
    def form(self) -> Form:
        return self.card.sides.form

    @property
    def has_goals(self) -> bool:
        return self.card.sides.goals is not None

    @cached_property
    def known_sides(self) -> int:
        """Count the sides that are known clubs, or play in other games of the page."""
        clubs = self.card_list.knowledge.clubs
        return sum(fold(name) in self.teams or bool(clubs.candidates(name).ids) for name in self.card.sides.names)

    @cached_property
    def is_marked(self) -> bool:
        """A mark such as "P-P" or "W.O." stands where the score would."""
        if self.form is not Form.PAIR:
            return False
        stream = self.card_list.stream
        said = {token.state for token in stream.tokens_in(self.card.sides_box)} | self.card.marks(stream)
        return not said.isdisjoint(("postponed", "awarded"))

    @property
    def is_bare(self) -> bool:
        """It has no score, and its list has no days."""
        if self.has_goals:
            return False
        return not self.card_list.is_dated and not self.is_marked
