"""The fight for each zone, and who is out of it."""

from collections.abc import Iterator

from brasileirao._report.league import League, Line
from brasileirao._report.outlook import best_place, worst_place
from brasileirao._report.portuguese import agree, count, number, of, subject, the


def qualification(league: League, certain: bool) -> Iterator[str]:
    if not (rules := league.format):
        return
    lines = league.lines
    # A champion's place goes without saying.
    named = [line.team for line in lines[:1] if certain and worst_place(line, lines, rules.rounds) == 1]
    for zone in rules.top:
        first, last = zone.places
        if league.finished and certain:
            if _is_edge(league, first - 1) and _is_edge(league, last):
                teams = [line.team for line in lines[first - 1 : last]]
                verb = "terminaram no" if first == 1 else "completaram o"
                prize = "" if zone.term in zone.prize else f" e garantiram {zone.prize}"
                yield f"{subject(*teams)} {verb} {zone.term}{prize}."
            continue
        sure = [line.team for line in lines if certain and worst_place(line, lines, rules.rounds) <= last]
        if new := [team for team in sure if team not in named]:
            also = "também " if named and first > 1 else ""
            yield f"{subject(*new)} {also}já {agree(new, 'garantiu', 'garantiram')} {zone.prize}."
        named = sure
        if len(sure) < last and _is_edge(league, last):
            inside, outside = lines[last - 1], lines[last]
            yield f"{subject(inside.team)} fecha o {zone.term}, com {_margin(inside, outside)}."


def relegation(league: League, certain: bool) -> Iterator[str]:
    if not (rules := league.format):
        return
    lines, safe = league.lines, rules.relegation.places[0] - 1
    inside = [line.team for line in lines[safe:]]
    if league.finished and certain:
        if _is_edge(league, safe):
            yield f"{subject(*inside)} terminaram na zona de rebaixamento."
            yield f"{subject(lines[safe - 1].team)} escapou com {_margin(lines[safe - 1], lines[safe])}."
        return
    doomed = [line.team for line in lines if certain and best_place(line, lines, rules.rounds) > safe]
    if _is_edge(league, safe) and len(doomed) < len(inside):
        yield f"{subject(*inside)} estão na zona de rebaixamento."
        yield f"Logo acima dela, {the(lines[safe - 1].team)} tem {_margin(lines[safe - 1], lines[safe])}."
    if doomed:
        yield f"{subject(*doomed)} já não {agree(doomed, 'pode', 'podem')} escapar da queda."


def _is_edge(league: League, place: int) -> bool:
    """Every club is on one side of the line under this place, and not just because two have yet to play."""
    if place and not any(line.played for line in league.lines[place - 1 : place + 1]):
        return False
    return not any(first <= place < last for first, last in map(league.places, league.rows))


def _margin(above: Line, below: Line) -> str:
    points, gap = count(above.points, "ponto"), above.points - below.points
    margin = f"{number(gap)} a mais que {the(below.team)}" if gap else f"a mesma pontuação {of(below.team)}"
    spare = above.played - below.played
    games = f", que tem {count(abs(spare), 'jogo')} a {'menos' if spare > 0 else 'mais'}" if spare else ""
    return f"{points}, {margin}{games}"
