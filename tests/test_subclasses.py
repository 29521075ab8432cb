"""A subclass of the spiders is an ordinary CrawlSpider."""

import json

import pytest
from scrapy.crawler import Crawler
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import Rule

from brasileirao.errors import ArgumentError
from brasileirao.spiders.matches import MatchesSpider
from brasileirao.spiders.standings import StandingsSpider
from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.server import redirect

TABLE = html_table(table())
IMPORTS = """
from scrapy import Request
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import Rule

from brasileirao.spiders.standings import StandingsSpider
"""
NEWS = """
class Spider(StandingsSpider):
    name = "news"
    rules = [
        Rule(
            LinkExtractor(allow="/news/"),
            callback="parse_news",
            cb_kwargs={"kind": "news"},
            process_links="without_drafts",
            process_request="signed",
            errback="missing",
        ),
        Rule(LinkExtractor(allow="/list/"), callback="parse_news", cb_kwargs={"kind": "list"}, follow=True),
    ]

    def __init__(self, desk=None, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.desk = desk

    def parse_start_url(self, response):
        yield {"kind": "start", "title": response.css("title::text").get(), "desk": self.desk, "tag": self.tag}
        yield Request("file:///no/such/page.html", self.parse_news, errback=self.refused)

    def without_drafts(self, links):
        return [link for link in links if "draft" not in link.url]

    def signed(self, request, response):
        return None if "skip" in request.url else request.replace(headers={"X-Desk": self.desk})

    def parse_news(self, response, kind):
        yield {"kind": kind, "title": response.css("title::text").get()}

    def missing(self, failure):
        yield {"kind": "missing", "title": str(failure.value.response.status)}

    def refused(self, failure):
        yield {"kind": "refused", "title": str(failure.value)}
"""


@pytest.fixture
def run_spider(scrapy, tmp_path):
    """Run the spider "Spider" of this source, from a module of the user's own."""

    def run(source, *options):
        (tmp_path / "mine.py").write_text(IMPORTS + source + "\nSpider.name = 'mine'\n", "utf-8")
        feed = tmp_path / "feed.json"
        result = scrapy("crawl", "mine", "-s", "SPIDER_MODULES=mine", "-O", feed, *options)
        result.items = json.loads(feed.read_text("utf-8")) if feed.exists() else []
        return result

    return run


def build(spider_class, settings=None, **arguments):
    return spider_class.from_crawler(Crawler(spider_class, settings), **arguments)


def test_a_users_rules_run_whole_and_in_scope_after_the_table_is_found(serve, run_spider):
    elsewhere = serve({"*": page(title="Elsewhere")})
    paths = ["/news/1", "/news/draft", "/news/skip", "/news/gone", "/news/moved", "/list/1"]
    links = [link("Leia", path) for path in [*paths, f"http://localhost:{elsewhere.port}/news/3"]]
    site = serve(
        {
            "/": page(TABLE, *links, title="Home"),
            "/news/1": page(link("Leia", "/news/not-followed"), title="One"),
            "/news/moved": redirect("/news/4"),
            "/news/4": page(title="Four"),
            "/list/1": page(link("Leia", "/news/2"), link("Leia", "/news/1"), title="List"),
            "/news/2": page(title="Two"),
        }
    )
    run = run_spider(NEWS, "-a", f"start={site.url}", "-a", "desk=sport", "-a", "tag=x")
    own = [item for item in run.items if "kind" in item]
    assert (run.status, len(run.items) - len(own)) == (0, 20), run.log
    assert sorted((item["kind"], item["title"]) for item in own) == [
        ("list", "List"),
        ("missing", "404"),
        ("news", "Four"),
        ("news", "One"),
        ("news", "Two"),
        ("refused", "out of scope: a crawl of the web does not open file: addresses"),
        ("start", "Home"),
    ]
    assert {"kind": "start", "title": "Home", "desk": "sport", "tag": "x"} in own
    assert sorted(site.visited) == ["/", "/list/1", "/news/1", "/news/2", "/news/4", "/news/gone", "/news/moved"]
    assert site.headers[site.requests.index("/news/1")]["X-Desk"] == "sport"
    assert elsewhere.requests == []


def test_the_search_reads_the_pages_that_a_users_rule_leads_to(serve, run_spider):
    site = serve({"/": page(link("Aqui", "/x1")), "/t": page(TABLE)})
    other = serve({"/x2": page(link("Classificação", f"{site.url}/t"))})
    site.pages["/x1"] = page(link("Ali", f"http://localhost:{other.port}/x2"))
    source = f"""
class Spider(StandingsSpider):
    start_urls = ["{site.url}"]
    allowed_domains = ["127.0.0.1", "localhost:{other.port}"]
    rules = [Rule(LinkExtractor(allow="/x"))]
"""
    run = run_spider(source)
    assert (run.status, len(run.items), site.visited, other.visited) == (0, 20, ["/", "/x1", "/t"], ["/x2"]), run.log


