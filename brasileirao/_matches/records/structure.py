"""Find the sides in a list of records whose keys tell nothing: two columns drawn from one set of teams."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from string import ascii_lowercase, digits

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._layouts.flatten import Path, Record
from brasileirao._matches.parts import is_code
from brasileirao._matches.records.counts import count_in, counts_in, looks_like_goals
from brasileirao._matches.records.entries import Entry
from brasileirao._matches.records.fields import AWAY, HOME, fields_of, has_phrase, text_in, words_in
from brasileirao._matches.records.goals import FEWEST_GAMES
from brasileirao._matches.records.rounds import round_column
from brasileirao._matches.records.sides import Sides, divide
from brasileirao._matches.records.teams import Team, Teams
from brasileirao._matches.tokens import is_name
from brasileirao._page.places import Place
from brasileirao._text import has_letter

#: A game's record has two sides and something more. A feed with very many fields gives them telling keys.
_FEWEST_FIELDS, _MOST_FIELDS = 3, 40
#: The teams of two columns are one set if this share of the smaller column's are in the other too.
_SHARED = 1 / 2
#: They are also one set if this share of them are known clubs, as in one round, where each plays once.
_KNOWN = 3 / 4
#: A column in which one name has more than this share of the rows is a club's own, beside its opponents.
_CONSTANT = 3 / 4
_UNKNOWN_HOME = "the data does not say which side is at home: its keys are unknown, and in alphabetical order"


@dataclass
class _Column:
    """A key that holds a team in every record."""

    path: Path
    teams: list[Team]
    is_by_id: bool


def inferred_entries(place: Place, records: list[Record], teams: Teams, knowledge: Knowledge) -> list[Entry]:
    """Read the records of a list by their values. As in print, the side that is written first is at home."""
    if len(records) < FEWEST_GAMES or not _may_be_games(records, teams):
        return []
    rows = [fields_of(record) for record in records]
    values = [{field.path: field.value for field in row} for row in rows]
    pair = _sides_among(_team_columns(values, teams), knowledge)
    if pair is None:
        return []
    home, away = pair
    paths = list(dict.fromkeys(path for row in values for path in row))
    is_sorted = _is_sorted(list(records[0]))
    sides = _twin_keys(home.path, away.path, paths)
    entries = [
        Entry(Place(record, "", place), first, second, divide(row, sides), is_inferred=True)
        for record, row, first, second in zip(records, rows, home.teams, away.teams, strict=True)
    ]
    counts = _count_columns(entries)
    has_scores = any(count.score for entry in entries for count in counts_in(entry.fields))
    if len(counts) == len(pair) and not is_sorted and not has_scores:
        # Two counts that are written in the author's order are the home side's and then the visitors'.
        sides = {**sides, counts[0]: (HOME, "count"), counts[1]: (AWAY, "count")}
    for entry, row in zip(entries, rows, strict=True):
        entry.fields = divide(row, sides)
        if is_sorted:
            entry.problem = _UNKNOWN_HOME
    return entries


def _may_be_games(records: list[Record], teams: Teams) -> bool:
    """Tell whether a list's first record may name two teams. Nearly every list on a page is of something else."""
    if len(records[0]) > _MOST_FIELDS:
        return False
    fields = fields_of(records[0])
    if not _FEWEST_FIELDS <= len(fields) <= _MOST_FIELDS:
        return False
    if any(field.has(game_keys().sides.unsided) for field in fields):
        return False
    return sum(_team_in(field.value, teams) is not None for field in fields) > 1


def _team_in(value: object, teams: Teams) -> Team | None:
    """Read a value as a team's name, or as the id of a team that the data lists."""
    if str(value) in teams.by_id:
        return teams.by_id[str(value)]
    text = text_in(value)
    if text and is_name(text):
        return Team(text, is_keyed=False)
    return None


def _team_columns(rows: list[dict[Path, object]], teams: Teams) -> list[_Column]:
    """List the keys that hold a team in every record, and not always the same one."""
    columns = []
    for path, first in rows[0].items():
        is_by_id = str(first) in teams.by_id
        if not is_by_id and has_phrase(words_in(*path), game_keys().names.not_name):
            continue
        found = _teams_under(path, rows, teams)
        if found and max(Counter(found).values()) <= _CONSTANT * len(rows):
            columns.append(_Column(path, found, is_by_id))
    return columns


def _teams_under(path: Path, rows: list[dict[Path, object]], teams: Teams) -> list[Team] | None:
    """Give each record's team under a key, unless some record has none there."""
    found = []
    for row in rows:
        team = _team_in(row.get(path), teams)
        if team is None:
            return None
        found.append(team)
    return found


