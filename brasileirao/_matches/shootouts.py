"""Find the shoot-out in a card, or just after it."""

import re
from dataclasses import dataclass

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.finder import Card
from brasileirao._matches.game import Score
from brasileirao._matches.parts import parts_of
from brasileirao._matches.remarks import SCORE
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokens import Kind, Meaning, Token
from brasileirao._text import words_of

#: A shoot-out is won by three at most, and hardly with fewer than two kicks scored.
_LARGEST_MARGIN, _FEWEST_KICKS = 3, 2
#: A shoot-out may stand this many tokens after its game's card, behind a line of scorers or the takers' names.
_AFTER_CARD = 30
#: What follows a card is its own until the next round, day or heading.
_OWN = re.compile("[^RDhM]*")


@dataclass(frozen=True)
class Shootout:
    """What a card says of a shoot-out, in the printed order of its sides."""

    #: The figures that a word or the markup calls a shoot-out.
    named: Score | None = None
    #: A pair in brackets with no word beside it. Only the list as a whole can tell it from ranks.
    bracketed: Score | None = None
    has_brackets: bool = False
    #: The game's own score, where the shoot-out stands in its place: "4:2 i.E. 1:1".
    goals: Score | None = None


def shootout_of(card: Card, goals: Score, stream: Stream, next_start: int) -> Shootout:
    """Read a card, and what follows it up to the next one."""
    following = _OWN.match(stream.shape, card.box.end, min(next_start, card.box.end + _AFTER_CARD))
    box = Box(card.box.tag, card.box.element, None, card.box.start, following.end() if following else card.box.end)
    said = [token for token in stream.tokens_in(box) if token.meaning is Meaning.SHOOTOUT]
    figures = [token for token in said if token.kind is Kind.ASIDE]
    if figures:
        return Shootout(_named(figures, card))
    if said:
        return _captioned(card, goals, box, stream)
    bare = _bare_asides(card.box, stream)
    return Shootout(bracketed=_unnamed(bare, goals), has_brackets=bool(bare))


def _bare_asides(box: Box, stream: Stream) -> list[Token]:
    return [token for token in stream.tokens_in(box) if token.kind is Kind.ASIDE and token.meaning is None]


def _pair(asides: list[Token]) -> Score | None:
    numbers = [number for token in asides for number in token.numbers]
    return (numbers[0], numbers[1]) if len(numbers) >= 2 else None


def _named(figures: list[Token], card: Card) -> Score | None:
    """A sentence need not have the home side first: "Vasco vence nos pênaltis por 5 a 4"."""
    for token in figures:
        before = SCORE.split(token.text)[0]
        sides = _sides_named(token.text, card)
        if len(sides) == 2:
            sides = _sides_named(before, card)
        if len(sides) == 1 and len(token.numbers) == 2:
            first, second = token.numbers
            if load_match_words().opponents.lost.find(" ".join(word for word in words_of(before) if len(word) > 1)):
                first, second = sorted(token.numbers)
            return (first, second) if sides == [0] else (second, first)
    return _pair(figures)


def _sides_named(text: str, card: Card) -> list[int]:
    """List the sides that a text has a word of: 0 is the one printed first."""
    home, away = (set(words_of(name)) for name in card.sides.names)
    return [side for side, own in enumerate((home - away, away - home)) if own.intersection(words_of(text))]


def _captioned(card: Card, goals: Score, box: Box, stream: Stream) -> Shootout:
    """Where a word such as "Pênaltis" stands alone, the shoot-out is the score that is not the game's."""
    caption = next(index for index in range(box.start, box.end) if stream.tokens[index].meaning is Meaning.SHOOTOUT)
    parts = parts_of(stream, Box(box.tag, box.element, None, caption + 1, box.end)) + parts_of(stream, box)
    own = [part for part in card.sides.parts if part.kind is Kind.SCORE]
    taken = {part.index for part in own[:1]}
    others = [part.numbers for part in parts if part.kind is Kind.SCORE and part.index not in taken]
    for pair in [*others, _pair(_bare_asides(box, stream))]:
        if pair and _may_be_shootout((pair[0], pair[1])):
            return Shootout((pair[0], pair[1]))
    draws = [part.numbers[0] for part in own if part.numbers[0] == part.numbers[1]]
    if draws and _may_be_shootout(goals):
        return Shootout(goals, goals=(draws[0], draws[0]))
    return Shootout()


def _may_be_shootout(pair: Score) -> bool:
    return 0 < abs(pair[0] - pair[1]) <= _LARGEST_MARGIN and max(pair) >= _FEWEST_KICKS


def _unnamed(asides: list[Token], goals: Score) -> Score | None:
    """Figures in brackets may be a shoot-out if they cannot be the score at half-time.

    One pair after a game that was won is more likely an aggregate, but a figure beside each side's goals is not.
    """
    singles = [token for token in asides if len(token.numbers) == 1]
    pairs = [_pair([token]) for token in asides if goals[0] == goals[1]]
    if len(singles) == 2:
        pairs.insert(0, _pair(singles))
    for pair in filter(None, pairs):
        may_be_half_time = pair[0] <= goals[0] and pair[1] <= goals[1]
        if _may_be_shootout(pair) and not may_be_half_time:
            return pair
    return None
