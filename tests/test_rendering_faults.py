"""What a real Chromium and a real Splash are given, and what is said and done when they fail."""

import json
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.support import tls
from tests.support.markup import page
from tests.support.processes import PATIENCE, running, wait_until
from tests.support.seasons import ROOT
from tests.support.server import Reply, redirect
from tests.test_rendering import PORTAL, SERVED, TEAMS, TERRA, chromium, renderer, splash  # noqa: F401

# ruff: noqa: F811

#: At each SIGURG the crawl's clock jumps ahead. So its limits can be long enough for a busy machine, and cost no time.
#: A process that is ending, and has no handler any more, ignores that signal.
JUMPING_CLOCK = """
import signal, time

real_clock, jumps = time.monotonic, []
time.monotonic = lambda: real_clock() + sum(jumps)
signal.signal(signal.SIGURG, lambda *_: jumps.append(3))
"""
#: No test lives to see it, however its clock jumps.
ENDLESS_WAIT = "-sBRASILEIRAO_RENDER_WAIT=90000"


@contextmanager
def crawl_in_mid_render(serve, environment, tmp_path, *options):
    """Give a crawl of a plain portal and a script-built one, with its driver and browser, in mid-render."""
    asked, release = threading.Event(), threading.Event()

    def script(path):
        asked.set()
        release.wait(PATIENCE)
        return PORTAL["/app.js"]

    (tmp_path / "starts").write_text(f"{serve({'/': TERRA}).url}\n{serve(PORTAL | {'/app.js': script}).url}/f")
    (tmp_path / "sitecustomize.py").write_text(JUMPING_CLOCK)
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start=@{tmp_path / 'starts'}", *options]
    command += ["-O", tmp_path / "feed.json"]
    with running(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert asked.wait(PATIENCE)
        (driver,) = psutil.Process(process.pid).children()
        browser = driver.children(recursive=True)
        process.release = release.set
        try:
            yield process, driver, browser
            wait_until(lambda: not any(map(is_alive, [driver, *browser])))
        finally:
            release.set()
            send([driver, *browser], signal.SIGKILL)


def hurry_until_killed(process, browser):
    """Move a crawl's clock on until it has given up its browser."""

    def is_killed():
        if not any(map(is_alive, browser)):
            return True
        process.send_signal(signal.SIGURG)
        return False

    wait_until(is_killed)


def send(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def rows_in(tmp_path):
    return len(json.loads((tmp_path / "feed.json").read_bytes()))


@pytest.mark.parametrize(
    ("victim", "number"),
    [("browser", signal.SIGSTOP), ("browser", signal.SIGKILL), ("driver", signal.SIGKILL), ("driver", signal.SIGSTOP)],
)
def test_a_frozen_or_dead_browser_is_replaced(serve, environment, tmp_path, chromium, victim, number):
    with crawl_in_mid_render(serve, environment, tmp_path) as (process, driver, browser):
        send(browser if victim == "browser" else [driver], number)
        process.release()
        if number == signal.SIGSTOP:
            hurry_until_killed(process, browser)
        log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, rows_in(tmp_path)) == (0, 40), log
    assert "Traceback" not in log, log


def test_a_frozen_browser_does_not_outlast_the_time_limit(serve, environment, tmp_path, chromium):
    limits = "-sBRASILEIRAO_TIME_LIMIT=90", ENDLESS_WAIT
    with crawl_in_mid_render(serve, environment, tmp_path, *limits) as (process, _, browser):
        send(browser, signal.SIGSTOP)
        hurry_until_killed(process, browser)
        log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, rows_in(tmp_path), "1 found, 1 timed_out" in log) == (3, 20, True), log
    assert "Traceback" not in log, log


def test_a_frozen_browser_does_not_outlast_sigterm(serve, environment, tmp_path, chromium):
    limits = "-sBRASILEIRAO_TIME_LIMIT=90000", ENDLESS_WAIT
    with crawl_in_mid_render(serve, environment, tmp_path, *limits) as (process, _, browser):
        send(browser, signal.SIGSTOP)
        process.terminate()
        hurry_until_killed(process, browser)
        log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, "Interrupted" in log, "Traceback" in log) == (1, True, False), log


def members_portal(serve):
    """A portal whose script and data are only for those who bring its home page's hidden cookie."""

    def for_members(content):
        return lambda path: content if "sessao=7" in (site.headers[-1]["Cookie"] or "") else Reply(status=403)

    home = Reply(PORTAL["/"], headers={"Set-Cookie": "sessao=7; Path=/; HttpOnly"})
    site = serve(PORTAL | {"/": home, "/f": for_members(SERVED), "/data.json": for_members(PORTAL["/data.json"])})
    site.pages["/app.js"] = f"if (!document.cookie) {{ {PORTAL['/app.js']} }}"
    return site


