"""Each way in which work is spared has its effect, and loses nothing."""

import json

import pytest

from brasileirao import extract_standings
from brasileirao._choice.survey import survey
from brasileirao._knowledge import load_knowledge
from brasileirao._page.page import Page
from brasileirao._page.scripts import unquote
from brasileirao._pagetype.structure import structural_features
from tests.support.markup import COLUMNS, TITLES, html_table, page, tr
from tests.support.seasons import FIGURES, league_of, plain_rows, table

FOOTBALL = load_knowledge()
ROWS = table(2023)
SCORERS = f"<table>{tr(['Jogador', 'Time', 'Cartões'], 'th')}{tr(['Hulk', 'Galo', 9])}</table>"
UNKNOWN = ("Nr", "Drużyna", "Punkty", "Mecze", "Wygrane", "Remisy", "Porażki", "Zdobyte", "Stracone", "Bilans")


def seen(*body):
    return survey(Page(page(*body)), FOOTBALL)


def blocks(rows):
    lines = ("".join(f"<span>{cell}</span>" for cell in row) for row in rows)
    return "<div>" + "".join(f'<div class="row">{line}</div>' for line in lines) + "</div>"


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


def test_groups_without_a_header_are_read_whatever_stands_between_them():
    groups = groups_of(4)
    tables = [html_table(rows, None if at else TITLES, caption=f"Grupo {at + 1}") for at, rows in enumerate(groups)]
    assert len(extract_standings(page(SCORERS.join(tables)))) == 16


def test_icons_before_the_titles_do_not_let_a_later_table_win():
    titles = [f'<i class="material-icons">sort</i>{title}' for title in TITLES]
    assert plain_rows(extract_standings(page(html_table(ROWS, titles), html_table(table(2023, games=300))))) == ROWS


def test_tables_about_other_things_are_refused():
    cards = html_table(ROWS, ("#", "Time", "Amarelos", "Vermelhos"), ("position", "team", "draws", "losses"))
    found = seen(cards, html_table(ROWS))
    assert [(grid.rows, grid.reason) for grid in found.refused] == [(20, "no column of points")]


@pytest.mark.parametrize("titles", [None, UNKNOWN, ("", "", "", "Zona de rebaixamento", *[""] * 6)])
def test_the_rest_of_a_table_is_read_though_it_proves_nothing_by_itself(titles):
    docked = [row | {"points": row["points"] - 3} for row in ROWS[16:]]
    rows = extract_standings(page(html_table(ROWS[:16]), html_table(docked, titles)))
    assert plain_rows(rows) == ROWS[:16] + docked


def test_the_rest_of_a_thin_table_is_read_though_its_rows_end_in_words():
    cells = [(row["position"], row["team"], row["points"], "Classificado") for row in ROWS[:5]]
    first, rest = [("Pos", "Time", "Pontos", "Situação"), *cells[:3]], cells[3:]
    rows = extract_standings(page(*(f"<table>{''.join(map(tr, part))}</table>" for part in (first, rest))))
    assert [(row.position, row.team.name, row.points) for row in rows] == [own[:3] for own in cells]


def test_a_team_whose_name_is_a_title_with_a_sign_is_no_header():
    rows = [*ROWS[:3], ROWS[3] | {"team": "Time+"}, *ROWS[4:]]
    assert [row.points for row in extract_standings(page(html_table(rows)))] == [row["points"] for row in ROWS]


def test_players_under_a_title_that_spans_two_columns_are_refused():
    header = '<tr><th>#</th><th colspan="2">Jogador</th><th>Time</th><th>Pontos</th></tr>'
    rows = (tr([at, f"Craque {chr(64 + at)}", "", row["team"], row["points"]]) for at, row in enumerate(ROWS, 1))
    [refused] = seen(f"<table>{header}{''.join(rows)}</table>").refused
    assert "Jogador" in refused.reason


def test_typed_lines_are_found_around_and_inside_other_blocks():
    lines = [" ".join(str(row[name]) for name in COLUMNS) for row in ROWS]
    news = "<section><p>Notícia</p></section>" * 300
    for body in (news + "<br>".join(lines), f"{news}<div><div>{'<br>'.join(lines)}</div></div> 7 8 9"):
        assert plain_rows(extract_standings(page(f"<div>{body}</div>"))) == ROWS


def test_tables_that_pass_the_same_headings_each_get_their_own():
    groups = enumerate(groups_of(3), 1)
    found = seen("<h2>Fase 1</h2>", *(f"<h3>Grupo {at}</h3>{html_table(rows)}" for at, rows in groups))
    assert [one.labels[:2] for one in found.tables] == [[f"Grupo {at}", "Fase 1"] for at in (1, 2, 3)]


def test_a_page_nested_deeper_than_the_stack_allows_is_classified_by_all_its_text():
    story = "<p>" + "Uma frase inteira sobre o jogo de domingo. " * 5 + "</p>"
    shallow, deep = (structural_features(Page("<div>" * depth + story * 5).root) for depth in (1, 2000))
    assert deep["chars"] == shallow["chars"] > 0
    assert deep["prose"] == shallow["prose"]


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
def test_unranked_records_and_blocks_are_found_by_their_arithmetic(games):
    rows = sorted(table(2023, games=games), key=lambda row: row["team"])
    records = [{"nome": row["team"]} | {f"k{at}": row[name] for at, name in enumerate(FIGURES)} for row in rows]
    for markup in (json.dumps(records), page(blocks([row[name] for name in COLUMNS[1:]] for row in rows))):
        assert [(row.team.name, row.points) for row in extract_standings(markup)] == [
            (row["team"], row["points"]) for row in rows
        ]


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


