"""The leader's last game."""

from brasileirao._report.model import Report
from brasileirao._report.portuguese import on_weekday, the
from brasileirao._report.results import Results, is_in_doubt, outcome
from brasileirao._report.rounds import latest_round
from brasileirao._season.table import Result

_PRESENT = {"V": "vence", "E": "empata com", "D": "perde para"}
_PAST = {"V": "venceu", "E": "empatou com", "D": "perdeu para"}


def last_result(report: Report) -> Result | None:
    """Give the leader's last result, if that is known for sure and was decided on the pitch."""
    results, clubs = report.current_results, report.league.clubs
    if results is None or not results.of(clubs[0].team):
        return None
    result = results.of(clubs[0].team)[-1]
    if is_in_doubt(result.match):
        return None
    if results.agree and results.knows_form_of(clubs[0].row):
        return result
    # A list of the last round alone will do, if the table stands at the end of that round.
    if results.are_of_the_season and all(club.played == result.match.round for club in clubs):
        return result
    return None


def for_headline(result: Result) -> str:
    """Give "vence o Palmeiras e", ready for the "lidera" that follows."""
    link = ", mas" if outcome(result) == "D" else " e"
    return f"{_PRESENT[outcome(result)]} {the(result.opponent)}{link}"


def in_full(report: Report, result: Result) -> str:
    """Give "venceu o Palmeiras por 3 a 1 na terça-feira (26/11), fora de casa, pela 36ª rodada"."""
    assert report.results
    match = result.match
    high, low = sorted((result.scored, result.conceded), reverse=True)
    told = f"{_PAST[outcome(result)]} {the(result.opponent)} por {high} a {low}"
    if match.date:
        told += f" {on_weekday(match.date)}"
    told += ", em casa" if result.at_home else ", fora de casa"
    if match.round:
        told += f", {_round_words(report.results, match.round)}"
    return told


def _round_words(results: Results, number: int) -> str:
    """Call a game overdue if it is the leader's last although it has played a later round."""
    leader_rounds = [result.match.round or 0 for result in results.of(results.league.clubs[0].team)]
    if any(number < later <= latest_round(results) for later in leader_rounds):
        return f"em jogo atrasado da {number}ª rodada"
    return f"pela {number}ª rodada"
