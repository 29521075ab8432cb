"""A sport: its link words, its column titles and the arithmetic of its tables."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources.abc import Traversable
from itertools import combinations
from pathlib import Path

from brasileirao._knowledge import files
from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.titles import ROLES, TEAM, UNRELATED, Titles
from brasileirao._knowledge.words import common_titles
from brasileirao._text import Phrases
from brasileirao.errors import ArgumentError

POINTS = "points"
#: One identity can hold by chance, or in a table of another kind.
IDENTITIES_TO_VERIFY = 2
#: The least weight of the link rules that speak of the table or of the competition, not just of the sport.
SPECIFIC = 4
FIGURES = (POINTS, "played", "wins", "draws", "losses", "goals_for", "goals_against", "goal_difference")


class LinkWords(files.Section):
    """One link rule of the wrapper paper."""

    head: str
    synonyms: list[str] = []
    weight: float = 1


class CompetitionWords(files.Section):
    """The words that name one competition."""

    name: str
    words: list[str]
    family: list[str] = []
    clubs: int | None = None
    #: The first season in which play-offs follow its league.
    play_offs_from: int | None = None
    registered: bool = False

    def has_play_offs_in(self, season: int | None) -> bool:
        if season is None or self.play_offs_from is None:
            return False
        return season >= self.play_offs_from


class Entrants(files.Section):
    """One kind of entrant, in a sport that ranks several."""

    titles: list[str]
    rows: int = 0


class _Table(files.Section):
    figures: list[str]
    shapes: list[list[str]]
    usual: list[str] = []
    other_schemes: bool = False
    signed: list[str] = []
    fractional: list[str] = []
    pair: tuple[str, str] | None = None
    points: list[str] = []
    identities: list[str] = []
    totals: list[str] = []
    bounds: list[str] = []
    trends: list[str] = []
    percentages: list[str] = []
    needs: dict[str, str] = {}
    most_points: float = math.inf


class _SportFile(files.Section):
    name: str
    table: _Table
    links: list[LinkWords]
    most_goals: int = 200
    two_part_names: bool = False
    names: list[str] = []
    away: list[str] = []
    entrants: dict[str, Entrants] = {}
    titles: dict[str, list[str]] = {}
    competitions: dict[str, CompetitionWords] = {}
    other_competitions: list[str] = []
    variants: list[str] = []
    seniors: list[str] = []


@dataclass(frozen=True, eq=False)
class Sport:
    """The contents of a sport's file. ``docs/sports.md`` explains each key."""

    name: str
    names: Phrases
    #: The names of the other shipped sports.
    other_sports: Phrases
    entrants: dict[str, Entrants]
    usual: frozenset[str]
    other_schemes: bool
    figures: tuple[str, ...]
    signed: frozenset[str]
    fractional: frozenset[str]
    pair: tuple[str, ...]
    shapes: tuple[frozenset[str], ...]
    needs: dict[str, str]
    most_points: float
    most_goals: int
    two_part_names: bool
    schemes: tuple[Relation, ...]
    identities: tuple[Relation, ...]
    totals: tuple[Relation, ...]
    bounds: tuple[Relation, ...]
    trends: tuple[Relation, ...]
    percentages: tuple[Relation, ...]
    titles: Titles
    links: tuple[LinkWords, ...]
    away: Phrases
    competitions: dict[str, CompetitionWords]
    other_competitions: tuple[str, ...]
    variants: Phrases
    seniors: Phrases

    @cached_property
    def required(self) -> frozenset[str]:
        """The figures that every table of this sport shows."""
        return frozenset.intersection(*self.shapes)

    @cached_property
    def key_figures(self) -> frozenset[str]:
        """The figures that mark a table of this sport: those in all its shapes or, if none is, in any."""
        return self.required or frozenset.union(*self.shapes)

    @cached_property
    def fewest_columns(self) -> float:
        """The fewest figures on which enough identities can be tested to verify a row."""
        groups = combinations([*self.schemes, *self.identities], IDENTITIES_TO_VERIFY)
        return min((len(fields_of(*group)) for group in groups if group[1] not in self.schemes), default=math.inf)

    def identities_under(self, scheme: Relation | None) -> list[Relation]:
        """List all that must hold on a row of a table that follows a points scheme, or none."""
        return [scheme, *self.identities] if scheme else list(self.identities)


@cache
def shipped_sports() -> tuple[str, ...]:
    """Name the sports that need no file of the user's."""
    return tuple(sorted(file.name.removesuffix(".toml") for file in files.shipped("sports").iterdir()))


