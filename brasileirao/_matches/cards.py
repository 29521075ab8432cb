"""Find the games in an outline: the smallest span that reads as one, and the card around it."""

from bisect import bisect_left

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.outline import LINE, Outline, Span
from brasileirao._matches.parts import Part, parts_of
from brasileirao._matches.series import SERIES, Card, credible
from brasileirao._matches.sides import Evidence, Sides, games_in_a_row, in_full, read_sides
from brasileirao._matches.tokens import Kind
from brasileirao._text import fold

#: A card has at most this many tokens, and its core at most this many names: sides, ground, referee, links.
_MAX_TOKENS = 48
_MAX_NAMES = 7
#: A text of this many words is a sentence or a headline.
_SENTENCE = 6
_DAY_AND_TIME = (Kind.DATE, Kind.TIME)
#: The tag of a span that is cut out of an element with several games.
_PIECE = "#piece"


def cards_of(outline: Outline, sporting: bool, knowledge: Knowledge) -> list[Card]:
    """``sporting`` says that the page is about the sport, so that a few games are believed too."""
    most_goals = knowledge.sport.most_goals
    firm, weak = _cores(outline, most_goals)
    firm = credible(firm, set(), outline, sporting, knowledge)
    known = {fold(name) for card in firm for name in card.names}
    cards = sorted([*firm, *credible(weak, known, outline, sporting, knowledge)], key=lambda card: card.core.start)
    for index, card in enumerate(cards):
        floor = cards[index - 1].core.end if index else 0
        ceiling = cards[index + 1].core.start if index + 1 < len(cards) else len(outline.tokens)
        _widen(card, floor, ceiling, outline, most_goals)
    _undouble(cards)
    return _without_strips(cards)


def _undouble(cards: list[Card]) -> None:
    """ "A B 2 2 1 1" in every card is 2-1, with each side's goals printed twice."""
    fours = [card.sides for card in cards if len(card.sides.figures) == 4]
    if len(fours) >= SERIES and all(sides.figures[::2] == sides.figures[1::2] for sides in fours):
        for sides in fours:
            sides.goals = sides.figures[0], sides.figures[2]


def _cores(outline: Outline, most_goals: int) -> tuple[list[Card], list[Card]]:
    firm: list[Card] = []
    weak: list[Card] = []
    names = [index for index, token in enumerate(outline.tokens) if token.kind in (Kind.NAME, Kind.HINT)]
    pivots = [index for index, token in enumerate(outline.tokens) if token.kind in (Kind.SCORE, Kind.VERSUS)]
    tried, last_row = (0, 0), -1
    for span in outline.spans:
        count = _count(names, span)
        if count < 2 or (span.start, span.end) == tried or (firm and firm[-1].core.start >= span.start):
            continue
        # Only the innermost span that has several scores is tried as a row, so that no token is read twice.
        if count >= 4 and span.start > last_row and _count(pivots, span) > 1:
            last_row = span.start
            if row := _row_of_cards(span, outline, most_goals):
                weak = [card for card in weak if not span.holds(card.core)]
                firm += row
                continue
        if span.end - span.start > _MAX_TOKENS or _has_lines(span, outline):
            continue
        tried = span.start, span.end
        parts = parts_of(outline, span)
        inner = [card for card in weak[-3:] if span.holds(card.core)]
        if sum(part.kind is Kind.NAME for part in parts) > _MAX_NAMES or len(inner) > 2:
            continue
        if (sides := read_sides(parts, most_goals)) and sides.evidence > Evidence.WEAK:
            del weak[len(weak) - len(inner) :]
            firm.append(Card(span, span, sides))
        elif sides and not inner and not _is_parted(sides, outline):
            weak.append(Card(span, span, sides))
    return firm, weak


def _is_parted(sides: Sides, outline: Outline) -> bool:
    """Two names with a sentence between them are the labels of two stories."""
    between = outline.tokens[sides.home.index : sides.away.index]
    return any(token.kind is Kind.TEXT and len(token.text.split()) >= _SENTENCE for token in between)


