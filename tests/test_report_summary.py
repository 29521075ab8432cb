"""Every sentence of a summary follows from the data."""

from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from brasileirao._forecast import simulation
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.articles import load_articles
from brasileirao._knowledge.sports import FIGURES
from brasileirao._knowledge.zones import format_of
from brasileirao._memory import PastTable
from brasileirao._report import portuguese
from brasileirao._report.changes import changes_by_memory, changes_by_results
from brasileirao._report.page import to_html
from brasileirao._report.plain import to_markdown, to_text
from brasileirao._report.summary import summarise
from brasileirao.items import Standing, Team
from tests.support.feeds import PORTAL, matches, report_of, standings, team, under_way
from tests.support.oracle import CHECKS, Oracle
from tests.support.seasons import DEDUCTIONS_2013, calendar

#: From this game on, titles and zones come to be settled.
RUN_IN = 300
SETTLED = ("campeão", "garant", "terminaram", "queda", "rebaixados")


def sentences(report):
    return [sentence for paragraph in summarise(report).paragraphs for sentence in paragraph]


def in_two_groups():
    return [replace(r, group=f"Grupo {'AB'[i // 10]}", position=i % 10 + 1) for i, r in enumerate(standings())]


def checked(oracle, report):
    """Give the patterns of a summary's sentences, all of which the oracle has found true."""
    headline = summarise(report).headline
    assert headline is None or oracle.check_headline(headline), headline
    return set(map(oracle.check, sentences(report)))


