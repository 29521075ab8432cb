"""Games from many pages: none is lost, merged or mixed in, and the result says how complete it is."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations, permutations

import pytest

from tests.support import paging
from tests.support.markup import link, page, tr
from tests.support.paging import GAMES, TITLE, Game, as_json, by_round, of_round, round_page, rows, script
from tests.support.seasons import SERIE_B
from tests.support.walking import walk

FIRST = GAMES[0]


def numbered(number, games, *more, title=TITLE):
    return page(f"<h2>Rodada {number}</h2>", rows(games), *more, title=title)


def up_to(last, address="/r/{}", body=round_page):
    return {address.format(number): body(number) for number in range(1, last + 1)}


def copies_of(game, matches):
    return [match for match in matches if (match.home.name, match.away.name) == (game.home, game.away)]


def test_a_season_under_way_stops_where_the_rounds_do_and_says_what_is_missing():
    run = walk(up_to(5, "/rodada/{}"), "/rodada/3")
    assert (len(run.matches), len(run.visited)) == (50, 7)
    assert run.shortcoming == (
        "the season is not whole, of 380 in a double round-robin, with games missing from rounds 6-38"
    )


def test_one_missing_round_does_not_end_the_others():
    pages = up_to(6, "/rodada/{}")
    del pages["/rodada/4"]
    assert {match.round for match in walk(pages, "/rodada/6").matches} == {1, 2, 3, 5, 6}


@pytest.mark.parametrize("heading", ["", "<h2>Rodada {}</h2>"], ids=["silently", "under the round asked for"])
def test_a_server_that_ignores_the_round(heading):
    def same(path):
        return page(heading.format(path.rpartition("=")[2]), rows(of_round(7)), title=TITLE)

    run = walk({"*": same}, "/jogos?rodada=7")
    assert [match.round for match in run.matches] == [7] * 10
    assert len(run.visited) <= 5


def test_an_address_tells_no_round_for_games_that_any_address_gives():
    run = walk({"*": page(rows(of_round(7)), script("fetch('/jogos?rodada=' + n)"), title=TITLE)}, "/jogos")
    assert [match.round for match in run.matches] == [None] * 10


def test_a_template_for_another_league_of_the_same_clubs_is_not_used():
    def other(number):
        return as_json(replace(game, day=game.day + timedelta(2)) for game in of_round(39 - number))

    code = script("fetch('/api/2/rodada/' + n); fetch('/api/1/rodada/' + n)")
    pages = {"/": round_page(3, code)} | by_round("/api/2/rodada/{}", other)
    run = walk(pages | up_to(3, "/api/1/rodada/{}", lambda number: as_json(of_round(number))))
    assert {(match.home.name, match.date) for match in run.matches} == {(g.home, str(g.day)) for g in GAMES[:30]}
    assert len(run.matches) == 30


def test_the_season_before_and_another_division_stay_out():
    old = [replace(game, day=game.day.replace(year=2022)) for game in of_round(38)]
    second = [Game(2, FIRST.day, SERIE_B[at], 1, 0, SERIE_B[at + 10]) for at in range(10)]
    pages = {
        "/": round_page(1, link("Anterior", "/antes"), link("Rodada 2", "/outra"), link("Rodada 3", "/serie-b/3")),
        "/antes": numbered(38, old, title="Brasileirão Série A 2022"),
        "/outra": numbered(2, second, title="Brasileirão Série B 2023"),
    }
    run = walk(pages)
    assert [(match.round, match.season) for match in run.matches] == [(1, 2023)] * 10
    assert "/serie-b/3" not in run.visited


def test_a_pairing_that_a_page_repeats_by_mistake_is_kept_twice_and_named():
    wrong = [replace(game, home=game.away, away=game.home) if at == 0 else game for at, game in enumerate(of_round(20))]
    run = walk({"/": round_page(1, link("Próxima", "/b")), "/b": numbered(20, wrong)})
    assert [(match.round, match.problems) for match in copies_of(FIRST, run.matches)] == [
        (1, ["the same pairing is also in round 20"]),
        (20, ["the same pairing is also in round 1"]),
    ]


def test_two_copies_with_different_scores_are_one_inconsistent_game():
    other = [replace(FIRST, home_goals=9), *of_round(1)[1:], *of_round(2)]
    run = walk({"/": round_page(1, link("Todos os jogos", "/b")), "/b": page(rows(other), title=TITLE)})
    (game,) = copies_of(FIRST, run.matches)
    assert (len(run.matches), game.status) == (20, "inconsistent")
    assert game.problems == [f"http://portal.test/b gives it as 9 x {FIRST.away_goals}"]


def test_a_cup_game_in_the_home_pages_box_is_left_out_with_a_word():
    box = rows([replace(game, day=date(2023, 7, 1), home_goals=7) for game in of_round(1)[:3]])
    run = walk({"/": page(box, link("Jogos", "/j"), title="Brasileirão 2023"), "/j": round_page(1)})
    assert [match.date for match in run.matches] == [str(game.day) for game in of_round(1)]
    assert sum(remark.startswith("Left out") for remark in run.search.remarks) == 3


def test_turns_that_each_count_their_rounds_from_1():
    def body(turn, number):
        links = [link(f"Rodada {n}", f"/t{t}/rodada/{n}") for t in (1, 2) for n in (1, 2, 3)]
        return numbered(number, of_round(19 * (turn - 1) + number), *links)

    pages = {f"/t{turn}/rodada/{number}": body(turn, number) for turn in (1, 2) for number in (1, 2, 3)}
    assert len(walk(pages, "/t1/rodada/1").matches) == 60


def test_play_offs_follow_a_whole_league():
    final = [replace(FIRST, day=date(2023, 12, 10), home_goals=5)]
    pages = {
        "/jogos": page(rows(GAMES), link("Play-offs", "/jogos/playoffs"), link("Returno", "/jogos/2"), title=TITLE),
        "/jogos/playoffs": page("<h2>Play-offs</h2>", rows(final), title=TITLE),
    }
    run = walk(pages, "/jogos")
    assert (len(run.matches), run.shortcoming, run.visited) == (381, None, list(pages))
    assert [(match.phase, match.problems) for match in copies_of(FIRST, run.matches)] == [(None, []), ("Play-offs", [])]
    assert [match.home_goals for match in walk(pages, "/jogos", phase="playoffs").matches] == [5]


def stage(*sections):
    """A page for each section of a state championship. A section is its name and its pairings."""
    menu = "".join(link(name, f"/jogos/{at}") for at, (name, _) in enumerate(sections))
    pages = {"/jogos": page(menu, title="Jogos do Paulistão 2023")}
    for at, (name, pairings) in enumerate(sections):
        games = [Game(0, date(2023, at + 1, 1 + n % 28), home, 1, 0, away) for n, (home, away) in enumerate(pairings)]
        pages[f"/jogos/{at}"] = page(f"<h2>{name}</h2>", rows(games), title="Paulistão 2023")
    return walk(pages, "/jogos", competition="Paulistão")


A = ["Palmeiras", "Santos", "Guarani", "Ituano"]
B = ["Corinthians", "São Paulo", "Mirassol", "Ponte Preta"]


def test_groups_and_ties_are_whole_by_their_own_shape():
    ties = [(A[0], B[1]), (B[1], A[0]), (B[0], A[1]), (A[1], B[0])]
    run = stage(("Grupo A", permutations(A, 2)), ("Grupo B", permutations(B, 2)), ("Semifinal", ties))
    assert (len(run.matches), run.search.outcome, run.shortcoming) == (28, "found", None)


@pytest.mark.parametrize(
    ("sections", "gap"),
    [
        ([("Grupo A", permutations(A, 2)), ("Grupo B", list(permutations(B, 2))[1:])], "of 24 in a double round-robin"),
        ([("Grupo A", combinations(A, 2))], "only Grupo A was found"),
        ([("Primeira fase", [(home, away) for home in A for away in B])], "not every club meets every other"),
    ],
)
def test_what_a_stage_lacks(sections, gap):
    run = stage(*sections)
    assert (run.search.outcome, gap in run.shortcoming) == ("partial", True), run.shortcoming


def test_a_round_is_fetched_directly():
    pages = {"/": round_page(38, link("Anterior", "/jogos?rodada=37"))} | by_round("/jogos?rodada={}", round_page)
    run = walk(pages, round="5")
    assert ([match.round for match in run.matches], run.visited) == ([5] * 10, ["/", "/jogos?rodada=5"])
    assert run.search.outcome == "found"


def test_a_round_is_reached_through_the_others_when_it_must_be():
    run = walk(paging.arrows_only(), round="35")
    assert ([match.round for match in run.matches], len(run.visited)) == ([35] * 10, 5)


def unplayed(number):
    cells = "".join(tr([f"{game.day:%d/%m/%Y}", game.home, "x", game.away]) for game in of_round(number))
    return f"<h2>Rodada {number}</h2><table>{cells}</table>"


def test_the_current_round():
    shown = walk({"/": round_page(7, link("Anterior", "/rodada/6"))} | up_to(7, "/rodada/{}"), round="current")
    assert ({match.round for match in shown.matches}, shown.visited) == ({7}, ["/"])
    played = "".join(f"<h2>Rodada {number}</h2>{rows(of_round(number))}" for number in (1, 2))
    listed = walk({"/": page(played, unplayed(3), unplayed(4), title=TITLE)}, round="current")
    assert {match.round for match in listed.matches} == {2}
    old = walk(up_to(4, "/rodada/{}") | {"/rodada/5": page(unplayed(5), title=TITLE)}, "/rodada/1", round="current")
    assert {match.round for match in old.matches} == {4}


def test_a_link_that_narrows_the_list_to_the_team():
    own = [game for game in GAMES if "Flamengo" in (game.home, game.away)]
    links = link("Flamengo", "/times/flamengo"), link("Flamengo", "/jogos?time=7"), link("Anterior", "/jogos?rodada=37")
    run = walk(
        {"/jogos": round_page(38, *links), "/jogos?time=7": page(rows(own), title=TITLE)}, "/jogos", team="Flamengo"
    )
    assert (len(run.matches), run.search.outcome, run.visited) == (38, "found", ["/jogos", "/jogos?time=7"])


def test_pages_that_add_games_count_only_against_a_given_max_pages():
    pages = {
        f"/p/{at}": page(rows(games), link("Próxima", f"/p/{at + 1}"), title=TITLE)
        for at, games in enumerate(paging.pages_of(5))
    }
    assert len(walk(pages, "/p/0").matches) == 380
    assert len(walk(pages, "/p/0", max_pages=3).visited) == 3


def test_a_calendar_with_no_end_is_given_up():
    def empty(path):
        day = date.fromisoformat(path.rpartition("/")[2])
        return paging.day_page(date(2020, 1, 1), link("Próximo dia", f"/jogos/{day + timedelta(1)}"))

    run = walk({"*": empty}, "/jogos/2023-01-01")
    assert (run.matches, len(run.visited) <= 60) == ([], True)
