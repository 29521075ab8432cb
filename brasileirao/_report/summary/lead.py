"""The headline and the first paragraph: the leader, its result, and who is within reach."""

from collections.abc import Iterator

from brasileirao._report.league import TIE_BREAKS, Club, League
from brasileirao._report.model import Report
from brasileirao._report.needs import title_contenders
from brasileirao._report.portuguese import (
    agree,
    article,
    capitalised,
    count,
    join,
    name,
    number,
    of,
    spelled,
    subject,
    the,
)
from brasileirao._report.results import outcome
from brasileirao._report.summary import last_game
from brasileirao._season.table import WIN, Result
from brasileirao.items import Standing

#: More names than this in a sentence are a list, not news.
MOST_NAMES = 4
#: The title race is the exception: readers look for their club in it.
_MOST_CONTENDERS = 6
#: The points that two rounds can make up, and one.
_REACHES = (2 * WIN, WIN)
_TIE_BREAK_WORDS = ("no número de vitórias", "no saldo de gols", "nos gols marcados")


def first_places(league: League) -> Iterator[str]:
    """Of a table that is partial, grouped, doubtful or not football's, tell only whom the source puts first."""
    firsts = [rows[0] for rows in league.groups if _has_proved_leader(league, rows)]
    if league.is_grouped and firsts:
        names = join(f"{name(row.team)} ({row.group})" for row in firsts)
        yield f"{names} {agree(firsts, 'lidera a sua chave', 'lideram as suas chaves')}."
    elif firsts:
        who = subject(firsts[0].team) if league.is_football else firsts[0].team.name
        yield f"{who} aparece em primeiro lugar, com {count(firsts[0].points or 0, 'ponto')}."


def _has_proved_leader(league: League, rows: list[Standing]) -> bool:
    """One club alone is first, with a verified row, and with points from games."""
    first = rows[0]
    if [row for row in rows if row.position == 1] != [first]:
        return False
    return all([league.status(first) == "verified", first.points, first.played != 0])


def headline(report: Report) -> str | None:
    """A headline travels without the notices, so a table that is behind gets one only for a title."""
    league = report.league
    first, second = league.clubs[:2]
    if is_champion(report):
        return f"{name(first.team)} é {_champion(first)}"
    if report.is_behind:
        return None
    prefix = "Parcial: " if report.is_live else ""
    if len(leaders(league)) > 1:
        return f"{prefix}{_shared_lead(league)}"
    gap = first.points - second.points
    standing = f"lidera com {count(gap, 'ponto')} de vantagem" if gap else "lidera no desempate"
    result = last_game.last_result(report)
    if result:
        return f"{name(first.team)} {last_game.for_headline(result)} {standing}"
    return f"{prefix}{name(first.team)} {standing}"


def leader(report: Report) -> Iterator[str]:
    """Tell who leads, after which result, and by how much."""
    league = report.league
    first = league.clubs[0]
    points = count(first.points, "ponto")
    if len(leaders(league)) > 1:
        yield f"{_shared_lead(league)}, com {points}."
        return
    result = last_game.last_result(report)
    if is_champion(report):
        verb = "é" if league.is_over else "já é"
        yield f"{subject(first.team)} {verb} {_champion(first)}, com {points}, {_margin(league, None)}."
        if result:
            yield f"O time {last_game.in_full(report, result)}."
    elif result:
        link = "mas" if outcome(result) == "D" else "e"
        game = last_game.in_full(report, result)
        yield f"{subject(first.team)} {game}, {link} lidera com {points}, {_margin(league, result)}."
    else:
        yield f"{_opening(report)} lidera com {points}, {_margin(league, None)}."
    yield from _tie_break(league)


def within_reach(report: Report) -> Iterator[str]:
    """Name all who can still pass the leader or, while they are many, those a round or two behind it."""
    league = report.league
    if league.is_over or is_champion(report):
        return
    knows_games_left = league.format is not None and report.is_current
    if knows_games_left and len(leaders(league)) == 1:
        contenders = title_contenders(league)
        if len(contenders) == 1:
            yield f"Só {the(contenders[0].team)} ainda pode ultrapassar o líder."
            return
        if 1 < len(contenders) <= _MOST_CONTENDERS:
            yield f"Só {_with_points(contenders)} ainda podem ultrapassar o líder."
            return
    yield from _close_behind(league)


def _close_behind(league: League) -> Iterator[str]:
    """Name the clubs near the top that the first sentence has not told of."""
    told = leaders(league)
    if len(told) == 1:
        told += _runners_up(league)
    others = [club for club in league.clubs if club not in told]
    near = {reach: [club for club in others if league.clubs[0].points - club.points <= reach] for reach in _REACHES}
    for clubs in near.values():
        if 0 < len(clubs) <= _MOST_CONTENDERS:
            yield f"Logo atrás {agree(clubs, 'vem', 'vêm')} {_with_points(clubs)}."
            return
    reach = _REACHES[0]
    if 0 < len(near[reach]) < len(others):  # That every club is near is no news.
        yield f"Outros {count(len(near[reach]), 'time')} estão a até {count(reach, 'ponto')} da liderança."


