"""Each folder of fixtures/pages is a case, and each case is also tried as other tools would save it."""

import csv
import gzip
import re
import subprocess
import sys
import unicodedata
from html.entities import codepoint2name

import pandas
import pytest

from brasileirao import extract_standings
from tests.support.markup import html_table, page
from tests.support.seasons import FIXTURES, plain_rows, table

CASES = sorted(folder.name for folder in (FIXTURES / "pages").iterdir())


def source(case):
    return next((FIXTURES / "pages" / case).glob("page.*")).read_text("utf-8")


@pytest.mark.parametrize("case", CASES)
def test_a_page_gives_its_rows(case):
    items = extract_standings(source(case))
    rows = [row | {"status": item.status} for row, item in zip(plain_rows(items), items, strict=True)]
    with (FIXTURES / "pages" / case / "expected.csv").open(encoding="utf-8") as expected:
        assert [{k: "" if v is None else str(v) for k, v in row.items()} for row in rows] == list(
            csv.DictReader(expected)
        )


def entities(text, write):
    return re.sub("[^\x00-\x7f]", lambda found: write(ord(found[0])), text)


SAVED_AS = {
    "UTF-8": str.encode,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "text with a mark": lambda text: f"\ufeff{text}",
    "Latin-1, declared": lambda text: text.replace("utf-8", "iso-8859-1").encode("cp1252"),
    "Latin-1, declared as UTF-8": lambda text: text.encode("cp1252"),
    "Latin-1, undeclared": lambda text: text.replace('<meta charset="utf-8">', "").encode("cp1252"),
    "UTF-8, declared as Latin-1": lambda text: text.replace("utf-8", "iso-8859-1").encode(),
    "UTF-8 and Latin-1 mixed": lambda text: text.encode().replace("Grêmio".encode(), "Grêmio".encode("cp1252")),
    "UTF-8 once read as Latin-1": lambda text: text.encode().decode("latin-1"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "one line": lambda text: text.replace("\n", ""),
    "indented": lambda text: text.replace("><", ">\n\t  <"),
    "padded cells": lambda text: re.sub("(<t[dh][^>]*>)", r"\1&nbsp; ", text),
    "upper-case tags": lambda text: re.sub(r"</?\w+", lambda found: found[0].upper(), text),
    "named entities": lambda text: entities(text, lambda code: f"&{codepoint2name[code]};"),
    "numeric entities": lambda text: entities(text, lambda code: f"&#{code};"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "after </html>": lambda text: text.replace("<body>", "<body></body></html>"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_same_page_saved_another_way_gives_the_same_items(way):
    for case in ("espn", "ge-rendered", "ge-served", "terra-rendered", "uol"):
        assert extract_standings(SAVED_AS[way](source(case))) == extract_standings(source(case)), case


@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(change):
    items = extract_standings(change(page(html_table(table()))))
    assert plain_rows(items) == [row | {"team": change(row["team"])} for row in table()]
    assert {(item.status, item.competition) for item in items} == {("verified", "serie-a")}


@pytest.mark.parametrize("text", ["", " ", b"\x00\xff\xfe", "{", "[]", "<", "<table>", "null", "[" * 5000])
def test_no_table_is_an_empty_list(text):
    assert extract_standings(text) == []


def test_bad_input_names_its_cause():
    with pytest.raises(TypeError, match="bytes or str, not NoneType"):
        extract_standings(None)
    with pytest.raises(ValueError, match="damaged gzip"):
        extract_standings(gzip.compress(b"<table>" * 99)[:-12])
    with pytest.raises(ValueError, match="sport: 'chess'"):
        extract_standings("", sport="chess")


def test_items_make_a_data_frame():
    frame = pandas.DataFrame(extract_standings(source("uol"), url="http://portal.test/t"))
    assert (frame.points.max(), frame.source_url[0], frame.team[0]["id"]) == (70, "http://portal.test/t", "palmeiras")


@pytest.mark.end_to_end
def test_the_functions_do_not_import_scrapy():
    code = "import sys, brasileirao; brasileirao.extract_standings('<p>'); sys.exit('scrapy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FIXTURES.parent).returncode == 0


@pytest.mark.parametrize("name", ["Mönchengladbach", "Локомотив", "Brighton – Hove"])
def test_one_stray_byte_garbles_no_name(name):
    rows = [table()[0] | {"team": name}, *table()[1:]]
    markup = entities(page(html_table(rows)), lambda code: chr(code) if chr(code) in name else f"&#{code};")
    assert extract_standings(markup.encode() + b"<p>\xe9</p>")[0].team.name == name
