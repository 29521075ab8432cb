import json
import os
import socket
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from tests.support.seasons import ROOT
from tests.support.server import Reply, Site

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Mark the tests that `make quick` leaves out, by the fixtures that they use."""
    for item in items:
        if {"serve", "shared"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.end_to_end)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI, everything that a test needs is installed, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "pages").is_dir():
        pytest.skip("the corpus of saved pages is not beside the checkout")
    return folder


@pytest.fixture
def serve():
    sites = []

    def start(pages, **options):
        sites.append(Site(pages, **options))
        return sites[-1]

    yield start
    for site in sites:
        site.close()


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


@dataclass
class Run:
    status: int
    out: str
    log: str
    items: list | None = None

    @property
    def teams(self):
        return [item["team"]["name"] for item in self.items]


@pytest.fixture
def environment(serve, tmp_path):
    """Any request for another host would go to a proxy of our own, and fail the test."""
    trap = serve({"*": Reply(status=502)})
    kept = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy") and k != "SPLASH_URL"}
    yield kept | {
        "http_proxy": trap.url,
        "https_proxy": trap.url,
        "no_proxy": "127.0.0.1,localhost",
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(tmp_path)]),
        "PYTHONUTF8": "1",
    }
    assert [path for path in trap.requests if "google" not in path] == []  # Chromium's own calls home end here.


@pytest.fixture
def scrapy(environment):
    def run(*arguments, env=None, cwd=ROOT, module="scrapy"):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=cwd, env=environment | (env or {}), capture_output=True, encoding="utf-8", timeout=180
        )
        return Run(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture
def crawl(scrapy, tmp_path):
    def run(start, *options, spider="standings", env=None, **arguments):
        feed = tmp_path / "feed.json"
        feed.unlink(missing_ok=True)
        pairs = [part for name, value in {"start": start, **arguments}.items() for part in ("-a", f"{name}={value}")]
        result = scrapy("crawl", spider, *pairs, "-O", feed, *options, env=env)
        result.items = json.loads(feed.read_text("utf-8")) if feed.exists() else []
        return result

    return run
