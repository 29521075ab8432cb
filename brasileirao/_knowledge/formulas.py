"""Linear formulas over a row's figures, such as ``points = 3*wins + draws``."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from operator import add, mul
from sys import intern
from typing import Any, Self

_TERM = re.compile(r"([+-])(?:(\d+(?:\.\d+)?)\*)?([a-z_]+)")

Figures = Mapping[str, float | None]
Columns = Mapping[str, Sequence[float | None]]


@dataclass(frozen=True)
class Sum:
    """A weighted sum of fields."""

    text: str
    terms: tuple[tuple[float, str], ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        compact = "".join(text.split())
        if compact == "0":
            return cls(compact, ())
        compact = compact if compact.startswith("-") else f"+{compact}"
        if _TERM.sub("", compact):
            raise ValueError(f"{text.strip()!r} is not a sum such as '3*wins + draws'")
        terms = ((float(f"{sign}{weight or 1}"), name) for sign, weight, name in _TERM.findall(compact))
        return cls(text.strip(), tuple((int(w) if w.is_integer() else w, intern(name)) for w, name in terms))

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(name for _, name in self.terms)

    def value(self, figures: Figures) -> float | None:
        """Add the terms up, or give ``None`` if a figure is missing."""
        total: float = 0
        for weight, name in self.terms:
            figure = figures.get(name)
            if figure is None:
                return None
            total += weight * figure
        return total

    def values(self, columns: Columns) -> Sequence[float | None]:
        """Do the same for every row of a table."""
        totals: Iterable[Any] = repeat(0, len(next(iter(columns.values()))))
        for weight, name in self.terms:
            totals = map(add, totals, columns[name] if weight == 1 else map(mul, columns[name], repeat(weight)))
        try:
            return list(totals)
        except TypeError:  # A figure is missing.
            return [self.value(dict(zip(columns, row, strict=True))) for row in zip(*columns.values(), strict=True)]


@dataclass(frozen=True, eq=False)
class Relation:
    """Two sums and what joins them. The list that a relation stands in gives it its meaning."""

    left: Sum
    right: Sum
    fields: tuple[str, ...]
    #: Left minus right.
    difference: Sum

    @classmethod
    def parse(cls, text: str, sign: str) -> Self:
        before, found, after = text.partition(sign)
        if not found:
            raise ValueError(f"{text!r} has no {sign!r}")
        left, right = Sum.parse(before), Sum.parse(after)
        difference = Sum(text, (*left.terms, *((-weight, name) for weight, name in right.terms)))
        return cls(left, right, tuple(dict.fromkeys(difference.fields)), difference)

    @property
    def subject(self) -> str:
        return self.fields[0]

    def gap(self, figures: Figures) -> float | None:
        """Give left minus right, or ``None`` if a figure is missing."""
        return self.difference.value(figures)


@lru_cache(maxsize=64)
def fields_of(*relations: Relation) -> frozenset[str]:
    return frozenset(name for relation in relations for name in relation.fields)
