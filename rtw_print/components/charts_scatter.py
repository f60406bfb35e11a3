"""A scatter plot with a trend line, and labels that cover neither each other nor a dot."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin

from msgspec import Struct

from rtw_print.color import INK, WHITE, tint
from rtw_print.components.charts import GRID, QUIET, Axis, Format, Lettering, number
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.outlines import ellipse, line, rectangle
from rtw_print.scene import Drawing, Group, Node, Path

_RADIUS, _LARGEST_RADIUS, _PADDING = 1.15, 2.3, 3.0
_REACHES = (0.9, 3.5, 7, 11, 16)
_BEARINGS = (0, 180, 270, 90, 320, 220, 40, 140)
# Dots nearer than this, in mm, are drawn as one larger dot.
_GRAIN = 1.0


class Dot(Struct, frozen=True):
    x: float
    y: float
    label: str = ""
    stands_out: bool = False
    is_hollow: bool = False


class Scatter(Struct, frozen=True):
    """`trend` is a line's slope and its height at zero. Earlier dots get their labels first."""

    dots: Sequence[Dot]
    x_title: str
    y_title: str
    trend: tuple[float, float] | None = None
    y_format: Format = number


def scatter_plot(workshop: Workshop, chart: Scatter, width: float, height: float) -> Drawing:
    pen = Lettering(workshop)
    xs = Axis.over([dot.x for dot in chart.dots], 10 if width > 100 else 7 if width > 60 else 4)
    ys = Axis.over([dot.y for dot in chart.dots], 7)
    y_labels = [pen.label(chart.y_format(tick), 8, "right", QUIET) for tick in ys.ticks]
    left = max(label.width for label in y_labels) + 1.5
    frame = Box(left, 5.5, width - left, height - 15)
    plot = frame.inset(_PADDING)

    def at(x: float, y: float) -> Point:
        return plot.x + xs.share(x) * plot.width, plot.bottom - ys.share(y) * plot.height

    nodes = pen.label(chart.y_title, 9.5, bold=True, room=width).draw(Box(0, 0, width, 0))
    for tick, label in zip(ys.ticks, y_labels, strict=True):
        y = at(0, tick)[1]
        nodes += [Path(line(left, y, width, y), None, GRID, 0.2), *label.draw(Box(0, y, left - 1.5, 0), "middle")]
    for tick in xs.ticks:
        x = at(tick, 0)[0]
        nodes.append(Path(line(x, frame.bottom, x, frame.bottom + 0.9), None, QUIET, 0.2))
        nodes += pen.label(number(tick), 8, "center", QUIET).draw(Box(x, frame.bottom + 1.2, 0, 0))
    nodes.append(Path(line(left, frame.bottom, width, frame.bottom), None, QUIET, 0.25))
    nodes += pen.label(chart.x_title, 9, "center", QUIET, room=width).draw(Box(left, height - 4.4, frame.width, 0))
    if chart.trend:
        slope, base = chart.trend
        ends = line(*at(xs.low, base + slope * xs.low), *at(xs.high, base + slope * xs.high))
        nodes.append(Group((Path(ends, None, QUIET, 0.3, (1.4, 1.0)),), clip=rectangle(frame)))
    piles: dict[tuple[int, int], list[Dot]] = {}
    for dot in chart.dots:
        x, y = at(dot.x, dot.y)
        piles.setdefault((round(x / _GRAIN), round(y / _GRAIN)), []).append(dot)
    return Drawing(width, height, (*nodes, *_dots(pen, [(at(p[0].x, p[0].y), p) for p in piles.values()], frame)))


def _dots(pen: Lettering, piles: Sequence[tuple[Point, list[Dot]]], frame: Box) -> list[Node]:
    most, shapes, taken = max(len(pile) for _, pile in piles), [], []
    smallest = _RADIUS if len(piles) < 60 else 0.55
    for (x, y), pile in piles:
        growth = ((len(pile) - 1) / max(most - 1, 5)) ** 0.5
        radius = smallest + (min(_LARGEST_RADIUS, 3 * smallest) - smallest) * growth
        taken.append(box := Box(x - radius, y - radius, 2 * radius, 2 * radius))
        color = pen.color if any(dot.stands_out for dot in pile) else tint(pen.color, 0.42)
        is_hollow = all(dot.is_hollow for dot in pile)
        shapes.append(Path(ellipse(box), WHITE, pen.color, 0.4) if is_hollow else Path(ellipse(box), color, WHITE, 0.2))
    leaders: list[Node] = []
    labels: list[Node] = []
    for dot_box, (_, pile) in zip(list(taken), piles, strict=True):
        if not (names := [dot.label for dot in pile if dot.label]):
            continue
        text = ", ".join(names) if len(pile) == len(names) <= 2 else f"{names[0]} and {len(pile) - 1} more"
        is_bold = any(dot.stands_out for dot in pile)
        label = pen.label(text, 8.5, "left", INK, is_bold, min(52, max(34, frame.width / 2)))
        nearby = dot_box.inset(-_REACHES[-1] - label.width - 3)
        others = [other for other in taken if other is not dot_box and _touch(nearby, other)]
        for spot, leader in _spots(dot_box, label.width, 3.4):
            if _holds(frame, spot) and _is_clear(spot, dot_box.center, leader, others):
                taken.append(spot)
                leaders += [Path(line(*dot_box.center, *leader), None, QUIET, 0.15)] if leader else []
                labels += [Path(rectangle(spot), WHITE, WHITE, 0.3), *label.draw(spot, "middle")]
                break
    return [*leaders, *shapes, *labels]


def _spots(dot: Box, width: float, height: float) -> Iterator[tuple[Box, Point | None]]:
    """Nearest first, each with the end of its leader line if it needs one."""
    for reach in _REACHES:
        for bearing in _BEARINGS:
            across, down = cos(radians(bearing)), sin(radians(bearing))
            x, y = dot.center[0] + across * (dot.width / 2 + reach), dot.center[1] + down * (dot.height / 2 + reach)
            spot = Box(x + (round(across) - 1) * width / 2, y + (round(down) - 1) * height / 2, width, height)
            yield spot, (x, y) if reach > _REACHES[0] else None


def _is_clear(spot: Box, start: Point, leader: Point | None, others: Sequence[Box]) -> bool:
    """A label with no leader keeps farther from other dots, or it might pass for theirs."""
    if leader is None:
        return not any(_touch(spot.inset(-1.1 if other.width == other.height else 0), other) for other in others)
    (x, y), (across, down) = start, (leader[0] - start[0], leader[1] - start[1])
    steps = [Box(x + across * step / 8, y + down * step / 8, 0, 0) for step in range(1, 8)]
    labels = [other for other in others if other.width != other.height]
    return not any(_touch(spot, other) for other in others) and not any(_touch(a, b) for a in steps for b in labels)


def _holds(outer: Box, box: Box) -> bool:
    return outer.x <= box.x and box.right <= outer.right and outer.y <= box.y and box.bottom <= outer.bottom


def _touch(a: Box, b: Box) -> bool:
    return a.x < b.right + 0.7 and b.x < a.right + 0.7 and a.y < b.bottom + 0.2 and b.y < a.bottom + 0.2
