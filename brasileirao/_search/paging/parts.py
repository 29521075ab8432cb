"""The address of one part of a list of games, and how it was come by."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from brasileirao._matches.tokens import round_in
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.labels import unit_of_label
from brasileirao._search.paging.templates import Template, Unit, template_of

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
    #: The lead to the list's first page.
    came_by: Lead | None = None

    @property
    def family(self) -> str:
        """What it shares with the addresses that lead to the other parts of the same list."""
        if self.template:
            return f"{self.template.before}#{self.template.after}"
        return re.sub(r"[0-9]+", "#", self.url)

    def as_lead(self) -> Lead:
        """Make the lead that fetches it. One with no text is named after its number, for the log."""
        lead = Lead(self.url, "link", self.text)
        if self.way is Way.BROWSER:
            lead = replace(lead, kind="render", rows_seen=self.number)
        elif self.round and not self.text:
            lead = replace(lead, text=f"#{self.round}")
        if self.came_by:
            lead = replace(lead, path=self.came_by.path, hopped=self.came_by.hopped)
        return lead


def part_at(url: str, text: str = "", *, is_scripted: bool = False) -> Part:
    """Describe an address that a page gives, by its label and by the number in it.

    >>> part_at("http://portal.test/jogos?rodada=7", "Próxima").round
    7
    >>> part_at("http://portal.test/jogos?id=8841", "7ª rodada").round
    7
    """
    round_number = round_in(text)
    unit = unit_of_label(text)
    template, number = template_of(url, round_number) or (None, 0)
    if template and unit not in (Unit.SEASON, Unit.PHASE, Unit.ROUND):
        unit = template.unit
    if unit is None:
        unit = Unit.PAGE
    if unit is Unit.ROUND and not round_number and 0 < number <= MOST_ROUNDS:
        round_number = number
    return Part(url, unit, Way.GIVEN, text, round_number, template, number, is_scripted=is_scripted)
