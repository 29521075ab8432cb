"""What the outline says about an element: the one with the id "it"."""

import pytest
from scrapy.http import HtmlResponse

from brasileirao import extract_standings
from brasileirao._download.pages import page_of
from brasileirao._layouts.tables import rows_of
from brasileirao._page.page import Page
from tests.support.markup import html_table, page
from tests.support.seasons import plain_rows, table

IT = '<table id="it"><tr><td>1</td></tr></table>'
OTHER = "<table>" + "<tr><td>2</td></tr>" * 3 + "</table>"
NEWS = "<div><p>Uma notícia.</p><a href='/n'>Leia</a></div>" * 500


def context(markup):
    parsed = Page(f"<html><body>{markup}</body></html>")
    return parsed.outline.context_of(parsed.root.find(".//*[@id='it']"))


def labels(markup):
    return [f"{label.source.name.lower()}: {label.text}" for label in context(markup).labels]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (f"<h1>A</h1><h2>B</h2>{OTHER}<h2>C</h2><h3>D</h3>{IT}", ["D", "C", "A"]),
        (f"<h2>A</h2><h3>B</h3>{OTHER}<div><h2>C</h2>{IT}</div>", ["C"]),
        (f"<h2>A</h2><h2>Grupo B</h2>{OTHER}<h2>Grupo C</h2>{IT}", ["Grupo C", "A"]),
        (f"<h2>A</h2><h2>Grupo B</h2>{OTHER}<h2>C</h2>{IT}", ["C"]),
        (f"<h2>A</h2>{NEWS}{IT}", ["A"]),
        (f"<div><div><h2>A</h2><p>Atualizada ontem</p></div></div>{IT}", ["A"]),
        (f"<section><h2>A</h2></section><section>{IT}</section>", ["A"]),
        (f'<div role="heading" aria-level="2">A</div>{OTHER}{IT}', ["A"]),
        (f"<h1>A</h1><div><h2>B</h2>{OTHER}</div>{IT}", ["A"]),
        (f"<h1>A</h1><article><h2>B</h2></article>{IT}", ["A"]),
        (f"<h1>A</h1><aside><h2>B</h2></aside>{IT}", ["A"]),
        (f"<h1>A</h1><div><h2>B</h2><p>Bahia 2 x 1 Sport</p></div>{IT}", ["A"]),
        (f"<h1>A</h1><div><h2>B</h2><p>um</p><p>dois</p><p>três</p></div>{IT}", ["A"]),
        (f"<h1>A</h1><h2 hidden>B</h2>{IT}", ["A"]),
    ],
)
def test_a_heading_governs_its_own_section(markup, expected):
    assert labels(markup) == [f"heading: {text}" for text in expected]


BAR = '<ul><li class="active"><a href="#all">Geral</a></li><li><a href="#home">Em casa</a></li></ul>'
PANELS = f'<div id="all">{OTHER}</div><div id="home">{IT}</div>'


@pytest.mark.parametrize(
    "markup",
    [
        f"{BAR}<div>{PANELS}</div>",
        f"{BAR}{NEWS}<div>{PANELS}</div>",
        f"<div>{PANELS}</div>{NEWS}{BAR}",
        f'<button id="t" role="tab">Em casa</button>{OTHER}<div role="tabpanel" aria-labelledby="t" hidden>{IT}</div>',
        f'<select><option value="all" selected>Geral<option value="home">Em casa</select>{PANELS}',
        '<div class="tabs"><button class="ativo">Geral</button><button>Em casa</button></div>'
        f'<div class="tab">{OTHER}</div><div class="tab">{IT}</div>',
    ],
    ids=["before", "far before", "far after", "aria", "select", "by order"],
)
def test_a_panel_has_its_own_tab_and_not_the_chosen_one(markup):
    assert labels(markup) == ["tab: Em casa"]
    assert context(markup).is_hidden


def test_a_figure_has_its_caption_below():
    assert labels(f"<figure>{IT}<figcaption>Ao vivo</figcaption></figure>") == ["caption: Ao vivo"]


def test_a_link_to_an_anchor_is_no_tab():
    assert labels(f'<a href="#main">Ir para o simulador</a><div id="main">{IT}</div>') == []


def test_the_chosen_entry_of_a_long_menu_counts():
    options = "".join(f"<option{' selected' * (year == 2019)}>{year}</option>" for year in range(1950, 2026))
    assert labels(f"<form><select>{options}</select></form>{IT}") == ["choice: 2019"]


@pytest.mark.parametrize(
    ("box", "is_hidden"),
    [
        ('div style="display: none"', True),
        ('div class="d-none"', True),
        ("details", True),
        ('div class="d-none d-md-block"', False),
        ('div class="overflow-hidden"', False),
        ("details open", False),
    ],
)
def test_visibility(box, is_hidden):
    assert context(f"<{box}><div>{IT}</div>").is_hidden is is_hidden


def test_the_site_has_a_footer_and_so_may_an_article():
    assert context(f"<footer>{IT}</footer>").is_boilerplate
    assert not context(f"<article><footer>{IT}</footer></article>").is_boilerplate


def texts(markup):
    parsed = Page(markup)
    return ["".join(cell.text or "-" for cell in row) for row in rows_of(parsed.tables[0], parsed)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("<thead><tr><th rowspan=3>a<th>b</thead><tbody><tr><td>c<td>d", ["ab", "cd"]),
        ("<tbody><tr><td rowspan=0>a<td>b<tr><td>c<tr><td>d</tbody><tbody><tr><td>e<td>f", ["ab", "ac", "ad", "ef"]),
        ("<tr><td rowspan=2>a<td>b<tr></tr><tr><td>c<td>d", ["ab", "cd"]),
        ("<tr><td colspan=2 rowspan=2>a<td>b<tr><td>c", ["a-b", "a-c"]),
        ("<tr><td colspan=0>a<td colspan=x>b", ["ab"]),
    ],
    ids=["past its group", "rowspan=0", "an empty row", "both ways", "no width"],
)
def test_spans_follow_the_html_table_model(rows, expected):
    assert texts(f"<table>{rows}</table>") == expected


@pytest.mark.parametrize("around", ["{}", "<tbody>{}</tbody>", "<div><tbody>{}</tbody></div>"])
def test_rows_need_no_table(around):
    rows = html_table(table()).removeprefix("<table>").removesuffix("</table>")
    assert plain_rows(extract_standings(around.format(rows))) == table()


def test_a_callback_and_the_readers_share_one_parse():
    response = HtmlResponse("http://portal.test/", body=page(html_table(table())).encode())
    assert page_of(response).root is response.selector.root


def test_a_wrong_charset_in_the_header_does_not_garble_the_names():
    headers = {"Content-Type": "text/html; charset=utf-8"}
    response = HtmlResponse("http://portal.test/", body="<h1>Grêmio</h1>".encode("cp1252"), headers=headers)
    assert page_of(response).headline == "Grêmio"
