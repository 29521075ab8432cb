"""The sets of features that can be asked for by name."""

from collections.abc import Iterable
from functools import cache

from brasileirao._page.page import Page
from brasileirao._pagetype.collectors import COLLECTORS, Values
from brasileirao._pagetype.dom import nodes_of
from brasileirao._pagetype.structure import structural_features
from brasileirao.errors import ArgumentError

STRUCTURE = "structure"
#: The best collector of each of the paper's three studies.
UNION, _UNITED = "union", ("EN2", "ET2", "EC4")
SETS = (*COLLECTORS, UNION, STRUCTURE)


def read_sets(value: str) -> list[str]:
    """Read names such as ``en2,EC4``, or ``all``."""
    known = {name.lower(): [name] for name in SETS} | {"all": list(SETS)}
    names = []
    for name in map(str.strip, value.split(",")):
        if name.lower() not in known:
            raise ArgumentError(f"--features: {name!r} is none of {', '.join(SETS)}, all")
        names += known[name.lower()]
    return list(dict.fromkeys(names))


def collect(page: Page, sets: Iterable[str]) -> dict[str, Values]:
    """Give each set's values. They are named as in ``EN1_nodes``, so that sets can stand side by side."""
    nodes = cache(lambda: nodes_of(page.root))  # Only the paper's collectors need them.
    found: dict[str, Values] = {}
    for name in sets:
        found[name] = {}
        for part in _UNITED if name == UNION else [name]:
            values = structural_features(page.root) if part == STRUCTURE else COLLECTORS[part](nodes())
            found[name] |= {f"{part}_{key}": value for key, value in values.items()}
    return found