def patterns_with_matches(season, games):
    adjustments = DEDUCTIONS_2013 if (season, games) == (2013, 380) else None
    rows, listed = standings(season, games, adjustments), under_way(season, games)
    report = report_of(rows, listed)
    assert len(sentences(report)) >= 5, (season, games)
    assert bool(report.outlook) == (games < 380)
    since = calendar(season)[games * 2 // 3][1]
    report.changes = changes_by_results(report.results, since)
    earlier = sum(day < since for _, day in calendar(season))
    chances = {found.team.name: found for found in report.outlook.chances} if report.outlook else None
    return checked(Oracle(season, games, adjustments, earlier, chances), report)


@pytest.mark.end_to_end
def test_every_sentence_is_true_all_through_five_seasons(monkeypatch):
    """After each ten games, and seven games later, when some clubs have a game in hand."""
    monkeypatch.setattr(simulation, "SEASONS", 40)  # The wording is under test, not the model.
    monkeypatch.setattr(simulation, "_BATCH", 40)
    used = set()
    cuts = (*range(10, 381, 10), *range(17, 380, 10))
    for season, games in product((2007, 2013, 2022, 2023, 2024), cuts):
        if games >= RUN_IN or season == 2024:
            used |= patterns_with_matches(season, games)
        else:
            used |= checked(Oracle(season, games), report_of(standings(season, games)))
    for games, year in product((200, 347, 360, 370, 380), (2022, 2026)):
        rows = [replace(row, competition="serie-b", season=year) for row in standings(2022, games)]
        used |= checked(Oracle(2022, games), report_of(rows))
    used |= checked(Oracle(2023, 200), report_of(standings(games=200, competition="Paulistão")))
    used |= checked(Oracle(2023, 200), report_of(standings(games=200, partial=True)[:6]))
    used |= checked(Oracle(2023, 380), report_of(in_two_groups()))
    for freshness in ("live", "behind"):
        used |= checked(Oracle(2023, 200, freshness=freshness), report_of(standings(games=200, freshness=freshness)))
    assert used == set(CHECKS)


@pytest.mark.parametrize(
    "lie",
    [
        "O Botafogo já é campeão, com 73 pontos, três a mais que o Palmeiras.",
        "Leva o título já nessa rodada se vencer.",
        "Para ficar com a taça sem depender de ninguém, basta ao líder somar três dos seis pontos em disputa.",
        "O Fluminense escapa por conta própria se somar mais três pontos.",
        "Se perder, pode terminar a rodada atrás do Flamengo.",
        "Pela 37ª rodada, o Botafogo recebe o Internacional na quarta-feira (4/12).",
        "Só Palmeiras (70 pontos) e Flamengo (66) ainda podem ultrapassar o líder.",
        "Faltam dois rodadas.",
        "Olá.",
    ],
)
def test_the_oracle_catches_a_lie(lie):
    with pytest.raises(AssertionError):
        Oracle(2024, 360).check(lie)


def test_the_lead_names_the_round_the_result_and_the_stakes():
    lead, stakes, *_ = summarise(report_of(standings(2024, 360), under_way(2024, 360))).paragraphs
    assert lead == [
        "O Botafogo venceu o Palmeiras por 3 a 1 na terça-feira (26/11), fora de casa, pela 36ª rodada, "
        "e lidera com 73 pontos, três a mais que o próprio Palmeiras.",
        "Só o Palmeiras ainda pode ultrapassar o líder.",
        "Faltam duas rodadas.",
    ]
    assert stakes[1] == "Leva o título já nessa rodada se vencer e o Palmeiras não vencer."


def test_a_list_of_the_last_round_gives_the_leaders_result_if_it_names_the_season():
    rows, last_round = standings(2024, 360), [match for match in matches(2024) if match.round == 36]
    assert "venceu o Palmeiras por 3 a 1" in to_text(report_of(rows, last_round))
    assert "3 a 1" not in to_text(report_of(rows, [replace(match, season=None) for match in last_round]))


@pytest.mark.parametrize("doubt", [{"awarded": True}, {"status": "inconsistent"}])
def test_an_awarded_or_doubted_score_is_not_told(doubt):
    games = [replace(match, **doubt) if match.round == 36 else match for match in matches(2024, 360)]
    assert sentences(report_of(standings(2024, 360), games))[0].startswith("Após 36 rodadas, o Botafogo lidera")


def test_a_zoned_kick_off_is_told_in_brasilia_time():
    games = under_way(2024, 360)
    for match in games[360:]:
        match.date, match.kickoff = "2024-12-05", "2024-12-05T00:30:00+00:00"
    assert "visita o Internacional na quarta-feira (4/12)" in to_text(report_of(standings(2024, 360), games))


def test_a_table_that_is_behind_is_no_headline():
    for report in (
        report_of(standings(2024, 350), matches(2024, 360)),
        report_of(standings(2024, 350, freshness="behind")),
    ):
        assert summarise(report).headline is None
        assert sentences(report)[0].startswith("Sem contar os últimos resultados, o ")
        assert "A tabela está desatualizada" in to_text(report)


def test_a_table_dated_before_some_results_may_be_behind():
    rows = standings(2024, 350, updated_at="2024-11-25T10:00")
    assert "pode estar desatualizada" in to_text(report_of(rows, matches(2024, 360)[-2:]))
    assert "Tabela atualizada em 25/11/2024, às 10h00." in to_text(report_of(rows))
    assert "desatualizada" not in to_text(report_of(standings(2024, 360, updated_at="2024-01-01"), matches(2024, 360)))


def test_a_live_table_settles_nothing():
    text = to_text(report_of(standings(2022, freshness="live")))
    assert all(words in text for words in ("Parcial: Palmeiras lidera", "Tabela ao vivo", "Com jogos em andamento"))
    assert not any(word in text for word in SETTLED)


@pytest.mark.parametrize(("season", "champion"), [(2007, "São Paulo"), (2013, "Cruzeiro"), (2022, "Palmeiras")])
def test_a_title_is_told_from_the_game_that_settles_it(season, champion):
    for games in range(320, 360, 3):
        told = summarise(report_of(standings(season, games))).headline == f"{champion} é campeão"
        assert told == Oracle(season, games).sure_of(champion, 1), games
    assert told


def test_a_live_game_settles_nothing():
    games = matches(2022)
    games[-1].state = "live"
    text = to_text(report_of(standings(2022), games))
    assert "em andamento" in text
    assert not any(word in text for word in SETTLED)


@pytest.mark.parametrize(
    "unknown", [{"competition": "Paulistão"}, {"competition": "serie-a feminino"}, {"season": 2099}]
)
def test_unknown_rules_give_no_zone_and_no_title(unknown):
    text = to_text(report_of([replace(row, **unknown) for row in standings()]))
    assert "O Palmeiras lidera com 70 pontos, dois a mais que o Grêmio." in text
    assert not any(word in text for word in ("campeão", "G-4", "rebaixamento"))


def test_serie_b_promotes():
    text = to_text(report_of(standings(2022, 370, competition="serie-b")))
    assert "Fluminense" in text.partition(" já garantiram o acesso à Série A.")[0].rpartition("\n")[2]
    assert "Libertadores" not in text


def edited(index, **fields):
    rows = standings()
    rows[index] = replace(rows[index], **fields)
    return rows


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        (standings(partial=True)[:6], "Esta tabela é parcial"),
        (standings()[:19], "pode faltar algum time"),
        (standings(competition=None)[:6], "pode faltar algum time"),
        (edited(5, status="unchecked"), "Não foi possível conferir os números em uma linha (Bragantino)"),
        (edited(5, status="inconsistent"), "Os números não fecham em uma linha (Bragantino)"),
        (edited(1, points=78), "alterados depois da coleta e não fecham (Grêmio)"),
    ],
)
def test_a_doubtful_table_is_only_quoted(rows, notice):
    report = report_of(rows)
    assert sentences(report) == ["O Palmeiras aparece em primeiro lugar, com 70 pontos."]
    assert notice in to_text(report)


def test_nothing_is_said_without_a_proved_leader():
    assert sentences(report_of(standings(status="unchecked"))) == []
    assert sentences(report_of(standings(partial=True)[8:12])) == []


