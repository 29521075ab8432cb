"""Choose which part of a list to fetch next, and when to give up on a way of paging."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from brasileirao._identity.phases import phase_in
from brasileirao._search.paging.labels import unit_of_label
from brasileirao._search.paging.parts import Part, Way
from brasileirao._search.paging.plan import Plan
from brasileirao._search.paging.sites import SeasonList
from brasileirao._search.paging.templates import Unit
from brasileirao._season.selection import Selection

#: How many pages in a row may add nothing before a direction is given up. One round may be missing from a site,
#: a season may pause for a month, and for a World Cup it pauses for up to eight weeks.
_MOST_MISSES = {Unit.DAY: 56, Unit.MONTH: 3}
_MOST_OTHER_MISSES = 2
#: The same for rounds that are known to exist. A few pages that fail must not cost all those beyond them.
_MOST_FAILED_ROUNDS = 5
#: A family of addresses that has given nothing after this many requests is for something else, such as news.
_MOST_VAIN_REQUESTS = 3
#: The same for a script's days, which are tried in two forms.
_MOST_VAIN_DAYS = 2 * _MOST_VAIN_REQUESTS
_MONTHS = 12


class Chooser:
    """Weighs a plan's parts against the games in hand, for one request."""

    def __init__(self, plan: Plan, season: SeasonList, selection: Selection, visited: Callable[[str], bool]) -> None:
        self._plan = plan
        self._season = season
        self._gathering = season.gathering
        self._selection = selection
        self._has_visited = visited
        self._held_rounds = season.held_rounds
        self._last_known_round = season.last_known_round
        self._days = {date.fromisoformat(day).toordinal() for day in season.gathering.days}

    def take(self, *, only_play_offs: bool = False) -> Part | None:
        """Take from the plan the cheapest part that may add games. With a whole league, only its play-offs may."""
        plan = self._plan
        moved = [self._moved_on(part) for part in plan.waiting]
        options = plan.waiting = [part for part in moved if part and self._is_worth_it(part)]
        if only_play_offs:
            options = [part for part in options if self._may_follow_league(part)]
        if not options:
            return None
        best = min(options, key=self._cost)
        plan.waiting.remove(best)
        return best

    def _moved_on(self, part: Part) -> Part | None:
        """Move a varied address to its next number that is still needed, if there is one."""
        shift = self._plan.family_of(part).shift
        if not part.step or shift is None:
            return part
        number = part.number
        while self._is_within_season(part, number - shift):
            part = part.at(number)
            if part.counts(Unit.ROUND):
                part = replace(part, round=number - shift)
            if self._is_needed(part) and not self._has_visited(part.url):
                return part
            number += part.step
        return None

    def _is_within_season(self, part: Part, number: int) -> bool:
        """Tell whether a round, a month, a day or a page may be one of the season's."""
        if part.counts(Unit.ROUND):
            return 1 <= number <= self._season.last_possible_round
        if part.counts(Unit.MONTH):
            return 1 <= number <= _MONTHS
        if part.counts(Unit.DAY):
            return self._gathering.covers(date.fromordinal(number).isoformat())
        return number >= 0

    def _is_needed(self, part: Part) -> bool:
        """Tell whether a part is not known to be of a round that is here already, or that is not asked for."""
        if part.round is None or part.is_check:
            return True
        return self._selection.wants_round(part.round) and part.round not in self._held_rounds

    def _is_worth_it(self, part: Part) -> bool:
        """Tell whether a part may still add games."""
        family = self._plan.family_of(part)
        if self._is_needless_last_resort(part):
            return False
        if part.way is Way.BROWSER:
            return True
        if self._has_visited(part.url) or part.misses >= self._most_misses(part):
            return False
        if part.is_check:
            return family.shift is None
        if part.day:
            return self._is_worth_a_day(part, part.day)
        if self._is_needed(part):
            return family.fruitful is not None or family.misses < _MOST_VAIN_REQUESTS
        if family.shift is not None and not self._selection.wants_round(part.round):
            return False
        # A round that is not needed may link to those that are, and each turn may number its rounds from 1.
        return family.vain_links < _MOST_OTHER_MISSES

    def _is_needless_last_resort(self, part: Part) -> bool:
        """Tell a last resort for a page whose list comes by another way."""
        if not part.is_last_resort or part.shown_url not in self._plan.settled:
            return False
        return part.way is Way.BROWSER or self._plan.family_of(part).fruitful is None

    def _most_misses(self, part: Part) -> int:
        """Tell how many pages that add nothing may come before a part."""
        family = self._plan.family_of(part)
        round_exists = part.round in range(1, self._last_known_round + 1)
        if round_exists and family.fruitful and not family.repeats:
            return _MOST_FAILED_ROUNDS
        return _MOST_MISSES.get(part.unit, _MOST_OTHER_MISSES)

    def _is_worth_a_day(self, part: Part, day: str) -> bool:
        """Keep to the way of writing a day that has worked. Links may begin in a long pause of the season."""
        family = self._plan.family_of(part)
        if not self._gathering.covers(day):
            return False
        if family.fruitful:
            return part.template == family.fruitful.template
        if part.is_scripted:
            return family.misses < _MOST_VAIN_DAYS
        if family.misses < _MOST_VAIN_REQUESTS or not self._gathering.matches:
            return True
        return part.speaks_of_games and day not in self._gathering.days

    def _may_follow_league(self, part: Part) -> bool:
        """Tell whether a link is named as what follows a league: another phase, or a round beyond its last."""
        if part.way is not Way.GIVEN or not part.speaks_of_games:
            return False
        if part.unit is Unit.PHASE:
            phase = phase_in(part.text)
            return phase is None or not phase.is_turn
        return unit_of_label(part.text) is Unit.ROUND and self._gathering.shape.is_after_league(part.round)

    def _cost(self, part: Part) -> tuple[int, ...]:
        """Order parts: the cheap ways first, then those that look like the list's own, the largest, and the nearest."""
        family = self._plan.family_of(part)
        within_way = not self._is_needed(part), part.unit, part.way, self._distance(part)
        if family.needs_browser:
            return Way.SCRIPT, *within_way
        if part.is_last_resort:
            return part.way, *within_way
        if family.fruitful or part.speaks_of_games:
            return Way.GIVEN, *within_way
        return Way.VARIED, *within_way  # It may page the news beside the games.

    def _distance(self, part: Part) -> int:
        """Tell how far a part is from the games in hand or, for a round, from the first one that is asked for."""
        rounds = self._selection.rounds
        if part.day:
            return min((abs(part.number - day) for day in self._days), default=part.misses)
        if part.round is None or rounds is None:
            return part.misses
        if rounds == "current":
            return -part.round
        return abs(part.round - rounds[0])