def look_alikes(sport: Sport) -> list[str]:
    """Name the other shipped sports whose tables have all of this one's figures."""
    others = (name for name in shipped_sports() if _shipped_file(name).name != sport.name)
    return [name for name in others if set(_shipped_file(name).table.figures).issuperset(sport.figures)]


def load_sport(sport: str) -> Sport:
    """Load a shipped sport by name, or a user's own by path."""
    if sport.lower().endswith(".toml"):
        file = Path(sport).expanduser()
        return _build(file, files.read(file, _SportFile))
    return _shipped(sport.strip().lower())


@cache
def _shipped(name: str) -> Sport:
    if name not in shipped_sports():
        raise ArgumentError(f"sport: {name!r} is none of {', '.join(shipped_sports())}, nor a .toml file")
    return _build(files.shipped("sports", f"{name}.toml"), _shipped_file(name))


@cache
def _shipped_file(name: str) -> _SportFile:
    return files.read(files.shipped("sports", f"{name}.toml"), _SportFile)


def _shipped_names() -> list[list[str]]:
    return [_shipped_file(name).names for name in shipped_sports()]


def _own_titles(data: _SportFile) -> dict[str, list[str]]:
    """Give the titles that a sport adds to the common ones, by meaning."""
    titles = {name: list(own) for name, own in data.titles.items()}
    titles.setdefault(UNRELATED, []).extend(titles.pop("foreign", []))  # A user's file may call it so.
    for entrants in data.entrants.values():
        titles.setdefault(TEAM, []).extend(entrants.titles)
    return titles


def _build(file: Traversable, data: _SportFile) -> Sport:
    """Check a sport's file, and make a Sport of it. A mistake raises ``KnowledgeError`` with its key."""
    table = data.table

    def known(key: str, names: list[str], allowed: list[str]) -> None:
        for name in names:
            if name not in allowed:
                raise files.mistake(file, key, f"{name!r} is none of {', '.join(allowed)}")

    def relations(key: str, texts: list[str], sign: str) -> tuple[Relation, ...]:
        try:
            parsed = tuple(Relation.parse(text, sign) for text in texts)
        except ValueError as error:
            raise files.mistake(file, f"table.{key}", str(error)) from None
        for text, relation in zip(texts, parsed, strict=True):
            known(f"table.{key}", list(relation.fields), table.figures)
            if sign == "=" and (relation.left.fields != (relation.left.text,) or relation.left == relation.right):
                raise files.mistake(file, f"table.{key}", f"{text!r} must give one figure in terms of others")
        return parsed

    known("table.figures", table.figures, list(FIGURES))
    known("table.usual", table.usual, table.figures)
    known("table.signed", table.signed, table.figures)
    known("table.fractional", table.fractional, table.figures)
    known("table.pair", list(table.pair or ()), table.figures)
    known("table.shapes", [name for shape in table.shapes for name in shape], table.figures)
    known("table.needs", [*table.needs, *table.needs.values()], table.figures)
    meanings = [*table.figures, *ROLES]
    own = _own_titles(data)
    known("titles", list(own), meanings)
    if not table.shapes or not all(table.shapes):
        raise files.mistake(file, "table.shapes", "give at least one list of figures, and no empty one")
    if not data.links or not all(word.strip() for rule in data.links for word in (rule.head, *rule.synonyms)):
        raise files.mistake(file, "links", "give at least one link rule, and no empty word")
    names = Phrases([data.name, *data.names])
    others = [word for words in _shipped_names() if not any(word in names for word in words) for word in words]
    return Sport(
        name=data.name,
        names=names,
        other_sports=Phrases(others),
        entrants=data.entrants,
        usual=frozenset(table.usual),
        other_schemes=table.other_schemes,
        figures=tuple(table.figures),
        signed=frozenset(table.signed),
        fractional=frozenset(table.fractional),
        pair=table.pair or (),
        shapes=tuple(map(frozenset, table.shapes)),
        needs=table.needs,
        two_part_names=data.two_part_names,
        most_goals=data.most_goals,
        most_points=table.most_points,
        schemes=relations("points", [f"{POINTS} = {scheme}" for scheme in table.points], "="),
        identities=relations("identities", table.identities, "="),
        totals=relations("totals", table.totals, "="),
        bounds=relations("bounds", table.bounds, "<="),
        trends=relations("trends", table.trends, "~"),
        percentages=relations("percentages", table.percentages, "/"),
        titles=Titles({name: own.get(name, []) + common_titles().get(name, []) for name in meanings}),
        links=tuple(data.links),
        away=Phrases([*data.away, *others]),
        competitions=data.competitions,
        other_competitions=tuple(data.other_competitions),
        variants=Phrases(data.variants),
        seniors=Phrases(data.seniors),
    )
