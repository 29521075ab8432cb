"""Play the rest of a double round-robin many times, and count where each club ends."""

from dataclasses import dataclass

import numpy as np

from brasileirao._forecast.model import Floats, Integers, fit
from brasileirao._season.table import DRAW, WIN

#: A share is then within 0.7 points of the model's own, 19 times in 20.
SEASONS = 20_000
#: So many are played at once, which bounds the memory.
_BATCH = 2_000
#: Above any club's wins, goals or goal difference, so that the tie-breaks can be packed into one number.
_BASE = 4_096


@dataclass(frozen=True)
class Endings:
    #: By club and place, the number of seasons in which the club ended there.
    places: Integers
    #: Each club's mean final points.
    points: Floats
    #: By season and place, the points of the club that ended there.
    points_by_place: Integers

    def most_points_in(self, place: int, share: float) -> int:
        """Give the points that the club in a place does not exceed in this share of the seasons."""
        return int(np.quantile(self.points_by_place[:, place - 1], share, method="inverted_cdf"))


def simulate(pairings: Integers, scores: Integers, adjustments: Integers, seed: int) -> Endings:
    """Play every game that is not among ``pairings``, the rows of (home club, away club) that have ``scores``."""
    clubs = len(adjustments)
    model = fit(pairings, scores, clubs)
    is_left = ~np.eye(clubs, dtype=bool)
    is_left[pairings[:, 0], pairings[:, 1]] = False
    left = np.argwhere(is_left)
    generator = np.random.default_rng(seed)
    places = np.zeros((clubs, clubs), dtype=np.int64)
    total_points = np.zeros(clubs)
    points_by_place = []
    for _ in range(SEASONS // _BATCH):
        goals = np.zeros((_BATCH, clubs, clubs, 2), dtype=np.int64)
        goals[:, pairings[:, 0], pairings[:, 1]] = scores
        goals[:, left[:, 0], left[:, 1]] = model.sampled_goals(left, _BATCH, generator)
        points, order = _final_tables(goals, adjustments, generator)
        np.add.at(places, (order, np.arange(clubs)), 1)
        total_points += points.sum(axis=0)
        points_by_place.append(np.take_along_axis(points, order, axis=1))
    return Endings(places, total_points / SEASONS, np.concatenate(points_by_place))


def _final_tables(goals: Integers, adjustments: Integers, generator: np.random.Generator) -> tuple[Integers, Integers]:
    """Give each season's points by club, and its clubs in final order. The axes are season, home, away and side."""
    home_goals, away_goals = goals[..., 0], goals[..., 1]
    lead = home_goals - away_goals
    wins = (lead > 0).sum(axis=2) + (lead < 0).sum(axis=1)
    draws = (lead == 0).sum(axis=2) + (lead == 0).sum(axis=1) - 2  # A club's own square is no game.
    points = WIN * wins + DRAW * draws + adjustments
    aggregate = lead - lead.transpose(0, 2, 1)
    goals_for = home_goals.sum(axis=2) + away_goals.sum(axis=1)
    merit = ((points * _BASE + wins) * _BASE + aggregate.sum(axis=2)) * _BASE + goals_for
    # Head-to-head parts two clubs only. Cards come next, and a draw of lots stands in for them.
    is_level = merit[:, :, None] == merit[:, None, :]
    head_to_head = (aggregate * is_level).sum(axis=2) * (is_level.sum(axis=2) == 2)
    order = np.lexsort((generator.random(merit.shape), -head_to_head, -merit))
    return points, order
