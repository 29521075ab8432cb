"""A box's tokens as the parts of a game: each side's names as one, and each score whole."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import AT, Kind, Meaning, Token
from brasileirao._text import fold

_CODE = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý0-9]{1,2}|[A-Z]{4}")
_PARTS = frozenset({Kind.NAME, Kind.NUMBER, Kind.SCORE, Kind.VERSUS, Kind.DASH, Kind.TIME})
_ELLIPSES = ("…", "..")
_ODD = re.compile(r"\d\d?[.,]\d\d?")
#: What stands between the goals in "2", "(4 x 3)", "1".
_BRACKETS_BETWEEN = re.compile(r"t*At*A?t*\)")
#: A bookmaker prices a home win, a draw and an away win.
OUTCOMES = 3
#: Bare figures with a colon between them are an hour if it is one at which games start.
_KICKOFF = re.compile(r"(?:[01]\d|2[0-3]):(?:00|15|30|45)")


@dataclass(slots=True, eq=False)
class Part:
    """A token, or the several that make one side's name or one score."""

    kind: Kind
    #: The first token, and its box.
    index: int
    box: Box
    text: str = ""
    numbers: tuple[int, ...] = ()
    hints: list[str] = field(default_factory=list)
    #: A name that only a picture gives.
    is_hint: bool = False
    #: The state of a club, where it has a box of its own.
    state: str | None = None

    @property
    def name(self) -> str:
        """A code, or a name that is cut short, gives way to the full name in a crest or a title."""
        if not self.hints:
            return self.text
        if is_code(self.text):
            return self.hints[0]
        if self.text.endswith(_ELLIPSES) and self.hints[0].startswith(self.text.rstrip("…. ")):
            return self.hints[0]
        return self.text

    @property
    def markup(self) -> tuple[str, str | None]:
        """The tag and the class of its element."""
        return self.box.tag, self.box.element.get("class")


def is_code(name: str) -> bool:
    """Tell whether a name is a code such as "FLA" or "B04"."""
    return _CODE.fullmatch(name) is not None


def shape_of(parts: list[Part]) -> str:
    """Give the kinds of some parts as a word, which the patterns of games are matched against."""
    return "".join([part.kind for part in parts])


def tags_over(box: Box) -> list[str]:
    """List the tags from a box up to the page."""
    return [ancestor.tag for ancestor in box.lineage()]


def parts_of(stream: Stream, box: Box, merge: bool = True, as_name: int | None = None) -> list[Part]:
    """List what bears on the sides and the score.

    With ``merge``, a side's long and short names are one. The token at ``as_name`` is read as a name, whatever it is.
    """
    parts: list[Part] = []
    hints: list[Part] = []
    for index in range(box.start, box.end):
        token = stream.tokens[index]
        if index == as_name:
            token = Token(Kind.NAME, token.text)
        if token.kind is Kind.HINT:
            hints.append(Part(token.kind, index, stream.owners[index], token.text))
        elif token.kind in _PARTS:
            _append(parts, Part(token.kind, index, stream.owners[index], token.text, token.numbers), stream, merge)
    if Kind.SCORE in shape_of(parts):
        parts = _without_other_scores(parts, stream, box)
    return _with_hints(_without_states(parts), hints)


def _append(parts: list[Part], part: Part, stream: Stream, merge: bool) -> None:
    """Add a part, or join it to those before it."""
    if part.kind is Kind.NUMBER and shape_of(parts[-2:]) in ("nd", "nV"):
        parts[-2:] = [_joined(parts[-2], parts[-1], part)]
        return
    if not parts or parts[-1].kind is not part.kind:
        parts.append(part)
        return
    last = parts[-1]
    between = stream.shape[last.index + 1 : part.index]
    may_be_one_name = part.kind is Kind.NAME and merge and Kind.STATE not in between
    if may_be_one_name and _is_one_side(last, part):
        last.text = _fuller_name(last, part)
    elif part.kind is Kind.NUMBER and _BRACKETS_BETWEEN.fullmatch(between):
        parts[-1] = Part(Kind.SCORE, last.index, part.box, "", last.numbers + part.numbers)
    elif part.kind is not Kind.TIME:
        parts.append(part)


def _joined(first: Part, separator: Part, second: Part) -> Part:
    """Make one part of two figures and the sign between them."""
    hour = f"{first.text:0>2}{separator.text}{second.text}"
    if _KICKOFF.fullmatch(hour):
        return Part(Kind.TIME, first.index, second.box, hour)
    text = AT if separator.text == AT else f"{first.text} {separator.text} {second.text}"
    return Part(Kind.SCORE, first.index, second.box, text, first.numbers + second.numbers)


def _fuller_name(first: Part, second: Part) -> str:
    if _is_unspoken(first) and not _is_unspoken(second):
        return second.text
    return max(first.text, second.text, key=len)


def _without_other_scores(parts: list[Part], stream: Stream, box: Box) -> list[Part]:
    """Leave out the scores that a caption says are not the game's, and read a bookmaker's "1 X 2" as no score."""
    scores = [part for part in parts if part.kind is Kind.SCORE]
    others = [score for score in scores if score.text == "1 X 2" and _has_odds(box, stream)][:1]
    if not others:
        others = [score for score in scores if score.index > box.start and _is_captioned(score, stream)]
        if others == scores:
            others = [score for score in scores if _is_of_another_game(score, parts, stream)]
    return [part for part in parts if part not in others]


