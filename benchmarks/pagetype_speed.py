"""Time ``classify_page`` against lxml's bare parse of the same bytes.

python -m benchmarks.pagetype_speed <corpus>
"""

import gzip
import sys
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from lxml import etree

from brasileirao import classify_page
from brasileirao._page.page import Page
from brasileirao._pagetype import page_probabilities
from brasileirao._pagetype.corpus import read_corpus

RUNS = 5
ALLOWED = 4


def bare_parse(body):
    # Told the encoding, so that it has nothing to do but parse.
    return etree.fromstring(body, etree.HTMLParser(encoding="utf-8"))


def best_time(function, argument):
    times = []
    for _ in range(RUNS):
        started = process_time()
        function(argument)
        times.append(process_time() - started)
    return min(times)


def main(corpus):
    bare, whole, parsed = [], [], []
    for example in read_corpus(corpus):
        body = example.path.read_bytes()
        body = gzip.decompress(body) if example.path.suffix == ".gz" else body
        bare.append(best_time(bare_parse, body))
        whole.append(best_time(classify_page, body))
        parsed.append(best_time(page_probabilities, Page(body)))
    print(f"{len(bare)} pages, processor time, the best of {RUNS} runs of each")
    for name, times in {"bare parse": bare, "classify_page": whole, "page_probabilities, parsed": parsed}.items():
        print(f"{name:28}{sum(times) / len(times) * 1000:6.1f} ms a page{sum(times) / sum(bare):6.2f} times the parse")
    ratios = [ours / theirs for ours, theirs in zip(whole, bare, strict=True)]
    print(
        f"page by page: median {median(ratios):.1f}, ninth decile {quantiles(ratios, n=10)[-1]:.1f}, "
        f"{sum(ratio > ALLOWED for ratio in ratios)} pages above {ALLOWED}"
    )
    return int(sum(whole) > ALLOWED * sum(bare))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
