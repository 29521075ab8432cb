"""Find the groups that a league lacks: those that its page names, and those whose tables could not be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._choice.labels import may_be_equal, section_of
from brasileirao._choice.league import Gap, League
from brasileirao._choice.progress import FULL_LEAGUE
from brasileirao._choice.references import Reference, points_to, references_in
from brasileirao._choice.views import own_view
from brasileirao._identity.phases import group_among, group_key, phase_among, serial_of, style_of
from brasileirao._knowledge import Knowledge
from brasileirao._page.page import Page
from brasileirao._standings.refusal import Refusal
from brasileirao._text import fold


def with_expected_groups(
    leagues: list[League], refused: Sequence[Refusal], page: Page, knowledge: Knowledge
) -> list[League]:
    """Note on each league the groups that the page names or has, and that it lacks."""
    references = []
    if any(one.groups or one.may_be_one_group for one in leagues):
        references = references_in(page, knowledge)
    if len(leagues) == 1:
        leagues = [_named_by_own_link(leagues[0], references, page)]
    noted = []
    for one in leagues:
        others = [other for other in leagues if other is not one]
        strays = [_missing(group) for other in others if _is_stray(other, one) for group in other.groups]
        shown = {key for other in others for key in other.group_keys}
        named = [gap for gap in named_gaps(one, references) if gap.key not in shown]
        noted.append(replace(one, expected=(*_unread_gaps(one, refused, knowledge), *named, *strays)))
    return noted


def _missing(group: str) -> Gap:
    """Make the gap of a named group."""
    return Gap(group_key(group), f"{group} is missing")


def is_group_of(reference: Reference, league: League) -> bool:
    """Tell whether a reference names a group of the same set as a league's own."""
    if not reference.section.agrees_with(league.section) or _is_of_other_phase(reference, league):
        return False
    if reference.group is None:
        if not reference.step or not reference.address:
            return False
        return league.has_groups or league.may_be_one_group
    if serial_of(reference.group) is None:
        if reference.is_boilerplate:
            return False  # "Grupo Abril", in the footer, is the publisher.
    elif league.may_be_one_group:
        return True
    return style_of(reference.group) in map(style_of, league.groups)


def named_gaps(league: League, references: Sequence[Reference]) -> list[Gap]:
    """List the groups of a league that references name."""
    return [_gap_of(reference) for reference in references if is_group_of(reference, league)]


def _gap_of(reference: Reference) -> Gap:
    """Make the gap of the group that a reference names, or only leads to."""
    if reference.group:
        return _missing(reference.group)
    return Gap(reference.address, f"the page links to another group, at {reference.address}")


def _unread_gaps(league: League, refused: Sequence[Refusal], knowledge: Knowledge) -> Iterator[Gap]:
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
    phase = phase_among(labels)
    if phase and not may_be_equal(phase.key, league.phase_key):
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


def _named_by_own_link(one: League, references: Sequence[Reference], page: Page) -> League:
    """In a bar of links to the groups, the one that points to the page itself names the page's table."""
    if not one.may_be_one_group:
        return one
    for reference in references:
        if reference.group and points_to(reference, page.url):
            member = replace(one.members[0], group=reference.group)
            return replace(one, members=(member,))
    return one


def _is_stray(other: League, one: League) -> bool:
    """Tell whether a league is a group of another that could not join it, such as one shown as a forecast."""
    if other.is_in_corner or not one.groups:
        return False
    if other.teams & one.teams:
        return False
    return (one.phase_key, one.section) == (other.phase_key, other.section)
