"""The rules that decide what becomes of a page's league tables."""

from dataclasses import dataclass

from brasileirao._choice.league import League
from brasileirao._choice.plain_titles import is_plain_title
from brasileirao._choice.survey import Survey, survey
from brasileirao._choice.views import Kind
from brasileirao._download.pages import links_of
from brasileirao._identity.texts import season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._memory.lessons import with_words
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import note_seasons, refuse
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao._standings.table import MIN_ROWS
from brasileirao.rules._appraisal import Appraisal, objection_to
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit
from brasileirao.rules._parts import Parts

#: Beside a variant of the wanted table, a tab that says "Geral" promises as much as the best of links.
_OFFICIAL_SCORE = 15


@dataclass
class LinkedParts:
    """The leads to the groups and the phases that the page in hand links to."""

    leads: list[Lead]


class _OnVisit(Production):
    search: Search
    visit: Visit


class ReadTables(_OnVisit):
    """Detect a page's leagues, and tell the engine of each."""

    priority = 100

    def when(self) -> bool:
        return self.visit.survey is None

    def then(self) -> None:
        search, visit = self.search, self.visit
        if visit.lead.is_start:
            search.own_table = visit.wanted.own_table_of(visit.page)
        seen = visit.survey = self._with_learned_words(self._survey(visit.wanted.knowledge))
        visit.rows_seen = sum(len(table.rows) for table in seen.tables)
        visit.on_topic = any(not visit.wanted.other_competition(league.identity) for league in seen.found)
        acceptable = [league for league in seen.found if not objection_to(league, search, visit)]
        self._note_seasons(acceptable)
        self._gather(acceptable, seen.found)
        self.engine.tell(*(Appraisal(search, visit, league) for league in seen.found))
        if not seen.found:
            visit.notes.append("no table")
            self._note_near_miss(seen)

    def _survey(self, knowledge: Knowledge) -> Survey:
        """Read the page until it gives a table that the search has no objection to."""
        search, visit = self.search, self.visit

        def suffices(league: League) -> bool:
            return not objection_to(league, search, visit)

        return survey(visit.page, knowledge, suffices, visit.lead.text, search.arguments.phase)

    def _with_learned_words(self, seen: Survey) -> Survey:
        """Read the page again with the memory's words, if the shipped ones and arithmetic prove no table."""
        memory, knowledge = self.search.memory, self.visit.wanted.knowledge
        if memory is None or any(league.is_proved for league in seen.found):
            return seen
        words = memory.words(self.visit.url, knowledge.sport.name)
        return self._survey(with_words(knowledge, words)) if words else seen

    def _note_seasons(self, acceptable: list[League]) -> None:
        """Learn which seasons the portal speaks of, before a table is taken for the newest."""
        search, visit = self.search, self.visit
        for text in (visit.page.headline, visit.page.title):
            if visit.wanted.bearing(text) in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT):
                search.offer_season(season_in(text))
        if acceptable:
            note_seasons(search, visit.offers(), on_topic=True)

    def _gather(self, acceptable: list[League], on_page: list[League]) -> None:
        """Add the page to the competition's parts. One with no table may still show that nothing is missing."""
        parts = Parts.of(self.search)
        parts.add(self.visit, acceptable, on_page)
        leads = parts.leads_from(self.visit, next(iter(acceptable), None))
        if leads:
            self.engine.tell(LinkedParts(leads))
        if acceptable or parts.kept is None:
            return
        if parts.link_to(self.visit):
            league, visit = parts.kept
            self.engine.tell(Appraisal(self.search, visit, league))

    def _note_near_miss(self, seen: Survey) -> None:
        """Remember the first page with a grid that was nearly a table, to name it if nothing is found."""
        grids = [(grid.rows, grid.reason) for grid in seen.refused if grid.has_header and grid.rows >= MIN_ROWS]
        if grids and not self.search.near_miss:
            rows, reason = max(grids)
            self.search.near_miss = self.visit.url, f"a grid of {rows} rows, refused: {reason}"


