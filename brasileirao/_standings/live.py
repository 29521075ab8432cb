"""Notice the games under way that a table shows beside its teams, and keep their scores out of its columns."""

import re

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import Sport
from brasileirao._layouts.cells import BLANK, Cell
from brasileirao._layouts.grid import Row
from brasileirao._standings.alignment import name_at
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.titles import series_titles
from brasileirao._text import Phrases, uncamel

_SCORE = r"\(?\d ?[-–:x×] ?\d\)?"
_ONLY_SCORE = re.compile(_SCORE)
#: A score at the end of a name's cell, alone or before the opponent or the minute.
_SCORE_AFTER_NAME = re.compile(rf" {_SCORE}(?: .*)?$")


def without_live_scores(candidate: Candidate, knowledge: Knowledge) -> tuple[list[Row], bool]:
    """Give the rows without their live scores, and tell whether they show any game under way."""
    body, live = candidate.body, knowledge.words.live
    texts = {text for row in body for cell in row for text in cell.words}
    is_marked = any(text in live for text in texts) or _has_live_column(candidate, live)
    if not candidate.grid.ordered:
        return body, is_marked
    cleaned = [_without_score_in_name(row) for row in body]
    for find in (_score_beside_name, _score_at_end):
        places = [_unless_goals(find(row), row, candidate, knowledge.sport) for row in cleaned]
        if not all(places):  # What every row has is a column.
            for row, own in zip(cleaned, places, strict=True):
                row[own.start : own.stop] = [BLANK] * len(own)
    return cleaned, is_marked or cleaned != body


def _is_score(cell: Cell) -> bool:
    return any(map(_ONLY_SCORE.fullmatch, (cell.text, *cell.parts)))


def _has_live_column(candidate: Candidate, live: Phrases) -> bool:
    """Tell whether there is a score under a title or a key such as "Ao vivo" or "liveScore"."""
    titled = [at for header in candidate.headers for at, cell in enumerate(header) if live.find(uncamel(cell.text))]
    return any(_is_score(row[at]) for at in titled for row in candidate.body if at < len(row))


def _without_score_in_name(row: Row) -> Row:
    """Copy a row, with "Flamengo" for "Flamengo 1-0"."""
    at = name_at(row)
    cell = row[at]
    found = _SCORE_AFTER_NAME.search(cell.text)
    if not found:
        return list(row)
    name = Cell.of(*"\n".join(cell.parts)[: found.start()].split("\n"))
    name.elements = cell.elements
    return [*row[:at], name, *row[at + 1 :]]


def _score_beside_name(row: Row) -> range:
    """Give the place of a score just before the name, or of one after it with the opponent that may follow."""
    name = name_at(row)
    if name and _is_score(row[name - 1]):
        return range(name - 1, name)
    figures = [at for at in range(name + 1, len(row)) if row[at].figure]
    if len(figures) > 1 and _is_score(row[figures[0]]):
        return range(*figures[:2])
    return range(0)


def _score_at_end(row: Row) -> range:
    return range(len(row) - _is_score(row[-1]), len(row))


def _unless_goals(places: range, row: Row, candidate: Candidate, sport: Sport) -> range:
    """Give no places if the score in them may be the team's goals: by its title or, with none, by coming last."""
    if not places:
        return places
    if not candidate.headers:
        return range(0) if places.stop == len(row) else places
    header = candidate.headers[-1]
    from_end = places.start - len(row)
    if len(row) > len(header):
        return places
    title = series_titles(header[from_end].text)[0]
    return places if sport.titles.meanings(title).isdisjoint(sport.pair) else range(0)
