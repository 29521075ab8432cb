"""Tell which competition a piece of text names."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from brasileirao._knowledge.eligibility import eligibility
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.views import view_words
from brasileirao._text import Phrases, fold, words_of, years

_CLAUSE_END = re.compile(r"[|:;,·»/()\[\]]| [-–—] |\. ")
#: The "e-" of "e-Brasileirão" and "e-sports". Without its hyphen it would be the Portuguese "and".
_ELECTRONIC = re.compile(r"(?<![\w-])e-(?=\w)", re.IGNORECASE)
#: Veterans' age groups: "40+", "+35".
_OVER_AGE = re.compile(r"(?<![\w+])(?:\+[3-7][05]|[3-7][05]\+)(?![\w+])")
#: The numbers of age groups and of video games' editions.
_VARIANT_NUMBERS = (*range(5, 30), *range(30, 75, 5))


@dataclass(frozen=True)
class Mention:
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
        if self.variant:
            return [f"{name} {self.variant}" for name in names]
        return names

    def __bool__(self) -> bool:
        return any((self.ids, self.family, self.other, self.variant))


def clauses_of(text: str) -> list[str]:
    """Split a text at its punctuation.

    >>> clauses_of("Série B - Tabela | Portal")
    ['Série B', 'Tabela', 'Portal']
    """
    return [clause.strip() for clause in _CLAUSE_END.split(text) if clause.strip()]


class Competitions:
    """The names of a sport's competitions."""

    def __init__(self, sport: Sport) -> None:
        self.by_id = sport.competitions
        self.seniors = sport.seniors
        self._variants = sport.variants
        self._numbered_variants = _numbered_variants()
        self._ids = {fold(word): key for key, entry in self.by_id.items() for word in entry.words}
        self._families = {fold(word): key for key, entry in self.by_id.items() for word in entry.family}
        # An entry lists the names of one competition between bars; the first is the one exported.
        self._others = {
            fold(name): entry.partition("|")[0] for entry in sport.other_competitions for name in entry.split("|")
        }
        self._names = Phrases([*self._ids, *self._families, *self._others])
        link_phrases = [phrase for rule in sport.links for phrase in (rule.head, *rule.synonyms)]
        self._link_words = Phrases(link_phrases)
        self._title_words = set(words_of(" ".join([*link_phrases, *self._ids, *naming_words().numbered_variants])))

    @property
    def default(self) -> str | None:
        """The id of the sport's first competition."""
        return next(iter(self.by_id), None)

    def names(self, name: str | None) -> list[str]:
        """List the ways to write another competition's name or, for ``None``, those of every competition."""
        return [word for word, other in (self._others | self._ids).items() if name in (None, other)]

    def is_title(self, text: str, spare: int = 0) -> bool:
        """Tell a title ("Tabela da Série B 2024") from a sentence that has the same words, but for ``spare`` words."""
        rest = f" {fold(text)} "
        for phrases in (self._names, self._variants, self._numbered_variants, self._link_words, naming_words().filler):
            for phrase in phrases.find_all(rest):
                rest = rest.replace(f" {phrase} ", " ", 1)
        return sum(not word[0].isdigit() for word in rest.split()) <= spare

    @lru_cache(maxsize=1024)  # noqa: B019 (there are a few of these objects, which live as long as the process)
    def mention(self, text: str) -> Mention:
        """Find the competitions and the variant that a text names.

        >>> from brasileirao._knowledge import load_knowledge
        >>> mention = load_knowledge().competitions.mention
        >>> [mention(text).names for text in ("Brasileirão Sub-16", "Carioca Série B", "Gol: Bruno Mineiro")]
        [['serie-a sub 16'], ['Carioca serie b'], []]
        """
        found = [name for name in self._names.find_all(text) if not self._is_nickname(name, text)]
        divisions = [name for name in found if name in self._ids]
        family = _first_value(self._families, found)
        other = _first_value(self._others, found)
        variant = self.variant_in(text)
        has_own_divisions = eligibility().state_of(other) or eligibility().is_foreign(other)
        if has_own_divisions and len(divisions) == 1 and not family:
            if self._ids[divisions[0]] != self.default:
                variant = variant or divisions[0]
            return Mention(other=other, variant=variant)
        return Mention(tuple(dict.fromkeys(self._ids[name] for name in divisions)), family, other, variant)

    @lru_cache(maxsize=1024)  # noqa: B019 (as above)
    def variant_in(self, text: str) -> str | None:
        """Give the word that marks a women's, youth, veterans', small-sided or video-game competition."""
        words = self._variants.find_all(_ELECTRONIC.sub("e", text))
        ages = [*self._numbered_variants.find_all(text), *_OVER_AGE.findall(text)]
        variants = [word for word in words if not self._is_nickname(word, text)]
        # "Masculino e feminino" speaks of both, but "Sub-20 masculino" is still an age group.
        if self.seniors.find(text):
            variants = [word for word in variants if word not in naming_words().women]
        if variants or ages:
            return [*variants, *ages][0]
        return self._variant_after_name(text) or self._variant_in_name(text)

    def _variant_after_name(self, text: str) -> str | None:
        """Give a word such as "FIFA", where it ends a title and comes right after a division's name."""
        for clause in clauses_of(text):
            word = naming_words().variants_after_name.find(clause)
            if word is None:
                continue
            before, _, after = fold(clause).partition(f" {word}")
            follows_name = before.rstrip("0123456789 ").endswith((*self._ids, *self._families))
            if follows_name and self.is_title(f"{before} {after}"):
                return word
        return None

    def _variant_in_name(self, text: str) -> str | None:
        """Give a word such as "Online", where it makes one proper name with a division's.

        In a text that speaks of a table, such as "Brasileirão Online - Tabela", it may describe the table or be the
        name of the site. So it is after another clause that names a competition.
        """
        word = naming_words().variants_in_name.find(text)
        if word is None or view_words().table.find(text):
            return None
        naming = [clause for clause in clauses_of(text) if self._names.find(clause)]
        if len(naming) != 1 or word in naming[0]:  # In lower case it is no part of a name.
            return None
        name = " ".join(own for own in words_of(naming[0]) if not own.isdecimal())
        is_whole_clause = name.startswith((*self._ids, *self._families)) and name.endswith(f" {word}")
        if is_whole_clause and self.is_title(name.removesuffix(word)):
            return word
        return None

    def _is_nickname(self, word: str, text: str) -> bool:
        """Tell whether "Mineiro" is part of a person's, a club's or a town's name: other words stand beside it."""
        if word not in naming_words().nicknames:
            return False
        for clause in clauses_of(text):
            words = words_of(clause)
            if word not in words:
                continue
            at = words.index(word)
            before, after = words[:at][-1:], words[at + 1 :][:1]
            if "".join(before) in naming_words().before_name or years("".join(after)):
                return False
            if all(self._is_title_word(neighbour) for neighbour in (*before, *after)):
                return False
        return True

    def _is_title_word(self, word: str) -> bool:
        if word in naming_words().nicknames:
            return False
        return word in self._title_words or self.is_title(word)


@cache
def _numbered_variants() -> Phrases:
    """Spell out every age group and every edition of a video game."""
    words = naming_words()
    numbers = [*map(str, _VARIANT_NUMBERS), *words.ages]
    return Phrases(form.replace("#", number) for form in words.numbered_variants for number in numbers)


def _first_value(values: dict[str, str], keys: list[str]) -> str | None:
    for key in keys:
        if key in values:
            return values[key]
    return None
