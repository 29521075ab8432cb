"""Forecast Série A 2015-2024 from what was known at the time, and score the forecasts.

python -m benchmarks.backtest <results.csv> [--at-most SCORE]

The file has the columns season, date, home, score ("2x0") and away.
"""

import argparse
import csv
import sys
from itertools import groupby, pairwise
from math import factorial
from pathlib import Path

import numpy as np

from brasileirao._forecast.model import fit
from brasileirao._forecast.simulation import SEASONS, simulate

YEARS = range(2015, 2025)
UNSCORED_GAMES = 100
#: The title and relegation are forecast after so many games of each season.
CHECKPOINTS = (100, 150, 200, 250, 300, 350)
BANDS = (0, 0.01, 0.1, 0.3, 0.7, 0.9, 1.01)
GOALS = np.arange(15)
RELEGATED = 4


def seasons_in(path):
    """Give each season as its dates, pairings and scores, oldest game first."""
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for year in YEARS:
        games = sorted((row for row in rows if int(row["season"]) == year), key=lambda row: row["date"])
        clubs = sorted({game["home"] for game in games})
        pairings = np.array([[clubs.index(game["home"]), clubs.index(game["away"])] for game in games])
        scores = np.array([[int(goals) for goals in game["score"].split("x")] for game in games])
        yield [game["date"] for game in games], pairings, scores


def outcome_chances(expected):
    """Give the chances of a home win and of an away win, from both sides' expected goals."""
    chances = np.exp(-expected[..., None]) * expected[..., None] ** GOALS / [factorial(n) for n in GOALS]
    by_score = chances[:, 0, :, None] * chances[:, 1, None, :]
    return np.column_stack([np.tril(by_score, -1).sum(axis=(1, 2)), np.triu(by_score, 1).sum(axis=(1, 2))])


def walk_forward(dates, pairings, scores):
    """Forecast each day's games from those of the days before it."""
    for _, same_day in groupby(range(len(dates)), key=dates.__getitem__):
        games = list(same_day)
        scored = [game for game in games if game >= UNSCORED_GAMES]
        if scored:
            model = fit(pairings[: games[0]], scores[: games[0]], clubs=pairings.max() + 1)
            yield from outcome_chances(model.expected_goals(pairings[scored]))


def print_calibration(name, chances, happened):
    print(
        f"\n{name}: Brier score {np.mean((chances - happened) ** 2):.4f}\n{'band':>10}{'cases':>7}{'said':>8}{'was':>8}"
    )
    for low, high in pairwise(BANDS):
        inside = (low <= chances) & (chances < high)
        band = f"{low:.0%}-{min(high, 1):.0%}"
        print(f"{band:>10}{inside.sum():7}{chances[inside].mean():8.1%}{happened[inside].mean():8.1%}")


def calibration(seasons):
    said, was = [], []
    for _, pairings, scores in seasons:
        none = np.zeros(pairings.max() + 1, dtype=int)
        final = simulate(pairings, scores, none, seed=0).places / SEASONS
        for games in CHECKPOINTS:
            said.append(simulate(pairings[:games], scores[:games], none, seed=0).places / SEASONS)
            was.append(final)
    said, was = np.concatenate(said), np.concatenate(was)
    print_calibration("Title", said[:, 0], was[:, 0])
    print_calibration("Relegation", said[:, -RELEGATED:].sum(axis=1), was[:, -RELEGATED:].sum(axis=1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--at-most", type=float, help="only check that the score is no worse than this")
    options = parser.parse_args()
    seasons = list(seasons_in(options.results))
    chances = np.array([chance for season in seasons for chance in walk_forward(*season)])
    scores = np.concatenate([scores[UNSCORED_GAMES:] for _, _, scores in seasons])
    wins = np.column_stack([scores[:, 0] > scores[:, 1], scores[:, 0] < scores[:, 1]])
    ours, fixed = np.mean((chances - wins) ** 2), np.mean((wins.mean(axis=0) - wins) ** 2)
    print(f"Ranked probability score on {len(wins)} games: {ours:.4f}; with fixed shares, {fixed:.4f}")
    if options.at_most:
        sys.exit(int(ours > options.at_most))
    calibration(seasons)


if __name__ == "__main__":
    main()
