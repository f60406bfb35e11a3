"""Boards as figures: a whole one with its legend, and a few cells with pieces on them for a worked example."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, dist, inf
from typing import Any

from msgspec import Struct

from rtw_print.color import INK, WHITE
from rtw_print.components.boards import Board, terrain_tile
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.grid import Cell, Grid, Window
from rtw_print.geometry.lengths import EPSILON
from rtw_print.geometry.outlines import Outline, line, polygon, polyline, rectangle, shape_outline
from rtw_print.model.tables import Row
from rtw_print.rulebook.blocks import Words
from rtw_print.rulebook.figures import scaled, within
from rtw_print.rulebook.theme import Theme
from rtw_print.scene import Drawing, Group, Node, Path, moved
from rtw_print.typeset.setter import Style

_LARGEST_SIDE = 40
# The length of an arrow's head, in cells.
_HEAD = 0.3
_GRID_LINE, _GOLD, _PALE_GOLD, _RED = "#b9b3a4", "#c98a00", "#fbe7a1", "#b3261e"


def board_figure(theme: Theme, board: Board, has_legend: bool, widest: float, width: float, height: float) -> Drawing:
    width = min(width, widest)
    legend = board.legend(width) if has_legend else Drawing(0, -3, ())
    art = within(board.drawing(), width, max(height / 3, height - legend.height - 3))
    full = max(art.width, legend.width)
    frame = Path(rectangle(Box(0, 0, art.width, art.height)), None, theme.strong, 0.35)
    framed = (*art.nodes, frame) if board.grid.shape == "square" else art.nodes
    nodes = moved(framed, (full - art.width) / 2, 0), moved(legend.nodes, (full - legend.width) / 2, art.height + 3)
    return Drawing(full, art.height + 3 + legend.height, nodes)


class Scene(Struct, kw_only=True):
    """What a chapter asks for. Its cells count from 1 at the diagram's top left, and are not yet checked."""

    size: Any
    at: Any
    pieces: Sequence[tuple[Drawing, Any]]
    terrain: Sequence[tuple[Row, Any]]
    labels: Sequence[tuple[Words, Any]]
    highlight: Sequence[Any]
    crosses: Sequence[Any]
    arrows: Sequence[Any]
    reach: Any


