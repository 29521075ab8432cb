"""Games in JSON, XML and CSV, in the shapes that feeds have and under keys that tell nothing."""

import json
import random
import string

import pytest

from brasileirao import extract_matches

GAMES = [
    ("Bahia", 2, 1, "Santos"),
    ("Grêmio", 0, 0, "Goiás"),
    ("Cuiabá", 1, 3, "Flamengo"),
    ("Ceará", 4, 0, "Palmeiras"),
]
DAY = "2024-04-13"
WHEN = f"{DAY}T19:00:00Z"
IDS = {name: number for number, name in enumerate((name for h, _, _, a in GAMES for name in (h, a)), 260)}


def each(make):
    return [make(*game) for game in GAMES]


def read(data):
    return extract_matches(data if isinstance(data, str) else json.dumps(data))


def scores(matches):
    return [(one.home.name, one.home_goals, one.away_goals, one.away.name) for one in matches]


def one_game(**fields):
    (match,) = read([{"home": "Bahia", "away": "Santos", "round": 3, **fields}])
    return match


def scoreboard_event(h, x, y, a):
    sides = [
        {"homeAway": "away", "score": str(y), "team": {"abbreviation": "ABC", "displayName": a}},
        {"homeAway": "home", "score": str(x), "team": {"abbreviation": "XYZ", "displayName": h}},
    ]
    return {"date": WHEN, "status": {"type": {"completed": True}}, "competitions": [{"competitors": sides}]}


def scores_by_period(h, x, y, a):
    periods = [("1ST_HALF", "home", 0), ("CURRENT", "away", y), ("1ST_HALF", "away", 0), ("CURRENT", "home", x)]
    return {
        "starting_at": f"{DAY} 19:00:00",
        "participants": [{"name": a, "meta": {"location": "away"}}, {"name": h, "meta": {"location": "home"}}],
        "scores": [{"description": kind, "score": {"goals": n, "participant": side}} for kind, side, n in periods],
    }


def xml_by_reference():
    games = each(
        lambda h, x, y, a: (
            f'<MatchData><MatchInfo Period="FullTime"><Date>{DAY} 16:00:00</Date></MatchInfo>'
            f'<TeamData Side="Home" HalfScore="0" Score="{x}" TeamRef="t{IDS[h]}"/>'
            f'<TeamData Side="Away" HalfScore="0" Score="{y}" TeamRef="t{IDS[a]}"/></MatchData>'
        )
    )
    teams = [f'<Team uID="t{number}"><Name>{name}</Name></Team>' for name, number in IDS.items()]
    return f'<?xml version="1.0"?><Feed>{"".join(games + teams)}</Feed>'


