"""Find the zones of the league that a feed holds, even if the feed does not name it."""

from collections.abc import Sequence

from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._knowledge.zones import Format, format_of, relegation_zone, rules_season
from brasileirao._season.stages import Stage
from brasileirao._season.table import campaigns_of
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Standing

#: Série A and Série B have both had 20 clubs, of which four go down, since 2006.
_USUAL = Format(20, [], relegation_zone(clubs=20, relegated=4))


def format_for(stage: Stage, tables: Sequence[Sequence[Standing]]) -> tuple[Format | None, list[str]]:
    """Give a league's format, and what was assumed. Raises ``ArgumentError`` if it has another number of clubs."""
    remarks = []
    competition, season = _edition(stage, tables)
    if (competition, season) != (stage.matches[0].competition, stage.matches[0].season):
        name = " ".join(str(part) for part in (competition, season) if part)
        remarks.append(f"the games are taken to be of {name}")
    ruled_by = rules_season(competition, season)
    known = format_of(competition, ruled_by)
    clubs = len(stage.clubs)
    if known:
        if known.clubs != clubs:
            raise ArgumentError(f"{competition} {season} has {known.clubs} clubs, and the feed's games have {clubs}")
        if ruled_by != season:
            remarks.append(f"the zones of {season} are not known, so those of {ruled_by} are used")
        return known, remarks
    may_be_usual = competition is None or (season is None and competition in ("serie-a", "serie-b"))
    if may_be_usual and clubs == _USUAL.clubs:
        assumed = "it is taken for a double round-robin in which the last four go down"
        return _USUAL, [*remarks, f"the feed does not name both its competition and its season; {assumed}"]
    return None, [*remarks, f"the zones of {stage.name} are not known; it is taken for a double round-robin"]


def _edition(stage: Stage, tables: Sequence[Sequence[Standing]]) -> tuple[str | None, int | None]:
    """Give the competition and the season: the games' own, or else their one table's, or else their clubs'."""
    named: list[Match | Standing] = [stage.matches[0]]
    if len(tables) == 1:
        named.append(tables[0][0])
    competition = named[0].competition or named[-1].competition
    season = named[0].season or named[-1].season
    if competition and season:
        return competition, season
    names = [campaign.team.name for campaign in campaigns_of(stage.matches).values()]
    lineup = Lineup(load_knowledge().clubs, names)
    rosters = [fit.roster for fit in lineup.fits if lineup.is_exactly(fit)]
    for roster in rosters:
        if competition in (None, roster.competition) and season in (None, roster.season):
            return roster.competition, roster.season
    return competition, season
