"""Read from a page the games and the tables that a search wants."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Any

from brasileirao._choice.league import League
from brasileirao._choice.survey import survey
from brasileirao._identity.phases import group_in
from brasileirao._mapping import standings_of, table_rows
from brasileirao._matches.reader import Listing, listings_of, read_games, to_matches
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.parts import Part
from brasileirao._search.paging.templates import Unit
from brasileirao._search.state import Search
from brasileirao._season.gathering import Gathering, is_one_round
from brasileirao.items import Match, Standing


@dataclass
class Reading:
    """What a page has of games."""

    #: How many it has, of any competition.
    seen: int = 0
    wanted: list[Match] = field(default_factory=list)
    #: Why each other list of games is not wanted.
    objections: list[str] = field(default_factory=list)


def read_wanted(
    page: Page, search: Search, gathering: Gathering, lead: Lead, *, is_named: bool, season: int | None = None
) -> Reading:
    """Read a page's games, and keep those of the wanted competition and season.

    ``is_named`` says that the page, or the list that it is a part of, is known to be about that competition.
    ``season`` is that of the list, for data or a fragment that does not tell its own.
    """
    knowledge = search.wanted.knowledge
    games = read_games(page, knowledge)
    listings = listings_of(games, page, knowledge, lead.text, season)
    if lead.is_start and games:
        _adopt_own_competition(search, page, listings)
    reading = Reading(len(games))
    for listing in listings:
        objection = search.wanted.objection(listing.identity)
        if objection:
            reading.objections.append(f"{len(listing.games)} matches, but {objection}")
            continue
        matches = list(to_matches(listing, knowledge, page.url, search.arguments.timezone))
        is_labelled = is_named or bool(listing.games[0].context.labels)
        reading.wanted += _of_the_division(matches, search, gathering, is_labelled)
    return reading


def _adopt_own_competition(search: Search, page: Page, listings: list[Listing]) -> None:
    """A user who starts at the page of another competition's games, and names none, wants those."""
    wanted = search.wanted
    if listings and all(listing.identity.is_lookalike for listing in listings):
        return
    own = wanted.own_table_of(page)
    if not page.is_markup and not wanted.was_given:  # Data has no title to say what it is.
        own = []
    if own:
        search.adopt_competition(own[0])
    elif own is not None and all(wanted.other_competition(listing.identity) for listing in listings):
        search.adopt_competition("any")


def _of_the_division(matches: list[Match], search: Search, gathering: Gathering, is_labelled: bool) -> list[Match]:
    """Keep the games between two of a division's clubs, since a day's list may mix in cups."""
    wanted = search.wanted
    if wanted.is_any or not wanted.key:
        return matches
    registry = wanted.knowledge.clubs
    clubs = _clubs_of(search, gathering, matches[0].season)

    def belongs(match: Match) -> bool:
        options = [registry.candidates(team.name).ids for team in (match.home, match.away)]
        known = [ids for ids in options if ids]
        if clubs and any(ids.isdisjoint(clubs) for ids in known):
            return False
        if known == options:
            return True
        # A name that the registry cannot read may be a newly promoted club, if the list says what it is.
        return is_labelled and (bool(known) or not clubs)

    return [match for match in matches if belongs(match)]


def _clubs_of(search: Search, gathering: Gathering, season: int | None) -> Set[str]:
    """Give the clubs of a season of the wanted division: the registry's, or else all those that the list has shown."""
    roster = search.wanted.knowledge.clubs.roster(search.wanted.key, season or gathering.season)
    if roster:
        return roster.clubs
    if season in (None, gathering.season) and len(gathering.club_ids) == gathering.size:
        return gathering.club_ids
    return frozenset()


def told_by_address(matches: list[Match], part: Part) -> list[Match]:
    """Give games the round, the day, the phase and the group of their address, where their page prints none."""
    told: dict[str, Any] = {"date": part.day}
    if is_one_round(matches):
        told["round"] = part.round
    if part.unit is Unit.PHASE:
        told |= {"phase": part.phase, "group": group_in(part.text)}
    missing = {name: value for name, value in told.items() if not any(getattr(match, name) for match in matches)}
    return [replace(match, **missing) for match in matches]


def read_tables(page: Page, search: Search, via: str) -> list[list[Standing]]:
    """Read a page's overall tables of the wanted competition, which prove its games."""
    knowledge = search.wanted.knowledge

    def proves(found: League) -> bool:
        return not search.wanted.objection(found.identity) and not found.is_other_games

    seen = survey(page, knowledge, proves, via)
    return [standings_of(table_rows(found), knowledge.clubs) for found in seen.found if proves(found)]
