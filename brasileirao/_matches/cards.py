"""Find the games in an outline: the smallest span that reads as one, and the card around it."""

from bisect import bisect_left
from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.outline import LINE, Outline, Span
from brasileirao._matches.sides import Evidence, Part, Sides, games_in_a_row, in_full, parts_of, read_sides
from brasileirao._matches.tokens import Kind
from brasileirao._text import fold

#: A card has at most this many tokens, and its core at most this many names: sides, ground, referee, links.
_MAX_TOKENS = 48
_MAX_NAMES = 7
_SENTENCE = 6
_SERIES = 3
_SERIES_DEPTH = 4
#: Real results are hardly ever this many away wins, each with a home goal, and nothing else.
_RANGES = 5
_DAY_AND_TIME = (Kind.DATE, Kind.TIME)
#: The tag of a span that is cut out of an element with several games.
_PIECE = "#piece"
_WHEN = frozenset({Kind.DATE, Kind.TIME, Kind.STATE, Kind.ROUND})


@dataclass
class Card:
    #: The smallest span that holds the sides, and the largest that holds no other game.
    core: Span
    span: Span
    sides: Sides

    @property
    def names(self) -> tuple[str, str]:
        return self.sides.home.name, self.sides.away.name

    @property
    def series(self) -> tuple[str, ...]:
        """What the cards of one list have in common."""
        return tuple(span.tag for span in self.sides.home.span.lineage() if span.holds(self.core))[:_SERIES_DEPTH]


def cards_of(outline: Outline, sporting: bool, knowledge: Knowledge) -> list[Card]:
    """``sporting`` says that the page is about the sport, so that a few games are believed too."""
    most_goals = knowledge.sport.most_goals
    firm, weak = _cores(outline, most_goals)
    firm = _credible(firm, set(), outline, sporting, knowledge)
    known = {fold(name) for card in firm for name in card.names}
    cards = sorted([*firm, *_credible(weak, known, outline, sporting, knowledge)], key=lambda card: card.core.start)
    for index, card in enumerate(cards):
        floor = cards[index - 1].core.end if index else 0
        ceiling = cards[index + 1].core.start if index + 1 < len(cards) else len(outline.tokens)
        _widen(card, floor, ceiling, outline, most_goals)
    _undouble(cards)
    return _without_strips(cards)


def _undouble(cards: list[Card]) -> None:
    """ "A B 2 2 1 1" in every card is 2-1, with each side's goals printed twice."""
    fours = [card.sides for card in cards if len(card.sides.figures) == 4]
    if len(fours) >= _SERIES and all(sides.figures[::2] == sides.figures[1::2] for sides in fours):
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


def _credible(cards: list[Card], known: set[str], outline: Outline, sporting: bool, knowledge: Knowledge) -> list[Card]:
    """Keep the cards whose names, or whose list as a whole, say that they are games."""
    series: dict[tuple[object, ...], list[Card]] = {}
    for card in cards:
        is_record = all(knowledge.sport.titles.meanings(name) for name in card.names)  # "Vitórias 5 Derrotas 4"
        is_shootout = card.core.start > 0 and outline.tokens[card.core.start - 1].text in load_match_words().shootout
        if not is_record and not is_shootout:
            series.setdefault((card.sides.evidence, card.series), []).append(card)
    kept = []
    for members in series.values():
        timed = sum(_has_when(card, outline) for card in members) * 2 >= len(members)
        if not sporting and _is_other_list(members, outline):
            kept += [card for card in members if all(knowledge.clubs.candidates(name)[1] for name in card.names)]
        elif _is_list_of_games(members, timed or _has_when(members[0], outline), sporting):
            kept += members
        elif members[0].sides.evidence > Evidence.WEAK or (timed and sporting) or known:
            kept += [c for c in members if all(fold(n) in known or knowledge.clubs.candidates(n)[0] for n in c.names)]
    return kept


def _is_other_list(cards: list[Card], outline: Outline) -> bool:
    """A timetable has no scores and no dates. In "Gênesis 1-3" the second figure is always the greater."""
    goals = [card.sides.goals for card in cards if card.sides.goals]
    if goals:
        return len(goals) >= _RANGES and all(0 < first < second for first, second in goals)
    return not any(_has_when(card, outline, _WHEN - {Kind.TIME} | {Kind.SCORE}) for card in cards)


def _is_list_of_games(cards: list[Card], dated: bool, sporting: bool) -> bool:
    """ "Views 12 Comments 3" and "Epic vs Google" have the shape of a game, but not its company."""
    homes, aways = ({fold(card.names[side]) for card in cards} for side in (0, 1))
    # In a league the same teams are at home and away. In a list of players and clubs they are not.
    mixed = len(homes & aways) * 2 >= len(homes) and len(cards) > _SERIES
    # In one round, every team plays once.
    is_round = len(homes | aways) == 2 * len(cards) >= 2 * _SERIES
    varied = min(len(homes), len(aways)) >= _SERIES
    scored = any(card.sides.goals for card in cards)
    if cards[0].sides.evidence is Evidence.STRONG:
        return mixed or (sporting and (scored or dated or varied)) or (varied and scored and dated)
    like = dated and varied and (sporting or is_round)
    if cards[0].sides.evidence is Evidence.NUMBERS:
        return mixed or (like and all(map(_is_symmetric, cards)))
    return dated and (mixed or (like and all(map(_has_crests, cards))))


def _has_when(card: Card, outline: Outline, kinds: frozenset[Kind] = _WHEN) -> bool:
    """Look in the card and just before it, where its heading would be."""
    around = range(max(0, card.core.start - 4), min(card.core.end + 2, len(outline.tokens)))
    return any(outline.tokens[index].kind in kinds for index in around)


def _is_symmetric(card: Card) -> bool:
    home, away = ([span.tag for span in side.span.lineage()] for side in (card.sides.home, card.sides.away))
    emphasis = {"b", "strong", "em"}
    return [tag for tag in home if tag not in emphasis] == [tag for tag in away if tag not in emphasis]


def _has_crests(card: Card) -> bool:
    return _is_symmetric(card) and sum(1 for _ in card.core.element.iter("img")) >= 2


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
