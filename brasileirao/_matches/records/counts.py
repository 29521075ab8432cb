"""Read the pairs of figures in a record, before it is known which of them are the goals."""

import re
from statistics import fmean
from typing import NamedTuple

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.records import record_words
from brasileirao._matches.game import Score
from brasileirao._matches.records.fields import Field, has_phrase, other_words
from brasileirao._matches.records.sides import Divided
from brasileirao._text import Phrases, has_digit, tidy

#: A side scores about 1.3 goals a game. Counts whose mean or largest is above these are of something else.
_HIGHEST_MEAN, _HIGHEST_COUNT = 3.5, 15
_COUNT = re.compile(r"([0-9]{1,3})(?:\.0)?")
_SCORE = re.compile(
    r"""
    (?P<home>0|[1-9]\d{0,2}) \ ?
    (?:\((?P<home_kicks>\d\d?)\))? \ ?
    (?:[-–x×a]|:(?!\d\d)) \ ?            # "16:00" is an hour.
    (?:\((?P<kicks_before>\d\d?)\))? \ ?  # The visitors' kicks stand before their goals: "1 (4) x (3) 1",
    (?P<away>0|[1-9]\d{0,2})
    (?:\ ?\((?P<kicks_after>\d\d?)\))?    # or after them: "1 (4) x 1 (3)".
    (?![\w/:.-])                         # "13-4-2024" is a date.
    (?P<remark>.*)
    """,
    re.IGNORECASE | re.VERBOSE,
)
#: The shoot-out in a remark such as "(5-4 pen.)".
_KICKS = re.compile(r"(\d\d?) ?[-–x×:a] ?(\d\d?)")
#: A longer text is a sentence, and not a score with a remark.
_LONGEST_SCORE = 50


class Count(NamedTuple):
    """A figure for each side, such as their goals, corners or ranks."""

    #: The words of its keys.
    words: str
    #: ``None`` if the keys are there and empty.
    score: Score | None
    #: A shoot-out that is written in the same value.
    kicks: Score | None = None
    #: It is written as one score in an array, so its key is only a place.
    is_in_array: bool = False

    def has(self, phrases: Phrases) -> bool:
        """Tell whether its keys have one of some phrases."""
        return has_phrase(self.words, phrases)

    def is_of_other_things(self) -> bool:
        """Tell whether its keys speak of something else than the whole game's goals."""
        known = game_keys().goals
        if self.is_in_array:
            return False
        if self.words.rpartition(" ")[2] in game_keys().status.key:  # "score status", but not "status: home score"
            return True
        if any(self.has(phrases) for phrases in (known.other, known.shootout, known.extra_time)):
            return True
        # A number in a key is a period's, as in "score 1", unless it is the 90 of the whole game.
        return has_digit(" ".join(other_words(self.words, known.regular)))

    def is_of_goals(self) -> bool:
        """Tell whether its keys speak of the whole game's goals."""
        return self.has(game_keys().goals.key) and not self.is_of_other_things()

    def unknown_words(self) -> tuple[str, ...]:
        """List the words of its keys that a key for goals is not known to have."""
        keys = game_keys()
        known = (keys.goals.key, keys.goals.whole, keys.goals.regular, keys.status.key, keys.sides.pair_key)
        return other_words(self.words, record_words().team_key, *known)


def counts_in(record: Divided) -> list[Count]:
    """List each pair of figures in a record: in a key for each side, or written as one score."""
    counts = [_twin_count(home, away) for home, away in record.twins()]
    for field in record.common:
        count = _written_count(field.words, field.value)
        if count.score or _is_empty_score(field):
            counts.append(count._replace(is_in_array=field.words.isdecimal()))
    return counts


def count_in(value: object) -> int | None:
    """Read a small whole number.

    >>> [count_in(value) for value in (2, "2", 2.0, -1, 2.5, True)]
    [2, 2, 2, None, None, None]
    """
    found = _COUNT.fullmatch(str(value).strip())
    return int(found[1]) if found else None


def looks_like_goals(figures: list[int]) -> bool:
    """Tell whether figures are as small and as varied as goals are.

    >>> looks_like_goals([2, 0, 1, 1]), looks_like_goals([1, 1, 1, 1]), looks_like_goals([12, 1, 9, 7])
    (True, False, False)
    """
    is_varied = len(set(figures)) > 1
    if not is_varied or min(figures) > 1:
        return False
    return max(figures) <= _HIGHEST_COUNT and fmean(figures) <= _HIGHEST_MEAN


def _twin_count(home: Field, away: Field) -> Count:
    """Read the values of two twin keys. Each may have its side's kicks beside its goals: "1 (4)"."""
    home_count, away_count = count_in(home.value), count_in(away.value)
    if home_count is None or away_count is None:
        return _written_count(home.words, f"{home.value} x {away.value}")
    return Count(home.words, (home_count, away_count))


def _is_empty_score(field: Field) -> bool:
    """Tell whether a field is the score of a game that is yet to be played."""
    return field.value in (None, "") and field.has(game_keys().goals.key)


def _written_count(words: str, value: object) -> Count:
    """Read a score that is one text.

    >>> _written_count("placar", "2:1 (1:0)")
    Count(words='placar', score=(2, 1), kicks=None, is_in_array=False)
    >>> _written_count("placar", "1 (4) x (3) 1").kicks, _written_count("placar", "1-1 (5-4 pen.)").kicks
    ((4, 3), (5, 4))
    """
    if not isinstance(value, str) or len(value) > _LONGEST_SCORE:
        return Count(words, None)
    if not value.lstrip()[:1].isdecimal():
        return Count(words, None)
    found = _SCORE.fullmatch(tidy(value))
    if found is None:
        return Count(words, None)
    return Count(words, (int(found["home"]), int(found["away"])), _written_kicks(found))


def _written_kicks(score: re.Match[str]) -> Score | None:
    """Read the shoot-out in a written score: in brackets beside the goals, or last in a remark that speaks of one."""
    away_kicks = score["kicks_before"] or score["kicks_after"]
    if score["home_kicks"] and away_kicks:
        return int(score["home_kicks"]), int(away_kicks)
    pairs = _KICKS.findall(score["remark"])
    if pairs and game_keys().goals.shootout.find(score["remark"]):
        home, away = pairs[-1]
        return int(home), int(away)
    return None
