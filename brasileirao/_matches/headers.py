"""What a table's header says about the games under it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice

from brasileirao._knowledge.matches import load_match_words
from brasileirao._page.tree import Element, children, text_of
from brasileirao._text import Phrases, fold

_HEADER_ROWS = 3
_MAX_SPAN = 30


@dataclass(frozen=True)
class Header:
    """Columns by their place in a row."""

    round: int | None = None
    score: int | None = None
    #: Half-time scores, aggregates and the like, which are not the game's result.
    skipped: frozenset[int] = frozenset()
    #: The visitors stand first, as in North America.
    away_first: bool = False


@lru_cache(maxsize=8)
def header_over(row: Element | None) -> Header:
    table = None if row is None or row.tag != "tr" else next(row.iterancestors("table"), None)
    found = None if table is None else _header(table)
    return found[0] if found and row is not None and sum(map(_width, children(row))) == found[1] else Header()


def column_of(cell: Element) -> int:
    return _columns(cell.getparent())[cell]


@lru_cache(maxsize=8)
def _columns(row: Element) -> dict[Element, int]:
    return dict(zip(children(row), accumulate(map(_width, children(row)), initial=0), strict=False))


def rows_of(table: Element) -> list[Element]:
    """List a table's own rows, without those of tables inside it."""
    return [row for child in children(table) for row in ([child] if child.tag == "tr" else child.iterchildren("tr"))]


@lru_cache(maxsize=8)
def _header(table: Element) -> tuple[Header, int] | None:
    words = load_match_words()
    for row in islice(table.iter("tr"), _HEADER_ROWS):
        titles = _spread((_text(cell) if len(cell) < 4 else "", _width(cell)) for cell in children(row))

        def places(phrases: Phrases, titles: list[str] = titles) -> list[int]:
            return [index for index, title in enumerate(titles) if title in phrases]

        home, away, score = places(words.home_title), places(words.away_title), places(words.score_title)
        rounds = [index for index, title in enumerate(titles) if fold(title) in words.rounds]
        skipped = places(words.other_score_title)
        if places(words.leg_title):
            skipped += places(words.total_title)
        # A row of a game may hold "HT" or "FT" too, but then it also holds figures.
        has_figures = any(title[:1].isdigit() and len(title) < 6 for title in titles)
        if (home or score or rounds or skipped) and len(titles) > 2 and not has_figures:
            away_first = bool(home and away and away[0] < home[0])
            return Header(next(iter(rounds), None), next(iter(score), None), frozenset(skipped), away_first), len(
                titles
            )
    return None


def titled_rows(table: Element) -> Iterator[dict[str, str]]:
    """Give the rows under a header that names a side, as texts by title. A row of another width is left out."""
    words = load_match_words()
    sides = words.away_title, words.opponent_title
    rows = iter(rows_of(table))
    for header in islice(rows, _HEADER_ROWS):
        titles = [text for text, width in _cells(header) for _ in range(width)]
        if any(title in side for title in titles for side in sides):
            break
    else:
        return
    for row in rows:
        texts = _spread(_cells(row))
        if len(texts) == len(titles):
            record: dict[str, str] = {}
            for place, (title, text) in enumerate(zip(titles, texts, strict=True)):
                key = title or f"#{place}"
                record[key] = f"{record.get(key, '')} {text}".strip()
            yield record


def _cells(row: Element) -> Iterator[tuple[str, int]]:
    return ((_text(cell), _width(cell)) for cell in children(row))


def _text(cell: Element) -> str:
    """A cell that holds a table only lays it out."""
    return "" if len(cell) and next(cell.iter("table"), None) is not None else text_of(cell)


def _width(cell: Element) -> int:
    width = cell.get("colspan", "")[:2]
    return min(max(int(width), 1), _MAX_SPAN) if width.isdecimal() else 1


def _spread(cells: Iterable[tuple[str, int]]) -> list[str]:
    """Put each text in the first of its columns."""
    return [piece for text, width in cells for piece in (text, *[""] * (width - 1))]
