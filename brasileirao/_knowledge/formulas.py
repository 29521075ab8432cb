"""Linear formulas over a row's figures, such as ``points = 3*wins + draws``."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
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
        compact = "".join(text.split())
        if compact == "0":
            return cls(compact, ())
        compact = compact if compact.startswith("-") else f"+{compact}"
        if _TERM.sub("", compact):
            raise ValueError(f"{text.strip()!r} is not a sum such as '3*wins + draws'")
        terms = tuple((float(f"{sign}{weight or 1}"), name) for sign, weight, name in _TERM.findall(compact))
        return cls(text.strip(), terms)

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(name for _, name in self.terms)

    def value(self, figures: Figures) -> float | None:
        """Add the terms up, or give ``None`` if a figure is missing."""
        total = 0.0
        for weight, name in self.terms:
            figure = figures.get(name)
            if figure is None:
                return None
            total += weight * figure
        return total


@dataclass(frozen=True)
class Relation:
    """Two sums and what joins them. The list that a relation stands in gives it its meaning."""

    left: Sum
    right: Sum
    fields: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, sign: str) -> Self:
        left, found, right = text.partition(sign)
        if not found:
            raise ValueError(f"{text!r} has no {sign!r}")
        sums = Sum.parse(left), Sum.parse(right)
        return cls(*sums, tuple(dict.fromkeys(sums[0].fields + sums[1].fields)))

    @property
    def subject(self) -> str:
        return self.fields[0]

    def gap(self, figures: Figures) -> float | None:
        """Give left minus right, or ``None`` if a figure is missing."""
        left, right = self.left.value(figures), self.right.value(figures)
        return None if left is None or right is None else left - right
