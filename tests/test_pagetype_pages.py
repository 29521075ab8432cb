"""Made-up pages and corpora of the three classes, and what the shipped model makes of them."""

import gzip
import random
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from brasileirao import classify_page
from brasileirao._page.page import Page
from brasileirao._pagetype import CLASSES, page_probabilities
from brasileirao._pagetype.structure import structural_features
from tests.support.seasons import ROOT


def make_page(label, seed=0):
    rng = random.Random(f"{label} {seed}")

    def words(least, most):
        return " ".join("q" * rng.randint(2, 9) for _ in range(rng.randint(least, most)))

    def story(number):
        link = f'<a href="/2024/05/{number}/{words(9, 12).replace(" ", "-")}">'
        return (
            f"<article>{link}<img></a><h2>{link}{words(8, 12)}</a></h2><time>q</time><p>{words(15, 22)}</p></article>"
        )

    def product(number):
        return f'<li><a href="/p/{number}"><img>{words(1, 2)}</a><input><button>{words(1, 1)}</button></li>'

    menu = "".join(f'<li><a href="/{number}">{words(1, 2)}</a></li>' for number in range(rng.randint(8, 20)))
    text = "".join(f"<p>{words(35, 60)}</p>" for _ in range(rng.randint(8, 14)))
    content = {
        "news": f"<article><h1>{words(9, 12)}</h1><time>q</time><img><div>{text}</div></article>",
        "portal": "".join(map(story, range(rng.randint(25, 40)))),
        "other": f"<h1>{words(1, 2)}</h1><form><ul>{''.join(map(product, range(rng.randint(9, 20))))}</ul></form>",
    }[label]
    return f"<html><body><nav><ul>{menu}</ul></nav><main>{content}</main><footer>{words(4, 8)}</footer></body></html>"


def make_corpus(folder, labels=None, sites=6):
    """Each site has a page of each kind. ``labels`` maps the kind of page to the class that it is given."""
    folder.mkdir()
    lines = ["file,class,site,repo"]
    for site in range(sites):
        for kind, label in (labels or dict(zip(CLASSES, CLASSES, strict=True))).items():
            (folder / f"{kind}{site}.html").write_text(make_page(kind, site))
            lines.append(f"{kind}{site}.html,{label},site{site}.test,repo{site % 2}")
    (folder / "labels.csv").write_text("\n".join(lines))
    return folder


def best(odds):
    return max(odds, key=odds.get)


def features(markup):
    return structural_features(Page(markup).root)


@pytest.mark.parametrize("label", CLASSES)
def test_the_shipped_model_tells_the_classes_apart(label):
    page = make_page(label)
    odds = classify_page(page)
    assert best(odds) == label
    assert classify_page(page.encode("utf-16")) == classify_page(gzip.compress(page.encode())) == odds


@pytest.mark.parametrize("page", ["", b"", '{"a": 1}', "plain text", "<div id=app></div>", bytes(range(256))])
def test_a_page_without_structure_is_other(page):
    assert best(classify_page(page)) == "other"


PIECES = ["<a href=x>", "</a>", "<p>", "<h1>", "<li>", "<article>", "<svg>", "<!--", "-->", "<?x?>", "\xa0", "q" * 90]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=40).map("".join))
def test_any_markup_gives_three_probabilities(markup):
    odds = classify_page(markup)
    assert list(odds) == list(CLASSES)
    assert min(odds.values()) >= 0
    assert sum(odds.values()) == pytest.approx(1)


def test_a_very_deep_tree_is_walked():
    assert features("<div>" * 1500 + "q" * 100)["main_of_page"] == 1


@pytest.mark.parametrize("label", CLASSES)
def test_no_word_is_read(label):
    page = make_page(label)
    reworded = re.sub("q+", lambda word: "notíciaxyz"[: len(word[0])], page)
    assert features(reworded.replace("<main>", '<main class="article" id="news">')) == features(page)


def test_what_no_reader_sees_does_not_count():
    unseen = f"<script>{'q' * 500}</script><!-- <a href=x>q</a> --><template><p>q</p></template><style>q</style>"
    page = make_page("news")
    assert features(page.replace("<main>", f"<main>{unseen}\n   ")) == features(page)


def test_an_article_that_the_parser_leaves_in_the_head_is_seen():
    assert features(f"<title>t</title><article><p>{'q' * 200}</p></article>")["main_of_page"] == 1


def test_a_headline_parts_a_run_and_a_link_in_a_sentence_does_not():
    link, text = f"<a href=x>{'q' * 40}</a>", "q" * 100
    assert features(f"<p>{text}</p><h2>{link}</h2><p>{text}</p>")["run_of_paragraphs"] == 0.5
    assert features(f"<p>{text}{link}</p><p>{text}</p>")["run_of_paragraphs"] == 1


def test_a_short_line_of_ideographs_is_a_headline():
    assert features(f"<a href=x>{'新' * 14}</a>")["headline_links"] == 1
    assert features(f"<a href=x>{'q' * 14}</a>")["headline_links"] == 0


def test_a_parsed_page_is_left_as_it_was():
    page = Page(make_page("portal"))
    before = etree.tostring(page.root)
    assert page_probabilities(page) == classify_page(page.text)
    assert etree.tostring(page.root) == before


@pytest.mark.end_to_end
def test_classifying_imports_nothing_heavy():
    code = (
        "import sys, brasileirao; brasileirao.classify_page('<p>q</p>');"
        "print(sorted({'scrapy', 'sklearn', 'numpy', 'twisted'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"
