"""Run the matches spider over pages in memory, for tests of its logic that need no process."""

from dataclasses import dataclass

from scrapy.http import HtmlResponse

from brasileirao.spiders.matches import MatchesSpider

PORTAL = "http://portal.test"


@dataclass
class Walk:
    matches: list
    visited: list
    search: object

    @property
    def shortcoming(self):
        return self.search.best.shortcoming


def walk(pages, start="/", **arguments):
    """``pages`` maps a path to a body. ``"*"`` is the body of every other path, and may be a function of it."""
    spider = MatchesSpider(start=PORTAL + start, render="never", **arguments)
    search = spider.begin(spider.arguments.starts[0])
    visited = []
    while request := spider.next_request(search):
        visited.append(request.url.removeprefix(PORTAL))
        body = pages.get(visited[-1], pages.get("*"))
        body = body(visited[-1]) if callable(body) else body
        if body is not None:
            response = HtmlResponse(request.url, body=body, encoding="utf-8", request=request)
            spider.visit(search, spider.make_visit(response, search, request.meta["lead"]))
    return Walk(list(spider.results_of(search)), visited, search)
