"""The one table, and the one list of games, that several portals make."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from brasileirao._compare import consensus_matches, consensus_table, leagues
from brasileirao._feedreader import FeedTable, read_matches, read_tables
from brasileirao._knowledge.sports import FIGURES
from brasileirao._season.recheck import rechecked_status
from brasileirao.items import Team
from tests.support.feeds import NOON, matches, standings, write

NEXT_DAY = "2023-12-08T15:00:00+00:00"


def portal(name, games=380, **fields):
    return FeedTable(standings(games=games, start=f"http://{name}.test/", **fields), name)


def listed(name, games=380, **fields):
    return matches(games=games, **{"start_url": f"http://{name}.test/", "scraped_at": NOON} | fields)


def figures(table):
    return [(row.position, row.team.id, *(getattr(row, name) for name in FIGURES)) for row in table.rows]


def results(games):
    return [(game.home.id, game.home_goals, game.away_goals, game.away.id, game.state) for game in games]


def unplayed(game, **fields):
    return replace(game, **{"home_goals": None, "away_goals": None, "state": "scheduled"} | fields)


@pytest.mark.parametrize(
    ("portals", "games", "freshness"),
    [
        ([(379, None), (379, None), (380, None)], 379, None),
        ([(379, "current"), (379, None), (379, None), (380, "live")], 379, "current"),
        ([(379, None), (380, "live")], 379, None),
        ([(379, None), (380, "live"), (380, "live")], 379, None),
        ([(379, None), (380, None)], 380, None),
        ([(379, None), (379, None), (379, None), (380, None), (380, None)], 380, None),
        ([(379, None), (379, None), (380, "current")], 380, "current"),
        ([(379, "behind"), (379, "behind"), (380, None)], 380, None),
        ([(350, None), (350, None), (380, None)], 380, None),
        ([(350, None), (380, "live")], 380, "live"),
        ([(350, None), (379, None), (380, "live")], 379, None),
        ([(379, "behind"), (379, None)], 379, "behind"),
        ([(380, "live"), (380, "live")], 380, "live"),
    ],
)
def test_a_game_counts_unless_it_may_be_under_way(portals, games, freshness):
    tables = [portal(str(number), own, freshness=mark) for number, (own, mark) in enumerate(portals)]
    for order in (tables, tables[::-1]):
        consensus = consensus_table(order)
        assert figures(consensus) == figures(portal("x", games))
        assert {(row.status, row.freshness) for row in consensus.rows} == {("verified", freshness)}


def test_portals_read_the_day_before_do_not_hold_a_game_back():
    consensus = consensus_table([portal("a", 379), portal("b", 379), portal("c", scraped_at=NEXT_DAY)])
    assert (figures(consensus), consensus.scraped_at) == (figures(portal("x")), NEXT_DAY)


def test_a_game_that_is_held_back_is_named():
    consensus = consensus_table([portal("a", 379), portal("b", 379), portal("c")])
    assert [row.problems for row in consensus.rows if row.problems] == [["c is a game ahead, which is not counted"]] * 2


def test_an_even_split_leaves_the_figure_empty():
    row = consensus_table([portal("a"), portal("b", adjustments={"Palmeiras": -1})]).rows[0]
    assert (row.position, row.points, row.points_adjustment, row.wins, row.status) == (1, None, None, 20, "unchecked")
    assert row.problems == ["the portals are split on points: 69 or 70"]


def test_a_split_that_decides_the_order_leaves_the_positions_empty():
    rows = consensus_table([portal("a"), portal("b", adjustments={"Palmeiras": -3})]).rows
    assert [(row.position, row.status) for row in rows[:3]] == [
        (None, "unchecked"),
        (None, "unchecked"),
        (3, "verified"),
    ]


def test_a_position_that_all_give_survives_a_split_above_it():
    rows = consensus_table([portal("a", 300), portal("b", 300, adjustments={"Palmeiras": -1})]).rows
    assert [row.position for row in rows[:5]] == [1, None, None, 4, 5]


def test_votes_never_make_a_row_that_does_not_add_up():
    tables = [portal(name) for name in "abc"]
    for table, (scored, conceded) in zip(tables, [(64, 33), (64, 34), (65, 34)], strict=True):
        table.rows[0] = replace(
            table.rows[0], goals_for=scored, goals_against=conceded, goal_difference=scored - conceded
        )
    row = consensus_table(tables).rows[0]
    assert (row.points, row.goals_for, row.goals_against, row.goal_difference) == (70, None, None, None)
    assert row.status == "unchecked"


def test_positions_follow_the_figures_where_the_vote_does_not():
    tables = [portal("a"), portal("b")]
    for table in tables:
        table.rows[0].position, table.rows[1].position = 2, 1
    assert figures(consensus_table(tables)) == figures(portal("x"))


def test_each_portal_may_lack_another_game():
    a, b, whole = portal("a", 379), portal("b", 379), portal("x")
    first, second = portal("x", 378), portal("x", 379)
    before = {row.team.id: row for row in first.rows}
    of_379th = {row.team.id for row in second.rows if row.played != before[row.team.id].played}
    b.rows = [before[row.team.id] if row.team.id in of_379th else row for row in whole.rows]
    assert figures(consensus_table([a, b])) == figures(whole)


def test_a_club_is_one_row_however_it_is_named():
    a, b, c = portal("a"), portal("b"), portal("c")
    b.rows[0].team = Team("Verdão")
    c.rows[19] = replace(c.rows[19], team=Team("Sport", "sport"), goals_for=1, goal_difference=-80)
    for order in permutations([a, b, c]):
        assert figures(consensus_table(list(order))) == figures(a)


@pytest.mark.parametrize("seed", range(30))
def test_a_consensus_of_any_portals_is_coherent(seed):
    chance = Random(seed)
    tables = []
    for name in "abcde"[: chance.randint(2, 5)]:
        table = portal(name, chance.choice([370, 378, 379, 380]), freshness=chance.choice([None, "live", "current"]))
        for row in chance.choices(table.rows, k=8):
            figure = chance.choice([*FIGURES, "position"])
            setattr(row, figure, chance.choice([None, (getattr(row, figure) or 0) + 1]))
        tables.append(table)
    rows = consensus_table(tables).rows
    assert len(rows) == 20
    for row in rows:
        own = {name: getattr(row, name) for name in FIGURES if getattr(row, name) is not None}
        is_printed = any(own.items() <= vars(other).items() for table in tables for other in table.rows)
        adds_up = rechecked_status(replace(row, status="verified"), 3) == "verified"
        assert is_printed or adds_up
        assert row.status != "verified" or (is_printed and adds_up)
    points = [row.points for row in rows if None not in (row.points, row.position)]
    assert points == sorted(points, reverse=True)


def test_phases_are_kept_apart():
    first, second = portal("a", 190, phase="Apertura"), portal("a", 100, phase="Clausura")
    same, unnamed, yearly = portal("b", 190, phase="APERTURA"), portal("c", 100), portal("d")
    assert leagues([first, second, same, unnamed, yearly]) == [[first, same], [second, unnamed], [yearly]]


def test_groups_are_placed_apart():
    tables = [portal("a", phase="Segunda fase"), portal("b", phase="Segunda fase")]
    for table in tables:
        for index, row in enumerate(table.rows):
            row.group, row.position = f"Grupo {'AB'[index % 2]}", index // 2 + 1
    rows = consensus_table(tables).rows
    assert [(row.phase, row.group, row.position) for row in rows] == [
        ("Segunda fase", f"Grupo {letter}", position) for letter in "AB" for position in range(1, 11)
    ]


def test_each_game_comes_once_as_most_portals_have_it():
    a, b, c = listed("a"), listed("b", 370), listed("c")
    a[0].home_goals += 1
    a[1].date = "2023-11-30"
    c[2] = replace(c[2], home=c[2].away, away=c[2].home, home_goals=c[2].away_goals, away_goals=c[2].home_goals)
    c[3].away = Team("Sport", "sport")
    c[4].round = 30
    c[379] = unplayed(c[379])
    for order in permutations([a, b, c]):
        games = consensus_matches([game for own in order for game in own])
        assert results(games) == results(matches())
        assert [(game.round, game.date) for game in games] == [(game.round, game.date) for game in matches()]


def test_a_split_score_is_left_empty():
    a, b = listed("a", status="verified"), listed("b", status="verified")
    a[0].home_goals, b[0].home_goals, a[0].away_goals, b[0].away_goals = 1, 2, 0, 0
    b[1].date = "2023-11-30"
    split, moved, agreed = consensus_matches(a + b)[:3]
    assert (split.home_goals, split.status) == (None, "inconsistent")
    assert split.problems == ["the portals are split on the score: 1 x 0 or 2 x 0"]
    assert (moved.date, moved.status, agreed.status) == (None, "unchecked", "verified")


@pytest.mark.parametrize(
    ("states", "expected"),
    [
        (["scheduled", "scheduled", "live"], "scheduled"),
        (["scheduled", "live"], "live"),
        (["live", "live", "finished"], "live"),
        (["live", "finished"], "finished"),
        (["scheduled", "scheduled", "finished"], "finished"),
        (["postponed", "postponed", "scheduled"], "postponed"),
    ],
)
def test_a_game_is_as_far_along_as_can_be_trusted(states, expected):
    copies = [listed(str(number), 1, state=state)[0] for number, state in enumerate(states)]
    copies = [copy if copy.state in ("live", "finished") else unplayed(copy, state=copy.state) for copy in copies]
    [game] = consensus_matches(copies)
    assert (game.state, game.home_goals is None) == (expected, expected in ("scheduled", "postponed"))


def test_a_later_run_replaces_an_earlier_one():
    old, new = listed("a"), listed("a", scraped_at=NEXT_DAY)
    old[0].home_goals, old[1] = 9, unplayed(old[1], date="2023-11-30")
    assert consensus_matches(old + new + new) == new


def test_two_meetings_on_two_pages_of_one_run_stay_two_games():
    [result] = listed("a", 1, round=None, scraped_at="2023-12-07T15:00:09+00:00")
    fixture = unplayed(result, date="2023-12-20", scraped_at=NOON)
    assert consensus_matches([result, fixture]) == [result, fixture]


def test_unknown_spellings_and_unnamed_phases_make_one_league():
    a, b = listed("a", 370, phase="Primeira fase"), listed("b", competition=None)
    for game in b:
        game.home, game.away = (Team("Verdão") if side.id == "palmeiras" else side for side in (game.home, game.away))
    games = consensus_matches(a + b)
    assert results(games) == results(matches())
    assert {(game.competition, game.phase, game.status) for game in games} == {
        ("serie-a", "Primeira fase", "unchecked")
    }


def test_the_legs_of_a_tie_stay_two_games():
    [first] = listed("a", 1, phase="Final")
    second = replace(first, home=first.away, away=first.home, date="2023-01-08", start_url="http://b.test/")
    assert len(consensus_matches([first, second])) == 2


def test_a_day_in_utc_is_no_disagreement():
    local = listed("a", 1, date="2023-04-15", time="21:30")
    zoned = listed("b", 1, date="2023-04-16", time="00:30", kickoff="2023-04-16T00:30:00+00:00")
    [game] = consensus_matches(zoned + local)
    assert (game.date, game.time, game.problems) == ("2023-04-15", "21:30", [])


def test_the_command_prints_games(scrapy, tmp_path):
    a, b, c = listed("a"), listed("b", 360), listed("c")
    c[0].home_goals, c[1] = 9, unplayed(c[1])
    tables = portal("a", 379).rows + portal("b", 379).rows + portal("c", freshness="live").rows
    run = scrapy("compare", write(tmp_path / "x.csv", a + b), write(tmp_path / "y.json", c + tables))
    lines = {" ".join(line.split()) for line in run.out.splitlines()}
    first, goals = f"{a[0].home.name} x {a[0].away.name} (round 1)", a[0].away_goals
    assert run.status == 0
    assert {
        "http://c.test/: ahead on 2 clubs (live)",
        "serie-a 2023: consensus of 3 portals on 380 games",
        "http://a.test/: agrees",
        "http://b.test/: lacks 20 games",
        "http://c.test/: behind on 1 game, disagrees on 1 game",
        f"{first}: score 9 x {goals} (consensus {a[0].home_goals} x {goals})",
    } <= lines


def test_the_other_commands_read_the_consensus(scrapy, tmp_path):
    games = listed("a", 300) + listed("b", 300) + listed("c", 300)
    games[0].home_goals += 1
    rows = portal("a", 300).rows + portal("b", 300).rows + portal("c", 301).rows + portal("d", season=2022).rows
    feed, book = write(tmp_path / "all.jsonl", games + rows), tmp_path / "consensus.xlsx"
    run = scrapy("compare", feed, "-o", book)
    assert (run.status, run.out, "http://d.test/: not compared" in run.log) == (0, "", True)
    assert [figures(table) for table in read_tables(book)] == [figures(portal("x", 300))]
    assert results(read_matches(book)) == results(matches(games=300))
    assert scrapy("forecast", book, "--table", book).status == 0
    assert scrapy("report", book, "-o", tmp_path / "r.html").status == 0
    refused = scrapy("compare", feed, "-o", tmp_path / "both.csv")
    assert (refused.status, "cannot hold both" in refused.log, (tmp_path / "both.csv").exists()) == (2, True, False)
