"""Tell a game's phase and group from its labels."""

from itertools import takewhile

from brasileirao._identity.phases import group_among, group_in, phase_among, phase_in
from brasileirao._matches.tokens import round_in
from brasileirao._page.context import Context, Label

#: The order, in ``phases.toml``, of the round of 32.
_FIRST_KNOCK_OUT = 8


def stage_of(context: Context) -> tuple[str | None, str | None]:
    """Give the phase and the group that a game's labels name. "Ronda 12" is a round, and no phase."""
    phase = phase_among(label for label in context.labels if not _is_round(label.text))
    return phase.name if phase else None, group_among(takewhile(_may_have_groups, context.labels))


def _may_have_groups(label: Label) -> bool:
    """A knock-out round has no groups, so a group's heading above its own is of an earlier phase."""
    phase = phase_in(label.text)
    return phase is None or (phase.order or 0) < _FIRST_KNOCK_OUT or group_in(label.text) is not None


def _is_round(text: str) -> bool:
    phase = phase_in(text)
    return phase is not None and round_in(phase.name) is not None
