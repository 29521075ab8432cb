"""What a table's titles and spans say about the games in its rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import islice

from lxml import etree

from brasileirao._identity.phases import group_in
from brasileirao._knowledge.matches import load_match_words
from brasileirao._layouts.cells import Cell, Continuation
from brasileirao._layouts.grid import Row
from brasileirao._layouts.tables import rows_of
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, children, first_text
from brasileirao._text import Phrases, fold, tidy

#: The titles stand in one of a table's first rows.
_HEADER_ROWS = 3
#: Two sides and something between them.
_FEWEST_COLUMNS = 3
#: A shorter text that starts with a digit is a figure, and no title such as "1º tempo".
_SHORTEST_NUMBERED_TITLE = 6
_HAS_ROWSPAN = etree.XPath("boolean((tr | */tr | */*/tr)/*[@rowspan])")


class Role(Enum):
    """What a cell or another element holds, by its column's title or by its markup."""

    HOME = auto()
    AWAY = auto()
    SCORE = auto()
    ROUND = auto()
    GROUP = auto()
    VENUE = auto()
    SHOOTOUT = auto()
    FIRST_LEG = auto()
    SECOND_LEG = auto()
    #: A half-time score, an aggregate, a prediction or a count of red cards.
    UNREAD = auto()
    #: Names that are no sides: players, or anything else in a table whose sides have columns of their own.
    OTHER = auto()


@dataclass
class Columns:
    """The tables of one page, as far as they have been asked for."""

    page: Page
    roles: dict[Element, Role] = field(default_factory=dict)
    #: For each row, the cells that reach down to it from above.
    carried: dict[Element, list[Cell]] = field(default_factory=dict)
    groups: dict[Element, str | None] = field(default_factory=dict)
    #: The rows whose visitors stand first, as in North America.
    away_first: set[Element] = field(default_factory=set)

    def add(self, table: Element) -> None:
        """Note what a table says. One with no title of games and no cell that spans rows says nothing."""
        if not any(map(_role_of, _first_texts(table))) and not _HAS_ROWSPAN(table):
            return
        rows = rows_of(table, self.page)
        header = next((row for row in rows[:_HEADER_ROWS] if any(_roles_in(row))), [])
        roles = _roles_in(header)
        above: Row = []
        for row in rows:
            own = [cell for cell in row if cell.elements and cell not in above]
            element = own[0].elements[0].getparent() if own else None
            if element is not None:
                self.carried[element] = [cell for cell in row if cell.elements and cell not in own]
                if len(row) == len(roles) and row is not header:
                    self._add_row(element, row, header, roles)
            above = row

    def _add_row(self, element: Element, row: Row, header: Row, roles: list[Role | None]) -> None:
        """A cell that spans columns may be a heading between the games, so no one title speaks of it."""
        for cell, following, role in zip(row, [*row[1:], None], roles, strict=True):
            if role and cell.elements and not isinstance(following, Continuation):
                self.roles[cell.elements[0]] = role
        self._add_repeated_titles(row, header)
        if Role.GROUP in roles:
            column = roles.index(Role.GROUP)
            self.groups[element] = group_in(row[column].text) or group_in(f"{header[column].text} {row[column].text}")
        if Role.HOME in roles and Role.AWAY in roles[: roles.index(Role.HOME)]:
            self.away_first.add(element)

    def _add_repeated_titles(self, row: Row, header: Row) -> None:
        """For a narrow screen, each cell may start with its column's title."""
        for cell, title in zip(row, header, strict=True):
            if cell.elements and cell.parts[:1] == (title.text,) and len(cell.elements[0]):
                label = cell.elements[0][0]
                if tidy(label.text or "") == title.text:
                    self.roles[label] = Role.UNREAD


def _first_texts(table: Element) -> Iterator[str]:
    """Give the first text of each cell in a table's first rows. A cell that holds a table only lays it out."""
    for row in islice(table.iter("tr"), _HEADER_ROWS):
        yield from (first_text(cell) for cell in children(row) if next(cell.iter("table"), None) is None)


@lru_cache(maxsize=4096)
def _role_of(title: str) -> Role | None:
    """Read a column's title.

    >>> _role_of("Estádio").name, _role_of("Rod.").name, _role_of("Público")
    ('VENUE', 'ROUND', None)
    """
    words = load_match_words()
    if fold(title) in words.round_words:
        return Role.ROUND
    if title in words.shootout and len(title) > len("GP"):
        return Role.SHOOTOUT
    titles = {
        Role.HOME: words.columns.home,
        Role.AWAY: words.columns.away,
        Role.SCORE: words.columns.score,
        Role.GROUP: words.columns.group,
        Role.VENUE: words.columns.venue,
        Role.FIRST_LEG: words.columns.first_leg,
        Role.SECOND_LEG: words.columns.second_leg,
        Role.UNREAD: words.columns.other_score,
        Role.OTHER: words.columns.no_side,
    }
    return next((role for role, phrases in titles.items() if title in phrases), None)


def _roles_in(row: Row) -> list[Role | None]:
    """Read a row as the header. A game's row may hold "HT" too, but then it also holds figures."""
    titles = [cell.text for cell in row]
    has_figures = any(title[:1].isdigit() and len(title) < _SHORTEST_NUMBERED_TITLE for title in titles)
    if has_figures or len(titles) < _FEWEST_COLUMNS:
        return []
    roles = [_role_of(title) for title in titles]
    return [_role_among(title, role, roles) for title, role in zip(titles, roles, strict=True)]


def _role_among(title: str, role: Role | None, roles: list[Role | None]) -> Role | None:
    """Settle the titles whose meaning depends on the others."""
    columns = load_match_words().columns
    # "Local" is the home side in Spanish, and the ground in Portuguese.
    if role is Role.HOME and title in columns.venue:
        is_only_home = roles.count(Role.HOME) == 1 and Role.AWAY in roles
        return Role.HOME if is_only_home else Role.VENUE
    if title in columns.total and Role.FIRST_LEG in roles:
        return Role.UNREAD
    if role is None and title and {Role.HOME, Role.AWAY} <= set(roles):
        return Role.UNREAD if title in columns.rank else Role.OTHER
    return role


def titled_rows(table: Element, page: Page, wanted: Phrases) -> Iterator[dict[str, str]]:
    """Give the rows under a header that has one of the ``wanted`` titles, as texts by title."""
    if not any(text in wanted for text in _first_texts(table)):
        return
    rows = rows_of(table, page)
    for place, header in enumerate(rows[:_HEADER_ROWS]):
        if any(cell.text in wanted for cell in header):
            titles = [cell.origin.text if isinstance(cell, Continuation) else cell.text for cell in header]
            yield from (_by_title(titles, row) for row in rows[place + 1 :] if len(row) == len(titles))
            return


def _by_title(titles: list[str], row: Row) -> dict[str, str]:
    """Join the cells that stand under one title."""
    record: dict[str, str] = {}
    for place, (title, cell) in enumerate(zip(titles, row, strict=True)):
        key = title or f"#{place}"
        record[key] = f"{record.get(key, '')} {cell.text}".strip()
    return record
