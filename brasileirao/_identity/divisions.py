"""What a subject's clubs say about its division."""

from functools import cached_property

from brasileirao._identity.model import Evidence, Subject
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import LEAGUE_CLUBS, LIKELY, MAJORITY, STATE_CLUBS, Fit

#: Exactly one season's clubs. All the words on a page weigh less than 8.4 together.
EXACT_CLUBS = 12.0
#: A whole table with most of a season's clubs, which is how a season that the registry lacks is known.
MOST_CLUBS = 9.0
#: Some rows of one season, from all over the country. It outweighs the page's texts, but not the table's own.
_TEASER = 4.25
#: Clubs that have played in a division together. Alone it is enough, but a title outweighs it.
_SOME_CLUBS = 1.0
#: Clubs that cannot be a competition's, whatever is written over them.
IMPOSSIBLE = -20.0
#: Clubs or a size that a division has never had. Only a label of the table's own, repeated, outweighs it.
_UNLIKELY = -6.0

#: At this share of a roster, a whole table is that division. Two divisions never have so much in common.
_DECISIVE = 0.75
#: Below this share of every roster near its time, a table is not that division.
_MISFIT = 0.4
_NATIONAL_STATES = 3
#: A table may be a state's with fewer, but a division's top rows may also all be from one state.
_ONE_STATE_CLUBS = STATE_CLUBS + 2