def _count(indexes: list[int], span: Span) -> int:
    return bisect_left(indexes, span.end) - bisect_left(indexes, span.start)


def _row_of_cards(span: Span, outline: Outline, most_goals: int) -> list[Card]:
    """Cut up a span that holds several games and no element for each: two in a table's row, or a CSS grid."""
    # A game's return may stand beside it, so that one name is there twice running.
    games = games_in_a_row(parts_of(outline, span)) or games_in_a_row(parts_of(outline, span, merge=False))
    if not games or not all(_is_together(game, span) for game in games):
        return []
    # What stands between two games goes with the second, unless the last game has such a thing after it too.
    starts, ends = [game[0].index for game in games], [game[-1].index + 1 for game in games]
    leads = any(token.kind in _DAY_AND_TIME for token in outline.tokens[span.start : starts[0]])
    trails = any(token.kind in (*_DAY_AND_TIME, Kind.STATE) for token in outline.tokens[ends[-1] : span.end])
    if leads and trails:
        return []
    cards = []
    for game, start, end in zip(games, starts, [*starts[1:], span.end] if trails else ends, strict=True):
        rounds = (index for index in range(game[-1].index + 1, end) if outline.tokens[index].kind is Kind.ROUND)
        core = Span(_PIECE, span.element, span, start, next(rounds, end))
        if sides := read_sides(game, most_goals):
            cards.append(Card(core, core, sides))
    return cards


def _is_together(game: list[Part], span: Span) -> bool:
    """A game lies in the span itself, or has a line for each of its parts. One with its own span was tried there."""
    if next(around for around in game[0].span.lineage() if around.holds(game[-1].span)) is not span:
        return False
    units = {_unit(part.span, span) for part in game}
    return units == {span} or (len(units) == len(game) and all(unit.tag == LINE for unit in units))


def _unit(inner: Span, span: Span) -> Span:
    """Give the typed line or the table's row that something in a span is on, or else the span."""
    return next((around for around in inner.lineage() if around.tag in (LINE, "tr") or around is span), span)


def _has_lines(span: Span, outline: Outline) -> bool:
    """Typed lines and table rows are each their own game, or none. Only a pair of rows may be one."""
    named = (index for index in range(span.start, span.end) if outline.tokens[index].kind is Kind.NAME)
    units = {_unit(outline.owners[index], span) for index in named}
    return len(units) > 2 or (span.tag == "pre" and len(units) > 1)


def _widen(card: Card, floor: int, ceiling: int, outline: Outline, most_goals: int) -> None:
    """Grow a card to all that is around its core and no other game's, and read again what was missing."""
    for span in () if card.core.tag == _PIECE else card.core.lineage()[1:]:
        if span.start < floor or span.end > ceiling or span.end - span.start > _MAX_TOKENS or card.span.tag == LINE:
            return
        if card.span.tag == "tr" and span.tag in ("tbody", "table") and len(span.element) > 3:
            return
        grew = (span.start, span.end) != (card.span.start, card.span.end)
        card.span = span
        if grew and card.sides.coded:
            card.sides = in_full(parts_of(outline, span), card.sides, most_goals) or card.sides
        if grew and not card.sides.goals and (sides := read_sides(parts_of(outline, span), most_goals)):
            card.sides = sides if sides.home.index == card.sides.home.index else card.sides


def _without_strips(cards: list[Card]) -> list[Card]:
    """Leave out the strip of other games that a site shows on every page, when the page has its own."""
    words = load_match_words()

    def in_strip(card: Card) -> bool:
        names = (f"{span.element.get('id', '')} {span.element.get('class', '')}" for span in card.span.lineage())
        return any(span.tag in ("header", "nav", "footer") for span in card.span.lineage()) or any(
            map(words.strip.find, names)
        )

    return [card for card in cards if not in_strip(card)] or cards
