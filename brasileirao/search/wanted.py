"""Which competition and season the user asked for, and whether a text or a table is about them."""

from enum import Enum

from brasileirao.knowledge import Knowledge
from brasileirao.standings.identity import Identity
from brasileirao.text import Phrases, fold


class Bearing(Enum):
    """How a text bears on the wanted competition."""

    NAMES_IT = "names the competition"
    SUGGESTS_IT = "suggests the competition"
    NEUTRAL = "says nothing"
    NAMES_ANOTHER = "names another competition"


class Wanted:
    def __init__(self, competition: str | None, season: int | None, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.season = season
        self.was_given = competition is not None
        self.is_any = fold(competition or "") == "any"
        self._text = (None if self.is_any else competition) or knowledge.competitions.default or ""
        mention = self._mention = knowledge.competitions.mention(self._text)
        own = knowledge.competitions.by_id
        key = self._text if self._text in own else mention.other or next(iter(mention.ids), mention.family)
        #: The id of one of the sport's own competitions, or ``None`` for one described in free text.
        self.key = key if key in own and not mention.variant else None
        self._name = f"{key} {mention.variant}" if key and mention.variant else key
        self._phrases = Phrases([self._text])

    def __str__(self) -> str:
        name = self.knowledge.sport.name if self.is_any or not self._text else self.key or self._text
        return f"{name} {self.season}" if self.season else name

    @property
    def link_words(self) -> list[str]:
        """Words for one more link rule, when the sport's own rules do not cover the competition."""
        competitions = self.knowledge.competitions
        if self.key == competitions.default or not self._text:
            return []
        return competitions.by_id[self.key].words if self.key else [self._text, *competitions.names(self._name)]

    def has_word(self, word: str) -> bool:
        """Tell whether the user's own description holds a word that would otherwise point away."""
        return word in fold(self._text)

    def bearing(self, text: str) -> Bearing:
        mention = self.knowledge.competitions.mention(text)
        if not self.key:
            named = mention.other or next(iter(mention.ids), mention.family)
            name = f"{named} {mention.variant}" if mention.variant else named
            if (self._name and name == self._name) or self._phrases.find(text):
                return Bearing.NAMES_IT
            wanted_part = self._mention.variant and (mention.variant or named) in (self._name or "").split()
            return Bearing.NAMES_ANOTHER if mention and self._text and not wanted_part else Bearing.NEUTRAL
        if mention.variant or (mention.ids and self.key not in mention.ids):
            return Bearing.NEUTRAL if self.is_any else Bearing.NAMES_ANOTHER
        if mention.other and not mention.family:
            return Bearing.NEUTRAL if self.is_any else Bearing.NAMES_ANOTHER
        if mention.ids:
            return Bearing.NAMES_IT
        return Bearing.SUGGESTS_IT if mention.family else Bearing.NEUTRAL

    def objection(self, identity: Identity) -> str | None:
        """Say why a table is not the one wanted. With no evidence against it, it is."""
        if other := self.other_competition(identity):
            return other
        if self.season and identity.season not in (None, self.season):
            return f"it is of {identity.season}"
        return None

    def other_competition(self, identity: Identity) -> str | None:
        if self.is_any or not self._text:
            return None
        if self.key:
            if identity.competition not in (None, self.key):
                return f"it is {identity.competition}"
            return identity.against
        if self._name and identity.competition == self._name:
            return None
        named = any(self.bearing(text) is Bearing.NAMES_IT for text in identity.texts)
        if named and (identity.competition is None or self._phrases.find(identity.texts[0])):
            return None
        return f"it is {identity.competition}" if identity.competition else f"nothing says it is {self._text}"
