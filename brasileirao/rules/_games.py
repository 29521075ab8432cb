"""The rules that gather a season's results and fixtures."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlsplit

from brasileirao._download.pages import links_of
from brasileirao._download.rendering import Chromium
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._search import scripted
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import Offer, note_seasons
from brasileirao._search.paging.attributes import has_control
from brasileirao._search.paging.following import Follower
from brasileirao._search.paging.labels import unit_of_label
from brasileirao._search.paging.links import urls_in_series
from brasileirao._search.paging.membership import is_entry_to_list
from brasileirao._search.paging.pages import ListPage, gather_page, read_page
from brasileirao._search.paging.parts import part_at
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit
from brasileirao._search.paging.views import VIEWS
from brasileirao._search.ranking import Ranker, own_part
from brasileirao._search.wanted import Bearing
from brasileirao.rules._engine import Production
from brasileirao.rules._facts import Visit

_NEEDS_CHROMIUM = "The page has a control for its other games, which only Chromium can operate: use -a render=chromium."


class _OnPage(Production):
    """A rule about the page in hand, for as long as the search goes on."""

    search: SeasonSearch
    visit: Visit

    def when(self) -> bool:
        return not self.search.done


class ReadGames(_OnPage):
    """Read the page's games and tables. A browser has already handed over those of a page that it operated."""

    priority = 100

    def then(self) -> None:
        search, visit = self.search, self.visit
        is_named = visit.bearing is not Bearing.NEUTRAL
        part = None if visit.lead.kind == "render" else search.part
        listed = read_page(search, visit.page, visit.lead, part, is_named=is_named)
        visit.wanted = search.wanted
        visit.rows_seen = listed.reading.seen
        self.engine.tell(listed)


class Gather(_OnPage):
    """Add the wanted games to the season."""

    priority = 90
    listed: ListPage

    def then(self) -> None:
        search, visit, listed = self.search, self.visit, self.listed
        if listed.reading.wanted and not listed.part:
            note_seasons(search, visit.offers(), on_topic=True)
        if not self._take_from_browser():
            gather_page(search, listed, visit.time)
        if visit.lead.kind == "render" and listed.new:
            self._note_render()
        search.record(added=listed.new > 0)
        visit.on_topic = bool(listed.reading.wanted)
        visit.notes.append(self._note())
        others = listed.reading.seen - len(listed.reading.wanted)
        if visit.on_topic and others > 0:
            visit.notes.append(f"passed over {others} of other competitions or seasons")

    def _take_from_browser(self) -> bool:
        """Count as this page's the games that a browser has handed over for this search. Tell whether it has."""
        views = self.visit.response.meta.get(VIEWS)
        if views is None or views.search is not self.search or views.listed is None:
            return False
        self.listed.new, self.listed.reading = views.new, views.listed.reading
        return True

    def _note_render(self) -> None:
        """Leave a render that added games uncounted. If the page had none as served, its like need a browser too."""
        search, own = self.search, self.listed.own_part
        search.renders = max(0, search.renders - 1)
        if self.visit.lead.rows_seen or own.template is None or search.plan.family_of(own).fruitful:
            return
        if search.plan.restart(own):
            search.plan.family_of(own).needs_browser = True

    def _note(self) -> str:
        """Say what the page came to, for its line in the log."""
        search, reading = self.search, self.listed.reading
        if not reading.wanted:
            return f"passed over {reading.seen} matches" if reading.seen else "no matches"
        if not search.best:
            return f"{self.listed.new} new, but none that is asked for"
        if search.is_complete and search.selection.is_everything:
            return f"found the whole season, {search.best.summary}"
        return f"{self.listed.new} new, {search.best.summary} so far"


