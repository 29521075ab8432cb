"""The spiders inside another Scrapy project, and under Scrapy's own commands."""

import json
import re
import shlex

import pytest
from scrapy.crawler import Crawler

from brasileirao.errors import ArgumentError
from brasileirao.spiders.standings import StandingsSpider
from tests.support.markup import html_table, link, page
from tests.support.seasons import ROOT, table

TABLE = page(html_table(table()))
PIPELINES = """
class Mark:
    def process_item(self, item):
        if not isinstance(item, dict):
            item.extra["club"] = item.team.id
        return item
"""
OTHER_SPIDER = """
import scrapy

class Other(scrapy.Spider):
    name = "matches"

    async def start(self):
        yield scrapy.Request(self.url)

    def parse(self, response):
        components = [*self.settings.getwithbase("DOWNLOADER_MIDDLEWARES"), *self.settings["ITEM_PIPELINES"]]
        yield {"ours": [path for path in components if "brasileirao" in path], "agent": self.settings["USER_AGENT"]}
"""


def docs_examples(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / "embedding.md").read_text("utf-8"), re.DOTALL)


def read(feed):
    return json.loads(feed.read_text("utf-8"))


def test_a_stock_project_with_the_add_on(serve, scrapy, tmp_path):
    assert scrapy("startproject", "portal", tmp_path, cwd=tmp_path).status == 0
    add_on, commands, subclass = docs_examples("python")
    settings = tmp_path / "portal" / "settings.py"
    own = 'DOWNLOAD_DELAY = 0\nITEM_PIPELINES = {"portal.pipelines.Mark": 100}\n'
    settings.write_text(settings.read_text() + add_on + own)
    (tmp_path / "portal" / "pipelines.py").write_text(PIPELINES)
    (tmp_path / "portal" / "spiders" / "other.py").write_text(OTHER_SPIDER)
    (tmp_path / "portal" / "spiders" / "news.py").write_text(subclass, "utf-8")
    site = serve({"/": page(link("Tabela", "/t"), link("Leia", "/noticias/1")), "/t": TABLE, "*": page("<h1>Gol</h1>")})
    first, second = (shlex.split(command.replace("<url>", site.url))[1:] for command in docs_examples("sh")[:2])

    run = scrapy(*first, cwd=tmp_path)
    lines = (tmp_path / "serie-a-latest.csv").read_text("utf-8-sig").splitlines()
    assert (run.status, len(lines)) == (0, 21), run.log
    assert "verified" in lines[1]
    assert {headers["User-Agent"].partition("/")[0] for headers in site.headers} == {"brasileirao"}

    settings.write_text(settings.read_text() + commands)
    run = scrapy(*second, cwd=tmp_path)
    items = read(tmp_path / "portal.json")
    assert (run.status, len(items)) == (0, 21), run.log
    assert {"title": "Gol", "desk": "esportes"} in items
    assert {"club": "palmeiras"} in [item.get("extra") for item in items]

    # The user's own spider keeps its name, Scrapy's settings and Scrapy's log.
    run = scrapy("crawl", "matches", "-a", f"url={site.url}", "-O", "other.json", cwd=tmp_path)
    (item,) = read(tmp_path / "other.json")
    assert (run.status, item["ours"], item["agent"].partition("/")[0]) == (0, [], "Scrapy")
    assert "Dumping Scrapy stats" in run.log


def test_item_pipelines_add_to_ours_and_arguments_name_the_feed(serve, scrapy, tmp_path):
    (tmp_path / "mine.py").write_text(PIPELINES)
    feed = tmp_path / "%(sport)s-%(competition)s-%(season)s.json"
    arguments = ["-a", f"start={serve({'/': TABLE}).url}", "-a", "season=2023", "-O", feed]
    run = scrapy("crawl", "standings", *arguments, "-s", 'ITEM_PIPELINES={"mine.Mark": 50}')
    rows = read(written := tmp_path / "football-serie-a-2023.json")
    assert (run.status, len(rows), rows[0]["points"], rows[0]["extra"]) == (0, 20, 70, {"club": "palmeiras"})
    assert f"Wrote {written}" in run.log


@pytest.mark.parametrize(
    ("path", "options"), [("/t", []), ("/t", ["--rules"]), ("/", ["--depth=2"]), ("/teaser", ["-a", "season=2023"])]
)
def test_scrapy_parse_gives_the_rows(serve, scrapy, tmp_path, path, options):
    teaser = page("<h1>Brasileirão 2023</h1>", html_table(table()[:5]), link("Tabela completa", "/t"))
    site = serve({"/": page(link("Classificação", "/t")), "/t": TABLE, "/teaser": teaser})
    run = scrapy("parse", "--spider=standings", "--pipelines", "-o", tmp_path / "out.json", *options, site.url + path)
    rows = read(tmp_path / "out.json")
    assert (run.status, len(rows), rows[0]["team"]["id"]) == (0, 5 if path == "/teaser" else 20, "palmeiras"), run.log
    assert "Traceback" not in run.log


def test_jobdir_is_refused_where_there_would_be_something_to_resume(serve, crawl, tmp_path):
    site = serve({"*": TABLE})
    (tmp_path / "starts").write_text(f"{site.url}/a\n{site.url}/b\n")
    run = crawl(f"@{tmp_path / 'starts'}", "-s", f"JOBDIR={tmp_path / 'job'}")
    assert (run.status, site.requests) == (2, [])
    assert run.log.startswith("error: JOBDIR: this crawl cannot be resumed, since")
    with pytest.raises(ArgumentError, match="JOBDIR"):
        StandingsSpider.from_crawler(Crawler(StandingsSpider, {"JOBDIR": "job"}), start=site.url, season="all")
