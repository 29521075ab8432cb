"""Carry rounds, dates and titles down from the headings over the cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.outline import LINE, Outline, Span
from brasileirao._matches.series import Card
from brasileirao._matches.tokens import Kind, Token
from brasileirao._text import fold

#: A text that names a competition. It has no kind of its own among the tokens.
TITLE = Kind.TEXT
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CONTROLS = ("a", "button", "option")
_NEAR_LEVELS = 4
#: A date this many tokens before a card is the page's, such as an article's, and not the game's.
_DATE_REACH = 14


@dataclass
class _Heading:
    token: Token
    #: It stands over the cards in this span.
    scope: Span
    tag: str | None
    aside: Span | None


def headings_over(cards: list[Card], outline: Outline, knowledge: Knowledge) -> Iterator[dict[Kind, Token]]:
    """Give, for each card in turn, the round, date, time, month and title that stand over it."""
    open_: dict[Kind, list[_Heading]] = {kind: [] for kind in (Kind.ROUND, Kind.DATE, Kind.TIME, Kind.MONTH, TITLE)}
    start = 0
    for card in cards:
        gap = range(start, card.span.start)
        found = _between(gap, outline, knowledge)
        aside = _aside(card.span)
        tags = {_heading_tag(outline.owners[index]) for index in gap} - {None}
        for kind, stack in open_.items():
            stack[:] = [heading for heading in stack if heading.scope.holds(card.span) and heading.aside is aside]
            index = _choose(found.get(kind, []), outline)
            if kind in (Kind.DATE, Kind.TIME) and index is not None and card.span.start - index > _DATE_REACH:
                index = index if _is_chosen(outline.owners[index]) else None
            if index is not None:
                owner = outline.owners[index]
                scope = next(span for span in owner.lineage() if span.holds(card.span))
                stack.append(_Heading(outline.tokens[index], scope, _heading_tag(owner), aside))
            elif stack and (_is_closed(stack[-1], tags) or _is_outdated(kind, found)):
                stack.clear()  # "Semifinal" after "Rodada 7" ends the round, and a new round ends the day.
        yield {kind: stack[-1].token for kind, stack in open_.items() if stack}
        start = card.span.end


def _aside(span: Span) -> Span | None:
    return next((around for around in span.lineage() if around.tag == "aside"), None)


def _is_closed(heading: _Heading, tags: set[str | None]) -> bool:
    """A heading ends at the next one of its rank or above."""
    return any(tag and heading.tag and tag <= heading.tag for tag in tags)


def _is_outdated(kind: Kind, found: dict[Kind, list[int]]) -> bool:
    enders = {Kind.DATE: (Kind.ROUND, Kind.UNDECIDED), Kind.TIME: (Kind.ROUND, Kind.UNDECIDED, Kind.DATE)}
    return any(ender in found for ender in enders.get(kind, ()))


def _between(gap: range, outline: Outline, knowledge: Knowledge) -> dict[Kind, list[int]]:
    found: dict[Kind, list[int]] = {}
    for index in gap:
        token = outline.tokens[index]
        if token.kind not in (Kind.NAME, Kind.TEXT):
            found.setdefault(token.kind, []).append(index)
        elif (gap.stop - index <= _DATE_REACH or _heading_tag(outline.owners[index])) and (
            knowledge.competitions.mention(token.text)
        ):
            found.setdefault(TITLE, []).append(index)
    return found


def _choose(indexes: list[int], outline: Outline) -> int | None:
    """Of several, the last that is plain text. Where all are a menu's entries, the chosen one."""
    plain = [index for index in indexes if not _is_control(outline.owners[index])]
    chosen = [index for index in indexes if _is_chosen(outline.owners[index])]
    rows = [next((span for span in outline.owners[i].lineage() if span.tag in ("tr", LINE)), None) for i in plain[-2:]]
    if len(rows) == 2 and rows[0] is rows[1] is not None and len({outline.tokens[i] for i in plain[-2:]}) == 2:
        return None  # Side by side, over two columns of games.
    if plain or chosen:
        return max(plain + chosen)
    values = {(outline.tokens[i].numbers, outline.tokens[i].day, outline.tokens[i].text) for i in indexes}
    return indexes[-1] if len(values) == 1 else None


def _heading_tag(span: Span) -> str | None:
    return next((around.tag for around in span.lineage()[:_NEAR_LEVELS] if around.tag in _HEADINGS), None)


def _is_control(span: Span) -> bool:
    return not _heading_tag(span) and any(around.tag in _CONTROLS for around in span.lineage()[:_NEAR_LEVELS])


def _is_chosen(span: Span) -> bool:
    for around in span.lineage()[:_NEAR_LEVELS]:
        element = around.element
        marked = element.get("aria-selected") == "true" or element.get("aria-current", "false") != "false"
        if marked or around.tag == "option" or load_match_words().chosen.find(fold(element.get("class", ""))):
            return around.end - around.start <= _NEAR_LEVELS
    return False
