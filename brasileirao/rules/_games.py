"""The rules that gather a season's results and fixtures."""

from dataclasses import dataclass, replace

from brasileirao._hosts import host_of
from brasileirao._matches.reader import Listing, listings_of, read_games, to_matches
from brasileirao._matches.tokens import round_in
from brasileirao._search.leads import Lead
from brasileirao._search.links import note_seasons, refuse
from brasileirao._search.ranking import own_part
from brasileirao._search.state import Finding, Search
from brasileirao._search.wanted import Bearing
from brasileirao._season.gathering import Gathering
from brasileirao._season.table import team_key
from brasileirao.items import Match
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit

#: The next round is a surer step than any link that only has the right words.
_NEXT_PAGE = 30


@dataclass
class Harvest:
    """The wanted matches on the page in hand."""

    matches: list[Match]


class ReadGames(Production):
    priority = 100
    search: Search
    visit: Visit

    def when(self) -> bool:
        return not self.search.done

    def then(self) -> None:
        search, visit, knowledge = self.search, self.visit, self.visit.wanted.knowledge
        games = read_games(visit.page, knowledge)
        listings = listings_of(games, visit.page, knowledge, visit.lead.text)
        if visit.lead.is_start and games:
            self._adopt_own_competition(listings)
        visit.rows_seen = len(games)
        wanted: list[Match] = []
        for listing in listings:
            if objection := visit.wanted.objection(listing.identity):
                search.passed_over.append((visit.url, f"{len(listing.games)} matches, but {objection}"))
            else:
                wanted += self._matches(listing)
        visit.on_topic = bool(wanted)
        if wanted:
            note_seasons(search, visit.offers(), on_topic=True)
            if not any(isinstance(fact, Gathering) for fact in search.lasting):
                entry = knowledge.competitions.by_id.get(visit.wanted.key or "")
                size = entry.clubs if entry and not visit.wanted.is_any else None
                search.lasting.append(Gathering(knowledge.clubs, size, visit.wanted.season))
            self.engine.tell(*search.lasting, Harvest(wanted))
        else:
            visit.notes.append(f"passed over {len(games)} matches" if games else "no matches")

    def _adopt_own_competition(self, listings: list[Listing]) -> None:
        """A user who starts at the page of another competition's games, and names none, wants those."""
        wanted, page = self.visit.wanted, self.visit.page
        own = wanted.own_table_of(page) if page.is_markup or wanted.was_given else []
        if own or (own is not None and all(wanted.other_competition(one.identity) for one in listings)):
            self.search.adopt_competition(own[0] if own else "any")
            self.visit.wanted = self.search.wanted

    def _matches(self, listing: Listing) -> list[Match]:
        """A day's list may mix in cups. A game of a division is between two of its clubs."""
        visit, identity = self.visit, listing.identity
        clubs = visit.wanted.knowledge.clubs
        rosters = {(roster.competition, roster.season): roster.clubs for roster in clubs.rosters}
        roster = rosters.get((identity.competition or "", identity.season or 0))
        is_named = listing.games[0].context.labels or visit.bearing is not Bearing.NEUTRAL
        entry = None if visit.wanted.is_any else visit.wanted.knowledge.competitions.by_id.get(visit.wanted.key or "")

        def belongs(match: Match) -> bool:
            known = [ids for team in (match.home, match.away) if (ids := clubs.candidates(team.name)[0])]
            if roster and any(ids.isdisjoint(roster) for ids in known):
                return False
            # A name that the registry cannot read may be a newly promoted club, if the list says what it is.
            return len(known) == 2 or bool(is_named and (known or not roster))

        return [
            replace(match, start_url=self.search.start.url, scraped_at=visit.time)
            for match in to_matches(listing, visit.wanted.knowledge, visit.url)
            if not entry or belongs(match)
        ]


class Gather(Production):
    priority = 90
    search: Search
    visit: Visit
    harvest: Harvest
    gathering: Gathering

    def then(self) -> None:
        search, gathering = self.search, self.gathering
        self.engine.retract(self.harvest)
        new = gathering.add(self.harvest.matches)
        if not gathering.matches:
            return
        matches = gathering.items()
        teams = {team_key(team): team for match in matches for team in (match.home, match.away)}
        which = " ".join(str(part) for part in (matches[0].competition, gathering.season) if part)
        summary = f"{len(matches)} matches{f' of {which}' if which else ''}"
        rows = list(teams.values()) if search.arguments.items == "teams" else matches
        outdated = not search.wanted.season and gathering.season and gathering.season < (search.newest or 0)
        if gathering.is_whole and not outdated:
            search.finish(Finding(self.visit.url, summary, rows, season=gathering.season))
            self.engine.modified(search)
            self.visit.notes.append(f"found the whole season, {summary}")
            return
        expected = f", of {gathering.expected} in a double round-robin" if gathering.expected else ""
        why = (
            f"the portal also speaks of {search.newest}" if gathering.is_whole else f"the season is not whole{expected}"
        )
        search.best = Finding(
            self.visit.url, summary, rows, not gathering.is_whole, shortcoming=why, season=gathering.season
        )
        if new:
            search.be_patient()
        self.visit.notes.append(f"{new} new, {summary} so far")


class FollowRounds(Production):
    """Follow the links to other rounds and to the next page of a list."""

    priority = 35
    search: Search
    visit: Visit

    def when(self) -> bool:
        return not self.search.done and self.visit.bearing in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT)

    def then(self) -> None:
        search, visit = self.search, self.visit
        gatherings = [fact for fact in search.lasting if isinstance(fact, Gathering)]
        for offer in visit.offers():
            number = round_in(offer.text)
            if not offer.paging or not (visit.on_topic or number) or refuse(search, offer.url):
                continue
            # The rounds of a list that a frame or a hop led to are still that one list.
            in_scope = search.scope.is_home(offer.url) or host_of(offer.url) == host_of(visit.url)
            is_new = not (number and any(gathering.has_round(number) for gathering in gatherings))
            if (
                in_scope
                and is_new
                and visit.wanted.bearing(own_part(offer.url, search.start.url)) is not Bearing.NAMES_ANOTHER
            ):
                visit.leads.append(Lead(offer.url, "link", offer.text, score=_NEXT_PAGE, hopped=visit.lead.hopped))
