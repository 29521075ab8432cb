"""The pre-check saves time and changes no answer, and each answer comes with its evidence."""

from unittest.mock import patch

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from brasileirao._choice.survey import survey
from brasileirao._knowledge import load_knowledge
from brasileirao._page.page import Page
from brasileirao._standings.precheck import may_be_table
from tests.support import layouts
from tests.support.markup import COLUMNS, TITLES, html_table, tr
from tests.support.seasons import FIGURES, table

#: The ways in which a page may say what a column is, as its title and its cells.
LABELLINGS = [
    ("{title}", "<td>{value}"),
    ("{title} <i>▲</i>", "<td>{value}"),
    ("<img alt='{title}'>", "<td>{value}"),
    ("<abbr title='{title}'>?</abbr>", "<td>{value}"),
    ("{title}:{title}", "<td>{value}:{value}"),
    ("", "<td title='{title}'>{value}"),
    ("", "<td class='col-{title}'>{value}"),
    ("", "<td>{title}: {value}"),
    ("", "<td>{value}"),
]


@st.composite
def pages(draw):
    """Tables near the line: few columns, some titles, and each labelled in its own way."""
    rows = table(2023, draw(st.sampled_from([10, 57, 380])))[: draw(st.sampled_from([3, 6, 20]))]
    if draw(st.integers(0, 4)) == 0:
        rows = [row | dict.fromkeys(FIGURES, 0) for row in rows]
    figures = draw(st.lists(st.sampled_from(FIGURES), min_size=1, max_size=5, unique=True))
    columns = [*draw(st.sampled_from([["position"], []])), "team", *figures]
    sheet = layouts.sheet(rows, draw(st.sampled_from(["pt", "pt-long", "en", "de", "pl"])), columns)
    sheet.titles = [draw(st.sampled_from([title, title, f"x{at}"])) for at, title in enumerate(sheet.titles)]
    if draw(st.booleans()):
        return draw(st.sampled_from([layouts.divs, layouts.text, layouts.whole_json, layouts.key_values]))(sheet)
    forms = [draw(st.sampled_from(LABELLINGS)) if name in FIGURES else LABELLINGS[0] for name in columns]
    header = tr(head.format(title=title) for (head, _), title in zip(forms, sheet.titles, strict=True))
    body = (
        "".join(
            cell.format(title=title, value=value)
            for (_, cell), title, value in zip(forms, sheet.titles, row, strict=True)
        )
        for row in sheet.rows
    )
    return f"<table>{header}<tr>{'<tr>'.join(body)}</table>"


def seen(markup, sport="football"):
    return survey(Page(markup), load_knowledge(sport))


@settings(max_examples=250)
@given(pages(), st.sampled_from(["football", "football", "basketball", "volleyball", "formula1"]))
def test_the_precheck_skips_only_what_the_full_reader_refuses(markup, sport):
    with patch("brasileirao._standings.table.may_be_table", return_value=True):
        in_full = seen(markup, sport).tables
    assert [one.rows for one in seen(markup, sport).tables] == [one.rows for one in in_full]


def test_those_pages_fall_on_both_sides_of_the_line():
    sport = load_knowledge().sport
    assert find(pages(), lambda markup: bool(seen(markup).tables), settings=settings(phases=["generate"]))
    assert find(
        pages(),
        lambda markup: any(not may_be_table(one.candidate, sport) for one in seen(markup).refused),
        settings=settings(phases=["generate"]),
    )


@pytest.mark.parametrize(
    ("markup", "names"),
    [
        (html_table(table()), ["full titles", "in order", "arithmetic"]),
        (html_table(table(), titles=None), ["in order", "arithmetic"]),
        (html_table(table(), TITLES[:4], COLUMNS[:4]), ["some titles", "in order"]),
        (html_table([row | dict.fromkeys(FIGURES, 0) for row in table()]), ["before round one"]),
    ],
    ids=["titled", "untitled", "teaser", "zeros"],
)
def test_a_table_keeps_the_evidence_for_it(markup, names):
    assert [one.name for one in seen(markup).tables[0].evidence] == names


def test_a_refusal_keeps_the_evidence_on_both_sides():
    ranking = [row | {"points": 200 * row["points"]} for row in table()]
    [refusal] = seen(html_table(ranking, TITLES[:4], COLUMNS[:4])).refused
    assert list(map(str, refusal.evidence)) == [
        "+2 some titles: it has titles for played, points",
        "+1 in order: its rows are in order of points or wins",
        "-4 implausible: many rows break points <= 3*played",
    ]
