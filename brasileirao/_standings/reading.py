"""One reading of a table's columns, and what leaves it in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY
from brasileirao._standings.arithmetic import Arithmetic, Binding
from brasileirao._standings.columns import ColumnSet
from brasileirao._standings.model import HOLDS, Evidence
from brasileirao._standings.scoring import CLEAR

#: A header with this many unknown titles over proved columns is in another language.
_UNKNOWN_TITLES = 2
#: In a shorter table, two or three typos are already a large share of the rows.
_MANY_ROWS = 8


@dataclass
class Reading:
    """Which column each figure is in."""

    columns: ColumnSet
    arithmetic: Arithmetic
    binding: Binding
    #: The figures that some reading as good as this one takes from another column.
    contested: set[str]
    #: The page leaves no other way for its titles to stand over the columns.
    has_fixed_titles: bool = False
    #: Why it was preferred to what the titles say, if it was.
    evidence: tuple[Evidence, ...] = ()

    def share(self, identity: Relation) -> float:
        """Give the share of rows on which an identity holds."""
        return self.arithmetic.share(identity, self.binding)

    @cached_property
    def scheme(self) -> Relation | None:
        """The points scheme that the table follows, or the sport's usual one if it follows none."""
        sport = self.arithmetic.sport
        followed = [scheme for scheme in sport.schemes if self.share(scheme) >= HOLDS]
        usual = () if sport.other_schemes else sport.schemes[:1]
        return max(followed or usual, key=self.share, default=None)

    @cached_property
    def tested(self) -> list[Relation]:
        """The identities that it has the columns for."""
        identities = self.arithmetic.sport.identities_under(self.scheme)
        return [identity for identity in identities if self.arithmetic.gaps(identity, self.binding)]

    @cached_property
    def held(self) -> list[Relation]:
        """The identities that hold on most rows."""
        return [identity for identity in self.tested if self.share(identity) >= HOLDS]

    @property
    def broken(self) -> list[Relation]:
        """The identities that fail on many rows."""
        return [identity for identity in self.tested if identity not in self.held]

    @property
    def is_proved(self) -> bool:
        """Enough identities hold to verify a row."""
        return len(self.held) >= IDENTITIES_TO_VERIFY

    @property
    def is_settled(self) -> bool:
        """Enough identities hold, and none fails."""
        return self.is_proved and not self.broken

    @property
    def titled(self) -> frozenset[str]:
        """The figures that stand under a title of their own."""
        return frozenset(name for name, column in self.binding.items() if name in column.meanings)

    @property
    def in_unknown_language(self) -> bool:
        """The header is in another language, so its known letters may mean something else."""
        unknown = [column for column in self.binding.values() if not column.meanings and column.half is None]
        return len(unknown) >= _UNKNOWN_TITLES


def doubts_about(reading: Reading) -> Iterator[str]:
    """List what keeps a table's rows from being verified, although their identities hold."""
    sport = reading.arithmetic.sport
    if reading.contested:
        names = [name for name in sport.figures if name in reading.contested]
        yield f"another reading of the columns fits as well, for {', '.join(names)}"
    if len(reading.columns.names) >= _MANY_ROWS:
        for identity in reading.broken:
            yield f"so many rows break {identity.left.text} = {identity.right.text} that the rest may hold by chance"
    for scheme in sport.schemes[1:]:
        if scheme in reading.held and reading.share(scheme) < CLEAR:
            yield f"points = {scheme.right.text} is a rare scheme, and many rows break it"
    if not reading.in_unknown_language:
        yield from _contradicted_titles(reading)
    if reading.arithmetic.trend(reading.binding) < 0:
        yield f"{' and '.join(sport.pair)} run against the results, as if exchanged"
    guessed = _guessed(reading)
    if guessed:
        yield f"neither a title nor arithmetic confirms {', '.join(guessed)}"


def _contradicted_titles(reading: Reading) -> Iterator[str]:
    """List the ways in which a reading departs from titles that are known."""
    sport = reading.arithmetic.sport
    unread = set(sport.figures) - set(reading.binding)
    for column in reading.columns.figures:
        is_bare_letter = len(column.title) == 1 and column.meanings <= set(sport.pair)  # It may well be cards.
        if len(column.meanings) == 1 and column.meanings <= unread and not is_bare_letter:
            yield f"the column {column.title!r} does not hold {''.join(column.meanings)}"
    overruled = [name for name, column in reading.binding.items() if column.meanings and name not in column.meanings]
    if overruled:
        yield f"read by arithmetic against the column titles: {', '.join(overruled)}"


def _guessed(reading: Reading) -> list[str]:
    """List the figures that no identity, total, pair or trustworthy title vouches for."""
    confirmed = set(fields_of(*reading.held))
    for total in reading.arithmetic.sport.totals:
        if reading.arithmetic.balances(total, reading.binding):
            confirmed.update(total.fields)
    if reading.has_fixed_titles and not reading.in_unknown_language:
        confirmed |= reading.titled
    return [name for name, column in reading.binding.items() if name not in confirmed and column.half is None]
