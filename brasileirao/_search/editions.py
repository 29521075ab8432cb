"""An edition is one competition in one season. A crawl that asks for several searches for each on its own."""

from collections.abc import Iterable
from dataclasses import dataclass

from brasileirao._identity.model import Identity
from brasileirao._search.wanted import Wanted


@dataclass(frozen=True)
class Edition:
    """What one of a start's searches is for."""

    #: ``None`` for the sport's main competition.
    competition: str | None
    #: ``None`` for the newest that the portal offers.
    season: int | None
    #: The user asked for it or the portal links to it, so it is missed if it is not found. Otherwise it is a guess.
    is_expected: bool = True
    #: It is worth requests. Otherwise it is looked for only on the pages that were fetched for other editions.
    may_fetch: bool = True


class WantedEdition(Wanted):
    """One of several editions. A table that does not say which it is would pass for each, so it passes for none."""

    #: Other competitions are wanted too.
    among_competitions = False
    #: Other seasons are wanted too.
    among_seasons = False

    def objection(self, identity: Identity) -> str | None:
        """Say why a table is not this edition's."""
        objection = super().objection(identity)
        if objection:
            return objection
        if self.among_competitions and self.key and identity.competition is None:
            return f"nothing says it is {self.key}"
        if self.among_seasons and self.season and identity.season is None:
            return f"nothing says it is of {self.season}"
        return None


def describe_seasons(seasons: Iterable[int]) -> str:
    """Write years as the ``season`` argument takes them, where two consecutive years are not a range.

    >>> describe_seasons([2010, 2003, 2004, 2005, 2020, 2021])
    '2003-2005,2010,2020,2021'
    """
    runs: list[list[int]] = []
    for season in sorted(seasons):
        if runs and runs[-1][-1] == season - 1:
            runs[-1].append(season)
        else:
            runs.append([season])
    parts: list[str] = []
    for run in runs:
        if len(run) > 2:
            parts.append(f"{run[0]}-{run[-1]}")
        else:
            parts.extend(map(str, run))
    return ",".join(parts)
