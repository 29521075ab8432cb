"""The structure of a list of games: who meets whom, how often, and in which round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from brasileirao._page.context import Label

#: Fewer clubs all meet each other by chance.
_FEWEST_CLUBS = 4


@dataclass(frozen=True, eq=False)
class Pairing:
    """A game, as far as telling its competition and season goes."""

    #: The sides' names, each with its state if the page gives one apart: see ``teams.with_state``.
    home: str
    away: str
    #: The ISO date, only if the page gives its year. A year that was taken from a title is no evidence.
    date: str | None = None
    round: int | None = None
    #: The texts in or over it, nearest first.
    labels: tuple[Label, ...] = ()
    #: It was not played on its day, so the page may list it again.
    is_postponed: bool = False

    @property
    def sides(self) -> tuple[str, str]:
        """The home side and the away side."""
        return self.home, self.away


class Run:
    """Some of a page's games, which may be one competition."""

    def __init__(self, games: Iterable[Pairing]) -> None:
        self.games = list(games)

    @cached_property
    def names(self) -> list[str]:
        """Its clubs, in the order that they first play."""
        return list(dict.fromkeys(name for game in self.games for name in game.sides))

    @cached_property
    def meetings(self) -> Counter[tuple[str, str]]:
        """How often each club is at home to each other."""
        return Counter(game.sides for game in self.games)

    @cached_property
    def repeats(self) -> set[Pairing]:
        """The games that have no place in any round, between sides that have another game which has one."""
        if not self.has_rounds:
            return set()
        not_postponed = [game for game in self.games if not game.is_postponed]
        appearances = Counter((game.round, name) for game in not_postponed for name in game.sides)

        def has_place(game: Pairing) -> bool:
            return game.round is not None and any(appearances[game.round, name] == 1 for name in game.sides)

        placed = {game.sides: game.round for game in not_postponed if has_place(game)}
        unplaced = [game for game in not_postponed if not has_place(game)]
        return {game for game in unplaced if placed.get(game.sides, game.round) != game.round}

    @cached_property
    def dates(self) -> list[str]:
        """The date of each game that has one."""
        return [game.date for game in self.games if game.date]

    @cached_property
    def has_rounds(self) -> bool:
        """Tell whether most of its games have a round's number."""
        return 2 * sum(game.round is not None for game in self.games) > len(self.games)

    @cached_property
    def is_round_robin(self) -> bool:
        """Tell whether every club meets every other, once or once at each ground.

        >>> from itertools import permutations
        >>> games = [Pairing(home, away) for home, away in permutations("ABCD", 2)]
        >>> Run(games).is_round_robin, Run(games[1:]).is_round_robin
        (True, False)
        """
        clubs = len(self.names)
        pairs = Counter(frozenset(game.sides) for game in self.games)
        all_meet = 2 * len(pairs) == clubs * (clubs - 1)
        if clubs < _FEWEST_CLUBS or not all_meet:
            return False
        meet_equally_often = len(set(pairs.values())) == 1
        return meet_equally_often and max(self.meetings.values()) == 1

    def has_room_for(self, games: Sequence[Pairing]) -> bool:
        """Tell whether games are between its clubs, and none of them is one that it has."""
        names = set(self.names)
        return all(names.issuperset(game.sides) and game.sides not in self.meetings for game in games)

    @cached_property
    def absentees(self) -> dict[int | None, list[str]]:
        """The sorted names of the clubs that have no game in each numbered round."""
        present: dict[int, set[str]] = {}
        for game in self.games:
            if game.round is not None:
                present.setdefault(game.round, set()).update(game.sides)
        return {number: sorted(set(self.names) - names) for number, names in present.items()}

    def connected_parts(self) -> list["Run"]:
        """Split it into the sets of clubs that never meet one another."""
        part_of = {name: {name} for name in self.names}
        for home, away in self.meetings:
            if part_of[home] is not part_of[away]:
                smaller, larger = sorted((part_of[home], part_of[away]), key=len)
                larger.update(smaller)
                part_of.update(dict.fromkeys(smaller, larger))
        parts: dict[int, list[Pairing]] = {}
        for game in self.games:
            parts.setdefault(id(part_of[game.home]), []).append(game)
        return [Run(games) for games in parts.values()]

    def split(self, chosen: Iterable[Pairing]) -> tuple["Run", "Run"]:
        """Give the chosen games and the others, each in page order."""
        own = set(chosen)
        return Run(game for game in self.games if game in own), Run(game for game in self.games if game not in own)
