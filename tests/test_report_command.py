"""``scrapy report``, end to end."""

import os
import subprocess
import sys
from collections import Counter
from datetime import date

import pytest
from matplotlib.image import imread
from parsel import Selector

from brasileirao._feedreader import read_matches
from brasileirao._report import load_report, to_text
from brasileirao._report.page import to_html
from brasileirao.errors import ArgumentError
from tests.support.feeds import matches, standings, write
from tests.support.markup import html_table, page
from tests.support.seasons import FIXTURES, ROOT, calendar, plain_rows, table


def test_from_two_crawls_with_a_memory(scrapy, tmp_path):
    saved, feed, memory = tmp_path / "portal.html", tmp_path / "tabela.csv", tmp_path / "memory.db"
    for games in (310, 380):
        saved.write_text(page(html_table(table(games=games)), title="Brasileirão Série A 2023"), "utf-8")
        assert scrapy("crawl", "standings", "-a", f"start={saved}", "-a", f"memory={memory}", "-O", feed).status == 0
    outputs = [tmp_path / name for name in ("r.html", "r.txt", "r.md")]
    options = "--memory", memory, "--matches", write(tmp_path / "jogos.csv", matches())
    run = scrapy("report", feed, *options, *(f"-o{path}" for path in outputs), module="brasileirao", cwd=tmp_path)
    assert (run.status, run.log.splitlines()) == (0, [f"Wrote {path}" for path in outputs])
    for text in (path.read_text("utf-8") for path in outputs):
        assert "o Palmeiras tomou a liderança do Botafogo" in text
        assert "O Santos perdeu os últimos três jogos, e o Botafogo não vence há 11 jogos." in text
        assert str(tmp_path) not in text
    assert "O que mudou" in outputs[0].read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["none.csv", "-o", "r.txt"], "none.csv: cannot be read"),
        (["t.csv", "-o", "r.txt", "-o", "r.pdf"], "r.pdf: a report's name ends in"),
        (["t.csv", "-o", "r.txt", "--memory", "none.db"], "none.db"),
        (["t.csv", "-o", "r.txt", "--since", "31/11/2023"], "--since: must be a day"),
        (
            ["t.csv", "-o", "r.txt", "-o", "c.png", "--chart", "chances"],
            "gives no chances chart; it gives points, goals",
        ),
    ],
)
def test_a_bad_argument_is_one_line_and_keeps_the_old_report(scrapy, tmp_path, arguments, cause):
    write(tmp_path / "t.csv", standings())
    (tmp_path / "r.txt").write_text("old")
    run = scrapy("report", *arguments, module="brasileirao", cwd=tmp_path)
    assert (run.status, run.log.count("\n"), cause in run.log) == (2, 1, True)
    assert (tmp_path / "r.txt").read_text() == "old"


@pytest.mark.end_to_end
def test_the_demo_is_a_verified_season_in_progress(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, FIXTURES / "demo.py"], cwd=tmp_path, env=environment, check=True)
    states = Counter((match.state, match.status) for match in read_matches(tmp_path / "jogos.csv"))
    assert states == {("finished", "verified"): 360, ("scheduled", "unchecked"): 20}
    html = Selector((tmp_path / "relatorio.html").read_text("utf-8"))
    assert {"resultados", "proximos", "chances", "contas", "mudancas"} <= set(html.css("section::attr(id)").getall())
    assert not html.css(".notice")


def test_a_page_is_shared_with_the_picture_beside_it(scrapy, tmp_path):
    outputs = "-o", tmp_path / "r.html", "-o", tmp_path / "a b.png", "-o", tmp_path / "c.svg"
    feed = write(tmp_path / "t.csv", standings(freshness="live"))
    assert scrapy("report", feed, *outputs, "--url", "https://jornal.test/x/r.html").status == 0
    html = Selector((tmp_path / "r.html").read_text("utf-8"))
    assert html.css("[property='og:image']::attr(content)").get() == "https://jornal.test/x/a%20b.png"
    assert html.css("[property='og:description']::attr(content)").get().startswith("Tabela ao vivo")
    assert imread(tmp_path / "a b.png").shape[1] == 1200
    svg = (tmp_path / "c.svg").read_text("utf-8")
    assert all(words in svg for words in ("Brasileirão Série A 2023", "70 (L)", "Tabela ao vivo", "Fonte: portal.test"))
    assert "var(" not in svg


