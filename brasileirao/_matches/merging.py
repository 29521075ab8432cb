"""Tell when two mentions are one game, and make one of them."""

from collections.abc import Iterable

from brasileirao._matches.game import Game
from brasileirao._matches.kickoff import kickoff_of
from brasileirao._matches.parts import is_short_for
from brasileirao._text import fold


class Games:
    """Games in the order that they were first seen, each once."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.all: list[Game] = []
        self._by_sides: dict[tuple[str, str], list[Game]] = {}
        self._by_date: dict[str | None, list[Game]] = {}
        for game in games:
            if not self.complete(game):
                self.all.append(game)
                self._by_sides.setdefault((fold(game.home), fold(game.away)), []).append(game)
                self._by_date.setdefault(kickoff_of(game).date, []).append(game)

    def complete(self, mention: Game) -> bool:
        """If the game is already here, fill in what it lacks from another mention of it."""
        named = self._by_sides.get((fold(mention.home), fold(mention.away)), [])
        date = kickoff_of(mention).date
        same_day = self._by_date.get(date, []) if date else []
        options = [game for game in named if _agree(game, mention)] or [
            game for game in same_day if _agree(game, mention) and _are_alike(game, mention)
        ]
        for game in options[:1] if len(options) == 1 or date else ():
            game.home, game.away = (
                max(game.home, mention.home, key=_is_no_code),
                max(game.away, mention.away, key=_is_no_code),
            )
            if not game.date:
                game.date, game.time = mention.date, game.time or mention.time
            game.round, game.venue = game.round or mention.round, game.venue or mention.venue
            game.timestamp = game.timestamp or mention.timestamp
            game.context = game.context if game.context.labels else mention.context
            if game.goals is None and mention.goals and game.state == "scheduled":
                game.goals, game.state = mention.goals, mention.state
        return bool(options)


def _is_no_code(name: str) -> bool:
    return len(name) > 3


def _agree(one: Game, other: Game) -> bool:
    pairs = (kickoff_of(one).date, kickoff_of(other).date), (one.round, other.round), (one.goals, other.goals)
    same_state = (one.state == "postponed") == (other.state == "postponed") or one.date == other.date
    return same_state and all(None in pair or pair[0] == pair[1] for pair in pairs)


def _are_alike(one: Game, other: Game) -> bool:
    pairs = sorted((one.home, other.home), key=len), sorted((one.away, other.away), key=len)
    return all(is_short_for(short, long) for short, long in pairs)
