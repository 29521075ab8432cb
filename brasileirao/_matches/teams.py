"""The name of a record's side: under its own keys, or by its id in a list of teams elsewhere in the data."""

from collections.abc import Iterator
from functools import cached_property

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._matches.fields import Field, fields_of, words_of
from brasileirao._page.page import Page
from brasileirao._page.places import Place
from brasileirao._text import Phrases, count_letters, tidy, unescaped

_NO_SIDE = Phrases(())
_MAX_NAME = 80
#: A name deeper than this in a record belongs to something else, such as a team's last opponent.
_NAME_DEPTH = 4


def text_in(value: object) -> str | None:
    """Give a value that may be a name."""
    if not isinstance(value, str) or len(value) >= _MAX_NAME or value.startswith(("http", "/", "#")):
        return None
    return tidy(unescaped(value)) if count_letters(value) > 1 else None


class Teams:
    def __init__(self, page: Page, knowledge: Knowledge) -> None:
        self._page = page
        self._titles = knowledge.sport.titles

    def name(self, fields: list[Field], side: Phrases) -> str | None:
        """``fields`` are those of one side, and ``side`` has the words that say so in their keys."""
        words = load_match_words()
        own = self._own_name(fields, side)
        if own and (own in words.columns.home or own in words.columns.away):  # The texts of a site's interface.
            return None
        if own:
            return self._by_id.get(own) or own
        ids = (f.value for f in fields if all(word in game_keys().reference_key for word in _beside(f.words, side, f)))
        return next((name for key in ids if (name := self._by_id.get(str(key)))), None)

    def _own_name(self, fields: list[Field], side: Phrases) -> str | None:
        """Of one side's texts, the one under the best key for a name, or under the side's key alone."""
        options = []
        for field in fields:
            if (text := text_in(field.value)) and not _is_other_text(field, side) and len(field.path) <= _NAME_DEPTH:
                key = " ".join(_beside(words_of(field.path[-1]), side, field))
                rank = self._titles.rank(key, TEAM) if key else 0
                if rank is not None:
                    options.append((len(field.path), rank, text))
        return min(options)[-1] if options else None

    @cached_property
    def _by_id(self) -> dict[str, str | None]:
        """An id that two lists give to different teams names neither."""
        names: dict[str, str | None] = {}
        for place in self._page.places:
            for key, name in self._entries(place):
                names[key] = name if names.get(key, name) == name else None
        return names

    def _entries(self, place: Place) -> Iterator[tuple[str, str]]:
        parent = place.parent
        if not isinstance(place.value, dict):
            return
        if place.key in game_keys().teams_key:
            yield from ((key, name) for key, value in place.value.items() if (name := text_in(value)))
        # A normalised cache files each object under its type and id: "Team:12".
        kind, colon, _ = place.key.partition(":")
        if (parent and parent.key in game_keys().teams_key) or (colon and kind in game_keys().reference_key):
            fields = fields_of(place.value, depth=1)
            ids = [str(f.value) for f in fields if all(word in game_keys().reference_key for word in f.words.split())]
            if name := self._own_name(fields, _NO_SIDE):
                yield from ((key, name) for key in ([place.key] if place.key else ids[:1]))


def _is_other_text(field: Field, side: Phrases) -> bool:
    """Keys above the side's count only as a whole: "manager" names no team, but "sport_event" may hold one."""
    others = game_keys().not_name_key
    at = next((at for at, key in enumerate(field.path) if side.find(words_of(key))), 0)
    return any(key in others for key in field.path[:at]) or others.find(words_of(*field.path[at:])) is not None


def _beside(words: str, side: Phrases, field: Field) -> list[str]:
    """List a key's words without those that name the side."""
    own = (side.find(field.words) or "").split()
    return [word for word in words.split() if word not in own]
