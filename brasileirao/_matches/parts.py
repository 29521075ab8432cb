"""A span's tokens as the parts of a game: each side's names as one, and each score whole."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from brasileirao._matches.outline import LINE, Outline, Span
from brasileirao._matches.tokens import Kind
from brasileirao._text import fold

CODE = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý0-9]{1,2}|[A-Z]{4}")
_RELEVANT = frozenset({Kind.NAME, Kind.HINT, Kind.NUMBER, Kind.SCORE, Kind.VERSUS, Kind.DASH, Kind.TIME})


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
        return CODE.fullmatch(self.text) is not None

    @property
    def name(self) -> str:
        """A code gives way to the full name in a crest or a title."""
        return self.hints[0] if self.is_code and self.hints else self.text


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
        elif token.kind is Kind.NUMBER and shape_of(parts[-2:]) in ("nd", "nV"):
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
        return siblings or tags_over(short.span) != tags_over(long.span)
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


def shape_of(parts: list[Part]) -> str:
    return "".join(part.kind for part in parts)


def tags_over(span: Span) -> list[str]:
    return [ancestor.tag for ancestor in span.lineage()]
