"""Find each card's ground."""

from collections import Counter

from brasileirao._matches.finder import Card
from brasileirao._matches.stream import LINE, Stream
from brasileirao._matches.tokens import Kind, Token, ground_in, is_name, without_town

#: Where a text stands in its card: the list's style, the text's own markup, and how many like it come before it.
_Slot = tuple[tuple[str, ...], str, str, int]
#: A slot holds the grounds of a list if this share of its texts are known for grounds.
_KNOWN_SHARE = 1 / 4


def other_texts(card: Card, stream: Stream) -> dict[int, Token]:
    """Give a card's texts by their place, without those that name its sides."""
    home, away = card.sides.home, card.sides.away
    own = f"{home.text} {away.text} {home.state} {away.state}"
    tokens = enumerate(stream.tokens_in(card.box), card.box.start)
    texts = {index: token for index, token in tokens if token.kind in (Kind.NAME, Kind.TEXT)}
    return {index: token for index, token in texts.items() if token.text not in own}


def venues_of(cards: list[Card], stream: Stream) -> list[str | None]:
    """Give each card's ground: a text that is called one, is known for one, or stands where its list has them."""
    slots = [_slots(card, stream) for card in cards]
    filled = Counter(slot for texts in slots for slot in texts)
    known = Counter(slot for texts in slots for slot, text in texts.items() if ground_in(text))
    venues = []
    for card, texts in zip(cards, slots, strict=True):
        called = [without_town(token.text) for token in stream.tokens_in(card.box) if token.kind is Kind.VENUE]
        named = filter(None, map(ground_in, texts.values()))
        placed = [without_town(text) for slot, text in texts.items() if known[slot] >= filled[slot] * _KNOWN_SHARE]
        venues.append(next(iter([*called, *named, *filter(is_name, placed)]), None))
    return venues


def _slots(card: Card, stream: Stream) -> dict[_Slot, str]:
    slots: dict[_Slot, str] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for index, token in other_texts(card, stream).items():
        if not is_name(without_town(token.text)) and not ground_in(token.text):
            continue
        owner = stream.owners[index]
        markup = owner.tag, owner.element.get("class", "")
        if owner.tag == LINE:
            markup = LINE, "before" if index < card.sides.home.index else "after"
        slots[card.style, *markup, seen[markup]] = token.text
        seen[markup] += 1
    return slots
