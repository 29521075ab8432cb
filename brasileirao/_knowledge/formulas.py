"""Linear formulas over a row's figures, such as ``points = 3*wins + draws``."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

_TERM = re.compile(r"([+-])(?:(\d+(?:\.\d+)?)\*)?([a-z_]+)")

Figures = Mapping[str, float | None]


@dataclass(frozen=True)
class Sum:
    """A weighted sum of fields."""

    text: str
    terms: tuple[tuple[float, str], ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raise ``ValueError`` if the text is no sum.

        >>> Sum.parse("3*wins + draws").terms
        ((3, 'wins'), (1, 'draws'))
        """
        compact = "".join(text.split())
        if compact == "0":
            return cls(compact, ())
        compact = compact if compact.startswith("-") else f"+{compact}"
        if _TERM.sub("", compact):
            raise ValueError(f"{text.strip()!r} is not a sum such as '3*wins + draws'")
        terms = ((float(f"{sign}{weight or 1}"), name) for sign, weight, name in _TERM.findall(compact))
        return cls(text.strip(), tuple((int(w) if w.is_integer() else w, name) for w, name in terms))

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
        """Read two sums with this sign between them, or raise ``ValueError``."""
        before, found, after = text.partition(sign)
        if not found:
            raise ValueError(f"{text!r} has no {sign!r}")
        left, right = Sum.parse(before), Sum.parse(after)
        difference = Sum(text, (*left.terms, *((-weight, name) for weight, name in right.terms)))
        return cls(left, right, tuple(dict.fromkeys(difference.fields)), difference)

    @property
    def subject(self) -> str:
        """The figure that it gives in terms of the others."""
        return self.fields[0]

    def gap(self, figures: Figures) -> float | None:
        """Give left minus right, or ``None`` if a figure is missing."""
        return self.difference.value(figures)


@lru_cache(maxsize=64)
def fields_of(*relations: Relation) -> frozenset[str]:
    """Give every figure that is in one of these relations."""
    return frozenset(name for relation in relations for name in relation.fields)
