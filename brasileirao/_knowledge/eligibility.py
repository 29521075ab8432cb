"""Who may play in the competitions that have no roster, and which foreign clubs Brazilian ones meet."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import fold


class Eligibility(files.Section):
    """The lists of ``eligibility.toml``. A competition is named as it is exported, with or without a variant."""

    international_cups: list[str]
    foreign_competitions: list[str]
    regional_cups: dict[str, list[str]]
    state_championships: dict[str, str]

    def state_of(self, competition: str | None) -> str | None:
        """Give the state whose championship this is.

        >>> eligibility().state_of("Parazão sub 20"), eligibility().state_of("Libertadores")
        ('PA', None)
        """
        names = _beginnings(competition)
        for state, name in self.state_championships.items():
            if name in names:
                return state
        return None

    def region_of(self, competition: str | None) -> list[str]:
        """List the states whose clubs play in a regional cup. Any other competition has none."""
        names = _beginnings(competition)
        for name, states in self.regional_cups.items():
            if name in names:
                return states
        return []

    def is_international(self, competition: str | None) -> bool:
        """Tell whether Brazilian clubs meet foreign ones in it."""
        return not _beginnings(competition).isdisjoint(self.international_cups)

    def is_foreign(self, competition: str | None) -> bool:
        """Tell whether no Brazilian club plays in it."""
        return not _beginnings(competition).isdisjoint(self.foreign_competitions)


class _ForeignClubsFile(files.Section):
    foreign_clubs: dict[str, list[str]]


@cache
def eligibility() -> Eligibility:
    """Load ``eligibility.toml``."""
    return files.read(files.shipped("eligibility.toml"), Eligibility)


@cache
def countries_by_club() -> dict[str, set[str]]:
    """Map the plain name of each listed foreign club to the countries that have a club of that name."""
    countries: dict[str, set[str]] = {}
    for country, names in files.read(files.shipped("foreign_clubs.toml"), _ForeignClubsFile).foreign_clubs.items():
        for name in names:
            countries.setdefault(fold(name), set()).add(country)
    return countries


def _beginnings(competition: str | None) -> set[str]:
    """Give the names that a competition may be listed under: its own, and its own without a variant.

    >>> sorted(_beginnings("Parazão sub 20"))
    ['Parazão', 'Parazão sub', 'Parazão sub 20']
    """
    words = (competition or "").split()
    return {" ".join(words[:count]) for count in range(1, len(words) + 1)}
