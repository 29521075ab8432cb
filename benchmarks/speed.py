"""Time ours and the peers side by side, on a folder of labelled pages.

python -m benchmarks.speed <corpus>
"""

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
from scrapy.http import HtmlResponse
from scrapy.linkextractors import LinkExtractor
from scrapy.utils.project import get_project_settings

from benchmarks.corpus import labelled_pages
from brasileirao import _text as text
from brasileirao import extract_standings
from brasileirao._grids import figures
from brasileirao.spiders.standings import StandingsSpider
from tests.support.seasons import FIXTURES
from tests.support.server import Site

REPEATS = 5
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


def best_time(work):
    """The least CPU time of a few runs. Caches of words and figures are emptied, so no run remembers the page."""
    times = []
    for _ in range(REPEATS):
        for cached in (text.fold, figures.read_figure, figures.read_parts):
            cached.cache_clear()
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def read_html(body):
    try:
        pandas.read_html(BytesIO(body))
    except (ValueError, IndexError):
        return


def table_ratio(body, url):
    return best_time(lambda: read_html(body)) / best_time(lambda: extract_standings(body, url))


def link_ratio(body, url):
    spider = StandingsSpider(get_project_settings(), start=url, render="never")

    def ours():
        search = spider.begin(spider.arguments.starts[0])
        spider.visit(search, spider.make_visit(HtmlResponse(url, body=body), search, search.next_lead()))

    return best_time(lambda: LinkExtractor().extract_links(HtmlResponse(url, body=body))) / best_time(ours)


def crawl_ratio():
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


def main(corpus):
    warnings.simplefilter("ignore")
    pages = [(body, labels["url"] or "http://portal.test/", labels) for _, body, labels in labelled_pages(corpus)]
    tables = [
        table_ratio(body, url)
        for body, url, labels in pages
        if labels["layout"] == "table" and labels["standings"] and labels["sport"] == "football"
    ]
    print(f"extract_standings, {len(tables)} pages: {geometric_mean(tables):.2f} times as fast as pandas.read_html")
    links = [link_ratio(body, url) for body, url, labels in pages if not labels["standings"] and b"<a" in body]
    print(f"No table, {len(links)} pages: {geometric_mean(links):.2f} times as fast as parsel and LinkExtractor")
    print(f"A one-page crawl: {crawl_ratio():.2f} times the time of a stock spider")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
