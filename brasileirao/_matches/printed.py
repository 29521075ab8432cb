"""The games that a page prints: in tables, cards, lists or typed lines."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.cards import cards_of
from brasileirao._matches.dates import Day
from brasileirao._matches.game import Game, state_and_goals
from brasileirao._matches.headers import column_of, header_over
from brasileirao._matches.headings import TITLE, headings_over
from brasileirao._matches.outline import LINE, Outline
from brasileirao._matches.series import Card
from brasileirao._matches.tokens import Kind, Token, round_in
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._page.tree import Element, children, text_of
from brasileirao._text import Phrases, fold

_MOST_IN_ROUND = 20
_YEAR_IN_ADDRESS = re.compile(r"(?:^|/)(20\d\d)/")


def printed_games(outline: Outline, page_texts: list[str], knowledge: Knowledge) -> list[Game]:
    subject = " | ".join(page_texts)
    is_named = knowledge.sport.names.find(subject) or knowledge.competitions.mention(subject)
    has_rounds = any(token.kind is Kind.ROUND for token in outline.tokens)
    if not is_named and not has_rounds and load_match_words().other_subject.find(subject):
        return []
    sporting = bool(is_named or has_rounds or Phrases(load_match_words().links).find(subject))
    cards = cards_of(outline, sporting, knowledge)
    games: list[Game] = []
    above: Card | None = None
    for card, headings in zip(cards, headings_over(cards, outline, knowledge), strict=True):
        game = _game(card, headings, outline, knowledge)
        if above and _continues(above, card, outline) and game.state != "postponed":
            own = _own_tokens(card, outline)
            if Kind.ROUND not in own and game.round != games[-1].round and _is_spanned(card.span.element):
                game.round = games[-1].round
            is_undated = not own.keys() & {Kind.DATE, Kind.UNDECIDED}
            if is_undated and game.round == games[-1].round and not _was_moved(above, outline):
                game.day = games[-1].day
                game.time = game.time or (games[-1].time if card.span.tag == LINE else None)
        games.append(game)
        above = card
    _take_trailing_dates(games, cards, outline)
    _take_trailing_scores(games, cards, outline, knowledge.sport.most_goals)
    _drop_placeholder_scores(games, cards, outline)
    _trim_typed_names([game for game, card in zip(games, cards, strict=True) if card.span.tag == LINE])
    return games


def _take_trailing_dates(games: list[Game], cards: list[Card], outline: Outline) -> None:
    """Where the first game has no date over it and every game has one under it, dates follow their games."""
    after = [outline.tokens[card.span.end : card.span.end + 2] for card in cards]
    if len(games) > 1 and not games[0].day and all(tokens and tokens[0].kind is Kind.DATE for tokens in after):
        for game, (date, *rest) in zip(games, after, strict=True):
            game.day, game.time = date.day, next((token.text for token in rest if token.kind is Kind.TIME), None)


def _take_trailing_scores(games: list[Game], cards: list[Card], outline: Outline, most_goals: int) -> None:
    """Where no game has a score of its own and none stands before the first, scores follow their games."""

    def score_at(index: int) -> tuple[int, ...]:
        tokens = outline.tokens[index : index + 1] if index >= 0 else []
        return next((t.numbers for t in tokens if t.kind is Kind.SCORE and max(t.numbers) <= most_goals), ())

    if len(games) > 1 and not any(game.goals for game in games) and not score_at(cards[0].span.start - 1):
        for game, card in zip(games, cards, strict=True):
            if (score := score_at(card.span.end)) and game.state == "scheduled" and not card.sides.away_first:
                game.goals, game.state = (score[0], score[1]), "finished"


def _drop_placeholder_scores(games: list[Game], cards: list[Card], outline: Outline) -> None:
    """Where every other score is marked as final, an unmarked 0 x 0 is a game still to be played."""
    marked = [any(t.kind is Kind.STATE for t in outline.tokens[card.span.start : card.span.end]) for card in cards]
    others = [mark for game, mark in zip(games, marked, strict=True) if game.goals not in (None, (0, 0))]
    for game, mark in zip(games, marked, strict=True):
        if others and all(others) and game.goals == (0, 0) and not mark:
            game.goals, game.state = None, "scheduled"


def _continues(above: Card, card: Card, outline: Outline) -> bool:
    """In a table or in typed lines, a date is printed once for the rows that follow it."""
    between = outline.tokens[above.span.end : card.span.start]
    is_row = card.span.tag in ("tr", LINE) and card.span.parent is above.span.parent
    return is_row and not between


def _is_spanned(row: Element) -> bool:
    """Tell whether the cell for a row's round is one from a row above that reaches down to it."""
    for distance, above in enumerate(islice(row.itersiblings("tr", preceding=True), _MOST_IN_ROUND), 1):
        for cell in children(above):
            height = cell.get("rowspan", "")[:3]
            if height.isdecimal() and (column_of(cell) == header_over(above).round or round_in(text_of(cell))):
                return int(height) > distance
    return False