def test_since_a_day_is_worked_out_from_the_matches(tmp_path):
    feed, games = write(tmp_path / "t.json", standings(2024, 360)), write(tmp_path / "j.json", matches(2024, 360))
    day = date(2024, 11, 26)  # The games of the day itself are news.
    before = {row["team"]: row for row in table(2024, sum(played < day for _, played in calendar(2024)))}
    moves = load_report(feed, games, since=day).changes.moves
    assert {move.team.name: move.before.position for move in moves} == {n: r["position"] for n, r in before.items()}
    assert "no changes are shown" in load_report(feed, games, since=date(2025, 1, 1)).remarks[0]
    with pytest.raises(ArgumentError, match="--since: needs --memory, or --matches with every result"):
        load_report(feed, write(tmp_path / "j.json", matches(2024, 360)[1:]), since=day)


def test_the_last_phase_is_taken_unless_another_is_asked_for(tmp_path):
    first = standings(competition="serie-c", phase="Primeira fase")
    second = standings(games=30, competition="serie-c", phase="Segunda fase")
    feed = write(tmp_path / "t.json", first + second)
    assert load_report(feed).league.title == "Brasileirão Série C 2023 · Segunda fase"
    assert load_report(feed, wanted="primeira").league.rows == first


def portal(name, **options):
    return standings(start=f"http://{name}.test/", **options)


def test_the_consensus_is_taken_over_a_portal_that_the_others_outvote(tmp_path):
    wrong = portal("a", adjustments={"Grêmio": 3})
    feed = write(tmp_path / "t.json", [*wrong, *portal("b"), *portal("c"), *portal("d")])
    report = load_report(feed)
    assert "Palmeiras é campeão" in to_text(report)
    assert "Consenso de quatro fontes: a.test, b.test, c.test e d.test." in to_text(report)
    assert report.remarks[0].startswith("Of 4 tables, took the consensus of http://a.test/, http://b.test/")
    assert load_report(feed, wanted="a.test").league.rows == wrong
    with pytest.raises(ArgumentError, match="--table: no table"):
        load_report(feed, wanted="nowhere")


def test_a_lone_portals_extra_game_is_told_but_not_counted(tmp_path):
    rows = [*portal("a", games=301), *portal("b", games=300), *portal("c", games=300)]
    report = load_report(write(tmp_path / "t.json", rows))
    assert plain_rows(report.league.rows) == table(games=300)
    assert "Uma das fontes conta um jogo a mais" in to_text(report)


def test_a_split_vote_crowns_nobody(tmp_path):
    report = load_report(write(tmp_path / "t.json", [*portal("a", adjustments={"Grêmio": 3}), *portal("b")]))
    assert "as fontes se dividem (Grêmio)" in to_text(report)
    assert not any(words in to_html(report) for words in ("campeão", "primeiro lugar"))


def test_of_one_portals_runs_the_fullest_is_taken(tmp_path):
    later = standings(partial=True, scraped_at="2023-12-08T15:00:00+00:00")[:6]
    report = load_report(write(tmp_path / "t.json", [*standings(), *later, *portal("b", season=2022)]))
    assert report.remarks == ["Of 3 tables, took http://portal.test/ serie-a 2023; --table picks another"]
    assert report.league.rows == standings()


def test_a_score_that_other_portals_outvote_is_not_used(tmp_path):
    games = [match for name in "abc" for match in matches(start_url=f"http://{name}.test/")]
    games[0].home_goals += 5
    assert load_report(write(tmp_path / "t.json", standings()), write(tmp_path / "j.json", games)).results.agree


def test_matches_count_once_and_must_be_of_the_season(tmp_path):
    feed = write(tmp_path / "t.json", standings())
    games = [*matches(games=50, start_url="a"), *matches(start_url="b") * 2, *matches(2022, start_url="b")]
    assert load_report(feed, write(tmp_path / "j.jsonl", games)).results.agree
    with pytest.raises(ArgumentError, match="no match is of this table's"):
        load_report(feed, write(tmp_path / "j.jsonl", matches(2022)))


@pytest.mark.end_to_end
def test_what_scrapy_imports_at_start_up_is_light():
    code = (
        "import sys, brasileirao.exporters, brasileirao.commands.report, brasileirao.commands.compare;"
        "print(sorted({'matplotlib', 'numpy', 'jinja2', 'xlsxwriter'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_summary_is_printed_in_any_encoding(scrapy, tmp_path):
    run = scrapy("report", write(tmp_path / "t.json", standings()), env={"PYTHONIOENCODING": "ascii"})
    assert (run.status, "com 70 pontos, dois a mais que o Gr?mio." in run.out) == (0, True)
