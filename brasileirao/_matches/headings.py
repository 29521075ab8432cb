"""Carry rounds, days and titles down from the lines over the cards.

The page's outline knows the headings that markup makes. A list of games also has lines between its entries that
only their place makes headings: a row across a table, a plain ``<div>``, a typed line.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.cores import Card
from brasileirao._matches.looks import branch_of, is_chosen_entry, is_control, rank_of, style_of
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind, Token
from brasileirao._matches.topics import TITLES, Topic, title_topics
from brasileirao._text import fold

_TOPIC_OF_KIND = {
    Kind.ROUND: Topic.ROUND,
    Kind.MONTH: Topic.MONTH,
    Kind.DATE: Topic.DAY,
    Kind.UNDECIDED: Topic.DAY,
    Kind.TIME: Topic.HOUR,
}
#: What a new heading always ends, besides the last one of its own topic.
_ENDS = {
    Topic.COMPETITION: (Topic.PHASE, Topic.GROUP, Topic.ROUND),
    Topic.PHASE: (Topic.GROUP, Topic.ROUND),
    Topic.ROUND: (Topic.DAY, Topic.HOUR, Topic.STATE),
    Topic.DAY: (Topic.HOUR, Topic.STATE),
}
#: A day or a plain title further than this many tokens before a card is the page's, and not the game's.
_REACH = 14
#: A word of no more letters, such as "de" or "até", may be in any heading.
_LINKING_WORD = 3


@dataclass
class _Heading:
    index: int
    token: Token
    #: It stands over the cards in this box.
    scope: Box
    rank: int | None
    style: tuple[str, str] | None
    aside: Box | None


@dataclass
class Headings:
    """What stands over one card."""

    tokens: dict[Topic, Token]
    #: The texts of the headings in typed text, nearest first.
    typed: list[str]


def headings_over(cards: list[Card], stream: Stream, knowledge: Knowledge) -> Iterator[Headings]:
    """Give the headings over each card in turn."""
    reader = _Reader(stream, knowledge)
    start = 0
    for card in cards:
        yield reader.advance(range(start, card.box.start), card.box)
        start = card.box.end


def _is_sentence(text: str) -> bool:
    """Tell a sentence from a heading, also from one that has dates.

    >>> _is_sentence("* Jogo válido pela 5ª rodada"), _is_sentence("5ª rodada - 13 e 14 de abril de 2024")
    (True, False)
    """
    words = load_match_words()
    calendar = {*words.round_words, *words.months, *words.weekdays, "feira"}
    small = [word for word in text.split() if word.isalpha() and word.islower() and len(word) > _LINKING_WORD]
    return sum(fold(word) not in calendar for word in small) > 1


class _Reader:
    """Reads the gaps between the cards, and keeps the headings that are still open."""

    def __init__(self, stream: Stream, knowledge: Knowledge) -> None:
        self._stream, self._knowledge = stream, knowledge
        self._open: dict[Topic, _Heading] = {}
        self._typed: list[Token] = []
        self._above: Box | None = None
        self._last = Headings({}, [])

    def advance(self, gap: range, card: Box) -> Headings:
        """Pass the tokens before a card, and give what then stands over it."""
        is_next_entry = not gap and self._above is not None and self._above.parent is card.parent
        self._above = card
        if is_next_entry:
            return self._last
        aside = next((box for box in card.lineage() if box.tag == "aside"), None)
        self._open = {topic: one for topic, one in self._open.items() if one.scope.holds(card) and one.aside is aside}
        found: dict[Topic, list[int]] = {}
        for index in gap:
            topics = self._topics_at(index, card)
            for topic in topics:
                found.setdefault(topic, []).append(index)
            self._end_sections_at(index, card)
            self._drop_ended(found, index, card)
        choices = {topic: self._choose(indexes, topic) for topic, indexes in sorted(found.items())}
        chosen = {topic: index for topic, index in choices.items() if index is not None}
        for topic, index in chosen.items():
            if not self._repeats(topic, index):
                self._end(topic)
        for topic, index in chosen.items():
            self._start(topic, index, card, aside)
        self._end_before_title(chosen)
        tokens = {topic: heading.token for topic, heading in sorted(self._open.items(), reverse=True)}
        self._last = Headings(tokens, [token.text for token in reversed(self._typed)])
        return self._last

    def _topics_at(self, index: int, card: Box) -> list[Topic]:
        """List what a token before a card may be the heading of."""
        token, owner = self._stream.tokens[index], self._stream.owners[index]
        topic = Topic.DAY if self._is_relative_day(index) else _TOPIC_OF_KIND.get(token.kind)
        if topic is None:
            return self._topics_of_text(index, card)
        if topic in (Topic.DAY, Topic.HOUR) and card.start - index > _REACH and not is_chosen_entry(owner):
            return []
        if topic is Topic.ROUND and self._is_remark(token):
            return []
        return [topic]

    def _is_relative_day(self, index: int) -> bool:
        """ "Hoje" ends the day before it, unless its own date stands beside it."""
        token = self._stream.tokens[index]
        if token.kind is not Kind.TEXT or token.text not in load_match_words().calendar.relative_days:
            return False
        return Kind.DATE not in self._stream.shape[max(0, index - 2) : index + 2]

    def _is_remark(self, round_: Token) -> bool:
        """Under a round's short heading, a sentence that speaks of another round starts none."""
        above = self._open.get(Topic.ROUND)
        return above is not None and _is_sentence(round_.text) and not _is_sentence(above.token.text)

    def _topics_of_text(self, index: int, card: Box) -> list[Topic]:
        token, owner = self._stream.tokens[index], self._stream.owners[index]
        is_near = card.start - index <= _REACH
        if token.kind not in (Kind.NAME, Kind.TEXT, Kind.STATE, Kind.CAPTION) or not token.text or token.is_markup:
            return []
        # A heading stands by itself. A text in another block, such as a table of scorers, is that block's.
        if len(branch_of(owner, card)) > _REACH:
            return []
        topics = title_topics(token.text, self._knowledge)
        if not topics and token.state and is_near and len(owner) == 1 and bare_state(token.text):
            topics = [Topic.STATE]
        if not topics or owner.tag == "label" or (is_control(owner) and not is_near):
            return []
        return topics if is_near or rank_of(owner) or self._is_whole_title(token, owner) else []

    def _is_whole_title(self, token: Token, owner: Box) -> bool:
        """Far from the games, only a line that is nothing but a title counts."""
        if self._stream.tokens[owner.start].kind is Kind.HEADING:
            return True
        return len(owner) == 1 and self._knowledge.competitions.is_title(token.text)

    def _end_sections_at(self, index: int, card: Box) -> None:
        """A heading ends at the next one of its rank or its look, unless that one says something narrower."""
        token, owner = self._stream.tokens[index], self._stream.owners[index]
        if token.kind is Kind.HEADING:
            self._typed = [*(above for above in self._typed if above.numbers < token.numbers), token]
            self._open = {topic: one for topic, one in self._open.items() if topic in TITLES and one.rank}
        if not self._open or index != owner.start:
            return
        rank, style = rank_of(owner), style_of(owner)
        for topic, heading in list(self._open.items()):
            is_above = rank and heading.rank and rank < heading.rank
            is_level = (rank and rank == heading.rank) or (style and style == heading.style)
            if (is_above or is_level) and owner.around(card) is heading.scope and not self._goes_on(topic, owner, card):
                self._end(topic)

    def _drop_ended(self, found: dict[Topic, list[int]], index: int, card: Box) -> None:
        """Forget the titles of this gap whose sections have ended with no game in them."""
        owners = self._stream.owners
        titles = [topic for topic in TITLES if found.get(topic)]
        rank = rank_of(owners[index]) if titles and index == owners[index].start else None
        if rank is None:
            return
        for topic in titles:
            if not self._goes_on(topic, owners[index], card):
                found[topic] = [earlier for earlier in found[topic] if (rank_of(owners[earlier]) or rank) < rank]

    def _goes_on(self, topic: Topic, owner: Box, card: Box) -> bool:
        """ "Rodada 2" does not end "Segunda fase" though it has the same look, and nor does a group end a round."""
        line = branch_of(owner, card) if len(branch_of(owner, card)) <= _REACH else owner
        said = [one for index in range(line.start, line.end) for one in self._topics_at(index, card)]
        return any(one >= topic or (one, topic) == (Topic.GROUP, Topic.ROUND) for one in said)

    def _choose(self, indexes: list[int], topic: Topic) -> int | None:
        """Of several, take the last that is plain text. Where all are a menu's entries, take the chosen one."""
        tokens, owners = self._stream.tokens, self._stream.owners
        plain = [index for index in indexes if not is_control(owners[index])]
        chosen = [index for index in indexes if is_chosen_entry(owners[index])]
        values = {(tokens[index].numbers or tokens[index].text, tokens[index].day) for index in indexes}
        if topic is Topic.STATE:  # Several states are a legend, and a lone link leads elsewhere.
            return plain[-1] if plain and len(values) == 1 else None
        if topic in TITLES:  # The outline knows which panels a menu's chosen entry speaks of.
            indexes, chosen = ([] if chosen else indexes), []
        if len(plain) > 1 and self._are_side_by_side(*plain[-2:]):
            return None
        if plain or chosen:
            return max(plain + chosen)
        return indexes[-1] if indexes and len(values) == 1 else None

    def _are_side_by_side(self, first: int, second: int) -> bool:
        """Two rounds or days on one row stand over two columns of games."""
        tokens, owners = self._stream.tokens, self._stream.owners
        row = next((box for box in owners[first].lineage() if box.tag in ("tr", LINE)), None)
        differ = (tokens[first].numbers, tokens[first].day) != (tokens[second].numbers, tokens[second].day)
        return differ and row is not None and second < row.end and not tokens[first].is_markup

    def _repeats(self, topic: Topic, index: int) -> bool:
        """A title that is printed again over each day starts nothing new."""
        return topic in TITLES and topic in self._open and self._open[topic].token == self._stream.tokens[index]

    def _end(self, topic: Topic) -> None:
        """End a topic's heading, those that it always ends, and the day that was printed under any of them."""
        ended = [self._open.pop(one) for one in (topic, *_ENDS.get(topic, ())) if one in self._open]
        for one in (Topic.DAY, Topic.HOUR):
            if topic < Topic.DAY and one in self._open and any(old.index <= self._open[one].index for old in ended):
                del self._open[one]

    def _start(self, topic: Topic, index: int, card: Box, aside: Box | None) -> None:
        token, owner = self._stream.tokens[index], self._stream.owners[index]
        self._open[topic] = _Heading(index, token, owner.around(card), rank_of(owner), style_of(owner), aside)

    def _end_before_title(self, chosen: dict[Topic, int]) -> None:
        """A round or a phase far before a competition's title, in the same gap, was another competition's."""
        title = chosen.get(Topic.COMPETITION)
        for topic in _ENDS[Topic.COMPETITION]:
            if title and topic in self._open and self._open[topic].index < title - _REACH:
                del self._open[topic]
