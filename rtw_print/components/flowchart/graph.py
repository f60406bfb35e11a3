"""A flow as boxes and arrows, before any has a position."""

from collections.abc import Callable

from msgspec import Struct

from rtw_print.expr import Template
from rtw_print.findings import Place
from rtw_print.model.flows import Flow

# A box has three sides for its arrows to leave by.
_MOST_WAYS_OUT = 3


class Shape(Struct, eq=False):
    """`kind` is a step's kind, or start, junction or missing."""

    kind: str
    text: str
    place: Place


class Arrow(Struct, eq=False):
    """`is_main` marks the way on that the longest story takes, and `is_back` one that closes a loop."""

    source: Shape
    target: Shape
    label: str
    place: Place
    is_main: bool = False
    is_back: bool = False


class Graph(Struct):
    """The shapes are in an order in which only an arrow that `is_back` points to an earlier one."""

    shapes: list[Shape]
    arrows: list[Arrow]


def graph_of(flow: Flow, render: Callable[[Template], str]) -> Graph:
    boxes = {step.id: Shape(step.kind, render(step.text).strip(), step.spec.place) for step in flow.steps.values()}
    start = Shape("start", flow.title, flow.place)
    shapes, arrows = [start, *boxes.values()], [Arrow(start, boxes[flow.start], "", flow.place)]
    for step in flow.steps.values():
        ways: dict[Shape, Arrow] = {}
        for way in step.exits:
            label = render(way.label) if way.label else ""
            if way.target not in boxes:
                shapes.append(Shape("missing", f"{way.target}?", way.place))
            target = boxes.get(way.target, shapes[-1])
            if target in ways:
                ways[target].label += f" / {label}"
            else:
                ways[target] = Arrow(boxes[step.id], target, label, way.place)
        arrows += _combed(list(ways.values()), shapes)
    return Graph(_in_order(shapes, arrows), arrows)


def _combed(ways: list[Arrow], shapes: list[Shape]) -> list[Arrow]:
    """Many branches hang from a stem of junctions, one at each but the last."""
    if len(ways) <= _MOST_WAYS_OUT:
        return ways
    arrows, stem = [], ways[0].source
    while ways:
        shapes.append(junction := Shape("junction", "", stem.place))
        count = 2 if len(ways) == 2 else 1
        arrows.append(Arrow(stem, junction, "", stem.place))
        arrows += [Arrow(junction, way.target, way.label, way.place) for way in ways[:count]]
        ways, stem = ways[count:], junction
    return arrows


def _in_order(shapes: list[Shape], arrows: list[Arrow]) -> list[Shape]:
    """Also marks the arrows. Short side branches come straight after their fork, to get the cells beside it."""
    leaving = {shape: [arrow for arrow in arrows if arrow.source is shape] for shape in shapes}
    depth: dict[Shape, int] = {}

    def measure(shape: Shape) -> None:
        depth[shape] = 0
        for arrow in leaving[shape]:
            if arrow.target not in depth:
                measure(arrow.target)
            arrow.is_back = depth[arrow.target] == 0
        onward = [arrow for arrow in leaving[shape] if not arrow.is_back]
        depth[shape] = 1 + max((depth[arrow.target] for arrow in onward), default=0)

    for shape in shapes:
        if shape not in depth:
            measure(shape)
    waiting, ordered = [arrow for arrow in arrows if not arrow.is_back], [shapes[0]]
    left = shapes[1:]
    while left:
        blocked = {arrow.target for arrow in waiting if arrow.source in left}
        entered = {arrow.target for arrow in waiting}
        shape = min((shape for shape in left if shape not in blocked), key=lambda s: (s not in entered, depth[s]))
        ordered.append(shape)
        left.remove(shape)
    _mark_main_ways(ordered, leaving, depth)
    return ordered


def _mark_main_ways(shapes: list[Shape], leaving: dict[Shape, list[Arrow]], depth: dict[Shape, int]) -> None:
    """Follows the longest story from the start, and then each side story until it rejoins another."""

    def length(way: Arrow) -> tuple[bool, int]:
        return way.target.kind == "junction", depth[way.target]

    told: set[Shape] = set()
    for shape in shapes:
        while shape not in told:
            told.add(shape)
            if onward := [way for way in leaving[shape] if not way.is_back and way.target not in told]:
                main = max(onward, key=length)
                main.is_main, shape = True, main.target
