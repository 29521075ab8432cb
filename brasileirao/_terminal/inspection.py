"""Print what was seen on one page, and why."""

from collections.abc import Sequence

from rich.console import Console

from brasileirao._choice.labels import LabelledTable
from brasileirao._choice.league import League
from brasileirao._choice.phases import phase_evidence, phases_of, wanted_phases
from brasileirao._choice.survey import Survey
from brasileirao._search.leads import Tier
from brasileirao._standings.table import MIN_ROWS, Table
from brasileirao._terminal.console import make_table
from brasileirao._text import tidy
from brasileirao.rules._facts import Visit

#: Without ``--all``, a list is cut after this many entries.
_MOST_ROWS = 25
#: A row, a value and a link's text are cut to this many characters, to keep each entry on one line.
_WIDEST_TEXT = 60
#: The farther labels are those of the whole page.
_NEAR_LABELS = 3
_TIERS = {Tier.NOW: "at once", Tier.USUAL: "yes", Tier.RESERVE: "in reserve", Tier.ASTRAY: "last"}


def print_inspection(console: Console, visit: Visit, fired: list[str], in_order: bool, everything: bool) -> None:
    """Print a page's tables, links and rules. ``in_order`` keeps the links as the paper's search takes them."""
    most = None if everything else _MOST_ROWS
    console.print(tidy(f"{visit.url} {visit.page.title}"), style="bold", soft_wrap=True)
    if visit.survey:
        _print_leagues(console, visit, visit.survey, most)
        _print_set_aside(console, visit.survey.set_aside, most)
        _print_refused(console, visit.survey, most, with_evidence=everything)
    _print_accepted_links(console, visit, in_order, most)
    _print_refused_links(console, visit, most)
    _heading(console, "Rules fired")
    console.print(", ".join(fired))
    console.print(tidy(f"Result: {', '.join(dict.fromkeys(visit.notes))}"))


def _heading(console: Console, text: str) -> None:
    console.print(f"\n{text}", style="bold cyan")


def _more(console: Console, count: int, most: int | None) -> None:
    """Say how much of a list was cut."""
    if most and count > most:
        console.print(f"... and {count - most} more (--all shows them)", style="dim")


def _print_evidence(console: Console, question: str, evidence: Sequence[object]) -> None:
    """Print what was weighed in one decision, a piece a line."""
    if evidence:
        console.print(f"{question}:")
    for one in evidence:
        console.print(f"  {tidy(str(one))}", style="dim")


def _print_leagues(console: Console, visit: Visit, survey: Survey, most: int | None) -> None:
    """Print each league, the main one first, with the evidence for every decision about it."""
    _heading(console, f"League tables: {len(survey.tables)}")
    for number, found in enumerate(survey.found[:most], 1):
        console.print(tidy(f"{number}. {found.summary}{' (partial)' if found.partial else ''}"), style="bold")
        if objection := visit.wanted.objection(found.identity):
            console.print(tidy(f"Not {visit.wanted}: {objection}"), style="yellow")
        for problem in found.problems:
            console.print(tidy(problem), style="yellow")
        _print_evidence(console, "Competition and season", found.identity.evidence)
        _print_evidence(console, "As the page's main table", found.evidence)
        _print_phase(console, found, phases_of(found, survey.found, visit.wanted.knowledge.sport))
        for member in found.members:
            _print_table(console, member.table, member.group)
            _print_evidence(console, "Among the tables of the same teams", member.evidence)
    _more(console, len(survey.found), most)


def _print_phase(console: Console, found: League, phases: list[League]) -> None:
    """Say why a league is the current phase of its competition, or why another is."""
    own = [phase for phase in phases if phase.teams >= found.teams and phase.phase_name == found.phase_name]
    if len(phases) == 1 or not own:
        return
    is_current = own[0] in wanted_phases(phases, None)
    console.print(f"It is {'' if is_current else 'not '}the current phase, of {len(phases)}.")
    _print_evidence(console, "As the current phase", phase_evidence(own[0], phases))


