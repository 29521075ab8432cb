"""What the matches and the memory add: the round's biggest win, streaks, and moves in the table."""

from collections.abc import Iterator
from itertools import takewhile

from brasileirao._report.changes import Changes
from brasileirao._report.portuguese import agree, count, join, of, subject, the, when
from brasileirao._report.results import Results
from brasileirao._report.summary.top import MOST_NAMES
from brasileirao.items import Match

#: The outcomes that keep a run going, the length from which it is news, and its words for one club and for several.
_RUNS = (
    ("V", 3, "venceu os últimos {} jogos", "venceram os últimos {} jogos"),
    ("VE", 6, "não perde há {} jogos", "não perdem há {} jogos"),
    ("D", 3, "perdeu os últimos {} jogos", "perderam os últimos {} jogos"),
    ("DE", 6, "não vence há {} jogos", "não vencem há {} jogos"),
)
#: When more wins than this share the widest margin, none stands out.
_MOST_WINS = 2
#: A move of one place happens to half the table every round.
_NOTABLE_CLIMB = 2


def biggest_win(results: Results) -> Iterator[str]:
    """Of the last round that is more than half played: a game brought forward does not make its round the last."""
    if not results.numbered or results.contradictions:
        return
    season = results.league.table.season
    if not results.agree and not (season and all(match.season == season for match in results.finished)):
        return  # A few matches that name no season may be any year's.
    size = len(results.league.rows) // 2
    rounds: dict[int, list[Match]] = {}
    for match in results.finished:
        rounds.setdefault(match.round or 0, []).append(match)
    last = max((number for number, played in rounds.items() if 2 * len(played) > size), default=None)
    if last is None or len(played := rounds[last]) > size or (len(played) < size and not results.agree):
        return
    widest = max(map(_margin, played))
    wins = [match for match in played if _margin(match) == widest]
    if widest and len(wins) <= _MOST_WINS:
        scope = f"Na {last}ª rodada" if len(played) == size else f"Nos jogos já encerrados da {last}ª rodada"
        opening = agree(wins, "a maior vitória foi", "as maiores vitórias foram")
        yield f"{scope}, {opening} {join(map(_win, wins))}."


def _margin(match: Match) -> int:
    return abs((match.home_goals or 0) - (match.away_goals or 0))


def _win(match: Match) -> str:
    home, away = match.home_goals or 0, match.away_goals or 0
    winner, loser = (match.home, match.away) if home > away else (match.away, match.home)
    return f"o {max(home, away)} a {min(home, away)} {of(winner)} sobre {the(loser)}"


def streaks(results: Results) -> Iterator[str]:
    """Needs every game, and its date: rounds are not always played in order."""
    if not (results.agree and results.dated):
        return
    teams = [row.team for row in results.league.rows]
    latest = [[game.outcome for game in reversed(results.games(team))] for team in teams]
    told: set[tuple[int, int]] = set()
    for outcomes, least, singular, plural in _RUNS:
        lengths = [len(list(takewhile(outcomes.__contains__, games))) for games in latest]
        longest = max(lengths)
        # Six wins in a row need not be told again as six games unbeaten.
        holders = [index for index, length in enumerate(lengths) if length == longest and (index, length) not in told]
        if longest >= least and 0 < len(holders) <= MOST_NAMES:
            told.update((index, longest) for index in holders)
            yield f"{subject(*(teams[i] for i in holders))} {agree(holders, singular, plural).format(longest)}."


def changes(since: Changes) -> Iterator[str]:
    if not since.before.lines or not since.before.started:
        return
    news = []
    before, now = ([m.team for m in since.moves if getattr(m, side).position == 1] for side in ("before", "now"))
    if len(before) == len(now) == 1 and before != now:
        news.append(f"{the(*now)} tomou o primeiro lugar {of(*before)}")
    for sign, singular, plural in ((1, "subiu", "subiram"), (-1, "caiu", "caíram")):
        most = max(sign * move.climb for move in since.moves)
        teams = [move.team for move in since.moves if sign * move.climb == most]
        if most >= _NOTABLE_CLIMB and len(teams) <= MOST_NAMES:
            news.append(f"{the(*teams)} {agree(teams, singular, plural)} {count(most, 'posição', 'posições')}")
    if news:
        yield f"Desde a tabela de {when(since.since)}, {'; '.join(news)}."
