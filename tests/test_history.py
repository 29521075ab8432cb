"""Several seasons and competitions in one crawl."""

from collections import Counter

import pytest

from brasileirao._knowledge import load_knowledge
from brasileirao._search.arguments import Arguments
from brasileirao.errors import ArgumentError
from tests.support.markup import html_table, link, page, tr
from tests.support.seasons import league_of, results, table

YEARS = range(2004, 2024)
#: No list of clubs tells their season, so only the page can.
UNKNOWN = league_of([f"Esporte Clube {letter}{letter.lower()}" for letter in "ABCDEFGHIJKLMNOPQRST"])
MENU = link("Futebol", "/futebol") + link("Classificação", "/atual") + link("Notícias", "/noticias")


def clubs_of(year, competition="serie-a"):
    clubs = load_knowledge().clubs
    (roster,) = [one for one in clubs.rosters if (one.competition, one.season) == (competition, year)]
    return [clubs.clubs[club].name for club in sorted(roster.clubs)][:20]


def season_page(year, *more, name="Série A", competition="serie-a"):
    title = f"Brasileirão {name} {year}"
    return page(f"<h1>{title}</h1>", html_table(league_of(clubs_of(year, competition))), *more, title=title)


def seasons_in(run):
    return Counter((item["competition"], item["season"]) for item in run.items)


def whole(years, competition="serie-a", size=20):
    return {(competition, year): size for year in years}


def index_archive(years=YEARS):
    """A home page with a menu, and a list of bare years whose addresses say nothing."""
    index = page(MENU, *(link(str(year), f"/e?id={year % 97}") for year in years), title="Arquivo")
    pages = {f"/e?id={year % 97}": season_page(year, MENU) for year in years}
    home = page(MENU, link("Temporadas anteriores", "/arquivo"))
    return pages | {"/": home, "/arquivo": index, "/futebol": page(MENU), "/atual": season_page(2024, MENU)}


def chain_archive():
    """Each season links only to the one before."""
    pages = {f"/p{year % 97}": season_page(year, link("Temporada anterior", f"/p{year % 97 - 1}")) for year in YEARS}
    return pages | {"/": pages[f"/p{2023 % 97}"], f"/p{2004 % 97}": season_page(2004)}


def menu_archive():
    """Every page has the same form, with a menu of the seasons."""
    options = "".join(f"<option>{year}</option>" for year in YEARS)
    form = f'<form action="/t"><select name="ano">{options}</select></form>'
    return {f"/t?ano={year}": season_page(year, form) for year in YEARS} | {"/": season_page(2023, form)}


def paged_archive(onward="Mais antigas"):
    """The list of seasons has two pages, and the home page has the newest table."""

    def index(years, *more):
        return page(*(link(f"Brasileirão {year}", f"/{year}/") for year in years), *more)

    return {f"/{year}/": season_page(year) for year in YEARS} | {
        "/": season_page(2023, link("Edições anteriores", "/lista")),
        "/lista": index(YEARS[10:], link(onward, "/lista?p=2")),
        "/lista?p=2": index(YEARS[:10]),
    }


def numbered_archive():
    return paged_archive("2")


def archive_by_period():
    """The start links to decades and ranges, and only their pages to the seasons."""
    periods = {"Anos 2000": YEARS[:6], "2010-2019": YEARS[6:16], "Década de 2020": YEARS[16:]}
    pages = {f"/{year}/": season_page(year) for year in YEARS}
    for name, years in zip("abc", periods.values(), strict=True):
        pages[f"/{name}"] = page(*(link(str(year), f"/{year}/") for year in years), title="Brasileirão")
    return pages | {"/": page(*(link(text, f"/{name}") for name, text in zip("abc", periods, strict=True)))}


def encyclopedia():
    """The start lists the editions by their full names, beside a headline and the editions of a cup."""
    editions = (link(f"Campeonato Brasileiro de Futebol de {year} - Série A", f"/a{year % 97}") for year in YEARS)
    cups = (link(f"Copa do Brasil {year}", f"/copa/{year}") for year in (2001, 2002))
    pages = {f"/a{year % 97}": season_page(year, link("Futebol", "/futebol")) for year in YEARS}
    return pages | {"/": page(*editions, *cups, link("Futebol", "/futebol")), "/futebol": page()}


@pytest.mark.parametrize(
    ("archive", "season"),
    [
        (index_archive, "2004-2023"),
        (chain_archive, "all"),
        (menu_archive, "all"),
        (paged_archive, "all"),
        (numbered_archive, "all"),
        (encyclopedia, "all"),
    ],
)
def test_twenty_seasons_in_at_most_24_requests(serve, crawl, archive, season):
    site = serve(archive())
    run = crawl(site.url, season=season)
    assert (run.status, seasons_in(run)) == (0, whole(YEARS)), run.log
    assert len(set(site.requests)) == len(site.requests) <= 24, site.requests
    assert "[20" in run.log
    assert "found serie-a 2004-2023." in run.log


def test_the_end_names_what_was_not_found_and_no_table_stands_in_for_it(serve, crawl):
    pages = index_archive([2019, 2021, 2022, 2023]) | {"/atual": page(html_table(UNKNOWN))}
    del pages[f"/e?id={2022 % 97}"]
    site = serve(pages)
    run = crawl(site.url, season="2016-2023")
    assert (run.status, seasons_in(run), len(run.items)) == (3, whole([2019, 2021, 2023]), 60), run.log
    assert "[8/8] serie-a 2016: nothing" in run.log
    assert "found serie-a 2019,2021,2023; not found: serie-a 2016-2018,2020,2022." in run.log.splitlines()[-2]
    assert len(set(site.requests)) == len(site.requests)


