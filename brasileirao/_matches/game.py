"""A game as a page gives it, before its date is settled and its clubs are resolved."""

from dataclasses import dataclass, field
from datetime import datetime

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import Day
from brasileirao._page.context import Context
from brasileirao.items import MatchState

#: The home side's count, then the visitors'.
Score = tuple[int, int]


@dataclass
class Game:
    """One result or fixture, with its sides named as the page names them."""

    home: str
    away: str
    goals: Score | None = None
    state: MatchState = "scheduled"
    #: The shoot-out, which is never part of the goals.
    penalties: Score | None = None
    #: A walkover, or a result set by a court.
    awarded: bool = False
    round: int | None = None
    phase: str | None = None
    group: str | None = None
    #: The day as it is written, and the "2024-04-16" that the page as a whole makes of it.
    day: Day | None = None
    date: str | None = None
    #: The hour as it is written, "21:30". It is in the same zone as the day, and the page need not say which.
    time: str | None = None
    #: The kick-off as a machine gives it, always with an offset. It is kept apart, since its zone may be another.
    timestamp: datetime | None = None
    venue: str | None = None
    #: The texts in and over it that may name its competition, season and phase, and whether a reader sees it.
    context: Context = field(default_factory=Context)
    problems: list[str] = field(default_factory=list)


def state_and_goals(said: set[str], goals: tuple[int, int] | None) -> tuple[MatchState, tuple[int, int] | None]:
    """Weigh a score against the states that the words around it speak of."""
    if "postponed" in said and not (goals and "finished" in said):
        return "postponed", None
    # "Ao vivo" beside a game without a score announces a broadcast.
    if goals is None or (goals == (0, 0) and said == {"scheduled"}):
        return "scheduled", None
    return ("live" if "live" in said and "finished" not in said else "finished"), goals


def state_in(text: str) -> str | None:
    words = load_match_words()
    states = {
        "postponed": words.postponed,
        "scheduled": words.scheduled,
        "live": words.live,
        "finished": words.finished,
    }
    return next((state for state, phrases in states.items() if phrases.find(text)), None)
