"""A feed's item as flat values, and the header that names them in a CSV file or a sheet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from brasileirao._text import fold
from brasileirao.errors import ArgumentError

#: Room for a title, notes and Excel's "sep=" line above the header.
HEADER_LINES = 20
NO_HEADER = "not a feed of standings or matches: no header has 'team', or 'home' and 'away'"
#: A row with one of these sets of names is a header: a table's, or a list of matches'.
_HEADERS = ({"team"}, {"home", "away"})


@dataclass(frozen=True)
class Record:
    """One row of a feed, by field."""

    #: "tabela.csv: line 3", to begin a message with.
    where: str
    values: dict[str, object]
    #: Semicolons are how a Brazilian spreadsheet saves: the day comes first, and a dot may group thousands.
    is_brazilian: bool = False


def field_names(cells: Iterable[str]) -> list[str]:
    """Read a row as a header.

    >>> field_names(["Team", " Goals For "])
    ['team', 'goals_for']
    """
    return [fold(cell).replace(" ", "_") for cell in cells]


def is_header(names: list[str]) -> bool:
    """Tell whether some ``field_names`` are those of a feed."""
    return len(names) > 1 and any(wanted <= set(names) for wanted in _HEADERS)


def require_distinct(header: list[str], where: str) -> None:
    """Refuse a header in which a name could mean either of two columns."""
    for name, count in Counter(header).items():
        if name and count > 1:
            raise ArgumentError(f"{where}: two columns are named {name!r}")
