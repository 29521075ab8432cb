"""Tables that are folded, turned or stacked, and lists that give each team only its points."""

import json

import pytest

from brasileirao import extract_standings
from tests.support.markup import COLUMNS, TITLES, html_table, page, tr
from tests.support.seasons import FIGURES, league_of, plain_rows, results, table, table_of

ROWS = table(2023, 270)
NORTH = league_of(["Unidos", "Estrela", "Cohab", "Boleiros"])
SOUTH = league_of(["Operária", "Vila Rica", "Morro Alto", "Amigos"])
EAST = league_of(["Aurora", "Litoral", "Farol", "Marítimo"])
WEST = league_of(["Sertão", "Fronteira", "Pantanal", "Cerrado"])


def cells(row, columns=COLUMNS):
    return [row[column] for column in columns]


def beside(left, right, columns=COLUMNS):
    return "".join(tr([*cells(a, columns), "", *cells(b, columns)]) for a, b in zip(left, right, strict=True))


def test_two_halves_side_by_side_are_one_table():
    items = extract_standings(page(f"<table>{tr([*TITLES, '', *TITLES])}{beside(ROWS[:10], ROWS[10:])}</table>"))
    assert plain_rows(items) == ROWS
    assert not any(item.partial for item in items)


def test_the_second_half_may_be_a_row_short():
    rows = league_of([row["team"] for row in ROWS[:7]])
    body = beside(rows[:3], rows[4:]) + tr(cells(rows[3]))
    assert plain_rows(extract_standings(page(f"<table>{tr([*TITLES, '', *TITLES])}{body}</table>"))) == rows


def test_groups_side_by_side_come_in_reading_order():
    def band(first, second, left, right):
        names = f"<tr><td colspan=10>Grupo {first}</td><td></td><td colspan=10>Grupo {second}</td></tr>"
        return names + tr([*TITLES, "", *TITLES]) + beside(left, right)

    items = extract_standings(page(f"<table>{band('A', 'B', NORTH, SOUTH)}{band('C', 'D', EAST, WEST)}</table>"))
    assert plain_rows(items) == NORTH + SOUTH + EAST + WEST
    assert [item.group for item in items[::4]] == ["Grupo A", "Grupo B", "Grupo C", "Grupo D"]


def test_two_halves_typed_side_by_side_are_one_table():
    def typed(position, team, *figures):
        return f"{position:>2} {team:<22}" + "".join(f"{figure:>4}" for figure in figures)

    pairs = [(TITLES, TITLES), *zip(map(cells, ROWS[:10]), map(cells, ROWS[10:]), strict=True)]
    text = "\n".join(f"{typed(*left)}      {typed(*right)}" for left, right in pairs)
    assert plain_rows(extract_standings(text)) == ROWS


def test_the_sides_of_a_round_with_their_points_are_no_table():
    home, away = ROWS[::2][::-1], ROWS[1::2]
    home[0], home[5], away[0], away[6] = home[5], home[0], away[6], away[0]
    header = tr(["Mandante", "Pts", "J", "", "Visitante", "Pts", "J"])
    assert extract_standings(page(f"<table>{header}{beside(home, away, ('team', 'points', 'played'))}</table>")) == []


def turned(rows):
    lines = zip(TITLES, COLUMNS, strict=True)
    return f"<table>{''.join(tr([title, *(row[column] for row in rows)]) for title, column in lines)}</table>"


def test_a_table_with_a_column_for_each_team_is_read():
    assert plain_rows(extract_standings(page(turned(ROWS)))) == ROWS


def test_a_comparison_of_a_few_teams_is_no_table():
    assert extract_standings(page(turned(ROWS[:4]))) == []


def test_a_name_may_have_a_row_of_its_own_over_its_figures():
    body = "".join(
        f"<tr><td colspan=8>{row['position']}º {row['team']}</td></tr>{tr(cells(row, FIGURES))}" for row in ROWS
    )
    assert plain_rows(extract_standings(page(f"<table>{tr(TITLES[2:], 'th')}{body}</table>"))) == ROWS


def venue(name):
    return table_of(results(2023)[:270], venue=name)


