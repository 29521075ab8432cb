"""Which competition and season the user asked for, and whether a text or a table is about them."""

import re
from enum import Enum

from brasileirao._identity.model import Identity
from brasileirao._identity.texts import page_topic, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.competitions import Mention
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
    """One competition and season. The competition is one of the sport's own, or is described in free text."""

    def __init__(self, competition: str | None, season: int | None, knowledge: Knowledge) -> None:
        competitions = knowledge.competitions
        self.knowledge = knowledge
        self.season = season or season_in(competition or "")
        self.was_given = competition is not None
        self.is_any = fold(competition or "") == "any"
        #: The competition as the user wrote it. It is empty for a sport that has no default.
        self._text = competitions.default or ""
        if competition and not self.is_any:
            self._text = competition
        self._mention = competitions.mention(self._text)
        base = self._text if self._text in competitions.by_id else _base_name(self._mention)
        #: The id of one of the sport's own competitions, or ``None`` for one described in free text.
        self.key = base if base in competitions.by_id and not self._mention.variant else None
        #: The name that its items are exported with, if it is known here.
        self._name = _with_variant(base, self._mention)
        specific = [rule for rule in knowledge.sport.links if rule.weight >= SPECIFIC]
        self._table_words = Phrases(word for rule in specific for word in (rule.head, *rule.synonyms))
        self._own_words = Phrases([self._text])

    def __str__(self) -> str:
        name = self.key or self._text
        if self._takes_any:
            name = self.knowledge.sport.name
        return f"{name} {self.season}" if self.season else name

    @property
    def has_one_phase(self) -> bool:
        """Whether it is a division with one table all season."""
        if self.is_any or self.key is None:
            return False
        return bool(self.knowledge.competitions.by_id[self.key].clubs)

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
        words = [self._text, *competitions.names(self._name or "")]
        return [*words, self._mention.variant] if self._mention.variant else words

    def has_word(self, word: str) -> bool:
        """Tell whether the user's own description holds a word that would otherwise point away."""
        return word in fold(self._text)

    def bearing(self, text: str) -> Bearing:
        """Tell whether a text names the wanted competition, another, or none."""
        mention = self.knowledge.competitions.mention(text)
        if not self.key:
            return self._bearing_on_free_text(text, mention)
        if self._names_another(mention):
            return Bearing.NEUTRAL if self.is_any else Bearing.NAMES_ANOTHER
        if mention.ids:
            return Bearing.NAMES_IT
        return Bearing.SUGGESTS_IT if mention.family else Bearing.NEUTRAL

    def own_table_of(self, page: Page) -> list[str] | None:
        """If a page's title or heading says that it is some other table's, give that competition's names.

        The list is empty for a competition that is not known here.
        """
        topic = page_topic(page, self.knowledge)
        has_several_divisions = topic.family and len(topic.ids) > 1
        if self.was_given or self.key in topic.names or has_several_divisions:
            return None
        competitions = self.knowledge.competitions
        for part in _TITLE_SEPARATOR.split(f"{page.headline}|{page.title}"):
            if not competitions.is_title(part, _SPARE_WORDS):
                continue
            if topic:
                if competitions.mention(part).names == topic.names:
                    return topic.names
            elif "," not in part and self._table_words.find(part):
                return []
        return None

    def objection(self, identity: Identity) -> str | None:
        """Say why a table is not the one wanted. With no evidence against it, it is."""
        other = self.other_competition(identity)
        if other:
            return other
        if self.season in (None, identity.season):
            return None
        if identity.season:
            return f"it is of {identity.season}"
        if self.season in identity.unlike:
            return f"its clubs are not those of {self.season}"
        return None

    def other_competition(self, identity: Identity) -> str | None:
        """Say why a table is not of the wanted competition, whatever its season."""
        if self._takes_any:
            return None
        if self.key is None:
            if self._is_described(identity):
                return None
        elif identity.competition in (None, self.key):
            return identity.against
        if identity.competition:
            return f"it is {identity.competition}"
        return f"nothing says it is {self._text}"

    @property
    def _takes_any(self) -> bool:
        return self.is_any or not self._text

    def _names_another(self, mention: Mention) -> bool:
        """Tell whether a text is about something other than the wanted one of the sport's own competitions."""
        if mention.variant:
            return True
        if mention.other and not mention.family:
            return True
        return bool(mention.ids) and self.key not in mention.ids

    def _is_described(self, identity: Identity) -> bool:
        """Tell whether a table is the competition that the user described in free text."""
        if identity.competition is None:
            return any(self.bearing(text) is Bearing.NAMES_IT for text in identity.texts)
        if self._name:
            return identity.competition == self._name
        # The user gave only a variant, such as "feminino".
        return identity.competition.endswith(f" {self._mention.variant}")

    def _bearing_on_free_text(self, text: str, mention: Mention) -> Bearing:
        """Compare a text with a competition that is not one of the sport's own."""
        base = _base_name(mention)
        if self._name and _with_variant(base, mention) == self._name:
            return Bearing.NAMES_IT
        if mention.variant == self._mention.variant and self._own_words.find(text):
            return Bearing.NAMES_IT
        if not mention or not self._text:
            return Bearing.NEUTRAL
        # "Brasileirão" and "feminino" are each on the way to "Brasileirão feminino".
        names_half_of_it = self._mention.variant and (mention.variant or base) in (self._name or "").split()
        return Bearing.NEUTRAL if names_half_of_it else Bearing.NAMES_ANOTHER


def _base_name(mention: Mention) -> str | None:
    """Give the competition that a text names, without its variant."""
    if mention.other:
        return mention.other
    return mention.ids[0] if mention.ids else mention.family


def _with_variant(base: str | None, mention: Mention) -> str | None:
    return f"{base} {mention.variant}" if base and mention.variant else base
