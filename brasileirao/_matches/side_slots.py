"""Find the names that only their place in a list of games shows to be names.

A club may be called anything: "Sportivo 2 de Mayo", "Gol de Placa FC", "Malcolm X FC". Read by itself, such a text is
a date, a label or two sides. But where a list's other entries have a side, it is one name, whole.
"""

import re
from collections import Counter, defaultdict

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.entries import FEWEST_MODELS
from brasileirao._matches.finder import MAX_TOKENS, PIECE, Card
from brasileirao._matches.parts import is_code
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, is_calendar_word, kinds_of
from brasileirao._page.tree import Element
from brasileirao._text import has_letter, tidy, words_of

#: What the entries of one list have in common: the tags of the list and of the entry, and how many children that has.
_Entry = tuple[str, str, int]
#: The way down from an entry to a side's element, by the place of each child, and then that element's tag and class.
_Slot = tuple[tuple[int, ...], str, str | None]

#: Where the sides' classes vary from club to club, each pair of clubs makes a slot. Only the commonest are tried.
_MOST_SLOTS = 20
_MOST_WORDS = 12
#: What a name may be mistaken for. A score, an hour or "a definir" beside a name is what it seems.
_MISREAD = re.compile("[NDtdVF]+")
_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def names_in_slots(cards: list[Card], stream: Stream, knowledge: Knowledge) -> frozenset[str]:
    """Give the texts that fill a side's element in the entries of a list of games, and were not read as one name."""
    slots = _slots_of(cards)
    tags = {tag for _, tag, _ in slots}
    read = {card.sides_box: {side.text for side in card.sides.pair} for card in cards}
    names = set()
    for box in stream.boxes:
        if box.tag not in tags or len(box) > MAX_TOKENS:
            continue
        for pair in slots.get(_entry_of(box), []):
            texts = set(filter(None, [_text_in(box.element, slot) for slot in pair]))
            odd = {text for text in texts - read.get(box, set()) if kinds_of(list(tokenize(text))) != Kind.NAME}
            if odd and _is_game(box, texts, odd, stream):
                names |= {text for text in odd if _may_be_name(text, knowledge)}
    return frozenset(names)


def _slots_of(cards: list[Card]) -> dict[_Entry, list[tuple[_Slot, _Slot]]]:
    """List where each kind of entry has its sides, if each side has an element of its own."""
    counts: Counter[tuple[_Entry, _Slot, _Slot]] = Counter()
    for card in cards:
        home, away = card.sides.home.box, card.sides.away.box
        if home is not away and card.sides_box.tag not in (LINE, PIECE):
            element = card.sides_box.element
            counts[_entry_of(card.sides_box), _slot_of(home.element, element), _slot_of(away.element, element)] += 1
    slots = defaultdict(list)
    for (entry, home_slot, away_slot), count in counts.most_common(_MOST_SLOTS):
        if count >= FEWEST_MODELS:
            slots[entry].append((home_slot, away_slot))
    return slots


def _entry_of(box: Box) -> _Entry:
    return (box.parent or box).tag, box.tag, len(box.element)


def _slot_of(side: Element, entry: Element) -> _Slot:
    places = []
    child = side
    for parent in side.iterancestors():
        if child is entry:
            break
        places.append(parent.index(child))
        child = parent
    return tuple(reversed(places)), str(side.tag), side.get("class")


def _text_in(entry: Element, slot: _Slot) -> str | None:
    """Give the text of the element in a slot, if that is like the sides' and has nothing else."""
    places, tag, css = slot
    element = entry
    for place in places:
        if place >= len(element):
            return None
        element = element[place]
    if len(element) or (element.tag, element.get("class")) != (tag, css):
        return None
    return tidy(element.text or "")


def _is_game(box: Box, texts: set[str], odd: set[str], stream: Stream) -> bool:
    """Both sides' slots are filled. If neither has a plain name, only a score tells a game from a row of titles."""
    if len(texts) != 2:
        return False
    if odd == texts:
        return stream.count("Sn", box) > 0
    return stream.count("SVTnd", box) > 0


def _is_club_and_remark(text: str, knowledge: Knowledge) -> bool:
    """Tell a known club before a dash, as in "Bahia - Premiere"."""
    before, dash, _ = text.partition(" - ")
    return bool(dash and knowledge.clubs.candidates(before).ids)


def _may_be_name(text: str, knowledge: Knowledge) -> bool:
    """Refuse what stands for no team, such as "Folga", and a name with a remark: "Bahia (3º)", "Bahia W.O."."""
    tokens = list(tokenize(text))
    if not _MISREAD.fullmatch(kinds_of(tokens)) or len(text.split()) > _MOST_WORDS:
        return False
    names = load_match_words().names
    if not has_letter(text) or text in names.not_a_name or names.no_team.find(text):
        return False
    ends_like_a_label = text.split()[-1].islower()
    if ends_like_a_label or _is_club_and_remark(text, knowledge):
        return False
    if is_calendar_word(words_of(text)) and not is_code(text):  # "NOV" and "MAR" are clubs too.
        return False
    if bare_state(text) or any(token.state in ("postponed", "awarded") for token in tokens):
        return False
    remarks = [token.text for token in tokens if token.kind is Kind.TEXT and _IN_BRACKETS.fullmatch(token.text)]
    return all(remark in names.squads or knowledge.competitions.variant_in(remark) for remark in remarks)
