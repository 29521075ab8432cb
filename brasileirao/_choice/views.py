"""Tell what a page says that a table counts, when that is not simply the season's results so far.

A word alone is weak evidence, so most kinds of view also need the table's figures to agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from brasileirao._choice.plain_titles import first_subject, is_imagined, is_plain_title, is_title, last_subject, says
from brasileirao._choice.progress import FULL_LEAGUE, has_begun, is_finished, may_be_over, most_played
from brasileirao._choice.stretches import is_counted_stretch, is_note_on, names_much_later_round, small_numbers
from brasileirao._identity.phases import parts_of, phase_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source
from brasileirao._standings.table import Table
from brasileirao._text import Phrases, fold, uncamel, words_of

#: A form table that does not say how many games it counts has at most this many.
_FORM_GAMES = 10
#: Plain text that is longer is a sentence about something else, unless a colon ties it to the table.
_TITLE_WORDS = 8
#: The label that says where the games were played is one of the nearest.
_NEAR_LABELS = 2


class Kind(Enum):
    """What a table is, when it is not the official one."""

    VENUE = "a table of the games at one venue"
    STRETCH = "a table of only some games"
    FORECAST = "a forecast or a simulation"
    RANKING = "a ranking by something other than points"
    LAST_SEASON = "an earlier season's table"
    EARLIER_ROUND = "an earlier round's table"
    LIVE = "a table that counts games under way"


#: The rows of these are not the league's table at any moment.
PARTIAL_KINDS = (Kind.VENUE, Kind.STRETCH, Kind.FORECAST, Kind.RANKING)


@dataclass(frozen=True)
class View:
    """A kind of table, and the text that says so."""

    kind: Kind
    text: str

    def __str__(self) -> str:
        return f'the page calls it "{self.text}": {self.kind.value}'


def own_view(table: Table, labels: Sequence[Label], knowledge: Knowledge) -> View | None:
    """Give the view that the table's own labels name. A nearer "Geral" or "Oficial" overrules the farther ones."""
    is_overall = False
    for distance, label in enumerate(labels):
        text = uncamel(label.text)
        if is_counted_stretch(text, table):
            return View(Kind.STRETCH, label.text)
        if _is_sentence(label):
            continue
        if _is_news(text, knowledge):
            view = page_view(table, [text], [], knowledge)
            if view:
                return view
            continue
        text = first_subject(text)
        kind = _kind_of_results(text, table, knowledge)
        if kind is None and not is_overall:
            kind = _kind_of_games(text, table, knowledge, is_near=distance < _NEAR_LABELS)
        if kind:
            return View(kind, label.text)
        if says(view_words().official, text):
            return None
        if view_words().overall.find(text):
            is_overall = True
    return None


def page_view(table: Table, texts: Sequence[str], notes: Sequence[str], knowledge: Knowledge) -> View | None:
    """Give the view that a page's headline, title, address or notes name, for a table whose own labels name none."""
    for text in texts:
        if is_counted_stretch(text, table):
            return View(Kind.STRETCH, text)
        for part in parts_of(first_subject(text)):
            kind = _kind_in_title(part, table, knowledge)
            if kind:
                return View(kind, text)
    for note in notes:
        if is_note_on(note, table):
            return View(Kind.STRETCH, note)
    return None


def is_official(labels: Sequence[Label]) -> bool:
    """Tell whether one of the nearest labels calls a table the official or the current one."""
    return any(says(view_words().official, label.text) for label in labels[:_NEAR_LABELS] if not _is_sentence(label))


def _kind_of_results(text: str, table: Table, knowledge: Knowledge) -> Kind | None:
    """Find a word that says that the results are not the real, final ones, or not in their order."""
    known = view_words()
    if is_imagined(text, knowledge):
        return Kind.FORECAST
    if may_be_over(table) and says(known.forecast, text):
        return Kind.FORECAST
    text = last_subject(text)
    # Each kind with its words, and whether the table's figures, or the rest of the text, allow it.
    kinds = (
        (Kind.FORECAST, known.forecast, is_title(text, knowledge)),
        (Kind.LAST_SEASON, known.last_season, True),
        (Kind.EARLIER_ROUND, known.earlier_round, True),
        (Kind.STRETCH, known.other_games, True),
        (Kind.RANKING, known.ranking, table.is_resorted),
        (Kind.LIVE, known.live, has_begun(table)),
    )
    for kind, words, is_possible in kinds:
        if is_possible and says(words, text):
            return kind
    return None


