"""Reports in Portuguese: a page with charts, and a written summary."""

from collections.abc import Callable
from pathlib import Path

from brasileirao._report.model import Report, load_report
from brasileirao._report.plain import to_markdown, to_text
from brasileirao.errors import ArgumentError

__all__ = ["Report", "load_report", "renderer_for"]


def renderer_for(path: Path) -> Callable[[Report], str]:
    match path.suffix.lower():
        case ".txt":
            return to_text
        case ".md":
            return to_markdown
        case ".html" | ".htm":
            from brasileirao._report.page import to_html  # A summary has no need of the plotting library.

            return to_html
    raise ArgumentError(f"{path}: a report's name ends in .html, .txt or .md")
