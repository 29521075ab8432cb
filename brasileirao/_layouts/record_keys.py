"""Make a header of the keys of records."""

from collections import Counter

from brasileirao._knowledge.records import record_words
from brasileirao._layouts.cells import Key
from brasileirao._layouts.flatten import Path
from brasileirao._layouts.grid import Row
from brasileirao._page.compact import titles_in
from brasileirao._page.keys import key_words
from brasileirao._page.places import Place

#: A word that starts this many keys of one object is the site's own prefix, as in "cls_pontos" and "cls_jogos".
_PREFIXED_KEYS = 4


def header_of(paths: list[Path], place: Place) -> Row:
    """Give a title for each path, with the other ways to spell it."""
    paths = _with_listed_titles(paths, place)
    first_words = Counter((path[:-1], word) for path in paths for word in key_words(path[-1])[:1])
    prefixes = {word for (_, word), count in first_words.items() if count >= _PREFIXED_KEYS}
    return [Key.at(path, _spellings(path[-1], prefixes)) for path in paths]


def _with_listed_titles(paths: list[Path], place: Place) -> list[Path]:
    """Where each record has its figures in a bare list, take their titles from a list as long that stands near."""
    widths = Counter(path[:-1] for path in paths if path[-1].startswith("["))
    titled: dict[Path, Path] = {}
    for outer, width in widths.items():
        for index, title in enumerate(titles_in(place.owners(), width)):
            titled[*outer, f"[{index}]"] = (*outer, title)
    return [titled.get(path, path) for path in paths]


def _spellings(key: str, prefixes: set[str]) -> tuple[str, ...]:
    """Give what is left of a key as each word at its ends that tells nothing is taken off.

    >>> _spellings("cls_qtd_gols_pro", {"cls"}), _spellings("winsTotal", set())
    (('qtd gols pro', 'gols pro'), ('wins',))
    """
    words = list(key_words(key))
    spellings: list[str] = []
    while len(words) > 1:
        has_prefix = not spellings and words[0] in prefixes
        if has_prefix or words[0] in record_words().affix:
            del words[0]
        elif words[-1] in record_words().affix:
            del words[-1]
        else:
            break
        spellings.append(" ".join(words))
    return tuple(spellings)
