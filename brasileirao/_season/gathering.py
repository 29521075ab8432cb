"""Gather one season's matches from many pages, each match once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from brasileirao._identity.teams import team_named
from brasileirao._knowledge.clubs import Registry
from brasileirao._season.copies import Copy, copies_on, name_clashes, same_game_among
from brasileirao._season.shape import Shape, full_rounds, phase_order, shape_of
from brasileirao._season.table import team_key
from brasileirao.items import Match, Team


@dataclass(frozen=True)
class PageGames:
    """The wanted games that one address gave."""

    url: str
    matches: Sequence[Match]
    #: Nothing shows that it is a part of the season's list. It may be a box of the latest scores, cups among them.
    is_teaser: bool = False


class Gathering:
    """The games of one competition and season. All is worked out again from the pages whenever one is added."""

    def __init__(self, clubs: Registry, size: int | None, season: int | None) -> None:
        """``size`` is the number of clubs of the competition's league, where that is known."""
        self._registry = clubs
        self.size = size
        self.season = season
        self.pages: list[PageGames] = []
        self.matches: list[Match] = []
        #: A teaser's games that the list has on another day, and that are therefore of another competition.
        self.left_out: list[Match] = []
        self.shape = Shape()
        #: The days on which its games are played.
        self.days: set[str] = set()
        #: The rounds of which all is here. That is known only in a league, where a number names one round.
        self.full_rounds: set[int] = set()

    def add(self, page: PageGames) -> int:
        """Take a page's games, and tell how many were new, or had no result before."""
        games, results = len(self.matches), self.results
        self.pages.append(page)
        self.matches = _in_order(self._with_last_round(self._merged()), keep_order=len(self.pages) == 1)
        self.shape = shape_of(self.matches, self.size)
        self.days = {match.date for match in self.matches if match.date}
        self.full_rounds = full_rounds(self.matches, self.shape.league) if self.shape.league else set()
        if self.shape.league and self.shape.is_whole:
            self._label_by_roster()
        return max(0, len(self.matches) - games, self.results - results)

    @property
    def results(self) -> int:
        """How many of its games are finished."""
        return sum(match.state == "finished" for match in self.matches)

    @property
    def competition(self) -> str | None:
        """The competition that most of its games name."""
        names = Counter(match.competition for page in self.pages for match in page.matches if match.competition)
        return max(names, key=lambda name: names[name], default=None)

    @property
    def club_ids(self) -> set[str]:
        return {team.id for match in self.matches for team in (match.home, match.away) if team.id}

    def shape_of(self, matches: Sequence[Match]) -> Shape:
        """Judge some of its games by themselves."""
        return shape_of(matches, self.size)

    def covers(self, day: str) -> bool:
        """Tell whether a day may be of this season, which may run into the next year's first months.

        One that begins in the second half of a year, as in Europe, takes up the first half of the next.
        """
        if self.season is None:
            return True
        if day < f"{self.season + 1}-03":
            return day >= f"{self.season}"
        begins_early = any(held < f"{self.season}-07" for held in self.days)
        if self.size or begins_early:
            return False
        return day < f"{self.season + 1}-07"

    def of_season(self, matches: Sequence[Match]) -> list[Match]:
        """Keep the games that may be of this season."""
        if self.season is None:
            return list(matches)
        return [match for match in matches if self._is_of_season(match)]

    def games_at(self, url: str) -> list[Match]:
        """List the games that one address gave."""
        return [match for page in self.pages if page.url == url for match in page.matches]

    def held_among(self, matches: Sequence[Match]) -> list[Match]:
        """List the games here that are also among these, whatever round each is said to be of."""
        others = [Copy(replace(match, round=None), {1}) for match in self._resolved(matches)]
        by_sides = {other.sides: other for other in others}
        held = [Copy(match, {0}) for match in self.matches]
        return [one.match for one in held if one.sides in by_sides and one.is_of_game(by_sides[one.sides])]

    def _is_of_season(self, match: Match) -> bool:
        """Go by a game's date first, and then by its label."""
        if match.date is None:
            return match.season in (None, self.season)
        if not self.covers(match.date):
            # Other competitions than a league may begin in December, or end late.
            return not self.size and match.season == self.season
        return match.season in (None, self.season) or self._is_late_game(match)

    def _is_late_game(self, match: Match) -> bool:
        """Tell one of the season's last games, in February, which its own page labels with the new year."""
        sides = match.home.id, match.away.id
        played = [(held.home.id, held.away.id) for held in self.matches if held.state == "finished"]
        return self.club_ids.issuperset(sides) and sides not in played and match.round != 1

    def _label_by_roster(self) -> None:
        """Tell a whole league's competition and season by its clubs, where no page had enough of them to tell."""
        clubs = self.club_ids
        rosters = [roster for roster in self._registry.rosters if roster.clubs == clubs]
        if len(rosters) != 1:
            return
        competition, season = rosters[0].competition, rosters[0].season
        first_year = min((int(day[:4]) for day in self.days), default=season)
        if self.competition in (None, competition) and {self.season, first_year} <= {None, season}:
            self.matches = [replace(match, competition=competition, season=season) for match in self.matches]

    def _merged(self) -> list[Match]:
        """Join the copies of each game, and label the games. The season's own pages come first, so that theirs lead."""
        pages = sorted(self.pages, key=lambda page: page.is_teaser)
        resolved = iter(self._resolved([match for page in pages for match in page.matches]))
        games: list[Copy] = []
        by_sides: dict[tuple[str, str], list[Copy]] = {}
        self.left_out = []
        for number, page in enumerate(pages):
            for copy in copies_on(number, [next(resolved) for _ in page.matches], page.is_teaser):
                same_sides = by_sides.setdefault(copy.sides, [])
                known = same_game_among(same_sides, copy)
                if known:
                    known.join(copy)
                elif self._is_of_a_cup(copy, same_sides):
                    self.left_out.append(copy.match)
                else:
                    same_sides.append(copy)
                    games.append(copy)
        if self.size:
            league = Shape(league=self.size)
            for same_sides in by_sides.values():
                name_clashes([game for game in same_sides if not league.is_after_league(game.match.round)])
        competition = self.competition
        return [self._labelled(game, competition) for game in games]

    def _is_of_a_cup(self, copy: Copy, same_sides: list[Copy]) -> bool:
        """Tell a teaser's game whose pairing the league's own list has on another day."""
        if not self.size or not copy.is_teaser or copy.match.phase:
            return False
        return copy.has_known_sides and any(not other.is_teaser for other in same_sides)

    def _labelled(self, game: Copy, competition: str | None) -> Match:
        """Give a game its list's season and competition. A teaser's game may be of another competition."""
        if game.match.competition or game.is_teaser:
            return replace(game.match, season=self.season)
        return replace(game.match, season=self.season, competition=competition)

    def _resolved(self, matches: Sequence[Match]) -> list[Match]:
        """Give an id to the clubs that their own page could not tell, in the company of all the list's clubs."""
        teams = [team for match in (*self.matches, *matches) for team in (match.home, match.away)]
        known = {team.id: team for team in teams if team.id}
        unknown = {team.name: team for team in teams if not team.id}
        company = (*(team.name for team in known.values()), *unknown)
        for name in unknown:
            ids = self._registry.candidates(name).ids & set(known)
            is_settled = len(known) == self.size or any(team.id and team.name == name for team in teams)
            if len(ids) == 1 and is_settled:
                unknown[name] = replace(known[min(ids)], name=name)
            else:
                unknown[name] = team_named(
                    name, company, self._registry, competition=self.competition, season=self.season
                )

        def resolve(team: Team) -> Team:
            return team if team.id else unknown[team.name]

        return [replace(match, home=resolve(match.home), away=resolve(match.away)) for match in matches]

    def _with_last_round(self, matches: list[Match]) -> list[Match]:
        """Give a league's one round without a number the one number that is left."""
        if not self.size or len(matches) != self.size * (self.size - 1):
            return matches
        unnumbered = [match for match in matches if match.round is None]
        left = set(range(1, 2 * self.size - 1)) - {match.round for match in matches}
        is_full_round = len(unnumbered) == self.size // 2 and is_one_round(unnumbered)
        if len(left) != 1 or not is_full_round:
            return matches
        return [replace(match, round=match.round or min(left)) for match in matches]


def is_one_round(matches: Sequence[Match]) -> bool:
    """Tell whether there are games, and no club is in two of them."""
    clubs = [team_key(team) for match in matches for team in (match.home, match.away)]
    return 0 < len(clubs) == len(set(clubs))


def only_round(matches: Sequence[Match]) -> int | None:
    """Give the round that games are of, if all those that have one agree."""
    rounds = {match.round for match in matches} - {None}
    if len(rounds) != 1:
        return None
    return rounds.pop()


def _in_order(matches: list[Match], keep_order: bool) -> list[Match]:
    """Order games by phase and round, or else by day. The games of one page that has no rounds stay as they were."""
    if all(match.round or match.phase for match in matches):
        return sorted(matches, key=lambda match: (phase_order(match.phase), match.phase or "", match.round or 0))
    if keep_order:
        return matches
    return sorted(matches, key=lambda match: (match.date is None, match.date or ""))
