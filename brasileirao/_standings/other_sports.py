"""Leave a table to the sport that it belongs to. Points, wins and losses look much the same in any."""

from brasileirao._knowledge import Knowledge, load_knowledge
from brasileirao._knowledge.sports import look_alikes
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.columns import NotATableError
from brasileirao._standings.table import Table, read_table


def require_own_sport(table: Table, section: Candidate, page_texts: list[str], knowledge: Knowledge) -> None:
    """Raise ``NotATableError`` if another sport's arithmetic explains a table better, or its page names another."""
    sport = knowledge.sport
    if len(sport.figures) > 2 and set(sport.figures) <= set(table.rows[0].figures) and _proof(table) > 1:
        return
    for text in (*table.labels, *page_texts):
        if sport.names.find(text):
            break
        if rival := sport.other_sports.find(text):
            raise NotATableError(f"it stands under {rival!r}, which is another sport")
    for other in map(load_knowledge, look_alikes(sport)):
        try:
            proof = _proof(read_table(section, other))
        except NotATableError:
            continue
        if proof > max(1, _proof(table)):
            raise NotATableError(f"its figures are those of {other.sport.name}")


def _proof(table: Table) -> float:
    """Give the identities that hold on a row without faults, on average."""
    return sum(len(line.held) for line in table.rows if not line.faults) / len(table.rows)
