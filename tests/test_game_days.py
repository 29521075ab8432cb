"""Days, hours and rounds as other countries and other layouts write them."""

import pytest

from brasileirao import extract_matches

GAMES = [("Bahia", "Santos"), ("Grêmio", "Goiás"), ("Cuiabá", "Flamengo")]


def first(form, above=""):
    cards = "".join(f"<li>{form.format(f'<b>{home}</b>', f'<b>{away}</b>')}</li>" for home, away in GAMES)
    matches = extract_matches(f"<title>Futebol 2024</title>{above}<ul>{cards}</ul>")
    assert len(matches) == len(GAMES)
    return matches[0]


@pytest.mark.parametrize(
    "when",
    [
        "zaterdag 19 oktober 2024 16.30",
        "19 października 2024, 16:30",
        "19 октября 2024 16:30",
        "19 Ekim 2024 16:30",
        "lör 19 okt kl. 16.30",
        "19. lokakuuta 2024 klo 16.30",
        "2024年10月19日 16:30",
        "19 Oct 2024 4.30pm",
        "19.10.2024</i><i>16.30",
        "19.10 16:30",
        "19-10 16:30",
        "19.10</i><i>16:30",
        "19. 10. 2024 16:30",
        "2024. 10. 19. 16:30",
        "19.Oktober 2024 16:30",
        "19OUT 16h30",
        "Saturday 19th of October 2024 16:30",
        "Oct-19-2024 16:30",
    ],
)
def test_days_and_hours_in_other_languages(when):
    match = first(f"<i>{when}</i>{{}} x {{}}")
    assert (match.date, match.time) == ("2024-10-19", "16:30")


@pytest.mark.parametrize(
    "heading",
    [
        "7 тур",
        "7-й тур",
        "Omg 7",
        "第\uff17節",
        "Fecha VII",
        "7ma. Fecha",
        "Settima giornata",
        "Rodada 7/38",
        "7/38 rodada",
        "Rd. 7",
    ],
)
def test_rounds_in_other_languages(heading):
    assert first("{} 2 x 1 {}", f"<h2>{heading}</h2>").round == 7


def test_prices_with_two_and_two_figures_are_no_days():
    assert first("<p>{} x {}</p><i>11.05</i><i>14.50</i>", "<h2>Rodada 1</h2>").date is None


def test_a_dotted_hour_between_the_sides():
    assert first("{}<i>16.30</i>{}", "<h2>13/04/2024</h2>").time == "16:30"


@pytest.mark.parametrize("day", ["<i>14</i><i>Dom</i>", "<i>Sun 14th</i>"])
def test_a_bare_day_under_its_month(day):
    assert first(f"<p>{day}</p><p>{{}} 2 x 1 {{}}</p>", "<h2>Abril de 2024</h2>").date == "2024-04-14"


def test_a_figure_is_no_day_if_the_weekday_does_not_fit():
    assert first("<p><i>15</i><i>Dom</i></p><p>{} 2 x 1 {}</p>", "<h2>Abril de 2024</h2>").date is None


@pytest.mark.parametrize("prices", ["4/6 11/4 7/2", "21/20 11/4 7/2"])
def test_fractional_odds_are_no_days(prices):
    odds = "".join(f"<a>{price}</a>" for price in prices.split())
    assert first(f"<p>{{}} v {{}}</p>{odds}", "<h2>20 April 2024</h2>").date == "2024-04-20"


def test_a_minute_in_capitals_is_a_running_clock():
    assert first("<i>67 MIN</i>{} 2 x 1 {}").state == "live"


@pytest.mark.parametrize(
    "menu",
    [
        "<p><b>Jornada:</b><a>6</a><a class=active>7</a><a>8</a></p>",
        "<div><label>Rodada</label><select><option>6<option selected>7<option>8</select></div>",
    ],
)
def test_the_chosen_number_in_a_menu_of_rounds(menu):
    assert first("{} 2 x 1 {}", menu).round == 7


def test_the_titles_round_is_only_for_a_page_of_one_round():
    def rounds(games):
        rows = "".join(f"<li>{home} 2 x 1 {away}</li>" for home, away in games)
        return {match.round for match in extract_matches(f"<title>Futebol - 7ª rodada</title><ul>{rows}</ul>")}

    assert rounds(GAMES) == {7}
    assert rounds([*GAMES, ("Santos", "Grêmio")]) == {None}


def test_a_kickoff_in_an_attribute():
    match = first("<i data-timestamp=1713024000></i>{} 2 x 1 {}")
    assert (match.date, match.time) == ("2024-04-13", "16:00")


def test_the_lines_under_a_game_in_its_own_paragraph_are_its_own():
    reports = [
        f"<p>{home} 2 x 1 {away}<br>Competição: Copa Verde - {number}ª rodada<br>Gols: Pedro, no primeiro tempo</p>"
        for number, (home, away) in enumerate(GAMES, 4)
    ]
    found = [(match.round, match.state) for match in extract_matches("".join(reports))]
    assert found == [(4, "finished"), (5, "finished"), (6, "finished")]


def test_the_day_under_a_game_in_its_own_table_is_its_own():
    goals = "<tr><td>Pedro<td>10'<td>1:0<tr><td>Hulk<td>20'<td>2:0"
    tables = [
        f"<table><tr><td>{home}<td>2:0<td>{away}<tr><td colspan=3>{day}/04/2024 - 16:00{goals}</table>"
        for day, (home, away) in enumerate(GAMES, 13)
    ]
    assert [match.date for match in extract_matches("".join(tables))] == ["2024-04-13", "2024-04-14", "2024-04-15"]
