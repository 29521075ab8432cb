"""A table must make sense as a whole, and not only row by row."""

import json

import pytest

from brasileirao import extract_standings
from tests.support import layouts
from tests.support.markup import COLUMNS, TITLES, html_table
from tests.support.seasons import DEDUCTIONS_2013, FIGURES, league_of, plain_rows, table

ROWS = table(2023, 250)
LAYOUTS = [layouts.table, layouts.divs, layouts.text, layouts.whole_json]


def written(rows, layout=layouts.table, language="pt", columns=COLUMNS):
    return layout(layouts.sheet(rows, language, columns))


def changed(at, **values):
    return [row | values if place == at else row for place, row in enumerate(ROWS)]


def renumbered(rows):
    return [row | {"position": place} for place, row in enumerate(rows, 1)]


def unverified(items):
    return [item.team.name for item in items if item.status != "verified"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", ["pt", "none"])
@pytest.mark.parametrize("points", [522, 76, 72])
def test_points_that_the_games_cannot_give_are_no_adjustment(layout, language, points):
    first, *rest = extract_standings(written(changed(0, points=points), layout, language))
    assert (first.points, first.points_adjustment, first.status) == (points, None, "inconsistent")
    assert (len(rest), unverified(rest)) == (19, [])


def test_an_award_cannot_pass_what_the_games_give():
    rows = table(2023, 10)
    first = extract_standings(written([rows[0] | {"points": 4}, *rows[1:]]))[0]
    assert (first.points_adjustment, first.status) == (None, "inconsistent")


def test_impossible_points_are_told_from_the_games_alone():
    first = extract_standings(written(changed(0, points=522), columns=COLUMNS[:4]))[0]
    assert (first.status, first.problems) == ("inconsistent", ["points is 522, but 25 games give at most 75"])


def test_a_small_award_is_an_adjustment():
    first = extract_standings(written(changed(0, points=ROWS[0]["points"] + 3)))[0]
    assert (first.points_adjustment, first.status) == (3, "verified")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["Grêmio", "GREMIO", "Grêmio-RS"])
def test_a_club_twice_is_not_verified(layout, name):
    items = extract_standings(written(changed(15, team=name), layout))
    assert (len(items), unverified(items)) == (20, ["Grêmio", name])
    assert items[15].problems == [f"{name} is in the table more than once"]


def test_a_row_that_is_copied_over_the_next_is_not_verified():
    items = extract_standings(written(renumbered([*ROWS[:4], ROWS[3], *ROWS[5:]])))
    assert [item.status for item in items[3:5]] == ["unchecked", "unchecked"]


def test_a_club_twice_in_a_group_of_four():
    assert unverified(extract_standings(written(league_of(["Remo", "Náutico", "ABC", "Remo"])))) == ["Remo", "Remo"]


@pytest.mark.parametrize("states", [("MG", "GO", "PR", "SP"), ("Minas Gerais", "Goiás", "Paraná", "São Paulo")])
def test_namesakes_of_different_states_are_different_clubs(states):
    rows = league_of(["Atlético", "Atlético", "Coritiba", "Santos"])
    rows = [row | {"uf": state} for row, state in zip(rows, states, strict=True)]
    in_a_column = html_table(rows, ("#", "Time", "UF", *TITLES[2:]), ("position", "team", "uf", *FIGURES))
    for markup in (in_a_column, json.dumps(rows)):
        items = extract_standings(markup)
        assert [(item.team.name, item.status) for item in items] == [(row["team"], "verified") for row in rows]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("order", ["team", "goals_for", "losses"])
def test_rows_numbered_in_another_order_are_not_verified(layout, order):
    items = extract_standings(written(renumbered(sorted(ROWS, key=lambda row: row[order])), layout))
    assert len(unverified(items)) == 20
    assert "the positions are out of step with the points" in items[0].problems


def test_true_positions_in_another_order_are_verified():
    rows = sorted(ROWS, key=lambda row: row["team"])
    items = extract_standings(written(rows))
    assert (plain_rows(items), unverified(items)) == (rows, [])


EARLIER = {row["team"]: row["position"] for row in table(2023, 240)}
WITH_EARLIER = [row | {"earlier": EARLIER[row["team"]]} for row in ROWS]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_last_rounds_positions_are_not_verified(layout):
    items = extract_standings(written([row | {"position": row["earlier"]} for row in WITH_EARLIER], layout))
    true = {row["team"]: row["position"] for row in ROWS}
    assert len(items) == 20
    assert [item for item in items if item.status == "verified" and item.position != true[item.team.name]] == []


@pytest.mark.parametrize("titles", [("Ant.", "Pos"), ("Rank", "Pos"), ("", "")])
def test_of_two_columns_of_positions_the_one_that_follows_the_points_is_read(titles):
    items = extract_standings(html_table(WITH_EARLIER, (*titles, *TITLES[1:]), ("earlier", *COLUMNS)))
    assert (plain_rows(items), unverified(items)) == (ROWS, [])
    assert [list(item.extra.values()) for item in items] == [[row["earlier"]] for row in WITH_EARLIER]


def test_a_typo_in_one_position_leaves_the_other_rows_verified():
    assert unverified(extract_standings(written(changed(17, position=8)))) == [ROWS[17]["team"]]


def test_deductions_keep_the_positions_in_step():
    assert unverified(extract_standings(written(table(2013, adjustments=DEDUCTIONS_2013)))) == []


CARDS = [
    row | {"yellow": 55 + at * 7 % 31, "red": at * 5 % 7, "fouls": 300 + at * 37 % 90} for at, row in enumerate(ROWS)
]


@pytest.mark.parametrize(
    "last",
    [
        {"A": "yellow", "V": "red"},
        {"A": "yellow"},
        {"F": "fouls", "A": "yellow"},
        {"C": "yellow", "SG": "goal_difference"},
        {"GP": "goals_for", "A": "yellow", "SG": "goal_difference"},
        {'<abbr title="Faltas">F</abbr>': "goals_for", '<abbr title="Amarelos">A</abbr>': "goals_against"},
    ],
    ids=lambda last: " ".join(last.values()),
)
def test_a_letter_alone_does_not_make_goals(last):
    items = extract_standings(html_table(CARDS, (*TITLES[:7], *last), (*COLUMNS[:7], *last.values())))
    assert [(item.wins, item.goals_against) for item in items] == [(row["wins"], None) for row in ROWS]
    assert {item.goals_for is None for item in items} == {"GP" not in last}
    assert "inconsistent" not in {item.status for item in items}


def test_a_letter_over_counts_that_are_never_negative_is_no_goal_difference():
    items = extract_standings(html_table(CARDS, (*TITLES[:7], "S"), (*COLUMNS[:7], "red")))
    assert {(item.goal_difference, item.status) for item in items} == {(None, "verified")}


@pytest.mark.parametrize("rows", [ROWS, ROWS[:8], table(2023, 10)], ids=["whole", "top", "round one"])
def test_letters_are_goals_where_the_figures_behave_as_goals(rows):
    assert plain_rows(extract_standings(written(rows, language="en", columns=COLUMNS[:-1]))) == rows
