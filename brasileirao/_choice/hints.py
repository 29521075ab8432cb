"""Find the weaker signs that a table is not the official one: its box's id or class, and a note under it.

An official table may also have a class "live", or a note about the simulator, so these only tell copies apart.
"""

from collections.abc import Sequence
from itertools import islice

from brasileirao._choice.plain_titles import begins_with, is_title, says
from brasileirao._choice.views import Kind, View
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import MAX_LABEL
from brasileirao._page.headings import read_block
from brasileirao._page.tree import Element, text_of
from brasileirao._standings.table import Table
from brasileirao._text import Phrases, tidy, uncamel, words_of

#: A box further up than this is a part of the page's layout.
_NEAR_LEVELS = 3


def hinted_view(table: Table, others: Sequence[Table], knowledge: Knowledge) -> View | None:
    """Give the view that a table's own boxes, or the note under it, name. ``others`` are its copies."""
    boxes = _own_boxes(table, others)
    for box in boxes:
        names = tidy(f"{box.get('id', '')} {box.get('class', '')}")
        for kind, words in _words_of_kinds():
            if says(words, uncamel(names)):
                return View(kind, names)
    note = _note_after(boxes)
    if any(note in other.labels for other in others):
        return None  # It is the title of the next table.
    for kind, words in _words_of_kinds():
        if says(words, note) and _is_about_table(note, words, knowledge):
            return View(kind, note)
    return None


def _words_of_kinds() -> list[tuple[Kind, Phrases]]:
    """List the kinds of view that words alone can name."""
    known = view_words()
    return [
        (Kind.FORECAST, known.imagined),
        (Kind.FORECAST, known.forecast),
        (Kind.LAST_SEASON, known.last_season),
        (Kind.EARLIER_ROUND, known.earlier_round),
        (Kind.LIVE, known.live),
    ]


def _own_boxes(table: Table, others: Sequence[Table]) -> list[Element]:
    """List a table's element and those close around it that hold none of the others, innermost first."""
    element = table.context.origin
    if not isinstance(element, Element):
        return []
    shared = set(element.iterancestors("html", "body"))
    for other in others:
        if isinstance(other.context.origin, Element):
            shared.update([other.context.origin, *other.context.origin.iterancestors()])
    return [box for box in (element, *islice(element.iterancestors(), _NEAR_LEVELS)) if box not in shared]


def _note_after(boxes: list[Element]) -> str:
    """Give what comes right after a table, if that is a short, plain text."""
    for box in boxes:
        loose_text = tidy(box.tail or "")
        if loose_text:
            return loose_text
        following = next(box.itersiblings("*"), None)
        if following is None:
            continue
        is_plain = following.tag != "button" and read_block(following).is_prose
        return text_of(following) if is_plain else ""
    return ""


def _is_about_table(note: str, words: Phrases, knowledge: Knowledge) -> bool:
    """Tell "Projeção do nosso modelo" and "Inclui jogos em andamento" from "Acompanhe o clássico ao vivo"."""
    if len(note) > MAX_LABEL or naming_words().pointers.find(note):
        return False
    if is_title(note, knowledge) or view_words().counts_only.find(note):
        return True
    rest = [word for word in words_of(note) if word not in view_words().games]  # "Resultados simulados"
    return begins_with(words, rest)
