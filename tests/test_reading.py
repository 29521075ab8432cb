"""What real tables do, one fact a test."""

import json
import re

import pytest

from brasileirao import extract_standings
from tests.support import layouts
from tests.support.markup import COLUMNS, TITLES, html_table, page, tr
from tests.support.seasons import DEDUCTIONS_2013, ENGLISH, FIGURES, league_of, plain_rows, table

ROWS = table(2023)
HEADER = tr(TITLES, "th")


def figures(row, names=FIGURES):
    return [row[name] for name in names]


def line(row):
    return tr(figures(row, COLUMNS))


def build(header, write):
    return f"<table>{header}{''.join(map(write, ROWS))}</table>"


def with_cell(column, write):
    return html_table([row | {column: write(row)} for row in ROWS])


def code(row):
    return f"{row['team'][0]}X{chr(64 + row['position'])}"


def by_venue(row, venue):
    return figures(next(own for own in table(2023, venue=venue) if own["team"] == row["team"]), FIGURES[2:7])


SAME_TABLE = {
    "title and legend rows": build("<tr><th colspan=10>Série A" + HEADER, line).replace(
        "</table>", "<tr><td>1<td colspan=9>Libertadores</table>"
    ),
    "two header rows": build(
        "<tr><th rowspan=2>#<th rowspan=2>Time<th rowspan=2>Pts<th colspan=4>Jogos<th colspan=3>Gols"
        "<tr><th>Total<th>V<th>E<th>D<th>Pró<th>Contra<th>Saldo",
        line,
    ),
    "a spreadsheet's letters": build(tr("ABCDEFGHIJ") + HEADER, line),
    "untitled position, crest and team": build(
        tr(["", "", "", *TITLES[2:]]), lambda r: tr([r["position"], "<img src=x>", *figures(r, COLUMNS[1:])])
    ),
    "a header with a cell too few": build(tr(TITLES[1:]), line),
    "position and movement in the name's cell": build(
        tr(TITLES[1:]), lambda r: tr([f"<b>{r['position']}º</b> <i>+2</i> {r['team']}", *figures(r)])
    ),
    "all of them in one text": build(
        tr(TITLES[1:]), lambda r: tr([f"{r['position']}° {r['team']}{code(r)}", *figures(r)])
    ),
    "detail rows": build(HEADER, lambda r: f"{line(r)}<tr><td colspan=10>Próximo jogo: <b>12</b> de maio, 16h"),
    "a remark that spans rows": build(
        HEADER, lambda r: line(r).replace("</tr>", "<td rowspan=4>Libertadores" if r["position"] == 1 else "")
    ),
    "the header again halfway": build(HEADER, lambda r: line(r) + HEADER * (r["position"] == 10)),
    "two halves": html_table(ROWS[:10]) + html_table(ROWS[10:]),
    "a header in a table of its own": f"<table>{HEADER}</table><div>{html_table(ROWS, titles=None)}</div>",
    "no row tags": build(HEADER, lambda r: line(r).replace("tr>", "tbody>")),
    "a column in each cell": f"<table>{HEADER}{tr('<br>'.join(str(r[c]) for r in ROWS) for c in COLUMNS)}</table>",
    "signs": with_cell("goal_difference", lambda r: f"{r['goal_difference']:+d}".replace("-", "\u2212")),
    "goals as a pair": build(
        tr([*TITLES[:7], "Gols"]), lambda r: tr([*figures(r, COLUMNS[:7]), f"{r['goals_for']}:{r['goals_against']}"])
    ),
    "goals in three cells": build(
        tr(TITLES[:7]).replace("</tr>", "<th colspan=3>Gols"),
        lambda r: tr([*figures(r, COLUMNS[:7]), r["goals_for"], "-", r["goals_against"]]),
    ),
    "home and away blocks": build(
        tr([*TITLES[:4], *TITLES[4:9] * 3]),
        lambda r: tr([*figures(r, COLUMNS[:4]), *by_venue(r, "home"), *by_venue(r, "away"), *figures(r, COLUMNS[4:9])]),
    ),
    "hidden sort keys": with_cell(
        "points", lambda r: f'<span style="display: none">7001{r["wins"]}</span>{r["points"]}'
    ),
    "tooltips": with_cell("wins", lambda r: f'<span class="tooltip-text">9 em casa</span>{r["wins"]}'),
    "superscripts": with_cell("points", lambda r: f"{r['points']}<sup>1</sup>"),
    "footnote marks": with_cell(
        "team", lambda r: r["team"] + ("*", " [a]", "<sup>2</sup>", " (-3)")[r["position"] % 4]
    ),
    "a name three times": with_cell("team", lambda r: f"<i>{code(r)}</i><i>{r['team'][:5]}</i> <i>{r['team']}</i>"),
    "a code, with the name in the crest": with_cell("team", lambda r: f'<img alt="Escudo do {r["team"]}">{code(r)}'),
    "marks": html_table(ROWS).replace("Palmeiras", "Palmeiras (C)").replace("Goiás", "Goiás <b>(R)</b>"),
    "stray tags in a name": html_table(ROWS).replace("da Gama", "<span>da Gama</span>").replace("San", "<b>S</b>an"),
    "rows wrapped by zone": "".join(
        "<div>" + "".join(line(r).replace("tr>", "li>").replace("td>", "b>") for r in ROWS[a:b]) + "</div>"
        for a, b in ((0, 1), (1, 6), (6, 16), (16, 20))
    ),
    "a movement in some rows only": "".join(
        f"<div><b>{r['position']}</b><p>{r['team']}</p>{'<i>2</i>' * (r['position'] % 3 == 0)}"
        + "".join(f"<span>{value}</span>" for value in figures(r))
        + "</div>"
        for r in ROWS
    ),
    "cards": "".join(
        f"<article><h3>{r['position']}. {r['team']}</h3>"
        + "".join(f"<p>{title}: {value}</p>" for title, value in zip(TITLES[2:], figures(r), strict=True))
        + "</article>"
        for r in ROWS
    ),
    "column by column": "".join(
        "<div>" + "".join(f"<p>{value}</p>" for value in (title, *(r[c] for r in ROWS))) + "</div>"
        for title, c in zip(TITLES, COLUMNS, strict=True)
    ),
    "lines with dashes": "<br>".join(" – ".join(map(str, figures(r, COLUMNS))) for r in ROWS),
    "CSV": "\n".join(";".join(map(str, row)) for row in (TITLES, *(figures(r, COLUMNS) for r in ROWS))),
    "records in no order, by key": json.dumps({r["team"]: r for r in sorted(ROWS, key=lambda r: r["team"])}),
    "JSON in a Markdown fence": f"```json\n{json.dumps(ROWS)}\n```",
    "typed lines with a stray tag": layouts.text(layouts.sheet(ROWS, "pt", COLUMNS)).replace("Bahia", "<b>Bahia</b>"),
    "markup in JSON": json.dumps({"html": html_table(ROWS)}),
    "lists of lists": json.dumps({"columns": TITLES, "data": [figures(r, COLUMNS) for r in ROWS]}),
    "values packed by index": json.dumps(
        [list(range(1, 21)), *({c: 21 + 10 * n + i for i, c in enumerate(COLUMNS)} for n in range(20))]
        + [value for r in ROWS for value in figures(r, COLUMNS)]
    ),
    "values passed as arguments": "<script>window.S=(function(a,b){return {rows:"
    + re.sub(r":38\b", ":a", json.dumps(ROWS, separators=",:")).replace('"Santos"', "b")
    + '}}(38,"Santos"));</script>',
    "the overall table last": html_table(table(2023, venue="home"))
    + html_table(table(2023, venue="away"))
    + html_table(ROWS),
    "one table a round": "".join(html_table(table(2023, games)) for games in (370, 380, 10, 190)),
    "a second copy": html_table(ROWS) * 2,
    "a teaser first": html_table(league_of(ENGLISH)[:6]) + html_table(ROWS),
    "an older season first": html_table(table(2022), caption="2022") + html_table(ROWS, caption="2023"),
    "a foreign table first": page(html_table(league_of(ENGLISH)), html_table(ROWS), title="Brasileirão"),
    "a home table, and the overall one as blocks": html_table(table(2023, venue="home"))
    + layouts.divs(layouts.sheet(ROWS, "pt", COLUMNS)),
    "an absurd table first": "<table><tr><td colspan=999999 rowspan=999999>1<tr><td>2</table>" + html_table(ROWS),
}


