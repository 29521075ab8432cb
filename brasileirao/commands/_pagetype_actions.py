"""What each action of ``scrapy pagetype`` does. Scrapy imports this for any command, so the heavy imports wait."""

import argparse
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path

from scrapy.crawler import CrawlerProcessBase

from brasileirao._page.page import Page
from brasileirao._pagetype import load_model, page_probabilities
from brasileirao._pagetype.corpus import Example, read_corpus, read_page
from brasileirao._pagetype.featuresets import STRUCTURE, collect, read_sets
from brasileirao._pagetype.graphml import to_graphml
from brasileirao._pagetype.structure import structural_features
from brasileirao._text import tidy
from brasileirao.commands._exit import Exit, spare_inputs
from brasileirao.commands._pagetype_output import Output, Row, print_classes, print_results
from brasileirao.commands._pagetype_pages import measure_pages
from brasileirao.errors import ArgumentError

logger = logging.getLogger(__name__)

#: The paper's ten runs, of Weka's ten folds.
_FOLDS = _REPEATS = 10
#: Far above any useful count, and within what numpy takes as a seed.
_LARGEST = 10**9


@dataclass(frozen=True)
class Job:
    """One run of an action. Each method reads an option, or raises ``ArgumentError``."""

    inputs: list[str]
    options: argparse.Namespace
    process: CrawlerProcessBase

    def output(self, *formats: str) -> Output:
        output = Output(self.options.output, self.options.format, formats)
        spare_inputs([output.path], [*self.inputs, *(f"{name}/labels.csv" for name in self.inputs), self.options.model])
        return output

    def corpus(self) -> list[Example]:
        if len(self.inputs) != 1:
            raise ArgumentError("corpus: give one folder of labelled pages")
        return read_corpus(Path(self.inputs[0]).expanduser())

    def sets(self, default: str) -> list[str]:
        return read_sets(default if self.options.features is None else self.options.features)

    def number(self, name: str, default: int, least: int) -> int:
        value = getattr(self.options, name)
        if value is None:
            return default
        with suppress(ValueError):
            if least <= int(value) <= _LARGEST:
                return int(value)
        raise ArgumentError(f"--{name}: {value!r} is not a whole number from {least} to {_LARGEST}")


def classify(job: Job) -> Exit:
    """the probabilities of URLs or files."""
    output = job.output("csv", "json")
    model = None if job.options.model is None else load_model(job.options.model)
    pages, status = measure_pages(job.process, job.inputs, lambda page: page_probabilities(page, model))
    rows: list[Row] = [{"page": name, "class": max(odds, key=odds.__getitem__), **odds} for name, odds in pages]
    if not rows:
        return status
    if not output.is_asked:
        print_classes(rows)
    elif status is Exit.FOUND or not output.path:  # A file is not replaced by a part of what was asked.
        output.write_rows(rows)
    return status


def features(job: Job) -> Exit:
    """the features of a corpus, URLs or files, as CSV or ARFF."""
    output, sets = job.output("csv", "arff", "json"), job.sets(STRUCTURE)

    def values(page: Page) -> dict[str, float]:
        return {name: value for found in collect(page, sets).values() for name, value in found.items()}

    rows: list[Row]
    if any(map(os.path.isdir, job.inputs)):
        rows = [
            {"page": tidy(each.name), "site": tidy(each.site), **values(read_page(each.path)), "class": each.label}
            for each in job.corpus()
        ]
    else:
        pages, status = measure_pages(job.process, job.inputs, values)
        if status is not Exit.FOUND:
            return status
        rows = [{"page": name, **found, "class": None} for name, found in pages]
    output.write_rows(rows)
    return Exit.FOUND


def graph(job: Job) -> Exit:
    """the tree of one URL or file, as GraphML."""
    output = job.output()
    if len(job.inputs) != 1 or job.inputs[0].startswith("@"):
        raise ArgumentError("give one address or file: scrapy pagetype graph <url|file>")
    pages, status = measure_pages(job.process, job.inputs, lambda page: page)
    for name, page in pages:
        if not page.is_markup:
            raise ArgumentError(f"{name} is not HTML, so it has no tree")
        output.write(to_graphml(page.root))
    return status


def train(job: Job) -> Exit:
    """a model from a corpus, as JSON."""
    output, examples = job.output(), job.corpus()
    _need_scikit_learn()
    from brasileirao._pagetype import training
    from brasileirao._terminal.bar import progress_bar

    with progress_bar() as bar:
        found = [structural_features(read_page(each.path).root) for each in bar.track(examples, description="Reading")]
    model = training.train(examples, found)
    output.write(model.to_json())
    logger.info("Trained on %d pages of %d sites: %s", model.pages, model.sites, ", ".join(model.classes))
    return Exit.FOUND


def evaluate(job: Job) -> Exit:
    """the paper's experiments on a corpus, and the same for the structural model."""
    output, sets, examples = job.output("csv", "json"), job.sets("all"), job.corpus()
    folds = job.number("folds", _FOLDS, least=2)
    repeats = job.number("repeats", _REPEATS, least=1)
    seed = job.number("seed", 0, least=0)
    _need_scikit_learn()
    from brasileirao._pagetype.experiments import run_experiments
    from brasileirao._pagetype.splits import protocols
    from brasileirao._terminal.bar import progress_bar

    plan = protocols(examples, folds, repeats, seed)
    logger.info("%d pages of %d sites. No split parts a site.", len(examples), len({each.site for each in examples}))
    with progress_bar() as bar:
        found = [collect(read_page(each.path), sets) for each in bar.track(examples, description="Reading")]
        task = bar.add_task("Evaluating", total=len(sets) * sum(len(protocol.rounds) for protocol in plan))
        results = list(run_experiments(examples, found, plan, lambda: bar.advance(task)))
    if output.path or not output.is_asked:
        print_results(plan, results)
    if output.is_asked:
        output.write_rows([asdict(result) for result in results])
    return Exit.FOUND


ACTIONS: dict[str, Callable[[Job], Exit]] = {
    action.__name__: action for action in (classify, features, graph, train, evaluate)
}


def _need_scikit_learn() -> None:
    if not find_spec("sklearn"):
        raise ArgumentError("this needs scikit-learn: pip install 'brasileirao[train]'")
