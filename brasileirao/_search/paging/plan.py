"""Choose which part of a list to fetch next, and when to give up on a way of paging."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from urllib.parse import urlsplit

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.paging import paging_words
from brasileirao._page.page import Page
from brasileirao._search.paging.parts import MOST_ROUNDS, Part, Way
from brasileirao._search.paging.templates import Template, Unit
from brasileirao._season.gathering import Gathering
from brasileirao._season.selection import Selection
from brasileirao._text import uncamel

#: How many pages in a row may add nothing before a direction is given up. One round may be missing from a site,
#: a season may pause for a month, and for a World Cup it pauses for up to eight weeks.
_MOST_MISSES = {Unit.DAY: 56, Unit.MONTH: 3}
_MOST_OTHER_MISSES = 2
#: A family of addresses that has given nothing after this many requests is for something else, such as news.
_MOST_VAIN_REQUESTS = 3
_MONTHS = 12


class Plan:
    """The parts that a search knows of and has not fetched."""

    def __init__(self, selection: Selection, has_visited: Callable[[str], bool]) -> None:
        self._selection = selection
        self._has_visited = has_visited
        self._waiting: list[Part] = []
        self._given: set[str] = set()
        #: For each template that is being varied, how much higher an address's number is than its round.
        self._shifts: dict[Template, int] = {}
        #: For each family, how many of its last requests added nothing.
        self._misses: Counter[str] = Counter()
        self._fruitful: set[str] = set()
        #: The pages whose list can be had, or may not be had, without a browser.
        self._settled_pages: set[Page | None] = set()

    def add(self, part: Part) -> None:
        """Take an address that a page gives, if it is new."""
        key = f"{part.way} {part.url}"
        if key not in self._given or part.way is Way.BROWSER:
            self._given.add(key)
            self._waiting.append(part)

    def knows(self, template: Template) -> bool:
        return template in self._shifts

    def check(self, part: Part) -> None:
        """Try a template on the round that the page shows, before any other round is taken from it."""
        if part.template and not self.knows(part.template):
            self.add(replace(part, way=Way.VARIED, is_check=True))

    def vary(self, part: Part, step: int = 1) -> None:
        """Go both ways from a part's number, unless its template is already being varied."""
        if not part.template or self.knows(part.template):
            return
        self._shifts[part.template] = part.number - part.round if part.round else 0
        start = replace(part, way=Way.VARIED, text="", misses=0, is_check=False)
        self._waiting += [replace(start, step=-step, number=part.number - step), replace(start, step=step)]

    def record(self, part: Part, added: bool) -> None:
        """Learn from what a part gave."""
        self._misses[part.family] = 0 if added else self._misses[part.family] + 1
        if added:
            self._fruitful.add(part.family)
        if added and part.unit not in (Unit.SEASON, Unit.PHASE):
            self._settled_pages.add(part.shown_in)
        if part.step:
            self._waiting.append(replace(part, number=part.number + part.step, misses=0 if added else part.misses + 1))

    def trust(self, part: Part) -> None:
        """Count a family as one of the list's, because one of its addresses has given games."""
        self._fruitful.add(part.family)

    def forbid_browser(self, page: Page | None) -> None:
        """Keep a browser from fetching for a page what its robots.txt forbids."""
        self._settled_pages.add(page)

    def take(self, gathering: Gathering, *, only_other_phases: bool = False) -> Part | None:
        """Give the cheapest part that may add games. With a whole league in hand, only its play-offs may."""
        moved = [self._moved_on(part, gathering) for part in self._waiting]
        self._waiting = [part for part in moved if part and self._is_worth_it(part, gathering)]
        options = [part for part in self._waiting if not only_other_phases or _is_other_phase(part, gathering)]
        if not options:
            return None
        days = {date.fromisoformat(match.date).toordinal() for match in gathering.matches if match.date}
        best = min(options, key=lambda part: self._cost(part, gathering, days))
        self._waiting.remove(best)
        return best

    def _moved_on(self, part: Part, gathering: Gathering) -> Part | None:
        """Move a varied address to its next number that is still needed, if there is one."""
        template = part.template
        if not template or not part.step:
            return part
        number = part.number
        while _is_within_season(template, number, self._shifts[template], gathering):
            round_number = number - self._shifts[template] if template.unit is Unit.ROUND else None
            url = template.url(number)
            if self._needs_round(round_number, gathering) and not self._has_visited(url):
                return replace(part, url=url, number=number, round=round_number)
            number += part.step
        return None

    def _needs_round(self, number: int | None, gathering: Gathering) -> bool:
        return number is None or (self._selection.wants_round(number) and not gathering.has_round(number))

    def _is_worth_it(self, part: Part, gathering: Gathering) -> bool:
        """Tell whether a part may still add games."""
        if part.way >= Way.SCRIPT and part.shown_in in self._settled_pages and part.family not in self._fruitful:
            return False
        if part.way is Way.BROWSER:
            return True
        if self._has_visited(part.url) or part.misses >= _MOST_MISSES.get(part.unit, _MOST_OTHER_MISSES):
            return False
        if part.template and part.template.unit is Unit.DAY:
            if not gathering.covers(date.fromordinal(part.number).isoformat()):
                return False
            if _speaks_of_games(part):  # It may begin in a pause of the season.
                return True
        misses = self._misses[part.family]
        if part.is_check or self._needs_round(part.round, gathering):
            return part.family in self._fruitful or misses < _MOST_VAIN_REQUESTS
        # A round that is not needed may link to those that are, unless a template gives them.
        return part.template not in self._shifts and misses < _MOST_OTHER_MISSES

    def _cost(self, part: Part, gathering: Gathering, days: set[int]) -> tuple[int, ...]:
        """Order parts: the cheap ways first, then those that look like the list's own, the largest, and the nearest."""
        is_dear = part.way >= Way.SCRIPT
        is_own = part.family in self._fruitful or _speaks_of_games(part)
        is_needed = part.is_check or self._needs_round(part.round, gathering)
        if not is_own and not is_dear:  # It may page the news beside the games.
            return (Way.VARIED, part.unit, part.way, part.misses)
        return (part.way if is_dear else 0, not is_needed, part.unit, part.way, self._distance(part, days))

    def _distance(self, part: Part, days: set[int]) -> int:
        """Tell how far a part is from the games in hand or, for a round, from the first one that is asked for."""
        if part.template and part.template.unit is Unit.DAY and days:
            return min(abs(part.number - day) for day in days)
        if part.round and isinstance(self._selection.rounds, range):
            return abs(part.round - self._selection.rounds[0])
        if part.round and self._selection.rounds == "current":
            return -part.round
        return part.misses


