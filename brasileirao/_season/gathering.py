"""Gather one season's matches from many pages, each match once."""

from dataclasses import replace

from brasileirao._identity.teams import team_named
from brasileirao._knowledge.clubs import Registry
from brasileirao._text import fold
from brasileirao.items import Match

#: Of two mentions of a game, the one further along is the newer.
_PROGRESS = {"postponed": 0, "scheduled": 1, "live": 2, "finished": 3}
#: Without a known size, fewer teams than this may be a corner of a larger league.
_SMALLEST_LEAGUE = 6


class Gathering:
    def __init__(self, clubs: Registry, size: int | None, season: int | None) -> None:
        """``size`` is the number of clubs of a double round-robin, where that is known."""
        self._clubs = clubs
        self._size = size
        self._wanted = season
        self._seen: list[Match] = []
        self.matches: list[Match] = []
        self.season = season
        self._pairs = self._teams = 0

    def add(self, matches: list[Match]) -> int:
        """Take a page's matches, and tell how many were new."""
        before = len(self.matches), self.season
        self._seen += matches
        self.season = self._wanted or max((match.season for match in self._seen if match.season), default=None)
        own = [match for match in self._seen if self._is_of_season(match)]
        ids = {fold(team.name): team.id for match in own for team in (match.home, match.away) if team.id}
        by_sides: dict[tuple[str, ...], list[Match]] = {}
        for match in own:
            sides = tuple(team.id or ids.get(fold(team.name)) or fold(team.name) for team in (match.home, match.away))
            self._place(match, by_sides.setdefault(sides, []))
        merged = [match for same in by_sides.values() for match in same]
        self.matches = sorted(merged, key=lambda match: match.round or 0) if all(m.round for m in merged) else merged
        self._pairs, self._teams = len(by_sides), len({team for sides in by_sides for team in sides})
        return len(self.matches) - (before[0] if before[1] in (None, self.season) else 0)

    def _is_of_season(self, match: Match) -> bool:
        if match.season or not self.season:
            return match.season == self.season
        # A season may run into the next year's first months.
        return not match.date or f"{self.season}" <= match.date < f"{self.season + 1}-03"

    def _place(self, match: Match, same_sides: list[Match]) -> None:
        for index, known in enumerate(same_sides):
            if self._size or _is_same_game(known, match):
                newer, older = (match, known) if _PROGRESS[match.state] > _PROGRESS[known.state] else (known, match)
                fillable = ("round", "venue") if older.state == "postponed" else ("round", "venue", "date", "time")
                # A postponed game still belongs to its own round, wherever it is listed once played.
                newer = replace(newer, round=older.round) if older.state == "postponed" and older.round else newer
                gaps = {name: getattr(older, name) for name in fillable}
                same_sides[index] = replace(newer, **{k: v for k, v in gaps.items() if getattr(newer, k) is None})
                return
        same_sides.append(match)

    @property
    def expected(self) -> int | None:
        """How many matches the season has, if it is a double round-robin."""
        teams = max(self._size or 0, self._teams)
        return teams * (teams - 1) if teams >= _SMALLEST_LEAGUE else None

    @property
    def is_whole(self) -> bool:
        return bool(self.matches) and self._pairs == self.expected

    def has_round(self, number: int) -> bool:
        return sum(match.round == number for match in self.matches) * 2 >= max(self._size or 0, self._teams, 2)

    def items(self) -> list[Match]:
        """Give the matches, with clubs that one page could not tell resolved in the company of all."""
        names = tuple(dict.fromkeys(team.name for match in self.matches for team in (match.home, match.away)))
        return [
            replace(
                match,
                season=self.season,
                home=match.home if match.home.id else team_named(match.home.name, names, self._clubs),
                away=match.away if match.away.id else team_named(match.away.name, names, self._clubs),
            )
            for match in self.matches
        ]


def _is_same_game(one: Match, other: Match) -> bool:
    """In a cup or a short league, the same sides may meet again."""
    if one.round and other.round:
        return one.round == other.round
    return None in (one.date, other.date) or one.date == other.date or "postponed" in (one.state, other.state)
