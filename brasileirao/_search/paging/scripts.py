"""Find the addresses that a script puts together. Scripts are read, never run."""

import re
from collections.abc import Iterator, Sequence

from brasileirao._knowledge.naming import naming_words
from brasileirao._page.page import Page
from brasileirao._page.scripts import unquote
from brasileirao._search.paging.templates import unit_named
from brasileirao._text import uncamel

_STRING = r"""(?:"[^"\s<>]{0,300}"|'[^'\s<>]{0,300}'|`[^`\n<]{0,300}`)"""
_BRACKETS = r"\((?:[^()\n]|\([^()\n]{0,60}\)){0,80}+\)"
_VARIABLE = rf"(?:[\w$.]{{1,80}}+(?:{_BRACKETS}[\w$.]{{0,40}}+){{0,3}}+|{_BRACKETS})"
_TERM = re.compile(rf"({_STRING})|({_VARIABLE})")
_PLUS = r"\s{0,40}+\+\s{0,40}+"
#: Texts and variables joined by "+", with at least one text.
_SUM = rf"(?:(?<![\w$.])[\w$.]{{1,80}}+{_PLUS}){{0,2}}{_STRING}(?:{_PLUS}(?:{_STRING}|{_VARIABLE})){{0,12}}+"
_SUMS = re.compile(_SUM)
#: What compilers make of a template: "/rodada/".concat(n, "/jogos").
_CONCAT = re.compile(r"\.concat\(([^()\n]{1,200})\)")
#: A mark in a text that a variable replaces: "/r/__N__".replace("__N__", rodada).
_REPLACE = re.compile(rf"""({_STRING})\.replace\(["']([^"'\s]{{1,30}})["'],\s*+([\w$.]{{1,80}})\)""")
#: A parameter that is set on an address soon after it is made: `url.searchParams.set("rodada", n)`.
_SET_PARAMETER = re.compile(r"""(?s:.){0,200}?[pP]arams\.(?:set|append)\(["'](\w+)["']""")
#: The parameters that follow an address in a call: `, {rodada: n}` or `, data: {rodada: n}`.
_PARAMETERS = re.compile(r"\s*+,[^;()]{0,160}?\{([^{};]{1,300})\}|\s*+\+\s*+[\w .$]{1,30}\(\{([^{};]{1,300})\}")
_PARAMETER = re.compile(rf"""["']?(\w+)["']?\s*+(?::\s*+({_STRING}|{_VARIABLE}))?\s*+(?:,|$)""")
#: `.dataset.url`, `.data("url")` and `.getAttribute("data-url")`.
_READS_ATTRIBUTE = r"""\.(?:dataset\.|(?:data|attr|getAttribute)\(["'])([\w-]+)"""
#: Such a call at the start of a sum: `$(this).data("url") + "?id=" + id`.
_ATTRIBUTE_CALL = re.compile(rf"""\.(?:data|attr|getAttribute)\(["']([\w-]+)["']\)(?={_PLUS})""")
_LIKE_ADDRESS = re.compile(r"[/?]|\.(?:json|php|aspx?|html?)\b")


def addresses_in(script: str) -> Iterator[str]:
    """Give each text of a script that looks like an address, with a hole for each variable that is added to it.

    >>> list(addresses_in('''fetch(API + "/rodada/" + (n - 1) + ".json"); $.get('/jogos', {rodada: n, ano: 2023})'''))
    ['{API}/rodada/{(n - 1)}.json', '/jogos?rodada={n}&ano=2023']
    """
    script = _CONCAT.sub(lambda call: "+" + call[1].replace(",", "+"), script)
    script = _REPLACE.sub(lambda call: call[1].replace(call[2], "{" + call[3] + "}"), script)
    script = _ATTRIBUTE_CALL.sub(lambda call: ".dataset." + call[1].replace("-", "_"), script)
    for found in _SUMS.finditer(script):
        written = _with_holes(found[0])
        if not _LIKE_ADDRESS.search(written):
            continue
        query = _query_at(script, found.end()) or _query_in(found[0])
        if query:
            written = with_query(written.partition("?{")[0].rstrip("?"), query)
        yield written


