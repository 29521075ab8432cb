"""Choose the possible cards that are games, and grow each to all that is printed about its game."""

import re
from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from itertools import groupby

from brasileirao._knowledge import Knowledge
from brasileirao._matches.card_lists import FEWEST_IN_LIST, Candidate, CardList
from brasileirao._matches.entries import unread_entries
from brasileirao._matches.evidence import is_game
from brasileirao._matches.finder import MAX_TOKENS, PIECE, Card, possible_cards, teams_of
from brasileirao._matches.like_names import take_like_names
from brasileirao._matches.parts import Part, is_code, parts_of
from brasileirao._matches.side_columns import keep_side_columns
from brasileirao._matches.sides import Form, in_full, read_sides
from brasileirao._matches.split_names import join_split_names
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.strips import without_strips
from brasileirao._matches.tokens import Kind

#: A typed line is among games if one is this few tokens away: a day, or a line of scorers.
_NEXT_LINE = 3
#: A table with more rows than this is a list, and no one game's card.
_ROWS_IN_CARD = 3
#: What may follow a game and be its own: a few tokens, up to the next round or heading.
_MOST_FOLLOWING, _HEADING = 8, re.compile("[RhM]")
#: The lines under a game, to the last with a round, a day, an hour or a ground. Its scorers end them.
_DETAILS = re.compile("[^FmS]{0,16}[RDGT][Ntd]{0,3}")
#: Details follow the games of a list if they follow more than this share of them.
_MOST = 2 / 3


def cards_of(stream: Stream, is_sporting: bool, knowledge: Knowledge, read_apart: list[Box]) -> list[Card]:
    """List a page's cards in order. ``read_apart`` has the boxes that are read in another way."""
    most_goals = knowledge.sport.most_goals
    keep_side_columns(stream, knowledge)
    possible = [
        card for card in possible_cards(stream, most_goals) if not any(box.holds(card.sides_box) for box in read_apart)
    ]
    _read_like_neighbours(possible, stream, most_goals)
    take_like_names(possible, stream, knowledge)
    join_split_names(possible, stream, knowledge)
    cards = _games_among(possible, stream, is_sporting, knowledge)
    limits = [0, *(edge for card in cards for edge in (card.sides_box.start, card.sides_box.end)), len(stream.tokens)]
    for place, card in enumerate(cards):
        _widen(card, range(limits[2 * place], limits[2 * place + 3] + 1), stream, most_goals)
    cards = sorted([*cards, *unread_entries(cards, stream, knowledge)], key=lambda card: card.sides_box.start)
    for _, run in groupby(cards, key=lambda card: card.box.parent):
        _take_what_follows(list(run), stream, most_goals)
    for tag in (LINE, "tr"):
        _take_details_under(tag, cards, stream)
    _read_doubled_goals(cards)
    _keep_lone_codes(cards)
    return without_strips(cards, stream)


def _read_like_neighbours(possible: list[Card], stream: Stream, most_goals: int) -> None:
    """Where most cards of a list have the score between the sides, "A - B" before a score is one side."""
    shapes = Counter((card.style, card.sides.shape) for card in possible)
    for card in [card for card in possible if card.sides.shape == "NdNS"]:
        if shapes[card.style, "NSN"] > shapes[card.style, "NdNS"]:
            card.sides = read_sides(parts_of(stream, card.sides_box), most_goals, score_between=True) or card.sides


def _games_among(possible: list[Card], stream: Stream, is_sporting: bool, knowledge: Knowledge) -> list[Card]:
    """Weigh each card by itself, and then those that fall short again, beside the games that were found."""
    lists: dict[tuple[Form, tuple[str, ...]], list[Card]] = defaultdict(list)
    for card in possible:
        lists[card.sides.form, card.style].append(card)
    card_lists = [CardList(cards, stream, knowledge, is_sporting) for cards in lists.values()]
    list_of = {card: card_list for card_list in card_lists for card in card_list.cards}
    games = [card for card in possible if is_game(Candidate(card, list_of[card], set()))]
    if not games:
        return []
    teams, accepted = teams_of(games), set(games)
    for card in [card for card in possible if card not in accepted]:
        if is_game(Candidate(card, list_of[card], teams, _is_among(card.sides_box, games))):
            accepted.add(card)
            if card.sides_box.tag == LINE:  # A run of fixtures may reach far from the last result.
                insort(games, card, key=lambda game: game.sides_box.start)
    return [card for card in possible if card in accepted]


def _is_among(box: Box, games: list[Card]) -> bool:
    """Tell whether the game before or after a box is in the same list, in the same kind of element."""
    place = bisect_left(games, box.start, key=lambda card: card.sides_box.start)
    return any(_are_like_entries(box, game.sides_box) for game in games[max(0, place - 1) : place + 1])


