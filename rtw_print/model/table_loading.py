"""Builds a game's tables: first their rows, then their cells, since cells refer to rows."""

from typing import Any

from msgspec.structs import replace

from rtw_print.expr.values import BLANK
from rtw_print.findings import Fault, Report, closest, did_you_mean
from rtw_print.model.cells import CellReader, infer, infer_type
from rtw_print.model.table_spec import ColumnSpec, TableSpec
from rtw_print.model.tables import Column, Row, Table
from rtw_print.source.folder import GameFolder
from rtw_print.source.records import Cell, Records, records_from_yaml, to_id
from rtw_print.source.table_file import read_table_file
from rtw_print.source.yaml_file import Scalar

NAME_COLUMNS = ("name", "title", "label")
_ALWAYS_ALLOWED = ("id", "name", "plural", "notes", "provisional")
_UNDECLARED = ColumnSpec()


def humanize(key: str) -> str:
    text = key.replace("_", " ")
    return text[:1].upper() + text[1:]


def column_key(header: str, index: int) -> str:
    return to_id(header) or f"column_{index + 1}"


def load_tables(specs: dict[Scalar, TableSpec], folder: GameFolder, report: Report) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    for name, spec in specs.items():
        rows: Any = spec.rows
        with report.catching(rows.place):
            if isinstance(rows, Scalar) and rows:
                records = read_table_file(folder.locate(rows), spec.sheet, report)
            else:
                records = records_from_yaml(rows, report)
            table = Table(str(name), spec.label or humanize(name), spec.place, records, spec.provisional)
            add_rows(table, report)
            tables[table.id] = table
    if len(tables) == len(specs):  # Or every reference into an unread table would be reported too.
        for name, spec in specs.items():
            declared = _declared_columns(spec, specs, report)
            fill_cells(tables[name], declared, tables, report)
            _report_stray_columns(tables[name], report)
    return tables


def add_rows(table: Table, report: Report) -> None:
    records = table.records
    keys = [column_key(header, index) for index, header in enumerate(records.headers)]
    name_index = next((keys.index(key) for key in NAME_COLUMNS if key in keys), None)
    id_index = keys.index("id") if "id" in keys else None
    repeats: dict[str, int] = {}
    for index, cells in enumerate(records.rows):
        name, typed_id = (_words(cells, column) for column in (name_index, id_index))
        given = records.ids[index] if records.ids else typed_id
        row_id = stem = to_id(given or name) or f"row_{index + 1}"
        if row_id in table.rows and records.ids:
            report.error("duplicate-key", f"two rows have the id '{row_id}'", records.place_of(index, -1))
        while row_id in table.rows:
            repeats[stem] = repeats.get(stem, 1) + 1
            row_id = f"{stem}_{repeats[stem]}"
        table.rows[row_id] = Row(table, index, row_id, name or (humanize(given) if records.ids else given))


def _words(cells: list[Cell], index: int | None) -> str:
    cell = "" if index is None else cells[index]
    return str(infer(cell)) if isinstance(cell, str) else ""


def _declared_columns(spec: TableSpec, specs: dict[Scalar, TableSpec], report: Report) -> dict[str, ColumnSpec]:
    chain = [spec]
    while like := chain[-1].like:
        if like not in specs or any(specs[like] is link for link in chain):
            message = f"'{like}' is not another table that this one can be like"
            report.error("unknown-reference", message, like.place, did_you_mean(like, specs))
            break
        chain.append(specs[like])
    return {to_id(str(name)): column for link in reversed(chain) for name, column in link.columns.items()}


