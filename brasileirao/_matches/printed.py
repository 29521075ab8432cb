"""The games that a page prints: in tables, cards, lists or typed lines."""

import re
from collections import Counter
from dataclasses import replace

from brasileirao._identity.texts import page_texts
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.card_lists import FEWEST_IN_LIST
from brasileirao._matches.cards import cards_of
from brasileirao._matches.columns import Role
from brasileirao._matches.finder import Card
from brasileirao._matches.game import Game
from brasileirao._matches.headings import Headings, headings_over
from brasileirao._matches.matrix import matrix_games
from brasileirao._matches.opponents import opponent_games
from brasileirao._matches.outcome import Outcome, class_states, outcome_of
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.side_slots import names_in_slots
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.timing import add_when, carry_days_down, second_leg, with_half_times
from brasileirao._matches.tokens import Kind
from brasileirao._matches.topics import TITLES, Topic, title_topics
from brasileirao._matches.venues import other_texts, venues_of
from brasileirao._matches.walk import stream_of
from brasileirao._page.context import Context, Source, labels_from, usable_labels
from brasileirao._page.page import Page

_NUMBERED_NAME = re.compile(r"\d{1,3} (?=[^\W\d]|\d+ )")


def printed_games(stream: Stream, page: Page, knowledge: Knowledge) -> list[Game]:
    """Read the games in a stream. ``page`` is the one that says what they are about, also if they are embedded."""
    subject = " | ".join(page_texts(page))
    words = load_match_words()
    names_the_sport = _names_the_sport(subject, knowledge)
    is_sporting = names_the_sport or Kind.ROUND in stream.shape
    if not is_sporting:
        if words.names.other_subject.find(subject):
            return []
        is_sporting = _speaks_of_games(subject, stream)
    apart = _lists_without_cards(stream, knowledge)
    cards = cards_of(stream, is_sporting, knowledge, list(apart))
    names = names_in_slots(cards, stream, knowledge)
    if names:
        stream = stream_of(stream.columns.page, names)
        apart = _lists_without_cards(stream, knowledge)
        cards = cards_of(stream, is_sporting, knowledge, list(apart))
    games = [*_games_of(cards, stream, knowledge), *(game for own in apart.values() for game in own)]
    if not names_the_sport and knowledge.sport.other_sports.find(subject):
        return [game for game in games if _is_of_the_sport(game, knowledge)]
    return games


def _is_of_the_sport(game: Game, knowledge: Knowledge) -> bool:
    """On a page whose title names another sport, a game needs two known clubs or a heading that names this one."""
    if all(knowledge.clubs.candidates(name).ids for name in (game.home, game.away)):
        return True
    return any(_names_the_sport(text, knowledge) for text in game.context.texts)


def _names_the_sport(subject: str, knowledge: Knowledge) -> bool:
    return bool(knowledge.sport.names.find(subject) or knowledge.competitions.mention(subject))


def _speaks_of_games(subject: str, stream: Stream) -> bool:
    """Tell whether a page's title has a word for games or a competition, or a table has columns for the two sides."""
    words = load_match_words()
    telling = words.link_phrases, words.names.competition, words.names.game_subject
    if any(phrases.find(subject) for phrases in telling):
        return True
    return {Role.HOME, Role.AWAY} <= set(stream.columns.roles.values())


def _lists_without_cards(stream: Stream, knowledge: Knowledge) -> dict[Box, list[Game]]:
    """Read the matrices and the lists of opponents, in which no element holds both sides of a game."""
    page = stream.columns.page
    tables = set(page.tables)
    lists = {}
    for box in stream.boxes:
        is_list = box.tag in ("ul", "ol") or box.element in tables
        if not is_list or box.tag == LINE:
            continue
        if not stream.count("SD", box):
            continue
        games = matrix_games(box, stream, knowledge) or opponent_games(box, stream, knowledge)
        if games is not None:
            context = page.outline.context_of(box.element)
            lists[box] = [replace(game, context=context) for game in games]
    return lists


def _games_of(cards: list[Card], stream: Stream, knowledge: Knowledge) -> list[Game]:
    headings = list(headings_over(cards, stream, knowledge))
    contexts = _contexts(cards, headings, stream, knowledge)
    outcomes = _outcomes(cards, headings, contexts, stream)
    games = []
    for card, over, context, outcome in zip(cards, headings, contexts, outcomes, strict=True):
        game = _game(card, outcome, context, stream)
        add_when(game, card, over, stream)
        games.append(game)
    for game, venue in zip(games, venues_of(cards, stream), strict=True):
        game.venue = venue
    carry_days_down(games, cards, stream)
    _trim_typed_names([game for game, card in zip(games, cards, strict=True) if card.sides_box.tag == LINE])
    single = with_half_times(cards)
    legs = []
    for game, card in zip(games, cards, strict=True):
        legs.append(game)
        if card not in single:
            legs += second_leg(game, card, stream)
    return legs


def _game(card: Card, outcome: Outcome, context: Context, stream: Stream) -> Game:
    sides = card.sides
    game = Game(
        *sides.names,
        goals=outcome.goals,
        state=outcome.state,
        penalties=outcome.penalties,
        awarded=outcome.awarded,
        is_said_finished="finished" in outcome.said,
        states=(sides.home.state, sides.away.state),
        group=stream.columns.groups.get(card.sides_box.element),
        context=context,
        problems=[outcome.problem] if outcome.problem else [],
    )
    if sides.away_first or card.sides_box.element in stream.columns.away_first:
        return game.reversed()
    return game


