"""Read a column of team names, without the positions, codes, badges and marks printed beside them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from brasileirao._knowledge.words import Words, load_words
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import read_figure
from brasileirao._text import count_letters, fold, has_digit, has_letter

#: What this share of a column's rows has in common is the column's format, not part of a name.
_MOST = 0.8
#: The same for codes, which two clubs may share.
_CODED = 0.7
_POSITION = re.compile(
    r"#?(\d{1,3})(?:\.?[º°ª][.)]?|[.)]|st|nd|rd|th)?\s*(?:[-–]\s+)?(?:\(?[-+−▲▼↑↓=]\s?\d{0,2}\)?\s+)?(?=\S)"
)
_PLACE_DIGITS = 3
_SEED = re.compile(r"\((\d\d?)\)$")
_CODE = re.compile(r"[A-Z][A-Z0-9]{1,3}")
_CODE_AFTER = re.compile(r"(?P<name>.{2,}?)(?P<gap> ?)\(?(?P<code>[A-Z]{3})\)?")
_CODE_BEFORE = re.compile(r"(?P<code>[A-Z]{3})(?P<gap> ?)(?P<name>[^\W\d_a-z].+)")
_DOTTED = re.compile(r"(?:[A-Z]\.){2,4}")
_TWICE = re.compile(r"(?P<name>.{3,}) ?(?P=name)")
_SUFFIX = re.compile(r"[-–/] ?[A-Z]{2}|\([^()]{2,12}\)|B|II|(?i:sub|u)-? ?\d\d")
_SYMBOL = "[*†‡#¹²³⁰⁴-⁹>»›=•←-⇿■-➿⬀-⯿\U0001f000-\U0001faff]"
_TRAILING = re.compile(rf"(?: ?(?:{_SYMBOL}|\[[^\[\]]{{1,12}}\]|\([-+−]?\d{{1,2}}\.?(?: ?pts?)?\))){{1,6}}$")
# "x - " marks a team that has clinched a place, in North America.
_LEADING = re.compile(rf"^(?:(?!=\S){_SYMBOL} ?|[xyze] ?[-–] )+")
_MAY_BE_MARKED = re.compile(rf"{_SYMBOL}|[])]|\n[xyze] ?[-–]")
_BRACKET = re.compile(r" ?\(([^()]{1,14})\)$")
_CREST = re.compile(r"^(\w+)(?: d[oae]| of)?:? (?=.)|(?<=.) (\w+)$")
_ELLIPSES = ("…", "..")
_MAX_NAME = 80
#: A longer text that begins with the name is a sentence about the team.
_MAX_WORDS = 6


def read_names(cells: Sequence[Cell], words: Words, two_parts: bool = False) -> list[str]:
    """Give one name a cell, or "" for none. With ``two_parts``, "Boston" and "Celtics" may be two elements."""
    is_simple = max([len(cell.parts) for cell in cells]) < 2
    repeated = {} if is_simple else Counter([part for cell in cells for part in set(cell.parts)])
    pieces = [_pieces(cell, repeated, words) for cell in cells]
    if has_digit("".join([cell.text[:2] for cell in cells])) and _mostly(_leading_positions(cells)):
        pieces = [_without_position(cell, own) for cell, own in zip(cells, pieces, strict=True)]
    # What only a few rows have after the name, and each differently, is the rest of the name.
    run_on = len([own for own in pieces if len(own) > 1]) * 2 < len(pieces)
    run_on |= two_parts and sum(" " not in own[0] for own in pieces if own) * 2 > len(pieces)
    names = _without_codes([_one_name(own, run_on, words) if len(own) > 1 else "".join(own) for own in pieces])
    if _mostly([not name or _CODE.fullmatch(name) for name in names]):
        names = [_from_hints(cell, name, words) for cell, name in zip(cells, names, strict=True)]
    names = [_uncut(name, cell) if name.endswith(_ELLIPSES) else name for cell, name in zip(cells, names, strict=True)]
    return _without_marks(names, words)


def positions_in(cells: Sequence[Cell]) -> Iterator[list[int | None]]:
    """Give the ways to read positions out of cells that may also hold a name and a movement."""
    yield _leading_positions(cells)
    numbers = [[f.values[0] for f in map(read_figure, cell.parts) if f and len(f.values) == 1] for cell in cells]
    whole = [[value for value in row if isinstance(value, int)] for row in numbers]
    yield from ([row[end] if row else None for row in whole] for end in (0, -1))
    yield [int(found[1]) if (found := _SEED.search(cell.text)) else None for cell in cells]


def _leading_positions(cells: Sequence[Cell]) -> list[int | None]:
    texts = [cell.text for cell in cells]
    if all(map(str.isdecimal, texts)) and max(map(len, texts)) <= _PLACE_DIGITS:
        return list(map(int, texts))
    return [int(found[1]) if (found := _POSITION.match(text + " .")) else None for text in texts]


def _mostly(flags: Sequence[object]) -> bool:
    return sum(map(bool, flags)) >= _MOST * len(flags)


def _pieces(cell: Cell, repeated: dict[str, int], words: Words) -> list[str]:
    if len(cell.parts) == 1 and cell.parts == cell.words and not cell.figure:
        return [cell.text[:_MAX_NAME]]
    parts = "\n".join(cell.parts).replace("\n-\n", "-").split("\n")  # "<a>Lotus</a>-<a>Climax</a>"
    texts = [part[:_MAX_NAME] for part in parts if has_letter(part) and not read_figure(part)]
    if len(texts) > 1:
        own = [
            text
            for text in texts
            if not _is_badge(text, words) and (repeated.get(text, 0) < 3 or _is_suffix(text) or _DOTTED.fullmatch(text))
        ]
        return own or texts
    return texts


def _is_badge(text: str, words: Words) -> bool:
    """Tell a badge such as "Subiu 2 posições", or a mark such as "(C)" in an element of its own."""
    tokens = re.findall(r"[^\W\d_]+", text)
    is_mark = all(token in words.mark for token in tokens) and not re.search(r"[\d.]", text)
    return is_mark or text in words.badge or all(token in words.badge for token in tokens)


def _is_suffix(text: str) -> bool:
    return _SUFFIX.fullmatch(text) is not None


def _is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def _without_position(cell: Cell, pieces: list[str]) -> list[str]:
    if pieces and pieces[0] == cell.parts[0] and (found := _POSITION.match(pieces[0])):
        return [pieces[0][found.end() :], *pieces[1:]]
    return pieces


def _one_name(pieces: list[str], run_on: bool, words: Words) -> str:
    """A name printed long, short and as a code is one name: the long one."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        if _is_suffix(piece):
            joined[-1] += piece if piece[0] in "-/" and " " not in piece else f" {piece}"
        elif run_on and _runs_on(joined[-1], piece, words):
            joined[-1] += f" {piece}"
        else:
            joined.append(piece)
    name, *others = [piece for piece in joined if not _is_code(piece)] or [max(joined, key=len)]
    for other in others:
        if len(other) > len(name) and _abbreviates(name, other):
            name = other
    return name


