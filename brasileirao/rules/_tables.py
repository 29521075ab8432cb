"""The rules that decide what becomes of a page's league tables."""

from brasileirao._identity.texts import season_in
from brasileirao._knowledge import Knowledge
from brasileirao._memory.lessons import with_words
from brasileirao._search.links import note_seasons
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao._standings.reader import Survey, survey
from brasileirao._standings.table import MIN_ROWS
from brasileirao.rules._appraisal import Sighting
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit


class ReadTables(Production):
    priority = 100
    search: Search
    visit: Visit

    def when(self) -> bool:
        return self.visit.survey is None

    def then(self) -> None:
        search, visit = self.search, self.visit
        if visit.lead.is_start:
            search.own_table = visit.wanted.own_table_of(visit.page)
        visit.survey = self._with_learned_words(self._survey(visit.wanted.knowledge))
        visit.rows_seen = sum(len(table.rows) for table in visit.survey.tables)
        sightings = [Sighting(search, visit, found) for found in visit.survey.found]
        visit.on_topic = any(not visit.wanted.other_competition(one.found.identity) for one in sightings)
        for text in (visit.page.headline, visit.page.title):
            if visit.wanted.bearing(text) in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT):
                search.offer_season(season_in(text))
        if any(not one.objection for one in sightings):
            note_seasons(search, visit.offers(), on_topic=True)
        self.engine.tell(*sightings)
        if not sightings:
            visit.notes.append("no table")
            self._note_near_miss(visit.survey)

    def _survey(self, knowledge: Knowledge) -> Survey:
        search, visit = self.search, self.visit
        return survey(
            visit.page, knowledge, lambda found: not Sighting(search, visit, found).objection, visit.lead.text
        )

    def _with_learned_words(self, seen: Survey) -> Survey:
        """Learned words count only where the shipped ones and arithmetic prove no table."""
        memory, knowledge = self.search.memory, self.visit.wanted.knowledge
        if memory is None or any(found.is_proved for found in seen.found):
            return seen
        words = memory.words(self.visit.url, knowledge.sport.name)
        return self._survey(with_words(knowledge, words)) if words else seen

    def _note_near_miss(self, seen: Survey) -> None:
        grids = [(grid.rows, grid.reason) for grid in seen.refused if grid.has_header]
        if grids and not self.search.near_miss and (largest := max(grids))[0] >= MIN_ROWS:
            self.search.near_miss = self.visit.url, f"a grid of {largest[0]} rows, refused: {largest[1]}"


class _OnSighting(Production):
    search: Search
    visit: Visit
    sighting: Sighting


class TableFound(_OnSighting):
    priority = 90

    def when(self) -> bool:
        return not (self.search.done or self.sighting.objection or self.sighting.shortcoming)

    def then(self) -> None:
        self.search.finish(self.sighting.catch())
        self.engine.modified(self.search)
        self.visit.notes.append(f"found {self.sighting.found.summary}")


class KeepTeaser(_OnSighting):
    """Hold on to a teaser, or to an older season's table, in case nothing better turns up."""

    priority = 80

    def when(self) -> bool:
        return not (self.search.done or self.sighting.objection) and bool(self.sighting.shortcoming)

    def then(self) -> None:
        if self.search.keep(catch := self.sighting.catch()):
            self.visit.notes.append(f"kept {catch.summary}: {catch.shortcoming}")
        self.engine.retract(self.sighting)


class PassOver(_OnSighting):
    priority = 70

    def when(self) -> bool:
        return not self.search.done and bool(self.sighting.objection)

    def then(self) -> None:
        reason = f"{len(self.sighting.found.league.rows)} rows, but {self.sighting.objection}"
        if all(url != self.visit.url for url, _ in self.search.passed_over):
            self.visit.notes.append(f"passed over {reason}")
        self.search.passed_over.append((self.visit.url, reason))
        self.engine.retract(self.sighting)
