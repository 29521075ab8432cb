"""The log's line for each page, and what a search has to say when it ends."""

from collections.abc import Iterator

from brasileirao._search.leads import Lead
from brasileirao._search.links import OFF_SITE, OVER_BUDGET, SECOND_HOP
from brasileirao._search.state import Search
from brasileirao._text import tidy

_LINK_TEXT = 40
_EXAMPLES = 3
_MORE_TIME = "allow more seconds, with -s BRASILEIRAO_TIME_LIMIT."


def page_line(search: Search, lead: Lead, url: str, result: str) -> str:
    """Give the log's line for one page: its number, its address, how it was reached and what came of it."""
    how = f'"{lead.text[:_LINK_TEXT]}"' if lead.kind == "link" else lead.kind
    return f"{search.pages:>2}. " + tidy(f"{url} ({how}): {result}")


def outcome_line(search: Search) -> str:
    """Give a start's line in the summary of a crawl that has several."""
    if search.error:
        detail = search.error
    elif search.best:
        detail = f"{search.best.summary}, at {search.best.url}"
    elif search.block:
        url, reason = search.block
        detail = reason if url == search.start.url else f"{url}: {reason}"
    elif search.pages_read:
        detail = f"{_pages_in_words(search)}; {_why_it_ended(search)}"
    else:
        detail = search.failures[-1][1]
    return f"{search.outcome:<11} " + tidy(f"{search.start.url}: {detail}")


def _why_it_ended(search: Search) -> str:
    if search.stopped_by:
        return f"stopped by {search.stopped_by.upper()}"
    if search.ran_out_of_time:
        return "reached the time limit"
    if search.ran_out_of_pages:
        return "reached max_pages"
    return "ran out of links"


def _pages_in_words(search: Search) -> str:
    if search.pages > 1:
        return f"{search.pages} pages"
    return f"{search.pages} page"


def closing_lines(search: Search) -> Iterator[str]:
    """Say what went wrong, and what to try next. There is nothing to say when all went well."""
    if search.error:
        yield tidy(f"The search from {search.start.url} failed: {search.error}")
    elif not search.best:
        yield from _nothing_found(search)
    elif search.best.shortcoming:
        best = search.best
        yield tidy(
            f"Nothing better turned up, so this is the answer: {best.summary}, from {best.url}; {best.shortcoming}."
        )
        if search.stopped_by:
            yield f"  The search was {_why_it_ended(search)}."
        elif search.ran_out_of_pages:
            yield f"  The budget ended: allow more pages, with -a max_pages={2 * search.arguments.max_pages}."
        elif search.ran_out_of_time:
            yield f"  The time ended: {_MORE_TIME}"
        elif search.block:
            yield "  " + tidy("Blocked at {}: {}.".format(*search.block))
        elif best.partial:
            yield "  No link that is left leads to more."
        yield from (f"  {remedy}" for remedy in search.remedies)


def _nothing_found(search: Search) -> Iterator[str]:
    """Say what was tried, what came closest, and which pages could not be read."""
    if not search.pages_read:
        what = "Blocked at" if search.block else "Could not read"
        yield tidy(f"{what} {search.start.url}: {search.failures[-1][1]}.")
        return
    arguments = search.arguments
    why = _why_it_ended(search)
    budget = str(arguments.sensitivity)
    if arguments.soft:
        budget += " and then longer links"
    if search.block:
        yield tidy("Blocked at {}: {}.".format(*search.block))
        yield f"  The pages that could be read from {search.start.url} do not have {search.wanted}."
    else:
        yield f"Nothing found for {search.wanted} from {search.start.url}"
    yield f"  Tried: {_pages_in_words(search)}, {arguments.strategy}, sensitivity {budget}; {why}."
    closest = search.passed_over[:_EXAMPLES]
    if not closest and search.near_miss:
        closest = [search.near_miss]
    for url, reason in closest:
        yield "  " + tidy(f"Closest: {url} has {reason}.")
    for url, reason in [failure for failure in search.failures if failure != search.block][:_EXAMPLES]:
        yield "  " + tidy(f"Not read: {url}: {reason}.")
    yield from (f"  Next: {advice}" for advice in _advice(search))


def _advice(search: Search) -> Iterator[str]:
    """Give what the user may change, the likeliest first."""
    yield from search.remedies
    if search.passed_over:
        season = " and no season" if search.wanted.season else ""
        yield f"to take such a table, give -a competition=any{season}."
    if search.ran_out_of_pages:
        yield f"allow more pages, with -a max_pages={2 * search.arguments.max_pages}."
    if search.ran_out_of_time:
        yield _MORE_TIME
    count = search.refusals[OVER_BUDGET]
    if count:
        yield f"raise or leave out -a sensitivity, which refused {count} of the links."
    count = search.refusals[OFF_SITE] + search.refusals[SECOND_HOP]
    if count:
        yield f"if the sports section is on another domain, start there ({count} of the links led to other domains)."
    yield "start at the table's own page, or see what was read on a page with: scrapy inspect <url>"
