"""The evidence of which competition a subject is."""

from collections import Counter
from collections.abc import Iterator, Sequence

from brasileirao._identity.divisions import IMPOSSIBLE, Divisions
from brasileirao._identity.model import Evidence, Subject
from brasileirao._identity.statements import Statement, by_distance
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.eligibility import eligibility
from brasileirao._knowledge.lineups import STATE_CLUBS, Lineup

#: A state's clubs, with its leading ones. A title outweighs it, since the state may also have a cup.
_STATES_CLUBS = 1.0
#: A state's lower divisions lack its clubs with the most seasons in the national ones. This many are looked for.
_LEADING_CLUBS = 2
#: The registry may mistake a small club for its namesake elsewhere, but not this share of a table.
_OUTSIDERS = 0.3


def competition_evidence(
    subject: Subject, statements: Sequence[Statement], divisions: Divisions, knowledge: Knowledge
) -> list[Evidence[str]]:
    """List what the words and the clubs say for competitions, and what the clubs say against those."""
    naming = [statement for statement in statements if statement.names_competition]
    named_divisions = divisions_named_in(statements)
    evidence = [
        statement.supports(name)
        for statement in by_distance(naming)
        for name in _names_in(statement, named_divisions, divisions)
    ]
    evidence += divisions.evidence(named_divisions)
    if divisions.fits and not divisions.whole:
        evidence += _state_championship(subject.lineup, knowledge)
    for name in dict.fromkeys(piece.value for piece in evidence):
        if name in knowledge.competitions.by_id:
            against = divisions.against(name, is_named=name in named_divisions)
        else:
            against = ineligible(subject.lineup, name)
        if against:
            evidence.append(against)
    return evidence


def divisions_named_in(statements: Sequence[Statement]) -> list[str]:
    """List the sport's own competitions that are named outright, nearest first."""
    return list(dict.fromkeys(key for statement in statements for key in statement.mention.ids))


def _names_in(statement: Statement, named_divisions: list[str], divisions: Divisions) -> Iterator[str]:
    """Give the competitions that a text is evidence for."""
    mention = statement.mention
    yield from mention.ids
    if mention.family and not mention.ids:
        yield _division_meant(mention.family, named_divisions, divisions)
    if mention.other:
        yield mention.other


def _division_meant(default: str, named_divisions: list[str], divisions: Divisions) -> str:
    """Tell which division "Brasileirão" stands for: by the clubs, by another text, or else the top one."""
    if divisions.whole:
        return divisions.whole.roster.competition
    for key in named_divisions:
        if not divisions.against(key, is_named=True):
            return key
    return next(iter(divisions.best), default)


def ineligible(lineup: Lineup, competition: str) -> Evidence[str] | None:
    """Give the evidence against a state's or another country's competition that these clubs cannot play in."""
    state = eligibility().state_of(competition)
    if state and lineup.share_outside(state) >= _OUTSIDERS:
        return Evidence("clubs", competition, IMPOSSIBLE, f"its clubs are not all from {state}")
    if eligibility().is_foreign(competition) and lineup.cannot_be_foreign:
        return Evidence("clubs", competition, IMPOSSIBLE, "its clubs are Brazilian")
    return None


def _state_championship(lineup: Lineup, knowledge: Knowledge) -> Iterator[Evidence[str]]:
    """Tell a state's championship by its clubs."""
    state, registry = lineup.home_state, knowledge.clubs
    championships = eligibility().state_championships
    if state not in championships:
        return
    may_be_part_of_division = len(lineup.names) < STATE_CLUBS or lineup.is_within_a_roster
    if may_be_part_of_division:
        return
    seasons = Counter(key for roster in registry.rosters for key in roster.clubs if registry.clubs[key].state == state)
    most = [count for _, count in seasons.most_common(_LEADING_CLUBS)]
    leading = {key for key, count in seasons.items() if count in most}  # Any of those that are level will do.
    if most and len(leading & lineup.possible_ids) >= len(most):
        reason = f"its clubs are from {state}, and include the leading ones"
        yield Evidence("clubs", championships[state], _STATES_CLUBS, reason)
