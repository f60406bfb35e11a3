"""Loads a game's folder."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.bundled import GAME_FILE
from rtw_print.color import INK
from rtw_print.expr.values import Fields, Record, show
from rtw_print.findings import Place, Report, SourceFile
from rtw_print.model.formulas import Formulas
from rtw_print.model.game_spec import FORMAT, GameSpec
from rtw_print.model.new_columns import with_new_columns
from rtw_print.model.reading import SpecReader
from rtw_print.model.table_loading import fill_cells, humanize, load_tables
from rtw_print.model.table_spec import ColumnSpec
from rtw_print.model.tables import Column, Row, Table
from rtw_print.source.chapter_file import tidy_chapter
from rtw_print.source.folder import GameFolder
from rtw_print.source.records import Records, to_id
from rtw_print.source.yaml_file import Entries, Scalar, read_yaml

# Names that the program gives to every expression.
RESERVED = ("game", "look", "columns", "odds", "boards", "pieces", "row", "loop")


class Game(Struct, frozen=True, eq=False):
    """`constants` is one row whose columns are the constants. `scope` is what expressions can name."""

    id: str
    title: str
    folder: GameFolder
    spec: GameSpec
    tables: dict[str, Table]
    constants: Row
    chapters: tuple[SourceFile, ...]
    scope: dict[str, Any]


def load_game(path: Path, report: Report) -> Game | None:
    """None if the data cannot be read. The report then holds every mistake that could be found."""
    folder, errors = GameFolder(path), report.error_count
    reader = SpecReader(folder, report)
    with report.catching(Place(SourceFile(path / GAME_FILE))):
        document = read_yaml(folder.read_text(GAME_FILE), report)
        stated = document.lookup("format") if isinstance(document, Entries) else None
        if isinstance(stated, Scalar) and stated.removesuffix(".0") != str(FORMAT):
            hint = f"This rtw-print reads format {FORMAT}. A later format needs a newer rtw-print."
            report.error("unknown-format", f"the game is in format '{stated}'", stated.place, hint)
        elif spec := reader.read(document, GameSpec):
            game = _resolve(spec, reader)
            return game if report.error_count == errors else None
    return None


def _resolve(spec: GameSpec, reader: SpecReader) -> Game | None:
    folder, report = reader.folder, reader.report
    game_id = folder.path.resolve().name
    title = spec.title or humanize(game_id.replace("-", " "))
    _check_names(spec, report)
    tables = load_tables(spec.tables, folder, report)
    if len(tables) < len(spec.tables):
        return None
    spec = replace(spec, pieces={name: with_new_columns(one, tables, report) for name, one in spec.pieces.items()})
    constants = _constants(spec, tables, reader)
    scope: dict[str, Any] = {**tables, "game": _game_record(spec, title), "look": _look_record(spec, tables)}
    columns = {name: _columns_record(table) for name, table in tables.items()}
    scope["columns"] = Record("columns", columns)
    Formulas(scope, constants).fill([constants.table, *tables.values()], report)
    chapters = []
    for file in sorted(folder.files("rulebook", "*.[mM][dD]"), key=_chapter_order):
        with report.catching(Place(SourceFile(file))):
            chapters.append(tidy_chapter(folder.read_text(f"rulebook/{file.name}")))
    return Game(game_id, title, folder, spec, tables, constants, tuple(chapters), scope | constants.cells)


def _chapter_order(file: Path) -> str:
    """As a file manager lists them, with 2 before 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), file.name.lower())


def _check_names(spec: GameSpec, report: Report) -> None:
    for name in (*spec.tables, *spec.constants):
        if name != to_id(str(name)) or not name.isidentifier():
            hint = "Use lower-case letters, digits and underscores, starting with a letter."
            report.error("bad-name", f"'{name}' cannot be used as a name in expressions", name.place, hint)
        elif name in RESERVED or (name in spec.tables and name in spec.constants):
            report.error("bad-name", f"the name '{name}' is already taken", name.place, "Choose another.")
    if spec.players and not 1 <= spec.players.min <= spec.players.max:
        report.error("out-of-range", "players: min must be from 1 up to max", spec.place)


def _constants(spec: GameSpec, tables: dict[str, Table], reader: SpecReader) -> Row:
    declared: dict[str, ColumnSpec] = {}
    cells: list[Any] = []
    for name, raw in spec.constants.items():
        is_declaration = isinstance(raw, Entries) and bool(raw.keys() & {"value", "formula"})
        column = (reader.read(raw, ColumnSpec) if is_declaration else None) or ColumnSpec(place=name.place)  # type: ignore[arg-type]
        declared[to_id(str(name))] = column
        cells.append((column.value or "") if is_declaration else raw)
    names = list(spec.constants)

    def place_of(row: int, column: int) -> Place:
        return getattr(cells[column], "place", names[column].place) if column >= 0 else spec.place

    table = Table("constants", "Constants", spec.place, Records(list(map(str, names)), [cells], place_of), False)
    row = table.rows["constants"] = Row(table, 0, "constants", "")
    row.cells.clear()
    fill_cells(table, declared, tables, reader.report)
    return row


def _game_record(spec: GameSpec, title: str) -> Record:
    fields: dict[str, Any] = {"title": title, "subtitle": spec.subtitle, "version": spec.version}
    fields |= {"designers": spec.designers, "credits": spec.credits}
    if players := spec.players:
        label = f"{players.min}–{players.max}" if players.min < players.max else str(players.max)
        fields["players"] = Record(label, {"min": players.min, "max": players.max})
    return Record(title, fields)


class _Turns(Fields):
    """`look.turn['Ally']` counts the different values above Ally in its column, so that each can have a color."""

    def __init__(self, tables: dict[str, Table]) -> None:
        columns = [(table, key) for table in tables.values() for key in table.columns]
        self._unread = sorted(columns, key=lambda column: column[1] != "type")
        self._turns: dict[str, int] = {}

    def field(self, name: str) -> int:
        while name not in self._turns and self._unread:
            table, key = self._unread.pop(0)
            values = dict.fromkeys(filter(None, (show(row.cells.get(key)) for row in table)))
            # Types are counted on from table to table, since their pieces meet in play.
            first = len(self._turns) if key == "type" else 0
            self._turns |= {
                value: turn for turn, value in enumerate((v for v in values if v not in self._turns), first)
            }
        return self._turns.get(name, len(name))

    def field_names(self) -> Iterable[str]:
        return ()


def _look_record(spec: GameSpec, tables: dict[str, Table]) -> Record:
    look = spec.look
    fonts = {"font": str(look.font or ""), "heading_font": str(look.heading_font or "")}
    colors = {"accent": look.accent, "paper": look.paper, "ink": INK}
    return Record("look", {**colors, **fonts, "emblem": str(look.emblem or ""), "turn": _Turns(tables)})


def _columns_record(table: Table) -> Record:
    def describe(column: Column) -> Record:
        return Record(column.label, {"id": column.key, "label": column.label, "icon": column.spec.icon})

    return Record(table.label, {key: describe(column) for key, column in table.columns.items()})
