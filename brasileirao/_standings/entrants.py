"""Tell which kind of entrant a table ranks, in a sport that has several: drivers or constructors."""

from brasileirao._knowledge.sports import Sport
from brasileirao._text import Phrases

#: The farther labels are those of the whole page, which has both kinds.
_NEAR_LABELS = 3


def entrants_of(own_title: str, other_titles: list[str], labels: list[str], sport: Sport) -> str | None:
    """Go by the title of the column of names, then by the table's labels, and last by its other columns."""
    kinds = {name: Phrases(entrants.titles) for name, entrants in sport.entrants.items()}
    for text in (*own_title.split("."), *labels[:_NEAR_LABELS]):
        named = [name for name, titles in kinds.items() if titles.find(text)]
        if len(named) == 1:
            return named[0]
    # The drivers' table is the one that also has a column of teams.
    beside = {name for name, titles in kinds.items() if any(title in titles for title in other_titles)}
    if not beside:
        return None
    return next((name for name in kinds if name not in beside), None)
