"""``updated_at``: the page's own word on when its table was updated."""

import json

import pytest

from brasileirao import extract_standings
from tests.support.markup import html_table, link, page, tr
from tests.support.seasons import SERIE_B, league_of, table

ROWS = table(2023, 60)
TABLE = html_table(ROWS)
TITLE = "Brasileirão Série A 2023"
OWN = "Atualizado em 20/05/2023 às 23h10"
OTHER = "Atualizado em 22/05/2023 às 09h00"
HEADLINE = link("Botafogo vence e dispara na liderança do campeonato", "/n")
TYPED = "\n".join(" ".join(map(str, row.values())) for row in ROWS)


def updated_at(body):
    (time,) = {row.updated_at for row in extract_standings(body)}
    return time


@pytest.mark.parametrize(
    ("line", "time"),
    [
        (OWN, "2023-05-20T23:10"),
        ("Atualizado em 20/05/2023", "2023-05-20"),
        ("Última atualização feita em 20/05/2023 08:01", "2023-05-20T08:01"),
        ("Atualizado após a 6ª rodada, em 20/05/2023", "2023-05-20"),
        ("ÚLTIMA ATUALIZAÇÃO: 20/05/23 - 9h", "2023-05-20T09:00"),
        ("Tabela atualizada às 23:10 de sábado, 20 de maio de 2023", "2023-05-20T23:10"),
        ("Atualizada no dia 1º de junho de 2023, às 8h05min", "2023-06-01T08:05"),
        ("Publicado em 14/04/2023 10h00 | Atualizado em 20.05.2023 23:10:45", "2023-05-20T23:10:45"),
        ("Atualizado em 20/05 às 23h10", "2023-05-20T23:10"),
        ("Atualizado em 20/05/2023. Próxima atualização: 28/05/2023 às 20h", "2023-05-20"),
        ("Atualizado em 20/05/2023. Próximo jogo às 16h", "2023-05-20"),
        ("Last updated: May 20, 2023 at 11:10 PM", "2023-05-20T23:10"),
        ("Last updated 05/20/2023", "2023-05-20"),
        ("Last updated 20th May 2023 at 23:10 UTC", "2023-05-20T23:10+00:00"),
        ("Updated 2023-05-20T23:10:00-03:00", "2023-05-20T23:10:00-03:00"),
        ("Atualizado em 20/05/2023 23:10 (UTC-3)", "2023-05-20T23:10-03:00"),
        ("Actualizado el 20 de mayo de 2023", "2023-05-20"),
        ("<b>Atualizado em:</b> <span>20/05/2023</span> <span>23h10</span>", "2023-05-20T23:10"),
        ('Atualizado <time datetime="2023-05-20T23:10">há 2 horas</time>', "2023-05-20T23:10"),
        ("Atualizado há 2 horas", None),
        ("Atualizado em 31/02/2023", None),
        ("Artilharia atualizada em 20/05/2023", None),
        ("Tabela atualizada do campeonato que começou em 15/04/2023", None),
    ],
)
def test_printed_forms(line, time):
    assert updated_at(page(f"<p>{line}</p>", TABLE, title=TITLE)) == time


@pytest.mark.parametrize(("language", "time"), [("en-US", "2023-05-06"), ("en-GB", "2023-06-05"), ("en", None)])
def test_a_day_that_can_be_read_both_ways(language, time):
    rows = league_of([f"{name} City" for name in ("Alton", "Brill", "Corby", "Deal", "Ely", "Frome")])
    assert updated_at(f'<html lang="{language}"><p>Last updated 05/06/2023</p>{html_table(rows)}') == time


@pytest.mark.parametrize(
    "body",
    [
        f"{TABLE}<small>{OWN}</small>",
        f"{TABLE}{OWN}<br>",
        html_table(ROWS, caption=f"Classificação ({OWN})"),
        TABLE.replace("</table>", f"<tfoot>{tr([OWN])}</tfoot></table>"),
        f"<h2>Classificação - {OWN}</h2>{TABLE}",
        f"<article><header><h1>{TITLE}</h1><p>{OWN}</p></header><h2>Classificação</h2><div>{TABLE}</div></article>",
        f"<dl><dt>Última atualização</dt><dd>20/05/2023 23:10</dd></dl>{TABLE}",
        f"<section><div>{TABLE}</div></section><footer>{OWN}</footer>",
        f"<pre>{TYPED}\n\n{OWN}</pre>",
        f"<div>{HEADLINE}<span>{OTHER}</span></div>{TABLE}<p>Fonte: CBF</p><p>{OWN}</p>",
        f"<h2>Série B</h2>{html_table(league_of(SERIE_B))}<p>{OTHER}</p><h2>Série A</h2>{TABLE}<p>{OWN}</p>",
    ],
    ids=range(11),
)
def test_places(body):
    assert updated_at(page(body, title=TITLE)) == "2023-05-20T23:10"


@pytest.mark.parametrize(
    "teaser",
    [
        f"<article><p>{OTHER}</p></article>",
        f"<aside><p>{OTHER}</p></aside>",
        f"<ul><li>{HEADLINE} {OTHER}</li></ul>",
        f"<div><span>{OTHER}</span><h3>Vasco troca de técnico</h3></div>",
        f"<h2>Notícias</h2><p>Vasco troca de técnico</p><p>{OTHER}</p>",
        f"{HEADLINE}<span>{OTHER}</span>",
        f'<a href="/n">Vasco <small>{OTHER}</small></a>',
        f"<script>var note = '{OTHER}'</script>",
    ],
    ids=range(8),
)
def test_a_teasers_time_is_not_the_tables(teaser):
    own = f"<h2>Classificação</h2>{TABLE}"
    assert [updated_at(page(body, title=TITLE)) for body in (teaser + own, own + teaser)] == [None, None]


def test_plain_text():
    assert updated_at(f"{TITLE}\n\n{TYPED}\n\n{OWN}\n") == "2023-05-20T23:10"


def test_groups_share_their_pages_time():
    groups = [
        f"<h2>Grupo {name}</h2>{html_table(league_of(SERIE_B[at : at + 6]))}" for name, at in (("A", 0), ("B", 6))
    ]
    assert updated_at(page(*groups, f"<p>{OWN}</p>", title="Copa do Nordeste 2023")) == "2023-05-20T23:10"


@pytest.mark.parametrize(
    ("beside", "time"),
    [
        ({"updated_at": "2023-05-20T23:10:00-03:00"}, "2023-05-20T23:10:00-03:00"),
        ({"lastUpdated": "2023-05-21T02:10:00.000Z"}, "2023-05-21T02:10:00+00:00"),
        ({"meta": {"ultima_atualizacao": "20/05/2023 23:10"}}, "2023-05-20T23:10"),
        ({"atualizadoEm": "2023-05-20"}, "2023-05-20"),
        ({"lastUpdate": 1684635000000}, "2023-05-21T02:10:00+00:00"),
        ({"nextUpdate": "2023-05-28", "news": [{"title": "Vasco", "updated_at": "2023-05-22"}]}, None),
    ],
)
def test_json(beside, time):
    data = json.dumps({"data": {"standings": ROWS}} | beside)
    assert [updated_at(data), updated_at(page(f"<script>var state = {data}</script>"))] == [time, time]
