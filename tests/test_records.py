"""Tables in JSON and XML, in the shapes that sports APIs serve."""

import json
from xml.sax.saxutils import escape

import pytest

from brasileirao import extract_matches, extract_standings
from tests.support.markup import COLUMNS, TITLES
from tests.support.seasons import ENGLISH, FIGURES, league_of, plain_rows, table

ROWS = table(2023)
HOME = {row["team"]: row for row in table(2023, venue="home")}
AWAY = {row["team"]: row for row in table(2023, venue="away")}
SCRAMBLED = sorted(ROWS, key=lambda row: row["team"])
KEYS = ("posicao", "time", "pontos", "jogos", "vitorias", "empates", "derrotas", "gols_pro", "gols_contra", "saldo")


def values(row, names=COLUMNS):
    return [row[name] for name in names]


def record(row, keys=KEYS):
    return dict(zip(keys, values(row), strict=True))


def figures(row):
    return dict(zip(KEYS[2:], values(row, FIGURES), strict=True))


def with_stats(stats):
    return [{"rank": row["position"], "team": {"id": 7, "name": row["team"]}, "stats": stats(row)} for row in SCRAMBLED]


def views(row):
    return {"home": HOME[row["team"]], "away": AWAY[row["team"]], "total": row}.items()


def team_id(row):
    return 900 - 7 * row["position"]


JSON = {
    "typed keys": [record(row, [f"{'str' if k == 'time' else 'int'}{k.title()}" for k in KEYS]) for row in ROWS],
    "a prefix of the site's own": [record(row, [f"CLS_{key.upper()}" for key in KEYS]) for row in SCRAMBLED],
    "filed by name": {row["team"]: figures(row) | {"pos": row["position"]} for row in SCRAMBLED},
    "arrays filed by name": {"titles": TITLES[2:], "rows": {row["team"]: values(row, FIGURES) for row in ROWS}},
    "arrays under headers": {"sets": [{"headers": KEYS, "rowSet": [values(row) for row in SCRAMBLED]}]},
    "arrays under described columns": {
        "columns": [{"title": title, "width": 40} for title in TITLES],
        "body": {"data": [values(row) for row in ROWS]},
    },
    "a sheet's values": {"range": "A1:J21", "values": [TITLES, *(list(map(str, values(row))) for row in ROWS)]},
    "a list for each column": {key: [row[name] for row in ROWS] for key, name in zip(KEYS, COLUMNS, strict=True)},
    "a data frame": {k: dict(enumerate(row[name] for row in ROWS)) for k, name in zip(KEYS, COLUMNS, strict=True)},
    "bare figures with titles above": {"headers": TITLES[2:], "rows": with_stats(lambda row: values(row, FIGURES))},
    "values in lists": [{key: [value] for key, value in record(row).items()} for row in SCRAMBLED],
    "values in objects": [{k: {"value": v, "bold": False} for k, v in record(row).items()} for row in SCRAMBLED],
    "names by language": [record(r) | {"time": {"en": f"{r['team']} Club", "pt-BR": r["team"]}} for r in ROWS],
    "names in a list of locales": [
        record(row) | {"time": {"Name": [{"Locale": "en-GB", "Description": row["team"]}]}} for row in ROWS
    ],
    "named values": with_stats(lambda r: [{"statName": k, "value": float(v)} for k, v in figures(r).items()]),
    "named values under unknown keys": with_stats(lambda r: [{"k": k, "n": v} for k, v in figures(r).items()]),
    "values named by an object": with_stats(
        lambda r: [{"type_id": at, "value": v, "type": {"name": k}} for at, (k, v) in enumerate(figures(r).items())]
    ),
    "named values of three views, the overall one last": with_stats(
        lambda r: [{"name": k, "scope": s, "value": v} for s, own in views(r) for k, v in figures(own).items()]
    ),
    "three views in a list": with_stats(lambda row: [{"where": s} | figures(own) for s, own in views(row)]),
    "teams by id, beside runs of results": {
        "teams": [{"teamId": team_id(row), "name": row["team"]} for row in SCRAMBLED],
        "table": [
            {"team": {"id": team_id(r)}, "form": f"{r['position']:05b}".translate({48: "L", 49: "W"})} | figures(r)
            for r in ROWS
        ],
    },
}


def tags(pairs):
    return "".join(f"<{key}>{escape(str(value))}</{key}>" for key, value in pairs.items())


def attributes(pairs):
    return " ".join(f'{key}="{value}"' for key, value in pairs.items())


def each(write, rows=ROWS):
    return "\n".join(map(write, rows))


def stat_tags(row):
    return "".join(f'<Stat Type="{key}">{value}</Stat>' for key, value in figures(row).items())


