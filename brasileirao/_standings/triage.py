"""Glance at a ``<table>``, so that one which is shown to be about something else need not be read."""

from itertools import accumulate, islice

from lxml import etree
from propcache import cached_property

from brasileirao._grids.figures import figures_in
from brasileirao._grids.glance import has_header_outside, may_prove_itself, small_ones, titles_in
from brasileirao._grids.limits import MAX_TABLE_ROWS
from brasileirao._grids.model import sample
from brasileirao._grids.rows import is_too_long, stands_in_table, width_of
from brasileirao._grids.tree import Element, children, run_together, text_of, texts_in
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import FOREIGN, TEAM
from brasileirao._standings.frame import NotATableError, foreign_column
from brasileirao._standings.sieve import LeagueSieve
from brasileirao._standings.table import MIN_ROWS
from brasileirao._text import has_digit

_LOOSE_CELLS = etree.XPath("td | th | tbody/td | tbody/th", regexp=False)
#: Titles may be in any of the first rows, even if they have digits.
_HEADER_ROWS = 3
#: What the rows are about is named in one of the first columns.
_SUBJECT_COLUMNS = 3
#: Most tables have the title of the points as the bare text of one of their first cells, which is the cheapest look.
_PLAIN_TITLES = 12


class Glance:
    def __init__(self, table: Element) -> None:
        self.table = table
        rows = islice(table.iter("tr", "thead"), MAX_TABLE_ROWS)
        # A header's cells often stand straight in its section.
        self._rows = [row for row in rows if row.tag == "tr" or next(row.iter("tr"), None) is None]
        self._holds_tables = next(table.iterdescendants("table"), None) is not None
        if self._holds_tables:
            self._rows = [row for row in self._rows if next(row.iterancestors("table")) is table]
        self.width = len(self._rows[len(self._rows) // 2]) if self._rows else 0

    @property
    def is_layout(self) -> bool:
        """It only lays other tables out."""
        return self._holds_tables and sum(len(row) > 1 for row in self._rows) < MIN_ROWS and self._is_regular

    @property
    def has_header(self) -> bool:
        return bool(self._headers) or any(cell.tag == "th" for row in self._rows[:1] for cell in row[-1:])

    @cached_property
    def body(self) -> list[Element]:
        """The rows that have a digit."""
        return [row for row in self._rows if has_digit(run_together(row))]

    @cached_property
    def _headers(self) -> list[Element]:
        """The rows that have none, each once."""
        body = set(self.body)
        return list({run_together(row): row for row in self._rows if row not in body}.values())

    @property
    def _is_regular(self) -> bool:
        """Otherwise only reading it can tell its rows apart."""
        is_closed = all(map(stands_in_table, self._rows[-1:]))
        return is_closed and not _LOOSE_CELLS(self.table) and not is_too_long(self.table)

    def objection(self, sieve: LeagueSieve) -> NotATableError | None:
        """Say why, if it is plain that no part of the table is a league's."""
        if not self._passes(sieve):
            reason = sieve.refusal(text_of(cell) for row in self._headers[:1] for cell in children(row))
        elif title := self._foreign_subject(sieve.sport):
            reason = foreign_column(title)
        else:
            return None
        return reason if self._is_regular else None

    def _passes(self, sieve: LeagueSieve) -> bool:
        top = self._rows[:_HEADER_ROWS]
        if top and any(sieve.sport.is_telling(cell.text or "") for cell in top[0][:_PLAIN_TITLES]):
            return True
        if any(sieve.is_titled(texts_in(row)) for row in top):
            return True
        if len(self.body) < MIN_ROWS:  # It may be the start of a table, or hold a whole column in each cell.
            wide = [row for row in self.body if len(row) >= _SUBJECT_COLUMNS]
            return len(figures_in([text for row in wide for text in texts_in(row)])) >= sieve.fewest_numbers
        # Rows of details stand between those of the teams, and differ from them in their cells.
        kinds: dict[int, list[Element]] = {}
        for row in self.body:
            kinds.setdefault(len(row), []).append(row)
        return (
            sieve.is_titled(titles_in(small_ones([*self._headers, *(rows[0] for rows in kinds.values())])))
            or any(may_prove_itself(sample(rows), sieve) for rows in kinds.values() if len(rows) > 1)
            or (self.body[0] is self._rows[0] and has_header_outside(self.table, sieve))
        )

    def _foreign_subject(self, sport: Sport) -> str | None:
        """Give the title of the column that the rows are about, if that is not the teams: "Jogador"."""
        header = next((row for row in self._rows[:_HEADER_ROWS] if self._is_full(row)), None)
        if header is None:
            return None
        places = range(self.width) if len(header) == self.width else accumulate(map(width_of, header), initial=0)
        for at, cell in zip(places, header[:_SUBJECT_COLUMNS], strict=False):
            meanings = sport.titles.meanings(title := text_of(cell)) if isinstance(cell.tag, str) else frozenset()
            if TEAM in meanings:
                break
            if meanings == {FOREIGN} and self._is_only_header(header):
                below = [run_together(row[at]) for row in sample(self.body) if at < len(row) == self.width]
                return title if len(set(below)) > max(MIN_ROWS, len(below) - 2) else None
        return None

    def _is_full(self, row: Element) -> bool:
        return len(row) == self.width or (len(row) > _SUBJECT_COLUMNS and sum(map(width_of, row)) == self.width)

    def _is_only_header(self, header: Element) -> bool:
        others = (row for row in self._headers if len(row) >= _SUBJECT_COLUMNS)
        return all(run_together(row) == run_together(header) for row in others)
