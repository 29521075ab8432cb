"""Count the pages that each strategy fetches on generated portals. The spider's own rules run; only HTTP is left out.

python -m benchmarks.search [portals]
"""

import sys
from statistics import mean, median, stdev
from urllib.parse import urlsplit

from scrapy.http import HtmlResponse
from scrapy.settings import Settings

from benchmarks.portals import Portal
from brasileirao.spiders.standings import StandingsSpider

STRATEGIES = {
    "paper": ("paper", False),
    "best-first": ("best-first", False),
    "best-first, page types": ("best-first", True),
}


def search_portal(portal, strategy, page_types):
    """Give the pages fetched, and whether the answer is the whole Série A table."""
    settings = Settings({"BRASILEIRAO_PAGE_TYPES": page_types})
    spider = StandingsSpider(settings, start="http://portal.test/", strategy=strategy, render="never")
    search = spider.begin(spider.arguments.starts[0])
    while lead := search.next_lead():
        response = HtmlResponse(lead.url, body=portal.get(urlsplit(lead.url).path), encoding="utf-8")
        spider.visit(search, spider.make_visit(response, search, lead))
    return search.pages, search.outcome == "found" and next(iter(search.best.rows)).facts["competition"] == "serie-a"


def main(count=200):
    portals = [Portal(seed) for seed in range(count)]
    print(f"{count} portals; the path through the menus has {mean(p.shortest for p in portals):.2f} pages")
    pages = {}
    for name, options in STRATEGIES.items():
        pages[name], right = zip(*(search_portal(portal, *options) for portal in portals), strict=True)
        print(f"{name:24} mean {mean(pages[name]):5.2f}  median {median(pages[name]):4.1f}  right table {sum(right)}")
    saved = [without - with_ for without, with_ in zip(*list(pages.values())[1:], strict=True)]
    better, worse = sum(gain > 0 for gain in saved), sum(gain < 0 for gain in saved)
    margin = 1.96 * stdev(saved) / count**0.5
    print(f"page types save {mean(saved):.2f} ± {margin:.2f} pages (95%): fewer on {better} portals, more on {worse}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
