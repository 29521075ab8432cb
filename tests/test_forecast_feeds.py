"""Tables and chances from feeds as people cut, type and combine them."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from brasileirao._compare import consensus_table, games_of_feed
from brasileirao._feedreader import FeedTable, read_matches
from brasileirao._forecast import forecast, simulation
from brasileirao._forecast.basis import basis_of
from brasileirao._report import load_report, to_text
from brasileirao._season.stages import stages_of
from brasileirao._season.table import compute_standings
from brasileirao._season.views import table_view
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Team
from tests.support.feeds import matches, report_of, standings, under_way, write


@pytest.fixture(autouse=True)
def _few_seasons(monkeypatch):
    monkeypatch.setattr(simulation, "SEASONS", 100)
    monkeypatch.setattr(simulation, "_BATCH", 100)


def verified(games):
    return [replace(match, status="verified") for match in games]


@pytest.mark.parametrize(
    "games",
    [
        [match for match in matches(games=300) if match.round == 30],
        [match for match in under_way(2023, 300) if match.round == 31],
        [match for match in matches(round=None) if "Santos" in (match.home.name, match.away.name)],
        under_way(2023, 300)[1:],
        matches()[1:],
        [match for index, match in enumerate(matches(games=300)) if index % 10],
    ],
    ids=["one round", "the next round", "one club", "a calendar less one", "a season less one", "a tenth lost"],
)
def test_a_cut_feed_gets_no_chances_and_a_partial_table_though_its_games_are_verified(games):
    with pytest.raises(ArgumentError, match="the results are incomplete"):
        basis_of(verified(games))
    assert all(row.partial for row in table_view(*stages_of(verified(games))))


def test_a_list_of_results_may_lack_a_few_postponed_games():
    games = matches(games=160)
    basis = basis_of(games[:30] + games[33:])
    assert "games of round 4 are missing, and are taken to be postponed" in basis.remarks[0]
    assert len(forecast(basis)) == 20


def test_the_clubs_tell_the_league_of_a_feed_that_names_none():
    unnamed = basis_of([replace(match, competition=None, season=None) for match in matches(games=200)])
    assert "taken to be of serie-a 2023" in unnamed.remarks[0]
    named = forecast(basis_of(matches(games=200)))
    assert [replace(club, competition="serie-a", season=2023) for club in forecast(unnamed)] == named


@pytest.mark.parametrize(("competition", "relegated"), [(None, 4), ("Premier League", 0)])
def test_of_twenty_unknown_clubs_four_go_down_unless_the_league_is_another(competition, relegated):
    teams = [Team(f"Clube {number}") for number in range(20)]
    games = [Match(home=home, away=away, competition=competition) for home, away in permutations(teams, 2)]
    assert sum(club.relegation or 0 for club in forecast(basis_of(games))) == pytest.approx(relegated, abs=0.01)


def test_a_typed_score_is_never_lost_as_a_fixture(tmp_path):
    feed = tmp_path / "jogos.csv"
    feed.write_text("home;home_goals;away_goals;away\nRemo;2;0;Bahia\nBahia;;;Remo\n", "utf-8")
    assert [match.state for match in read_matches(feed)] == ["finished", "scheduled"]
    feed.write_text("home;home_goals;away_goals;away;state\nRemo;2;0;Bahia;scheduled\n", "utf-8")
    with pytest.raises(ArgumentError, match="Remo 2 x 0 Bahia has a score, but its state is scheduled"):
        stages_of(read_matches(feed))
    feed.write_text("home;home_goals;away_goals;away\nRemo;-2;0;Bahia\n", "utf-8")
    with pytest.raises(ArgumentError, match="line 2: a side cannot score -2 goals"):
        read_matches(feed)


def test_several_portals_games_count_by_their_consensus():
    portals = [matches(games=60, start_url=f"http://{host}.test/") for host in "abc"]
    portals[0][0].home_goals += 3
    portals[1][1].round = 7
    (stage,) = stages_of(games_of_feed([match for games in portals for match in games]))
    assert compute_standings(stage.matches) == compute_standings(matches(games=60))


def test_a_written_consensus_credits_its_portals(tmp_path):
    tables = [FeedTable(standings(start=f"http://{host}.test/"), host) for host in "ab"]
    feed = write(tmp_path / "consenso.csv", consensus_table(tables).rows)
    assert "Consenso de duas fontes: a.test e b.test." in to_text(load_report(str(feed)))


def test_a_newer_season_gets_chances_by_the_last_known_rules_and_no_zones():
    rows = [replace(row, season=2099) for row in standings(games=300)]
    text = to_text(report_of(rows, [replace(match, season=2099) for match in under_way(2023, 300)]))
    assert "O regulamento de 2099 não é conhecido: as chances seguem o de 20" in text
    assert "de chance de título" in text
    assert not any(word in text for word in ("G-4", "rebaixamento", "taça"))


def reachable_places(played, left):
    """Play the games that are left in every way, by narrow and by wide margins."""
    places = set()
    for scores in product([(0, 0), (1, 0), (0, 1), (30, 0), (0, 30)], repeat=len(left)):
        ending = [replace(game, home_goals=h, away_goals=a) for game, (h, a) in zip(left, scores, strict=True)]
        table = compute_standings(played + ending)
        for row in table:
            level = sum(other.position == row.position for other in table)
            places |= {(row.team.name, row.position + extra) for extra in range(level)}
    return places


@pytest.mark.parametrize("seed", range(25))
def test_no_place_that_can_be_reached_has_a_share_of_zero(seed):
    random = Random(seed)
    games = [
        Match(home=home, away=away, home_goals=random.randrange(3), away_goals=random.randrange(3), state="finished")
        for home, away in permutations(map(Team, "ABCD"), 2)
    ]
    random.shuffle(games)
    cut = len(games) - seed % 4
    clubs = {club.team.name: club for club in forecast(basis_of(games[:cut]))}
    for name, place in reachable_places(games[:cut], games[cut:]):
        assert clubs[name].positions[place - 1] > 0
        assert clubs[name].title > 0 if place == 1 else clubs[name].title < 1


def test_a_deduction_that_the_portals_are_split_on_is_not_passed_over():
    tables = [FeedTable(standings(2013, adjustments=points), str(points)) for points in ({}, {"Portuguesa": -4})]
    basis = basis_of(matches(2013), [consensus_table(tables).rows])
    assert basis.remarks == ["the table gives no points for Portuguesa, so none are deducted or awarded"]


def test_the_page_gives_the_totals_that_are_likely_to_be_enough():
    outlook = report_of(standings(2024, 370), under_way(2024, 370)).outlook
    assert outlook.likely_for_title == 77  # Palmeiras, second with 73, may win its last game.
    assert 43 <= outlook.likely_for_safety <= 45  # Bragantino, 17th with 41, reaches 44 at most.
