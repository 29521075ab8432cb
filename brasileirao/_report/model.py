"""What a report is made from, and how far it may go."""

from dataclasses import dataclass, field
from functools import cached_property

from brasileirao._compare.tables import AHEAD, SOURCES
from brasileirao._report.changes import Changes
from brasileirao._report.league import League
from brasileirao._report.outlook import Outlook
from brasileirao._report.results import Results
from brasileirao.errors import ArgumentError


@dataclass
class Report:
    league: League
    results: Results | None = None
    changes: Changes | None = None
    #: For whoever ran the command, not for the report's readers.
    remarks: list[str] = field(default_factory=list)

    @property
    def portals(self) -> list[str]:
        """The addresses of the tables whose consensus this one is. Empty for one portal's table."""
        if self.league.table.address:
            return []
        return str(self.league.rows[0].extra.get(SOURCES, "")).split()

    @property
    def clubs_ahead(self) -> list[str]:
        """The clubs for which a lone portal counts a game that the consensus does not."""
        return [row.team.name for row in self.league.rows if any(AHEAD in problem for problem in row.problems)]

    def _is_marked(self, freshness: str) -> bool:
        """Tell whether the crawl, or else the matches, found the table to be live or behind."""
        if self.results and self.results.freshness == freshness:
            return True
        return any(row.freshness == freshness for row in self.league.rows)

    @property
    def is_table_live(self) -> bool:
        """The table counts games under way."""
        return self._is_marked("live")

    @property
    def is_live(self) -> bool:
        """Games are under way, whether the table counts them or not."""
        if self.results and self.results.has_live_game:
            return True
        return self.is_table_live

    @property
    def is_behind(self) -> bool:
        """There are newer results than the table counts."""
        return self._is_marked("behind")

    @property
    def is_certain(self) -> bool:
        """What the table settles is settled: it holds no live score, and no result contradicts it."""
        if self.results and self.results.contradictions:
            return False
        return not self.is_live

    @property
    def is_current(self) -> bool:
        """As far as is known, the table is how things stand."""
        return self.is_certain and not self.is_behind

    @property
    def current_results(self) -> Results | None:
        """The matches, if they are news of this table: it is not live, behind or contradicted."""
        return self.results if self.is_current else None

    @cached_property
    def outlook(self) -> Outlook | None:
        """The chances and the needs, if the results are whole and agree with the table."""
        if self._objection() or self.league.is_over:
            return None
        assert self.results
        assert self.league.presumed_format
        try:
            return Outlook(self.results, self.league.presumed_format)
        except ArgumentError:
            return None

    @property
    def why_no_outlook(self) -> str | None:
        """The reason, for the reader, where a football table that may be under way gets no chances."""
        is_over = self.league.is_over and self.is_certain
        if is_over or not self.league.is_football:
            return None
        if self.outlook:
            return None
        return self._objection() or "a lista de jogos não é a de um campeonato de turno e returno"

    def _objection(self) -> str | None:
        """Give the first reason why chances and needs cannot be relied on."""
        league, results = self.league, self.results
        objections = [
            (league.is_grouped, "elas só valem para os pontos corridos"),
            (not league.clubs, "a tabela não está completa e conferida"),
            (not league.presumed_format, "o regulamento desta temporada não é conhecido"),
            (not league.has_started, "o campeonato ainda não começou"),
            (self.is_live, "há jogo em andamento"),
            (self.is_behind, "a tabela está desatualizada"),
            (results is None, "falta a lista de jogos"),
        ]
        if results:
            objections.append((bool(results.contradictions), "a tabela e a lista de jogos divergem"))
            objections.append((not results.agree, "a lista de jogos e a tabela não contam as mesmas partidas"))
        for holds, reason in objections:
            if holds:
                return reason
        return None
