"""Tell from a table's figures how far its games have got, and how it stands to another table."""

from brasileirao._standings.table import Table

#: A league of this many teams has one table all season, so its turns are halves of it and not phases.
FULL_LEAGUE = 16
#: Two tables are of the same teams at this overlap. Two seasons of one league overlap by less.
SAME_TEAMS = 0.9
#: Two groups of up to this many teams may have the same results by chance.
SMALL_GROUP = 8
#: So may two tables with fewer distinct results than this, as after the first round.
_DISTINCT_RESULTS = 5
#: The figures that only grow as a season goes on.
_COUNTS = ("wins", "draws", "losses", "goals_for", "goals_against")


def most_played(table: Table) -> int:
    """Give the most games that one team has played, or 0 if the table does not say. Typos are left out."""
    sound = [row for row in table.rows if not row.faults] or table.rows
    return int(max(row.figures.get("played") or 0 for row in sound))


def has_begun(table: Table) -> bool:
    """Tell whether any game has been played. Points may be there before that, as a bonus or a deduction."""
    if all(row.figures.get("played") == 0 for row in table.rows):
        return False
    return table.progress > 0


def is_finished(table: Table, turns: int) -> bool:
    """Tell whether each team has met each other so many times."""
    games = turns * (len(table.rows) - 1)
    return all(row.figures.get("played") == games for row in table.rows)


def may_be_over(table: Table) -> bool:
    """Tell whether a table may have all its games. A small competition often has only one turn."""
    if len(table.rows) < FULL_LEAGUE and is_finished(table, turns=1):
        return True
    return is_finished(table, turns=2)


def have_same_teams(one: Table, other: Table) -> bool:
    """Tell whether two tables rank the same teams, under the same names or, with the same results, under others."""
    if len(one.teams & other.teams) >= SAME_TEAMS * max(len(one.teams), len(other.teams)):
        return True
    is_distinctive = len(one.rows) > SMALL_GROUP and len(set(one.results)) >= _DISTINCT_RESULTS
    return is_distinctive and one.results == other.results


def count_other_games(one: Table, other: Table) -> bool:
    """Tell whether each of two tables of the same teams has results that the other lacks, as two phases do."""
    return _has_more(one, other) and _has_more(other, one)


def _has_more(one: Table, other: Table) -> bool:
    """Tell whether some team has a higher count in one table than in the other."""
    others = {row.name: row.figures for row in other.rows}
    for row in one.rows:
        for name in _COUNTS:
            own, theirs = row.figures.get(name), others.get(row.name, {}).get(name)
            if own is None or theirs is None:
                continue
            if own > theirs:
                return True
    return False
