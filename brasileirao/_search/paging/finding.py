"""Collect all that a page tells of the other parts of its list of games."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from urllib.parse import quote, urlsplit

from w3lib.url import add_or_replace_parameter

from brasileirao._knowledge.paging import paging_words
from brasileirao._matches.tokens import round_in
from brasileirao._page.page import Page
from brasileirao._search.addresses import resolver_for
from brasileirao._search.anchors import anchors_of
from brasileirao._search.paging import data
from brasileirao._search.paging.attributes import Choice, choices_in, held_addresses
from brasileirao._search.paging.holes import filled, has_hole, templates_in
from brasileirao._search.paging.links import paging_links, urls_in_series
from brasileirao._search.paging.parts import Part, Way, part_at
from brasileirao._search.paging.scripts import Variables, addresses_in
from brasileirao._search.paging.templates import Template, Unit, template_of, unit_named
from brasileirao._search.ranking import has_headline
from brasileirao._text import uncamel

#: The rest of a site's scripts are not worth a request each.
_MOST_SCRIPT_FILES = 3
#: A page pages its list in one or two ways. A script with more templates than this is that of a whole site.
_MOST_TEMPLATES = 6
#: Each hole is looked up in all of a page's code.
_MOST_WITH_HOLES = 50


@dataclass
class Found:
    """The addresses that a page gives in full, and the templates that it gives."""

    parts: list[Part] = field(default_factory=list)
    templates: list[Template] = field(default_factory=list)
    #: The days that have games, as ordinals, if the page has a calendar.
    days: list[int] = field(default_factory=list)


def find_parts(page: Page, shown_in: Page, season: int | None, *, is_code: bool = False) -> Found:
    """Find the addresses that are not links. ``shown_in`` is the page itself, unless a script loaded it into another.

    ``is_code`` says that the page is one of that page's script files.
    """
    resolve = resolver_for(shown_in)
    scripts = [page.text] if is_code else page.scripts
    variables = Variables(shown_in, scripts if page is shown_in else [*scripts, *shown_in.scripts], season)
    written = [(address, "") for script in scripts for address in addresses_in(script)]
    if not is_code:
        written += _in_markup(page, shown_in)

    found = Found(days=data.calendar_days(page))
    labels: dict[str, str] = {}
    likely = [(address, label) for address, label in dict.fromkeys(written) if _may_give_games(address, label)]
    likely += _likely_once_filled(written, variables)
    with_holes = [(address, label) for address, label in likely if has_hole(address)]
    for address, label in with_holes[:_MOST_WITH_HOLES]:
        found.templates += templates_in(address, variables.value_of, resolve)
        likely.append((filled(address, variables.value_of), label))
    for address, label in likely:
        url = None if has_hole(address) else resolve(address)
        if url:
            labels[url] = labels.get(url) or label
    found.parts += _chosen(labels, page.url or "")
    found.parts += _next_in_data(page)
    found.templates = _likeliest(found.templates)
    _fill_with_choices(found, choices_in(shown_in))
    return found


def _in_markup(page: Page, shown_in: Page) -> Iterator[tuple[str, str]]:
    """Give the addresses that controls hold, and the links of a fragment, which may come inside JSON."""
    yield from held_addresses(page)
    if page is shown_in:
        return
    for markup in data.markup_in(page) if page.is_script else [page.text]:
        # Its links lead from the page that it is put into.
        fragment = Page(markup, shown_in.url)
        yield from held_addresses(fragment)
        yield from ((offer.url, offer.text) for offer in paging_links(anchors_of(fragment), page.url or ""))


def _may_give_games(address: str, label: str) -> bool:
    """Tell whether anything speaks for an address: its label, a word for games, or a word for a day or a page."""
    if label or paging_words().games.find(uncamel(address)):
        return True
    return any(unit_named(word) for word in re.findall(r"[A-Za-z]{3,}", address))


def _likely_once_filled(written: list[tuple[str, str]], variables: Variables) -> list[tuple[str, str]]:
    """Pick the addresses whose word for games is in a variable at their start: ``API + "?id=" + n``."""
    unlikely = [pair for pair in dict.fromkeys(written) if not _may_give_games(*pair)]
    with_base = [(address, label) for address, label in unlikely if address.startswith(("{", "${"))]
    return [pair for pair in with_base[:_MOST_WITH_HOLES] if _may_give_games(filled(pair[0], variables.value_of), "")]


def _chosen(labels: dict[str, str], page_url: str) -> Iterator[Part]:
    """Keep the addresses that have a label, that make a series, or that ask a service for games."""
    words = paging_words()
    services = {url for url in labels if words.service.find(_path(url)) and _names_games(url)}
    if len(services) > _MOST_TEMPLATES:  # Each game has its own.
        services = set()
    unlabelled = services | urls_in_series(labels, page_url)
    for url, label in labels.items():
        if has_headline("", urlsplit(url).path):
            continue
        if label or url in unlabelled:
            yield part_at(url, label, is_scripted=True)


def _next_in_data(page: Page) -> Iterator[Part]:
    """Give the addresses that the page's JSON calls the next or the previous."""
    resolve = resolver_for(page)
    for address, word in list(data.next_addresses(page))[:_MOST_TEMPLATES]:
        url = resolve(address)
        if url:
            yield part_at(url, word, is_scripted=page.is_script)


def _likeliest(templates: list[Template]) -> list[Template]:
    """Keep a few templates. Beside one that speaks of games, those that do not are for news or for the table."""
    distinct = list(dict.fromkeys(templates))
    of_games = [one for one in distinct if _names_games(one.before + one.after)]
    return (of_games or distinct)[:_MOST_TEMPLATES]


def _fill_with_choices(found: Found, choices: list[Choice]) -> None:
    """Put each choice's value into the templates, unless the values are just the rounds' own numbers."""
    for template in list(found.templates):
        fitting = [choice for choice in choices if choice.unit is template.unit]
        if not fitting and template.unit is Unit.ROUND:  # A hole that nothing names was taken for a round.
            fitting = choices
        if len(fitting) < 2 or all(choice.value == str(round_in(choice.text)) for choice in fitting):
            continue
        found.templates.remove(template)
        for choice in fitting:
            url = f"{template.before}{quote(choice.value)}{template.after}"
            found.parts.append(part_at(url, choice.text, is_scripted=True))


def guessed_parts(page: Page) -> Iterator[Part]:
    """Pass each choice of a named menu as a parameter, to the page's own address and to any that its controls hold."""
    resolve = resolver_for(page)
    held = [resolve(address) for address, _ in held_addresses(page) if paging_words().games.find(address)]
    bases = [url for url in dict.fromkeys([*held[:1], page.url]) if url]
    for base in bases:
        if base.startswith("file:") or template_of(base):
            continue
        for choice in choices_in(page):
            if unit_named(choice.name):
                url = add_or_replace_parameter(base, choice.name, choice.value)
                yield replace(part_at(url, choice.text), way=Way.GUESSED)


def script_files(page: Page) -> list[str]:
    """List the page's script files that may be the site's own, first those named after games."""
    resolve, words = resolver_for(page), paging_words()
    urls = [resolve(script.get("src", "")) for script in page.root.iterfind(".//script[@src]")]
    own = [url for url in reversed(urls) if url and not words.libraries.find(_path(url))]
    return sorted(own, key=lambda url: not words.games.find(_path(url)))[:_MOST_SCRIPT_FILES]


def _names_games(url: str) -> bool:
    return paging_words().games.find(uncamel(_path(url))) is not None


def _path(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.path} {parts.query}"
