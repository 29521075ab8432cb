"""Fetching as a browser does: a link's query, the Refresh header, and the age of a cached page."""

import time

import pytest

from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.server import Reply

FULL = page(html_table(table()))


def found_from(crawl, tmp_path, sites):
    """Give the address at which each site's table was found."""
    (starts := tmp_path / "starts").write_text("\n".join(site.url for site in sites))
    found = {item["start_url"].rstrip("/"): item["source_url"] for item in crawl(f"@{starts}").items}
    return [found.get(site.url, "").removeprefix(site.url) for site in sites]


def test_a_query_is_encoded_in_its_pages_charset_and_a_path_in_utf8(serve, crawl, tmp_path):
    home = f"<title>Portal</title>{link('Tabela', '/ação?divisao=Série A')}"
    latin, utf8 = "/a%C3%A7%C3%A3o?divisao=S%E9rie%20A", "/a%C3%A7%C3%A3o?divisao=S%C3%A9rie%20A"
    cases = [
        (Reply(home.encode("latin-1"), headers={"Content-Type": "text/html; charset=iso-8859-1"}), latin),
        (f"<meta charset=windows-1252>{home}".encode("cp1252"), latin),
        ('<meta charset=latin1><iframe src="/ação?divisao=Série A"></iframe>'.encode("latin-1"), latin),
        (f"<meta charset=utf-8>{home}".encode(), utf8),
        (home.encode("utf-16"), utf8),
    ]
    sites = [serve({"/": reply, path: FULL}) for reply, path in cases]
    assert found_from(crawl, tmp_path, sites) == [path for _, path in cases]


def test_the_refresh_header_is_followed_but_not_to_the_same_page(serve, crawl, tmp_path):
    cases = [
        (Reply("", headers={"Refresh": "0; url=/t"}), "/t"),
        (Reply(page("Aguarde..."), headers={"Refresh": "3;URL='t'"}), "/t"),
        (Reply("Aguarde", headers={"Refresh": "0,/t", "Content-Type": "text/plain"}), "/t"),
        (Reply(FULL, headers={"Refresh": "60"}), "/"),
        (Reply(FULL, headers={"Refresh": "0; url=/"}), "/"),
    ]
    sites = [serve({"/": reply, "/t": FULL}) for reply, _ in cases]
    assert found_from(crawl, tmp_path, sites) == [path for _, path in cases]


@pytest.mark.parametrize("storage", ["FilesystemCacheStorage", "DbmCacheStorage"])
def test_a_cached_page_keeps_the_time_at_which_it_was_fetched(serve, crawl, tmp_path, storage):
    site = serve({"/": FULL})
    cache = ["-sHTTPCACHE_ENABLED=1", f"-sHTTPCACHE_DIR={tmp_path / 'cache'}"]
    cache.append(f"-sHTTPCACHE_STORAGE=scrapy.extensions.httpcache.{storage}")
    first = crawl(site.url, *cache)
    time.sleep(1)
    second = crawl(site.url, *cache)
    assert (len(second.items), site.visited) == (20, ["/"])
    assert second.items[0]["scraped_at"] <= first.items[0]["scraped_at"]
