"""Real Série A tables, computed from results without the product's help."""

import csv
import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures"
FIGURES = ("points", "played", "wins", "draws", "losses", "goals_for", "goals_against", "goal_difference")
DEDUCTIONS_2013 = {"Flamengo": -4, "Portuguesa": -4}

SERIE_B = [
    "Santos",
    "Mirassol",
    "Sport",
    "Ceará",
    "Novorizontino",
    "Goiás",
    "Operário-PR",
    "América-MG",
    "Vila Nova",
    "Avaí",
    "Amazonas",
    "Coritiba",
    "Paysandu",
    "Botafogo-SP",
    "Chapecoense",
    "CRB",
    "Ponte Preta",
    "Ituano",
    "Brusque",
    "Guarani",
]
WOMEN = [
    "Corinthians",
    "Ferroviária",
    "São Paulo",
    "Palmeiras",
    "Cruzeiro",
    "Grêmio",
    "Internacional",
    "Bragantino",
    "Flamengo",
    "América-MG",
    "Fluminense",
    "Real Brasília",
    "Botafogo",
    "Santos",
    "Avaí",
    "Atlético-MG",
]
ENGLISH = [
    "Manchester City",
    "Arsenal",
    "Liverpool",
    "Aston Villa",
    "Tottenham",
    "Chelsea",
    "Newcastle",
    "Manchester United",
    "West Ham",
    "Crystal Palace",
    "Brighton",
    "Bournemouth",
    "Fulham",
    "Wolves",
    "Everton",
    "Brentford",
    "Nottingham Forest",
    "Luton",
    "Burnley",
    "Sheffield",
]


@cache
def _dated_rows():
    with (FIXTURES / "seasons" / "2024.csv").open(encoding="utf-8") as file:
        return sorted(csv.DictReader(file), key=lambda row: (row["date"], row["time"]))


@cache
def calendar(season):
    """The round and the day of each result. Those of 2024 are real; in the others, each game has a day of its own."""
    if season == 2024:
        return [(int(row["round"]), date.fromisoformat(row["date"])) for row in _dated_rows()]
    return [(index // 10 + 1, date(season, 1, 1) + timedelta(index)) for index in range(380)]


@cache
def results(season):
    if season == 2024:
        return [(row["home"], int(row["home_goals"]), int(row["away_goals"]), row["away"]) for row in _dated_rows()]
    text = (FIXTURES / "seasons" / f"{season}.txt").read_text("utf-8")
    found = [re.fullmatch(r"(.+) (\d+)-(\d+) (.+)", entry) for entry in re.split("; |\n", text.strip())]
    return [(m[1], int(m[2]), int(m[3]), m[4]) for m in found]


def table_of(games, adjustments=None, venue=None, win=3):
    rows = {}
    for home, home_goals, away_goals, away in games:
        for side, team, scored, conceded in (
            ("home", home, home_goals, away_goals),
            ("away", away, away_goals, home_goals),
        ):
            row = rows.setdefault(team, {"team": team} | dict.fromkeys(FIGURES, 0))
            if venue in (None, side):
                row["played"] += 1
                row["wins" if scored > conceded else "draws" if scored == conceded else "losses"] += 1
                row["goals_for"] += scored
                row["goals_against"] += conceded
    for row in rows.values():
        row["points"] = win * row["wins"] + row["draws"] + (adjustments or {}).get(row["team"], 0)
        row["goal_difference"] = row["goals_for"] - row["goals_against"]
    order = sorted(rows.values(), key=lambda r: (-r["points"], -r["wins"], -r["goal_difference"], -r["goals_for"]))
    return [{"position": place} | row for place, row in enumerate(order, 1)]


def table(season=2023, games=380, **options):
    return table_of(results(season)[:games], **options)


def league_of(names):
    """A whole, consistent table of any teams: the 2022 results among that many clubs, renamed."""
    kept = [row["team"] for row in table(2022)][: len(names)]
    rows = table_of([game for game in results(2022) if game[0] in kept and game[3] in kept])
    return [row | {"team": name} for row, name in zip(rows, names, strict=True)]


def plain_rows(items):
    """Items in the shape of the tables above."""
    return [{"position": i.position, "team": i.team.name} | {f: getattr(i, f) for f in FIGURES} for i in items]
