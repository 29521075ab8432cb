"""Give a printed game its round, day and hour, from its card and from what stands over it."""

import re
from dataclasses import replace
from itertools import pairwise

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import Day
from brasileirao._matches.finder import PIECE, Card
from brasileirao._matches.game import Game
from brasileirao._matches.headings import Headings
from brasileirao._matches.parts import OUTCOMES
from brasileirao._matches.sides import BETWEEN_TWO_LEGS
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind, Meaning, Token, round_in
from brasileirao._matches.topics import Topic
from brasileirao._page.context import Source
from brasileirao._text import words_of

_YEAR_IN_ADDRESS = re.compile(r"(?:^|/)(20\d\d)/")
_DATE_IN_ADDRESS = re.compile(r"(?<!\d)(?:(\d\d)-(\d\d)-(20\d\d)|(20\d\d)[-/](\d\d)[-/](\d\d))(?!\d)")
_DAY_NUMBER = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?")
_WHEN = frozenset({Kind.ROUND, Kind.DATE, Kind.TIME, Kind.ZONE, Kind.UNDECIDED})


def add_when(game: Game, card: Card, over: Headings, stream: Stream) -> None:
    """What a card says outranks its headings, and what is printed outranks what only the markup says."""
    own = _nearest_of_each_kind(card, stream)
    above = {token.kind: token for topic, token in over.tokens.items() if topic >= Topic.ROUND}
    if _has_fractional_odds(card, stream, Kind.DATE in above):
        del own[Kind.DATE]
    if _is_undated(card, own, stream) or card.recalled_by(stream):
        above.pop(Kind.DATE, None)
        above.pop(Kind.TIME, None)
    if Kind.DATE in own:  # The hour over it is of another day.
        above.pop(Kind.TIME, None)
    markup = list(filter(_is_markup_date, stream.tokens_in(card.box)))
    days = _days([own.get(Kind.DATE), *markup, above.get(Kind.DATE)])
    if not days and Kind.MONTH in above:
        days = _days_of_month(card, above[Kind.MONTH], stream)
    hours = [token.text for token in (own.get(Kind.TIME), *markup, above.get(Kind.TIME)) if token and token.text]
    game.round = _round(own.get(Kind.ROUND), above.get(Kind.ROUND), game)
    game.timestamp = next((token.timestamp for token in markup if token.timestamp), None)
    if days:
        game.day = _with_year(days[0], _days([*markup, above.get(Kind.MONTH)]), card)
    if hours:
        game.time = hours[0]
    if Kind.ZONE in own:
        game.zone = own[Kind.ZONE].zone


def _is_markup_date(token: Token) -> bool:
    return token.kind is Kind.DATE and token.is_markup


def _days(tokens: list[Token | None]) -> list[Day]:
    return [token.day for token in tokens if token and token.day]


def _days_of_month(card: Card, month: Token, stream: Stream) -> list[Day]:
    """Under a month's heading, a card may print only "14" and "Dom". The weekday proves which figure is the day."""
    goals = {part.index for part in card.sides.parts}
    tokens = enumerate(stream.tokens_in(card.box), card.box.start)
    words = [word for index, token in tokens if index not in goals for word in words_of(token.text)]
    weekdays = load_match_words().weekdays
    days = []
    for first, second in pairwise(words):
        number, weekday = (first, second) if first[0].isdecimal() else (second, first)
        found = _DAY_NUMBER.fullmatch(number)
        if found and weekday in weekdays and month.day:
            days.append(replace(month.day, day=int(found[1]), weekday=weekdays[weekday]))
    return [day for day in days if day.year and day.on(day.year)]


def _nearest_of_each_kind(card: Card, stream: Stream) -> dict[Kind, Token]:
    """Of a card's printed tokens that say when, give the one of each kind that is nearest to the sides."""
    indexes = [index for index in range(card.box.start, card.box.end) if stream.tokens[index].kind in _WHEN]
    indexes.sort(key=lambda index: abs(index - card.sides.home.index), reverse=True)
    tokens = [stream.tokens[index] for index in indexes]
    nearest = {token.kind: token for token in tokens if not _is_markup_date(token)}
    for part in card.sides.parts:  # An hour that markup has cut up.
        if part.kind is Kind.TIME:
            nearest.setdefault(Kind.TIME, Token(Kind.TIME, part.text))
    return nearest


def _has_fractional_odds(card: Card, stream: Stream, has_day_above: bool) -> bool:
    """Tell whether a card's days are a bookmaker's prices: "4/6", "11/4", "7/2".

    Three such figures are. So are two, since a price such as "21/20" is no day, if the game is yet to be played and
    has its day over it.
    """
    if stream.count(Kind.DATE, card.box) < 2:
        return False
    tokens = stream.tokens[card.sides.away.index : card.box.end]
    days = [token.day for token in tokens if token.kind is Kind.DATE and token.day]
    fractions = [day for day in days if day.reversible and day.year is None and day.weekday is None]
    if len(set(fractions)) < 2 or len(fractions) < stream.count(Kind.DATE, card.box):
        return False
    if len(fractions) >= OUTCOMES:
        return True
    return has_day_above and not stream.count(Kind.SCORE, card.box)


