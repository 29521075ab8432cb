"""Gather, over the pages of one search, the groups and the phases of a competition."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from brasileirao._choice.gaps import is_group_of, named_gaps
from brasileirao._choice.labels import may_be_equal
from brasileirao._choice.league import Gap, League
from brasileirao._choice.phases import ALL, are_related, phases_of, wanted_phases
from brasileirao._choice.progress import FULL_LEAGUE, most_played
from brasileirao._choice.references import Reference, references_in
from brasileirao._hosts import host_of
from brasileirao._identity.phases import Phase, phase_key
from brasileirao._search.addresses import Resolver, resolver_for
from brasileirao._search.anchors import Anchor
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import refuse
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao.rules._facts import Visit

#: The rest of a table that is in hand comes before any link that only promises one.
_PART_SCORE = 50


@dataclass
class PartLink:
    """A link to a group or a phase that the search follows."""

    reference: Reference
    lead: Lead
    #: The league that it stood beside, unless its page had none.
    origin: League | None
    is_read: bool = False
    #: The leagues on its page.
    leagues: Sequence[League] = ()


@dataclass
class Parts:
    """What one search has of the wanted competition, and the links to the rest."""

    search: Search
    leagues: list[League] = field(default_factory=list)
    links: list[PartLink] = field(default_factory=list)
    #: Where each link such as "Próximo grupo" leads, by its address as the page writes it.
    steps: dict[str, str] = field(default_factory=dict)
    #: When each page was read.
    times: dict[str | None, str] = field(default_factory=dict)
    #: The league that the search's best finding was made from, and its page.
    kept: tuple[League, Visit] | None = None

    @classmethod
    def of(cls, search: Search) -> Self:
        """Give a search's parts, which last from page to page."""
        for fact in search.lasting:
            if isinstance(fact, cls):
                return fact
        parts = cls(search)
        search.lasting.append(parts)
        return parts

    def extends_kept(self, league: League) -> bool:
        """Tell whether a league is the one that is kept, or another part of its competition."""
        if self.kept is None:
            return False
        kept, _ = self.kept
        return kept is league or are_related(kept, league)

    def link_to(self, visit: Visit) -> PartLink | None:
        """Give the link that led to a page, also through a redirect, a frame or a renderer."""
        return next((link for link in self.links if link.lead.path == visit.lead.path), None)

    def continues(self, league: League, visit: Visit) -> bool:
        """Tell whether a league is the part that a link promised. Its own page may not name the competition."""
        link = self.link_to(visit)
        if link is None or link.origin is None:
            return False
        return are_related(league, link.origin) and may_be_equal(league.identity.season, self.search.wanted.season)

    def add(self, visit: Visit, leagues: Sequence[League], on_page: Sequence[League]) -> None:
        """Take a page's leagues of the wanted competition. ``on_page`` are all that it has."""
        self.times[visit.page.url] = visit.time
        self.leagues += leagues
        link = self.link_to(visit)
        if link:
            link.is_read, link.leagues = True, on_page

    def leads_from(self, visit: Visit, main: League | None) -> list[Lead]:
        """Give the leads to the parts that a page links to. ``main`` is its league of the wanted competition."""
        if not self._may_have_parts(visit, main):
            return []
        resolve = resolver_for(visit.page)
        leads = []
        for reference in references_in(visit.page, visit.wanted.knowledge):
            url = _url_of(reference, resolve)
            if url is None:
                continue
            if reference.step:
                self.steps[reference.address] = url
            if self._may_follow(url, visit) and self._is_wanted(reference, main):
                leads.append(self._follow(reference, url, visit, main))
        return leads

    def phases(self, league: League) -> list[League]:
        """Give all that is in hand of a league's competition, phase by phase, with what each still lacks."""
        phases = self._in_hand(league)
        unread = self._unread_phases(league, phases)
        return [replace(phase, expected=(*self._missing_groups(phase), *unread)) for phase in phases]

    @property
    def _named_phase(self) -> str | None:
        """The key of the one phase that the user asked for, if any."""
        asked = self.search.arguments.phase
        if asked is None or asked == ALL:
            return None
        return phase_key(asked)

    def _in_hand(self, league: League) -> list[League]:
        """Give the phases of a league's competition that have been read."""
        return phases_of(league, self.leagues, self.search.wanted.knowledge.sport)

    def _may_have_parts(self, visit: Visit, main: League | None) -> bool:
        """Rule out the leagues that have one table all season, and the pages about something else."""
        wanted = self.search.wanted
        if self.search.is_paper or wanted.knowledge.sport.entrants:
            return False
        if main is None:
            if wanted.has_one_phase:
                return False
            return visit.bearing is Bearing.NAMES_IT or self.link_to(visit) is not None
        if main.has_one_phase or main.is_other_games:
            return self._named_phase is not None
        is_double_round_robin = FULL_LEAGUE <= len(main.rows) <= most_played(main.tables[0])
        return main.is_a_part or not is_double_round_robin

    def _may_follow(self, url: str, visit: Visit) -> bool:
        """A part is on the portal, or on the site that has the page in hand."""
        if refuse(self.search, url) or any(link.lead.url == url for link in self.links):
            return False
        return self.search.scope.is_home(url) or host_of(url) == host_of(visit.url)

    def _is_wanted(self, reference: Reference, main: League | None) -> bool:
        """Tell whether a reference names a group or a phase that the answer needs, and that is not in hand."""
        if main is None:
            return self._is_of_wanted_competition(reference) and self._wants_phase(reference.phase, [])
        if not _is_of_competition(reference, main):
            return False
        phases = self._in_hand(main)
        if reference.phase and reference.phase.key not in [phase.phase_key for phase in phases]:
            return self._wants_phase(reference.phase, phases)
        for phase in wanted_phases(phases, self.search.arguments.phase):
            for gap in named_gaps(phase, [reference]):
                return gap.key not in phase.group_keys
        return False

    def _is_of_wanted_competition(self, reference: Reference) -> bool:
        """Tell whether nothing over a reference names another competition or season."""
        wanted, section = self.search.wanted, reference.section
        if not may_be_equal(section.season, wanted.season):
            return False
        return all(wanted.bearing(name) is not Bearing.NAMES_ANOTHER for name in section.competition or ())

    def _wants_phase(self, phase: Phase | None, in_hand: Sequence[League]) -> bool:
        """Tell whether a phase that is not in hand is asked for or, by default, may be the current one."""
        if phase is None:
            return True
        if self._named_phase:
            return phase.key == self._named_phase
        if phase.is_knockout:
            return False
        if self.search.arguments.phase == ALL or not in_hand:
            return True
        return _may_come_after(phase, wanted_phases(in_hand, None)[0])

    def _follow(self, reference: Reference, url: str, visit: Visit, origin: League | None) -> Lead:
        """Make the lead of a link. Its text names the phase and the competition, since its page may not."""
        titles = []
        if origin is None:
            texts = (visit.page.headline, visit.page.title, visit.lead.text)
            titles = [text for text in texts if visit.wanted.bearing(text) is Bearing.NAMES_IT]
        elif reference.phase is None:
            reference = replace(reference, phase=self._phase_of_group(reference, origin))
        text = " - ".join([*reference.names, *titles[:1]])
        reasons = (f"a part of the table {_PART_SCORE:+g}",)
        path = (*visit.lead.path, text)
        lead = Lead(url, "link", text, Tier.USUAL, _PART_SCORE, reasons, path=path, hopped=visit.lead.hopped)
        self.links.append(PartLink(reference, lead, origin))
        return lead

    def _phase_of_group(self, reference: Reference, origin: League) -> Phase | None:
        """Give the one phase on a page that a link to a group can be of."""
        on_page = [phase for phase in self._in_hand(origin) if origin.urls & phase.urls]
        matching = [league.phase for league in on_page if is_group_of(reference, league)]
        return matching[0] if len(matching) == 1 else None

    def _missing_groups(self, phase: League) -> list[Gap]:
        """List what a phase's pages and links name, but for the groups that proved to be something else's."""
        gaps = list(phase.expected)
        elsewhere = set()
        for link in self.links:
            for gap in named_gaps(phase, [link.reference]):
                gaps.append(gap)
                if any(_is_elsewhere(other, phase) for other in link.leagues if gap.key in other.group_keys):
                    elsewhere.add(gap.key)
        reached = {address for address, url in self.steps.items() if self._has_table_from(url, phase)}
        return [gap for gap in gaps if gap.key not in elsewhere | reached]

    def _has_table_from(self, url: str, phase: League) -> bool:
        """Tell whether a phase has the teams of the page at an address, which may have redirected to another."""
        if url in phase.urls:
            return True
        there = [league for link in self.links if link.lead.url == url for league in link.leagues]
        return any(league.teams <= phase.teams for league in there)

    def _unread_phases(self, league: League, phases: Sequence[League]) -> list[Gap]:
        """List the phases that are still wanted, and whose pages have not been read."""
        if self._named_phase:
            return []
        in_hand = {phase.phase_key for phase in phases}
        gaps = []
        for link in self.links:
            phase = link.reference.phase
            if phase is None or phase.key in in_hand:
                continue
            if self._is_awaited(link, league) and self._wants_phase(phase, phases):
                gaps.append(Gap("", f"{phase.name} is on a page that was not read"))
        return gaps

    def _is_awaited(self, link: PartLink, league: League) -> bool:
        """Tell whether a link is of a league's competition, and its page has not been read by any way."""
        if link.is_read or link.lead.url in self.times:
            return False
        if link.origin is None or link.origin is league:
            return True
        return are_related(link.origin, league)


def _url_of(reference: Reference, resolve: Resolver) -> str | None:
    """Give where a reference leads: by an attribute, or else as an option of a form or by a script."""
    if reference.address:
        return resolve(reference.address)
    return Anchor(reference.element, resolve).url


def _is_of_competition(reference: Reference, main: League) -> bool:
    """Tell whether a reference is of the competition of the league beside it."""
    shows_parts = main.is_a_part or main.is_national
    if reference.is_boilerplate and not shows_parts:
        return False  # The site's menu has the phases of every competition.
    return reference.section.agrees_with(main.section)


def _may_come_after(phase: Phase, current: League) -> bool:
    """Tell whether a phase may be later than the latest in hand. A full league's turns are no phases."""
    if phase.is_turn and len(current.tables[0].rows) >= FULL_LEAGUE:
        return False
    if phase.order is None or phase.in_either_order:
        return True
    return current.phase is None or phase.order > current.order


def _is_elsewhere(other: League, phase: League) -> bool:
    """Tell whether a real table that a group's link led to is of another competition, season or phase."""
    if other.is_other_games:
        return False
    if not may_be_equal(other.phase_key, phase.phase_key):
        return True
    return not are_related(other, phase)
