"""Divide grids into candidates: runs of team rows, each with the header and the title rows above it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from brasileirao._identity.phases import group_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import TEAM
from brasileirao._knowledge.views import view_words
from brasileirao._layouts.grid import Grid, Row, count_figures
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._standings.stacks import is_one_table, tables_in
from brasileirao._standings.transposed import upright

_LEADING_NUMBER = re.compile(r"[#=]?([0-9]{1,3})(?![0-9:%,])")
_HEADER_LEVELS = 3
#: A row with no more texts than this is a title or a legend. A header has more.
_TITLE_TEXTS = 2
#: No table that is printed zone by zone has more rows.
_MOST_ZONED = 60


@dataclass
class Candidate:
    """Rows of a grid that may be one league table."""

    grid: Grid
    headers: list[Row] = field(default_factory=list)
    #: The title rows above it, nearest first.
    titles: list[str] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)
    #: The candidate just before it or just after it has the same header, as the groups of a phase do.
    has_sibling: bool = False
    #: Its teams are printed as columns.
    is_transposed: bool = False

    @property
    def context(self) -> Context:
        """What the page says that it is, with its own title rows."""
        return self.grid.context.with_labels(labels_from(self.titles, Source.CAPTION))


def candidates_of(grids: Iterable[Grid], knowledge: Knowledge) -> list[Candidate]:
    """Give the candidates of a layout's grids. One whose positions or points go on from the last is the same table."""
    candidates: list[Candidate] = []
    for grid in grids:
        for candidate in _divide(grid, knowledge):
            if not candidates:
                candidates.append(candidate)
            elif _goes_on(candidates[-1], candidate, knowledge):
                candidates[-1].body.extend(candidate.body)
            else:
                _compare_headers(candidates[-1], candidate)
                candidates.append(candidate)
    return candidates


def leading_number(row: Row) -> int | None:
    """Give the number that a row's text begins with, which is likely to be its position."""
    for cell in row:
        if cell.parts:
            found = _LEADING_NUMBER.match(cell.parts[0])
            return int(found[1]) if found else None
    return None


def group_named(label: str) -> str | None:
    """Give the group that a table's label names, if only by a letter.

    >>> group_named("Primeira fase - Grupo B"), group_named("B"), group_named("Classificação")
    ('Grupo B', 'B', None)
    """
    return label if re.fullmatch("[A-P]", label) else group_in(label)


def _goes_on(first: Candidate, second: Candidate, knowledge: Knowledge) -> bool:
    """Tell whether the second is the rest of the first. Data may have a list for each zone of a table."""
    if first.grid.ordered:
        return _positions_go_on(first, second) or _points_go_on(first, second)
    if second.grid.ordered or _texts(first.headers) != _texts(second.headers):
        return False
    return is_one_table(first.headers[0], [*first.body, *second.body], knowledge.sport) and not _is_group(second)


def _positions_go_on(first: Candidate, second: Candidate) -> bool:
    """Tell whether the second takes up the first one's count, with as many figures."""
    last = (leading_number(first.body[0]) or 0) + len(first.body) - 1
    counts_on = (leading_number(first.body[-1]), leading_number(second.body[0])) == (last, last + 1)
    if not counts_on:
        return False
    return abs(count_figures(first.body[-1]) - count_figures(second.body[0])) <= 1


def _points_go_on(first: Candidate, second: Candidate) -> bool:
    """Without positions, a run with no header or group of its own whose first figure goes on falling is the rest."""
    if not _may_share_header(first, second) or leading_number(first.body[0]) is not None:
        return False
    rows = [*first.body, *second.body]
    if len(rows) > _MOST_ZONED or len(set(map(count_figures, rows))) > 1:
        return False
    leading = [next((cell.figure.values for cell in row if cell.figure), ()) for row in rows]
    falls = leading == sorted(leading, reverse=True) and leading[0] != leading[-1]
    return falls and not _is_group(second)


def _may_share_header(first: Candidate, second: Candidate) -> bool:
    """Tell whether the second has no header, and is laid out like the first, which has one."""
    if second.headers or not first.headers:
        return False
    return first.grid.ordered and first.grid.layout == second.grid.layout


