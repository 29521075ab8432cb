"""Give a printed game its round, day and hour, from its card and from what stands over it."""

import re
from dataclasses import replace

from brasileirao._matches.cores import PIECE, Card
from brasileirao._matches.dates import Day
from brasileirao._matches.game import Game
from brasileirao._matches.headings import Headings
from brasileirao._matches.stream import LINE, Stream
from brasileirao._matches.tokens import Kind, Meaning, Token, round_in
from brasileirao._matches.topics import Topic
from brasileirao._page.context import Source

_YEAR_IN_ADDRESS = re.compile(r"(?:^|/)(20\d\d)/")
_DATE_IN_ADDRESS = re.compile(r"(?<!\d)(?:(\d\d)-(\d\d)-(20\d\d)|(20\d\d)[-/](\d\d)[-/](\d\d))(?!\d)")
_WHEN = frozenset({Kind.ROUND, Kind.DATE, Kind.TIME, Kind.ZONE, Kind.UNDECIDED})


def add_when(game: Game, card: Card, over: Headings, stream: Stream) -> None:
    """What a card says outranks its headings, and what is printed outranks what only the markup says."""
    own = _nearest_of_each_kind(card, stream)
    above = {token.kind: token for topic, token in over.tokens.items() if topic >= Topic.ROUND}
    if _is_undated(card, own, stream) or card.recalled_by(stream):
        above.pop(Kind.DATE, None)
        above.pop(Kind.TIME, None)
    markup = [token for token in stream.tokens_in(card.box) if token.kind is Kind.DATE and token.is_markup]
    days = [token for token in (own.get(Kind.DATE), *markup, above.get(Kind.DATE)) if token and token.day]
    game.round = _round(own.get(Kind.ROUND), above.get(Kind.ROUND), game)
    game.timestamp = next((token.timestamp for token in markup if token.timestamp), None)
    if days and days[0].day:
        game.day = _with_year(days[0].day, [*markup, above.get(Kind.MONTH)], card)
    hours = [token.text for token in (own.get(Kind.TIME), *markup) if token and token.text]
    if not hours and Kind.TIME in above and Kind.DATE not in own:
        hours = [above[Kind.TIME].text]
    game.time = hours[0] if hours else None
    game.zone = own[Kind.ZONE].zone if Kind.ZONE in own else None


def _nearest_of_each_kind(card: Card, stream: Stream) -> dict[Kind, Token]:
    """Of a card's printed tokens that say when, give the one of each kind that is nearest to the sides."""
    indexes = [index for index in range(card.box.start, card.box.end) if stream.tokens[index].kind in _WHEN]
    indexes.sort(key=lambda index: abs(index - card.sides.home.index), reverse=True)
    tokens = [stream.tokens[index] for index in indexes]
    nearest = {token.kind: token for token in tokens if not (token.kind is Kind.DATE and token.is_markup)}
    for part in card.sides.parts:  # An hour that markup has cut up.
        if part.kind is Kind.TIME:
            nearest.setdefault(Kind.TIME, Token(Kind.TIME, part.text))
    return nearest


def _is_undated(card: Card, own: dict[Kind, Token], stream: Stream) -> bool:
    """ "A definir" in a card stands for its day, unless it stands for each side's goals."""
    return Kind.UNDECIDED in own and "UVU" not in stream.shape[card.box.start : card.box.end]


def _round(own: Token | None, above: Token | None, game: Game) -> int | None:
    """A panel's own tab outranks the line over it, which may be the chosen tab of the bar."""
    if own:
        return own.numbers[0]
    for label in game.context.labels:
        if label.source is Source.TAB and round_in(label.text):
            return round_in(label.text)
    return above.numbers[0] if above else None


def _with_year(day: Day, beside: list[Token | None], card: Card) -> Day:
    """A day without a year may have it in its month's heading, in the markup, or in the game's address."""
    if day.year:
        return day
    has_own_element = card.box.tag not in (LINE, PIECE)
    links = [link.get("href", "") for link in card.box.element.iter("a")] if has_own_element else []
    for other in [*(token.day for token in beside if token), *map(_day_in_address, links)]:
        if other is None or not other.year:
            continue
        if other.month == day.month:
            return replace(day, year=other.year, reversible=False)
        if day.reversible and other.month == day.day:
            return replace(day.reversed(), year=other.year, reversible=False)
    # An address may name the season, and not the year. The weekday tells which.
    years = {int(year) for link in links for year in _YEAR_IN_ADDRESS.findall(link)}
    if len(years) == 1 and day.weekday is not None and (day.on(min(years)) or day.reversed().on(min(years))):
        return replace(day, year=min(years))
    return day


def _day_in_address(address: str) -> Day | None:
    found = _DATE_IN_ADDRESS.search(address)
    if not found:
        return None
    day, month, year = found.group(1, 2, 3) if found[1] else found.group(6, 5, 4)
    return Day(int(day), int(month), int(year))


def carry_days_down(games: list[Game], cards: list[Card], stream: Stream) -> None:
    """In a table or in typed lines, a day is printed once for the rows that follow it."""
    for place in range(1, len(games)):
        game, card, above, card_above = games[place], cards[place], games[place - 1], cards[place - 1]
        if game.round != above.round or game.state == "postponed" or stream.count("DU", card.box):
            continue
        if _is_next_row(card, card_above) and not _was_moved(card_above, stream):
            game.day = above.day
            if card.box.tag == LINE:
                game.time = game.time or above.time


def _is_next_row(card: Card, above: Card) -> bool:
    return card.box.tag in ("tr", LINE) and card.box.parent is above.box.parent and above.box.end == card.box.start


def _was_moved(card: Card, stream: Stream) -> bool:
    """A date at the end of a typed line is that game's alone."""
    return card.box.tag == LINE and Kind.DATE in stream.shape[card.sides.away.index : card.box.end]


def second_leg(first: Game, card: Card, stream: Stream) -> list[Game]:
    """Give the return game of a tie on one row: under a title such as "Volta", or with a day of its own."""
    after = stream.tokens[card.sides.away.index : card.box.end]
    scores = [token.numbers for token in after if token.meaning is Meaning.SECOND_LEG]
    days = [token.day for token in after if token.kind is Kind.DATE and not token.is_markup]
    plain = [token.numbers for token in after if token.kind is Kind.SCORE]
    if len(plain) == len(set(days)) == 2:
        scores = plain[1:]
    if not scores or first.goals is None:
        return []
    leg = replace(first, goals=(scores[0][0], scores[0][1]), time=None, timestamp=None, venue=None, problems=[])
    leg.day = days[1] if len(days) == 2 else None
    first.penalties = None
    return [leg.reversed()]
