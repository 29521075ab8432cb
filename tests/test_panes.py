"""Names and figures in separate panes, menus that only look like one, and figures that are printed twice."""

import random

import pytest

from brasileirao import extract_standings
from tests.support.markup import COLUMNS, TITLES, html_table, page, tr
from tests.support.seasons import FIGURES, plain_rows, table

ROWS = table(2023)
RANKED = [row["team"] for row in ROWS]
ALPHABETICAL = sorted(RANKED)
BY_FANS = random.Random(1).sample(RANKED, 20)


def blocks(rows):
    return "<div>" + "".join(f"<div>{''.join(f'<span>{cell}</span>' for cell in row)}</div>" for row in rows) + "</div>"


def each(form, names):
    return "".join(form.format(name=name, at=at) for at, name in enumerate(names, 1))


FIGURE_ROWS = [[row[name] for name in FIGURES] for row in ROWS]
FIGURE_PANES = {"table": html_table(ROWS, TITLES[2:], FIGURES), "blocks": blocks([TITLES[2:], *FIGURE_ROWS])}
MENUS = {
    "alphabetical links": f"<ul>{each('<li><a href=/t>{name}</a></li>', ALPHABETICAL)}</ul>",
    "alphabetical, under a title": f"<table>{tr(['Clubes'])}{each(tr(['{name}']), ALPHABETICAL)}</table>",
    "alphabetical and numbered": f"<div>{each('<div>{at}. {name}</div>', ALPHABETICAL)}</div>",
    "links in another order": f"<div>{each('<a href=/t>{name}</a>', BY_FANS)}</div>",
    "links under a title": f"<ul><li>Clubes</li>{each('<li><a href=/t>{name}</a></li>', BY_FANS)}</ul>",
    "a plain list": f"<ul>{each('<li>{name}</li>', BY_FANS)}</ul>",
    "in a nav": f"<nav><div><div>Times</div>{each('<div>{name}</div>', BY_FANS)}</div></nav>",
    "called a menu": f"<table class=menu-clubes>{tr(['Times'])}{each(tr(['{name}']), BY_FANS)}</table>",
    "buttons of a filter": f"<div>{each('<button>{name}</button>', BY_FANS)}</div>",
    "a select": f"<select>{each('<option>{name}</option>', BY_FANS)}</select>",
}
NAME_PANES = {
    "numbered": f"<div>{each('<div>{at} {name}</div>', RANKED)}</div>",
    "numbered links": f"<ul>{each('<li><b>{at}</b><a href=/t>{name}</a></li>', RANKED)}</ul>",
}


@pytest.mark.parametrize("figures", FIGURE_PANES)
@pytest.mark.parametrize("menu", MENUS)
def test_a_menu_of_clubs_is_never_joined_to_figures(menu, figures):
    for body in (MENUS[menu] + FIGURE_PANES[figures], FIGURE_PANES[figures] + MENUS[menu]):
        assert extract_standings(page(body)) == []


@pytest.mark.parametrize("names", NAME_PANES)
@pytest.mark.parametrize("menu", MENUS)
def test_the_pane_of_names_is_found_past_a_menu(menu, names):
    assert plain_rows(extract_standings(page(MENUS[menu], FIGURE_PANES["table"], NAME_PANES[names]))) == ROWS


def test_linked_names_without_ranks_are_a_pane_when_built_like_the_figures():
    names = f"<table>{tr([''], 'th')}{each(tr(['<a href=/t>{name}</a>']), RANKED)}</table>"
    assert plain_rows(extract_standings(page(names, FIGURE_PANES["table"]))) == ROWS


def test_before_round_one_the_names_are_in_alphabetical_order():
    zeros = html_table([dict.fromkeys(FIGURES, 0)] * 20, TITLES[2:], FIGURES)
    items = extract_standings(page(f"<div>{each('<div>{at} {name}</div>', ALPHABETICAL)}</div>", zeros))
    assert [item.team.name for item in items] == ALPHABETICAL


@pytest.mark.parametrize(
    "form",
    [
        "<i class=wide>{0}</i> <i class=narrow>{0}</i>",
        "<span>{0}</span><span>{0:+}</span>",
        "<span><b>{1}</b>{2}</span><span><b>{1}</b>{2}</span>",
        "<span class=d-md-none>99</span><span class='d-none d-md-inline'>{0}</span>",
    ],
    ids=["twice", "in two forms", "with the sign apart", "another figure for phones"],
)
def test_a_figure_for_wide_screens_and_one_for_phones_are_one(form):
    def twice(value):
        return form.format(value, "-" * (value < 0), abs(value))

    rows = [[row["position"], row["team"], *(twice(row[name]) for name in COLUMNS[2:])] for row in ROWS]
    markups = [f"<table>{''.join(map(tr, [TITLES, *rows]))}</table>"]
    if "<b>" not in form:
        markups.append(blocks([TITLES, *rows]))
    for markup in markups:
        items = extract_standings(markup)
        assert plain_rows(items) == ROWS
        assert {(item.status, len(item.extra)) for item in items} == {("verified", 0)}


@pytest.mark.parametrize("title", ["", "<p>Mais buscados</p>"])
def test_numbered_links_that_may_be_a_menu_verify_nothing(title):
    menu = f"<div>{title}<ul>{each('<li><b>{at}</b><a href=/t>{name}</a></li>', BY_FANS)}</ul></div>"
    items = extract_standings(page(menu, FIGURE_PANES["table"]))
    assert {item.status for item in items} == {"unchecked"}
    assert all("may be a menu" in " ".join(item.problems) for item in items)


def test_a_numbered_list_without_links_verifies_nothing():
    items = extract_standings(page(f"<ul>{each('<li>{at}. {name}</li>', BY_FANS)}</ul>", FIGURE_PANES["table"]))
    assert {item.status for item in items} == {"unchecked"}


@pytest.mark.parametrize("entry", ["<li>{at}. {name}</li>", "<li><b>{at}</b><a href=/t>{name}</a></li>"])
def test_a_numbered_list_under_a_heading_of_its_own_is_not_joined(entry):
    menu = f"<div><h3>Mais buscados</h3><ul>{each(entry, BY_FANS)}</ul></div>"
    assert extract_standings(page(menu, FIGURE_PANES["table"])) == []


def test_the_points_may_stand_in_a_third_pane():
    names = html_table(ROWS, TITLES[:2], COLUMNS[:2])
    body = names + html_table(ROWS, TITLES[3:], FIGURES[1:]) + html_table(ROWS, ["Pts"], FIGURES[:1])
    assert plain_rows(extract_standings(page(body))) == ROWS


def test_numbered_names_that_have_the_points_beside_them_are_no_menu():
    names = blocks([row["position"], row["team"], row["points"]] for row in ROWS)
    items = extract_standings(page(names, html_table(ROWS, TITLES[3:], FIGURES[1:])))
    assert [(item.team.name, item.status) for item in items] == [(name, "verified") for name in RANKED]
