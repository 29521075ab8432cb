"""The quick ways through a page's links give what the slow ways would."""

import unicodedata
from urllib.parse import urldefrag, urljoin

from hypothesis import given, settings
from hypothesis import strategies as st
from scrapy.http import HtmlResponse
from w3lib.url import canonicalize_url, safe_url_string

from brasileirao._page.page import Page
from brasileirao._search.addresses import absolute, page_key
from brasileirao._search.anchors import Anchors
from brasileirao._search.haystack import Haystack
from brasileirao._search.scripted import placeholders
from brasileirao._text import plain, tidy, unaccented
from brasileirao.linkextractors import SeasonLinkExtractor
from tests.support.markup import link, page

SEEDED = settings(derandomize=True, max_examples=400, deadline=None)
PIECES = ["a", "Z9", "/", ".", "..", "%", "%7e", "~", ",", ":", "=", "+", "-", "?", "&", "b=2", "&a=1", "é"]
PIECES += ["(", ")", "%20", "&c=", "../"]
BASES = ["https://a.test", "https://a.test/dir/page?from=/x", "http://a.test:81/dir/"]


def test_links_are_found_by_any_of_their_texts():
    links = link("Ta\xadbela", "/1"), link("ta", "/2"), link("bela ¦ x", "/3"), link('<img alt="TABÉLA">', "/4")
    assert [anchor.element.get("href") for anchor in Anchors(Page(page(*links))).containing(("tabela",))] == [
        "/1",
        "/4",
    ]


@SEEDED
@given(st.lists(st.text("tabelTÁçãß \xad-Ω", max_size=8)), st.text("tabeçß Ω", min_size=1, max_size=3))
def test_a_haystack_misses_no_text(texts, piece):
    holding = {at for at, text in enumerate(texts) if plain(piece) and plain(piece) in plain(tidy(text))}
    assert holding <= Haystack(texts).containing((plain(piece),))


@SEEDED
@given(
    st.sampled_from(["./x", "x/", "/x", "//b.test/", "http://b.test/"]),
    st.lists(st.sampled_from(PIECES), max_size=5),
    st.sampled_from(BASES),
)
def test_a_plain_address_is_what_the_libraries_make_of_it(start, pieces, base):
    url = absolute(href := start + "".join(pieces), base)
    assert url == safe_url_string(urldefrag(urljoin(base, href))[0])
    assert page_key(url) == canonicalize_url(url)


@SEEDED
@given(st.text(st.characters(max_codepoint=0x2FF), max_size=4))
def test_accents_are_dropped_as_decomposing_would(text):
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    assert unaccented(text) == "".join(letters).casefold()


def test_a_link_to_a_season_is_found_by_whichever_text_comes_first():
    texts = "Temporada\n" + " " * 40 + "2024", '<img alt="2023">', "<b>2022</b>", "Jogo de 19 de maio de 2021"
    markup = page(*(link(text, f"/{at}") for at, text in enumerate(texts)), '<a href="/4" title="2020"></a>')
    links = SeasonLinkExtractor().extract_links(HtmlResponse("http://a.test/", body=markup, encoding="utf-8"))
    assert [one.text for one in links] == ["Temporada 2024", "2023", "2022", "2020"]


def test_a_placeholder_is_found_among_elements_of_any_name():
    odd, custom = '<x-\x01 id="menu"></x-\x01>', '<liga-widget kind="Classificação"></liga-widget>'
    markup = page(odd, custom, '<div id="tabela"><a>1</a></div>')
    assert len(placeholders(Page(page(f'<div style="{"top:0;" * 200}" class="tabela"></div>')), ("tabela",))) == 1
    assert placeholders(Page(markup), ("classificacao", "tabela")) == {"Classificação"}