SHAPES = {
    "the date above the sides": {"events": each(scoreboard_event)},
    "an entry for each side and period": each(scores_by_period),
    "XML with teams by reference": xml_by_reference(),
    "parts side by side": each(
        lambda h, x, y, a: {
            "fixture": {"date": WHEN, "status": {"short": "FT", "elapsed": 90}},
            "teams": {"home": {"name": h}, "away": {"name": a}},
            "goals": {"home": x, "away": y},
            "score": {"halftime": {"home": 0, "away": 0}, "penalty": {"home": None, "away": None}},
        }
    ),
    "typed prefixes": each(
        lambda h, x, y, a: {"strHomeTeam": h, "strAwayTeam": a, "intAwayScore": y, "intHomeScore": x, "dateEvent": DAY}
    ),
    "names in languages": each(
        lambda h, x, y, a: {
            "Date": WHEN,
            "Home": {"Score": x, "TeamName": [{"Locale": "pt-BR", "Description": h}]},
            "Away": {"Score": y, "TeamName": [{"Locale": "pt-BR", "Description": a}]},
        }
    ),
    "several names": each(
        lambda h, x, y, a: {
            "data": "13/04/2024",
            "mandante": {"nome": f"Clube {h} SAF", "sigla": "ABC", "nome_popular": h, "gols": x},
            "visitante": {"nome": f"Clube {a} SAF", "sigla": "XYZ", "nome_popular": a, "gols": y},
        }
    ),
    "pairs of ids and counts": {
        "events": each(lambda h, x, y, a: {"date": DAY, "teams": [IDS[h], IDS[a]], "main_results": [str(x), str(y)]}),
        "teams": [{"id": number, "title": {"pt": name}} for name, number in IDS.items()],
    },
    "a list under its day": {DAY: each(lambda h, x, y, a: {"team1": h, "team2": a, "score": {"ft": [x, y]}})},
    "glued marks": each(lambda h, x, y, a: {"dt": DAY, "timev": a, "timem": h, "golsv": y, "golsm": x}),
    "unknown counts beside ranks": each(
        lambda h, x, y, a: {"date": DAY, "home": h, "away": a, "home_pos": 1, "away_pos": 2, "home_q": x, "away_q": y}
    ),
    "arrays under titles": {
        "values": [["Data", "Mandante", "Visitante", "Placar"], *each(lambda h, x, y, a: [DAY, h, a, f"{x} x {y}"])]
    },
    "bare arrays": each(lambda h, x, y, a: [DAY, h, x, y, a]),
    "CSV with odds": "Date;Home;Away;HG;AG;Res;PH;PA\n"
    + "\n".join(each(lambda h, x, y, a: f"13/04/2024;{h};{a};{x};{y};H;2;3")),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_one_round_in_the_shapes_of_feeds(shape):
    matches = read(SHAPES[shape])
    assert scores(matches) == GAMES
    assert {(one.date, one.state) for one in matches} == {(DAY, "finished")}


@pytest.mark.parametrize("seed", range(15))
def test_a_season_under_made_up_keys(seed):
    rng = random.Random(seed)
    teams = ["Alvorada", "Boa Vista", "Cachoeira", "Dourados", "Esperança", "Figueira", "Guarita", "Horizonte"]
    keys = ["q" + "".join(rng.sample(string.ascii_lowercase, 5)) + "z" for _ in range(7)]
    keys.sort(reverse=True)
    expected, records = [], []
    for number in range(1, 8):
        teams.insert(1, teams.pop())
        for pair in zip(teams[:4], teams[:3:-1], strict=True):
            home, away = rng.sample(pair, 2)
            x, y = rng.choices(range(4), k=2)
            day = f"2024-05-{number * 4:02}"
            expected.append((number, day, home, x, y, away))
            records.append(dict(zip(keys, [rng.randrange(9000), number, day, home, away, x, y], strict=True)))
    matches = read({"x": records})
    assert [(one.round, one.date, *score) for one, score in zip(matches, scores(matches), strict=True)] == expected


def test_sorted_unknown_keys_say_neither_who_is_at_home_nor_whose_a_count_is():
    assert read(each(lambda h, x, y, a: {"bq": a, "cz": x, "dd": DAY, "kw": h, "mu": y})) == []


CITIES = ["São Paulo", "Fortaleza", "Cuiabá", "Londrina"]
NO_GAMES = {
    "flights": [
        {"p": one, "k": other, "d": DAY, "n": len(one) % 2, "b": len(other) % 3}
        for one in CITIES
        for other in CITIES
        if one != other
    ],
    "transfers": each(lambda h, x, y, a: {"player": "João Silva", "from": h, "to": a, "date": DAY, "years": x, "n": y}),
    "transfers under unknown keys": each(lambda h, x, y, a: {"z": h, "k": a, "d": DAY}),
    "winners and losers": each(lambda h, x, y, a: {"winner": h, "loser": a, "date": DAY, "w": x, "l": y}),
    "a table with two names for each club": each(lambda h, x, y, a: {"n": h, "m": f"{h} FC", "w": x, "l": y}),
    "news": each(lambda h, x, y, a: {"t": f"Notícia {h}", "s": a, "d": DAY, "likes": x, "shares": y}),
}


@pytest.mark.parametrize("case", NO_GAMES)
def test_lists_of_other_things(case):
    assert read(NO_GAMES[case]) == []


@pytest.mark.parametrize("name", ["odds", "halfTimeScore", "redCards", "rank", "predictedScore", "aggregateScore"])
def test_other_counts_are_no_goals(name):
    matches = read(each(lambda h, x, y, a: {"home": h, "away": a, "date": DAY, name: {"home": x, "away": y}}))
    assert [one.home_goals for one in matches] == [None] * len(GAMES)


@pytest.mark.parametrize(
    ("fields", "score", "state"),
    [
        ({"status": "IN_PLAY"}, "0-0", "live"),
        ({"status": {"state": "in", "completed": False}}, "0-0", "live"),
        ({"minuto": 67}, "1-0", "live"),
        ({"x": "45+2'"}, "1-0", "live"),
        ({"x": "Segundo tempo"}, "1-0", "live"),
        ({"isLive": True}, "1-0", "live"),
        ({"matchIsFinished": False}, "1-0", "live"),
        ({"status": "FT", "minute": 90, "periodo": "2T"}, "1-0", "finished"),
        ({"transmissao": {"ao_vivo": True}}, "1-0", "finished"),
        ({"status": {"state": "post", "name": "STATUS_POSTPONED"}}, "0-0", "postponed"),
        ({"finished": True, "cancelled": True}, "0-0", "postponed"),
        ({"status": "ABD"}, "1-0", "postponed"),
        ({"jogo_ja_comecou": False}, "0-0", "scheduled"),
        ({"status": "pre"}, "0-0", "scheduled"),
    ],
)
def test_states(fields, score, state):
    match = one_game(score=score, **fields)
    assert (match.state, match.home_goals is not None) == (state, state in ("live", "finished"))


def test_an_awarded_game():
    match = one_game(score="3-0", status="AWARDED")
    assert (match.state, match.awarded, match.home_goals) == ("finished", True, 3)


@pytest.mark.parametrize(
    "fields",
    [
        {"placar": "1 (4) x (3) 1"},
        {"score": {"ending": "Shootout", "regular": [0, 0], "extra": [1, 1], "full": [5, 4]}},
        {"score": {"ft": [0, 0], "et": [1, 1], "p": [4, 3]}},
        {"homeScore": {"current": 5, "penalties": 4}, "awayScore": {"current": 4, "penalties": 3}},
        {"gols_mandante": "1", "gols_visitante": "1", "penaltis_mandante": "4", "penaltis_visitante": "3"},
    ],
)
def test_a_shoot_out_is_never_in_the_goals(fields):
    match = one_game(**fields)
    assert (match.home_goals, match.away_goals, match.home_penalties, match.away_penalties) == (1, 1, 4, 3)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"previousStartDate": "2024-03-01T16:00", "doorTime": f"{DAY}T14:00", "startDate": f"{DAY}T16:00"}, "16:00"),
        ({"date": "2024-04-14", "time": "00:30:00", "dateLocal": DAY, "timeLocal": "21:30:00"}, "21:30"),
        ({"utcDate": "2024-04-14T00:30:00Z", "data": "13/04/2024", "hora": "21h30"}, "21:30"),
        ({"data": f"{DAY}T00:00:00.000Z", "hora": "16:00"}, "16:00"),
        ({"date": f"{DAY}T00:00:00-03:00"}, None),
        ({"date": WHEN, "timeValid": False}, None),
    ],
)
def test_the_day_and_the_hour_are_of_one_zone(fields, expected):
    match = one_game(**fields)
    assert (match.date, match.time) == (DAY, expected)


