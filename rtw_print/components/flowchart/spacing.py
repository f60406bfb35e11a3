"""Turns a routed lattice into millimeters. Unused tracks take no room, and every label has room of its own."""

from collections import defaultdict
from itertools import pairwise

from msgspec import Struct

from rtw_print.components.flowchart.graph import Arrow, Shape
from rtw_print.components.flowchart.routing import DOWN, LEFT, RIGHT, Routing, Spot, heading_of
from rtw_print.components.flowchart.wrapping import NARROWEST_BOX, SetText, box_size, wrapped
from rtw_print.geometry.box import Box, Point
from rtw_print.typeset.setter import TextBlock

_SNUG = ("start", "junction")
_WIDEST_LABEL = 20.0
_TRACK_GAP, _LABEL_GAP, _AFTER_LABEL, _EDGE = 2.8, 1.3, 1.6, 0.4
# From a box to a line beside it, and between two boxes: room for an arrowhead.
_CLEAR_ACROSS, _CLEAR_DOWN, _GAP_ACROSS, _GAP_DOWN = 4.4, 4.0, 8.0, 4.8


class Chart(Struct):
    """Everything in its final position. Each line runs from the edge of one box to the edge of another."""

    width: float
    height: float
    boxes: dict[Shape, tuple[Box, TextBlock]]
    labels: dict[Arrow, tuple[Box, TextBlock]]
    lines: dict[Arrow, list[Point]]
    crossings: list[Point]


class _Axis:
    """The columns or the rows. `before` and `after` are the room that labels need beside each."""

    def __init__(self, routing: Routing, axis: int, clear: float, gap: float) -> None:
        self.pitch, self.clear, self.gap = routing.pitch, clear, gap
        self.count = (routing.columns, routing.rows)[axis]
        self.sizes = [0.0] * self.count
        steps = (pair for path in routing.paths.values() for pair in pairwise(path))
        self.used = {start[axis] for start, end in steps if start[axis] == end[axis]}
        self.before: dict[int, float] = defaultdict(float)
        self.after: dict[int, float] = defaultdict(float)

    def widen(self, line: int, size: float) -> None:
        self.sizes[line // self.pitch] = max(self.sizes[line // self.pitch], size)

    def positions(self) -> tuple[dict[int, float], float]:
        """Of each line of the lattice that is in use, and the whole length."""
        positions: dict[int, float] = {}
        at = _EDGE
        for index in range(self.count + 1):
            tracks = [line for line in range(index * self.pitch, (index + 1) * self.pitch - 1) if line in self.used]
            behind, ahead = self.after[index - 1], self.before[index]
            if tracks:
                at += max(self.clear, behind) * (index > 0)
                positions |= {line: at + number * _TRACK_GAP for number, line in enumerate(tracks)}
                at = positions[tracks[-1]] + max(self.clear, ahead) * (index < self.count)
            elif 0 < index < self.count:
                at += max(self.gap, behind + 1.2, ahead + 1.2)
            if index < self.count:
                positions[(index + 1) * self.pitch - 1] = at + self.sizes[index] / 2
                at += self.sizes[index]
        return positions, at + _EDGE


def spaced(routing: Routing, set_text: SetText, max_width: float) -> Chart:
    pitch, spots = routing.pitch, routing.spots
    across, down = _Axis(routing, 0, _CLEAR_ACROSS, _GAP_ACROSS), _Axis(routing, 1, _CLEAR_DOWN, _GAP_DOWN)
    sides = {arrow: heading_of(*path[:2]) for arrow, path in routing.paths.items() if arrow.label}
    # Labels beside a box widen the gutter. Those below one, or at a junction, lie within the column.
    labels: dict[Arrow, TextBlock] = {}
    for arrow, side in sides.items():
        if side != DOWN and arrow.source.kind != "junction":
            labels[arrow] = set_text(arrow, _WIDEST_LABEL)
            room, column = across.before if side == LEFT else across.after, spots[arrow.source][0] // pitch
            room[column] = max(room[column], labels[arrow].width + _LABEL_GAP + _AFTER_LABEL)
    columns = [[shape for shape, (x, _) in spots.items() if x // pitch == column] for column in range(across.count)]
    texts = wrapped(columns, set_text, max_width - across.positions()[1])
    for shape, (x, y) in spots.items():
        width, height = box_size(shape, texts[shape])
        across.widen(x, max(NARROWEST_BOX, width))
        down.widen(y, height)
    for arrow, side in sides.items():
        x, y = spots[arrow.source]
        if arrow not in labels:
            labels[arrow] = set_text(arrow, max(_WIDEST_LABEL, across.sizes[x // pitch] / 2 - _AFTER_LABEL))
            across.widen(x, 2 * (labels[arrow].width + _AFTER_LABEL))
        if side == DOWN:
            down.after[y // pitch] = max(down.after[y // pitch], labels[arrow].height + _drop(arrow) + 0.9)
        else:
            down.widen(y, 2 * labels[arrow].height + 1)
    (xs, width), (ys, height) = across.positions(), down.positions()

    def box_of(shape: Shape) -> Box:
        (x, y), (wide, tall) = spots[shape], box_size(shape, texts[shape])
        return Box(xs[x], ys[y], 0, 0).centered(wide if shape.kind in _SNUG else across.sizes[x // pitch], tall)

    boxes = {shape: (box_of(shape), text) for shape, text in texts.items()}
    lines = {way: _line(path, xs, ys, box_of(way.source), box_of(way.target)) for way, path in routing.paths.items()}
    placed = {way: (_label_box(way, lines[way][0], sides[way], text), text) for way, text in labels.items()}
    return Chart(width, height, boxes, placed, lines, [(xs[x], ys[y]) for x, y in sorted(routing.crossings)])


def _drop(arrow: Arrow) -> float:
    """How far down its line a label starts: at a junction, clear of the label on the branch beside it."""
    return 2.6 if arrow.source.kind == "junction" else 0.4


def _line(path: list[Spot], xs: dict[int, float], ys: dict[int, float], source: Box, target: Box) -> list[Point]:
    def on_edge(box: Box, side: Spot) -> Point:
        return box.center[0] + side[0] * box.width / 2, box.center[1] + side[1] * box.height / 2

    triples = zip(path, path[1:], path[2:], strict=False)
    corners = [spot for before, spot, after in triples if heading_of(before, spot) != heading_of(spot, after)]
    start, end = on_edge(source, heading_of(path[0], path[1])), on_edge(target, heading_of(path[-1], path[-2]))
    return [start, *((xs[x], ys[y]) for x, y in corners), end]


def _label_box(arrow: Arrow, start: Point, side: Spot, text: TextBlock) -> Box:
    """Right of a line that goes down, and above one that goes across."""
    x, y = start
    if side == DOWN:
        return Box(x + _LABEL_GAP + 0.3, y + _drop(arrow), text.width, text.height)
    left = x + _LABEL_GAP if side == RIGHT else x - _LABEL_GAP - text.width
    return Box(left, y - text.height - 0.5, text.width, text.height)
