"""Square and hex grids. A cell is (column, row), counted from 0 at the top left."""

from collections.abc import Collection, Iterator
from math import sqrt
from typing import Literal

from msgspec import Struct

from rtw_print.geometry.box import Box, Point

Cell = tuple[int, int]
# Corners lie on a lattice of whole numbers, so that neighbors share them exactly.
Corner = tuple[int, int]
GridShape = Literal["square", "hex", "pointy_hex"]

# Clockwise. Side n runs from corner n to the next, and step n crosses it.
_CORNERS = {
    "square": ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    "hex": ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)),
    "pointy_hex": ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)),
}
# For even and odd columns or, in pointy hexes, rows. The odd ones are shifted down, or right.
_STEPS = {
    "square": (((0, -1), (1, 0), (0, 1), (-1, 0)),) * 2,
    "hex": (((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)), ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))),
    "pointy_hex": (
        ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
        ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)),
    ),
}
_DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Window(Struct, frozen=True):
    """A block of cells: its top left cell, and its size."""

    column: int
    row: int
    columns: int
    rows: int

    def __iter__(self) -> Iterator[Cell]:
        across = range(self.column, self.column + self.columns)
        return ((column, row) for row in range(self.row, self.row + self.rows) for column in across)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.column < self.columns and 0 <= cell[1] - self.row < self.rows

    def grown(self, cells: int) -> "Window":
        return Window(self.column - cells, self.row - cells, self.columns + 2 * cells, self.rows + 2 * cells)

    def overlaps(self, other: "Window") -> bool:
        shared = self.within(other)
        return bool(shared.columns and shared.rows)

    def within(self, other: "Window") -> "Window":
        """The part that both share, which may be empty."""
        left, top = max(self.column, other.column), max(self.row, other.row)
        right = min(self.column + self.columns, other.column + other.columns)
        bottom = min(self.row + self.rows, other.row + other.rows)
        return Window(left, top, max(0, right - left), max(0, bottom - top))


def window_around(cells: Collection[Cell]) -> Window:
    columns, rows = zip(*cells, strict=True)
    return Window(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


class Grid:
    """`cell` is the distance across flats, in mm."""

    def __init__(self, shape: GridShape, columns: int, rows: int, cell: float) -> None:
        self.shape, self.columns, self.rows, self.cell = shape, columns, rows, cell
        self.window = Window(0, 0, columns, rows)
        self.corners, self._steps = _CORNERS[shape], _STEPS[shape]
        self._shifted_by = int(shape == "pointy_hex")
        half, half_side = cell / 2, cell / sqrt(12)
        # The lattice's spacing across and down.
        self.unit = half_side if shape == "hex" else half, half_side if shape == "pointy_hex" else half
        # From one column to the next, and from one row to the next.
        self.pitch = 3 * half_side if shape == "hex" else cell, 3 * half_side if shape == "pointy_hex" else cell

    def steps(self, cell: Cell) -> tuple[Cell, ...]:
        """To the cell across each side, clockwise."""
        return self._steps[cell[self._shifted_by] & 1]

    def neighbors(self, cell: Cell, diagonals: bool = False) -> list[Cell]:
        """Those on the board that share a side or, on squares with `diagonals`, a corner."""
        column, row = cell
        steps = self.steps(cell) + _DIAGONALS if diagonals and self.shape == "square" else self.steps(cell)
        columns, rows = self.columns, self.rows
        return [(column + x, row + y) for x, y in steps if 0 <= column + x < columns and 0 <= row + y < rows]

    def distance(self, cell: Cell, other: Cell) -> int:
        """In steps, where a diagonal step on squares counts as one."""
        if self.shape == "square":
            return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))
        (x, y), (other_x, other_y) = self.lattice(cell), self.lattice(other)
        along, across = (x - other_x, y - other_y) if self.shape == "hex" else (y - other_y, x - other_x)
        return max(abs(along) // 3, (abs(along) // 3 + abs(across)) // 2)

    def lattice(self, cell: Cell) -> Corner:
        """The cell's center, in lattice units."""
        column, row = cell
        if self.shape == "square":
            return 2 * column + 1, 2 * row + 1
        if self.shape == "hex":
            return 3 * column + 2, 2 * row + 1 + (column & 1)
        return 2 * column + 1 + (row & 1), 3 * row + 2

    def point(self, corner: Corner) -> Point:
        return corner[0] * self.unit[0], corner[1] * self.unit[1]

    def center(self, cell: Cell) -> Point:
        return self.point(self.lattice(cell))

    def cell_box(self, cell: Cell) -> Box:
        across, down = self.point((max(x for x, _ in self.corners), max(y for _, y in self.corners)))
        x, y = self.center(cell)
        return Box(x - across, y - down, 2 * across, 2 * down)

    def box(self, window: Window) -> Box:
        """The smallest box that holds each of the window's cells whole."""
        right, bottom = window.column + window.columns, window.row + window.rows
        first = Window(window.column, window.row, 2, 2).within(window)
        last = Window(right - 2, bottom - 2, 2, 2).within(window)
        boxes = [self.cell_box(cell) for cell in (*first, *last)]
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    def groups(self, cells: Collection[Cell], diagonals: bool = False) -> list[list[Cell]]:
        """The cells as connected groups, largest first."""
        left, groups = set(cells), []
        for start in cells:
            if start in left:
                left.remove(start)
                group = [start]
                for cell in group:
                    reached = [other for other in self.neighbors(cell, diagonals) if other in left]
                    left.difference_update(reached)
                    group += reached
                groups.append(group)
        return sorted(groups, key=len, reverse=True)

    def borders(self, cells: Collection[Cell]) -> list[list[Corner]]:
        """The loops round the cells: clockwise, but the other way round holes."""
        inside, sides = set(cells), len(self.corners)
        edges = [
            (cell, side)
            for cell in cells
            for side, (x, y) in enumerate(self.steps(cell))
            if (cell[0] + x, cell[1] + y) not in inside
        ]
        left, loops = set(edges), []
        for cell, side in edges:
            loop = []
            while (cell, side) in left:
                left.remove((cell, side))
                x, y = self.lattice(cell)
                loop.append((x + self.corners[side][0], y + self.corners[side][1]))
                side = (side + 1) % sides
                while True:  # Turn about the corner until a side faces out.
                    x, y = self.steps(cell)[side]
                    if (cell[0] + x, cell[1] + y) not in inside:
                        break
                    cell, side = (cell[0] + x, cell[1] + y), (side + sides // 2 + 1) % sides
            if loop:
                loops.append(loop)
        return loops
