"""The two promises: programs written against release 1.0 keep working, and what it stored opens whole.

Release 1.0 wrote or read every file in ``fixtures/stored/release-1``. Never edit them to make a test pass.
"""

import argparse
import csv
import inspect
import json
import re
import shutil
from dataclasses import asdict
from importlib import import_module

import openpyxl
import pytest
from lxml import etree
from scrapy.settings import Settings

import brasileirao
from brasileirao._feedreader import read_matches, read_standings
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._memory import past_tables
from brasileirao.exporters import CsvExporter, XlsxExporter, XmlExporter
from brasileirao.spiders.matches import MatchesSpider
from brasileirao.spiders.standings import StandingsSpider
from tests.support.feeds import export
from tests.support.markup import html_table, tr
from tests.support.seasons import FIXTURES, plain_rows, table
from tests.support.server import folder
from tests.test_exporters import load_xmi

STORED = FIXTURES / "stored" / "release-1"
NAMES = [line for line in (STORED / "names.txt").read_text("utf-8").splitlines() if not line.startswith("#")]
READERS = {"standings": read_standings, "matches": read_matches}
OPTIONS = {
    "crawl": "-a -o -O",
    "inspect": "-a --all",
    "compare": "",
    "memory": "--site --only",
    "report": "-o -O --output --matches --memory --table",
    "pagetype": "-o -O --output --model --features --format --folds --repeats --seed",
}
#: The attributes of the objects that a user's rule is handed, beyond those that names.txt has.
HANDED_OUT = {
    "visit.lead": "url kind text tier score reasons is_start remembered path in_start hopped rows_seen",
    "visit.page": "url text utf8 root title headline is_markup is_script scripts data comments left_out",
    "visit.renderer": "obstacle meta failed",
    "visit.survey": "found refused tables",
    "visit.wanted": "key season is_any was_given knowledge link_words bearing has_word objection other_competition",
    "search": "scope wanted is_paper",
    "search.arguments": "starts queue sensitivity soft strategy sport competition season max_pages render memory items",
    "search.best": "url summary rows partial merit shortcoming lesson",
    "search.ranker": "wanted weight rank for_wanted by_page_type specific_words",
    "search.scope": "start_url folder public resolves_privately is_home forbids adopt",
    "search.start": "url alternative credentials",
}
RULE = """
from operator import attrgetter
from brasileirao.rules import Production, Search, Visit

class ListMissing(Production):
    search: Search
    visit: Visit

    def when(self):
        return self.search.done

    def then(self):
        names = [(path, name) for path, names in {handed_out}.items() for name in names.split()]
        self.visit.export({{"missing": [f"{{p}}.{{n}}" for p, n in names if not hasattr(attrgetter(p)(self), n)]}})
"""


