"""The parts of a list that a search knows of, and what it has learned of their addresses."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from brasileirao._search.paging.parts import Part, Way
from brasileirao._search.paging.templates import Unit

#: Rounds are counted from 0 or from 1. A number that is further from its round is an id.
_LARGEST_SHIFT = 1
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
    #: Since it last added any, one of them has given only games that were here. Its server may ignore the number.
    repeats: bool = False
    #: A number of one digit has been asked for, so it is known whether such numbers have a zero before them.
    digits_are_known: bool = False
    is_forbidden: bool = False
    was_restarted: bool = False
    #: Its pages give their games only in a browser.
    needs_browser: bool = False


class Plan:
    """The parts that a search knows of and has not fetched."""

    def __init__(self) -> None:
        self.waiting: list[Part] = []
        #: The addresses of the pages for which no last resort is to be tried.
        self.settled: set[str] = set()
        self._families: dict[str, Family] = defaultdict(Family)

    def family_of(self, part: Part) -> Family:
        return self._families[part.family]

    def add(self, part: Part) -> None:
        """Take an address that a page gives, if it is new. A page may be operated again."""
        known = self.family_of(part).known
        if (part.way, part.url) not in known or part.way is Way.BROWSER:
            known.add((part.way, part.url))
            self.waiting.append(part)

    def check(self, part: Part) -> None:
        """Try a template on the round or the day that the page shows, before any other is taken from it."""
        self.add(replace(part, way=Way.VARIED, is_check=True))

    def check_lower(self, part: Part) -> None:
        """After a failed check of a round, try the number before it, since a script may count from 0."""
        if part.is_check and part.round == part.number:
            self.check(replace(part.at(part.number - 1), round=part.round))

    def vary(self, part: Part, step: int = 1) -> bool:
        """Go both ways from a part's number. Tell whether that is new, and not already being done."""
        family = self.family_of(part)
        shift = part.number - part.round if part.round else 0
        if family.shift is not None or abs(shift) > _LARGEST_SHIFT:
            return False
        family.shift = shift
        start = replace(part, way=Way.VARIED, text="", misses=0, is_check=False)
        self.waiting += [replace(start, step=-step, number=part.number - step), replace(start, step=step)]
        return True

    def trust(self, part: Part) -> None:
        """Count a family as one of the list's, because this address of it has given games."""
        family = self.family_of(part)
        if family.fruitful is None:
            family.fruitful = part
        family.digits_are_known |= part.number < _TWO_DIGITS

    def record(self, part: Part, added: bool) -> None:
        """Learn from what a part gave, and go on in its direction."""
        family = self.family_of(part)
        if added:
            family.misses = family.vain_links = 0
            family.repeats = False
            self.trust(part)
            if part.unit > Unit.PHASE:
                self.settled.add(part.shown_url)
        else:
            family.misses += 1
            family.vain_links += part.way is not Way.VARIED
        if part.step:
            self._try_leading_zero(part)
            self.waiting.append(replace(part, number=part.number + part.step, misses=0 if added else part.misses + 1))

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
        self.waiting = [other for other in self.waiting if other.family != part.family]
        return True

    def _try_leading_zero(self, part: Part) -> None:
        """Ask for "09" if "9" is the first number of one digit and gives nothing: "38" does not show which it is."""
        family = self.family_of(part)
        if family.digits_are_known or part.number >= _TWO_DIGITS:
            return
        family.digits_are_known = True
        if part.template and part.unit in (Unit.ROUND, Unit.MONTH):
            self.waiting.append(replace(part, template=replace(part.template, form="02")))
