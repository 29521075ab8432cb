"""Join the names that markup has cut in two: "<b>Vasco</b> da Gama", "São<br>Paulo"."""

from collections import defaultdict

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.finder import Card
from brasileirao._matches.heading_markup import branch_of
from brasileirao._matches.parts import Part, is_short_for
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind, is_name

#: A name with its town under it has the same form, so this share of a list's must plainly be one name.
_PROVED = 1 / 4


def join_split_names(cards: list[Card], stream: Stream, knowledge: Knowledge) -> None:
    """Give each side all the words in its own box, in the lists where those are seen to be one name."""
    lists: dict[tuple[str, ...], list[tuple[Part, list[str]]]] = defaultdict(list)
    for card in cards:
        if stream.count("Nt", card.sides_box) <= len(card.sides.pair):
            continue
        for side, other in (card.sides.pair, card.sides.pair[::-1]):
            pieces = _pieces_of(side, other, stream)
            if pieces:
                lists[card.style].append((side, pieces))
    for sides in lists.values():
        proved = sum(_is_one_name(pieces, side, knowledge) for side, pieces in sides)
        if proved >= _PROVED * len(sides):
            for side, pieces in sides:
                side.text = " ".join(pieces)


def _pieces_of(side: Part, other: Part, stream: Stream) -> list[str]:
    """List the two texts in a side's own box, if it has nothing else, and neither is a short form of the other."""
    box = branch_of(side.box, other.box)
    shape = stream.shape_in(box).replace(Kind.HINT, "")
    if shape not in ("NN", "Nt") or box.has_token(other.index):
        return []
    pieces = [token.text for token in stream.tokens_in(box) if token.kind is not Kind.HINT]
    if not all(pieces) or is_short_for(*sorted(pieces, key=len)):
        return []
    return pieces if is_name(" ".join(pieces)) else []


def _is_one_name(pieces: list[str], side: Part, knowledge: Knowledge) -> bool:
    """The second piece starts with a word such as "da", a crest has the whole, or only the whole is a known club."""
    first, second = pieces
    whole = f"{first} {second}"
    link = second.split()[0]
    if whole in side.hints or (link.islower() and link in load_match_words().names.connectors):
        return True
    return bool(knowledge.clubs.candidates(whole).ids) and not knowledge.clubs.candidates(first).ids
