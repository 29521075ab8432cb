"""What a list of games comes to: the items to export, and what to say of them."""

from collections.abc import Iterator

from brasileirao._identity.phases import phase_key
from brasileirao._search.paging.sites import SeasonList
from brasileirao._search.state import Finding
from brasileirao._season.proof import Proof, prove
from brasileirao._season.selection import Selection
from brasileirao._season.table import team_key
from brasileirao.items import Match


def finding_of(matches: list[Match], url: str, gap: str | None, items: str) -> Finding:
    """Make what is exported of some games. ``gap`` says what they lack, and ``items`` is the spider's argument."""
    which = " ".join(str(part) for part in (matches[0].competition, matches[0].season) if part)
    summary = f"{len(matches)} matches of {which}" if which else f"{len(matches)} matches"
    for status in ("verified", "inconsistent"):
        count = sum(match.status == status for match in matches)
        if count:
            summary += f", {count} {status}"
    teams = {team_key(team): team for match in matches for team in (match.home, match.away)}
    rows = list(teams.values()) if items == "teams" else matches
    return Finding(url, summary, rows, partial=gap is not None, shortcoming=gap, season=matches[0].season)


def gap_in(season: SeasonList, selection: Selection) -> str | None:
    """Say what is missing from the games that are asked for, if anything is."""
    gathering = season.gathering
    if season.lacks_results and any(match.state == "scheduled" for match in selection.of(gathering.matches)):
        return f"the table counts {season.games_in_table} games, and only {gathering.results} have a result here"
    return selection.gap_in(gathering)


def phases_missing_from(season: SeasonList, selection: Selection, failed: list[str]) -> str | None:
    """Name the phases that a season is known to have, by a link that failed or by its rules, and that are not here."""
    if not selection.is_everything:
        return None
    matches = season.gathering.matches
    held = {phase_key(match.phase) for match in matches if match.phase}
    unread = [name for name in dict.fromkeys(failed) if phase_key(name) not in held]
    if unread:
        return f"the games of {', '.join(unread)} could not be read"
    if season.is_past_league and len(matches) == season.gathering.shape.league_games:
        return "the play-offs that follow the league were not found"
    return None


def proof_of(season: SeasonList) -> Proof:
    """Prove all of a list's games against the tables that were seen."""
    return prove(season.gathering.matches, season.tables)


def remarks_on(season: SeasonList, proof: Proof, selection: Selection) -> Iterator[str]:
    """Say where the games and the table disagree, that there was no table, and which games were left out."""
    yield from proof.disagreements
    if season.gathering.results and not season.tables and selection.is_everything:
        yield "No table of this season was found, so no result is verified."
    for match in season.gathering.left_out:
        yield (
            f"Left out {match.home.name} x {match.away.name} of {match.date}, at {match.source_url}: "
            "the season's list has that pairing on another day."
        )
