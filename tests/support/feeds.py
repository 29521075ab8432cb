"""Items and feeds made from real results, without a crawl."""

import json
from dataclasses import asdict, replace
from functools import cache

from brasileirao._feedreader import FeedTable
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.results import results_of
from brasileirao.exporters import CsvExporter
from brasileirao.items import Match, Standing, Team
from tests.support.seasons import calendar, results, table

PORTAL = "http://portal.test/"
NOON = "2023-12-07T15:00:00+00:00"


@cache
def _clubs(season):
    return Lineup(load_knowledge().clubs, [row["team"] for row in table(season)]).clubs


def team(name, season=2023):
    club = _clubs(season).get(name)
    return Team(name, club.id, club.name, club.state) if club else Team(name)


def standings(season=2023, games=380, adjustments=None, start=PORTAL, **fields):
    common = {"competition": "serie-a", "season": season, "status": "verified", "scraped_at": NOON}
    return [
        Standing(
            **row | {"team": team(row["team"], season)} | common | {"source_url": f"{start}tabela"} | fields,
            points_adjustment=(adjustments or {}).get(row["team"], 0),
            start_url=start,
        )
        for row in table(season, games, adjustments=adjustments)
    ]


def matches(season=2023, games=380, **fields):
    """The first results of a season."""
    return [
        Match(
            **{
                "round": calendar(season)[index][0],
                "date": calendar(season)[index][1].isoformat(),
                "home": team(home, season),
                "away": team(away, season),
                "home_goals": home_goals,
                "away_goals": away_goals,
                "state": "finished",
                "competition": "serie-a",
                "season": season,
            }
            | fields
        )
        for index, (home, home_goals, away_goals, away) in enumerate(results(season)[:games])
    ]


def under_way(season, games):
    """A whole season's list, of which only the first games have been played."""
    whole = matches(season)
    return whole[:games] + [replace(m, home_goals=None, away_goals=None, state="scheduled") for m in whole[games:]]


def report_of(rows, games=None):
    league = League(FeedTable(rows, PORTAL))
    return Report(league, results_of(league, games) if games else None)


def export(exporter, items, path, **options):
    with path.open("wb") as file:
        writer = exporter(file, **options)
        writer.start_exporting()
        for item in items:
            writer.export_item(item)
        writer.finish_exporting()
    return path


def write(path, items):
    if path.suffix == ".csv":
        return export(CsvExporter, items, path)
    records = [json.dumps(asdict(item), ensure_ascii=False) for item in items]
    path.write_text("\n".join(records) if path.suffix == ".jsonl" else f"[{','.join(records)}]", "utf-8")
    return path