@pytest.mark.parametrize("case", SAME_TABLE)
def test_one_table_in_many_shapes(case):
    items = extract_standings(SAME_TABLE[case])
    assert plain_rows(items) == ROWS
    assert {(item.status, item.partial, item.points_adjustment) for item in items} == {("verified", False, 0)}


def test_percentages_and_other_columns():
    rows = [row | {"pct": f"{row['points'] / 1.14:.1f}%".replace(".", ","), "cards": 7, "coach": "Zé"} for row in ROWS]
    first = extract_standings(
        html_table(rows, (*TITLES, "Aprov.", "CV", "Técnico"), (*COLUMNS, "pct", "cards", "coach"))
    )[0]
    assert (first.percentage, first.extra) == (61.4, {"CV": 7, "Técnico": "Zé"})


def test_groups_come_in_page_order_from_headings_or_from_title_rows():
    groups = {"Grupo B": league_of(ENGLISH[:4]), "Grupo A": league_of(ENGLISH[4:8])}
    headed = "".join(f"<h3>Primeira fase - {name}</h3>{html_table(rows)}" for name, rows in groups.items())
    inline = "".join(f"<tr><td colspan=10>{name}{''.join(map(line, rows))}" for name, rows in groups.items())
    for markup in (headed, f"<table>{HEADER}{inline}</table>"):
        assert [(item.group, item.team.name) for item in extract_standings(markup)] == [
            (name, row["team"]) for name, rows in groups.items() for row in rows
        ]


