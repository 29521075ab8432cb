"""Find the row of a table that belongs to each side of a list of games, which may spell it another way."""

from collections.abc import Callable, Iterable, Sequence

from brasileirao._text import fold, words_of
from brasileirao.items import Standing, Team


def rows_by_side(sides: Iterable[Team], rows: Sequence[Standing]) -> dict[str, int]:
    """Give the index of each side's row, by the side's name. A side that fits no row, or several, is left out."""
    teams = {side.name: side for side in sides}
    found: dict[str, int] = {}
    for is_same in (_has_same_id, _has_same_name):
        found |= _only_fits(teams, found, rows, is_same, taken=set())
    # A shortened name is weak evidence, so it gets only a row that no other side has.
    shortened = _only_fits(teams, found, rows, _shortens, taken=set(found.values()))
    claimed = list(shortened.values())
    return found | {name: index for name, index in shortened.items() if claimed.count(index) == 1}


def _only_fits(
    teams: dict[str, Team],
    found: dict[str, int],
    rows: Sequence[Standing],
    is_same: Callable[[Team, Team], bool],
    taken: set[int],
) -> dict[str, int]:
    """Pair each side that has no row yet with the one free row that passes a test."""
    pairs = {}
    for name, team in teams.items():
        if name in found:
            continue
        fits = [index for index, row in enumerate(rows) if index not in taken and is_same(team, row.team)]
        if len(fits) == 1:
            pairs[name] = fits[0]
    return pairs


def _has_same_id(one: Team, other: Team) -> bool:
    return one.id is not None and one.id == other.id


def _has_same_name(one: Team, other: Team) -> bool:
    return fold(one.name) == fold(other.name) and not _are_two_clubs(one, other)


def _are_two_clubs(one: Team, other: Team) -> bool:
    return None not in (one.id, other.id) and one.id != other.id


def _shortens(one: Team, other: Team) -> bool:
    """Tell whether each word of the shorter name starts a word of the longer.

    >>> _shortens(Team("Man Unit."), Team("Manchester United FC")), _shortens(Team("Man City"), Team("Man United"))
    (True, False)
    """
    if _are_two_clubs(one, other):
        return False
    short, long = sorted((words_of(one.name), words_of(other.name)), key=lambda words: len("".join(words)))
    return bool(short) and all(any(word.startswith(start) for word in long) for start in short)
