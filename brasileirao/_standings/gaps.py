"""Find the groups that a league lacks: those that its page names, and those whose tables could not be read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from brasileirao._identity.phases import group_among, phase_among
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._standings.group_names import group_key, serial_of, style_of
from brasileirao._standings.labelled import key_of, may_be_equal
from brasileirao._standings.labelling import section_of
from brasileirao._standings.league import League
from brasileirao._standings.progress import FULL_LEAGUE
from brasileirao._standings.references import Reference
from brasileirao._standings.refusal import Refusal
from brasileirao._standings.views import own_view
from brasileirao._text import fold

#: A larger table with no group's name is taken for the whole phase.
_LARGEST_GROUP = 10


@dataclass(frozen=True)
class Gap:
    """A part of a league that is not in it."""

    #: The key of its group. For a part with no name it is empty.
    key: str
    reason: str


def missing(group: str) -> Gap:
    """Make the gap of a named group."""
    return Gap(group_key(group), f"{group} is missing")


def is_group_of(reference: Reference, league: League) -> bool:
    """Tell whether a reference names a group of the same set as a league's own."""
    if reference.group is None:
        return False
    if not reference.section.agrees_with(league.section) or _is_of_other_phase(reference, league):
        return False
    if serial_of(reference.group) is None:
        if reference.is_boilerplate:
            return False  # "Grupo Abril", in the footer, is the publisher.
    elif may_be_one_group(league):
        return True
    return style_of(reference.group) in map(style_of, league.groups)


def may_be_one_group(league: League) -> bool:
    """Tell whether a league is one small table that may be a group, although nothing calls it one."""
    if league.has_groups or len(league.rows) > _LARGEST_GROUP:
        return False
    return not any(view_words().overall.find(label.text) for label in league.members[0].labels)


def named_gaps(league: League, references: Sequence[Reference]) -> list[Gap]:
    """List the groups of a league that references name."""
    groups = [reference.group for reference in references if is_group_of(reference, league)]
    return [missing(group) for group in groups if group]


def unread_gaps(league: League, refused: Sequence[Refusal], knowledge: Knowledge) -> Iterator[Gap]:
    """List the grids that look like groups of a league, and could not be read."""
    if not league.has_groups and len(league.rows) >= FULL_LEAGUE:
        return
    for refusal in refused:
        if not _is_sibling(refusal, league, knowledge):
            continue
        group = group_among(refusal.context.labels)
        if group:
            yield Gap(group_key(group), f"{group} could not be read: {refusal.reason}")
        else:
            yield Gap("", f"a table beside it could not be read: {refusal.reason}")


def implied_gaps(league: League) -> Iterator[Gap]:
    """List what no page needs to name: a small group implies another, and groups A and C imply a B."""
    serials = [serial for serial in map(serial_of, league.groups) if serial is not None]
    if len(serials) != len(league.members) or len(set(map(style_of, league.groups))) > 1:
        return
    if len(serials) == 1 and len(league.rows) < FULL_LEAGUE:
        yield Gap("", f"{league.groups[0]} is the only group that was found")
    if max(serials) - min(serials) >= len(serials):
        yield Gap("", f"a group is missing among {', '.join(league.groups)}")


def _is_of_other_phase(reference: Reference, league: League) -> bool:
    """Tell whether a reference stands under a phase that a league is not of."""
    if reference.phase is None:
        return False
    if league.phase is None:
        # An address may name the phase of a league whose page does not. A heading that it is not under names another.
        return not reference.has_phase_in_address
    return reference.phase.key != league.phase.key


def _is_sibling(refusal: Refusal, league: League, knowledge: Knowledge) -> bool:
    """Tell whether a grid has a league's columns and place in the page, and other teams."""
    if not _has_columns_of(refusal, league):
        return False
    texts = {fold(cell.text) for row in refusal.candidate.body for cell in row}
    if league.teams & texts:
        return False
    labels = refusal.context.labels
    if not may_be_equal(key_of(phase_among(labels)), league.phase_key):
        return False
    if own_view(league.tables[0], labels, knowledge):
        return False
    return section_of(labels, knowledge).agrees_with(league.section)


def _has_columns_of(refusal: Refusal, league: League) -> bool:
    """Tell whether a grid has a league's layout, and the titles of its figures or, without any, a group's name."""
    table = league.tables[0]
    if refusal.layout != table.layout:
        return False
    titles = {fold(title) for title, field in table.header if field in table.titled}
    if not titles:
        return group_among(refusal.context.labels[:1]) is not None
    return titles <= {fold(cell.text) for row in refusal.candidate.headers for cell in row}
