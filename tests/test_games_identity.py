"""Which competition and season each of a page's games is."""

from collections import Counter
from datetime import date, timedelta

import pytest

from brasileirao import extract_matches
from tests.support.markup import page
from tests.support.seasons import results

LEAGUE = ("serie-a", 2023)
PROMOTED = {"Santos": "Remo", "Goiás": "Mirassol", "Coritiba": "Novorizontino", "América-MG": "Ceará"}


def rounds(count=3, season=2023, first_day=None, renamed=None, after=None):
    """Rounds of ten games under their headings. ``after`` has the markup that follows some games, by index."""
    lines = []
    for index, (home, scored, conceded, away) in enumerate(results(season)[: 10 * count]):
        if index % 10 == 0:
            lines.append(f"<h3>{index // 10 + 1}ª rodada</h3>")
        day = f"{first_day + timedelta(weeks=index // 10):%d/%m/%Y} " if first_day else ""
        home, away = ((renamed or {}).get(name, name) for name in (home, away))
        lines += [f"<p>{day}{home} {scored} x {conceded} {away}</p>", (after or {}).get(index, "")]
    return "".join(lines)


def identities(*body, title="Portal", url=None):
    return Counter((match.competition, match.season) for match in extract_matches(page(*body, title=title), url=url))


@pytest.mark.parametrize(
    "line",
    ["Gol: Bruno Mineiro", "Alemão", "[Júnior 45', Paulista 88']", "Carioca", "Bragança Paulista - SP", "Gaúcho"],
)
def test_a_scorer_or_a_town_labels_no_game(line):
    after = dict.fromkeys([0, 5, 6, 13, 28], f"<p>{line}</p>")
    assert identities(rounds(after=after), title="Resultados") == {LEAGUE: 30}


def test_a_heading_in_the_midst_of_a_round_does_not_break_the_league():
    assert identities(rounds(after={27: "<h4>Libertadores 2024</h4>"}), title="Brasileirão") == {LEAGUE: 30}


@pytest.mark.parametrize("year", [2022, 2024, 2080])
def test_full_dates_outweigh_the_title_and_the_address(year):
    options = {"title": f"Brasileirão {year}", "url": f"http://a.test/serie-a/{year}"}
    assert identities(rounds(first_day=date(2023, 4, 15)), **options) == {LEAGUE: 30}
    assert identities(rounds(first_day=date(2031, 4, 12), renamed=PROMOTED), **options) == {("serie-a", 2031): 30}


def test_a_season_that_runs_into_the_new_year_is_one_season():
    games = rounds(first_day=date(2030, 12, 22), renamed=PROMOTED)
    assert identities(games, title="Brasileirão") == {("serie-a", 2030): 30}
    late = "<p>21/02/2021 Flamengo 2 x 1 Internacional</p><p>22/02/2021 Botafogo 1 x 0 São Paulo</p>"
    assert identities(late, title="Brasileirão") == {("serie-a", 2020): 2}


def test_a_cup_game_between_the_same_clubs_stays_apart():
    cup = "<h2>Copa do Brasil</h2><p>17/05/2023 Flamengo 0 x 0 Fluminense</p><p>17/05/2023 Santos 0 x 0 Bahia</p>"
    found = identities("<h2>Série A</h2>", rounds(first_day=date(2023, 4, 15)), cup, title="Brasileirão 2023")
    assert found == {LEAGUE: 30, ("Copa do Brasil", 2023): 2}


def test_another_seasons_games_between_the_same_clubs_stay_apart():
    old = "<h3>Confrontos</h3><p>18/09/2022 Flamengo 1 x 2 Fluminense</p><p>18/09/2022 Palmeiras 1 x 0 Santos</p>"
    found = identities(rounds(first_day=date(2023, 4, 15)), old, title="Brasileirão 2023")
    assert found[LEAGUE] == 30
    assert {season for _, season in found} == {2022, 2023}


def test_two_seasons_under_their_years():
    found = identities("<h2>2023</h2>", rounds(), "<h2>2022</h2>", rounds(season=2022), title="Brasileirão")
    assert found == {LEAGUE: 30, ("serie-a", 2022): 30}


@pytest.mark.parametrize("opponent", ["Boca Juniors", "Sport", "Tuna Luso"])
def test_a_game_against_an_outsider_is_not_the_leagues(opponent):
    found = identities(rounds(), f"<h3>Outros</h3><p>Flamengo 2 x 0 {opponent}</p>", title="Brasileirão 2023")
    assert found[LEAGUE] == 30
    assert found.total() == 31


def test_a_few_unlabelled_games_between_a_divisions_clubs_may_be_a_cup():
    games = "<p>Flamengo 2 x 0 Grêmio</p><p>Corinthians 2 x 1 São Paulo</p>"
    assert identities(games, title="Jogos de futebol") == {(None, None): 2}


def test_a_youth_league_with_the_same_clubs():
    found = identities("<h2>Brasileirão Sub-17</h2>", rounds(first_day=date(2024, 7, 10)))
    assert found == {("serie-a sub 17", 2024): 30}


def test_another_countrys_serie_a_is_no_variant_of_ours():
    games = "<h2>Feminino</h2><h3>Série A</h3><p>Famalicão 2 x 0 Gil Vicente</p><p>Braga 1 x 1 Valadares</p>"
    assert identities(games, title="Futebol") == {(None, None): 2}
