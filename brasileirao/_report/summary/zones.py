"""The fight for each zone, and who is out of it."""

from collections.abc import Iterator

from brasileirao._knowledge.zones import Format
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.portuguese import agree, count, of, spelled, subject, the
from brasileirao._report.summary.lead import games_in_hand, is_champion
from brasileirao.items import Team


def qualification(report: Report) -> Iterator[str]:
    """Tell, for each zone at the top, who is sure of it and who holds its last place."""
    league = report.league
    if not league.format:
        return
    if league.is_over and report.is_certain:
        yield from _final_zones(league, league.format)
        return
    # A champion's place goes without saying.
    told = [league.clubs[0].team] if is_champion(report) else []
    for zone in league.format.top:
        last = zone.places[1]
        sure = _sure_to_end_in(report, range(1, last + 1))
        new = [team for team in sure if team not in told]
        if new:
            yield f"{subject(*new)} já {agree(new, 'garantiu', 'garantiram')} {zone.prize}."
        told = sure
        if len(sure) < last and _is_edge(league, last):
            yield f"{subject(league.clubs[last - 1].team)} fecha {zone.term}, com {_margin(league, last)}."


def _final_zones(league: League, rules: Format) -> Iterator[str]:
    for zone in rules.top:
        first, last = zone.places
        if _is_edge(league, first - 1) and _is_edge(league, last):
            yield f"{subject(*(club.team for club in league.clubs[first - 1 : last]))} {zone.ending}."


def relegation(report: Report) -> Iterator[str]:
    """Tell who is in the zone, who is just above it, and who cannot escape."""
    league = report.league
    if not league.format:
        return
    first, last = league.format.relegation.places
    safe = first - 1
    inside = [club.team for club in league.clubs[safe:]]
    just_above = league.clubs[safe - 1].team
    if league.is_over and report.is_certain:
        if _is_edge(league, safe):
            yield f"{subject(*inside)} foram rebaixados."
            yield f"{subject(just_above)} escapou com {_margin(league, safe)}."
        return
    relegated = _sure_to_end_in(report, range(first, last + 1))
    if relegated:
        yield f"{subject(*relegated)} já não {agree(relegated, 'pode', 'podem')} escapar da queda."
    others = [team for team in inside if team not in relegated]
    if others and _is_edge(league, safe):
        verb = "estão na"
        if relegated:
            verb = agree(others, "completa a", "completam a")
        yield f"{subject(*others)} {verb} zona de rebaixamento."
        yield f"Primeiro time fora dela, {the(just_above)} tem {_margin(league, safe)}."


def _sure_to_end_in(report: Report, places: range) -> list[Team]:
    if not report.is_certain:
        return []
    league = report.league
    return [club.team for club in league.clubs if set(league.possible_places(club)) <= set(places)]


def _is_edge(league: League, place: int) -> bool:
    """Every club is on one side of the line under this place, and not just because two have yet to play."""
    if place and not any(club.played for club in league.clubs[place - 1 : place + 1]):
        return False
    return not any(first <= place < last for first, last in map(league.places, league.rows))


def _margin(league: League, place: int) -> str:
    """Give the points of the club in a place, beside those of the next."""
    above, below = league.clubs[place - 1], league.clubs[place]
    gap, spare = above.points - below.points, above.played - below.played
    margin = f"{spelled(gap)} a mais que {the(below.team)}" if gap else f"a mesma pontuação {of(below.team)}"
    if spare:
        margin += f", que tem {games_in_hand(spare)}"
    return f"{count(above.points, 'ponto')}, {margin}"