def _are_like_entries(one: Box, other: Box) -> bool:
    """Tell whether two boxes are near lines, are like entries of one list, or stand alike in two of its entries."""
    if one.tag != other.tag:
        return False
    if one.tag == LINE:
        return max(one.start - other.end, other.start - one.end) <= _NEXT_LINE
    if one.parent is None or other.parent is None:
        return False
    if one.parent is other.parent:
        return one.element.get("class") == other.element.get("class") or one.tag in ("tr", "li")
    return one.parent.tag == other.parent.tag == "li" and one.parent.parent is other.parent.parent


def _widen(card: Card, room: range, stream: Stream, most_goals: int) -> None:
    """Grow a card to all that is around its sides and no other game's, and read again what was missing."""
    while card.box.parent is not None and _may_grow(card.box, card.box.parent, room):
        has_grown = len(card.box.parent) > len(card.box)
        card.box = card.box.parent
        if not has_grown:
            continue
        if card.sides.has_code:
            card.sides = in_full(parts_of(stream, card.box), card.sides, most_goals)
        _look_for_score(card, stream, most_goals)


def _may_grow(box: Box, parent: Box, room: range) -> bool:
    if box.tag in (LINE, PIECE) or len(parent) > MAX_TOKENS:
        return False
    if box.tag == "tr" and len(parent.element) > _ROWS_IN_CARD:
        return False
    return parent.start in room and parent.end in room


def _look_for_score(card: Card, stream: Stream, most_goals: int) -> None:
    """Read a card again as far as it has grown. In a row, a town or a referee may stand before the score."""
    if card.sides.goals is not None:
        return
    parts = parts_of(stream, card.box)
    if card.box.tag == "tr" and card.sides_box.tag != "tr":
        parts = [part for part in parts if part.kind is not Kind.NAME or card.sides_box.has_token(part.index)]
    sides = read_sides(parts, most_goals)
    if sides and sides.home.index == card.sides.home.index:
        card.sides = sides


def _take_what_follows(cards: list[Card], stream: Stream, most_goals: int) -> None:
    """Give each card of a list what stands after it, if days, scores or states follow the games."""
    parent, start = cards[0].box.parent, cards[0].box.start
    if len(cards) < 2 or parent is None:
        return
    ends = [*(card.box.start for card in cards[1:]), parent.end]
    gaps = [stream.shape[card.box.end : end][:_MOST_FOLLOWING] for card, end in zip(cards, ends, strict=True)]
    following = [_HEADING.split(gap)[0] for gap in gaps]
    before = stream.shape[max(parent.start, start - len(following[0])) : start]
    kinds = set("DSF").intersection(following[-1]).difference(before)
    if not any(sum(kind in shape for shape in following) > len(cards) * _MOST for kind in kinds):
        return
    for card, shape in zip(cards, following, strict=True):
        card.box = Box(PIECE, card.box.element, parent, card.box.start, card.box.end + len(shape))
        _look_for_score(card, stream, most_goals)


def _take_details_under(tag: str, cards: list[Card], stream: Stream) -> None:
    """Where each game is a line or a row in a paragraph or a table of its own, the day under it is its own too."""
    lines = [card for card in cards if card.box.tag == tag]
    counts = Counter(card.box.parent for card in lines)
    if len(cards) < 2 or len(counts) < len(lines):
        return
    if any(_has_day_over_it(card.box, stream) for card in lines):
        return
    starts = [*(card.box.start for card in cards), len(stream.tokens)]
    for card in lines:
        paragraph = card.box.parent or card.box
        is_last = starts[bisect_right(starts, card.box.start)] >= paragraph.end
        details = _DETAILS.match(stream.shape, card.box.end, paragraph.end)
        if is_last and details:
            card.box = Box(PIECE, card.box.element, paragraph, card.box.start, details.end())


def _has_day_over_it(line: Box, stream: Stream) -> bool:
    """Tell whether a day stands before a line in its own paragraph. One under it is then another game's."""
    return Kind.DATE in stream.shape[(line.parent or line).start : line.start]


def _read_doubled_goals(cards: list[Card]) -> None:
    """Where every card prints each side's goals twice, "A B 2 2 1 1" is 2-1."""
    fours = [card.sides for card in cards if len(card.sides.figures) == 4]
    if len(fours) >= FEWEST_IN_LIST and all(sides.figures[::2] == sides.figures[1::2] for sides in fours):
        for sides in fours:
            sides.goals = sides.figures[0], sides.figures[2]


def _keep_lone_codes(cards: list[Card]) -> None:
    """Where a list prints most names in full, "CRB" or "QPR" is a name too, and does not give way to its crest's."""
    lists: dict[tuple[str, ...], list[Part]] = defaultdict(list)
    for card in cards:
        lists[card.style] += [card.sides.home, card.sides.away]
    for sides in lists.values():
        codes = [side for side in sides if is_code(side.text)]
        if len(codes) * 2 < len(sides):
            for side in codes:
                side.hints.clear()
