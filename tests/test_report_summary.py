"""Every sentence of a summary follows from the data."""

from dataclasses import replace

import pytest

from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.articles import load_articles
from brasileirao._knowledge.sports import FIGURES
from brasileirao._knowledge.zones import format_of
from brasileirao._memory import PastTable
from brasileirao._report import portuguese
from brasileirao._report.changes import find_changes
from brasileirao._report.page import to_html
from brasileirao._report.plain import to_markdown, to_text
from brasileirao._report.summary import summarise
from brasileirao.items import Standing, Team
from tests.support.feeds import PORTAL, matches, report_of, standings, team
from tests.support.oracle import CHECKS, Oracle
from tests.support.seasons import DEDUCTIONS_2013


def sentences(report):
    return [sentence for paragraph in summarise(report).paragraphs for sentence in paragraph]


def test_every_round_of_four_seasons():
    """After each ten games, and seven games later, when some clubs have a game in hand."""
    used = set()
    for season in (2007, 2013, 2022, 2023):
        for games in (*range(10, 381, 10), *range(17, 380, 10)):
            adjustments = DEDUCTIONS_2013 if (season, games) == (2013, 380) else None
            oracle = Oracle(season, games, adjustments)
            report = report_of(standings(season, games, adjustments), matches(season, games))
            told = sentences(report)
            assert len(told) >= 5, (season, games)
            assert oracle.check_headline(summarise(report).headline), (season, games)
            used.update(map(oracle.check, told))
    assert used == set(CHECKS)


@pytest.mark.parametrize("lie", ["O título está garantido: nenhum rival pode mais tomar o primeiro lugar.", "Olá."])
def test_the_oracle_catches_a_lie(lie):
    with pytest.raises(AssertionError):
        Oracle(2023, 370).check(lie)


@pytest.mark.parametrize(("season", "champion"), [(2007, "São Paulo"), (2013, "Cruzeiro"), (2022, "Palmeiras")])
def test_a_title_is_told_from_the_game_that_settles_it(season, champion):
    for games in range(320, 360, 3):
        told = summarise(report_of(standings(season, games))).headline == f"{champion} conquista o título"
        assert told == Oracle(season, games).sure_of(champion, 1), games
    assert told


def test_a_live_game_settles_nothing():
    games = matches(2022)
    games[-1].state = "live"
    text = to_text(report_of(standings(2022), games))
    assert "jogo em andamento" in text
    assert not any(word in text for word in ("título", "garant", "terminaram", "queda"))


@pytest.mark.parametrize(
    "unknown", [{"competition": "Paulistão"}, {"competition": "serie-a feminino"}, {"season": 2099}]
)
def test_unknown_rules_give_no_zone_and_no_title(unknown):
    text = to_text(report_of([replace(row, **unknown) for row in standings()]))
    assert "O Palmeiras lidera com 70 pontos, 2 a mais que o Grêmio." in text
    assert not any(word in text for word in ("título", "G-4", "rebaixamento"))


def test_serie_b_promotes():
    text = to_text(report_of(standings(2022, 370, competition="serie-b")))
    assert "o Fluminense" in text.partition(" já garantiram o acesso à Série A.")[0].rpartition("\n")[2]
    assert "Libertadores" not in text


def edited(index, **fields):
    rows = standings()
    rows[index] = replace(rows[index], **fields)
    return rows


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        (standings(partial=True)[:6], "esta tabela é parcial"),
        (standings()[:19], "pode faltar algum time"),
        (standings(competition=None)[:6], "pode faltar algum time"),
        (edited(5, status="unchecked"), "não foi possível conferir os números em uma linha (Bragantino)"),
        (edited(5, status="inconsistent"), "os números não fecham em uma linha (Bragantino)"),
        (edited(1, points=78), "alterados depois da coleta e não fecham (Grêmio)"),
    ],
)
def test_a_doubtful_table_is_only_quoted(rows, notice):
    report = report_of(rows)
    assert sentences(report) == ["A fonte traz o Palmeiras em primeiro lugar, com 70 pontos."]
    assert notice in to_text(report)


def test_nothing_is_said_without_a_proved_leader():
    assert sentences(report_of(standings(status="unchecked"))) == []
    assert sentences(report_of(standings(partial=True)[8:12])) == []


def test_groups_and_other_sports_are_only_quoted():
    rows = [replace(r, group=f"Grupo {'AB'[i // 10]}", position=i % 10 + 1) for i, r in enumerate(standings())]
    assert sentences(report_of(rows)) == [
        "Grupo A: a fonte traz o Palmeiras em primeiro lugar, com 70 pontos.",
        "Grupo B: a fonte traz o São Paulo em primeiro lugar, com 53 pontos.",
    ]
    basketball = [
        Standing(position=3 - wins, team=Team(name), points=2 + wins, wins=wins, losses=2 - wins, status="verified")
        for name, wins in (("Franca", 2), ("Minas", 1), ("Bauru", 0))
    ]
    assert sentences(report_of(basketball)) == ["A fonte traz Franca em primeiro lugar, com 4 pontos."]


def test_before_the_first_game():
    rows = standings(**dict.fromkeys(FIGURES, 0))
    rows[-1].points = rows[-1].points_adjustment = -2
    report = report_of(rows)
    assert sentences(report) == ["A tabela ainda não conta nenhum jogo."]
    assert not any(map(report.league.zone, report.league.rows))


