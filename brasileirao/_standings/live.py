"""Notice the games under way that a table shows beside its teams, and keep their scores out of its columns."""

import re

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import Sport
from brasileirao._layouts.cells import BLANK, Cell
from brasileirao._layouts.grid import Row
from brasileirao._standings.alignment import name_at
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.titles import series_titles
from brasileirao._text import Phrases, fold, uncamel

#: "2 -1" is no score, but a position and a movement.
_SCORE = r"\(?\d(?:[-–:x×]| [-–:x×] )\d\)?"
_ONLY_SCORE = re.compile(_SCORE)
#: A score at the end of a name's text, alone or before the opponent or the minute, and one at its start.
_AFTER_NAME = re.compile(rf" {_SCORE}(?: .*)?$")
_BEFORE_NAME = re.compile(rf"^{_SCORE} ")


def without_live_scores(candidate: Candidate, knowledge: Knowledge) -> tuple[list[Row], bool]:
    """Give the rows without their live scores, and tell whether they show any game under way."""
    body, live = candidate.body, knowledge.words.live
    texts = {text for row in body for cell in row for text in cell.words}
    is_marked = any(text in live for text in texts) or _has_live_column(candidate, live)
    if not candidate.grid.ordered:
        return body, is_marked
    cleaned = [_with_bare_name(row, live) for row in body]
    # What every row has is a column, such as the goals. A live score is one more.
    counts = [sum(map(_is_score, row)) for row in cleaned]
    for row, count in zip(cleaned, counts, strict=True):
        if count > min(counts):
            places = _unless_goals(_score_beside_name(row) or _score_at_end(row), row, candidate, knowledge.sport)
            row[places.start : places.stop] = [BLANK] * len(places)
    return cleaned, is_marked or cleaned != body


def _is_score(cell: Cell) -> bool:
    if cell.figure:
        return len(cell.figure.values) == 2
    return any(map(_ONLY_SCORE.fullmatch, cell.parts))


def _has_live_column(candidate: Candidate, live: Phrases) -> bool:
    """Tell whether there is a score under a title or a key such as "Ao vivo" or "liveScore"."""
    titled = [at for header in candidate.headers for at, cell in enumerate(header) if live.find(uncamel(cell.text))]
    return any(_is_score(row[at]) for at in titled for row in candidate.body if at < len(row))


def _with_bare_name(row: Row, live: Phrases) -> Row:
    """Copy a row, with "Flamengo" for "Flamengo 1-0" and for "Flamengo ao vivo"."""
    at = name_at(row)
    text = row[at].text
    start = 0
    if at:  # In a row's first cell, "1 - 0" may be the position and a movement.
        start = len(text) - len(_BEFORE_NAME.sub("", text))
    kept = _AFTER_NAME.sub("", text)
    marker = live.find(kept)
    if marker and fold(kept).endswith(f" {marker}"):
        kept = kept.rsplit(" ", len(marker.split()))[0]
    if (start, kept) == (0, text):
        return list(row)
    name = Cell.of(*"\n".join(row[at].parts)[start : len(kept)].split("\n"))
    name.elements = row[at].elements
    return [*row[:at], name, *row[at + 1 :]]


def _score_beside_name(row: Row) -> range:
    """Give the place of a score just before the name, or of one after it with the opponent that may follow."""
    name = name_at(row)
    if name > 1 and _is_score(row[name - 1]):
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