def _was_moved(card: Card, outline: Outline) -> bool:
    """A date at the end of a typed line is that game's alone."""
    after = outline.tokens[card.sides.away.index : card.span.end]
    return card.span.tag == LINE and any(token.kind is Kind.DATE for token in after)


def _own_tokens(card: Card, outline: Outline) -> dict[Kind, Token]:
    """Give the token of each kind that is nearest to the sides. A printed date comes before a machine's."""
    indexes = sorted(range(card.span.start, card.span.end), key=lambda index: abs(index - card.sides.home.index))
    tokens = sorted((outline.tokens[index] for index in indexes), key=lambda token: token.text == "machine")
    return {token.kind: token for token in reversed(tokens)}


def _game(card: Card, headings: dict[Kind, Token], outline: Outline, knowledge: Knowledge) -> Game:
    tokens, own = outline.tokens[card.span.start : card.span.end], _own_tokens(card, outline)
    undated = Kind.UNDECIDED in own and Kind.DATE not in own and not any(t.kind is Kind.VERSUS for t in tokens[1:-1])
    facts = {kind: token for kind, token in headings.items() if not (undated and kind in (Kind.DATE, Kind.TIME))} | own
    said = {token.text for token in tokens if token.kind is Kind.STATE}
    if card.sides.goals == (0, 0) and any(map(_is_marked_unplayed, {card.span.element, card.core.element})):
        said.add("scheduled")
    others = [
        token.text
        for token in tokens
        if token.kind in (Kind.NAME, Kind.TEXT) and token.text not in (card.sides.home.text, card.sides.away.text)
    ]
    if not others and sum(token.kind is Kind.MINUTE for token in tokens) == 1:  # No scorer stands beside it.
        said.add("live")
    state, goals = state_and_goals(said, card.sides.goals)
    titles = [*others, *([headings[TITLE].text] if TITLE in headings else [])]
    home, away = card.names
    if card.sides.away_first or header_over(card.span.element).away_first:
        home, away, goals = away, home, goals and (goals[1], goals[0])
    return Game(
        home=home,
        away=away,
        goals=goals,
        state=state,
        round=facts[Kind.ROUND].numbers[0] if Kind.ROUND in facts else None,
        day=_with_year(facts, tokens, card),
        time=facts[Kind.TIME].text if Kind.TIME in facts else None,
        venue=next((text for text in others if _is_ground(text)), None),
        timestamp=next((token.timestamp for token in (*tokens, *facts.values()) if token.timestamp), None),
        context=Context(labels_from((text for text in titles if _is_title(text, knowledge)), Source.HEADING)),
    )


def _is_title(text: str, knowledge: Knowledge) -> bool:
    """ "Athletico Paranaense" and "Arena Mineirão" name no competition."""
    return (
        bool(knowledge.competitions.mention(text)) and not _is_ground(text) and not knowledge.clubs.candidates(text)[0]
    )


def _is_ground(text: str) -> bool:
    words = fold(text).split()
    return len(words) > 1 and any(word in load_match_words().ground for word in (words[0], words[-1]))


def _is_marked_unplayed(element: Element) -> bool:
    return load_match_words().scheduled.find(element.get("class", "")) is not None


def _with_year(facts: dict[Kind, Token], tokens: list[Token], card: Card) -> Day | None:
    """A date without a year may have it in its month's heading, in the markup, or in the game's address."""
    day = facts[Kind.DATE].day if Kind.DATE in facts else None
    if day is None or day.year:
        return day
    beside = [token.day for token in (*tokens, facts.get(Kind.MONTH)) if token and token.day and token.day.year]
    for other in beside:
        if other.month == day.month and not (day.reversible and other.month == day.day != day.month):
            return replace(day, year=other.year, reversible=False)
        if day.reversible and other.month == day.day:
            return replace(day.reversed(), year=other.year, reversible=False)
    links = () if card.span.tag == LINE else card.span.element.iter("a")
    years = {int(year) for link in links for year in _YEAR_IN_ADDRESS.findall(link.get("href", ""))}
    # An address may name the season, and not the year. The weekday tells which.
    if len(years) == 1 and day.weekday is not None and any(d.on(min(years)) for d in (day, day.reversed())):
        return replace(day, year=years.pop())
    return day


def _trim_typed_names(games: list[Game]) -> None:
    """Where one space parts a town from a team ("Porto Alegre Australia"), the other lines know the team."""
    counts = Counter(name for game in games for name in (game.home, game.away))
    aways = {game.away for game in games}
    for game in games:
        words = game.home.split()
        endings = (" ".join(words[at:]) for at in range(1, len(words)))
        if game.home not in aways and counts[game.home] <= 2:
            game.home = next(
                (name for name in endings if counts[name] > counts[game.home] and name != game.away), game.home
            )
