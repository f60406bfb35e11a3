"""Turns a routed lattice into millimeters. Unused tracks take no room, and every label has room of its own."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct

from rtw_print.components.flowchart.graph import Arrow, Shape
from rtw_print.components.flowchart.routing import DOWN, LEFT, RIGHT, Routing, Spot, heading_of
from rtw_print.geometry.box import Box, Point
from rtw_print.typeset.setter import TextBlock

# Around each kind's text: left, right, and above and below.
PADDING = {
    "action": (2.8, 2.8, 1.7),
    "missing": (2.8, 2.8, 1.7),
    "roll": (9.6, 2.4, 1.7),
    "question": (4.4, 4.4, 1.9),
    "start": (4.5, 4.5, 1.3),
    "end": (4.0, 4.0, 1.7),
    "junction": (0.0, 0.0, 0.0),
}
NARROWEST_BOX, _WIDEST_BOX, _WIDEST_LABEL = 26.0, 66.0, 20.0
_TRACK_GAP, _LABEL_GAP, _AFTER_LABEL, _EDGE = 2.8, 1.3, 1.6, 0.4
# From a box to a line beside it, and between two boxes: room for an arrowhead.
_CLEAR_ACROSS, _CLEAR_DOWN, _GAP_ACROSS, _GAP_DOWN = 4.4, 4.0, 8.0, 4.8

SetText = Callable[[Shape | Arrow, float], TextBlock]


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
        steps = (pair for path in routing.paths.values() for pair in pairwise(path))
        self.used = {start[axis] for start, end in steps if start[axis] == end[axis]}
        self.before: dict[int, float] = defaultdict(float)
        self.after: dict[int, float] = defaultdict(float)

    def positions(self, sizes: list[float]) -> tuple[dict[int, float], float]:
        """Of each line of the lattice that is in use, and the whole length."""
        at, positions = _EDGE, {}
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
                positions[(index + 1) * self.pitch - 1] = at + sizes[index] / 2
                at += sizes[index]
        return positions, at + _EDGE


def spaced(routing: Routing, set_text: SetText, max_width: float) -> Chart:
    pitch, spots = routing.pitch, routing.spots
    across, down = _Axis(routing, 0, _CLEAR_ACROSS, _GAP_ACROSS), _Axis(routing, 1, _CLEAR_DOWN, _GAP_DOWN)
    sides = {arrow: heading_of(*path[:2]) for arrow, path in routing.paths.items() if arrow.label}
    labels: dict[Arrow, TextBlock] = {}
    for arrow, side in sides.items():
        if side != DOWN and arrow.source.kind != "junction":
            labels[arrow] = set_text(arrow, _WIDEST_LABEL)
            room, column = across.before if side == LEFT else across.after, spots[arrow.source][0] // pitch
            room[column] = max(room[column], labels[arrow].width + _LABEL_GAP + _AFTER_LABEL)
    widths = _column_widths(routing, set_text, max_width - across.positions([0] * across.count)[1])
    texts = {shape: _balanced(set_text, shape, widths[x // pitch]) for shape, (x, _) in spots.items()}
    labels |= {way: set_text(way, widths[spots[way.source][0] // pitch] / 2) for way in sides if way not in labels}
    sizes = {shape: _size(shape, text) for shape, text in texts.items()}
    widths, heights = [NARROWEST_BOX] * across.count, [0.0] * down.count
    for shape, (x, y) in spots.items():
        widths[x // pitch] = max(widths[x // pitch], sizes[shape][0])
        heights[y // pitch] = max(heights[y // pitch], sizes[shape][1])
    for arrow, side in sides.items():
        column, row = (line // pitch for line in spots[arrow.source])
        if side == DOWN or arrow.source.kind == "junction":
            widths[column] = max(widths[column], 2 * labels[arrow].width)
        if side == DOWN:
            down.after[row] = max(down.after[row], labels[arrow].height + _LABEL_GAP)
        else:
            heights[row] = max(heights[row], 2 * labels[arrow].height)
    (xs, width), (ys, height) = across.positions(widths), down.positions(heights)

    def box_of(shape: Shape) -> Box:
        x, y = spots[shape]
        wide = sizes[shape][0] if shape.kind in ("start", "junction") else widths[x // pitch]
        return Box(xs[x], ys[y], 0, 0).centered(wide, sizes[shape][1])

    boxes = {shape: (box_of(shape), text) for shape, text in texts.items()}
    lines = {way: _line(path, xs, ys, box_of(way.source), box_of(way.target)) for way, path in routing.paths.items()}
    placed = {arrow: (_label_box(lines[arrow][0], sides[arrow], text), text) for arrow, text in labels.items()}
    return Chart(width, height, boxes, placed, lines, [(xs[x], ys[y]) for x, y in sorted(routing.crossings)])


def _size(shape: Shape, text: TextBlock) -> tuple[float, float]:
    left, right, above = PADDING[shape.kind]
    return text.width + left + right, text.height + 2 * above


def _balanced(set_text: SetText, shape: Shape, box_width: float) -> TextBlock:
    """As narrow as it can be in the fewest lines, so that no word is left alone on the last."""
    text = set_text(shape, box_width - sum(PADDING[shape.kind][:2]))
    while len(text.lines) > 1:
        narrower = set_text(shape, text.width - 0.5)
        if len(narrower.lines) > len(text.lines) or narrower.width >= text.width:
            break
        text = narrower
    return text


def _column_widths(routing: Routing, set_text: SetText, room: float) -> list[float]:
    """Columns of short texts take what they need, and the others share the rest evenly."""
    wanted = [NARROWEST_BOX] * routing.columns
    for shape, (x, _) in routing.spots.items():
        natural = _size(shape, set_text(shape, _WIDEST_BOX - sum(PADDING[shape.kind][:2])))[0]
        wanted[x // routing.pitch] = max(wanted[x // routing.pitch], natural)
    widths = list(wanted)
    for done, column in enumerate(sorted(range(routing.columns), key=wanted.__getitem__)):
        widths[column] = max(NARROWEST_BOX, min(wanted[column], room / (routing.columns - done)))
        room -= widths[column]
    return widths


def _line(path: list[Spot], xs: dict[int, float], ys: dict[int, float], source: Box, target: Box) -> list[Point]:
    def on_edge(box: Box, side: Spot) -> Point:
        return box.center[0] + side[0] * box.width / 2, box.center[1] + side[1] * box.height / 2

    triples = zip(path, path[1:], path[2:], strict=False)
    corners = [spot for before, spot, after in triples if heading_of(before, spot) != heading_of(spot, after)]
    start, end = on_edge(source, heading_of(path[0], path[1])), on_edge(target, heading_of(path[-1], path[-2]))
    return [start, *((xs[x], ys[y]) for x, y in corners), end]


def _label_box(start: Point, side: Spot, text: TextBlock) -> Box:
    """Right of a line that goes down, and above one that goes across."""
    x, y = start
    if side == DOWN:
        return Box(x + _LABEL_GAP + 0.3, y + 0.4, text.width, text.height)
    left = x + _LABEL_GAP if side == RIGHT else x - _LABEL_GAP - text.width
    return Box(left, y - text.height - 0.2, text.width, text.height)
