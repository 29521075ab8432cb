"""Tell the teams from the town, the coach or the scorer that a side's box may also name."""

from collections import Counter
from itertools import product

from brasileirao._knowledge import Knowledge
from brasileirao._matches.finder import Card
from brasileirao._matches.heading_markup import branch_of
from brasileirao._matches.parts import Part, parts_of
from brasileirao._matches.sides import Form
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind

_Pair = tuple[Part, Part]


def take_like_names(cards: list[Card], stream: Stream, knowledge: Knowledge) -> None:
    """Give each card, as its sides, two names in the same markup: the one that holds most clubs on the page.

    One card alone could mislead, since many towns have a club's name.
    """
    pairs_of = {card: _like_pairs(card, stream) for card in cards}
    clubs: Counter[tuple[str, str | None]] = Counter()
    for pairs in pairs_of.values():
        for home, away in pairs:
            clubs[home.markup] += sum(bool(knowledge.clubs.candidates(side.name).ids) for side in (home, away))

    def merit(pair: _Pair) -> tuple[bool, int]:
        return not _is_minor(pair), clubs[pair[0].markup]

    for card, pairs in pairs_of.items():
        if pairs:
            card.sides.home, card.sides.away = max(pairs, key=merit)


def _like_pairs(card: Card, stream: Stream) -> list[_Pair]:
    """List the names in the two sides' boxes that are set alike, if the names that were read are not."""
    sides = card.sides
    if sides.form is Form.PAIR or sides.home.markup == sides.away.markup:
        return []
    if stream.count(Kind.NAME, card.sides_box) <= len(sides.pair):
        return []
    home_box, away_box = branch_of(sides.home.box, sides.away.box), branch_of(sides.away.box, sides.home.box)
    if home_box.holds(away_box) or away_box.holds(home_box):
        return []
    names = [part for part in parts_of(stream, card.sides_box) if part.kind is Kind.NAME]
    homes = [name for name in names if home_box.has_token(name.index)]
    aways = [name for name in names if away_box.has_token(name.index)]
    # The two boxes' own texts are alike too, though their classes tell home from away.
    return [
        (home, away)
        for home, away in product(homes, aways)
        if home.markup == away.markup or (home.box, away.box) == (home_box, away_box)
    ]


def _is_minor(pair: _Pair) -> bool:
    """Tell whether both names are in small print, or are two letters, as a state is."""
    return all(side.box.tag == "small" or len(side.name) == 2 for side in pair)
