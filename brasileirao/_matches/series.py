"""Tell a list of games from other lists of the same shape."""

from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.outline import Outline, Span
from brasileirao._matches.parts import tags_over
from brasileirao._matches.sides import Evidence, Sides
from brasileirao._matches.tokens import Kind
from brasileirao._text import fold

#: Two alike may be chance; three are a list.
SERIES = 3
_SERIES_DEPTH = 4
#: Real results are hardly ever this many away wins, each with a home goal, and nothing else.
_RANGES = 5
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


def credible(cards: list[Card], known: set[str], outline: Outline, sporting: bool, knowledge: Knowledge) -> list[Card]:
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
    mixed = len(homes & aways) * 2 >= len(homes) and len(cards) > SERIES
    # In one round, every team plays once.
    is_round = len(homes | aways) == 2 * len(cards) >= 2 * SERIES
    varied = min(len(homes), len(aways)) >= SERIES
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
    home, away = (tags_over(side.span) for side in (card.sides.home, card.sides.away))
    emphasis = {"b", "strong", "em"}
    return [tag for tag in home if tag not in emphasis] == [tag for tag in away if tag not in emphasis]


def _has_crests(card: Card) -> bool:
    return _is_symmetric(card) and sum(1 for _ in card.core.element.iter("img")) >= 2
