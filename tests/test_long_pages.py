"""A long page is read whole: what comes late in it counts as much as what comes first."""

import pytest

from brasileirao._choice.survey import survey
from brasileirao._knowledge import load_knowledge
from brasileirao._mapping import standings_of, table_rows
from brasileirao._page.page import Page
from tests.support.markup import TITLES, html_table, page, tr
from tests.support.seasons import ENGLISH, SERIE_B, league_of, plain_rows, table

ROWS = table(2023)
EARLIER = table(2023, games=300)
ROUNDS = [html_table(table(2023, games=10 * played)) for played in range(1, 13)]
NEWS = "<p>Mais uma notícia do dia.</p>" * 1000
CARDS = html_table(ROWS, ("#", "Time", "Amarelos", "Vermelhos"), ("position", "team", "draws", "losses"))


def seen(*body, **head):
    return survey(Page(page(*body, NEWS, **head)), load_knowledge())


def main_rows(found):
    return plain_rows(standings_of(table_rows(found.found[0]), load_knowledge().clubs))


@pytest.mark.parametrize("order", [1, -1])
def test_of_one_table_a_round_only_the_latest_is_read(order):
    found = seen(*ROUNDS[::order])
    assert main_rows(found) == table(2023, games=120)


def test_earlier_rounds_are_read_when_the_latest_are_simulations():
    forecasts = [f"<h2>Simulação</h2>{one}" for one in ROUNDS[-2:]]
    assert main_rows(seen(*ROUNDS[:-2], *forecasts)) == table(2023, games=100)


def test_groups_that_have_played_more_and_more_are_not_rounds():
    groups = [
        [row | {"team": f"{row['team']} {chr(97 + at) * 2}"} for row in table(2023, games=10 * at)]
        for at in range(1, 7)
    ]
    assert len(seen(*(html_table(rows, caption=f"Grupo {at}") for at, rows in enumerate(groups, 1))).tables) == 6


@pytest.mark.parametrize(
    "later",
    [
        html_table(ROWS),
        html_table(ROWS, titles=None),
        html_table(ROWS).replace("<t", "<T").replace("</t", "</T"),
        html_table(ROWS).replace("tr>", "tbody>"),
        html_table(ROWS, titles=None).replace("<td>", "<td>&nbsp;"),
        f"<table>{tr(['Menu', html_table(ROWS)])}</table>",
        f"<!-->{html_table(ROWS)}<!-- -->",
    ],
    ids=["titled", "untitled", "upper case", "no <tr>", "entities", "nested", "after an empty comment"],
)
def test_a_later_round_further_down_still_wins(later):
    assert main_rows(seen(html_table(EARLIER), NEWS, later)) == ROWS


def test_a_headline_after_the_table_still_tells_which_is_wanted():
    serie_b = league_of(SERIE_B)
    rows = "".join(f"<li>{''.join(f'<b>{cell}</b> ' for cell in row.values())}</li>" for row in serie_b)
    assert main_rows(seen(html_table(ROWS), f"<h1>Tabela da Série B</h1><ul>{rows}</ul>")) == serie_b


def test_a_first_group_is_not_taken_for_the_whole_phase():
    groups = [league_of(SERIE_B[:10]), league_of(SERIE_B[10:14]), league_of(SERIE_B[14:18])]
    found = seen(*(html_table(rows, caption=f"Grupo {at}") for at, rows in enumerate(groups, 1)))
    assert len(main_rows(found)) == 18


def test_an_old_copy_in_a_comment_is_not_the_opening():
    assert main_rows(seen(f"<!-- {html_table(EARLIER)} -->", NEWS, html_table(ROWS), NEWS)) == ROWS


@pytest.mark.parametrize(("heading", "title"), [("<h2>Grupo {}</h2>", "Time"), ("", "Grupo {}"), ("", "Time")])
def test_a_table_in_a_corner_does_not_outrank_the_groups_that_follow_it(heading, title):
    groups = [league_of([f"Clube {letter}{other}" for other in "aeiouy"]) for letter in "BCDFGHJK"]
    tables = (
        heading.format(at) + html_table(rows, ("#", title.format(at), *TITLES[2:])) for at, rows in enumerate(groups, 1)
    )
    assert len(main_rows(seen(html_table(ROWS), *tables))) == 48


def test_a_later_round_printed_zone_by_zone_still_wins():
    zones = html_table(ROWS[:8]), html_table(ROWS[8:16], None), html_table(ROWS[16:], None)
    assert main_rows(seen(html_table(EARLIER), "<h2>Final</h2>", *zones)) == ROWS


def test_the_last_row_in_a_table_of_its_own_is_not_cut_off():
    rows = league_of([f"Clube {letter}{other}" for letter in "BCDF" for other in "aeiou"])
    assert main_rows(seen(html_table(rows[:19]), "<p>Rebaixamento</p>", html_table(rows[19:], None))) == rows


def test_a_logo_is_not_the_headline():
    found = seen('<h1><img src="logo.png"></h1>', html_table(league_of(ENGLISH)), "<h1>Premier League 2019</h1>")
    assert (found.found[0].identity.competition, found.found[0].identity.season) == ("Premier League", 2019)


def test_an_entity_of_thousands_of_digits():
    assert main_rows(seen(html_table(ROWS, caption=f"&#{'9' * 5000};"))) == ROWS
