"""Columns and rows that take more than a title to read: venues, live scores, ties, remarks and small groups."""

import json

import pytest

from brasileirao import extract_standings
from brasileirao._choice.survey import survey
from brasileirao._knowledge import load_knowledge
from brasileirao._page.page import Page
from tests.support import layouts
from tests.support.markup import COLUMNS, TITLES, html_table, tr
from tests.support.seasons import ENGLISH, FIGURES, league_of, plain_rows, table

ROWS = table(2023)
RESULTS = FIGURES[2:7]


def cells(row, names=COLUMNS):
    return [row[name] for name in names]


def as_table(lines):
    return f"<table>{''.join(map(tr, lines))}</table>"


def as_blocks(lines):
    return "".join(f"<div>{''.join(f'<span>{cell}</span>' for cell in line)}</div>" for line in lines)


def read_verified(markup):
    items = extract_standings(markup)
    assert {item.status for item in items} == {"verified"}
    return plain_rows(items)


def tables_in(markup):
    return survey(Page(markup), load_knowledge()).tables


def by_venue(games):
    """Each row with the same team's rows at home and away."""
    home, away = ({row["team"]: row for row in table(2023, games, venue=venue)} for venue in ("home", "away"))
    return [(row, home[row["team"]], away[row["team"]]) for row in table(2023, games)]


@pytest.mark.parametrize("games", [10, 57, 380])
@pytest.mark.parametrize("caption", ["", "<tr><th colspan=3><th colspan=5>Casa<th colspan=5>Fora<th>"])
@pytest.mark.parametrize("titles", ["V E D GP GC", "W D L F A"])
def test_home_and_away_columns_imply_their_sums(games, caption, titles):
    lines = [
        [*cells(row, ("position", "team", "played")), *cells(home, RESULTS), *cells(away, RESULTS), row["points"]]
        for row, home, away in by_venue(games)
    ]
    markup = as_table([["#", "Time", "J", *titles.split() * 2, "Pts"], *lines]).replace("<table>", f"<table>{caption}")
    assert read_verified(markup) == table(2023, games)
    assert len(extract_standings(markup)[0].extra) == 10


@pytest.mark.parametrize(
    "keyed",
    [
        lambda venue, own: {venue: own},
        lambda venue, own: {f"{venue}{name.title()}": value for name, value in own.items()},
        lambda venue, own: {f"{name}_{venue}": value for name, value in own.items()},
    ],
    ids=["nested", "prefix", "suffix"],
)
def test_home_and_away_keys_imply_their_sums(keyed):
    records = [
        {"rank": row["position"], "team": row["team"]}
        | keyed("home", {name: home[name] for name in FIGURES[:7]})
        | keyed("away", {name: away[name] for name in FIGURES[:7]})
        for row, home, away in by_venue(380)
    ]
    assert read_verified(json.dumps(records)) == ROWS


@pytest.mark.parametrize("overall_first", [True, False])
def test_an_overall_block_is_not_added_to_a_home_block(overall_first):
    lines = [
        [
            *cells(row, COLUMNS[:4]),
            *(own[name] for own in ((row, home) if overall_first else (home, row)) for name in RESULTS),
        ]
        for row, home, _ in by_venue(380)
    ]
    assert read_verified(as_table([[*TITLES[:4], *TITLES[4:9] * 2], *lines])) == ROWS


def test_whole_blocks_without_captions_are_added_up_where_they_mirror_each_other():
    lines = [
        [*cells(row, COLUMNS[:2]), *cells(home, FIGURES), *cells(away, FIGURES)] for row, home, away in by_venue(380)
    ]
    assert read_verified(as_table([[*TITLES, *TITLES[2:]], *lines])) == ROWS


def test_two_seasons_side_by_side_are_not_added_up():
    earlier = table(2022)
    lines = [[*cells(row, COLUMNS[:7]), *cells(old, COLUMNS[2:7])] for row, old in zip(ROWS, earlier, strict=True)]
    items = extract_standings(as_table([[*TITLES[:7], *TITLES[2:7]], *lines]))
    assert [item for item in items if item.played == 76] == []


LIVE = {
    "in the name's cell": lambda line: [line[0], f"{line[1]} <b>1-0</b>", *line[2:]],
    "in the name's text": lambda line: [line[0], f"{line[1]} (2 x 1)", *line[2:]],
    "in a cell of its own": lambda line: [*line[:2], "0:0", *line[2:]],
    "before the name": lambda line: [line[0], "1-0", *line[1:]],
    "with the opponent": lambda line: [*line[:2], "2 x 1", "Remo", *line[2:]],
    "after the figures": lambda line: [*line, "1 - 1"],
    "a marker": lambda line: [line[0], f"{line[1]} <i>Jogando</i>", *line[2:]],
}


