"""Choose which part of a list to fetch next, and when to give up on a way of paging."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from urllib.parse import urlsplit

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.paging import paging_words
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
        self._given: set[tuple[str, Way, str]] = set()
        #: For each family that is being varied, how much higher an address's number is than its round.
        self._shifts: dict[str, int] = {}
        #: For each family, how many of its last requests added nothing.
        self._misses: Counter[str] = Counter()
        #: The same, for only the addresses that pages gave in full.
        self._vain_links: Counter[str] = Counter()
        #: The families that have given games, each with the form of its number.
        self._fruitful: dict[str, str] = {}
        self._forbidden: set[str] = set()
        self._handed_over: set[str] = set()
        self._rendered: set[str] = set()
        #: The addresses of the pages for which nothing dearer than a plain request is to be tried.
        self._settled: set[str | None] = set()

    def add(self, part: Part) -> None:
        """Take an address that a page gives, if it is new."""
        key = part.family, part.way, part.url
        if key not in self._given or part.way is Way.BROWSER:
            self._given.add(key)
            self._waiting.append(part)

    def check(self, part: Part) -> None:
        """Try a template on the round or the day that the page shows, before any other is taken from it."""
        self.add(replace(part, way=Way.VARIED, is_check=True))

    def check_lower(self, part: Part) -> None:
        """After a failed check of a round, try the number before it, since a script may count from 0."""
        if part.is_check and part.template and part.round == part.number:
            self.check(replace(part, url=part.template.url(part.number - 1), number=part.number - 1))

    def vary(self, part: Part, step: int = 1) -> bool:
        """Go both ways from a part's number. Tell whether that is new, and not already being done."""
        shift = part.number - part.round if part.round else 0
        if not part.template or part.family in self._shifts or abs(shift) > 1:  # Further off, the number is an id.
            return False
        self._shifts[part.family] = shift
        start = replace(part, way=Way.VARIED, text="", misses=0, is_check=False)
        self._waiting += [replace(start, step=-step, number=part.number - step), replace(start, step=step)]
        return True

    def record(self, part: Part, added: bool) -> None:
        """Learn from what a part gave."""
        self._misses[part.family] = 0 if added else self._misses[part.family] + 1
        if added:
            self.trust(part)
            self._vain_links[part.family] = 0
        elif part.way is not Way.VARIED:
            self._vain_links[part.family] += 1
        if added and part.shown_in and part.unit not in (Unit.SEASON, Unit.PHASE):
            self.settle(part.shown_in.url)
        if part.step:
            self._waiting.append(replace(part, number=part.number + part.step, misses=0 if added else part.misses + 1))

    def trust(self, part: Part) -> None:
        """Count a family as one of the list's, because one of its addresses has given games."""
        self._fruitful.setdefault(part.family, part.template.form if part.template else "")

    def is_fruitful(self, part: Part) -> bool:
        return part.family in self._fruitful

    def settle(self, url: str | None) -> None:
        """Try no script file, browser or guess for a page."""
        self._settled.add(url)

    def is_settled(self, url: str | None) -> bool:
        return url in self._settled

    def render_family(self, part: Part) -> None:
        """Have a browser load a family's pages, since one of them gave games only in a browser."""
        if not self.is_fruitful(part) and self.hand_over(part):
            self._rendered.add(part.family)

    def needs_browser(self, part: Part) -> bool:
        return part.family in self._rendered

    def forbid(self, part: Part) -> None:
        """Note that robots.txt forbids a part. A browser must not then fetch it for its page."""
        if part.is_scripted and part.shown_in and part.way < Way.SCRIPT:
            self._forbidden.add(part.family)
            self.settle(part.shown_in.url)

    def hand_over(self, part: Part) -> bool:
        """Start afresh with a family that a browser has seen to work. Tell whether that is the first time.

        Its plain requests may have failed for want of a header that is now known.
        """
        if part.family in self._handed_over:
            return False
        self._handed_over.add(part.family)
        self._shifts.pop(part.family, None)
        self._given = {key for key in self._given if key[0] != part.family}
        self._waiting = [other for other in self._waiting if other.family != part.family]
        return True

    def forbids(self, part: Part) -> bool:
        return part.family in self._forbidden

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
        while _is_within_season(template, number, self._shifts[part.family], gathering):
            round_number = number - self._shifts[part.family] if template.unit is Unit.ROUND else None
            url = template.url(number)
            if self._needs_round(round_number, gathering) and not self._has_visited(url):
                return replace(part, url=url, number=number, round=round_number)
            number += part.step
        return None

    def _needs_round(self, number: int | None, gathering: Gathering) -> bool:
        return number is None or (self._selection.wants_round(number) and not gathering.has_round(number))

    def _is_worth_it(self, part: Part, gathering: Gathering) -> bool:
        """Tell whether a part may still add games."""
        is_settled = part.shown_in is not None and part.shown_in.url in self._settled
        if part.way is Way.BROWSER:
            return not is_settled
        if part.way >= Way.SCRIPT and is_settled and not self.is_fruitful(part):
            return False
        if self._has_visited(part.url) or part.misses >= _MOST_MISSES.get(part.unit, _MOST_OTHER_MISSES):
            return False
        if part.is_check:
            return part.family not in self._shifts
        if part.template and part.template.unit is Unit.DAY:
            return self._is_worth_a_day(part, part.template, gathering)
        if self._needs_round(part.round, gathering):
            return self.is_fruitful(part) or self._misses[part.family] < _MOST_VAIN_REQUESTS
        if part.round and not self._selection.wants_round(part.round) and part.family in self._shifts:
            return False
        # A round that is not needed may link to those that are, and each turn may number its rounds from 1.
        return self._vain_links[part.family] < _MOST_OTHER_MISSES

    def _is_worth_a_day(self, part: Part, template: Template, gathering: Gathering) -> bool:
        """Keep to the season, and to the way of writing a day that has worked. A link may begin in a long pause."""
        day = date.fromordinal(part.number).isoformat()
        if not gathering.covers(day):
            return False
        if self.is_fruitful(part):
            return template.form == self._fruitful[part.family]
        if part.is_scripted:
            return self._misses[part.family] < 2 * _MOST_VAIN_REQUESTS
        if self._misses[part.family] < _MOST_VAIN_REQUESTS:
            return True
        is_new_day = all(match.date != day for match in gathering.matches)
        return is_new_day and (speaks_of_games(part) or not self._fruitful)

    def _cost(self, part: Part, gathering: Gathering, days: set[int]) -> tuple[int, ...]:
        """Order parts: the cheap ways first, then those that look like the list's own, the largest, and the nearest."""
        if self.needs_browser(part):
            return (Way.SCRIPT, self._distance(part, days))
        is_dear = part.way >= Way.SCRIPT
        is_own = part.family in self._fruitful or speaks_of_games(part)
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
    return number >= 0


def speaks_of_games(part: Part) -> bool:
    """Tell whether a part names a round or games, or has the same path as the page that gave it."""
    address = urlsplit(part.url)
    if part.unit is Unit.ROUND or paging_words().games.find(uncamel(f"{address.path} {address.query} {part.text}")):
        return True
    own_path = urlsplit(part.shown_in.url or "").path.rstrip("/") if part.shown_in else ""
    return address.path.rstrip("/") == own_path or (bool(own_path) and address.path.startswith(own_path))


def _is_other_phase(part: Part, gathering: Gathering) -> bool:
    """Tell whether a part is given as what follows a league: another phase, or a round beyond its last."""
    if part.way is not Way.GIVEN or not speaks_of_games(part):
        return False
    if part.unit is Unit.PHASE:
        phase = phase_in(part.text)
        return phase is None or not phase.is_turn
    last = gathering.shape.last_round
    return part.text != "" and (part.round or 0) > (last or MOST_ROUNDS) and not part.template
