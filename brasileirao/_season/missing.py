"""Tell from a list of games alone, with no table beside it, whether it lacks results."""

from collections import Counter

from brasileirao._season.proof import DO_NOT_ADD_UP
from brasileirao._season.stages import Stage
from brasileirao._season.table import campaigns_of

#: Postponements have left a club of Série A this many games behind another, in 2024. A larger gap means lost results.
_GAMES_IN_HAND = 6
#: And they have left 12 games overdue at once, which is less than this many rounds.
_ROUNDS_OVERDUE = 1.5


def short_rounds(stage: Stage) -> dict[int, int]:
    """Give the past rounds of which the list lacks games, be they results or postponed ones, and how many."""
    if any(match.round is None for match in stage.finished):
        return {}
    listed = Counter(match.round for match in stage.matches)
    size = _games_in_round(stage)
    first = 1
    if stage.matches[0].group:  # A second phase may go on from the first one's numbers.
        first = _first_listed_round(stage)
    return {number: size - listed[number] for number in range(first, _current_round(stage)) if listed[number] < size}


def may_be_postponed(stage: Stage, short: dict[int, int]) -> bool:
    """Tell whether the games that some ``short_rounds`` lack may not have been played yet.

    A list of results has no line for a postponed game. A calendar that runs to the last round should have one.
    """
    clubs, size = len(stage.clubs), _games_in_round(stage)
    has_last_round = sum(match.round == 2 * rounds_in_half(clubs) for match in stage.matches) * 2 > size
    if has_last_round:
        return False
    return max(short.values()) * 2 <= size and sum(short.values()) <= _ROUNDS_OVERDUE * size


def sign_of_lost_results(stage: Stage) -> str | None:
    """Say what shows, rounds apart, that results are lost: the crawl's own check, or a club too far behind."""
    for match in stage.finished:
        for problem in match.problems:
            if DO_NOT_ADD_UP in problem:
                return f"by the portal's table, {problem}"
    clubs = len(stage.clubs)
    if len(stage.matches) >= clubs * (clubs - 1):
        return None
    campaigns = sorted(campaigns_of(stage.matches).values(), key=lambda campaign: len(campaign.results))
    fewest, most = campaigns[0], campaigns[-1]
    if len(most.results) - len(fewest.results) > _GAMES_IN_HAND:
        return f"{most.team.name} has {len(most.results)} games and {fewest.team.name} {len(fewest.results)}"
    return None


def rounds_in_half(clubs: int) -> int:
    """Count the rounds in which all meet once. With an odd number of clubs, each also rests once.

    >>> rounds_in_half(20), rounds_in_half(5)
    (19, 5)
    """
    return clubs - 1 + clubs % 2


def rounds_in_words(numbers: list[int]) -> str:
    """Name some rounds.

    >>> rounds_in_words([7]), rounds_in_words([1, 2, 3]), rounds_in_words(list(range(1, 30)))
    ('round 7', 'rounds 1, 2, 3', 'rounds 1 to 29')
    """
    first, last = numbers[0], numbers[-1]
    if first == last:
        return f"round {first}"
    if len(numbers) > 3 and numbers == list(range(first, last + 1)):
        return f"rounds {first} to {last}"
    return f"rounds {', '.join(map(str, numbers))}"


def _games_in_round(stage: Stage) -> int:
    return len(stage.clubs) // 2


def _current_round(stage: Stage) -> int:
    """Give the last round that is more than half played, since a game or two may have been brought forward.

    In a list of fixtures, that is its first round.
    """
    played = Counter(match.round or 0 for match in stage.finished)
    under_way = [number for number, games in played.items() if games * 2 > _games_in_round(stage)]
    return max(under_way, default=_first_listed_round(stage))


def _first_listed_round(stage: Stage) -> int:
    return min((match.round for match in stage.matches if match.round), default=1)
