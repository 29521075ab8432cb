"""Tell which competition a piece of text names."""

from functools import lru_cache

from msgspec import Struct

from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.sports import Sport
from brasileirao._text import Phrases, fold


class Mention(Struct, frozen=True):
    """What a heading, a title or a link says about the competition."""

    #: Ids of the sport's own competitions that it names outright: "Série B".
    ids: tuple[str, ...] = ()
    #: The id that it suggests when nothing says more: "Brasileirão".
    family: str | None = None
    #: Another competition that it names: "Libertadores".
    other: str | None = None
    #: A word that sets a competition apart from its namesake: "feminino".
    variant: str | None = None

    @property
    def names(self) -> list[str]:
        """The competitions that it speaks of, as they are exported."""
        names = [name for name in (*(self.ids or [self.family]), self.other) if name]
        return [f"{name} {self.variant}" for name in names] if self.variant else names

    def __bool__(self) -> bool:
        return bool(self.ids or self.family or self.other or self.variant)


_SILENT = Mention()


class Competitions:
    def __init__(self, sport: Sport) -> None:
        self.by_id = sport.competitions
        self._variants = sport.variants
        self._link_words = Phrases(word for rule in sport.links for word in (rule.head, *rule.synonyms))
        self._seniors = sport.seniors
        self._ids = {fold(word): key for key, entry in self.by_id.items() for word in entry.words}
        self._families = {fold(word): key for key, entry in self.by_id.items() for word in entry.family}
        # An entry lists the names of one competition between bars; the first is the one exported.
        self._others = {
            fold(name): entry.partition("|")[0] for entry in sport.other_competitions for name in entry.split("|")
        }
        self._phrases = Phrases([*self._ids, *self._families, *self._others])

    @property
    def default(self) -> str | None:
        return next(iter(self.by_id), None)

    def is_title(self, text: str, spare: int = 0) -> bool:
        """Tell a title ("Tabela da Série B 2024") from a sentence that has the same words, but for ``spare`` words."""
        rest = f" {fold(text)} "
        for phrases in (self._phrases, self._variants, self._link_words, naming_words().filler):
            for phrase in phrases.find_all(rest):
                rest = rest.replace(f" {phrase} ", " ", 1)
        return sum(not word[0].isdigit() for word in rest.split()) <= spare

    def names(self, name: str | None) -> list[str]:
        """List the ways to write another competition's name or, for ``None``, those of every competition."""
        return [word for word, other in (self._others | self._ids).items() if name in (None, other)]

    @lru_cache(maxsize=1024)  # noqa: B019 (there are a few of these objects, which live as long as the process)
    def mention(self, text: str) -> Mention:
        found, variant = self._phrases.find_all(text), self._variants.find(text)
        if not found and not variant:
            return _SILENT
        return Mention(
            ids=tuple(dict.fromkeys(self._ids[word] for word in found if word in self._ids)),
            family=next((self._families[word] for word in found if word in self._families), None),
            other=next((self._others[word] for word in found if word in self._others), None),
            variant=variant if variant and not self._seniors.find(text) else None,
        )
