"""Weigh a league on the page in hand against what the search is for."""

from dataclasses import dataclass, replace

from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._memory.lessons import is_stale, proved_words
from brasileirao._memory.store import Lesson, Route
from brasileirao._search.leads import Tier
from brasileirao._search.links import judge_links
from brasileirao._search.state import Finding, Search
from brasileirao._search.wanted import Bearing
from brasileirao._standings.choice import Found
from brasileirao._standings.mapping import TableRow, table_rows, to_standing, to_team
from brasileirao._text import plain
from brasileirao.rules._facts import Visit


@dataclass(eq=False)
class Sighting:
    search: Search
    visit: Visit
    found: Found

    @property
    def objection(self) -> str | None:
        """Why it is not the table wanted."""
        wanted, identity = self.visit.wanted, self.found.identity
        if self.search.is_paper or (self._is_own_table and wanted.season in (None, identity.season)):
            return None
        return wanted.objection(identity)

    @property
    def _is_own_table(self) -> bool:
        """The user started at the very page of some other table, and named no competition."""
        visit, names = self.visit, self.search.own_table
        if not self.found.league.whole or not (visit.lead.is_start or visit.lead.in_start):
            return False
        if not visit.page.is_markup:
            return visit.lead.is_start and not visit.wanted.was_given
        if names is None or names:
            return self.found.identity.competition in (names or ())
        # The title says only "Classificação": the table is its own unless the page offers the wanted one.
        others = visit.survey.found if visit.survey else []
        if not visit.lead.is_start or any(not visit.wanted.objection(other.identity) for other in others):
            return False
        return not {Bearing.NAMES_IT, Bearing.SUGGESTS_IT} & {visit.wanted.bearing(o.text) for o in visit.offers()}

    @property
    def shortcoming(self) -> str | None:
        """Why it is not good enough to end the search."""
        search, identity = self.search, self.found.identity
        if search.is_paper:
            return None
        if self.found.partial:
            return "it is only a part of the table"
        if search.wanted.other_competition(identity):
            return None
        if not search.wanted.season and (newer := self._newer_season):
            return newer
        if missing := set(search.wanted.knowledge.sport.entrants) - {
            row.group for row in self._rows if not row.partial
        }:
            return f"it has no whole table of {' or '.join(sorted(missing))}"
        return None if search.wanted.is_any else identity.doubt

    @property
    def _is_outdated(self) -> bool:
        season = self.found.identity.season
        return bool(season and not self.search.wanted.season and season < (self.search.newest or 0))

    @property
    def _is_finished(self) -> bool:
        lines = self.found.league.rows
        return all(line.figures.get("played") == 2 * (len(lines) - 1) for line in lines)

    @property
    def _newer_season(self) -> str | None:
        search, visit, weight = self.search, self.visit, self.search.ranker.weight
        if self._is_outdated:
            return f"the portal also speaks of {search.newest}"
        if visit.lead.remembered and search.route:
            return "a newer season may have begun" if is_stale(search.route, self._is_finished, visit.time) else None
        if self._is_finished and max(map(weight, (visit.page.title, visit.lead.text))) < SPECIFIC:
            verdicts = judge_links(search, visit.lead, visit.offers(), visit.bearing)
            if any(v.lead and v.lead.tier is Tier.USUAL and weight(v.offer.text) >= SPECIFIC for v in verdicts):
                return "its season is over, and the page links to another table"
        return None

    @property
    def _rows(self) -> list[TableRow]:
        """Its rows. Drivers and constructors are often on two pages, so the other kind is carried over."""
        search, visit = self.search, self.visit
        rows = list(table_rows(self.found, source_url=visit.url, start_url=search.start.url, scraped_at=visit.time))
        kinds = list(search.wanted.knowledge.sport.entrants)
        earlier = [row for row in (search.best.rows if search.best else ()) if isinstance(row, TableRow)]
        if not kinds or rows[0].group not in kinds:
            return rows
        groups = {row.group for row in rows}
        same_season = (row for row in earlier if None in (row.season, rows[0].season) or row.season == rows[0].season)
        rows += [row for row in same_season if row.group in kinds and row.group not in groups]
        return sorted(rows, key=lambda row: kinds.index(row.group or ""))

    def catch(self) -> Finding:
        found, rows = self.found, self._rows
        league, identity = found.league, found.identity
        merit = not identity.doubt, not found.partial, identity.season or 0, not league.view, len(rows), league.verified
        catch = Finding(self.visit.url, found.summary, rows, found.partial, merit, self.shortcoming)
        return replace(catch, lesson=self._lesson(rows)) if self.search.memory else catch

    def _lesson(self, rows: list[TableRow]) -> Lesson:
        """Any table is recorded. Only a whole, verified one of the wanted competition teaches anything."""
        search, visit, lead = self.search, self.visit, self.visit.lead
        knowledge = visit.wanted.knowledge
        lesson = Lesson(visit.time, [to_standing(row, to_team(row, knowledge.clubs)) for row in rows])
        if self.found.is_proved and not self._is_outdated and not visit.wanted.objection(self.found.identity):
            went_straight = lead.remembered and not self.shortcoming
            searched_at = search.route.searched_at if search.route and went_straight else visit.time
            lesson.route = Route(visit.url, lead.text, lead.kind == "render", self._is_finished, searched_at)
            lesson.words = proved_words(self.found.league.tables[0], knowledge)
            lesson.links = tuple(map(plain, lead.path))
        return lesson
