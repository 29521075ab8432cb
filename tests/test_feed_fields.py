"""Phases, freshness, shoot-outs and proofs reach every feed format, and are read back."""

from datetime import datetime

import openpyxl
import pytest
from lxml import etree

from brasileirao._feedreader import read_matches, read_standings, read_tables
from brasileirao.errors import ArgumentError
from brasileirao.exporters import XlsxExporter, XmiExporter, XmlExporter
from tests.support.feeds import export, matches, standings, write
from tests.test_exporters import load_xmi

OF_TABLE = {"phase": "Taça Rio", "freshness": "behind", "updated_at": "2023-05-20T23:10"}
OF_GAME = {
    "phase": "Quartas de final",
    "group": "Grupo A",
    "home_penalties": 0,
    "away_penalties": 3,
    "awarded": True,
    "kickoff": "2024-04-16T21:30:00-03:00",
    "status": "inconsistent",
    "problems": ["one", "two"],
}


@pytest.mark.parametrize("name", ["feed.csv", "feed.json", "feed.jsonl"])
def test_round_trip(tmp_path, name):
    rows, games = standings(**OF_TABLE), matches(games=2, **OF_GAME)
    assert read_standings(write(tmp_path / name, rows)) == rows
    assert read_matches(write(tmp_path / name, games)) == games


def test_they_are_the_last_columns(tmp_path):
    items = [*standings(**OF_TABLE), *matches(games=1, **OF_GAME)]
    book = openpyxl.load_workbook(export(XlsxExporter, items, tmp_path / "t.xlsx"))
    titles, row = list(book["Standing"].values)[:2]
    assert (titles[-4:], row[-4:]) == (("scraped_at", *OF_TABLE), (datetime(2023, 12, 7, 15), *OF_TABLE.values()))
    titles, row = book["Match"].values
    assert (titles[-9:], row[-5:-2]) == (("away_state", *OF_GAME), (3, True, OF_GAME["kickoff"]))


def test_xml_and_xmi(tmp_path):
    items = [standings(**OF_TABLE)[0], *matches(games=1, **OF_GAME)]
    found = load_xmi(export(XmiExporter, items, tmp_path / "t.xmi"))
    assert {name: getattr(found["Standing"][0], name) for name in OF_TABLE} == OF_TABLE
    game = found["Match"][0]
    assert {name: getattr(game, name) for name in OF_GAME} | {"problems": list(game.problems)} == OF_GAME
    row, game = etree.parse(export(XmlExporter, items, tmp_path / "t.xml")).getroot()
    assert (row.findtext("freshness"), game.findtext("home_penalties")) == ("behind", "0")
    assert game.xpath("problems/value/text()") == ["one", "two"]


@pytest.mark.parametrize(
    ("saved", "read"),
    [("20/05/2023 23:10", "2023-05-20T23:10"), ("20/05/2023", "2023-05-20"), ("2023-05-20 23:10", "2023-05-20T23:10")],
)
def test_updated_at_gains_no_hour_and_no_zone(tmp_path, saved, read):
    (feed := tmp_path / "feed").write_text(f"team;updated_at\nA;{saved}")
    assert read_standings(feed)[0].updated_at == read


def test_a_kickoff_needs_its_zone(tmp_path):
    (feed := tmp_path / "feed").write_text("home,away,state,kickoff\nA,B,scheduled,2024-04-16 21:30")
    with pytest.raises(ArgumentError, match=r"line 2: kickoff: .* is not a time with its zone"):
        read_matches(feed)


def test_phases_are_tables_and_groups_from_two_pages_are_one(tmp_path):
    first = standings(phase="Primeira fase")
    groups = [
        *standings(phase="Segunda fase", group="Grupo A", source_url="http://portal.test/a")[:4],
        *standings(phase="Segunda fase", group="Grupo B", source_url="http://portal.test/b")[4:8],
    ]
    assert [table.rows for table in read_tables(write(tmp_path / "t.csv", first + groups))] == [first, groups]
