"""A news summary, by rules. A rule that lacks the data to be sure says nothing."""

from dataclasses import dataclass

from brasileirao._report.model import Report
from brasileirao._report.summary import form, lead, records, stakes, zones


@dataclass(frozen=True)
class Summary:
    competition: str
    headline: str | None
    #: Each a list of sentences.
    paragraphs: list[list[str]]

    @property
    def title(self) -> str:
        return f"{self.competition}: {self.headline}" if self.headline else self.competition


def summarise(report: Report) -> Summary:
    """Write the lead, the title race, the zones and the records, in that order."""
    league = report.league
    if not league.clubs:
        return Summary(league.title, None, _written([list(lead.first_places(league))]))
    if not league.has_started:
        return Summary(league.title, None, [["A tabela ainda não conta nenhum jogo."]])
    paragraphs = [
        [*lead.leader(report), *lead.within_reach(report), *lead.progress(report)],
        [*stakes.next_game(report), *stakes.title(report)],
        list(zones.qualification(report)),
        [*zones.relegation(report), *stakes.relegation(report)],
        [*form.changes(report), *form.biggest_win(report), *form.streaks(report)],
        [*records.goals(league), *records.unbeaten_and_winless(league), *records.adjustments(league)],
    ]
    return Summary(league.title, lead.headline(report), _written(paragraphs))


def _written(paragraphs: list[list[str]]) -> list[list[str]]:
    return [paragraph for paragraph in paragraphs if paragraph]