def _print_table(console: Console, table: Table, group: str | None) -> None:
    """Print what each column was read as, and the rows that have problems."""
    labels = " / ".join(table.context.texts[:_NEAR_LABELS]) or "none"
    console.print(tidy(f"{f'{group}. ' if group else ''}Layout: {table.layout}. Labels: {labels}"))
    listing = make_table(["Title", "Read as", "First row", "Because"])
    for (title, field), cell in zip(table.header, table.rows[0].cells, strict=True):
        value = "" if cell is None else tidy(str(cell))[:_WIDEST_TEXT]
        listing.add_row(tidy(title), field or "extra", value, "; ".join(_reasons_for(field, table)))
    console.print(listing)
    for row in table.rows:
        if problems := row.faults + row.doubts:
            console.print(tidy(f"{row.name}: {'; '.join(problems)}"), style="yellow")
    _print_evidence(console, "As a league table", table.evidence)


def _reasons_for(field: str | None, table: Table) -> list[str]:
    """List why a column was read as a field: its title, the identities that it satisfies, or only its values."""
    if field is None:
        return []
    held = [relation for row in table.rows for relation in row.held if field in relation.fields]
    reasons = sorted({f"{relation.left.text} = {relation.right.text}" for relation in held})
    if field in table.titled:
        reasons.insert(0, "its title")
    return reasons or ["its values"]


def _print_set_aside(console: Console, set_aside: list[LabelledTable], most: int | None) -> None:
    """Print the copies and the variants that gave way to another table."""
    if not set_aside:
        return
    _heading(console, f"Tables set aside: {len(set_aside)}")
    for one in set_aside[:most]:
        table = one.table
        labels = " / ".join(table.context.texts[:_NEAR_LABELS]) or "no label"
        console.print(tidy(f"{len(table.rows)} rows from {table.rows[0].name}. Layout: {table.layout}. {labels}"))
        _print_evidence(console, "Among the tables of the same teams", one.evidence)
    _more(console, len(set_aside), most)


def _print_refused(console: Console, survey: Survey, most: int | None, *, with_evidence: bool) -> None:
    """Print the grids that are no league tables. Those of a line or two are left out, unless they are ``<table>``s."""
    refused = [grid for grid in survey.refused if grid.rows >= MIN_ROWS or grid.layout == "table"]
    if not refused:
        return
    _heading(console, f"Other grids: {len(refused)}")
    listing = make_table(["Layout", "Rows", "First row", "Why not"], right=["Rows"])
    for grid in refused[:most]:
        reasons = [grid.reason, *grid.evidence] if with_evidence else [grid.reason]
        why = "\n".join(tidy(str(reason)) for reason in reasons)
        listing.add_row(grid.layout, str(grid.rows), tidy(grid.first_row[:_WIDEST_TEXT]), why)
    console.print(listing)
    _more(console, len(refused), most)


def _print_accepted_links(console: Console, visit: Visit, in_order: bool, most: int | None) -> None:
    """Print the addresses that the search would go on to, the first to be fetched first."""
    leads = [verdict.lead for verdict in visit.verdicts if verdict.lead]
    leads += [lead for lead in visit.leads if lead not in leads]
    leads.sort(key=lambda lead: (lead.tier, 0 if in_order else -lead.score))
    _heading(console, f"Links accepted: {len(leads)}")
    listing = make_table(["Score", "Follow", "Text", "Address", "Why"], right=["Score"])
    for lead in leads[:most]:
        text = lead.text[:_WIDEST_TEXT] if lead.kind == "link" else f"({lead.kind})"
        listing.add_row(f"{lead.score:.1f}", _TIERS[lead.tier], text, lead.url, ", ".join(lead.reasons))
    console.print(listing if leads else "None.")
    _more(console, len(leads), most)


def _print_refused_links(console: Console, visit: Visit, most: int | None) -> None:
    """Print the links that passed a link rule and may not be taken, and count those that passed none."""
    refused = [verdict for verdict in visit.verdicts if verdict.refusal]
    links = [link for link in visit.page.root.iter("a", "area") if link.get("href")]
    unjudged = max(0, len(links) - len(visit.verdicts))
    _heading(console, f"Links refused: {len(refused)}, and {unjudged} that repeat these or have no word of any rule")
    listing = make_table(["Text", "Address", "Why"])
    for verdict in refused[:most]:
        listing.add_row(verdict.offer.text[:_WIDEST_TEXT], verdict.offer.url, verdict.refusal)
    console.print(listing if refused else "None.")
    _more(console, len(refused), most)
