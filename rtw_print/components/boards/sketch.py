"""The pen and colors that terrain patterns are drawn with, on a cell 100 units across with 0, 0 at its center."""

from collections.abc import Sequence
from random import Random

from rtw_print.color import BLACK, WHITE, channels, from_channels, luminance, shade, tint
from rtw_print.geometry.box import Point
from rtw_print.geometry.outlines import Outline, Segment
from rtw_print.scene import Path


def deepened(color: str, power: float) -> str:
    """Darker and richer, like several coats of one ink. Mixing in black would turn it muddy."""
    return from_channels(*(part**power for part in channels(shade(color, 0.05))))


def line_color(color: str) -> str:
    """For line work on terrain of this color."""
    return tint(color, 0.7) if luminance(color) < 0.15 else shade(deepened(color, 3.2), 0.3)


def curve(points: Sequence[Point]) -> Outline:
    """A smooth line from the first point to the last, pulled toward those between."""
    ends = [points[0], *(_between(points[n], points[n + 1]) for n in range(1, len(points) - 2)), points[-1]]
    return (("M", *ends[0]), *map(_bend, ends, points[1:-1], ends[1:]))


def loop(points: Sequence[Point]) -> Outline:
    """A smooth closed shape through the middle of each side of a polygon."""
    ends = [_between(points[n - 1], points[n]) for n in range(len(points))]
    return (("M", *ends[0]), *map(_bend, ends, points, [*ends[1:], ends[0]]), ("Z",))


def _between(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _bend(start: Point, pull: Point, end: Point) -> Segment:
    x, y = 2 * pull[0], 2 * pull[1]
    return "C", (start[0] + x) / 3, (start[1] + y) / 3, (end[0] + x) / 3, (end[1] + y) / 3, *end


class Sketch:
    """In line art every fill is white, so each pattern must read by its lines alone."""

    def __init__(self, color: str, line_art: bool, variant: int) -> None:
        self.paths: list[Path] = []
        self.variant, self.line_art, self._random = variant, line_art, Random(variant).random
        self.line = BLACK if line_art else line_color(color)
        self.faint = BLACK if line_art else self.line if luminance(color) < 0.15 else deepened(color, 3.3)
        self.light = self.tone(tint(color, 0.62))
        self.middle = self.tone(deepened(color, 1.35))
        self.dark = self.tone(deepened(color, 2.1))

    def tone(self, color: str) -> str:
        return WHITE if self.line_art else color

    def vary(self, reach: float) -> float:
        return (2 * self._random() - 1) * reach

    def spots(self, *layouts: Sequence[Point], reach: float = 3) -> list[Point]:
        """One of the layouts, mirrored or not and nudged, from back to front."""
        turn, choice = divmod(self.variant, len(layouts))
        side = -1 if turn % 2 else 1
        nudged = [(side * x + self.vary(reach), y + self.vary(reach)) for x, y in layouts[choice]]
        return sorted(nudged, key=lambda spot: spot[1])

    def fill(self, outline: Outline, color: str) -> None:
        self.paths.append(Path(outline, color))

    def stroke(self, outline: Outline, width: float = 1.3, color: str = "", fill: str | None = None) -> None:
        self.paths.append(Path(outline, fill, color or self.line, width, round_ends=True))

    def dots(self, points: Sequence[Point], size: float = 1.8, color: str = "") -> None:
        self.stroke(tuple(step for x, y in points for step in (("M", x, y), ("L", x + 0.1, y))), size, color)
