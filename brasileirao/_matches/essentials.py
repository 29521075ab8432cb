"""Reduce a card's parts to its sides and its score: leave out the others, and join a name that has a dash."""

import re
from dataclasses import replace

from brasileirao._matches.parts import Part, shape_of, tags_over
from brasileirao._matches.tokens import AT, Kind, ground_in

#: One name or several with dashes, then what stands between two sides, then one name or several.
_AROUND_SCORE = re.compile("(N(?:dN)*)T?(S+|V|nn)T?(N(?:dN)*)")
_AROUND_HOUR = re.compile("(N(?:dN)*)(T)(N(?:dN)*)")
_ENDS_IN_GAME = re.compile("N[SVd]+NS?$")
_PAIR_THEN_FIGURES = re.compile("N[Vd]Nnn(?![nS])")
#: Two sides, and a score between them.
_FEWEST_PARTS = 3


def essential_parts(parts: list[Part], score_between: bool) -> list[Part]:
    """Give the parts that may be the game itself. With ``score_between``, "A - B" before a score is one name."""
    if len(parts) <= _FEWEST_PARTS:
        return parts
    parts = _without_records(_before_ground(parts))
    parts = _with_dashed_names(parts, score_between)
    parts = _without_caption(parts)
    parts = _without_label(parts)
    parts = _with_score_apart(parts)
    return _one_figure_each(parts)


def _before_ground(parts: list[Part]) -> list[Part]:
    """After two sides, "@" leads to the ground."""
    for place, part in enumerate(parts):
        if part.text == AT and _ENDS_IN_GAME.search(shape_of(parts[:place])):
            return parts[:place]
    return parts


def _without_records(parts: list[Part]) -> list[Part]:
    """A score that each side has in its own box is its record of wins and losses."""
    names = [part for part in parts if part.kind is Kind.NAME]
    scores = [part for part in parts if part.kind is Kind.SCORE]
    if len(names) != 2 or len(scores) < 2:
        return parts
    records = []
    for name, other in (names, reversed(names)):
        apart = [score for score in scores if score.box is not name.box]
        records += [score for score in apart if not name.box.around(score.box).has_token(other.index)][:1]
    return [part for part in parts if part not in records] if len(records) == len(names) else parts


def _with_dashed_names(parts: list[Part], score_between: bool) -> list[Part]:
    """Join "Juveforce - Ponte Vagos" where it fills an element on one side of a score, and so is one club."""
    found = _AROUND_SCORE.search(shape_of(parts))
    if score_between and not found:
        found = _AROUND_HOUR.search(shape_of(parts))
    if not found or Kind.DASH not in found[0]:
        return parts
    left, middle, right = (parts[found.start(group) : found.end(group)] for group in (1, 2, 3))
    if not all(_fills_own_box(run, middle[0]) for run in (left, right)):
        return parts
    if ground_in(right[0].text):
        return parts
    if not score_between and _may_be_both_sides(left, middle[0], right):
        return parts
    between = parts[found.end(1) : found.start(3)]
    return [*parts[: found.start()], _joined(left), *between, _joined(right), *parts[found.end() :]]


def _may_be_both_sides(left: list[Part], middle: Part, right: list[Part]) -> bool:
    """In "Bahia - Santos | 2-1 | Salvador" both sides stand before the score, unless a crest has the two as one."""
    if len(left) == 1 or len(right) > 1:
        return False
    return middle.kind is not Kind.VERSUS and _joined(left).text not in left[0].hints


def _fills_own_box(run: list[Part], score: Part) -> bool:
    if len(run) == 1:
        return True
    box = run[0].box
    return all(part.box is box for part in run) and not box.holds(score.box)


def _joined(run: list[Part]) -> Part:
    return replace(run[0], text=" ".join(part.text for part in run))


def _without_caption(parts: list[Part]) -> list[Part]:
    """Leave out a name that is in the score's own box, such as the ground's, when the sides stand around that box."""
    names = [part for part in parts if part.kind is Kind.NAME]
    scores = [part for part in parts if part.kind in (Kind.SCORE, Kind.VERSUS)]
    if len(names) <= 2 or not scores:
        return parts
    for box in scores[0].box.lineage():
        inside = [place for place, name in enumerate(names) if box.has_token(name.index)]
        if inside:
            break
    if len(inside) != 1 or inside[0] in (0, len(names) - 1):
        return parts
    before, caption, after = names[inside[0] - 1 : inside[0] + 2]
    if tags_over(before.box) != tags_over(after.box):
        return parts
    return [part for part in parts if part is not caption]


def _without_label(parts: list[Part]) -> list[Part]:
    """Leave out a word before two figures, such as a state in another language, if two like names follow them."""
    if shape_of(parts) != "NnnNN":
        return parts
    label, _, _, home, away = parts
    if tags_over(label.box) != tags_over(home.box) and home.markup == away.markup:
        return parts[1:]
    return parts


def _with_score_apart(parts: list[Part]) -> list[Part]:
    """After "A x B", two figures with an element to themselves are the score, though no sign stands between them.

    They must be single digits that are set alike, since a day and its month, or an hour and its minutes, stand so too.
    """
    found = _PAIR_THEN_FIGURES.search(shape_of(parts))
    if not found:
        return parts
    away, first, second = parts[found.end() - 3 : found.end()]
    if first.box.around(second.box).has_token(away.index):
        return parts
    are_single_digits = len(first.text) == len(second.text) == 1
    if first.markup != second.markup or not are_single_digits:
        return parts
    score = Part(Kind.SCORE, first.index, second.box, "", first.numbers + second.numbers)
    return [*parts[: found.end() - 2], score, *parts[found.end() :]]


def _one_figure_each(parts: list[Part]) -> list[Part]:
    """Of two figures in each side's own box, the first is its goals, if the second can be those at half-time."""
    start = shape_of(parts).find("NnnNnn")
    if start < 0:
        return parts
    home, goals, half, away, away_goals, away_half = parts[start : start + len("NnnNnn")]
    if home.box.around(half.box).holds(away.box):
        return parts
    if goals.numbers < half.numbers or away_goals.numbers < away_half.numbers:
        return []
    return [part for part in parts if part not in (half, away_half)]
