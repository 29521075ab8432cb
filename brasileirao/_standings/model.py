"""One team's row, the evidence about a table, and the refusal of what is not one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY
from brasileirao.items import Status

Number = int | float
Figures = dict[str, Number | None]
#: The share of rows on which a relation must hold to count. Deductions spoil up to a third.
HOLDS = 0.6


@dataclass(frozen=True)
class Evidence:
    """One reason for a decision or, with a negative weight, against it."""

    name: str
    weight: float
    reason: str

    def __str__(self) -> str:
        return f"{self.weight:+g} {self.name}: {self.reason}"


class NotATableError(Exception):
    """Some rows are not a league table. The message says why."""

    def __init__(self, reason: str, evidence: Sequence[Evidence] = ()) -> None:
        super().__init__(reason)
        self.evidence = tuple(evidence)

    @classmethod
    def ruled_out(cls, evidence: Evidence) -> Self:
        """Refuse on one piece of evidence that nothing could outweigh."""
        return cls(evidence.reason, [evidence])


@dataclass
class TeamRow:
    """One team's row, and how far it can be trusted."""

    name: str
    position: int | None
    figures: Figures
    #: The code of the club's state, where the page prints it apart from the name.
    state: str | None = None
    extra: dict[str, Number | str] = field(default_factory=dict)
    #: Its values in the order of the table's header.
    cells: list[Number | str | None] = field(default_factory=list)
    #: The identities that hold.
    held: list[Relation] = field(default_factory=list)
    #: What is certainly wrong, such as an identity that fails.
    faults: list[str] = field(default_factory=list)
    #: Reasons why identities that hold do not vouch for the row.
    doubts: list[str] = field(default_factory=list)
    #: The points that were awarded or deducted.
    adjustment: int | None = None

    @property
    def status(self) -> Status:
        """The status that its item is exported with."""
        if self.faults:
            return "inconsistent"
        if self.doubts or len(self.held) < IDENTITIES_TO_VERIFY:
            return "unchecked"
        return "verified"

    def proves(self, *names: str) -> bool:
        """Tell whether each of these figures is in an identity that holds."""
        return fields_of(*self.held).issuperset(names)

    def doubt(self, reason: str) -> None:
        """Keep the row from being verified. A row with a fault needs no further reason."""
        if not self.faults:
            self.doubts.append(reason)


def values_of(rows: Sequence[TeamRow], name: str) -> list[Number]:
    """List one figure of the rows that have it."""
    values = [row.figures.get(name) for row in rows]
    return [value for value in values if value is not None]
