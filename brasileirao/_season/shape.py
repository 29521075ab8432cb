"""Tell how complete a list of games is, by the shape of its competition."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from brasileirao._identity.phases import phase_in, phase_key
from brasileirao._season.table import team_key
from brasileirao.items import Match

#: Without a known size, a double round-robin of fewer clubs may be one group among many.
_SMALLEST_LEAGUE = 6
#: From this place in the order of phases on, clubs meet in ties.
_FIRST_KNOCK_OUT = 6


@dataclass(frozen=True)
class Shape:
    """What a list of games is like, and what it lacks."""

    #: What is missing, phase by phase. A list that lacks nothing may still have phases that it does not show.
    gaps: tuple[str, ...] = ()
    #: The number of clubs, if it is a league in which all meet home and away.
    league: int | None = None

    @property
    def is_whole(self) -> bool:
        return not self.gaps

    @property
    def last_round(self) -> int | None:
        """The number of a league's last round. With an odd number of clubs, one rests in each."""
        if not self.league:
            return None
        return 2 * (self.league - 1 + self.league % 2)

    @property
    def league_games(self) -> int:
        """How many games its league has, or 0 if it is none."""
        if not self.league:
            return 0
        return self.league * (self.league - 1)

    def is_after_league(self, number: int | None) -> bool:
        """Tell a round beyond a league's last, which is how some portals number its play-offs."""
        if number is None or self.last_round is None:
            return False
        return number > self.last_round


def shape_of(matches: Sequence[Match], size: int | None) -> Shape:
    """Judge each phase. ``size`` is the number of clubs of the competition's league, where that is known."""
    phases = _by_phase(matches)
    if not phases:
        return Shape()
    league = _league_size(phases[0], size, is_only_phase=len(phases) == 1)
    gaps: list[str] = []
    for place, games in enumerate(phases):
        is_last = place == len(phases) - 1
        gap = _league_gap(games, league) if league and place == 0 else _phase_gap(games, is_last)
        if gap is None:
            continue
        if len(phases) > 1:
            gap = f"{games[0].phase or 'the first phase'}: {gap}"
        gaps.append(gap)
    return Shape(tuple(gaps), league)


def _by_phase(matches: Sequence[Match]) -> list[list[Match]]:
    """Part the games into phases, in the order in which they are played."""
    phases: dict[str, list[Match]] = {}
    for match in matches:
        phases.setdefault(phase_key(match.phase or ""), []).append(match)
    return sorted(phases.values(), key=lambda games: phase_order(games[0].phase))


def phase_order(name: str | None) -> float:
    """Give a number that is higher for a later phase, and 0 for a name that does not tell."""
    phase = phase_in(name or "")
    if phase is None:
        return 0
    return phase.order or 0


def _league_size(games: list[Match], size: int | None, is_only_phase: bool) -> int | None:
    """Give the number of clubs, if the games are those of one league, played home and away."""
    clubs = len(_clubs(games))
    if _are_in_groups(games, size) or phase_order(games[0].phase) >= _FIRST_KNOCK_OUT:
        return None
    has_return_games = max(_meetings(games).values()) > 1
    if size and (is_only_phase or has_return_games):
        identified = {team.id for game in games for team in (game.home, game.away)} - {None}
        # A club that is spelled in two ways, one of them unknown, is no further club.
        if size // 2 <= len(identified) <= size:
            return size
        return max(size, clubs)
    is_unnamed = is_only_phase and games[0].phase is None
    if is_unnamed and clubs >= _SMALLEST_LEAGUE and len(_pairings(games)) == clubs * (clubs - 1):
        return clubs
    return None


def _are_in_groups(games: list[Match], size: int | None) -> bool:
    """Tell whether the clubs are parted into groups. A portal may call a league's clubs one group."""
    groups = {game.group for game in games} - {None}
    if size and len(groups) == 1:
        return len(_clubs(games)) <= size // 2
    return bool(groups)


