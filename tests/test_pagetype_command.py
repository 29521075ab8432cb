"""``scrapy pagetype``, as a user runs it."""

import csv
import io
import json

import pytest
from lxml import etree
from sklearn.externals import _arff as liac_arff

from brasileirao._pagetype.arff import to_arff
from brasileirao.commands._pagetype_output import Output
from brasileirao.errors import ArgumentError
from tests.support.server import Reply, redirect
from tests.test_pagetype_pages import make_corpus, make_page


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_classify_files_and_addresses(scrapy, serve, tmp_path):
    file = tmp_path / "[bold]a\x1b.html"
    file.write_text(make_page("other"))
    pages = {"/robots.txt": "User-agent: *\nDisallow: /closed", "/old": redirect("/story"), "/closed": "<p>q</p>"}
    site = serve(pages | {"/": make_page("portal"), "/story": make_page("news"), "/gone": Reply(status=404)})
    secret = site.url.replace("//", "//ana:senha@")
    run = scrapy("pagetype", "classify", f"{site.url}/old", file, secret, f"{site.url}/closed", f"{site.url}/gone")
    assert [(line.split()[0], line.split()[-1]) for line in run.out.splitlines()[2:]] == [
        ("news", f"{site.url}/old"),
        ("other", f"{tmp_path}/[bold]a.html"),
        ("portal", f"{site.url}/"),
    ]
    assert run.status == 1
    assert sorted(run.log.splitlines()) == [
        f"Could not read {site.url}/closed: forbidden by robots.txt.",
        f"Could not read {site.url}/gone: HTTP 404 Not Found.",
    ]
    assert "/closed" not in site.requests
    assert all(headers["User-Agent"].startswith("brasileirao/") for headers in site.headers)
    assert site.headers[site.requests.index("/")]["Authorization"] == "Basic YW5hOnNlbmhh"


def test_a_failed_run_leaves_the_old_output(scrapy, serve, tmp_path):
    site, output = serve({"/": make_page("news")}), tmp_path / "out.csv"
    output.write_text("old")
    run = scrapy("pagetype", "classify", site.url, f"{site.url}/gone", "-o", output)
    assert (run.status, output.read_text()) == (1, "old")


def test_a_users_model_is_used(scrapy, tmp_path):
    corpus = make_corpus(tmp_path / "corpus", {"news": "portal", "portal": "news"})
    assert scrapy("pagetype", "train", corpus, "-o", tmp_path / "m.json").status == 0
    run = scrapy("pagetype", "classify", corpus / "news0.html", "--model", tmp_path / "m.json", "--format", "json")
    (row,) = json.loads(run.out)
    assert (row["class"], row["other"]) == ("portal", 0)


def test_features_of_a_corpus(scrapy, tmp_path):
    corpus = make_corpus(tmp_path / "corpus", sites=1)
    run = scrapy("pagetype", "features", corpus, "--features", "en1,union", "-o", tmp_path / "f.arff")
    arff = liac_arff.loads((tmp_path / "f.arff").read_text())
    assert (run.status, len(arff["attributes"])) == (0, 2 + 3 + 505 + 1)
    assert arff["attributes"][-1] == ("class", ["news", "portal", "other"])
    assert [(row[0], row[-1]) for row in arff["data"]] == [(f"{c}0.html", c) for c in ("news", "portal", "other")]


def test_a_file_name_stays_text(scrapy, tmp_path):
    (tmp_path / "=1+1,ç.html").write_text("<p>abc</p>")
    run = scrapy("pagetype", "features", "=1+1,ç.html", "--features", "EC1", cwd=tmp_path, module="brasileirao")
    assert rows_of(run.out) == [
        {"page": "'=1+1,ç.html", "EC1_chars": "3", "EC1_nodes": "4", "EC1_chars_per_node": "0.75", "class": ""}
    ]
    names = ["?", "a', 2, news % b\\", '{"ç"}']
    arff = to_arff([{"page": name, "x": 1, "class": None} for name in names])
    assert liac_arff.loads(arff.decode())["data"] == [[name, 1, None] for name in names]


def test_graph(scrapy, serve):
    run = scrapy("pagetype", "graph", serve({"/": "<p>abc</p>"}).url)
    labels = [label.text for label in etree.fromstring(run.out.encode()).iter("{*}NodeLabel")]
    assert labels == ["html 0", "body 0", "p 3"]


def test_evaluate(scrapy, tmp_path):
    options = ("--features", "union,structure", "--folds", 3, "--repeats", 2, "-o", tmp_path / "r.csv")
    run = scrapy("pagetype", "evaluate", make_corpus(tmp_path / "corpus"), *options, env={"FORCE_COLOR": "1"})
    rows = rows_of((tmp_path / "r.csv").read_text())
    assert len({(row["protocol"], row["classes"], row["features"]) for row in rows}) == 4 * 2 * 2
    assert {(row["accuracy"], row["roc_area"]) for row in rows} == {("1.0", "1.0")}
    assert "3 classes, cross-validation: 18 pages, 2 × 3 splits" in run.out
    assert "Evaluating" in run.log


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sort a.html", "action: 'sort' is none of classify"),
        ("classify missing.html", "page: no such file: missing.html"),
        ("classify a.html --model a.html", "model: a.html is damaged"),
        ("classify a.html --model", "--model: expected one argument"),
        ("classify a.html --folds 3", "--folds: it is for evaluate"),
        ("classify cut.html.gz", "cannot read cut.html.gz: the page is damaged gzip"),
        ("graph data.json", "data.json is not HTML"),
        ("evaluate corpus --folds 1", "--folds: '1' is not a whole number from 2"),
    ],
)
def test_bad_input_gets_one_line(scrapy, tmp_path, arguments, message):
    make_corpus(tmp_path / "corpus", sites=1)
    for name, content in {"a.html": b"<p>q</p>", "cut.html.gz": b"\x1f\x8b", "data.json": b"{}"}.items():
        (tmp_path / name).write_bytes(content)
    run = scrapy("pagetype", *arguments.split(), cwd=tmp_path, module="brasileirao")
    assert (run.status, run.out, len(run.log.splitlines())) == (2, "", 1)
    assert message in run.log


@pytest.mark.parametrize(
    ("name", "message"), [("", "is a folder"), ("file/x.csv", "is not a folder"), ("x.xls", "'xls' is none of csv")]
)
def test_an_output_is_checked_before_the_work(tmp_path, name, message):
    (tmp_path / "file").touch()
    with pytest.raises(ArgumentError, match=message):
        Output(str(tmp_path / name), None, ["csv"])


@pytest.mark.parametrize(
    ("action", "source", "target"), [("graph", "a.html", "a.html"), ("features", "", "labels.csv")]
)
def test_an_input_is_never_replaced(scrapy, tmp_path, action, source, target):
    files = {"a.html": make_page("news"), "labels.csv": "file,class\na.html,news\n"}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    run = scrapy("pagetype", action, tmp_path / source, "-o", tmp_path / target)
    assert (run.status, (tmp_path / target).read_text()) == (2, files[target])
    assert "is also an input" in run.log
