"""Phases and groups: which are given, and that none is dropped without a word."""

import json
from itertools import groupby

import pytest

from brasileirao import extract_standings
from tests.support.competitions import CARIOCA, LAYOUTS, SERIE_C, blocks, group, headed, played
from tests.support.markup import html_table, link, page
from tests.support.seasons import FIGURES, plain_rows, table, table_of

FIRST = played(SERIE_C, turns=1)
GROUP_B, GROUP_C = played(SERIE_C[:4], 1), played(SERIE_C[4:8], 2)
SERIE_C_TITLE = "Brasileirão Série C 2024"
SERIE_D_TITLE = "Brasileirão Série D 2025"


def titled(title, *body):
    return page(f"<h1>{title}</h1>", *body, title=title)


def groups(named, rank=3):
    return "".join(f"<h{rank}>{name}</h{rank}>{html_table(rows)}" for name, rows in named.items())


def outline(items):
    """Each table's phase, group and size, from items or from a feed."""
    fields = [item if isinstance(item, dict) else vars(item) for item in items]
    return [(*key, len(list(rows))) for key, rows in groupby(fields, lambda row: (row["phase"], row["group"]))]


def zeros(rows):
    return [row | dict.fromkeys(FIGURES, 0) for row in rows]


SECOND = groups({"Grupo B": GROUP_B, "Grupo C": GROUP_C})


