"""Weigh a league on the page in hand against what the search is for."""

from dataclasses import dataclass, replace
from functools import cached_property

from brasileirao._choice.league import League
from brasileirao._choice.phases import ALL, wanted_phases
from brasileirao._choice.views import Kind
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._mapping import TableRow, standings_of
from brasileirao._memory.lessons import proved_words
from brasileirao._memory.model import Lesson, Route
from brasileirao._memory.routes import is_stale
from brasileirao._search.leads import Tier
from brasileirao._search.links import judge_links
from brasileirao._search.state import Finding, Search
from brasileirao._search.wanted import Bearing
from brasileirao._season.updated import dated_rows
from brasileirao._text import plain
from brasileirao.rules._facts import Visit
from brasileirao.rules._parts import Parts


def objection_to(league: League, search: Search, visit: Visit) -> str | None:
    """Say why a league is not of the wanted competition and season."""
    if search.is_paper or Parts.of(search).continues(league, visit):
        return None
    is_of_wanted_season = visit.wanted.season in (None, league.identity.season)
    if is_of_wanted_season and _is_own_table(league, search, visit):
        return None
    return visit.wanted.objection(league.identity)


def _is_own_table(league: League, search: Search, visit: Visit) -> bool:
    """Tell whether the user started at the very page of some other table, and named no competition."""
    lead, wanted = visit.lead, visit.wanted
    is_teaser = not league.whole and not league.groups
    if is_teaser or league.identity.is_lookalike:
        return False
    if not lead.is_start and not lead.in_start:
        return False
    if not visit.page.is_markup:
        return lead.is_start and not wanted.was_given
    if search.own_table is None:
        return False
    if search.own_table:
        return league.identity.competition in search.own_table
    # The title says only "Classificação": the table is its own unless the page offers the wanted one.
    return lead.is_start and not _offers_wanted_table(visit)


def _offers_wanted_table(visit: Visit) -> bool:
    """Tell whether a page has the wanted competition's table, or a link that speaks of it."""
    leagues = visit.survey.found if visit.survey else []
    if any(not visit.wanted.objection(other.identity) for other in leagues):
        return True
    bearings = {visit.wanted.bearing(offer.text) for offer in visit.offers()}
    return not bearings.isdisjoint({Bearing.NAMES_IT, Bearing.SUGGESTS_IT})


