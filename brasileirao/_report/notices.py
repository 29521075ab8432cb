"""What a reader must know before trusting the figures, and where they come from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from brasileirao._knowledge.sports import FIGURES
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.portuguese import count, in_brasilia, join
from brasileirao._report.results import Results

_DOUBTS = {
    "inconsistent": "Os números não fecham {where}: estão como a fonte os publicou.",
    "unchecked": "Não foi possível conferir os números {where}.",
}
#: An ``updated_at`` that has a day. The page may have left out the year or the hour.
_UPDATED = re.compile(r"(?:(?P<year>\d{4})|-)-(?P<month>\d\d)-(?P<day>\d\d)(?:T(?P<hour>\d\d):(?P<minute>\d\d))?")
_ZONED = re.compile(r"\d{4}-\d\d-\d\dT.*(?:Z|[+-]\d\d:\d\d)")


@dataclass(frozen=True)
class Source:
    name: str
    #: Only a web page has one.
    address: str | None = None


def notices(report: Report) -> list[str]:
    """List the warnings that go over a report."""
    found = [*_about_time(report), *_about_portals(report), *_about_rows(report.league), *_about_order(report.league)]
    if report.results:
        found += _about_results(report.results)
    if report.league.format is None and report.outlook:
        own, presumed = report.league.table.season, report.league.rules_season
        found.append(f"O regulamento de {own} não é conhecido: as chances seguem o de {presumed}.")
    return found


def _about_time(report: Report) -> Iterator[str]:
    if report.is_table_live:
        yield "Tabela ao vivo: ela conta placares de jogos em andamento, que ainda podem mudar."
    elif report.is_live:
        yield "Havia jogo em andamento, e a tabela pode incluir um placar provisório."
    if report.is_behind:
        yield "A tabela está desatualizada: há resultados mais recentes que ela ainda não conta."
    elif report.results and _is_dated_before_results(report.results):
        yield "A tabela pode estar desatualizada: há resultados posteriores à data que a fonte lhe dá."


def _is_dated_before_results(results: Results) -> bool:
    """A page's own date may be stale, so it counts only where the figures do not show the table to be current."""
    updated = _UPDATED.match(results.league.rows[0].updated_at or "")
    if results.agree or not updated or not updated["year"]:
        return False
    day = "-".join(updated.group("year", "month", "day"))
    return any((match.date or "") > day for match in results.finished)


def _about_portals(report: Report) -> Iterator[str]:
    if report.clubs_ahead:
        clubs = join(report.clubs_ahead)
        yield f"Uma das fontes conta um jogo a mais ({clubs}), que ficou de fora: ele pode estar em andamento."
    figures = [name for name in FIGURES if any(getattr(row, name) is not None for row in report.league.rows)]
    split = [row.team.name for row in report.league.rows if any(getattr(row, name) is None for name in figures)]
    if report.portals and split:
        yield f"Ficam em branco os números sobre os quais as fontes se dividem ({join(split)})."


def _about_rows(league: League) -> Iterator[str]:
    if league.table.partial:
        yield "Esta tabela é parcial: a fonte mostra só uma parte da classificação."
    for status, sentence in _DOUBTS.items():
        names = [row.team.name for row in league.rows if row.status == status]
        if len(names) == len(league.rows):
            yield sentence.format(where="nesta tabela")
        elif names:
            yield sentence.format(where=f"em {count(len(names), 'linha', feminine=True)} ({join(names)})")
    if league.edited:
        edited = join(row.team.name for row in league.edited)
        yield f"Há números que foram alterados depois da coleta e não fecham ({edited})."


def _about_order(league: League) -> Iterator[str]:
    looks_whole = [league.is_single, league.is_football, league.is_verified, league.has_started]
    if all(looks_whole) and not league.is_whole:
        yield "As posições ou os totais não são os de uma tabela completa: pode faltar algum time ou resultado."
    names = dict.fromkeys(row.team.name for pair in league.misordered for row in pair)
    if names:
        yield f"A ordem da fonte não segue os critérios de desempate do campeonato ({join(names)})."


def _about_results(results: Results) -> Iterator[str]:
    if results.contradictions:
        yield f"A tabela e a lista de jogos divergem nos números de {count(len(results.contradictions), 'time')}."
    elif results.differences:
        yield "A lista de jogos está incompleta: faltam resultados que a tabela conta."


def sources(report: Report) -> list[Source]:
    """List the portals that the table comes from, each once."""
    addresses = report.portals or [report.league.table.address or ""]
    found = [_source(address) for address in addresses]
    return list({source.name: source for source in found if source}.values())


def _source(address: str) -> Source | None:
    """Neither a password nor a local path is published."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if parts.scheme in ("http", "https") and parts.hostname:
        return Source(parts.hostname, parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl())
    if parts.scheme == "file":
        return Source("arquivo local")
    return None


def source_label(report: Report) -> str:
    """Give the words that go before the names of the sources."""
    if report.portals:
        return f"Consenso de {count(len(report.portals), 'fonte', feminine=True)}"
    return "Fonte"


def credit(report: Report) -> str:
    """Give the sources and the times as plain text."""
    names = [source.name for source in sources(report)]
    if not names:
        return times(report.league)
    return f"{source_label(report)}: {join(names)}. {times(report.league)}".strip()


def times(league: League) -> str:
    """Say when the source updated the table, and when it was collected."""
    sentences = []
    updated = _as_printed(league.rows[0].updated_at or "")
    if updated:
        sentences.append(f"Tabela atualizada em {updated}.")
    if league.table.scraped_at:
        collected = in_brasilia(league.table.scraped_at)
        sentences.append(f"Dados coletados em {collected:%d/%m/%Y, às %Hh%M} (horário de Brasília).")
    return " ".join(sentences)


def _as_printed(updated_at: str) -> str | None:
    """Write a page's own date no more exactly than it gave it.

    >>> _as_printed("--05-20T23:10"), _as_printed("2023-05-20"), _as_printed("2023-05-21T02:10:00Z")
    ('20/05, às 23h10', '20/05/2023', '20/05/2023, às 23h10')
    """
    if _ZONED.fullmatch(updated_at):
        with suppress(ValueError):  # A spreadsheet may have spoiled it.
            updated_at = in_brasilia(updated_at).isoformat()
    found = _UPDATED.match(updated_at)
    if not found:
        return None
    day = "/".join(part for part in found.group("day", "month", "year") if part)
    return f"{day}, às {found['hour']}h{found['minute']}" if found["hour"] else day
