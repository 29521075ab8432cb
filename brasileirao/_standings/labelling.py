"""Read what a page says about each of its tables: its phase, its group, its section and what it counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from brasileirao._identity.phases import Phase, group_among, parts_of, phase_among, phase_in, phase_key
from brasileirao._identity.texts import page_texts, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Context, Label, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._standings.model import TeamRow
from brasileirao._standings.progress import count_other_games, have_same_teams
from brasileirao._standings.stretches import notes_beside
from brasileirao._standings.table import Table
from brasileirao._standings.views import Kind, View, is_official, own_view, page_view
from brasileirao._standings.wording import is_plain_title
from brasileirao._text import fold, has_letter
from brasileirao.items import Status

#: A league of this many teams has one table all season, so its turns are halves of it and not phases.
FULL_LEAGUE = 16
#: A competition's title may have a sponsor's or a country's name beside its own.
_SPARE_WORDS = 2
#: The name of a phase or a group that no list knows has at most this many words.
_NAME_WORDS = 4
_TITLE_SOURCES = (Source.CAPTION, Source.HEADING, Source.TAB)


@dataclass(frozen=True)
class Section:
    """The competition, the season and the division that the labels over something name, where they do."""

    competition: tuple[str, ...] | None = None
    season: int | None = None
    #: 0 is the top one.
    division: int | None = None

    def agrees_with(self, other: "Section") -> bool:
        """Tell whether nothing that both name differs."""
        return (
            may_be_equal(self.competition, other.competition)
            and may_be_equal(self.season, other.season)
            and may_be_equal(self.division, other.division)
        )


@dataclass(frozen=True, eq=False)
class LabelledTable:
    """A table, and what its page says that it is."""

    table: Table
    url: str | None
    #: Its labels, without the page's headline.
    labels: tuple[Label, ...]
    section: Section
    phase: Phase | None
    group: str | None
    view: View | None

    @property
    def phase_key(self) -> str | None:
        """What it has in common with the other tables of its phase."""
        return self.phase.key if self.phase else None

    @property
    def kind(self) -> Kind | None:
        """What it is, if it is not the official table."""
        return self.view.kind if self.view else None

    @property
    def own_name(self) -> str | None:
        """Its nearest title, if that is short enough to be the name of a phase or a group."""
        for label in self.labels:
            if label.source in _TITLE_SOURCES:
                is_name = has_letter(label.text) and len(label.text.split()) <= _NAME_WORDS
                return label.text if is_name else None
        return None

    def status_of(self, row: TeamRow) -> Status:
        """Give a row's status. Arithmetic cannot vouch for games that were never played."""
        if self.kind is Kind.FORECAST and row.status == "verified":
            return "unchecked"
        return row.status


def may_be_equal(one: object, other: object) -> bool:
    """Tell whether two values are equal, or either is not known."""
    return one is None or other is None or one == other


def label_tables(
    tables: Sequence[Table], page: Page, knowledge: Knowledge, via: str, asked: str | None
) -> list[LabelledTable]:
    """Label a page's tables. ``via`` is the text of the link to the page, and ``asked`` the phase that is wanted."""
    labelled = [_by_own_labels(table, page, knowledge, asked) for table in tables]
    labelled = _by_page(labelled, page, knowledge, via, asked)
    return [_settled(one, labelled, knowledge) for one in labelled]


def section_of(labels: Sequence[Label], knowledge: Knowledge) -> Section:
    """Read the labels over a table or a link. Those under a phase's name speak of groups: "Série Norte"."""
    phase_places = [place for place, label in enumerate(labels) if phase_in(label.text)]
    above = labels[phase_places[0] :] if phase_places else labels
    parts = [part for label in above for part in parts_of(label.text)]
    seasons = [season for label in labels if (season := season_in(label.text))]
    return Section(_competition_in(parts, knowledge), seasons[0] if seasons else None, _division_in(parts, knowledge))


def _by_own_labels(table: Table, page: Page, knowledge: Knowledge, asked: str | None) -> LabelledTable:
    labels = tuple(label for label in table.context.labels if label.text != page.headline)
    return LabelledTable(
        table=table,
        url=page.url,
        labels=labels,
        section=section_of(table.context.labels, knowledge),
        phase=_phase_of(labels, asked),
        group=table.group or group_among(labels),
        view=own_view(table, labels, knowledge),
    )


