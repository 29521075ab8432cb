"""Which of a page's tables, and which of their pieces, make up the answer."""

import json

import pytest

from brasileirao import extract_standings
from tests.support.markup import COLUMNS, TITLES, html_table, page
from tests.support.seasons import FIGURES, SERIE_B, league_of, plain_rows, results, table, table_of

ROWS = table(2023)


def divs(rows, columns, titles=None):
    lines = [*filter(None, [titles]), *([row[name] for name in columns] for row in rows)]
    return (
        f"<div>{''.join('<div class=r>' + ''.join(f'<span>{x}</span>' for x in own) + '</div>' for own in lines)}</div>"
    )


@pytest.mark.parametrize("title", ["Libertadores - Fase de grupos", "Group stage"])
def test_the_ranking_of_third_placed_teams_is_not_a_group(title):
    groups = [league_of([f"Clube {letter}{own}" for own in "aeio"]) for letter in "ABCDE"]
    thirds = [rows[2] | {"position": at} for at, rows in enumerate(groups, 1)]
    tables = [f"<h3>Grupo {letter}</h3>{html_table(rows)}" for letter, rows in zip("ABCDE", groups, strict=True)]
    markup = page(f"<h1>{title}</h1>", *tables, "<h3>Terceiros</h3>", html_table(thirds), title=title)
    assert plain_rows(extract_standings(markup)) == [row for rows in groups for row in rows]


def test_a_table_of_first_halves_gives_way_to_the_real_one():
    halves = table_of([(home, scored // 2, conceded // 2, away) for home, scored, conceded, away in results(2023)])
    kinds = [("first_half_total", halves), ("total", ROWS)]
    data = [{"type": kind, "groups": [{"name": "Série A", "standings": rows}]} for kind, rows in kinds]
    assert plain_rows(extract_standings(json.dumps({"standings": data}))) == ROWS


def test_a_table_in_an_aside_gives_way_to_blocks_in_the_body():
    markup = page(f"<aside>{html_table(league_of(SERIE_B))}</aside>", divs(ROWS, COLUMNS, TITLES))
    assert plain_rows(extract_standings(markup)) == ROWS


def test_zones_without_positions_are_one_table():
    zones = [divs(ROWS[a:b], COLUMNS[1:], None if a else TITLES[1:]) for a, b in [(0, 1), (1, 4), (4, 17), (17, 20)]]
    assert plain_rows(extract_standings(page("<section>", *zones, "</section>"))) == ROWS


def test_records_are_joined_to_the_list_of_teams_and_to_no_other():
    rows = [{"team_id": 30 - at} | {name: row[name] for name in FIGURES} for at, row in enumerate(ROWS)]
    listed = [{"id": 30 - at, "name": row["team"]} for at, row in enumerate(ROWS)][::-1]
    assert plain_rows(extract_standings(json.dumps({"teams": listed, "standings": rows}))) == ROWS
    assert extract_standings(json.dumps({"players": listed, "standings": rows})) == []


def test_records_filed_under_the_ids_of_their_teams():
    names = {str(at + 7): {"nome": row["team"]} for at, row in enumerate(ROWS)}
    rows = {str(at + 7): {name: {"total": str(row[name])} for name in FIGURES} for at, row in enumerate(ROWS)}
    assert plain_rows(extract_standings(json.dumps({"equipes": names, "fase": {"equipe": rows}}))) == ROWS


def test_one_race_is_not_the_championship():
    names = ["Verstappen", "Norris", "Alonso", "Pérez", "Stroll", "Sainz"]
    rows = [{"at": at, "name": name, "laps": 71, "points": 30 - 4 * at} for at, name in enumerate(names, 1)]
    race = html_table(rows, ("Pos", "Driver", "Laps", "PTS"), ("at", "name", "laps", "points"))
    assert extract_standings(race, sport="formula1") == []
    rounds = html_table(rows, ("Pos", "Driver", *range(1, 5), "PTS"), ("at", "name", *["at"] * 4, "points"))
    assert [row.points for row in extract_standings(rounds, sport="formula1")] == [row["points"] for row in rows]