def check_calls(function, parameters):
    """Every way in which the released parameters could be passed still reaches the same parameter."""
    now = inspect.signature(function).parameters
    now = {name: parameter for name, parameter in now.items() if name not in ("self", "cls")}
    by_place = [name for name, one in now.items() if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
    kinds = {one.kind for one in now.values()}
    released = [entry for entry in parameters.split(", ") if entry not in ("", "/")]
    is_by_place = True
    for place, entry in enumerate(released):
        name = entry.rstrip("=")
        if entry.startswith("**"):
            assert inspect.Parameter.VAR_KEYWORD in kinds, entry
        elif entry.startswith("*"):
            assert entry == "*" or inspect.Parameter.VAR_POSITIONAL in kinds, entry
            is_by_place = False
        else:
            assert name in now, f"{name} is gone"
            assert not is_by_place or by_place[place : place + 1] == [name], f"{name} has moved"
            assert name == entry or now[name].default is not inspect.Parameter.empty, f"{name} is now required"
    for name, one in now.items():
        is_optional = one.default is not one.empty or one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        assert is_optional or name in released, f"{name} is new and required"


@pytest.mark.parametrize("entry", NAMES, ids=lambda entry: entry.partition("(")[0])
def test_a_public_name(entry):
    module, path, parameters = re.fullmatch(r"([\w.]+):([\w.]*)(?:\((.*)\))?", entry).groups()
    found = import_module(module)
    for name in filter(None, path.split(".")):
        assert hasattr(found, name)
        found = getattr(found, name)
    if parameters is not None:
        check_calls(found, parameters)


@pytest.mark.parametrize("spider", [StandingsSpider, MatchesSpider])
def test_spider_arguments_and_attributes(spider, tmp_path):
    given = {"sensitivity": 6, "strategy": "paper", "sport": "football", "competition": "serie-b", "season": 2023}
    given |= {"max_pages": 5, "render": "never", "items": "teams"}
    made = spider(start="http://portal.test/", **{name: str(value) for name, value in given.items()})
    assert {name: getattr(made.arguments, name) for name in given} == given
    names = "knowledge", "wanted", "renderer", "productions", "ranker", "rules", "memory", "searches", "failed"
    assert [name for name in names if not hasattr(made, name)] == []
    assert StandingsSpider(start="http://portal.test/", memory=str(tmp_path / "m.sqlite")).memory


@pytest.mark.parametrize("name", OPTIONS)
def test_a_commands_options(name):
    command, parser = import_module(f"brasileirao.commands.{name}").Command(), argparse.ArgumentParser()
    command.settings = Settings()
    command.add_options(parser)
    assert set(OPTIONS[name].split()) <= set(re.findall(r"--?\w+", parser.format_help()))


def test_what_a_rule_is_handed(serve, crawl, tmp_path):
    (tmp_path / "own_rules.py").write_text(RULE.format(handed_out=HANDED_OUT))
    run = crawl(serve({"/": html_table(table())}).url, "-s", "BRASILEIRAO_RULES=own_rules")
    assert [item for item in run.items if "missing" in item] == [{"missing": []}]


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("suffix", ["csv", "json", "jsonl"])
def test_a_stored_feed_is_read_whole(kind, suffix):
    stored = json.loads((STORED / f"{kind}.json").read_text("utf-8"))
    items = [asdict(item) for item in READERS[kind](STORED / f"{kind}.{suffix}")]
    assert [{name: item[name] for name in stored[0]} for item in items] == stored


def csv_rows(path):
    return list(csv.reader(path.read_text("utf-8").splitlines()))


def xlsx_rows(path):
    return list(openpyxl.load_workbook(path).active.values)


def xml_rows(path):
    return [[(node.tag, node.text) for node in item.iter()] for item in etree.parse(path).getroot()]


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize(
    ("suffix", "exporter", "rows_of"),
    [("csv", CsvExporter, csv_rows), ("xlsx", XlsxExporter, xlsx_rows), ("xml", XmlExporter, xml_rows)],
)
def test_every_row_begins_as_it_did(kind, suffix, exporter, rows_of, tmp_path):
    written = export(exporter, READERS[kind](STORED / f"{kind}.json"), tmp_path / f"feed.{suffix}")
    stored = rows_of(STORED / f"{kind}.{suffix}")
    assert [row[: len(old)] for row, old in zip(rows_of(written), stored, strict=True)] == stored


def test_stored_xmi_is_an_instance_of_the_model():
    assert [row.points for row in load_xmi(STORED / "standings.xmi")["Standing"]] == [row["points"] for row in table()]
    assert [game.home.name for game in load_xmi(STORED / "matches.xmi")["Match"]][:2] == ["Palmeiras", "América-MG"]


def test_a_stored_memory_keeps_its_table_route_and_links(serve, scrapy, crawl, tmp_path):
    memory = shutil.copy(STORED / "memory.sqlite", tmp_path)
    assert [plain_rows(past.rows) for past in past_tables(memory)] == [table()]
    listed = scrapy("memory", "list", memory, env={"COLUMNS": "200"}).out
    assert [text for text in ("tabela completa", "http://portal.test/tabela.html") if text not in listed] == []
    site = serve({f"http://portal.test{path}": body for path, body in folder(FIXTURES / "portals" / "demo").items()})
    run = crawl("http://portal.test/", memory=memory, env={"http_proxy": site.url})
    assert (run.status, run.teams) == (0, [row["team"] for row in table()])
    assert len(past_tables(memory)) == 1, "the same table was recorded as a new one"


def test_a_stored_model():
    page = (FIXTURES / "portals" / "uol" / "index.html").read_bytes()
    odds = brasileirao.classify_page(page, model=STORED / "model.json")
    assert odds == pytest.approx({"news": 0, "portal": 0.867135, "other": 0.132865}, abs=1e-6)


def test_stored_sports():
    rows = brasileirao.extract_standings(html_table(table()), sport=str(STORED / "football.toml"))
    assert (plain_rows(rows), {row.status for row in rows}) == (table(), {"verified"})
    cells = [
        ("Equipe", "P", "J", "V", "E", "D", "GP", "GC"),
        ("Pinheiros", 11, 6, 5, 1, 0, 180, 150),
        ("Taubaté", 7, 6, 3, 1, 2, 170, 160),
        ("Praia", 0, 6, 0, 0, 6, 140, 180),
    ]
    page = f"<table>{''.join(map(tr, cells))}</table>"
    rows = brasileirao.extract_standings(page, sport=str(STORED / "handball.toml"))
    assert [(row.goals_for, row.status) for row in rows] == [(180, "verified"), (170, "verified"), (140, "verified")]


def test_stored_clubs():
    registry = load_knowledge(club_files=[str(STORED / "clubs.toml")]).clubs
    clubs = Lineup(registry, ["TEC", "Verdão", "Nacional/AM"]).clubs
    assert [club.id for club in clubs.values()] == ["tocantinopolis", "palmeiras", "nacional-am"]
