"""Script-built pages, through a real Splash and a real Chromium."""

import json
import os
import shutil
from importlib.util import find_spec

import pytest

from tests.support.markup import html_table, link, page
from tests.support.processes import free_port, running
from tests.support.seasons import ENGLISH, FIXTURES, ROOT, league_of, table
from tests.support.server import redirect

TERRA = (FIXTURES / "pages" / "terra-rendered" / "page.html").read_text("utf-8")
#: The table comes late and from a second request, so only a browser that waits for it can read it.
APP = """
document.body.appendChild(new Image()).src = "/photo.png";
setTimeout(function () {
  var request = new XMLHttpRequest();
  request.onload = function () { document.getElementById("app").innerHTML = JSON.parse(request.responseText); };
  request.open("GET", "/data.json");
  request.send();
}, 700);
"""
SERVED = (FIXTURES / "pages" / "terra-served" / "page.html").read_text("utf-8")
PORTAL = {"/": page(link("Futebol", "/f")), "/f": SERVED, "/app.js": APP, "/data.json": json.dumps(TERRA)}
TEAMS = [row["team"] for row in table(2023)]


@pytest.fixture(scope="session")
def splash():
    python = ROOT / ".splash" / "bin" / "python"
    if not python.exists():
        pytest.skip("Splash is not installed: run .ci/install-services")
    flags = "--disable-gpu --disable-background-networking" + (" --no-sandbox" if os.geteuid() == 0 else "")
    environment = {"PATH": os.environ["PATH"], "QT_QPA_PLATFORM": "offscreen", "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    launcher, port = ROOT / "tests" / "support" / "splash_launcher.py", free_port()
    command = [python, "-P", launcher, "--ip", "127.0.0.1", "--port", port, "--disable-xvfb", "--disable-ui"]
    with running(command, port, env=environment):
        yield ["-s", f"SPLASH_URL=http://127.0.0.1:{port}"]


@pytest.fixture
def chromium():
    if not (shutil.which("chromium") and find_spec("scrapy_playwright")):
        pytest.skip("Chromium is not on PATH, or the chromium extra is not installed")
    return []


@pytest.fixture(params=["splash", "chromium"])
def renderer(request):
    return request.getfixturevalue(request.param)


def test_a_placeholder_is_rendered_and_waited_for(serve, crawl, renderer):
    site = serve(PORTAL)
    # A renderer that waited out this time, and not for the table, would be killed by the test's own limit.
    wait = 60 if renderer else 600
    run = crawl(site.url, *renderer, "-s", f"BRASILEIRAO_RENDER_WAIT={wait}")
    assert (run.status, run.teams) == (0, TEAMS)
    assert {(item["status"], item["source_url"]) for item in run.items} == {("verified", f"{site.url}/f")}
    assert "/photo.png" not in site.requests
    assert site.requests.count("/") == 1
    assert {headers["User-Agent"].partition("/")[0] for headers in site.headers} == {"brasileirao"}


def test_the_links_of_a_rendered_shell_are_followed(serve, crawl, renderer):
    script = "<div id=m></div><script>m.innerHTML = '<a href=/' + 't>Tab' + 'ela</a>'</script>"
    site = serve({"/": page(script), "/t": page(html_table(table()))})
    assert crawl(site.url, *renderer, "-s", "BRASILEIRAO_RENDER_WAIT=1").teams == TEAMS


def test_few_pages_are_rendered(serve, crawl, chromium):
    site = serve({"/app.js": "", "/": page(*(link("Tabela", f"/{n}") for n in range(6))), "*": SERVED})
    run = crawl(site.url, "-s", "BRASILEIRAO_RENDER_WAIT=0.3")
    assert (run.status, run.log.count("(render)")) == (3, 3)


def test_a_local_page_is_rendered_off_the_network(serve, crawl, chromium, tmp_path):
    site = serve({"*": ""})
    (tmp_path / "app.js").write_text(f"app.innerHTML = {json.dumps(TERRA)}")
    (start := tmp_path / "index.html").write_text(SERVED + f'<script src="{site.url}/x.js"></script>', "utf-8")
    assert (crawl(start).teams, site.requests) == (TEAMS, [])


def test_no_browser_is_started_or_imported_until_one_is_needed(serve, crawl):
    site = serve({"/": page(link("Tabela", "/t"), "<script src=a.js></script>"), "/t": page(html_table(table()))})
    run = crawl(site.url, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert run.status == 0
    assert "playwright" not in run.log


def test_render_never(serve, crawl):
    site = serve(PORTAL)
    assert (crawl(site.url, render="never").status, site.visited) == (3, ["/", "/f"])


def test_no_renderer_names_the_remedy(serve, crawl):
    run = crawl(serve(PORTAL).url, env={"PATH": ""})
    assert run.status == 3
    assert "No renderer" in run.log
    assert "SPLASH_URL" in run.log


def test_a_dead_splash_names_the_remedy(serve, crawl, closed_port):
    run = crawl(serve(PORTAL).url, env={"SPLASH_URL": f"http://127.0.0.1:{closed_port}"})
    assert run.status == 3
    assert f"Splash at 127.0.0.1:{closed_port} does not answer" in run.log
    assert "Traceback" not in run.log


def test_a_dead_chromium_names_the_remedy(serve, crawl, chromium):
    run = crawl(serve(PORTAL).url, "-s", "BRASILEIRAO_CHROMIUM=false")
    assert run.status == 3
    assert "Chromium does not start" in run.log
    assert "Traceback" not in run.log


def test_a_widget_that_loads_first_does_not_end_the_wait(serve, crawl, chromium):
    widget = f"document.body.insertAdjacentHTML('beforeend', {json.dumps(html_table(league_of(ENGLISH)))});"
    site = serve(PORTAL | {"/app.js": widget + APP.replace("700", "2000")})
    assert crawl(site.url).teams == TEAMS


def test_a_route_in_the_fragment_is_a_page(serve, crawl, chromium):
    app = f"if (location.hash == '#/tabela') app.innerHTML = {json.dumps(TERRA)}"
    site = serve({"/": SERVED, "/app.js": app})
    assert crawl(f"{site.url}/#/tabela").teams == TEAMS


def test_a_script_that_never_yields_costs_only_its_page(serve, crawl, chromium):
    site = serve(PORTAL | {"/app.js": "setTimeout(function () { while (true); }, 100)"})
    run = crawl(site.url, "-s", "BRASILEIRAO_RENDER_WAIT=1", "-s", "DOWNLOAD_TIMEOUT=8")
    assert run.status == 3
    assert "timed out" in run.log


@pytest.mark.parametrize("leaves_by", ["frame", "redirect"])
def test_splash_sends_credentials_to_the_start_alone(serve, crawl, splash, leaves_by):
    other = serve({"*": page(html_table(table()))})
    framed = page(f'<iframe src="{other.url}/"></iframe><script src="{other.url}/s.js"></script>', html_table(table()))
    answers = iter([SERVED, framed if leaves_by == "frame" else redirect(other.url)])
    site = serve({"/": lambda path: next(answers)})
    run = crawl(site.url.replace("//", "//ana:segredo@"), *splash, "-sBRASILEIRAO_RENDER_WAIT=1", render="splash")
    sent = [headers["Authorization"] for path, headers in zip(site.requests, site.headers, strict=True) if path == "/"]
    assert (len(run.items), sent) == (20, ["Basic YW5hOnNlZ3JlZG8="] * 2)
    assert {headers["Authorization"] for headers in other.headers} == {None}
