"""One table, as databases, spreadsheets, GraphQL caches and chat messages write it."""

import json

import pytest

from brasileirao import extract_standings
from tests.support.markup import tr
from tests.support.seasons import FIGURES, plain_rows, table

ROWS = table(2023, 200)
TITLES = ["Pos", "Time", "P", "J", "V", "E", "D", "GP", "GC", "SG"]
ARRAYS = [[row["position"], row["team"], *(row[name] for name in FIGURES)] for row in ROWS]


def graphql_cache():
    cache = {"ROOT_QUERY": {"standings": [{"__ref": f"Row:{at}"} for at in range(len(ROWS))]}}
    for at, row in enumerate(ROWS):
        cache[f"Row:{at}"] = row | {"team": {"__ref": f"Team:{90 - at}"}}
        cache[f"Team:{90 - at}"] = {"name": row["team"], "row": {"__ref": "Row:0"} if at else None}
    return f"<script>window.state = {json.dumps(cache)}</script>"


def json_api():
    data = [
        {
            "type": "standings",
            "id": at,
            "attributes": {name: row[name] for name in ("position", *FIGURES)},
            "relationships": {"team": {"data": {"type": "teams", "id": 90 - at}}},
        }
        for at, row in enumerate(ROWS)
    ]
    teams = [{"type": "teams", "id": 90 - at, "attributes": {"name": row["team"]}} for at, row in enumerate(ROWS)]
    return json.dumps({"data": data, "included": teams[::-1]})


def sheet_query():
    columns = [{"id": chr(65 + at), "label": title, "type": "number"} for at, title in enumerate(TITLES)]
    rows = [{"c": [{"v": value, "f": str(value)} for value in array]} for array in ARRAYS]
    return f"/* query */\nsheet.respond({json.dumps({'table': {'cols': columns, 'rows': rows}})});"


def rows_of_cell_objects():
    columns = [{"key": f"c{at}", "label": title} for at, title in enumerate(TITLES)]
    rows = [{"id": at, "cells": [{"text": str(value)} for value in array]} for at, array in enumerate(ARRAYS)]
    return json.dumps({"columns": columns, "rows": rows})


def spreadsheet_xml():
    rows = ("".join(f"<Cell><Data Type='x'>{value}</Data></Cell>" for value in row) for row in [TITLES, *ARRAYS])
    return f"<?xml version='1.0'?><Workbook><Sheet><Row>{'</Row><Row>'.join(rows)}</Row></Sheet></Workbook>"


def typed_documents():
    def typed(value):
        return {"stringValue" if isinstance(value, str) else "integerValue": str(value)}

    fields = [{key: typed(value) for key, value in row.items()} for row in ROWS]
    return json.dumps([{"name": f"projects/liga/rows/{at}", "fields": own} for at, own in enumerate(fields)])


def json_lines():
    return "\r\n".join(map(json.dumps, ROWS))


def titles_as_first_record():
    return json.dumps(dict(enumerate([dict(zip(["position", "team", *FIGURES], TITLES, strict=True)), *ROWS])))


def drawn_box():
    return "\n".join(["┌─┬─┐", *(f"│ {' │ '.join(map(str, row))} │" for row in [TITLES, *ARRAYS]), "└─┴─┘"])


def chat_message():
    form = "🟢 {position}º *{team}* — {points} pts | {played}J {wins}V {draws}E {losses}D | {goals_for}:{goals_against}"
    return "\n".join(["*CLASSIFICAÇÃO*", *(form.format(**row) for row in ROWS)])


def csv_in_a_chart():
    text = "\n".join(",".join(map(str, row)) for row in [TITLES, *ARRAYS])
    return f"<script>window.chart = {json.dumps({'title': 'Tabela', 'data': text})}</script>"


def markdown_in_an_article():
    lines = [f"| {' | '.join(map(str, row))} |" for row in [TITLES, ["---"] * len(TITLES), *ARRAYS]]
    return json.dumps({"content": "\n".join(["Veja a tabela:", "", *lines])})


def keycap_ranks():
    return "\n".join(f"{place}\ufe0f\u20e3 {' '.join(map(str, rest))}" for place, *rest in ARRAYS)


def home_and_away_letters():
    titles = ["Pos", "Team", "P", "HW", "HD", "HL", "HF", "HA", "AW", "AD", "AL", "AF", "AA", "GD", "Pts"]
    rows = [
        [place, team, played, *(own // 2 for own in counts), *(own - own // 2 for own in counts), difference, points]
        for place, team, points, played, *counts, difference in ARRAYS
    ]
    return f"<table>{''.join(map(tr, [titles, *rows]))}</table>"


@pytest.mark.parametrize(
    "shape",
    [
        graphql_cache,
        json_api,
        sheet_query,
        rows_of_cell_objects,
        spreadsheet_xml,
        typed_documents,
        json_lines,
        titles_as_first_record,
        drawn_box,
        chat_message,
        csv_in_a_chart,
        markdown_in_an_article,
        keycap_ranks,
        home_and_away_letters,
    ],
)
def test_each_shape_gives_the_same_verified_table(shape):
    items = extract_standings(shape())
    assert plain_rows(items) == ROWS
    assert {item.status for item in items} == {"verified"}


@pytest.mark.parametrize("other", ["stadium", "nextOpponent", "coach", "sponsor"])
@pytest.mark.parametrize(
    "own",
    [lambda name: {"clube_nome": name}, lambda name: {"club": {"label": name}}, lambda name: {"nm_equipe": name}],
)
def test_the_name_is_the_teams_and_not_that_of_another_object_in_its_record(own, other):
    records = [
        {other: {"name": ROWS[at - 7]["team"]}, **own(row["team"]), **{key: row[key] for key in ("position", *FIGURES)}}
        for at, row in enumerate(ROWS)
    ]
    assert plain_rows(extract_standings(json.dumps(records))) == ROWS
