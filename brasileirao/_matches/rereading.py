"""Read again the texts that only their neighbours explain: "16.00" as an hour, "13.04" as a day, and
"Inter-Milan" as two sides.
"""

import re

from brasileirao._matches.dates import Day
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokenizer import DOTTED_TIME, tokenize
from brasileirao._matches.tokens import Kind, Token, is_name, kinds_of

#: A text after a day, or between two names.
_PLACE_OF_HOUR = re.compile("(?<=D)t|(?<=[NH])t(?=[NH])")
#: A smaller figure in that place is more likely a bookmaker's price.
_EARLIEST_HOUR = 10
#: Games start at a multiple of this many minutes, so under a day's heading "16.10" may be an hour.
_HOUR_STEP = 5
_TWO_AND_TWO = re.compile(r"([0-9]{2})\.([0-9]{2})")
_MONTHS, _DAYS = range(1, 13), range(1, 32)
#: Each half has three letters or more, unlike those of "Atlético-MG" and "Al-Hilal".
_HYPHENATED = re.compile(r"([^-–]{2,}[^-– ])[-–]([^-– ][^-–]{2,})")
#: A name with a score or an hour beside it.
_BESIDE_FIGURES = re.compile("N(?=[ST])|(?<=[ST])N")
#: One or two names with a hyphen are clubs or players.
_FEWEST_PAIRS = 3


def read_dotted_hours(stream: Stream) -> None:
    """Make hours of the figures such as "16.00" that stand where a list of games has its hours."""
    for found in _PLACE_OF_HOUR.finditer(stream.shape):
        dotted = DOTTED_TIME.fullmatch(stream.tokens[found.start()].text)
        if dotted and int(dotted[1]) >= _EARLIEST_HOUR:
            stream.put(found.start(), Token(Kind.TIME, f"{dotted[1]}:{dotted[2]}"))


def read_dotted_days(stream: Stream) -> None:
    """Make days of the figures such as "13.04", if every one on the page can be. Prices and averages cannot all."""
    days = {}
    for index, token in enumerate(stream.tokens):
        found = _TWO_AND_TWO.fullmatch(token.text) if token.kind is Kind.TEXT else None
        if found is None:
            continue
        if int(found[1]) not in _DAYS or int(found[2]) not in _MONTHS:
            return
        days[index] = Day(int(found[1]), int(found[2]))
    may_be_hours = all(day.day >= _EARLIEST_HOUR and day.month % _HOUR_STEP == 0 for day in days.values())
    if may_be_hours and Kind.DATE in stream.shape[: min(days, default=0)]:
        return
    for index, day in days.items():
        stream.put(index, Token(Kind.DATE, day=day))


def joined_sides(stream: Stream) -> dict[str, tuple[Token, ...]]:
    """Find the names that are two sides with a bare hyphen between them, and give the tokens of each.

    "Saint-Étienne" has the same form. But a page that writes its games so has many such names, each alone with its
    score, and hardly any other name that is alone with one.
    """
    beside = [found.start() for found in _BESIDE_FIGURES.finditer(stream.shape)]
    if sum(_sides_in(stream.tokens[index].text) is not None for index in beside) < _FEWEST_PAIRS:
        return {}
    alone = {stream.tokens[index].text for index in beside if _is_alone(stream.owners[index], stream)}
    pairs = {text: sides for text, sides in zip(alone, map(_sides_in, alone), strict=True) if sides}
    if len(pairs) < _FEWEST_PAIRS or len(pairs) * 2 <= len(alone):
        return {}
    return pairs


def unsigned_games(stream: Stream) -> dict[str, tuple[Token, ...]]:
    """Find the names that are whole games with no sign, "Arsenal 2 Chelsea 1", and give the tokens of each.

    "Division 2 Section 1" has the same form, but only a list of games has many with different names on both sides.
    """
    names = {token.text for token in stream.tokens if token.kind is Kind.NAME and token.text[-1].isdecimal()}
    games = {text: tokenize(text, is_line=True) for text in names}
    games = {text: tokens for text, tokens in games.items() if kinds_of(list(tokens)) == "NSN"}
    homes, aways = ({tokens[side].text for tokens in games.values()} for side in (0, -1))
    return games if min(len(homes), len(aways)) >= _FEWEST_PAIRS else {}


def _sides_in(text: str) -> tuple[Token, ...] | None:
    found = _HYPHENATED.fullmatch(text)
    if not found or not all(map(is_name, found.groups())):
        return None
    return Token(Kind.NAME, found[1]), Token(Kind.DASH, "-"), Token(Kind.NAME, found[2])


def _is_alone(owner: Box, stream: Stream) -> bool:
    """Tell whether a name is the only one in the smallest box around it that has a score or an hour."""
    for box in owner.lineage():
        if stream.count("ST", box):
            return stream.count(Kind.NAME, box) == 1
    return False
