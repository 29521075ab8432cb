"""Group a page's games into competitions, and identify each group."""

from collections.abc import Sequence
from dataclasses import dataclass

from brasileirao._identity.judging import identify
from brasileirao._identity.model import Identity, Subject
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._page.context import Label
from brasileirao._page.page import Page


@dataclass(frozen=True)
class Pairing:
    """A game, as far as telling its competition and season goes."""

    #: The sides' names, each with its state if the page gives one apart: see ``teams.with_state``.
    home: str
    away: str
    #: The ISO date, only if the page gives its year. A year that was taken from a title is no evidence.
    date: str | None = None
    round: int | None = None
    #: The texts in or over it, nearest first.
    labels: tuple[Label, ...] = ()


@dataclass(frozen=True)
class GameGroup:
    """The games of one competition and season."""

    #: Their places in the list that was given, in order.
    indexes: list[int]
    lineup: Lineup
    identity: Identity


def identify_games(games: Sequence[Pairing], page: Page, knowledge: Knowledge, via: str = "") -> list[GameGroup]:
    """Put each game in exactly one group. ``via`` is the text of the link that led to the page."""
    by_label: dict[tuple[Label, ...], list[int]] = {}
    for index, game in enumerate(games):
        by_label.setdefault(game.labels[:1], []).append(index)
    groups = []
    for indexes in by_label.values():
        names = dict.fromkeys(name for index in indexes for name in (games[index].home, games[index].away))
        lineup = Lineup(knowledge.clubs, list(names))
        subject = Subject(lineup, games[indexes[0]].labels, is_games=True)
        groups.append(GameGroup(indexes, lineup, identify(subject, page, knowledge, via)))
    return groups
