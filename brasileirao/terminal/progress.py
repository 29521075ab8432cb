"""The log's line for each page, and what a search has to say when it ends."""

from collections.abc import Iterator

from brasileirao.search.leads import Lead
from brasileirao.search.links import OFF_SITE, OVER_BUDGET, SECOND_HOP
from brasileirao.search.state import Search
from brasileirao.text import tidy

_LINK_TEXT = 40
_EXAMPLES = 3


def page_line(search: Search, lead: Lead, url: str, result: str) -> str:
    how = f'"{lead.text[:_LINK_TEXT]}"' if lead.kind == "link" else lead.kind
    return f"{search.pages:>2}. " + tidy(f"{url} ({how}): {result}")


def closing_lines(search: Search) -> Iterator[str]:
    """Nothing, when all went well."""
    if not search.best:
        yield from _nothing_found(search)
    elif search.best.shortcoming:
        best = search.best
        yield tidy(
            f"Nothing better turned up, so this is the answer: {best.summary}, from {best.url}; {best.shortcoming}."
        )
        if search.ran_out_of_pages:
            yield f"  The budget ended: allow more pages, with -a max_pages={2 * search.arguments.max_pages}."
        elif best.partial:
            yield "  No link that is left leads to more."
        yield from (f"  {remedy}" for remedy in search.remedies)


def _nothing_found(search: Search) -> Iterator[str]:
    if not search.pages_read:
        yield f"Could not read {search.start.url}: {search.failures[-1][1]}."
        return
    arguments = search.arguments
    why = "reached max_pages" if search.ran_out_of_pages else "ran out of links"
    budget = f"{arguments.sensitivity}{' and then longer links' if arguments.soft else ''}"
    yield f"Nothing found for {search.wanted} from {search.start.url}"
    yield f"  Tried: {search.pages} page{'s' * (search.pages > 1)}, {arguments.strategy}, sensitivity {budget}; {why}."
    for url, reason in search.passed_over[:_EXAMPLES] or filter(None, [search.near_miss]):
        yield "  " + tidy(f"Closest: {url} has {reason}.")
    for url, reason in search.failures[:_EXAMPLES]:
        yield "  " + tidy(f"Not read: {url}: {reason}.")
    yield from (f"  Next: {advice}" for advice in _advice(search))


def _advice(search: Search) -> Iterator[str]:
    yield from search.remedies
    if search.passed_over:
        season = " and no season" if search.wanted.season else ""
        yield f"to take such a table, give -a competition=any{season}."
    if search.ran_out_of_pages:
        yield f"allow more pages, with -a max_pages={2 * search.arguments.max_pages}."
    if count := search.refusals[OVER_BUDGET]:
        yield f"raise or leave out -a sensitivity, which refused {count} of the links."
    if count := search.refusals[OFF_SITE] + search.refusals[SECOND_HOP]:
        yield f"if the sports section is on another domain, start there ({count} of the links led to other domains)."
    yield "start at the table's own page, or see what was read on a page with: scrapy inspect <url>"
