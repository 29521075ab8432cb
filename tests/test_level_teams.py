"""Tables in which teams share a position, as all do before round one."""

import pytest

from brasileirao import extract_standings

CLUBS = ["Remo", "Bahia", "Sport", "Ceará", "Vitória", "Náutico"]
TITLES = ["P", "J", "V", "E", "D", "GP", "GC", "SG"]
ZEROS = [[0] * 8] * 6
AFTER_ONE_ROUND = [[3, 1, 1, 0, 0, 1, 0, 1]] * 3 + [[0, 1, 0, 0, 1, 0, 1, -1]] * 3
CASES = [(ZEROS, [1] * 6), (ZEROS, [1, 2, 3, 4, 5, 6]), (AFTER_ONE_ROUND, [1, 1, 1, 4, 4, 4])]


def tagged(tag, values):
    return "".join(f"<{tag}>{value}</{tag}>" for value in values)


def blocks_with_no_title_for_the_names(rows):
    body = tagged("div", (tagged("div", [place, club, *figures]) for place, club, figures in rows))
    return f"<section><div>{tagged('div', ['Pos', '', *TITLES])}</div>{body}</section>"


def table_with_a_widget_beside_the_position(rows):
    widget = '<span class="placar-gols"></span>'
    body = tagged("tr", (tagged("td", [f"{place}º{widget}", club, *figures]) for place, club, figures in rows))
    return f"<table><tr>{tagged('th', ['', 'Clube', *TITLES])}</tr>{body}</table>"


def copied_panes(rows, movement=0):
    names = [f"{place}\t\n{club}\n\t{movement}" for place, club, _ in rows]
    figures = ["\t".join(map(str, own)) for _, _, own in rows]
    return "\n".join(["CLASSIFICAÇÃO", *names, "\t".join([*TITLES, "ÚLT. JOGOS"]), *figures])


def copied_panes_with_ranks_beside_the_names(rows):
    names = [f"{place}º {club}" for place, club, _ in rows]
    return "\n".join(["Tabela", *names, " ".join(TITLES), *(" ".join(map(str, own)) for _, _, own in rows)])


@pytest.mark.parametrize(("figures", "places"), CASES)
@pytest.mark.parametrize(
    "layout",
    [
        blocks_with_no_title_for_the_names,
        table_with_a_widget_beside_the_position,
        copied_panes,
        copied_panes_with_ranks_beside_the_names,
    ],
)
def test_positions_are_read_as_printed(layout, figures, places):
    rows = extract_standings(layout(list(zip(places, CLUBS, figures, strict=True))))
    expected = [(place, club, own[0]) for place, club, own in zip(places, CLUBS, figures, strict=True)]
    assert [(row.position, row.team.name, row.points) for row in rows] == expected


def test_a_last_movement_of_one_starts_no_new_count():
    rows = extract_standings(copied_panes(list(zip(range(1, 7), CLUBS, AFTER_ONE_ROUND, strict=True)), movement=1))
    assert [row.team.name for row in rows] == CLUBS


@pytest.mark.parametrize("undecided", ["A definir", "TBD"])
def test_groups_that_each_wait_for_a_team_are_one_league(undecided):
    groups = [[*CLUBS[:3], undecided], [*CLUBS[3:], undecided]]
    page = "".join(table_with_a_widget_beside_the_position([(1, club, [0] * 8) for club in own]) for own in groups)
    assert [row.team.name for row in extract_standings(page)] == [*groups[0], *groups[1]]
