"""Everything that the project knows about words, sports, competitions and clubs, loaded from TOML."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from brasileirao._knowledge.clubs import Registry, load_registry
from brasileirao._knowledge.competitions import Competitions
from brasileirao._knowledge.sports import Sport, load_sport
from brasileirao._knowledge.words import Words, load_words


@dataclass(frozen=True)
class Knowledge:
    sport: Sport
    words: Words
    clubs: Registry
    competitions: Competitions


def load_knowledge(sport: str = "football", club_files: Sequence[str] = ()) -> Knowledge:
    """Load a sport, by name or by path, with the registry extended by the user's files."""
    return _assemble(load_sport(sport), load_registry(club_files) if club_files else _shipped_registry())


@lru_cache(maxsize=8)
def _assemble(sport: Sport, clubs: Registry) -> Knowledge:
    return Knowledge(sport, load_words(), clubs, Competitions(sport))


@cache
def _shipped_registry() -> Registry:
    return load_registry(())
