"""Draws a spaced chart in the game's colors."""

from collections.abc import Iterator
from math import dist

from rtw_print.color import INK, WHITE, mix, readable, tint
from rtw_print.components.flowchart.graph import Shape
from rtw_print.components.flowchart.spacing import Chart
from rtw_print.components.flowchart.wrapping import PADDING
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.outlines import Outline, Segment, polygon, rectangle
from rtw_print.scene import Node, Path
from rtw_print.typeset.setter import TextBlock

_LINE, _CORNER, _HOP = 0.32, 1.5, 0.9
_HEAD_LENGTH, _HEAD_WIDTH = 2.0, 1.8
_DIE_PANEL = 7.6


def strong_color(workshop: Workshop) -> str:
    """The accent, dark enough for white text on it and for small text in it."""
    return readable(workshop.look.accent)


def paint(workshop: Workshop, chart: Chart) -> Iterator[Node]:
    ink = mix(tint(INK, 0.25), strong_color(workshop), 0.25)
    for arrow, points in chart.lines.items():
        has_head = arrow.target.kind != "junction"
        end = _toward(points[-1], points[-2], (_HEAD_LENGTH - 0.2) * has_head)
        yield Path(_connector([*points[:-1], end], chart.crossings), stroke=ink, stroke_width=_LINE)
    heads = {points[-1]: points[-2] for arrow, points in chart.lines.items() if arrow.target.kind != "junction"}
    for tip, tail in heads.items():
        yield Path(_arrowhead(tip, tail), fill=ink)
    for shape, (box, text) in chart.boxes.items():
        if shape.kind == "junction":
            yield Path(rectangle(box.centered(1.4, 1.4), 0.7), fill=ink)
        else:
            yield from _shape(workshop, shape, box, text)
    for box, text in chart.labels.values():
        yield from text.draw(box)


def _shape(workshop: Workshop, shape: Shape, box: Box, text: TextBlock) -> Iterator[Node]:
    strong, paper = strong_color(workshop), workshop.look.paper
    if shape.kind == "start":
        yield Path(rectangle(box, 5.4), strong)
    elif shape.kind == "end":
        yield Path(rectangle(box, 5.4), tint(strong, 0.84), strong, 0.45)
    elif shape.kind == "question":
        middle, point = box.center[1], 3.6
        left, right = box.x + point, box.right - point
        corners = [(left, box.y), (right, box.y), (box.right, middle), (right, box.bottom), (left, box.bottom)]
        yield Path(polygon([*corners, (box.x, middle)]), WHITE, strong, 0.45, round_ends=True)
    elif shape.kind == "roll":
        panel = Box(box.x, box.y, _DIE_PANEL, box.height)
        yield Path(rectangle(box, 1.2), WHITE)
        yield Path(rectangle(panel, 1.2) + rectangle(Box(panel.x + 2, box.y, _DIE_PANEL - 2, box.height)), strong)
        yield Path(rectangle(box, 1.2), stroke=strong, stroke_width=0.45)
        yield from workshop.icon("dice-5", panel.centered(5.2, 5.2), WHITE, shape.place)
    elif shape.kind == "missing":
        yield Path(rectangle(box, 1.2), WHITE, strong, 0.3, dash=(1, 1))
    else:
        fill = paper if readable(INK, paper) == INK else WHITE
        yield Path(rectangle(box, 1.2), fill, mix(fill, strong, 0.45), 0.25)
    left_pad, right_pad, _ = PADDING[shape.kind]
    yield from text.draw(Box(box.x + left_pad, box.y, box.width - left_pad - right_pad, box.height), "middle")


def _toward(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _arrowhead(tip: Point, tail: Point) -> Outline:
    x, y = _toward(tip, tail, _HEAD_LENGTH)
    across, down = ((part * _HEAD_WIDTH / 2 / _HEAD_LENGTH) for part in (y - tip[1], x - tip[0]))
    return polygon([tip, (x + across, y + down), (x - across, y - down)])


def _connector(points: list[Point], crossings: list[Point]) -> Outline:
    """Rounded corners show which way a line that joins another is going."""
    segments: list[Segment] = [("M", *points[0])]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        radius = min(_CORNER, dist(before, corner) / 2, dist(corner, after) * (0.5 if after != points[-1] else 1))
        start, end = _toward(corner, before, radius), _toward(corner, after, radius)
        segments += _run(before, start, crossings)
        segments.append(("C", *_toward(corner, before, radius * 0.45), *_toward(corner, after, radius * 0.45), *end))
    return (*segments, *_run(points[-2], points[-1], crossings))


def _run(start: Point, end: Point, crossings: list[Point]) -> Iterator[Segment]:
    """A straight stretch. One that goes across hops over the lines that it crosses."""
    low, high = sorted((start[0], end[0]))
    hop = _HOP if end[0] > start[0] else -_HOP
    for x, y in sorted(crossings, reverse=hop < 0):
        if abs(y - start[1]) < 0.01 and low + _HOP < x < high - _HOP:
            yield "L", x - hop, y
            yield "C", x - hop, y - _HOP * 1.35, x + hop, y - _HOP * 1.35, x + hop, y
    yield "L", *end
