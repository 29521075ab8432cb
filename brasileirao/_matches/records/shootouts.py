"""Find a record's shoot-out, and take it off the goals where the source has added the two."""

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._matches.game import Score
from brasileirao._matches.records.counts import Count
from brasileirao._matches.records.fields import Field
from brasileirao._text import Phrases, has_digit

#: No shoot-out is won with fewer kicks. A lower count is of penalties in the game itself.
_FEWEST_KICKS = 2
#: Few are won with fewer than this, so a lower count is believed only after a draw.
_USUAL_KICKS = 3


def goals_and_kicks(score: Score, counts: list[Count], fields: list[Field]) -> tuple[Score, Score | None]:
    """Give a game's goals and its shoot-out, from its score and the other counts and fields of its record."""
    kicks = _keyed_kicks(counts)
    if kicks and max(kicks) >= _USUAL_KICKS:
        return _without_kicks(score, kicks, counts), kicks
    if kicks and _is_draw(score):
        return score, kicks
    if any(map(_speaks_of_shootout, fields)):
        return _split_at_end_of_play(score, counts)
    return score, None


def _keyed_kicks(counts: list[Count]) -> Score | None:
    """Find the count under a key for a shoot-out."""
    known = game_keys().goals
    for count in counts:
        if count.score is None or not count.has(known.shootout):
            continue
        is_of_other_things = count.has(known.other) or has_digit(count.words)
        if not is_of_other_things and _may_be_shootout(count.score):
            return count.score
    return None


def _may_be_shootout(kicks: Score) -> bool:
    """Tell whether a count has a winner with enough kicks. Many sources write 0 x 0 where there was no shoot-out.

    >>> _may_be_shootout((4, 3)), _may_be_shootout((0, 0)), _may_be_shootout((1, 0))
    (True, False, False)
    """
    if _is_draw(kicks):
        return False
    return min(kicks) >= 0 and max(kicks) >= _FEWEST_KICKS


def _without_kicks(score: Score, kicks: Score, counts: list[Count]) -> Score:
    """Take the kicks off a score, if that leaves a draw or goals that the record also has.

    >>> _without_kicks((5, 4), (4, 3), []), _without_kicks((1, 1), (4, 3), [])
    ((1, 1), (1, 1))
    """
    rest = _minus(score, kicks)
    if min(rest) < 0:
        return score
    goals_in_record = [count.score for count in counts if count.is_of_goals()]
    if _is_draw(rest) or rest in goals_in_record:
        return rest
    return score


def _speaks_of_shootout(field: Field) -> bool:
    """Tell whether a field is a status, or a text beside the score, that says that there was a shoot-out."""
    keys = game_keys()
    if field.has(keys.goals.key) or field.has(keys.status.key):
        return keys.goals.shootout.find(field.text or "") is not None
    return False


def _split_at_end_of_play(score: Score, counts: list[Count]) -> tuple[Score, Score | None]:
    """Take for the shoot-out what a score has beyond the goals of 90 minutes and of extra time."""
    known = game_keys().goals
    played = _score_under(known.ninety, counts)
    if played is None:
        return score, None
    extra_time = _score_under(known.extra_time, counts)
    if extra_time:
        played = played[0] + extra_time[0], played[1] + extra_time[1]
    kicks = _minus(score, played)
    if _may_be_shootout(kicks):
        return played, kicks
    return score, None


def _score_under(phrases: Phrases, counts: list[Count]) -> Score | None:
    """Give the first score whose keys have one of some phrases."""
    for count in counts:
        if count.score and count.has(phrases):
            return count.score
    return None


def _minus(score: Score, part: Score) -> Score:
    return score[0] - part[0], score[1] - part[1]


def _is_draw(score: Score) -> bool:
    return score[0] == score[1]
