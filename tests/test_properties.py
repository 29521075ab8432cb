"""Real seasons, written in random ways and read back."""

import gzip

from hypothesis import given, settings
from hypothesis import strategies as st

from brasileirao import extract_standings
from tests.support import layouts
from tests.support.seasons import DEDUCTIONS_2013, FIGURES, plain_rows, table

SEASONS = st.one_of(
    st.builds(table, st.sampled_from([2007, 2013, 2022, 2023]), st.sampled_from([10, 20, 57, 190, 380])),
    st.builds(table, st.just(2013), adjustments=st.just(DEDUCTIONS_2013)),
)
ENCODINGS = {
    "str": lambda text: text,
    "utf-8": str.encode,
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1252, declared as UTF-8": lambda text: text.encode("cp1252", "replace"),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@st.composite
def sheets(draw):
    rows = draw(SEASONS)
    layout = draw(st.sampled_from(layouts.ANY_ORDER + layouts.NAME_FIRST))
    dropped = draw(st.sampled_from([(), (), ("goal_difference",), ("played",), ("goals_for", "goals_against")]))
    figures = draw(st.permutations([name for name in FIGURES if name not in dropped]))
    at = draw(st.integers(0, len(figures))) if layout in layouts.ANY_ORDER else 0
    columns = [*draw(st.sampled_from([["position"], []])), *figures[:at], "team", *figures[at:]]
    language = draw(st.sampled_from(list(layouts.LANGUAGES)))
    if "goals_for" in dropped:
        rows = [row | {"goals_for": None, "goals_against": None} for row in rows]
    return rows, layout, layouts.sheet(rows, language, columns), language, columns


def is_right(item, truth):
    """A figure that is left empty is not wrong, and neither are points that are marked as adjusted."""
    row = next((row for row in truth if row["team"] == item.team.name), None)
    fields = [name for name in FIGURES if name != "points" or not item.points_adjustment]
    return row is not None and all(getattr(item, name) in (None, row[name]) for name in fields)


@settings(max_examples=500)
@given(sheets(), st.sampled_from(list(ENCODINGS)))
def test_a_season_is_read_back(case, encoding):
    rows, layout, sheet, language, columns = case
    items = extract_standings(ENCODINGS[encoding](layout(sheet)))
    assert all(is_right(item, rows) for item in items if item.status == "verified")
    # Without known titles, a table that lacks a column may have two readings. A full one has one.
    if language not in ("none", "tr", "pl") or len(set(FIGURES) - set(columns)) == 0:
        assert plain_rows(items) == rows
        assert {item.status for item in items} == {"verified"} or any(item.points_adjustment for item in items)


@st.composite
def damaged(draw):
    rows, layout, sheet, _, columns = draw(sheets())
    figures = [index for index, name in enumerate(columns) if name in FIGURES]
    # A figure that no identity covers is vouched for by the totals alone, and a second fault could hide it.
    most = 2 if len(figures) == len(FIGURES) else 1
    kinds = draw(
        st.lists(
            st.sampled_from(["typo", "blank", "missing", "extra", "swap", "titles", "row"]),
            min_size=1,
            max_size=most,
            unique=True,
        )
    )
    for kind, at in zip(kinds, draw(st.permutations(range(len(rows) - 1))), strict=False):
        row = sheet.rows[at]
        first, second = draw(st.permutations(figures))[:2]
        if kind == "typo":
            row[first] = str(int(row[first]) + draw(st.sampled_from([1, 2, 10, 100])))
        elif kind == "blank":
            row[first] = draw(st.sampled_from(["", "?", "-"]))
        elif kind == "missing":
            del row[first]
        elif kind == "extra":
            row.insert(first, str(draw(st.integers(0, 40))))
        elif kind == "swap":
            row[first], row[second] = row[second], row[first]
        elif kind == "titles" and sheet.titles:
            sheet.titles[first], sheet.titles[second] = sheet.titles[second], sheet.titles[first]
        elif kind == "row" and len(kinds) == 1:
            del sheet.rows[at]
    return rows, layout(sheet)


@settings(max_examples=700)
@given(damaged())
def test_a_row_is_never_both_wrong_and_verified(case):
    rows, page = case
    assert [item for item in extract_standings(page) if item.status == "verified" and not is_right(item, rows)] == []
