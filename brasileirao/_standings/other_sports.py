"""Leave a table to the sport that it belongs to. Points, wins and losses look much the same in any."""

from brasileirao._knowledge import Knowledge, load_knowledge
from brasileirao._knowledge.sports import look_alikes
from brasileirao._standings.acceptance import RULED_OUT
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.model import Evidence, NotATableError
from brasileirao._standings.table import Table, read_table


def require_own_sport(table: Table, candidate: Candidate, page_texts: list[str], knowledge: Knowledge) -> None:
    """Raise ``NotATableError`` if another sport's arithmetic explains a table better, or its page names another."""
    sport = knowledge.sport
    own_proof = _identities_a_row(table)
    if own_proof > 1 and set(sport.figures) <= set(table.rows[0].figures):
        return
    for text in (*table.labels, *page_texts):
        if sport.names.find(text):
            break
        name = sport.other_sports.find(text)
        if name:
            raise _refusal(f"it stands under {name!r}, which is another sport")
    for other in map(load_knowledge, look_alikes(sport)):
        try:
            proof = _identities_a_row(read_table(candidate, other))
        except NotATableError:
            continue
        if proof > max(1, own_proof):
            raise _refusal(f"its figures are those of {other.sport.name}")


def _refusal(reason: str) -> NotATableError:
    return NotATableError.ruled_out(Evidence("another sport", RULED_OUT, reason))


def _identities_a_row(table: Table) -> float:
    """Give the number of identities that hold on a row, on average. A row with a fault counts none."""
    return sum(len(row.held) for row in table.rows if not row.faults) / len(table.rows)
