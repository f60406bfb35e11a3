"""Works out which cells each region of a board has, and what it borrows from its row."""

from collections.abc import Iterable
from typing import Any

from rtw_print.color import INK, parse_color
from rtw_print.components.boards.board import Land, Region
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Expression
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Cell, Grid, Window
from rtw_print.model.board_spec import BoardSpec, RegionSpec
from rtw_print.model.board_text import check_lines, read_range, typed_lines, unknown_marks
from rtw_print.model.tables import Row
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

# For regions that have no color of their own: Okabe and Ito's, which color-blind players can tell apart.
_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")


def make_regions(workshop: Workshop, board_id: str, board: BoardSpec, grid: Grid, land: Land) -> dict[str, Region]:
    marked = _marked_cells(workshop, board_id, board, grid)
    regions: dict[str, Region] = {}
    owners: dict[Cell, str] = {}
    for number, (key, spec) in enumerate(board.regions.items()):
        with workshop.report.catching(spec.place, f"{board_id}'s region {key}", board_id):
            cells = _cells(spec, grid, marked)
            if shared := next((cell for cell in cells if cell in owners), None):
                message = f"it overlaps {owners[shared]}, first at column {shared[0] + 1}, row {shared[1] + 1}"
                raise Fault("regions-overlap", message, "Change the columns or rows of one of them.")
            owners |= dict.fromkeys(cells, str(key))
            region = Region(str(key), spec, _linked_row(workshop, spec), tuple(cells), land)
            _dress(workshop, region, _COLORS[number % len(_COLORS)])
            regions[region.id] = region
            _add_needs(workshop, region, board)
    return regions


def _marked_cells(workshop: Workshop, board_id: str, board: BoardSpec, grid: Grid) -> dict[str, list[Cell]]:
    marked: dict[str, list[Cell]] = {}
    if board.region_map:
        lines = typed_lines(board.region_map)
        known = [".", *(str(region.mark) for region in board.regions.values() if region.mark)]
        check_lines(lines, grid.columns, grid.rows, known, board_id, workshop.report)
        for mark, place in unknown_marks(lines, known).items():
            message, hint = f"{board_id}: no region has the mark '{mark}'", f"Use one of: {' '.join(known)}"
            workshop.report.error("unknown-reference", message, place, hint, board_id)
        for row, line in enumerate(lines[: grid.rows]):
            for column, mark in enumerate(line.marks[: grid.columns]):
                marked.setdefault(mark, []).append((column, row))
    return marked


def _cells(spec: RegionSpec, grid: Grid, marked: dict[str, list[Cell]]) -> Iterable[Cell]:
    if not spec.mark:
        columns, rows = read_range(spec.columns, grid.columns, "columns"), read_range(spec.rows, grid.rows, "rows")
        return Window(columns.start, rows.start, len(columns), len(rows))
    if spec.columns or spec.rows:
        raise Fault("wrong-type", "it has both a mark and columns or rows", "Keep one.", spec.mark.place)
    if spec.mark not in marked:
        raise Fault("missing-value", f"no cell of region_map has the mark '{spec.mark}'", place=spec.mark.place)
    return marked[spec.mark]


def _linked_row(workshop: Workshop, spec: RegionSpec) -> Row | None:
    if not spec.of:
        return None
    if not isinstance(row := spec.of.evaluate(workshop.scope), Row):
        raise Fault("wrong-type", f"'{spec.of.source}' is not a row", "Write it like table.row.", spec.of.place)
    return row


def _dress(workshop: Workshop, region: Region, fallback_color: str) -> None:
    spec, row = region.spec, region.row
    lent = row.cells if row else {}
    region.color = spec.color or fallback_color
    if row and not spec.color and lent.get("color"):
        with workshop.report.catching(row.place("color")):
            region.color = parse_color(show(lent["color"]))
    region.emblem = show(spec.emblem or lent.get("emblem") or lent.get("icon"))
    emblem_place = row.place("emblem") if row and not spec.emblem else spec.place
    if region.emblem and not workshop.icon(region.emblem, Box(0, 0, 1, 1), INK, emblem_place):
        region.emblem = ""
    workshop.set([Span(region.name)], Style(), place=spec.place)
    if spec.name_at and (len(spec.name_at) != 2 or (spec.name_at[0] - 1, spec.name_at[1] - 1) not in region.cells):
        raise Fault("region-outside", "name_at is not a cell of the region", "Give its column and row: [4, 12].")


def _add_needs(workshop: Workshop, region: Region, board: BoardSpec) -> None:
    scope = {**workshop.scope, "row": region.row or ""}
    expected = region.spec.expected_cells or board.every_region.expected_cells
    region.expected_cells = _count(expected.evaluate(scope), expected) if expected else None
    if not (room := region.spec.room_for or board.every_region.room_for):
        return
    size = room.evaluate(scope)
    if isinstance(size, Row):
        size = size.cells.get("width"), size.cells.get("height")
    width, height = size if isinstance(size, list | tuple) and len(size) == 2 else (size, size)
    region.room_for = _count(width, room), _count(height, room)


def _count(value: Any, source: Expression) -> int:
    if not isinstance(value, int | float) or value < 1 or value % 1:
        raise Fault("wrong-type", f"'{source.source}' does not give whole numbers of cells", place=source.place)
    return int(value)
