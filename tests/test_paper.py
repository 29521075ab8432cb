"""The wrapper paper's experiments."""

import pytest

from tests.support.seasons import FIGURES, FIXTURES
from tests.support.server import folder

FIGURE_3 = [
    (1, "São Paulo", 60, 27, 18, 6, 3, 42, 8, 34, 74),
    (2, "Cruzeiro", 51, 27, 16, 3, 8, 63, 44, 19, 63),
    (3, "Grêmio", 44, 27, 13, 5, 9, 29, 26, 3, 54),
    (4, "Palmeiras", 43, 27, 12, 7, 8, 34, 34, 0, 53),
]


@pytest.mark.parametrize(
    ("portal", "sensitivity", "pages"),
    [
        ("terra", 10, "esportes show brasileiro futebol classificacao"),
        ("terra", 5, "esportes brasileiro futebol classificacao"),
        (
            "uol",
            10,
            "esporte futebol areia outros motor f1-classificacao basquete basquete-classificacao "
            "areia-campeonatos brasileirao classificacao",
        ),
        ("uol", 6, "esporte futebol brasileirao classificacao"),
    ],
    ids=["terra takes 6", "terra takes 5", "uol takes 12", "uol takes 5"],
)
def test_the_papers_searches(serve, crawl, portal, sensitivity, pages):
    site = serve(folder(FIXTURES / "portals" / portal))
    run = crawl(site.url, strategy="paper", sensitivity=sensitivity)
    assert site.visited == ["/", *(f"/{name}.html" for name in pages.split())]
    rows = [(i["position"], i["team"]["name"], *map(i.get, FIGURES), i["percentage"]) for i in run.items]
    assert (run.status, rows[:4], len(rows)) == (0, FIGURE_3, 20)
    assert run.items[0]["team"] == {
        "name": "São Paulo",
        "id": "sao-paulo",
        "canonical_name": "São Paulo",
        "state": "SP",
    }
    assert {(i["status"], i["competition"], i["season"]) for i in run.items} == {("verified", "serie-a", 2007)}


@pytest.mark.parametrize(("portal", "shortest"), [("terra", 4), ("uol", 5), ("demo", 4)])
def test_best_first_takes_the_shortest_path(serve, crawl, portal, shortest):
    site = serve(folder(FIXTURES / "portals" / portal))
    run = crawl(site.url)
    assert (run.status, len(run.items), len(site.visited)) == (0, 20, shortest)
