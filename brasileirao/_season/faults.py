"""Explain the rows that their games do not add up to: by a walkover, by one wrong score, or not at all."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from brasileirao._season.ledger import Entry, Ledger, Score

#: How nearly every competition counts a walkover.
_WALKOVERS = ((3, 0), (0, 3))
#: Where more than this share of the pairings is there twice, the clubs really meet more than twice.
_RARE = 0.1


@dataclass(frozen=True)
class OpenScores:
    """The games whose score the page leaves open, and that the table counts in a way of its own."""

    #: The score that the table implies for each.
    implied: dict[Entry, Score]

    @property
    def clubs(self) -> set[int]:
        return {club for entry in self.implied for club in entry.clubs}

    def may_hide_fault_in(self, entry: Entry) -> bool:
        """Tell whether a wrong score of another game could have been taken for a part of the implied ones."""
        if all(score in _WALKOVERS for score in self.implied.values()):
            return False
        return self.clubs.issuperset(entry.clubs)


def open_scores(ledger: Ledger) -> list[OpenScores]:
    """Work out how the table counts walkovers, court results and games under way, so that they spoil no other game."""
    entries = [entry for entry in ledger.entries if _is_open(entry, ledger)]
    solved = [_solve(linked, ledger) for linked in _linked_by_clubs(entries)]
    return [OpenScores(implied) for implied in solved if implied]


def _is_open(entry: Entry, ledger: Ledger) -> bool:
    if not entry.is_played or entry in ledger.uncounted or ledger.gaps.keys().isdisjoint(entry.clubs):
        return False
    return entry.score is None or entry.match.awarded or entry.match.state == "live"


def _linked_by_clubs(entries: list[Entry]) -> list[list[Entry]]:
    """Divide games into sets that share no club."""
    sets: list[list[Entry]] = []
    for entry in entries:
        joined = [entry]
        for linked in list(sets):
            if any(club in other.clubs for other in linked for club in entry.clubs):
                sets.remove(linked)
                joined += linked
        sets.append(joined)
    return sets


def _solve(entries: list[Entry], ledger: Ledger) -> dict[Entry, Score]:
    """Give each game the score that a club with no other open game implies, if all the goals then agree."""
    implied: dict[Entry, Score] = {}
    while len(implied) < len(entries):
        left = [entry for entry in entries if entry not in implied]
        counts = Counter(club for entry in left for club in entry.clubs)
        alone = [(entry, club) for entry in left for club in entry.clubs if counts[club] == 1]
        if not alone:
            return {}
        entry, club = alone[0]
        implied[entry] = _implied_score(entry, club, ledger, implied)
    gaps = [ledger.gap_of(club, implied) for entry in entries for club in entry.clubs]
    # A court may give the win to either side whatever the goals, so wins, draws and losses are not compared.
    has_gap = any(name in gap for gap in gaps for name in ("played", "goals_for", "goals_against"))
    if has_gap or min(min(score) for score in implied.values()) < 0:
        return {}
    return implied


def _implied_score(entry: Entry, club: int, ledger: Ledger, known: dict[Entry, Score]) -> Score:
    """Give the score of a game that would make one club's goals add up."""
    gap = ledger.gap_of(club, known | {entry: (0, 0)})
    score = gap.get("goals_for", 0), gap.get("goals_against", 0)
    return score if club == entry.home else (score[1], score[0])


def wrong_scores(ledger: Ledger, clubs: set[int]) -> dict[Entry, Score]:
    """Find the games between ``clubs`` for which one other score would mend both rows, and give that score.

    Both meetings of one pair may do so. If a club's games against several others do, none is named.
    """
    mending = {}
    for entry in ledger.entries:
        if entry.score is None or entry in ledger.uncounted or not clubs.issuperset(entry.clubs):
            continue
        score = _implied_score(entry, entry.home, ledger, {})
        if min(score) >= 0 and not any(ledger.gap_of(club, {entry: score}) for club in entry.clubs):
            mending[entry] = score
    pairs = {frozenset(entry.clubs) for entry in mending}
    counts = Counter(club for pair in pairs for club in pair)
    return {entry: score for entry, score in mending.items() if counts[entry.home] == counts[entry.away] == 1}


def doubled_pairings(ledger: Ledger) -> set[Entry]:
    """Find the games that are there twice with the same home side, in a league in which that should not happen.

    One of the two has its sides the wrong way round, or is a false copy. The table's totals may show neither.
    """
    by_pairing: defaultdict[tuple[int, int], list[Entry]] = defaultdict(list)
    for entry in ledger.entries:
        by_pairing[entry.clubs].append(entry)
    repeated = {pairing: entries for pairing, entries in by_pairing.items() if len(entries) > 1}
    if len(repeated) > max(1, _RARE * len(by_pairing)):
        return set()
    doubled = set()
    for (home, away), entries in repeated.items():
        if (away, home) not in by_pairing or not ledger.uncounted.isdisjoint(entries):
            doubled.update(entries)
    return doubled