def test_a_start_method_of_ones_own_and_a_callbacks_items_without_a_table(serve, run_spider):
    site = serve({"/": page(link("Esportes", "/e")), "/e": page()})
    source = f"""
class Spider(StandingsSpider):
    async def start(self):
        yield Request("{site.url}/")

    def parse_start_url(self, response):
        yield {{"url": response.url}}
"""
    run = run_spider(source)
    assert (run.status, run.items, site.visited) == (3, [{"url": f"{site.url}/"}], ["/", "/e"]), run.log


def test_the_requests_of_an_errback_keep_to_the_scope(serve, run_spider, closed_port, tmp_path):
    (local := tmp_path / "local.html").write_text(page())
    site = serve({"/": page(TABLE, link("Leia", f"http://127.0.0.1:{closed_port}/news")), "/spare": page()})
    source = f"""
class Spider(StandingsSpider):
    start_urls = ["{site.url}"]
    rules = [Rule(LinkExtractor(allow="/news"), errback="try_others")]

    def try_others(self, failure):
        for url in ("{local.as_uri()}", "{site.url}/spare"):
            yield Request(url, self.note, errback=self.refused)

    def note(self, response):
        yield {{"note": response.url}}

    async def refused(self, failure):
        yield {{"note": str(failure.value)}}
"""
    run = run_spider(source)
    notes = sorted(item["note"] for item in run.items if "note" in item)
    assert notes == [f"{site.url}/spare", "out of scope: a crawl of the web does not open file: addresses"], run.log
    assert (run.status, len(run.items)) == (0, 22)


def test_a_remembered_route_skips_no_page_that_a_subclass_reads(serve, crawl, tmp_path):
    class WithRules(StandingsSpider):
        rules = (Rule(callback="parse_start_url"),)

    class WithCallback(StandingsSpider):
        def parse_start_url(self, response):
            yield {"url": response.url}

    def first_path(spider_class):
        spider = build(spider_class, start=site.url, memory=tmp_path / "memory")
        return spider.next_request(spider.begin(spider.arguments.starts[0])).url.removeprefix(site.url)

    site = serve({"/": page(link("Classificação", "/t")), "/t": page(TABLE)})
    crawl(site.url, memory=tmp_path / "memory")
    assert [first_path(one) for one in (StandingsSpider, WithRules, WithCallback)] == ["/t", "/", "/"]


def test_an_init_that_takes_the_settings_first_is_given_them():
    class Required(StandingsSpider):
        def __init__(self, crawl_settings, /, **arguments):
            self.desk = crawl_settings["DESK"]
            super().__init__(crawl_settings, **arguments)

    class Optional(MatchesSpider):
        def __init__(self, settings=None, **arguments):
            self.desk = settings["DESK"]
            super().__init__(settings, **arguments)

    assert [build(one, {"DESK": "sport"}, start="portal.test").desk for one in (Required, Optional)] == ["sport"] * 2


@pytest.mark.parametrize(
    ("spider_class", "callback"), [(StandingsSpider, "parse_table"), (MatchesSpider, "parse_games")]
)
def test_the_rules_name_the_detecting_callback(spider_class, callback):
    spider = build(spider_class, start="portal.test")
    assert {rule.callback for rule in spider.rules} == {callback}
    assert {type(rule.link_extractor).__module__ for rule in spider.rules} == {"brasileirao.linkextractors"}


def test_the_first_rule_that_matches_an_address_is_the_users_where_it_has_one():
    class News(StandingsSpider):
        rules = (Rule(LinkExtractor(allow="/news/"), callback="parse_start_url"),)

    def callback_for(url):
        """Choose as ``scrapy parse --rules`` does."""
        return next(rule.callback for rule in build(News, start=url).rules if rule.link_extractor.matches(url))

    assert callback_for("http://portal.test/news/1") == "parse_start_url"
    assert callback_for("http://portal.test/tabela") == "parse_table"


def test_start_urls_wherever_they_are_set():
    class Late(StandingsSpider):
        def __init__(self, host, **kwargs):
            super().__init__(**kwargs)
            self.start_urls = [f"https://{host}/", f"https://{host}/#topo", "https://b.test/"]

    def starts(spider):
        return [start.url for start in spider.arguments.starts]

    both = ["https://a.test/", "https://b.test/"]
    assert starts(build(Late, host="a.test")) == both
    assert starts(build(Late, host="a.test", start="c.test")) == ["https://c.test/"]
    assert starts(build(MatchesSpider, start_urls=both)) == both
    assert starts(build(MatchesSpider, start_urls=",".join(both))) == both


def test_class_attributes_are_defaults_for_the_arguments():
    class SerieB(StandingsSpider):
        competition = "serie-b"
        season = 2022

    spider = build(SerieB, start="portal.test", season="2023", team="ours")
    assert (str(spider.wanted), spider.season, spider.team) == ("serie-b 2023", "2023", "ours")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "start: missing"),
        ({"start_urls": ["ftp://portal.test"]}, "start_urls: .* is not http"),
        ({"start": "portal.test", "desk": "sport"}, "desk: no such argument"),
        ({"start": "portal.test", "round": "3"}, "round: the standings spider has no use for it"),
    ],
)
def test_the_shipped_spiders_refuse(arguments, message):
    with pytest.raises(ArgumentError, match=message):
        build(StandingsSpider, **arguments)
