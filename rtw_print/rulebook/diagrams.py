"""Boards as figures: a whole one with its legend, and a few cells with pieces on them for a worked example."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, hypot
from typing import Any

from msgspec import Struct

from rtw_print.color import INK, WHITE
from rtw_print.components.boards import Board, terrain_tile
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.grid import Cell, Grid, Window
from rtw_print.geometry.outlines import Outline, line, polygon, polyline, rectangle, shape_outline
from rtw_print.model.tables import Row
from rtw_print.rulebook.blocks import Words
from rtw_print.rulebook.figures import scaled, within
from rtw_print.rulebook.theme import Theme
from rtw_print.scene import Drawing, Group, Node, Path, moved
from rtw_print.typeset.setter import Style

_LARGEST_SIDE = 40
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
        for art, cell in scene.pieces:
            spot = self._footprint(art, self._cell(cell)).centered(art.width, art.height)
            nodes.append(moved(art.nodes, spot.x, spot.y))
        for cell in self._cells(scene.crosses):
            box = self.grid.cell_box(cell).centered(unit * 0.46, unit * 0.46)
            cross = line(box.x, box.y, box.right, box.bottom) + line(box.right, box.y, box.x, box.bottom)
            nodes += [
                Path(cross, None, color, unit * share, round_ends=True)
                for color, share in ((WHITE, 0.16), (_RED, 0.09))
            ]
        occupied = {self._cell(cell) for _, cell in scene.pieces}
        for arrow in scene.arrows:
            nodes += self._arrow([self._cell(cell) for cell in arrow], occupied)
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

    def _arrow(self, cells: list[Cell], occupied: set[Cell]) -> list[Node]:
        """It stops short of the pieces at its ends."""
        points = [self.grid.center(cell) for cell, _ in groupby(cells)]
        if len(points) < 2:
            raise Fault("wrong-type", "an arrow needs two different cells", "Write arrows=[[(1, 1), (3, 1)]].")
        unit, (tail, head) = self.unit, (cell in occupied for cell in (cells[0], cells[-1]))
        gap = 0.22 if tail and head and len(points) == 2 and self.grid.distance(cells[0], cells[-1]) == 1 else 0.44
        tip = _toward(points[-1], points[-2], unit * (gap if head else -0.1))
        base = _toward(tip, points[-2], unit * 0.3)
        across = (tip[1] - base[1]) * 0.55, (base[0] - tip[0]) * 0.55
        point = polygon([tip, (base[0] + across[0], base[1] + across[1]), (base[0] - across[0], base[1] - across[1])])
        shaft = polyline([_toward(points[0], points[1], unit * gap * tail), *points[1:-1], base])
        halo = Path(shaft + point, None, WHITE, unit * 0.15, round_ends=True), Path(point, WHITE)
        return [*halo, Path(shaft, None, INK, unit * 0.075, round_ends=True), Path(point, INK)]


def _toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / (hypot(end[0] - start[0], end[1] - start[1]) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _numbers(given: Any, lengths: tuple[int, ...], example: str) -> tuple[int, ...]:
    is_list = isinstance(given, tuple | list) and len(given) in lengths
    if not is_list or not all(isinstance(part, int | float) and part % 1 == 0 for part in given):
        raise Fault("wrong-type", f"'{show(given)}' is not what the diagram needs here", f"Write it like {example}.")
    return tuple(map(int, given))
