"""Less usual ways to print the figures and the names of a table."""

import json

import pytest

from brasileirao import extract_standings
from tests.support.markup import tr
from tests.support.seasons import FIGURES, plain_rows, table

ROWS = table(2023, 200)
START = ["{position}", "{team}", "{points}", "{played}"]
RECORD = ["{wins}", "{draws}", "{losses}"]
GOALS = ["{goals_for}", "{goals_against}", "{goal_difference}"]
TITLES = ["Pos", "Time", "P", "J", "V", "E", "D", "GP", "GC", "SG"]


def filled(forms):
    return [[form.format(**row) for form in forms] for row in ROWS]


def as_table(titles, rows):
    return f"<table>{''.join(map(tr, [titles, *rows]))}</table>"


def spans(cells):
    return "".join(f"<span>{cell}</span>" for cell in cells)


def as_blocks(titles, rows):
    return f"<div>{''.join(f'<div>{spans(row)}</div>' for row in [titles, *rows])}</div>"


def flat_grid_with_a_legend():
    cells = [cell for row in [TITLES, *filled(START + RECORD + GOALS)] for cell in row]
    return f"<div>{spans([*cells, 'Libertadores', 'Sul-Americana', 'Rebaixados', 'Subiu', 'Caiu'])}</div>"


def names_by_id():
    rows = [{"team_id": 70 + at, **{key: row[key] for key in ("position", *FIGURES)}} for at, row in enumerate(ROWS)]
    return json.dumps({"teams": {70 + at: row["team"] for at, row in enumerate(ROWS)}, "table": rows})


PAGES = {
    "series under a title for each number": as_table(
        [*TITLES[:4], "V-E-D", "GP:GC", "SG"],
        filled([*START, "{wins}-{draws}-{losses}", "{goals_for}:{goals_against}", GOALS[2]]),
    ),
    "a pair in three blocks": as_blocks(
        [*TITLES[:7], "Gols", "SG"], filled([*START, *RECORD, GOALS[0], ":", *GOALS[1:]])
    ),
    "a dash between the goals": as_table(
        [*TITLES[:8], "", *TITLES[8:]], filled([*START, *RECORD, GOALS[0], "-", *GOALS[1:]])
    ),
    "the name twice": as_table(TITLES, filled([START[0], "{team} {team}", *START[2:], *RECORD, *GOALS])),
    "a flat grid with a legend": flat_grid_with_a_legend(),
    "names by id": names_by_id(),
}


@pytest.mark.parametrize("form", PAGES)
def test_each_form_gives_the_same_verified_table(form):
    items = extract_standings(PAGES[form])
    assert plain_rows(items) == ROWS
    assert {item.status for item in items} == {"verified"}


def test_words_in_place_of_a_figure_are_kept_and_verify_nothing():
    rows = filled(START + RECORD + GOALS)
    rows[3][7] = "sob recurso"
    item = extract_standings(as_table(TITLES, rows))[3]
    assert (item.goals_for, item.status, item.extra) == (None, "unchecked", {"GP": "sob recurso"})
