import pytest
from scrapy.http import HtmlResponse

from brasileirao._knowledge import load_knowledge
from brasileirao.linkextractors import SynonymLinkExtractor
from tests.support.markup import link

RULES = {rule.head: rule.synonyms for rule in load_knowledge().sport.links}


def extract(markup, head, sensitivity=10):
    response = HtmlResponse("http://portal.test/a/", body=markup, encoding="utf-8")
    return SynonymLinkExtractor(head, RULES[head], sensitivity).extract_links(response)


def test_the_rules_are_the_papers_in_its_order():
    assert list(RULES) == ["esporte", "futebol", "brasileirão", "tabela", "classificação", "campeonato"]


@pytest.mark.parametrize(
    ("text", "head", "sensitivity", "passes"),
    [
        ("Seção de Esportes", "esporte", 10, True),
        ("Seção de Esportes", "esporte", 9, False),
        ("Entrevista com o ministro do esporte", "esporte", 10, False),
        ("Futebol de areia", "futebol", 10, True),
        ("Futebol de areia", "futebol", 6, False),
        ("Esportes Show", "esporte", 5, False),
        ("Brasileiro 2007", "brasileirão", 5, True),
        ("  CLASSIFICACAO\n ", "classificação", 0, True),
        ("Campeonato Brasileiro", "brasileirão", 0, True),
        ("Transporte", "esporte", 10, False),
    ],
)
def test_the_budget(text, head, sensitivity, passes):
    assert bool(extract(link(text, "/x"), head, sensitivity)) is passes


def test_addresses_are_resolved_as_a_browser_would():
    hrefs = " t#x ", "..\\u", "javascript:go()", "mailto:a@portal.test", "http://["
    found = extract('<base href="/b/c/">' + "".join(link("Tabela", href) for href in hrefs), "tabela")
    assert [one.url for one in found] == ["http://portal.test/b/c/t", "http://portal.test/b/u"]
