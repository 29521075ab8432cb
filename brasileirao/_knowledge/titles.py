"""Look up what a column's title or a JSON key may mean."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from brasileirao._text import plain

POSITION = "position"
TEAM = "team"
PERCENTAGE = "percentage"
#: A known figure that has no field of its own, such as yellow cards.
OTHER = "other"
#: A known column of text or icons, such as the last five results.
REMARK = "remark"
#: A column that belongs to another kind of table, such as "Jogador".
UNRELATED = "unrelated"
ROLES = (POSITION, TEAM, PERCENTAGE, OTHER, REMARK, UNRELATED)

_NONE: frozenset[str] = frozenset()
_NOISE = re.compile(r"[^\w%#+-]|_|(?<=\w)-+(?=\w)")


@lru_cache(maxsize=4096)
def title_key(title: str) -> str:
    """Reduce a title to what tells it apart.

    >>> title_key("Gols Pró"), title_key("gols_pro"), title_key("golsPro"), title_key("G+")
    ('golspro', 'golspro', 'golspro', 'g+')
    """
    return _NOISE.sub("", plain(title).replace("−", "-").replace("±", "+/-"))


class Titles:
    """The known titles, each with the fields and roles that it may stand for."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        self._synonyms = synonyms
        self._ranks: dict[str, dict[str, int]] = {}
        for meaning, titles in synonyms.items():
            for rank, title in enumerate(titles):
                self._ranks.setdefault(title_key(title), {}).setdefault(meaning, rank)
        self._ranks.pop("", None)
        self._meanings = {key: frozenset(ranks) for key, ranks in self._ranks.items()}

    def extended(self, words: Mapping[str, str]) -> "Titles":
        """Add titles, each with one meaning. Those already known keep theirs."""
        new = {title: meaning for title, meaning in words.items() if not self.meanings(title)}
        return Titles(
            {
                name: [*titles, *(t for t, meaning in new.items() if meaning == name)]
                for name, titles in self._synonyms.items()
            }
        )

    def meanings(self, title: str) -> frozenset[str]:
        """Give every field or role that a title may stand for."""
        return self._meanings.get(title_key(title), _NONE)

    def rank(self, title: str, meaning: str) -> int | None:
        """Tell how early a title stands in the list for a meaning."""
        return self._ranks.get(title_key(title), {}).get(meaning)
