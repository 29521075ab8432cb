"""The rules that decide where a search goes from a page: redirects, rendering, links and frames."""

from dataclasses import replace
from functools import cache

from propcache import cached_property

from brasileirao._identity.texts import page_texts
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._pagetype import page_probabilities
from brasileirao._search import scripted
from brasileirao._search.addresses import has_route
from brasileirao._search.detours import Frame, Redirect, frames_of, redirects_of
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import judge_links, refuse
from brasileirao._search.ranking import own_part
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit

#: A frameset's frames are the page. An iframe on the table's own page most likely holds the table.
_FRAME_OF_PAGE = 6
#: On the start page of another table, its frames and scripts come before any link to the usual one.
_OWN_PAGE = 100


class _Navigation(Production):
    search: Search
    visit: Visit

    def when(self) -> bool:
        return not self.search.done

    def promise(self) -> float:
        """Give how much the page, and the link to it, speak of the wanted table."""
        if self.visit.lead.is_start and self.search.own_table:
            return _OWN_PAGE
        if self.visit.bearing is Bearing.NAMES_ANOTHER:
            return 0
        texts = [*page_texts(self.visit.page)[:2], own_part(self.visit.url, self.search.start.url)]
        weight = max(map(self.search.ranker.weight, (*texts, self.visit.lead.text)))
        return weight if weight >= SPECIFIC else 0


class NoteLimits(Production):
    """Say what part of the page was past a limit, so that "no table" is not taken for the whole truth."""

    priority = 60
    visit: Visit

    def when(self) -> bool:
        return bool(self.visit.page.left_out)

    def then(self) -> None:
        self.visit.notes.extend(self.visit.page.left_out)


class FindDetours(_Navigation):
    priority = 50

    def then(self) -> None:
        self.engine.tell(*dict.fromkeys(redirects_of(self.visit.page)), *dict.fromkeys(frames_of(self.visit.page)))


class FollowRedirect(_Navigation):
    """A page that refreshes to its own address is just a page."""

    priority = 40
    redirect: Redirect

    def when(self) -> bool:
        return super().when() and not refuse(self.search, self.redirect.url)

    def then(self) -> None:
        lead, certain = self.visit.lead, self.redirect.certain
        tier = Tier.NOW if certain else Tier.RESERVE
        self.visit.leads.append(
            replace(lead, url=self.redirect.url, kind="redirect", tier=tier, is_start=lead.is_start and certain)
        )
        self.visit.notes.append("redirects")


class FollowLinks(_Navigation):
    priority = 30

    def then(self) -> None:
        visit = self.visit
        visit.verdicts = judge_links(self.search, visit.lead, visit.offers(), visit.bearing, cache(self._page_type))
        leads = [verdict.lead for verdict in visit.verdicts if verdict.lead]
        visit.leads.extend(leads)
        self.search.refusals.update(verdict.refusal for verdict in visit.verdicts if verdict.refusal)
        if count := len({lead.url for lead in leads if lead.tier is Tier.USUAL}):
            visit.notes.append(f"{count} link{'s' * (count > 1)}")

    def _page_type(self) -> float:
        if self.search.is_paper or not self.search.ranker.by_page_type:
            return 0
        odds = page_probabilities(self.visit.page)
        return odds["portal"] - odds["news"]


class FollowFrame(_Navigation):
    priority = 20
    frame: Frame

    def when(self) -> bool:
        return super().when() and not refuse(self.search, self.frame.url)

    def then(self) -> None:
        search, frame, lead = self.search, self.frame, self.visit.lead
        address = own_part(frame.url, search.start.url)
        rank = search.ranker.rank(frame.text, address, Bearing.NEUTRAL, search.newest)
        score = rank.score + (_FRAME_OF_PAGE if frame.is_page else self.promise())
        tier = Tier.USUAL if score > 0 or search.is_paper else Tier.ASTRAY if rank.astray else Tier.RESERVE
        own = Lead(frame.url, "frame", lead.text, tier, score, rank.reasons, hopped=lead.hopped, path=lead.path)
        self.visit.leads.append(replace(own, is_start=lead.is_start and frame.is_page, in_start=lead.is_start))
        if "frames" not in self.visit.notes:
            self.visit.notes.append("frames")


class Render(_Navigation):
    """Render a promising page that has no table of use and looks script-built."""

    priority = 10

    def when(self) -> bool:
        visit = self.visit
        if self.search.done or self.search.arguments.render == "never":
            return False
        if visit.lead.kind == "render":  # Another table came first. Wait for one more.
            return visit.rows_seen > visit.lead.rows_seen and not visit.on_topic
        if visit.bearing is Bearing.NAMES_ANOTHER and not visit.lead.is_start:
            return False
        leaves = any(lead.tier is Tier.NOW for lead in visit.leads)
        return not leaves and scripted.runs_scripts(visit.page) and self._urgency is not None

    @cached_property
    def _urgency(self) -> tuple[Tier, float] | None:
        """A place kept for the table is as good as a link to it. Failing that, render when the links run dry."""
        visit, promise = self.visit, self.promise()
        if visit.lead.kind == "render":
            return visit.lead.tier, visit.lead.score
        ranker = self.search.ranker
        kept = max(map(ranker.weight, scripted.placeholders(visit.page, ranker.specific_words)), default=0)
        if kept >= SPECIFIC and (promise or kept > SPECIFIC):
            return Tier.USUAL, kept + promise
        if (promise or visit.lead.is_start) and scripted.is_shell(visit.page):
            has_links = any(lead.tier is Tier.USUAL for lead in visit.leads)
            return Tier.USUAL, 0 if has_links else 2 * promise
        insisted = visit.lead.is_start and self.search.arguments.render != "auto"
        waits = promise and scripted.has_placeholder(visit.page)
        return (Tier.USUAL, promise / SPECIFIC) if waits or insisted else None

    def then(self) -> None:
        visit, lead = self.visit, self.visit.lead
        if obstacle := visit.renderer.obstacle(visit.url):
            visit.notes.append("looks script-built, but cannot be rendered")
            self.search.remedies[obstacle] = None
        elif urgency := self._urgency:
            url = lead.url if has_route(lead.url) else visit.url
            tier, score = urgency
            visit.leads.append(replace(lead, url=url, kind="render", tier=tier, score=score, rows_seen=visit.rows_seen))
            visit.notes.append("looks script-built")
