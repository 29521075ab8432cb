"""Tell what a column may be, from the titles above it and the labels inside its cells."""

import re
from collections.abc import Sequence

from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import OTHER, REMARK, UNRELATED
from brasileirao._knowledge.views import view_words
from brasileirao._knowledge.words import load_words
from brasileirao._layouts.cells import Cell, Key
from brasileirao._text import fold, uncamel

#: The cells above one column, outermost first.
Title = tuple[Cell, ...]
#: The fields and roles that a title may stand for. Empty when it is missing or unknown.
Meanings = frozenset[str]
UNKNOWN: Meanings = frozenset()
NOT_A_FIELD: Meanings = frozenset({OTHER})

_SERIES_SEPARATOR = re.compile(r"\s*[-–:/x]\s*")
_CLASS_ENDINGS = re.compile(r"(?<![a-z])[a-z]{3,}(?!\S)")


def title_text(title: Title) -> str:
    """Write a title as it is exported: "Gols Pró" for two levels of a header, "stats.wins" for a JSON path."""
    if _is_key(title):
        return ".".join(title[-1].parts)
    return " ".join(cell.text or cell.hints[0] for cell in title)


def series_titles(text: str) -> list[str]:
    """Split the title of a cell that has several numbers.

    >>> series_titles("GP : GC")
    ['GP', 'GC']
    """
    return _SERIES_SEPARATOR.split(text)


def class_words(cell: Cell) -> set[str]:
    """Give the last word of each of a cell's CSS classes, which may name its figure."""
    return set(_CLASS_ENDINGS.findall(cell.css.lower()))


def title_meanings(title: Title, cells: Sequence[Cell], sport: Sport) -> Meanings:
    """Read a title with the levels above it, narrowed by tooltips and by labels inside the cells."""
    if not title:
        return _narrowed(UNKNOWN, _shared_labels(cells), sport) or _class_meanings(cells, sport)
    own = title[-1]
    meanings = _level_meanings(_levels(title), sport)
    if len(own.text) == 1:  # A letter says less than its tooltip: "A" may be "Amarelos".
        explained = _narrowed(UNKNOWN, own.hints, sport)
        if explained and explained.isdisjoint(meanings):
            return explained
    if _is_key(title):  # Its hints are shorter spellings, which say less than a key that is known.
        return meanings or _narrowed(UNKNOWN, (*own.hints, *_shared_labels(cells)), sport)
    if len(meanings) == 1:
        return meanings
    meanings = _narrowed(meanings, (*own.parts, *own.hints, *_shared_labels(cells)), sport)
    if meanings or own.parts:
        return meanings
    return _class_meanings(cells, sport)


def venue_meanings(title: Title, sport: Sport) -> Meanings:
    """Give the figures that a column may count, if it counts them at home or away only: "Casa / V", "homeWins"."""
    if title and title[-1].text in load_words().venue_title:
        return sport.titles.meanings(title[-1].text[1:]).intersection(sport.figures)
    levels = []
    venues = []
    for level in map(uncamel, _levels(title)):
        venue = view_words().venue.find(level)
        if venue:
            venues.append(venue)
        rest = fold(level).replace(venue, "").strip() if venue else level
        if rest:
            levels.append(rest)
    if not venues or not levels:
        return UNKNOWN
    return _level_meanings(levels, sport).intersection(sport.figures)


def _is_key(title: Title) -> bool:
    return bool(title) and isinstance(title[-1], Key)


def _levels(title: Title) -> list[str]:
    if _is_key(title):
        return list(title[-1].parts) or [""]
    return [cell.text for cell in title]


def _level_meanings(levels: list[str], sport: Sport) -> Meanings:
    """Read the last level of a title in the light of those above it."""
    known = sport.titles.meanings
    *above, own = levels
    meanings = known(own)
    # A title that is known as a whole is believed, whatever words it is made of.
    qualifiers = above if meanings else levels
    if any(map(_counts_some_games, qualifiers)):
        return NOT_A_FIELD
    if not above:
        return meanings
    parent = above[-1]
    together = known(f"{parent} {own}")
    if together and len(parent) > 1:  # A letter above a title is a spreadsheet's name for the column.
        return together
    outer = known(parent)
    if outer and outer <= {OTHER, REMARK, UNRELATED}:
        return outer
    if not meanings and own in view_words().overall:  # "points.total"
        return outer
    return meanings


def _counts_some_games(level: str) -> bool:
    """Tell whether a title speaks of the games at one venue, of one period, or of the last few."""
    text, views = uncamel(level), view_words()
    if views.overall.find(text):
        return False
    if level in load_words().venue_title:
        return True
    return any(phrases.find(text) for phrases in (views.venue, views.period, views.form))


def _narrowed(meanings: Meanings, hints: Sequence[str], sport: Sport) -> Meanings:
    """Keep the meanings that the hints agree with. With none to begin with, take the first known hint's."""
    for hinted in map(sport.titles.meanings, hints):
        if not meanings:
            meanings = hinted
        elif meanings & hinted:
            meanings &= hinted
    return meanings


def _shared_labels(cells: Sequence[Cell]) -> list[str]:
    """List the labels that the first and the last cell of a column both carry, such as ``title="Pontos"``."""
    first, last = cells[0], cells[-1]
    others = {text.rstrip("s") for text in (*last.hints, *last.words)}  # "14 vitórias", "1 vitória"
    return [label for label in (*first.hints, *first.words) if label.rstrip("s") in others]


def _class_meanings(cells: Sequence[Cell], sport: Sport) -> Meanings:
    """Take a column's meaning from its cells' CSS classes, if they name one figure only."""
    words = class_words(cells[0]) & class_words(cells[-1])
    found = {sport.titles.meanings(word).intersection(sport.figures) for word in words} - {UNKNOWN}
    return found.pop() if len(found) == 1 else UNKNOWN
