"""Of the tables that rank the same teams in the same phase, keep the official one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._choice.hints import hinted_view
from brasileirao._choice.labels import LabelledTable, may_be_equal
from brasileirao._choice.plain_titles import is_plain_title
from brasileirao._choice.progress import SMALL_GROUP, have_same_teams, may_be_over
from brasileirao._choice.stretches import small_numbers
from brasileirao._choice.views import Kind, View, is_official
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import COMMENT
from brasileirao._page.context import Label, Source
from brasileirao._standings.model import Evidence
from brasileirao._standings.table import Table

#: The layouts that a reader of a page does not see.
_UNSEEN_LAYOUTS = ("json", "xml", "embedded", COMMENT)
#: A live or a slightly older table is nearer to the official one than a table of other games is.
_VIEW_WEIGHTS = {Kind.LIVE: -7, Kind.EARLIER_ROUND: -7}
_OTHER_GAMES_WEIGHT = -30


def official_tables(
    tables: Sequence[LabelledTable], knowledge: Knowledge
) -> tuple[list[LabelledTable], list[LabelledTable]]:
    """Give the tables to keep, in page order, and those that are set aside."""
    set_aside = []
    sets: list[list[LabelledTable]] = []
    for one in tables:
        objection = _objection(one, tables)
        if objection:
            set_aside.append(replace(one, evidence=(objection,)))
            continue
        for copies in sets:
            if all(_are_copies(one, other) for other in (copies[0], copies[-1])):
                copies.append(one)
                break
        else:
            sets.append([one])
    kept = []
    for copies in sets:
        best, *others = sorted(_weighed(copies, knowledge), key=_merit, reverse=True)
        kept.append(best)
        set_aside += others
    return kept, set_aside


def _objection(one: LabelledTable, tables: Sequence[LabelledTable]) -> Evidence | None:
    """Give the reason why a table is never the answer, even with no copy to replace it."""
    if one.kind is Kind.VENUE:
        return Evidence("view", _OTHER_GAMES_WEIGHT, str(one.view))
    if one.table.layout != COMMENT:
        return None
    for other in tables:
        shown = other.table
        if shown.layout != COMMENT and len(shown.teams & one.table.teams) * 2 > len(shown.teams):
            return Evidence("commented out", _OTHER_GAMES_WEIGHT, "the page shows a table of much the same teams")
    return None


def _are_copies(one: LabelledTable, other: LabelledTable) -> bool:
    """Tell whether two tables compete for one place: they have the same teams, competition, season, phase and group."""
    if not have_same_teams(one.table, other.table):
        return False
    if one.section.variant != other.section.variant or not one.section.agrees_with(other.section):
        return False
    if not may_be_equal(one.group, other.group):
        return False
    if one.phase_key == other.phase_key:
        return True
    is_repeated = (one.table.results, one.kind) == (other.table.results, other.kind)
    return is_repeated and None in (one.phase, other.phase)


def _merit(one: LabelledTable) -> tuple[float, float]:
    """Among equals the one with more games wins, and then the first in the page."""
    return sum(piece.weight for piece in one.evidence), one.table.progress


def _weighed(copies: list[LabelledTable], knowledge: Knowledge) -> list[LabelledTable]:
    """Weigh each of a set of copies. A table that has none needs no evidence."""
    if len(copies) == 1:
        return copies
    own_labels = dict(zip(copies, _own_labels(copies), strict=True))
    without_view = [one for one in copies if not one.view]
    plain = [one for one in without_view if not _title_evidence(own_labels[one], knowledge)]
    titled = [one.table for one in without_view if own_labels[one]]
    shows_plain_copy = not all(_is_unseen(one.table) for one in plain)
    hints = _hints(plain, copies, knowledge)
    real = [one.table for one in without_view if one not in hints]
    weighed = []
    for one in copies:
        evidence = (
            *_from_labels(one, own_labels[one], titled, knowledge),
            *_from_hint(hints.get(one)),
            *_from_place(one, shows_plain_copy=shows_plain_copy),
            *_from_content(one.table, real),
        )
        weighed.append(replace(one, evidence=evidence))
    return weighed


def _hints(plain: list[LabelledTable], copies: list[LabelledTable], knowledge: Knowledge) -> dict[LabelledTable, View]:
    """Tell the copies with plain titles apart by their markup and notes, if that leaves an official table."""
    hints = {}
    for one in plain:
        view = hinted_view(one.table, [other.table for other in copies if other is not one], knowledge)
        if view:
            hints[one] = view
    return hints if len(hints) < len(plain) else {}


def _from_hint(view: View | None) -> Iterator[Evidence]:
    """Weigh what a copy's markup or note says, which counts for less than a title."""
    if view:
        yield Evidence("hint", -5, str(view))