def _contexts(cards: list[Card], headings: list[Headings], stream: Stream, knowledge: Knowledge) -> list[Context]:
    """Give each card the titles in it, then those of the lines over it, then what the page's outline says."""
    outline = stream.columns.page.outline
    teams = {name for card in cards for name in card.sides.names}
    contexts = []
    around = Context()
    above: Card | None = None
    for card, over in zip(cards, headings, strict=True):
        if above is None or not _shares_titles(card.box, above.box):
            around = _with_lines(outline.context_of(card.box.element), over, teams)
        own = labels_from(_own_titles(card, teams, stream, knowledge), Source.CAPTION)
        contexts.append(around.with_labels(before=own) if own else around)
        above = card
    return contexts


def _shares_titles(box: Box, above: Box) -> bool:
    """A list's next entry is under the same titles, unless it has an id: a tab's panel may show one game alone."""
    if above.parent is not box.parent or above.end != box.start:
        return False
    return box.tag in ("tr", "li") or box.element.get("id") is None


def _with_lines(around: Context, over: Headings, teams: set[str]) -> Context:
    """Put the lines over a card in place of the text before it, which is most often another card's."""
    marked = [label for label in around.labels if label.source is not Source.PROSE and label.text not in teams]
    marked = [*labels_from(over.typed, Source.HEADING), *marked]
    lines = [token.text for topic, token in over.tokens.items() if topic in TITLES]
    plain = labels_from((line for line in lines if not any(line in label.text for label in marked)), Source.PROSE)
    return replace(around, labels=usable_labels([*plain, *marked]))


def _own_titles(card: Card, teams: set[str], stream: Stream, knowledge: Knowledge) -> list[str]:
    """List a card's texts that name its competition, phase or group. A picture's name may be one."""
    texts = [token.text.strip("()") for token in other_texts(card, stream).values()]
    texts += [token.text for token in stream.tokens_in(card.box) if token.kind is Kind.HINT]
    return [text for text in texts if text not in teams and title_topics(text, knowledge)]


def _outcomes(cards: list[Card], headings: list[Headings], contexts: list[Context], stream: Stream) -> list[Outcome]:
    by_class = [class_states(card) for card in cards]
    # A class that every card has is the list's own, as on a site of live scores.
    common = set.intersection(*by_class) if len(cards) > FEWEST_IN_LIST else set()
    starts = [*(card.box.start for card in cards[1:]), len(stream.tokens)]
    outcomes = []
    for card, start, classes, over, context in zip(cards, starts, by_class, headings, contexts, strict=False):
        said_around = (classes - (common - {"scheduled"})) or _heading_state(over, context)
        outcomes.append(outcome_of(card, stream, start, said_around))
    _settle_brackets(outcomes, cards)
    _drop_unmarked_zeros(outcomes)
    return outcomes


def _heading_state(over: Headings, context: Context) -> set[str]:
    """Give the state that a card's heading or its tab names: "Jogos em andamento"."""
    texts = [label.text for label in context.labels if label.source in (Source.TAB, Source.CHOICE)]
    if Topic.STATE in over.tokens:
        texts.insert(0, over.tokens[Topic.STATE].text)
    return set(list(filter(None, map(bare_state, texts)))[:1])


def _settle_brackets(outcomes: list[Outcome], cards: list[Card]) -> None:
    """Figures in brackets are shoot-outs, unless they are an aggregate, or many games that were won have them too."""
    won = [outcome for outcome in outcomes if outcome.goals and outcome.goals[0] != outcome.goals[1]]
    bracketed = sum(outcome.shootout.has_brackets for outcome in won)
    if bracketed >= FEWEST_IN_LIST and bracketed * 2 > len(won):
        return
    results = {(card.sides.names, card.sides.goals) for card in cards}
    for outcome, card in zip(outcomes, cards, strict=True):
        pair = outcome.shootout.bracketed
        if pair is None or outcome.goals is None:
            continue
        first_leg = card.sides.names[::-1], (pair[1] - outcome.goals[1], pair[0] - outcome.goals[0])
        if first_leg not in results:
            outcome.penalties = pair


def _drop_unmarked_zeros(outcomes: list[Outcome]) -> None:
    """Where every other score has a word for its state, an unmarked 0 x 0 is a game still to be played."""
    others = [outcome for outcome in outcomes if outcome.goals not in (None, (0, 0))]
    if not others or not all(outcome.said for outcome in others):
        return
    for outcome in outcomes:
        if (outcome.goals, outcome.state) == ((0, 0), "finished") and not outcome.said:
            outcome.goals, outcome.state = None, "scheduled"


def _trim_typed_names(games: list[Game]) -> None:
    """Take from the home side what one space parts from it: a game's number, or a town ("Natal Mexico")."""
    numbered = [game for game in games if _NUMBERED_NAME.match(game.home)]
    if len({game.home.split()[0] for game in numbered}) > FEWEST_IN_LIST:
        for game in numbered:
            game.home = _NUMBERED_NAME.sub("", game.home, count=1)
    counts = Counter(name for game in games for name in (game.home, game.away))
    aways = {game.away for game in games}
    for game in games:
        if game.home in aways or counts[game.home] > 2:
            continue
        words = game.home.split()
        endings = [" ".join(words[place:]) for place in range(1, len(words))]
        teams = [name for name in endings if counts[name] > counts[game.home] and name != game.away]
        game.home = teams[0] if teams else game.home
