"""Tell a game's goals from its other counts: half-time, shoot-out, cards, ranks and odds."""

from collections import defaultdict
from typing import NamedTuple

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._matches.game import Score
from brasileirao._matches.records.counts import Count, counts_in, looks_like_goals
from brasileirao._matches.records.shootouts import goals_and_kicks
from brasileirao._matches.records.sides import Divided

#: With fewer records, values show no pattern.
FEWEST_GAMES = 3
#: What a win, a draw and a loss are worth in a table.
_TABLE_POINTS = {(3, 0), (1, 1), (0, 3)}

#: The scores that a list has under one key, by the index of their record.
_Column = dict[int, Score]


class Result(NamedTuple):
    """What the counts of a record say."""

    goals: Score | None = None
    penalties: Score | None = None
    #: The record has keys for the goals, although they may be empty.
    is_keyed: bool = False


def results_of(records: list[Divided], most_goals: int) -> list[Result]:
    """Read the result of each record of a list: by its keys or, if none has keys for goals, by the list's values."""
    rows = [counts_in(record) for record in records]
    chosen = [_keyed_goals(counts) for counts in rows]
    if not any(chosen):
        words = _inferred_words(rows)
        chosen = [_count_under(words, counts) for counts in rows]
    return [
        _result(record, counts, goals, most_goals) for record, counts, goals in zip(records, rows, chosen, strict=True)
    ]


def _result(record: Divided, counts: list[Count], goals: Count | None, most_goals: int) -> Result:
    """Make a record's result of the count that holds its goals: with extra time, and with the shoot-out apart."""
    if goals is None:
        return Result()
    is_keyed = goals.is_of_goals()
    score = goals.score
    if score is None or max(score) > most_goals:
        return Result(is_keyed=is_keyed)
    if goals.has(game_keys().goals.regular):
        score = _after_extra_time(score, counts)
    if goals.kicks:
        return Result(score, goals.kicks, is_keyed)
    score, kicks = goals_and_kicks(score, counts, record.common)
    return Result(score, kicks, is_keyed)


def _keyed_goals(counts: list[Count]) -> Count | None:
    """Choose among the counts whose keys speak of goals."""
    options = [count for count in counts if count.is_of_goals()]
    return min(options, key=_rank, default=None)


def _rank(count: Count) -> tuple[int, bool, int]:
    """Put first the keys with the fewest unknown words, of those the filled ones, and of those the whole game's."""
    return len(count.unknown_words()), count.score is None, _rank_of_period(count)


def _rank_of_period(count: Count) -> int:
    """Rank "final score" first, then a bare "score", then "full time", which may lack extra time, and "90" last."""
    known = game_keys().goals
    if count.has(known.whole):
        return 0
    if count.has(known.ninety):
        return 3
    if count.has(known.regular):
        return 2
    return 1


def _after_extra_time(score: Score, counts: list[Count]) -> Score:
    """Give the score after extra time, where the record has one that includes the goals of 90 minutes."""
    known = game_keys().goals
    for count in counts:
        if count.score is None or count.has(known.other):
            continue
        if count.has(known.extra_time) and _includes(count.score, score):
            return count.score
    return score


def _inferred_words(rows: list[list[Count]]) -> str | None:
    """Find the words of the unknown keys that hold a list's goals.

    Of several keys whose counts look like goals, it is the one that is never below the others, as a full-time score is
    never below that at half-time.
    """
    columns: dict[str, _Column] = defaultdict(dict)
    for row, counts in enumerate(rows):
        for count in counts:
            if count.score and not count.is_of_other_things():
                columns[count.words][row] = count.score
    options = {words: column for words, column in columns.items() if _may_be_goals(column)}
    for words, column in options.items():
        if all(_is_never_below(column, other) for other in options.values()):
            return words
    return None


def _count_under(words: str | None, counts: list[Count]) -> Count | None:
    """Give the first count whose keys have exactly these words."""
    for count in counts:
        if count.words == words:
            return count
    return None


def _may_be_goals(column: _Column) -> bool:
    """Tell whether a column has enough scores that look like goals, and are not the points that each side earned."""
    if len(column) < FEWEST_GAMES or set(column.values()) <= _TABLE_POINTS:
        return False
    return looks_like_goals([figure for score in column.values() for figure in score])


def _is_never_below(column: _Column, other: _Column) -> bool:
    """Tell whether a column has, for each score of another, one that includes it."""
    return all(row in column and _includes(column[row], score) for row, score in other.items())


def _includes(score: Score, part: Score) -> bool:
    """Tell whether a game that stood at ``part`` can later stand at ``score``."""
    return score[0] >= part[0] and score[1] >= part[1]
