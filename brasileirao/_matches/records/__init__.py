"""The games in a page's data: JSON, JSON-LD, script literals, XML and CSV.

1. ``fields`` makes a record a flat list of values, ``sides`` tells whose each is, and ``teams`` names the two sides.
2. ``entries`` finds the records whose keys name two sides, ``structure`` those whose keys tell nothing, and
   ``titles`` those that write a game as one text.
3. ``goals`` reads their results, with ``counts``, ``named_scores`` and ``shootouts``.
4. ``lists`` makes games of each list, with ``moments`` (and its ``date_fields``), ``status``, ``rounds`` and
   ``labels``, and keeps those that have the ``evidence`` of a game.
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
from brasileirao._matches.records.titles import with_sides_from_titles
from brasileirao._matches.sheets import sheet_data
from brasileirao._page.compact import records_from_rows
from brasileirao._page.page import Page
from brasileirao._page.places import Place, places_in
from brasileirao._text import has_letter


def recorded_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """List the games in a page's data, or in a page that is a delimited file."""
    places = _places_of(page)
    teams = Teams(page, knowledge)
    entries = entries_in(places, teams)
    games = _games_in(entries, knowledge)
    for place in _unread_places(places, entries):
        records = _records_in(place.value)
        found = _games_in(inferred_entries(place, records, teams, knowledge), knowledge)
        if not found and page.is_script:  # Inside a page, such a list is more often one of videos or stories.
            titled = [Place(record, "", place) for record in with_sides_from_titles(records)]
            found = _games_in(entries_in(titled, teams), knowledge)
        games += found
    return games


def tabled_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """Read tables by their titles alone, for those whose sides and goals are columns apart."""
    tables: list[object] = [list(titled_rows(table, page, load_match_words().columns.away)) for table in page.tables]
    return _games_in(entries_in(places_in(tables), Teams(page, knowledge)), knowledge)


def _places_of(page: Page) -> list[Place]:
    """List the places in a page's data, with the rows of a delimited file and of titled arrays as records."""
    places = [*page.places, *places_in([sheet_data(page)])]
    sheets = [_sheet_records(place.value) for place in places]
    return places + places_in([records for records in sheets if records])


def _unread_places(places: list[Place], entries: list[Entry]) -> list[Place]:
    """Leave out the places of some entries, the lists that hold them, and all that is inside those."""
    read = {id(entry.place) for entry in entries} | {id(entry.place.parent) for entry in entries}
    for place in places:
        if id(place.parent) in read:
            read.add(id(place))
    return [place for place in places if id(place) not in read]


def _games_in(entries: list[Entry], knowledge: Knowledge) -> list[Game]:
    """Read records list by list. A record under a name of its own, such as "final", is a list by itself."""
    lists: dict[tuple[int, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        lists[id(entry.place.parent), _name_of(entry.place)].append(entry)
    results = _results_by_entry(entries, knowledge)
    games = []
    for members in lists.values():
        games += games_of(members, [results[id(entry)] for entry in members], knowledge)
    return games


def _results_by_entry(entries: list[Entry], knowledge: Knowledge) -> dict[int, Result]:
    """Read together the goals of lists that have the same keys, since the two games of one group show no pattern."""
    by_keys: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        home_key = min(field.path[0] for field in entry.fields.home)
        by_keys[_name_of(entry.place.parent), home_key].append(entry)
    by_entry = {}
    for alike in by_keys.values():
        results = results_of([entry.fields for entry in alike], knowledge.sport.most_goals)
        for entry, result in zip(alike, results, strict=True):
            by_entry[id(entry)] = result
    return by_entry


def _name_of(place: Place | None) -> str:
    """Give the key of a place if it is a word, and "" if it may be a number or an id."""
    if place is None or not place.key.isalpha():
        return ""
    return place.key


def _sheet_records(value: object) -> list[object] | None:
    """Make records of arrays whose first is their titles, as a spreadsheet is exported."""
    if not isinstance(value, list) or len(value) <= 1:
        return None
    titles = value[0]
    if not _is_row_of_titles(titles):
        return None
    rows = [_padded(row, len(titles)) for row in value[1:]]
    return records_from_rows(rows, [{"titles": titles}])


def _is_row_of_titles(row: object) -> bool:
    """Tell whether a value is a list of texts that all have letters."""
    if not isinstance(row, list) or not row:
        return False
    return all(isinstance(title, str) and has_letter(title) for title in row)


def _padded(row: object, width: int) -> object:
    """Put back the empty cells that a spreadsheet leaves out at the end of a row."""
    if not isinstance(row, list):
        return row
    return row + [None] * (width - len(row))


def _records_in(value: object) -> list[Record]:
    """Give the members of a list or an object, if they are all records. An array's keys are its indexes."""
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return []
    if all(isinstance(member, dict) for member in value):
        return value
    if all(isinstance(member, list) for member in value):
        return [{str(index): cell for index, cell in enumerate(member)} for member in value]
    return []
