"""Read a column of team names, without the positions, codes, badges and marks printed beside them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

from brasileirao._knowledge.words import Words, load_words
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import read_figure
from brasileirao._standings.marks import is_badge, without_affiliations, without_marks
from brasileirao._standings.positions import LEADING_POSITION, leading_position
from brasileirao._text import count_letters, fold, has_letter

#: What this share of a column's rows has in common is the column's format, not part of a name.
_MOST = 0.8
#: The same for codes, which two clubs may share.
_CODED = 0.7
#: A piece of text that this many rows have is a label, not part of a name.
_REPEATED = 3
_MAX_NAME = 80
#: A longer text that begins with the name is a sentence about the team.
_MAX_WORDS = 6
#: A name is among this many of a cell's texts.
_MAX_PIECES = 6
_LOWER_CASE_WORD = re.compile(r"\b[a-zà-ÿ]{2}")
_CAPITALISED = re.compile(r"[A-ZÀ-Ý][a-zà-ÿ]{2}")
#: A name ends in a capitalised word, as "Vasco da Gama" does and "Meu time" does not.
_PHRASE = re.compile(r"[A-ZÀ-Ý].* [a-zà-ÿ]{3,}")
_CODE = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý0-9]{1,3}")
_CODE_AFTER = re.compile(r"(?P<name>.{2,}?)(?P<gap> ?)\(?(?P<code>[A-Z]{3})\)?")
_CODE_BEFORE = re.compile(r"(?P<code>[A-Z]{3})(?P<gap> ?)(?P<name>[^\W\d_a-z].+)")
_LABEL_BEFORE = re.compile(r"(?P<label>\w+)(?: ?:| [-–]) (?P<name>.{3,})")
_TWICE = re.compile(r"(?P<name>.{3,}) ?(?P=name)")
_DOTTED = re.compile(r"(?:[A-Z]\.){2,4}")
_SUFFIX = re.compile(r"[-–/] ?[A-Z]{2}|\([^()]{2,12}\)|B|II|(?i:sub|u)-? ?\d\d")
#: A piece with a number, a colon or four words is a remark about the team.
_REMARK = re.compile(r"\d\b|[:!]|(?:\S+ ){3}")
#: The first word of a crest's description, and its last.
_CREST_WORDS = (re.compile(r"^(\w+)(?: d[oae]| of)?:? (?=.)"), re.compile(r"(?<=.) (\w+)$"))


def read_names(cells: Sequence[Cell], words: Words, two_parts: bool = False) -> list[str]:
    """Give one name a cell, or "" for none. With ``two_parts``, "Boston" and "Celtics" may be two elements."""
    repeats = Counter(part for cell in cells for part in set(cell.parts))
    pieces = _without_sentences([_pieces(cell, repeats, words) for cell in cells])
    if _mostly(leading_position(cell.text) for cell in cells):
        pieces = [_without_position(cell, own) for cell, own in zip(cells, pieces, strict=True)]
    # What only a few rows have after the name, and each differently, is the rest of the name.
    runs_on = sum(len(own) > 1 for own in pieces) * 2 < len(pieces)
    if two_parts and sum(" " not in own[0] for own in pieces if own) * 2 > len(pieces):
        runs_on = True
    if _mostly(_is_short_then_long(own) for own in pieces):  # So "Spurs" is short for what follows it too.
        pieces = [own[1:] if len(own) > 1 and len(own[1]) > len(own[0]) else own for own in pieces]
    names = _without_codes(_without_label([_one_name(own, runs_on, words) for own in pieces]))
    if _mostly(not name or _CODE.fullmatch(name) for name in names):
        names = [_from_hints(name, cell, words) for name, cell in zip(names, cells, strict=True)]
    names = [name or _number_in(cell) for name, cell in zip(names, cells, strict=True)]
    if two_parts:
        names = without_affiliations(names)
    return without_marks([_uncut(name, cell) for name, cell in zip(names, cells, strict=True)], words)


def without_crest_words(hint: str) -> str:
    """Give the name in a crest's description.

    >>> without_crest_words("Escudo do Flamengo"), without_crest_words("Flamengo logo")
    ('Flamengo', 'Flamengo')
    """
    for pattern in _CREST_WORDS:
        found = pattern.search(hint)
        if found and found[1] in load_words().badge:
            hint = pattern.sub("", hint)
    return hint


def _mostly(flags: Iterable[object]) -> bool:
    truths = list(map(bool, flags))
    return sum(truths) >= _MOST * len(truths)


def _pieces(cell: Cell, repeats: Counter[str], words: Words) -> list[str]:
    """List the texts of a cell that may be the name or a part of it."""
    parts = "\n".join(cell.parts).replace("\n-\n", "-").split("\n")  # "<a>Lotus</a>-<a>Climax</a>"
    texts = [part[:_MAX_NAME] for part in parts if has_letter(part) and not read_figure(part)]
    if len(texts) < 2:
        return texts
    return [text for text in texts if not _is_label(text, repeats[text], words)] or texts


def _is_label(text: str, repeats: int, words: Words) -> bool:
    """A badge is no part of a name. Nor is what several rows have, unless it is such as "-SP" or "F.C."."""
    if is_badge(text, words):
        return True
    if _SUFFIX.fullmatch(text) or _DOTTED.fullmatch(text):
        return False
    return repeats >= _REPEATED


def _without_sentences(pieces: list[list[str]]) -> list[list[str]]:
    """Drop the pieces that put the same words around each team's name, as a text for screen readers does.

    >>> _without_sentences([["Ver jogos do Bahia", "Bahia"], ["Ver jogos do Remo", "Remo"]])
    [['Bahia'], ['Remo']]
    """
    wordings = [_wordings(own) for own in pieces]
    uses = Counter(wording for own in wordings for wording in set(own.values()))
    usual = {wording for wording, count in uses.items() if count >= _MOST * len(pieces)}
    return [[text for text in own if found.get(text) not in usual] for own, found in zip(pieces, wordings, strict=True)]


def _wordings(pieces: list[str]) -> dict[str, str]:
    """Give the words that each piece has around another. Capitals alone, such as "FC", are part of a name."""
    wordings = {}
    for long, short in permutations(pieces[:_MAX_PIECES], 2):
        rest = long.replace(short, "")
        if short in long and _LOWER_CASE_WORD.search(rest):
            wordings[long] = rest
    return wordings


def _without_position(cell: Cell, pieces: list[str]) -> list[str]:
    found = LEADING_POSITION.match(cell.text)
    if not found or pieces[:1] != [cell.parts[0]]:
        return pieces
    return list(filter(None, [pieces[0][found.end() :], *pieces[1:]]))


def _is_short_then_long(pieces: list[str]) -> bool:
    """Tell whether a cell has a name, and then the same name or a longer form of it."""
    if len(pieces) < 2 or len(pieces[0]) > len(pieces[1]):
        return False
    return _abbreviates(pieces[0], pieces[1])


def _one_name(pieces: list[str], runs_on: bool, words: Words) -> str:
    """Make one name of a cell's pieces. Of a name printed long, short and as a code, take the long one."""
    if len(pieces) < 2:
        return "".join(pieces)
    if runs_on:
        pieces = _without_phrases(pieces)
    forms = pieces[:1]
    for piece in pieces[1:]:
        if re.fullmatch("[-/][A-Z]{2}", piece):
            forms[-1] += piece
        elif _SUFFIX.fullmatch(piece) or (runs_on and _is_rest_of(forms[-1], piece, words)):
            forms[-1] += f" {piece}"
        else:
            forms.append(piece)
    name, *others = [form for form in forms if not _CODE.fullmatch(form)] or [max(forms, key=len)]
    for other in others:
        if len(other) > len(name) and _abbreviates(name, other):
            name = other
    return name


