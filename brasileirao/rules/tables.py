"""The rules that decide what becomes of a page's league tables."""

from dataclasses import dataclass
from datetime import UTC, datetime

from brasileirao.rules.engine import Production
from brasileirao.rules.facts import Visit
from brasileirao.search.links import note_seasons
from brasileirao.search.ranking import SPECIFIC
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
        page, wanted = self.visit.page, self.visit.wanted
        if wanted.was_given or not self.visit.lead.is_start or not found.league.whole:
            return False
        if found.topical is not None or not page.is_markup:
            return found.topical is not False
        return any(self.search.ranker.weight(text) >= SPECIFIC for text in (page.headline, page.title)) and not any(
            map(wanted.knowledge.competitions.mention, found.league.tables[0].labels)
        )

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
