"""Read one page of a season's search, and gather its games."""

from dataclasses import dataclass, replace

from brasileirao._identity.texts import season_in
from brasileirao._page.page import Page
from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead
from brasileirao._search.paging.parts import Part, Way, part_at
from brasileirao._search.paging.reading import Reading, read_tables, read_wanted, told_by_address
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit
from brasileirao._season.gathering import PageGames, is_one_round, only_round
from brasileirao.items import Match

#: A box of the latest scores shows a round or two. A page with more games is a list.
_LONGEST_TEASER = 20


@dataclass
class ListPage:
    """A page that was read for its games."""

    page: Page
    #: The page that a reader sees: this one, unless it is data or a fragment that a script loads into another.
    shown_in: Page
    lead: Lead
    #: The part that it was fetched as, if it was.
    part: Part | None
    reading: Reading
    #: How many of its games were new.
    new: int = 0

    @property
    def url(self) -> str:
        return self.page.url or ""

    @property
    def shown_url(self) -> str:
        return self.shown_in.url or ""

    @property
    def is_code(self) -> bool:
        """Whether it is one of another page's script files."""
        return self.part is not None and self.part.way in (Way.SCRIPT, Way.OTHER_SCRIPT)

    @property
    def begins_a_list(self) -> bool:
        """Whether it is the first page of a list or of a phase, and not one that paging has led to."""
        if self.part is None:
            return True
        return self.part.unit <= Unit.PHASE and self.part.way is Way.GIVEN

    @property
    def gave_games(self) -> bool:
        """Whether it has wanted games.

        A part that only repeats others has none, unless its number is their round: its server may ignore the number.
        """
        if not self.reading.wanted:
            return False
        if self.new or self.part is None or self.lead.kind == "render":
            return True
        own = self.own_part
        return own.counts(Unit.ROUND) and own.number == only_round(self.reading.wanted)

    @property
    def misses(self) -> int:
        """How many pages in a row have added nothing, up to and with this one."""
        if self.new or self.part is None:
            return 0
        if self.part.is_check or self.part.is_last_resort:
            return 0
        return self.part.misses + 1

    @property
    def own_part(self) -> Part:
        """Its own address as a part, with the round that its games show."""
        printed = only_round(self.reading.wanted)
        part = part_at(self.url, known_round=printed if is_one_round(self.reading.wanted) else None)
        part = replace(part, shown_in=self.shown_in, came_by=self.lead)
        if part.unit is Unit.ROUND and printed:
            part = replace(part, round=printed)
        if self.part:
            return replace(part, is_scripted=self.part.is_scripted, headers=self.part.headers)
        return part


def read_page(search: SeasonSearch, page: Page, lead: Lead, part: Part | None, *, is_named: bool) -> ListPage:
    """Read a page's games and tables. A part is read as what its list is known to be."""
    gathering = search.gathering
    shown_in, read_as, season = page, lead, None
    if part and part.shown_in and not page.title:
        shown_in = part.shown_in
        read_as = replace(lead, text=f"{shown_in.headline} {shown_in.title}")
        season = gathering.season or season_in(read_as.text)
    if part:
        is_named = True
        read_as = replace(read_as, text=gathering.competition or read_as.text)
    reading = read_wanted(page, search, gathering, read_as, is_named=is_named, season=season)
    if not gathering.pages:  # These games begin the list, and only the page over them may tell its season.
        reading.wanted = [replace(game, season=game.season or season) for game in reading.wanted]
    listed = ListPage(page, shown_in, lead, part, reading)
    search.passed_over += [(listed.url, objection) for objection in reading.objections]
    search.add_tables(read_tables(page, search, read_as.text))
    return listed


def gather_page(search: SeasonSearch, listed: ListPage, time: str, *, is_view: bool = False) -> None:
    """Add a page's games to the season. ``time`` is when it was fetched.

    ``is_view`` says that a browser shows it after a control was operated, so that its address tells nothing.
    """
    games = _games_to_add(search, listed, is_view)
    if not games:
        return
    games = [replace(game, start_url=search.start.url, scraped_at=time) for game in games]
    is_paged = any([is_view, listed.part, listed.own_part.template])
    page = PageGames(listed.url, games, is_teaser=not is_paged and _may_be_teaser(games))
    listed.new = search.gather(page, is_part=listed.part is not None)
    listed.reading.wanted = search.gathering.of_season(games)
    if not is_paged:
        search.note_default_round(games)


def _games_to_add(search: SeasonSearch, listed: ListPage, is_view: bool) -> list[Match]:
    """Give the games to add, with what their address tells of them. A page that is not what was asked for has none."""
    part, games = listed.part, listed.reading.wanted
    held = search.gathering.held_among(games)
    if part and part.is_check and not _passes_check(search, part, games, held):
        listed.reading.wanted = []
        return []
    if len(held) < len(games):
        return games if is_view else told_by_address(games, _telling_part(listed))

    # All are here already, so the server may be ignoring the number in the address.
    if part and games:
        search.plan.family_of(part).repeats |= not part.is_check
        if len({only_round(held), only_round(games)} - {None}) > 1:  # It prints the round that was asked for.
            return []
        if not is_view and _tells_missing_round(search, part, held):
            return told_by_address(games, _telling_part(listed))
    if all(game.round for game in held) and not _have_rounds(games):
        return [replace(game, round=only_round(held)) for game in games]
    return games


def _have_rounds(games: list[Match]) -> bool:
    return any(game.round for game in games)


def _may_be_teaser(games: list[Match]) -> bool:
    return len(games) <= _LONGEST_TEASER and not _have_rounds(games)


def _tells_missing_round(search: SeasonSearch, part: Part, held: list[Match]) -> bool:
    """Tell whether an address may give a round to games that came without one. Its family must have given others."""
    if part.round is None or _have_rounds(held):
        return False
    return search.plan.family_of(part).fruitful is not None


def _telling_part(listed: ListPage) -> Part:
    """Give the part whose address says what a page is. After a redirect to another round, that is the page's own."""
    if listed.part and page_key(listed.part.url) == page_key(listed.url):
        return listed.part
    return listed.own_part


def _passes_check(search: SeasonSearch, part: Part, games: list[Match], held: list[Match]) -> bool:
    """Tell whether a script's template gives this list's games, and if so have it varied.

    Asked for the round or the day that the page shows, it must give the same games. That also tells a round that is
    counted from 0. A template for the women's league, with the same clubs, gives others.
    """
    if not held:
        search.plan.check_lower(part)
        return False
    if part.round:
        part = replace(part, round=only_round([*held, *games]) or part.round)
    search.plan.trust(part)
    search.plan.vary(part)
    return True
