"""Hostile and mangled pages."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brasileirao import classify_page, extract_matches, extract_standings
from tests.support.markup import html_table, link, page
from tests.support.seasons import plain_rows, table
from tests.test_matches import SAME_GAMES
from tests.test_reading import SAME_TABLE

GOOD = html_table(table())
ABSURD = "<table>" + "<tr><td colspan=9999>1" * 3000 + "</table>"


def test_an_absurd_table_is_named_and_does_not_hide_a_good_one():
    with pytest.warns(UserWarning, match="more than 2000 rows"):
        assert plain_rows(extract_standings(ABSURD + GOOD)) == table()


def test_unclosed_formatting_is_no_nesting():
    assert plain_rows(extract_standings("<font size=2>a" * 5000 + GOOD)) == table()


def test_what_is_nested_too_deep_is_named():
    with pytest.warns(UserWarning, match="2048 levels"):
        assert extract_standings("<div>" * 5000 + GOOD) == []
    assert len(extract_standings("<div>" * 2000 + GOOD)) == 20


def test_a_page_too_large_is_refused_packed_or_not():
    body = b" " * (65 << 20)
    for form in (body, gzip.compress(body, 1)):
        with pytest.raises(ValueError, match="64 MB"):
            extract_standings(form)


def test_a_crawl_says_what_it_left_out(serve, crawl):
    run = crawl(serve({"/": page(ABSURD, link("Tabela", "/t")), "/t": page(GOOD)}).url)
    assert len(run.items) == 20
    assert "more than 2000 rows was skipped" in run.log


SEEDS = [text[:6000] for text in (*SAME_TABLE.values(), *SAME_GAMES.values())]
PIECES = [
    *"<>{}[]\"'\\:-–x,.0\n\t|%º²٣\0\ud800",
    *("<td>", "<tr>", "</tr>", "<table>", "</table>", "<br>", "<pre>", "<script>", "<!--", "<sup>", "<option>"),
    *("99999999999", "1e999", "NaN", "null", "31/02", "25:61"),
    " colspan=7 ",
    " rowspan=² ",
    "Rodada 3",
    "Grupo A",
]


@st.composite
def mangled(draw):
    text = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 12))):
        at, cut = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 0, 1, 5, 200]))
        text = text[:at] + draw(st.sampled_from(PIECES)) + text[at + cut :]
    return text


@settings(max_examples=400)
@given(st.one_of(mangled(), mangled(), st.binary().filter(lambda body: body[:2] != b"\x1f\x8b")))
def test_fuzzing_breaks_no_reader_and_no_verified_row(body):
    for row in extract_standings(body):
        if row.status == "verified" and None not in (row.played, row.wins, row.draws, row.losses):
            assert row.played == row.wins + row.draws + row.losses
        assert row.team.name.isprintable()
    assert all(m.home_goals is None for m in extract_matches(body) if m.state in ("scheduled", "postponed"))
    assert sum(classify_page(body).values()) == pytest.approx(1)
