"""Gather, over the pages of one search, the groups and the phases of a competition."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from brasileirao._download.pages import links_of
from brasileirao._hosts import host_of
from brasileirao._identity.phases import Phase, phase_key
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import refuse
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao._standings.found import Found
from brasileirao._standings.gaps import Gap, group_key, is_group_of, is_of_competition, named_gaps
from brasileirao._standings.labelling import FULL_LEAGUE, may_be_equal
from brasileirao._standings.phases import ALL, are_related, phases_of, wanted_phases
from brasileirao._standings.progress import most_played
from brasileirao._standings.references import Reference, references_in
from brasileirao.rules._facts import Visit

#: The rest of a table that is in hand comes before any link that only promises one.
_PART_SCORE = 50


@dataclass
class PartLink:
    """A link to a group or a phase that the search follows."""

    reference: Reference
    lead: Lead
    #: The league that it stood beside, unless its page had none.
    origin: Found | None
    #: The leagues on its page, once that has been read.
    leagues: Sequence[Found] | None = None


@dataclass
class Parts:
    """What one search has of the wanted competition, and the links to the rest."""

    search: Search
    leagues: list[Found] = field(default_factory=list)
    links: list[PartLink] = field(default_factory=list)
    #: When each page was read.
    times: dict[str | None, str] = field(default_factory=dict)
    #: The league that the search's best finding was made from, and its page.
    kept: tuple[Found, Visit] | None = None

    @classmethod
    def of(cls, search: Search) -> Self:
        """Give a search's parts, which last from page to page."""
        for fact in search.lasting:
            if isinstance(fact, cls):
                return fact
        parts = cls(search)
        search.lasting.append(parts)
        return parts

    def link_to(self, visit: Visit) -> PartLink | None:
        """Give the link that led to a page, also through a redirect, a frame or a renderer."""
        return next((link for link in self.links if link.lead.path == visit.lead.path), None)

    def continues(self, found: Found, visit: Visit) -> bool:
        """Tell whether a league is the part that a link promised. Its own page may not name the competition."""
        link = self.link_to(visit)
        if link is None or link.origin is None or not are_related(found, link.origin):
            return False
        return may_be_equal(found.identity.season, self.search.wanted.season)

    def add(self, visit: Visit, leagues: Sequence[Found]) -> list[Lead]:
        """Take a page's leagues of the wanted competition, and give the leads to the parts that it links to."""
        self.times[visit.page.url] = visit.time
        self.leagues += leagues
        if link := self.link_to(visit):
            link.leagues = visit.survey.found if visit.survey else []
        main = leagues[0] if leagues else None
        if self.search.is_paper or not self._may_have_parts(visit, main):
            return []
        urls = {anchor.element: anchor.url for anchor in links_of(visit.response)}
        leads = []
        for reference in references_in(visit.page, visit.wanted.knowledge):
            url = urls.get(reference.element)
            if url and self._may_follow(url, visit) and self._is_wanted(reference, main):
                leads.append(self._follow(reference, url, visit, main))
        return leads

    def phases(self, found: Found) -> list[Found]:
        """Give all that is in hand of a league's competition, phase by phase, with what each still lacks."""
        phases = phases_of(found, self.leagues, self.search.wanted.knowledge.sport)
        unread = self._unread_phases(found, phases)
        return [replace(phase, expected=(*self._missing_groups(phase), *unread)) for phase in phases]

    def _may_have_parts(self, visit: Visit, main: Found | None) -> bool:
        """Rule out the leagues that have one table all season, and the pages about something else."""
        wanted = self.search.wanted
        if wanted.knowledge.sport.entrants:
            return False
        if main is None:
            is_about_it = visit.bearing is Bearing.NAMES_IT or self.link_to(visit) is not None
            return is_about_it and not wanted.has_one_phase
        league = main.league
        if main.has_one_phase or main.is_other_games:
            return self.search.arguments.phase not in (None, ALL)
        is_double_round_robin = FULL_LEAGUE <= len(league.rows) <= most_played(league.tables[0])
        return bool(league.phase or league.groups) or not is_double_round_robin

    def _may_follow(self, url: str, visit: Visit) -> bool:
        """A part is on the portal, or on the site that has the page in hand."""
        if refuse(self.search, url) or any(link.lead.url == url for link in self.links):
            return False
        return self.search.scope.is_home(url) or host_of(url) == host_of(visit.url)

    def _is_wanted(self, reference: Reference, main: Found | None) -> bool:
        """Tell whether a reference names a group or a phase that the answer needs, and that is not in hand."""
        if main is None:
            return self._is_of_wanted_competition(reference) and self._wants_phase(reference.phase, [])
        if not is_of_competition(reference, main.league):
            return False
        shows_parts = main.league.phase or main.league.groups or main.is_national
        if reference.is_boilerplate and not shows_parts:
            return False  # The site's menu has the phases of every competition.
        phases = phases_of(main, self.leagues, self.search.wanted.knowledge.sport)
        if reference.phase and all(phase.league.phase_key != reference.phase.key for phase in phases):
            return self._wants_phase(reference.phase, phases)
        for phase in wanted_phases(phases, self.search.arguments.phase):
            if reference.group and is_group_of(reference, phase.league):
                return group_key(reference.group) not in map(group_key, phase.league.groups)
        return False

    def _is_of_wanted_competition(self, reference: Reference) -> bool:
        wanted, section = self.search.wanted, reference.section
        if not may_be_equal(section.season, wanted.season):
            return False
        return all(wanted.bearing(name) is not Bearing.NAMES_ANOTHER for name in section.competition or ())

    def _wants_phase(self, phase: Phase | None, in_hand: Sequence[Found]) -> bool:
        """Tell whether a phase that is not in hand is asked for or, by default, may be the current one."""
        asked = self.search.arguments.phase
        if phase is None:
            return True
        if asked not in (None, ALL):
            return phase.key == phase_key(asked or "")
        if phase.is_knockout:
            return False
        if asked == ALL or not in_hand or phase.order is None or phase.in_either_order:
            return True
        current = wanted_phases(in_hand, None)[0].league
        if phase.is_turn and len(current.rows) >= FULL_LEAGUE and not current.groups:
            return False
        return current.phase is None or phase.order > (current.phase.order or 0)

    def _follow(self, reference: Reference, url: str, visit: Visit, origin: Found | None) -> Lead:
        """Make the lead of a link. Its text names the phase and the competition, since its page may not."""
        if reference.group and not reference.phase and origin:
            reference = replace(reference, phase=self._phase_of_group(reference, origin))
        names = [reference.phase.name if reference.phase else None, reference.group]
        if origin is None:
            titles = (visit.page.headline, visit.page.title, visit.lead.text)
            names += [title for title in titles if visit.wanted.bearing(title) is Bearing.NAMES_IT][:1]
        text = " - ".join(name for name in names if name)
        reasons = (f"a part of the table {_PART_SCORE:+g}",)
        path = (*visit.lead.path, text)
        lead = Lead(url, "link", text, Tier.USUAL, _PART_SCORE, reasons, path=path, hopped=visit.lead.hopped)
        self.links.append(PartLink(reference, lead, origin))
        return lead

    def _phase_of_group(self, reference: Reference, origin: Found) -> Phase | None:
        phases = phases_of(origin, self.leagues, self.search.wanted.knowledge.sport)
        on_page = [phase for phase in phases if origin.league.members[0].url in phase.league.urls]
        matching = [phase.league.phase for phase in on_page if is_group_of(reference, phase.league)]
        return matching[0] if len(matching) == 1 else None

    def _missing_groups(self, phase: Found) -> list[Gap]:
        """List what a phase's pages and links name, but for the groups that proved to be something else's."""
        references = [link.reference for link in self.links]
        gaps = [*phase.expected, *named_gaps(phase.league, references, elsewhere=())]
        elsewhere = {group_key(link.reference.group or "") for link in self.links if _led_elsewhere(link, phase)}
        return [gap for gap in gaps if not gap.group or group_key(gap.group) not in elsewhere]

    def _unread_phases(self, found: Found, phases: Sequence[Found]) -> list[Gap]:
        """List the phases that are still wanted, and whose pages have not been read."""
        if self.search.arguments.phase not in (None, ALL):
            return []
        in_hand = {phase.league.phase_key for phase in phases}
        gaps = []
        for link in self.links:
            phase = link.reference.phase
            if phase is None or phase.key in in_hand or link.leagues is not None:
                continue
            is_own = link.origin is None or link.origin is found or are_related(link.origin, found)
            if is_own and not self._was_read(link) and self._wants_phase(phase, phases):
                gaps.append(Gap(None, f"{phase.name} is on a page that was not read"))
        return gaps

    def _was_read(self, link: PartLink) -> bool:
        """Tell whether some other link has led to the same page."""
        return link.lead.url in self.times


def _led_elsewhere(link: PartLink, phase: Found) -> bool:
    """Tell whether a group's link led to that group of another competition, season or phase."""
    group = link.reference.group
    if not group or not is_group_of(link.reference, phase.league):
        return False
    for other in link.leagues or ():
        has_group = group_key(group) in map(group_key, other.league.groups)
        is_other_phase = not may_be_equal(other.league.phase_key, phase.league.phase_key)
        if has_group and not other.is_other_games and (is_other_phase or not are_related(other, phase)):
            return True
    return False
