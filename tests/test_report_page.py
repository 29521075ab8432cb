"""The page, as markup and in a real Chromium."""

import shutil
from dataclasses import replace

import pytest
from parsel import Selector

from brasileirao._report.charts import chart_image
from brasileirao._report.history import history_of
from brasileirao._report.page import to_html
from brasileirao._report.plain import to_text
from brasileirao._report.rounds import match_lists
from brasileirao.items import Standing, Team
from tests.support.feeds import matches, report_of, standings, under_way
from tests.support.seasons import DEDUCTIONS_2013, calendar, table

HOSTILE = '<img src=x>$\\a$"&</svg>'


@pytest.fixture(scope="module")
def html():
    rows, games = standings(2013, adjustments=DEDUCTIONS_2013), matches(2013)
    rows[4].team.name = HOSTILE
    rows[0].source_url = "http://user:secret@portal.test/tabela"
    return to_html(report_of(rows, games))


def texts(page, query):
    return [" ".join(found.xpath("string()").get().split()) for found in page.css(query)]


@pytest.fixture(scope="module")
def html_under_way():
    """With games that are overdue, postponed and awarded."""
    rows, games = standings(2024, 300), under_way(2024, 300)
    rows[0].team.name = HOSTILE
    games[299].awarded, games[305].state = True, "postponed"
    return to_html(report_of(rows, games))


def test_the_round_and_the_games_to_come(html_under_way):
    page, listed = Selector(html_under_way), under_way(2024, 300)
    assert texts(page, "#resultados h2, #proximos h2") == ["Resultados da 30ª rodada", "Próximos jogos: 31ª rodada"]
    scores = [f"{match.home_goals} × {match.away_goals}" for match in listed if match.round == 30]
    assert texts(page, "#resultados .score") == scores
    assert len(page.css("#proximos tr")) == 10
    assert len(page.css("#atrasados tr")) == sum(match.round < 30 for match in listed[300:]) > 0
    assert sorted(texts(page, ".matches .tag")) == ["adiado", "fora de campo"]
    assert (len(page.css("img")), HOSTILE in page.css("[property='og:title']::attr(content)").get()) == (0, True)


def test_games_without_rounds_are_listed_by_date():
    rounds = match_lists(
        report_of(standings(2024, 360), [replace(m, round=None) for m in under_way(2024, 360)]).results
    )
    assert [(found.title, found.matches[0].date) for found in rounds] == [
        ("Últimos resultados", calendar(2024)[350][1].isoformat()),
        ("Próximos jogos", "2024-12-03"),
    ]


def test_the_chances_and_the_needs():
    page = Selector(to_html(report_of(standings(2024, 360), under_way(2024, 360))))
    assert texts(page, "#chances thead th") == ["Time", "Título", "G-4", "G-6", "Queda"]
    chances = texts(page, "#chances tbody tr")
    assert (chances[5], chances[19]) == ("São Paulo 0% <1% 100% 0%", "Atlético-GO 0% 0% 0% 100%")
    assert texts(page, "#contas tbody tr") == [
        "1º Botafogo +3 6 mais 4",
        "13º Atlético-MG +6 6 mais 1",
        "14º Athletico-PR +4 6 mais 3",
        "15º Juventude +4 6 mais 3",
        "16º Fluminense +2 6 mais 6",
        "17º Criciúma −2 6 –",
        "18º Bragantino −2 6 –",
    ]


def test_serie_b_of_2026_has_two_ways_up():
    labels = {"competition": "serie-b", "season": 2026}
    report = report_of([replace(row, **labels) for row in standings(2024, 360)], matches(2024, 360))
    assert report.results is None  # Those are Série A's games.
    games = [replace(match, **labels) for match in matches(2024, 360)]
    goals = report_of(report.league.rows, games).outlook.goals
    assert [goal.name for goal in goals] == ["Título", "Acesso direto", "Playoff", "Queda"]
    assert [round(sum(goal.shares.values()), 3) for goal in goals] == [1, 2, 4, 4]


def test_an_awarded_game_without_a_score_is_a_game_played():
    games = under_way(2024, 360)
    index = next(i for i, match in enumerate(games) if (match.home.name, match.away.name) == ("Palmeiras", "Botafogo"))
    report = report_of(standings(2024, 360), changed(index, home_goals=None, away_goals=None, awarded=True))
    assert "Atenção" not in to_text(report)
    assert report.outlook.title_need.enough == 4


def changed(index, **fields):
    games = under_way(2024, 360)
    games[index] = replace(games[index], **fields)
    return games


@pytest.mark.parametrize(
    ("fields", "games", "reason"),
    [
        ({}, None, "falta a lista de jogos"),
        ({}, under_way(2024, 360)[1:], "não contam as mesmas partidas"),
        ({}, changed(0, home_goals=9), "divergem"),
        ({}, changed(360, state="live", home_goals=1, away_goals=0), "jogo em andamento"),
        ({}, under_way(2024, 362), "desatualizada"),
        ({"freshness": "live"}, under_way(2024, 360), "jogo em andamento"),
        ({"status": "unchecked"}, under_way(2024, 360), "não está completa e conferida"),
    ],
)
def test_chances_need_whole_results_that_agree_with_the_table(fields, games, reason):
    report = report_of(standings(2024, 360, **fields), games)
    assert (report.outlook, reason in report.why_no_outlook) == (None, True)
    assert not any(words in to_text(report) for words in ("%", "basta", "por conta própria", "Leva o título"))