def test_c_in_brackets_may_be_part_of_a_name():
    names = ["Boca (C)", "Racing", "Racing (C)", "Estudiantes (C)", "Schalke 04", "1860 München"]
    items = extract_standings(layouts.pre(layouts.sheet(league_of(names), "none", COLUMNS)))
    assert [item.team.name for item in items] == ["Boca", *names[1:]]


def test_deductions_are_adjustments():
    items = extract_standings(html_table(table(2013, adjustments=DEDUCTIONS_2013)))
    assert {item.team.name: item.points_adjustment for item in items if item.points_adjustment} == DEDUCTIONS_2013
    assert {item.status for item in items} == {"verified"}


def test_points_out_of_order_are_a_typo_and_stay_as_printed():
    item = extract_standings(html_table([ROWS[0] | {"points": 7}, *ROWS[1:]]))[0]
    assert (item.points, item.points_adjustment, item.status) == (7, None, "inconsistent")
    assert item.problems == ["points is 7, but 3*wins + draws is 70"]


def test_two_points_for_a_win():
    assert {(i.status, i.points_adjustment) for i in extract_standings(html_table(table(win=2)))} == {("verified", 0)}


def test_before_round_one():
    rows = [row | dict.fromkeys(FIGURES, 0) for row in ROWS]
    assert plain_rows(extract_standings(html_table(rows))) == rows


def test_a_dash_is_zero_only_where_arithmetic_says_so():
    rows = table(2023, 20)
    assert plain_rows(extract_standings(html_table(rows).replace("<td>0<", "<td>-<"))) == rows


def test_few_columns_are_unchecked_and_partial():
    items = extract_standings(html_table(ROWS, TITLES[:4], COLUMNS[:4]))
    assert {(item.status, item.partial, item.wins) for item in items} == {("unchecked", True, None)}
    assert (items[0].points, items[0].played) == (70, 38)


def test_a_table_in_a_sentence():
    text = "\n".join(f"{r['position']}º {r['team']} - {r['points']} pontos ({r['played']} jogos)" for r in ROWS)
    assert [(i.team.name, i.points, i.played) for i in extract_standings(text)] == [
        (r["team"], r["points"], 38) for r in ROWS
    ]


def test_two_readings_that_fit_equally_are_not_verified():
    """At the top of a table, goals against and goal difference add up to goals for in either order."""
    items = extract_standings(html_table(ROWS[:6], titles=None))
    assert plain_rows(items) == ROWS[:6]
    assert {item.status for item in items} == {"unchecked"}
    assert "another reading" in items[0].problems[0]


def test_titles_that_the_figures_contradict_are_not_verified():
    items = extract_standings(
        html_table(ROWS, ("#", "Time", "Pts", "J", "Empates", "Vitórias", "Derrotas", *TITLES[7:]))
    )
    assert plain_rows(items) == ROWS
    assert {item.status for item in items} == {"unchecked"}


def test_a_missing_cell_shifts_nothing():
    item = extract_standings(html_table(ROWS).replace("<td>70</td><td>38</td>", "<td>70</td>"))[0]
    assert (item.points, item.played, item.wins, item.goals_against) == (70, None, 20, 33)
    assert (item.status, item.extra) == ("unchecked", {"unaligned": "70 20 10 8 64 33 31"})


def test_panes_that_do_not_pair_off_are_not_joined():
    names = html_table(ROWS, TITLES[1:2], COLUMNS[1:2])
    assert extract_standings(names + html_table(ROWS[:7] + ROWS[8:], TITLES[2:], FIGURES)) == []


def test_a_home_table_alone_is_not_the_table():
    assert extract_standings(html_table(table(venue="home"), caption="Em casa")) == []
    assert len(extract_standings(f"<h1>Home</h1>{html_table(ROWS)}")) == 20


