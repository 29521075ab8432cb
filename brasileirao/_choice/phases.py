"""Put together the phases of a competition, from one page or several, and pick those that are wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._choice.groups import count_the_same_games, with_members
from brasileirao._choice.labels import may_be_equal
from brasileirao._choice.league import League
from brasileirao._choice.progress import SAME_TEAMS, is_finished
from brasileirao._identity.phases import group_key, phase_key
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import COMMENT
from brasileirao._standings.model import Evidence

#: The value of the ``phase`` argument that asks for every phase.
ALL = "all"


def phases_of(league: League, among: Sequence[League], sport: Sport) -> list[League]:
    """Give one league for each phase of the competition of ``league``, in order, with all its groups in hand."""
    related = [other for other in among if other is not league and are_related(league, other)]
    phases: list[League] = []
    for one in sorted([league, *related], key=_incompleteness):
        for place, known in enumerate(phases):
            if _is_same_phase(one, known):
                phases[place] = _merged(known, one, sport)
                break
        else:
            phases.append(one)
    phases = [phase for phase in phases if not _is_repeated(phase, phases)]
    in_page_order = sorted(phases, key=lambda phase: _place_among(phase, among))
    return sorted(in_page_order, key=lambda phase: phase.order)


def wanted_phases(phases: Sequence[League], asked: str | None) -> list[League]:
    """Pick the phase that is asked for, all of them, or by default the current one."""
    if asked is None:
        return [max(phases, key=lambda phase: sum(one.weight for one in phase_evidence(phase, phases)))]
    if asked != ALL:
        return [phase for phase in phases if phase.phase_key == phase_key(asked)]
    if len(phases) == 1:
        return list(phases)
    return [phase for phase in phases if not _is_sum_of_phases(phase)]


def phase_evidence(league: League, phases: Sequence[League]) -> list[Evidence]:
    """List all that speaks for or against a phase as the current one. ``phases`` are in order, and include it."""
    if not league.has_begun:
        return [Evidence("not begun", -20, "it has no games yet")]
    others = [other for other in phases if other is not league and other.has_begun]
    evidence = [*_from_games(league, others), *_from_name(league, others)]
    if league.is_hidden:
        evidence.append(Evidence("hidden", -1, "the page opens on another phase"))
    if league.phase and league is phases[-1]:
        evidence.append(Evidence("last", 0.5, "phases are most often printed in order"))
    return evidence


def are_related(one: League, other: League) -> bool:
    """Tell whether two leagues are phases or groups of one competition and season."""
    if not one.is_a_part and not other.is_a_part:
        return False
    if _are_set_apart(one, other):
        return False
    if len(one.teams & other.teams) * 2 > min(len(one.teams), len(other.teams)):
        return True
    # With other teams, both must be parts in the main content, under one competition's name or on two pages.
    if any(league.is_in_corner or not league.is_a_part for league in (one, other)):
        return False
    are_both_named = None not in (one.identity.competition, other.identity.competition)
    return are_both_named or one.urls != other.urls


def _are_set_apart(one: League, other: League) -> bool:
    """Tell whether anything that is known of two leagues keeps them out of one competition."""
    if one.has_one_phase or other.has_one_phase:
        return True
    if not count_the_same_games(one.members[0], other.members[0]):
        return True
    return not all(map(may_be_equal, _traits_of(one), _traits_of(other)))


def _traits_of(league: League) -> tuple[object, ...]:
    """List what all the parts of one competition have in common, as far as each is known."""
    is_commented_out = league.tables[0].layout == COMMENT
    return league.identity.competition, league.identity.season, league.section.division, is_commented_out


def _incompleteness(league: League) -> tuple[bool, bool, bool, float]:
    """Order two copies of a phase or a group, so that a teaser or a live one gives way to the full, official one."""
    rows_a_table = 0 if league.whole else len(league.rows) / len(league.members)
    return league.thin, not league.whole, bool(league.reservation), -rows_a_table


def _place_among(phase: League, among: Sequence[League]) -> int:
    """Give the place of the first league that a phase was made from."""
    for place, one in enumerate(among):
        if one.tables[0] in phase.tables:
            return place
    return len(among)


def _is_same_phase(one: League, other: League) -> bool:
    """Tell whether two related leagues are the same phase, or groups of it."""
    if one.has_begun and _contents_of(one) == _contents_of(other):
        return True
    if None not in (one.phase, other.phase):
        return one.phase_key == other.phase_key
    are_both_groups = one.groups and other.groups
    if are_both_groups and one.teams.isdisjoint(other.teams):
        return one.group_keys.isdisjoint(other.group_keys)
    if one.phase or other.phase:
        return False
    if {table.teams for table in one.tables} & {table.teams for table in other.tables}:
        return True
    return len(one.teams & other.teams) >= SAME_TEAMS * max(len(one.teams), len(other.teams))


def _contents_of(league: League) -> list[tuple[object, ...]]:
    """Give what a league has in common with a copy of it under another name."""
    return [(table.teams, table.results) for table in league.tables]


def _is_repeated(one: League, phases: Sequence[League]) -> bool:
    """Tell whether a table with no group's name has since turned up as a group of some phase."""
    if one.has_groups:
        return False
    return any(_contents_of(one)[0] in _contents_of(phase) for phase in phases if phase.has_groups)


