"""What a rendered page may request. Public names exist only inside a proxy of our own, on loopback."""

import asyncio
import base64
import json
from urllib.parse import urlsplit

import pytest

from brasileirao._download.rendering import gate
from brasileirao._search.scope import Scope
from tests.support.markup import html_table, page
from tests.support.seasons import table
from tests.support.server import Reply, redirect
from tests.test_rendering import chromium  # noqa: F401

HOME = "http://www.portal.test/"
TABLE = html_table(table())
RESOLVER = """
from scrapy.resolver import CachingThreadedResolver
from twisted.internet.defer import succeed
class Resolver(CachingThreadedResolver):
    def getHostByName(self, name, timeout=()):
        return succeed("127.0.0.1")
"""


def prying(*urls, sockets, rows):
    """A page that tries each address, and shows its table only when every try has ended."""
    return page(f"""<div id=app></div><script>
      const tries = {json.dumps(urls)}.flatMap(url => [
        fetch(url, {{mode: "no-cors"}}),
        new Promise(end => document.body.append(
          Object.assign(document.createElement("iframe"), {{src: url, onload: end}}))),
      ]);
      for (const url of {json.dumps(sockets)}) {{
        const code = `new WebSocket("${{url}}").onclose = () => postMessage(0)`;
        tries.push(new Promise(end => new WebSocket(url).onclose = end));
        tries.push(new Promise(end => new Worker(URL.createObjectURL(new Blob([code]))).onmessage = end));
      }}
      Promise.allSettled(tries).then(async () => app.innerHTML = await {rows});
    </script>""")


@pytest.mark.usefixtures("chromium")
def test_a_public_page_reaches_nothing_private(serve, crawl, tmp_path):
    (tmp_path / "stub.py").write_text(RESOLVER)
    inner = serve({"*": "secret"})
    named = f"inner.portal.test:{inner.port}"
    sockets = [f"ws://127.0.0.1:{inner.port}/", f"ws://{named}/", "ws://live.portal.test/"]
    home = prying(inner.url, "/hop", "/named", sockets=sockets, rows='fetch("/moved").then(reply => reply.text())')
    proxy = serve(
        {
            HOME: home,
            f"{HOME}hop": redirect("/hop2"),
            f"{HOME}hop2": redirect(inner.url),
            f"{HOME}named": redirect(f"http://{named}/"),
            f"{HOME}moved": redirect("http://cdn.test/rows"),
            "http://cdn.test/rows": Reply(TABLE, headers={"Access-Control-Allow-Origin": "*"}),
        }
    )
    env = {"http_proxy": proxy.url, "https_proxy": proxy.url, "no_proxy": "127.0.0.1,inner.portal.test"}
    options = "-s", "TWISTED_DNS_RESOLVER=stub.Resolver", "-s", "BRASILEIRAO_RENDER_WAIT=60"
    run = crawl(HOME, *options, env=env, render="chromium")
    assert (len(run.items), inner.requests) == (20, [])
    assert {f"{HOME}hop2", f"{HOME}named", "live.portal.test:80"} <= set(proxy.requests)


@pytest.mark.usefixtures("chromium")
def test_a_local_page_opens_no_websocket(serve, crawl, tmp_path):
    site = serve({"*": ""})
    rows = f"atob({json.dumps(base64.b64encode(TABLE.encode('ascii', 'xmlcharrefreplace')).decode())})"
    (start := tmp_path / "index.html").write_text(prying(sockets=[f"ws://127.0.0.1:{site.port}/"], rows=rows))
    run = crawl(start, "-s", "BRASILEIRAO_RENDER_WAIT=60", render="chromium")
    assert (len(run.items), site.requests, "(render)" in run.log) == (20, [], True)


@pytest.mark.usefixtures("chromium")
def test_credentials_reach_the_start_and_not_its_frames(serve, crawl):
    other = serve({"*": ""})
    pages = {"/": prying(other.url, sockets=[], rows='fetch("/rows").then(reply => reply.text())'), "/rows": TABLE}
    refusal = Reply(status=401, headers={"WWW-Authenticate": 'Basic realm="portal"'})
    site = serve({"*": lambda path: pages.get(path, "") if site.headers[-1]["Authorization"] else refusal})
    run = crawl(site.url.replace("//", "//ana:segredo@"), "-L", "DEBUG", render="chromium")
    assert (len(run.items), "segredo" in run.log) == (20, False)
    assert {headers["Authorization"] for headers in other.headers} == {None}


@pytest.mark.parametrize("tunnel", [False, True])
def test_the_gate_connects_to_the_address_that_it_checked(serve, monkeypatch, tunnel):
    """With no proxy beyond it. Loopback stands in for a public address."""
    site = serve({"/a?b=/c": Reply("here", headers={"Connection": "keep-alive"})})

    class Resolver:
        async def address_of(self, host):
            return "127.0.0.1"

    monkeypatch.setattr(gate, "is_private", lambda address: False)
    monkeypatch.setattr(gate, "proxy_for", lambda url: None)

    async def fetch():
        door, host = gate.Gate(Scope(HOME), Resolver()), f"portal.test:{site.port}"
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(await door.open()).port)
        if tunnel:
            writer.write(f"CONNECT {host} HTTP/1.1\r\n\r\n".encode())
            assert await reader.readuntil(b"\r\n\r\n") == b"HTTP/1.1 200 OK\r\n\r\n"
        writer.write(f"GET {'' if tunnel else f'http://{host}'}/a?b=/c HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        answer = await reader.readuntil(b"here")
        writer.close()
        await door.close()
        return answer

    assert (b"Connection: keep-alive" if tunnel else b"Connection: close") in asyncio.run(fetch())


@pytest.mark.usefixtures("chromium")
def test_a_page_that_never_yields_does_not_keep_the_browser_from_the_next_start(serve, crawl, tmp_path):
    stuck = serve({"/": page("<script>for (;;);</script>")})
    good = serve({"/": prying(sockets=[], rows='fetch("/rows").then(reply => reply.text())'), "/rows": TABLE})
    (starts := tmp_path / "starts").write_text(f"{stuck.url}\n{good.url}")
    # This also allows the browser one page, so the second needs the first to have been closed.
    run = crawl(f"@{starts}", "-s", "CONCURRENT_REQUESTS=1", "-s", "BRASILEIRAO_TIME_LIMIT=15", render="chromium")
    assert "2 starts: 1 found, 1 timed_out" in run.log
