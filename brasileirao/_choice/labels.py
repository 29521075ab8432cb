"""Read what a page says about each of its tables: its phase, its group, its section and what it counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from brasileirao._choice.plain_titles import is_plain_title
from brasileirao._choice.progress import FULL_LEAGUE, count_other_games, have_same_teams
from brasileirao._choice.stretches import notes_beside
from brasileirao._choice.views import Kind, View, is_official, own_view, page_view
from brasileirao._identity.phases import Phase, group_among, parts_of, phase_among, phase_in, phase_key
from brasileirao._identity.texts import page_texts, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._standings.model import Evidence, TeamRow
from brasileirao._standings.table import Table
from brasileirao._text import fold, has_letter
from brasileirao.items import Status

#: A competition's title may have a sponsor's or a country's name beside its own.
_SPARE_WORDS = 2
#: A text with this many of a table's column titles is its header.
_HEADER_TITLES = 4
#: The name of a phase or a group that no list knows has at most this many words.
_NAME_WORDS = 4
_TITLE_SOURCES = (Source.CAPTION, Source.HEADING, Source.TAB)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Section:
    """The competition, the season and the division that the labels over something name, where they do."""

    competition: tuple[str, ...] | None = None
    season: int | None = None
    #: 0 is the top one.
    division: int | None = None
    #: "feminino", "sub 20".
    variant: str | None = None

    def agrees_with(self, other: "Section") -> bool:
        """Tell whether nothing that both name differs."""
        return all(map(may_be_equal, vars(self).values(), vars(other).values()))


@dataclass(frozen=True, eq=False)
class LabelledTable:
    """A table, and what its page says that it is."""

    table: Table
    url: str | None
    #: Its labels, without the page's headline and its own header.
    labels: tuple[Label, ...]
    section: Section
    phase: Phase | None
    group: str | None
    view: View | None
    #: What speaks for and against it among the tables of the same teams.
    evidence: tuple[Evidence, ...] = ()

    @property
    def phase_key(self) -> str | None:
        """What it has in common with the other tables of its phase."""
        return self.phase.key if self.phase else None

    @property
    def kind(self) -> Kind | None:
        """What it is, if it is not the official table."""
        return self.view.kind if self.view else None

    @property
    def is_in_corner(self) -> bool:
        """Whether it stands beside the page's main content."""
        return self.table.context.is_aside or self.table.context.is_boilerplate

    @property
    def own_name(self) -> str | None:
        """Its nearest title, if that is short enough to be the name of a phase or a group."""
        title = next((label.text for label in self.labels if label.source in _TITLE_SOURCES), "")
        if has_letter(title) and len(title.split()) <= _NAME_WORDS:
            return title
        return None

    def status_of(self, row: TeamRow) -> Status:
        """Give a row's status. Arithmetic cannot vouch for games that were never played."""
        if self.kind is Kind.FORECAST and row.status == "verified":
            return "unchecked"
        return row.status


def may_be_equal(one: object, other: object) -> bool:
    """Tell whether two values are equal, or either is not known."""
    return None in (one, other) or one == other


def label_tables(
    tables: Sequence[Table], page: Page, knowledge: Knowledge, via: str, asked: str | None
) -> list[LabelledTable]:
    """Label a page's tables. ``via`` is the text of the link to the page, and ``asked`` the phase that is wanted."""
    titles = labels_from([page.headline, page.title, via, *page_texts(page)], Source.HEADING)
    labelled = [_by_own_labels(table, page, knowledge, asked) for table in tables]
    labelled = _with_page_phase(labelled, titles, asked)
    labelled = _with_page_group(labelled, titles)
    labelled = _with_page_view(labelled, titles, page, knowledge)
    labelled = [_settled_by_size(one) for one in labelled]
    return [_with_unlisted_phase(one, labelled, knowledge) for one in labelled]


def section_of(labels: Sequence[Label], knowledge: Knowledge) -> Section:
    """Read the labels over a table or a link. Those under a phase's name speak of groups: "Série Norte"."""
    phase_place = next((place for place, label in enumerate(labels) if phase_in(label.text)), 0)
    parts = [part for label in labels[phase_place:] for part in parts_of(label.text)]
    titles = [part for part in parts if knowledge.competitions.is_title(part, _SPARE_WORDS)]
    return Section(
        competition=_first(_competition_in(title, knowledge) for title in titles),
        season=_first(season_in(label.text) for label in labels),
        division=_first(map(_division_in, titles)),
        variant=_first(knowledge.competitions.mention(title).variant for title in titles),
    )


def _by_own_labels(table: Table, page: Page, knowledge: Knowledge, asked: str | None) -> LabelledTable:
    """Label a table by what stands over it alone."""
    own = [label for label in table.context.labels if label.text != page.headline]
    labels = tuple(label for label in own if not _is_header(label.text, table))
    return LabelledTable(
        table=table,
        url=page.url,
        labels=labels,
        section=section_of(table.context.labels, knowledge),
        phase=_phase_of(labels, asked),
        group=table.group or group_among(labels),
        view=own_view(table, labels, knowledge),
    )


def _is_header(text: str, table: Table) -> bool:
    """The header of a table of blocks or lines is also the text before it, and "Últimos 5" may be one of its titles."""
    titles = {title for title, _ in table.header}
    return len(titles.intersection(text.split())) >= _HEADER_TITLES


