"""The games in a page's data: JSON, JSON-LD, script literals, XML and CSV.

``entries`` finds the records whose keys name two sides, and ``structure`` those whose keys tell nothing. ``lists``
reads each list of them, with ``goals``, ``moments``, ``status``, ``rounds`` and ``labels``, and keeps the records that
have the ``evidence`` of a game.
"""

from collections import defaultdict

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._layouts.flatten import Record
from brasileirao._matches.columns import titled_rows
from brasileirao._matches.game import Game
from brasileirao._matches.records.entries import Entry, entries_in
from brasileirao._matches.records.goals import Result, results_of
from brasileirao._matches.records.lists import games_of
from brasileirao._matches.records.structure import inferred_entries
from brasileirao._matches.records.teams import Teams
from brasileirao._page.compact import records_from_rows
from brasileirao._page.delimited import delimited_records
from brasileirao._page.page import Page
from brasileirao._page.places import places_in
from brasileirao._text import has_letter


def recorded_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """List the games in a page's data, or in a page that is a delimited file."""
    places = page.places
    if not page.is_markup and not page.is_script:
        places = places + places_in([delimited_records(page.text)])
    places = places + places_in([records for place in places if (records := _titled_arrays(place.value))])
    teams = Teams(page, knowledge)
    entries = entries_in(places, teams)
    games = _games_in(entries, knowledge)
    # The lists that hold such records, and those inside one, have been read.
    read = {id(entry.place.parent) for entry in entries} | {id(entry.place) for entry in entries}
    for place in places:
        if id(place.parent) in read:
            read.add(id(place))
        if id(place) not in read:
            games += _games_in(inferred_entries(place, _records_in(place.value), teams, knowledge), knowledge)
    return games


def tabled_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """Read tables by their titles alone, for those whose sides and goals are columns apart."""
    tables: list[object] = [list(titled_rows(table, page, load_match_words().columns.away)) for table in page.tables]
    return _games_in(entries_in(places_in(tables), Teams(page, knowledge)), knowledge)


def _games_in(entries: list[Entry], knowledge: Knowledge) -> list[Game]:
    """Read records list by list. One that is filed under a key that is no number or id is a list of its own."""
    lists: dict[tuple[int, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        key = entry.place.key
        lists[id(entry.place.parent), key if key.isalpha() else ""].append(entry)
    results = _results_by_entry(entries, knowledge)
    games = []
    for members in lists.values():
        games += games_of(members, [results[id(entry)] for entry in members], knowledge)
    return games


def _results_by_entry(entries: list[Entry], knowledge: Knowledge) -> dict[int, Result]:
    """Read the goals of lists that have the same keys together. A group's two games show no pattern alone."""
    by_key: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        holder = entry.place.parent
        list_key = holder.key if holder and holder.key.isalpha() else ""
        by_key[list_key, min(field.path[0] for field in entry.fields.home)].append(entry)
    results = {}
    for alike in by_key.values():
        own = results_of([entry.fields for entry in alike], knowledge.sport.most_goals)
        results.update(zip(map(id, alike), own, strict=True))
    return results


def _titled_arrays(value: object) -> list[object] | None:
    """Make records of arrays whose first is their titles, as a spreadsheet is exported."""
    if not isinstance(value, list) or len(value) <= 1 or not isinstance(value[0], list) or not value[0]:
        return None
    titles, *rows = value
    if not all(isinstance(title, str) and has_letter(title) for title in titles):
        return None
    # A spreadsheet leaves out the empty cells at the end of a row.
    padded = [row + [None] * (len(titles) - len(row)) if isinstance(row, list) else row for row in rows]
    return records_from_rows(padded, [{"titles": titles}])


def _records_in(value: object) -> list[Record]:
    """Give the entries of a list or an object, if they are all records. An array is one whose keys are its indexes."""
    entries = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(entries, list):
        return []
    if all(isinstance(entry, dict) for entry in entries):
        return entries
    if all(isinstance(entry, list) for entry in entries):
        return [{str(index): cell for index, cell in enumerate(entry)} for entry in entries]
    return []