def test_many_untitled_columns_are_solved():
    noise = [f"n{k}" for k in range(16)]
    rows = [row | {name: (row["position"] * (k + 3) ** 2) % 47 for k, name in enumerate(noise)} for row in ROWS]
    assert plain_rows(extract_standings(html_table(rows, None, (*COLUMNS[:2], *noise, *FIGURES)))) == ROWS


def test_a_ranking_of_people_is_left_alone_although_it_adds_up():
    rows = [row | {"coach": f"Técnico do {row['team']}"} for row in ROWS]
    assert extract_standings(html_table(rows, ("Técnico", *TITLES[1:]), ("coach", *COLUMNS[1:]))) == []


def test_an_old_copy_in_a_comment_does_not_stand_in_for_the_table_shown():
    items = extract_standings(html_table(ROWS, TITLES[:4], COLUMNS[:4]) + f"<!-- {html_table(table(2022))} -->")
    assert (items[0].points, items[0].partial) == (70, True)


def test_a_simulation_is_not_the_latest_round():
    now = table(2023, 300)
    assert plain_rows(extract_standings(html_table(now) + html_table(ROWS, caption="Simulação: projeção final"))) == now


def test_an_index_from_zero_is_no_position():
    records = [{"order": row["position"] - 1} | {k: v for k, v in row.items() if k != "position"} for row in ROWS]
    assert plain_rows(extract_standings(json.dumps(records))) == ROWS


def test_a_row_that_is_missing_or_pinned_twice():
    assert {item.partial for item in extract_standings(html_table(ROWS[:9] + ROWS[10:]))} == {True}
    assert plain_rows(extract_standings(html_table([*ROWS, ROWS[3]]))) == ROWS


@pytest.mark.parametrize("has_positions", [False, True])
def test_a_spreadsheets_margin_holds_no_positions(has_positions):
    skip = int(not has_positions)
    lines = [("", *TITLES[1:])[skip:], *(figures(row, COLUMNS)[skip:] for row in ROWS)]
    sheet = "".join(f"<tr><th>{at}</th>{tr(own)[4:]}" for at, own in enumerate(lines, 3))
    assert plain_rows(extract_standings(f"<table>{tr(['', *'ABCDEFGHIJ'[skip:]], 'th')}{sheet}</table>")) == ROWS


def test_a_name_that_is_cut_short_comes_from_its_title():
    markup = with_cell("team", lambda row: f'<a title="{row["team"]}">{re.sub("(?<=.{9}).+", "…", row["team"])}</a>')
    assert plain_rows(extract_standings(markup)) == ROWS


@pytest.mark.parametrize(
    "form",
    [
        "{position}º) {team} ..... {points} {played} {wins} {draws} {losses}",
        "{position}º {team} - {points}pts | {played}J | {wins}V | {draws}E | {losses}D",
        "{position}º {team} – {points} pontos ({played} jogos, {wins} vitórias, {draws} empates, {losses} derrotas)",
    ],
)
def test_typed_lines_with_marks_and_units(form):
    markup = page("<h2>Classificação - GP GC</h2><p>", "<br>".join(form.format(**row) for row in ROWS), "</p>")
    assert [figures(row, COLUMNS[:7]) for row in plain_rows(extract_standings(markup))] == [
        figures(row, COLUMNS[:7]) for row in ROWS
    ]


def test_a_rare_scheme_that_holds_by_chance_verifies_nothing():
    columns = ("team", "played", "wins", "losses", "goals_for", "goals_against", "goal_difference", "points")
    rows = table(2013, games=10)
    read = extract_standings(html_table(rows, ("Team", "P", "W", "L", "F", "A", "GD", "Pts"), columns))
    truth = {row["team"]: row["draws"] for row in rows}
    assert len(read) == 20
    assert [row for row in read if row.status == "verified" and row.draws != truth[row.team.name]] == []


@pytest.mark.parametrize("games", [10, 20, 40, 380])
def test_records_that_leave_their_zeros_out(games):
    rows = table(2023, games=games)
    read = extract_standings(json.dumps([{key: value for key, value in row.items() if value} for row in rows]))
    assert plain_rows(read) == rows
    assert {(row.status, len(row.extra)) for row in read} == {("verified", 0)}


def test_points_that_are_left_out_are_no_deduction():
    records = [*ROWS[:-1], {key: value for key, value in ROWS[-1].items() if key != "points"}]
    for markup in (json.dumps(records), html_table([*ROWS[:-1], ROWS[-1] | {"points": "-"}])):
        last = extract_standings(markup)[-1]
        assert (last.points, last.points_adjustment, last.status) == (None, None, "unchecked")
