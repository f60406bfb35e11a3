"""A finished board: what expressions, the referee, the rulebook and the press work with."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from rtw_print.components.workshop import Workshop
from rtw_print.expr.values import Fields, Record
from rtw_print.findings import Place
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Cell, Grid, Window, window_around
from rtw_print.model.board_spec import BoardSpec, RegionSpec
from rtw_print.model.board_text import TypedLine
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Row
from rtw_print.scene import Drawing, moved
from rtw_print.source.yaml_file import Scalar

if TYPE_CHECKING:
    from rtw_print.components.boards.painter import Painter


class Land(Struct, frozen=True):
    """A board's terrain. `cells` is empty, and `ground` is None, on a bare grid.

    `kinds` is every row of the terrain table. `yields` maps a terrain to the amount of each resource, by name.
    """

    cells: Mapping[Cell, Row] = {}
    ground: Row | None = None
    kinds: tuple[Row, ...] = ()
    passable: frozenset[Row] = frozenset()
    buildable: frozenset[Row] = frozenset()
    yields: Mapping[Row, Mapping[str, float]] = {}
    lines: tuple[TypedLine, ...] = ()

    def count(self, cells: Iterable[Cell]) -> dict[Row, int]:
        counts = Counter(self.cells[cell].id for cell in cells) if self.cells else Counter()
        return {kind: counts[kind.id] for kind in self.kinds}


class Area(Fields):
    """What boards and regions share. `counts` has every kind of terrain, even those with no cell here."""

    def __init__(self, area_id: str, name: str, cells: tuple[Cell, ...], land: Land) -> None:
        self.id, self.name, self.cells, self.land = area_id, name, cells, land

    @cached_property
    def window(self) -> Window:
        return window_around(self.cells)

    @cached_property
    def counts(self) -> dict[Row, int]:
        return self.land.count(self.cells)

    def own_fields(self) -> dict[str, Any]:
        raise NotImplementedError

    @cached_property
    def _fields(self) -> dict[str, Any]:
        listed = ", ".join(f"{count} {kind}" for kind, count in self.counts.items() if count)
        count = Record(listed, {kind.id: count for kind, count in self.counts.items()})
        size = {"columns": self.window.columns, "rows": self.window.rows, "cells": len(self.cells)}
        return {"id": self.id, "name": self.name, **size, "count": count, **self.own_fields()}

    def field(self, name: str) -> Any:
        return self._fields[name]

    def field_names(self) -> Iterable[str]:
        return self._fields

    def __str__(self) -> str:
        return self.name


class Region(Area):
    """`row` is the row that it belongs to. `expected_cells` and `room_for` are None unless declared."""

    def __init__(self, region_id: str, spec: RegionSpec, row: Row | None, cells: tuple[Cell, ...], land: Land) -> None:
        name = str(spec.name) if spec.name is not None else row.name if row else humanize(region_id)
        super().__init__(region_id, name, cells, land)
        self.spec, self.row = spec, row
        self.color = self.emblem = ""
        self.expected_cells: int | None = None
        self.room_for: tuple[int, int] | None = None

    def own_fields(self) -> dict[str, Any]:
        size = {"width": self.window.columns, "height": self.window.rows}
        return {**size, "of": self.row or "", "color": self.color, "emblem": self.emblem}


class Areas(Record):
    """Boards or regions by id. Iterating gives each one."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Area]:
        return iter(self.fields.values())

    def __len__(self) -> int:
        return len(self.fields)


class Board(Area):
    """Cells are (column, row) from 0, though designers and players count from 1. Nothing is drawn until asked."""

    def __init__(
        self, workshop: Workshop, board_id: str, name: str, grid: Grid, land: Land, regions: dict[str, Region]
    ) -> None:
        super().__init__(board_id, name, tuple(grid.window), land)
        self.workshop, self.grid, self.regions = workshop, grid, regions
        self.spec: BoardSpec = workshop.game.spec.boards[Scalar(board_id)]
        self.file = str(self.spec.file or "map")
        self.box = grid.box(grid.window)
        self._painters: dict[tuple[bool, bool], Painter] = {}

    def own_fields(self) -> dict[str, Any]:
        return {
            "title": self.name,
            "cell": self.grid.cell,
            "width": self.grid.columns,
            "height": self.grid.rows,
            "width_mm": round(self.box.width, 1),
            "height_mm": round(self.box.height, 1),
            "terrain": self.terrains,
            "regions": Areas(", ".join(map(str, self.regions.values())), self.regions),
            "provisional": self.spec.provisional,
        }

    @property
    def terrains(self) -> tuple[Row, ...]:
        """The kinds that appear on it, in the table's order."""
        return tuple(kind for kind, count in self.counts.items() if count)

    def terrain_at(self, cell: Cell) -> Row | None:
        return self.land.cells.get(cell)

    def is_passable(self, cell: Cell) -> bool:
        return not self.land.cells or self.land.cells[cell] in self.land.passable

    def is_buildable(self, cell: Cell) -> bool:
        return not self.land.cells or self.land.cells[cell] in self.land.buildable

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells one step away, by this board's rule on diagonals."""
        return self.grid.neighbors(cell, self.spec.diagonals)

    def place(self, cell: Cell) -> Place:
        """Where the cell was typed, or else where the board is declared."""
        return self.land.lines[cell[1]].place(cell[0]) if self.land.lines else self.spec.place

    def column_label(self, column: int) -> str:
        if self.spec.coordinates != "letters":
            return str(column + 1)
        return letters(column)

    def cell_label(self, cell: Cell) -> str:
        """As printed in a numbered cell: 0412, or D12."""
        if self.spec.coordinates == "letters":
            return f"{letters(cell[0])}{cell[1] + 1}"
        digits = max(2, len(str(max(self.grid.columns, self.grid.rows))))
        return f"{cell[0] + 1:0{digits}}{cell[1] + 1:0{digits}}"

    def cell_box(self, column: int, row: int, window: Window | None = None) -> Box:
        """Where the cell lies in `drawing(window)`."""
        box, origin = self.grid.cell_box((column, row)), self.grid.box(window or self.grid.window)
        return Box(box.x - origin.x, box.y - origin.y, box.width, box.height)

    def painter(self, blank: bool = False, low_ink: bool = False) -> "Painter":
        """`blank` leaves the terrain out, and `low_ink` its fills."""
        from rtw_print.components.boards.painter import Painter

        key = blank, low_ink
        if key not in self._painters:
            self._painters[key] = Painter(self, *key)
        return self._painters[key]

    def drawing(self, window: Window | None = None, blank: bool = False, low_ink: bool = False) -> Drawing:
        """The cells at true size, without a frame: all of them, or a window."""
        window = window or self.grid.window
        box = self.grid.box(window)
        return Drawing(box.width, box.height, (moved([self.painter(blank, low_ink).paint(window)], -box.x, -box.y),))

    def legend(self, width: float, blank: bool = False, low_ink: bool = False, brief: bool = False) -> Drawing:
        """Each terrain and region. A `brief` one has small swatches and no descriptions."""
        from rtw_print.components.boards.legend import draw_legend

        return draw_legend(self.painter(blank, low_ink), width, brief)


def letters(index: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
