"""Gives each shape a cell of a grid, by a beam search that keeps the main story in one column."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct

from rtw_print.components.flowchart.graph import Arrow, Graph, Shape

# Column and row.
Cell = tuple[int, int]

_BEAM = 12
# What is frowned on, in about the worth of one bend in an arrow.
_ROW, _COLUMN, _ROW_TOO_MANY, _LEFTWARD = 1.0, 0.8, 30.0, 0.05


class Placement(Struct, gc=False):
    """`lanes` holds the empty cells that arrows will run through, with the shape that they lead to."""

    cells: dict[Shape, Cell]
    taken: frozenset[Cell]
    lanes: dict[Cell, Shape]
    cost: float
    left: int
    right: int
    bottom: int


def placements(graph: Graph, columns: int, rows: int, parts: int) -> list[Placement]:
    """The most promising first. `rows` is exceeded only if it must be. `parts` stand side by side."""
    start, *rest = graph.shapes
    beam = [Placement({start: (0, 0)}, frozenset([(0, 0)]), {}, 0, 0, 0, 0)]
    cuts, part = _cuts(graph, parts), {start}
    for shape in rest:
        known = {shape, *beam[0].cells}
        arrows = [
            way for way in graph.arrows if shape in (way.source, way.target) and {way.source, way.target} <= known
        ]
        parents = [arrow.source for arrow in arrows if arrow.target is shape and not arrow.is_back]
        if shape in cuts:
            cuts.remove(shape)
            part = set()
            grown = [_with(placement, shape, (placement.right + 1, 1), arrows, rows) for placement in beam]
        else:
            parents = [parent for parent in parents if parent in part] or parents
            grown = [
                _with(placement, shape, cell, arrows, rows)
                for placement in beam
                for cell in _candidates(placement, parents, columns - len(cuts))
            ]
        part.add(shape)
        beam = sorted(grown, key=attrgetter("cost"))[:_BEAM]
    return beam


def _cuts(graph: Graph, parts: int) -> set[Shape]:
    """Where to start each new part: at even intervals, as near as can be without cutting many arrows."""
    order = {shape: index for index, shape in enumerate(graph.shapes)}
    spans = [sorted((order[arrow.source], order[arrow.target])) for arrow in graph.arrows]
    choices = [way.target for way in graph.arrows if way.is_main and way.target.kind != "junction"][1:]

    def cut_near(ideal: float) -> Shape:
        return min(choices, key=lambda at: abs(order[at] - ideal) + 3 * sum(a < order[at] <= b for a, b in spans))

    return {cut_near(len(order) * number / parts) for number in range(1, parts) if choices}


def _candidates(placement: Placement, parents: list[Shape], columns: int) -> Iterator[Cell]:
    """Beside or just below its lowest parent. The first side branch goes right, as its mirror image is no better."""
    top, near = max((placement.cells[parent][::-1] for parent in parents), default=(placement.bottom + 1, 0))
    leftmost = placement.right - columns + 1 if placement.right else 0
    allowed = range(min(leftmost, placement.left), max(placement.left + columns, placement.right + 1))
    nearby = {near - 1, near, near + 1, *(placement.cells[parent][0] for parent in parents)}
    cells = {(column, row) for column in nearby for row in (max(top, 1), top + 1)} | {(near, placement.bottom + 1)}
    return (cell for cell in sorted(cells) if cell[0] in allowed and cell not in placement.taken)


def _with(placement: Placement, shape: Shape, cell: Cell, arrows: list[Arrow], rows: int) -> Placement:
    column, row = cell
    left, right, bottom = min(placement.left, column), max(placement.right, column), max(placement.bottom, row)
    cost = placement.cost + _LEFTWARD * (column < 0) + 4 * (cell in placement.lanes)
    cost += (bottom - placement.bottom) * (_ROW if row < rows else _ROW_TOO_MANY)
    cost += (right - left - placement.right + placement.left) * _COLUMN
    grown = Placement(
        {**placement.cells, shape: cell}, placement.taken | {cell}, dict(placement.lanes), cost, left, right, bottom
    )
    for arrow in arrows:
        grown.cost += _lay(grown, arrow)
    return grown


def _between(start: Cell, end: Cell) -> list[Cell]:
    (x1, y1), (x2, y2) = sorted((start, end))
    return [(x1, y) for y in range(y1 + 1, y2)] if x1 == x2 else [(x, y1) for x in range(x1 + 1, x2)]


def _lay(placement: Placement, arrow: Arrow) -> float:
    """A quick guess at what the arrow will cost to route. It claims the cells that it would cross."""
    start, end = placement.cells[arrow.source], placement.cells[arrow.target]
    across, down = abs(end[0] - start[0]), end[1] - start[1]
    length = 0.25 * abs(down) + 0.8 * max(0, across - 1)
    if arrow.is_main and across:
        length += 2.8 if arrow.label else 3.2
    if arrow.target.kind == "junction" and (across or down != 1):
        length += 10
    if down < 0 and not arrow.is_back:
        ways = []
    elif across and down:
        corners = [(end[0], start[1])] + [(start[0], end[1])] * (down > 0 or not arrow.label)
        ways = [(1.5, [*_between(start, corner), corner, *_between(corner, end)]) for corner in corners]
    elif across:
        ways = [] if arrow.is_back and across == 1 else [(0.8, _between(start, end))]
    else:
        ways = [(1.2 if arrow.label and not arrow.is_main else 0, _between(start, end))] if down > 0 else []
    for price, cells in ways:
        if all(
            cell not in placement.taken and placement.lanes.get(cell, arrow.target) is arrow.target for cell in cells
        ):
            placement.lanes.update(dict.fromkeys(cells, arrow.target))
            return length + price
    # Round the side: cheap if one side is open all the way.
    span = range(min(start[1], end[1]), max(start[1], end[1]) + 1)
    hemmed = min(
        sum((start[0] + side, row) in placement.taken or (start[0] + side, row) in placement.lanes for row in span)
        for side in (-1, 1)
    )
    return length + 2.5 + 1.5 * across + 0.8 * min(hemmed, 3)
