"""Several portals' tables, lined up by club."""

from dataclasses import replace

import pytest

from brasileirao._compare import compare, leagues
from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import FIGURES
from brasileirao.items import Team
from tests.support.feeds import standings, write
from tests.support.seasons import results, table


def portal(name, **options):
    return FeedTable(standings(start=f"http://{name}.test/", **options), name)


def differences(comparison):
    return {(t.origin, club.name): figures for club in comparison.clubs for t, figures in club.differences.items()}


def test_a_finished_game_wins_over_a_late_majority():
    comparison = compare([portal("a", games=378), portal("b", games=378), portal("c", freshness="current")])
    assert [{"team": club.name} | club.consensus for club in comparison.clubs] == table()
    late = {(t.origin, club.name): games for club in comparison.clubs for t, games in club.behind.items()}
    assert late == {(name, game[side]): 1 for name in "ab" for game in results(2023)[378:] for side in (0, 3)}
    assert differences(comparison) == {}


def test_a_minority_disagrees_and_a_tie_is_left_open():
    a, b, c = portal("a"), portal("b"), portal("c")
    c.rows[3].points -= 1
    c.rows[3].points_adjustment = -1
    assert differences(compare([a, b, c])) == {("c", "Flamengo"): {"points": 65}}
    tied = compare([a, c])
    assert tied.clubs[3].consensus["points"] is None
    assert differences(tied) == {("a", "Flamengo"): {"points": 66}, ("c", "Flamengo"): {"points": 65}}


@pytest.mark.parametrize("status", ["inconsistent", "unchecked"])
def test_a_typo_leaves_nobody_behind(status):
    a, b = portal("a"), portal("b")
    b.rows[0] = replace(b.rows[0], played=83, status=status)
    comparison = compare([a, b])
    assert differences(comparison) == {("b", "Palmeiras"): {"played": 83}}
    assert not any(club.behind for club in comparison.clubs)


def test_fewer_games_with_more_goals_is_not_lateness():
    a, b = portal("a"), portal("b", games=370)
    b.rows[0].goals_for = 99
    assert differences(compare([a, b]))["b", "Palmeiras"]["goals_for"] == 99


def test_clubs_line_up_by_id_and_then_by_name():
    a, b = portal("a"), portal("b")
    b.rows[2].team.name, b.rows[1].team = "Galo", Team("GREMIO")
    del b.rows[19]
    comparison = compare([a, b])
    assert [club.support for club in comparison.clubs] == [2] * 19 + [1]
    assert [club.name for club in comparison.missing_from(b)] == ["América-MG"]


def test_only_one_league_is_compared_and_a_portal_votes_once():
    old, new = portal("a", games=370, scraped_at="2023-12-01T00:00:00+00:00"), portal("a")
    unnamed, other = portal("b", competition=None), portal("c", season=2022)
    assert leagues([new, unnamed, other, old]) == [[new, unnamed], [other]]


def test_the_command(scrapy, tmp_path):
    a, b, c, d = portal("a"), portal("b"), portal("c", games=379), portal("d", partial=True)
    d.rows[0].points, a.rows[1].team.name = 71, "[red]Grêmio\x1b[2J"
    feeds = write(tmp_path / "x.json", a.rows + b.rows), write(tmp_path / "y.csv", c.rows + d.rows[:4])
    run = scrapy("compare", *feeds, write(tmp_path / "z.jsonl", portal("e", season=2022).rows))
    lines = [" ".join(line.split()) for line in run.out.splitlines()]
    assert (run.status, run.log, lines[0]) == (0, "", "serie-a 2023: consensus of 4 portals")
    assert f"1 Palmeiras {' '.join(str(table()[0][name]) for name in FIGURES)} 3/4" in lines
    assert {
        "http://a.test/: agrees",
        "http://c.test/: behind on 2 clubs",
        "http://d.test/: disagrees on 1 club (partial, 4 rows)",
        "Palmeiras: points 71 (consensus 70)",
        "http://e.test/: not compared, since no other portal has its table (serie-a 2022)",
    } <= set(lines)
    assert "[red]Grêmio" in run.out
    assert "\x1b" not in run.out
    alone = scrapy("compare", write(tmp_path / "one.csv", a.rows))
    assert (alone.status, alone.log.count("\n"), "nothing to compare" in alone.log) == (2, 1, True)


def test_a_row_edited_after_the_crawl_does_not_set_the_consensus():
    edited = portal("c")
    edited.rows[0].played = 83
    comparison = compare([portal("a"), portal("b"), edited])
    assert (comparison.clubs[0].consensus["played"], comparison.clubs[0].behind) == (38, {})
    assert differences(comparison) == {("c", "Palmeiras"): {"played": 83}}
