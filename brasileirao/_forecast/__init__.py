"""Each club's chances of the title, of each zone and of relegation."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from brasileirao._forecast.basis import Basis
from brasileirao._forecast.model import Floats, Integers
from brasileirao._forecast.simulation import Endings, simulate
from brasileirao._season.settled import possible_places
from brasileirao._season.table import compute_standings, team_key
from brasileirao.items import Team

#: A place that is still possible gets this part of one season beside those simulated, so its share is never 0.
_UNSEEN = 0.05
_DIGITS = 6


@dataclass(kw_only=True)
class Chances:
    """One club's forecast. A share is 0 or 1 only if no result can change it, and ``None`` if there is no such zone."""

    team: Team
    points: int | float | None
    expected_points: float
    title: float
    libertadores: float | None = None
    libertadores_groups: float | None = None
    promotion: float | None = None
    promotion_playoff: float | None = None
    relegation: float | None = None
    #: The share of each final place, from the first.
    positions: list[float]
    competition: str | None
    season: int | None


def forecast(basis: Basis, seed: int = 0) -> list[Chances]:
    """Give the chances of each club, in the order of today's table. The order of the games changes nothing."""
    return chances_of(basis, endings_of(basis, seed))


def chances_of(basis: Basis, endings: Endings) -> list[Chances]:
    """Turn the simulated seasons into each club's shares."""
    clubs = basis.stage.clubs
    table = compute_standings(basis.stage.matches, basis.adjustments)
    forecasts = []
    for row in table:
        club = clubs.index(team_key(row.team))
        possible = possible_places(row, table, rounds=2 * (len(clubs) - 1))
        shares = _shares(endings.places[club], possible)
        zones = {name: _share_of(places, shares, possible) for name, places in _places_by_field(basis).items()}
        forecasts.append(
            Chances(
                team=row.team,
                points=row.points,
                expected_points=round(float(endings.points[club]), 1),
                positions=[round(float(share), _DIGITS) for share in shares],
                competition=row.competition,
                season=row.season,
                **zones,
            )
        )
    return forecasts


def endings_of(basis: Basis, seed: int = 0) -> Endings:
    """Play the rest of the season many times."""
    clubs = basis.stage.clubs
    games = sorted(
        (clubs.index(team_key(match.home)), clubs.index(team_key(match.away)), match.home_goals, match.away_goals)
        for match in basis.stage.finished
    )
    played = np.array(games, dtype=np.int64).reshape(-1, 4)
    adjustments = np.array([basis.adjustments.get(key, 0) for key in clubs])
    return simulate(played[:, :2], played[:, 2:], adjustments, seed)


def _shares(seasons_by_place: Integers, possible: range) -> Floats:
    weights = seasons_by_place.astype(np.float64)
    weights[possible.start - 1 : possible.stop - 1] += _UNSEEN
    shares: Floats = weights / weights.sum()
    return shares


def _places_by_field(basis: Basis) -> dict[str, set[int]]:
    """Give the places that each field of ``Chances`` counts."""
    places: defaultdict[str, set[int]] = defaultdict(set, title={1})
    for zone in basis.format.zones if basis.format else []:
        for name in zone.chances:
            places[name].update(range(zone.places[0], zone.places[1] + 1))
    return places


def _share_of(places: set[int], shares: Floats, possible: range) -> float:
    if places.issuperset(possible):
        return 1.0
    return round(float(sum(shares[place - 1] for place in places)), _DIGITS)
