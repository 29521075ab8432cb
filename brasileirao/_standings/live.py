"""Notice the games under way that a table shows beside its teams, and keep their scores out of its columns."""

import re

from brasileirao._knowledge import Knowledge
from brasileirao._layouts.cells import BLANK, Cell
from brasileirao._layouts.grid import Row
from brasileirao._standings.alignment import name_at
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.titles import series_titles

_SCORE = r"\(?\d ?[-–:x×] ?\d\)?"
_ONLY_SCORE = re.compile(_SCORE)
#: A score at the end of a name's cell, alone or before the opponent or the minute.
_SCORE_AFTER_NAME = re.compile(rf" {_SCORE}(?: .*)?$")


def without_live_scores(candidate: Candidate, knowledge: Knowledge) -> tuple[list[Row], bool]:
    """Give the rows without their live scores, and tell whether they show any game under way."""
    body = candidate.body
    texts = {text for row in body for cell in row for text in cell.words}
    is_marked = any(text in knowledge.words.live for text in texts)
    if not candidate.grid.ordered:
        return body, is_marked
    cleaned = [_without_score_in_name(row) for row in body]
    for place in (_after_name, _last):
        scored = [row for row in cleaned if _is_loose_score(row, place(row), candidate, knowledge)]
        if len(scored) < len(cleaned):  # What every row has is a column.
            for row in scored:
                row[place(row)] = BLANK
    return cleaned, is_marked or cleaned != body


def _without_score_in_name(row: Row) -> Row:
    """Copy a row, with "Flamengo" for "Flamengo 1-0"."""
    at = name_at(row)
    cell = row[at]
    found = _SCORE_AFTER_NAME.search(cell.text)
    if not found:
        return list(row)
    parts, start = [], 0
    for part in cell.parts:
        if start < found.start():
            parts.append(part[: found.start() - start])
        start += len(part) + 1
    name = Cell.merged([Cell.of(*parts), Cell((), "", None, (), cell.elements)])
    return [*row[:at], name, *row[at + 1 :]]


def _after_name(row: Row) -> int:
    """Give the place of the first figure after the name."""
    return next((at for at in range(name_at(row) + 1, len(row)) if row[at].figure), _last(row))


def _last(row: Row) -> int:
    return len(row) - 1


def _is_loose_score(row: Row, at: int, candidate: Candidate, knowledge: Knowledge) -> bool:
    """Tell whether a cell holds a score that no title claims as the team's goals."""
    if not any(map(_ONLY_SCORE.fullmatch, (row[at].text, *row[at].parts))):
        return False
    if not candidate.headers:
        return at != _last(row)
    header, sport = candidate.headers[-1], knowledge.sport
    title = header[at - len(row)].text if len(row) - at <= len(header) else ""
    is_goals = not sport.titles.meanings(series_titles(title)[0]).isdisjoint(sport.pair)
    return not is_goals or len(row) > len(header)
