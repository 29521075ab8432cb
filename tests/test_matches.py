"""Results and fixtures on one page, and the table computed from them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brasileirao import Match, Team, compute_standings, extract_matches, extract_standings
from tests.support.markup import html_table, page, tr
from tests.support.seasons import DEDUCTIONS_2013, FIXTURES, plain_rows, results, table

GAMES = results(2023)[:10]


def scores(matches):
    return [(m.home.name, m.home_goals, m.away_goals, m.away.name) for m in matches]


def each(form, wrap="{}"):
    return wrap.format(
        "\n".join(form.format(h=h, a=a, x=x, y=y, H=h[:3].upper(), A=a[:3].upper()) for h, x, y, a in GAMES)
    )


def records(make):
    return json.dumps([make(*game) for game in GAMES])


def in_pairs(form, wrap="{}"):
    return wrap.format("\n".join(form.format(*one, *other) for one, other in zip(GAMES[::2], GAMES[1::2], strict=True)))


IDS = {name: number for number, name in enumerate(sorted(name for h, _, _, a in GAMES for name in (h, a)), 260)}


def by_id(teams, home, away, ref=int):
    games = [{"id": 260, home: ref(IDS[h]), away: ref(IDS[a]), "placar": f"{x} x {y}"} for h, x, y, a in GAMES]
    return json.dumps({"estadios": [{"id": 260, "nome": "Maracanã"}], **teams, "jogos": games})


TABLE = "<table>{}</table>"
SAME_GAMES = {
    "2 x 1": each("<li>{h} {x} x {y} {a}</li>"),
    "2-1 in a cell": each("<tr><td>{h}<td>{x}-{y}<td>{a}", TABLE),
    "2:1 beside a kick-off time": each("<tr><td>16:00<td>{h}<td>{x}:{y}<td>{a}<td>21:30", TABLE),
    "two cells": each("<tr><td>{h}<td>{x}<td>{y}<td>{a}", TABLE),
    "after both names": each("<tr><td>{h} - {a}<td>{x}-{y}<td>Maracanã", TABLE),
    "one side under the other": each("<div><p><b>{h}</b><i>{x}</i></p><p><b>{a}</b><i>{y}</i></p></div>"),
    "half-time score": each("<tr><td>{h}<td><b>{x}:{y}</b><i>0:0</i><td>{a}<td>(0-0)", TABLE),
    "shoot-out": each("<li>{h} {x} (4) x (3) {y} {a}</li>"),
    "odds and expected goals": each("<tr><td>{h}<td>1.4<td>{x}–{y}<td>0.9<td>{a}<td>2.10<td>3,25<td>31%", TABLE),
    "codes, with names in the crests": each(
        '<div><p>{H}<img title="{h}"></p><b>{x} x {y}</b><p><img title="{a}">{A}</p></div>'
    ),
    "long and short names": each("<div><p><b>{h}</b><b>{H}</b></p><i>{x} - {y}</i><p><b>{a}</b><b>{A}</b></p></div>"),
    "plain text": each("{h:20} {x}-{y} {a}\n  [Pedro 12, Hulk 45+2]"),
    "lines with breaks": each("<b>{h}</b> {x} x {y} {a}<br>"),
    "the ground in the score's box": each("<li><a>{h}</a><div><b>{x} x {y}</b><i>Mineirão</i></div><a>{a}</a></li>"),
    "the score before the names": each("<li><h5>{x} - {y}</h5><h4>{h} vs {a}</h4></li>"),
    "a remark after the line": each("<font>{h} {x} x {y} {a}, no Morumbi</font><br>"),
    "CSV": each("{h},{a},{x},{y},0,0", "HomeTeam,AwayTeam,FTHG,FTAG,HTHG,HTAG\n{}"),
    "periods and goal events": records(
        lambda h, x, y, a: {
            "team1": h,
            "team2": a,
            "results": [
                {"resultName": "Halbzeit", "team1": 0, "team2": 0},
                {"resultName": "Endergebnis", "team1": x, "team2": y},
            ],
            "goals": [{"scoreTeam1": 1, "scoreTeam2": 0, "minute": 3}],
        }
    ),
    "A @ B": each("<li>{a} {y} @ {h} {x}</li>"),
    "A @ B in cells": each("<tr><td>{a}<td>{y}<td>@<td>{h}<td>{x}", TABLE),
    "A @ B, then the score": each("<tr><td>{a} @ {h}<td>{y}-{x}", TABLE),
    "A at B": each("<tr><td>{a} at {h}<td>{y}-{x}", TABLE),
    "two games on a row": in_pairs("<tr><td>{}<td>{}<td>x<td>{}<td>{}<td><td>{}<td>{}<td>x<td>{}<td>{}", TABLE),
    "two games on a line": in_pairs("{:15} {}-{} {:20}   {:15} {}-{} {}"),
    "no element for a game": each("<p>15/04/2023</p><p>{h}</p><p>{x} x {y}</p><p>{a}</p>", "<div>{}</div>"),
    "semicolons": each("{h} {x} x {y} {a};", "<p>{}</p>").replace("\n", " "),
    "a line for each part": each("{h}\n{x} x {y}\n{a}\n"),
    "scores after their games": each("<dt>{h} x {a}</dt><dd>{x} x {y}</dd>", "<h1>Jogos</h1><dl>{}</dl>"),
    "numbered": each("Jogo 7: {h} {x} x {y} {a}"),
    "a day and a place around it": each("<li>15/04 (sábado) – 16h – {h} {x}×{y} {a} – Maracanã, Rio de Janeiro</li>"),
    "a place in brackets": each("<li>{h} {x} x {y} {a} (Maracanã, 16h)</li>"),
    "2 a 1": each("<p>{h} {x} a {y} {a}</p>"),
    "02 x 01": each("<li>{h} 0{x} x 0{y} {a}</li>"),
    "(2) x (1)": each("<li>{h} ({x}) x ({y}) {a}</li>"),
    "[2-1]": each("<li>{h} [{x}-{y}] {a}</li>"),
    "A 2, B 1": each("<li>{h} {x}, {a} {y}</li>"),
    "a shoot-out inside the score": each("<li>{h} {x} (4 x 3) {y} {a}</li>"),
    "extra time": each("{h:20} {x}-{y} aet {a}"),
    "teams by id, in a map": by_id({"equipes": {i: {"nome": n} for n, i in IDS.items()}}, "time1", "time2", str),
    "teams by id, in a list": by_id({"teams": [{"id": i, "name": n} for n, i in IDS.items()]}, "team_h", "team_a"),
    "names by id": by_id({"clubes": {i: n for n, i in IDS.items()}}, "clube_casa_id", "clube_visitante_id"),
    "teams in a cache": by_id(
        {f"Team:{i}": {"name": n} for n, i in IDS.items()}, "home", "away", lambda i: {"__ref": f"Team:{i}"}
    ),
    "local is the ground": records(
        lambda h, x, y, a: {"mandante": {"nome": h, "gols": x}, "visitante": {"nome": a, "gols": y}, "local": "Ilha"}
    ),
    "local is the home side": records(
        lambda h, x, y, a: {"local": h, "visitante": a, "goles_local": x, "goles_visitante": y}
    ),
    "numbered keys": records(lambda h, x, y, a: {"team1": h, "team2": a, "score1": float(x), "score2": float(y)}),
    "lettered keys": records(lambda h, x, y, a: {"timeA": h, "timeB": a, "golsA": x, "golsB": y}),
    "sides with a flag": records(
        lambda h, x, y, a: {"id": 1, "teams": [{"name": a, "isHome": False, "score": y}, {"name": h, "score": x}]}
    ),
    "a ground after @": each("{h} - {a} {x}-{y} @ Maracanã, Rio de Janeiro"),
    "an aggregate first": each("<div><b>{h}</b><p><small>Agg 9-8</small><b>{x} - {y}</b></p><b>{a}</b></div>"),
    "half-time first": each("<div><b>{h}</b><p><i>HT</i><i>0-0</i><i>FT</i><i>{x} - {y}</i></p><b>{a}</b></div>"),
    "goals printed twice": each(
        "<div><p>{h}</p><p>{a}</p><p><i>{x}</i><i>{x}</i></p><p><i>{y}</i><i>{y}</i></p></div>"
    ),
    "half-time goals beside each side's": each(
        "<div><p><b>{h}</b><i>{x}</i><i>0</i></p><p><b>{a}</b><i>{y}</i><i>0</i></p></div>"
    ),
    "sides and score in separate objects": records(
        lambda h, x, y, a: {
            "sport_event": {"competitors": [{"name": a, "qualifier": "away"}, {"name": h, "qualifier": "home"}]},
            "live": {"details": {"scores": {"ht": {"home": 0, "away": 0}, "ft": {"home": x, "away": y}}}},
        }
    ),
    "twice on the page": each("<li>{h} {x} x {y} {a}</li>") * 2,
    "flat JSON": records(
        lambda h, x, y, a: {"placar_visitante": y, "placar_mandante": x, "mandante": h, "visitante": a}
    ),
    "nested JSON": records(
        lambda h, x, y, a: {
            "homeTeam": {"id": 7, "name": h},
            "awayTeam": {"id": 9, "name": a},
            "score": {"halfTime": {"home": 0, "away": 0}, "fullTime": {"home": x, "away": y}},
        }
    ),
    "sides in a list": records(
        lambda h, x, y, a: {
            "id": 1,
            "competitors": [
                {"homeAway": "away", "team": {"name": a}, "score": str(y)},
                {"homeAway": "home", "team": {"name": h}, "score": str(x)},
            ],
        }
    ),
}


@pytest.mark.parametrize("case", SAME_GAMES)
def test_one_round_in_many_shapes(case):
    matches = extract_matches(SAME_GAMES[case])
    assert scores(matches) == GAMES
    assert {match.state for match in matches} == {"finished"}
    assert all(match.home.id and match.away.id for match in matches)


def test_an_unplayed_game_has_no_goals():
    rows = [
        ("", "Bahia", "x", "Santos", "Ao vivo na TV"),
        ("", "Goiás", "16:00", "Grêmio", ""),
        ("agendado", "Cuiabá", "0 x 0", "Flamengo", ""),
        ("", "Santos", "0 x 0", "Palmeiras", "Adiado"),
        ("", "Grêmio", "1 x 0", "Bahia", "Ao vivo"),
        ("", "Flamengo", "0 x 0", "Goiás", "Encerrado"),
    ]
    markup = "".join(tr(cells).replace("<tr>", f'<tr class="{css}">') for css, *cells in rows)
    assert [(m.home_goals, m.away_goals, m.state) for m in extract_matches(TABLE.format(markup))] == [
        *[(None, None, "scheduled")] * 3,
        (None, None, "postponed"),
        (1, 0, "live"),
        (0, 0, "finished"),
    ]


def test_rounds_and_dates_are_carried_down():
    games = iter(f"<p>{h} {x} x {y} {a}</p>" for h, x, y, a in GAMES)
    markup = page(
        "<nav><a href=1>Rodada 1</a> <a href=9>Rodada 9</a></nav>",
        "<h2>1ª Rodada</h2><h3>Sábado, 15 de abril de 2023</h3>" + next(games) + next(games),
        "<h3>16/04/2023 - 18h30</h3>" + next(games),
        "<h2>Rodada <b>2</b></h2>" + next(games),
        "<h2>1ª Rodada</h2><h3>2023-05-02</h3>" + next(games),
        "<h2>Semifinal</h2>" + next(games),
    )
    assert [(m.round, m.date, m.time) for m in extract_matches(markup)][:5] == [
        (1, "2023-04-15", None),
        (1, "2023-04-15", None),
        (1, "2023-04-16", "18:30"),
        (2, None, None),
        (1, "2023-05-02", None),
    ]
    assert (extract_matches(markup)[5].round, extract_matches(markup)[5].date) == (None, None)


@pytest.mark.parametrize(
    ("title", "language", "written", "expected"),
    [
        ("2020", "pt", ["20/12", "", "06/01"], ["2020-12-20", "2020-12-20", "2021-01-06"]),
        ("2020", "pt", ["06/01", "27/12", "20/12"], ["2021-01-06", "2020-12-27", "2020-12-20"]),
        ("2020", "pt", ["Qua 06/01", "Qui 07/01", "Dom 10/01"], ["2021-01-06", "2021-01-07", "2021-01-10"]),
        ("2019/20", "en", ["3 May", "Aug 16", "1st March"], ["2020-05-03", "2019-08-16", "2020-03-01"]),
        ("", "pt", ["20/12", "21/12", "22/12"], [None, None, None]),
        ("", "en", ["8/9/19", "8/16/19", "9/1/19"], ["2019-08-09", "2019-08-16", "2019-09-01"]),
        ("", "en", ["8/9/19", "16/9/19", "9/10/19"], ["2019-09-08", "2019-09-16", "2019-10-09"]),
        ("", "en", ["8/9/19", "9/9/19", "9/10/19"], [None, "2019-09-09", None]),
        ("", "pt", ["8/9/19", "31/02/2019", "9/10/19"], ["2019-09-08", None, "2019-10-09"]),
    ],
    ids=["new year", "newest first", "weekdays", "two years", "no year", "US", "day first", "either", "no such day"],
)
def test_dates_are_settled_for_the_page_as_a_whole(title, language, written, expected):
    sides = ("Leeds", "Hull"), ("Derby", "Stoke"), ("Luton", "Wigan")
    rows = "".join(tr([date, home, "2-1", away]) for date, (home, away) in zip(written, sides, strict=True))
    markup = f'<html lang="{language}"><title>League {title}</title><table>{rows}</table>'
    assert [match.date for match in extract_matches(markup)] == expected


@pytest.mark.parametrize("moment", [1681605000, 1681605000000, "2023-04-16T00:30:00Z", "2023-04-15T21:30:00-03:00"])
def test_a_timestamp_gives_the_utc_date(moment):
    event = {"@type": "SportsEvent", "startDate": moment, "homeTeam": {"name": "Bahia"}, "awayTeam": {"name": "Santos"}}
    event["location"] = {"@type": "Place", "name": "Fonte Nova"}
    (match,) = extract_matches(page(f'<script type="application/ld+json">{json.dumps(event)}</script>'))
    assert (match.date, match.time, match.state, match.venue) == ("2023-04-16", "00:30", "scheduled", "Fonte Nova")


def test_pages_without_games():
    headlines = "<h2>Flamengo 2 x 1 Vasco: veja os gols da rodada</h2><p>O Santos venceu por 3 x 0 o Bahia ontem.</p>"
    others = [file.read_bytes() for file in (FIXTURES / "pages").glob("*/page.*")]
    assert [extract_matches(markup) for markup in (headlines, html_table(table()), "", *others)] == [[]] * (
        3 + len(others)
    )


def matches_of(games):
    return [Match(home=Team(h), away=Team(a), home_goals=x, away_goals=y, state="finished") for h, x, y, a in games]


@pytest.mark.parametrize(
    ("season", "adjustments", "first", "relegated"),
    [
        (2007, None, ("São Paulo", 77), [("Corinthians", 44), ("Juventude", 41), ("Paraná", 41), ("América-RN", 17)]),
        (2023, None, ("Palmeiras", 70), [("Santos", 43), ("Goiás", 38), ("Coritiba", 30), ("América-MG", 24)]),
        (
            2013,
            DEDUCTIONS_2013,
            ("Cruzeiro", 76),
            [("Portuguesa", 44), ("Vasco da Gama", 44), ("Ponte Preta", 37), ("Náutico", 20)],
        ),
    ],
)
def test_final_tables_are_reproduced(season, adjustments, first, relegated):
    rows = compute_standings(matches_of(results(season)), adjustments)
    assert [(row.team.name, row.points) for row in (rows[0], *rows[-4:])] == [first, *relegated]
    assert plain_rows(rows) == table(season, adjustments=adjustments)


def test_head_to_head_parts_two_clubs_and_not_three():
    two = [("Zeta", 1, 0, "Alfa"), ("Alfa", 1, 0, "Beta"), ("Gama", 1, 0, "Zeta"), ("Gama", 1, 0, "Beta")]
    assert [(r.position, r.team.name) for r in compute_standings(matches_of(two))][1:3] == [(2, "Zeta"), (3, "Alfa")]
    three = compute_standings(matches_of([("Zeta", 1, 0, "Alfa"), ("Alfa", 1, 0, "Beta"), ("Beta", 1, 0, "Zeta")]))
    assert {(row.position, bool(row.problems)) for row in three} == {(1, True)}


def test_only_finished_games_count_and_an_adjustment_must_name_a_team():
    live = Match(home=Team("Alfa"), away=Team("Beta"), home_goals=1, away_goals=0, state="live")
    assert [row.played for row in compute_standings([live])] == [0, 0]
    with pytest.raises(ValueError, match="'Gama'"):
        compute_standings([live], {"Gama": -3})


def test_the_federations_matches_give_its_table(shared):
    body = (shared / "pages" / "cbf-2020-serie-a" / "page.html.gz").read_bytes()
    matches = extract_matches(body)
    assert len(matches) == 380
    assert plain_rows(compute_standings(matches)) == plain_rows(extract_standings(body))


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Mandante,HT,Placar,Visitante", "<tr><td>{h}<td>0-0<td>{x}-{y}<td>{a}"),
        ("Team 1,Agg.,Team 2,1st leg", "<tr><td>{h}<td>9-8<td>{a}<td>{x}-{y}"),
        ("Equipe 1,Total,Equipe 2,Ida,Volta", "<tr><td>{h}<td>9-8<td>{a}<td>{x}-{y}<td>"),
        ("Home,Away,Location,Result", "<tr><td>{h}<td>{a}<td>Maracanã<td>{x}-{y}"),
        (
            "Mandante,Visitante,Chutes,Faltas,Gols mandante,Gols visitante,Cartões",
            "<tr><td>{h}<td>{a}<td>9<td>8<td>{x}<td>{y}<td>7",
        ),
        ("Visitor,G,Home,G", "<tr><td>{a}<td>{y}<td>{h}<td>{x}"),
    ],
)
def test_a_header_says_which_score_and_which_side(header, form):
    assert scores(extract_matches(each(form, TABLE.format(tr(header.split(","), "th") + "{}")))) == GAMES


def test_a_spaced_kick_off_time_is_no_score():
    matches = extract_matches(each("<tr><td>{h}<td><b>16</b> : <b>00</b><td>{a}", "<h1>Jogos</h1>" + TABLE))
    assert {(match.home_goals, match.time) for match in matches} == {(None, "16:00")}


def test_dates_that_follow_their_games():
    text = "".join(f"{h} {x} x {y} {a}\n{day}/04/2023\n" for day, (h, x, y, a) in enumerate(GAMES, 13))
    assert [match.date for match in extract_matches(text)] == [f"2023-04-{day}" for day in range(13, 23)]


def test_rounds_in_words_and_in_tabs():
    first, second = (f"<p>{h} {x} x {y} {a}</p>" for h, x, y, a in GAMES[:2])
    tabs = f'<a href="#a">Rodada 1</a><a href="#b">Rodada 2</a><div id="a">{first}</div><div id="b">{second}</div>'
    assert [match.round for match in extract_matches(tabs)] == [1, 2]
    assert extract_matches(f"<h2>Décima primeira rodada</h2>{first}")[0].round == 11


def test_counts_with_the_shape_of_a_game():
    posts = "".join(f"<li><time>13/04/2023</time><b>Views</b><i>{n}</i><b>Replies</b><i>2</i></li>" for n in range(9))
    assert extract_matches(posts + "<h2>Epic vs Google</h2>") == []


def test_an_id_that_two_lists_dispute_names_no_team():
    teams = {"teams": {i: n for n, i in IDS.items()}, "women": {"teams": {IDS[GAMES[0][0]]: "Ferroviária"}}}
    assert scores(extract_matches(by_id(teams, "home", "away"))) == GAMES[1:]


def club_page(header, *rows, heading="Jogos do Bahia em 2023"):
    return f"<h1>{heading}</h1>" + TABLE.format(
        (tr(header.split(","), "th") if header else "") + "".join(tr(row.split(",")) for row in rows)
    )


OPPONENTS = {
    "the outcome tells the order": club_page(
        "Data,Local,Adversário,Resultado", "15/04,C,Santos,V 2-1", "22/04,F,Grêmio,D 3-0", "29/04,F,Goiás,V 2-0"
    ),
    "goals for and against": club_page(
        "Date,Venue,GF,GA,Opponent", "15 Apr,Home,2,1,Santos", "22 Apr,Away,0,3,Grêmio", "29 Apr,Away,2,0,Goiás"
    ),
    "the title tells the order": club_page(
        "Date,Opponents,H / A,Result F–A,Scorers",
        *("15 Apr,Santos,H,2–1,Biel", "22 Apr,Grêmio,A,0–3,", "29 Apr,Goiás,A,2–0,Cauly"),
    ),
    "no header": club_page("", "15/04,Santos (C),2 x 1", "22/04,Grêmio (F),0 x 3 D", "29/04,Goiás (F),2 x 0 V"),
    "a list": "<title>2023 Bahia season</title><ul><li>15 Apr vs Santos W 2-1<li>22 Apr @ Grêmio L 3-0"
    "<li>29 Apr at Goiás W 2-0</ul>",
}


@pytest.mark.parametrize("case", OPPONENTS)
def test_one_clubs_opponents(case):
    matches = extract_matches(OPPONENTS[case])
    assert scores(matches) == [("Bahia", 2, 1, "Santos"), ("Grêmio", 3, 0, "Bahia"), ("Goiás", 0, 2, "Bahia")]
    assert [match.date for match in matches] == ["2023-04-15", "2023-04-22", "2023-04-29"]


def test_what_a_list_of_opponents_does_not_say_is_not_guessed():
    header = "Mando,Adversário,Placar,Estádio"
    rows = "Casa,Santos,2-1,Fonte Nova", "Fora,Grêmio,3-0,Olímpico", "Fora,Goiás,1-1,Serrinha", "N,Sport,1-0,Castelão"
    assert scores(extract_matches(club_page(header, *rows))) == [
        ("Bahia", 2, 1, "Santos"),
        ("Grêmio", None, None, "Bahia"),
        ("Goiás", 1, 1, "Bahia"),
    ]
    assert extract_matches("<title>Jogos | Portal da Bola</title>" + club_page(header, *rows, heading="Jogos")) == []


def matrix(score):
    teams = list(enumerate(["Bahia", "Santos", "Grêmio", "Goiás"]))
    rows = (tr([name, *("—" if i == j else score(i, j) for j, _ in teams)]) for i, name in teams)
    return TABLE.format(tr(["", "BAH", "SAN", "GRE", "GOI"], "th") + "".join(rows))


def test_a_matrix_of_results():
    matches = extract_matches(matrix(lambda i, j: f"{i}–{j + 4}" if (i, j) != (3, 2) else ""))
    assert len(matches) == 11
    assert scores(matches)[2:4] == [("Bahia", 0, 7, "Goiás"), ("Santos", 1, 4, "Bahia")]
    assert extract_matches(matrix(lambda i, j: f"{i}–{j}")) == []  # Each game is there twice.


def test_games_in_a_row_keep_their_own_dates():
    cells = "".join(
        f"<p>{day}/04/2023</p><p>{h}</p><p>{x} x {y}</p><p>{a}</p>" for day, (h, x, y, a) in enumerate(GAMES, 13)
    )
    assert [match.date for match in extract_matches(cells)] == [f"2023-04-{day}" for day in range(13, 23)]


def test_the_score_of_an_abandoned_game_is_no_result():
    matches = extract_matches("Rodada 1\nBahia 2-1 Santos\nRemo 1-0 Paysandu [abandoned in 60']")
    assert [(match.home_goals, match.state) for match in matches] == [(2, "finished"), (None, "postponed")]


def entries(form, names):
    one = names.split()
    pairs = zip(one, one[1:] + one[:1], strict=True)
    return "".join(f"<li>{form.format(a=a, b=b, n=n, m=n + 2)}</li>" for n, (a, b) in enumerate(pairs, 1))


BOOKS, TOWNS = "João Lucas Marcos Mateus Atos Romanos", "Bauru Marília Sorocaba Jundiaí Franca Assis"
NO_GAMES = {
    "verses": entries("1{n}/04/2023 <a>{a} {m}:{n}</a> <a>{b} {n}:7</a>", BOOKS),
    "chapters": entries("1{n}/04/2023 {a} {n}-{m} {b}", BOOKS),
    "a timetable": entries("0{n}:30 {a} x {b}", TOWNS),
    "a dated timetable": "<h1>Horários de ônibus</h1>" + entries("1{n}/04/2023 0{n}:30 {a} x {b}", TOWNS),
    "icons": entries('<time>1{n}/04/2023</time><p><img alt="{a}"><img alt="{b}"></p>', "Like Love Haha Agree Angry"),
    "stories and their sponsors": entries(
        "<time>1{n}/04/2023</time><p>{a}</p><h4>What we learned from a year of it</h4><p>{b}</p>", TOWNS
    ),
    "players' minutes": "<h1>Results</h1>"
    + TABLE.format(entries("<tr><td>{a}<td>@<td>{b}<td>2{n}:1{m}" + "<td>{n}" * 9, TOWNS).replace("<li>", "")),
    "a talk show": json.dumps([{"date": "2023-04-15", "host": "Maria Silva", "guest": "João Souza"}]),
    "an interface's texts": json.dumps({"texts": {"home": "Casa", "away": "Fora", "round": "Rodada 1"}}),
}


@pytest.mark.parametrize("case", NO_GAMES)
def test_lists_with_the_shape_of_games(case):
    assert extract_matches(NO_GAMES[case]) == []


@pytest.mark.parametrize(
    ("heading", "round_", "date"),
    [
        ("Rodada nº 5 - 06/12/2023", 5, "2023-12-06"),
        ("5.ª Jornada", 5, None),
        ("Fecha 5", 5, None),
        ("Fecha: 06-12-2023", None, "2023-12-06"),
        ("Rodada 3 - 5 e 6 de dezembro", 3, None),
        ("Rodada 3 (05/12 a 07/12)", 3, None),
        ("Publicado em 08/12/2023 10h30", None, None),
    ],
)
def test_what_a_heading_says(heading, round_, date):
    matches = extract_matches(each("<p>{h} {x} x {y} {a}</p>", f"<h1>Série A 2023</h1><h2>{heading}</h2>{{}}"))
    assert [(match.round, match.date) for match in matches] == [(round_, date)] * len(GAMES)


def test_a_cell_that_spans_rows_holds_for_them_all():
    rows = (
        "<tr><th>Rodada<th>Data<th colspan=3>Jogo"
        "<tr><td rowspan=2>1<td rowspan=2>15/04/2023<td>Bahia<td>2-1<td>Santos<tr><td>Goiás<td>0-0<td>Grêmio"
        "<tr><td>Final<td>22/04/2023<td>Santos<td>1-1<td>Goiás"
    )
    assert [(m.round, m.date) for m in extract_matches(TABLE.format(rows))] == [
        *[(1, "2023-04-15")] * 2,
        (None, "2023-04-22"),
    ]


def test_a_moved_games_date_is_not_carried_down():
    text = "Round 1 [Apr 15, 2023]\nBahia 2-1 Santos  [May 12, 2023]\nGoiás 0-0 Grêmio"
    assert [match.date for match in extract_matches(text)] == ["2023-05-12", "2023-04-15"]


def test_a_game_and_its_return_on_one_line():
    matches = extract_matches("Bahia  2-1 Santos     Santos  0-3 Bahia")
    assert scores(matches) == [("Bahia", 2, 1, "Santos"), ("Santos", 0, 3, "Bahia")]


def test_names_that_look_like_something_else():
    matches = extract_matches("Rodada 1\n4 de Julho 1 x 0 Treze\nCasa Pia 2 x 2 Benfica")
    assert scores(matches) == [("4 de Julho", 1, 0, "Treze"), ("Casa Pia", 2, 2, "Benfica")]


def test_a_running_minute_marks_a_live_game_and_a_scorers_does_not():
    cards = "<li><i>67'</i><b>Bahia</b> 1 x 0 <b>Santos</b><li><b>Goiás</b> 1 x 0 <b>Grêmio</b><p>Pedro</p><i>67'</i>"
    assert [match.state for match in extract_matches(cards)] == ["live", "finished"]


def test_a_time_in_brackets_is_another_zones():
    (match,) = extract_matches(TABLE.format("<tr><td><i>21:30</i> <i>(00:30)</i><td>Bahia<td>2-1<td>Santos"))
    assert match.time == "21:30"


def test_a_shoot_out_that_was_added_to_the_goals_is_taken_off():
    score = {"fullTime": {"home": 5, "away": 4}, "penalties": {"home": 4, "away": 3}}
    game = {"date": "/Date(1681585200000)/", "home": "Bahia", "away": "Santos", "score": score}
    (match,) = extract_matches(json.dumps(game))
    assert (match.home_goals, match.away_goals, match.date) == (1, 1, "2023-04-15")


PIECES = [
    *[
        "<table>",
        "<tr>",
        "<td>",
        "<th>",
        "<ul>",
        "<li>",
        "<br>",
        "<pre>",
        "<p>",
        "</table>",
        "@",
        "x",
        "-",
        ":",
        ";",
        "(",
        ")",
        "[",
        "]",
        "2",
        "1",
        "02",
        "2-1",
        "(C)",
        "(F)",
        "V",
        "HT",
        "at",
        "a",
    ],
    *["Bahia", "Santos", "Grêmio", "Adversário", "Visitante", "Rodada", "Fecha", "15/04", "16h", "67'", "²", "٣", "R5"],
    *("<td colspan=²>", "<td rowspan=2>", "5 de abril", "Publicado em", "\n", "\0"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map(" ".join))
def test_any_markup_gives_games_of_two_sides_with_whole_scores(markup):
    for match in extract_matches(markup):
        assert match.home.name != match.away.name
        assert (match.home_goals is None) == (match.away_goals is None)


@pytest.mark.parametrize("flag", ["resultOnly", "apenas_encerrado"])
def test_a_flag_about_what_a_source_covers_is_no_state(flag):
    game = {"home": "Bahia", "away": "Santos", "home_score": 0, "away_score": 0, "round": 3, flag: False}
    assert [(one.state, one.home_goals) for one in extract_matches(json.dumps([game]))] == [("finished", 0)]
