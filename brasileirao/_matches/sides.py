"""Read the two sides and the score out of a few parts."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile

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
        ("(N)[Tdn]?S[Sn]{0,2}T?(N)", Form.PLAIN),
        ("(N)[Vd](N)[Td]?[SV]", Form.PLAIN),
        ("(N)[Td]?V[Td]?(N)", Form.PLAIN),
        ("(N)(N)T?S", Form.NUMBERS),
        ("(N)(N)V", Form.NUMBERS),
        ("SN?(N)V(N)", Form.PLAIN),
        ("S(N)d(N)", Form.NUMBERS),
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
_MOST_OTHER_FIGURES = 5
_AROUND_SCORE = re.compile("(N(?:dN)*)T?(S+|V|nn)T?(N(?:dN)*)")
_AROUND_HOUR = re.compile("(N(?:dN)*)(T)(N(?:dN)*)")
_IN_A_ROW = re.compile("NSN|N[Vd]NS|NVN")


def read_sides(parts: list[Part], most_goals: int, score_between: bool = False) -> Sides | None:
    """Find the sides and their goals. With ``score_between``, "A - B" before a score is one side's name."""
    parts = _with_dashed_names(_before_ground(parts), score_between)
    parts = _one_figure_each(_without_label(_without_captions(parts)))
    sides = _best_fit(parts, most_goals)
    teams = [part for part in parts if not (part.kind is Kind.NAME and ground_in(part.text))]
    if len(teams) == len(parts) or (sides and sides.home in teams and sides.away in teams):
        return sides
    # A club may be named like a ground ("Stade Rennais"), so one is left out only if a game is still there.
    without_grounds = _best_fit(teams, most_goals)
    if sides and without_grounds and without_grounds.form < sides.form:
        return sides
    return without_grounds or sides


def _best_fit(parts: list[Part], most_goals: int) -> Sides | None:
    shape = shape_of(parts)
    if shape.count(Kind.NAME) < 2:
        return None
    fits = _fits(shape)
    if not fits:
        return None
    found, form = fits[0] if len(fits) == 1 else min(fits, key=lambda fit: _rank(parts, *fit))
    inside = parts[found.start() : found.end()]
    sides = Sides(parts[found.start(1)], parts[found.start(2)], _goals(inside), form, inside)
    sides.away_first = any(part.text == AT for part in parts[found.start(1) : found.start(2)])
    if found[0] == "NNnn":
        after = takewhile(lambda part: part.kind is Kind.NUMBER, parts[found.end(2) :])
        sides.figures = tuple(part.numbers[0] for part in after)
    if max(sides.goals or [0]) > most_goals or _is_something_else(sides, parts, found):
        return None
    return sides


@lru_cache(maxsize=1024)
def _fits(shape: str) -> list[tuple[re.Match[str], Form]]:
    """List every place at which a shape has that of a game."""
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
    figures = found.string.count(Kind.NUMBER)
    other_figures = figures - found[0].count(Kind.NUMBER)
    if sides.form < Form.PLAIN:
        # Among more figures, two bare numbers are just two columns of some table.
        is_crowded = other_figures > (2 if sides.goals else 1)
        are_icons = sides.home.is_hint and found[0].strip("T") == "NN"
        if is_crowded or are_icons:
            return True
    if sides.form is Form.PAIR and fold(sides.home.name) == fold(sides.away.name):
        return True
    # "ATL @ NYK 36:14" in a row of statistics says where a player's game was, and then the minutes played.
    if (sides.away_first or "NnS" in found[0]) and figures > _MOST_OTHER_FIGURES:
        return True
    return _are_references(parts[found.start() : found.end() + 1])


def _are_references(parts: list[Part]) -> bool:
    """In "João 3:16 | Lucas 2:1" each name has figures of its own, in its own element."""
    boxes = [part.box for part in parts]
    return shape_of(parts) == "NSNS" and boxes[0] is boxes[1] and boxes[2] is boxes[3] is not boxes[0]