def test_a_renderer_has_the_crawls_cookies_and_certificate_setting_and_no_more_time_than_it_allows(
    serve, crawl, renderer, tmp_path
):
    urls = [f"http://{host}:{members_portal(serve).port}/" for host in ("127.0.0.1", "localhost")]
    urls.append(f"{serve(PORTAL, tls=tls.self_signed(tmp_path / 'site.pem')).url}/")
    (starts := tmp_path / "starts").write_text("\n".join(urls))
    over_splashs_limit = "-sBRASILEIRAO_RENDER_WAIT=200", "-sDOWNLOAD_TIMEOUT=200"
    run = crawl(f"@{starts}", *renderer, "-sDOWNLOAD_VERIFY_CERTIFICATES=0", *over_splashs_limit)
    for url in urls:
        assert [item["team"]["name"] for item in run.items if item["start_url"] == url] == TEAMS, run.log


def test_an_advertisement_that_never_loads_does_not_cost_the_table(serve, crawl, renderer):
    release = threading.Event()
    advertiser = serve({"*": lambda path: release.wait(PATIENCE) and ""})
    site = serve(PORTAL | {"/f": f'{SERVED}<script async src="{advertiser.url}/ad.js"></script>'})
    run = crawl(site.url, *renderer)
    release.set()
    assert run.teams == TEAMS


def test_a_failed_render_names_its_own_cause_and_the_renderer_is_kept(serve, crawl, renderer, closed_port, tmp_path):
    def then(second):
        answers = iter([SERVED])
        return serve({"/": lambda path: next(answers, second)})

    untrusted = serve(PORTAL, tls=tls.self_signed(tmp_path / "site.pem"))
    causes = {  # The error pages have a table, so that the renderer does not wait for one.
        then(Reply(TERRA, 404)).url: "HTTP 404 Not Found",
        then(Reply(TERRA, 403)).url: "the site refuses this crawler",
        then(redirect(f"http://127.0.0.1:{closed_port}/")).url: "the connection was refused",
        then(redirect(f"{untrusted.url}/f")).url: "its certificate is not valid",
    }
    (starts := tmp_path / "starts").write_text("\n".join([*causes, serve(PORTAL).url]))
    # At a bad certificate, Chromium asks its maker whether the network has a login page. That ends at this proxy.
    proxy = serve({})
    run = crawl(f"@{starts}", *renderer, "-sCONCURRENT_REQUESTS=1", env={"http_proxy": proxy.url})
    assert all("google" in path or path.endswith("/generate_204") for path in proxy.requests)
    for url, cause in causes.items():
        assert any(f"{url}/ (render)" in line and cause in line for line in run.log.splitlines()), run.log
    assert run.teams == TEAMS
    assert not any(wrong in run.log for wrong in ("RENDER_WAIT", "browser is old", "does not answer")), run.log


def test_a_page_that_hangs_in_splash_is_not_taken_for_a_dead_splash(serve, crawl, splash):
    answers = iter([SERVED])
    site = serve({"/": lambda path: next(answers, None) or time.sleep(10) or ""})
    run = crawl(site.url, *splash, "-sBRASILEIRAO_RENDER_WAIT=1", "-sDOWNLOAD_TIMEOUT=2")
    assert "Splash could not render a page: it timed out" in run.log


def test_a_script_too_new_for_splash_is_named(serve, crawl, splash):
    site = serve(PORTAL | {"/app.js": "async function load() { await window?.fetch('/data.json'); }"})
    run = crawl(site.url, *splash, "-sBRASILEIRAO_RENDER_WAIT=1")
    assert (run.status, "SyntaxError" in run.log, "try -a render=chromium" in run.log) == (3, True, True), run.log


def test_a_server_that_is_not_splash_is_named(serve, crawl):
    run = crawl(serve(PORTAL).url, env={"SPLASH_URL": serve({}).url})
    assert "which is not an answer of Splash" in run.log


def test_a_chromium_that_cannot_start_is_quoted(serve, crawl, chromium, tmp_path):
    broken = tmp_path / "chromium"
    broken.write_text(f"#!{shutil.which('sh')}\necho 'libnss3.so: cannot open shared object file' >&2\nexit 127\n")
    broken.chmod(0o755)
    run = crawl(serve(PORTAL).url, "-s", f"BRASILEIRAO_CHROMIUM={broken}")
    assert "Chromium does not start (libnss3.so: cannot open shared object file)" in run.log


def test_render_never_says_when_rendering_may_help(serve, crawl, tmp_path):
    (starts := tmp_path / "starts").write_text(f"{serve({'/': page('Sem tabela')}).url}\n{serve(PORTAL).url}")
    run = crawl(f"@{starts}", "-sCONCURRENT_REQUESTS=1", render="never")
    reports = run.log.split("Nothing found")[1:]
    assert ["rendering may help" in report for report in reports] == [False, True], run.log
