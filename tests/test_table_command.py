"""`scrapy table`: any table, from a feed of matches."""

from dataclasses import replace

import pytest

from brasileirao._feedreader import read_standings
from brasileirao._season.stages import stages_of
from brasileirao._season.views import table_view
from brasileirao.errors import ArgumentError
from tests.support.feeds import matches, write
from tests.support.seasons import FIGURES, plain_rows, results, table, table_of


def view(games, last_round=None, kind=None):
    (stage,) = stages_of(games)
    return table_view(stage, last_round, kind)


def figures(rows):
    return {row["team"]: [row[name] for name in FIGURES] for row in rows}


@pytest.mark.parametrize(
    ("last_round", "kind", "expected"),
    [
        (None, None, table()),
        (27, None, table(games=270)),
        (None, "home", table(venue="home")),
        (12, "away", table(games=120, venue="away")),
        (None, "first-half", table(games=190)),
        (30, "second-half", table_of(results(2023)[190:300])),
    ],
)
def test_a_view_counts_its_own_games(last_round, kind, expected):
    rows = view(matches()[::-1], last_round, kind)
    assert figures(plain_rows(rows)) == figures(expected)
    assert [row.points for row in rows] == [row["points"] for row in expected]
    assert {row.partial for row in rows} == {kind is not None}


def test_the_last_five_are_each_clubs_own_by_date():
    games = matches()
    games[0] = replace(games[0], date="2024-02-01")
    palmeiras = [game for game in (*results(2023)[1:], results(2023)[0]) if "Palmeiras" in game][-5:]
    assert figures(plain_rows(view(games, kind="last-5")))["Palmeiras"] == figures(table_of(palmeiras))["Palmeiras"]


def test_without_rounds_the_first_half_is_each_first_meeting():
    assert {row.played for row in view(matches(round=None), kind="first-half")} == {19}


def test_a_game_from_two_portals_or_two_runs_counts_once():
    earlier = matches(games=20, state="scheduled", home_goals=None, away_goals=None, start_url="http://a.test/")
    games = [*earlier, *matches(games=60, start_url="http://a.test/"), *matches(games=50, round=None)]
    assert figures(plain_rows(view(games))) == figures(table(games=60))


def test_two_scores_for_one_game_are_refused():
    with pytest.raises(ArgumentError, match="both Palmeiras 2 x 1 Cuiabá and Palmeiras 5 x 1 Cuiabá"):
        view([*matches(games=10), replace(matches()[0], home_goals=5)])


def test_missing_games_make_the_table_partial():
    rows = view(matches(games=60)[1:])
    assert all(row.partial and "the feed lacks games of round 1" in row.problems for row in rows)


def test_a_round_that_is_not_there_is_refused():
    with pytest.raises(ArgumentError, match="no result after round 6"):
        view(matches(games=60), last_round=7)
    with pytest.raises(ArgumentError, match="has no round in the feed"):
        view(matches(games=60, round=None), last_round=3)


def test_the_command_writes_a_table_for_each_season_and_prints_one(scrapy, tmp_path):
    final = matches(games=1, phase="Final")
    feed = write(tmp_path / "jogos.csv", [*matches(2022), *matches(2023), *final])
    run = scrapy("table", feed, "--round", 19, "-o", tmp_path / "t.csv", "-o", tmp_path / "t.xlsx")
    assert (run.status, "serie-a 2023 Final: a knock-out has no table" in run.log) == (0, True)
    rows = read_standings(tmp_path / "t.csv")
    assert [row.points for row in rows] == [row["points"] for row in table(2022, 190) + table(2023, 190)]
    assert "Palmeiras" in scrapy("table", feed, "--view", "home").out
    run = scrapy("table", feed, "-o", feed)
    assert (run.status, "is also an input" in run.log) == (2, True)
