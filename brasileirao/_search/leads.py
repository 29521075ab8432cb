"""An address that a search may visit, and the order in which each strategy takes them."""

import heapq
from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from typing import Literal, Protocol

Kind = Literal["start", "route", "link", "redirect", "frame", "render"]


class Tier(IntEnum):
    """A lead is taken only when the tiers before its own have run dry."""

    NOW = 0
    USUAL = 1
    #: Over a soft budget, or a frame that says nothing about itself.
    RESERVE = 2
    #: Its words point at something else.
    ASTRAY = 3


@dataclass(frozen=True)
class Lead:
    """An address that a search may fetch, with how it was found and how soon it should be taken."""

    url: str
    kind: Kind
    #: The text of the link that it came from.
    text: str = ""
    tier: Tier = Tier.USUAL
    score: float = 0
    #: What made its score, for people.
    reasons: tuple[str, ...] = ()
    #: It is the start page under another address.
    is_start: bool = False
    #: It is where an earlier run found the table.
    remembered: bool = False
    #: The texts of the links that led here from the start.
    path: tuple[str, ...] = ()
    #: It is a frame of the start page.
    in_start: bool = False
    #: A link to another domain led to it, or to the page that it is part of.
    hopped: bool = False
    #: For rendering: how many rows of tables the page has without its scripts.
    rows_seen: int = 0
    #: The other pages of its list were served with their games, so it needs no browser.
    is_served: bool = False


class Frontier(Protocol):
    """The leads that a search has yet to take."""

    def add(self, leads: list[Lead]) -> None:
        """Take one page's leads, in the order of the rules that found them."""

    def pop(self) -> Lead | None:
        """Give the next lead, or ``None`` if there is none left."""


class BestFirst:
    """Takes the lead of the first tier that has the highest score, whichever page it was on."""

    def __init__(self) -> None:
        self._heap: list[tuple[Tier, float, int, Lead]] = []
        self._order = count()

    def add(self, leads: list[Lead]) -> None:
        for lead in leads:
            heapq.heappush(self._heap, (lead.tier, -lead.score, next(self._order), lead))

    def pop(self) -> Lead | None:
        if not self._heap:
            return None
        return heapq.heappop(self._heap)[-1]


class DepthFirst:
    """The paper's search: all that follows from a link, before the next link."""

    def __init__(self) -> None:
        self._stack: list[Lead] = []
        self._reserve: list[Lead] = []

    def add(self, leads: list[Lead]) -> None:
        ordered = sorted(leads, key=lambda lead: lead.tier)
        self._stack.extend(lead for lead in reversed(ordered) if lead.tier < Tier.RESERVE)
        self._reserve[:0] = [lead for lead in reversed(ordered) if lead.tier >= Tier.RESERVE]

    def pop(self) -> Lead | None:
        for leads in (self._stack, self._reserve):
            if leads:
                return leads.pop()
        return None
