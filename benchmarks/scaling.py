"""Time the readers on a usual page and on hostile ones, each at two sizes. Linear work gives a ratio near 10.

python -m benchmarks.scaling
"""

import json
import time
import tracemalloc
import warnings

from brasileirao import extract_matches, extract_standings
from tests.support.markup import html_table, link, tr
from tests.support.seasons import results, table

USUAL_BYTES = 100_000
STORY = f"<article><h2>{link('Time assume a ponta', '/n')}</h2><p>{'Texto da notícia de hoje. ' * 9}</p></article>"
UNITS = {
    "stories": STORY,
    "tables": html_table(table()),
    "games": "<table>" + "".join(tr([h, f"{x} x {y}", a]) for h, x, y, a in results(2023)[:10]) + "</table>",
    "blocks": "<div><b>Time</b><i>1</i><i>2</i><i>3</i></div>",
    "spans": "<table><tr><td colspan=9999 rowspan=9999>1<tr><td>2<tr><td>3</table>",
    "nested tables": "<table><tr><td>1<td>2" * 200 + "</table>" * 200,
    "unclosed tags": "<font><b>1 ",
    "open brackets": "<script>x = " + "[{" * 500 + "</script>",
    "quotes": "<script>document.write(" + "'\\<\"`" * 200 + "</script>",
    "records": f"<script>x = {json.dumps(table())}</script>",
    "digits": "1 2-3 " * 40 + "\n",
    "typed lines": "Flamengo 38 28 6 4 86 37 90\n",
    "one long line": "a 1 ",
    "angle brackets": "<a ",
    "spaces": "<p>" + " " * 999 + "1" + " " * 999 + "x</p>",
}


def cost(body):
    started = time.process_time()
    extract_standings(body), extract_matches(body)
    return time.process_time() - started


def peak(body):
    tracemalloc.start()
    cost(body)
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def main():
    warnings.simplefilter("ignore")
    cost(UNITS["tables"] + UNITS["games"])
    print(f"{'page':16}{'100 kB':>9}{'1 MB':>9}{'ratio':>7}")
    for name, unit in UNITS.items():
        small, large = (cost(unit * (size // len(unit))) for size in (USUAL_BYTES, 10 * USUAL_BYTES))
        print(f"{name:16}{small:8.2f}s{large:8.2f}s{large / small:7.1f}", flush=True)
    usual = STORY * 200 + UNITS["games"] * 38
    print(f"Python's peak memory, ten times a usual page over one: {peak(usual * 10) / peak(usual):.1f}")


if __name__ == "__main__":
    main()
