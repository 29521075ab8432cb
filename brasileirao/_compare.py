"""Line several portals' tables up by club: what most of them say, who is behind, and who differs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from brasileirao._feedreader.tables import FeedTable, gather
from brasileirao._knowledge.sports import FIGURES
from brasileirao._season.recheck import points_for_win, rechecked_status
from brasileirao._season.table import team_key
from brasileirao._text import fold
from brasileirao.items import Standing, Status

Figure = int | float
#: These never fall, so an earlier table cannot have more of them.
_COUNTS = ("wins", "draws", "losses", "goals_for", "goals_against")
#: Tables are of one league when they share more than this part of the smaller one's clubs.
_SAME_LEAGUE = 0.5
#: One table has nothing to be compared with.
MIN_TABLES = 2


@dataclass
class Club:
    """One club on every portal that lists it."""

    name: str
    rows: dict[FeedTable, Standing]
    #: What most say. ``None`` where the vote is tied; a figure that nobody gives is absent.
    consensus: dict[str, Figure | None] = field(default_factory=dict)
    #: The games that each late portal lacks.
    behind: dict[FeedTable, int] = field(default_factory=dict)
    #: The figures in which each portal differs from the consensus, or is party to a tie.
    differences: dict[FeedTable, dict[str, Figure]] = field(default_factory=dict)

    @property
    def support(self) -> int:
        return len(self.rows.keys() - self.behind.keys() - self.differences.keys())

    def vote(self, name: str, voters: Iterable[FeedTable], judged: Iterable[FeedTable]) -> None:
        given = {t: value for t, row in self.rows.items() if (value := getattr(row, name)) is not None}
        counts = Counter(given[table] for table in voters if table in given).most_common(2)
        if not counts:
            return
        self.consensus[name] = None if len(counts) > 1 and counts[0][1] == counts[1][1] else counts[0][0]
        for table in judged:
            if table in given and given[table] != self.consensus[name]:
                self.differences.setdefault(table, {})[name] = given[table]


@dataclass
class Comparison:
    tables: list[FeedTable]
    #: In the consensus's order.
    clubs: list[Club]

    def missing_from(self, table: FeedTable) -> list[Club]:
        return [] if table.partial else [club for club in self.clubs if table not in club.rows]


def leagues(tables: Sequence[FeedTable]) -> list[list[FeedTable]]:
    """Sort tables by competition and season. Each portal has one vote in a league: its newest table."""
    found: list[list[FeedTable]] = []
    # Tables that say what they are come first, and stand for their league.
    for table in sorted(tables, key=lambda table: (table.competition is None) + (table.season is None)):
        if league := next((league for league in found if _same_league(league, table)), None):
            league.append(table)
        else:
            found.append([table])
    return [
        [max(reversed(runs), key=lambda run: run.scraped_at or "") for runs in gather(league, lambda t: t.origin)]
        for league in found
    ]


def _same_league(league: list[FeedTable], table: FeedTable) -> bool:
    for name in ("competition", "season"):
        if len({getattr(other, name) for other in (*league, table)} - {None}) > 1:
            return False
    fullest = max(league, key=lambda other: len(other.rows))
    known = {name for row in fullest.rows for name in (team_key(row.team), fold(row.team.name))}
    shared = sum(not known.isdisjoint((team_key(row.team), fold(row.team.name))) for row in table.rows)
    return shared > _SAME_LEAGUE * min(len(table.rows), len(fullest.rows))


def compare(tables: list[FeedTable]) -> Comparison:
    clubs = _line_up(tables)
    wins = {table: points_for_win(table.rows) for table in tables}
    for club in clubs:
        _settle_figures(club, {table: rechecked_status(row, wins[table]) for table, row in club.rows.items()})
    # One missing game moves other clubs too, so a late portal has no say in positions.
    late = {table for club in clubs for table in club.behind}
    for club in clubs:
        current = [table for table in club.rows if table not in late]
        club.vote("position", current, current)
    groups = list(dict.fromkeys(group_of(club) for club in clubs))
    placed = all(club.consensus.get("position") for club in clubs)
    return Comparison(tables, sorted(clubs, key=lambda club: (groups.index(group_of(club)), _order(club, placed))))


def group_of(club: Club) -> str | None:
    return next((row.group for row in club.rows.values() if row.group), None)


def _order(club: Club, placed: bool) -> list[Figure]:
    if placed:
        return [club.consensus["position"] or 0]
    return [-_best_guess(club, name) for name in ("points", "wins", "goal_difference", "goals_for")]


def _best_guess(club: Club, name: str) -> Figure:
    """For ordering only: a disputed figure counts as the highest that is given."""
    agreed = club.consensus.get(name)
    return max(getattr(row, name) or 0 for row in club.rows.values()) if agreed is None else agreed


def _line_up(tables: list[FeedTable]) -> list[Club]:
    """A row with no id joins the one club that other portals print under the same name."""
    ids: dict[str, set[str]] = {}
    for team in (row.team for table in tables for row in table.rows):
        if team.id:
            ids.setdefault(fold(team.name), set()).add(team.id)
    clubs: dict[tuple[str, str, int], Club] = {}
    staged = any(table.repeats_a_club and len(table.groups) > 1 for table in tables)
    for table in tables:
        seen: Counter[tuple[str, str]] = Counter()
        taken = {row.team.id for row in table.rows}
        for row in (row for group in table.groups for row in group):
            named = ids.get(fold(row.team.name), set())
            borrowed = min(named) if len(named) == 1 and not named & taken else None
            key = row.team.id or borrowed or fold(row.team.name), fold(row.group or "") if staged else ""
            seen[key] += 1
            clubs.setdefault((*key, seen[key]), Club(row.team.name, {})).rows[table] = row
    return list(clubs.values())


def _settle_figures(club: Club, statuses: dict[FeedTable, Status]) -> None:
    """The vote is among the rows with the most games: a result that one portal has is news, not a minority."""
    rows = club.rows
    verified = [table for table in rows if statuses[table] == "verified"]
    sound = [table for table in rows if statuses[table] != "inconsistent"] or list(rows)
    # Only a proved row can set the number of games: "83" for "38" would leave all the others behind.
    most = max((rows[table].played or 0 for table in verified or sound), default=0)
    voters = [table for table in sound if rows[table].played == most] or sound
    for name in FIGURES:
        club.vote(name, voters, ())
    for table in sound:
        if (played := rows[table].played) is not None and played < most and _could_precede(rows[table], club):
            club.behind[table] = most - played
    for name in FIGURES:
        club.vote(name, voters, [table for table in rows if table not in club.behind])


def _could_precede(row: Standing, club: Club) -> bool:
    pairs = ((getattr(row, name), club.consensus.get(name)) for name in _COUNTS)
    return all(then <= now for then, now in pairs if then is not None and now is not None)