@pytest.mark.parametrize("write", [as_table, as_blocks])
@pytest.mark.parametrize("playing", [2, 16])
@pytest.mark.parametrize("form", LIVE)
def test_a_game_under_way_is_noted_and_moves_no_figure(form, playing, write):
    lines = [LIVE[form](cells(row)) if row["position"] <= playing else cells(row) for row in ROWS]
    markup = write([TITLES, *lines])
    assert read_verified(markup) == ROWS
    assert tables_in(markup)[0].is_live


def test_a_score_under_a_live_key_is_noted():
    assert tables_in(json.dumps([row | {"liveScore": "1-0"} for row in ROWS]))[0].is_live
    assert not tables_in(json.dumps([row | {"liveScore": ""} for row in ROWS]))[0].is_live


@pytest.mark.parametrize("games", [10, 80])
def test_goals_under_an_unknown_title_are_no_live_score(games):
    rows = table(2023, games)
    lines = [[*cells(row, COLUMNS[:7]), f"{row['goals_for']}:{row['goals_against']}"] for row in rows]
    markup = as_table([[*TITLES[:7], "Bramki"], *lines])
    assert (read_verified(markup), tables_in(markup)[0].is_live) == (rows, False)


def test_goals_that_end_only_the_rows_without_a_remark_are_no_live_score():
    rows = table(2023, 30)
    lines = [[*cells(row, COLUMNS[:7]), f"{row['goals_for']}-{row['goals_against']}"] for row in rows]
    markup = as_blocks([[*TITLES[2:7], "Gols"], *lines[:16], *([*line, "Rebaixado"] for line in lines[16:])])
    assert (read_verified(markup), tables_in(markup)[0].is_live) == (rows, False)


def test_goals_that_some_teams_lack_are_no_live_score():
    rows = table(2023, 10)
    lines = [[*cells(row, COLUMNS[:7]), f"{row['goals_for']}:{row['goals_against']}"] for row in rows]
    markup = as_table([[*TITLES[:7], "Gols"], *lines, [21, "Remo", *[0] * 5, ""], [22, "ABC", *[0] * 5, ""]])
    assert plain_rows(extract_standings(markup))[:20] == rows
    assert not tables_in(markup)[0].is_live


@pytest.mark.parametrize("form", ["{}-{}", "{} - {}", "{}.{}", "{}º-{}"])
def test_a_position_in_the_names_text(form):
    lines = [[form.format(row["position"], row["team"]), *cells(row, FIGURES)] for row in ROWS]
    assert read_verified(as_table([TITLES[1:], *lines])) == ROWS


@pytest.mark.parametrize("tie", ["{}", "={}", "{}=", "T{}", "", "-", "="])
@pytest.mark.parametrize("games", [10, 380])
def test_tied_positions(tie, games):
    rows = table(2023, games)
    first = {row["points"]: row["position"] for row in reversed(rows)}
    tied = [row | {"position": first[row["points"]]} for row in rows]
    printed = [
        own if own == row else own | {"position": tie.format(own["position"])}
        for own, row in zip(tied, rows, strict=True)
    ]
    assert read_verified(html_table(printed)) == tied


@pytest.mark.parametrize(
    "remark",
    ["(campeão)", "(perdeu 3 pontos)", "[Copa Libertadores]", "(classificado para a Libertadores)", "(-3 pts)"],
)
def test_a_remark_in_brackets_is_no_part_of_a_name(remark):
    rows = league_of(["Remo", "Botafogo (PB)", "Comercial (Ribeirão Preto)", "Náutico"])
    assert read_verified(html_table([rows[0] | {"team": f"Remo {remark}"}, *rows[1:]])) == rows


def groups_of(*sizes):
    names = iter(ENGLISH)
    return {
        f"Grupo {letter}": league_of([next(names) for _ in range(size)])
        for letter, size in zip("ABCD", sizes, strict=False)
    }


def zeroed(groups, name):
    return groups | {name: [row | dict.fromkeys(FIGURES, 0) for row in groups[name]]}


