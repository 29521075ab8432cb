"""The CSV for a Brazilian Excel, and workbooks read back."""

import codecs
import zipfile
from datetime import datetime, time

import openpyxl
import pytest

from brasileirao._feedreader import read_matches, read_standings, read_tables
from brasileirao.errors import ArgumentError
from brasileirao.exporters import ExcelCsvExporter, XlsxExporter
from tests.support.feeds import NOON, export, matches, standings, write


def awkward_rows():
    rows = standings(percentage=61.4, updated_at="2023-12-06T23:10", freshness="current")
    rows[0].team.name, rows[0].extra, rows[0].points = "=1+1; São", {"Ap. (%)": 1.5}, 70.5
    rows[1].problems, rows[1].partial = ["one", "two"], True
    return rows


def games():
    return matches(games=20, time="21:30", kickoff="2023-04-16T21:30:00-03:00", scraped_at=NOON)


def workbook(path, *rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def test_the_excel_csv_has_semicolons_decimal_commas_and_a_mark(tmp_path):
    feed = export(ExcelCsvExporter, awkward_rows(), tmp_path / "t.csv", encoding="utf-8")
    assert feed.read_bytes().startswith(codecs.BOM_UTF8 + b"position;team;points;")
    assert feed.read_text("utf-8-sig").splitlines()[1].startswith("""1;"'=1+1; São";70,5;38;20;10;8;64;33;31;61,4;""")
    assert read_standings(feed) == awkward_rows()


def test_a_workbook_reads_back_also_when_saved_again(tmp_path):
    feed = export(XlsxExporter, awkward_rows() + games(), tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(feed)
    book.create_sheet("Notas", 0).append(["Conferir", 1])
    book["Standing"].insert_rows(1, 2)
    book["Standing"]["A1"] = "Classificação"
    book.save(tmp_path / "saved.xlsx")
    for path in (feed, tmp_path / "saved.xlsx"):
        assert (read_standings(path), read_matches(path)) == (awkward_rows(), games())


def test_typed_days_and_hours_are_read(tmp_path):
    header = ["home", "away", "state", "date", "time", "scraped_at"]
    row = ["A", "B", "scheduled", datetime(2024, 2, 1), time(18, 29, 59, 999000), datetime(2024, 2, 1, 9, 5)]
    [game] = read_matches(workbook(tmp_path / "t.xlsx", header, [], row))
    assert (game.date, game.time, game.scraped_at) == ("2024-02-01", "18:30", "2024-02-01T09:05:00+00:00")


def test_a_cell_formatted_as_a_percentage_is_read_as_it_shows(tmp_path):
    book = openpyxl.load_workbook(workbook(tmp_path / "t.xlsx", ["team", "percentage"], ["A", 0.614]))
    book.active["B2"].number_format = "0.0%"
    book.save(tmp_path / "t.xlsx")
    assert read_standings(tmp_path / "t.xlsx")[0].percentage == 61.4


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["Time", "Pontos"], ["A", 1]], "no header has 'team'"),
        ([["team", "points"], ["A", "x"]], "sheet Sheet, row 2: points: 'x' is not a number"),
        ([["team", "points"], ["A", "#REF!"]], "row 2: points: '#REF!' is not a number"),
        ([["team", "points"], ["A", datetime(2024, 2, 1)]], "row 2: points: '2024-02-01' is not a number"),
        ([["team", "points", "Points"], ["A", 1, 2]], "two columns are named 'points'"),
        ([["team", "points"], ["A", 1], *[[]] * 100_000, ["B", 2]], "has more than 100,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sheet_is_refused_with_its_cause(tmp_path, rows, cause):
    with pytest.raises(ArgumentError, match=cause):
        read_standings(workbook(tmp_path / "t.xlsx", *rows))


@pytest.mark.parametrize(
    ("part", "size", "cause"),
    [
        ("content.xml", 1, "a workbook that is not .xlsx"),
        ("xl/workbook.xml", 1, "is a damaged workbook"),
        ("xl/workbook.xml", 129 << 20, "unpacks to more than 128 MB"),
    ],
)
def test_another_archive_is_refused_with_its_cause(tmp_path, part, size, cause):
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(part, bytes(size))
    with pytest.raises(ArgumentError, match=cause):
        read_standings(tmp_path / "t.xlsx")


def test_an_old_workbook_is_refused_with_its_cause(tmp_path):
    (tmp_path / "t.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(512))
    with pytest.raises(ArgumentError, match=r"old \.xls workbook, or has a password"):
        read_standings(tmp_path / "t.xls")


def test_appending_to_an_excel_csv_writes_one_mark(scrapy, tmp_path):
    feed = tmp_path / "t.csv"
    for _ in range(2):
        assert scrapy("crawl", "standings", "-a", "start=fixtures/portals/demo", "-o", f"{feed}:excel").status == 0
    content = feed.read_bytes()
    assert (content.index(codecs.BOM_UTF8), content.count(codecs.BOM_UTF8), content.count(b";team;")) == (0, 1, 2)
    assert {len(table.rows) for table in read_tables(feed)} == {20}


def test_table_and_forecast_write_an_excel_csv(scrapy, tmp_path):
    feed = write(tmp_path / "jogos.csv", matches(games=370))
    assert scrapy("table", feed, "-o", f"{tmp_path}/t.csv:excel").status == 0
    assert scrapy("forecast", feed, "--table", tmp_path / "t.csv", "-o", f"{tmp_path}/f.csv:excel").status == 0
    header, leader = (line.split(";") for line in (tmp_path / "f.csv").read_text("utf-8-sig").splitlines()[:2])
    assert leader[header.index("title")].startswith("0,")
