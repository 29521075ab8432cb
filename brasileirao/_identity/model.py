"""What is to be identified, the evidence about it, and the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from brasileirao._knowledge.lineups import Lineup
from brasileirao._page.context import Label

#: A competition or a variant as it is exported, or a season's year.
Value = TypeVar("Value", str, int)


@dataclass(frozen=True)
class Subject:
    """A table or a list of games, as far as telling its competition and season goes."""

    lineup: Lineup
    #: What the page says that it is, nearest first.
    labels: Sequence[Label]
    #: No team is missing: a table's totals balance, or the games make a round-robin.
    closed: bool = False
    #: It is a list of games. Clubs of one division also meet in cups, which have no table.
    is_games: bool = False
    #: The two sides of each of its games.
    meetings: Sequence[Sequence[str]] = ()
    #: The ISO dates of its games, where the page prints them with their year.
    dates: Sequence[str] = ()
    #: The most games that one team has played in it, if that is known.
    played: int | None = None
    #: Its games are in numbered rounds, as a league's are.
    has_rounds: bool = False
    #: Some of its rows do not add up.
    has_faults: bool = False

    @property
    def is_league(self) -> bool:
        """Tell whether it has the shape of a league: a table, a round-robin, or numbered rounds."""
        return any((not self.is_games, self.closed, self.has_rounds))


@dataclass(frozen=True)
class Evidence(Generic[Value]):
    """One reason for a competition or a season or, with a negative weight, against it."""

    #: What kind of evidence it is: "heading", "clubs", "dates".
    name: str
    value: Value
    weight: float
    reason: str

    def __str__(self) -> str:
        return f"{self.weight:+.2f} {self.value}: {self.reason}"


@dataclass(frozen=True)
class Identity:
    """Which competition and season a subject is, and why."""

    #: An id such as ``serie-a``, or another competition's name.
    competition: str | None = None
    season: int | None = None
    #: Why it is none of the sport's own competitions, if it is not.
    against: str | None = None
    #: Why it may not be what ``competition`` says.
    doubt: str | None = None
    #: The seasons whose clubs were others.
    unlike: frozenset[int] = frozenset()
    #: The texts that speak of it, nearest first.
    texts: tuple[str, ...] = ()
    #: Why a field is empty although the page speaks of it. These go into each item's ``problems``.
    problems: tuple[str, ...] = ()
    #: It is a youth or other variant with the very clubs of a men's division, and is easily taken for that.
    is_lookalike: bool = False
    #: All that was weighed: first for the competition, then for the season.
    evidence: tuple[Evidence[str] | Evidence[int], ...] = ()
