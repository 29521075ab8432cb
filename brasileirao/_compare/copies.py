"""Line several portals' lists of games up by game."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from brasileirao._compare.names import borrowed_ids, club_key
from brasileirao._feedreader import FeedList
from brasileirao._identity.phases import phase_key
from brasileirao.items import Match

#: A portal in another time zone may put a game on the next day.
_DAYS_APART = 1


@dataclass(eq=False)
class Copy:
    """A game as one portal shows it."""

    portal: FeedList
    match: Match
    #: What its home and away clubs are known by on every portal.
    sides: tuple[str, str]

    @property
    def goals(self) -> dict[str, int | None]:
        return dict(zip(self.sides, (self.match.home_goals, self.match.away_goals), strict=True))

    @property
    def is_finished(self) -> bool:
        return self.match.state == "finished"

    @property
    def places(self) -> list[object]:
        """What another copy of the game must have one of: its clubs, or one of them on its day or in its round."""
        moments = [moment for moment in (self.match.date, self.match.round) if moment]
        return [frozenset(self.sides), *((club, moment) for club in self.sides for moment in moments)]


def line_up(portals: list[FeedList]) -> list[list[Copy]]:
    """Give the copies of each game, with one at most from each portal."""
    borrowed = borrowed_ids({portal: portal.teams for portal in portals})
    games: list[list[Copy]] = []
    for portal in portals:
        copies = []
        for match in portal.matches:
            sides = club_key(match.home, borrowed[portal]), club_key(match.away, borrowed[portal])
            copies.append(Copy(portal, match, sides))
        _add_portal(games, _newest_copies(copies))
    return games


def _newest_copies(copies: list[Copy]) -> list[Copy]:
    """Keep each game once, as its portal last showed it. A feed has it again for each run that was appended."""
    by_sides: defaultdict[tuple[str, str], list[Copy]] = defaultdict(list)
    for copy in sorted(copies, key=lambda copy: copy.match.scraped_at or "", reverse=True):
        newer = by_sides[copy.sides]
        if not any(_replaces(other.match, copy.match) for other in newer):
            newer.append(copy)
    return [copy for copy in copies if copy in by_sides[copy.sides]]


def _replaces(newer: Match, older: Match) -> bool:
    """Tell whether two copies from one portal, with the same sides, are one game."""
    if newer.scraped_at == older.scraped_at:  # The reader has told the games of one page apart.
        return newer == older
    if newer.date and newer.date == older.date:
        return True
    if _phases_differ(newer, older):
        return False
    if newer.round and older.round:
        return newer.round == older.round
    if newer.date is None or older.date is None:
        return True
    # Only a game that was yet to be played can have been moved, and not to a day that had passed.
    return older.state != "finished" and newer.date >= (older.scraped_at or "").partition("T")[0]


def _add_portal(games: list[list[Copy]], copies: list[Copy]) -> None:
    """Put each of a portal's copies with the game that it is most like, or start a game with it."""
    games_at: defaultdict[object, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        for copy in game:
            for place in copy.places:
                games_at[place].add(index)
    fits = []
    for copy in copies:
        for index in sorted({index for place in copy.places for index in games_at[place]}):
            alike = [_likeness(known, copy) for known in games[index] if _may_be_one_game(known, copy)]
            if alike:
                fits.append((max(alike), copy, games[index]))
    placed = set()
    for _, copy, game in sorted(fits, key=lambda fit: fit[0], reverse=True):
        if copy not in placed and game[-1].portal is not copy.portal:
            game.append(copy)
            placed.add(copy)
    games += [[copy] for copy in copies if copy not in placed]


def _likeness(one: Copy, other: Copy) -> tuple[bool, ...]:
    """List what two copies have in common, weightiest first."""
    return (
        set(one.sides) == set(other.sides),
        _share(one, other, "date"),
        _share(one, other, "round"),
        one.sides == other.sides,
        one.goals == other.goals,
    )


def _may_be_one_game(one: Copy, other: Copy) -> bool:
    """Tell whether two portals' copies, which have a club in common, can be one game."""
    if one.sides == other.sides:
        return _may_be_one_meeting(one, other)
    if _share(one, other, "date"):  # A club plays once a day.
        return set(one.sides) == set(other.sides) or _is_misnamed(one, other)
    if _phases_differ(one.match, other.match) or _days_between(one, other) > _DAYS_APART:
        return False
    if not _share(one, other, "round"):
        return False
    return set(one.sides) == set(other.sides) or _is_misnamed(one, other)


def _may_be_one_meeting(one: Copy, other: Copy) -> bool:
    """A pairing comes once in a phase, so only two results that are unlike in every way are two games."""
    if _share(one, other, "date"):
        return True
    if _phases_differ(one.match, other.match):
        return False
    if _share(one, other, "round"):
        return True
    if not (one.is_finished and other.is_finished) or one.goals == other.goals:
        return True
    has_two_rounds = bool(one.match.round and other.match.round)
    return not has_two_rounds and _days_between(one, other) <= _DAYS_APART


def _is_misnamed(one: Copy, other: Copy) -> bool:
    """Tell whether they differ in one side's name, and not in the score."""
    has_a_side_in_common = one.sides[0] == other.sides[0] or one.sides[1] == other.sides[1]
    has_two_results = one.is_finished and other.is_finished
    has_same_score = list(one.goals.values()) == list(other.goals.values())
    return has_a_side_in_common and (has_same_score or not has_two_results)


def _share(one: Copy, other: Copy, name: str) -> bool:
    value = getattr(one.match, name)
    return value is not None and value == getattr(other.match, name)


def _days_between(one: Copy, other: Copy) -> int:
    """Give 0 if either has no date."""
    if one.match.date is None or other.match.date is None:
        return 0
    return abs(date.fromisoformat(one.match.date) - date.fromisoformat(other.match.date)).days


def _phases_differ(one: Match, other: Match) -> bool:
    if one.phase is None or other.phase is None:
        return False
    return phase_key(one.phase) != phase_key(other.phase)