def with_query(address: str, query: str) -> str:
    """Add parameters to an address as they are written, since either may have holes."""
    mark = "&" if "?" in address else "?"
    return f"{address}{mark}{query}"


def _with_holes(expression: str) -> str:
    """Join the terms of a sum. A number stands as it is, and a variable leaves a hole with its name."""
    pieces = []
    for string, variable in _TERM.findall(expression):
        if string:
            pieces.append(unquote(string))
        elif variable.isdecimal():
            pieces.append(variable)
        else:
            pieces.append("{" + re.sub(r"[{}]", "", variable) + "}")
    return "".join(pieces)


def _query_at(script: str, position: int) -> str | None:
    """Read the parameters that follow an address, if one of them pages the list."""
    found = _PARAMETERS.match(script, position)
    if found:
        return _query_of(found[1] or found[2])
    found = _SET_PARAMETER.match(script, position)
    return _query_of(found[1]) if found else None


def _query_in(expression: str) -> str | None:
    """Read the object of parameters in a call that is added to an address: "/jogos?" + $.param({rodada: n})."""
    found = re.search(r"\(\{([^{}]+)\}\)", expression)
    return _query_of(found[1]) if found else None


def _query_of(fields: str) -> str | None:
    """Write an object's fields as a query. A field with no value is a variable of that name."""
    parameters = _PARAMETER.findall(fields)
    if not any(unit_named(name) for name, _ in parameters):
        return None
    return "&".join(f"{name}={_with_holes(value or name)}" for name, value in parameters)


class Variables:
    """The texts and numbers that a page's scripts and ``data-*`` attributes give to names."""

    def __init__(self, page: Page, scripts: Sequence[str], season: int | None) -> None:
        self._page = page
        self._code = "\n".join(scripts)
        self._season = season
        self._known: dict[str, str | None] = {}

    def value_of(self, name: str) -> str | None:
        """Give a variable's value, if it has just one. The season of the list stands in for an unknown year.

        >>> variables = Variables(Page(""), ['const liga = {id: 77}, time = {id: 5}, API = "/api/" + liga.id'], 2023)
        >>> [variables.value_of(name) for name in ("liga.id", "API", "id", "ano")]
        ['77', '/api/{liga.id}', None, '2023']
        """
        if name not in self._known:
            self._known[name] = self._look_up(name)
        return self._known[name]

    def _look_up(self, name: str) -> str | None:
        if name.endswith("location.origin"):
            return ""
        *owners, key = re.findall(r"[\w$-]+", name) or [""]
        if not key:
            return None
        values = self._in_object(owners[-1], key) if owners else set()
        values = values or _assigned(key, self._code) or self._in_attributes(key)
        if len(values) == 1:
            return values.pop()
        if self._season and naming_words().season.find(uncamel(key)):
            return str(self._season)
        return None

    def _in_object(self, owner: str, key: str) -> set[str]:
        """Find a key's values in the objects that are given to one name."""
        objects = re.findall(rf"""(?<![\w$]){re.escape(owner)}["']?\s*+[:=]\s*+\{{([^{{}}]*+)""", self._code)
        return _assigned(key, "\n".join(objects))

    def _in_attributes(self, key: str) -> set[str]:
        """Find the values of the attribute that a script reads as ``dataset.key``, or keeps in a variable."""
        alias = re.search(rf"(?<![\w$]){re.escape(key)}\s*+=[^=;,\n]{{1,80}}?{_READS_ATTRIBUTE}", self._code)
        if alias:
            key = alias[1]
        attribute = "data-" + uncamel(key).lower().replace(" ", "-").replace("_", "-").removeprefix("data-")
        if not re.fullmatch(r"[a-z0-9_-]+", attribute):
            return set()
        return {element.get(attribute, "") for element in self._page.root.iterfind(f".//*[@{attribute}]")}


def _assigned(key: str, code: str) -> set[str]:
    """Find the texts and numbers that some code gives to a name or a key."""
    pattern = rf"""(?<![\w$]){re.escape(key)}["']?\s*+[:=]\s*+({_SUM}|\d++(?![\w.]))"""
    return {_with_holes(value) for value in re.findall(pattern, code)}