class _OnAppraisal(_OnVisit):
    appraisal: Appraisal

    def is_acceptable(self) -> bool:
        """Tell whether the search goes on, and has nothing against the table."""
        return not self.search.done and not self.appraisal.objection


class TableFound(_OnAppraisal):
    """End the search at a table with nothing against it and nothing missing."""

    priority = 90

    def when(self) -> bool:
        return self.is_acceptable() and not self.appraisal.shortcoming

    def then(self) -> None:
        finding = self.appraisal.finding()
        self.search.finish(finding)
        self.engine.modified(self.search)
        self.visit.notes.append(f"found {finding.summary}")


class KeepTeaser(_OnAppraisal):
    """Hold on to a teaser, a variant or an older season's table, in case nothing better turns up."""

    priority = 80

    def when(self) -> bool:
        return self.is_acceptable() and bool(self.appraisal.shortcoming)

    def then(self) -> None:
        search, appraisal, parts = self.search, self.appraisal, Parts.of(self.search)
        if parts.extends_kept(appraisal.league):
            search.best = None  # The new finding was made with all that the old one had.
        finding = appraisal.finding()
        if search.keep(finding):
            parts.kept = appraisal.league, appraisal.visit
            self.visit.notes.append(f"kept {finding.summary}: {finding.shortcoming}")
        if parts.link_to(self.visit):
            search.be_patient()  # Each part that is found earns the pages to look for the next.
        self.engine.retract(appraisal)


class PassOver(_OnAppraisal):
    """Note a table that is not the one wanted, to name it if nothing is found."""

    priority = 70

    def when(self) -> bool:
        return not self.search.done and bool(self.appraisal.objection)

    def then(self) -> None:
        reason = f"{len(self.appraisal.league.rows)} rows, but {self.appraisal.objection}"
        if all(url != self.visit.url for url, _ in self.search.passed_over):
            self.visit.notes.append(f"passed over {reason}")
        self.search.passed_over.append((self.visit.url, reason))
        self.engine.retract(self.appraisal)


class FollowParts(_OnVisit):
    """Go on to the groups and the phases that are on other pages."""

    priority = 35
    parts: LinkedParts

    def when(self) -> bool:
        return not self.search.done

    def then(self) -> None:
        self.visit.leads.extend(self.parts.leads)
        self.visit.notes.append(f"{len(self.parts.leads)} more of its groups or phases")


class FollowOfficial(_OnVisit):
    """From a page that has only a variant of the table, follow the tab that says "Geral" or "Oficial"."""

    priority = 35

    def when(self) -> bool:
        seen = self.visit.survey
        if seen is None:
            return False
        if self.search.done or self.search.is_paper:
            return False
        if any(copy.kind is Kind.VENUE for copy in seen.set_aside):
            return True
        return self.visit.on_topic and any(league.reservation for league in seen.found)

    def then(self) -> None:
        for anchor in links_of(self.visit.response):
            texts = [text for text in anchor.texts if self._names_official_table(text)]
            if texts and anchor.url:
                self._follow(anchor.url, texts[0])

    def _names_official_table(self, text: str) -> bool:
        """Tell "Geral" and "Tabela oficial" from "Loja oficial"."""
        if not view_words().overall.find(text) and not view_words().official.find(text):
            return False
        return is_plain_title(text, self.visit.wanted.knowledge)

    def _follow(self, url: str, text: str) -> None:
        came_by = self.visit.lead
        if self.search.scope.is_home(url) and not refuse(self.search, url):
            reasons = (f"the official table {_OFFICIAL_SCORE:+g}",)
            path = (*came_by.path, text)
            self.visit.leads.append(Lead(url, "link", text, Tier.USUAL, _OFFICIAL_SCORE, reasons, path=path))
