"""Our feeds read back as the items that made them."""

import csv
import io
import re
from dataclasses import replace

import pytest

from brasileirao._feedreader import read_matches, read_standings, read_tables
from brasileirao.errors import ArgumentError
from brasileirao.items import Standing, Team
from tests.support.feeds import matches, standings, write

#: As release 1.0 wrote it. Never edit this: it must stay readable.
VERSION_1 = (
    "position,team,points,played,wins,draws,losses,goals_for,goals_against,goal_difference,percentage,"
    "points_adjustment,team_id,team_canonical_name,team_state,group,competition,season,status,problems,partial,"
    "extra,source_url,start_url,scraped_at\r\n"
    "17,'=Santos,43,38,11,10,17,39,64,-25,37.7,0,santos,Santos,SP,,serie-a,2023,unchecked,one; two,False,"
    '"{""CA"": 3}",http://a.test/t,http://a.test/,2023-12-07T15:00:00+00:00\r\n'
)


def test_a_version_1_feed(tmp_path):
    (feed := tmp_path / "old.csv").write_bytes(VERSION_1.encode())
    expected = replace(standings()[16], percentage=37.7, status="unchecked", problems=["one", "two"], extra={"CA": 3})
    assert read_standings(feed) == [
        replace(
            expected,
            team=Team("=Santos", "santos", "Santos", "SP"),
            source_url="http://a.test/t",
            start_url="http://a.test/",
        )
    ]


@pytest.mark.parametrize("name", ["feed.csv", "feed.json", "feed.jsonl"])
def test_round_trip(tmp_path, name):
    rows = standings(percentage=66.667, extra={"Últimos": "V;E"}, group="Grupo A")
    rows += [Standing(team=Team(text)) for text in ("=1+1", "-", "@a", "+b", "'s-Hertogenbosch", 'a "b", c', "NA")]
    assert read_standings(write(tmp_path / name, rows)) == rows
    games = [*matches(games=5, time="18:30"), *matches(games=1, state="scheduled", home_goals=None, away_goals=None)]
    assert read_matches(write(tmp_path / name, games)) == games


def as_excel_saves(feed, encoding):
    def local(cell):
        cell = re.sub(
            r"^(\d{4})-(\d\d)-(\d\d)(?:T(\d\d:\d\d).*)?", lambda m: f"{m[3]}/{m[2]}/{m[1]} {m[4] or ''}", cell
        )
        cell = re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", re.sub(r"^\d\d:\d\d$", r"\g<0>:00", cell))
        return {"False": "FALSO", "True": "VERDADEIRO"}.get(cell, cell).strip()

    rows = [list(map(local, row)) for row in csv.reader(io.StringIO(feed.read_text("utf-8")))]
    csv.writer(text := io.StringIO(), delimiter=";").writerows([*rows, [""] * len(rows[0])])
    feed.write_bytes(text.getvalue().encode(encoding))
    return feed


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_after_a_brazilian_excel(tmp_path, encoding):
    rows, games = standings(percentage=61.4, partial=True), matches(games=5, time="18:30")
    assert read_standings(as_excel_saves(write(tmp_path / "t.csv", rows), encoding)) == rows
    assert read_matches(as_excel_saves(write(tmp_path / "j.csv", games), encoding)) == games


@pytest.mark.parametrize("name", ["feed.csv", "feed.json"])
def test_starts_and_appended_runs_are_told_apart(tmp_path, name):
    first, other = standings(games=370), standings(start="http://other.test/")
    later = standings(scraped_at="2023-12-08T15:00:00+00:00")
    mixed = [row for pair in zip(first, reversed(other), strict=True) for row in pair]
    content = write(tmp_path / name, mixed).read_bytes() + write(tmp_path / name, later).read_bytes()
    (tmp_path / name).write_bytes(content)
    assert [table.groups for table in read_tables(tmp_path / name)] == [[first], [later], [other]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("[]", "has no standings"),
        ("[1]", "item 1: is not an object"),
        ('[{"team": {"name": "A"}', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("<items/>", "is XML or HTML"),
        ("PK\x03\x04", "save it as CSV"),
        ("a,b\n1,2", "no header has 'team'"),
        ("home,away,state\nA,B,finished", "it holds matches"),
        ("team,points,points\nA,1,2", "two columns are named 'points'"),
        ("team,points\nA,x", "line 2: points: 'x' is not a number"),
        ("team,wins\nA,1e999", "is too large"),
        ("team,wins\nA,1.5", "is not a whole number"),
        ("team;goals_for\nA;1.000", "thousands"),
        ("team,points\nA,1,5", "has 3 cells"),
        ("team,points,wins\nA,1", "has 2 cells"),
        ("team,points\n,1", "team: has no name"),
        ("team,status\nA,fine", "is none of verified"),
        ("team,scraped_at\nA,01/02/2024", "day/month or month/day"),
        ("team,scraped_at\nA,44927", "count of days; format the column as dates"),
        ("```csv\nteam,points\nA,x\n```", "line 3: points"),
        ("team,scraped_at\nA,31/02/2024", "is not a date"),
        ('{"team": {"name": "A"}, "points": Infinity}', "is not a number"),
        ('{"team": {"name": "A"}, "feed_version": 2}', "version 1, not 2"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_feed_is_refused_with_its_cause(tmp_path, content, cause):
    (feed := tmp_path / "feed").write_text(content)
    with pytest.raises(ArgumentError, match=cause):
        read_standings(feed)


@pytest.mark.parametrize("date", ["15 Apr 2023", "15/abr/2023", '"sábado, 15 de abril de 2023"', '"April 15, 2023"'])
@pytest.mark.parametrize("season", ["2.023", '"2,023"', "2\xa0023"])
def test_a_spreadsheets_other_formats(tmp_path, date, season):
    (feed := tmp_path / "feed").write_text(f"home,away,state,date,season\nA,B,scheduled,{date},{season}", "utf-8")
    assert [(match.date, match.season) for match in read_matches(feed)] == [("2023-04-15", 2023)]


@pytest.mark.parametrize(
    ("name", "form"), [("t.csv", "```csv\n{}```\n"), ("t.json", "```\n{}\n```"), ("t.jsonl", "// Rodada 38\n{}")]
)
def test_a_feed_pasted_from_a_document(tmp_path, name, form):
    feed = write(tmp_path / name, standings())
    feed.write_text(form.format(feed.read_text("utf-8")), "utf-8")
    assert read_standings(feed) == standings()
