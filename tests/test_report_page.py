"""The page, as markup and in a real Chromium."""

import shutil
from dataclasses import replace

import pytest
from parsel import Selector

from brasileirao._report.history import trace
from brasileirao._report.page import to_html
from brasileirao.items import Standing, Team
from tests.support.feeds import matches, report_of, standings
from tests.support.seasons import DEDUCTIONS_2013, table

HOSTILE = '<img src=x>$\\a$"&</svg>'


@pytest.fixture(scope="module")
def html():
    rows, games = standings(2013, adjustments=DEDUCTIONS_2013), matches(2013)
    rows[4].team.name = HOSTILE
    rows[0].source_url = "http://user:secret@portal.test/tabela"
    return to_html(report_of(rows, games))


def texts(page, query):
    return [" ".join(found.xpath("string()").get().split()) for found in page.css(query)]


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
    history = trace(report_of(standings(), matches()).results)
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
    assert "Posição semana a semana" in texts(page, "h2")


def test_one_round_of_matches_draws_no_season():
    page = Selector(to_html(report_of(standings(), matches()[-10:])))
    assert (len(page.css("figure")), len(page.css(".form")), len(page.css("#conferencia table"))) == (2, 0, 0)
    assert "incompleta" in texts(page, ".notice")[0]


def test_groups_and_doubtful_rows():
    rows = [replace(r, group=f"Grupo {'AB'[i // 4]}", position=i % 4 + 1) for i, r in enumerate(standings()[:8])]
    rows[1].status, rows[2].status, rows[0].source_url = "inconsistent", "unchecked", "javascript:alert(1)"
    page = Selector(to_html(report_of(rows)))
    assert texts(page, "caption") == ["Grupo A", "Grupo B"]
    assert texts(page, ".doubt") == ["não confere", "não conferido"]
    assert (len(page.css(".notice")), len(page.css(".legend, a"))) == (2, 0)
    assert "Grêmio" not in texts(page, "svg text")


def test_another_sport_has_no_goals():
    rows = [Standing(team=Team(name), points=2.5, goals_for=80, goals_against=80) for name in "ABC"]
    page = Selector(to_html(report_of(rows)))
    assert (texts(page, "thead th"), texts(page, "td.points")[0]) == (["#", "Nome", "P", "Pró", "Contra"], "2,5")
    assert "gol" not in texts(page, "main")[0]


def test_in_chromium(html, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api", reason="the chromium extra is not installed")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not on PATH")
    (file := tmp_path / "relatorio.html").write_text(html, "utf-8")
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
        page.locator("select").first.select_option(label="Santos")
        assert page.locator(".picked").count() == 2

        ink = "getComputedStyle(document.querySelector('svg text')).fill"
        light = page.evaluate(ink)
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(ink) != light
        page.set_viewport_size({"width": 320, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert (errors, requests) == ([], [file.as_uri()])