class FollowRounds(_OnPage):
    """Plan the list's other rounds, days, months, phases and pages, by every way that the page gives."""

    priority = 35
    listed: ListPage

    def when(self) -> bool:
        reading, part = self.listed.reading, self.listed.part
        if self.search.done:
            return False
        if reading.wanted:
            return True
        if part is None:
            may_lead_to_games = self.visit.lead.is_start or self._is_promising
            return may_lead_to_games and not reading.seen
        # A day may have only another competition's games, or none.
        return not reading.seen or part.unit in (Unit.DAY, Unit.MONTH, Unit.PAGE)

    def then(self) -> None:
        follower = Follower(self.search, self.listed)
        follower.follow(self._paging_links())
        if self.listed.begins_a_list:
            self._follow_team(follower)
            if self.visit.lead.url not in self.search.operated:
                self._try_scripts(follower)

    def _paging_links(self) -> Iterator[Offer]:
        """Give the links that page the list. One that a link rule has claimed, such as "Próximos jogos", may too."""
        if self.listed.shown_in is not self.listed.page:  # A fragment's links lead from the page that shows it.
            return
        offers = self.visit.offers()
        in_series = urls_in_series([offer.url for offer in offers], self.visit.url)
        for offer in offers:
            if offer.paging or offer.url in in_series or unit_of_label(offer.text) is not None:
                yield offer

    @property
    def _is_promising(self) -> bool:
        """Whether the page, or the link to it, speaks of the competition or of its games."""
        search, visit = self.search, self.visit
        if visit.bearing is not Bearing.NEUTRAL and not visit.on_topic:
            return visit.bearing is not Bearing.NAMES_ANOTHER
        if not visit.lead.is_start:
            return True
        texts = visit.page.headline, visit.page.title, own_part(visit.url, search.start.url), visit.lead.text
        return any(search.ranker.weight(text) >= SPECIFIC for text in texts)

    def _follow_team(self, follower: Follower) -> None:
        """Follow a link that narrows this very list to the team. The club's own page would mix in its cups."""
        selection = self.search.selection
        path = urlsplit(self.visit.url).path.rstrip("/")
        if not selection.team or not path:
            return
        for anchor in links_of(self.visit.response):
            if not any(selection.may_name_team(text) for text in anchor.texts[:1]):
                continue
            if anchor.url and urlsplit(anchor.url).path.startswith(path):
                follower.add_team_page(anchor.url, anchor.texts[0])
                return

    def _try_scripts(self, follower: Follower) -> None:
        """Plan the ways that cost more, for a page with a control or with an empty place for its games."""
        visit = self.visit
        if not visit.on_topic:
            if self._is_promising and scripted.runs_scripts(visit.page) and scripted.placeholders(visit.page):
                follower.add_last_resorts(can_operate=False)  # The Render rule sees to the browser.
            return
        if not has_control(visit.page):
            return
        can_operate = scripted.reacts(visit.page) and self._can_operate()
        if self._is_promising:
            follower.add_last_resorts(can_operate=can_operate)
        elif can_operate:  # A home page's box of scores is operated only when its links have run dry.
            visit.leads.append(replace(visit.lead, url=visit.url, kind="render", tier=Tier.USUAL, score=SPECIFIC))

    def _can_operate(self) -> bool:
        """Tell whether a browser can operate the page. If not, keep the remedy for the end."""
        renderer = self.visit.renderer
        obstacle: str | None = _NEEDS_CHROMIUM
        if isinstance(renderer, Chromium) and self.search.arguments.render != "never":
            obstacle = renderer.obstacle(self.visit.url)
        if obstacle:
            self.search.remedies[obstacle] = None
        return obstacle is None


class LeaveOtherList(_OnPage):
    """On a page of another competition or season, take a link to a round of the wanted one, if no list is in hand."""

    priority = 30
    listed: ListPage

    def when(self) -> bool:
        if self.search.done or self.search.gathering.pages:
            return False
        return bool(self.listed.reading.objections)

    def then(self) -> None:
        for offer in self.visit.offers():
            if offer.paging and is_entry_to_list(part_at(offer.url, offer.text), self.search):
                self.visit.leads.append(Lead(offer.url, "link", offer.text, Tier.USUAL, SPECIFIC))
                return


class NoteTableLinks(_OnPage):
    """Keep the links that may lead to the table, for the one request that proves the games."""

    priority = 5

    def then(self) -> None:
        search = self.search
        ranker = Ranker(search.wanted, search.wanted.knowledge.sport.links)
        for lead in self.visit.leads:
            if lead.kind == "render" or lead.url in search.season.table_links:
                continue
            address = own_part(lead.url, search.start.url)
            if max(ranker.weight(lead.text), ranker.weight(address)) < SPECIFIC:
                continue
            rank = ranker.rank(lead.text, address, self.visit.bearing, None)
            if not rank.astray:
                # Words for the table count twice: the competition's name alone may lead to its news.
                search.season.table_links[lead.url] = replace(lead, score=rank.score + _table_weight(ranker, lead.text))


def _table_weight(ranker: Ranker, text: str) -> float:
    """Weigh a text's words for a table. A text that is only the competition's name has none."""
    weight = ranker.weight(text)
    if weight <= SPECIFIC and ranker.wanted.bearing(text) is not Bearing.NEUTRAL:
        return 0
    return weight
