"""Give a game what another mention of it adds."""

from brasileirao._matches.calendar import date_near
from brasileirao._matches.game import Game
from brasileirao._matches.parts import is_code


def fill_in(game: Game, mention: Game) -> None:
    """Complete a game from another mention that is known to be of the same one."""
    game.home = _fuller(game.home, mention.home)
    game.away = _fuller(game.away, mention.away)
    _fill_in_when(game, mention)
    if _is_newer(mention, game):
        game.goals, game.state = mention.goals, mention.state
    if game.goals == mention.goals:
        _fill_gaps(game, mention, "penalties", "awarded", "is_said_finished")
    _fill_gaps(game, mention, "round", "phase", "group", "venue")
    if not game.context.labels:
        game.context = mention.context


def _fill_gaps(game: Game, mention: Game, *fields: str) -> None:
    for name in fields:
        if not getattr(game, name):
            setattr(game, name, getattr(mention, name))


def _fuller(name: str, other: str) -> str:
    """A code gives way to a name. Any other name stays as it was first printed."""
    return max(name, other, key=len) if is_code(name) else name


def _fill_in_when(game: Game, mention: Game) -> None:
    """An hour comes only with its own day, so that the two are never of different zones."""
    _fill_gaps(game, mention, "timestamp")
    if mention.day:
        if game.day is None and mention.time:
            game.time, game.zone = mention.time, mention.zone
        _fill_gaps(game, mention, "day", "date", "likely_date", "time")
    if game.date is None and game.day and game.timestamp:
        game.date = date_near(game.day, game.timestamp)


def _is_newer(mention: Game, game: Game) -> bool:
    """The mention that is further along is the newer. One that says "live" outranks a bare score that is the same."""
    if game.state == "scheduled":
        return True
    if game.state == "live" and mention.goals and game.goals:
        return mention.is_said_finished or mention.goals > game.goals
    if game.is_said_finished:
        return False
    return mention.state == "live" and mention.goals == game.goals
