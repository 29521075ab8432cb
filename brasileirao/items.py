"""What the spiders export. What a page neither shows nor implies is ``None``."""

from dataclasses import dataclass, field
from typing import Literal

__all__ = ["Freshness", "Match", "MatchState", "Standing", "Status", "Team"]

Status = Literal["verified", "inconsistent", "unchecked"]
MatchState = Literal["finished", "live", "scheduled", "postponed"]
Freshness = Literal["live", "behind", "current"]


@dataclass
class Team:
    """A club as the page names it and, where that is certain, as the registry knows it."""

    name: str
    id: str | None = None
    canonical_name: str | None = None
    state: str | None = None


@dataclass(kw_only=True)
class Standing:
    """One row of a league table. Figures are as printed, never corrected."""

    position: int | None = None
    team: Team
    points: int | float | None = None
    played: int | None = None
    wins: int | None = None
    draws: int | None = None
    losses: int | None = None
    goals_for: int | None = None
    goals_against: int | None = None
    goal_difference: int | None = None
    percentage: int | float | None = None
    points_adjustment: int | None = None
    group: str | None = None
    competition: str | None = None
    season: int | None = None
    status: Status = "unchecked"
    problems: list[str] = field(default_factory=list)
    partial: bool = False
    extra: dict[str, int | float | str] = field(default_factory=dict)
    source_url: str | None = None
    start_url: str | None = None
    scraped_at: str | None = None
    #: As printed: "Segunda fase". ``None`` in a league of one phase.
    phase: str | None = None
    #: How the table compares with the results seen. ``None`` when there is nothing to compare it with.
    freshness: Freshness | None = None
    #: The page's own "Atualizado em", as exact as it is printed: "2023-05-20T23:10".
    updated_at: str | None = None


@dataclass(kw_only=True)
class Match:
    """A result or a fixture. An unplayed game has no goals."""

    round: int | None = None
    #: "2024-04-13"
    date: str | None = None
    #: "18:30"
    time: str | None = None
    home: Team
    away: Team
    home_goals: int | None = None
    away_goals: int | None = None
    state: MatchState = "scheduled"
    venue: str | None = None
    competition: str | None = None
    season: int | None = None
    source_url: str | None = None
    start_url: str | None = None
    scraped_at: str | None = None
    #: As printed: "Quartas de final". ``None`` in a league of one phase.
    phase: str | None = None
    #: "Grupo A"
    group: str | None = None
    #: The shoot-out, which is never part of the goals.
    home_penalties: int | None = None
    away_penalties: int | None = None
    #: A walkover or a court's result. Such a game is finished, and has goals only if they are printed.
    awarded: bool = False
    #: "2024-04-16T21:30:00-03:00", when the zone is known.
    kickoff: str | None = None
    #: Whether the results add up to the portal's own table, for both clubs.
    status: Status = "unchecked"
    problems: list[str] = field(default_factory=list)
