"""Read the scores that say whose they are by the teams' names, and not by their keys."""

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._layouts.flatten import Record
from brasileirao._matches.records.fields import has_phrase, text_in, words_in


def scores_by_name(record: Record, home: str, away: str) -> Record:
    """Give the scores of a record that name its sides, in the form of those that do not.

    >>> scores_by_name({"placar": "Bahia 2x1 Santos"}, "Bahia", "Santos")
    {'placar': '2x1'}
    >>> scores_by_name({"scores": [{"name": "Santos", "n": 1}, {"name": "Bahia", "n": 2}]}, "Bahia", "Santos")
    {'scores': {'home': {'n': 2}, 'away': {'n': 1}}}
    """
    scores: Record = {}
    for key, value in record.items():
        if not value or not has_phrase(words_in(key), game_keys().goals.key):
            continue
        if isinstance(value, list):
            sides = {"home": _entry_of(home, value), "away": _entry_of(away, value)}
            if len(value) == len(sides) and all(sides.values()):
                scores[key] = sides
            continue
        text = text_in(value)
        if text and text.startswith(home) and text.endswith(away):
            scores[key] = text.removeprefix(home).removesuffix(away).strip()
    return scores


def _entry_of(team: str, entries: list[object]) -> Record:
    """Give the entry that has a team's name, without that name."""
    for entry in entries:
        if isinstance(entry, dict) and team in entry.values():
            return {key: value for key, value in entry.items() if value != team}
    return {}
