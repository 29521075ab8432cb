"""Read the two sides and the score out of a few parts."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile

from brasileirao._matches.parts import CODE, Part, shape_of, tags_over
from brasileirao._matches.tokens import AT, Kind
from brasileirao._text import fold


class Evidence(IntEnum):
    #: Two names with a dash, a time or nothing between them.
    WEAK = 0
    #: Two names and two bare numbers.
    NUMBERS = 1
    #: A score, or "x" between the names.
    STRONG = 2


@dataclass
class Sides:
    home: Part
    away: Part
    goals: tuple[int, int] | None
    evidence: Evidence
    #: "A @ B": ``home`` and ``away`` are in printed order, which is then the other way round.
    away_first: bool
    #: Every bare number after the two names, where both names come first.
    figures: tuple[int, ...]

    @property
    def coded(self) -> bool:
        return any(CODE.fullmatch(side.name) for side in (self.home, self.away))


#: Each shape, with the sides as groups 1 and 2. The first score is the final one: half-time follows it.
_SHAPES = (
    (re.compile("(N)[Td]?S[Sn]{0,2}T?(N)"), Evidence.STRONG),
    (re.compile("(N)[Vd](N)[Td]?S"), Evidence.STRONG),
    (re.compile("(N)T?V[Td]?(N)"), Evidence.STRONG),
    (re.compile("(N)(N)S"), Evidence.NUMBERS),
    (re.compile("(N)(N)V"), Evidence.NUMBERS),
    (re.compile("SN?(N)V(N)"), Evidence.STRONG),
    (re.compile("S(N)d(N)"), Evidence.NUMBERS),
    (re.compile("(N)T?nT?nT?(N)"), Evidence.NUMBERS),
    (re.compile("(N)n[Vd]?(N)n"), Evidence.NUMBERS),
    (re.compile("(N)(N)nn"), Evidence.NUMBERS),
    (re.compile("(N)(?:d{1,3}|T{1,2})(N)"), Evidence.WEAK),
    (re.compile("^T?(N)d?(N)d{0,2}T?$"), Evidence.WEAK),
)
#: More bare numbers than this make a row one of statistics.
_MOST_OTHER_FIGURES = 5
_IN_A_ROW = re.compile("NSN|N[Vd]NS|NVN")


def read_sides(parts: list[Part], most_goals: int) -> Sides | None:
    parts = _one_figure_each(_without_captions(_before_ground(parts)))
    shape = shape_of(parts)
    if shape.count("N") < 2:
        return None
    fits = [(found, evidence) for pattern, evidence in _SHAPES if (found := pattern.search(shape))]
    if not fits:
        return None
    # In "A - B | 2-1 | ground", the sides are the two names that stand closest together in the tree.
    found, evidence = min(fits, key=lambda fit: _distance(parts, *fit))
    home, away = parts[found.start(1)], parts[found.start(2)]
    inside = parts[found.start() : found.end()]
    scores = [part.numbers for part in inside if part.kind is Kind.SCORE]
    numbers = scores[0] if scores else tuple(number for part in inside for number in part.numbers)
    # Among more figures, two bare numbers are just two columns of some table.
    crowded = evidence < Evidence.STRONG and shape.count("n") - found[0].count("n") > (2 if numbers else 1)
    if crowded or fold(home.name) == fold(away.name) or max(numbers, default=0) > most_goals:
        return None
    if _are_references(parts[found.start() : found.end() + 1]):
        return None
    # Two pictures side by side are icons or sponsors, unless something between them says more.
    if evidence is Evidence.WEAK and home.is_hint and found.start(2) == found.end(1):
        return None
    away_first = any(part.text == AT for part in parts[found.start(1) : found.start(2)])
    # "ATL @ NYK 36:14" in a row of statistics says where a player's game was, and then the minutes played.
    if away_first and shape.count("n") > _MOST_OTHER_FIGURES:
        return None
    after = takewhile(lambda part: part.kind is Kind.NUMBER, parts[found.end(2) :] if found[0] == "NNnn" else ())
    figures = tuple(part.numbers[0] for part in after)
    return Sides(home, away, (numbers[0], numbers[1]) if numbers else None, evidence, away_first, figures)


def _before_ground(parts: list[Part]) -> list[Part]:
    """After two sides, "@" leads to the ground."""
    at = next((place for place, part in enumerate(parts) if part.text == AT), 0)
    return parts[:at] if re.search("N[SVd]+NS?$", shape_of(parts[:at])) else parts


def _one_figure_each(parts: list[Part]) -> list[Part]:
    """Of two figures in each side's own box, the first is its goals, if the second can be those at half-time."""
    found = re.search("NnnNnn", shape_of(parts))
    if not found:
        return parts
    home, goals, half, away, away_goals, away_half = parts[found.start() : found.end()]
    if next(span for span in home.span.lineage() if span.holds(half.span)).holds(away.span):
        return parts
    is_plain = goals.numbers >= half.numbers and away_goals.numbers >= away_half.numbers
    return [part for part in parts if part is not half and part is not away_half] if is_plain else []


def _are_references(parts: list[Part]) -> bool:
    """In "João 3:16 | Lucas 2:1" each name has figures of its own, in its own element."""
    spans = [part.span for part in parts]
    return shape_of(parts) == "NSNS" and spans[0] is spans[1] and spans[2] is spans[3] is not spans[0]


def games_in_a_row(parts: list[Part]) -> list[list[Part]]:
    """Find games that follow each other with no element of their own. Every score must belong to one."""
    shape = shape_of(parts)
    games = list(_IN_A_ROW.finditer(shape))
    is_regular = len(games) > 1 and sum("S" in game[0] for game in games) == shape.count("S")
    return [parts[game.start() : game.end()] for game in games] if is_regular else []


def _without_captions(parts: list[Part]) -> list[Part]:
    """Leave out a name that is in the score's own box, such as the ground's, when the sides stand around that box."""
    pivot = next((part for part in parts if part.kind in (Kind.SCORE, Kind.VERSUS)), None)
    names = [part for part in parts if part.kind is Kind.NAME]
    for box in pivot.span.lineage() if pivot and len(names) > 2 else ():
        inside = [name for name in names if box.start <= name.index < box.end]
        before, after = (
            (name for name in names if name.index < box.start),
            (name for name in names if name.index >= box.end),
        )
        if inside:
            around = list(before)[-1:] + list(after)[:1]
            is_caption = (
                len(inside) == 1 and len(around) == 2 and tags_over(around[0].span) == tags_over(around[1].span)
            )
            return [part for part in parts if part is not inside[0]] if is_caption else parts
    return parts


def _distance(parts: list[Part], found: re.Match[str], evidence: Evidence) -> tuple[int, bool, int]:
    home, away = parts[found.start(1)].span, parts[found.start(2)].span
    common = next(span for span in home.lineage() if span.holds(away))
    return -evidence, "S" not in found[0] and "n" not in found[0], common.end - common.start


def in_full(parts: list[Part], coded: Sides, most_goals: int) -> Sides | None:
    """Read a card again without its codes, where full names stand on both sides of them in like elements."""
    sides = read_sides([part for part in parts if not part.is_code], most_goals)
    return (
        sides
        if sides and sides.goals == coded.goals and tags_over(sides.home.span) == tags_over(sides.away.span)
        else None
    )
