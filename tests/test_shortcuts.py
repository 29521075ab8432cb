"""Each way in which work is spared has its effect, and loses nothing."""

import json
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from w3lib.url import canonicalize_url, safe_url_string

from brasileirao import extract_standings
from brasileirao._grids.page import Page
from brasileirao._grids.scripts import unquote
from brasileirao._knowledge import load_knowledge
from brasileirao._search.addresses import absolute, page_key
from brasileirao._search.anchors import Anchors
from brasileirao._standings.mapping import standings_of, table_rows, to_standing, to_team
from brasileirao._standings.reader import survey
from tests.support.markup import COLUMNS, html_table, link, page, tr
from tests.support.seasons import DEDUCTIONS_2013, FIGURES, league_of, plain_rows, results, table

FOOTBALL = load_knowledge()
ROWS = table(2023)
ROUNDS = [html_table(table(2023, games=10 * played)) for played in range(1, 13)]
UNKNOWN = ("Nr", "Drużyna", "Punkty", "Mecze", "Wygrane", "Remisy", "Porażki", "Zdobyte", "Stracone", "Bilans")


def seen(*body):
    return survey(Page(page(*body)), FOOTBALL)


def blocks(rows):
    lines = ("".join(f"<span>{cell}</span>" for cell in row) for row in rows)
    return "<div>" + "".join(f'<div class="row">{line}</div>' for line in lines) + "</div>"


@pytest.mark.parametrize("order", [1, -1])
def test_of_one_table_a_round_only_the_latest_are_read(order):
    found = seen(*ROUNDS[::order])
    assert len(found.tables) == 2
    assert plain_rows(standings_of(found.found[0], None)) == table(2023, games=120)


def test_earlier_rounds_are_read_when_the_latest_are_simulations():
    forecasts = [f"<h2>Simulação</h2>{one}" for one in ROUNDS[-2:]]
    assert plain_rows(extract_standings(page(*ROUNDS[:-2], *forecasts))) == table(2023, games=100)


def test_many_groups_are_not_taken_for_rounds_or_teasers():
    names = [[f"Clube {chr(65 + group)}{letter}" for letter in "aeio"] for group in range(18)]
    groups = [html_table(league_of(own), caption=f"Grupo {at}") for at, own in enumerate(names, 1)]
    assert [row.team.name for row in extract_standings(page(*groups))] == [name for own in names for name in own]


def test_tables_about_other_things_are_not_read_beside_a_titled_one():
    cards = html_table(ROWS, ("#", "Time", "Amarelos", "Vermelhos"), ("position", "team", "draws", "losses"))
    assert [len(seen(*tables).refused) for tables in ([cards, html_table(ROWS)], [cards, cards])] == [0, 2]


def test_a_table_in_an_unknown_language_is_read_beside_a_titled_teaser():
    assert plain_rows(extract_standings(page(html_table(ROWS[:4]), html_table(ROWS, UNKNOWN)))) == ROWS


def test_an_untitled_rest_follows_its_table():
    scorers = f"<table>{tr(['Jogador', 'Time', 'Cartões'], 'th')}{tr(['Hulk', 'Galo', 9])}</table>"
    markup = page(scorers, html_table(ROWS[:10], UNKNOWN), html_table(ROWS[10:], titles=None))
    assert plain_rows(extract_standings(markup)) == ROWS


@pytest.mark.parametrize("games", [10, 30, 380])
def test_unranked_records_and_blocks_pass_the_sieve_by_their_arithmetic(games):
    rows = sorted(table(2023, games=games), key=lambda row: row["team"])
    records = [{"nome": row["team"]} | {f"k{at}": row[name] for at, name in enumerate(FIGURES)} for row in rows]
    for markup in (json.dumps(records), page(blocks([row[name] for name in COLUMNS[1:]] for row in rows))):
        assert [(row.team.name, row.points) for row in extract_standings(markup)] == [
            (row["team"], row["points"]) for row in rows
        ]


def test_lists_of_games_are_not_made_into_grids():
    games = results(2023)[:20]
    records = [dict(zip(("casa", "a", "b", "fora"), game, strict=True)) for game in games]
    assert seen(blocks(games), f"<script>var jogos = {json.dumps(records)}</script>").refused == []


def test_a_table_that_lays_a_page_out_is_still_searched_for_blocks():
    rounds, content = tr(["Rodada", *range(1, 9)]), tr([blocks([row[name] for name in COLUMNS] for row in ROWS)])
    assert plain_rows(extract_standings(page(f"<table>{rounds}{content}{rounds}</table>"))) == ROWS


@pytest.mark.parametrize("end", ["</body>", "</html>", "</BODY></HTML>"])
def test_a_page_that_ends_in_the_middle_of_its_table(end):
    markup = page(html_table(ROWS)).replace("<td>Bahia", f"{end}<td>Bahia")
    assert plain_rows(extract_standings(markup.encode())) == ROWS


def test_the_function_and_the_pipelines_give_the_same_items():
    rows = [row | {"note": "Z4" * (row["position"] > 16)} for row in table(2013, adjustments=DEDUCTIONS_2013)]
    rows[5]["wins"] += 1
    found = seen(html_table(rows, ("Time", "P", "J", "V", "E", "D", "Obs"), (*COLUMNS[1:7], "note"))).found[0]
    by_row = [to_standing(row, to_team(row, FOOTBALL.clubs)) for row in table_rows(found, source_url="u")]
    assert (by_row[5].status, by_row[-1].extra, by_row[-1].position) == ("inconsistent", {"Obs": "Z4"}, 20)
    assert standings_of(found, "u") == by_row


def test_links_are_found_by_any_of_their_texts():
    links = link("Ta\xadbela", "/1"), link("ta", "/2"), link("bela ¦ x", "/3"), link('<img alt="TABÉLA">', "/4")
    assert [anchor.href for anchor in Anchors(Page(page(*links))).containing(["tabela"])] == ["/1", "/4"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["", "http://b.test"]), st.text("/.a_-Z9", max_size=8))
def test_a_plain_address_is_what_the_libraries_make_of_it(origin, path):
    href, base = f"{origin}/x{path}", "https://a.test/dir/page"
    url = absolute(href, base)
    assert url == safe_url_string(urljoin(base, href))
    assert page_key(url) == canonicalize_url(url)


@pytest.mark.parametrize(
    ("literal", "text"),
    [
        (r"'\x7B\u00e9\n\'ç€'", "{é\n'ç€"),
        (r'"\ud83d\ude00\\x41"', "😀\\x41"),
        (r'"\/\a\u{1F600}\N"', "/a😀N"),
        ('"\\\\€"', "\\€"),
    ],
)
def test_escapes_are_read_as_javascript_reads_them(literal, text):
    assert unquote(literal) == text
