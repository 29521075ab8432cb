"""Keep a name that the terminal's encoding lacks from ending the command."""

import io
import sys


def replace_unprintable() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