def _kind_of_games(text: str, table: Table, knowledge: Knowledge, *, is_near: bool) -> Kind | None:
    """Find a word that says that only some games count, where the table has few enough."""
    if is_near and _is_venue(text, table):
        return Kind.VENUE
    if _is_one_period(text, table):
        return Kind.STRETCH
    if _leaves_games_out(text, table, knowledge) or _is_form_title(text, table, knowledge):
        return Kind.STRETCH
    return None


def _kind_in_title(part: str, table: Table, knowledge: Knowledge) -> Kind | None:
    """Read one part of a page's title, which may be news about something other than its table."""
    if is_imagined(part, knowledge):
        return Kind.FORECAST
    if says(view_words().forecast, part):
        return Kind.FORECAST if may_be_over(table) else None
    if _is_second_turn(part, table):
        return Kind.STRETCH
    if not is_title(part, knowledge):
        return None
    names_table = view_words().table.find(part) is not None
    kind = _kind_of_results(part, table, knowledge)
    if kind is Kind.LIVE and not names_table:
        return None  # "Ao vivo" in a title most often advertises the games.
    return kind or _kind_of_games(part, table, knowledge, is_near=names_table)


def _is_second_turn(text: str, table: Table) -> bool:
    """Tell whether a text speaks of the second turn, by which time the overall table has more games than this one."""
    phase = phase_in(text)
    if phase is None or (phase.is_turn, phase.order) != (True, 2):
        return False
    return 0 < most_played(table) < len(table.rows) - 1


def _is_venue(text: str, table: Table) -> bool:
    """Tell whether a title names home or away games. "Home" is also a page, so the figures must agree."""
    if table.whole or most_played(table) >= len(table.rows):
        return False
    words = view_words().venue.find_all(text)
    if len(words) != 1 or view_words().overall.find(text):
        return False
    is_last_word = fold(text).endswith(words[0])  # "Casa" in a sponsor's name is not.
    return is_last_word and len(text.split()) <= _TITLE_WORDS


def _is_one_period(text: str, table: Table) -> bool:
    """Tell "Returno" from "Turno e returno" and "Turno único", which are the whole season."""
    periods = view_words().period.find_all(text)
    if len(periods) != 1 or most_played(table) >= len(table.rows):
        return False
    return periods[0] not in " ".join(view_words().overall.find_all(text))


def _leaves_games_out(text: str, table: Table, knowledge: Knowledge) -> bool:
    """Tell "Tabela desde a 20ª rodada" and "Tabela só dos clássicos" from "Líder desde a 3ª rodada"."""
    known = view_words()
    if is_finished(table, turns=2):
        return False
    if _is_dated_much_later(text, table, knowledge):
        return True
    if not known.table.find(text):
        return _is_titled(known.since, text, knowledge)
    if says(known.since, text):
        return True
    return says(known.only, text) and not known.settled_games.find(text)


def _is_dated_much_later(text: str, table: Table, knowledge: Knowledge) -> bool:
    """Tell "Atualizado após a 30ª rodada", over six games each, from "30ª rodada", which may head a list of games."""
    if len(table.rows) < FULL_LEAGUE or not names_much_later_round(text, most_played(table)):
        return False
    if view_words().table.find(text):
        return True
    return view_words().plain.find(text) is not None and is_plain_title(text, knowledge)


def _is_form_title(text: str, table: Table, knowledge: Knowledge) -> bool:
    """Tell whether a title names some weeks, or the last games of a table in which all have played as many."""
    played = most_played(table)
    if not 0 < played <= _FORM_GAMES or small_numbers(text):
        return False
    if _is_titled(view_words().weeks, text, knowledge):
        return True
    is_even = all(row.figures.get("played") == played for row in table.rows)
    return is_even and _is_titled(view_words().form, text, knowledge)


def _is_titled(phrases: Phrases, text: str, knowledge: Knowledge) -> bool:
    """Tell whether a text is a plain title but for one of the phrases: "Últimos jogos", not "Últimas notícias"."""
    found = " ".join(phrases.find_all(text)).split()
    if not found:
        return False
    rest = [word for word in words_of(text) if word not in found]
    return is_plain_title(" ".join(rest), knowledge)


def _is_news(text: str, knowledge: Knowledge) -> bool:
    """Tell whether a label is a headline in several parts, not all of which are about the table."""
    parts = parts_of(text)
    if len(parts) == 1 or len(text.split()) <= _TITLE_WORDS:
        return False
    return not all(is_title(part, knowledge) for part in parts)


def _is_sentence(label: Label) -> bool:
    """Tell whether a label is a sentence that only happens to stand before the table."""
    if label.source is not Source.PROSE or label.text.endswith(":"):
        return False
    return len(label.text.split()) > _TITLE_WORDS and not view_words().counts_only.find(label.text)
