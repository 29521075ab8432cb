"""Read the entries of a list of games that do not read as games by themselves.

The other entries show where the sides stand. So a club is still found if its name looks like something else, as
"Gol Gohar", "Crvena zvezda" and "2 de Mayo" do, and a game is found if something unknown stands in place of its score.
"""

from bisect import bisect_left
from collections import defaultdict

from brasileirao._knowledge import Knowledge
from brasileirao._matches.finder import MAX_TOKENS, Card, teams_of
from brasileirao._matches.parts import Part, parts_of, tags_over
from brasileirao._matches.sides import Form, Sides, read_sides
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind, Token
from brasileirao._text import fold

#: The tag and the class of an entry, and the class of its list. Each round may have a list of its own.
_Style = tuple[str, str | None, str | None]

#: It takes this many games to show what a list's entries are like.
FEWEST_MODELS = 2
#: A text of more words that does not look like a name is a sentence.
_MOST_WORDS = 3


def unread_entries(cards: list[Card], stream: Stream, knowledge: Knowledge) -> list[Card]:
    """Find the games among the boxes that stand beside cards, in the same kind of element, and hold none."""
    lists: dict[tuple[Box | None, str], list[Card]] = defaultdict(list)
    for card in cards:
        lists[card.box.parent, card.box.tag].append(card)
    by_style: dict[_Style, list[Card]] = defaultdict(list)
    for card in cards:
        if card.box.element.get("class"):
            by_style[_style_of(card.box)].append(card)
    starts = [card.sides_box.start for card in cards]
    teams = teams_of(cards)
    found = []
    for box in stream.boxes:
        games = lists.get((box.parent, box.tag)) or by_style.get(_style_of(box), [])
        if len(games) < FEWEST_MODELS or len(box) > MAX_TOKENS:
            continue
        if bisect_left(starts, box.start) != bisect_left(starts, box.end):
            continue
        sides = _read_like(games, box, stream, knowledge) or _two_known_teams(box, teams, stream, knowledge)
        if sides:
            found.append(Card(box, box, sides))
    return found


def _style_of(box: Box) -> _Style:
    return box.tag, box.element.get("class"), (box.parent or box).element.get("class")


def _read_like(games: list[Card], box: Box, stream: Stream, knowledge: Knowledge) -> Sides | None:
    """Read a box with one of its texts, or two names around a dash, as a side. It must then be like a game's."""
    if not stream.count("SVTn", box) or not stream.count(Kind.NAME, box):
        return None
    doubtful = [index for index in range(box.start, box.end) if _may_be_name(stream.tokens[index], knowledge)]
    for index in [None, *doubtful]:
        sides = read_sides(parts_of(stream, box, as_name=index), knowledge.sport.most_goals, score_between=True)
        if sides is None or not _has_new_side(sides, index, stream):
            continue
        if not any(_layout(game.sides) == _layout(sides) for game in games):
            continue
        if index is not None:
            stream.put(index, Token(Kind.NAME, stream.tokens[index].text))
        return sides
    return None


def _may_be_name(token: Token, knowledge: Knowledge) -> bool:
    """A name is short, and starts with a capital or a figure. "Santos vence" is a club's name and another word."""
    words = token.text.split()
    if token.kind not in (Kind.TEXT, Kind.DATE) or token.is_markup:
        return False
    if not 0 < len(words) <= _MOST_WORDS:
        return False
    if any(knowledge.clubs.candidates(word).famous for word in words):
        return False
    return words[0].isalnum() and not words[0].islower()


def _has_new_side(sides: Sides, as_name: int | None, stream: Stream) -> bool:
    """Sides that are read just as before have been weighed already, and were found to be no game."""
    if as_name is not None:
        return as_name in (sides.home.index, sides.away.index)
    return any(stream.shape[side.index + 1 : side.index + 3] == "dN" and " - " in side.text for side in sides.pair)


def _layout(sides: Sides) -> tuple[str, list[str], list[str]]:
    """Give the order of a game's parts, and the tags over each side. A dash before a name is lost with a date."""
    return sides.shape.replace(Kind.DASH, ""), tags_over(sides.home.box), tags_over(sides.away.box)


def _two_known_teams(box: Box, teams: set[str], stream: Stream, knowledge: Knowledge) -> Sides | None:
    """Read an element that has two teams and no figures, or those of an awarded game."""
    if box.tag == LINE:
        return None
    is_awarded = any(token.state == "awarded" for token in stream.tokens_in(box))
    if stream.count("nS", box) and not is_awarded:
        return None
    known = [part for part in parts_of(stream, box) if _is_team(part, teams, knowledge)]
    if len(known) != 2 or known[0].name == known[1].name:
        return None
    return Sides(known[0], known[1], None, Form.PAIR, known)


def _is_team(part: Part, teams: set[str], knowledge: Knowledge) -> bool:
    if part.kind is not Kind.NAME:
        return False
    return fold(part.name) in teams or bool(knowledge.clubs.candidates(part.name).ids)
