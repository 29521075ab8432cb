"""Find the smallest boxes that read as a game."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from brasileirao._matches.parts import Part, parts_of, shape_of
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.sides import Form, Sides, games_in_a_row, read_sides
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind, Meaning, Token
from brasileirao._text import fold

#: A card has at most this many tokens, and the box of its sides at most this many names: sides, ground, referee, links.
MAX_TOKENS = 48
_MAX_NAMES = 7
#: A text of this many words is a sentence or a headline.
_SENTENCE = 6
#: A box around more pairs of names than this is their list.
_MOST_PAIRS = 2
#: The tags around a side that tell one list's cards from another's.
_STYLE_DEPTH = 4
#: The tag of a box that is cut out of an element with several games.
PIECE = "#piece"
_HAS_GAME = re.compile("N.*[SV].*N")
#: Two rows of a table with a side and its goals each, and a day or an hour for both.
_TWO_ROWS = re.compile("[DT]+[^Nn]*N[^Nn]*n[^Nn]*?N[^Nn]*n")
#: A day, an hour or a state, and then two sides with their goals or with dashes for them.
_LINE_EACH = re.compile("[DTF]{1,3}N(?:Nnn|nnN|nNn|Ndd|ddN)(?!n)")


@dataclass(eq=False)
class Card:
    """What a page prints about one game."""

    #: The smallest box that holds the sides, and the largest that holds no other game.
    sides_box: Box
    box: Box
    sides: Sides

    @cached_property
    def style(self) -> tuple[str, ...]:
        """What the cards of one list have in common: the tags from the home side out to the box of both."""
        around = (box.tag for box in self.sides.home.box.lineage() if box.holds(self.sides_box))
        return tuple(islice(around, _STYLE_DEPTH))

    def marks(self, stream: Stream) -> set[str]:
        """Give the state that stands in place of the score, also with a cell for each letter: "W | x | O"."""
        between = stream.tokens[self.sides.home.index + 1 : self.sides.away.index]
        state = bare_state(" ".join(token.text for token in between if token.kind is not Kind.HINT))
        return {state} if state else set()

    def recalled_by(self, stream: Stream) -> Token | None:
        """Give the caption in its own text that makes this an earlier meeting: "Ida: Santos 2 x 1 Bahia"."""
        before = self.sides.home.index - 1
        if before < 0 or stream.owners[before] is not self.sides.home.box:
            return None
        if stream.tokens[before].meaning is not Meaning.OTHER_GAME:
            return None
        return stream.tokens[before]


def teams_of(cards: list[Card]) -> set[str]:
    """Give the folded names of some cards' sides."""
    return {fold(name) for card in cards for name in card.sides.names}


def possible_cards(stream: Stream, most_goals: int) -> list[Card]:
    """List all that has the shape of a game, in page order."""
    finder = _Finder(stream, most_goals)
    for box in stream.boxes:
        shape = stream.shape_in(box)
        if shape.count(Kind.NAME) >= 2 or shape.count(Kind.HINT) >= 2:
            finder.try_box(box)
    return sorted([*finder.games, *finder.pairs], key=lambda card: card.sides_box.start)


class _Finder:
    """Takes boxes from the inside out. A box around a bare pair of names may still turn out to be the game."""

    def __init__(self, stream: Stream, most_goals: int) -> None:
        self._stream, self._most_goals = stream, most_goals
        self.games: list[Card] = []
        self.pairs: list[Card] = []
        self._last_tried = (0, 0)
        self._last_row = -1

    def try_box(self, box: Box) -> None:
        """Read a box as one game or as a row of games, unless one with the same tokens has been read."""
        if (box.start, box.end) == self._last_tried:
            return
        if self._holds_games(box, 1):
            if len(box) <= MAX_TOKENS and not self._holds_games(box, 2):
                self._try_around_title(box)
                self._try_before_inner_game(box)
            return
        if self._try_row(box):
            return
        if len(box) <= MAX_TOKENS and not _has_lines(box, self._stream):
            self._last_tried = box.start, box.end
            self._try_card(box)

    def _holds_games(self, box: Box, count: int) -> bool:
        return len(self.games) >= count and self.games[-count].sides_box.start >= box.start

    def _try_card(self, box: Box) -> None:
        inner = list(takewhile(lambda card: box.holds(card.sides_box), reversed(self.pairs[-_MOST_PAIRS - 1 :])))
        if len(inner) > _MOST_PAIRS:
            return
        parts = parts_of(self._stream, box)
        if shape_of(parts).count(Kind.NAME) > _MAX_NAMES:
            return
        sides = read_sides(parts, self._most_goals)
        if sides is None:
            return
        if sides.form > Form.PAIR:
            del self.pairs[len(self.pairs) - len(inner) :]
            self.games.append(Card(box, box, sides))
        elif not inner and not _is_parted(sides, self._stream):
            self.pairs.append(Card(box, box, sides))

    def _try_around_title(self, box: Box) -> None:
        """A card with a title such as "Bahia x Santos" may have the same sides again, with their goals."""
        title = self.games[-1]
        if title.sides.goals or self._stream.count("NH", box) < 4 or not self._stream.count("Sn", box):
            return
        parts = [part for part in parts_of(self._stream, box, merge=False) if not title.box.has_token(part.index)]
        sides = read_sides(parts, self._most_goals)
        if sides and sides.goals and sides.names == title.sides.names:
            self._drop_pairs_in(box)
            self.games[-1] = Card(box, box, sides)

    def _drop_pairs_in(self, box: Box) -> None:
        while self.pairs and box.holds(self.pairs[-1].sides_box):
            self.pairs.pop()

    def _try_before_inner_game(self, box: Box) -> None:
        """A game's box may end in another game's, as when a fixture recalls the first leg."""
        inner = self.games[-1]
        if not _HAS_GAME.search(self._stream.shape, box.start, inner.sides_box.start):
            return
        before = Box(PIECE, box.element, box, box.start, inner.sides_box.start)
        sides = read_sides(parts_of(self._stream, before), self._most_goals)
        if sides is None or sides.form is not Form.PLAIN:
            return
        if set(sides.names) == set(inner.sides.names):
            self.games.insert(-1, Card(before, before, sides))

    def _try_row(self, box: Box) -> bool:
        """Only the innermost box that has several scores is tried as a row, so that no token is read twice."""
        stream = self._stream
        if box.start <= self._last_row or stream.count("NH", box) < 4:
            return False
        if stream.count("SV", box) > 1:
            self._last_row = box.start
            row = _row_of_cards(box, stream, self._most_goals)
        elif box.tag == "pre":
            row = _cards_of_lines(box, stream, self._most_goals)
        else:
            row = _cards_of_two_rows(box, stream, self._most_goals)
        if row:
            self._drop_pairs_in(box)
            self.games += row
        return bool(row)


