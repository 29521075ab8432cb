"""Sort a page's ``<table>``s by a glance at their first rows, so that those of little promise can wait."""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby, islice, pairwise

from brasileirao._grids.limits import MAX_COLUMNS
from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element, first_text
from brasileirao._knowledge.sports import Sport

_HEADER_ROWS = 4
_TITLES = 3
_FIGURES = 2
#: This many tables whose leader plays on from each to the next are one table a round.
_ROUNDS = 6
#: The last of them may be a simulation, so the one before it is read too.
_LATEST = 2
#: More small tables than a competition has groups, beside one twice their size, are an index of teasers.
_CROWD = 16


class Promise(IntEnum):
    LIKELY = 0
    #: An earlier round, one of a crowd of teasers, or a table with the sport's titles but not the telling one.
    LESSER = 1
    #: Its titles are unknown or speak of other things, or it has no figures.
    UNLIKELY = 2


@dataclass
class _Glance:
    table: Element
    #: ``None`` if it has figures and no titles.
    promise: Promise | None = Promise.UNLIKELY
    titles: list[str] = field(default_factory=list)
    #: The whole numbers in its first row of figures.
    leader: list[int] = field(default_factory=list)


def triage(page: Page, sport: Sport) -> dict[Promise, list[Element]]:
    tables = list(page.root.iter("table"))
    kinds: dict[Promise, list[Element]] = {promise: [] for promise in Promise}
    if len(tables) < 2:
        return kinds | {Promise.LIKELY: tables}
    glances = [_glance(table, sport) for table in tables]
    likely = [glance for glance in glances if glance.promise is Promise.LIKELY]
    for glance in (*_earlier_rounds(likely), *_crowd(likely)):
        glance.promise = Promise.LESSER
    before = Promise.LIKELY
    for glance in glances:
        # A table of figures without titles may be the rest of the last one that had them.
        if glance.promise is not None and glance.titles:
            before = glance.promise
        kinds[before if glance.promise is None else glance.promise].append(glance.table)
    return kinds


def _glance(table: Element, sport: Sport) -> _Glance:
    glance = _Glance(table)
    for row in islice(table.iter("tr"), _HEADER_ROWS):
        texts = list(filter(None, map(first_text, islice(row, MAX_COLUMNS))))
        figures = [text for text in texts if text[0].isdigit()]
        if len(figures) >= max(_FIGURES, len(texts) / 3):
            glance.leader = [int(text) for text in figures if text.isdecimal() and len(text) <= 3]
            glance.promise = glance.promise if glance.titles else None
            break
        promise = _promise_of(texts, sport)
        if len(texts) >= _TITLES or (promise is Promise.LIKELY and len(texts) > 1):
            glance.titles += texts
            glance.promise = min(promise, Promise.UNLIKELY if glance.promise is None else glance.promise)
    return glance


def _promise_of(titles: list[str], sport: Sport) -> Promise:
    known = [m for m in map(sport.titles.meanings, titles) if not m.isdisjoint(sport.figures)]
    if not all(map(sport.telling.isdisjoint, known)):
        return Promise.LIKELY
    return Promise.LESSER if len(known) >= _TITLES else Promise.UNLIKELY


def _earlier_rounds(glances: list[_Glance]) -> list[_Glance]:
    earlier: list[_Glance] = []
    for _, alike in groupby(glances, lambda glance: (glance.titles, len(glance.leader))):
        run = list(alike)
        for rounds in (run, run[::-1]) if len(run) >= _ROUNDS else ():
            columns = zip(*(glance.leader for glance in rounds), strict=True)
            steps = ([after - before for before, after in pairwise(column)] for column in columns)
            rising = [max(column) for column in steps if min(column) >= 0 and sum(column) * 2 >= len(column)]
            # The leader's games and its points both rise, the games by one or two at a time.
            if len(rising) > 1 and min(rising) <= 2:
                earlier += rounds[:-_LATEST]
    return earlier


def _crowd(glances: list[_Glance]) -> list[_Glance]:
    if len(glances) <= _CROWD:
        return []
    sizes = [len(list(islice(glance.table.iter("tr"), MAX_COLUMNS))) for glance in glances]
    largest = max(sizes)
    small = [glance for glance, size in zip(glances, sizes, strict=True) if size * 2 <= largest]
    return small if len(small) > _CROWD else []
