"""A grid that was not taken for a league table, and why."""

from dataclasses import dataclass

from brasileirao._page.context import Context
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.model import Evidence


@dataclass
class Refusal:
    """Rows of figures that are no league table, or that cannot be read as one."""

    candidate: Candidate
    reason: str
    evidence: tuple[Evidence, ...] = ()

    @property
    def layout(self) -> str:
        return self.candidate.grid.layout

    @property
    def context(self) -> Context:
        """What the page says that it is, with its own title rows."""
        return self.candidate.context

    @property
    def rows(self) -> int:
        return len(self.candidate.body)

    @property
    def first_row(self) -> str:
        return " ".join(cell.text for cell in self.candidate.body[0])

    @property
    def has_header(self) -> bool:
        return bool(self.candidate.headers)