def _is_parted(sides: Sides, stream: Stream) -> bool:
    """Two names with a sentence between them are the labels of two stories."""
    between = stream.tokens[sides.home.index : sides.away.index]
    return any(token.kind is Kind.TEXT and len(token.text.split()) >= _SENTENCE for token in between)


def _row_of_cards(box: Box, stream: Stream, most_goals: int) -> list[Card]:
    """Cut up a box that holds several games and no element for each: two in a table's row, or a CSS grid."""
    # A game's return may stand beside it, so that one name is there twice running.
    games = games_in_a_row(parts_of(stream, box)) or games_in_a_row(parts_of(stream, box, merge=False))
    if not games or not all(_is_together(game, box) for game in games):
        return []
    cards = []
    for game in games:
        sides_box = Box(PIECE, box.element, box, game[0].index, game[-1].index + 1)
        if stream.shape[sides_box.end - 1 : sides_box.end + 2] in ("ndn", "nVn"):  # A score that is cut up ends later.
            sides_box.end += 2
        sides = read_sides(game, most_goals)
        if sides:
            cards.append(Card(sides_box, sides_box, sides))
    return cards


def _is_together(game: list[Part], box: Box) -> bool:
    """A game lies in the box itself, or has a line for each of its parts. One with its own box was tried there."""
    if game[0].box.around(game[-1].box) is not box:
        return False
    units = {_unit(part.box, box) for part in game}
    if units == {box}:
        return True
    return len(units) == len(game) and all(unit.tag == LINE for unit in units)


def _cards_of_two_rows(box: Box, stream: Stream, most_goals: int) -> list[Card]:
    """Cut up a table in which each side has a row, and the day or the hour spans the two."""
    if box.tag not in ("table", "tbody"):
        return []
    cards = []
    for found in _TWO_ROWS.finditer(stream.shape, box.start, box.end):
        sides_box = Box(PIECE, box.element, box, found.start(), found.end())
        sides = read_sides(parts_of(stream, sides_box), most_goals)
        if sides is None:
            return []
        first, second = _unit(sides.home.box, box), _unit(sides.away.box, box)
        if stream.columns.carried.get(first.element) or not stream.columns.carried.get(second.element):
            return []
        sides_box.start, sides_box.end = first.start, second.end
        cards.append(Card(sides_box, sides_box, sides))
    return cards


def _cards_of_lines(box: Box, stream: Stream, most_goals: int) -> list[Card]:
    """Cut up typed text with a line for each side and for each side's goals, as a page of cards is when copied."""
    cards = []
    for found in _LINE_EACH.finditer(stream.shape, box.start, box.end):
        sides_box = Box(PIECE, box.element, box, found.start(), found.end())
        parts = parts_of(stream, sides_box, merge=False)
        sides = read_sides(parts, most_goals)
        if sides and len({part.box for part in sides.parts}) == len(sides.parts):
            cards.append(Card(sides_box, sides_box, sides))
    return cards


def _unit(inner: Box, box: Box) -> Box:
    """Give the typed line or the table's row that something in a box is on, or else the box."""
    for around in inner.lineage():
        if around is box or around.tag in (LINE, "tr"):
            break
    return around


def _has_lines(box: Box, stream: Stream) -> bool:
    """Typed lines and table rows are each their own game, or none. Only a pair of rows may be one."""
    named = [stream.owners[index] for index in stream.indexes_of(Kind.NAME, box)]
    most = 1 if box.tag == "pre" else 2
    return len(named) > most and len({_unit(owner, box) for owner in named}) > most
