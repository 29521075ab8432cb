"""Tell which parts of a list can change no more, so that a poll need not ask for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from brasileirao._search.paging.parts import Part
from brasileirao._search.paging.templates import Unit
from brasileirao._season.gathering import Gathering, only_round
from brasileirao._season.proof import DO_NOT_ADD_UP
from brasileirao._season.table import team_key
from brasileirao.items import Match

#: A score on its own day may be of a game under way, and most slips of typing are mended by the next.
_DAYS_TO_SETTLE = timedelta(days=2)
_MONTH = len("2023-05")


@dataclass(frozen=True)
class FetchedPart:
    """A part that has been read."""

    part: Part
    #: When the site last vouched for its page, in ISO 8601.
    time: str
    #: The memory gave its page, and the site was not asked.
    is_unasked: bool


def is_contradicted(matches: Sequence[Match]) -> bool:
    """Tell whether proved games disagree with the table, or with another copy of one of them."""
    for match in matches:
        if match.status == "inconsistent" or any(DO_NOT_ADD_UP in problem for problem in match.problems):
            return True
    return False


class Settling:
    """Judges the parts of one list."""

    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._results = [match for match in gathering.matches if match.state == "finished"]

    def is_settled(self, fetched: FetchedPart) -> bool:
        """Tell whether a part's games are long over, and no other game can come to its address."""
        part, games = fetched.part, self._gathering.games_at(fetched.part.url)
        if part.is_check or any(game.state != "finished" for game in games):
            return False
        long_ago = str(date.fromisoformat(fetched.time[:10]) - _DAYS_TO_SETTLE)
        if any(game.date and game.date > long_ago for game in games):
            return False
        if part.day:
            return part.day < min(long_ago, self._last_day)
        if not games:
            return False
        if self._is_over:
            return True
        if part.unit is Unit.MONTH:
            return all(game.date and game.date[:_MONTH] < self._last_day[:_MONTH] for game in games)
        # The games on "page 2" move down as results come in. Those of a round stay.
        is_paged = part.counts(Unit.PAGE) or part.counts(Unit.OFFSET)
        return not is_paged and self._is_whole_past_round(games)

    def _is_whole_past_round(self, games: list[Match]) -> bool:
        """The latest round is left open, since its page is the one that will gain a link to the next."""
        number = only_round(games)
        if number is None or len(games) < self._games_in_round:
            return False
        return any(match.round and match.round > number for match in self._results)

    @cached_property
    def _is_over(self) -> bool:
        return self._gathering.shape.is_whole and len(self._results) == len(self._gathering.matches)

    @cached_property
    def _last_day(self) -> str:
        """The day of the latest result, or "" if none has a day."""
        return max((match.date for match in self._results if match.date), default="")

    @cached_property
    def _games_in_round(self) -> int:
        clubs = {team_key(team) for match in self._gathering.matches for team in (match.home, match.away)}
        return len(clubs) // 2
