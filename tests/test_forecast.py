"""`scrapy forecast`: the chances, and the lists of results that it refuses."""

import csv
import json
from dataclasses import replace

import pytest

from brasileirao._forecast import forecast, simulation
from brasileirao._forecast.basis import basis_of
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Team
from tests.support.feeds import matches, standings, write
from tests.support.seasons import DEDUCTIONS_2013, table


@pytest.fixture(autouse=True)
def _few_seasons(monkeypatch):
    monkeypatch.setattr(simulation, "SEASONS", 2000)


def chances(games, *tables, seed=0):
    return {club.team.name: club for club in forecast(basis_of(games, tables), seed)}


def test_the_shares_add_up_and_none_is_certain_in_mid_season():
    clubs = chances(matches(games=200))
    assert max(clubs.values(), key=lambda club: club.title).team.name == "Botafogo"
    for zone, places in {"title": 1, "libertadores_groups": 4, "libertadores": 6, "relegation": 4}.items():
        assert sum(getattr(club, zone) for club in clubs.values()) == pytest.approx(places, abs=0.01)
        assert all(0 < getattr(club, zone) < 1 for club in clubs.values())
    assert all(sum(club.positions) == pytest.approx(1, abs=1e-4) for club in clubs.values())
    assert all(club.points < club.expected_points < club.points + 3 * 19 for club in clubs.values())


def test_the_same_games_in_any_order_give_the_same_chances():
    games = matches(games=200)
    assert chances(games) == chances(games[::-1]) != chances(games, seed=1)


def test_only_what_is_settled_is_certain():
    clubs = chances(matches(games=370))
    assert (clubs["América-MG"].relegation, clubs["América-MG"].title, clubs["Palmeiras"].relegation) == (1, 0, 0)
    assert 0.99 < clubs["Palmeiras"].title < 1  # Only a gap of eight goals stood in Atlético's way.


def test_a_deduction_decides_who_goes_down():
    clubs = chances(matches(2013), standings(2013, adjustments=DEDUCTIONS_2013))
    assert (clubs["Portuguesa"].relegation, clubs["Fluminense"].relegation, clubs["Portuguesa"].points) == (1, 0, 44)
    final = table(2013, adjustments=DEDUCTIONS_2013)
    assert [clubs[row["team"]].positions.index(1) + 1 for row in final] == [row["position"] for row in final]


def test_two_level_clubs_are_parted_by_their_own_games():
    scores = [
        "A1 0B",
        "B0 0A",
        "A0 1C",
        "C0 2A",
        "B2 0C",
        "C0 1B",
        "A0 0D",
        "D0 0A",
        "B0 0D",
        "D0 0B",
        "C0 0D",
        "D0 0C",
    ]
    games = [
        Match(home=Team(s[0]), home_goals=int(s[1]), away_goals=int(s[3]), away=Team(s[4]), state="finished")
        for s in scores
    ]
    clubs = chances(games)
    assert (clubs["A"].points, clubs["A"].title, clubs["B"].points, clubs["B"].positions) == (9, 1, 9, [0, 1, 0, 0])


def test_a_table_that_is_behind_is_no_contradiction():
    assert chances(matches(games=200), standings(games=183)) == chances(matches(games=200))


def changed(**fields):
    games = matches(games=200)
    return [replace(games[0], **fields), *games[1:]]


@pytest.mark.parametrize(
    ("games", "tables", "reason"),
    [
        (matches(games=200)[30:], [], "incomplete: games of rounds 1, 2, 3 are missing"),
        (matches(games=190), [standings(games=200)], "incomplete: the games of"),
        (changed(home_goals=0), [standings(games=200)], "contradict the table: Palmeiras 0 x 1 Cuiabá"),
        (changed(status="inconsistent"), [], "Palmeiras 2 x 1 Cuiabá is marked inconsistent"),
        (changed(home_goals=None, away_goals=None, awarded=True), [], "has no score"),
        (matches(games=200), [standings(2022)], "not a table of serie-a 2023"),
        (matches(games=5), [], "has 20 clubs, and the feed's games have 10"),
        (matches(2022) + matches(2023), [], "serie-a 2022, serie-a 2023"),
        (matches(games=20) + matches(games=1, round=3, date="2023-04-29"), [], "there twice"),
    ],
)
def test_a_refusal_gives_the_reason(games, tables, reason):
    with pytest.raises(ArgumentError, match=reason):
        basis_of(games, tables)


def test_a_walkover_takes_its_score_from_the_table():
    games = changed(home_goals=None, away_goals=None, awarded=True)
    assert chances(games, standings(games=200)) == chances(matches(games=200))


def test_the_command_prints_and_writes(scrapy, tmp_path):
    games = write(tmp_path / "jogos.csv", matches(games=300))
    rows = write(tmp_path / "tabela.json", standings(games=300))
    run = scrapy("forecast", games, "--table", rows, "--seed", 7, "-o", "-:json", "-o", tmp_path / "chances.csv")
    with (tmp_path / "chances.csv").open(encoding="utf-8") as file:
        flat = [(row["team"], float(row["title"])) for row in csv.DictReader(file)]
    assert (len(flat), flat) == (20, [(item["team"]["name"], item["title"]) for item in json.loads(run.out)])
    run = scrapy("forecast", games)
    assert ("<0.1%" in run.out, "no table was given" in run.log) == (True, True)
    run = scrapy("forecast", write(tmp_path / "few.csv", matches(games=100)), "--table", rows)
    assert (run.status, "error: the results are incomplete" in run.log) == (2, True)
