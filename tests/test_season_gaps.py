"""A list may look whole and not be: its results, some rounds or a later phase are elsewhere, or cannot be had."""

from dataclasses import replace
from datetime import date
from itertools import combinations

from brasileirao._season.stages import stages_of
from tests.support.markup import html_table, link, page
from tests.support.paging import GAMES, ROUNDS, TITLE, Game, by_round, of_round, round_page, rows
from tests.support.seasons import SERIE_B, table, table_of
from tests.support.walking import walk

TABLE = html_table(table())
FIRST = GAMES[0]


def under_rounds(games):
    numbers = sorted({game.round for game in games})
    return "".join(f"<h2>Rodada {number}</h2>{rows(g for g in games if g.round == number)}" for number in numbers)


def calendar(played=0):
    return under_rounds([g if g.round <= played else replace(g, home_goals="", away_goals="") for g in GAMES])


def verified(run):
    return sum(match.status == "verified" for match in run.matches)


def test_a_calendar_without_results_does_not_end_the_search():
    pages = {
        "/": page(calendar(), link("Resultados", "/resultados"), title=TITLE),
        "/resultados": page(under_rounds(GAMES), TABLE, title=TITLE),
    }
    run = walk(pages)
    assert verified(run) == 380
    assert run.search.conclusion == "No game is known to be missing: 380 matches of serie-a 2023, 380 verified."


def test_the_rounds_that_the_table_counts_are_fetched_although_the_calendar_has_them():
    links = [link(f"Rodada {number}", f"/rodada/{number}") for number in ROUNDS]
    run = walk({"/": page(TABLE, calendar(35), *links, title=TITLE)} | by_round("/rodada/{}", round_page))
    assert (verified(run), len(run.visited)) == (380, 4)


def test_results_that_cannot_be_found_are_said_to_be_missing():
    run = walk({"/": page(TABLE, calendar(10), title=TITLE)})
    assert run.shortcoming == "the table counts 380 games, and only 100 have a result here"
    assert run.search.conclusion is None


def test_a_few_rounds_that_fail_do_not_cost_those_beyond_them():
    run = walk({f"/rodada/{number}": round_page(number) for number in (1, 4, 8)}, "/rodada/8")
    assert {match.round for match in run.matches} == {1, 4, 8}


def test_a_dead_link_to_the_table_is_not_its_one_request():
    links = link("Tabela de classificação", "/tabela-classificacao"), link("Classificação", "/c")
    run = walk({"/": page(rows(GAMES), *links, title=TITLE), "/c": page(TABLE, title=TITLE)})
    assert (verified(run), run.visited) == (380, ["/", "/tabela-classificacao", "/c"])


def test_the_only_way_to_the_list_is_a_round_linked_from_another_division():
    links = link("Rodada 5", "/serie-c/rodada/5"), link("Rodada 5", "/serie-a/rodada/5")
    pages = {"/": second_division(rows(LEAGUE[:10]), *links), "/serie-a/rodada/5": round_page(5)}
    run = walk(pages, competition="serie-a", round="5")
    assert (len(run.matches), run.visited) == (10, list(pages))


def test_a_league_that_is_printed_as_one_group_is_whole():
    run = walk({"/": page("<h2>Grupo A</h2>", rows(GAMES), TABLE, title=TITLE)})
    assert (verified(run), run.shortcoming) == (380, None)


def test_a_menu_whose_options_have_no_values():
    menu = f"<select name='rodada'>{''.join(f'<option>{number}</option>' for number in ROUNDS)}</select>"
    run = walk({"/j": round_page(38, menu), "/j?rodada=9": round_page(9)}, "/j", round="9")
    assert [match.round for match in run.matches] == [9] * 10


def test_a_result_that_another_round_repeats_on_another_day_is_kept_twice():
    again = replace(FIRST, round=2, day=of_round(2)[0].day)
    run = walk({"/rodada/1": round_page(1), "/rodada/2": page(under_rounds([*of_round(2), again]))}, "/rodada/1")
    assert [match.problems for match in run.matches if match.problems] == [
        ["the same pairing is also in round 2"],
        ["the same pairing is also in round 1"],
    ]


def test_a_feed_tells_the_copies_of_a_game_as_the_crawl_does():
    game = walk({"/": round_page(1)}).matches[0]
    in_another_zone, made_up_late = replace(game, round=None, date="2023-04-16"), replace(game, round=9)
    for copy in (in_another_zone, made_up_late):
        (stage,) = stages_of([game, copy])
        assert len(stage.matches) == 1


SECOND_DIVISION = dict(zip([row["team"] for row in table()], [*SERIE_B[:18], "Londrina", "Náutico"], strict=True))
LEAGUE = [
    replace(g, day=g.day.replace(year=2031), home=SECOND_DIVISION[g.home], away=SECOND_DIVISION[g.away]) for g in GAMES
]
PLAY_OFF = replace(LEAGUE[0], round=39, day=date(2031, 12, 10), home_goals=5)


def second_division(*parts):
    return page(*parts, title="Brasileirão Série B 2031")


def test_play_offs_that_no_link_names_are_looked_for():
    pages = {
        "/jogos": second_division(rows(LEAGUE), link("Próxima", "/jogos?pagina=2")),
        "/jogos?pagina=2": second_division(rows([PLAY_OFF])),
    }
    assert len(walk(pages, "/jogos", competition="serie-b").matches) == 381
    del pages["/jogos?pagina=2"]
    run = walk(pages, "/jogos", competition="serie-b")
    assert run.shortcoming == "the play-offs that follow the league were not found"


def test_play_offs_numbered_as_rounds_spoil_no_game_of_the_league():
    standings = html_table(table_of([(g.home, g.home_goals, g.away_goals, g.away) for g in LEAGUE]))
    pages = {
        "/jogos": second_division(standings, under_rounds(LEAGUE), link("Rodada 39", "/jogos/39")),
        "/jogos/39": second_division(under_rounds([PLAY_OFF])),
    }
    run = walk(pages, "/jogos", competition="serie-b")
    assert (len(run.matches), verified(run)) == (381, 380)
    assert not any(match.problems for match in run.matches)


def test_a_phase_that_was_not_read_is_said_to_be_missing():
    games = [Game(1, FIRST.day, home, 1, 0, away) for home, away in combinations(SERIE_B[:4], 2)]
    first = page("<h2>Primeira fase</h2>", rows(games), link("Segunda fase", "/jogos/2"), title="Série C 2023")
    assert walk({"/jogos": first}, "/jogos", competition="any").shortcoming == (
        "the games of Segunda fase could not be read"
    )
    assert walk({"/jogos": first}, "/jogos", competition="any", max_pages=1).shortcoming == "it may have other phases"