STACKS = {
    "season": {2022: table(2022), 2023: ROWS},
    "rodada": {25: table(2023, 250), 27: ROWS, 26: table(2023, 260)},
    "type": {"home": venue("home"), "total": ROWS, "away": venue("away")},
}


@pytest.mark.parametrize("key", STACKS)
@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_list_of_several_tables_gives_the_latest_overall_one(key, form):
    records = [row | {key: name} for name, rows in STACKS[key].items() for row in rows]
    lines = [records[0].keys(), *(record.values() for record in records)]
    body = json.dumps(records) if form == "json" else "\n".join(",".join(map(str, line)) for line in lines)
    items = extract_standings(body)
    assert plain_rows(items) == ROWS
    assert {(item.competition, item.season, item.partial) for item in items} == {("serie-a", 2023, False)}


def test_places_within_divisions_do_not_divide_a_league():
    records = [row | {"position": at // 4 + 1, "region": "NESW"[at % 4]} for at, row in enumerate(ROWS)]
    assert [item.team.name for item in extract_standings(json.dumps(records))] == [row["team"] for row in ROWS]


def test_a_column_may_put_each_row_in_its_group():
    rows = [row | {"group": name} for name, group in (("A", NORTH), ("B", SOUTH)) for row in group]
    items = extract_standings(page(html_table(rows, ("Grupo", *TITLES[1:]), ("group", *COLUMNS[1:]))))
    assert plain_rows(items) == NORTH + SOUTH
    assert [item.group for item in items] == ["A"] * 4 + ["B"] * 4


ZONES = ["Libertadores"] * 6 + ["Sul-Americana"] * 6 + [""] * 4 + ["Rebaixamento"] * 4
ZONED = [{"zona": zone} | row for zone, row in zip(ZONES, ROWS, strict=True)]


@pytest.mark.parametrize("body", [json.dumps(ZONED), page(html_table(ZONED, ("Zona", *TITLES), ("zona", *COLUMNS)))])
def test_the_zones_of_one_ranking_are_no_groups(body):
    items = extract_standings(body)
    assert plain_rows(items) == ROWS
    assert {item.group for item in items} == {None}


@pytest.mark.parametrize("zones", [ZONES[2:6] + [""] * 2 + ZONES[6:], ["A", "B", "C", "D"] * 5])
def test_one_ranking_stays_whole_where_its_zones_or_groups_are_mixed(zones):
    rows = [{"zona": zone} | row for zone, row in zip(zones, ROWS, strict=True)]
    for body in (json.dumps(rows), page(html_table(rows, (*TITLES, "Zona"), (*COLUMNS, "zona")))):
        assert plain_rows(extract_standings(body)) == ROWS


def test_the_overall_block_is_found_among_four():
    blocks = ("wins", "draws", "losses")
    home, away = ({row["team"]: row for row in venue(name)} for name in ("home", "away"))
    lines = [["#", "Time", "J", "Pts", *["V", "E", "D"] * 4]]
    for row in ROWS:
        parts = [one[name] for one in (row, home[row["team"]], away[row["team"]]) for name in blocks]
        head_to_head = [1, 0, 1] if row["position"] in (3, 4) else ["", "", ""]
        lines.append([*cells(row, ("position", "team", "played", "points")), *parts, *head_to_head])
    items = extract_standings(page(f"<table>{''.join(map(tr, lines))}</table>"))
    assert [[item.wins, item.draws, item.losses] for item in items] == [cells(row, blocks) for row in ROWS]


@pytest.mark.parametrize("unit", ["títulos", "pontos"])
def test_a_ranked_list_with_one_count_is_no_table(unit):
    lines = [f"<li>{row['team']} - {21 - row['position']} {unit}</li>" for row in ROWS]
    assert extract_standings(page(f"<ol>{''.join(lines)}</ol>")) == []


def test_markdown_links_images_and_bold_type_are_read_as_their_text():
    lines = [TITLES, ["---"] * len(TITLES)]
    for row in ROWS:
        name = f"![crest 7](/crests/2019/7.svg) [{row['team']}](/times/7)"
        lines.append([row["position"], name, f"**{row['points']}**", *cells(row, FIGURES[1:])])
    text = "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
    assert plain_rows(extract_standings(text)) == ROWS


@pytest.mark.parametrize(
    "line",
    [
        "{position}º - {team} - PG: {points} / J: {played} / V: {wins} / E: {draws} / D: {losses}",
        "{position}º {team}--------{points} pts, {played} j, {wins} v, {draws} e, {losses} d",
        "{position}º lugar: {team} Pts: {points} J: {played} V: {wins} E: {draws} D: {losses}",
    ],
)
def test_a_line_may_label_each_figure(line):
    rows = league_of(["Unidos", "Schalke 04", "11 Amigos", "Estrela", "Cohab", "Boleiros", "Aurora", "Farol"])
    shown = COLUMNS[:7]
    items = extract_standings("\n".join(map(line.format_map, rows)))
    assert [cells(row, shown) for row in plain_rows(items)] == [cells(row, shown) for row in rows]


def test_three_numbers_in_a_cell_are_read_under_an_unknown_title():
    rows = [row | {"record": "{wins}/{draws}/{losses}".format_map(row)} for row in ROWS]
    body = html_table(rows, ("#", "Time", "J", "Bilan", "Pts"), ("position", "team", "played", "record", "points"))
    assert [item.losses for item in extract_standings(page(body))] == [row["losses"] for row in ROWS]


def test_titles_that_differ_only_in_case_are_two_figures():
    home = {row["team"]: row for row in venue("home")}
    lines = [["", "", "pts", "J.", "G.", "N.", "P.", "p.", "c.", "+/-", "G.", "N.", "P."]]
    lines += [cells(row) + cells(home[row["team"]], ("wins", "draws", "losses")) for row in ROWS]
    assert plain_rows(extract_standings(page(f"<table>{''.join(map(tr, lines))}</table>"))) == ROWS


def test_a_known_letter_may_be_another_language_s_losses():
    titles = ("Plass", "Lag", "Pts", "Kamper", "V", "U", "T", "GF", "GA", "Diff")
    assert plain_rows(extract_standings(page(html_table(ROWS, titles)))) == ROWS


def test_a_script_s_model_row_is_no_header():
    model = dict.fromkeys(COLUMNS, 0) | {"team": "{{nome}}"}
    assert plain_rows(extract_standings(page(html_table([model, *ROWS])))) == ROWS


@pytest.mark.parametrize(("start", "stop"), [(10, 20), (4, 16)])
def test_some_blocks_may_stand_in_a_box_that_a_button_opens(start, stop):
    def blocks(lines):
        return "".join(f"<div class=row>{''.join(f'<span>{cell}</span>' for cell in line)}</div>" for line in lines)

    lines = list(map(cells, ROWS))
    box = f"<button>Ver mais</button><div hidden>{blocks(lines[start:stop])}</div>"
    body = f"<div>{blocks([TITLES, *lines[:start]])}{box}{blocks(lines[stop:])}</div>"
    assert plain_rows(extract_standings(page(body))) == ROWS


def test_each_count_in_a_cell_may_have_its_letter():
    rows = [row | {"record": "{wins}V-{draws}E-{losses}D".format_map(row)} for row in ROWS]
    body = html_table(rows, ("#", "Time", "J", "Campanha", "Pts"), ("position", "team", "played", "record", "points"))
    assert [item.draws for item in extract_standings(page(body))] == [row["draws"] for row in ROWS]


def without_team(row):
    return {name: value for name, value in row.items() if name != "team"}


LISTS = {
    "one object a name": [{row["team"]: without_team(row)} for row in ROWS],
    "pairs": [[row["team"], without_team(row)] for row in ROWS],
    "one list a zone": {"libertadores": ROWS[:6], "meio": ROWS[6:16], "rebaixados": ROWS[16:]},
}


@pytest.mark.parametrize("form", LISTS)
def test_records_may_be_listed_under_their_names_or_zones(form):
    items = extract_standings(json.dumps(LISTS[form]))
    assert plain_rows(items) == ROWS
    assert {item.competition for item in items} == {"serie-a"}