def _by_page(
    tables: list[LabelledTable], page: Page, knowledge: Knowledge, via: str, asked: str | None
) -> list[LabelledTable]:
    """Apply what the page's title says. It speaks of no table in a corner, nor of what one table's own label names."""
    texts = [text for text in dict.fromkeys([page.headline, page.title, via, *page_texts(page)]) if text]
    titles = labels_from(texts, Source.HEADING)
    main = [one for one in tables if not _is_in_corner(one.table.context)]
    phase = None if any(one.phase for one in main) else _phase_of(titles, asked)
    is_one_table = all(not one.group and have_same_teams(one.table, main[0].table) for one in main)
    # An address spells a group in its own way: "grupo-a".
    group = group_among(label for label in titles if "/" not in label.text) if is_one_table else None
    notes = notes_beside([one.table for one in main], page)
    own_kinds = {one.kind for one in tables}
    changed = {}
    for one in main:
        view = one.view
        if view is None and not is_official(one.labels):
            view = page_view(one.table, texts, notes, knowledge)
            if view and view.kind in own_kinds:
                view = None
        changed[one] = replace(one, phase=one.phase or phase, group=one.group or group, view=view)
    return [changed.get(one, one) for one in tables]


def _settled(one: LabelledTable, tables: list[LabelledTable], knowledge: Knowledge) -> LabelledTable:
    """Settle what depends on a table's size and on its neighbours."""
    phase, view = one.phase, one.view
    is_small = len(one.table.rows) < FULL_LEAGUE
    if phase and phase.is_knockout and not one.group and not is_small:
        phase = None  # It is the table of an earlier phase, shown beside those games.
    if phase and is_small and view and view.kind is Kind.STRETCH and _is_only_turn(view.text):
        view = None
    if not phase and is_small and any(_are_unnamed_phases(one, other, knowledge) for other in tables):
        phase = Phase(one.own_name or "", fold(one.own_name or ""))
    return replace(one, phase=phase, view=view)


def _is_only_turn(text: str) -> bool:
    """Tell whether a turn is all that makes a text speak of some games: "Returno", but not "Últimos 5 do returno"."""
    has_turn = any(phase and phase.is_turn for phase in map(phase_in, parts_of(text)))
    return has_turn and not view_words().form.find(text)


def _phase_of(labels: Sequence[Label], asked: str | None) -> Phase | None:
    """Give the phase that the labels name. The one that is asked for counts even if no list knows its name."""
    if asked and not phase_in(asked):
        for label in labels:
            for part in parts_of(label.text):
                if phase_key(part) == phase_key(asked):
                    return Phase(part, phase_key(asked))
    return phase_among(labels)


def _are_unnamed_phases(one: LabelledTable, other: LabelledTable, knowledge: Knowledge) -> bool:
    """The same teams with other games, each time under a name of their own, are playing two phases."""
    for own in (one, other):
        if own.view or own.group or not own.table.whole:
            return False
        if not own.own_name or is_plain_title(own.own_name, knowledge):
            return False
    if one.own_name == other.own_name or not one.section.agrees_with(other.section):
        return False
    return have_same_teams(one.table, other.table) and count_other_games(one.table, other.table)


def _is_in_corner(context: Context) -> bool:
    return context.is_aside or context.is_boilerplate


def _competition_in(texts: Sequence[str], knowledge: Knowledge) -> tuple[str, ...] | None:
    """Give the competition that the nearest title names outright."""
    for text in texts:
        mention = knowledge.competitions.mention(text)
        is_exact = mention.ids or mention.other
        if is_exact and not phase_in(text) and knowledge.competitions.is_title(text, _SPARE_WORDS):
            return tuple(mention.names)
    return None


def _division_in(texts: Sequence[str], knowledge: Knowledge) -> int | None:
    """Give the division that the nearest title names."""
    for text in texts:
        levels = [level for level, names in enumerate(view_words().divisions) if names.find(text)]
        if len(levels) == 1 and knowledge.competitions.is_title(text, _SPARE_WORDS):
            return levels[0]
    return None
