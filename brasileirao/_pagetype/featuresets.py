"""The sets of features that can be asked for by name."""

from collections.abc import Iterable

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
    parts = {name: _UNITED if name == UNION else (name,) for name in sets}
    needed = {part for group in parts.values() for part in group}
    nodes = nodes_of(page.root) if needed - {STRUCTURE} else []
    found = {part: structural_features(page.root) if part == STRUCTURE else COLLECTORS[part](nodes) for part in needed}
    return {
        name: {f"{part}_{key}": value for part in group for key, value in found[part].items()}
        for name, group in parts.items()
    }
