"""What the spiders export. What a page neither shows nor implies is ``None``."""

from dataclasses import dataclass, field
from typing import Literal

__all__ = ["Match", "MatchState", "Standing", "Status", "Team"]

Status = Literal["verified", "inconsistent", "unchecked"]
MatchState = Literal["finished", "live", "scheduled", "postponed"]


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
