"""The rules that decide what becomes of a page's league tables."""

from dataclasses import dataclass
from datetime import UTC, datetime

from brasileirao.knowledge.sports import SPECIFIC
from brasileirao.rules.engine import Production
from brasileirao.rules.facts import Visit
from brasileirao.search.leads import Tier
from brasileirao.search.links import judge_links, note_seasons
from brasileirao.search.state import Catch, Search
from brasileirao.search.wanted import Bearing
from brasileirao.standings.identity import season_in
from brasileirao.standings.mapping import table_rows
from brasileirao.standings.reader import Found, Survey, survey
from brasileirao.standings.table import MIN_ROWS


@dataclass
class Sighting:
    """A league on the page in hand."""

    found: Found
    #: Why it is not the one wanted.
    objection: str | None
    #: Why it is not good enough to end the search.
    shortcoming: str | None = None


class ReadTables(Production):
    priority = 100
    search: Search
    visit: Visit

    def when(self) -> bool:
        return self.visit.survey is None

    def then(self) -> None:
        visit = self.visit
        if visit.lead.is_start:
            self.search.own_table = visit.wanted.own_table_of(visit.page)
        visit.survey = survey(
            visit.page, visit.wanted.knowledge, lambda found: not self._objection(found), visit.lead.text
        )
        visit.rows_seen = sum(len(table.lines) for table in visit.survey.tables)
        sightings = [Sighting(found, self._objection(found)) for found in visit.survey.found]
        visit.on_topic = any(not visit.wanted.other_competition(one.found.identity) for one in sightings)
        for text in (visit.page.headline, visit.page.title):
            if visit.wanted.bearing(text) in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT):
                self.search.offer_season(season_in(text))
        if any(not one.objection for one in sightings):
            note_seasons(self.search, visit.offers(), on_topic=True)
        for sighting in sightings:
            sighting.shortcoming = self._shortcoming(sighting.found)
        self.engine.tell(*sightings)
        if not sightings:
            visit.notes.append("no table")
            self._note_near_miss(visit.survey)

    def _note_near_miss(self, seen: Survey) -> None:
        grids = [(len(section.body), reason) for section, reason in seen.refused if section.headers]
        if grids and not self.search.near_miss and (largest := max(grids))[0] >= MIN_ROWS:
            self.search.near_miss = self.visit.url, f"a grid of {largest[0]} rows, refused: {largest[1]}"

    def _objection(self, found: Found) -> str | None:
        wanted = self.visit.wanted
        if self.search.is_paper:
            return None
        if self._is_own_table(found) and wanted.season in (None, found.identity.season):
            return None
        return wanted.objection(found.identity)

    def _is_own_table(self, found: Found) -> bool:
        """Tell whether the user started at the very page of some other table, and named no competition."""
        names, lead = self.search.own_table, self.visit.lead
        if not found.league.whole or not (lead.is_start or lead.in_start):
            return False
        if not self.visit.page.is_markup:
            return lead.is_start and not self.visit.wanted.was_given
        if names is None or names:
            return found.identity.competition in (names or ())
        # The title says only "Classificação": the table is its own unless the page offers the wanted one.
        others = self.visit.survey.found if self.visit.survey else []
        if not lead.is_start or any(not self.visit.wanted.objection(other.identity) for other in others):
            return False
        offered = (self.visit.wanted.bearing(offer.text) for offer in self.visit.offers())
        return not {Bearing.NAMES_IT, Bearing.SUGGESTS_IT} & set(offered)

    def _is_in_passing(self, found: Found) -> bool:
        """Tell whether a finished season's table is shown on a page that is not its own, and links to one that is."""
        visit, weight = self.visit, self.search.ranker.weight
        games = 2 * (len(found.league.lines) - 1)
        if any(line.figures.get("played") != games for line in found.league.lines):
            return False
        if max(map(weight, (visit.page.title, visit.lead.text))) >= SPECIFIC:
            return False
        verdicts = judge_links(self.search, visit.lead, visit.offers(), visit.bearing)
        return any(v.lead and v.lead.tier is Tier.USUAL and weight(v.offer.text) >= SPECIFIC for v in verdicts)

    def _shortcoming(self, found: Found) -> str | None:
        search, identity = self.search, found.identity
        if search.is_paper:
            return None
        if found.partial:
            return "it is only a part of the table"
        if search.wanted.other_competition(identity):
            return None
        if not search.wanted.season and identity.season and identity.season < (search.newest or 0):
            return f"the portal also speaks of {search.newest}"
        if not search.wanted.season and self._is_in_passing(found):
            return "its season is over, and the page links to another table"
        return None if search.wanted.is_any else identity.doubt


class _OnSighting(Production):
    search: Search
    visit: Visit
    sighting: Sighting

    def catch(self) -> Catch:
        found, search = self.sighting.found, self.search
        league, identity = found.league, found.identity
        now = datetime.now(UTC).isoformat(timespec="seconds")
        rows = list(table_rows(found, source_url=self.visit.url, start_url=search.start.url, scraped_at=now))
        merit = (
            not identity.doubt,
            not found.partial,
            identity.season or 0,
            not league.view,
            len(rows),
            league.verified,
        )
        return Catch(self.visit.url, found.summary, rows, found.partial, merit, self.sighting.shortcoming)


class TableFound(_OnSighting):
    priority = 90

    def when(self) -> bool:
        return not (self.search.done or self.sighting.objection or self.sighting.shortcoming)

    def then(self) -> None:
        self.search.finish(self.catch())
        self.engine.modified(self.search)
        self.visit.notes.append(f"found {self.sighting.found.summary}")


class KeepTeaser(_OnSighting):
    """Hold on to a teaser, or to an older season's table, in case nothing better turns up."""

    priority = 80

    def when(self) -> bool:
        return not (self.search.done or self.sighting.objection) and bool(self.sighting.shortcoming)

    def then(self) -> None:
        if self.search.keep(self.catch()):
            self.visit.notes.append(f"kept {self.sighting.found.summary}: {self.sighting.shortcoming}")
        self.engine.retract(self.sighting)


class PassOver(_OnSighting):
    priority = 70

    def when(self) -> bool:
        return not self.search.done and bool(self.sighting.objection)

    def then(self) -> None:
        reason = f"{len(self.sighting.found.league.lines)} rows, but {self.sighting.objection}"
        if all(url != self.visit.url for url, _ in self.search.passed_over):
            self.visit.notes.append(f"passed over {reason}")
        self.search.passed_over.append((self.visit.url, reason))
        self.engine.retract(self.sighting)
