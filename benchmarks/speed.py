"""Time ours and the peers side by side, on a folder of pages.

python -m benchmarks.speed <folder>

The folder is a labelled corpus, or any folder of ``.html`` files, which are then sorted by what we read.
"""

import compileall
import functools
import gc
import os
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from io import BytesIO
from pathlib import Path
from statistics import geometric_mean, median

import pandas
from parsel import Selector
from scrapy.http import HtmlResponse
from scrapy.linkextractors import LinkExtractor
from scrapy.utils.project import get_project_settings

import brasileirao
from benchmarks.corpus import labelled_pages
from brasileirao import extract_matches, extract_standings
from brasileirao._page.page import Page
from brasileirao.spiders.standings import StandingsSpider
from tests.support.seasons import FIXTURES
from tests.support.server import Site

URL = "http://portal.test/"
REPEATS = 9
CRAWLS = 9
STOCK_SPIDER = """
import scrapy

class Stock(scrapy.Spider):
    name = "stock"

    async def start(self):
        yield scrapy.Request(self.url)

    def parse(self, response):
        pass
"""


@functools.cache
def text_caches():
    """Find the bounded caches of words, figures and addresses. The one of loaded knowledge holds nothing of a page."""
    caches = (one for one in gc.get_objects() if type(one) is type(text_caches))
    own = (one for one in caches if one.__module__.startswith(("brasileirao.", "urllib.")))
    return [one for one in own if one.cache_parameters()["maxsize"] and one.__module__ != "brasileirao._knowledge"]


def best_times(*works):
    """Give the least CPU time of each, run in turns. Caches are emptied first, so no run remembers the page."""
    times, caches = [[] for _ in works], text_caches()  # The search for them does not see what is frozen.
    gc.collect()
    gc.freeze()  # From here on, a collection looks only at what the works have made.
    for _ in range(REPEATS):
        for own, work in zip(times, works, strict=True):
            for cached in caches:
                cached.cache_clear()
            started = time.process_time()
            work()
            # Each side pays for freeing its own tree, which would otherwise fall in the next one's time. The peers'
            # trees are in cycles that wait for the collector, and malloc tidies up at the next large request.
            gc.collect()
            bytearray(100_000)
            own.append(time.process_time() - started)
    gc.unfreeze()
    return [min(own) for own in times]


def read_html(body):
    try:
        pandas.read_html(BytesIO(body))
    except (ValueError, IndexError):
        return


def table_times(body, url):
    return best_times(lambda: read_html(body), lambda: extract_standings(body, url))


def match_times(body, url):
    return best_times(lambda: Selector(body=body, type="html"), lambda: extract_matches(body, url))


def link_times(body, url):
    spider, extractor = StandingsSpider(get_project_settings(), start=url), LinkExtractor()

    def ours():
        search = spider.begin(spider.arguments.starts[0])
        spider.visit(search, spider.make_visit(HtmlResponse(url, body=body), search, search.next_lead()))

    return best_times(lambda: extractor.extract_links(HtmlResponse(url, body=body)), ours)


def crawl_ratio():
    # As pip leaves an installed package, and as the stock spider's libraries are.
    compileall.compile_dir(Path(brasileirao.__file__).parent, quiet=1)
    site = Site({"/": (FIXTURES / "portals" / "demo" / "tabela.html").read_bytes()})
    with tempfile.TemporaryDirectory() as folder:
        (stock := Path(folder) / "stock.py").write_text(STOCK_SPIDER)
        ours = ["crawl", "standings", "-a", f"start={site.url}", "-O", f"{folder}/t.csv"]
        theirs = ["runspider", stock, "-a", f"url={site.url}"]
        pairs = [(process_time(ours, FIXTURES.parent), process_time(theirs, folder)) for _ in range(CRAWLS)]
    site.close()
    return median(one / other for one, other in pairs)


def process_time(arguments, folder):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {k: v for k, v in os.environ.items() if k != "SCRAPY_SETTINGS_MODULE"} | {"no_proxy": "127.0.0.1"}
    command = [sys.executable, "-m", "scrapy", *arguments]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def pages_in(folder):
    """Give each page's name, body and address, and what it has: a league in a "table", "games" alone, or "none"."""
    for name, body, labels in labelled_pages(folder):
        if not labels["standings"]:
            yield name, body, labels["url"] or URL, "none" if labels["layout"] == "none" else "games"
        elif labels["layout"] == "table" and labels["sport"] == "football":
            yield name, body, labels["url"] or URL, "table"
    for file in sorted(folder.glob("*.htm*")):
        if not extract_standings(body := file.read_bytes()):
            yield file.name, body, URL, "none"
        elif b"<table" in body.lower():
            yield file.name, body, URL, "table"


def compare(title, measure, pages):
    ratios = []
    if pages:
        print(f"{title:44}{'peer ms':>9}{'ours ms':>9}{'ratio':>7}")
    for name, body, url in pages:
        theirs, ours = measure(body, url)
        ratios.append(theirs / ours)
        print(f"  {name[:42]:42}{theirs * 1000:9.1f}{ours * 1000:9.1f}{ratios[-1]:7.2f}")
    return ratios


def sum_up(pages, ratios, peer):
    if ratios:
        print(f"{len(ratios)} {pages}, geometric mean: {geometric_mean(ratios):.2f} times as fast as {peer}\n")


def main(folder):
    warnings.simplefilter("ignore")
    extract_standings("")  # Imports the readers, so that their caches can be found.
    kinds = {"table": [], "none": [], "games": []}
    for name, body, url, kind in pages_in(folder):
        if kind == "table" or b"<a" in body:
            kinds[kind].append((name, body, url))
    if not any(kinds.values()):
        sys.exit(f"{folder} has neither labelled pages nor .html files")
    sum_up("pages", compare("extract_standings", table_times, kinds["table"]), "pandas.read_html")
    bare = compare("No table, and links ranked", link_times, kinds["none"])
    sum_up("pages", bare, "parsel and LinkExtractor")
    if games := compare("Games but no league table, and links ranked", link_times, kinds["games"]):
        sum_up("pages without a league table", bare + games, "parsel and LinkExtractor")
    with_games = [
        (name, body, labels["url"] or URL)
        for name, body, labels in labelled_pages(folder)
        if labels.get("matches") and Page(body).is_markup
    ]
    if ratios := compare("extract_matches", match_times, with_games):
        print(f"{len(ratios)} pages, geometric mean: {1 / geometric_mean(ratios):.1f} times the bare parse\n")
    print(f"A one-page crawl: {crawl_ratio():.2f} times the time of a stock spider")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
