"""Carry rounds, days and titles down from the lines over the cards.

The page's outline knows the headings that markup makes. A list of games also has lines between its entries that
only their place makes headings: a row across a table, a plain ``<div>``, a typed line.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._matches.finder import Card
from brasileirao._matches.gaps import REACH, choose_heading, is_sentence, topics_at
from brasileirao._matches.heading_markup import branch_of, rank_of, style_of
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokens import Kind, Token
from brasileirao._matches.topics import TITLES, Topic

#: What a new heading always ends, besides the last one of its own topic.
_ENDS = {
    Topic.COMPETITION: (Topic.PHASE, Topic.GROUP, Topic.ROUND),
    Topic.PHASE: (Topic.GROUP, Topic.ROUND),
    Topic.ROUND: (Topic.DAY, Topic.HOUR, Topic.STATE),
    Topic.DAY: (Topic.HOUR, Topic.STATE),
}


@dataclass
class _Heading:
    index: int
    token: Token
    #: It stands over the cards in this box.
    scope: Box
    rank: int | None
    style: tuple[str, str] | None
    aside: Box | None

    def is_ended_by(self, rank: int | None, style: tuple[str, str] | None) -> bool:
        """Tell whether a line of some rank and style is a heading of this one's level, or of a higher one."""
        if style is not None and style == self.style:
            return True
        if rank is None or self.rank is None:
            return False
        return rank <= self.rank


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


class _Reader:
    """Reads the gaps between the cards, and keeps the headings that are still open."""

    def __init__(self, stream: Stream, knowledge: Knowledge) -> None:
        self._stream, self._knowledge = stream, knowledge
        self._open: dict[Topic, _Heading] = {}
        self._typed: list[Token] = []
        self._last_list: Box | None = None
        self._last = Headings({}, [])

    def advance(self, gap: range, card: Box) -> Headings:
        """Pass the tokens before a card, and give what then stands over it."""
        if not gap and self._last_list is card.parent:
            return self._last
        self._last_list = card.parent
        aside = card.inside("aside")
        self._open = {topic: one for topic, one in self._open.items() if one.scope.holds(card) and one.aside is aside}
        chosen = self._read_gap(gap, card)
        for topic, index in chosen.items():
            if not self._repeats(topic, index):
                self._end(topic)
        for topic, index in chosen.items():
            token, owner = self._stream.tokens[index], self._stream.owners[index]
            self._open[topic] = _Heading(index, token, owner.around(card), rank_of(owner), style_of(owner), aside)
        if Topic.COMPETITION in chosen:
            self._end_before_title(chosen[Topic.COMPETITION])
        tokens = {topic: heading.token for topic, heading in sorted(self._open.items(), reverse=True)}
        self._last = Headings(tokens, [token.text for token in reversed(self._typed)])
        return self._last

    def _read_gap(self, gap: range, card: Box) -> dict[Topic, int]:
        """End the sections that end in a gap, and give the place of each topic's new heading outside a sidebar."""
        found: dict[Topic, list[int]] = defaultdict(list)
        for index in gap:
            owner = self._stream.owners[index]
            for topic in self._topics_at(index, card):
                if owner.inside("aside") in (None, card.inside("aside")):
                    found[topic].append(index)
            if self._stream.tokens[index].kind is Kind.HEADING:
                self._start_typed_section(self._stream.tokens[index])
            if index == owner.start:
                self._end_sections_at(owner, card)
                self._drop_empty_sections(found, owner, card)
        choices = {topic: choose_heading(found[topic], topic, self._stream) for topic in sorted(found) if found[topic]}
        return {topic: index for topic, index in choices.items() if index is not None}

    def _topics_at(self, index: int, card: Box) -> list[Topic]:
        token = self._stream.tokens[index]
        if token.kind is Kind.ROUND and self._is_remark(token):
            return []
        return topics_at(index, card, self._stream, self._knowledge)

    def _is_remark(self, round_: Token) -> bool:
        """Under a round's short heading, a sentence that speaks of another round starts none."""
        if Topic.ROUND not in self._open:
            return False
        return is_sentence(round_.text) and not is_sentence(self._open[Topic.ROUND].token.text)

    def _start_typed_section(self, heading: Token) -> None:
        """A heading in typed text ends those of its rank or a lower one, and all but the titles that markup makes."""
        self._typed = [*(above for above in self._typed if above.numbers < heading.numbers), heading]
        self._open = {topic: one for topic, one in self._open.items() if topic in TITLES and one.rank}

    def _end_sections_at(self, line: Box, card: Box) -> None:
        """A heading ends at the next one of its rank or its style, unless that one says something narrower."""
        if not self._open:
            return
        rank, style = rank_of(line), style_of(line)
        ended = [topic for topic, heading in self._open.items() if heading.is_ended_by(rank, style)]
        for topic in [topic for topic in ended if self._open[topic].scope is line.around(card)]:
            if not self._goes_on(topic, line, card):
                self._end(topic)

    def _drop_empty_sections(self, found: dict[Topic, list[int]], line: Box, card: Box) -> None:
        """Forget the titles of this gap whose sections end at a line, with no game in them."""
        titles = [topic for topic in TITLES if found.get(topic)]
        if not titles:
            return
        rank = rank_of(line)
        if rank is None:
            return
        for topic in titles:
            if not self._goes_on(topic, line, card):
                found[topic] = [index for index in found[topic] if (rank_of(self._stream.owners[index]) or rank) < rank]

    def _goes_on(self, topic: Topic, line: Box, card: Box) -> bool:
        """A round's heading does not end a phase, even in the same style, and nor does a group's end a round."""
        branch = branch_of(line, card)
        if len(branch) <= REACH:
            line = branch
        said = [one for index in range(line.start, line.end) for one in self._topics_at(index, card)]
        if topic is Topic.ROUND and Topic.GROUP in said:
            return True
        return any(one >= topic for one in said)

    def _repeats(self, topic: Topic, index: int) -> bool:
        """A title that is printed again over each day starts nothing new."""
        if topic not in self._open:
            return False
        return topic in TITLES and self._open[topic].token == self._stream.tokens[index]

    def _end(self, topic: Topic) -> None:
        """End a topic's heading, those that it always ends, and the day that was printed under any of them."""
        ended = [self._open.pop(one) for one in (topic, *_ENDS.get(topic, ())) if one in self._open]
        if not ended or topic >= Topic.DAY:
            return
        first = min(heading.index for heading in ended)
        for one in self._open.keys() & {Topic.DAY, Topic.HOUR}:
            if self._open[one].index >= first:
                del self._open[one]

    def _end_before_title(self, title: int) -> None:
        """A round or a phase far before a competition's title, in the same gap, was another competition's."""
        for topic in self._open.keys() & _ENDS[Topic.COMPETITION]:
            if self._open[topic].index < title - REACH:
                del self._open[topic]
