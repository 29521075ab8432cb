"""Choose the cores that are games, and grow each into its card."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import groupby, product

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.cores import MAX_TOKENS, PIECE, Card, cores_of
from brasileirao._matches.entries import unread_entries
from brasileirao._matches.evidence import is_game
from brasileirao._matches.looks import branch_of
from brasileirao._matches.parts import Part, is_code, parts_of, shape_of
from brasileirao._matches.series import SERIES, Candidate, Series
from brasileirao._matches.sides import Form, in_full, read_sides
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind
from brasileirao._page.regions import is_boilerplate
from brasileirao._text import fold

#: A typed line is among games if one is this few tokens away: a day, or a line of scorers.
_NEXT_LINE = 3
#: A table with more rows than this is a list, and no one game's card.
_ROWS_IN_CARD = 3
#: What may follow a game and be its own: a few tokens, up to the next round or heading.
_FOLLOWING = re.compile("[^RhM]{0,8}")
#: Details follow the games of a list if they follow more than this share of them.
_MOST = 2 / 3
#: Games above a page's headline are the site's strip, if those below it are at least this share of all.
_OWN_SHARE = 1 / 3


def cards_of(stream: Stream, is_sporting: bool, knowledge: Knowledge, read_apart: list[Box]) -> list[Card]:
    """List a page's cards in order. ``read_apart`` has the boxes that are read in another way."""
    most_goals = knowledge.sport.most_goals
    cores = [card for card in cores_of(stream, most_goals) if not any(box.holds(card.core) for box in read_apart)]
    _read_like_neighbours(cores, stream, most_goals)
    for card in cores:
        _take_like_names(card, stream, knowledge)
    cards = _games_among(cores, stream, is_sporting, knowledge)
    limits = [0, *(edge for card in cards for edge in (card.core.start, card.core.end)), len(stream.tokens)]
    for place, card in enumerate(cards):
        _widen(card, range(limits[2 * place], limits[2 * place + 3] + 1), stream, most_goals)
    cards = sorted([*cards, *unread_entries(cards, stream, knowledge)], key=lambda card: card.core.start)
    for _, run in groupby(cards, key=lambda card: card.box.parent):
        _take_what_follows(list(run), stream, most_goals)
    _undouble(cards)
    _keep_lone_codes(cards)
    return _without_strips(cards, stream)


def _read_like_neighbours(cores: list[Card], stream: Stream, most_goals: int) -> None:
    """Where most cards of a list have the score between the sides, "A - B" before a score is one side."""
    shapes: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for card in cores:
        shapes[card.style][shape_of(card.sides.parts)] += 1
    for card in cores:
        if shape_of(card.sides.parts) == "NdNS" and shapes[card.style]["NSN"] > shapes[card.style]["NdNS"]:
            card.sides = read_sides(parts_of(stream, card.core), most_goals, score_between=True) or card.sides


def _take_like_names(card: Card, stream: Stream, knowledge: Knowledge) -> None:
    """A side's box may also name its town, its coach or a scorer. The teams are the names that look alike."""
    sides = card.sides
    if sides.form is Form.PAIR or stream.count(Kind.NAME, card.core) < 3 or sides.home.markup == sides.away.markup:
        return
    names = [part for part in parts_of(stream, card.core) if part.kind is Kind.NAME]
    home_box, away_box = branch_of(sides.home.box, sides.away.box), branch_of(sides.away.box, sides.home.box)
    homes, aways = ([name for name in names if box.start <= name.index < box.end] for box in (home_box, away_box))
    pairs = [(home, away) for home, away in product(homes, aways) if home.markup == away.markup and home is not away]
    if pairs and not home_box.holds(away_box) and not away_box.holds(home_box):
        sides.home, sides.away = max(pairs, key=lambda pair: _count_clubs(pair, knowledge))


def _count_clubs(names: tuple[Part, Part], knowledge: Knowledge) -> int:
    return sum(bool(knowledge.clubs.candidates(name.name).ids) for name in names)


def _games_among(cores: list[Card], stream: Stream, is_sporting: bool, knowledge: Knowledge) -> list[Card]:
    """Weigh each card by itself, and then those that fall short again, beside the games that were found."""
    lists: dict[tuple[Form, tuple[str, ...]], list[Card]] = defaultdict(list)
    for card in cores:
        lists[card.sides.form, card.style].append(card)
    all_series = [Series(cards, stream, knowledge, is_sporting) for cards in lists.values()]
    series_of = {card: series for series in all_series for card in series.cards}
    games = [card for card in cores if is_game(Candidate(card, series_of[card], set()))]
    teams, accepted = _teams(games), set(games)
    for card in cores if games else ():
        if card not in accepted and is_game(Candidate(card, series_of[card], teams, _is_among(card.core, games))):
            accepted.add(card)
    return [card for card in cores if card in accepted]