@pytest.mark.parametrize(
    "fields",
    [
        {"date": "2024-04-14", "timeUtc": "00:30"},
        {"date": "14/04/2024", "timeUtc": "00:30"},
        {"date": "14/04/2024", "time": "00:30:00Z"},
        {"date": "04/14/2024", "time": "02:30+02:00"},
        {"Date (GMT)": "14/04/2024 00:30"},
        {"dateUtc": "14/04/2024 00:30", "timezone": "America/Manaus"},
        {"timestamp": "13/04/2024 21:30"},
        {"date": "13/04/2024", "time": "21:30+99:00"},
    ],
)
def test_an_hour_keeps_its_zone_however_its_day_is_written(fields):
    data = json.dumps([{"home": "Bahia", "away": "Santos", **fields}])
    (match,) = extract_matches(data, timezone="America/Sao_Paulo")
    assert (match.date, match.time, match.kickoff) == (DAY, "21:30", f"{DAY}T21:30:00-03:00")


def test_what_a_game_is_part_of():
    game = {
        "campeonato": {"nome": "Brasileirão Série C", "temporada": 2024},
        "fase": "Segunda fase",
        "grupo": "B",
        "estadio": {"cidade": "João Pessoa", "nome": "Almeidão"},
        "mandante": {"nome": "Botafogo", "uf": "PB"},
        "visitante": {"nome": "Remo", "uf": "PA"},
    }
    (match,) = read({"rodadas": {"4": [{**game, "data": DAY}]}})
    assert (match.competition, match.season, match.phase, match.group) == ("serie-c", 2024, "Segunda fase", "Grupo B")
    assert (match.round, match.venue, match.home.name, match.home.state) == (4, "Almeidão", "Botafogo", "PB")