def _sides_among(columns: list[_Column], knowledge: Knowledge) -> tuple[_Column, _Column] | None:
    """Choose the only two columns that are drawn from one set of teams. Names go before codes and ids."""
    names = [column for column in columns if not column.is_by_id]
    whole_names = [column for column in names if not all(is_code(team.name) for team in column.teams)]
    for options in (whole_names, names, columns):
        pairs = [pair for pair in combinations(options, 2) if _are_one_set(*pair, knowledge)]
        if len(pairs) > 1:
            return None
        if pairs:
            return pairs[0]
    return None


def _are_one_set(first: _Column, second: _Column, knowledge: Knowledge) -> bool:
    """Tell whether two columns never have one team in a row, and share their teams or are both of known clubs."""
    rows = [(one.name, other.name) for one, other in zip(first.teams, second.teams, strict=True)]
    if first.is_by_id != second.is_by_id or any(one == other for one, other in rows):
        return False
    if sum(_may_be_one_club(*row, knowledge) for row in rows) > len(rows) / 2:
        return False  # They are two names of each row's team, as in a league table.
    if first.is_by_id:
        return True  # Both refer to the data's own list of teams.
    home, away = set(first.teams), set(second.teams)
    if len(home & away) >= _SHARED * min(len(home), len(away)):
        return True
    return _are_known_clubs(home, knowledge) and _are_known_clubs(away, knowledge)


def _are_known_clubs(teams: set[Team], knowledge: Knowledge) -> bool:
    """Tell whether enough of some teams are known clubs."""
    known = [team for team in teams if knowledge.clubs.candidates(team.name).ids]
    return len(known) >= _KNOWN * len(teams)


def _may_be_one_club(one: str, other: str, knowledge: Knowledge) -> bool:
    """Tell whether two texts are a name and a code, a name and a part of it, or two names of one known club."""
    if is_code(one) != is_code(other):
        return True
    if one in other or other in one:
        return True
    return bool(knowledge.clubs.candidates(one).ids & knowledge.clubs.candidates(other).ids)


def _twin_keys(home: Path, away: Path, paths: list[Path]) -> Sides:
    """Find the keys that differ from each other as those of the two teams do.

    >>> _twin_keys(("eq_x",), ("eq_y",), [("eq_x",), ("eq_y",), ("ny",), ("nx",)])
    {('eq_x',): (0, 'eq'), ('eq_y',): (1, 'eq'), ('nx',): (0, 'n'), ('ny',): (1, 'n')}
    """
    sides = {home: (HOME, "team"), away: (AWAY, "team")}
    home_mark, away_mark = _difference(words_in(*home), words_in(*away))
    if not home_mark or not away_mark:
        return sides
    if home_mark.isdecimal():
        return sides  # The keys only number the columns.
    by_words = {words_in(*path): path for path in paths}
    for words, path in by_words.items():
        for start, mark, end in (words.partition(home_mark), words.rpartition(home_mark)):
            twin = by_words.get(start + away_mark + end)
            if mark and twin:
                rest = " ".join((start + end).split())
                sides[path], sides[twin] = (HOME, rest), (AWAY, rest)
    return sides


def _difference(one: str, other: str) -> tuple[str, str]:
    """Give what is left of two keys without the start and the end that they share.

    >>> _difference("eq x nome", "eq y nome")
    ('x', 'y')
    """
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    while one and one[-1:] == other[-1:]:
        one, other = one[:-1], other[:-1]
    return one, other


def _count_columns(entries: list[Entry]) -> list[Path]:
    """List the keys of neither side whose values may be goals, in the order in which they are written."""
    columns: dict[Path, list[object]] = {}
    for entry in entries:
        for field in entry.fields.common:
            if not field.has(game_keys().goals.other) and field.value not in (None, "", "-"):
                columns.setdefault(field.path, []).append(field.value)
    rounds = round_column(entries)
    paths = []
    for path, values in columns.items():
        counts = [count for count in map(count_in, values) if count is not None]
        if path == rounds or len(counts) < len(values):
            continue
        if looks_like_goals(counts):
            paths.append(path)
    return paths


def _is_sorted(keys: list[str]) -> bool:
    """Tell whether an encoder may have put keys in order. Those that only number the columns keep the author's.

    >>> _is_sorted(["borta", "dag", "hemma"]), _is_sorted(["a", "b", "c"]), _is_sorted(["c1", "c2", "c3"])
    (True, False, False)
    """
    is_numbered = len({key.rstrip(digits) for key in keys}) == 1
    is_lettered = ascii_lowercase.startswith("".join(keys).lower())
    has_words = any(map(has_letter, keys))
    if is_numbered or is_lettered or not has_words:
        return False
    return keys == sorted(keys)
