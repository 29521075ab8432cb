"""Real saved pages. They are not part of the project, so these tests need the corpus beside the checkout."""

import gzip
import json

import pytest

from benchmarks.first_links import requests_to_a_good_link
from tests.support.seasons import FIGURES


@pytest.mark.parametrize("served", [False, True], ids=["local file", "loopback"])
def test_a_crawl_of_the_federations_page(shared, serve, crawl, tmp_path, served):
    folder = shared / "pages" / "cbf-2019-serie-a"
    (file := tmp_path / "page.html").write_bytes(gzip.decompress((folder / "page.html.gz").read_bytes()))
    site = serve({"/": file.read_bytes()})
    run = crawl(site.url if served else file, render="never")
    rows = [{"position": i["position"], "team": i["team"]["name"]} | {f: i[f] for f in FIGURES} for i in run.items]
    assert rows == json.loads((folder / "expected.json").read_text("utf-8"))["standings"][0]["rows"]
    assert all(item["team"]["id"] and item["status"] == "verified" for item in run.items)
    assert site.visited == ["/"] * served


def test_the_first_link_fetched_is_a_good_one(shared):
    assert set(requests_to_a_good_link(shared).values()) == {2}