def _without_phrases(pieces: list[str]) -> list[str]:
    """Drop what is written as a phrase, beside what is written as a name.

    >>> _without_phrases(["Título garantido", "Bahia"]), _without_phrases(["São paulo", "FC"])
    (['Bahia'], ['São paulo', 'FC'])
    """
    kept = [piece for piece in pieces if not _PHRASE.fullmatch(piece)]
    return kept if any(_CAPITALISED.match(piece) for piece in kept) else pieces


def _is_rest_of(name: str, piece: str, words: Words) -> bool:
    """Tell the rest of a name, which an editor's stray tag cut off, from a remark or another form of the name."""
    if _DOTTED.fullmatch(piece):
        return True
    if words.badge.find(piece) or _REMARK.search(piece):
        return False
    if len(piece) <= 2:
        return True
    return not _CODE.fullmatch(piece) and not _abbreviates(*sorted((name, piece), key=len))


def _abbreviates(short: str, long: str) -> bool:
    """Tell whether two names share a word, or the short one's letters are all in the long one, in order.

    >>> _abbreviates("Atl. Mineiro", "Atlético Mineiro"), _abbreviates("Inter", "Grêmio")
    (True, False)
    """
    if len(long.split()) > _MAX_WORDS:
        return False
    short, long = fold(short), fold(long)
    if any(word in long.split() for word in short.split() if len(word) > 3):
        return True
    letters = iter(long)
    return all(letter in letters for letter in short.replace(" ", ""))


def _without_label(names: list[str]) -> list[str]:
    """Take off the word that every row has before its name, as in "1º lugar: Bahia".

    >>> _without_label(["lugar: Bahia", "lugar - Remo"]), _without_label(["Atlético - MG", "Bahia - BA"])
    (['Bahia', 'Remo'], ['Atlético - MG', 'Bahia - BA'])
    """
    found = [match for match in map(_LABEL_BEFORE.fullmatch, names) if match]
    if len(found) < len(names) or len({match["label"].lower() for match in found}) > 1:
        return names
    return [match["name"] for match in found]


def _without_codes(names: list[str]) -> list[str]:
    """Undo "FlamengoFLA", "FLA Flamengo" and "Flamengo Flamengo", where the column is written so."""
    for pattern in (_CODE_AFTER, _CODE_BEFORE, _TWICE):
        found = list(map(pattern.fullmatch, names))
        if len({_code_in(match) for match in found if match} - {None}) >= _CODED * len(names):
            names = [match["name"] if match else name for match, name in zip(found, names, strict=True)]
    return names


def _code_in(match: re.Match[str]) -> str | None:
    """Give what is printed beside a name. In a name of capitals alone, a code cannot be told without a space."""
    if match.re is _TWICE:
        return match["name"]
    return match["code"] if match["gap"] or not match["name"].isupper() else None


def _from_hints(code: str, cell: Cell, words: Words) -> str:
    """Where only a code or a crest is printed, take the name from a title or an alternative text."""
    for name in map(without_crest_words, cell.hints):
        if len(code) < len(name) <= _MAX_NAME and count_letters(name) > 2 and not is_badge(name, words):
            return name
    return code


def _number_in(cell: Cell) -> str:
    """Give a name that is only a number, such as "1860"."""
    return cell.text if cell.text.isdecimal() else ""


def _uncut(name: str, cell: Cell) -> str:
    """Take the rest of "Internaci…" from a title that begins the same."""
    if name.endswith(("…", "..")):
        for whole in map(without_crest_words, cell.hints):
            if whole.startswith(name.rstrip(".… ")) and len(whole) <= _MAX_NAME:
                return whole
    return name
