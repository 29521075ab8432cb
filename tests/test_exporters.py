"""XLSX and XMI, read back by other people's libraries."""

from datetime import datetime, time

import openpyxl
from pyecore.resources import ResourceSet

from brasileirao.exporters import XlsxExporter, XmiExporter
from brasileirao.exporters._flat import flatten
from brasileirao.items import Team
from tests.support.feeds import export, matches, standings
from tests.support.seasons import FIXTURES, ROOT

AWKWARD = '=1+1 <b a="x">&'


def load_xmi(path):
    resources = ResourceSet()
    model = resources.get_resource(str(ROOT / "brasileirao" / "exporters" / "brasileirao.ecore")).contents[0]
    resources.metamodel_registry[model.nsURI] = model
    instances = resources.get_resource(str(path)).contents
    return {kind: [i for i in instances if i.eClass.name == kind] for kind in ("Team", "Standing", "Match")}


def test_xlsx_cells_are_typed(tmp_path):
    rows = standings(percentage=61.4)
    rows[19].team = Team(AWKWARD)
    book = openpyxl.load_workbook(export(XlsxExporter, [*rows, *matches(games=1, time="18:30")], tmp_path / "t.xlsx"))
    sheet = book["Standing"]
    last = {title.value: cell for title, cell in zip(sheet[1], sheet[21], strict=True)}
    assert (list(last), sheet.freeze_panes) == (list(flatten(rows[0])), "A2")
    assert (last["team"].value, last["team"].data_type, last["source_url"].hyperlink) == (AWKWARD, "s", None)
    typed = [last[name].value for name in ("goal_difference", "percentage", "partial", "group", "scraped_at")]
    assert typed == [-39, 61.4, False, None, datetime(2023, 12, 7, 15)]
    assert [cell.value for cell in book["Match"][2][:4]] == [1, datetime(2023, 1, 1), time(18, 30), "Palmeiras"]


def test_xlsx_takes_the_feeds_fields(tmp_path):
    feed = export(XlsxExporter, standings(), tmp_path / "t.xlsx", fields_to_export={"team": "Time", "points": "P"})
    assert list(openpyxl.load_workbook(feed).active.values)[:2] == [("Time", "P"), ("Palmeiras", 70)]


def test_xmi_is_an_instance_of_the_model(tmp_path):
    rows = standings(problems=["a; b", "c"], extra={"%<": 3})
    rows[19].team = Team(f"{AWKWARD}\x00")
    found = load_xmi(export(XmiExporter, [*rows, *standings(games=370)[:1], *matches(games=1)], tmp_path / "t.xmi"))
    first, last = found["Standing"][0], found["Standing"][19]
    assert (len(found["Team"]), first.team.id, first.points, first.partial) == (20, "palmeiras", 70, False)
    assert [standing.played for standing in first.team.standings] == [38, 37]
    assert (last.team.name, last.goal_difference, last.group) == (AWKWARD, -39, None)
    assert (list(last.problems), last.extra[0].header, last.extra[0].value) == (["a; b", "c"], "%<", "3")
    assert found["Match"][0].home is first.team


def test_a_crawl_writes_both_and_appends_to_neither(scrapy, tmp_path):
    crawl = "crawl", "standings", "-a", f"start={FIXTURES / 'portals' / 'demo' / 'tabela.html'}"
    book, model = tmp_path / "t.xlsx", tmp_path / "t.xmi"
    assert scrapy(*crawl, "-O", book, "-O", model).status == 0
    assert (openpyxl.load_workbook(book).active.max_row, len(load_xmi(model)["Standing"])) == (21, 20)
    for file, feed in ((book, book), (model, model), (book.with_suffix(""), f"{book.with_suffix('')}:xlsx")):
        file.write_bytes(before := book.read_bytes())
        run = scrapy(*crawl, "-o", feed)
        assert (run.status, len(run.log.splitlines()), file.read_bytes()) == (2, 1, before)
        assert "cannot be appended to" in run.log
    assert scrapy(*crawl, "-o", new := tmp_path / "new.xlsx").status == 0
    assert openpyxl.load_workbook(new).active.max_row == 21
