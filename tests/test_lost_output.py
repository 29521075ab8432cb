"""Commands whose standard output is full or closed, and feeds that pass through a plugin."""

import gzip
import io
import json
import os
import subprocess
import sys

import openpyxl
import pytest
from scrapy.commands import ScrapyCommand
from scrapy.utils.misc import walk_modules_iter

from brasileirao import extract_standings
from brasileirao._memory.store import Memory
from brasileirao.exporters import CsvExporter
from tests.support.markup import html_table, page
from tests.support.seasons import ROOT, table

FULL = page(html_table(table()), title="Brasileirão Série A 2023")
COMMANDS = {
    "crawl": "crawl standings -a start={page}",
    "feed": "crawl standings -a start={page} -o -:csv",
    "inspect": "inspect {page}",
    "report": "report {a}",
    "compare": "compare {a} {b}",
    "memory": "memory list {memory}",
    "pagetype": "pagetype classify {page} --format csv",
}
FULL_DISK = "error: standard output cannot be written: No space left on device"


@pytest.fixture
def run(environment, tmp_path):
    """Run one of the commands with a given standard output."""
    files = {"page": tmp_path / "t.html", "a": tmp_path / "a.csv", "b": tmp_path / "b.csv", "memory": tmp_path / "m.db"}
    files["page"].write_text(FULL, "utf-8")
    Memory(str(files["memory"]))
    for name in "ab":
        with files[name].open("wb") as feed:
            exporter = CsvExporter(feed)
            for row in extract_standings(FULL, f"http://{name}.test/"):
                exporter.export_item(row)
            exporter.finish_exporting()

    def run(command, module="scrapy", **options):
        arguments = [part.format(**files) for part in command.split()]
        options = {"cwd": ROOT, "env": environment, "stderr": subprocess.PIPE, "text": True} | options
        done = subprocess.run([sys.executable, "-m", module, *arguments], timeout=180, **options)
        assert "Traceback" not in done.stderr
        assert "Exception ignored" not in done.stderr
        return done

    return run


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_output_is_one_line_and_a_failure(run, name):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = run(COMMANDS[name], stdout=full)
    assert (done.returncode, done.stderr.splitlines()[-1], "Wrote" in done.stderr) == (1, FULL_DISK, False)


def test_the_projects_own_program_guards_scrapys_commands_too(run):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = run("list", module="brasileirao", stdout=full)
    assert (done.returncode, done.stderr.strip()) == (1, FULL_DISK)


@pytest.mark.parametrize(("name", "status"), [("inspect", 0), ("report", 0), ("feed", 1)])
def test_a_reader_that_has_left_is_a_failure_only_for_a_feed(run, name, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(COMMANDS[name], stdout=writer)
    os.close(writer)
    assert done.returncode == status


@pytest.mark.parametrize(("command", "status"), [(COMMANDS["crawl"], 1), (COMMANDS["crawl"] + " -O {a}", 0)])
def test_a_closed_output_is_a_failure_only_if_it_was_needed(run, command, status):
    done = run(command, preexec_fn=lambda: os.close(1))
    assert (done.returncode, "standard output cannot be written: it is closed" in done.stderr) == (status, bool(status))


def test_every_command_guards_its_output():
    def decorators(function):
        while hasattr(function, "__wrapped__"):
            yield from (cell.cell_contents for cell in function.__closure__)
            function = function.__wrapped__

    commands = [module.Command for module in walk_modules_iter("brasileirao.commands") if hasattr(module, "Command")]
    assert len(commands) >= 6
    for command in commands:
        assert issubclass(command, ScrapyCommand)
        names = [getattr(getattr(decorator, "func", None), "__name__", "") for decorator in decorators(command.run)]
        assert "printing" in names, f"{command.__module__}: run() needs @printing()"


def test_each_format_survives_a_compressing_plugin(serve, scrapy, tmp_path):
    plugins = ["scrapy.extensions.postprocessing.GzipPlugin"]
    kinds = ("xlsx", "csv", "xml", "xmi")
    feeds = {str(tmp_path / f"t.{kind}.gz"): {"format": kind, "postprocessing": plugins} for kind in kinds}
    run = scrapy("crawl", "standings", "-a", f"start={serve({'/': FULL}).url}", "-s", f"FEEDS={json.dumps(feeds)}")
    content = {kind: gzip.decompress((tmp_path / f"t.{kind}.gz").read_bytes()) for kind in kinds}
    assert (run.status, openpyxl.load_workbook(io.BytesIO(content.pop("xlsx"))).active.max_row) == (0, 21)
    assert all(table()[-1]["team"] in text.decode() for text in content.values())


def test_an_exporter_that_fails_as_it_finishes_fails_the_run(serve, scrapy, tmp_path):
    (tmp_path / "broken.py").write_text(
        "from scrapy.exporters import JsonItemExporter\n"
        "class Exporter(JsonItemExporter):\n"
        "    def finish_exporting(self):\n"
        "        raise RuntimeError('cannot finish')\n"
    )
    (feed := tmp_path / "t.json").write_text("old")
    exporters = 'FEED_EXPORTERS={"json": "broken.Exporter"}'
    run = scrapy("crawl", "standings", "-a", f"start={serve({'/': FULL}).url}", "-O", feed, "-s", exporters)
    assert (run.status, feed.read_text(), "cannot finish" in run.log) == (1, "old", True)
