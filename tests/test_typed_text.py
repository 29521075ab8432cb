"""Tables that are typed, or copied from a browser, and the titles over them."""

import pytest

from brasileirao import extract_standings
from brasileirao._layouts.lines import line_grids
from brasileirao._page.context import Source
from brasileirao._page.page import Page
from tests.support.markup import COLUMNS, TITLES, page
from tests.support.seasons import ENGLISH, FIGURES, league_of, plain_rows, table

ROWS = table(2023)


def figures(row, between=" "):
    return between.join(str(row[name]) for name in FIGURES)


def each(form, rows=ROWS):
    return "\n".join(
        form.format(**row, spaced=figures(row), tabbed=figures(row, "\t"), stacked=figures(row, "\n")) for row in rows
    )


def typed(rows):
    return each("{position:2}.{team:20} {played} {wins} {draws} {losses} {goals_for}-{goals_against} {points}", rows)


HEADER = " ".join(TITLES)
STACKED_HEADER = "\n".join(TITLES)
FIGURE_TITLES = "\t".join(TITLES[2:])
MENU = "Início\nNotícias\nVídeos\nTabela do campeonato\n"
SAME_TABLE = {
    "a hyphen after the rank": f"{HEADER}\n" + each("{position}-{team} {spaced}"),
    "a padded rank and a hyphen": f"{HEADER}\n" + each("{position:02}º- {team} {spaced}"),
    "remarks in brackets": typed(ROWS)
    .replace(" 70\n", " 70 [champions, 12th title, 2 in a row, see 3]\n")
    .replace(" 68\n", " 68(Libertadores)\n"),
    "a remark that starts with a number": typed(ROWS).replace(" 70\n", " 70  2 titles in a row\n"),
    "tabs": "\t".join(TITLES) + "\n" + each("{position}\t{team}\t{tabbed}"),
    "tabs that only line columns up": "\n".join(
        f"{row['position']}\t{row['team']}{chr(9) * (3 - len(row['team']) // 8)}{figures(row, chr(9))}" for row in ROWS
    ),
    "quoted CSV": ",".join(TITLES) + "\r\n" + "\r\n".join(",".join(f'"{r[c]}"' for c in COLUMNS) for r in ROWS),
    "one cell a line": f"{MENU}{STACKED_HEADER}\n" + each("{position}\n{team}\n{stacked}") + "\nLegenda\n",
    "one cell a line, with no ranks": MENU + "\n".join(TITLES[1:]) + "\n" + each("{team}\n{stacked}"),
    "one cell a line, with no header": each("{position}º\n{team}\n{stacked}"),
    "blank lines between cells": (f"{STACKED_HEADER}\n" + each("{position}\n{team}\n{stacked}")).replace("\n", "\n\n"),
    "the last results after each row": f"{STACKED_HEADER}\nForma\n"
    + each("{position}.\n{team}\n{stacked}\nV\nE\n?\nD"),
    "a name twice": f"{STACKED_HEADER}\n" + each("{position}\n{team}\n{team}\n{stacked}"),
    "the figures on one line under the name": "\t".join(TITLES) + "\n" + each("{position}\t\n{team}\n{tabbed}"),
    "zones between cells": f"{STACKED_HEADER}\n"
    + "\nRebaixamento\n".join(each("{position}\n{team}\n{stacked}", rows) for rows in (ROWS[:16], ROWS[16:])),
    "one cell a line, in markup": page(
        "<p>", f"{STACKED_HEADER}\n".replace("\n", "<br>"), each("{position}\n{team}\n{stacked}").replace("\n", "<br>")
    ),
    "names, then figures": f"{MENU}{each('{position} {team}')}\n{FIGURE_TITLES}\n{each('{tabbed}')}",
    "names with movements, then figures with results": "Classificação\n"
    + each("{position}\n{team}\n2")
    + f"\n{FIGURE_TITLES}\tÚlt. jogos\n"
    + each("{tabbed}\tv v e"),
    "names, then figures, one cell a line": each("{position}\n{team}")
    + "\n"
    + "\n".join(TITLES[2:])
    + "\n"
    + each("{stacked}"),
    "names with no ranks, then figures": f"Time\n{each('{team}')}\n{FIGURE_TITLES}\n{each('{spaced}')}",
}


@pytest.mark.parametrize("case", SAME_TABLE)
def test_one_table_typed_in_many_ways(case):
    items = extract_standings(SAME_TABLE[case])
    assert plain_rows(items) == ROWS
    assert {(item.status, item.partial) for item in items} == {("verified", False)}


@pytest.mark.parametrize("tie", ["3.", "=3", "3=", "T3", "-", '"', ""])
def test_a_tied_rank_loses_no_row_and_spoils_no_name(tie):
    items = extract_standings(typed(ROWS).replace(" 4.", f"{tie} "))
    assert [(item.team.name, item.points) for item in items] == [(row["team"], row["points"]) for row in ROWS]
    assert [item.position for item in items[4:]] == list(range(5, 21))


@pytest.mark.parametrize(
    "names",
    [
        each("{position} {team}", ROWS[:19]),
        "Times\n" + "\n".join(sorted(row["team"] for row in ROWS)),
        "\n".join(f"{at} {name}" for at, name in enumerate(sorted(row["team"] for row in ROWS), 1)),
    ],
    ids=["a name too few", "a menu", "a numbered menu"],
)
def test_a_run_of_figures_is_not_given_names_that_are_not_its_own(names):
    assert extract_standings(f"{names}\n{FIGURE_TITLES}\n{each('{tabbed}')}") == []


def test_groups_with_one_cell_a_line():
    groups = {"Grupo A": league_of(ENGLISH[:4]), "Grupo B": league_of(ENGLISH[4:8])}
    form = "{position}\n{team}\n{stacked}"
    text = "\n".join(f"{name}\n{STACKED_HEADER}\n{each(form, rows)}" for name, rows in groups.items())
    assert [(item.group, item.team.name) for item in extract_standings(text)] == [
        (name, row["team"]) for name, rows in groups.items() for row in rows
    ]


SMALL = typed(league_of(ENGLISH[:4]))
ROUNDS = "".join(f"\nRound {n}\n[Apr {n}]\nBahia 2-1 Sport\n [Bruno Mineiro 10']\n" for n in (1, 2))
ARCHIVE = f"""
{{a}}

Top 4 qualify to the 2013 cup.

Final Table:

{SMALL}
{ROUNDS}
{{c}}

First Phase

Group A
{SMALL}

Group B
{SMALL}

Second Phase

Group C
{SMALL}

Aggregate

{SMALL}
"""


@pytest.mark.parametrize("form", ["{}", "### {}", "{}\n=======", "<h3>{}</h3>"])
def test_each_table_of_an_archive_is_under_its_own_titles(form):
    text = ARCHIVE.format(a=form.format("Série A"), c=form.format("Série C"))
    grids = list(line_grids(Page(page(f"<pre>{text}</pre>") if "<" in form else text)))
    assert [[label.text for label in grid.context.labels if label.source is Source.HEADING] for grid in grids] == [
        ["Final Table", "Série A"],
        ["Group A", "First Phase", "Série C"],
        ["Group B", "First Phase", "Série C"],
        ["Group C", "Second Phase", "Série C"],
        ["Aggregate", "Second Phase", "Série C"],
    ]
    assert [label.source for label in grids[0].context.labels if "2013" in label.text] == [Source.PROSE]
