"""Tell what a page says that a table counts, when that is not simply the season's results so far.

A word alone is weak evidence, so most kinds of view also need the table's figures to agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from brasileirao._identity.phases import parts_of, phase_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source
from brasileirao._standings.progress import has_begun, is_finished, most_played
from brasileirao._standings.stretches import is_counted_stretch, is_note_on, names_much_later_round, small_numbers
from brasileirao._standings.table import Table
from brasileirao._standings.wording import first_subject, is_plain_title, is_title, says
from brasileirao._text import Phrases, fold, uncamel, words_of

#: A form table that does not say how many games it counts has at most this many.
_FORM_GAMES = 10
#: Plain text that is longer is a sentence about something else, unless a colon ties it to the table.
_TITLE_WORDS = 8
#: A text with this many of a table's column titles is its header.
_HEADER_TITLES = 4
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


@dataclass(frozen=True)
class View:
    """A kind of table, and the text that says so."""

    kind: Kind
    text: str

    def __str__(self) -> str:
        return f'the page calls it "{self.text}": {self.kind.value}'

    @property
    def is_partial(self) -> bool:
        """Whether its rows fall short of being the league's table at any moment."""
        return self.kind in (Kind.VENUE, Kind.STRETCH, Kind.FORECAST, Kind.RANKING)


def own_view(table: Table, labels: Sequence[Label], knowledge: Knowledge) -> View | None:
    """Give the view that the table's own labels name. A nearer "Geral" or "Oficial" overrules the farther ones."""
    is_overall = False
    for distance, label in enumerate(labels):
        if _is_header(label.text, table):
            continue
        text = uncamel(label.text)
        if is_counted_stretch(text, table):
            return View(Kind.STRETCH, label.text)
        if _is_sentence(label):
            continue
        text = first_subject(text)
        if distance < _NEAR_LABELS and not is_overall and _is_venue(text, table):
            return View(Kind.VENUE, label.text)
        kind = _kind_of_results(text, table, knowledge)
        if not kind and not is_overall:
            kind = _kind_of_games(text, table, knowledge)
        if kind:
            return View(kind, label.text)
        if says(view_words().official, text):
            return None
        is_overall = is_overall or bool(view_words().overall.find(text))
    return None


def page_view(table: Table, texts: Sequence[str], notes: Sequence[str], knowledge: Knowledge) -> View | None:
    """Give the view that a page's headline, title, address or notes name, for a table whose own labels name none."""
    for text in texts:
        if is_counted_stretch(text, table):
            return View(Kind.STRETCH, text)
        for part in parts_of(first_subject(text)):
            if kind := _kind_in_title(part, table, knowledge):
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
    if _is_imagined(text):
        return Kind.FORECAST
    if says(known.forecast, text) and (is_title(text, knowledge) or is_finished(table, turns=2)):
        return Kind.FORECAST
    if says(known.last_season, text):
        return Kind.LAST_SEASON
    if says(known.earlier_round, text):
        return Kind.EARLIER_ROUND
    if says(known.other_games, text):
        return Kind.STRETCH
    if table.is_resorted and says(known.ranking, text):
        return Kind.RANKING
    if says(known.live, text) and has_begun(table):
        return Kind.LIVE
    return None


def _kind_of_games(text: str, table: Table, knowledge: Knowledge) -> Kind | None:
    """Find a word that says that only some games count, where the table has few enough."""
    known, played = view_words(), most_played(table)
    if played < len(table.rows) and _names_one_period(text):
        return Kind.STRETCH
    if says(known.since, text) and known.table.find(text) and not is_finished(table, turns=2):
        return Kind.STRETCH
    if not 0 < played <= _FORM_GAMES:
        return None
    is_even = all(row.figures.get("played") == played for row in table.rows)
    if _is_titled(known.weeks, text, knowledge) or (is_even and _is_titled(known.form, text, knowledge)):
        return Kind.STRETCH
    return None


def _kind_in_title(part: str, table: Table, knowledge: Knowledge) -> Kind | None:
    """Read one part of a page's title, which may be news about something other than its table."""
    known = view_words()
    if _is_imagined(part):
        return Kind.FORECAST
    if says(known.forecast, part):
        return Kind.FORECAST if is_finished(table, turns=2) else None
    if _names_second_turn(part) and 0 < most_played(table) < len(table.rows) - 1:
        return Kind.STRETCH  # By then the overall table has more games.
    if not is_title(part, knowledge):
        return None
    names_table = known.table.find(part) is not None
    if names_table and _is_venue(part, table):
        return Kind.VENUE
    if names_table and names_much_later_round(part, most_played(table)):
        return Kind.STRETCH
    kind = _kind_of_results(part, table, knowledge) or _kind_of_games(part, table, knowledge)
    # "Ao vivo" in a title most often advertises the games.
    if kind is Kind.LIVE and not names_table:
        return None
    return kind


def _names_second_turn(text: str) -> bool:
    phase = phase_in(text)
    return phase is not None and phase.is_turn and phase.order == 2


def _is_venue(text: str, table: Table) -> bool:
    """The totals must agree, since "Home" is also a page. "Casa" in a sponsor's name does not end the label."""
    words = view_words().venue.find_all(text)
    if len(words) != 1 or table.whole or view_words().overall.find(text):
        return False
    return len(text.split()) <= _TITLE_WORDS and fold(text).endswith(words[0])


def _is_imagined(text: str) -> bool:
    """Tell "E se não houvesse VAR?" from "Vence e se isola"."""
    opening = view_words().supposing.find(text)
    if opening and fold(text).startswith(f"{opening} "):
        return True
    return says(view_words().imagined, text)


def _names_one_period(text: str) -> bool:
    """Tell "Returno" from "Turno e returno" and "Turno único", which are the whole season."""
    periods = view_words().period.find_all(text)
    return len(periods) == 1 and periods[0] not in " ".join(view_words().overall.find_all(text))


def _is_titled(phrases: Phrases, text: str, knowledge: Knowledge) -> bool:
    """Tell "Últimos jogos" and "Tabela de setembro" from "Últimas notícias" and "3 de setembro"."""
    found = " ".join(phrases.find_all(text)).split()
    if not found or small_numbers(text):
        return False
    rest = [word for word in words_of(text) if word not in found]
    return is_plain_title(" ".join(rest), knowledge)


def _is_sentence(label: Label) -> bool:
    """Tell whether a label is a sentence that only happens to stand before the table."""
    if label.source is not Source.PROSE or label.text.endswith(":"):
        return False
    return len(label.text.split()) > _TITLE_WORDS and not view_words().counts_only.find(label.text)


def _is_header(text: str, table: Table) -> bool:
    """The header of a table of blocks is also the text before it, and "Últimos 5" may be one of its titles."""
    titles = {title for title, _ in table.header}
    return len(titles.intersection(text.split())) >= _HEADER_TITLES
