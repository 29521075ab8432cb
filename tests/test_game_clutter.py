"""Cards with other figures and other names around the game."""

import pytest

from brasileirao import extract_matches

RESULTS = [("Bahia", 2, 1, "Santos"), ("Grêmio", 0, 1, "Goiás"), ("Cuiabá", 1, 3, "Flamengo")]
FIXTURES = [("Santos", None, None, "Grêmio"), ("Goiás", None, None, "Cuiabá"), ("Flamengo", None, None, "Bahia")]
RANKS = {"Bahia": 3, "Santos": 17, "Grêmio": 8, "Goiás": 12, "Cuiabá": 20, "Flamengo": 6}
SIDES = "<p><b class=n>{h}</b><b class=n>{a}</b></p>"
STACKED = "<p><b>{h}</b><i>{x}</i></p><p><b>{a}</b><i>{y}</i></p>"


def cards(form, games):
    texts = [
        form.format(h=h, a=a, x="" if x is None else x, y="" if y is None else y, rh=RANKS[h], ra=RANKS[a])
        for h, x, y, a in games
    ]
    return "<div>" + "".join(f"<div class=game><time>13/04/2024</time>{text}</div>" for text in texts) + "</div>"


@pytest.mark.parametrize(
    "form",
    [
        "<p><b>{h}</b><i class=k>{rh}</i></p><p>{x} x {y}</p><p><b>{a}</b><i class=k>{ra}</i></p>",
        "<p><b>{h}</b><i>{rh}-2</i></p><p>{x} x {y}</p><p><b>{a}</b><i>{ra}-4</i></p>",
        "<p><b>{h}</b><i>WWDLW</i><i>{x}</i></p><p><b>{a}</b><i>LDWWD</i><i>{y}</i></p>",
        "<p><a><i>1</i>2.10</a><a><i>X</i>3.10</a><a><i>2</i>3.50</a></p>" + STACKED,
        "<p>{h}</p><p>{x} x {y}</p><p>{a}</p><p><b>02</b><i>dias</i><b>11</b><i>horas</i></p>",
        "<h4>{h} x {a}</h4><p>{h}</p><p>{x} - {y}</p><p>{a}</p>",
        "<h4>{h} x {a}</h4>" + SIDES + "<p><i>{x}</i><i>{y}</i></p>",
        SIDES + "<p>{x} - {y}</p><p class=e>Quadra 1</p>",
        STACKED + "<p>Canal Aberto</p>",
    ],
    ids=["ranks", "records", "form", "odds", "countdown", "title", "title over a pair", "pitch", "channel"],
)
def test_clutter_is_neither_side_nor_score(form):
    page = f"<title>Futebol</title><h2>Rodada 1</h2>{cards(form, RESULTS)}<h2>Rodada 2</h2>{cards(form, FIXTURES)}"
    found = [(one.home.name, one.home_goals, one.away_goals, one.away.name) for one in extract_matches(page)]
    assert found == RESULTS + FIXTURES