def test_a_position_shared_across_an_edge_is_in_no_zone():
    rows = standings(games=10)
    assert rows[15].points == rows[16].points
    rows[16].position = 16
    report = report_of(rows)
    assert [bool(report.league.zone(row)) for row in rows[15:18]] == [False, False, True]
    assert "rebaixamento" not in to_text(report)


@pytest.mark.parametrize("games", [matches()[10:], matches(date=None)], ids=["some missing", "no dates"])
def test_streaks_need_every_game_and_its_date(games):
    assert "não vence há 11 jogos" in to_text(report_of(standings(), matches()))
    assert not any(word in to_text(report_of(standings(), games)) for word in (" há ", "últimos"))


def test_matches_that_contradict_the_table_are_not_news():
    games = matches()
    games[-1].home_goals += 9
    text = to_text(report_of(standings(), games))
    assert "divergem nos números de 2 times" in text
    assert "ª rodada" in to_text(report_of(standings(), matches()))
    assert "ª rodada" not in text


def past(games, day, start=PORTAL, **fields):
    seen = f"2023-12-{day:02}T15:00:00+00:00"
    return PastTable(seen, seen, start, "football", standings(games=games, start=start, **fields))


def test_changes_are_since_the_last_different_table():
    report = report_of(standings())
    others = past(370, 3, "http://other.test/"), past(370, 4, competition="serie-b"), past(380, 7), past(300, 9)
    report.changes = find_changes(report.league, [past(100, 1), past(310, 2), *others])
    before, now = Oracle(2023, 310).order, Oracle(2023, 380).order
    assert {move.team.name: move.climb for move in report.changes.moves} == {
        name: before.index(name) - now.index(name) for name in now
    }
    assert "Desde a tabela de 02/12/2023, às 12h00, o Palmeiras tomou o primeiro lugar do Botafogo;" in to_text(report)
    assert find_changes(report_of(standings(games=200)).league, [past(300, 1)]) is None


def test_articles_and_plurals():
    chape, stranger = Team("Chapecoense", "chapecoense"), Team("arsenal")
    assert portuguese.subject(chape, team("Flamengo"), stranger) == "A Chapecoense, o Flamengo e arsenal"
    assert (portuguese.of(chape, stranger), portuguese.subject(stranger)) == ("da Chapecoense e de arsenal", "arsenal")
    assert portuguese.the(replace(team("Flamengo"), name="Flamengo - RJ")) == "o Flamengo"
    assert [portuguese.count(n, "ponto") for n in (1, 0, -1, 2.5)] == ["1 ponto", "0 pontos", "−1 ponto", "2,5 pontos"]


def test_the_data_agrees_with_the_registry():
    registry = load_knowledge().clubs
    assert set(load_articles()) <= set(registry.clubs)
    rosters = {(roster.competition, roster.season): roster.clubs for roster in registry.rosters}
    for (competition, season), clubs in rosters.items():
        if rules := format_of(competition, season):
            first, last = rules.relegation.places
            assert rules.clubs == len(clubs)
            if competition == "serie-a" and (following := rosters.get((competition, season + 1))):
                assert len(clubs - following) == last - first + 1


def test_markdown_keeps_names_as_text():
    from markdown_it import MarkdownIt  # Rich depends on it.

    name = "1. <b>*x*</b> [a](http://a.test) `y` &amp; ~~z~~"
    rows = edited(0, team=Team(name))
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(to_markdown(report_of(rows)))
    inline = [child for token in tokens for child in token.children or ()]
    assert {token.tag for token in tokens} == {"h1", "p", ""}
    assert {child.type for child in inline} == {"text"}
    assert f"{name} conquistou o título" in "".join(child.content for child in inline)


def swapped(rows, index):
    rows[index].position, rows[index + 1].position = rows[index + 1].position, rows[index].position
    return report_of(rows)


def test_a_tie_broken_against_the_rules_relegates_nobody():
    report = swapped(standings(adjustments={"Santos": 1}), 15)
    assert "não segue os critérios de desempate do campeonato (Santos e Bahia)" in to_text(report)
    assert not any(word in to_text(report) for word in ("rebaixamento", "escapou"))
    assert [bool(report.league.zone(row)) for row in report.league.rows[15:18]] == [False, False, True]
    assert "terminaram no G-4" in to_text(report)


def test_a_tie_broken_against_the_rules_gives_no_title():
    rows = standings(adjustments={"Grêmio": 2})
    assert "O Grêmio conquistou o título" in to_text(report_of(rows))
    assert "título" not in to_text(swapped(rows, 0))


def test_clubs_that_have_not_played_fight_for_no_zone():
    rows = standings(**dict.fromkeys(FIGURES, 0))
    rows[0] = replace(rows[0], points=3, played=1, wins=1, goals_for=1, goal_difference=1)
    rows[-1] = replace(rows[-1], played=1, losses=1, goals_against=1, goal_difference=-1)
    text = to_text(report_of(rows))
    assert "O Palmeiras lidera com 3 pontos" in text
    assert not any(word in text for word in ("G-4", "G-6", "rebaixamento"))


@pytest.mark.parametrize("render", [to_text, to_html])
def test_an_edit_is_not_blamed_on_the_source(render):
    assert "como a fonte os publicou" in render(report_of(edited(1, status="inconsistent")))
    assert "como a fonte os publicou" not in render(report_of(edited(1, points=78)))


def test_a_finished_serie_b_tells_who_went_up():
    assert "terminaram no G-4 e garantiram o acesso à Série A." in to_text(report_of(standings(competition="serie-b")))


def test_one_club_with_both_records():
    assert "O Palmeiras também tem a melhor defesa, com 27 gols sofridos." in sentences(report_of(standings(2022)))
