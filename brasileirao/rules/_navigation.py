"""The rules that decide where a search goes from a page: redirects, rendering, links and frames."""

from dataclasses import replace
from functools import cache, cached_property

from brasileirao._identity.texts import page_texts
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._pagetype import page_probabilities
from brasileirao._search import scripted
from brasileirao._search.addresses import has_route
from brasileirao._search.frames import Frame, frames_of
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import judge_links, refuse
from brasileirao._search.ranking import Rank, own_part
from brasileirao._search.redirects import Redirect, redirects_of
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit

#: A frameset's frames are the page. An iframe on the table's own page most likely holds the table.
_FRAME_OF_PAGE = 6
#: On the start page of another table, its frames and scripts come before any link to the usual one.
_OWN_PAGE = 100
#: A shell that speaks of the table and has no link to follow is the surest thing left.
_LONE_SHELL = 2
_RENDERING_MAY_HELP = "the page looks script-built, so rendering may help: leave out -a render=never."


class _Navigation(Production):
    """A rule that adds leads, for as long as the search goes on."""

    search: Search
    visit: Visit

    def when(self) -> bool:
        return not self.search.done

    def promise(self) -> float:
        """Give how much the page, and the link to it, speak of the wanted table."""
        search, visit = self.search, self.visit
        if visit.lead.is_start and search.own_table:
            return _OWN_PAGE
        if visit.bearing is Bearing.NAMES_ANOTHER:
            return 0
        texts = [*page_texts(visit.page)[:2], own_part(visit.url, search.start.url), visit.lead.text]
        weight = max(search.ranker.weight(text) for text in texts)
        if weight < SPECIFIC:
            return 0
        return weight


class NoteLimits(Production):
    """Say what part of the page was past a limit, so that "no table" is not taken for the whole truth."""

    priority = 60
    visit: Visit

    def when(self) -> bool:
        return bool(self.visit.page.left_out)

    def then(self) -> None:
        self.visit.notes.extend(self.visit.page.left_out)


class FindDetours(_Navigation):
    """Tell the engine of each redirect and each frame of the page."""

    priority = 50

    def then(self) -> None:
        page = self.visit.page
        refresh = self.visit.response.headers.get("Refresh") or b""
        self.engine.tell(*dict.fromkeys(redirects_of(page, refresh)), *dict.fromkeys(frames_of(page)))


class FollowRedirect(_Navigation):
    """Follow a redirect, at once if a browser would. A page that refreshes to its own address is just a page."""

    priority = 40
    redirect: Redirect

    def when(self) -> bool:
        return super().when() and not refuse(self.search, self.redirect.url)

    def then(self) -> None:
        lead = replace(self.visit.lead, url=self.redirect.url, kind="redirect", tier=Tier.NOW)
        if not self.redirect.certain:
            lead = replace(lead, tier=Tier.RESERVE, is_start=False)
        self.visit.leads.append(lead)
        self.visit.notes.append("redirects")


class FollowLinks(_Navigation):
    """Judge the links that the link rules extracted, and keep those that the search may take."""

    priority = 30

    def then(self) -> None:
        visit = self.visit
        visit.verdicts = judge_links(self.search, visit.lead, visit.offers(), visit.bearing, cache(self._page_type))
        leads = [verdict.lead for verdict in visit.verdicts if verdict.lead]
        visit.leads.extend(leads)
        self.search.refusals.update(verdict.refusal for verdict in visit.verdicts if verdict.refusal)
        count = len({lead.url for lead in leads if lead.tier is Tier.USUAL})
        if count:
            visit.notes.append(f"{count} link{'s' * (count > 1)}")

    def _page_type(self) -> float:
        """Give from 1, for a portal page, to -1, for an article."""
        if self.search.is_paper or not self.search.ranker.by_page_type:
            return 0
        odds = page_probabilities(self.visit.page)
        return odds["portal"] - odds["news"]


class FollowFrame(_Navigation):
    """Follow a frame, the sooner the more that it and its page speak of the table."""

    priority = 20
    frame: Frame

    def when(self) -> bool:
        return super().when() and not refuse(self.search, self.frame.url)

    def then(self) -> None:
        search, frame, came_by = self.search, self.frame, self.visit.lead
        rank = search.ranker.rank(frame.text, own_part(frame.url, search.start.url), Bearing.NEUTRAL, search.newest)
        score = rank.score + (_FRAME_OF_PAGE if frame.is_page else self.promise())
        self.visit.leads.append(
            Lead(
                frame.url,
                "frame",
                came_by.text,
                self._tier(rank, score),
                score,
                rank.reasons,
                is_start=came_by.is_start and frame.is_page,
                path=came_by.path,
                in_start=came_by.is_start,
                hopped=came_by.hopped,
            )
        )
        if "frames" not in self.visit.notes:
            self.visit.notes.append("frames")

    def _tier(self, rank: Rank, score: float) -> Tier:
        """Put off a frame that nothing speaks for. The paper's search takes them all in order."""
        if score > 0 or self.search.is_paper:
            return Tier.USUAL
        if rank.astray:
            return Tier.ASTRAY
        return Tier.RESERVE


class Render(_Navigation):
    """Render a promising page that has no table of use and looks script-built."""

    priority = 10

    def when(self) -> bool:
        visit = self.visit
        if self.search.done or visit.lead.is_served:
            return False
        if visit.lead.kind == "render":  # Another table came first. Wait for one more.
            return visit.rows_seen > visit.lead.rows_seen and not visit.on_topic
        if visit.bearing is Bearing.NAMES_ANOTHER and not visit.lead.is_start:
            return False
        redirects = any(lead.tier is Tier.NOW for lead in visit.leads)
        if redirects or not scripted.runs_scripts(visit.page):
            return False
        return self._score is not None

    @cached_property
    def _score(self) -> float | None:
        """How soon to render, on the scale of the links' scores, or ``None`` if nothing calls for it."""
        search, visit, promise = self.search, self.visit, self.promise()
        if visit.lead.kind == "render":
            return visit.lead.score
        placeholders = scripted.placeholders(visit.page)
        place = max((search.ranker.weight(attributes) for attributes in placeholders), default=0)
        # An empty place that is named after the table is as good as a link to it.
        if place > SPECIFIC or (place == SPECIFIC and promise):
            return place + promise
        if (promise or visit.lead.is_start) and scripted.is_shell(visit.page):
            has_links = any(lead.tier is Tier.USUAL for lead in visit.leads)
            return 0 if has_links else _LONE_SHELL * promise
        # Otherwise the page is rendered only when the good links have run dry.
        was_asked = visit.lead.is_start and search.arguments.render in ("splash", "chromium")
        if was_asked or (promise and placeholders):
            return promise / SPECIFIC
        return None

    def then(self) -> None:
        search, visit, came_by = self.search, self.visit, self.visit.lead
        if search.arguments.render == "never":
            visit.notes.append("looks script-built")
            search.remedies[_RENDERING_MAY_HELP] = None
            return
        obstacle = visit.renderer.obstacle(visit.url)
        if obstacle:
            visit.notes.append("looks script-built, but cannot be rendered")
            search.remedies[obstacle] = None
            return
        url = came_by.url if has_route(came_by.url) else visit.url
        tier = came_by.tier if came_by.kind == "render" else Tier.USUAL
        lead = replace(came_by, url=url, kind="render", tier=tier, score=self._score or 0, rows_seen=visit.rows_seen)
        visit.leads.append(lead)
        visit.notes.append("looks script-built")
