"""Real seasons against their tables, whole and damaged."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from brasileirao._season.freshness import freshness_by_results
from brasileirao._season.proof import prove
from brasileirao.items import Match, Standing, Team
from tests.support.seasons import DEDUCTIONS_2013, results, table_of


def matches_of(games, **fields):
    return [
        Match(home=Team(home), away=Team(away), home_goals=one, away_goals=other, state="finished", **fields)
        for home, one, other, away in games
    ]


def season(year=2023, games=380):
    return [replace(match, round=at // 10 + 1) for at, match in enumerate(matches_of(results(year)[:games]))]


def rows_of(games, adjustments=None):
    return [Standing(**row | {"team": Team(row["team"])}) for row in table_of(games, adjustments)]


def statuses(matches, *tables):
    return [match.status for match in prove(matches, tables).matches]


def is_apart(match, *others):
    names = {team.name for other in others for team in (other.home, other.away)}
    return names.isdisjoint([match.home.name, match.away.name])


FINAL = rows_of(results(2023))


def test_deductions_spoil_nothing():
    assert set(statuses(season(2013), rows_of(results(2013), DEDUCTIONS_2013))) == {"verified"}


@pytest.mark.parametrize("counted", [10, 44, 57])
def test_a_table_that_is_behind_proves_the_games_that_it_counts(counted):
    rows = rows_of(results(2023)[:counted])
    assert statuses(season(games=60), rows) == ["verified"] * counted + ["unchecked"] * (60 - counted)
    assert freshness_by_results(rows, season(games=60)) == "behind"


def test_a_game_played_late_is_the_one_that_the_table_lacks():
    rows = rows_of(results(2023)[:3] + results(2023)[4:])
    assert statuses(season(), rows) == ["verified"] * 3 + ["unchecked"] + ["verified"] * 376


def test_one_wrong_score_is_pinned_on_its_game():
    matches = season()
    matches[17] = replace(matches[17], home_goals=3)
    proof = prove(matches, [FINAL])
    assert [at for at, match in enumerate(proof.matches) if match.status == "inconsistent"] == [17]
    assert proof.disagreements == ["Coritiba 3 x 3 Fortaleza: the table adds up if the score is 0 x 3"]
    assert all(match.status == "verified" for match in proof.matches if is_apart(match, matches[17]))


def test_a_goal_that_either_meeting_may_have_names_both():
    matches = season()
    matches[0] = replace(matches[0], home_goals=3)
    wrong = [match for match in prove(matches, [FINAL]).matches if match.status == "inconsistent"]
    assert [(match.home.name, match.away.name) for match in wrong] == [("Palmeiras", "Cuiabá"), ("Cuiabá", "Palmeiras")]
    assert "or if Cuiabá 0 x 2 Palmeiras is 0 x 1" in wrong[0].problems[0]


def test_a_typo_in_the_table_contradicts_no_game():
    rows = [replace(FINAL[0], goals_for=46), *FINAL[1:]]
    proof = prove(season(), [rows])
    assert {match.status for match in proof.matches} == {"verified", "unchecked"}
    assert proof.disagreements == ["the games of Palmeiras do not add up to its row, where goals_for is 46, not 64"]


@pytest.mark.parametrize("printed", [(None, None), (1, 1)])
@pytest.mark.parametrize(("counted", "unproved"), [((3, 0), 1), ((0, 1), 2)])
def test_an_awarded_game_spoils_no_other_pair(printed, counted, unproved):
    games = list(results(2023))
    games[5] = (games[5][0], *counted, games[5][3])
    matches = season()
    matches[5] = replace(matches[5], home_goals=printed[0], away_goals=printed[1], awarded=True)
    found = statuses(matches, rows_of(games))
    assert (found[5], found.count("verified")) == ("unchecked", 380 - unproved)


def test_a_club_that_withdrew_spoils_nothing():
    games, matches = list(results(2023)), season()
    for at, (home, _, _, away) in enumerate(games):
        if at >= 300 and "Coritiba" in (home, away):
            games[at] = (home, 0, 3, away) if home == "Coritiba" else (home, 3, 0, away)
            matches[at] = replace(matches[at], home_goals=None, away_goals=None, awarded=True)
    assert statuses(matches, rows_of(games)) == ["unchecked" if match.awarded else "verified" for match in matches]


def test_a_table_without_goals_proves_no_score():
    rows = [replace(row, goals_for=None, goals_against=None) for row in FINAL]
    assert set(statuses(season(), rows)) == {"unchecked"}


def test_another_seasons_table_says_nothing():
    assert set(statuses(season(2022), FINAL)) == {"unchecked"}


def test_each_phase_is_proved_by_its_own_table():
    first, second = results(2023)[:190], results(2023)[190:]
    final = matches_of([("Palmeiras", 1, 0, "Grêmio")], phase="Final")
    matches = [*matches_of(first, phase="Turno"), *matches_of(second, phase="Returno"), *final]
    assert statuses(matches, rows_of(second), rows_of(first)) == ["verified"] * 380 + ["unchecked"]


def test_a_table_may_spell_its_clubs_in_full():
    rows = [replace(row, team=Team(f"{row.team.name} Futebol Clube")) for row in FINAL]
    assert set(statuses(season(), rows)) == {"verified"}


def test_freshness():
    rows, matches = rows_of(results(2023)[:60]), season(games=60)
    assert freshness_by_results(rows, matches) == "current"
    assert freshness_by_results(rows, matches[50:]) is None
    assert freshness_by_results(rows, season(games=70)[60:]) == "behind"
    assert freshness_by_results(rows, season(games=300)[-1:]) is None
    under_way = [*matches[:-1], replace(matches[-1], state="live")]
    assert freshness_by_results(rows, under_way) == "live"
    assert freshness_by_results(rows_of(results(2023)[:59]), under_way) == "current"


def another_score(match, draw):
    score = draw(st.tuples(st.integers(0, 5), st.integers(0, 5)))
    assume(score != (match.home_goals, match.away_goals))
    return [replace(match, home_goals=score[0], away_goals=score[1])]


def swapped_names(match, _draw):
    return [replace(match, home=match.away, away=match.home)]


def swapped_sides(match, _draw):
    return [replace(match, home=match.away, away=match.home, home_goals=match.away_goals, away_goals=match.home_goals)]


def another_opponent(match, draw):
    other = draw(st.sampled_from([match.home, *(row.team for row in FINAL)]))
    assume(other != match.away)
    return [replace(match, away=other)]


def doubled(match, draw):
    return [match, replace(match, round=draw(st.integers(1, 38)))]


def doubled_with_another_score(match, draw):
    return draw(st.permutations([match, *another_score(match, draw)]))


def missing(_match, _draw):
    return []


FAULTS = [another_score, swapped_names, swapped_sides, another_opponent, doubled, doubled_with_another_score, missing]


@settings(max_examples=120)
@given(st.sampled_from([2007, 2013, 2022, 2023]), st.integers(20, 380), st.integers(0, 15), st.data())
def test_no_single_fault_leaves_a_wrong_game_verified(year, played, lag, data):
    truth = season(year)
    truth[played:] = [replace(match, home_goals=None, away_goals=None, state="scheduled") for match in truth[played:]]
    at = data.draw(st.integers(0, played - 1))
    damaged = data.draw(st.sampled_from(FAULTS))(truth[at], data.draw)
    matches = [*truth[:at], *damaged, *truth[at + 1 :]]
    proved = prove(matches, [rows_of(results(year)[: played - lag])]).matches
    right = [match for match in truth if match.state == "finished"]
    verified = [replace(match, status="unchecked") for match in proved if match.status == "verified"]
    assert [match for match in verified if match not in right] == []
    assert len(verified) == len({(match.home.name, match.away.name) for match in verified})
    assert all(match.status != "inconsistent" for match in proved if is_apart(match, truth[at], *damaged))
