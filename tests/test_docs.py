"""The examples in the docs, run as they stand."""

import doctest
import re
import shlex

import pytest

from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.lineups import Lineup
from tests.support.markup import html_table, page
from tests.support.seasons import FIXTURES, ROOT, table


def example(document, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / document).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("document", ["README.md", "README.pt-BR.md", "docs/python.md", "docs/matches.md"])
def test_python_prints_what_its_comment_says(monkeypatch, capsys, document):
    monkeypatch.chdir(ROOT)
    exec(code := example(document, "python"), {})
    assert capsys.readouterr().out.strip() == code.rpartition("# ")[2].strip()


def test_the_top_scorers_rule(serve, scrapy, tmp_path):
    (tmp_path / "scorers.py").write_text(example("docs/rules.md", "python"), "utf-8")
    scorers = (FIXTURES / "pages" / "top-scorers" / "page.html").read_text("utf-8")
    site = serve({"/": page(html_table(table()), scorers)})
    command = example("docs/rules.md", "sh").replace("<url>", site.url).replace("\\\n", "")
    run = scrapy(*shlex.split(command)[2:], module="brasileirao", cwd=tmp_path)
    goals = (tmp_path / "gols.csv").read_text("utf-8").splitlines()
    assert (run.status, goals[:2], len(goals)) == (0, ["Jogador,Clube,Gols", "Paulinho,Atlético-MG,20"], 5)
    assert len((tmp_path / "tabela.csv").read_text("utf-8").splitlines()) == 21


def test_the_clubs_file(tmp_path):
    (file := tmp_path / "clubs.toml").write_text(example("docs/arguments.md", "toml"), "utf-8")
    clubs = Lineup(load_knowledge(club_files=[str(file)]).clubs, ["TEC", "Verdão", "Nacional/AM"]).clubs
    assert [club.id for club in clubs.values()] == ["tocantinopolis", "palmeiras", "nacional-am"]


@pytest.mark.parametrize(("readme", "commands"), [("README.md", 4), ("README.pt-BR.md", 3)])
def test_the_readmes_commands(scrapy, tmp_path, readme, commands):
    (tmp_path / "fixtures").symlink_to(FIXTURES)
    lines = [line for line in (ROOT / readme).read_text("utf-8").splitlines() if line.startswith("scrapy ")]
    runs = [scrapy(*shlex.split(line, comments=True)[1:], module="brasileirao", cwd=tmp_path) for line in lines]
    assert [run.status for run in runs] == [0] * commands
    assert "Botafogo vence o Palmeiras" in (tmp_path / "relatorio.html").read_text("utf-8")


def test_the_tour_of_the_code(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(ROOT / "docs" / "tour.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_every_page_is_listed_and_every_link_leads_somewhere():
    documents = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
    links = [(file, link) for file in documents for link in re.findall(r"\]\(([\w./-]+)[#)]", file.read_text("utf-8"))]
    assert [(file.name, link) for file, link in links if not (file.parent / link).exists()] == []
    listed = {ROOT / link for file, link in links if file.name == "README.md"}
    assert [file.name for file in ROOT.glob("docs/*.md") if file not in listed] == []