def _own_labels(copies: list[LabelledTable]) -> list[list[Label]]:
    """Give the labels that set each copy apart. Plain text counts on a page that titles a table with it."""
    shared = set.intersection(*({label.text for label in one.labels} for one in copies))
    own = [[label for label in one.labels if label.text not in shared] for one in copies]
    prose = [label.text for labels in own for label in labels if label.source is Source.PROSE]
    if any(view_words().table.find(text) or view_words().official.find(text) for text in prose):
        return own
    return [[label for label in labels if label.source is not Source.PROSE] for labels in own]


def _from_labels(
    one: LabelledTable, own_labels: list[Label], titled: list[Table], knowledge: Knowledge
) -> Iterator[Evidence]:
    """Weigh what the page says of one copy and not of the others. ``titled`` are the real copies with a label."""
    if one.view:
        yield Evidence("view", _VIEW_WEIGHTS.get(one.view.kind, _OTHER_GAMES_WEIGHT), str(one.view))
    elif is_official(own_labels):
        yield Evidence("official", 4, "the page calls it the official or the current table")
    if one.phase or one.group:
        yield Evidence("named", 0.5, "the page names its phase or its group")
    against_title = _title_evidence(own_labels, knowledge)
    if against_title:
        yield against_title
    if not own_labels or _names_a_round(own_labels[0].text):
        return
    if may_be_over(one.table) and not all(map(may_be_over, titled)):
        yield Evidence("finished early", -2.25, "it has the whole season while a copy does not, as a forecast has")


def _title_evidence(own_labels: list[Label], knowledge: Knowledge) -> Evidence | None:
    """Weigh a copy's own title. The official table has a plain one, or none."""
    if not own_labels:
        return None
    title = own_labels[0].text
    if _names_a_round(title):
        return Evidence("dated", -1.5, f'"{title}" is the table of one moment, which a later one replaces')
    if not is_plain_title(title, knowledge):
        return Evidence("qualified", -3, f'"{title}" says more than a plain title does, so it may be a variant')
    return None


def _from_place(one: LabelledTable, *, shows_plain_copy: bool) -> Iterator[Evidence]:
    """Weigh where the page puts one copy."""
    if one.is_in_corner:
        yield Evidence("in a corner", -1, "it is beside the page's main content")
    if not _is_unseen(one.table):
        return
    if shows_plain_copy:
        yield Evidence("hidden", -2.5, "a reader does not see it, and sees a copy with a plain title")
    else:
        yield Evidence("not open", -0.5, "the page does not open on it")


def _from_content(table: Table, real: list[Table]) -> Iterator[Evidence]:
    """Weigh a copy's own figures. ``real`` are the copies that no label speaks against."""
    if table.whole is False and len(table.rows) > SMALL_GROUP:  # A group's totals need not balance.
        yield Evidence("unbalanced", -12, "its totals do not balance, so it lacks teams or games")
    if table.thin:
        yield Evidence("few columns", -10, "it shows only some of the figures")
    if table.is_resorted:
        yield Evidence("re-sorted", -8, "its rows are not in the order of their points")
    if table.is_live:
        yield Evidence("live rows", -7, "its rows show games under way")
    if table.progress >= max((other.progress for other in real), default=0):
        yield Evidence("most games", 2, "no copy counts more games, so it is the overall table and the latest")


def _is_unseen(table: Table) -> bool:
    """Tell whether a table is hidden, or is only data."""
    return table.context.is_hidden or table.layout in _UNSEEN_LAYOUTS


def _names_a_round(title: str) -> bool:
    """Tell whether a title is that of one round: "25ª rodada", or only its number."""
    if not small_numbers(title):
        return False
    return len(title.split()) == 1 or view_words().rounds.find(title) is not None