def _with_page_phase(tables: list[LabelledTable], titles: Sequence[Label], asked: str | None) -> list[LabelledTable]:
    """Give the main content the phase in the page's title, unless a table's own label claims that phase."""
    phase, main = _phase_of(titles, asked), _main_content(tables)
    claimed = {one.phase_key for one in main if one.phase}
    if phase is None or phase.key in claimed:
        return tables
    if claimed and phase.is_knockout:
        return tables  # The page is about those games, and its tables are of earlier phases.
    return _changed(tables, {one: replace(one, phase=phase) for one in main if one.phase is None})


def _with_page_group(tables: list[LabelledTable], titles: Sequence[Label]) -> list[LabelledTable]:
    """Give a page's only table the group in its title. An address is left out: it spells a group as "grupo-a"."""
    main = _main_content(tables)
    if any(one.group or not have_same_teams(one.table, main[0].table) for one in main):
        return tables
    group = group_among(label for label in titles if "/" not in label.text)
    return _changed(tables, {one: replace(one, group=group) for one in main})


def _with_page_view(
    tables: list[LabelledTable], titles: Sequence[Label], page: Page, knowledge: Knowledge
) -> list[LabelledTable]:
    """Give the main content the view in the page's title or notes, unless a table's own label claims that view."""
    without_view = [one for one in _main_content(tables) if not one.view]
    unmarked = [one for one in without_view if not is_official(one.labels)]
    notes = notes_beside([one.table for one in unmarked], page)
    claimed = {one.kind for one in tables}
    changes = {}
    for one in unmarked:
        view = page_view(one.table, [title.text for title in titles], notes, knowledge)
        if view and view.kind not in claimed:
            changes[one] = replace(one, view=view)
    return _changed(tables, changes)


def _main_content(tables: list[LabelledTable]) -> list[LabelledTable]:
    """Leave out the tables that a page's title does not speak of."""
    return [one for one in tables if not one.is_in_corner]


def _changed(tables: list[LabelledTable], changes: dict[LabelledTable, LabelledTable]) -> list[LabelledTable]:
    """Put each changed table in the place of the one that it was made from."""
    return [changes.get(one, one) for one in tables]


def _settled_by_size(one: LabelledTable) -> LabelledTable:
    """A small table's turn is a whole phase. A full league's table beside a knock-out is of an earlier phase."""
    if one.phase is None:
        return one
    if len(one.table.rows) < FULL_LEAGUE:
        if one.view and _is_only_turn(one.view):
            return replace(one, view=None)
    elif one.phase.is_knockout:
        return replace(one, phase=None)
    return one


def _with_unlisted_phase(one: LabelledTable, tables: list[LabelledTable], knowledge: Knowledge) -> LabelledTable:
    """The same teams with other games, each time under a name of their own, are playing phases that no list knows."""
    name = _possible_phase_name(one, knowledge)
    if one.phase or name is None:
        return one
    copies = [other for other in tables if have_same_teams(one.table, other.table)]
    for other in copies:
        has_other_name = _possible_phase_name(other, knowledge) not in (None, name)
        if not has_other_name or not one.section.agrees_with(other.section):
            continue
        if count_other_games(one.table, other.table):
            return replace(one, phase=Phase(name, fold(name)))
    return one


def _is_only_turn(view: View) -> bool:
    """Tell whether a turn is all that makes a view: "Returno", but not "Últimos 5 do returno"."""
    if view.kind is not Kind.STRETCH or view_words().form.find(view.text):
        return False
    phases = [phase_in(part) for part in parts_of(view.text)]
    return any(phase.is_turn for phase in phases if phase)


def _phase_of(labels: Sequence[Label], asked: str | None) -> Phase | None:
    """Give the phase that the labels name. The one that is asked for counts even if no list knows its name."""
    if asked and not phase_in(asked):
        for label in labels:
            for part in parts_of(label.text):
                if phase_key(part) == phase_key(asked):
                    return Phase(part, phase_key(asked))
    return phase_among(labels)


def _possible_phase_name(one: LabelledTable, knowledge: Knowledge) -> str | None:
    """Give the title of a small, whole table, if nothing else explains that title."""
    if len(one.table.rows) >= FULL_LEAGUE or not one.table.whole:
        return None
    explanations = one.view, one.group, one.section.variant
    if any(explanations):
        return None
    if one.own_name is None or is_plain_title(one.own_name, knowledge):
        return None
    return one.own_name


def _first(values: Iterable[_T | None]) -> _T | None:
    """Give the first value that is known."""
    return next((value for value in values if value is not None), None)


def _competition_in(title: str, knowledge: Knowledge) -> tuple[str, ...] | None:
    """Give the competition that a title names outright. "Taça Guanabara" names one, but is a phase of it."""
    mention = knowledge.competitions.mention(title)
    if phase_in(title):
        return None
    if mention.ids or mention.other:
        return tuple(mention.names)
    return None


def _division_in(title: str) -> int | None:
    """Give the one division that a title names."""
    levels = [level for level, names in enumerate(view_words().divisions) if names.find(title)]
    return levels[0] if len(levels) == 1 else None