@dataclass(eq=False)
class Appraisal:
    """A league on the page in hand, as a fact for the rules."""

    search: Search
    visit: Visit
    league: League

    @cached_property
    def phases(self) -> list[League]:
        """All that the search has of this league's competition."""
        return Parts.of(self.search).phases(self.league)

    @cached_property
    def answer(self) -> list[League]:
        """The phases that would be exported for it."""
        return wanted_phases(self.phases, self.search.arguments.phase)

    @property
    def objection(self) -> str | None:
        """Why it is not the table wanted."""
        objection = objection_to(self.league, self.search, self.visit)
        if objection:
            return objection
        if self.answer:
            return None
        names = [phase.phase_name for phase in self.phases if phase.phase_name]
        if names:
            return f"it is of {', '.join(names)} and not of {self.search.arguments.phase}"
        return f"nothing says it is of {self.search.arguments.phase}"

    @property
    def shortcoming(self) -> str | None:
        """Why it is not good enough to end the search."""
        search, identity = self.search, self._main.identity
        if search.is_paper:
            return None
        for phase in self.answer:
            flaw = self._flaw_of(phase)
            if flaw:
                return flaw
        if search.wanted.other_competition(identity):
            return None
        newer_season = self._newer_season
        if newer_season:
            return newer_season
        missing = sorted(set(search.wanted.knowledge.sport.entrants) - set(self._main.groups))
        if missing:
            return f"it has no whole table of {' or '.join(missing)}"
        return None if search.wanted.is_any else identity.doubt

    def finding(self) -> Finding:
        """Make what the search keeps, and in the end exports."""
        rows = self._rows()
        is_partial = any(phase.partial for phase in self.answer)
        finding = Finding(self.visit.url, self._summary, rows, is_partial, self._merit(is_partial), self.shortcoming)
        finding = replace(finding, season=self.league.identity.season)
        if self.search.memory:
            return replace(finding, lesson=self._lesson(rows))
        return finding

    @property
    def _main(self) -> League:
        """The latest phase of the answer, which stands for it."""
        return self.answer[-1]

    def _flaw_of(self, phase: League) -> str | None:
        """Say what a phase lacks, or why it may not be the official table."""
        if phase.gaps:
            return "; ".join(gap.reason for gap in phase.gaps)
        if phase.thin or not phase.whole:
            return "it is only a part of the table"
        is_one_turn = phase.has_one_phase and phase.phase is not None
        if is_one_turn and self.search.arguments.phase not in (None, ALL):
            return None  # Half of a season is partial, but it is what was asked for.
        return phase.reservation

    @property
    def _summary(self) -> str:
        """Describe the answer, and name the phases that are left out of it."""
        summary = "; ".join(phase.summary for phase in self.answer)
        others = [phase.phase_name or "one with no name" for phase in self.phases if phase not in self.answer]
        if others:
            summary += f"; other phases, for -a phase: {', '.join(others)}"
        return summary

    def _merit(self, is_partial: bool) -> tuple[float, ...]:
        """Order the findings that are kept. Each term matters more than all those after it."""
        main = self._main
        is_last_season = main.members[0].kind is Kind.LAST_SEASON
        return (
            not main.identity.doubt,
            not main.is_other_games,
            not is_last_season,
            not is_partial,
            main.identity.season or 0,
            not main.reservation,
            sum(len(phase.rows) for phase in self.answer),
            main.verified,
        )

    def _rows(self) -> list[TableRow]:
        """Give the rows of the answer, each with where and when it was read."""
        times = Parts.of(self.search).times
        rows = [row for phase in self.answer for row in dated_rows(phase)]
        for row in rows:
            row.facts["start_url"] = self.search.start.url
            row.facts["scraped_at"] = times.get(row.facts["source_url"], self.visit.time)
        return rows

    @property
    def _is_outdated(self) -> bool:
        """Whether the portal speaks of a newer season, and none was asked for."""
        season = self._main.identity.season
        if not season or self.search.wanted.season:
            return False
        return season < (self.search.newest or 0)

    @property
    def _newer_season(self) -> str | None:
        """The reason to think that the portal has a newer season."""
        search, visit = self.search, self.visit
        if search.wanted.season:
            return None
        if self._is_outdated:
            return f"the portal also speaks of {search.newest}"
        if self._remembered_route:
            may_have_begun = is_stale(self._remembered_route, self._main.is_over, visit.time)
            return "a newer season may have begun" if may_have_begun else None
        if self._main.is_over and self._links_to_a_better_page():
            return "its season is over, and the page links to another table"
        return None

    @property
    def _remembered_route(self) -> Route | None:
        """The stored route, if the search went straight to this page by it."""
        return self.search.route if self.visit.lead.remembered else None

    def _links_to_a_better_page(self) -> bool:
        """Tell whether the page is not a table's own, and links to one that is."""
        search, visit, weight = self.search, self.visit, self.search.ranker.weight
        if max(weight(visit.page.title), weight(visit.lead.text)) >= SPECIFIC:
            return False
        verdicts = judge_links(search, visit.lead, visit.offers(), visit.bearing)
        usual = [verdict.offer for verdict in verdicts if verdict.lead and verdict.lead.tier is Tier.USUAL]
        return any(weight(offer.text) >= SPECIFIC for offer in usual)

    def _lesson(self, rows: list[TableRow]) -> Lesson:
        """Any table is recorded. Only a whole, verified one of the wanted competition teaches anything."""
        visit, knowledge, main = self.visit, self.visit.wanted.knowledge, self._main
        lesson = Lesson(visit.time, standings_of(rows, knowledge.clubs))
        if not main.is_proved or main.reservation:
            return lesson
        if self._is_outdated or visit.wanted.objection(main.identity):
            return lesson
        lesson.words = proved_words(main.tables[0], knowledge)
        # The page of one group or one phase would lead the next run astray.
        if not self.search.arguments.phase and not Parts.of(self.search).links:
            lesson.route = self._route()
            lesson.links = tuple(map(plain, visit.lead.path))
        return lesson

    def _route(self) -> Route:
        """Describe the way to this page. A run that went straight to it has not searched again."""
        visit, known = self.visit, self._remembered_route
        searched_at = visit.time
        if known and not self.shortcoming:
            searched_at = known.searched_at
        return Route(visit.url, visit.lead.text, visit.lead.kind == "render", self._main.is_over, searched_at)
