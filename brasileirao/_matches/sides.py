"""Read the two sides and the score out of a few tokens."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise, takewhile

from brasileirao._matches.outline import LINE, Outline, Span
from brasileirao._matches.tokens import AT, Kind
from brasileirao._text import fold

_CODE = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý0-9]{1,2}|[A-Z]{4}")


class Evidence(IntEnum):
    #: Two names with a dash, a time or nothing between them.
    WEAK = 0
    #: Two names and two bare numbers.
    NUMBERS = 1
    #: A score, or "x" between the names.
    STRONG = 2


@dataclass
class Part:
    """A token, or the several that name one side."""

    kind: Kind
    #: The first token, and its span.
    index: int
    span: Span
    text: str = ""
    numbers: tuple[int, ...] = ()
    hints: list[str] = field(default_factory=list)
    #: A name that only a picture gives.
    is_hint: bool = False

    @property
    def is_code(self) -> bool:
        return _CODE.fullmatch(self.text) is not None

    @property
    def name(self) -> str:
        """A code gives way to the full name in a crest or a title."""
        return self.hints[0] if self.is_code and self.hints else self.text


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
        return any(_CODE.fullmatch(side.name) for side in (self.home, self.away))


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
_MOST_OTHER_FIGURES = 5
_IN_A_ROW = re.compile("NSN|N[Vd]NS|NVN")
_RELEVANT = frozenset({Kind.NAME, Kind.HINT, Kind.NUMBER, Kind.SCORE, Kind.VERSUS, Kind.DASH, Kind.TIME})


def parts_of(outline: Outline, span: Span, merge: bool = True) -> list[Part]:
    """List what bears on the sides and the score, with each cut-up score as one.

    With ``merge``, a side's long and short names are one too.
    """
    parts: list[Part] = []
    hints: list[Part] = []
    for index in range(span.start, span.end):
        token = outline.tokens[index]
        if token.kind not in _RELEVANT:
            continue
        part = Part(token.kind, index, outline.owners[index], token.text, token.numbers)
        if token.kind is Kind.HINT:
            hints.append(part)
        elif merge and parts and token.kind is parts[-1].kind is Kind.NAME and _is_one_side(parts[-1], part):
            spoken = _is_unspoken(parts[-1]) and not _is_unspoken(part)
            parts[-1].text = part.text if spoken else max(parts[-1].text, part.text, key=len)
        elif token.kind is Kind.NUMBER and _kinds(parts[-2:]) in ("nd", "nV"):
            parts[-2:] = [Part(Kind.SCORE, index, part.span, parts[-1].text, parts[-2].numbers + part.numbers)]
        elif not (parts and token.kind is parts[-1].kind is Kind.TIME):
            parts.append(part)
    return _with_hints(_without_states(_without_side_scores(parts, outline)), hints)


def _without_side_scores(parts: list[Part], outline: Outline) -> list[Part]:
    """ "HT 0-0" is the score of a live game, but not of one that has another score."""
    scores = [part for part in parts if part.kind is Kind.SCORE]
    asides = [score for score in scores if score.index and outline.tokens[score.index - 1].is_caveat]
    return [part for part in parts if part not in asides] if 0 < len(asides) < len(scores) else parts


def _without_states(parts: list[Part]) -> list[Part]:
    """Each side may have its state in a box of its own: "Bahia | BA | 2 x 1 | Santos | SP"."""
    states = [
        part
        for before, part in pairwise(parts)
        if part.kind is before.kind is Kind.NAME and len(part.text) == 2 and part.is_code and not before.is_code
    ]
    return [part for part in parts if part not in states] if len(states) == 2 else parts


def _is_one_side(first: Part, second: Part) -> bool:
    short, long = sorted((first, second), key=lambda part: len(part.text))
    siblings = short.span.parent is long.span.parent and short.span.tag != LINE
    if siblings and _is_unspoken(first) and any(not el.get("aria-hidden") for el in first.span.element.itersiblings()):
        return True
    if short.is_code and long.is_code:  # Two clubs may share a code: "COR", "ATL".
        return siblings and short.text == long.text
    if short.is_code and set(fold(short.text)) <= set(fold(long.text)) | set("0123456789"):
        return siblings or _shape(short.span) != _shape(long.span)
    return is_short_for(short.text, long.text)


def _is_unspoken(part: Part) -> bool:
    """A name that is hidden from screen readers is a short form of the one beside it."""
    return part.span.element.get("aria-hidden") == "true"


def is_short_for(short: str, long: str) -> bool:
    """ "Man Utd" is short for "Manchester United". "Remo" is not for "Grêmio", nor one Atlético for another."""
    letters, words = fold(short).replace(" ", ""), fold(long).split()
    starts = [at for at, word in enumerate(words) if word[0] == letters[:1]]
    rest = iter("".join(words[starts[0] :]) if starts else "")
    return bool(starts) and all(letter in rest for letter in letters)


def _with_hints(parts: list[Part], hints: list[Part]) -> list[Part]:
    """Give each hint to the name that it is nearest to in the tree. With no names, the hints are the names."""
    names = [part for part in parts if part.kind is Kind.NAME]
    if len(names) < 2:
        distinct = {hint.text: hint for hint in hints if not any(_is_one_side(name, hint) for name in names)}
        if len(distinct) == 2 and not names:
            crests = [Part(Kind.NAME, hint.index, hint.span, hint.text, is_hint=True) for hint in distinct.values()]
            return sorted([*parts, *crests], key=lambda part: part.index)
    for hint in hints if any(name.is_code for name in names) else ():
        for around in hint.span.lineage():
            if near := [name for name in names if around.start <= name.index < around.end]:
                own = near if len(near) == 1 else [name for name in near if abs(name.index - hint.index) == 1]
                if len(own) == 1:
                    own[0].hints.append(hint.text)
                break
    return parts


def read_sides(parts: list[Part], most_goals: int) -> Sides | None:
    parts = _one_figure_each(_without_captions(_before_ground(parts)))
    shape = _kinds(parts)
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
    return parts[:at] if re.search("N[SVd]+NS?$", _kinds(parts[:at])) else parts


def _one_figure_each(parts: list[Part]) -> list[Part]:
    """Of two figures in each side's own box, the first is its goals, if the second can be those at half-time."""
    found = re.search("NnnNnn", _kinds(parts))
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
    return _kinds(parts) == "NSNS" and spans[0] is spans[1] and spans[2] is spans[3] is not spans[0]


def _kinds(parts: list[Part]) -> str:
    return "".join(part.kind for part in parts)


def games_in_a_row(parts: list[Part]) -> list[list[Part]]:
    """Find games that follow each other with no element of their own. Every score must belong to one."""
    shape = _kinds(parts)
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
            is_caption = len(inside) == 1 and len(around) == 2 and _shape(around[0].span) == _shape(around[1].span)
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
        sides if sides and sides.goals == coded.goals and _shape(sides.home.span) == _shape(sides.away.span) else None
    )


def _shape(span: Span) -> list[str]:
    return [ancestor.tag for ancestor in span.lineage()]
