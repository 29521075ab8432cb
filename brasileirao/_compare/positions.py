"""Settle the positions of one group, so that they agree with its figures."""

from itertools import combinations
from math import inf

from brasileirao._compare.clubs import Club, Figure
from brasileirao._compare.votes import most_said
from brasileirao._feedreader import FeedTable

#: Série A's order of merit. It serves only where no portal has the consensus's games.
_MERIT = ("points", "wins", "goal_difference", "goals_for")


def in_order(clubs: list[Club], voters: list[FeedTable], is_whole: bool) -> list[Club]:
    """Give each club its position, and sort them. Where the vote does not fit the points, the points decide."""
    for club in clubs:
        given = club.given("position", voters)
        if given:
            club.consensus["position"] = most_said(given.values())
    is_coherent = not any(_contradict(one, other) for one, other in combinations(clubs, 2))
    if is_whole and not (is_coherent and _are_all_placed(clubs)):
        places = [_place_by_figures(club, clubs) for club in clubs]
        for club, place in zip(clubs, places, strict=True):
            club.consensus["position"] = place
    elif not is_coherent:  # Among a few rows of a table, points do not tell positions.
        for club in clubs:
            club.consensus["position"] = None
    for club in clubs:
        club.note_differences("position", voters)
    if _are_all_placed(clubs):
        return sorted(clubs, key=lambda club: club.consensus["position"] or 0)
    return _sorted_with_gaps(clubs)


def _are_all_placed(clubs: list[Club]) -> bool:
    return all(club.consensus.get("position") for club in clubs)


def _contradict(one: Club, other: Club) -> bool:
    """Tell whether the club with more points is not placed above the other."""
    position, other_position = one.consensus.get("position"), other.consensus.get("position")
    if position is None or other_position is None:
        return False
    if _has_more_points(one, other):
        return position >= other_position
    return _has_more_points(other, one) and other_position >= position


def _has_more_points(one: Club, other: Club) -> bool:
    """Tell whether it is so whichever portal is right."""
    points, other_points = _possible(one, "points"), _possible(other, "points")
    if not points or not other_points:
        return False
    return min(points) > max(other_points)


def _possible(club: Club, name: str) -> list[Figure]:
    """Give the agreed figure or, where the portals are split, each one's."""
    agreed = club.consensus.get(name)
    if agreed is None:
        return list(club.given(name, club.voters).values())
    return [agreed]


def _place_by_figures(club: Club, clubs: list[Club]) -> int | None:
    """Count the clubs above one. It has no position if some club may be either above or below it."""
    above = sum(_is_above(other, club) for other in clubs)
    below = sum(_is_above(club, other) for other in clubs)
    if above + below < len(clubs) - 1:
        return None
    return above + 1


def _is_above(one: Club, other: Club) -> bool:
    """Points decide, and then the portals' order, since they know the league's tie-breaks."""
    if _has_more_points(one, other):
        return True
    if _has_more_points(other, one):
        return False
    if "position" in one.consensus and "position" in other.consensus:
        return max(_possible(one, "position"), default=inf) < min(_possible(other, "position"), default=0)
    return _is_less([other.consensus.get(name) for name in _MERIT], [one.consensus.get(name) for name in _MERIT])


def _is_less(figures: list[Figure | None], others: list[Figure | None]) -> bool:
    """Compare by the first figure that differs. An unknown one leaves it open."""
    for figure, other in zip(figures, others, strict=True):
        if figure is None or other is None:
            return False
        if figure != other:
            return figure < other
    return False


def _sorted_with_gaps(clubs: list[Club]) -> list[Club]:
    """Sort by merit, with a disputed figure at its highest. The clubs that have a position keep their order."""
    by_merit = sorted(clubs, key=lambda club: [-max(_possible(club, name), default=0) for name in _MERIT])
    slots = [index for index, club in enumerate(by_merit) if club.consensus.get("position")]
    placed = sorted((by_merit[index] for index in slots), key=lambda club: club.consensus["position"] or 0)
    for index, club in zip(slots, placed, strict=True):
        by_merit[index] = club
    return by_merit