class Divisions:
    """A subject's clubs beside the rosters of the sport's own competitions."""

    def __init__(self, subject: Subject, year: int | None, knowledge: Knowledge) -> None:
        """``year`` is the season that the dates or the words suggest. The rosters nearest to it count first."""
        self._subject = subject
        self._lineup = subject.lineup
        self._year = year
        self._entries = knowledge.competitions.by_id
        self.fits = [fit for fit in subject.lineup.fits if fit.roster.competition in self._entries]

    @cached_property
    def whole(self) -> Fit | None:
        """The roster that a league of its size has all or most of the clubs of."""
        for fit in self.fits:
            if self._lineup.is_exactly(fit):
                return fit
        if not self._subject.is_league:
            return None
        for fit in self.fits:
            if fit.share >= _DECISIVE and self._has_size_of(fit):
                return fit
        return None

    @property
    def is_exact(self) -> bool:
        """Tell whether the subject has one roster's clubs and no others."""
        return any(map(self._lineup.is_exactly, self.fits))

    @cached_property
    def likely(self) -> dict[str, Fit]:
        """The best fit of each division that the clubs may be, best first."""
        for fits in (self._within(0), self._within(1), self.fits):
            likely: dict[str, Fit] = {}
            for fit in fits:
                if fit.share >= LIKELY:
                    likely.setdefault(fit.roster.competition, fit)
            if likely:
                return likely
        return {}

    @property
    def best(self) -> list[str]:
        """The divisions that the clubs fit best, the top one first."""
        most = max((fit.share for fit in self.likely.values()), default=0)
        best = {key for key, fit in self.likely.items() if fit.share == most}
        return [key for key in self._entries if key in best]

    @cached_property
    def strangers(self) -> str | None:
        """Say why these cannot be the clubs of a division that the registry knows."""
        if not self.fits or self.whole:
            return None
        if self._lineup.share_known < MAJORITY:
            return "its clubs are not those of a national division"
        if len(self._lineup.names) >= _ONE_STATE_CLUBS and self._lineup.home_state:
            return f"its clubs are all from {self._lineup.home_state}"
        return None

    def evidence(self, named: list[str]) -> list[Evidence[str]]:
        """Give the evidence for divisions. ``named`` are those that the page names outright."""
        if self.whole:
            return [self._evidence_of(self.whole, EXACT_CLUBS if self.is_exact else MOST_CLUBS)]
        if self.strangers:
            return []
        agreed = [fit for key, fit in self.likely.items() if key in named]
        if agreed:
            return [self._evidence_of(fit, _SOME_CLUBS) for fit in agreed]
        best = [self.likely[key] for key in self.best]
        if self._subject.is_games:
            return [self._evidence_of(fit, _SOME_CLUBS) for fit in best if self._are_league_games(fit)]
        best = [fit for fit in best if not self._may_be_states_group(fit)]
        return [self._evidence_of(fit, _TEASER if self._is_teaser(fit) else _SOME_CLUBS) for fit in best]

    def _may_be_states_group(self, fit: Fit) -> bool:
        """Tell whether one state's clubs are more than some rows of a division: all of a group, or with an outsider."""
        if self._state_count > 1:
            return False
        return self._subject.closed or fit.share < 1

    def _are_league_games(self, fit: Fit) -> bool:
        """Tell a league's games from a few between its clubs, which may as well be a cup's or a state's."""
        if self._has_size_of(fit):
            return True
        if fit.inside >= LEAGUE_CLUBS and not self._meet_outsiders(fit):
            return True
        return self._subject.has_rounds and self._state_count > 1

    def _meet_outsiders(self, fit: Fit) -> bool:
        """Tell whether a roster's clubs play others, as in a cup. In a list of several divisions they do not."""
        inside = self._lineup.names_in(fit.roster)
        return any(len(inside.intersection(sides)) == 1 for sides in self._subject.meetings)

    def _is_teaser(self, fit: Fit) -> bool:
        """Tell whether a table is some rows of one season, from all over the country."""
        if self._subject.closed:
            return False
        return fit.share == 1 and self._state_count >= _NATIONAL_STATES

    @property
    def _state_count(self) -> int:
        return len({club.state for club in self._lineup.clubs.values()})

    def _has_size_of(self, fit: Fit) -> bool:
        return len(self._lineup.names) == len(fit.roster.clubs)

    def _evidence_of(self, fit: Fit, weight: float) -> Evidence[str]:
        roster = fit.roster
        reason = f"{fit.inside} of its {len(self._lineup.names)} clubs played in {roster.competition} {roster.season}"
        return Evidence("clubs", roster.competition, weight, reason)

    def against(self, key: str, is_named: bool) -> Evidence[str] | None:
        """Give the evidence against a division, which the page may name outright."""
        is_registered = self._entries[key].registered
        can_tell_strangers = is_registered or self._lineup.home_state
        if self.strangers and can_tell_strangers:
            return Evidence("clubs", key, IMPOSSIBLE, self.strangers)
        if self._has_too_many_games:
            return Evidence("games", key, IMPOSSIBLE, f"{self._subject.played} games are more than one season has")
        if not is_registered or not self._can_doubt(key):
            return None
        share = self._nearest_share(key)
        if share < _MISFIT:
            return Evidence("clubs", key, _UNLIKELY, f"its clubs have not played in {key} together")
        if is_named or share == 1:
            return None
        wrong_size = self.wrong_size(key)
        if wrong_size:
            return Evidence("size", key, _UNLIKELY, wrong_size)
        return None

    def wrong_size(self, key: str) -> str | None:
        """Say why a subject that lacks no team has not the size of a division."""
        size, clubs = self._entries[key].clubs, len(self._lineup.names)
        if size in (None, clubs):
            return None
        if self._subject.closed and self._can_doubt(key):
            return f"it is a whole table of {clubs} clubs, and {key} has {size}"
        return None

    @property
    def _has_too_many_games(self) -> bool:
        """Tell whether a table adds up several seasons: its clubs played more than the largest league ever did."""
        if not self.fits or self._subject.played is None:
            return False
        most_clubs = max(len(fit.roster.clubs) for fit in self.fits)
        return self._subject.played > 2 * (most_clubs - 1)

    def _can_doubt(self, key: str) -> bool:
        """Tell whether the clubs leave the division open, and the registry goes back far enough to judge by."""
        seasons = [fit.roster.season for fit in self.fits if fit.roster.competition == key]
        if self.whole or not seasons:
            return False
        return self._year is None or self._year >= min(seasons)

    def _nearest_share(self, key: str) -> float:
        """Give the best share of a division's rosters next to the subject's year or, if it has none, of all."""
        for fit in [*self._within(1), *self.fits]:
            if fit.roster.competition == key:
                return fit.share
        return 0

    def _within(self, years: int) -> list[Fit]:
        """Give the fits of the seasons that are at most so many years from the subject's."""
        if self._year is None:
            return []
        return [fit for fit in self.fits if abs(fit.roster.season - self._year) <= years]
