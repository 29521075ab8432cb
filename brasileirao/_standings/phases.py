"""Put together the phases of a competition, from one page or several, and pick those that are wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._identity.phases import phase_key
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import COMMENT
from brasileirao._standings.found import Found
from brasileirao._standings.gaps import group_key
from brasileirao._standings.labelling import may_be_equal
from brasileirao._standings.league import League, count_the_same_games, league_of
from brasileirao._standings.model import Evidence
from brasileirao._standings.progress import SAME_TEAMS, has_begun, is_finished
from brasileirao._text import Phrases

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
    phases = [phase for phase in phases if not _is_repeated(phase, phases)] or phases[:1]
    in_page_order = sorted(phases, key=lambda phase: _place_among(phase, among))
    return sorted(in_page_order, key=lambda phase: _order_of(phase.league) or 0)


def wanted_phases(phases: Sequence[Found], asked: str | None) -> list[Found]:
    """Pick the phase that is asked for, all of them, or by default the current one."""
    if asked is None:
        return [max(phases, key=lambda phase: sum(one.weight for one in current_evidence(phase, phases)))]
    if asked == ALL:
        return [phase for phase in phases if len(phases) == 1 or not _is_sum_of_phases(phase.league)]
    return [phase for phase in phases if phase.league.phase and phase.league.phase.key == phase_key(asked)]


def current_evidence(phase: Found, phases: Sequence[Found]) -> list[Evidence]:
    """List all that speaks for or against a phase as the current one."""
    others = [other.league for other in phases if other is not phase and _has_begun(other.league)]
    if not others:
        return [Evidence("begun", 10, "no other phase has games")] if _has_begun(phase.league) else []
    return [*_from_games(phase.league, others), *_from_labels(phase.league, others, is_last=phase is phases[-1])]


def are_related(one: Found, other: Found) -> bool:
    """Tell whether two leagues are phases or groups of one competition and season."""
    own, theirs = one.league, other.league
    if one.has_one_phase or other.has_one_phase or not (_is_a_part(own) or _is_a_part(theirs)):
        return False
    if not may_be_equal(one.identity.competition, other.identity.competition):
        return False
    if not may_be_equal(one.identity.season, other.identity.season):
        return False
    first, second = own.members[0], theirs.members[0]
    if (first.table.layout == COMMENT) != (second.table.layout == COMMENT):
        return False
    if not count_the_same_games(first, second) or not may_be_equal(first.section.division, second.section.division):
        return False
    if len(own.teams & theirs.teams) * 2 > min(len(own.teams), len(theirs.teams)):
        return True
    if one.is_in_corner or other.is_in_corner or not (_is_a_part(own) and _is_a_part(theirs)):
        return False
    is_named_alike = one.identity.competition is not None and one.identity.competition == other.identity.competition
    return is_named_alike or first.url != second.url


def _is_a_part(league: League) -> bool:
    """Tell whether a league shows that its competition has phases or groups."""
    return bool(league.phase or league.groups) or len(league.members) > 1


def _incompleteness(one: Found) -> tuple[bool, bool, bool, float]:
    """Order two copies of a phase or a group, so that a teaser or a live one gives way to the full, official one."""
    league = one.league
    rows_a_table = 0 if league.whole else len(league.rows) / len(league.members)
    return league.thin, not league.whole, bool(one.reservation), -rows_a_table


def _place_among(phase: Found, among: Sequence[Found]) -> int:
    places = [place for place, one in enumerate(among) if one.league.members[0] in phase.league.members]
    return places[0] if places else len(among)


def _is_same_phase(one: League, other: League) -> bool:
    """Tell whether two related leagues are the same phase, or groups of it."""
    if _has_begun(one) and [table.results for table in one.tables] == [table.results for table in other.tables]:
        return one.teams == other.teams or may_be_equal(one.phase, other.phase)
    if one.phase and other.phase:
        return one.phase.key == other.phase.key
    if one.groups and other.groups and one.teams.isdisjoint(other.teams):
        return set(map(group_key, one.groups)).isdisjoint(map(group_key, other.groups))
    if one.phase or other.phase:
        return False
    shared = len(one.teams & other.teams)
    is_same_group = any(table.teams == own.teams for table in one.tables for own in other.tables)
    return is_same_group or shared >= SAME_TEAMS * max(len(one.teams), len(other.teams))


def _is_repeated(one: Found, phases: Sequence[Found]) -> bool:
    """Tell whether a table with no group's name has since turned up as a group of some phase."""
    if len(one.league.members) > 1 or one.league.groups:
        return False
    own = one.league.tables[0]
    groups = [table for phase in phases if phase is not one for table in phase.league.tables]
    return any((own.teams, own.results) == (table.teams, table.results) for table in groups)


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
    held = set(map(group_key, league.groups))
    lacking = [member for member in other.members if member.group and group_key(member.group) not in held]
    added = [member for member in lacking if member.table.teams.isdisjoint(league.teams)]
    if not added:
        return league
    members = sorted([*league.members, *added], key=lambda member: _place_of_group(member.group or "", sport))
    return league_of(members, sport)