GROUPS = {
    "of two": groups_of(2, 2, 2),
    "unequal": groups_of(5, 2, 3, 4),
    "one has not begun": zeroed(groups_of(4, 4, 4), "Grupo B"),
}
WRITERS = {
    "tables": lambda groups: "".join(f"<h3>{name}</h3>{html_table(rows)}" for name, rows in groups.items()),
    "one header": lambda groups: "".join(
        html_table(rows, TITLES if name == "Grupo A" else None, caption=name) for name, rows in groups.items()
    ),
    "title rows": lambda groups: as_table(
        [TITLES, *(line for name, rows in groups.items() for line in ([name], *map(cells, rows)))]
    ),
    "blocks": lambda groups: "".join(
        f"<section><h3>{name}</h3><div>{as_blocks([TITLES, *map(cells, rows)])}</div></section>"
        for name, rows in groups.items()
    ),
    "lists of records": lambda groups: json.dumps(
        [{"name": name, "table": rows[::-1]} for name, rows in groups.items()]
    ),
    "one list of records": lambda groups: json.dumps(
        [row | {"grupo": name} for name, rows in groups.items() for row in rows[::-1]]
    ),
}


@pytest.mark.parametrize("groups", GROUPS)
@pytest.mark.parametrize("writer", WRITERS)
def test_every_group_is_read(writer, groups):
    items = extract_standings(WRITERS[writer](GROUPS[groups]))
    assert plain_rows(items) == [row for rows in GROUPS[groups].values() for row in rows]
    assert [item.group for item in items] == [name for name, rows in GROUPS[groups].items() for _ in rows]


def test_a_list_that_mixes_two_conferences_is_one_table():
    records = [
        {"team": f"Club {chr(65 + at % 26)}{'ab'[at // 26]}", "conference": ("East", "West")[at % 2]}
        | {"wins": 56 - at, "losses": 27 + at, "rank": at // 2 % 5 + 1}
        for at in range(30)
    ]
    items = extract_standings(json.dumps(records), sport="basketball")
    assert [(item.team.name, item.extra["conference"]) for item in items] == [
        (record["team"], record["conference"]) for record in records
    ]
    assert {item.position for item in items} == {None}


def test_two_rows_that_are_no_group_are_no_table():
    assert extract_standings(html_table([ROWS[2], ROWS[10]])) == []
    assert extract_standings(html_table(league_of(["Flamengo", "Vasco"]), caption="Confronto direto")) == []


def test_a_flag_is_not_taken_for_the_percentage():
    rows = [row | {"advanced": int(row["wins"] == 1)} for row in table(2023, 10)]
    assert {item.percentage for item in extract_standings(json.dumps(rows))} == {None}


@pytest.mark.parametrize("layout", [layouts.table, layouts.divs, layouts.text])
@pytest.mark.parametrize("docked", [range(0, 12, 2), range(14, 20), range(1, 20, 3)])
def test_an_untitled_table_with_many_deductions_is_read(layout, docked):
    rows = [row | {"points": row["points"] - (at in docked)} for at, row in enumerate(ROWS)]
    assert plain_rows(extract_standings(layout(layouts.sheet(rows, "none", COLUMNS)))) == rows


def test_a_team_that_spans_two_rows_is_one_team():
    teams = ["McLaren", "Ferrari", "Red Bull", "Mercedes", "Aston Martin", "Alpine", "Haas", "Williams"]
    body = "".join(
        f"<tr><td rowspan=2>{at}<td rowspan=2>{team}<td>{at}<td>{at + 2}<td rowspan=2>{400 - 40 * at}<tr><td>9<td>{at}"
        for at, team in enumerate(teams, 1)
    )
    items = extract_standings(f"<table>{tr(['Pos', 'Equipe', 'BHR', 'SAU', 'Pontos'])}{body}</table>", sport="formula1")
    assert [(item.team.name, item.points) for item in items] == [(team, 360 - 40 * at) for at, team in enumerate(teams)]


def test_a_clubs_town_and_name_in_two_keys_are_joined():
    names = [("Boston", "Celtics"), ("New York", "Knicks"), ("Miami", "Heat"), ("Chicago", "Bulls")]
    records = [
        {"TeamCity": town, "TeamName": name, "WINS": 6 - 2 * at, "LOSSES": 2 * at}
        for at, (town, name) in enumerate(names)
    ]
    items = extract_standings(json.dumps(records), sport="basketball")
    assert [item.team.name for item in items] == list(map(" ".join, names))


def test_total_points_beside_the_opponents_are_points_scored():
    scored = {"Boston": (6, 700, 610), "Miami": (4, 660, 640), "Chicago": (2, 630, 660), "Utah": (0, 600, 680)}
    records = [
        {"Team": name, "WINS": wins, "LOSSES": 6 - wins}
        | {"TotalPoints": own, "OppTotalPoints": other, "DiffTotalPoints": own - other}
        for name, (wins, own, other) in scored.items()
    ]
    first = extract_standings(json.dumps(records), sport="basketball")[0]
    assert (first.points, first.goals_for, first.goals_against) == (None, 700, 610)
