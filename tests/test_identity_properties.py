"""Real seasons among misleading years, names, places and rival tables: the identity is right or empty."""

from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from brasileirao import extract_matches, extract_standings
from tests.support.markup import html_table, page
from tests.support.seasons import ENGLISH, SERIE_B, league_of, plain_rows, results, table

SEASONS = st.sampled_from([2007, 2013, 2022, 2023])
YEARS = st.sampled_from([1998, 2006, 2008, 2012, 2014, 2021, 2022, 2023, 2024, 2027, 2080])
NAMES = ["Brasileirão", "Série A", "Série B", "Libertadores", "Copa do Brasil", "Paulistão", "Premier League"]
TITLES = st.builds("{} {}".format, st.sampled_from(NAMES), YEARS)
SENTENCES = st.builds(
    str.format,
    st.sampled_from(
        [
            "Quem vai à Libertadores {}",
            "Rebaixados para a Série B {}",
            "Teams promoted from {} Série B",
            "No ar desde {}",
            "Veja também o Brasileirão Sub-20 {}",
        ]
    ),
    YEARS,
)
PEOPLE_AND_PLACES = st.sampled_from(
    ["Gol: Bruno Mineiro", "Júnior Baiano", "Alemão", "Paulista", "[Carioca 12', Júnior 80']", "Bragança Paulista - SP"]
)
TEXTS = st.one_of(TITLES, SENTENCES, PEOPLE_AND_PLACES)
ELEMENTS = st.builds("<{0}>{1}</{0}>".format, st.sampled_from(["h1", "h2", "h4", "p", "div"]), TEXTS)
ADDRESSES = st.builds("http://portal.test/{}/{}".format, st.sampled_from(["serie-b", "fase", "saison_id"]), YEARS)
RIVALS = st.sampled_from([league_of(SERIE_B), league_of(ENGLISH), table(2007), table(2022)])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    SEASONS, st.sampled_from([20, 190, 380]), st.lists(ELEMENTS, max_size=3), TEXTS, ADDRESSES, RIVALS, st.booleans()
)
def test_a_whole_table_is_what_its_clubs_say(season, games, above, title, url, rival, rival_first):
    own = table(season, games)
    tables = ["".join(above) + html_table(own), "<h2>Outra tabela</h2>" + html_table(rival)]
    rows = extract_standings(page(*(tables[::-1] if rival_first else tables), title=title), url=url)
    truths = [(own, "serie-a", season), (league_of(SERIE_B), "serie-b", 2024)]
    truths += [(table(year), "serie-a", year) for year in (2007, 2022)]
    expected = {(competition, year) for truth, competition, year in truths if truth == plain_rows(rows)}
    found = {(row.competition, row.season) for row in rows}
    if expected:
        assert found == expected
    else:
        assert plain_rows(rows) == league_of(ENGLISH)
        assert not {competition for competition, _ in found} & {"serie-a", "serie-b"}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(SEASONS, st.integers(5, 12), st.lists(st.one_of(SENTENCES, PEOPLE_AND_PLACES), max_size=3), SENTENCES)
def test_a_teaser_is_right_or_empty(season, size, above, title):
    markup = page(*(f"<p>{text}</p>" for text in above), html_table(table(season)[:size]), title=title)
    rows = extract_standings(markup)
    assert len(rows) == size
    assert rows[0].competition in ("serie-a", None)
    assert rows[0].season in (season, None)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    SEASONS,
    st.integers(2, 4),
    st.booleans(),
    st.dictionaries(st.integers(0, 39), st.one_of(SENTENCES, PEOPLE_AND_PLACES), max_size=6),
    TEXTS,
    ADDRESSES,
)
def test_a_run_of_games_has_one_identity(season, rounds, is_dated, between, title, url):
    lines = []
    for index, (home, scored, conceded, away) in enumerate(results(season)[: 10 * rounds]):
        if index % 10 == 0:
            lines.append(f"<h3>{index // 10 + 1}ª rodada</h3>")
        day = f"{date(season, 5, 13) + timedelta(weeks=index // 10):%d/%m/%Y} " if is_dated else ""
        lines.append(f"<p>{day}{home} {scored} x {conceded} {away}</p>")
        if index in between:
            lines.append(f"<p>{between[index]}</p>")
    matches = extract_matches(page(*lines, title=title), url=url)
    assert [(match.competition, match.season) for match in matches] == [("serie-a", season)] * 10 * rounds