def _runs_on(name: str, piece: str, words: Words) -> bool:
    """Tell the rest of a name, which an editor's stray tag cut off, from a remark or another form of the name."""
    is_remark = words.badge.find(piece) or re.search(r"\d\b|[:!]", piece) or len(piece.split()) > 3
    is_variant = len(piece) > 2 and (_is_code(piece) or _abbreviates(*sorted((name, piece), key=len)))
    return _DOTTED.fullmatch(piece) is not None or not (is_remark or is_variant)


def _abbreviates(short: str, long: str) -> bool:
    if len(long.split()) > _MAX_WORDS:
        return False
    short, long = fold(short), fold(long)
    letters = iter(long)
    return all(char in letters for char in short.replace(" ", "")) or not {
        word for word in short.split() if len(word) > 3
    }.isdisjoint(long.split())


def _without_codes(names: list[str]) -> list[str]:
    """Undo "FlamengoFLA", "FLA Flamengo" and "Flamengo Flamengo", where the column is written so."""
    # Any sample this large of such a column has a name that is written so.
    sample = int((1 - _CODED) * len(names)) + 2
    for pattern in (_CODE_AFTER, _CODE_BEFORE, _TWICE):
        if not any(map(pattern.fullmatch, names[:sample])):
            continue
        found = [pattern.fullmatch(name) for name in names]
        clear = [m for m in found if m and (pattern is _TWICE or m["gap"] or not m["name"].isupper())]
        if len({m[0] if pattern is _TWICE else m["code"] for m in clear}) >= _CODED * len(names):
            names = [match["name"] if match else name for match, name in zip(found, names, strict=True)]
    return names


def _from_hints(cell: Cell, code: str, words: Words) -> str:
    """Where only a code or a crest is printed, take the name from a title or an alternative text."""
    for hint in cell.hints:
        name = without_crest_words(hint)
        if len(code) < len(name) <= _MAX_NAME and count_letters(name) > 2 and not _is_badge(name, words):
            return name
    return code


def _uncut(name: str, cell: Cell) -> str:
    """Take the rest of "Internaci…" from a title that begins the same."""
    start = name.rstrip(".… ")
    whole = (own for own in map(without_crest_words, cell.hints) if own.startswith(start) and len(own) <= _MAX_NAME)
    return next(whole, name)


def without_crest_words(hint: str) -> str:
    """Make "Flamengo" of "Escudo do Flamengo" and of "Flamengo logo"."""
    return _CREST.sub(lambda found: "" if (found[1] or found[2]) in load_words().badge else found[0], hint)


def _without_marks(names: list[str], words: Words) -> list[str]:
    if not _MAY_BE_MARKED.search("\n".join(["", *names])):
        return [name.strip() for name in names]
    names = [_LEADING.sub("", _TRAILING.sub("", name)).strip() for name in names]
    brackets = [_BRACKET.search(name) for name in names]
    is_mark = [bool(found and _is_badge(found[1], words)) for found in brackets]
    # Where clubs are told apart by their town's initials, as in Argentina, a letter is part of the name.
    towns = any(
        found and not mark and len(found[1]) <= 3 and not re.fullmatch("[A-Z]{2}", found[1])
        for found, mark in zip(brackets, is_mark, strict=True)
    )
    bare = [_BRACKET.sub("", name) for name in names]
    counts = Counter(bare)
    result = []
    for index, (name, found) in enumerate(zip(names, brackets, strict=True)):
        letter = found[1].upper() if found and len(found[1]) == 1 else None
        in_name = counts[bare[index]] > 1 or (index > 0 and letter == "C") or (towns and letter not in (None, "C"))
        result.append(_TRAILING.sub("", bare[index]) if is_mark[index] and not in_name else name)
    return result
