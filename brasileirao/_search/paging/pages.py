"""Read one page of a season's search, and gather its games."""

from dataclasses import dataclass, replace

from brasileirao._identity.texts import season_in
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.parts import Part, part_at
from brasileirao._search.paging.reading import Reading, of_season, only_round, read_tables, read_wanted, told_by_address
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit, template_of
from brasileirao._season.gathering import PageGames, is_one_round
from brasileirao.items import Match

#: A box of the latest scores shows about a round. A page with more games is a list.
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
    def own_part(self) -> Part:
        """Its own address as a part, with the round that its games show."""
        url, games = self.page.url or "", self.reading.wanted
        printed = only_round(games)
        part = part_at(url)
        numbered = template_of(url, printed if is_one_round(games) else None)
        if numbered:
            template, number = numbered
            part = replace(part, unit=template.unit, template=template, number=number)
        if part.unit is Unit.ROUND:
            part = replace(part, round=printed or part.round)
        part = replace(part, shown_in=self.shown_in, came_by=self.lead)
        if self.part:
            return replace(part, is_scripted=self.part.is_scripted, headers=self.part.headers)
        return part


def read_page(search: SeasonSearch, page: Page, lead: Lead, part: Part | None, *, is_named: bool) -> ListPage:
    """Read a page's games and tables. Data and fragments are read as what their list is known to be."""
    gathering = search.gathering
    shown_in, read_as, season = page, lead, None
    if part and part.shown_in and not page.title:
        shown_in = part.shown_in
        title = f"{shown_in.headline} {shown_in.title}"
        read_as = replace(lead, text=gathering.competition or title)
        season = gathering.season or season_in(title)
    elif part and gathering.competition:
        read_as = replace(lead, text=gathering.competition)
    reading = read_wanted(page, search, gathering, read_as, is_named=is_named or part is not None, season=season)
    if season and not gathering.pages:
        reading.wanted = [replace(game, season=game.season or season) for game in reading.wanted]
    search.passed_over += [(page.url or "", objection) for objection in reading.objections]
    search.note_tables(read_tables(page, search, read_as.text))
    return ListPage(page, shown_in, lead, part, reading)


def gather_page(search: SeasonSearch, listed: ListPage, time: str, *, is_view: bool = False) -> None:
    """Add a page's games to the season. ``time`` is when it was fetched.

    ``is_view`` says that a browser shows it after a control was operated, so that its address tells nothing.
    """
    part, games = listed.part, listed.reading.wanted
    if part and part.is_check and not _passes_check(search, part, games):
        listed.reading.wanted = games = []
    if not games:
        return
    held = search.gathering.held_among(games)
    is_repeat = len(held) == len(games)
    rounds = only_round(held), only_round(games)
    if part and is_repeat and all(rounds) and rounds[0] != rounds[1]:
        return  # The server prints the round that was asked for over the games of another.
    if not is_view and (not is_repeat or _may_label_again(search, part, held)):
        games = told_by_address(games, _telling_part(listed))
    games = [replace(game, start_url=search.start.url, scraped_at=time) for game in games]
    is_paged = is_view or part is not None or listed.own_part.template is not None
    has_rounds = any(game.round for game in games)
    is_teaser = not is_paged and not has_rounds and len(games) <= _LONGEST_TEASER
    listed.new = search.gather(PageGames(listed.page.url or "", games, is_teaser), is_part=part is not None)
    listed.reading.wanted = of_season(games, search.gathering)
    if not is_paged and only_round(games):
        search.note_default_round(games)


def _telling_part(listed: ListPage) -> Part:
    """Give the part whose address says what a page is. After a redirect to another round, that is the page's own."""
    own = listed.own_part
    if listed.part and listed.part.url == own.url:
        return listed.part
    return own


def _may_label_again(search: SeasonSearch, part: Part | None, held: list[Match]) -> bool:
    """Tell whether an address may give a round to games that came without one.

    It may once its family has given other games. Until then, the server may be ignoring the number.
    """
    if part is None or not search.plan.is_fruitful(part):
        return False
    return part.round is not None and not any(game.round for game in held)


def _passes_check(search: SeasonSearch, part: Part, games: list[Match]) -> bool:
    """Tell whether a script's template gives this list's games, and if so have it varied.

    Asked for the round or the day that the page shows, it must give the same games. That also tells a round that is
    counted from 0. A template for the women's league, with the same clubs, gives others.
    """
    held = search.gathering.held_among(games)
    if held:
        number = only_round(held) or only_round(games) or part.round
        search.plan.trust(part)
        search.plan.vary(replace(part, round=number if part.round else None))
        return True
    search.plan.check_lower(part)
    return False
