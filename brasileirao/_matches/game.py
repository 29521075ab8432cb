"""A game as a page gives it, before its date is settled and its clubs are resolved."""

from dataclasses import dataclass

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import Day
from brasileirao.items import MatchState


@dataclass
class Game:
    home: str
    away: str
    goals: tuple[int, int] | None = None
    state: MatchState = "scheduled"
    round: int | None = None
    #: The date as it is written, and the date that the page as a whole makes of it.
    day: Day | None = None
    date: str | None = None
    time: str | None = None
    venue: str | None = None
    #: Texts in or over it that may name its competition, nearest first.
    labels: tuple[str, ...] = ()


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