def test_a_teams_figures_are_not_the_score_of_its_next_game():
    row = {
        "gols_mandante": 9,
        "gols_visitante": 4,
        "proximo": {"mandante": "Bahia", "visitante": "Santos", "data": DAY},
    }
    assert scores(read([row])) == [("Bahia", None, None, "Santos")]


def test_an_event_with_its_sides_in_its_name():
    event = {"@type": "SportsEvent", "name": "Bahia x Santos - Brasileirão", "startDate": WHEN}
    assert scores(read(event)) == [("Bahia", None, None, "Santos")]


def test_the_games_of_a_sites_ticker_are_not_the_pages():
    league = each(lambda h, x, y, a: {"mandante": h, "visitante": a, "placar": f"{x} x {y}"})
    ticker = [{"campeonato": "Jogos da Amizade", "mandante": "Brasil", "visitante": "China", "data": DAY}]
    rows = "".join(each(lambda h, x, y, a: f"<li>{h} {x} x {y} {a}</li>")[:3])
    assert scores(read(f"<ul>{rows}</ul><script>var state = {json.dumps([ticker, league])};</script>")) == GAMES


def test_groups_of_two_games_are_read_together():
    games = each(lambda h, x, y, a: {"mandante": h, "visitante": a, "zk_mandante": x, "zk_visitante": y, "rodada": 1})
    assert scores(read([{"lista": games[:2]}, {"lista": games[2:]}])) == GAMES


@pytest.mark.parametrize("dated", [0, 3])
def test_a_fixture_with_no_date_is_a_game(dated):
    games = each(lambda h, x, y, a: {"mandante": h, "visitante": a, "placar_mandante": None, "placar_visitante": None})
    for game in games[:dated]:
        game["data"] = DAY
    assert [match.date for match in read(games)] == [DAY] * dated + [None] * (4 - dated)


def test_a_list_of_goals_is_not_an_empty_score():
    results = [
        {"resultName": "Halbzeitergebnis", "pointsTeam1": 1, "pointsTeam2": 0},
        {"resultName": "Endergebnis", "pointsTeam1": 2, "pointsTeam2": 1},
    ]
    match = one_game(matchResults=results, goals=[{"matchMinute": 4, "scoreTeam1": 1, "scoreTeam2": 0}])
    assert (match.home_goals, match.away_goals) == (2, 1)


def test_a_passing_flag_that_is_unset_says_nothing():
    assert one_game(score="2-1", status="Fim", justEnded=False).state == "finished"


def test_games_of_different_hours_are_not_all_in_stoppage_time():
    def states(hours):
        games = each(lambda h, x, y, a: {"home": h, "away": a, "score": f"{x}-{y}", "clock": "96'"})
        dated = [game | {"date": f"{DAY}T{hour}:00:00Z"} for game, hour in zip(games, hours, strict=True)]
        return {match.state for match in read(dated)}

    assert states([13, 16, 19, 19]) == {"finished"}
    assert states([19, 19, 19, 19]) == {"live"}


def test_a_compact_date_under_an_unknown_key():
    assert one_game(score="2-1", Esd=20240413183000).date == DAY