IN_ELEMENTS = each(lambda row: f"<equipe>{tags(record(row))}</equipe>")
XML = {
    "elements": f"<classificacao>{IN_ELEMENTS}</classificacao>",
    "attributes": f"<table>{each(lambda row: f'<entry {attributes(record(row))}/>', SCRAMBLED)}</table>",
    "Latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?><tabela>{IN_ELEMENTS}</tabela>'.encode("latin-1"),
    "namespaces": f'<s:Envelope xmlns:s="urn:s"><s:Body xmlns="urn:b">{IN_ELEMENTS}</s:Body></s:Envelope>',
    "entities of HTML, and a bare ampersand": "<feed><fonte>A & B</fonte>"
    + IN_ELEMENTS.replace("ã", "&atilde;").replace("Bahia", "<![CDATA[Bahia]]>")
    + "</feed>",
    "named values": "<Feed>"
    + each(lambda row: f"<Row><Team id='1'>{row['team']}</Team><Stats>{stat_tags(row)}</Stats></Row>")
    + "</Feed>",
    "teams by reference": "<Feed><Document><Standings>"
    + each(lambda r: f"<Record TeamRef='t{team_id(r)}'><Standing>{tags(figures(r))}</Standing></Record>")
    + "</Standings>"
    + each(lambda row: f"<Team uID='t{team_id(row)}'><Name>{row['team']}</Name></Team>", SCRAMBLED)
    + "</Document></Feed>",
}


@pytest.mark.parametrize("case", JSON)
def test_one_table_in_many_shapes_of_json(case):
    items = extract_standings(json.dumps(JSON[case]))
    assert plain_rows(items) == ROWS
    assert {(item.status, item.partial) for item in items} == {("verified", False)}


@pytest.mark.parametrize("case", XML)
def test_one_table_in_many_shapes_of_xml(case):
    items = extract_standings(XML[case])
    assert plain_rows(items) == ROWS
    assert {(item.status, item.partial) for item in items} == {("verified", False)}


def test_prefixed_keys_name_figures_that_arithmetic_cannot_tell():
    records = [{"nm_time": r["team"], "qtd_jogos": r["played"], "nr_pontos": r["points"]} for r in ROWS]
    items = extract_standings(json.dumps(records))
    assert [(i.team.name, i.points, i.played) for i in items] == [(r["team"], r["points"], 38) for r in ROWS]


@pytest.mark.parametrize("key", ["nome-comum", "nome_popular", "commonName", "knownName", "displayName"])
def test_of_several_names_the_common_one_is_taken(key):
    names = [{"slug": f"time-{r['position']}", "name": f"Esporte Clube {r['team']}", key: r["team"]} for r in ROWS]
    records = [{"team": team} | figures(row) for team, row in zip(names, ROWS, strict=True)]
    assert plain_rows(extract_standings(json.dumps(records))) == ROWS


def test_no_entity_is_expanded_and_no_file_is_read(tmp_path):
    (tmp_path / "name.txt").write_text("Bahia")
    doctype = f'<!DOCTYPE t [<!ENTITY a "Santos"><!ENTITY b SYSTEM "{(tmp_path / "name.txt").as_uri()}">]>'
    feed = f"{doctype}<tabela>{IN_ELEMENTS.replace('Santos', 'Time &a;').replace('Bahia', 'Time &b;')}</tabela>"
    names = {item.team.name for item in extract_standings(feed)}
    assert len(names) == 20
    assert {"Time &a;", "Time &b;"} <= names


GROUPS = {"A": league_of(ENGLISH[:4]), "B": league_of(ENGLISH[4:9]), "C": league_of(ENGLISH[9:11])}
GROUPED = {
    "a list of groups": {
        "grupos": [
            {"nome_grupo": f"Grupo {g}", "tabela": [record(r) for r in rows[::-1]]} for g, rows in GROUPS.items()
        ]
    },
    "groups by key": {f"Grupo {group}": list(map(record, rows)) for group, rows in GROUPS.items()},
    "groups as lists of ids": {
        "equipes": {str(at): {"nome": name} for at, name in enumerate(ENGLISH, 50)},
        "classificacao": {
            "grupo": {g: [50 + ENGLISH.index(row["team"]) for row in rows] for g, rows in GROUPS.items()},
            "equipe": {50 + ENGLISH.index(r["team"]): figures(r) for rows in GROUPS.values() for r in rows},
        },
    },
}


@pytest.mark.parametrize("case", GROUPED)
def test_every_group_is_read_whatever_its_size(case):
    items = extract_standings(json.dumps(GROUPED[case]))
    assert [(item.group, item.team.name) for item in items] == [
        (f"Grupo {group}", row["team"]) for group, rows in GROUPS.items() for row in rows
    ]


def test_the_names_beside_the_records_give_the_season():
    data = {
        "seasonDisplayName": "2019 Premier League",
        "season_id": 2031,
        "rows": list(map(record, league_of(ENGLISH))),
    }
    assert {item.season for item in extract_standings(json.dumps(data))} == {2019}


def test_a_live_table_does_not_replace_the_official_one():
    live, official = ([record(row) for row in table(2023, games)] for games in (305, 300))
    data = [{"isLive": True, "rows": live}, {"isLive": False, "rows": official}]
    assert plain_rows(extract_standings(json.dumps(data))) == table(2023, 300)


def test_games_are_read_from_xml_and_from_arrays_under_headers():
    keys = ("round", "homeTeam", "awayTeam", "homeGoals", "awayGoals")
    games = [(3, "Bahia", "Santos", 2, 1), (3, "Grêmio", "Goiás", 0, 0), (3, "Cruzeiro", "Coritiba", 1, 4)]
    xml = "".join(f"<match {attributes(dict(zip(keys, game, strict=True)))}/>" for game in games)
    for body in (f"<matches>{xml}</matches>", json.dumps({"headers": keys, "rows": games})):
        assert [(m.round, m.home.name, m.away.name, m.home_goals, m.away_goals) for m in extract_matches(body)] == games
