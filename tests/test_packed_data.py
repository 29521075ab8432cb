"""One table, as web frameworks hand it to the browser."""

import json
import re
from html import escape

import pytest

from brasileirao import extract_standings
from tests.support.markup import COLUMNS, page
from tests.support.seasons import ENGLISH, league_of, plain_rows, table

ROWS = table(2023, 270)
STATE = {"title": "Classificação", "rows": ROWS}


def astro(value):
    if isinstance(value, dict):
        return [0, {key: astro(inner) for key, inner in value.items()}]
    return [1, list(map(astro, value))] if isinstance(value, list) else [0, value]


def livewire(value):
    if isinstance(value, dict):
        return [{key: livewire(inner) for key, inner in value.items()}, {"s": "arr"}]
    return [list(map(livewire, value)), {"s": "arr"}] if isinstance(value, list) else value


def flat_list(state, packs_keys=False):
    items = []

    def add(value):
        index = len(items)
        items.append(value)
        if isinstance(value, dict):
            items[index] = {f"_{add(key)}" if packs_keys else key: add(inner) for key, inner in value.items()}
        elif isinstance(value, list):
            items[index] = list(map(add, value))
        return index

    add(state)
    return items


def in_attribute(name, text):
    return page(f'<div {name}="{escape(text)}"></div>')


def in_script(code):
    return page(f"<script>{code}</script>")


STREAMED = json.dumps(flat_list(STATE, packs_keys=True)) + "\n"
WITH_HOLES = ",".join(json.dumps([row[name] for name in COLUMNS]).replace("]", ",,'br']") for row in ROWS)
TITLES = ("pos", "time", "p", "j", "v", "e", "d", "gp", "gc", "sg")
FORMS = {
    "Astro": in_attribute("props", json.dumps(astro(STATE)[1])),
    "Livewire": in_attribute("wire:snapshot", json.dumps({"data": {"rows": livewire(ROWS)}, "memo": {"id": "x"}})),
    "Alpine": in_attribute("x-data", re.sub(r'"(\w+)":', r"\1:", json.dumps(STATE))),
    "SvelteKit": json.dumps({"type": "data", "nodes": [None, {"type": "data", "data": flat_list(STATE)}]}),
    "React Router": in_script(f"context.streamController.enqueue({json.dumps(STREAMED)});"),
    "Angular": in_script(json.dumps(STATE).replace('"', "&q;")),
    "arrays with holes": in_script(f"store.prime([{WITH_HOLES}]);"),
    "shown by a browser": f"<html><body><pre>{json.dumps(STATE)}</pre></body></html>",
    "XML turned into JSON": json.dumps(
        [{title: {"$t": str(row[name])} for title, name in zip(TITLES, COLUMNS, strict=True)} for row in ROWS]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_packed_data_is_read(form):
    items = extract_standings(FORMS[form])
    assert plain_rows(items) == ROWS
    assert {item.status for item in items} == {"verified"}


@pytest.mark.parametrize(("key", "form"), [("tk", "t{position}"), ("city", "Town {team}")])
def test_an_id_or_a_town_is_not_taken_for_a_name_under_an_unknown_key(key, form):
    figures = [{name: row[name] for name in COLUMNS if name != "team"} for row in ROWS]
    records = [{key: form.format_map(row), "tn": row["team"]} | own for row, own in zip(ROWS, figures, strict=True)]
    assert plain_rows(extract_standings(json.dumps(records))) == ROWS


def test_data_may_number_a_season_by_the_year_in_which_it_ends():
    data = {"season": 2024, "seasonDisplayName": "2023-24", "rows": league_of(ENGLISH)}
    assert {item.season for item in extract_standings(json.dumps(data))} == {2023}