def _merged(known: League, other: League, sport: Sport) -> League:
    """Add to a phase the groups that another page has of it, and what that page tells of its name and identity."""
    league, expected = known, known.expected
    if league.groups:
        league, expected = _with_groups_of(other, league, sport), (*expected, *other.expected)
    if league.phase is None and other.phase:
        league = replace(league, members=tuple(replace(one, phase=other.phase) for one in league.members))
    identity = known.identity if known.identity.competition else other.identity
    identity = replace(identity, season=known.identity.season or other.identity.season)
    return replace(league, identity=identity, expected=expected)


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
    return with_members(league, [*(by_name[name] for name in names), *unnamed], sport)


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


def _from_games(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh a phase's teams and games against those of the phases whose names do not say which comes first."""
    unordered = [other for other in others if not _is_in_known_order(league, other)]
    if any(_has_gone_on(other, league) for other in unordered):
        yield Evidence("teams went on", -5, "another phase has only some of its teams")
    named = [other for other in unordered if other.phase]
    if _has_all_its_games(league) and not all(map(_has_all_its_games, named)):
        yield Evidence("over", -4, "all its games are played, and another phase's are not")


def _from_name(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh what the page calls a phase."""
    if league.phase is None:
        if any(other.phase for other in others):
            yield Evidence("unnamed", -3.5, "it has no phase's name, and another table has")
        return
    if league.phase.order is not None and any(other.order > league.order for other in others):
        yield Evidence("earlier", -3, "a phase with a later name has begun")
    headings = [label.text for label in league.members[0].labels if league.phase.name in label.text]
    if any(map(view_words().under_way.find, headings)):
        yield Evidence("under way", 6, "the page says that it is under way")
    if any(map(view_words().over.find, headings)):
        yield Evidence("called over", -6, "the page says that it is over")


def _is_in_known_order(one: League, other: League) -> bool:
    """Tell whether the names of two phases say for certain which comes first."""
    has_places = all(phase and phase.has_fixed_order for phase in (one.phase, other.phase))
    return has_places and one.order != other.order


def _has_gone_on(later: League, earlier: League) -> bool:
    """Tell whether a phase is played by some of the teams of another. One group of many is no such phase."""
    if later.phase is None and len(later.members) == 1:
        return False
    return later.whole and later.teams < earlier.teams


def _has_all_its_games(league: League) -> bool:
    """Tell whether every group has played one whole turn, or two."""
    return any(all(is_finished(table, turns) for table in league.tables) for turns in (1, 2))
