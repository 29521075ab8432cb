"""Print what was seen on one page, and why."""

from rich.console import Console

from brasileirao._search.leads import Tier
from brasileirao._standings.league import venue_of
from brasileirao._standings.reader import Survey
from brasileirao._standings.table import MIN_ROWS, Table
from brasileirao._terminal.console import make_table
from brasileirao._text import tidy
from brasileirao.rules._facts import Visit

_MOST_ROWS = 25
_TIERS = {Tier.NOW: "at once", Tier.USUAL: "yes", Tier.RESERVE: "in reserve", Tier.ASTRAY: "last"}


def print_inspection(console: Console, visit: Visit, fired: list[str], in_order: bool, everything: bool) -> None:
    """``in_order`` keeps links in the order of the rules, as the paper's search takes them."""
    most = None if everything else _MOST_ROWS
    console.print(tidy(f"{visit.url} {visit.page.title}"), style="bold", soft_wrap=True)
    if visit.survey:
        _print_tables(console, visit, visit.survey, most)
    _print_links(console, visit, in_order, most)
    _heading(console, "Rules fired")
    console.print(", ".join(fired))
    console.print(tidy(f"Result: {', '.join(visit.notes)}"))


def _heading(console: Console, text: str) -> None:
    console.print(f"\n{text}", style="bold cyan")


def _more(console: Console, count: int, most: int | None) -> None:
    if most and count > most:
        console.print(f"... and {count - most} more (--all shows them)", style="dim")


def _print_tables(console: Console, visit: Visit, survey: Survey, most: int | None) -> None:
    _heading(console, f"League tables: {len(survey.tables)}")
    for number, found in enumerate(survey.found[:most], 1):
        objection = visit.wanted.objection(found.identity)
        console.print(tidy(f"{number}. {found.summary}{' (partial)' if found.partial else ''}"), style="bold")
        if objection:
            console.print(tidy(f"Not {visit.wanted}: {objection}"), style="yellow")
        for table in found.league.tables:
            _print_columns(console, table)
    _more(console, len(survey.found), most)
    chosen = {id(table) for found in survey.found for table in found.league.tables}
    refused = [
        (table.layout, len(table.rows), table.rows[0].name, _why_set_aside(table, visit))
        for table in survey.tables
        if id(table) not in chosen
    ]
    refused += [
        (grid.layout, grid.rows, grid.first_row[:50], grid.reason)
        for grid in survey.refused
        if grid.rows >= MIN_ROWS or grid.layout == "table"
    ]
    if refused:
        _heading(console, f"Other grids: {len(refused)}")
        listing = make_table(["Layout", "Rows", "First row", "Why not"], right=["Rows"])
        for layout, size, first, reason in refused[:most]:
            listing.add_row(layout, str(size), tidy(first), tidy(reason))
        console.print(listing)
        _more(console, len(refused), most)


def _why_set_aside(table: Table, visit: Visit) -> str:
    venue = venue_of(table, visit.wanted.knowledge)
    return f"it is headed {venue!r}" if venue else "another table has the same teams, with as many games or more"


def _print_columns(console: Console, table: Table) -> None:
    console.print(tidy(f"Layout: {table.layout}. Labels: {' / '.join(table.labels[:3]) or 'none'}"))
    first = table.rows[0]
    values = {"team": first.name, "position": first.position, **first.figures}
    listing = make_table(["Title", "Read as", "First row", "Because"])
    for title, name in table.header:
        value = values[name] if name else first.extra.get(title)
        proofs = {f"{r.left.text} = {r.right.text}" for x in table.rows for r in x.held if name in r.fields}
        because = ["its title"] * (name in table.titled) + sorted(proofs) or ["its values"] * bool(name)
        listing.add_row(
            tidy(title), name or "extra", tidy(str("" if value is None else value))[:40], "; ".join(because)
        )
    console.print(listing)
    for line in table.rows:
        if problems := line.faults + line.doubts:
            console.print(tidy(f"{line.name}: {'; '.join(problems)}"), style="yellow")


def _print_links(console: Console, visit: Visit, in_order: bool, most: int | None) -> None:
    leads = [verdict.lead for verdict in visit.verdicts if verdict.lead]
    leads += [lead for lead in visit.leads if lead.kind != "link"]
    leads.sort(key=lambda lead: (lead.tier, 0 if in_order else -lead.score))
    _heading(console, f"Links accepted: {len(leads)}")
    listing = make_table(["Score", "Follow", "Text", "Address", "Why"], right=["Score"])
    for lead in leads[:most]:
        text = lead.text[:60] if lead.kind == "link" else f"({lead.kind})"
        listing.add_row(f"{lead.score:.1f}", _TIERS[lead.tier], text, lead.url, ", ".join(lead.reasons))
    console.print(listing if leads else "None.")
    _more(console, len(leads), most)
    refused = [verdict for verdict in visit.verdicts if verdict.refusal]
    silent = max(0, sum(1 for link in visit.page.root.iter("a", "area") if link.get("href")) - len(visit.verdicts))
    _heading(console, f"Links refused: {len(refused)}, and {silent} that repeat these or have no word of any rule")
    listing = make_table(["Text", "Address", "Why"])
    for verdict in refused[:most]:
        listing.add_row(verdict.offer.text[:60], verdict.offer.url, verdict.refusal)
    console.print(listing if refused else "None.")
    _more(console, len(refused), most)
