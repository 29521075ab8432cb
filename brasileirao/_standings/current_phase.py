"""Weigh which of a competition's phases is the current one."""

from collections.abc import Iterator, Sequence

from brasileirao._knowledge.views import view_words
from brasileirao._standings.league import League
from brasileirao._standings.model import Evidence
from brasileirao._standings.progress import is_finished


def current_evidence(league: League, phases: Sequence[League]) -> list[Evidence]:
    """List all that speaks for or against a phase as the current one. ``phases`` are in order, and include it."""
    if not league.has_begun:
        return [Evidence("not begun", -20, "it has no games yet")]
    others = [other for other in phases if other is not league and other.has_begun]
    evidence = [*_from_games(league, others), *_from_name(league, others)]
    if league.is_hidden:
        evidence.append(Evidence("hidden", -1, "the page opens on another phase"))
    if league.phase and league is phases[-1]:
        evidence.append(Evidence("last", 0.5, "phases are most often printed in order"))
    return evidence


def _from_games(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh a phase's teams and games against those of the phases whose names do not say which comes first."""
    unordered = [other for other in others if not _is_in_known_order(league, other)]
    if any(_has_gone_on(other, league) for other in unordered):
        yield Evidence("teams went on", -5, "another phase has only some of its teams")
    named = [other for other in unordered if other.phase]
    if _is_over(league) and not all(map(_is_over, named)):
        yield Evidence("over", -4, "all its games are played, and another phase's are not")


def _from_name(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh what the page calls a phase."""
    if league.phase is None:
        if any(other.phase for other in others):
            yield Evidence("unnamed", -3.5, "it has no phase's name, and another table has")
        return
    if league.phase.order is not None and any(other.order > league.order for other in others):
        yield Evidence("earlier", -3, "a phase with a later name has begun")
    headings = [label.text for label in league.members[0].labels if league.phase.name in label.text]
    if any(map(view_words().under_way.find, headings)):
        yield Evidence("under way", 6, "the page says that it is under way")
    if any(map(view_words().over.find, headings)):
        yield Evidence("called over", -6, "the page says that it is over")


def _is_in_known_order(one: League, other: League) -> bool:
    """Tell whether the names of two phases say for certain which comes first."""
    has_places = all(phase and phase.has_fixed_order for phase in (one.phase, other.phase))
    return has_places and one.order != other.order


def _has_gone_on(later: League, earlier: League) -> bool:
    """Tell whether a phase is played by some of the teams of another. One group of many is no such phase."""
    if later.phase is None and len(later.members) == 1:
        return False
    return later.whole and later.teams < earlier.teams


def _is_over(league: League) -> bool:
    """Tell whether every group has played one whole turn, or two."""
    return any(all(is_finished(table, turns) for table in league.tables) for turns in (1, 2))
