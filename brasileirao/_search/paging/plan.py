"""Choose which part of a list to fetch next, and when to give up on a way of paging."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date

from brasileirao._identity.phases import phase_in
from brasileirao._search.paging.labels import unit_of_label
from brasileirao._search.paging.parts import MOST_ROUNDS, Part, Way
from brasileirao._search.paging.templates import Template, Unit
from brasileirao._season.gathering import Gathering
from brasileirao._season.selection import Selection

#: How many pages in a row may add nothing before a direction is given up. One round may be missing from a site,
#: a season may pause for a month, and for a World Cup it pauses for up to eight weeks.
_MOST_MISSES = {Unit.DAY: 56, Unit.MONTH: 3}
_MOST_OTHER_MISSES = 2
#: A family of addresses that has given nothing after this many requests is for something else, such as news.
_MOST_VAIN_REQUESTS = 3
#: The same for a script's days, which are tried in two forms.
_MOST_VAIN_DAYS = 2 * _MOST_VAIN_REQUESTS
#: Rounds are counted from 0 or from 1. A number that is further from its round is an id.
_LARGEST_SHIFT = 1
_MONTHS = 12
_TWO_DIGITS = 10


@dataclass
class Family:
    """What has been learned of the addresses that differ only in their numbers."""

    #: Those that have been taken into the plan, each with the way by which it came.
    known: set[tuple[Way, str]] = field(default_factory=set)
    #: How much higher an address's number is than its round. It is ``None`` until the family is varied.
    shift: int | None = None
    #: How many of its last requests added nothing, and how many of those were for addresses given in full.
    misses: int = 0
    vain_links: int = 0
    #: The first of them that gave games.
    fruitful: Part | None = None
    #: A number of one digit has been asked for, so it is known whether such numbers have a zero before them.
    digits_are_known: bool = False
    is_forbidden: bool = False
    was_restarted: bool = False
    #: Its pages give their games only in a browser.
    needs_browser: bool = False


class Plan:
    """The parts that a search knows of and has not fetched."""

    def __init__(self, selection: Selection, has_visited: Callable[[str], bool]) -> None:
        self._selection = selection
        self._has_visited = has_visited
        self._waiting: list[Part] = []
        self._families: dict[str, Family] = defaultdict(Family)
        #: The addresses of the pages for which no last resort is to be tried.
        self.settled: set[str] = set()

    def family_of(self, part: Part) -> Family:
        return self._families[part.family]

    def add(self, part: Part) -> None:
        """Take an address that a page gives, if it is new. A page may be operated again."""
        known = self.family_of(part).known
        if (part.way, part.url) not in known or part.way is Way.BROWSER:
            known.add((part.way, part.url))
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
        family = self.family_of(part)
        shift = part.number - part.round if part.round else 0
        if family.shift is not None or abs(shift) > _LARGEST_SHIFT:
            return False
        family.shift = shift
        start = replace(part, way=Way.VARIED, text="", misses=0, is_check=False)
        self._waiting += [replace(start, step=-step, number=part.number - step), replace(start, step=step)]
        return True

    def trust(self, part: Part) -> None:
        """Count a family as one of the list's, because this address of it has given games."""
        family = self.family_of(part)
        family.fruitful = family.fruitful or part
        family.digits_are_known |= part.number < _TWO_DIGITS

    def record(self, part: Part, added: bool) -> None:
        """Learn from what a part gave, and go on in its direction."""
        family = self.family_of(part)
        if added:
            family.misses = family.vain_links = 0
            self.trust(part)
            if part.unit > Unit.PHASE:
                self.settled.add(part.shown_url)
        else:
            family.misses += 1
            family.vain_links += part.way is not Way.VARIED
        if part.step:
            self._try_leading_zero(part)
            self._waiting.append(replace(part, number=part.number + part.step, misses=0 if added else part.misses + 1))

    def _try_leading_zero(self, part: Part) -> None:
        """Ask for "09" if "9" is the first number of one digit and gives nothing: "38" does not show which it is."""
        family = self.family_of(part)
        if family.digits_are_known or part.number >= _TWO_DIGITS:
            return
        family.digits_are_known = True
        if part.template and part.unit in (Unit.ROUND, Unit.MONTH):
            self._waiting.append(replace(part, template=replace(part.template, form="02")))

    def forbid(self, part: Part) -> None:
        """Note that robots.txt forbids a part. A browser must not then fetch it for its page."""
        if part.is_scripted and not part.is_last_resort:
            self.family_of(part).is_forbidden = True
            self.settled.add(part.shown_url)

    def restart(self, part: Part) -> bool:
        """Forget a family's failures, since a browser has shown how it works. Tell whether that is the first time."""
        if self.family_of(part).was_restarted:
            return False
        self._families[part.family] = Family(was_restarted=True)
        self._waiting = [other for other in self._waiting if other.family != part.family]
        return True

    def take(self, gathering: Gathering, *, only_play_offs: bool = False) -> Part | None:
        """Give the cheapest part that may add games. With a whole league in hand, only its play-offs may."""
        moved = [self._moved_on(part, gathering) for part in self._waiting]
        self._waiting = [part for part in moved if part and self._is_worth_it(part, gathering)]
        options = self._waiting
        if only_play_offs:
            options = [part for part in options if _may_follow_league(part, gathering)]
        if not options:
            return None
        days = {date.fromisoformat(day).toordinal() for day in gathering.days}
        best = min(options, key=lambda part: self._cost(part, gathering, days))
        self._waiting.remove(best)
        return best

    def _moved_on(self, part: Part, gathering: Gathering) -> Part | None:
        """Move a varied address to its next number that is still needed, if there is one."""
        template, shift = part.template, self.family_of(part).shift
        if not part.step or template is None or shift is None:
            return part
        number = part.number
        while _is_within_season(template, number - shift, gathering):
            part = replace(part, url=template.url(number), number=number)
            if template.unit is Unit.ROUND:
                part = replace(part, round=number - shift)
            if self._is_needed(part, gathering) and not self._has_visited(part.url):
                return part
            number += part.step
        return None

    def _is_needed(self, part: Part, gathering: Gathering) -> bool:
        """Tell whether a part is not known to be of a round that is here already, or that is not asked for."""
        if part.round is None or part.is_check:
            return True
        return self._selection.wants_round(part.round) and not gathering.has_round(part.round)

    def _is_worth_it(self, part: Part, gathering: Gathering) -> bool:
        """Tell whether a part may still add games."""
        family = self.family_of(part)
        is_settled = part.shown_url in self.settled
        if part.way is Way.BROWSER:
            return not is_settled
        if part.is_last_resort and is_settled and not family.fruitful:
            return False
        if self._has_visited(part.url) or part.misses >= _MOST_MISSES.get(part.unit, _MOST_OTHER_MISSES):
            return False
        if part.is_check:
            return family.shift is None
        if part.day:
            return gathering.covers(part.day) and self._is_worth_a_day(part, gathering)
        if self._is_needed(part, gathering):
            return bool(family.fruitful) or family.misses < _MOST_VAIN_REQUESTS
        if family.shift is not None and not self._selection.wants_round(part.round):
            return False
        # A round that is not needed may link to those that are, and each turn may number its rounds from 1.
        return family.vain_links < _MOST_OTHER_MISSES

    def _is_worth_a_day(self, part: Part, gathering: Gathering) -> bool:
        """Keep to the way of writing a day that has worked. Links may begin in a long pause of the season."""
        family = self.family_of(part)
        if family.fruitful:
            return part.template == family.fruitful.template
        if part.is_scripted:
            return family.misses < _MOST_VAIN_DAYS
        if family.misses < _MOST_VAIN_REQUESTS or not gathering.matches:
            return True
        return part.speaks_of_games and part.day not in gathering.days

    def _cost(self, part: Part, gathering: Gathering, days: set[int]) -> tuple[int, ...]:
        """Order parts: the cheap ways first, then those that look like the list's own, the largest, and the nearest."""
        family = self.family_of(part)
        within_way = not self._is_needed(part, gathering), part.unit, part.way, self._distance(part, days)
        if family.needs_browser:
            return Way.SCRIPT, *within_way
        if part.is_last_resort:
            return part.way, *within_way
        if family.fruitful or part.speaks_of_games:
            return Way.GIVEN, *within_way
        return Way.VARIED, *within_way  # It may page the news beside the games.

    def _distance(self, part: Part, days: set[int]) -> int:
        """Tell how far a part is from the games in hand or, for a round, from the first one that is asked for."""
        rounds = self._selection.rounds
        if part.day:
            return min((abs(part.number - day) for day in days), default=part.misses)
        if part.round is None or rounds is None:
            return part.misses
        if rounds == "current":
            return -part.round
        return abs(part.round - rounds[0])


def _is_within_season(template: Template, number: int, gathering: Gathering) -> bool:
    """Tell whether a round, a month, a day or a page may be one of the season's."""
    if template.unit is Unit.ROUND:
        return 1 <= number <= (gathering.shape.last_round or MOST_ROUNDS)
    if template.unit is Unit.MONTH:
        return 1 <= number <= _MONTHS
    if template.unit is Unit.DAY:
        return gathering.covers(date.fromordinal(number).isoformat())
    return number >= 0


def _may_follow_league(part: Part, gathering: Gathering) -> bool:
    """Tell whether a link is named as what follows a league: another phase, or a round beyond its last."""
    if part.way is not Way.GIVEN or not part.speaks_of_games:
        return False
    if part.unit is Unit.PHASE:
        phase = phase_in(part.text)
        return phase is None or not phase.is_turn
    if part.round is None or unit_of_label(part.text) is not Unit.ROUND:
        return False
    return part.round > (gathering.shape.last_round or MOST_ROUNDS)
