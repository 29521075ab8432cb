"""Correct the states that a game's own card gets wrong, from the page as a whole."""

import re
from collections import defaultdict
from datetime import date
from itertools import takewhile

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.game import Game
from brasileirao._matches.kickoff import kickoff_of
from brasileirao._page.context import Source
from brasileirao._page.page import Page
from brasileirao._text import fold

#: One game in twelve ends 0 x 0, so this many together are hardly ever real.
_ZEROS = 3
#: Among real results, with no day to set them apart, it takes this many.
_MANY_ZEROS = 5
#: Games that are under way started on one day, or on the two around a midnight.
_LIVE_DAYS = 1
_TITLING = (Source.CAPTION, Source.TAB, Source.HEADING)
_SITE_NAME = re.compile(r" [-–—|] ")


def drop_predictions(games: list[Game], page: Page) -> None:
    """Take the scores from the games under a heading such as "Palpites" or "Simulador"."""
    own_title = page.headline or _SITE_NAME.split(page.title)[0]
    for game in games:
        if game.goals and _is_finished_by_score_alone(game):
            headings = [label.text for label in game.context.labels if label.source in _TITLING]
            heading = _predicting([*headings, own_title])
            if heading:
                _unplay(game)
                game.problems.append(f'its score is left out: it stands under "{heading}"')


def _predicting(headings: list[str]) -> str | None:
    """Give the nearest heading that announces predictions, unless it or a nearer one announces results.

    >>> _predicting(["Rodada 6", "Palpites da rodada"]), _predicting(["Últimos jogos", "Palpites da rodada"])
    ('Palpites da rodada', None)
    """
    words = load_match_words().scores
    for heading in headings:
        prediction, result = words.prediction.find(heading), words.result.find(heading)
        # "Simulador de resultados" announces predictions, and "Resultados e simulador" announces results.
        if prediction and result:
            return heading if fold(heading).find(prediction) <= fold(heading).find(result) else None
        if prediction:
            return heading
        if result:
            return None
    return None


def _unplay(game: Game) -> None:
    game.state, game.goals, game.penalties = "scheduled", None, None


def drop_placeholder_zeros(games: list[Game]) -> None:
    """Take 0 x 0 for no score in whole rounds of it, and in the games of a round that follow the last real result."""
    rounds: dict[tuple[str | None, int | None], list[Game]] = defaultdict(list)
    for game in games:
        if game.goals:
            rounds[game.phase, game.round].append(game)
    if not any(map(_is_bare_zero, games)):
        return
    last_result = max((_day(game) for game in games if game.goals and not _is_bare_zero(game)), default="")
    unplayed = [game for members in rounds.values() for game in _placeholders(members, last_result)]
    if unplayed:  # On a page that is known to print them, it takes fewer.
        unplayed += [game for members in rounds.values() if all(map(_is_bare_zero, members)) for game in members]
        unplayed += _zeros_after(games, last_result)
    for game in unplayed:
        _unplay(game)


def _zeros_after(games: list[Game], day: str) -> list[Game]:
    return [game for game in games if _is_bare_zero(game) and "" < day < _day(game)]


def _placeholders(games: list[Game], last_result: str) -> list[Game]:
    """List the games of one round whose 0 x 0 is no score. ``last_result`` is the day of the last real one."""
    zeros = [game for game in games if _is_bare_zero(game)]
    is_most = len(zeros) >= _MANY_ZEROS and len(zeros) * 2 > len(games)
    if is_most or len(zeros) == len(games) >= _ZEROS:
        return zeros
    later = _zeros_after(games, last_result)
    if len(later) >= _ZEROS:
        return later
    run = list(takewhile(_is_bare_zero, reversed(games)))
    return run if len(run) >= _MANY_ZEROS else []


def _is_finished_by_score_alone(game: Game) -> bool:
    return game.state == "finished" and not game.is_said_finished


def _is_bare_zero(game: Game) -> bool:
    if game.goals != (0, 0) or game.penalties:
        return False
    return _is_finished_by_score_alone(game)


def _day(game: Game) -> str:
    return kickoff_of(game).date or ""


def end_old_live_games(games: list[Game]) -> None:
    """A game is over if others have scores days later. Its "tempo real" is then a link to the commentary."""
    live = [game for game in games if game.state == "live" and _day(game)]
    if not live:
        return
    days = [_day(game) for game in games if game.goals not in (None, (0, 0))]
    latest = max(map(date.fromisoformat, filter(None, days)), default=date.min)
    for game in live:
        if (latest - date.fromisoformat(_day(game))).days > _LIVE_DAYS:
            game.state = "finished"