def _has_odds(box: Box, stream: Stream) -> bool:
    return len([token for token in stream.tokens_in(box) if _ODD.fullmatch(token.text)]) >= OUTCOMES


def _is_captioned(score: Part, stream: Stream) -> bool:
    """Tell whether the words before a score say that it is another one. A draw is no shoot-out."""
    before = stream.tokens[score.index - 1]
    if before.kind is Kind.ASIDE or before.meaning is None:
        return False
    return before.meaning is not Meaning.SHOOTOUT or score.numbers[0] != score.numbers[1]


def _is_of_another_game(score: Part, parts: list[Part], stream: Stream) -> bool:
    """With no other score beside it, "HT 0-0" is that of a live game, and "Ida: 2 x 1" after the sides is not."""
    meaning = stream.tokens[score.index - 1].meaning
    if meaning is not Meaning.OTHER_GAME:
        return meaning is Meaning.PREDICTION
    before = shape_of(parts[: parts.index(score)])
    return before.count(Kind.NAME) > 1 or Kind.VERSUS in shape_of(parts)


def _without_states(parts: list[Part]) -> list[Part]:
    """Each side may have its state in a box of its own: "Bahia | BA | 2 x 1 | Santos | SP"."""
    pairs = [(club, state) for club, state in pairwise(parts) if _is_state_of(club, state)]
    if len(pairs) != 2:
        return parts
    for club, state in pairs:
        club.state = state.text
    return [part for part in parts if part not in (pairs[0][1], pairs[1][1])]


def _is_state_of(club: Part, state: Part) -> bool:
    if len(state.text) != 2 or shape_of([club, state]) != "NN":
        return False
    return is_code(state.text) and not is_code(club.text)


def _is_one_side(first: Part, second: Part) -> bool:
    """Tell whether two names that follow each other are a long and a short form of one."""
    short, long = sorted((first, second), key=lambda part: len(part.text))
    are_siblings = short.box.parent is long.box.parent and short.box.tag != LINE
    if are_siblings and _has_spoken_form(first):
        return True
    if not is_code(short.text):
        return is_short_for(short.text, long.text)
    if is_code(long.text):  # Two clubs may share a code: "COR", "ATL".
        return are_siblings and long.text.startswith(short.text)
    if set(fold(short.text)) <= set(fold(long.text) + "0123456789"):
        return are_siblings or tags_over(short.box) != tags_over(long.box)
    return False


def _is_unspoken(part: Part) -> bool:
    """A name that is hidden from screen readers is a short form of the one beside it."""
    return part.box.element.get("aria-hidden") == "true"


def _has_spoken_form(part: Part) -> bool:
    return _is_unspoken(part) and any(not sibling.get("aria-hidden") for sibling in part.box.element.itersiblings())


@lru_cache(maxsize=8192)
def is_short_for(short: str, long: str) -> bool:
    """Tell whether a name's letters are those of a longer one, in order and from the start of a word.

    >>> is_short_for("Man Utd", "Manchester United"), is_short_for("Remo", "Grêmio")
    (True, False)
    """
    letters, words = fold(short).replace(" ", ""), fold(long).split()
    for place, word in enumerate(words):
        if word[0] == letters[:1]:
            rest = iter("".join(words[place:]))
            return all(letter in rest for letter in letters)
    return False


def _with_hints(parts: list[Part], hints: list[Part]) -> list[Part]:
    """Give each hint to the name that it is nearest to in the tree. With no names, two hints are the names."""
    if not hints:
        return parts
    names = [part for part in parts if part.kind is Kind.NAME]
    crests = _crests(parts, names, hints)
    if crests:
        return sorted([*(part for part in parts if part not in names), *crests], key=lambda part: part.index)
    for hint in hints:
        name = _name_beside(hint, names)
        if name:
            name.hints.append(hint.text)
    return parts


def _crests(parts: list[Part], names: list[Part], hints: list[Part]) -> list[Part]:
    """Make names of two pictures, if nothing else is named, or if they stand around the score and a ground apart."""
    distinct = list({hint.text: hint for hint in hints}.values())
    if len(distinct) != 2 or len(names) > 1:
        return []
    first, second = distinct
    between = shape_of([part for part in parts if first.index < part.index < second.index])
    if names and between not in ("S", "V", "nn"):
        return []
    if any(_is_one_side(name, hint) for name in names for hint in distinct):
        return []
    return [Part(Kind.NAME, hint.index, hint.box, hint.text, is_hint=True) for hint in distinct]


def _name_beside(hint: Part, names: list[Part]) -> Part | None:
    """Give the one name in the smallest box around a hint that has any or, of several, the one that is next to it."""
    for around in hint.box.lineage():
        near = [name for name in names if around.has_token(name.index)]
        if near:
            break
    if len(near) > 1:
        near = [name for name in near if abs(name.index - hint.index) == 1]
    return near[0] if len(near) == 1 else None
