"""Find what the lines over a typed table say that it is, in a text that may hold many divisions and phases."""

import re
from collections import Counter
from dataclasses import dataclass

from brasileirao._knowledge.phases import phase_words
from brasileirao._layouts.page_text import Line
from brasileirao._page.context import Label, Source
from brasileirao._text import count_letters, has_digit, tidy, words_of

_MARKDOWN_HEADING = re.compile(r"\s*(#{1,6})\s+(?=\S)")
#: What is drawn around a title: "=== Série B ===", "**Grupo A**", "Table:".
_ORNAMENTS = "#*=_-–—: "
_SENTENCE_OR_NOTE = re.compile(r"^[(\[‹]|[.,;!?]$")
_SCORE = re.compile(r"(?<!\d)\d\d?\s?[-–x:]\s?\d\d?(?!\d)")
_MAX_TITLE_WORDS = 8
#: Titles that stand together are this many at most. More short lines are a list or a menu.
_STACKED_TITLES = 3
#: No table is under more titles, or has more lines of plain text that may speak of it.
_MAX_TITLES = 8
_NEAR_LINES = 2


@dataclass(frozen=True)
class _Title:
    text: str
    #: Only a marked heading has one.
    rank: int | None = None


class TextOutline:
    """Follows the titles of one text from table to table."""

    def __init__(self) -> None:
        self._open: list[_Title] = []

    def labels_after(self, lines: list[Line]) -> list[Label]:
        """Take the lines between the last table and the next, and give the next one's labels, nearest first."""
        titles = _titles_in(lines)
        for title in titles:
            if title.rank is not None:
                self._open = [old for old in self._open if old.rank is not None and old.rank < title.rank] + [title]
        typed = _after_last_heading(titles)
        lone = _without_series(typed)[-_MAX_TITLES:]
        for title in lone:
            self._close_sibling_of(title)
        # Of "Round 1" to "Round 38", only the last may speak of the table, and of no later one.
        last_of_series = [title for title in typed[-1:] if title not in lone]
        labels = [Label(title.text, Source.HEADING) for title in reversed([*self._open, *lone, *last_of_series])]
        self._open += [title for title in lone if not phase_words().group.find(title.text)]
        del self._open[:-_MAX_TITLES]
        return [*labels, *_prose_in(lines)]

    def _close_sibling_of(self, title: _Title) -> None:
        """A typed title has no rank. It ends the section of the last one like it, and all the sections inside that."""
        for index in reversed(range(len(self._open))):
            if self._open[index].rank is None and _kinds_of(self._open[index]) & _kinds_of(title):
                del self._open[index:]
                return


def _after_last_heading(titles: list[_Title]) -> list[_Title]:
    start = max((index + 1 for index, title in enumerate(titles) if title.rank is not None), default=0)
    return titles[start:]


def _without_series(titles: list[_Title]) -> list[_Title]:
    """Keep the titles that are the only one of their kind."""
    uses = Counter(kind for title in titles for kind in _kinds_of(title))
    return [title for title in titles if all(uses[kind] == 1 for kind in _kinds_of(title))]


def _kinds_of(title: _Title) -> set[str]:
    """Give what a title shares with others of its kind: its first word, or its last unless that only numbers it.

    >>> sorted(_kinds_of(_Title("First Phase"))), _kinds_of(_Title("Série B"))
    (['... phase', 'first ...'], {'serie ...'})
    """
    words = words_of(title.text)
    kinds = {f"{word} ..." for word in words[:1]}
    return kinds | {f"... {word}" for word in words[-1:] if count_letters(word) > 1}


def _titles_in(lines: list[Line]) -> list[_Title]:
    """List the marked headings, and the short lines that stand apart as titles do."""
    titles = []
    paragraph: list[str] = []
    for line in lines:
        markdown = _MARKDOWN_HEADING.match(line.text)
        rank = len(markdown[1]) if markdown else line.heading_rank
        text = tidy(line.text).strip(_ORNAMENTS)
        is_plain = bool(text) and rank is None
        if line.follows_blank or not is_plain:
            titles += _titles_of_paragraph(paragraph, is_over_table=False)
            paragraph = []
        if is_plain:
            paragraph.append(text)
        elif text:
            titles.append(_Title(text, rank))
    return titles + _titles_of_paragraph(paragraph, is_over_table=True)


def _titles_of_paragraph(texts: list[str], is_over_table: bool) -> list[_Title]:
    """A title is a paragraph of its own, or the line that opens a list of results, or the last one over the table."""
    are_titles = list(map(_may_be_title, texts))
    if all(are_titles) and len(texts) <= _STACKED_TITLES:
        return [_Title(text) for text in texts]
    titles = []
    if are_titles[:2] == [True, False] and has_digit(texts[1]):
        titles.append(_Title(texts[0]))
    if is_over_table and are_titles[-1]:
        titles.append(_Title(texts[-1]))
    return titles


def _may_be_title(text: str) -> bool:
    """Tell whether a line is worded as a title.

    >>> [_may_be_title(text) for text in ("Série B 2019-20", "Top 4 are promoted.", "Bahia 2-1 Sport", "[Apr 3]")]
    [True, False, False, False]
    """
    if _SENTENCE_OR_NOTE.search(text) or _SCORE.search(text):
        return False
    return count_letters(text) > 1 and len(text.split()) <= _MAX_TITLE_WORDS


def _prose_in(lines: list[Line]) -> list[Label]:
    """Give the last lines of text, which may be a caption, but also a legend or an aside."""
    texts = [tidy(line.text).strip(_ORNAMENTS) for line in lines]
    near = list(filter(None, texts))[-_NEAR_LINES:]
    return [Label(text, Source.PROSE) for text in reversed(near) if not _SCORE.search(text)]
