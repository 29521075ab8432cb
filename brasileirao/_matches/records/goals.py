"""Tell a game's goals from its other counts: half-time, shoot-out, cards, ranks and odds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.records import record_words
from brasileirao._matches.game import Score
from brasileirao._matches.records.fields import has_phrase, other_words
from brasileirao._matches.records.sides import Divided
from brasileirao._text import has_digit, tidy

#: With fewer records, values show no pattern.
FEWEST_GAMES = 3
#: A side scores about 1.3 goals a game. Counts whose mean or largest is above these are of something else.
_HIGHEST_MEAN, _HIGHEST_COUNT = 3.5, 15
#: What a win, a draw and a loss are worth in a table.
_TABLE_POINTS = {(3, 0), (1, 1), (0, 3)}
#: No shoot-out is won with fewer kicks, and few with so few. A lower count is of penalties in the game itself.
_FEWEST_KICKS, _USUAL_KICKS = 2, 3
_COUNT = re.compile(r"([0-9]{1,3})(?:\.0)?")
#: "2-1", and "1 (4) x (3) 1" with a shoot-out. "16:00" and "2024-04-13" are no scores.
_SCORE = re.compile(
    r"(?P<home>0|[1-9]\d{0,2}) ?(?:\((?P<home_kicks>\d\d?)\))? ?(?:[-–x×a]|:(?!\d\d)) ?(?:\((?P<before>\d\d?)\))? ?"
    r"(?P<away>0|[1-9]\d{0,2})(?: ?\((?P<after>\d\d?)\))?(?![\d/:.-]|\w)(?P<remark>.*)",
    re.IGNORECASE,
)
_KICKS = re.compile(r"(\d\d?) ?[-–x×:a] ?(\d\d?)")
_LONGEST_SCORE = 50


class Count(NamedTuple):
    """A figure for each side."""

    #: The words of its keys.
    words: str
    #: ``None`` if the keys are there and empty.
    score: Score | None
    #: A shoot-out that is written in the same value.
    kicks: Score | None = None


class Result(NamedTuple):
    """What the counts of a record say."""

    goals: Score | None = None
    penalties: Score | None = None
    #: The record has keys for the goals, although they may be empty.
    is_keyed: bool = False


def results_of(records: list[Divided], most_goals: int) -> list[Result]:
    """Read the result of each record of a list: by its keys or, if none has keys for goals, by the list's values."""
    counts = [list(_counts_in(record)) for record in records]
    keyed = [_keyed_goals(own) for own in counts]
    inferred = None if any(keyed) else _inferred_words(counts)
    results = []
    for record, own, goals in zip(records, counts, keyed, strict=True):
        chosen = goals or next((count for count in own if count.words == inferred), None)
        if chosen is None or chosen.score is None or max(chosen.score) > most_goals:
            results.append(Result(is_keyed=goals is not None))
        else:
            score = _with_extra_time(chosen.words, chosen.score, own)
            score, kicks = _with_shootout(score, chosen.kicks, own)
            if kicks is None and _speaks_of_shootout(record):
                score, kicks = _split_at_end_of_play(score, own)
            results.append(Result(score, kicks, is_keyed=goals is not None))
    return results


def count_in(value: object) -> int | None:
    """Read a small whole number.

    >>> [count_in(value) for value in (2, "2", 2.0, -1, 2.5, True)]
    [2, 2, 2, None, None, None]
    """
    found = _COUNT.fullmatch(str(value).strip())
    return int(found[1]) if found else None


def looks_like_goals(counts: list[int]) -> bool:
    """Tell whether counts are as small and as varied as goals are."""
    if len(set(counts)) <= 1:
        return False
    return min(counts) <= 1 and max(counts) <= _HIGHEST_COUNT and fmean(counts) <= _HIGHEST_MEAN


def _counts_in(record: Divided) -> Iterator[Count]:
    """Give each pair of figures in a record: in twin keys, or written as one score."""
    for home, away in record.twins():
        first, second = count_in(home.value), count_in(away.value)
        if first is not None and second is not None:
            yield Count(home.words, (first, second))
        else:
            yield _written(home.words, f"{home.value} x {away.value}")
    for field in record.common:
        count = _written(field.words, field.value)
        if count.score or (field.value in (None, "") and field.has(game_keys().goals.key)):
            yield count


def _written(words: str, value: object) -> Count:
    """Read a score that is one text.

    >>> _written("", "1 (4) x (3) 1")[1:], _written("", "1-1 (5-4 pen.)")[1:], _written("", "2:1 (1:0)")[1:]
    (((1, 1), (4, 3)), ((1, 1), (5, 4)), ((2, 1), None))
    """
    if not isinstance(value, str) or len(value) > _LONGEST_SCORE or not value.lstrip()[:1].isdecimal():
        return Count(words, None)
    found = _SCORE.fullmatch(tidy(value))
    if found is None:
        return Count(words, None)
    score = int(found["home"]), int(found["away"])
    away_kicks = found["before"] or found["after"]
    if found["home_kicks"] and away_kicks:
        return Count(words, score, (int(found["home_kicks"]), int(away_kicks)))
    pairs = _KICKS.findall(found["remark"])
    if pairs and game_keys().goals.shootout.find(found["remark"]):
        return Count(words, score, (int(pairs[-1][0]), int(pairs[-1][1])))
    return Count(words, score)


