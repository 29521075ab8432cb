"""Tell from the results seen whether a table is current."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from brasileirao._season.faults import open_scores
from brasileirao._season.ledger import Ledger
from brasileirao._season.proof import fits, ledgers_of
from brasileirao.items import Match, Standing


def freshness_by_results(
    table: Sequence[Standing], matches: Sequence[Match]
) -> Literal["live", "behind", "current"] | None:
    """Compare a table with the games seen beside it. ``None`` means that they do not tell."""
    for ledger in ledgers_of(table, matches):
        if _counts_live_games(ledger):
            return "live"
        if _lacks_newer_results(ledger) or _lacks_a_round(ledger):
            return "behind"
        if _counts_exactly(ledger):
            return "current"
    return None


def _counts_live_games(ledger: Ledger) -> bool:
    live = [entry for entry in ledger.entries if entry.match.state == "live" and entry not in ledger.uncounted]
    return any(all("played" not in ledger.gaps.get(club, {}) for club in entry.clubs) for entry in live)


def _lacks_newer_results(ledger: Ledger) -> bool:
    """The table is what the games make without the newest of them. An all-zero table is so too."""
    newer = [entry for entry in ledger.uncounted if entry.match.state == "finished" and ledger.is_latest(entry)]
    return bool(newer) and (fits(ledger) or not ledger.gaps)


def _lacks_a_round(ledger: Ledger) -> bool:
    """Most of a round is over, and no row has that many games. It shows a lag where a page has only its latest round.

    A game or two prove nothing, since they may have been brought forward. Nor does a later phase, whose rounds may be
    numbered on from the first, or a league with an odd number of clubs, one of which rests in each round.
    """
    played = [row.played for row in ledger.rows if row.played is not None]
    group_sizes = Counter(row.group for row in ledger.rows).values()
    if not played or not ledger.gaps or any(size % 2 for size in group_sizes):
        return False
    results = [entry.match for entry in ledger.entries if entry.match.state == "finished" and not entry.match.phase]
    by_round = Counter(match.round for match in results if match.round and match.round > max(played))
    games_in_round = len(ledger.rows) / 2
    return any(count > games_in_round / 2 for count in by_round.values())


def _counts_exactly(ledger: Ledger) -> bool:
    if not ledger.agreeing or any(entry.match.state == "finished" for entry in ledger.uncounted):
        return False
    return not set(ledger.gaps).difference(*(scores.clubs for scores in open_scores(ledger)))
