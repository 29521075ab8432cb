"""The vocabulary of results and fixtures."""

from functools import cache, cached_property

from brasileirao._knowledge import files
from brasileirao._text import Phrases, fold


class Marks(files.Section):
    """How a list of opponents says that a game is at home, or away."""

    home: Phrases
    away: Phrases


class _Calendar(files.Section):
    months: list[list[str]]
    weekdays: list[list[str]]
    ordinals: dict[str, int]
    zones: dict[str, str]
    relative_days: Phrases
    range_link: Phrases
    stamp: Phrases
    after_round: Phrases
    units: Phrases
    before_hour: list[str]


class _States(files.Section):
    postponed: list[str]
    awarded: list[str]
    scheduled: list[str]
    live: list[str]
    finished: list[str]
    alone: Phrases
    live_codes: Phrases
    between_sides: Phrases
    periods: Phrases
    endings: Phrases
    played_later: Phrases
    result_stands: Phrases
    around: Phrases


class _Scores(files.Section):
    versus: Phrases
    away_at: Phrases
    link: Phrases
    undecided: Phrases
    period_note: Phrases
    shootout: list[str]
    shootout_alone: list[str]
    half_time: Phrases
    other_game: Phrases
    prediction: Phrases
    result: Phrases


class _Names(files.Section):
    not_a_name: Phrases
    names_anyway: Phrases
    channels: Phrases
    connectors: Phrases
    no_team: Phrases
    squads: Phrases
    initials: Phrases
    numbering: Phrases
    competition: Phrases
    game_subject: Phrases
    other_subject: Phrases


class _Columns(files.Section):
    home: Phrases
    away: Phrases
    score: Phrases
    other_score: Phrases
    venue: Phrases
    group: Phrases
    no_side: Phrases
    total: Phrases
    rank: Phrases
    first_leg: Phrases
    second_leg: Phrases


class _Opponents(files.Section):
    title: Phrases
    own_title: Phrases
    scored_title: Phrases
    conceded_title: Phrases
    own_first_title: Phrases
    own_first_note: Phrases
    won: Phrases
    lost: Phrases
    club_page: Phrases
    marks: list[Marks]


class _Classes(files.Section):
    strip: Phrases
    venue: Phrases
    shootout: Phrases
    no_goals: Phrases
    no_side: Phrases
    negations: Phrases
    state_attributes: list[str]
    date_attributes: list[str]


class MatchWords(files.Section, dict=True):
    """The lists of ``matches.toml``, where each is explained."""

    rounds: list[str]
    links: list[str]
    calendar: _Calendar
    states: _States
    scores: _Scores
    names: _Names
    columns: _Columns
    opponents: _Opponents
    classes: _Classes

    @cached_property
    def months(self) -> dict[str, int]:
        """From a folded name to its number: January is 1."""
        return {fold(name): number for number, names in enumerate(self.calendar.months, 1) for name in names}

    @cached_property
    def weekdays(self) -> dict[str, int]:
        """From a folded name to its number: Monday is 0."""
        return {fold(name): number for number, names in enumerate(self.calendar.weekdays) for name in names}

    @cached_property
    def round_words(self) -> frozenset[str]:
        """The words for a round, folded."""
        return frozenset(map(fold, self.rounds))

    @cached_property
    def state_of(self) -> dict[str, str]:
        """From a folded phrase to the state that it names."""
        names = "postponed", "awarded", "scheduled", "live", "finished"
        return {fold(phrase): name for name in names for phrase in getattr(self.states, name)}

    @cached_property
    def state_phrases(self) -> Phrases:
        return Phrases(self.state_of)

    @cached_property
    def postponed_phrases(self) -> Phrases:
        return Phrases(self.states.postponed)

    @cached_property
    def shootout(self) -> Phrases:
        """Every word for a shoot-out."""
        return Phrases([*self.scores.shootout, *self.scores.shootout_alone])

    @cached_property
    def link_phrases(self) -> Phrases:
        return Phrases(self.links)


class Grounds(files.Section):
    """The lists of ``grounds.toml``."""

    kinds: Phrases
    labels: Phrases
    known: Phrases


@cache
def load_match_words() -> MatchWords:
    return files.read(files.shipped("matches.toml"), MatchWords)


@cache
def load_grounds() -> Grounds:
    return files.read(files.shipped("grounds.toml"), Grounds)
