"""Add evidence up, and tell whether it settles anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from brasileirao._identity.model import Evidence, Value

#: The best answer must lead the next one, and having no answer, by this much.
_MARGIN = 0.5


@dataclass(frozen=True)
class Verdict(Generic[Value]):
    """The answer that the evidence gives, if it gives one."""

    value: Value | None
    evidence: Sequence[Evidence[Value]]
    #: The best reasons for answers that are too close to choose between.
    conflict: str | None = None
    #: The reason against an answer that the page gives, when no answer is left.
    objection: str | None = None


def weigh(evidence: Sequence[Evidence[Value]]) -> Verdict[Value]:
    """Give the value whose evidence weighs clearly the most.

    >>> title = Evidence("title", 2024, 2, "the title says so")
    >>> weigh([title, Evidence("clubs", 2023, 12, "its clubs are 2023's")]).value
    2023
    >>> weigh([title, Evidence("tab", 2023, 2, "the tab says so")]).conflict
    '2024, as the title says so, or 2023, as the tab says so'
    """
    totals: dict[Value, float] = {}
    for piece in evidence:
        totals[piece.value] = totals.get(piece.value, 0) + piece.weight
    best = max(totals.values(), default=0)
    if best < _MARGIN:
        return Verdict(None, evidence, objection=_objection(evidence))
    leaders = [value for value, total in totals.items() if best - total < _MARGIN]
    if len(leaders) == 1:
        return Verdict(leaders[0], evidence)
    conflict = ", or ".join(f"{value}, as {_best_reason(value, evidence)}" for value in leaders)
    return Verdict(None, evidence, conflict=conflict)


def _best_reason(value: Value, evidence: Sequence[Evidence[Value]]) -> str:
    own = [piece for piece in evidence if piece.value == value]
    return max(own, key=lambda piece: piece.weight).reason


def _objection(evidence: Sequence[Evidence[Value]]) -> str | None:
    supported = {piece.value for piece in evidence if piece.weight > 0}
    for piece in evidence:
        if piece.weight < 0 and piece.value in supported:
            return f"{_best_reason(piece.value, evidence)}, but {piece.reason}"
    return None