def test_the_table(html):
    page = Selector(html)
    expected = table(2013, adjustments=DEDUCTIONS_2013)
    assert texts(page, "td.points") == [str(row["points"]) for row in expected]
    assert texts(page, "td .mark") == ["L"] * 4 + [""] * 12 + ["R"] * 4
    assert texts(page, "tbody .team")[15:17] == ["Flamengo ajuste de −4", "Portuguesa ajuste de −4"]
    assert texts(page, "td.form")[0] == "VEDDE"
    assert "07/12/2023, às 12h00" in texts(page, "header")[0]
    assert (page.css("a::attr(href)").getall(), "secret" in html) == (["http://portal.test/tabela"], False)


def test_names_stay_text(html):
    page = Selector(html)
    assert (len(page.css("img")), len(page.css("script")), len(page.css("figure svg"))) == (0, 1, 5)
    assert HOSTILE in texts(page, "tbody .team")
    assert f"{HOSTILE[:19]}…" in texts(page, "svg text")
    ids = page.css("::attr(id)").getall()
    assert len(ids) == len(set(ids))


def test_home_and_away_points(html):
    labels = [text for text in texts(Selector(html).css("figure")[-1], "svg text") if text.isdigit()]
    order = [row["team"] for row in table(2013, adjustments=DEDUCTIONS_2013)]
    venues = [{row["team"]: str(row["points"]) for row in table(2013, venue=venue)} for venue in ("home", "away")]
    assert labels == [points[name] for points in venues for name in order]


def test_the_history_is_the_table_after_each_round():
    history = history_of(report_of(standings(), matches()).results)
    for number in history.steps[19:]:  # Earlier, some clubs are level on all that `table` knows.
        traced = {(c[number - 1].team.name, c[number - 1].position, c[number - 1].points) for c in history.courses}
        assert traced == {(row["team"], row["position"], row["points"]) for row in table(games=10 * number)}
    assert history.steps == list(range(1, 39))


def test_a_disagreement_is_listed():
    games = matches(games=30, round=None)
    games[0].home_goals += 1  # Palmeiras 2-1 Cuiabá.
    page = Selector(to_html(report_of(standings(games=30), games)))
    goals = next(row["goals_for"] for row in table(games=30) if row["team"] == "Palmeiras")
    assert texts(page, "#conferencia tbody tr")[0] == f"Palmeiras gols marcados {goals} {goals + 1}"
    assert texts(page, "td.form").count("–") == 2
    assert texts(page, "#sem-chances")[0].endswith("a tabela e a lista de jogos divergem.")
    assert "Posição semana a semana" in texts(page, "h2")


def test_one_round_of_matches_draws_no_season():
    page = Selector(to_html(report_of(standings(), matches()[-10:])))
    assert (len(page.css("figure")), len(page.css(".form")), len(page.css("#conferencia table"))) == (2, 0, 0)
    assert "incompleta" in texts(page, ".notice")[0]
    assert len(page.css("#resultados tr")) == 10


def test_groups_and_doubtful_rows():
    rows = [replace(r, group=f"Grupo {'AB'[i // 4]}", position=i % 4 + 1) for i, r in enumerate(standings()[:8])]
    rows[1].status, rows[2].status, rows[0].source_url = "inconsistent", "unchecked", "javascript:alert(1)"
    page = Selector(to_html(report_of(rows)))
    assert texts(page, "caption") == ["Grupo A", "Grupo B"]
    assert texts(page, ".doubt") == ["não confere", "não conferido"]
    assert (len(page.css(".notice")), len(page.css(".legend, a"))) == (2, 0)
    assert (len(page.css(".groups table")), len(page.css("figure"))) == (2, 0)
    assert "Grêmio" not in texts(Selector(chart_image(report_of(rows), "points", "svg").decode()), "text")


def test_another_sport_has_no_goals():
    rows = [Standing(team=Team(name), points=2.5, goals_for=80, goals_against=80) for name in "ABC"]
    page = Selector(to_html(report_of(rows)))
    assert (texts(page, "thead th"), texts(page, "td.points")[0]) == (["#", "Nome", "P", "Pró", "Contra"], "2,5")
    assert "gol" not in texts(page, "main")[0]


@pytest.mark.end_to_end
def test_in_chromium(html_under_way, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api", reason="the chromium extra is not installed")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not on PATH")
    (file := tmp_path / "relatorio.html").write_text(html_under_way, "utf-8")
    errors, requests = [], []
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page(offline=True)
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())

        def column(name):
            return [int(text.replace("−", "-")) for text in page.locator(f"td.{name}").all_inner_texts()]

        points, differences = column("points"), column("goal_difference")
        page.get_by_role("button", name="SG").click()
        assert column("goal_difference") == sorted(differences, reverse=True) != differences
        page.keyboard.press("Enter")
        assert column("goal_difference") == sorted(differences)
        page.get_by_role("button", name="#").click()
        assert column("points") == points
        page.locator("select").first.select_option(label="Bahia")
        assert page.locator(".picked").count() == 2

        ink = "getComputedStyle(document.querySelector('svg text')).fill"
        light = page.evaluate(ink)
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(ink) != light
        page.set_viewport_size({"width": 390, "height": 800})
        assert page.evaluate(
            "[...document.querySelectorAll('.scroll, .card')].every(e => e.scrollWidth <= e.clientWidth)"
        )
        page.set_viewport_size({"width": 320, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert (errors, requests) == ([], [file.as_uri()])
