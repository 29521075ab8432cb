"""A news summary, by rules. A rule that lacks the data to be sure says nothing."""

from dataclasses import dataclass

from brasileirao._report.model import Report
from brasileirao._report.summary import form, records, top, zones


@dataclass(frozen=True)
class Summary:
    headline: str
    #: Each a list of sentences.
    paragraphs: list[list[str]]


def summarise(report: Report) -> Summary:
    league, results = report.league, report.results
    if not league.lines:
        headline, paragraphs = league.title, [list(top.as_printed(league))]
    elif not league.started:
        headline, paragraphs = league.title, [["A tabela ainda não conta nenhum jogo."]]
    else:
        # A portal may count a live score as a result, and matches that contradict the table leave it in doubt.
        certain = not (results and (results.live or results.contradictions))
        headline = top.headline(league, certain)
        paragraphs = [
            [*top.lead(league, certain), *top.progress(league)],
            list(form.changes(report.changes) if report.changes else ()),
            list(zones.qualification(league, certain)),
            list(zones.relegation(league, certain)),
            [*records.goals(league), *records.unbeaten_and_winless(league), *records.adjustments(league)],
            [*form.biggest_win(results), *form.streaks(results)] if results else [],
        ]
    return Summary(headline, [paragraph for paragraph in paragraphs if paragraph])