def _is_undated(card: Card, own: dict[Kind, Token], stream: Stream) -> bool:
    """In a card, "A definir" stands for its day, unless it stands for each side's goals."""
    return Kind.UNDECIDED in own and "UVU" not in stream.shape[card.box.start : card.box.end]


def _round(own: Token | None, above: Token | None, game: Game) -> int | None:
    """A panel's own tab outranks the line over it, which may be the chosen tab of the bar."""
    if own:
        return own.numbers[0]
    for label in game.context.labels:
        if label.source is Source.TAB and round_in(label.text):
            return round_in(label.text)
    if above is None:
        return None
    is_over = load_match_words().calendar.after_round.find(above.text) is not None
    return None if is_over and game.state == "scheduled" else above.numbers[0]


def _with_year(day: Day, beside: list[Day], card: Card) -> Day:
    """A day without a year may have it in its month's heading, in the markup, or in the game's address."""
    if day.year:
        return day
    links = _links_in(card)
    others = [*beside, *filter(None, map(_day_in_address, links))]
    for other in [other for other in others if other.year]:
        if other.month == day.month:
            return replace(day, year=other.year, reversible=False)
        if day.reversible and other.month == day.day:
            return replace(day.reversed(), year=other.year, reversible=False)
    # An address may name the season, and not the year. The weekday tells which.
    years = {int(year) for link in links for year in _YEAR_IN_ADDRESS.findall(link)}
    if len(years) != 1 or day.weekday is None:
        return day
    year = years.pop()
    if day.on(year) or day.reversed().on(year):
        return replace(day, year=year)
    return day


def _links_in(card: Card) -> list[str]:
    """List the addresses in a card, if it has an element of its own."""
    if card.box.tag in (LINE, PIECE):
        return []
    return [link.get("href", "") for link in card.box.element.iter("a")]


def _day_in_address(address: str) -> Day | None:
    found = _DATE_IN_ADDRESS.search(address)
    if not found:
        return None
    day, month, year = found.group(1, 2, 3) if found[1] else found.group(6, 5, 4)
    return Day(int(day), int(month), int(year))


def carry_days_down(games: list[Game], cards: list[Card], stream: Stream) -> None:
    """In a table or in typed lines, a day is printed once for the rows that follow it."""
    for (above, card_above), (game, card) in pairwise(zip(games, cards, strict=True)):
        if not _is_next_row(card.box, card_above.box) or game.round != above.round:
            continue
        if game.state == "postponed" or stream.count("DU", card.box):
            continue
        if card.box.tag != LINE:
            game.day = above.day
        elif not _ends_in_date(card_above, stream):
            game.day, game.time = above.day, game.time or above.time


def _is_next_row(box: Box, above: Box) -> bool:
    if box.tag not in ("tr", LINE):
        return False
    return box.parent is above.parent and above.end == box.start


def _ends_in_date(card: Card, stream: Stream) -> bool:
    """A date at the end of a typed line is that game's alone."""
    return Kind.DATE in stream.shape[card.sides.away.index : card.box.end]


def with_half_times(cards: list[Card]) -> set[Card]:
    """Give the cards with a score on each side of the pair, if in all of them the second can be that at half-time."""
    between = [card for card in cards if card.sides.shape == BETWEEN_TWO_LEGS]
    for card in between:
        final, half = card.sides.parts[0].numbers, card.sides.parts[-1].numbers
        if half[0] > final[0] or half[1] > final[1]:
            return set()
    return set(between)


def second_leg(first: Game, card: Card, stream: Stream) -> list[Game]:
    """Give the return game of a tie on one row: under "Volta", with a day of its own, or across the pair."""
    is_between_legs = card.sides.shape == BETWEEN_TWO_LEGS
    start = card.box.start if is_between_legs else card.sides.away.index
    after = stream.tokens[start : card.box.end]
    scores = [token.numbers for token in after if token.meaning is Meaning.SECOND_LEG]
    days = [token.day for token in after if token.kind is Kind.DATE and not token.is_markup]
    plain = [token.numbers for token in after if token.kind is Kind.SCORE]
    if len(plain) == len(set(days)) == 2 or is_between_legs:
        scores = plain[1:]
    if not scores or first.goals is None:
        return []
    leg = replace(first, goals=(scores[0][0], scores[0][1]), time=None, timestamp=None, venue=None, problems=[])
    leg.day = days[1] if len(days) == 2 else None
    if is_between_legs:  # A league's calendar, where the return game is of a later round.
        leg.round = None
    first.penalties = None
    return [leg.reversed()]
