"""Each way in which work is spared has its effect, and loses nothing."""

import json
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from w3lib.url import canonicalize_url, safe_url_string

from brasileirao import extract_standings
from brasileirao._grids.page import Page
from brasileirao._grids.rows import table_rows as table_rows_of
from brasileirao._grids.scripts import unquote
from brasileirao._knowledge import load_knowledge
from brasileirao._search.addresses import absolute, page_key
from brasileirao._search.anchors import Anchors
from brasileirao._standings.mapping import standings_of, table_rows, to_standing, to_team
from brasileirao._standings.reader import survey
from tests.support.markup import COLUMNS, TITLES, html_table, link, page, tr
from tests.support.seasons import DEDUCTIONS_2013, FIGURES, league_of, plain_rows, results, table

FOOTBALL = load_knowledge()
ROWS = table(2023)
ROUNDS = [html_table(table(2023, games=10 * played)) for played in range(1, 13)]
SCORERS = f"<table>{tr(['Jogador', 'Time', 'Cartões'], 'th')}{tr(['Hulk', 'Galo', 9])}</table>"
UNKNOWN = ("Nr", "Drużyna", "Punkty", "Mecze", "Wygrane", "Remisy", "Porażki", "Zdobyte", "Stracone", "Bilans")


def seen(*body):
    return survey(Page(page(*body)), FOOTBALL)


@pytest.fixture
def made_grids(monkeypatch):
    """Collect the number of rows of each <table> whose cells are read."""
    sizes = []

    def counted(element):
        sizes.append(len(rows := table_rows_of(element)))
        return rows

    monkeypatch.setattr("brasileirao._grids.tables.table_rows", counted)
    return sizes


def blocks(rows):
    lines = ("".join(f"<span>{cell}</span>" for cell in row) for row in rows)
    return "<div>" + "".join(f'<div class="row">{line}</div>' for line in lines) + "</div>"


@pytest.mark.parametrize("order", [1, -1])
def test_of_one_table_a_round_only_the_latest_are_read(order):
    found = seen(*ROUNDS[::order])
    assert (len(found.tables), found.unread) == (2, 10)
    assert plain_rows(standings_of(found.found[0], None)) == table(2023, games=120)


def test_earlier_rounds_are_read_when_the_latest_are_simulations():
    forecasts = [f"<h2>Simulação</h2>{one}" for one in ROUNDS[-2:]]
    assert plain_rows(extract_standings(page(*ROUNDS[:-2], *forecasts))) == table(2023, games=100)


def groups_of(count):
    return [league_of([f"Clube {chr(65 + group)}{letter}" for letter in "aeio"]) for group in range(count)]


def teams(rows):
    return [row.team.name for row in rows]


def test_many_groups_beside_a_large_table_are_not_taken_for_teasers():
    groups = groups_of(18)
    tables = [html_table(rows, caption=f"Grupo {at}") for at, rows in enumerate(groups, 1)]
    assert teams(extract_standings(page(*tables, html_table(ROWS)))) == [row["team"] for own in groups for row in own]


def test_a_whole_table_wins_over_a_crowd_of_teasers():
    teasers = [
        [row | {"team": f"Clube {chr(65 + at)}{chr(97 + row['position'])}"} for row in ROWS[:5]] for at in range(18)
    ]
    assert plain_rows(extract_standings(page(*map(html_table, teasers), html_table(ROWS)))) == ROWS


def test_groups_that_have_played_more_and_more_are_not_rounds():
    groups = [
        [row | {"team": f"{row['team']} {chr(97 + at) * 2}"} for row in table(2023, games=10 * at)]
        for at in range(1, 7)
    ]
    assert len(seen(*(html_table(rows, caption=f"Grupo {at}") for at, rows in enumerate(groups, 1))).tables) == 6


def test_groups_without_a_header_are_read_whatever_stands_between_them():
    groups = groups_of(4)
    tables = [html_table(rows, None if at else TITLES, caption=f"Grupo {at + 1}") for at, rows in enumerate(groups)]
    assert len(extract_standings(page(SCORERS.join(tables)))) == 16


def test_icons_before_the_titles_do_not_let_a_later_table_win():
    titles = [f'<i class="material-icons">sort</i>{title}' for title in TITLES]
    assert plain_rows(extract_standings(page(html_table(ROWS, titles), html_table(table(2023, games=300))))) == ROWS


def test_tables_about_other_things_are_refused_at_a_glance(made_grids):
    cards = html_table(ROWS, ("#", "Time", "Amarelos", "Vermelhos"), ("position", "team", "draws", "losses"))
    found = seen(cards, html_table(ROWS))
    assert [(grid.rows, grid.reason) for grid in found.refused] == [(20, "no column of points")]
    assert made_grids == [21]


def test_groups_of_blocks_with_drawn_crests_or_level_teams():
    groups = groups_of(3)
    groups[1] = [row | dict.fromkeys(FIGURES, 0) | {"points": 1, "played": 1, "draws": 1} for row in groups[1]]
    crested = [
        [
            [f"<svg>{'<path></path>' * 13 * at}</svg>{row['team']}", *map(row.get, FIGURES)]
            for at, row in enumerate(rows)
        ]
        for rows in groups
    ]
    sections = (
        f"<section><h2>Grupo {at}</h2>{blocks([TITLES[1:], *rows])}</section>" for at, rows in enumerate(crested, 1)
    )
    assert teams(extract_standings(page(*sections))) == [row["team"] for own in groups for row in own]


def test_blocks_after_a_table_of_figures_that_is_never_closed():
    cards = html_table(ROWS, ("#", "Time", "Amarelos", "Faltas"), ("position", "team", "draws", "losses"))
    unclosed = cards.rpartition("</td>")[0] + blocks([row[name] for name in COLUMNS] for row in ROWS)
    assert plain_rows(extract_standings(page(unclosed))) == ROWS


def test_a_table_in_an_unknown_language_is_read_beside_a_titled_teaser():
    assert plain_rows(extract_standings(page(html_table(ROWS[:4]), html_table(ROWS, UNKNOWN)))) == ROWS


def test_an_untitled_rest_follows_its_table():
    markup = page(SCORERS, html_table(ROWS[:10], UNKNOWN), html_table(ROWS[10:], titles=None))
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


@pytest.mark.parametrize("kind", ["table", "blocks", "flat"])
def test_comments_between_all_the_elements_change_nothing(kind):
    cells = [TITLES, *([row[name] for name in COLUMNS] for row in ROWS)]
    markup = {"table": html_table(ROWS), "blocks": blocks(cells), "flat": blocks([[x for row in cells for x in row]])}
    assert plain_rows(extract_standings(page((SCORERS + markup[kind]).replace("><", "><!-- 1 --><")))) == ROWS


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
    assert [anchor.element.get("href") for anchor in Anchors(Page(page(*links))).containing(("tabela",))] == [
        "/1",
        "/4",
    ]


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
