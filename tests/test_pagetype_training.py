"""Corpora, splits, experiments, and the model's file."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from brasileirao import classify_page
from brasileirao._page.page import Page
from brasileirao._pagetype import CLASSES
from brasileirao._pagetype.corpus import Example, read_corpus, read_page
from brasileirao._pagetype.experiments import run_experiments
from brasileirao._pagetype.model import ModelError, load_model, shipped_model
from brasileirao._pagetype.splits import Protocol, protocols
from brasileirao._pagetype.structure import structural_features
from brasileirao._pagetype.training import structural_estimator, train
from brasileirao.errors import ArgumentError
from tests.test_pagetype_pages import make_corpus, make_page


def features_of(examples):
    return [structural_features(read_page(example.path).root) for example in examples]


def test_labels_as_a_spreadsheet_saves_them(tmp_path):
    for name in ("a.html.gz", "b.html"):
        (tmp_path / name).touch()
    labels = "Slug;Class;URL\r\na;Notícia;http://esporte.exemplo.com.br/x\r\n;;\r\nb.html;OUTRO\r\n"
    (tmp_path / "labels.csv").write_bytes(labels.encode("cp1252"))
    found = [(each.path.name, each.label, each.site) for each in read_corpus(tmp_path)]
    assert found == [("a.html.gz", "news", "exemplo.com.br"), ("b.html", "other", "b.html")]


def test_the_papers_layout(tmp_path):
    for name, label in (("1", "notícia"), ("more/2", "Portal de Notícias")):
        (tmp_path / name / "frame").mkdir(parents=True)
        for page in ("index.html", "frame/index.html"):
            (tmp_path / name / page).touch()
        (tmp_path / name / "feed.xml").write_text("<rss/>")
        description = f"<lang>pt</lang><class>{label}</class><url>http://www.exemplo.com.br/?a=1&b=2</url>"
        xml = f'<?xml version="1.0" encoding="ISO-8859-1"?>\n<description>{description}</description>'
        (tmp_path / name / "gabarito.xml").write_bytes(xml.encode("latin-1"))
    found = [(each.name, each.label, each.site) for each in read_corpus(tmp_path)]
    assert found == [("1/index.html", "news", "exemplo.com.br"), ("more/2/index.html", "portal", "exemplo.com.br")]
    (tmp_path / "1" / "gabarito.xml").write_text("")
    with pytest.raises(ArgumentError, match="has 0 XML descriptions"):
        read_corpus(tmp_path)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (None, "has no labels.csv"),
        ("", "must name the columns"),
        ("file,class\n", "lists no page"),
        ("file,class\na,blog", "line 2: the class 'blog' is none of"),
        ("file,class\n,news", "line 2: it names no page"),
        ("file,class\nb,news", "line 2: no such page: b"),
        ("file,class\na,news\na.html,other", "line 3: a.html is also on line 2"),
        ("file,class,url\na,news,http://[", "is not an address"),
    ],
)
def test_a_bad_corpus_is_refused(tmp_path, labels, message):
    (tmp_path / "a.html").touch()
    if labels is not None:
        (tmp_path / "labels.csv").write_text(labels)
    with pytest.raises(ArgumentError, match=message):
        read_corpus(tmp_path)


def examples_of(sites, labels=CLASSES):
    """Every site is in several repositories."""
    pairs = [(site, place, label) for site in range(sites) for place, label in enumerate(labels)]
    return [Example("", Path(), label, f"s{site}", f"r{(site + place) % 5}") for site, place, label in pairs]


def test_no_split_parts_a_site():
    examples = examples_of(20)
    plan = protocols(examples, folds=4, repeats=2, seed=0)
    assert [len(protocol.classes) for protocol in plan] == [2] * 4 + [3] * 4
    for protocol in plan:
        for training, test in (split for splits in protocol.rounds for split in splits):
            assert {examples[i].site for i in training}.isdisjoint(examples[i].site for i in test)
            assert {examples[i].label for i in training} == set(protocol.classes)
    whole, of_training, held_out, _ = plan[4:]
    assert whole.rounds[0] != whole.rounds[1]
    assert sorted(i for _, test in whole.rounds[0] for i in test) == list(range(60))
    training, test = held_out.rounds[0][0]
    assert len(test) == 60 / 5
    assert sorted(i for _, part in of_training.rounds[0] for i in part) == training
    assert plan == protocols(examples, folds=4, repeats=2, seed=0)


def test_a_corpus_of_one_repository_has_none_to_hold_out():
    examples = [replace(each, repository="r") for each in examples_of(5, ("news", "other"))]
    names = [protocol.name for protocol in protocols(examples, folds=10, repeats=1, seed=0)]
    assert names == ["cross-validation", "cross-validation of the training set", "test set"]


def test_too_little_to_learn_from_is_refused():
    with pytest.raises(ArgumentError, match="needs 5 sites of each class, and news has 4"):
        protocols(examples_of(4), folds=10, repeats=1, seed=0)
    with pytest.raises(ArgumentError, match="every page is of the class news"):
        train(examples_of(4, ["news"]), [{"x": 1}] * 4)


@pytest.mark.parametrize("name", ["EN1", "structure"])
def test_the_measures(name):
    # Trained on news at 0 and portals at 1. Of the four pages tested, one portal looks like news.
    examples = examples_of(6, ("news", "portal"))
    features = [{name: {"x": x}} for x in [0, 1] * 4 + [0, 1, 0, 0]]
    protocol = Protocol("test", ("news", "portal"), [[(list(range(8)), [8, 9, 10, 11])]])
    (result,) = run_experiments(examples, features, [protocol])
    measures = (result.pages, result.accuracy, result.precision, result.recall, result.f1, result.roc_area)
    assert measures == pytest.approx((4, 3 / 4, (2 / 3 + 1) / 2, 3 / 4, (4 / 5 + 2 / 3) / 2, 3 / 4))


@pytest.mark.parametrize("labels", [CLASSES, ("portal", "other")])
def test_the_file_predicts_what_scikit_learn_does(tmp_path, labels):
    examples = read_corpus(make_corpus(tmp_path / "corpus", {label: label for label in labels}))
    features = features_of(examples)
    (tmp_path / "model.json").write_bytes(train(examples, features).to_json())
    fitted = structural_estimator().fit([list(row.values()) for row in features], [each.label for each in examples])
    for page in (make_page("news", 99), make_page("portal", 99) + make_page("other", 99), ""):
        row = list(structural_features(Page(page).root).values())
        expected = dict.fromkeys(CLASSES, 0) | dict(zip(fitted.classes_, fitted.predict_proba([row])[0], strict=True))
        assert classify_page(page, tmp_path / "model.json") == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2, "terms": "laid out anew"}, "from a newer brasileirao"),
        ({"features_version": 2}, "from a newer brasileirao"),
        ({"features_version": 0}, "from an older brasileirao"),
        ({"format": "weka"}, "not a page-type model"),
        ({"classes": ["news", "news", "other"]}, "different classes"),
        ({"classes": ["news", "blog", "other"]}, "damaged.*blog"),
        ({"intercepts": [0]}, "one intercept for each class"),
        ({"intercepts": [0, 0, 1e308]}, "damaged"),
        ({"intercepts": [0, 0, float("nan")]}, "damaged"),
        ({"terms": {}}, "is missing"),
        ({"terms": {"links": {"low": 0, "high": 1, "weights": [1]}}}, "one weight for each class"),
        (b"", "damaged"),
        (b"[]", "damaged"),
        (b'{"format": "\xff"}', "damaged"),
        (b'{"format": "brasileirao-pagetype", "vers', "damaged"),
    ],
)
def test_a_bad_model_file_is_refused(tmp_path, change, message):
    good = json.loads(shipped_model().to_json())
    (tmp_path / "m.json").write_bytes(change if isinstance(change, bytes) else json.dumps(good | change).encode())
    with pytest.raises(ModelError, match=rf"m\.json .*{message}"):
        load_model(tmp_path / "m.json")


def test_the_shipped_model_is_up_to_date_and_accurate_on_real_pages(shared):
    examples = read_corpus(shared / "pagetypes")
    features = features_of(examples)
    fresh = train(examples, features)
    for row in features:
        assert shipped_model().probabilities(row) == pytest.approx(fresh.probabilities(row), abs=0.01)
    plan = [each for each in protocols(examples, folds=10, repeats=10, seed=0) if each.name == "cross-validation"]
    two, three = run_experiments(examples, [{"structure": row} for row in features], plan)
    assert two.accuracy >= 0.94
    assert three.accuracy >= 0.87
