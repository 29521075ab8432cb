"""Which competition and season the user asked for, and whether a text or a table is about them."""

import re
from enum import Enum

from brasileirao._identity.model import Identity
from brasileirao._identity.texts import page_topic, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._page.page import Page
from brasileirao._text import Phrases, fold

_TITLE_SEPARATOR = re.compile(r" [-–—|·»] |[:|]")
#: A title may have a sponsor's or a country's name beside the competition's. A headline has more words.
_SPARE_WORDS = 2


class Bearing(Enum):
    """How a text bears on the wanted competition."""

    NAMES_IT = "names the competition"
    SUGGESTS_IT = "suggests the competition"
    NEUTRAL = "says nothing"
    NAMES_ANOTHER = "names another competition"


class Wanted:
    def __init__(self, competition: str | None, season: int | None, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.season = season or season_in(competition or "")
        self.was_given = competition is not None
        self.is_any = fold(competition or "") == "any"
        self._text = (None if self.is_any else competition) or knowledge.competitions.default or ""
        mention = self._mention = knowledge.competitions.mention(self._text)
        own = knowledge.competitions.by_id
        key = self._text if self._text in own else mention.other or next(iter(mention.ids), mention.family)
        #: The id of one of the sport's own competitions, or ``None`` for one described in free text.
        self.key = key if key in own and not mention.variant else None
        self._name = f"{key} {mention.variant}" if key and mention.variant else key
        specific = [rule for rule in knowledge.sport.links if rule.weight >= SPECIFIC]
        self._table_words = Phrases(word for rule in specific for word in (rule.head, *rule.synonyms))
        self._phrases = Phrases([self._text])

    def __str__(self) -> str:
        name = self.knowledge.sport.name if self.is_any or not self._text else self.key or self._text
        return f"{name} {self.season}" if self.season else name

    @property
    def link_words(self) -> list[str]:
        """Words for one more link rule, when the sport's own rules do not cover the competition."""
        competitions = self.knowledge.competitions
        if self.is_any:
            return competitions.names(None)
        if self.key == competitions.default or not self._text:
            return []
        if self.key:
            return competitions.by_id[self.key].words
        return [self._text, *competitions.names(self._name or ""), *filter(None, [self._mention.variant])]

    def has_word(self, word: str) -> bool:
        """Tell whether the user's own description holds a word that would otherwise point away."""
        return word in fold(self._text)

    def bearing(self, text: str) -> Bearing:
        mention = self.knowledge.competitions.mention(text)
        if not self.key:
            named = mention.other or next(iter(mention.ids), mention.family)
            name = f"{named} {mention.variant}" if mention.variant else named
            same_variant = mention.variant == self._mention.variant
            if (self._name and name == self._name) or (same_variant and self._phrases.find(text)):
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

    def own_table_of(self, page: Page) -> list[str] | None:
        """If a page's title or heading says that it is some other table's, give that competition's names.

        The list is empty for a competition that is not known here.
        """
        texts = [text for text in (page.headline, page.title) if text]
        topic = page_topic(page, self.knowledge)
        if self.was_given or self.key in topic.names or (topic.family and len(topic.ids) > 1):
            return None
        competitions = self.knowledge.competitions
        for segment in (segment for text in texts for segment in _TITLE_SEPARATOR.split(text)):
            mention = competitions.mention(segment)
            if topic and mention.names == topic.names and competitions.is_title(segment, _SPARE_WORDS):
                return topic.names
            if (
                not topic
                and "," not in segment
                and competitions.is_title(segment, _SPARE_WORDS)
                and self._table_words.find(segment)
            ):
                return []
        return None

    def objection(self, identity: Identity) -> str | None:
        """Say why a table is not the one wanted. With no evidence against it, it is."""
        if other := self.other_competition(identity):
            return other
        if self.season and identity.season not in (None, self.season):
            return f"it is of {identity.season}"
        if identity.season is None and self.season in identity.unlike:
            return f"its clubs are not those of {self.season}"
        return None

    def other_competition(self, identity: Identity) -> str | None:
        if self.is_any or not self._text:
            return None
        if self.key:
            if identity.competition not in (None, self.key):
                return f"it is {identity.competition}"
            return identity.against
        variant = not self._name and self._mention.variant
        if identity.competition and (
            identity.competition == self._name or identity.competition.endswith(f" {variant}")
        ):
            return None
        named = any(self.bearing(text) is Bearing.NAMES_IT for text in identity.texts)
        if named and identity.competition is None:
            return None
        return f"it is {identity.competition}" if identity.competition else f"nothing says it is {self._text}"
