"""The project as a wheel, from a git URL and as an egg on a real Scrapyd, where the checkout cannot be seen."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.markup import html_table, link, page
from tests.support.processes import free_port, running, wait_until
from tests.support.seasons import ROOT, table

TEAMS = [row["team"] for row in table()]
GAMES = "".join(
    f"<tr><td>13/04/2023<td>{home}<td>2 x 1<td>{away}" for home, away in zip(TEAMS[:10], TEAMS[10:], strict=True)
)
PORTAL = {
    "/": page(link("Classificação", "/t"), link("Jogos", "/j")),
    "/t": page(html_table(table())),
    "/j": page(f"<h2>Rodada 1</h2><table>{GAMES}</table>", title="Jogos do Brasileirão 2023"),
}
#: Build with what is installed, and ask no index.
OFFLINE = "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A new repository with the files of the checkout as they stand."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout, or git is not on PATH")
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in ("init", "add .", "-c user.name=Test -c user.email=test@portal.test commit -m Copy"):
        run("git", *command.split(), cwd=folder)
    return folder


@pytest.fixture
def outside(environment, tmp_path):
    """How to run a command away from the checkout."""
    (folder := tmp_path / "elsewhere").mkdir()
    return {"cwd": folder, "env": {name: value for name, value in environment.items() if name != "PYTHONPATH"}}


@pytest.fixture
def python(tmp_path, outside):
    """A new environment that has this one's libraries, and not the project."""
    venv.create(home := tmp_path / "venv", symlinks=True)
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "brasileirao" not in entry.name and entry.name != "__pycache__":
            (next(home.glob("lib/*/site-packages")) / entry.name).symlink_to(entry)
    python = home / "bin" / "python"
    assert run(python, "-c", "import importlib.util as u; print(u.find_spec('brasileirao'))", **outside) == "None\n"
    return python


def package_files(clone):
    return set(run("git", "ls-files", "brasileirao", cwd=clone).splitlines())


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_crawls(source, clone, python, outside, serve, tmp_path):
    requirement = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(python, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, clone, **outside)
        (requirement,) = tmp_path.glob("*.whl")
        assert package_files(clone) <= set(zipfile.ZipFile(requirement).namelist())
    run(python, "-m", "pip", "install", *OFFLINE, requirement, **outside)
    shutil.rmtree(clone)
    start = f"start={serve(PORTAL).url}"
    run(python.with_name("brasileirao"), "crawl", "standings", "-a", start, "-O", "t.json", **outside)
    assert [item["team"]["name"] for item in json.loads((outside["cwd"] / "t.json").read_bytes())] == TEAMS


def test_scrapyd_runs_both_spiders_from_the_egg(clone, python, outside, serve):
    pytest.importorskip("scrapyd", reason="the test extra is not installed")
    port, home, site = free_port(), outside["cwd"], serve(PORTAL)
    (home / "scrapyd.conf").write_text(
        f"[scrapyd]\nbind_address = 127.0.0.1\nhttp_port = {port}\nitems_dir = items\npoll_interval = 0.1\n"
    )
    # Scrapy reads ~/.scrapy.cfg too, so the clone needs no edit.
    (home / ".scrapy.cfg").write_text(f"[deploy:test]\nurl = http://127.0.0.1:{port}/\n")

    def ask(path, **form):
        data = urlencode(form, doseq=True).encode() or None
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", data) as reply:
            return reply.read().decode()

    def schedule(spider, start, **form):
        return json.loads(ask("schedule.json", project="brasileirao", spider=spider, start=start, **form))["jobid"]

    with running([python, "-m", "scrapyd"], port, stdout=subprocess.DEVNULL, **outside):
        deploy = sys.executable, "-c", "from scrapyd_client.deploy import main; main()", "test"
        assert json.loads(run(*deploy, cwd=clone, env=outside["env"] | {"HOME": str(home)}))["spiders"] == 2
        assert run("git", "status", "--porcelain", cwd=clone) == ""
        assert package_files(clone) <= set(zipfile.ZipFile(next(home.rglob("*.egg"))).namelist())
        shutil.rmtree(clone)
        standings = schedule("standings", site.url, setting="BRASILEIRAO_PAGE_TYPES=1")
        matches, lost = schedule("matches", site.url), schedule("standings", f"{site.url}/gone")
        wait_until(lambda: len(json.loads(ask("listjobs.json"))["finished"]) == 3)
        rows = map(json.loads, ask(f"items/brasileirao/standings/{standings}.jl").splitlines())
        assert [row["team"]["name"] for row in rows] == TEAMS
        games = map(json.loads, ask(f"items/brasileirao/matches/{matches}.jl").splitlines())
        assert {game["home"]["name"] for game in games} == set(TEAMS[:10])
        log = ask(f"logs/brasileirao/standings/{standings}.log")
        assert "'brasileirao/rows/verified': 20" in log
        assert "'finish_reason': 'finished'" in log
        assert "'finish_reason': 'unreachable'" in ask(f"logs/brasileirao/standings/{lost}.log")
