"""The console that tables and reports are printed on."""

import sys
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table

from brasileirao._terminal.encoding import replace_unprintable

#: In a pipe or a file there is no edge to fold lines at.
_UNBOUNDED = 400


def make_console() -> Console:
    replace_unprintable()
    width = None if sys.stdout.isatty() else _UNBOUNDED
    return Console(markup=False, emoji=False, highlight=False, width=width)


def make_table(columns: Iterable[str], right: Iterable[str] = ()) -> Table:
    """Make a table in which nothing is cut short: a shortened figure would be a wrong one."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="bold")
    numeric = set(right)
    for name in columns:
        table.add_column(name, justify="right" if name in numeric else "left", no_wrap=name in numeric, overflow="fold")
    return table
