"""What a reader must know before trusting the figures."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.portuguese import agree, count, join, when

_DOUBTS = {
    "inconsistent": "Os números não fecham {where}: estão como a fonte os publicou.",
    "unchecked": "Não foi possível conferir os números {where}.",
}


def notices(report: Report) -> Iterator[str]:
    league, results = report.league, report.results
    if league.table.partial:
        yield "Esta tabela é parcial: a fonte mostra só uma parte da classificação."
    for status, sentence in _DOUBTS.items():
        if names := [row.team.name for row in league.rows if row.status == status]:
            some = f"{agree(names, 'em uma linha', f'em {len(names)} linhas')} ({join(names)})"
            yield sentence.format(where="nesta tabela" if len(names) == len(league.rows) else some)
    if names := [row.team.name for row in league.edited]:
        yield f"Há números que foram alterados depois da coleta e não fecham ({join(names)})."
    single = not league.table.partial and not any(row.group for row in league.rows)
    if single and league.football and league.verified and league.started and not league.whole:
        yield "As posições ou os totais não são os de uma tabela completa: pode faltar algum time ou resultado."
    if names := list(dict.fromkeys(row.team.name for pair in league.misordered for row in pair)):
        yield f"A ordem da fonte não segue os critérios de desempate do campeonato ({join(names)})."
    if results and results.contradictions:
        yield f"A tabela e a lista de jogos divergem nos números de {count(len(results.contradictions), 'time')}."
    elif results and results.differences:
        listed = count(len(results.finished), "resultado")
        yield f"A lista de jogos está incompleta: traz {listed}, menos do que a tabela conta."
    if results and results.live:
        yield "Havia jogo em andamento, e a tabela pode incluir um placar provisório."


def source(league: League) -> tuple[str | None, str | None]:
    """Give the source's name and, for a web page, its address. Neither a password nor a local path is published."""
    address = league.rows[0].source_url or league.rows[0].start_url
    if not address:
        return None, None
    try:
        parts = urlsplit(address)
    except ValueError:
        return None, None
    if parts.scheme in ("http", "https") and parts.hostname:
        return parts.hostname, parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    return ("arquivo local" if parts.scheme == "file" else None), None


def collected(league: League) -> str | None:
    moment = league.table.scraped_at
    return f"Dados coletados em {when(moment)} (horário de Brasília)." if moment else None
