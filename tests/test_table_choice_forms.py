"""The official table, its phase and its clubs, where a page words or lays them out in a less usual way."""

import json

import pytest

from brasileirao import extract_matches, extract_standings
from tests.support.competitions import SERIE_C, blocks, headed, in_json, played
from tests.support.markup import COLUMNS, TITLES, html_table, page
from tests.support.seasons import plain_rows, results, table, table_of

RUNNING = table(2023, 250)
SIX_ROUNDS = table_of(results(2023)[:60])
PAULISTAS = ["Palmeiras", "Santos", "São Paulo", "Corinthians", "Guarani", "Ponte Preta", "Ituano", "Água Santa"]


def read(title, *body, url=None):
    return extract_standings(page(f"<h1>{title}</h1>", *body, title=title), url)


def typed(rows):
    lines = [TITLES, *([row[name] for name in COLUMNS] for row in rows)]
    return "<pre>" + "\n".join("  ".join(map(str, line)) for line in lines) + "</pre>"


def ids_in(title, names):
    return {item.team.name: item.team.id for item in read(title, html_table(played(names)))}


@pytest.mark.parametrize("layout", [html_table, blocks, typed])
@pytest.mark.parametrize("mark", ["<h2><i class=icon></i> {}</h2>", "<div class=title>{}</div>"])
@pytest.mark.parametrize(
    ("label", "rival"),
    [
        ("Classificação final", table(2022)),
        ("Classificação final", table(2023)),
        ("Com o jogo de logo mais", table(2023, 251)),
    ],
)
def test_a_sound_table_does_not_hide_the_official_one_in_another_layout(label, rival, mark, layout):
    first = f"<div>{mark.format(label)}{html_table(rival)}</div>"
    second = f"<div>{mark.format('Classificação')}{layout(RUNNING)}</div>"
    assert plain_rows(read("Tabela do Brasileirão", first, second)) == RUNNING


def test_last_years_table_does_not_hide_this_years_data():
    assert plain_rows(read("Brasileirão 2023", html_table(table(2022)), in_json([("Tabela", RUNNING)]))) == RUNNING


@pytest.mark.parametrize("later", [lambda name, rows: f"<h2>{name}</h2>{blocks(rows)}", lambda *one: in_json([one])])
def test_a_later_phase_in_another_layout_is_the_current_one(later):
    second = played(SERIE_C[:8], unplayed=20)
    items = read("Série C 2024", headed([("1ª fase", played(SERIE_C, turns=1))]), later("2ª fase", second))
    assert (plain_rows(items), items[0].phase) == (second, "2ª fase")


def test_a_finished_single_turn_gives_way_to_the_season_under_way():
    running = played([*PAULISTAS[:6], "Noroeste", "Velo Clube"], turns=1, unplayed=12)
    tables = [("Classificação final", played(PAULISTAS, turns=1)), ("Classificação", running)]
    assert plain_rows(read("Paulistão", headed(tables))) == running


def test_a_table_of_blocks_keeps_a_label_that_its_text_lacks():
    panel = f"<div aria-labelledby=name>{blocks(table(2023, 190))}</div><span id=name>Primeiro turno</span>"
    assert {item.partial for item in read("Brasileirão 2023", panel)} == {True}


@pytest.mark.parametrize(
    "title",
    [
        "Tabela se a trave fosse gol",
        "Se os pênaltis não existissem",
        "Classificação só com os clássicos",
        "Desempenho desde a 20ª rodada",
        "Quem mais pontuou desde a troca de técnico",
        "Campanha dos clubes no último mês",
        "Recorte: seis jogos",
        "Classificação após a 30ª rodada",
    ],
)
def test_a_variant_that_stands_alone_is_partial(title):
    assert {item.partial for item in read("Brasileirão 2023", headed([(title, SIX_ROUNDS)]))} == {True}
    assert {item.partial for item in read(f"{title} | Brasileirão 2023", html_table(SIX_ROUNDS))} == {True}


