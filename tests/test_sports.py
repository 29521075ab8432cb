"""Each sport comes from one TOML file."""

import re

import pytest

from brasileirao import extract_standings
from brasileirao.errors import KnowledgeError
from tests.support.markup import html_table, link, page, tr
from tests.support.seasons import FIGURES, ROOT, table


def grid(titles, rows):
    return f"<table>{tr(titles.split(','), 'th')}{''.join(tr([n, *row]) for n, row in enumerate(rows, 1))}</table>"


RECORDS = [(6, 0), (4, 2), (2, 4), (0, 6)]
NBB = grid(
    "Pos,Equipe,PTS,J,V,D,PRO,CON,Saldo",
    [
        (name, 2 * w + lost, 6, w, lost, 480 + 9 * w, 480 + 9 * lost, 9 * (w - lost))
        for name, (w, lost) in zip(["Franca", "Flamengo", "Minas", "Bauru"], RECORDS, strict=True)
    ],
)
SUPERLIGA = grid(
    "Pos,Equipe,P,J,V,D,SP,SC,Saldo de sets",
    [
        (name, 3 * w, 6, w, lost, 3 * w + lost, 3 * lost + w, 2 * (w - lost))
        for name, (w, lost) in zip(["Sada Cruzeiro", "Sesi", "Campinas", "Suzano"], RECORDS, strict=True)
    ],
)
TEAMS = ["McLaren", "Ferrari", "Red Bull", "Mercedes", "Aston Martin", "Alpine", "Haas", "Williams"]
DRIVERS = grid(
    "Pos,Piloto,Equipe,Pontos",
    [(f"<b>Ana{chr(97 + n)}</b> <b>Silva{chr(97 + n)}</b>", TEAMS[n // 2], 200.5 - 10 * n) for n in range(16)],
)
CONSTRUCTORS = grid("Pos,Equipe,Pontos", [(name, 391 - 40 * n) for n, name in enumerate(TEAMS)])
PORTAL = {
    "/": page(link("Esportes", "/e")),
    "/e": page(link("Futebol", "/1"), link("Basquete", "/2"), link("Vôlei", "/3"), link("Fórmula 1", "/4")),
    "/1": page(link("Classificação", "/1c"), title="Futebol"),
    "/2": page(link("NBB", "/2c"), title="Basquete"),
    "/3": page(link("Superliga", "/3c"), title="Vôlei"),
    "/4": page(link("Mundial de Pilotos", "/4p"), link("Construtores", "/4c"), title="Fórmula 1"),
    "/1c": page(html_table(table())),
    "/2c": page(NBB),
    "/3c": page(SUPERLIGA),
    "/4p": page(DRIVERS),
    "/4c": page(CONSTRUCTORS),
}


@pytest.mark.parametrize(
    ("sport", "first", "rows", "status", "pages"),
    [
        ("football", ("Palmeiras", 70, 20, None), 20, "verified", 4),
        ("basketball", ("Franca", 12, 6, None), 4, "verified", 4),
        ("volleyball", ("Sada Cruzeiro", 18, 6, None), 4, "verified", 4),
        ("formula1", ("Anaa Silvaa", 200.5, None, "Drivers"), 24, "unchecked", 5),
    ],
)
def test_one_portal_gives_each_sport_its_own_table(serve, crawl, sport, first, rows, status, pages):
    site = serve(PORTAL)
    run = crawl(site.url, sport=sport)
    item = run.items[0]
    assert (item["team"]["name"], item["points"], item["wins"], item["group"]) == first
    assert (len(run.items), len(site.visited)) == (rows, pages)
    assert {(item["status"], item["partial"]) for item in run.items} == {(status, False)}


@pytest.mark.parametrize(
    ("sport", "leader"),
    [("football", "Palmeiras"), ("basketball", "Franca"), ("volleyball", "Sada Cruzeiro"), ("formula1", "Anaa Silvaa")],
)
def test_a_sport_reads_only_its_own_table(sport, leader):
    pages = DRIVERS, NBB, SUPERLIGA, html_table(table())
    assert [rows[0].team.name for markup in pages if (rows := extract_standings(markup, sport=sport))] == [leader]


def test_tables_that_look_alike_go_by_their_headings():
    def short(names):
        return grid("Pos,Equipe,P,J,V,D", [(n, 2 * w + d, 6, w, d) for n, (w, d) in zip(names, RECORDS, strict=True)])

    markup = f"<h2>Vôlei</h2>{short(['Sesi', 'Osasco', 'Minas', 'Praia'])}"
    markup += f"<h2>NBB</h2>{short(['Franca', 'Mogi', 'Pato', 'Bauru'])}"
    assert [extract_standings(markup, sport=sport)[0].team.name for sport in ("volleyball", "basketball")] == [
        "Sesi",
        "Franca",
    ]


@pytest.mark.parametrize("last", [(0, 0), (6, 0), (6, 90)], ids=["has not played", "gave up every game", "is weak"])
def test_one_team_with_few_goals_does_not_make_handball_football(last):
    games, goals = last
    rows = [
        ("Pinheiros", 11, 6, 5, 1, 0, 190, 140, 50),
        ("Taubaté", 7, 6, 3, 1, 2, 170, 150, 20),
        ("Nacional", 6, 6, 3, 0, 3, 160, 150, 10),
        ("Maringá", 0, games, 0, 0, games, goals, 170 if games else 0, goals - 170 if games else 0),
    ]
    assert extract_standings(grid("Pos,Time,P,J,V,E,D,GP,GC,SG", rows)) == []


def test_one_team_with_many_goals_does_not_make_football_handball():
    rows = [
        ("Santos", 3, 1, 1, 0, 0, 21, 0, 21),
        ("Bahia", 0, 0, 0, 0, 0, 0, 0, 0),
        ("Sport", 0, 0, 0, 0, 0, 0, 0, 0),
        ("Remo", 0, 1, 0, 0, 1, 0, 21, -21),
    ]
    assert [row.goals_for for row in extract_standings(grid("Pos,Time,P,J,V,E,D,GP,GC,SG", rows))] == [21, 0, 0, 0]


def test_a_typo_before_the_first_round_does_not_make_football_another_sport():
    rows = [row | dict.fromkeys(FIGURES, 0) for row in table()]
    rows[5]["goals_for"] = 9
    statuses = [row.status for row in extract_standings(html_table(rows))]
    assert (len(statuses), statuses[5]) == (20, "inconsistent")


def test_a_race_result_is_not_the_championship():
    race = grid("Pos,Piloto,Voltas,Pontos", [(f"Piloto {name}", 71 - n // 3, 25 - n) for n, name in enumerate(TEAMS)])
    assert extract_standings(race, sport="formula1") == []


HANDBALL = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "sports.md").read_text("utf-8"), re.DOTALL)[1]


def test_the_docs_handball(serve, crawl, tmp_path):
    (file := tmp_path / "handball.toml").write_text(HANDBALL, "utf-8")
    rows = [
        ("Pinheiros", 11, 6, 5, 1, 0, 180, 150),
        ("Taubaté", 7, 6, 3, 1, 2, 170, 160),
        ("Praia", 0, 6, 0, 0, 6, 140, 180),
    ]
    own = {"/e": PORTAL["/e"] + link("Handebol", "/h"), "/h": page(grid("#,Equipe,P,J,V,E,D,GP,GC", rows))}
    run = crawl(serve(PORTAL | own).url, sport=file)
    assert [(i["team"]["name"], i["goals_for"], i["status"]) for i in run.items] == [
        (r[0], r[6], "verified") for r in rows
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("2*wins + draws", "2*wns + draws", "table.points: 'wns' is none of points, played"),
        ("2*wins + draws", "2*(wins)", r"table.points: '2\*\(wins\)' is not a sum"),
        ("played = wins", "played wins", "table.identities: .* has no '='"),
        ("identities", "identites", "table: .*unknown field `identites`"),
        ("weight = 4", 'weight = "high"', r"links\[1\].weight: Expected `float`, got `str`"),
        ('name = "handball"', "", "top level: .*missing required field `name`"),
        ("goals_for = [", "goals = [", "titles: 'goals' is none of"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_cause(tmp_path, right, wrong, message):
    (file := tmp_path / "handball.toml").write_text(HANDBALL.replace(right, wrong, 1), "utf-8")
    with pytest.raises(KnowledgeError, match=f"handball.toml: {message}"):
        extract_standings("", sport=file)
