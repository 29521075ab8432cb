"""What a row prints beside its position, its name and its figures."""

import pytest

from brasileirao import extract_standings
from tests.support.markup import TITLES, html_table, page, tr
from tests.support.seasons import FIGURES, league_of, plain_rows, table

ROWS = table(2023, 270)


def read(rows):
    return plain_rows(extract_standings(page(html_table(rows))))


def with_names(form, rows=ROWS):
    return [row | {"team": form.format_map(row)} for row in rows]


def test_a_movement_of_one_before_the_position_begins_no_new_table():
    moved = [row | {"position": f"<small>1</small><b>{row['position']}</b>"} for row in ROWS]
    assert read([moved[at] if at % 7 == 0 else row for at, row in enumerate(ROWS)]) == ROWS


def test_words_around_each_name_are_for_screen_readers():
    assert read(with_names("<span>Ir para a página do {team}</span><span>{team}</span>")) == ROWS


def test_a_phrase_beside_a_few_names_is_no_part_of_them():
    rows = [*with_names("<em>Título garantido</em><a>{team}</a>", ROWS[:1]), *ROWS[1:19]]
    assert read(rows + with_names("<span>{team}</span><span>Meu time</span>", ROWS[19:])) == ROWS


def test_a_nickname_is_short_for_the_name_where_the_whole_column_has_two_forms():
    names = ["Tottenham Hotspur", "Leeds United", "Norwich City", "Derby County", "Luton Town", "Fulham"]
    short = ["Spurs", "Leeds", "Norwich", "Derby", "Luton", "Fulham"]
    rows = [row | {"short": own} for row, own in zip(league_of(names), short, strict=True)]
    assert read(with_names("<span>{short}</span><span>{team}</span>", rows)) == league_of(names)


def test_a_name_may_follow_the_number_of_its_entry():
    rows = [row | {"entry": 100 + row["position"] * 37 % 50} for row in ROWS]
    assert read(with_names("#{entry} - {team}", rows)) == ROWS


def test_one_ideograph_is_a_name():
    rows = league_of(["神戸", "広島", "柏", "浦和", "鹿島"])
    assert read(rows) == rows


def test_a_figure_that_a_class_hides_gives_way_to_the_one_that_is_shown():
    form = "<span class='home d-none'>{}</span><span class=all>{}</span>"
    assert read([row | {name: form.format(row[name] // 2, row[name]) for name in FIGURES} for row in ROWS]) == ROWS


@pytest.mark.parametrize("name", ["<img alt='{team}'><span>{team:.3}</span>", "<span><img alt='{team}'></span>"])
def test_a_block_with_only_a_code_or_a_crest_is_named_by_the_crest(name):
    def block(start, values):
        return f"<div>{start}{''.join(f'<span>{value}</span>' for value in values)}</div>"

    def start_of(row):
        printed = name.replace("{team:.3}", row["team"][:3].upper()).format_map(row)
        return f"<span>{row['position']}º</span>{printed}"

    body = "".join(block(start_of(row), [row["points"], row["played"]]) for row in ROWS[:6])
    items = extract_standings(page(f"<div>{block('', TITLES[:4])}{body}</div>"))
    assert [(item.team.name, item.points) for item in items] == [(row["team"], row["points"]) for row in ROWS[:6]]


@pytest.mark.parametrize("form", ["{} - x", "pi – {}", "<b>pi</b> – <a>{}</a>"])
def test_the_mark_of_a_clinched_place_is_no_part_of_a_name(form):
    names = ["Boston Celtics", "Orlando Magic", "Miami Heat", "Utah Jazz"]
    lines = [[form.format(name) if at < 2 else name, 9 - 2 * at, 3 + 2 * at] for at, name in enumerate(names)]
    body = page(f"<table>{''.join(map(tr, [['Team', 'W', 'L'], *lines]))}</table>")
    assert [item.team.name for item in extract_standings(body, sport="basketball")] == names


DRIVERS = {"Max Verstappen": 77, "Lando Norris": 58, "Charles Leclerc": 47, "Oscar Piastri": 32}


def drivers_in(body):
    return {item.team.name: item.points for item in extract_standings(body, sport="formula1")}


def test_a_team_in_brackets_is_no_part_of_a_driver_s_name():
    lines = [[at, f"{name} (Team {name[0]})", points] for at, (name, points) in enumerate(DRIVERS.items(), 1)]
    assert drivers_in(page(f"<table>{''.join(map(tr, [['Pos', 'Piloto', 'Pts'], *lines]))}</table>")) == DRIVERS


def test_a_header_may_number_and_name_each_race():
    header = ["", "Drivers", "1<br>BRN", "2<br>KSA", "3<br>AUS", "Pts"]
    lines = [[at, name, 10, 12, points - 22, points] for at, (name, points) in enumerate(DRIVERS.items(), 1)]
    assert drivers_in(page(f"<table>{''.join(map(tr, [header, *lines]))}</table>")) == DRIVERS


def test_a_zones_code_beside_a_few_names_is_no_part_of_them():
    assert read([*ROWS[:18], *with_names("<em>Z4</em><a>{team}</a>", ROWS[18:])]) == ROWS


def test_a_club_may_be_named_by_a_number():
    rows = league_of(["Hannover", "Bochum", "1860", "Kiel", "Paderborn", "Hertha"])
    assert read(rows) == rows


def test_a_row_of_totals_that_counts_the_clubs_is_no_club():
    totals = tr(["", len(ROWS), *(sum(row[name] for row in ROWS) for name in FIGURES)])
    assert plain_rows(extract_standings(page(html_table(ROWS).replace("</table>", f"{totals}</table>")))) == ROWS


def test_a_state_in_lower_case_is_no_mark():
    rows = league_of(["Atlético - mg", "Atlético - go", "Bahia", "Santos", "Grêmio", "Goiás"])
    assert read(rows) == rows