def _place_of_group(group: str, sport: Sport) -> tuple[int, str]:
    """Put "Grupo A2" before "Grupo A10", and drivers and constructors in the sport's own order."""
    if group in sport.entrants:
        return list(sport.entrants).index(group), ""
    key = group_key(group)
    return len(key), key


def _order_of(league: League) -> float | None:
    return league.phase.order if league.phase else None


def _has_begun(league: League) -> bool:
    return any(map(has_begun, league.tables))


def _is_over(league: League) -> bool:
    return all(is_finished(table, turns=1) or is_finished(table, turns=2) for table in league.tables)


def _is_sum_of_phases(league: League) -> bool:
    """Tell whether a league is the "Classificação geral" that adds the phases up, and so not one of them."""
    return not _is_a_part(league) and _is_labelled(league, view_words().overall)


def _is_labelled(league: League, words: Phrases) -> bool:
    """Tell whether one of the words is in the label that names a league's phase or, without one, in its nearest."""
    texts = [label.text for label in league.members[0].labels]
    naming = [text for text in texts if league.phase and league.phase.name in text]
    return any(map(words.find, (naming or texts)[:1]))


def _is_in_known_order(one: League, other: League) -> bool:
    """Tell whether the names of two phases say for certain which comes first."""
    if one.phase is None or other.phase is None or None in (one.phase.order, other.phase.order):
        return False
    return one.phase.order != other.phase.order and not one.phase.in_either_order


def _from_games(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh a phase's teams and games against those of the other phases that have begun."""
    if not _has_begun(league):
        yield Evidence("not begun", -20, "it has no games yet")
    unordered = [other for other in others if not _is_in_known_order(league, other)]
    if any(_has_gone_on(other, league) for other in unordered):
        yield Evidence("teams went on", -5, "another phase has only some of its teams")
    if _is_over(league) and any(other.phase and not _is_over(other) for other in unordered):
        yield Evidence("over", -4, "all its games are played, and another phase's are not")


def _has_gone_on(later: League, earlier: League) -> bool:
    """Tell whether a phase is played by some of the teams of another. One group of many is not."""
    is_phase = later.phase is not None or len(later.members) > 1
    return is_phase and later.whole and later.teams < earlier.teams


def _from_labels(league: League, others: list[League], *, is_last: bool) -> Iterator[Evidence]:
    """Weigh what the page calls a phase."""
    order = _order_of(league)
    if league.phase is None and any(other.phase for other in others):
        yield Evidence("unnamed", -3.5, "it has no phase's name, and another table has")
    if order is not None and any((_order_of(other) or 0) > order for other in others):
        yield Evidence("earlier", -3, "a phase with a later name has begun")
    if league.phase and _is_labelled(league, view_words().under_way):
        yield Evidence("under way", 6, "the page says that it is under way")
    if league.phase and _is_labelled(league, view_words().over):
        yield Evidence("called over", -6, "the page says that it is over")
    if all(table.context.is_hidden for table in league.tables):
        yield Evidence("hidden", -1, "the page opens on another phase")
    if league.phase and is_last:
        yield Evidence("last", 0.5, "phases are most often printed in order")
