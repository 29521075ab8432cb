"""Which links a page has, and the addresses that they lead to."""

import pytest
from scrapy.http import HtmlResponse

from brasileirao.linkextractors import SeasonLinkExtractor, SynonymLinkExtractor
from tests.support.markup import link, page


def tables_in(markup, charset="utf-8"):
    headers = {"Content-Type": f"text/html; charset={charset}"}
    response = HtmlResponse("http://a.test/", body=markup.encode(charset), headers=headers)
    return [found.url.removeprefix("http://a.test") for found in SynonymLinkExtractor("tabela").extract_links(response)]


def test_links_are_found_by_any_of_their_texts():
    links = link("Ta\xadbela", "/1"), link("ta", "/2"), link("bela ¦ x", "/3"), link('<img alt="TABÉLA">', "/4")
    assert tables_in(page(*links)) == ["/1", "/4"]


def test_a_link_to_a_season_is_found_by_whichever_text_comes_first():
    texts = "Temporada\n" + " " * 40 + "2024", '<img alt="2023">', "<b>2022</b>", "Jogo de 19 de maio de 2021"
    markup = page(*(link(text, f"/{at}") for at, text in enumerate(texts)), '<a href="/4" title="2020"></a>')
    links = SeasonLinkExtractor().extract_links(HtmlResponse("http://a.test/", body=markup, encoding="utf-8"))
    assert [one.text for one in links] == ["Temporada 2024", "2023", "2022", "2020"]


@pytest.mark.parametrize(
    ("charset", "encoded"), [("iso-8859-1", "S%E3o"), ("utf-8", "S%C3%A3o"), ("utf-16", "S%C3%A3o")]
)
def test_a_query_is_encoded_in_the_pages_charset_and_a_path_in_utf_8(charset, encoded):
    form = '<form action="/f"><select name="time"><option value="São">Tabela</select></form>'
    found = tables_in(link("Tabela", "/São?time=São") + form, charset)
    assert found == [f"/S%C3%A3o?time={encoded}", f"/f?time={encoded}"]
