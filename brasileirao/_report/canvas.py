"""Draw a chart into a page, where it takes the page's colours and font, or as an image that stands alone."""

import re
import textwrap
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import matplotlib.style
from lxml import etree
from matplotlib.axes import Axes
from matplotlib.figure import Figure

#: The light theme of page.css. In a page, each is replaced by the CSS variable of its name.
COLOURS = {
    "ink": "#19211d",
    "muted": "#58635d",
    "rule": "#dfe3de",
    "card": "#ffffff",
    "top": "#0b7046",
    "second": "#1d63b3",
    "bottom": "#b8352b",
    "neutral": "#8b9690",
}
#: The prefix of the ids that the page's script looks for.
CLUB = "club-"
#: In inches and points. Text of this size stays legible when a chart is scaled to a phone's width.
_WIDTH, _FONT_SIZE = 5.0, 10.5
#: An image is then 1,200 pixels wide, as social networks ask.
_DOTS_PER_INCH = 240
#: Around an image that stands alone: the size of the text in points, and the letters that fit in a line of it.
_TITLE_SIZE, _TITLE_LETTERS = 12, 42
_NOTE_SIZE, _NOTE_LETTERS = 7, 88
#: In inches: a line's height for each point of its size, and the margin.
_LINE_HEIGHT, _MARGIN = 1.3 / 72, 0.15

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,  # A dollar sign in a name is a dollar sign.
    "font.size": _FONT_SIZE,
    "text.color": COLOURS["ink"],
    "axes.labelcolor": COLOURS["muted"],
    "axes.edgecolor": COLOURS["rule"],
    "axes.axisbelow": True,
    "grid.color": COLOURS["rule"],
    "xtick.color": COLOURS["muted"],
    "ytick.color": COLOURS["muted"],
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
}
_FONT_FAMILY = re.compile(r"font-family:[^;]*;? ?")


@dataclass(frozen=True)
class Chart:
    #: What ``--chart`` calls it.
    name: str
    title: str
    caption: str
    #: In inches.
    height: float
    draw: Callable[[Axes], None]
    #: Its lines can be picked out by club.
    has_lines: bool = False


def to_inline_svg(chart: Chart) -> str:
    """Give a chart as markup that follows the page's theme."""
    drawn = BytesIO()
    with _figure(chart, chart.height) as figure:
        chart.draw(figure.add_subplot())
        figure.savefig(drawn, format="svg", transparent=True)
    root = etree.fromstring(drawn.getvalue(), etree.XMLParser(remove_comments=True, remove_blank_text=True))
    # Matplotlib's style sheet would apply to the whole page, and its groups' ids repeat from chart to chart.
    etree.strip_elements(root, "{*}metadata", "{*}style")
    for group in root.iter("{*}g"):
        name = group.attrib.pop("id", "")
        if name.startswith(CLUB):
            group.set("data-club", name.removeprefix(CLUB))
    for element in root.iterfind(".//*[@style]"):
        style = _FONT_FAMILY.sub("", element.attrib["style"])
        for variable, colour in COLOURS.items():
            style = style.replace(colour, f"var(--{variable})")
        element.set("style", style)
    del root.attrib["width"], root.attrib["height"]
    root.attrib.update({"role": "img", "aria-label": f"Gráfico: {chart.title}"})
    return etree.tostring(root, encoding="unicode")


def to_image(chart: Chart, image_format: str, competition: str, notes: list[str]) -> bytes:
    """Give a chart as a PNG or SVG file, between its title and the notes that a page would have shown."""
    title = _wrapped([competition, chart.title], _TITLE_LETTERS)
    footer = _wrapped([chart.caption, *notes], _NOTE_LETTERS)
    above = len(title) * _TITLE_SIZE * _LINE_HEIGHT + _MARGIN
    below = len(footer) * _NOTE_SIZE * _LINE_HEIGHT + _MARGIN
    height = above + chart.height + below
    side = _MARGIN / _WIDTH
    drawn = BytesIO()
    with _figure(chart, height) as figure:
        area = (side, below / height, 1 - 2 * side, chart.height / height)
        figure.set_layout_engine("constrained", rect=area)
        figure.text(side, 1 - _MARGIN / height, "\n".join(title), size=_TITLE_SIZE, weight="bold", va="top")
        figure.text(side, _MARGIN / height, "\n".join(footer), size=_NOTE_SIZE, color=COLOURS["muted"])
        chart.draw(figure.add_subplot())
        # Without the date of today in it, the same data gives the same file.
        figure.savefig(drawn, format=image_format, dpi=_DOTS_PER_INCH, metadata={"Date": None})
    return drawn.getvalue()


def _wrapped(paragraphs: list[str], letters: int) -> list[str]:
    return [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, letters)]


@contextmanager
def _figure(chart: Chart, height: float) -> Iterator[Figure]:
    """Draw with our style alone, whatever the user's own settings for Matplotlib."""
    with matplotlib.style.context(["default", _STYLE | {"svg.hashsalt": chart.name}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # A browser draws the text in its own fonts.
        yield Figure(figsize=(_WIDTH, height), layout="constrained")
