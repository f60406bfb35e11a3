"""Makes a game's boards from their declarations, and reports what is wrong with them."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rtw_print import limits
from rtw_print.components.boards.board import Board, Land
from rtw_print.components.boards.regions import make_regions
from rtw_print.components.boards.terrain import terrain_look
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Expression
from rtw_print.expr.values import is_blank
from rtw_print.findings import Fault, did_you_mean, over_limit
from rtw_print.geometry.grid import Cell, Grid
from rtw_print.model.board_spec import BoardSpec
from rtw_print.model.board_text import TypedLine, check_lines, check_size, typed_lines, unknown_marks, usual_length
from rtw_print.model.cells import CellReader
from rtw_print.model.table_loading import humanize
from rtw_print.model.table_spec import ColumnSpec
from rtw_print.model.tables import Amounts, Row, Table
from rtw_print.source.yaml_file import Scalar
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_SMALLEST_CELL = 3


def make_boards(workshop: Workshop) -> dict[str, Board]:
    """A board whose cells cannot be worked out is reported and left out."""
    boards, cells = {}, 0
    for key, spec in workshop.game.spec.boards.items():
        with workshop.report.catching(spec.place, str(key), str(key)):
            if board := _make_board(workshop, str(key), spec):
                boards[board.id] = board
                _check_print(board)
                cells += len(board.cells)
        if cells > limits.GAME_BOARD_CELLS:
            workshop.report.fault(
                over_limit("the boards have too many cells in all", limits.GAME_BOARD_CELLS), spec.place
            )
            break
    return boards


def _make_board(workshop: Workshop, board_id: str, spec: BoardSpec) -> Board | None:
    if spec.map and spec.generate:
        raise Fault("wrong-type", "it has both a map and generate", "Keep one.", spec.generate.place)
    if spec.cell < _SMALLEST_CELL:
        raise Fault("out-of-range", f"a cell must be at least {_SMALLEST_CELL} mm across")
    if spec.file is not None and not re.fullmatch(r"\w[\w-]{0,59}", spec.file):
        hint = "Use letters, digits and hyphens, without .pdf."
        raise Fault("bad-name", f"'{spec.file}' cannot be a file's name", hint, spec.file.place)
    lines = typed_lines(spec.map) if spec.map else []
    columns = usual_length(lines) if lines and spec.columns is None else spec.columns
    rows = len(lines) if lines and spec.rows is None else spec.rows
    if columns is None or rows is None:
        raise Fault("missing-value", "its size is not given", "Give it columns and rows, or type its map.")
    check_size(columns, rows, spec.place)
    grid = Grid(spec.grid, columns, rows, spec.cell)
    land = _make_land(workshop, board_id, spec, grid, lines)
    regions = make_regions(workshop, board_id, spec, grid, land or Land())
    return Board(workshop, board_id, spec.title or humanize(board_id), grid, land, regions) if land else None


def _make_land(workshop: Workshop, board_id: str, spec: BoardSpec, grid: Grid, lines: list[TypedLine]) -> Land | None:
    if not (lines or spec.generate or spec.ground):
        return Land()
    table = _terrain_table(workshop, spec)
    reader = CellReader(ColumnSpec(type="row", of=(Scalar(table.id),)), table.rows)
    names = [*spec.legend.values(), *filter(None, [spec.ground]), *_generated_names(spec)]
    rows: dict[str, Row] = {}
    for name in names:
        with workshop.report.catching(name.place, board_id, board_id):
            if not isinstance(row := reader.read(name), Row):
                raise Fault("missing-value", "a terrain's name is missing", did_you_mean(name, table.rows))
            rows[name] = row
    is_sound = _check_map(workshop, board_id, spec, grid, lines)
    if not is_sound or any(name not in rows for name in names):
        return None
    find: Callable[[Scalar], Row] = rows.__getitem__
    waters = [find(name) for name in _generated_waters(spec)]
    usable = [kind for kind in [*map(find, spec.legend.values()), *table] if kind not in waters] or waters
    dry = (kind for kind in usable if not terrain_look(workshop, kind).pattern.is_water)
    ground = find(spec.ground) if spec.ground else next(dry, usable[0])
    passable = _matching(workshop, spec.passable, table) if spec.passable else frozenset(table).difference(waters)
    buildable = _matching(workshop, spec.buildable, table) if spec.buildable else passable
    yields = {kind: _amounts(_evaluate(workshop, spec.yields, kind)) for kind in table} if spec.yields else {}
    cells: dict[Cell, Row]
    if spec.generate:
        from rtw_print.model.board_generator import Generator

        cells = Generator(spec.generate, grid, ground, find, workshop.report).generate(passable | {ground})
    elif lines:
        legend = {str(mark): find(name) for mark, name in spec.legend.items()}
        cells = {(column, row): legend[lines[row].marks[column]] for column, row in grid.window}
    else:
        cells = dict.fromkeys(grid.window, ground)
    return Land(cells, ground, tuple(table), passable, buildable, yields, tuple(lines))


def _terrain_table(workshop: Workshop, spec: BoardSpec) -> Table:
    name, tables = str(spec.terrain or "terrain"), workshop.game.tables
    place = spec.terrain.place if spec.terrain else spec.place
    if name not in tables:
        hint = f"List the kinds of terrain in a table, and name it under terrain. {did_you_mean(name, tables)}"
        raise Fault("unknown-reference", f"there is no table '{name}'", hint.strip(), place)
    if not tables[name].rows:
        raise Fault("missing-value", f"the table '{name}' has no rows", "Give it a row for each terrain.", place)
    return tables[name]


def _generated_waters(spec: BoardSpec) -> list[Scalar]:
    made = spec.generate
    return [*filter(None, [made.sea]), *(river.terrain for river in made.rivers)] if made else []


def _generated_names(spec: BoardSpec) -> list[Scalar]:
    if not (made := spec.generate):
        return []
    optional = [made.shore, *(river.crossing for river in made.rivers), *(c.beside for c in made.clumps.values())]
    return [*_generated_waters(spec), *made.clumps, *made.scatter, *filter(None, optional)]


def _check_map(workshop: Workshop, board_id: str, spec: BoardSpec, grid: Grid, lines: list[TypedLine]) -> bool:
    report = workshop.report
    for mark in spec.legend:
        if len(mark) != 1:
            message = f"{board_id}: '{mark}' is not one character"
            report.error("wrong-type", message, mark.place, 'Write the character first: "T": woods.', board_id)
    unknown = unknown_marks(lines, spec.legend)
    for stray, place in unknown.items():
        hint = f"Add it to the legend, or use one of: {' '.join(spec.legend)}" if spec.legend else "Add a legend."
        report.error("unknown-terrain", f"{board_id}: '{stray}' is not in the legend", place, hint, board_id)
    is_whole = not lines or check_lines(lines, grid.columns, grid.rows, spec.legend, board_id, report)
    return is_whole and not unknown


def _evaluate(workshop: Workshop, expression: Expression, kind: Row) -> Any:
    return expression.evaluate({**workshop.scope, **kind.cells, "row": kind})


def _matching(workshop: Workshop, test: Expression, kinds: Iterable[Row]) -> frozenset[Row]:
    return frozenset(kind for kind in kinds if _evaluate(workshop, test, kind))


def _amounts(value: Any) -> dict[str, float]:
    if isinstance(value, Amounts):
        return {str(resource): amount for resource, amount in value.parts.items()}
    if is_blank(value):
        return {}
    if isinstance(value, int | float):
        return {"Yield": value} if value else {}
    is_list = isinstance(value, Iterable) and not isinstance(value, str)
    return dict.fromkeys(map(str, value if is_list else [value]), 1)


def _check_print(board: Board) -> None:
    """Finds now what would otherwise show only when the board is drawn."""
    workshop, alike = board.workshop, dict[tuple[str, str], Row]()
    workshop.set([Span(board.name)], Style(), place=board.spec.place)
    for kind in board.terrains:
        look = terrain_look(workshop, kind)
        workshop.set([Span(kind.name)], Style(), place=kind.place("name"))
        workshop.set(look.description, Style(), place=kind.place("description"))
        if (twin := alike.setdefault((look.pattern.name, look.icon), kind)) is not kind:
            message = f"{twin} and {kind} have the same pattern, so they look alike without color"
            hint = "Give one of them another pattern, or an icon."
            workshop.report.warn("terrain-alike", message, kind.place("pattern"), hint, kind.id)
    longest = max(board.box.width, board.box.height)
    if "poster" in board.spec.extras and longest > limits.POSTER_MM:
        raise over_limit(f"its poster would be {longest:,.0f} mm long", limits.POSTER_MM)
