"""Name the dots of a scatter chart without covering other dots or names."""

import math
from dataclasses import dataclass
from itertools import product
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Bbox

from brasileirao._report.canvas import COLOURS

#: In points: how far from its dot a label may go, the nearest first.
_DISTANCES = (6, 15, 26, 40)
#: In degrees: the directions to try, the sides first.
_ANGLES = (0, 180, 90, 270, 45, 135, 315, 225)
#: In points.
_LABEL_SIZE, _LINE_HEIGHT, _DOT_SIZE = 9, 10.8, 8
#: How hemmed in a dot is shows in its distances to so many dots, itself among them.
_NEIGHBOURS = 3

Point = tuple[float, float]


@dataclass(frozen=True)
class _Placement:
    """Where a label stands, seen from its dot."""

    distance: float
    angle: float

    @property
    def offset(self) -> Point:
        radians = math.radians(self.angle)
        return self.distance * math.cos(radians), self.distance * math.sin(radians)

    @property
    def anchor(self) -> Point:
        """The point of the label that faces the dot, in shares of its width and height."""
        across, up = self.offset
        return (1 - round(across / self.distance)) / 2, (1 - round(up / self.distance)) / 2

    def box(self, dot: Point, width: float, height: float) -> Bbox:
        left = dot[0] + self.offset[0] - self.anchor[0] * width
        bottom = dot[1] + self.offset[1] - self.anchor[1] * height
        return Bbox.from_bounds(left, bottom, width, height)


def label_dots(axes: Axes, labels: dict[Point, list[str]]) -> None:
    """Put each label at the nearest place where it covers least, the most hemmed-in dots first."""
    figure = axes.get_figure(root=True)
    assert figure
    figure.set_dpi(72)  # So that a pixel is a point.
    renderer = FigureCanvasAgg(figure).get_renderer()  # type: ignore[no-untyped-call]
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    dots: dict[Point, Point] = {spot: tuple(axes.transData.transform(spot)) for spot in labels}
    taken = [Bbox.from_bounds(x - _DOT_SIZE / 2, y - _DOT_SIZE / 2, _DOT_SIZE, _DOT_SIZE) for x, y in dots.values()]
    font = FontProperties(size=_LABEL_SIZE)
    placements = [_Placement(distance, angle) for distance, angle in product(_DISTANCES, _ANGLES)]

    def room(spot: Point) -> list[float]:
        return sorted(math.dist(dots[spot], other) for other in dots.values())[:_NEIGHBOURS]

    for spot in sorted(dots, key=room):
        names = labels[spot]
        width = max(renderer.get_text_width_height_descent(name, font, False)[0] for name in names)
        boxes = {placement: placement.box(dots[spot], width, _LINE_HEIGHT * len(names)) for placement in placements}
        costs = {placement: _hidden_area(box, taken, axes.bbox) for placement, box in boxes.items()}
        best = min(placements, key=costs.__getitem__)
        taken.append(boxes[best])
        _write(axes, "\n".join(names), spot, best)


def _write(axes: Axes, text: str, spot: Point, placement: _Placement) -> None:
    """Write a label, with a line to its dot if it is not next to it."""
    style: dict[str, Any] = {
        "ha": {0: "left", 0.5: "center", 1: "right"}[placement.anchor[0]],
        "va": {0: "bottom", 0.5: "center", 1: "top"}[placement.anchor[1]],
    }
    if placement.distance > _DISTANCES[0]:
        line = {"arrowstyle": "-", "color": COLOURS["muted"], "linewidth": 0.6, "shrinkA": 0, "patchA": None}
        style["arrowprops"] = line | {"relpos": placement.anchor}
    axes.annotate(text, spot, placement.offset, size=_LABEL_SIZE, textcoords="offset points", **style)


def _hidden_area(box: Bbox, taken: list[Bbox], frame: Bbox) -> int:
    """Measure how much of a label would cover something else, or fall outside the chart."""
    outside = box.width * box.height - _overlap(box, frame)
    return round(outside + sum(_overlap(box, other) for other in taken))


def _overlap(one: Bbox, other: Bbox) -> float:
    across = min(one.x1, other.x1) - max(one.x0, other.x0)
    if across <= 0:
        return 0
    return float(across * max(0, min(one.y1, other.y1) - max(one.y0, other.y0)))
