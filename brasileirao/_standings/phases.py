"""Put together the phases of a competition, from one page or several, and pick those that are wanted."""

from collections.abc import Sequence
from dataclasses import replace

from brasileirao._identity.phases import phase_key
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import COMMENT
from brasileirao._standings.current_phase import current_evidence
from brasileirao._standings.found import Found
from brasileirao._standings.group_names import group_key
from brasileirao._standings.labelled import may_be_equal
from brasileirao._standings.league import League, count_the_same_games, league_of
from brasileirao._standings.model import Evidence
from brasileirao._standings.progress import SAME_TEAMS

#: The value of the ``phase`` argument that asks for every phase.
ALL = "all"


def phases_of(found: Found, among: Sequence[Found], sport: Sport) -> list[Found]:
    """Give one league for each phase of the competition of ``found``, in order, with all its groups in hand."""
    related = [other for other in among if other is not found and are_related(found, other)]
    phases: list[Found] = []
    for one in sorted([found, *related], key=_incompleteness):
        for place, known in enumerate(phases):
            if _is_same_phase(one.league, known.league):
                phases[place] = _merged(known, one, sport)
                break
        else:
            phases.append(one)
    phases = [phase for phase in phases if not _is_repeated(phase.league, phases)]
    in_page_order = sorted(phases, key=lambda phase: _place_among(phase, among))
    return sorted(in_page_order, key=lambda phase: phase.league.order)


def wanted_phases(phases: Sequence[Found], asked: str | None) -> list[Found]:
    """Pick the phase that is asked for, all of them, or by default the current one."""
    if asked is None:
        return [max(phases, key=lambda phase: sum(one.weight for one in phase_evidence(phase, phases)))]
    if asked != ALL:
        return [phase for phase in phases if phase.league.phase_key == phase_key(asked)]
    if len(phases) == 1:
        return list(phases)
    return [phase for phase in phases if not _is_sum_of_phases(phase.league)]


def phase_evidence(phase: Found, phases: Sequence[Found]) -> list[Evidence]:
    """List what speaks for or against one of a competition's phases as the current one."""
    return current_evidence(phase.league, [other.league for other in phases])


def are_related(one: Found, other: Found) -> bool:
    """Tell whether two leagues are phases or groups of one competition and season."""
    own, theirs = one.league, other.league
    if not (own.is_a_part or theirs.is_a_part) or _are_set_apart(one, other):
        return False
    if len(own.teams & theirs.teams) * 2 > min(len(own.teams), len(theirs.teams)):
        return True
    # With other teams, both must be parts in the main content, under one competition's name or on two pages.
    if any(found.is_in_corner or not found.league.is_a_part for found in (one, other)):
        return False
    return None not in (one.identity.competition, other.identity.competition) or own.urls != theirs.urls


def _are_set_apart(one: Found, other: Found) -> bool:
    """Tell whether anything that is known of two leagues keeps them out of one competition."""
    if one.has_one_phase or other.has_one_phase:
        return True
    if not count_the_same_games(one.league.members[0], other.league.members[0]):
        return True
    return not all(map(may_be_equal, _traits_of(one), _traits_of(other)))


def _traits_of(found: Found) -> tuple[object, ...]:
    """List what all the parts of one competition have in common, as far as each is known."""
    is_commented_out = found.league.tables[0].layout == COMMENT
    return found.identity.competition, found.identity.season, found.league.section.division, is_commented_out


def _incompleteness(one: Found) -> tuple[bool, bool, bool, float]:
    """Order two copies of a phase or a group, so that a teaser or a live one gives way to the full, official one."""
    league = one.league
    rows_a_table = 0 if league.whole else len(league.rows) / len(league.members)
    return league.thin, not league.whole, bool(one.reservation), -rows_a_table


def _place_among(phase: Found, among: Sequence[Found]) -> int:
    """Give the place of the first league that a phase was made from."""
    for place, one in enumerate(among):
        if one.league.tables[0] in phase.league.tables:
            return place
    return len(among)


def _is_same_phase(one: League, other: League) -> bool:
    """Tell whether two related leagues are the same phase, or groups of it."""
    if one.has_begun and _contents_of(one) == _contents_of(other):
        return True
    if None not in (one.phase, other.phase):
        return one.phase_key == other.phase_key
    if one.groups and other.groups and one.teams.isdisjoint(other.teams):
        return one.group_keys.isdisjoint(other.group_keys)
    if one.phase or other.phase:
        return False
    if {table.teams for table in one.tables} & {table.teams for table in other.tables}:
        return True
    return len(one.teams & other.teams) >= SAME_TEAMS * max(len(one.teams), len(other.teams))


def _contents_of(league: League) -> list[tuple[object, ...]]:
    """Give what a league has in common with a copy of it under another name."""
    return [(table.teams, table.results) for table in league.tables]


def _is_repeated(one: League, phases: Sequence[Found]) -> bool:
    """Tell whether a table with no group's name has since turned up as a group of some phase."""
    if one.has_groups:
        return False
    return any(_contents_of(one)[0] in _contents_of(phase.league) for phase in phases if phase.league.has_groups)


def _merged(known: Found, other: Found, sport: Sport) -> Found:
    """Add to a phase the groups that another page has of it, and what that page tells of its name and identity."""
    league, expected = known.league, known.expected
    if league.groups:
        league, expected = _with_groups_of(other.league, league, sport), (*expected, *other.expected)
    if league.phase is None and other.league.phase:
        league = replace(league, members=tuple(replace(one, phase=other.league.phase) for one in league.members))
    identity = known.identity if known.identity.competition else other.identity
    identity = replace(identity, season=known.identity.season or other.identity.season)
    return replace(known, league=league, identity=identity, expected=expected)


def _with_groups_of(other: League, league: League, sport: Sport) -> League:
    """Add the groups that a league lacks. One with teams that it has already is the same table under another name."""
    by_name = {member.group: member for member in league.members if member.group}
    for member in other.members:
        if member.group is None or group_key(member.group) in league.group_keys:
            continue
        if member.table.teams.isdisjoint(league.teams):
            by_name[member.group] = member
    if len(by_name) == len(league.groups):
        return league
    unnamed = [member for member in league.members if member.group is None]
    names = sorted(by_name, key=lambda group: _place_of_group(group, sport))
    return league_of([*(by_name[name] for name in names), *unnamed], sport)


def _place_of_group(group: str, sport: Sport) -> tuple[int, str]:
    """Put "Grupo A2" before "Grupo A10", and drivers and constructors in the sport's own order."""
    if group in sport.entrants:
        return list(sport.entrants).index(group), ""
    key = group_key(group)
    return len(key), key


def _is_sum_of_phases(league: League) -> bool:
    """Tell whether a league is the "Classificação geral" that adds the phases up, and so not one of them."""
    if league.is_a_part:
        return False
    return any(view_words().overall.find(label.text) for label in league.members[0].labels[:1])
