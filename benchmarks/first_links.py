"""Rank the links of saved pages as best-first would, and fetch nothing.

python -m benchmarks.first_links <corpus>
"""

import sys
from pathlib import Path
from urllib.parse import urljoin

from scrapy.http import HtmlResponse

from benchmarks.corpus import labelled_pages
from brasileirao.spiders.standings import StandingsSpider


def requests_to_a_good_link(corpus):
    """Give, for each page with a good link to another page, the requests up to that link, its own included."""
    counts = {}
    for name, body, labels in labelled_pages(corpus):
        url = labels["url"]
        if good := {urljoin(url, link) for link in labels.get("good_links") or ()} - {url}:
            spider = StandingsSpider(start=url, render="never")
            search = spider.begin(spider.arguments.starts[0])
            spider.visit(search, spider.make_visit(HtmlResponse(url, body=body), search, search.next_lead()))
            order = [lead.url for lead in iter(search.next_lead, None)]
            counts[name] = 2 + next(index for index, link in enumerate(order) if link in good)
    return counts


if __name__ == "__main__":
    for page, count in requests_to_a_good_link(Path(sys.argv[1])).items():
        print(count, page)