def full_rounds(games: Sequence[Match], clubs: int) -> set[int]:
    """Give the rounds of a league that have all their games."""
    per_round = Counter(game.round for game in games if game.round)
    return {number for number, count in per_round.items() if count >= clubs // 2}


def _league_gap(games: list[Match], clubs: int) -> str | None:
    """A league is whole when every pairing is there or, since a page may swap two sides, when every round is full."""
    expected = clubs * (clubs - 1)
    rounds = expected // (clubs // 2)
    full = full_rounds(games, clubs)
    if len(_pairings(games)) >= expected or len(full) >= rounds:
        return None
    gap = f"of {expected} in a double round-robin"
    if not any(game.round for game in games):
        return gap
    missing = sorted(set(range(1, rounds + 1)) - full)
    return f"{gap}, with games missing from {rounds_in_words(missing)}"


def _phase_gap(games: list[Match], is_last: bool) -> str | None:
    """Judge a phase of ties, of groups or of another format, by the sets of clubs that play each other."""
    sets = _sets_of_clubs(games)
    if all(len(_clubs(own)) == 2 for own in sets):
        if phase_order(games[0].phase) < _FIRST_KNOCK_OUT and is_last:
            return "since it has only one round"
        legs = max(len(own) for own in sets)
        return _short_of(legs * len(sets), games, f"in {len(sets)} ties of {legs} legs")
    meetings = _meetings(games)
    legs = min(2, max(meetings.values()))
    pairs = sum(len(_clubs(own)) * (len(_clubs(own)) - 1) // 2 for own in sets)
    all_meet = len(meetings) == pairs if legs == 1 else len(meetings) * 2 >= pairs
    if not all_meet:
        # Clubs may play only those of other groups. Such a phase is known to be over only when another follows.
        played = Counter(team_key(team) for game in games for team in (game.home, game.away))
        if not is_last and len(set(played.values())) == 1:
            return None
        return "as far as its format can be told: not every club meets every other"
    kind = "a double" if legs == 2 else "a single"
    where = f" of each of {len(sets)} groups" if len(sets) > 1 else ""
    return _short_of(pairs * legs, games, f"in {kind} round-robin{where}") or _missing_groups(games)


def _short_of(expected: int, games: list[Match], how: str) -> str | None:
    if len(games) >= expected:
        return None
    return f"of {expected} {how}"


def _missing_groups(games: list[Match]) -> str | None:
    """One group alone is a part of a phase that has others."""
    groups = {game.group for game in games}
    if len(groups) == 1 and None not in groups:
        return f"since only {games[0].group} was found"
    return None


def _sets_of_clubs(games: list[Match]) -> list[list[Match]]:
    """Part games so that no club is in two parts."""
    parts: list[tuple[set[str], list[Match]]] = []
    for game in games:
        clubs, members = _clubs([game]), [game]
        for other_clubs, other_members in parts:
            if not clubs.isdisjoint(other_clubs):
                clubs, members = clubs | other_clubs, other_members + members
        parts = [part for part in parts if clubs.isdisjoint(part[0])] + [(clubs, members)]
    return [members for _, members in parts]


def _clubs(games: list[Match]) -> set[str]:
    return {team_key(team) for game in games for team in (game.home, game.away)}


def _pairings(games: list[Match]) -> set[tuple[str, str]]:
    return {(team_key(game.home), team_key(game.away)) for game in games}


def _meetings(games: list[Match]) -> Counter[frozenset[str]]:
    """Count how often each two clubs meet, wherever they play."""
    return Counter(frozenset(_clubs([game])) for game in games)


def rounds_in_words(numbers: Sequence[int]) -> str:
    """Name some rounds.

    >>> rounds_in_words([7]), rounds_in_words([1, 2])
    ('round 7', 'rounds 1-2')
    """
    return f"round{'s' * (len(numbers) > 1)} {as_ranges(numbers)}"


def as_ranges(numbers: Sequence[int]) -> str:
    """Write rising numbers briefly.

    >>> as_ranges([1, 2, 3, 7, 9, 10])
    '1-3, 7, 9-10'
    """
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(
        f"{first}-{last}" if first < last else str(first) for first, last in zip(firsts, lasts, strict=True)
    )
