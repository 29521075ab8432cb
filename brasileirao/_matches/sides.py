"""Read the two sides and the score out of a few parts."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile

from brasileirao._matches.essentials import essential_parts
from brasileirao._matches.game import Score
from brasileirao._matches.parts import Part, is_code, shape_of, tags_over
from brasileirao._matches.tokens import AT, Kind, ground_in
from brasileirao._text import fold


class Form(IntEnum):
    """How plainly some parts are a game."""

    #: Two names with a dash, a time or nothing between them.
    PAIR = 0
    #: Two names and two bare numbers.
    NUMBERS = 1
    #: A score, or "x" between the names.
    PLAIN = 2


@dataclass
class Sides:
    """Two names in printed order, and their goals."""

    home: Part
    away: Part
    goals: Score | None
    form: Form
    #: The parts that were read, from the first name or figure to the last.
    parts: list[Part]
    #: "A @ B": the visitors are printed first.
    away_first: bool = False
    #: Every bare number after the two names, where both names come first.
    figures: tuple[int, ...] = ()

    @property
    def shape(self) -> str:
        return shape_of(self.parts)

    @property
    def pair(self) -> tuple[Part, Part]:
        return self.home, self.away

    @property
    def names(self) -> tuple[str, str]:
        return self.home.name, self.away.name

    @property
    def has_code(self) -> bool:
        return any(map(is_code, self.names))


#: Each shape in the letters of ``Kind``, with the sides as groups 1 and 2. Half-time follows the final score.
_SHAPES = [
    (re.compile(pattern), form)
    for pattern, form in (
        ("^S(N)d(N)S$", Form.PLAIN),
        ("(N)[Tdn]?S[Sn]{0,2}T?(N)", Form.PLAIN),
        ("(N)[Vd](N)[Td]?(?:V?S|V)", Form.PLAIN),
        ("(N)[Td]?V[Td]?(N)", Form.PLAIN),
        ("(N)(N)T?S", Form.NUMBERS),
        ("(N)(N)V", Form.NUMBERS),
        ("SN?(N)V(N)", Form.PLAIN),
        ("S(N)d(N)", Form.NUMBERS),
        ("^T?S(N)(N)$", Form.NUMBERS),
        ("(N)T?nT?nT?(N)", Form.NUMBERS),
        ("(N)n[VdT]?(N)n", Form.NUMBERS),
        ("(N)nVn?(N)n", Form.NUMBERS),
        ("(N)(N)nn", Form.NUMBERS),
        ("^T?n(N)T?n(N)T?$", Form.NUMBERS),
        ("^T?nn(N)(N)T?$", Form.NUMBERS),
        ("(N)(?:d{1,3}|T{1,2})(N)", Form.PAIR),
        ("^T?(N)d?(N)d{0,2}T?$", Form.PAIR),
    )
]
#: More bare numbers than this make a row one of statistics.
_MOST_OTHER_FIGURES, _MOST_BESIDE_HOUR = 5, 3
#: Names that each have a score of their own are a list, such as one of scorers.
_NAMES_WITH_SCORES = "NSNSNS"
#: A pair with the score of its first leg before it, and that of the return game after it.
BETWEEN_TWO_LEGS = "SNdNS"
_IN_A_ROW = re.compile("NSN|N[Vd]NS|NVN")


def read_sides(parts: list[Part], most_goals: int, score_between: bool = False) -> Sides | None:
    """Find the sides and their goals. With ``score_between``, "A - B" before a score is one side's name."""
    parts = essential_parts(parts, score_between)
    sides = _best_fit(parts, most_goals)
    if sides and sides.home.markup != sides.away.markup:
        sides = _with_twin(sides, parts, most_goals)
    grounds = [part for part in parts if part.kind is Kind.NAME and ground_in(part.text)]
    if not grounds:
        return sides
    others = [part for part in parts if part not in grounds]
    if sides is None:
        return _best_fit(others, most_goals)
    if set(sides.pair).isdisjoint(grounds):
        return sides
    # A club may be named like a ground ("Stade Rennais"), so one is left out only if as plain a game is still there.
    without_grounds = _best_fit(others, most_goals)
    if without_grounds is None or without_grounds.form < sides.form:
        return sides
    return without_grounds


def _with_twin(sides: Sides, parts: list[Part], most_goals: int) -> Sides:
    """In "Bahia | Santos | 2-1 | Salvador", the other side is the name just before the first that is set like it."""
    if sides.shape != "NSN" or not sides.home.markup[1]:
        return sides
    place = parts.index(sides.home)
    twin = parts[place - 1]
    if place == 0 or twin.kind is not Kind.NAME or twin.markup != sides.home.markup:
        return sides
    if twin.box.around(sides.home.box).has_token(parts[place + 1].index):
        return sides
    return _best_fit(parts[place - 1 : place + 2], most_goals) or sides


