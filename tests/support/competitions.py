"""Made-up groups and phases, and the ways in which a page may set tables side by side."""

import json
import random
from itertools import permutations

from tests.support.markup import COLUMNS, TITLES, html_table
from tests.support.seasons import table_of

SERIE_C = [
    *("Botafogo-PB", "Athletic Club", "Ferroviária", "São Bernardo", "Volta Redonda", "Ypiranga", "Londrina", "Remo"),
    *("Náutico", "CSA", "Figueirense", "Tombense", "Confiança", "ABC", "Caxias", "Floresta", "Sampaio Corrêa"),
    *("Aparecidense", "Ferroviário", "São José-RS"),
]
CARIOCA = ["Flamengo", "Fluminense", "Vasco", "Botafogo", "Bangu", "Madureira"]


def played(teams, seed=0, turns=2, unplayed=0):
    """The table of a round-robin with seeded scores."""
    luck = random.Random(seed)
    pairs = [pair for pair in permutations(teams, 2) if turns == 2 or pair[0] < pair[1]]
    luck.shuffle(pairs)
    return table_of([(home, luck.randrange(4), luck.randrange(3), away) for home, away in pairs[unplayed:]])


def group(letter, size=4, **options):
    return played([f"Clube {letter}{own}" for own in "aeiouybcdf"[:size]], seed=letter, **options)


def blocks(rows):
    lines = [TITLES, *([row[name] for name in COLUMNS] for row in rows)]
    cells = ("".join(f"<span>{cell}</span>" for cell in line) for line in lines)
    return "<div>" + "".join(f"<div class=row>{line}</div>" for line in cells) + "</div>"


def headed(tables):
    return "".join(f"<h2>{label}</h2>{html_table(rows)}" for label, rows in tables)


def captioned(tables):
    return "".join(html_table(rows, caption=label) for label, rows in tables)


def in_boxes(tables):
    return "".join(f"<div><div class=title>{label}</div>{html_table(rows)}</div>" for label, rows in tables)


def in_blocks(tables):
    return "".join(f"<section><h3>{label}</h3>{blocks(rows)}</section>" for label, rows in tables)


def in_tabs(tables):
    """The first tab is the open one."""
    bar = panels = ""
    for at, (label, rows) in enumerate(tables):
        bar += f"<button role=tab aria-controls=p{at} aria-selected={str(not at).lower()}>{label}</button>"
        panels += f"<div role=tabpanel id=p{at}>{html_table(rows)}</div>"
    return f"<div role=tablist>{bar}</div>{panels}"


def in_accordion(tables):
    """The first part is the open one."""
    parts = (f"<summary>{label}</summary>{html_table(rows)}</details>" for label, rows in tables)
    return "<details open>" + "<details>".join(parts)


def in_json(tables):
    data = {"tables": [{"name": label, "rows": rows} for label, rows in tables]}
    return f"<script type=application/json>{json.dumps(data)}</script>"


LAYOUTS = [headed, captioned, in_boxes, in_blocks, in_tabs, in_accordion, in_json]
