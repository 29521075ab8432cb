"""Score ``extract_standings`` and ``pandas.read_html`` on the same labelled pages.

python -m benchmarks.accuracy <corpus>
"""

import re
import sys
import warnings
from collections import Counter
from io import StringIO
from pathlib import Path

import pandas

from benchmarks.corpus import labelled_pages
from brasileirao import extract_standings
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.sports import FIGURES
from brasileirao._page.decoding import decode
from brasileirao._text import fold

KNOWN_TITLES = 5


def ours(body, url):
    return [
        {"team": i.team.name} | {f: getattr(i, f) for f in ("position", *FIGURES)} for i in extract_standings(body, url)
    ]


def peer(body, url):
    """The first table with five known titles. It gets our decoding and our vocabulary, but no arithmetic."""
    try:
        with warnings.catch_warnings(action="ignore"):
            frames = pandas.read_html(StringIO(decode(body)))
    except (ValueError, IndexError):
        return []
    for frame in frames:
        if isinstance(frame.columns, pandas.RangeIndex) and len(frame):
            frame = frame[1:].set_axis(frame.iloc[0], axis=1)
        columns = _by_title([str(title[-1] if isinstance(title, tuple) else title) for title in frame.columns])
        if len(columns) >= KNOWN_TITLES and {"team", "points"} <= set(columns):
            rows = enumerate(frame.to_numpy().tolist(), 1)
            return [{"position": n} | {f: _value(f, row[i]) for f, i in columns.items()} for n, row in rows]
    return []


def _by_title(titles):
    """Give each field the first free column with one of its titles, the least ambiguous titles first."""
    meanings = [load_knowledge().sport.titles.meanings(title) for title in titles]
    columns = {}
    for index in sorted(range(len(titles)), key=lambda index: len(meanings[index])):
        free = [field for field in ("team", *FIGURES, "position") if field in meanings[index] and field not in columns]
        columns.update(dict.fromkeys(free[:1], index))
    return columns


def _value(field, cell):
    if field == "team":
        return re.sub(r"\s*\([A-Z, ]+\)$", "", str(cell))
    found = re.match(r"[-+]?\d+", str(cell).replace("−", "-"))
    return int(found[0]) if found else None


def is_exact(rows, labels):
    """Every labelled name, position and figure must be there, in order."""
    wanted = [row for table in labels["standings"] for row in table["rows"]]
    if labels.get("more_tables_allowed"):
        rows = rows[: len(wanted)]
    return len(rows) == len(wanted) and all(
        fold(row["team"]) == fold(label["team"])
        and all(row.get(field) == value for field, value in label.items() if field != "team" and value is not None)
        for row, label in zip(rows, wanted, strict=True)
    )


def main(corpus):
    counts = Counter()
    for _, body, labels in labelled_pages(corpus):
        if not labels["standings"] or labels["sport"] == "football":
            layout = labels["layout"] if labels["standings"] else "no table"
            counts[layout, "pages"] += 1
            for reader in (ours, peer):
                counts[layout, reader.__name__] += is_exact(reader(body, labels["url"]), labels)
    print(f"{'layout':16}{'pages':>6}{'ours':>6}{'pandas':>8}")
    for layout in sorted({layout for layout, _ in counts}):
        print(f"{layout:16}{counts[layout, 'pages']:6}{counts[layout, 'ours']:6}{counts[layout, 'peer']:8}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