def test_an_address_or_a_key_may_count_the_last_games():
    assert read("Brasileirão 2023", html_table(SIX_ROUNDS), url="http://portal.test/tabela?ultimos=6")[0].partial
    assert extract_standings(json.dumps({"last6": SIX_ROUNDS}))[0].partial


@pytest.mark.parametrize(
    "title",
    [
        "E se o campeonato acabasse hoje? Veja a classificação",
        "Se liga nesse ranking",
        "Classificação somente com jogos encerrados",
        "Tabela do Brasileirão: Botafogo lidera desde a 3ª rodada",
        "Gol no segundo tempo tira o Bahia do Z4; veja a classificação",
        "Botafogo vence e matemáticos dão 90% de chance; veja a tabela",
        "Brasileirão: Endrick, do sub-20, estreia; veja a tabela",
    ],
)
def test_news_over_the_official_table_does_not_make_it_a_variant(title):
    for items in read(title, html_table(RUNNING)), read("Brasileirão 2023", headed([(title, RUNNING)])):
        assert {(item.competition, item.partial, item.status) for item in items} == {("serie-a", False, "verified")}


@pytest.mark.parametrize("name", ["até 17 anos", "Sub-Quinze", "para maiores de 40 anos", "Sub-45", "Delas", "Fut-6"])
def test_an_age_in_any_words_is_not_serie_a(name):
    assert read(f"Brasileirão {name} 2023", html_table(RUNNING))[0].competition.startswith("serie-a ")


def test_a_field_beside_the_rows_may_name_the_variant():
    data = {"campeonato": "Brasileirão 2023", "genero": "feminino", "classificacao": RUNNING}
    assert extract_standings(json.dumps(data))[0].competition == "serie-a feminino"


@pytest.mark.parametrize(("taken", "status"), [(24, "verified"), (264, "inconsistent")])
def test_a_deduction_on_the_last_row_has_a_limit(taken, status):
    *others, last = table(2023)
    rows = [*others, last | {"points": last["points"] - taken}]
    assert read("Brasileirão 2023", html_table(rows))[-1].status == status


@pytest.mark.parametrize(("title", "season"), [("Table on February 22, 2020", None), ("Table, round 22, 2020", 2020)])
def test_a_days_year_is_not_a_season(title, season):
    assert read(title, html_table(played(["Leeds", "Fulham", "Brentford", "Cardiff"])))[0].season == season


def test_a_regional_cup_has_its_regions_clubs():
    north_east = {"Sport": "sport", "Vitória": "vitoria", "Botafogo": "botafogo-pb", "Fluminense": None}
    north = {"Vasco": "vasco-ac", "Santos": "santos-ap", "Vitória": "vitoria-es", "Paysandu": "paysandu"}
    assert ids_in("Copa do Nordeste 2025", list(north_east)) == north_east
    assert ids_in("Copa Verde 2025", list(north)) == north


def test_a_name_shared_only_with_foreign_clubs_is_settled_by_brazilian_company():
    assert ids_in("Torneio de verão", ["Fortaleza", "Sousa", "Moto Club", "Altos"])["Fortaleza"] == "fortaleza"
    assert ids_in("Torneio de verão", ["Fortaleza", "Millonarios", "Once Caldas", "Junior"])["Fortaleza"] is None


def test_todays_gremio_prudente_is_not_the_club_of_2010():
    assert ids_in("Paulistão 2025", [*PAULISTAS, "Grêmio Prudente"])["Grêmio Prudente"] is None


@pytest.mark.parametrize(
    ("last", "first_competition"), [("Sport 1 x 0 Vitória", "serie-a"), ("Sport 1 x 0 Coritiba", None)]
)
def test_unlabelled_games_are_a_divisions_if_its_clubs_meet_no_others(last, first_competition):
    games = [game for game in results(2023)[:10] if "Coritiba" not in game][:7]
    lines = [*(f"{home} {scored} x {conceded} {away}" for home, scored, conceded, away in games), last]
    matches = extract_matches(page(*(f"<p>16/04/2023 {line}</p>" for line in lines)))
    assert [match.competition for match in matches] == [first_competition] * 7 + [None]