def test_a_list_that_is_split_by_period_is_read_whole_or_where_needed(serve, crawl):
    site = serve(archive_by_period())
    run = crawl(site.url, season="all")
    assert (run.status, seasons_in(run), len(site.visited)) == (0, whole(YEARS), 24), run.log
    site = serve(archive_by_period())
    assert seasons_in(crawl(site.url, season="2005,2021")) == whole([2005, 2021])
    assert site.visited == ["/", "/c", "/2021/", "/a", "/2005/"]


def test_all_names_a_listed_season_whose_page_is_gone_but_not_a_blogs_year(serve, crawl):
    pages = index_archive([2021, 2022, 2023])
    del pages[f"/e?id={2022 % 97}"]
    pages["/arquivo"] = pages["/arquivo"].replace("<a ", link("2015", "/textos/2015") + "<a ", 1)
    run = crawl(serve(pages).url, season="all")
    assert (run.status, "found serie-a 2021,2023,2024; not found: serie-a 2022." in run.log) == (3, True), run.log


def test_lists_of_competitions_and_of_seasons(serve, crawl):
    pages, home = {}, []
    for name, competition in (("Série A", "serie-a"), ("Série B", "serie-b")):
        home.append(link(name, f"/{competition}/"))
        years = (2021, 2022, 2023)
        pages[f"/{competition}/"] = page(*(link(str(year), f"{year}") for year in years), title=name)
        pages |= {f"/{competition}/{year}": season_page(year, name=name, competition=competition) for year in years}
    site = serve(pages | {"/": page(*home)})
    run = crawl(site.url, season="2021,2023", competition="serie-a,serie-b")
    assert (run.status, seasons_in(run)) == (0, whole([2021, 2023]) | whole([2021, 2023], "serie-b")), run.log
    assert len(site.visited) == 7


def test_a_given_max_pages_is_for_all_the_seasons_together(serve, crawl):
    site = serve(index_archive())
    run = crawl(site.url, season="2004-2023", max_pages=5)
    assert (run.status, seasons_in(run), len(site.visited)) == (3, whole([2021, 2022, 2023]), 5), run.log
    assert "not found: serie-a 2004-2020." in run.log


def test_matches_of_two_seasons_take_more_than_the_default_max_pages(serve, crawl):
    pages = {"/": page(*(link(f"Brasileirão {year}", f"/{year}/1") for year in (2022, 2023)))}
    for year in (2022, 2023):
        for number in range(1, 39):
            games = results(year)[10 * number - 10 : 10 * number]
            rows = "".join(tr([home, f"{scored} x {conceded}", away]) for home, scored, conceded, away in games)
            following = link(f"Rodada {number + 1}", f"/{year}/{number + 1}") if number < 38 else ""
            title = f"Brasileirão Série A {year} - Rodada {number}"
            pages[f"/{year}/{number}"] = page(f"<h1>{title}</h1><table>{rows}</table>", following, title=title)
    site = serve(pages)
    run = crawl(site.url, spider="matches", season="all")
    assert (run.status, seasons_in(run), len(site.visited)) == (0, whole([2022, 2023], size=380), 77), run.log
    assert "found serie-a 2022,2023." in run.log


def test_a_start_that_cannot_be_read_is_tried_once(serve, crawl, tmp_path):
    second = season_page(2023, name="Série B", competition="serie-b")
    good, bad = serve({"/": page(link("Série B", "/b"), html_table(table())), "/b": second}), serve({})
    (tmp_path / "starts").write_text(f"{bad.url}\n{good.url}\n")
    run = crawl(f"@{tmp_path / 'starts'}", competition="serie-a,serie-b")
    assert (run.status, seasons_in(run), bad.visited) == (3, whole([2023]) | whole([2023], "serie-b"), ["/"]), run.log
    assert f"From {bad.url}/, not found: serie-a and serie-b." in run.log


def test_all_finds_seasons_that_no_link_names(serve, crawl):
    def section(year):
        return f"<h2>Brasileirão Série A {year}</h2>{html_table(league_of(clubs_of(year)))}"

    older = {f"/t{year % 97}": season_page(year) for year in (2020, 2019, 2015)}
    home = page(*map(section, (2023, 2022, 2021)), *(link("Ver tabela", path) for path in older), title="Brasileirão")
    site = serve(older | {"/": home})
    run = crawl(site.url, season="all")
    assert (run.status, seasons_in(run), len(site.visited)) == (0, whole([2015, *range(2019, 2024)]), 4), run.log


def test_one_past_season_is_found_through_the_list_too(serve, crawl, tmp_path):
    archives = index_archive([2009, 2010]), numbered_archive(), archive_by_period()
    (starts := tmp_path / "starts").write_text("\n".join(serve(archive).url for archive in archives))
    assert seasons_in(crawl(f"@{starts}", season=2009)) == whole([2009], size=60)


def test_a_limit_of_scrapys_keeps_the_seasons_found_and_names_the_rest(serve, crawl):
    run = crawl(serve(menu_archive()).url, "-s", "CLOSESPIDER_ITEMCOUNT=30", season="2004-2023")
    oldest = min(item["season"] for item in run.items)
    assert (run.status, seasons_in(run)) == (3, whole(range(oldest, 2024))), run.log
    assert f"not found: serie-a 2004-{oldest - 1}." in run.log


def test_the_papers_strategy_cannot_tell_seasons_apart():
    with pytest.raises(ArgumentError, match="strategy: paper"):
        Arguments.parse({"start": "portal.test", "season": "all", "strategy": "paper"})