class Diagram:
    """Draws at the board's true size, so that pieces fit its cells, and scales at the end."""

    def __init__(self, theme: Theme, board: Board | None, scene: Scene) -> None:
        self.theme, self.board, self.scene = theme, board, scene
        columns, rows = _numbers(scene.size, (2,), "size=(7, 5)")
        if not (0 < columns <= _LARGEST_SIDE and 0 < rows <= _LARGEST_SIDE):
            raise Fault("out-of-range", f"a diagram has from 1 to {_LARGEST_SIDE} cells each way")
        left, top = _numbers(scene.at or (1, 1), (2,), "at=(12, 5)")
        self.window = Window(left - 1, top - 1, columns, rows)
        if scene.at and (not board or self.window.within(board.grid.window) != self.window):
            raise Fault("out-of-range", "this diagram reaches past the edge of the board", "Change at or size.")
        unit = 1.125 * min((min(art.width, art.height) for art, _ in scene.pieces), default=16)
        self.grid = board.grid if board else Grid("square", columns, rows, unit)
        self.box, self.unit = self.grid.box(self.window), self.grid.cell

    def drawing(self, cell_size: float) -> Drawing:
        scene, unit, nodes = self.scene, self.unit, self._ground()
        for loop in self.grid.borders(self._highlighted()):
            nodes.append(Path(polygon(map(self.grid.point, loop)), None, _GOLD, unit * 0.055))
        spots = [self._footprint(art, self._cell(cell)).centered(art.width, art.height) for art, cell in scene.pieces]
        crosses = [self.grid.cell_box(cell).centered(unit * 0.46, unit * 0.46) for cell in self._cells(scene.crosses)]
        shafts: list[Node] = []
        heads: list[Node] = []
        for arrow in scene.arrows:
            shaft, head = self._arrow([self._cell(cell) for cell in arrow], spots, crosses)
            shafts, heads = shafts + shaft, heads + head
        # A shaft passes under the pieces in its way, so that they can be read.
        nodes += shafts
        nodes += [moved(art.nodes, spot.x, spot.y) for (art, _), spot in zip(scene.pieces, spots, strict=True)]
        nodes += heads
        for box in crosses:
            cross = line(box.x, box.y, box.right, box.bottom) + line(box.right, box.y, box.x, box.bottom)
            nodes += [
                Path(cross, None, color, unit * share, round_ends=True)
                for color, share in ((WHITE, 0.16), (_RED, 0.09))
            ]
        for words, cell in scene.labels:
            style = Style(10 * unit / cell_size, bold=True, align="center", leading=1.05)
            nodes += self.theme.workshop.set(words, style).draw(self.grid.cell_box(self._cell(cell)), "middle")
        whole = Drawing(self.box.width, self.box.height, (moved(nodes, -self.box.x, -self.box.y),))
        return scaled(whole, cell_size / unit)

    def _cell(self, given: Any) -> Cell:
        column, row = _numbers(given, (2,), "(3, 2)")
        cell = self.window.column + column - 1, self.window.row + row - 1
        if cell not in self.window:
            hint = f"It has {self.window.columns} columns and {self.window.rows} rows, counted from 1."
            raise Fault("out-of-range", f"the cell ({column}, {row}) is outside the diagram", hint)
        return cell

    def _cells(self, blocks: Sequence[Any]) -> Iterator[Cell]:
        for block in dict.fromkeys(_numbers(block, (2, 4), "[(3, 2)] or [(1, 1, 4, 2)]") for block in blocks):
            (left, top), (right, bottom) = self._cell(block[:2]), self._cell(block[-2:])
            yield from Window(min(left, right), min(top, bottom), abs(right - left) + 1, abs(bottom - top) + 1)

    def _highlighted(self) -> list[Cell]:
        cells = dict.fromkeys(self._cells(self.scene.highlight))
        if self.scene.reach:
            *center, steps = _numbers(self.scene.reach, (3,), "reach=(3, 2, 2)")
            column, row = start = self._cell(center)
            is_stepped = self.board and self.grid.shape == "square" and not self.board.spec.diagonals
            for cell in self.window:
                distance = abs(cell[0] - column) + abs(cell[1] - row) if is_stepped else self.grid.distance(start, cell)
                cells |= {cell: None} if distance <= steps else {}
        return list(cells)

    def _outline(self, cell: Cell) -> Outline:
        return shape_outline(self.grid.shape.replace("square", "rect"), self.grid.cell_box(cell))

    def _ground(self) -> list[Node]:
        nodes: list[Node] = []
        if self.scene.at and self.board:
            nodes.append(moved(self.board.drawing(self.window).nodes, self.box.x, self.box.y))
        else:
            lit = set(self._highlighted())
            nodes += [Path(self._outline(cell), _PALE_GOLD if cell in lit else "#faf8f1") for cell in self.window]
        for terrain, given in self.scene.terrain:
            if not isinstance(terrain, Row):
                raise Fault("wrong-type", f"'{show(terrain)}' is not a row of terrain", "Write it without quotes.")
            cell = self._cell(given)
            nodes.append(
                Group(
                    tuple(terrain_tile(self.theme.workshop, terrain, self.grid.cell_box(cell))),
                    clip=self._outline(cell),
                )
            )
        nodes.append(
            Path(
                tuple(part for cell in self.window for part in self._outline(cell)), None, _GRID_LINE, self.unit * 0.016
            )
        )
        return nodes

    def _footprint(self, art: Drawing, cell: Cell) -> Box:
        box = self.grid.cell_box(cell)
        if self.grid.shape != "square":
            return box
        return Box(
            box.x, box.y, *(max(1, ceil(side / self.unit - 0.05)) * self.unit for side in (art.width, art.height))
        )

    def _arrow(self, cells: list[Cell], pieces: list[Box], crosses: list[Box]) -> tuple[list[Node], list[Node]]:
        """Its shaft and its head. It stops short of a piece or a cross at either end."""
        points = [self.grid.center(cell) for cell, _ in groupby(cells)]
        if len(points) < 2:
            raise Fault("wrong-type", "an arrow needs two different cells", "Write arrows=[[(1, 1), (3, 1)]].")
        unit, last_leg = self.unit, dist(points[-1], points[-2])
        obstacles = [*pieces, *(cross.inset(-unit * 0.06) for cross in crosses)]
        behind, ahead = (_way_out(points[end], points[near], obstacles) for end, near in ((0, 1), (-1, -2)))
        # Between neighbors there is no room for the head, so it straddles their edges.
        overlap = max(0, unit * _HEAD + ahead + behind * (len(points) == 2) - last_leg)
        tip = _toward(points[-1], points[-2], ahead - overlap / 2 if ahead else -0.1 * unit)
        base = _toward(tip, points[-2], unit * _HEAD)
        across = (tip[1] - base[1]) * 0.55, (base[0] - tip[0]) * 0.55
        point = polygon([tip, (base[0] + across[0], base[1] + across[1]), (base[0] - across[0], base[1] - across[1])])
        shaft = polyline([_toward(points[0], points[1], behind), *points[1:-1], base])
        stroke = Path(shaft, None, INK, unit * 0.075, round_ends=True)
        halo = Path(shaft + point, None, WHITE, unit * 0.15, round_ends=True)
        rim = Path(point, None, WHITE, unit * 0.06, round_ends=True)
        return [halo, stroke], [rim, Path(point, INK)] if overlap else [Path(point, INK)]


def _way_out(start: Point, toward: Point, boxes: Sequence[Box]) -> float:
    """How far it is, in that direction, to the edge of the boxes that hold the start. 0 if none does."""
    (x, y), length = start, dist(start, toward)
    across, down = (toward[0] - x) / length, (toward[1] - y) / length

    def reach(low: float, high: float, step: float) -> float:
        return max(low / step, high / step) if abs(step) > EPSILON else inf

    holding = (box for box in boxes if box.x < x < box.right and box.y < y < box.bottom)
    exits = (min(reach(box.x - x, box.right - x, across), reach(box.y - y, box.bottom - y, down)) for box in holding)
    # An arrow may run from cell to cell within one large piece.
    return max((way for way in exits if way < length), default=0)


def _toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _numbers(given: Any, lengths: tuple[int, ...], example: str) -> tuple[int, ...]:
    is_list = isinstance(given, tuple | list) and len(given) in lengths
    if not is_list or not all(isinstance(part, int | float) and part % 1 == 0 for part in given):
        raise Fault("wrong-type", f"'{show(given)}' is not what the diagram needs here", f"Write it like {example}.")
    return tuple(map(int, given))