def _teams(cards: list[Card]) -> set[str]:
    return {fold(name) for card in cards for name in card.sides.names}


def _is_among(box: Box, games: list[Card]) -> bool:
    """Tell whether the game before or after a box is in the same list, in the same kind of element."""
    place = bisect_left(games, box.start, key=lambda card: card.core.start)
    for game in games[max(0, place - 1) : place + 1]:
        if box.tag == LINE:
            distance = max(box.start - game.core.end, game.core.start - box.end)
            if game.core.tag == LINE and distance <= _NEXT_LINE:
                return True
        elif _are_cousins(box, game.core):
            return True
    return False


def _are_cousins(one: Box, other: Box) -> bool:
    """Tell whether two boxes are like entries of one list, or stand alike in two of its entries."""
    if one.tag != other.tag or one.parent is None or other.parent is None:
        return False
    if one.parent is other.parent:
        return one.element.get("class") == other.element.get("class") or one.tag in ("tr", "li")
    return one.parent.tag == other.parent.tag == "li" and one.parent.parent is other.parent.parent


def _widen(card: Card, room: range, stream: Stream, most_goals: int) -> None:
    """Grow a card to all that is around its core and no other game's, and read again what was missing."""
    while card.box.tag not in (LINE, PIECE) and card.box.parent is not None:
        box = card.box.parent
        is_list = card.box.tag == "tr" and len(box.element) > _ROWS_IN_CARD
        if box.start not in room or box.end not in room or len(box) > MAX_TOKENS or is_list:
            return
        has_grown = len(box) > len(card.box)
        card.box = box
        if has_grown and card.sides.has_code:
            card.sides = in_full(parts_of(stream, box), card.sides, most_goals) or card.sides
        if has_grown:
            _look_for_score(card, stream, most_goals)


def _look_for_score(card: Card, stream: Stream, most_goals: int) -> None:
    if card.sides.goals is None:
        sides = read_sides(parts_of(stream, card.box), most_goals)
        if sides and sides.home.index == card.sides.home.index:
            card.sides = sides


def _take_what_follows(cards: list[Card], stream: Stream, most_goals: int) -> None:
    """Give each card of a list what stands after it, if days, scores or states follow the games."""
    parent = cards[0].box.parent
    if len(cards) < 2 or parent is None:
        return
    ends = [*(card.box.start for card in cards[1:]), parent.end]
    after = [_FOLLOWING.match(stream.shape, card.box.end, end) for card, end in zip(cards, ends, strict=True)]
    following = [found[0] if found else "" for found in after]
    before = stream.shape[max(parent.start, cards[0].box.start - len(following[0])) : cards[0].box.start]
    kinds = [kind for kind in "DSF" if kind not in before and kind in following[-1]]
    if not any(sum(kind in shape for shape in following) > len(cards) * _MOST for kind in kinds):
        return
    for card, shape in zip(cards, following, strict=True):
        card.box = Box(PIECE, card.box.element, parent, card.box.start, card.box.end + len(shape))
        _look_for_score(card, stream, most_goals)


def _undouble(cards: list[Card]) -> None:
    """ "A B 2 2 1 1" in every card is 2-1, with each side's goals printed twice."""
    fours = [card.sides for card in cards if len(card.sides.figures) == 4]
    if len(fours) >= SERIES and all(sides.figures[::2] == sides.figures[1::2] for sides in fours):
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


def _without_strips(cards: list[Card], stream: Stream) -> list[Card]:
    """Leave out the games in a site's header, footer or ticker, when the page has its own.

    With none of its own, a scoreboard there is still read, but the links of a menu are not.
    """
    edges: dict[Box, bool] = {}
    own = [card for card in cards if not _is_at_edge(card.box, edges)]
    if not own:
        return [card for card in cards if stream.count("DT", card.box) or _is_scoreboard(card)]
    headline = next((box.start for box in stream.owners if box.tag == "h1"), 0)
    below = [card for card in own if card.box.end > headline]
    is_own_list = len(below) >= SERIES and len(below) >= len(own) * _OWN_SHARE
    return below if is_own_list else own


def _is_scoreboard(card: Card) -> bool:
    return card.sides.goals is not None and card.sides.home.box is not card.sides.away.box


def _is_at_edge(box: Box, known: dict[Box, bool]) -> bool:
    """``known`` keeps the answers for the boxes that many cards are in."""
    unknown = []
    answer = False
    for around in box.lineage():
        if around in known:
            answer = known[around]
            break
        unknown.append(around)
    for around in reversed(unknown):
        element = around.element
        names = f"{element.get('id', '')} {element.get('class', '')}"
        is_strip = around.tag not in ("html", "body") and load_match_words().classes.strip.find(names) is not None
        answer = known[around] = answer or is_strip or is_boilerplate(element)
    return answer
