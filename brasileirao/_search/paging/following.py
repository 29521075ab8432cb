"""Tell the plan of the parts that a page leads to."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import islice

from brasileirao._hosts import host_of
from brasileirao._search.links import Offer
from brasileirao._search.paging.finding import Found, find_parts, guessed_parts, script_files
from brasileirao._search.paging.membership import is_in_scope, may_be_of_list, promises_games
from brasileirao._search.paging.pages import ListPage
from brasileirao._search.paging.parts import Part, Way, part_at, part_of
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Template, Unit
from brasileirao._search.wanted import Bearing

#: With no game to start from, the months are tried outwards from the middle of the year.
_MIDDLE_MONTH = 7
#: A season's days, in two forms, are fewer. The plan weighs every part before each request.
_MOST_PARTS = 1000


class Follower:
    """Adds to a search's plan what one page tells of the rest of its list."""

    def __init__(self, search: SeasonSearch, listed: ListPage) -> None:
        self._search = search
        self._plan = search.plan
        self._listed = listed

    def follow(self, links: Iterable[Offer]) -> bool:
        """Take the page's paging links, and find its other addresses.

        Tell whether the plan has gained the other addresses of the page's own family.
        """
        search, listed = self._search, self._listed
        found = find_parts(listed.page, listed.shown_in, search.year, is_code=listed.is_code)
        own_links = [link for link in links if search.wanted.bearing(link.menu) is not Bearing.NAMES_ANOTHER]
        parts = self._accepted([*(part_at(link.url, link.text) for link in own_links), *found.parts])
        parts = self._with_calendar(parts, found)
        for part in parts:
            self._plan.add(part)
            if part.round and part.counts(Unit.ROUND):
                self._plan.vary(part)
        for template in found.templates:
            self._begin(template, has_calendar=bool(found.days))
        return self._vary_own_address(parts)

    def add_team_page(self, url: str, text: str) -> None:
        """Take a link that narrows the list to the team that is asked for."""
        for part in self._accepted([Part(url, Unit.SEASON, text=text)]):
            self._plan.add(part)

    def add_last_resorts(self, *, can_operate: bool) -> None:
        """Plan what is tried if the page's own addresses do not give the list: its scripts, a browser, and guesses."""
        listed = self._listed
        scripts = [Part(url, Unit.SEASON, Way.OTHER_SCRIPT, "script") for url in script_files(listed.page)]
        parts = [self._placed(part) for part in (*scripts, *guessed_parts(listed.page))]
        parts = [part for part in parts if is_in_scope(part, self._search)]
        if parts and parts[0].way is Way.OTHER_SCRIPT:
            parts[0] = replace(parts[0], way=Way.SCRIPT)
        if can_operate:
            parts.append(self._placed(Part(listed.url, Unit.SEASON, Way.BROWSER, number=listed.reading.seen)))
        for part in parts:
            self._plan.add(part)

    def _accepted(self, parts: Iterable[Part]) -> list[Part]:
        """Keep the parts that may be of this page's list. A first page that has no games must say more for them."""
        listed = self._listed
        kept = [part for part in map(self._placed, islice(parts, _MOST_PARTS)) if may_be_of_list(part, self._search)]
        if listed.reading.wanted or listed.part:
            return kept
        return [part for part in kept if promises_games(part, listed.page)]

    def _placed(self, part: Part) -> Part:
        """Give a part what it inherits from this page. A script's headers go to no other host."""
        listed = self._listed
        part = replace(part, misses=listed.misses, shown_in=listed.shown_in, came_by=listed.lead)
        if listed.part and host_of(part.url) == host_of(listed.part.url):
            return replace(part, headers=listed.part.headers)
        return part

    def _with_calendar(self, parts: list[Part], found: Found) -> list[Part]:
        """If the page lists the days that have games, ask for all of those, and for no other."""
        if not found.days:
            return parts
        is_scripted: dict[Template | None, bool] = dict.fromkeys(found.templates, True)
        for part in (*parts, self._listed.own_part):
            if part.speaks_of_games:
                is_scripted[part.template] = part.is_scripted
        by_day = [template for template in is_scripted if template and template.unit is Unit.DAY]
        if not by_day:
            return parts
        days = [replace(part_of(one, day), is_scripted=is_scripted[one]) for day in found.days for one in by_day]
        return [part for part in parts if part.unit is not Unit.DAY] + self._accepted(days)

    def _begin(self, template: Template, *, has_calendar: bool) -> None:
        """Begin with a template that a script or an attribute gives, from what the page shows."""
        shown = self._search.gathering.games_at(self._listed.shown_url)
        days = [date.fromisoformat(game.date) for game in shown if game.date]
        rounds = [game.round for game in shown if game.round]
        if template.unit is Unit.DAY:
            if days and not has_calendar:
                self._check(template, max(days).toordinal())
        elif template.unit is Unit.MONTH:
            self._vary(template, max(days).month if days else _MIDDLE_MONTH)
        elif template.unit is Unit.OFFSET:
            self._vary(template, len(shown), step=len(shown))
        elif template.unit is Unit.ROUND and rounds:
            self._check(template, max(rounds))
        else:
            self._vary(template, 1)

    def _check(self, template: Template, number: int) -> None:
        for part in self._accepted([replace(part_of(template, number), is_scripted=True)]):
            self._plan.check(part)

    def _vary(self, template: Template, number: int, step: int = 1) -> None:
        """Vary a template. An offset has no step until its first page has shown how long pages are."""
        for part in self._accepted([replace(part_of(template, number), is_scripted=True)]):
            if step:
                self._plan.vary(part, step)
            else:
                self._plan.add(part)

    def _vary_own_address(self, parts: list[Part]) -> bool:
        """Vary the number of a page that gave games. Days and pages are varied only if it leads to no others."""
        listed = self._listed
        own = listed.own_part
        if not listed.gave_games or own.template is None or not may_be_of_list(own, self._search):
            return False
        self._plan.trust(own)
        others = [part for part in parts if part.family == own.family and part.url != own.url]
        if others and own.unit is not Unit.ROUND:
            return True
        return self._plan.vary(own, listed.reading.seen if own.unit is Unit.OFFSET else 1)
