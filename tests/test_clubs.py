"""Who a name is, and which competition a table is."""

import pytest

from brasileirao import extract_standings
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao.errors import KnowledgeError
from tests.support.markup import html_table, page
from tests.support.seasons import ENGLISH, SERIE_B, WOMEN, league_of, table

CLUBS = load_knowledge().clubs
SERIE_A = [row["team"] for row in table(2023)]


def ids(names):
    resolved = Lineup(CLUBS, names).clubs
    return [resolved[name].id if name in resolved else None for name in names]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Atlético-MG", "atletico-mg"),
        ("ATLETICO/GO", "atletico-go"),
        ("Atlético - PR", "athletico-pr"),
        ("Athletico Paranaense - PR", "athletico-pr"),
        ("Botafogo (PB)", "botafogo-pb"),
        ("Botafogo FR", "botafogo-rj"),
        ("América Fc Saf - MG", "america-mg"),
        ("América de Natal", "america-rn"),
        ("Ceará SC", "ceara"),
        ("Avaí - SC", "avai"),
        ("Atlético", None),
        ("América", None),
        ("Botafogo", "botafogo-rj"),
        ("Botafogo-DF", None),
        ("Atlético de Madrid", None),
    ],
)
def test_a_name_by_itself(name, expected):
    assert ids([name, *ENGLISH[:5]])[0] == expected


def test_the_rest_of_the_table_settles_a_shared_name():
    bare = [name.removesuffix("-MG") for name in SERIE_A]
    assert ids(bare) == ids(SERIE_A)
    assert (ids(bare)[2], ids(bare)[4], ids(bare)[19]) == ("atletico-mg", "botafogo-rj", "america-mg")
    assert ids(["Botafogo", "Palmeiras", "Ituano", "Mirassol", "São Bento"])[0] == "botafogo-sp"
    assert ids(["Santos", "América", "Tigres", "Pumas", "León"]) == [None] * 5


def test_the_rosters_follow_promotion_and_relegation():
    rosters = {(roster.competition, roster.season): roster.clubs for roster in CLUBS.rosters}
    assert {season for division, season in rosters if division == "serie-a"} == set(range(2003, 2027))
    for (division, season), clubs in rosters.items():
        assert len(clubs) == {2003: 24, 2004: 24, 2005: 22}.get(season, 20)
        lower = {"serie-a": "serie-b", "serie-b": "serie-c"}.get(division)
        if (lower, season) in rosters and (division, season + 1) in rosters:
            following = rosters[division, season + 1]
            assert not clubs & rosters[lower, season]
            assert len(following & rosters[lower, season]) == 4
            assert len(clubs & rosters[lower, season + 1]) == 4


FUTURE = [*SERIE_A[:14], "Remo", "Mirassol", "Novorizontino", "Vitória", "Tocantinópolis", "Novo Clube"]


@pytest.mark.parametrize(
    ("names", "title", "competition", "season"),
    [
        (SERIE_A, "Tabela", "serie-a", 2023),
        (SERIE_B, "Tabela do Brasileirão", "serie-b", 2024),
        (FUTURE, "Classificação", "serie-a", None),
        (FUTURE, "Brasileirão 2031", "serie-a", 2031),
        (
            [*SERIE_B[4:17], "Remo", "Náutico", "Londrina", "Cuiabá", "Maringá", "Caxias", "Novo Clube"],
            "",
            "serie-b",
            None,
        ),
        (WOMEN, "Brasileirão", "serie-a feminino", None),
        (SERIE_A, "Brasileirão Sub-20 2023", "serie-a sub 20", 2023),
        (ENGLISH, "Serie A 2023/24", None, 2023),
        (ENGLISH, "Campeonato Inglês", "Premier League", None),
    ],
)
def test_competition_and_season(names, title, competition, season):
    first = extract_standings(page(html_table(league_of(names)), title=title))[0]
    assert (first.competition, first.season) == (competition, season)


def test_a_user_adds_clubs_and_aliases(serve, crawl, tmp_path):
    (file := tmp_path / "clubs.toml").write_text(
        'version = 1\n[clubs]\nnovo = { name = "Novo Clube", state = "TO" }\npalmeiras = { aliases = ["Verdão"] }\n',
        "utf-8",
    )
    site = serve({"/": page(html_table(league_of(["Verdão", *FUTURE[1:]])))})
    teams = [item["team"] for item in crawl(site.url, "-s", f"BRASILEIRAO_CLUBS={file}").items]
    assert [(team["id"], team["state"]) for team in (teams[0], teams[-1])] == [("palmeiras", "SP"), ("novo", "TO")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[clubs.novo]\nname = "Novo"\naliases = "N"', "clubs.novo.aliases: Expected `array`"),
        ('[clubs.novo]\nnome = "Novo"', "clubs.novo: .*unknown field `nome`"),
        ('[clubs.novo]\nstate = "TO"', "clubs.novo: a new club needs a name"),
        ('[divisions.serie-a]\n2030 = ["nobody"]', "divisions.serie-a.2030: no club has the id 'nobody'"),
        ("version = 2", "version: this release reads version 1, not 2"),
        ("[clubs", "not valid TOML"),
    ],
)
def test_a_mistake_in_a_users_file(tmp_path, text, message):
    (file := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(KnowledgeError, match=f"mine.toml: {message}"):
        load_knowledge(club_files=[str(file)])


@pytest.mark.parametrize(
    "aside",
    [
        "<p>G-6 vai à Libertadores 2024</p>",
        "<p>Libertadores / Sul-Americana / Rebaixados à Série B</p>",
        "<p>Veja também o Brasileirão feminino</p>",
        "<h3>Classificados para a Libertadores 2024</h3>",
    ],
)
def test_a_legend_does_not_name_the_table(aside):
    markup = page("<h1>Brasileirão</h1>", aside, html_table(table()), title="No ar desde 1998")
    first = extract_standings(markup, url="http://portal.test/?id=1987")[0]
    assert (first.competition, first.season) == ("serie-a", 2023)


def test_a_variant_in_the_title_counts_although_the_heading_lacks_it():
    markup = page("<h1>Campeonato Brasileiro</h1>", html_table(table()), title="Campeonato Brasileiro Sub-20")
    assert extract_standings(markup)[0].competition == "serie-a sub 20"


def test_a_namesake_abroad_or_in_another_state_never_has_the_famous_id():
    assert ids(["Palmeiras", "Grêmio", "Guaraní", "Olimpia"]) == ["palmeiras", "gremio", None, None]
    assert ids(["São Paulo", "Trem", "Oratório", "Santana"]) == ["sao-paulo-ap", "trem", "oratorio", "santana-ap"]