def _is_other_count(words: str) -> bool:
    """Tell whether keys speak of something else than the whole game's goals. A number in them is a period's."""
    known = game_keys().goals
    if any(has_phrase(words, phrases) for phrases in (known.other, known.shootout, known.extra_time)):
        return True
    return has_digit(" ".join(other_words(words, known.regular)))


def _keyed_goals(counts: list[Count]) -> Count | None:
    """Choose among the counts whose keys speak of goals. Keys with fewer unknown words outrank the others."""
    options = [count for count in counts if _is_goals_key(count.words)]
    if not options:
        return None
    fewest = min(_unknown_words(count.words) for count in options)
    plainest = [count for count in options if _unknown_words(count.words) == fewest]
    return min(plainest, key=lambda count: (count.score is None, _completeness(count.words)))


def _is_goals_key(words: str) -> bool:
    return has_phrase(words, game_keys().goals.key) and not _is_other_count(words)


def _unknown_words(words: str) -> int:
    keys = game_keys()
    known = (keys.goals.key, keys.goals.whole, keys.goals.regular, keys.status.key, keys.sides.pair_key)
    return len(other_words(words, record_words().team_key, *known))


def _completeness(words: str) -> int:
    """Rank the score of the whole game first, and last the one that may leave out extra time."""
    if has_phrase(words, game_keys().goals.whole):
        return 0
    if has_phrase(words, game_keys().goals.ninety):
        return 3
    return 2 if has_phrase(words, game_keys().goals.regular) else 1


def _inferred_words(counts: list[list[Count]]) -> str | None:
    """Find the unknown keys that hold a list's goals.

    They are the only ones whose counts look like goals, or those that are never below the others, as a full-time score
    is never below that at half-time.
    """
    columns: dict[str, dict[int, Score]] = defaultdict(dict)
    for row, own in enumerate(counts):
        for count in own:
            if count.score and not _is_other_count(count.words):
                columns[count.words][row] = count.score
    options = {words: column for words, column in columns.items() if _may_be_goals(list(column.values()))}
    for words, column in options.items():
        if all(_is_never_below(column, other) for other in options.values()):
            return words
    return None


def _may_be_goals(scores: list[Score]) -> bool:
    is_table_points = set(scores) <= _TABLE_POINTS
    figures = [figure for score in scores for figure in score]
    return len(scores) >= FEWEST_GAMES and looks_like_goals(figures) and not is_table_points


def _is_never_below(column: dict[int, Score], other: dict[int, Score]) -> bool:
    return all(row in column and _covers(column[row], score) for row, score in other.items())


def _covers(score: Score, part: Score) -> bool:
    return score[0] >= part[0] and score[1] >= part[1]


def _with_extra_time(words: str, score: Score, counts: list[Count]) -> Score:
    """Where the score is that of 90 minutes, take the one after extra time, if that has grown out of it."""
    known = game_keys().goals
    if has_phrase(words, known.regular):
        for count in counts:
            is_extra_time = has_phrase(count.words, known.extra_time) and not has_phrase(count.words, known.other)
            if is_extra_time and count.score and _covers(count.score, score):
                return count.score
    return score


def _with_shootout(score: Score, kicks: Score | None, counts: list[Count]) -> tuple[Score, Score | None]:
    """Give the goals and the shoot-out.

    Some sources add the kicks to the goals. Taking them off then leaves a draw, or a score that the record also has.
    """
    if kicks:
        return score, kicks
    kicks = _shootout_in(counts)
    if kicks is None:
        return score, None
    is_draw = score[0] == score[1]
    if max(kicks) < _USUAL_KICKS:
        return score, kicks if is_draw else None
    rest = score[0] - kicks[0], score[1] - kicks[1]
    is_given = any(count.score == rest and _is_goals_key(count.words) for count in counts)
    if min(rest) >= 0 and (rest[0] == rest[1] or is_given):
        return rest, kicks
    return score, kicks


def _shootout_in(counts: list[Count]) -> Score | None:
    """Find the kicks of a shoot-out, which has a winner. Many sources write 0 x 0 where there was none."""
    known = game_keys().goals
    for words, score, _ in counts:
        is_shootout = has_phrase(words, known.shootout) and not has_phrase(words, known.other) and not has_digit(words)
        if is_shootout and score and score[0] != score[1] and max(score) >= _FEWEST_KICKS:
            return score
    return None


def _speaks_of_shootout(record: Divided) -> bool:
    """Tell whether a text beside the score, or a status, says that there was a shoot-out."""
    keys = game_keys()
    fields = [field for field in record.common if field.has(keys.goals.key) or field.has(keys.status.key)]
    return any(keys.goals.shootout.find(field.text or "") for field in fields)


def _split_at_end_of_play(score: Score, counts: list[Count]) -> tuple[Score, Score | None]:
    """Take for the shoot-out what a score has beyond the goals of 90 minutes and of extra time."""
    known = game_keys().goals
    ninety = [count.score for count in counts if count.score and has_phrase(count.words, known.ninety)]
    extra = [count.score for count in counts if count.score and has_phrase(count.words, known.extra_time)]
    if not ninety:
        return score, None
    parts = ninety[:1] + extra[:1]
    played = sum(home for home, _ in parts), sum(away for _, away in parts)
    kicks = score[0] - played[0], score[1] - played[1]
    if min(kicks) < 0 or kicks[0] == kicks[1] or max(kicks) < _FEWEST_KICKS:
        return score, None
    return played, kicks