def _before_ground(parts: list[Part]) -> list[Part]:
    """After two sides, "@" leads to the ground."""
    for place, part in enumerate(parts):
        if part.text == AT and re.search("N[SVd]+NS?$", shape_of(parts[:place])):
            return parts[:place]
    return parts


def _with_dashed_names(parts: list[Part], score_between: bool) -> list[Part]:
    """Join "Juveforce - Ponte Vagos" where it fills an element on one side of a score, and so is one club."""
    found = _AROUND_SCORE.search(shape_of(parts))
    if score_between and not found:
        found = _AROUND_HOUR.search(shape_of(parts))
    if not found or "d" not in found[0]:
        return parts
    left, middle, right = (parts[found.start(group) : found.end(group)] for group in (1, 2, 3))
    if not (_fills_own_box(left, middle) and _fills_own_box(right, middle)):
        return parts
    # "Bahia - Santos | 2-1 | Fonte Nova" has both sides before the score.
    is_between = score_between or len(left) == 1 or len(right) > 1 or found[2] == Kind.VERSUS
    if not (is_between or _dashed(left).text in left[0].hints) or ground_in(right[0].text):
        return parts
    between = parts[found.end(1) : found.start(3)]
    return [*parts[: found.start()], _dashed(left), *between, _dashed(right), *parts[found.end() :]]


def _fills_own_box(run: list[Part], middle: list[Part]) -> bool:
    return len(run) == 1 or (all(part.box is run[0].box for part in run) and not run[0].box.holds(middle[0].box))


def _dashed(run: list[Part]) -> Part:
    return replace(run[0], text=" ".join(part.text for part in run))


def _one_figure_each(parts: list[Part]) -> list[Part]:
    """Of two figures in each side's own box, the first is its goals, if the second can be those at half-time."""
    found = re.search("NnnNnn", shape_of(parts))
    if not found:
        return parts
    home, goals, half, away, away_goals, away_half = parts[found.start() : found.end()]
    if home.box.around(half.box).holds(away.box):
        return parts
    if goals.numbers >= half.numbers and away_goals.numbers >= away_half.numbers:
        return [part for part in parts if part is not half and part is not away_half]
    return []


def _without_captions(parts: list[Part]) -> list[Part]:
    """Leave out a name that is in the score's own box, such as the ground's, when the sides stand around that box."""
    names = [part for part in parts if part.kind is Kind.NAME]
    pivots = [part for part in parts if part.kind in (Kind.SCORE, Kind.VERSUS)]
    if len(names) <= 2 or not pivots:
        return parts
    for box in pivots[0].box.lineage():
        inside = [name for name in names if box.start <= name.index < box.end]
        if inside:
            break
    before = [name for name in names if name.index < box.start]
    after = [name for name in names if name.index >= box.end]
    if len(inside) == 1 and before and after and tags_over(before[-1].box) == tags_over(after[0].box):
        return [part for part in parts if part is not inside[0]]
    return parts


def _without_label(parts: list[Part]) -> list[Part]:
    """Leave out a word before two figures, such as a state in another language, if two like names follow them."""
    if shape_of(parts) != "NnnNN":
        return parts
    label, home, away = parts[0], parts[3], parts[4]
    if tags_over(label.box) != tags_over(home.box) and home.markup == away.markup:
        return parts[1:]
    return parts


def games_in_a_row(parts: list[Part]) -> list[list[Part]]:
    """Find games that follow each other with no element of their own. Every score must belong to one."""
    shape = shape_of(parts)
    games = list(_IN_A_ROW.finditer(shape))
    if len(games) < 2 or sum(Kind.SCORE in game[0] for game in games) != shape.count(Kind.SCORE):
        return []
    return [parts[game.start() : game.end()] for game in games]


def in_full(parts: list[Part], coded: Sides, most_goals: int) -> Sides | None:
    """Read a card again without its codes, where full names stand on both sides of them in like elements."""
    sides = read_sides([part for part in parts if not is_code(part.text)], most_goals)
    if sides and sides.goals == coded.goals and tags_over(sides.home.box) == tags_over(sides.away.box):
        return sides
    return None
