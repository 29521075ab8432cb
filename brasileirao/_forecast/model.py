"""Estimate from a season's results how many goals each side of a game should score.

Goals are Poisson counts. The logarithm of a side's expected goals is the sum of the league's level, the home advantage,
its own strength less its opponent's, and how open the games of both are. Each is pulled towards what is usual in
Série A, so that a few results move it little.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# The priors, each a mean and a standard deviation. docs/forecast.md says how they were chosen.
#: Visitors score about one goal a game.
_LEVEL = (0.0, 0.10)
#: The home side scores about 1.5 times as many.
_HOME_ADVANTAGE = (0.42, 0.05)
#: A strong club both scores more and concedes fewer.
_STRENGTH = (0.0, 0.16)
#: An open club both scores more and concedes more.
_OPENNESS = (0.0, 0.07)
#: Steps of Newton's method, which doubles its right digits at each.
_STEPS = 8


@dataclass(frozen=True)
class Model:
    """The most likely parameters, and how uncertain they are."""

    clubs: int
    parameters: Floats
    covariance: Floats

    def expected_goals(self, pairings: Integers) -> Floats:
        """Give the home and the away side's expected goals for each (home club, away club)."""
        return np.exp(_design(pairings, self.clubs) @ self.parameters).reshape(-1, 2)

    def sampled_goals(self, pairings: Integers, seasons: int, generator: np.random.Generator) -> Integers:
        """Play the games in many seasons: the result's axes are season, game and side.

        Each season draws its own parameters. Taking the estimates for certain would make the chances too confident.
        """
        draws = generator.multivariate_normal(self.parameters, self.covariance, seasons, method="cholesky")
        expected = np.exp(draws @ _design(pairings, self.clubs).T)
        return generator.poisson(expected).reshape(seasons, len(pairings), 2)


def fit(pairings: Integers, scores: Integers, clubs: int) -> Model:
    """Fit the model to games, given as rows of (home club, away club) and of (home goals, away goals)."""
    priors = np.array([_LEVEL, _HOME_ADVANTAGE, *[_STRENGTH] * clubs, *[_OPENNESS] * clubs])
    prior_mean, prior_precision = priors[:, 0], np.diag(priors[:, 1] ** -2)
    design, goals = _design(pairings, clubs), scores.reshape(-1)
    parameters, precision = prior_mean, prior_precision
    for _ in range(_STEPS):
        expected = np.exp(design @ parameters)
        slope = design.T @ (goals - expected) - prior_precision @ (parameters - prior_mean)
        precision = (design.T * expected) @ design + prior_precision
        parameters = parameters + np.linalg.solve(precision, slope)
    return Model(clubs, parameters, np.linalg.inv(precision).astype(np.float64))


def _design(pairings: Integers, clubs: int) -> Floats:
    """Give two rows a game, the home side's and the visitors', that say which parameters add to its goals."""
    scoring = np.eye(clubs)[pairings.reshape(-1)]
    conceding = np.eye(clubs)[pairings[:, ::-1].reshape(-1)]
    is_home = np.tile([1.0, 0.0], len(pairings))
    return np.column_stack([np.ones(len(is_home)), is_home, scoring - conceding, scoring + conceding])