def test_the_end_of_a_game_is_not_its_kickoff():
    assert one_game(fullTimeAt=f"{DAY}T20:53:00Z", kickOffTime=WHEN).time == "19:00"


def test_a_round_with_its_own_number():
    games = each(lambda h, x, y, a: {"home": h, "away": a, "score": f"{x}-{y}"})
    assert {match.round for match in read({"weeks": [{"number": 7, "matches": games}]})} == {7}


@pytest.mark.parametrize(
    "make",
    [
        lambda h, x, y, a: {"q": DAY, "lados": [{"nm": a, "g": y, "k": "A"}, {"nm": h, "g": x, "k": "H"}]},
        lambda h, x, y, a: {"home": h, "away": a, "date": DAY, "placar": f"{h} {x}x{y} {a}"},
        lambda h, x, y, a: {"home": h, "away": a, "scores": [{"name": a, "score": y}, {"name": h, "score": x}]},
        lambda h, x, y, a: {"label": f"{h} - {a}, {x} - {y}", "date": DAY},
        lambda h, x, y, a: {"title": {"rendered": f"{h} vs {a}"}, "results": [str(x), str(y)], "date": DAY},
        lambda h, x, y, a: [DAY, f"<a href='/t'>{h}</a>", f"<b>{x} x {y}</b>", f"<a href='/t'>{a}</a>"],
    ],
    ids=["letters", "names in the score", "scores by name", "one text", "a title", "cells with markup"],
)
def test_sides_and_goals_that_no_key_names(make):
    assert scores(read(each(make))) == GAMES


def test_a_feed_of_results_but_not_one_of_stories():
    def feed(titles):
        items = "".join(
            f"<item><title>{title}</title><pubDate>14 Apr 2024 09:00 GMT</pubDate></item>" for title in titles
        )
        return read(f'<?xml version="1.0"?><rss><channel>{items}</channel></rss>')

    results = feed(each("{} {} - {} {}".format))
    assert scores(results) == GAMES
    assert {match.date for match in results} == {None}
    assert feed(["Bahia 2 x 1 Santos", "Santos demite o técnico", "Grêmio renova com zagueiro"]) == []


@pytest.mark.parametrize(
    "when",
    [{"date": "202404131600"}, {"date": {"year": 2024, "month": 4, "day": 13}}, {"ano": 2024, "mes": 4, "dia": 13}],
)
def test_a_date_without_seconds_or_in_parts(when):
    assert one_game(score="2-1", **when).date == DAY


def test_a_pending_game_has_no_goalless_draw():
    assert one_game(score="0-0", status="pendente").state == "scheduled"


def test_sorted_keys_in_another_language_keep_their_sides():
    games = each(lambda h, x, y, a: {"bortalag": a, "bortamal": y, "datum": DAY, "hemmalag": h, "hemmamal": x})
    assert scores(read(games)) == GAMES


def test_goals_in_an_object_for_the_status():
    assert one_game(event_status={"status": "closed", "home_score": 2, "away_score": 1}).home_goals == 2


def test_a_national_team_that_has_only_its_country_and_code():
    sides = {"home_team": {"country": "Brazil", "code": "BRA"}, "away_team": {"country": "Serbia", "code": "SER"}}
    assert scores(read([{**sides, "score": "2-0", "date": DAY}])) == [("Brazil", 2, 0, "Serbia")]


def test_teams_that_are_listed_by_their_type():
    games = each(lambda h, x, y, a: {"home_id": IDS[h], "away_id": IDS[a], "score": f"{x}-{y}", "date": DAY})
    teams = [{"type": "team", "id": number, "attributes": {"name": name}} for name, number in IDS.items()]
    assert scores(read({"data": games, "included": teams})) == GAMES


def test_a_delimited_file_with_no_titles():
    assert scores(read("\n".join(each(lambda h, x, y, a: f"13/04/2024;{h};{x};{y};{a}")))) == GAMES


def test_a_written_score_outranks_two_columns_of_cards():
    assert scores(read(each(lambda h, x, y, a: [DAY, h, x % 2, a, y % 2, f"{x} : {y}"]))) == GAMES