def fill_cells(table: Table, declared: dict[str, ColumnSpec], tables: dict[str, Table], report: Report) -> None:
    """Formula and template cells are left for `Table.compute`."""
    records, rows = table.records, list(table)
    headers = {column_key(header, index): index for index, header in enumerate(records.headers)}
    for key in headers | declared:
        index, spec = headers.get(key), declared.get(key, _UNDECLARED)
        header = key if index is None else records.headers[index]
        typed: list[Cell] = [""] * len(rows) if index is None else [cells[index] for cells in records.rows]
        if spec.default is not None:
            typed = [cell or spec.default for cell in typed]  # type: ignore[misc]
        if spec.type is None and (spec.min is not None or spec.max is not None or spec.whole):
            spec = replace(spec, type="number")
        if key == "provisional":
            spec = replace(spec, type="flag", optional=True)
        label = spec.label or humanize(header)
        table.columns[key] = Column(key, label, spec.type or "text", spec, index, key in declared)
        if spec.formula or spec.type == "template":
            for row, cell in zip(rows, typed, strict=True):
                row.cells.pop(key, None)
                if cell and spec.formula:
                    message = f"{row.id}: {key} is computed, so it cannot be typed too"
                    report.error("wrong-type", message, row.place(key), "Remove the value, or the formula.")
            continue
        if spec.type:
            values = _typed_values(rows, typed, key, spec, tables, report)
        else:
            values = list(map(infer, typed))
            table.columns[key] = column = replace(table.columns[key], type=infer_type(values))
            blank = {"number": BLANK, "flag": BLANK, "list": ()}.get(column.type, "")
            values = [blank if value == "" else value for value in values]
        if key == "provisional":
            values = [bool(value) or table.provisional for value in values]
        elif key == "name":
            values = [row.name for row in rows]
        for row, value in zip(rows, values, strict=True):
            row.cells[key] = value if key != "id" or value != "" else row.id


def _typed_values(
    rows: list[Row], typed: list[Cell], key: str, spec: ColumnSpec, tables: dict[str, Table], report: Report
) -> list[Any]:
    targets: dict[str, Row] = {}
    reader = CellReader(spec, targets)
    if spec.type in ("row", "rows", "amounts", "choice"):
        if not spec.of:
            report.error("missing-key", f"{key}: a column of type {spec.type} needs 'of'", spec.place)
        unknown = [name for name in spec.of if name not in tables and spec.type != "choice"]
        for name in unknown:
            report.error("unknown-reference", f"there is no table '{name}'", name.place, did_you_mean(name, tables))
        if unknown or not spec.of:
            return [reader.blank()] * len(rows)
        for name in spec.of if spec.type != "choice" else ():
            targets |= tables[name].rows
    values = []
    for row, cell in zip(rows, typed, strict=True):
        try:
            values.append(reader.read(cell))
        except Fault as fault:
            report.fault(fault, row.place(key), f"{row.name}'s {key}" if row.name else key, row.id)
            values.append(reader.blank())
    return values


def _report_stray_columns(table: Table, report: Report) -> None:
    """Finds misspelled columns: a key much like one that its rows lack, or one alone among declared ones."""
    records: Records = table.records
    undeclared = [
        column for column in table.columns.values() if not column.is_declared and column.key not in _ALWAYS_ALLOWED
    ]
    if records.is_grid and not any(column.index is None for column in table.columns.values()):
        return
    users = {key: [row for row in table if row.typed(key)] for key in table.columns}
    for column in undeclared:
        rows = users[column.key]
        rivals = [
            other.key
            for other in table.columns.values()
            if not other.spec.formula
            and (other.index is None if records.is_grid else other.is_declared or len(users[other.key]) > 2 * len(rows))
            and not any(row.typed(other.key) for row in rows)
            and other.key.rstrip("0123456789") != column.key.rstrip("0123456789")
        ]
        is_rare = len(rows) == 1 and len(table) > 1 and not records.is_grid
        is_alone = (
            is_rare
            and any(other.is_declared for other in table.columns.values())
            and all(len(users[other.key]) == 1 for other in undeclared)
        )
        if rows and (is_alone or (rivals and closest(column.key, rivals, 0.8))):
            hint = did_you_mean(column.key, rivals) if closest(column.key, rivals) else "Declare it under columns."
            assert column.index is not None
            place = records.place_of(-1, column.index)
            report.error("unknown-key", f"{table.id} has no column '{column.key}'", place, hint, rows[0].id)
