"""Tell the plan of the parts that a page leads to."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from brasileirao._hosts import host_of
from brasileirao._identity.phases import phase_in
from brasileirao._identity.texts import page_texts, season_in, url_text
from brasileirao._knowledge.paging import paging_words
from brasileirao._search.links import Offer, is_no_page
from brasileirao._search.paging.finding import Found, find_parts, guessed_parts, script_files
from brasileirao._search.paging.pages import ListPage
from brasileirao._search.paging.parts import Part, Way, part_at
from brasileirao._search.paging.plan import speaks_of_games
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Template, Unit
from brasileirao._search.ranking import has_headline, own_part
from brasileirao._search.wanted import Bearing
from brasileirao.items import Match

#: With no game to start from, the months are tried outwards from the middle of the year.
_MIDDLE_MONTH = 7


class Follower:
    """Adds to a search's plan what one page tells of the rest of its list."""

    def __init__(self, search: SeasonSearch, listed: ListPage) -> None:
        self._search = search
        self._plan = search.plan
        self._listed = listed
        self._has_games = bool(listed.reading.wanted)

    def follow(self, links: Iterable[Offer]) -> bool:
        """Take the page's paging links, and find its other addresses. Tell whether its own address has a template."""
        search, listed = self._search, self._listed
        is_code = listed.part is not None and listed.part.way in (Way.SCRIPT, Way.OTHER_SCRIPT)
        season = search.gathering.season or search.wanted.season
        found = find_parts(listed.page, listed.shown_in, season, is_code=is_code)
        linked = [part_at(link.url, link.text) for link in links if not self._names_another(link.menu)]
        parts = [self._placed(part) for part in (*linked, *found.parts)]
        parts = [part for part in parts if self._may_be_of_list(part)]
        for part in self._with_calendar(parts, found):
            self._plan.add(part)
            if part.unit is Unit.ROUND and part.round and part.template and part.template.unit is Unit.ROUND:
                self._plan.vary(part)
        for template in found.templates:
            self._begin(template, has_calendar=bool(found.days))
        return self._vary_own_address(parts, has_calendar=bool(found.days))

    def add_team_page(self, url: str, text: str) -> None:
        """Take a link that narrows the list to the team that is asked for."""
        part = self._placed(Part(url, Unit.SEASON, text=text))
        if self._may_be_of_list(part):
            self._plan.add(part)

    def add_dearer_ways(self, *, can_operate: bool) -> None:
        """Plan what is tried if the page's own addresses do not give the list: its scripts, a browser, and guesses."""
        page = self._listed.page
        files = [url for url in script_files(page) if self._is_in_scope(url)]
        for place, url in enumerate(files):
            way = Way.OTHER_SCRIPT if place else Way.SCRIPT
            self._plan.add(self._placed(Part(url, Unit.SEASON, way, "script", is_scripted=True)))
        if can_operate:
            self._plan.add(
                self._placed(Part(page.url or "", Unit.SEASON, Way.BROWSER, number=self._listed.reading.seen))
            )
        for part in guessed_parts(page):
            if self._is_in_scope(part.url):
                self._plan.add(self._placed(part))

    def _placed(self, part: Part) -> Part:
        """Give a part what it inherits from this page."""
        listed = self._listed
        misses, headers = 0, part.headers
        if listed.part and listed.part.way < Way.SCRIPT:
            misses = 0 if listed.new or listed.part.is_check else listed.part.misses + 1
        if listed.part and host_of(part.url) == host_of(listed.part.url):
            headers = listed.part.headers
        return replace(part, misses=misses, headers=headers, shown_in=listed.shown_in, came_by=listed.lead)

    def _may_be_of_list(self, part: Part) -> bool:
        """Refuse an address of another site, competition, season or phase. A page with no games must say more."""
        search = self._search
        address = own_part(part.url, search.start.url)
        if not self._is_in_scope(part.url) or self._names_another(address):
            return False
        if has_headline("", address) and part.unit is not Unit.ROUND:
            return False
        if part.unit is Unit.PHASE and not self._is_own_phase(part):
            return False
        year = season_in(f"{part.text} {url_text(part.url)}")
        season = search.gathering.season or search.wanted.season
        is_dated = part.unit in (Unit.DAY, Unit.MONTH)
        if year and season and year != season and not (is_dated and year == season + 1):
            return False
        if self._has_games or self._listed.part:
            return True
        if part.unit is Unit.DAY and paging_words().games.find(" ".join(page_texts(self._listed.page))):
            return True  # A page of games may be showing a day that has none.
        is_plain_link = part.unit in (Unit.PAGE, Unit.SEASON) and not part.is_scripted
        return speaks_of_games(part) and not is_plain_link

    def _is_own_phase(self, part: Part) -> bool:
        """Tell a wanted phase or group of this competition from a cup in a menu, whose address lies elsewhere."""
        phase = phase_in(part.text)
        if phase and not phase.is_turn and not self._search.selection.wants_phase(phase.name):
            return False
        page_url = self._listed.shown_in.url or ""
        is_beside = part.url.startswith(page_url.partition("?")[0].rstrip("/").rpartition("/")[0])
        is_named = self._search.wanted.bearing(url_text(part.url)) is not Bearing.NEUTRAL
        return is_beside or is_named or speaks_of_games(part)

    def _is_in_scope(self, url: str) -> bool:
        """The parts of a list that a frame or a link to another domain led to are still that one list."""
        scope = self._search.scope
        if scope.forbids(url) or is_no_page(url):
            return False
        return scope.is_home(url) or host_of(url) == host_of(self._listed.shown_in.url or "")

    def _names_another(self, text: str) -> bool:
        return self._search.wanted.bearing(text) is Bearing.NAMES_ANOTHER

    def _with_calendar(self, parts: list[Part], found: Found) -> list[Part]:
        """If the page lists the days that have games, ask for all of those, and for no other."""
        by_day = [part for part in (*parts, self._listed.own_part) if part.unit is Unit.DAY and speaks_of_games(part)]
        templates = {part.template: part.is_scripted for part in by_day if part.template}
        templates |= {template: True for template in found.templates if template.unit is Unit.DAY}
        if not found.days or not templates:
            return parts
        days = [
            self._placed(Part(template.url(day), Unit.DAY, template=template, number=day, is_scripted=is_scripted))
            for day in found.days
            for template, is_scripted in templates.items()
        ]
        return [part for part in parts if part.unit is not Unit.DAY] + [
            day for day in days if self._is_in_scope(day.url)
        ]

    def _begin(self, template: Template, *, has_calendar: bool) -> None:
        """Begin with a template that a script or an attribute gives, from what the page shows."""
        shown = self._shown_games()
        days = [date.fromisoformat(game.date) for game in shown if game.date]
        rounds = [game.round for game in shown if game.round]
        if template.unit is Unit.ROUND and rounds:
            self._try(template, max(rounds), is_check=True)
        elif template.unit is Unit.DAY and days and not has_calendar:
            self._try(template, max(days).toordinal(), is_check=True)
        elif template.unit is Unit.MONTH:
            self._try(template, max(days).month if days else _MIDDLE_MONTH)
        elif template.unit is Unit.OFFSET:
            self._try(template, len(shown), step=len(shown))
        elif template.unit is not Unit.DAY:
            self._try(template, 1)

    def _try(self, template: Template, number: int, *, step: int = 1, is_check: bool = False) -> None:
        """Check a template, or vary it. An offset can be varied only once a page has shown how long pages are."""
        round_number = number if template.unit is Unit.ROUND else None
        part = Part(template.url(number), template.unit, Way.VARIED, "", round_number, template, number)
        part = self._placed(replace(part, is_scripted=True))
        if not self._may_be_of_list(part):
            return
        if is_check:
            self._plan.check(part)
        elif step:
            self._plan.vary(part, step)
        else:
            self._plan.add(part)

    def _shown_games(self) -> list[Match]:
        """List the games of the page that a reader sees."""
        url = self._listed.shown_in.url
        return [game for page in self._search.gathering.pages if page.url == url for game in page.matches]

    def _vary_own_address(self, parts: list[Part], *, has_calendar: bool) -> bool:
        """Vary the number of a page that gave games. Days and pages are varied only if it leads to no others.

        Tell whether the plan has gained the other addresses of its family, one way or the other.
        """
        own = self._listed.own_part
        is_repeat = self._listed.part is not None and not self._listed.new and self._listed.lead.kind != "render"
        if not self._has_games or is_repeat or not own.template or not self._may_be_of_list(own):
            return False
        self._plan.trust(own)
        if own.unit is Unit.DAY and has_calendar:
            return True
        leads_on = any(part.family == own.family and part.url != own.url for part in parts)
        if own.unit is not Unit.ROUND and leads_on:
            return True
        return self._plan.vary(own, self._listed.reading.seen if own.unit is Unit.OFFSET else 1)