def test_scorers_with_points_are_refused_by_what_their_rows_are_about():
    scorers = html_table(ROWS, ("#", "Jogador", "Pts", "J"), COLUMNS[:4])
    assert [grid.reason for grid in seen(scorers).refused] == ["its column 'Jogador' belongs to another kind of table"]


def test_a_league_under_the_scorers_in_one_table():
    scorers = html_table(ROWS[:6], ("#", "Jogador", *TITLES[2:]))
    markup = page(scorers.removesuffix("</table>\n") + html_table(ROWS).removeprefix("<table>"))
    assert plain_rows(extract_standings(markup)) == ROWS


THIN = ("position", "team", "points", "played")
THIN_ROWS = "".join(tr(row[name] for name in THIN) for row in ROWS)


@pytest.mark.parametrize(
    "markup",
    [
        f"<table><thead>{tr(TITLES[:4], 'th')[4:-6]}</thead>{THIN_ROWS}</table>",
        f"{blocks([TITLES[:4]])}<table>{THIN_ROWS}</table>",
        f"<table>{tr(['#', 'Time', '<img alt=Pontos>', '<img alt=Jogos>'])}{THIN_ROWS}</table>",
        f"<table>{tr(['Rodada 38'])}{tr(['2023'])}{tr(['Série A'])}{tr(TITLES[:4])}{THIN_ROWS}</table>",
        html_table(ROWS[:10], TITLES[:4], THIN) + html_table(ROWS[10:], None, THIN),
        blocks([TITLES[:4], *([row[name] for name in THIN] for row in ROWS[:2])])
        + blocks([row[name] for name in THIN] for row in ROWS[2:]),
    ],
    ids=["no header row", "header outside", "icons", "banners", "a rest", "zones of blocks"],
)
def test_a_table_with_too_few_figures_to_add_up_is_found_by_its_titles(markup):
    assert [(row.team.name, row.points) for row in extract_standings(page(markup))] == [
        (row["team"], row["points"]) for row in ROWS
    ]


def test_a_panel_of_details_under_each_team_changes_nothing():
    panel = f'<tr><td colspan="10">Últimos jogos {"<div><b>2</b> x <b>1</b></div>" * 12}</td></tr>'
    assert plain_rows(extract_standings(page(html_table(ROWS).replace("</td></tr>", f"</td></tr>{panel}")))) == ROWS


def test_a_headline_that_is_never_closed_does_not_name_what_follows():
    markup = page("<h1>Tabela", "<span>notícia </span>" * 100, "<span>Libertadores</span>")
    assert set(Page(markup).headline.split()[:-1]) == {"Tabela", "notícia"}


@pytest.mark.parametrize("offset", range(4))
def test_a_character_across_two_pieces_of_a_large_page_is_still_utf8(offset):
    text = "a" * (16381 + offset) + "😀 São Paulo"
    assert Page(text.encode()).text == text


def test_a_large_title_row_still_names_its_group():
    groups, menu = groups_of(4), f"<select>{'<option>Rodada</option>' * 38}</select>"
    titles = (f'<tr><td colspan="10"><small>1ª fase</small> <b>Grupo {at}</b>{menu}</td></tr>' for at in "ABCD")
    rows = (html_table(own).removeprefix("<table>").removesuffix("</table>\n") for own in groups)
    read = extract_standings(page("<table>", *map(str.__add__, titles, rows), "</table>"))
    assert [row.group for row in read] == [f"Grupo {at}" for at in "ABCD" for _ in range(4)]


CELLS = [TITLES, *([row[name] for name in COLUMNS] for row in ROWS)]
PADDED = [{key: f"\n\xa0  {value}          \n" for key, value in row.items()} for row in ROWS]


@pytest.mark.parametrize(
    "markup",
    [
        f"<script>$('#t').html({json.dumps(html_table(ROWS).replace('<td>', '<td>' + chr(10)))})</script>",
        "<script>document.write(" + json.dumps(html_table(ROWS)).replace("</", "\\x3C/") + ")</script>",
        "<script>"
        + "".join("h1+='<tr>';" + "".join(f"h1+='<td>';h1+='{cell}';h1+='</td>';" for cell in row) for row in CELLS)
        + "el.innerHTML=h1</script>",
        f"<div data-rows='{json.dumps(ROWS)}\n'></div>",
        f"<script>var rows = {json.dumps(PADDED)}</script>",
    ],
    ids=["escaped lines", "escaped tags", "pieces", "attribute", "padded strings"],
)
def test_data_is_found_however_it_is_spelled(markup):
    assert plain_rows(extract_standings(page(markup))) == ROWS


def test_points_that_are_a_total_under_their_own_key():
    records = [{"team": row["team"], "points": {"total": row["points"]}, "played": row["played"]} for row in ROWS]
    assert [row.points for row in extract_standings(json.dumps(records))] == [row["points"] for row in ROWS]