def _is_within_season(template: Template, number: int, shift: int, gathering: Gathering) -> bool:
    """Tell whether a template's number may be one of the season's."""
    if template.unit is Unit.ROUND:
        return number >= 0 and 1 <= number - shift <= (gathering.shape.last_round or MOST_ROUNDS)
    if template.unit is Unit.MONTH:
        return 1 <= number <= _MONTHS
    if template.unit is Unit.DAY:
        return gathering.covers(date.fromordinal(number).isoformat())
    return number >= (1 if template.unit is Unit.PAGE else 0)


def _speaks_of_games(part: Part) -> bool:
    """Tell whether a part names a round or games, or has the same path as the page that gave it."""
    address = urlsplit(part.url)
    if part.unit is Unit.ROUND or paging_words().games.find(uncamel(f"{address.path} {address.query} {part.text}")):
        return True
    own_path = urlsplit(part.shown_in.url or "").path.rstrip("/") if part.shown_in else ""
    return address.path.rstrip("/") == own_path or (bool(own_path) and address.path.startswith(own_path))


def _is_other_phase(part: Part, gathering: Gathering) -> bool:
    """Tell whether a part is given as what follows a league: another phase, or a round beyond its last."""
    if part.way is not Way.GIVEN or not _speaks_of_games(part):
        return False
    if part.unit is Unit.PHASE:
        phase = phase_in(part.text)
        return phase is None or not phase.is_turn
    last = gathering.shape.last_round
    return part.text != "" and (part.round or 0) > (last or MOST_ROUNDS) and not part.template