def _is_group(candidate: Candidate) -> bool:
    return any(map(group_named, (*candidate.titles, *candidate.grid.context.texts[:1])))


def _compare_headers(first: Candidate, second: Candidate) -> None:
    """Note that two neighbours have one header. A page of groups may print it over the first group only."""
    is_as_wide = len(first.body[0]) == len(second.body[0])
    if is_as_wide and _may_share_header(first, second) and all(map(_is_group, (first, second))):
        second.headers = first.headers
    if first.headers and _texts(first.headers) == _texts(second.headers):
        first.has_sibling = second.has_sibling = True


def _divide(grid: Grid, knowledge: Knowledge) -> Iterator[Candidate]:
    """Give a grid's candidates. Records have one header and no title rows."""
    if not grid.ordered:
        header, *records = grid.rows
        yield from _divide_by_column(Candidate(grid, [header], body=records), knowledge)
        return
    turned = upright(grid, knowledge.sport)
    if turned:
        yield Candidate(grid, turned[:1], body=turned[1:], is_transposed=True)
        return
    for candidate in _divide_rows(grid, knowledge):
        yield from _divide_by_column(candidate, knowledge)


def _divide_by_column(candidate: Candidate, knowledge: Knowledge) -> list[Candidate]:
    """Give a candidate for each group, season or round that a column puts the rows in, or else the one itself."""
    if not candidate.headers:
        return [candidate]
    parts = tables_in(candidate.headers[-1], candidate.body, knowledge.sport)
    divided = [replace(candidate, titles=[name, *candidate.titles], body=body) for name, body in parts.items()]
    return divided or [candidate]


def _divide_rows(grid: Grid, knowledge: Knowledge) -> Iterator[Candidate]:
    """Walk down a grid, and begin a candidate wherever what stands between two team rows calls for it."""
    counts = list(map(count_figures, grid.rows))
    if not any(counts):
        return
    # Rows with one figure may be detail rows, as many as the teams: weigh each row by its figures.
    usual = max(dict.fromkeys(counts), key=lambda count: count * counts.count(count))
    candidate = Candidate(grid)
    between: list[Row] = []
    for row, count in zip(grid.rows, counts, strict=True):
        if candidate.body and _is_second_line(row, candidate.body[-1]):
            continue
        if not _is_team_row(row, count * 2 > usual, candidate.body, knowledge):
            between.append(row)
            continue
        following = _begun_by(between, candidate, knowledge)
        if not candidate.body:
            candidate = following
        elif _counts_anew(candidate, row) or _is_headed_anew(candidate, following, between, knowledge):
            yield candidate
            candidate = following
        candidate.body.append(row)
        between = []
    if candidate.body:
        yield candidate


def _begun_by(between: list[Row], current: Candidate, knowledge: Knowledge) -> Candidate:
    """Make the candidate that would begin under these header and title rows."""
    headers = [row for row in between if _is_header(row, knowledge)][-_HEADER_LEVELS:]
    titles = [" ".join(_printed(row)) for row in reversed(between) if 0 < len(_printed(row)) <= _TITLE_TEXTS]
    return Candidate(current.grid, headers or current.headers, titles)


def _counts_anew(candidate: Candidate, row: Row) -> bool:
    """Tell whether positions that have counted the rows from 1 go back to 1."""
    if (leading_number(candidate.body[0]), leading_number(row)) != (1, 1):
        return False
    if str(len(candidate.body) + 1) in _numbers_before_name(row)[1:]:  # The 1 is a movement, and the count goes on.
        return False
    last = leading_number(candidate.body[-1]) or 0
    return max(1, len(candidate.body) / 2) < last <= len(candidate.body)


def _numbers_before_name(row: Row) -> list[str]:
    """List the numbers that a row begins with, without their marks."""
    parts = [part for cell in row for part in cell.parts]
    return [found[1] for found in takewhile(bool, map(_LEADING_NUMBER.match, parts)) if found]


