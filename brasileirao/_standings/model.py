"""One team's row, and how far it can be trusted."""

import msgspec

from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY
from brasileirao._standings.figure_columns import Number
from brasileirao.items import Status

Figures = dict[str, Number | None]


class TeamRow(msgspec.Struct, gc=False):
    """One team's row."""

    name: str
    position: int | None
    figures: Figures
    extra: dict[str, Number | str] = {}
    #: Identities that fail.
    faults: list[str] = []
    #: Reasons why identities that hold do not vouch for the row.
    doubts: list[str] = []
    held: list[Relation] = []
    adjustment: int | None = None

    @property
    def status(self) -> Status:
        if self.faults:
            return "inconsistent"
        return "verified" if len(self.held) >= IDENTITIES_TO_VERIFY and not self.doubts else "unchecked"

    def proves(self, *names: str) -> bool:
        """Tell whether each of these figures is in an identity that holds."""
        return fields_of(*self.held).issuperset(names)