def _best_fit(parts: list[Part], most_goals: int) -> Sides | None:
    shape = shape_of(parts)
    fits = _fits(shape)
    if not fits:
        return None
    found, form = min(fits, key=lambda fit: _rank(parts, *fit))
    inside = parts[found.start() : found.end()]
    sides = Sides(parts[found.start(1)], parts[found.start(2)], _goals(inside), form, inside)
    sides.away_first = any(part.text == AT for part in parts[found.start(1) : found.start(2)])
    if found[0] == "NNnn":
        after = takewhile(lambda part: part.kind is Kind.NUMBER, parts[found.end(2) :])
        sides.figures = tuple(part.numbers[0] for part in after)
    if sides.goals and max(sides.goals) > most_goals:
        return None
    if _is_something_else(sides, parts, found):
        return None
    return sides


@lru_cache(maxsize=1024)
def _fits(shape: str) -> list[tuple[re.Match[str], Form]]:
    """List every place at which a shape has that of a game."""
    if shape.count(Kind.NAME) < 2:
        return []
    tries = ((pattern.match(shape, start), form) for pattern, form in _SHAPES for start in range(len(shape)))
    return [(found, form) for found, form in tries if found]


def _rank(parts: list[Part], found: re.Match[str], form: Form) -> tuple[int, bool, int]:
    """The plainest form is best, then one with figures, then the one whose names are closest in the tree."""
    home, away = parts[found.start(1)].box, parts[found.start(2)].box
    has_figures = Kind.SCORE in found[0] or Kind.NUMBER in found[0]
    return -form, not has_figures, len(home.around(away))


def _goals(parts: list[Part]) -> Score | None:
    scores = [part for part in parts if part.kind is Kind.SCORE]
    numbers = [number for part in scores[:1] or parts for number in part.numbers]
    return (numbers[0], numbers[1]) if numbers else None


def _is_something_else(sides: Sides, parts: list[Part], found: re.Match[str]) -> bool:
    """Tell the rows of statistics, references and icons that have the shape of a game."""
    if _NAMES_WITH_SCORES in found.string:
        return True
    if _is_second_side(parts, found.start()):
        return True
    if _is_statistics(sides, found.string):
        return True
    are_icons = sides.home.is_hint and found[0].strip(Kind.TIME) == "NN"
    if are_icons:
        return True
    if sides.form is Form.PAIR:
        return fold(sides.home.name) == fold(sides.away.name)
    return _are_references(parts[found.start() : found.end() + 1])


def _is_second_side(parts: list[Part], place: int) -> bool:
    """A name after an "x" in its own text is the visitors, also if the text before the "x" did not read as a name."""
    if place == 0 or shape_of(parts[place - 1 : place + 1]) != "VN":
        return False
    return parts[place - 1].box is parts[place].box and parts[place].box is not parts[place + 1].box


def _is_statistics(sides: Sides, shape: str) -> bool:
    """Tell whether there are too many bare figures around some sides for them to be a game."""
    figures = shape.count(Kind.NUMBER)
    other_figures = figures - sides.shape.count(Kind.NUMBER)
    if sides.shape == "NnnN" and Kind.TIME in shape:  # A game's number, its round and its crowd may stand around it.
        return other_figures > _MOST_BESIDE_HOUR
    if sides.form is not Form.PLAIN:  # Two bare numbers are then just two columns of some table.
        return other_figures > (2 if sides.goals else 1)
    # "ATL @ NYK 36:14" says where a player's game was, and then the minutes played.
    is_doubtful = sides.away_first or "NnS" in sides.shape
    return is_doubtful and figures > _MOST_OTHER_FIGURES


def _are_references(parts: list[Part]) -> bool:
    """In "João 3:16 | Lucas 2:1" each name has figures of its own, in its own element."""
    if shape_of(parts) != "NSNS":
        return False
    first, first_figures, second, second_figures = (part.box for part in parts)
    return first is not second and (first, second) == (first_figures, second_figures)


def games_in_a_row(parts: list[Part]) -> list[list[Part]]:
    """Find games that follow each other with no element of their own. Every score must belong to one."""
    shape = shape_of(parts)
    games = list(_IN_A_ROW.finditer(shape))
    if len(games) < 2 or sum(Kind.SCORE in game[0] for game in games) != shape.count(Kind.SCORE):
        return []
    return [parts[game.start() : game.end()] for game in games]


def in_full(parts: list[Part], coded: Sides, most_goals: int) -> Sides:
    """Read a card again without its codes, where full names stand on both sides of them in like elements."""
    sides = read_sides([part for part in parts if not is_code(part.text)], most_goals)
    if sides is None or sides.goals != coded.goals:
        return coded
    return sides if tags_over(sides.home.box) == tags_over(sides.away.box) else coded
