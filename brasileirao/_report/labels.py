"""Name the dots of a scatter chart without covering other dots or names."""

import math
from itertools import product
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Bbox

from brasileirao._report.svg import COLOURS

#: In points: how far from its dot a label may go, and the directions to try, the sides first.
_REACH, _TURNS = (6, 15, 26, 40), (0, 180, 90, 270, 45, 135, 315, 225)
_LABEL_SIZE = 9


def label_dots(axes: Axes, labels: dict[tuple[int, int], list[str]]) -> None:
    """Put each label at the nearest place where it covers least, the most hemmed-in dots first."""
    figure = axes.get_figure(root=True)
    assert figure
    figure.set_dpi(72)  # So that a pixel is a point.
    renderer = FigureCanvasAgg(figure).get_renderer()  # type: ignore[no-untyped-call]
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    dots = {spot: tuple(axes.transData.transform(spot)) for spot in labels}
    taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in dots.values()]
    font = FontProperties(size=_LABEL_SIZE)
    for spot in sorted(dots, key=lambda spot: sorted(math.dist(dots[spot], other) for other in dots.values())[:3]):
        (x, y), names = dots[spot], labels[spot]
        width = max(renderer.get_text_width_height_descent(name, font, False)[0] for name in names)
        height = 1.2 * _LABEL_SIZE * len(names)
        options = []
        for reach, turn in product(_REACH, _TURNS):
            dx, dy = math.cos(math.radians(turn)), math.sin(math.radians(turn))
            side, level = round(dx), round(dy)
            left, bottom = x + reach * dx + (side - 1) * width / 2, y + reach * dy + (level - 1) * height / 2
            box = Bbox.from_bounds(left, bottom, width, height)
            covered = sum(_overlap(box, other) for other in taken) + width * height - _overlap(box, axes.bbox)
            options.append((round(covered), reach, box, (reach * dx, reach * dy), side, level))
        _, reach, box, offset, side, level = min(options, key=lambda option: option[:2])
        taken.append(box)
        align = {"ha": ("right", "center", "left")[side + 1], "va": ("top", "center", "bottom")[level + 1]}
        style: dict[str, Any] = {"size": _LABEL_SIZE, "textcoords": "offset points", **align}
        if reach > _REACH[0]:
            line = {"arrowstyle": "-", "color": COLOURS["muted"], "linewidth": 0.6, "shrinkA": 0, "patchA": None}
            style["arrowprops"] = line | {"relpos": ((1 - side) / 2, (1 - level) / 2)}
        axes.annotate("\n".join(names), spot, offset, **style)


def _overlap(a: Bbox, b: Bbox) -> float:
    across = min(a.x1, b.x1) - max(a.x0, b.x0)
    return across * max(0, min(a.y1, b.y1) - max(a.y0, b.y0)) if across > 0 else 0