@pytest.mark.parametrize(
    ("first", "second", "printed"),
    [
        ("Primeira fase", "Segunda fase", "Segunda fase"),
        ("1ª Fase (encerrada)", "2ª Fase (em andamento)", "2ª Fase"),
        ("Fase classificatória", "Quadrangular final", "Quadrangular final"),
        ("First stage", "Série C - Second stage", "Second stage"),
        ("Classificação", "Fase 2", "Fase 2"),
        ("Primeira fase", "Rumo à elite", None),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_current_phase_is_given_wherever_it_stands(first, second, printed, order):
    sections = [f"<h2>{first}</h2>{html_table(FIRST)}", f"<h2>{second}</h2>{SECOND}"][::order]
    items = extract_standings(titled(SERIE_C_TITLE, *sections))
    assert (plain_rows(items), {item.partial for item in items}) == (GROUP_B + GROUP_C, {False})
    assert outline(items) == [(printed, "Grupo B", 4), (printed, "Grupo C", 4)]


def test_a_phase_is_asked_for_in_any_spelling_or_with_all_the_others():
    markup = titled(SERIE_C_TITLE, f"<h2>Segunda fase</h2>{SECOND}<h2>Primeira fase</h2>{html_table(FIRST)}")
    for name in ("Primeira fase", "PRIMEIRA FASE", "1ª fase"):
        assert plain_rows(extract_standings(markup, phase=name)) == FIRST
    assert plain_rows(extract_standings(markup, phase="all")) == FIRST + GROUP_B + GROUP_C
    assert extract_standings(markup, phase="Terceira fase") == []


def test_the_title_names_the_phase_of_the_tables_that_name_none():
    markup = titled(f"{SERIE_C_TITLE} - Segunda fase", SECOND, headed([("Classificação da primeira fase", FIRST)]))
    assert outline(extract_standings(markup)) == [("Segunda fase", "Grupo B", 4), ("Segunda fase", "Grupo C", 4)]


def test_a_phase_with_no_games_yet_is_not_the_current_one():
    drawn = groups({"Grupo B": zeros(GROUP_B), "Grupo C": zeros(GROUP_C)})
    markup = titled(SERIE_C_TITLE, f"<h2>Segunda fase</h2>{drawn}<h2>Primeira fase</h2>{html_table(FIRST)}")
    assert outline(extract_standings(markup)) == [("Primeira fase", None, 20)]


@pytest.mark.parametrize(
    "names", [("Taça Guanabara", "Taça Rio"), ("1º turno", "2º turno"), ("Apertura", "Clausura"), ("Turno", "Returno")]
)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_two_turns_of_the_same_clubs_are_two_phases(names, layout):
    turns = list(zip(names, (played(CARIOCA, 1, turns=1), played(CARIOCA, 2, turns=1, unplayed=4)), strict=True))
    markup = titled("Campeonato Carioca 2019", layout(turns))
    for asked, (name, rows) in ((None, turns[1]), (names[0].lower(), turns[0])):
        items = extract_standings(markup, phase=asked)
        assert (plain_rows(items), {(item.phase, item.partial) for item in items}) == (rows, {(name, False)})


@pytest.mark.parametrize("names", [("Clausura", "Apertura"), ("Copa Integração", "Copa Encerramento")])
@pytest.mark.parametrize("order", [1, -1])
def test_where_names_give_no_order_the_unfinished_phase_is_current(names, order):
    over, running = played(CARIOCA, 1, turns=1), played(CARIOCA, 2, turns=1, unplayed=4)
    markup = titled("Liga regional", headed([(names[0], over), (names[1], running)][::order]))
    assert outline(extract_standings(markup)) == [(names[1], None, 6)]
    assert plain_rows(extract_standings(markup, phase=names[0])) == over


def test_a_league_of_one_phase_has_none():
    for label in ("Fase única", "Primeira fase", "1º turno"):
        items = extract_standings(titled("Brasileirão Série A 2023", headed([(label, table(2023, 190))])))
        assert {item.phase for item in items} == {None}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_groups_of_any_size_and_progress_all_count(layout):
    named = [
        ("Grupo A", group("A")),
        ("Grupo B", zeros(group("B"))),
        ("Grupo C", group("C", 10)),
        ("Grupo D", group("D", 2)),
    ]
    items = extract_standings(titled("Copa regional", layout(named)))
    assert outline(items) == [(None, name, len(rows)) for name, rows in named]
    assert {item.partial for item in items} == {False}


def test_groups_with_no_word_for_a_group_are_joined():
    named = {"Norte": group("A"), "Sul": zeros(group("B")), "Leste": group("C", 5)}
    assert outline(extract_standings(groups(named))) == [(None, name, len(rows)) for name, rows in named.items()]
    data = {"children": [{"id": at, "entries": rows} for at, rows in enumerate(named.values())]}
    assert len(extract_standings(json.dumps(data))) == 13


def test_groups_that_play_each_other_balance_only_together():
    north, south = [f"Norte {own}" for own in "ABCD"], [f"Sul {own}" for own in "ABCD"]
    rows = table_of([(one, 2 + at, at % 2 * 3, other) for one in north for at, other in enumerate(south)])
    halves = [[row for row in rows if row["team"] in own] for own in (north, south)]
    halves = [[row | {"position": at} for at, row in enumerate(half, 1)] for half in halves]
    items = extract_standings("".join(map(html_table, halves)))
    assert (len(items), {item.partial for item in items}) == (8, {False})


def test_groups_in_two_layouts_are_joined():
    markup = f"<h3>Grupo A</h3>{html_table(group('A'))}<h3>Grupo B</h3>{blocks(group('B'))}"
    assert outline(extract_standings(markup)) == [(None, "Grupo A", 4), (None, "Grupo B", 4)]


def test_the_groups_of_two_competitions_are_not_joined():
    own, other = {"Grupo A": group("A"), "Grupo B": group("B")}, {"Grupo C": group("C"), "Grupo D": group("D")}
    items = extract_standings(page("<h2>Libertadores</h2>", groups(own), "<h2>Sul-Americana</h2>", groups(other)))
    assert (outline(items), items[0].partial) == ([(None, "Grupo A", 4), (None, "Grupo B", 4)], False)


@pytest.mark.parametrize(
    ("rest", "problem"),
    [
        (link("Grupo C", "/c"), "Grupo C is missing"),
        ("<select><option>Grupo A<option>Grupo B<option>Grupo C</select>", "Grupo C is missing"),
        (f"<p>Grupos: {link('A', '/a')} {link('B', '/b')} {link('C', '/c')}</p>", "Grupo C is missing"),
        ("<h3>Grupo C</h3><img src=c.png>", "Grupo C is missing"),
        (groups({"Grupo C": [row | {"points": "?", "wins": "?"} for row in group("C")]}), "Grupo C could not be read"),
        (groups({"Grupo D": group("D")}), "a group is missing among"),
    ],
)
def test_a_group_that_is_lacking_makes_the_rest_partial(rest, problem):
    items = extract_standings(titled("Copa regional", groups({"Grupo A": group("A"), "Grupo B": group("B")}), rest))
    assert {item.partial for item in items} == {True}
    assert all(item.problems[-1].startswith(problem) for item in items)


@pytest.mark.parametrize(
    "rest",
    [
        link("Grupo Globo", "/g"),
        link("Sorteio define rivais do Grupo D", "/n"),
        link("Grupo A1", "/a1"),
        link("Grupo D", "/libertadores/d"),
        f"<ul><li>Libertadores<ul><li>{link('Grupo D', '/d')}</ul></ul>",
        f"<h2>Primeira fase</h2>{link('Grupo A', '/a')}",
    ],
)
def test_the_groups_of_something_else_are_not_lacking(rest):
    items = extract_standings(titled(SERIE_C_TITLE, f"<section><h2>Segunda fase</h2>{SECOND}</section>", rest))
    assert {item.partial for item in items} == {False}


def test_a_sibling_that_cannot_be_read_is_reported_with_or_without_a_name():
    tables = [group("A"), group("B"), [row | {"points": None, "wins": None} for row in group("C")]]
    data = {"groups": [{"name": f"Group {name}", "rows": rows} for name, rows in zip("ABC", tables, strict=True)]}
    for markup, which in ((json.dumps(data), "Group C"), ("".join(map(html_table, tables)), "a table beside it")):
        items = extract_standings(markup)
        assert (len(items), {item.partial for item in items}) == (8, {True})
        assert items[0].problems[0].startswith(f"{which} could not be read: ")


def test_one_small_group_is_not_a_whole_phase():
    assert {item.partial for item in extract_standings(groups({"Grupo A": group("A")}))} == {True}
    assert {item.partial for item in extract_standings(groups({"Grupo A": FIRST}))} == {False}
    assert {item.partial for item in extract_standings(titled(SERIE_D_TITLE, html_table(group("A", 8))))} == {True}


def serie_d(count, bar=True):
    """One page a group. Only the first names the competition."""
    links = "".join(link(f"Grupo A{at}", f"/a{at}") for at in range(1, count + 1))
    pages = {f"/a{at}": page(links * bar, html_table(group(chr(65 + at)))) for at in range(1, count + 1)}
    first = groups({"Grupo A1": group("B")}, 2) if bar else ""
    return pages | {"/": titled(SERIE_D_TITLE, links, first, link("Tabela do campeonato", "/other"))}


@pytest.mark.parametrize("bar", [True, False], ids=["from the first group", "from a list of links"])
def test_groups_on_separate_pages_are_followed(serve, crawl, bar):
    site = serve(serie_d(12, bar))
    run = crawl(site.url, competition="serie-d")
    assert outline(run.items) == [(None, f"Grupo A{at}", 4) for at in range(1, 13)]
    assert {(item["partial"], item["competition"], item["season"]) for item in run.items} == {(False, "serie-d", 2025)}
    assert (run.items[-1]["source_url"], "/other" in site.visited) == (f"{site.url}/a12", False)


def test_a_group_whose_page_fails_or_repeats_another_is_missing(serve, crawl):
    pages = serie_d(4)
    del pages["/a2"]
    run = crawl(serve(pages | {"/a3": pages["/a1"]}).url, competition="serie-d")
    assert (run.status, outline(run.items)) == (0, [(None, "Grupo A1", 4), (None, "Grupo A4", 4)])
    assert all(item["partial"] for item in run.items)
    assert run.items[0]["problems"] == ["Grupo A2 is missing", "Grupo A3 is missing"]


@pytest.fixture
def serie_c():
    bar = link("Primeira fase", "/") + link("Segunda fase", "/2") + link("Terceira fase", "/3") + link("Final", "/f")
    return {
        "/": titled(SERIE_C_TITLE, bar, headed([("Primeira fase", FIRST)])),
        "/2": titled(SERIE_C_TITLE, bar, link("Grupo C", "/2c"), groups({"Grupo B": GROUP_B})),
        "/2c": page(groups({"Grupo C": GROUP_C})),
        "/3": titled(SERIE_C_TITLE, bar, "<p>Em breve</p>"),
    }


SECOND_OUTLINE = [("Segunda fase", "Grupo B", 4), ("Segunda fase", "Grupo C", 4)]


@pytest.mark.parametrize(
    ("start", "arguments", "expected", "visited"),
    [
        ("/", {}, SECOND_OUTLINE, {"/", "/2", "/2c", "/3"}),
        ("/", {"phase": "2ª fase"}, SECOND_OUTLINE, {"/", "/2", "/2c"}),
        ("/", {"phase": "all"}, [("Primeira fase", None, 20), *SECOND_OUTLINE], {"/", "/2", "/2c", "/3"}),
        ("/2", {"phase": "primeira fase"}, [("Primeira fase", None, 20)], {"/2", "/"}),
    ],
)
def test_phases_on_separate_pages_are_followed(serve, crawl, serie_c, start, arguments, expected, visited):
    site = serve(serie_c)
    run = crawl(site.url + start, competition="serie-c", **arguments)
    assert (outline(run.items), set(site.visited)) == (expected, visited)
    assert {item["partial"] for item in run.items} == {False}
    assert ("other phases, for -a phase: Primeira fase" in run.log) == (arguments.get("phase") in (None, "2ª fase"))


def test_a_phase_that_cannot_be_had_is_named(serve, crawl, serie_c):
    site = serve({"/": serie_c["/"], "/3": serie_c["/3"]})
    run = crawl(site.url, competition="serie-c")
    assert {(item["partial"], *item["problems"]) for item in run.items} == {
        (True, "Segunda fase is on a page that was not read")
    }
    run = crawl(site.url, competition="serie-c", phase="Segunda fase")
    assert run.status == 3
    assert "it is of Primeira fase and not of Segunda fase" in run.log