def _is_headed_anew(current: Candidate, following: Candidate, between: list[Row], knowledge: Knowledge) -> bool:
    """A group's name begins a table. So does a header, unless it only repeats the one above."""
    if any(map(group_named, following.titles)):
        return True
    known = knowledge.sport.titles.meanings
    if not any(sum(bool(known(text)) for text in _printed(row)) > _TITLE_TEXTS for row in between):
        return False
    return bool(following.titles) or _texts(following.headers) != _texts(current.headers)


def _is_second_line(row: Row, above: Row) -> bool:
    """Tell whether a team's name and total span down into this row, as over a constructor's two cars."""
    if len(row) != len(above) or not row[-1].figure:
        return False
    spanning = [cell for cell, upper in zip(row, above, strict=True) if cell.elements == upper.elements != ()]
    return row[-1] in spanning and any(cell.words for cell in spanning)


def _is_team_row(row: Row, has_figures: bool, above: list[Row], knowledge: Knowledge) -> bool:
    """Tell a team's row from a header, a title, a total or a row of details."""
    if not has_figures:
        if not above:
            return False
        if not _is_sparse(row, above[-1]):
            return _is_expelled(row, above)
    texts = [cell.text for cell in row if cell.words]
    if not texts:  # A crest may carry the name.
        return any(cell.hints for cell in row) or _is_named_by_number(row, above)
    if len(texts) <= _TITLE_TEXTS:
        return _may_be_name(texts[0], knowledge)
    if above:
        return True
    return not _are_all_titles(texts, knowledge) and not _runs_from_team_to_points(row, texts, knowledge)


def _is_named_by_number(row: Row, above: list[Row]) -> bool:
    """Tell a club such as "1860" by a number where the row above has its name. A row of totals has blanks."""
    if not above or len(row) != len(above[-1]):
        return False
    if len(_printed(row)) < len(_printed(above[-1])):
        return False
    under_words = [cell for cell, upper in zip(row, above[-1], strict=True) if upper.words]
    return any(cell.figure for cell in under_words[:1])


def _may_be_name(text: str, knowledge: Knowledge) -> bool:
    """Tell a team's name from "Total", and from the title of its column."""
    return text not in knowledge.words.not_a_team and TEAM not in knowledge.sport.titles.meanings(text)


def _are_all_titles(texts: list[str], knowledge: Knowledge) -> bool:
    """Tell whether a row's words are a header's. Its other titles may be numbers, such as those of the rounds."""
    meanings = list(map(knowledge.sport.titles.meanings, texts))
    return all(meanings) and any(TEAM in own for own in meanings)


def _runs_from_team_to_points(row: Row, texts: list[str], knowledge: Knowledge) -> bool:
    """Tell a header by its ends. Between them it may number and name each round: "1 BRN", "2 KSA"."""
    known = knowledge.sport.titles.meanings
    return TEAM in known(texts[0]) and POINTS in known(row[-1].text)


def _is_expelled(row: Row, above: list[Row]) -> bool:
    """A team that was expelled has the next position and a remark, and nothing else."""
    is_next = (leading_number(above[-1]), leading_number(row)) == (len(above), len(above) + 1)
    return is_next and len(_printed(row)) > 1 and any(cell.words for cell in row)


def _is_sparse(row: Row, above: Row) -> bool:
    """In a race-by-race grid, a row may have only its name and its total, under those of the row above."""
    if len(row) != len(above) or count_figures([row[-1], above[-1]]) < 2:
        return False
    name, name_above = ([index for index, cell in enumerate(cells) if cell.words][:1] for cells in (row, above))
    return name == name_above != []


def _is_header(row: Row, knowledge: Knowledge) -> bool:
    """A header has several titles or icons, or just two that are both known, such as "Casa" and "Fora"."""
    texts = _printed(row)
    if texts.count("0") * 2 > len(texts):  # The model from which a script makes each row.
        return False
    if not texts:
        return sum(bool(cell.hints) for cell in row) > _TITLE_TEXTS
    if len(texts) == _TITLE_TEXTS:
        return all(knowledge.sport.titles.meanings(text) or view_words().venue.find(text) for text in texts)
    return len(texts) > _TITLE_TEXTS


def _printed(row: Row) -> list[str]:
    return [cell.text for cell in row if cell.parts]


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[cell.text for cell in row] for row in rows]
