"""Reports in Portuguese: a page with charts, a written summary, and each chart as an image."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote, urljoin

from brasileirao._report.loading import load_report
from brasileirao._report.model import Report
from brasileirao._report.plain import to_markdown, to_text
from brasileirao.errors import ArgumentError

__all__ = ["Report", "check_names", "load_report", "render", "to_text"]

_TEXTS = {".txt": to_text, ".md": to_markdown}
_PAGES = (".html", ".htm")
_IMAGES = (".png", ".svg")


def check_names(paths: Sequence[Path], chart: str | None) -> None:
    """Raises ``ArgumentError`` for a file of an unknown kind, and for a chart with no image to go to."""
    for path in paths:
        if path.suffix.lower() not in (*_TEXTS, *_PAGES, *_IMAGES):
            raise ArgumentError(f"{path}: a report's name ends in .html, .txt or .md, and a chart's in .png or .svg")
    if chart and not any(path.suffix.lower() in _IMAGES for path in paths):
        raise ArgumentError(f"--chart: name the image to write, as in -o {chart}.png")


def render(report: Report, paths: Sequence[Path], chart: str | None, address: str | None) -> dict[Path, bytes]:
    """Give the content of each file. A page that will be published at ``address`` is shared with the PNG beside it."""
    pictures = [path.name for path in paths if path.suffix.lower() == ".png"]
    image = urljoin(address, quote(pictures[0])) if address and pictures else None
    contents = {}
    for path in paths:
        suffix = path.suffix.lower()
        if suffix in _TEXTS:
            contents[path] = _TEXTS[suffix](report).encode()
        elif suffix in _PAGES:
            from brasileirao._report.page import to_html  # A summary has no need of the plotting library.

            contents[path] = to_html(report, address, image).encode()
        else:
            from brasileirao._report.charts import chart_image

            contents[path] = chart_image(report, chart or "points", suffix.lstrip("."))
    return contents
