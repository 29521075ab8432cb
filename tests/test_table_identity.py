"""Which competition and season a table is, when the words around it mislead."""

import pytest

from brasileirao import extract_standings
from tests.support.markup import html_table, page
from tests.support.seasons import ENGLISH, SERIE_B, league_of, table


def names(text):
    return text.split(", ")


SERIE_A = [row["team"] for row in table(2023)]
SERIE_B_2017 = names(
    "América/MG, Internacional, Ceará, Paraná, Londrina, Oeste, Vila Nova, Brasil de Pelotas, Juventude, Boa Esporte, "
    "Paysandu, Figueirense, Criciúma, Goiás, CRB, Guarani, Luverdense, Santa Cruz, ABC, Náutico"
)
FUTURE = [*SERIE_A[:16], "Remo", "Mirassol", "Novorizontino", "Ceará"]
PARA = names("Bragantino, Tapajós, Caeté, Tuna Luso, Castanhal, Remo, Santa Rosa, Cametá, Paysandu, Águia")
PAULISTA_A2 = names("Ituano, Santo André, São Bento, Taubaté, Linense, XV de Piracicaba, Oeste, Rio Claro")


def first_row(rows, *above, title="Portal", url=None):
    return extract_standings(page(*above, html_table(rows), title=title), url=url)[0]


def identity(rows, *above, **options):
    row = first_row(rows, *above, **options)
    return row.competition, row.season


@pytest.mark.parametrize(
    "text",
    [
        "Classificação do Brasileirão Série A 2024",
        "Brasileirão 2022",
        "Campeonato Brasileiro 2027",
        "Brasileirão: veja a classificação final e quem vai à Libertadores 2024",
        "Top 4 qualify to 2024 Libertadores",
        "Copa do Brasil 2024",
        "Série B 2024",
        "Retrospectiva 2019",
    ],
)
@pytest.mark.parametrize("tag", ["h1", "h2", "p"])
def test_a_seasons_exact_clubs_outweigh_any_words(text, tag):
    assert identity(table(2023), f"<{tag}>{text}</{tag}>", title=text, url="http://a.test/2021/") == ("serie-a", 2023)


def test_a_name_or_two_that_cannot_be_read_change_nothing():
    rows = league_of(["Porco", "Imortal", *SERIE_A[2:]])
    assert identity(rows, "<h1>Brasileirão 2024</h1>", title="Brasileirão 2024") == ("serie-a", 2023)


@pytest.mark.parametrize(
    ("headline", "url", "season"),
    [
        ("Brasileirão 2031", None, 2031),
        ("Brasileirão 2031: quem vai à Libertadores 2032", None, 2031),
        ("Brasileirão: a tabela final e os classificados para a Libertadores 2032", None, None),
        ("Brasileirão: veja os times da Sul-Americana de 2032", None, None),
        ("Brasileirão - No ar desde 1998", None, None),
        ("Brasileirão", "http://a.test/serie-a/2031", 2031),
        ("Brasileirão", "http://a.test/api/fase/2031", None),
        ("Brasileirão 2080", None, None),
    ],
)
def test_a_season_that_the_registry_lacks(headline, url, season):
    assert identity(league_of(FUTURE), f"<h1>{headline}</h1>", url=url) == ("serie-a", season)


@pytest.mark.parametrize("rows", [league_of(FUTURE), table(2022)[4:14]], ids=["whole", "teaser"])
def test_a_year_that_the_clubs_contradict_is_left_empty_with_the_reason(rows):
    row = first_row(rows, "<h1>Brasileirão 2007</h1>")
    assert (row.competition, row.season) == ("serie-a", None)
    assert any("did not play in serie-a 2007" in problem for problem in row.problems)


def test_an_old_table_that_was_typed_over_does_not_overrule_its_title():
    rows = table(2013)
    rows[3] = rows[3] | {"wins": rows[3]["wins"] + 2}
    assert identity(rows, "<h1>Brasileirão 2022</h1>") == ("serie-a", None)


@pytest.mark.parametrize(
    "variant",
    names(
        "Sub-16, sub 13, SUB14, U-19, U16s, Under 18, Sub-20 Masculino, Feminino, Master, de Veteranos, 50+, "
        "de Aspirantes, Júnior, Infantil, de Futebol 7, Fut7, Society, de Futsal, de Futebol de Botão, Virtual, "
        "eFootball, de e-Sports, no FIFA 23, EA FC 24"
    ),
)
def test_no_other_kind_of_league_is_serie_a_even_with_its_clubs(variant):
    text = f"Brasileirão {variant} 2023"
    for above, title in [(f"<h1>{text}</h1><h2>Série A</h2>", "Portal"), ("<h2>Classificação</h2>", text)]:
        competition, season = identity(table(2023), above, title=title)
        assert competition.startswith("serie-a ")
        assert season == 2023


