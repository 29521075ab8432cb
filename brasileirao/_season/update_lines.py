"""Find the lines of a page that say when a table was updated, and leave those of the news around it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from brasileirao._knowledge.polling import polling_words
from brasileirao._page import regions
from brasileirao._page.context import Context, Source
from brasileirao._page.tree import Element, text_of, texts_with_holders
from brasileirao._text import has_digit

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INLINE = frozenset({"b", "strong", "i", "em", "span", "small", "font", "time", "u", "abbr", "label", "dt", "th"})
#: A link of this many words is a headline. "Ver tabela completa" has fewer.
_HEADLINE_WORDS = 5
#: A teaser's headline and its time are within this many levels of each other.
_CARD_LEVELS = 3
#: A ``<table>`` of this many rows is content of its own, and not the layout of a line.
_CONTENT_ROWS = 4
#: A page of news has a time on each teaser. The table's own is among the nearest.
_MOST_STATEMENTS = 12
_STEM = len("update")


def lines_about(table: Element, context_of: Callable[[Element], Context]) -> Iterator[str]:
    """Give the lines that speak of an update and belong to a table, nearest first."""
    root = table.getroottree().getroot()
    around = [table, *table.iterancestors()]
    holders = sorted(_holders(root), key=lambda holder: _distance(holder, around))
    for holder in holders[:_MOST_STATEMENTS]:
        if _belongs(holder, around, context_of):
            yield from _lines_of(holder, around)


@cache
def _stems() -> re.Pattern[str]:
    """Match the first letters of the words, in each case that they may be printed in. No accent comes so early."""
    stems = {max(phrase.split(), key=len)[:_STEM] for phrase in polling_words().updated}
    return re.compile("|".join(re.escape(form) for stem in stems for form in (stem, stem.title(), stem.upper())))


def _holders(root: Element) -> list[Element]:
    """List the elements whose own text may speak of an update."""
    return list(dict.fromkeys(holder for text, holder in texts_with_holders(root) if _stems().search(text)))


def _branch(holder: Element, around: list[Element]) -> list[Element]:
    """List an element and those of its ancestors that do not hold the table, innermost first."""
    return [node for node in (holder, *holder.iterancestors()) if node not in around]


def _distance(holder: Element, around: list[Element]) -> tuple[int, int]:
    """Give how many levels above the table an element's branch begins, and how many siblings away."""
    branch = _branch(holder, around)
    meeting = [holder, *holder.iterancestors()][len(branch)]
    level = around.index(meeting)
    if not branch or not level:
        return level, 0
    return level, abs(meeting.index(branch[-1]) - meeting.index(around[level - 1]))


def _belongs(holder: Element, around: list[Element], context_of: Callable[[Element], Context]) -> bool:
    """Tell whether a statement is about the table or its whole page, and not about a teaser or another table."""
    branch = _branch(holder, around)
    if not branch or branch[-1].getparent() is around[0]:
        return True
    if any(_is_apart(node) for node in branch):
        return False
    headings = _headings(context_of(around[0]))
    if not _headings(context_of(holder)) <= headings:
        return False
    if any(_has_other_content(node, holder, headings) for node in branch[:_CARD_LEVELS]):
        return False
    previous = branch[-1].getprevious()
    if previous is None or previous in around:
        return True
    return not _is_teasers_headline(previous)


def _is_apart(node: Element) -> bool:
    """Tell an article, a link, a side column or a closed tab."""
    if node.tag in ("article", "a"):
        return True
    return regions.is_aside(node) or regions.hides_its_content(node)


def _headings(context: Context) -> set[str]:
    return {label.text for label in context.labels if label.source is Source.HEADING}


def _has_other_content(node: Element, holder: Element, headings: set[str]) -> bool:
    """Tell whether a box has a headline or a table of its own, which its time would then be about."""
    if len(list(islice(node.iter("tr"), _CONTENT_ROWS))) == _CONTENT_ROWS:
        return True
    if any(_is_headline(link) for link in node.iter("a")):
        return True
    titles = [title for title in node.iter(*_HEADINGS[1:]) if holder not in title.iter()]
    return any(text_of(title) not in headings for title in titles)


def _is_teasers_headline(node: Element) -> bool:
    """Tell an element that is nothing but a link with a headline."""
    return any(_is_headline(link) and text_of(link) == text_of(node) for link in node.iter("a"))


def _is_headline(link: Element) -> bool:
    return len(text_of(link).split()) >= _HEADLINE_WORDS


def _may_continue(text: str, beside: Element) -> bool:
    """Tell whether the element after a label may hold its date or its hour."""
    return beside.tag in _INLINE or not has_digit(text)


def _own_text(box: Element) -> str:
    """Give the text that stands loose in a box, without that of the blocks in it."""
    texts = [box.text or ""]
    for child in box:
        texts += [text_of(child) if child.tag in _INLINE else "|", child.tail or ""]
    return " ".join(texts)


def _lines_of(holder: Element, around: list[Element]) -> Iterator[str]:
    """Give the line as it is printed and then, for "há 2 horas", with the time that its markup has."""
    line = holder
    for parent in holder.iterancestors():
        if line.tag not in _INLINE or parent in around:
            break
        line = parent
    if line in around:
        yield _own_text(line)
        return
    text = f"{text_of(line)} {line.tail or ''}"
    beside = next(line.itersiblings("*"), None)
    if beside in around:
        beside = None
    if beside is not None and _may_continue(text, beside):
        text += f" {text_of(beside)}"
    yield text
    times = [time.get("datetime") for time in line.iter("time") if time.get("datetime")]
    if len(times) == 1 and not polling_words().other_subjects.find(text_of(line)):
        yield f"{polling_words().updated[0]} {times[0]}"
