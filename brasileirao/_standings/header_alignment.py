"""Try each way in which a header may lie over its columns, and keep the reading that proves most."""

from collections.abc import Iterator
from dataclasses import replace

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY, Sport
from brasileirao._standings.acceptance import unrelated_column
from brasileirao._standings.alignment import Aligned, shifted_titles
from brasileirao._standings.columns import sort_columns
from brasileirao._standings.model import Evidence, NotATableError
from brasileirao._standings.reading import Reading
from brasileirao._standings.scoring import score
from brasileirao._standings.solver import solve
from brasileirao._standings.titles import Title
from brasileirao._standings.totals import IMBALANCE

#: With fewer columns that are not all zeros, any shift of the titles would hold.
_NONZERO_COLUMNS = 3
#: The weight of evidence that it takes to read a table against its titles.
_TO_OVERRULE = 2


def best_reading(aligned: Aligned, ordered: bool, knowledge: Knowledge) -> Reading:
    """Follow the titles where they stand. If the figures disagree, shift them, and at last overrule them."""
    readings: list[Reading] = []
    for titles, are_fixed in _title_options(aligned, knowledge.sport):
        columns = sort_columns(aligned.rows, titles, ordered, knowledge)
        if columns.unrelated and are_fixed and ordered:
            raise NotATableError.ruled_out(unrelated_column(columns.unrelated))
        reading = solve(columns, knowledge.sport)
        reading.has_fixed_titles = are_fixed
        readings.append(reading)
        if are_fixed and not _may_gain_by_shift(reading):
            break
    best, *others = readings
    if aligned.titles:  # Titles that stand over their columns give way only to arithmetic.
        others = [other for other in others if len(other.held) > len(best.held)]
    if others:
        best = max(best, *others, key=lambda one: score(one.binding, one.columns.figures, one.arithmetic))
    return _without_bare_letters(_overruled(best, knowledge.sport) or best)


def _title_options(aligned: Aligned, sport: Sport) -> Iterator[tuple[list[Title], bool]]:
    """Give each way in which the header may lie over the columns, and whether the page leaves no other."""
    if aligned.titles:
        yield aligned.titles, True
        yield from ((titles, False) for titles in shifted_titles(aligned, sport))
        return
    shifted = shifted_titles(aligned, sport)
    yield from ((titles, len(shifted) == 1) for titles in shifted)
    if not shifted:
        yield [()] * len(aligned.rows[0]), False


def _may_gain_by_shift(reading: Reading) -> bool:
    """Tell whether a reading leaves something amiss, and has figures enough to show a better one."""
    return not reading.is_settled and _count_nonzero(reading) >= _NONZERO_COLUMNS


def _count_nonzero(reading: Reading) -> int:
    """Count the columns that are not all zeros."""
    return sum(any(column.values) for column in reading.columns.figures)


def _overruled(titled: Reading, sport: Sport) -> Reading | None:
    """Give a reading by arithmetic alone, if the evidence for it outweighs the titles."""
    if not _may_be_overruled(titled, sport):
        return None
    free = solve(titled.columns, sport, overrule_titles=True)
    evidence = tuple(_against_titles(titled, free))
    if not free.is_settled or sum(one.weight for one in evidence) < _TO_OVERRULE:
        return None
    return replace(free, has_fixed_titles=titled.has_fixed_titles, evidence=evidence)


def _may_be_overruled(titled: Reading, sport: Sport) -> bool:
    """Tell whether a reading has titles to overrule, columns enough for a proof, and a reason to doubt it."""
    columns = titled.columns
    if len(columns.figures) < sport.fewest_columns or not any(column.meanings for column in columns.figures):
        return False
    if columns.unrelated and titled.has_fixed_titles:
        return False
    if not titled.is_settled:
        return True
    # Before round one any reading holds, so the figures have nothing to say against one that is settled.
    return (titled.in_unknown_language or _leaves_figures_out(titled, sport)) and _count_nonzero(titled) > 1


def _leaves_figures_out(reading: Reading, sport: Sport) -> bool:
    """Tell whether a reading lacks a usual figure beside a column that it cannot place: "T" is Norwegian for losses."""
    unread = [column for column in reading.columns.figures if column not in reading.binding.values()]
    return not sport.usual <= set(reading.binding) and any(column.meanings & set(sport.figures) for column in unread)


def _against_titles(titled: Reading, free: Reading) -> Iterator[Evidence]:
    """Weigh a reading by arithmetic against the one by titles. Small columns satisfy some identity by chance."""
    if titled.in_unknown_language:
        yield Evidence("unknown language", 2, "the header's known letters may mean something else in its language")
    if len(free.held) > len(titled.held):
        yield Evidence("more identities", 1, f"{len(free.held)} hold without the titles, {len(titled.held)} with them")
    if len(free.held) < len(titled.held):
        yield Evidence("fewer identities", -2, "more identities hold with the titles than without")
    if len(free.held) == len(titled.held):
        return
    if titled.broken or not titled.held:
        yield Evidence("titles unconfirmed", 1, "the figures do not add up under their titles")
    elif len(free.held) > IDENTITIES_TO_VERIFY:
        yield Evidence("every identity", 1, "so many identities do not hold by chance")


def _without_bare_letters(reading: Reading) -> Reading:
    """Leave out goals that only a letter speaks for: "A", "F" and "S" may be cards, fouls and suspensions."""
    sport, binding = reading.arithmetic.sport, reading.binding
    letters = {name for name in reading.titled - fields_of(*reading.held) if len(binding[name].title) == 1}
    unsupported = set() if _supports_pair(reading) else letters.intersection(sport.pair)
    for total in sport.totals:
        if letters.issuperset(total.fields) and _lacks_negatives(total, reading):
            unsupported.update(total.fields)
    if not unsupported:
        return reading
    return replace(reading, binding={name: column for name, column in binding.items() if name not in unsupported})


def _lacks_negatives(total: Relation, reading: Reading) -> bool:
    """A goal difference adds up to 0, so in a whole table some team has a negative one."""
    if total.right.terms or not _has_all_teams(reading):
        return False
    gaps = reading.arithmetic.gaps(total, reading.binding)
    return min(gaps, default=0) >= 0 < sum(gaps)


def _has_all_teams(reading: Reading) -> bool:
    """Tell whether some total balances, such as that of wins and losses."""
    return any(reading.arithmetic.balances(total, reading.binding) for total in reading.arithmetic.sport.totals)


def _supports_pair(reading: Reading) -> bool:
    """Tell whether the columns read as goals for and against behave as such."""
    test, binding = reading.arithmetic, reading.binding
    pair = set(test.sport.pair)
    if not pair or not pair <= set(binding):
        return False
    # In a whole table, a typo cannot put the goals far out of balance.
    scored, conceded = (sum(filter(None, binding[name].values)) for name in pair)
    if scored == conceded:
        return True
    if _has_all_teams(reading) and abs(scored - conceded) > IMBALANCE * (scored + conceded):
        return False
    return test.trend(binding) > 0 or not any(test.gaps(trend, binding) for trend in test.sport.trends)