@pytest.mark.parametrize("title", ["eBrasileirão 2023", "e-Brasileirão Série A", "Futebol feminino | Classificação"])
def test_a_variant_without_the_competitions_name(title):
    assert identity(table(2023), title=title)[0] != "serie-a"


def test_a_folders_name_is_no_variant():
    assert identity(table(2023), url="http://a.test/site/master/tabela.html") == ("serie-a", 2023)
    assert identity(table(2023), url="http://a.test/brasileiro-sub-17/tabela")[0] == "serie-a sub 17"


def test_names_that_carry_an_age_group():
    assert identity(league_of([f"{name} U17" for name in SERIE_A]), title="Brasileirão")[0] == "serie-a u17"


@pytest.mark.parametrize(
    ("title", "above"),
    [
        ("Brasileirão 2023 | Blog do Júnior", ""),
        ("Técnico do sub-20 assume o Santos; veja a tabela do Brasileirão", ""),
        ("Brasileirão 2023 - Esportes e eSports", ""),
        ("Brasileirão Série A", "<h2>Santos vence no feminino e segue líder</h2>"),
        ("Futebol feminino", "<h2>Brasileirão Série A</h2>"),
        ("Brasileirão Feminino", "<h2>Brasileirão Masculino</h2>"),
        ("Copa do Brasil Sub-17", "<h2>Brasileirão</h2>"),
        ("Brasileirão", "<p>Artilheiro: Júnior Santos</p>"),
    ],
)
def test_a_variants_word_that_is_about_something_else(title, above):
    assert identity(table(2023), above, title=title) == ("serie-a", 2023)


@pytest.mark.parametrize(
    ("clubs", "title", "expected"),
    [
        (SERIE_B_2017, "Campeonato Brasileiro 2017", ("serie-b", 2017)),
        (SERIE_B, "Brasileirão Série A 2025", ("serie-b", 2024)),
        (PARA, "Classificação", ("Parazão", None)),
        (PARA, "Campeonato Paraense 2024", ("Parazão", 2024)),
        (PARA, "Campeonato Paraense Série B 2024", ("Parazão serie b", 2024)),
        (PARA, "Futebol brasileiro: Série A", ("Parazão", None)),
        (PAULISTA_A2, "Classificação", (None, None)),
        (PAULISTA_A2, "Copa Paulista 2024", ("Copa Paulista", 2024)),
        (ENGLISH, "Premier League 23/24", ("Premier League", 2023)),
        (ENGLISH, "Brasileirão", (None, None)),
    ],
)
def test_the_clubs_tell_the_competition(clubs, title, expected):
    assert identity(league_of(clubs), f"<h1>{title}</h1>", title=title) == expected


def test_a_teaser_is_its_divisions_on_any_page():
    assert identity(table(2023)[:6], title="Libertadores 2024") == ("serie-a", None)
    assert identity(league_of(SERIE_B)[:6], title="Brasileirão 2024") == ("serie-b", 2024)


def test_two_competitions_that_nothing_decides_between():
    row = first_row(league_of(names("Alfa, Beta, Gama Sul, Delta, Sigma, Ômega")), title="Copa Verde ou Série D?")
    assert row.competition is None
    assert any(problem.startswith("the competition is unsettled") for problem in row.problems)


@pytest.mark.parametrize(
    ("headline", "competition"),
    [
        ("Brasileirão Online", "serie-a online"),
        ("Brasileirão Série A Online 2023", "serie-a online"),
        ("Brasileirão 2023 Online - Tabela e Classificação", "serie-a"),
        ("Classificação | Brasileirão Online", "serie-a"),
        ("Tabela do Brasileirão online", "serie-a"),
        ("Tabela do Brasileirão Online", "serie-a"),
        ("Brasileirão online: tabela e jogos", "serie-a"),
        ("Série A 2023 | Brasileirão Online", "serie-a"),
    ],
)
def test_online_marks_a_video_game_league_only_as_part_of_its_name(headline, competition):
    items = extract_standings(page(f"<h1>{headline}</h1>", html_table(table(2023, 120)), title=headline))
    assert {item.competition for item in items} == {competition}


@pytest.mark.parametrize("leading", ["São Paulo, Santos", "Corinthians, São Paulo", "Santos, Corinthians"])
def test_any_two_of_a_state_s_clubs_with_most_seasons_tell_its_championship(leading):
    items = extract_standings(page(html_table(league_of([*names(leading), *PAULISTA_A2]))))
    assert {item.competition for item in items} == {"Paulistão"}
