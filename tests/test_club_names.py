"""Which club a printed name is, in its company."""

import pytest

from brasileirao import extract_standings
from brasileirao._identity.teams import team_named, with_state
from brasileirao._knowledge import load_knowledge
from tests.support.markup import html_table, page
from tests.support.seasons import league_of, table

CLUBS = load_knowledge().clubs


def ids(names, title="Classificação"):
    rows = extract_standings(page(html_table(league_of(names.split(", "))), title=title))
    return [row.team.id for row in rows]


def id_alone(name, state=None, registry=CLUBS):
    return team_named(name, (with_state(name, state),), registry, state).id


@pytest.mark.parametrize(
    "suffix",
    ["S.a.f.", "S.A.F", "Saf", "S A F", "(SAF)", "- SAF", "S/A", "S.A.", "Ltda.", "F.C.", "F. C. S.A.F.", "E.C. S/A"],
)
def test_any_spelling_of_a_legal_suffix(suffix):
    plain = [row["team"] for row in table(2023)]
    assert ids(", ".join(f"{name} {suffix}" for name in plain)) == ids(", ".join(plain))
    assert None not in ids(", ".join(plain))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Cruzeiro Esporte Clube - Sociedade Anônima do Futebol", "cruzeiro"),
        ("Vasco da Gama S.a.f. - RJ", "vasco"),
        ("Botafogo (SP) S/A", "botafogo-sp"),
        ("E.C. Bahia", "bahia"),
        ("Vasco-AC", "vasco-ac"),
        ("Vasco da Gama (AC)", "vasco-ac"),
        ("Vasco-SE", None),
        ("Palmeiras/SC", None),
        ("Grêmio-RR", None),
        ("Paysandu SC", "paysandu"),
        ("Bragantino do Pará", "bragantino-pa"),
        ("Flamengo (Piauí)", "flamengo-pi"),
        ("Santos (BRA)", "santos"),
        ("Santos Laguna", None),
    ],
)
def test_what_stands_beside_a_name(name, expected):
    assert id_alone(name) == expected


@pytest.mark.parametrize(
    ("name", "state", "expected"),
    [
        ("Atlético", "GO", "atletico-go"),
        ("Atlético", "Minas Gerais", "atletico-mg"),
        ("Atlético-MG", "mg", "atletico-mg"),
        ("Vasco", "AC", "vasco-ac"),
        ("Palmeiras", "RO", None),
        ("Palmeiras", "ativo", "palmeiras"),
    ],
)
def test_a_state_in_its_own_field(name, state, expected):
    assert id_alone(name, state) == expected


@pytest.mark.parametrize(
    ("names", "title", "expected"),
    [
        ("Flamengo, LDU, Deportivo Táchira, Central Córdoba", "Grupo C", "flamengo"),
        ("Fortaleza, Racing, Colo-Colo, Atlético Bucaramanga", "Grupo E", "fortaleza"),
        ("Santos, Unión La Calera, Universidad de Quito, Tacuary", "Sul-Americana", "santos"),
        ("Botafogo, PSG, Atlético de Madrid, Seattle Sounders", "Mundial de Clubes", "botafogo-rj"),
        ("Bragantino, Vélez, Estudiantes, Nacional", "Libertadores", "bragantino"),
        ("Guaraní, Bolívar, Palestino, Caracas", "Libertadores", None),
        ("Fortaleza, Millonarios, Once Caldas, Santa Fe, Envigado, Llaneros", "Tabla", None),
        ("Bragantino, Remo, Paysandu, Tuna Luso, Castanhal, Cametá", "Classificação", "bragantino-pa"),
        ("Bragantino, Remo, Paysandu, Amazônia", "Parazão", "bragantino-pa"),
        ("Vasco, Galvez, Humaitá, Rio Branco, Andirá, Independência", "Classificação", "vasco-ac"),
        ("Flamengo, Altos, Parnahyba, River, Picos, 4 de Julho", "Classificação", "flamengo-pi"),
        ("Grêmio, Baré, Mundão, Progresso", "Campeonato Roraimense", None),
        ("Palmeiras, Unidos da Vila, Beira Rio, Estrela Azul, Canarinho, Onze Amigos", "Classificação", None),
    ],
)
def test_the_company_tells_a_famous_club_from_its_namesake(names, title, expected):
    assert ids(names, title)[0] == expected


def test_every_club_is_found_by_its_name_and_state():
    assert [club.id for club in CLUBS.clubs.values() if id_alone(club.name, club.state) != club.id] == []


def test_a_users_own_copy_of_a_shipped_club_keeps_its_id(tmp_path):
    (file := tmp_path / "clubs.toml").write_text(
        '[clubs]\ntuna = { name = "Tuna Luso", state = "PA" }\n'
        'naca = { name = "Naça", state = "AM", shared = ["Nacional"] }\n',
        "utf-8",
    )
    registry = load_knowledge(club_files=[str(file)]).clubs
    found = [id_alone(name, registry=registry) for name in ("Tuna Luso", "Nacional-AM", "Nacional-PB")]
    assert found == ["tuna", "naca", "nacional-pb"]
