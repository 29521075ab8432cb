"""Divide a grid into runs of team rows, each with the header and the titles above it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.titles import TEAM
from brasileirao._knowledge.views import view_words
from brasileirao._layouts.grid import Grid, Row, count_figures
from brasileirao._standings.groups import group_in

_LEADING_NUMBER = re.compile(r"#?([0-9]{1,3})(?![0-9:%,])")
_PLACES = {str(place): place for place in range(100)}
_HEADER_LEVELS = 3
#: No table that is printed zone by zone has more rows.
_MOST_ZONED = 60


@dataclass
class Candidate:
    grid: Grid
    headers: list[Row] = field(default_factory=list)
    #: The title rows above it, nearest first.
    titles: list[str] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)


def candidates_of(grids: Iterable[Grid], knowledge: Knowledge) -> Iterator[Candidate]:
    """Give the sections of a layout's grids. One whose positions or points go on from the last is the same table."""
    last: Candidate | None = None
    for section in (section for grid in grids for section in _divide(grid, knowledge)):
        if last and (_continues(last, section) or _is_next_zone(last, section, knowledge)):
            last.body.extend(section.body)
            continue
        if last:
            yield last
        last = section
    if last:
        yield last


def leading_number(row: Row) -> int | None:
    for cell in row:
        if cell.parts:
            if (place := _PLACES.get(cell.parts[0])) is not None:
                return place
            found = _LEADING_NUMBER.match(cell.parts[0])
            return int(found[1]) if found else None
    return None


def _continues(first: Candidate, second: Candidate) -> bool:
    end, start = leading_number(first.body[-1]), leading_number(second.body[0])
    return (
        first.grid.ordered
        and end is not None
        and start == end + 1 == len(first.body) + (leading_number(first.body[0]) or 0)
        and abs(count_figures(first.body[-1]) - count_figures(second.body[0])) <= 1
    )


def _is_next_zone(first: Candidate, second: Candidate, knowledge: Knowledge) -> bool:
    """Without positions, a run with no header or group of its own whose first figure goes on falling is the rest."""
    if second.headers or not first.headers or not first.grid.ordered or first.grid.layout != second.grid.layout:
        return False
    rows = [*first.body, *second.body]
    if len(rows) > _MOST_ZONED or leading_number(rows[0]) is not None or len(set(map(count_figures, rows))) > 1:
        return False
    leading = [next((cell.figure.values for cell in row if cell.figure), ()) for row in rows]
    falls = leading == sorted(leading, reverse=True) and leading[0] != leading[-1]
    labels = (*second.titles, *second.grid.context.texts[:1]) if falls else ()
    return falls and not any(group_in(label, knowledge.words) for label in labels)


def _divide(grid: Grid, knowledge: Knowledge) -> Iterator[Candidate]:
    if not grid.ordered:
        yield from _divide_records(grid, knowledge)
        return
    counts = list(map(count_figures, grid.rows))
    if not any(counts):
        return
    # Rows with one figure may be detail rows, as many as the teams: weigh each row by its figures.
    usual = max(dict.fromkeys(counts), key=lambda count: count * counts.count(count))
    section = Candidate(grid)
    between: list[Row] = []
    for row, count in zip(grid.rows, counts, strict=True):
        if not _is_team_row(row, count * 2 > usual, section.body, knowledge):
            between.append(row)
            continue
        if section.body and not between and leading_number(row) != 1:
            section.body.append(row)
            continue
        headers = [row for row in between if _is_header(row, knowledge)][-_HEADER_LEVELS:]
        titles = [" ".join(cell.text for cell in row if cell.parts) for row in between if _width(row) in (1, 2)]
        if section.body and _starts_anew(section, row, headers, titles, knowledge):
            yield section
            section = Candidate(grid, section.headers)
        if not section.body:
            section.headers, section.titles = headers or section.headers, titles[::-1]
        section.body.append(row)
        between = []
    if section.body:
        yield section


def _divide_records(grid: Grid, knowledge: Knowledge) -> Iterator[Candidate]:
    """Records have one header and no title rows, but a key may put each in its group."""
    header, *records = grid.rows
    for index, key in enumerate(header):
        groups: dict[str, list[Row]] = {}
        if any(map(view_words().group.find, key.parts)):
            for record in records:
                groups.setdefault(record[index].text, []).append(record)
        if 1 < len(groups) <= len(records) / 3:
            yield from (Candidate(grid, [header], [name], body) for name, body in groups.items())
            return
    yield Candidate(grid, [header], body=records)


def _width(row: Row) -> int:
    return len([cell for cell in row if cell.parts])


def _is_team_row(row: Row, has_figures: bool, above: list[Row], knowledge: Knowledge) -> bool:
    if not row:
        return False
    if not has_figures and not (above and _is_sparse(row, above[-1])):
        # A team that was expelled has a place and a remark, and nothing else.
        place = leading_number(row)
        next_place = bool(above) and place == len(above) + 1 and leading_number(above[-1]) == len(above)
        return next_place and _width(row) > 1 and any(cell.words for cell in row)
    texts = [cell.text for cell in row if cell.words]
    if not texts:
        return any(cell.hints for cell in row)
    if not above and len(texts) > 2:  # Titles may be numbers, such as those of the rounds.
        meanings = list(map(knowledge.sport.titles.meanings, texts))
        return not (all(meanings) and any(TEAM in own for own in meanings))
    return len(texts) > 2 or not (
        texts[0] in knowledge.words.not_a_team or knowledge.sport.titles.is_team_title(texts[0])
    )


def _is_sparse(row: Row, above: Row) -> bool:
    """In a race-by-race grid, a row may have only its name and its total, under those of the row above."""
    if len(row) != len(above) or not (row[-1].figure and above[-1].figure):
        return False
    names = [next((index for index, cell in enumerate(cells) if cell.words), None) for cells in (row, above)]
    return names[0] is not None and names[0] == names[1]


def _is_header(row: Row, knowledge: Knowledge) -> bool:
    texts = [cell.text for cell in row if cell.parts]
    if len(texts) > 2 or not texts:
        return bool(texts) or sum(bool(cell.hints) for cell in row) > 2
    known = knowledge.sport.titles.meanings
    return len(texts) == 2 and all(known(text) or view_words().venue.find(text) for text in texts)


def _starts_anew(section: Candidate, row: Row, headers: list[Row], titles: list[str], knowledge: Knowledge) -> bool:
    first, last, place = map(leading_number, (section.body[0], section.body[-1], row))
    if place == first == 1 and last and len(section.body) / 2 < last <= len(section.body):
        return last > 1
    if any(group_in(title, knowledge.words) for title in titles):
        return True
    is_header = any(sum(bool(knowledge.sport.titles.meanings(c.text)) for c in row) > 2 for row in headers)
    return is_header and (bool(titles) or _texts(headers) != _texts(section.headers))


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[cell.text for cell in row] for row in rows]