def progress(report: Report) -> Iterator[str]:
    """Tell how far the season has gone."""
    league = report.league
    if league.is_over or not report.is_current:
        return
    played = [club.played for club in league.clubs]
    if min(played) < max(played):
        if min(played):  # "Entre zero e um jogo" is no sentence for a desk.
            yield f"Os times têm entre {spelled(min(played))} e {spelled(max(played))} jogos."
    elif league.format:
        left = league.games_left(league.clubs[0])
        yield f"{'Falta' if left == 1 else 'Faltam'} {count(left, 'rodada', feminine=True)}."
    else:
        yield f"Cada time fez {count(played[0], 'jogo')}."


def leaders(league: League) -> list[Club]:
    """A source may order clubs that are level on everything by name, so until the end they share the lead."""
    figures = ("points", *TIE_BREAKS)
    can_be_level = not league.is_over and all(map(league.has, figures))
    first = league.clubs[0].row

    def is_level(club: Club) -> bool:
        return can_be_level and all(getattr(club.row, figure) == getattr(first, figure) for figure in figures)

    return [club for club in league.clubs if league.places(club.row)[0] == 1 or is_level(club)]


def is_champion(report: Report) -> bool:
    """Tell whether no result can take the first place from the leader."""
    league = report.league
    if not (league.format and report.is_certain):
        return False
    return len(leaders(league)) == 1 and league.possible_places(league.clubs[0])[-1] == 1


def games_in_hand(spare: int) -> str:
    """Compare a club's games with those of a club that has ``spare`` more.

    >>> games_in_hand(1), games_in_hand(-2)
    ('um jogo a menos', 'dois jogos a mais')
    """
    return f"{count(abs(spare), 'jogo')} a {'menos' if spare > 0 else 'mais'}"


def _champion(club: Club) -> str:
    return "campeã" if article(club.team) == "a" else "campeão"


def _shared_lead(league: League) -> str:
    teams = [club.team for club in leaders(league)]
    if len(teams) > MOST_NAMES:
        return f"{capitalised(count(len(teams), 'time'))} dividem a liderança"
    return f"{the(*teams)} dividem a liderança"


def _runners_up(league: League) -> list[Club]:
    return [club for club in league.clubs[1:] if club.points == league.clubs[1].points]


def _with_points(clubs: list[Club]) -> str:
    """Give "Flamengo (66 pontos) e Fortaleza (65)"."""
    first, *others = clubs
    who = name(first.team) if others else the(first.team)
    rest = [f"{name(club.team)} ({number(club.points)})" for club in others]
    return join([f"{who} ({count(first.points, 'ponto')})", *rest])


def _margin(league: League, result: Result | None) -> str:
    """Compare the leader's points with those of the clubs next to it, one of which it may have just played."""
    first, second = league.clubs[:2]
    teams = [club.team for club in _runners_up(league)]
    gap = first.points - second.points
    if len(teams) > MOST_NAMES:
        comparison = f"{spelled(gap)} a mais que" if gap else "a mesma pontuação de"
        return f"{comparison} outros {count(len(teams), 'time')}"
    ending = article(second.team)
    has_just_met = result is not None and teams == [result.opponent]
    if not gap:
        margin = f"a mesma pontuação {of(*teams)}"
    elif has_just_met and ending:
        margin = f"{spelled(gap)} a mais que {ending} própri{ending} {name(second.team)}"
    else:
        margin = f"{spelled(gap)} a mais que {the(*teams)}"
    if len(teams) == 1 and first.played != second.played:
        margin += f", que tem {games_in_hand(first.played - second.played)}"
    return margin


def _opening(report: Report) -> str:
    """Name the leader, after the round or the state that the table is in."""
    league = report.league
    first = league.clubs[0]
    if report.is_live:
        return f"Com jogos em andamento, {the(first.team)}"
    if report.is_behind:
        return f"Sem contar os últimos resultados, {the(first.team)}"
    if league.format and all(club.played == first.played for club in league.clubs):
        return f"Após {count(first.played, 'rodada', feminine=True)}, {the(first.team)}"
    return subject(first.team)


def _tie_break(league: League) -> Iterator[str]:
    """Tell what parts the first two, if they are level on points."""
    first, second = league.clubs[:2]
    if first.points != second.points or not league.format:
        return
    for figure, words in zip(TIE_BREAKS, _TIE_BREAK_WORDS, strict=True):
        if not league.has(figure):
            return
        if getattr(first.row, figure) > getattr(second.row, figure):
            yield f"A vantagem sobre {the(second.team)} está {words}."
            return
