"""Join the groups of a phase into one league."""

from collections.abc import Sequence
from dataclasses import replace

from brasileirao._choice.labels import LabelledTable, may_be_equal
from brasileirao._choice.league import League
from brasileirao._choice.progress import FULL_LEAGUE, SMALL_GROUP
from brasileirao._choice.views import Kind
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.table import Table
from brasileirao._standings.totals import is_whole

#: Without totals to go by, a table shorter than this is taken for a teaser.
_TEASER_ROWS = 8
#: These views leave a table a part of the real, current phase.
_SAME_GAMES = {None, Kind.LIVE, Kind.RANKING}


def leagues_of(tables: Sequence[LabelledTable], sport: Sport) -> list[League]:
    """Give the leagues that tables of different teams or phases make up, in page order."""
    runs: list[list[LabelledTable]] = []
    for one in tables:
        if _is_drawn_from_groups(one, tables):
            continue
        for run in runs:
            if _joins(one, run, is_last=run is runs[-1]):
                run.append(one)
                break
        else:
            runs.append([one])
    return [league for run in runs for league in _without_teasers(run, sport)]


def with_members(league: League, members: Sequence[LabelledTable], sport: Sport) -> League:
    """Give a league other tables, and tell afresh whether it is whole."""
    return replace(league, members=tuple(members), whole=_is_whole(members, sport))


def count_the_same_games(one: LabelledTable, other: LabelledTable) -> bool:
    """Tell whether both are real and current, or both are the same other view, such as a forecast."""
    kinds = {one.kind, other.kind}
    return len(kinds) == 1 or kinds <= _SAME_GAMES


def _joins(one: LabelledTable, run: list[LabelledTable], *, is_last: bool) -> bool:
    """Tell whether a table is one more group of a run of tables. A group with no name must come right after them."""
    if not all(_may_be_siblings(one, other) for other in run):
        return False
    if all(member.group for member in (one, *run)):
        return _is_named_group(one, run)
    return is_last and _is_unnamed_group(one, run)


def _is_named_group(one: LabelledTable, run: list[LabelledTable]) -> bool:
    """A new name is enough among tables that are labelled and laid out alike. Otherwise the teams must be new too."""
    if one.group in [other.group for other in run]:
        return False
    kinds = {(member.phase_key, member.table.layout) for member in (one, *run)}
    return len(kinds) == 1 or _has_other_teams(one, run)


def _may_be_siblings(one: LabelledTable, other: LabelledTable) -> bool:
    """Tell whether nothing that the page says sets two tables apart."""
    if one.table.context.is_aside != other.table.context.is_aside:
        return False
    if not count_the_same_games(one, other):
        return False
    return may_be_equal(one.phase_key, other.phase_key) and one.section.agrees_with(other.section)


def _has_other_teams(one: LabelledTable, others: Sequence[LabelledTable]) -> bool:
    return all(one.table.teams.isdisjoint(other.table.teams) for other in others)


def _is_unnamed_group(one: LabelledTable, run: list[LabelledTable]) -> bool:
    """Tell whether a table that follows others is of their phase, although not all have a group's name."""
    first = run[0]
    if _shape_of(one.table) != _shape_of(first.table) or not _has_other_teams(one, run):
        return False
    size = max(len(one.table.rows), len(first.table.rows))
    if size <= SMALL_GROUP:
        return True
    if one.phase:
        return one.phase_key == first.phase_key
    # Larger tables may be divisions, unless one competition's name stands over both.
    if one.section.competition:
        return size < FULL_LEAGUE and one.section == first.section
    return False


def _shape_of(table: Table) -> tuple[str, list[str]]:
    """Give a table's layout and the titles of its figures, which its fellow groups share."""
    return table.layout, [title for title, field in table.header if field in table.titled]


def _without_teasers(run: list[LabelledTable], sport: Sport) -> list[League]:
    """Unnamed tables that do not balance, alone or together, are the tops of several leagues and not groups."""
    league = League(tuple(run), _is_whole(run, sport))
    if len(run) == 1:
        return [league]
    all_have_names = len(league.groups) == len(run)
    is_complete = league.whole and not league.thin
    if any((league.phase, all_have_names, is_complete)):
        return [replace(league, members=_with_own_names(run))]
    groups = [member for member in run if member.group or member.table.whole]
    runs = [groups, *([member] for member in run if member not in groups)]
    return [with_members(league, members, sport) for members in runs if members]


def _with_own_names(run: list[LabelledTable]) -> tuple[LabelledTable, ...]:
    """Name groups by their own titles, if each has one of its own: "Norte", "Sul"."""
    names = [member.group or member.own_name for member in run]
    if len(set(names) - {None}) < len(run):
        return tuple(run)
    return tuple(replace(member, group=name) for member, name in zip(run, names, strict=True))


def _is_drawn_from_groups(one: LabelledTable, tables: Sequence[LabelledTable]) -> bool:
    """The ranking of the third-placed teams repeats one row of each group, where they all hold the same place."""
    groups = [other.table for other in tables if other.group and other is not one]
    places = [group.records[record] for group in groups for record in one.table.records if record in group.records]
    has_one_of_each = len(one.table.rows) == len(places) <= len(groups)
    return has_one_of_each and len(set(places)) == 1


def _is_whole(members: Sequence[LabelledTable], sport: Sport) -> bool:
    """Groups that play each other balance only together."""
    if sport.entrants:
        return all(len(member.table.rows) >= _entrants_expected(member.group, sport) for member in members)
    if all(member.table.whole for member in members):
        return True
    rows = [row for member in members for row in member.table.rows]
    by_totals = is_whole(rows, sport)
    if by_totals is not None:
        return by_totals
    return len(rows) >= _TEASER_ROWS or bool(members[0].group)


def _entrants_expected(kind: str | None, sport: Sport) -> int:
    return sport.entrants[kind].rows if kind in sport.entrants else _TEASER_ROWS