def test_groups_and_other_sports_are_only_quoted():
    rows = in_two_groups()
    assert sentences(report_of(rows)) == ["Palmeiras (Grupo A) e São Paulo (Grupo B) lideram as suas chaves."]
    basketball = [
        Standing(position=3 - wins, team=Team(name), points=2 + wins, wins=wins, losses=2 - wins, status="verified")
        for name, wins in (("Franca", 2), ("Minas", 1), ("Bauru", 0))
    ]
    assert sentences(report_of(basketball)) == ["Franca aparece em primeiro lugar, com quatro pontos."]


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
    assert "divergem nos números de dois times" in text
    assert "ª rodada" in to_text(report_of(standings(), matches()))
    assert "ª rodada" not in text


def past(games, day, start=PORTAL, **fields):
    seen = f"2023-12-{day:02}T15:00:00+00:00"
    return PastTable(seen, seen, start, "football", standings(games=games, start=start, **fields))


def test_changes_are_since_the_last_different_table():
    report = report_of(standings())
    others = past(370, 3, "http://other.test/"), past(370, 4, competition="serie-b"), past(380, 7), past(300, 9)
    report.changes = changes_by_memory(report.league, [past(100, 1), past(310, 2), *others])
    before, now = Oracle(2023, 310).order, Oracle(2023, 380).order
    assert {move.team.name: move.climb for move in report.changes.moves} == {
        name: before.index(name) - now.index(name) for name in now
    }
    (told,) = [sentence for sentence in sentences(report) if "o Palmeiras tomou a liderança do Botafogo;" in sentence]
    assert Oracle(2023, 380, earlier=310).check(told)
    since = changes_by_memory(report.league, [past(100, 1), past(310, 2), *others], date(2023, 12, 2))
    assert since.day == date(2023, 12, 1)
    assert changes_by_memory(report_of(standings(games=200)).league, [past(300, 1)]) is None


def test_articles_and_plurals():
    chape, stranger = Team("Chapecoense", "chapecoense"), Team("arsenal")
    assert portuguese.subject(chape, team("Flamengo"), stranger) == "Chapecoense, Flamengo e arsenal"
    assert [portuguese.of(chape), portuguese.of(stranger)] == ["da Chapecoense", "de arsenal"]
    assert [portuguese.subject(chape), portuguese.subject(stranger)] == ["A Chapecoense", "arsenal"]
    assert portuguese.the(replace(team("Flamengo"), name="Flamengo - RJ")) == "o Flamengo"
    assert [portuguese.count(n, "ponto") for n in (1, 0, -1, 2.5)] == [
        "um ponto",
        "zero ponto",
        "−1 ponto",
        "2,5 pontos",
    ]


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
    assert f"{name} é campeão" in "".join(child.content for child in inline)


def swapped(rows, index):
    rows[index].position, rows[index + 1].position = rows[index + 1].position, rows[index].position
    return report_of(rows)


def test_a_tie_broken_against_the_rules_relegates_nobody():
    report = swapped(standings(adjustments={"Santos": 1}), 15)
    assert "não segue os critérios de desempate do campeonato (Santos e Bahia)" in to_text(report)
    assert not any(word in to_text(report) for word in ("rebaixa", "escapou"))
    assert [bool(report.league.zone(row)) for row in report.league.rows[15:18]] == [False, False, True]
    assert "terminaram no G-4" in to_text(report)


def test_a_tie_broken_against_the_rules_gives_no_title():
    rows = standings(adjustments={"Grêmio": 2})
    assert "O Grêmio é campeão" in to_text(report_of(rows))
    assert "campeão" not in to_text(swapped(rows, 0))


def test_clubs_that_have_not_played_fight_for_no_zone():
    rows = standings(**dict.fromkeys(FIGURES, 0))
    rows[0] = replace(rows[0], points=3, played=1, wins=1, goals_for=1, goal_difference=1)
    rows[-1] = replace(rows[-1], played=1, losses=1, goals_against=1, goal_difference=-1)
    text = to_text(report_of(rows))
    assert "O Palmeiras lidera com três pontos" in text
    assert not any(word in text for word in ("G-4", "G-6", "rebaixamento"))


@pytest.mark.parametrize("render", [to_text, to_html])
def test_an_edit_is_not_blamed_on_the_source(render):
    assert "como a fonte os publicou" in render(report_of(edited(1, status="inconsistent")))
    assert "como a fonte os publicou" not in render(report_of(edited(1, points=78)))


def test_a_finished_serie_b_tells_who_went_up():
    assert "Atlético-MG e Flamengo subiram para a Série A." in to_text(report_of(standings(competition="serie-b")))


def test_one_club_with_both_records():
    assert "66 gols marcados, e a melhor defesa, com 27 gols sofridos." in to_text(report_of(standings(2022)))
