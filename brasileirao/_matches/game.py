"""A game as a page gives it, before its date is settled and its clubs are resolved."""

from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo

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
    #: For a day with no year, the date that the page's other dates suggest. The season outranks it.
    likely_date: str | None = None
    #: The hour as it is written, "21:30". It is in the same zone as the day, and the page need not say which.
    time: str | None = None
    #: That zone, where the page does say: "20:00 UTC−3".
    zone: tzinfo | None = None
    #: The kick-off as a machine gives it, always with an offset. It is kept apart, since its zone may be another.
    timestamp: datetime | None = None
    venue: str | None = None
    #: The texts in and over it that may name its competition, season and phase, and whether a reader sees it.
    context: Context = field(default_factory=Context)
    problems: list[str] = field(default_factory=list)
    #: Another copy of it on the page has another score.
    is_contradicted: bool = False
    #: A word says that it is over, so its score is neither a placeholder nor a prediction.
    is_said_finished: bool = False
    #: The home club's state and the visitors', where the page gives them apart from the names.
    states: tuple[str | None, str | None] = (None, None)

    def reversed(self) -> "Game":
        """Give the game with its sides, and all that is each side's, the other way round."""
        return replace(
            self,
            home=self.away,
            away=self.home,
            goals=self.goals and (self.goals[1], self.goals[0]),
            penalties=self.penalties and (self.penalties[1], self.penalties[0]),
            states=(self.states[1], self.states[0]),
        )


#: Where a text has words of several states, the first of these wins: "Fim do 1º tempo" is live.
_STATES = ("postponed", "awarded", "scheduled", "live", "finished")


def state_in(text: str) -> str | None:
    """Give the state that a text speaks of: one of a match's, or "awarded".

    >>> state_in("Fim do 1º tempo"), state_in("W.O."), state_in("Maracanã")
    ('live', 'awarded', None)
    """
    words = load_match_words()
    said = {words.state_of[phrase] for phrase in words.state_phrases.find_all(text)}
    return next((state for state in _STATES if state in said), None)


def state_and_goals(said: set[str], goals: Score | None) -> tuple[MatchState, Score | None]:
    """Weigh a score against the states that the words around it speak of.

    >>> state_and_goals({"scheduled"}, (0, 0)), state_and_goals({"live"}, (1, 0)), state_and_goals({"awarded"}, None)
    (('scheduled', None), ('live', (1, 0)), ('finished', None))
    """
    if "awarded" in said:
        return "finished", goals
    if goals and "finished" in said:
        return "finished", goals
    if "postponed" in said:
        return "postponed", None
    if goals is None:  # "Ao vivo" beside a game with no score announces a broadcast.
        return "scheduled", None
    if goals == (0, 0) and "scheduled" in said:
        return "scheduled", None
    if "live" in said:
        return "live", goals
    return "finished", goals
