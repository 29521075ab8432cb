"""Make a template of an address that a page writes with holes in it: "/api/{ano}/rodada/{n}"."""

import re
from collections.abc import Callable, Iterator

from brasileirao._knowledge.paging import paging_words
from brasileirao._search.addresses import Resolver
from brasileirao._search.paging.templates import Template, Unit, unit_between, unit_named
from brasileirao._text import uncamel, words_of

#: Gives the text that a variable holds, if the page tells.
Lookup = Callable[[str], str | None]

#: "${n}", "{{n}}", "{n}", "[n]", "__N__", "/:n" and "%d".
_HOLE = re.compile(
    r"\$?\{\{?([^{}]{0,80})\}\}?|\[(\w+)\]|__([A-Za-z_]+?)__|(?<=[/=]):([A-Za-z]\w*)|%[sd](?![0-9A-Fa-f])"
)
#: It stands for the number while the address is resolved, which leaves such a word as it is.
_MARK = "brasileiraonumber"
#: The orders in which a script may write a day, when nothing on the page shows it.
_DAY_FORMS = ("%Y-%m-%d", "%Y%m%d")
#: A variable may be made of others. A longer chain is a loop.
_MOST_DEPTH = 3


def has_hole(written: str) -> bool:
    """Tell whether an address has a hole, or ends where a number would be added.

    >>> has_hole("/rodada/{n}"), has_hole("/jogos?rodada="), has_hole("/jogos?rodada=5")
    (True, True, False)
    """
    return _HOLE.search(written) is not None or _awaits_number(written)


def filled(written: str, lookup: Lookup, depth: int = _MOST_DEPTH) -> str:
    """Fill each hole whose variable the page tells, except the one that pages the list.

    >>> filled("/api/${liga.id}/rodada/${n}", {"liga.id": "77", "n": "38"}.get)
    '/api/77/rodada/${n}'
    """

    def value_of(hole: re.Match[str]) -> str:
        value = None if _unit_of(hole) else lookup(_name_of(hole))
        if value is None or not depth:
            return hole[0]
        return filled(value, lookup, depth - 1)

    return _HOLE.sub(value_of, written)


def templates_in(written: str, lookup: Lookup, resolve: Resolver) -> Iterator[Template]:
    """Give the template that an address with holes makes, if all but the hole that pages the list can be filled."""
    written = _with_one_hole(written, lookup)
    holes = list(_HOLE.finditer(written))
    if len(holes) != 1:
        return
    unit = _unit_of(holes[0])
    if unit is None and paging_words().games.find(written):
        unit = Unit.ROUND
    url = resolve(_HOLE.sub(_MARK, written))
    if unit is None or not url or _MARK not in url.partition("//")[2].partition("/")[2]:
        return
    before, _, after = url.partition(_MARK)
    for form in _DAY_FORMS if unit is Unit.DAY else ("",):
        yield Template(before, after, unit, form)


def _with_one_hole(written: str, lookup: Lookup) -> str:
    """Fill what can be filled. If that leaves no hole, the last one was the number, set to its first value."""
    if _awaits_number(written):
        written += "{}"
    result = filled(written, lookup)
    if _awaits_number(result):
        return result + "{}"
    holes = list(_HOLE.finditer(written))
    if holes and not _HOLE.search(result):
        last = holes[-1]
        if re.fullmatch(r"\d\d?", filled(last[0], lookup)):
            return filled(written[: last.start()], lookup) + "{}" + written[last.end() :]
    return result


def _awaits_number(written: str) -> bool:
    return written.endswith(("=", "/", "-")) and unit_between(written, "") is not None


def _name_of(hole: re.Match[str]) -> str:
    """Give a hole's variable, without a call around it: "encodeURIComponent(liga)" is "liga"."""
    name = "".join(group for group in hole.groups() if group).strip()
    return name.rpartition("(")[2].rstrip(")") or name


def _unit_of(hole: re.Match[str]) -> Unit | None:
    """Tell what a hole counts, by the word beside it or else by its variable's name."""
    unit = unit_between(hole.string[: hole.start()], hole.string[hole.end() :])
    if unit:
        return unit
    name = _name_of(hole)
    # "data.id" is a field of some data, and a one-letter name is a minifier's.
    for word in words_of(uncamel(name.rpartition(".")[2])):
        if len(word) > 1 and unit_named(word):
            return unit_named(word)
    return None
