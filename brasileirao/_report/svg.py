"""Matplotlib figures as inline SVG that takes its colours and its font from the page."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import matplotlib.style
from lxml import etree
from matplotlib.axes import Axes
from matplotlib.figure import Figure

#: Matplotlib knows only fixed colours. Each of these stands for a CSS variable, so that charts follow the theme.
_VARIABLES = ("ink", "muted", "rule", "card", "top", "second", "bottom", "neutral")
COLOURS = {name: f"#0000{index:02x}" for index, name in enumerate(_VARIABLES, 1)}
#: In inches. Text of this size stays legible when a chart is scaled to a phone's width.
_WIDTH, _FONT_SIZE = 5.0, 10.5
#: The prefix of the ids that the page's script looks for.
CLUB = "club-"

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


@contextmanager
def canvas(name: str, height: float) -> Iterator[Axes]:
    """Draw with our style alone, whatever the user's own settings for Matplotlib."""
    with matplotlib.style.context(["default", _STYLE | {"svg.hashsalt": name}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser draws the text, in its own fonts.
        yield Figure(figsize=(_WIDTH, height), layout="constrained").add_subplot()


def to_svg(axes: Axes, description: str) -> str:
    drawn, figure = BytesIO(), axes.get_figure(root=True)
    assert figure
    figure.savefig(drawn, format="svg", transparent=True)
    root = etree.fromstring(drawn.getvalue(), etree.XMLParser(remove_comments=True, remove_blank_text=True))
    # Matplotlib's style sheet would apply to the whole page, and its groups' ids repeat from chart to chart.
    etree.strip_elements(root, "{*}metadata", "{*}style")
    for group in root.iter("{*}g"):
        if (name := group.attrib.pop("id", "")).startswith(CLUB):
            group.set("data-club", name.removeprefix(CLUB))
    for element in root.iter():
        if style := element.get("style"):
            for variable, colour in COLOURS.items():
                style = style.replace(colour, f"var(--{variable})")
            element.set("style", _FONT_FAMILY.sub("", style))
    del root.attrib["width"], root.attrib["height"]
    root.attrib.update({"role": "img", "aria-label": description})
    return etree.tostring(root, encoding="unicode")
