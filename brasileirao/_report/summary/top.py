"""The leader, the gap and the title."""

from collections.abc import Iterator

from brasileirao._report.league import League, Line
from brasileirao._report.outlook import worst_place
from brasileirao._report.portuguese import count, join, name, number, of, subject, the

#: More names than this in a sentence are a list, not news.
MOST_NAMES = 4
_TIE_BREAKS = {"wins": "no número de vitórias", "goal_difference": "no saldo de gols", "goals_for": "nos gols marcados"}


def as_printed(league: League) -> Iterator[str]:
    """Of a table that is partial, grouped, doubtful or not football's, tell only whom the source puts first."""
    for rows in league.groups if league.started else ():
        firsts = [row for row in rows if row.position == 1]
        if len(firsts) == 1 and league.status(first := firsts[0]) == "verified":
            who = the(first.team) if league.football else first.team.name
            points = "" if first.points is None else f", com {count(first.points, 'ponto')}"
            yield f"{f'{first.group}: a' if first.group else 'A'} fonte traz {who} em primeiro lugar{points}."


def headline(league: League, certain: bool) -> str:
    leaders = _leaders(league)
    if len(leaders) > 1:
        names = join(name(line.team) for line in leaders) if len(leaders) <= MOST_NAMES else f"{len(leaders)} times"
        return f"{names} dividem a liderança"
    leader, gap = name(leaders[0].team), leaders[0].points - league.lines[1].points
    if certain and _is_champion(league):
        return f"{leader} conquista o título"
    return f"{leader} lidera com {count(gap, 'ponto')} de vantagem" if gap else f"{leader} lidera no desempate"


def lead(league: League, certain: bool) -> Iterator[str]:
    leaders, lines = _leaders(league), league.lines
    first, points = lines[0], count(lines[0].points, "ponto")
    if len(leaders) > 1:
        names = subject(*(line.team for line in leaders)) if len(leaders) <= MOST_NAMES else f"{len(leaders)} times"
        yield f"{names} dividem a liderança, com {points}."
        return
    champion = certain and _is_champion(league)
    chasers = [line for line in lines[1:] if line.points == lines[1].points]
    teams, gap = [line.team for line in chasers], first.points - lines[1].points
    many = f"outros {len(teams)} times" if len(teams) > MOST_NAMES else ""
    if gap:
        margin = f"{number(gap)} a mais que {many or the(*teams)}"
    else:
        margin = f"a mesma pontuação {f'de {many}' if many else of(*teams)}"
    verb = "conquistou o título" if champion and league.finished else "lidera"
    yield f"{subject(first.team)} {verb} com {points}, {margin}."
    if not gap and league.format and (reason := _tie_break(first, lines[1])):
        yield f"A vantagem sobre {the(lines[1].team)} está {reason}."
    if champion and not league.finished:
        yield "O título está garantido: nenhum rival pode mais tomar o primeiro lugar."
    if len(chasers) == 1 and (spare := first.played - chasers[0].played):
        which = "menos" if spare > 0 else "mais"
        yield f"{subject(*teams)} tem {count(abs(spare), 'jogo')} a {which} que {the(first.team)}."


def progress(league: League) -> Iterator[str]:
    fewest, most = min(line.played for line in league.lines), max(line.played for line in league.lines)
    if fewest < most:
        yield f"O número de jogos varia de {fewest} a {most} por time."
    elif league.format and (left := league.format.rounds - most):
        yield f"Cada time fez {count(most, 'jogo')} e ainda tem {left} por disputar."
    else:
        yield f"Cada time fez {count(most, 'jogo')}."


def _leaders(league: League) -> list[Line]:
    """A source may order clubs that are level on everything by name, so until the end they share the lead."""
    first = league.lines[0]

    def level(line: Line) -> bool:
        same = all(league.has(key) and getattr(line.row, key) == getattr(first.row, key) for key in _TIE_BREAKS)
        return line.points == first.points and same and not league.finished

    return [line for line in league.lines if league.places(line.row)[0] == 1 or level(line)]


def _is_champion(league: League) -> bool:
    if league.finished:
        return len(_leaders(league)) == 1
    return bool(league.format and worst_place(league.lines[0], league.lines, league.format.rounds) == 1)


def _tie_break(first: Line, second: Line) -> str | None:
    for key, reason in _TIE_BREAKS.items():
        ours, theirs = getattr(first.row, key), getattr(second.row, key)
        if ours is None or theirs is None or ours < theirs:
            return None
        if ours > theirs:
            return reason
    return None
