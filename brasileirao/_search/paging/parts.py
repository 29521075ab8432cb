"""The address of one part of a list of games, and how it was come by."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum
from functools import cached_property
from urllib.parse import urlsplit

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.paging import paging_words
from brasileirao._matches.tokens import round_in
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.labels import unit_of_label
from brasileirao._search.paging.templates import Template, Unit, template_of
from brasileirao._text import uncamel

#: No competition has more rounds. A higher number beside the word is an id.
MOST_ROUNDS = 60


class Way(IntEnum):
    """How an address was come by, the cheapest and surest first."""

    #: The page gives it in full.
    GIVEN = 0
    #: A template gives it.
    VARIED = 1
    #: It is the script that most likely holds a template.
    SCRIPT = 2
    #: It is a page whose control is to be operated.
    BROWSER = 3
    OTHER_SCRIPT = 4
    #: A control's name was added to an address as a parameter.
    GUESSED = 5


@dataclass(frozen=True)
class Part:
    """An address that may give more of the season."""

    url: str
    unit: Unit
    way: Way = Way.GIVEN
    text: str = ""
    #: The round that it should give.
    round: int | None = None
    template: Template | None = None
    #: Its number in the template or, for the browser, how many games the page has as it is served.
    number: int = 0
    #: How many pages in a row added nothing on the way to it.
    misses: int = 0
    #: The page that a reader sees while this part is loaded.
    shown_in: Page | None = None
    #: A script asks for it, and not a reader.
    is_scripted: bool = False
    #: What is added to its number to give the next address in the same direction, if the template is being varied.
    step: int = 0
    #: It asks for a round that is here already, to see whether the template gives the same games.
    is_check: bool = False
    #: The headers with which the page's own script asked for it.
    headers: tuple[tuple[str, str], ...] = ()
    #: The lead to the page that gave it.
    came_by: Lead | None = None

    @cached_property
    def family(self) -> str:
        """What it shares with the addresses that lead to the other parts of the same list."""
        if self.template:
            return self.template.family
        return re.sub(r"[0-9]+", "#", self.url)

    @property
    def is_last_resort(self) -> bool:
        """Whether it is tried only when the page's own addresses have not given the list."""
        return self.way >= Way.SCRIPT

    @property
    def shown_url(self) -> str:
        """The address of the page that a reader sees."""
        if self.shown_in is None:
            return ""
        return self.shown_in.url or ""

    @property
    def day(self) -> str | None:
        """The day in its address, in ISO 8601."""
        if self.counts(Unit.DAY):
            return date.fromordinal(self.number).isoformat()
        return None

    @property
    def phase(self) -> str | None:
        """The phase that its text names. A league's turn is none."""
        phase = phase_in(self.text)
        if phase is None or phase.is_turn:
            return None
        return phase.name

    @cached_property
    def speaks_of_games(self) -> bool:
        """Whether it names a round or games, or lies at or under the path of the page that gave it."""
        address = urlsplit(self.url)
        if self.unit is Unit.ROUND:
            return True
        if paging_words().games.find(uncamel(f"{address.path} {address.query} {self.text}")):
            return True
        own_path = urlsplit(self.shown_url).path.rstrip("/")
        if not own_path:  # Every address lies under a home page's.
            return not address.path.rstrip("/")
        return address.path.startswith(own_path)

    def counts(self, unit: Unit) -> bool:
        """Tell whether its address has a number of this unit."""
        return self.template is not None and self.template.unit is unit

    def at(self, number: int) -> "Part":
        """Give the part with another number in its address, if that has one."""
        if self.template is None:
            return self
        return replace(self, url=self.template.url(number), number=number)

    def as_lead(self) -> Lead:
        """Make the lead that fetches it. One with no text is named after its round or its day, for the log."""
        lead = Lead(self.url, "link", self.text or self._name)
        if self.way is Way.BROWSER:
            lead = replace(lead, kind="render", rows_seen=self.number)
        if self.came_by:
            lead = replace(lead, path=self.came_by.path, hopped=self.came_by.hopped)
        return lead

    @property
    def _name(self) -> str:
        if self.round:
            return f"#{self.round}"
        return self.day or self.unit.name.lower()


def part_at(url: str, text: str = "", *, is_scripted: bool = False, known_round: int | None = None) -> Part:
    """Describe an address that a page gives, by its label and by the number in it.

    ``known_round`` is the round that it has given, which may be a number in it that no word marks.

    >>> part_at("http://portal.test/jogos?rodada=7", "Próxima").round
    7
    >>> part_at("http://portal.test/jogos?id=8841", "7ª rodada").round
    7
    """
    part = Part(url, Unit.PAGE, text=text, round=round_in(text), is_scripted=is_scripted)
    numbered = template_of(url, part.round or known_round)
    if numbered:
        template, number = numbered
        part = replace(part, unit=template.unit, template=template, number=number)
    by_label = unit_of_label(text)
    # "Anterior" says nothing of how much it leads to, and the address may.
    if by_label is not None and by_label is not Unit.PAGE:
        part = replace(part, unit=by_label)
    if part.unit is Unit.ROUND and not part.round and 0 < part.number <= MOST_ROUNDS:
        part = replace(part, round=part.number)
    return part


def part_of(template: Template, number: int) -> Part:
    """Describe the address that a template gives for a number."""
    part = Part(template.url(number), template.unit, template=template, number=number)
    if template.unit is Unit.ROUND:
        return replace(part, round=number)
    return part
