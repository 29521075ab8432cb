"""Compare the lists of games of one league, and give their consensus as one list."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from brasileirao._compare.copies import Copy, line_up
from brasileirao._compare.games import Game, settle_game
from brasileirao._compare.names import best_known
from brasileirao._compare.sorting import match_leagues
from brasileirao._compare.votes import most_said
from brasileirao._feedreader import FeedList
from brasileirao._feedreader.lists import lists_of
from brasileirao.items import Match, Team


@dataclass
class MatchComparison:
    """The lists of one league, game by game."""

    portals: list[FeedList]
    #: In the order of the longest list, and then those that it lacks.
    games: list[Game]

    def missing_from(self, portal: FeedList) -> list[Game]:
        """List the games that only other portals have."""
        return [game for game in self.games if all(copy.portal is not portal for copy in game.copies)]

    def items(self) -> list[Match]:
        """Give the consensus as one list, which has no address of its own."""
        return [game.consensus for game in self.games]


def compare_matches(portals: list[FeedList]) -> MatchComparison:
    """Compare the lists of one of the ``match_leagues``."""
    lined_up = line_up(sorted(portals, key=lambda portal: len(portal.matches), reverse=True))
    teams = _one_team_for_each_club(lined_up)
    games = [settle_game(copies, teams) for copies in lined_up]
    for game in games:
        game.consensus.competition = most_said(portal.competition for portal in portals)
        game.consensus.season = most_said(portal.season for portal in portals)
    _name_stages(games, "phase")
    _name_stages(games, "group")
    return MatchComparison(portals, games)


def consensus_matches(matches: Sequence[Match]) -> list[Match]:
    """Give each game once, from any number of leagues, portals and appended runs. A lone portal's stay as they are."""
    consensus = []
    for portals in match_leagues(lists_of(matches)):
        if len(portals) == 1:
            consensus += [copies[0].match for copies in line_up(portals)]
        else:
            consensus += compare_matches(portals).items()
    return consensus


def games_of_feed(matches: Sequence[Match]) -> Sequence[Match]:
    """Give one portal's games as they are, and the consensus of several portals', which may number rounds otherwise."""
    portals = {match.start_url for match in matches} - {None}
    if len(portals) > 1:
        return consensus_matches(matches)
    return matches


def _one_team_for_each_club(games: list[list[Copy]]) -> dict[str, Team]:
    """Choose one spelling for each club, so that a table can be made of the consensus.

    A name with no id stands for the club that other portals put in its place, if they always put the same one.
    """
    spellings: defaultdict[str, list[Team]] = defaultdict(list)
    in_its_place: defaultdict[str, set[str]] = defaultdict(set)
    for copies in games:
        for copy in copies:
            spellings[copy.sides[0]].append(copy.match.home)
            spellings[copy.sides[1]].append(copy.match.away)
            for other in copies:
                for club in set(copy.sides) - set(other.sides):
                    in_its_place[club] |= set(other.sides) - set(copy.sides)
    teams = {club: best_known(own) for club, own in spellings.items()}
    for club in reversed(spellings):
        others = {teams[other].name: teams[other] for other in in_its_place[club]}
        if teams[club].id is None and len(others) == 1:
            [teams[club]] = others.values()
    return teams


def _name_stages(games: list[Game], field: str) -> None:
    """Give each phase, or each group, one name. Portals word them differently, and some leave them out."""
    names: defaultdict[tuple[FeedList, str | None], set[str | None]] = defaultdict(set)
    for game in games:
        given = [getattr(copy.match, field) for copy in game.copies if getattr(copy.match, field)]
        setattr(game.consensus, field, given[0] if given else None)
        if len(game.copies) > 1:
            for copy in game.copies:
                names[copy.portal, getattr(copy.match, field)].add(getattr(game.consensus, field))
    for game in games:
        first = game.copies[0]
        known = names[first.portal, getattr(first.match, field)]
        if len(game.copies) == 1 and len(known) == 1:
            setattr(game.consensus, field, *known)
