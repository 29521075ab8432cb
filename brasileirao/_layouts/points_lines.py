"""Read the line that a news item gives each team: its rank, its name and its points, and no more."""

import re
from itertools import islice

from brasileirao._layouts.cells import Cell, text_cell
from brasileirao._layouts.grid import Row
from brasileirao._layouts.page_text import Line
from brasileirao._layouts.typed_rows import split_rank
from brasileirao._page.tree import Element

#: A name, then a number with its unit, perhaps in brackets or before a remark. The column's title is that unit.
_NAME_AND_COUNT = re.compile(
    r"(?P<name>[^\W\d_][^:,;]{1,40}?)\s*[-–—:,(|\s]\s*(?P<count>\d{1,3}) ?(?P<unit>[a-zà-ü]{2,8})\)?"
    r"(?: \([^()]{1,60}\))?[.;]?"
)
_COUNT = re.compile(r"\d ?[a-z]{2}")
#: A longer line is a sentence, and a longer list no league.
_LONGEST_LINE = 110
_LONGEST_LIST = 100


def points_row(line: Line) -> Row:
    """Give the cells of a ranked line with one count, or none. Prose has too many such lines without a rank.

    >>> points_row(Line("3º - Atlético-MG - 45 pontos")), points_row(Line("Bahia tem 45 pontos"))
    ([Cell('3º'), Cell('Atlético-MG'), Cell('45|pontos')], [])
    """
    if len(line.text) > _LONGEST_LINE or not _COUNT.search(line.text):
        return []
    rank, rest = split_rank(line.text.strip())
    rank = rank or _number_in_list(line.block)
    found = _NAME_AND_COUNT.fullmatch(rest) if rank else None
    if found is None:
        return []
    return [text_cell(rank), text_cell(found["name"]), Cell.of(found["count"], found["unit"])]


def _number_in_list(item: Element | None) -> str:
    """Give the number that a browser prints before an item of an ``<ol>``, or ""."""
    if item is None or item.tag != "li":
        return ""
    owner = item.getparent()
    if owner is None or owner.tag != "ol":
        return ""
    start = owner.get("start", "")[:3]
    first = int(start) if start.isdecimal() else 1
    before = list(islice(item.itersiblings("li", preceding=True), _LONGEST_LIST))
    return str(first + len(before))
