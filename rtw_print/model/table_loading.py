"""Builds a game's tables: first their rows, then their cells, since cells refer to rows."""

from typing import Any

from msgspec.structs import replace

from rtw_print.expr.values import is_blank, typed_number
from rtw_print.findings import Fault, Report, did_you_mean
from rtw_print.model.cells import CellReader, infer_column
from rtw_print.model.stray_cells import report_stray_columns, report_stray_text
from rtw_print.model.table_spec import ColumnSpec, TableSpec
from rtw_print.model.tables import Column, Row, Table
from rtw_print.source.folder import GameFolder
from rtw_print.source.records import NAME_COLUMNS, Cell, Records, bare_key, records_from_yaml, to_id
from rtw_print.source.table_file import read_table_file
from rtw_print.source.yaml_file import Scalar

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
    for name, spec in specs.items():
        declared = _declared_columns(spec, specs, report)
        if name in tables:
            # References into a table that could not be read are left as text, or each would be reported too.
            for key, column in declared.items():
                if column.type != "choice" and any(other in specs and other not in tables for other in column.of):
                    declared[key] = replace(column, type=None, min=None, max=None, whole=False)
            fill_cells(tables[name], declared, tables, report)
            report_stray_columns(tables[name], report)
    return tables


def add_rows(table: Table, report: Report) -> None:
    records, rows = table.records, table.rows
    keys = [column_key(header, index) for index, header in enumerate(records.headers)]
    spellings = (keys, list(map(bare_key, keys)))
    names = _words(records, next((each.index(key) for key in NAME_COLUMNS for each in spellings if key in each), None))
    ids = records.ids or _words(records, keys.index("id") if "id" in keys else None)
    repeats: dict[str, int] = {}
    for index, (name, given) in enumerate(zip(names, ids, strict=True)):
        row_id = stem = to_id(given or name) or f"row_{index + 1}"
        if given and row_id in rows:
            tell, first = report.error if records.ids else report.warn, rows[row_id].place().line
            hint = f"The first is on line {first}. Give each its own."
            tell("duplicate-key", f"two rows have the id '{row_id}'", records.place_of(index, -1), hint, row_id)
        while row_id in rows:
            repeats[stem] = repeats.get(stem, 1) + 1
            row_id = f"{stem}_{repeats[stem]}"
        rows[row_id] = Row(table, index, row_id, name or (humanize(given) if records.ids else given))


def _words(records: Records, index: int | None) -> list[str]:
    if index is None:
        return [""] * len(records.rows)
    _, values = infer_column([cells[index] if isinstance(cells[index], str) else "" for cells in records.rows])
    return list(map(str, values))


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
        if key == "name":
            _report_unquoted_names(rows, typed, report)
            values: list[Any] = [row.name for row in rows] if table.id != "constants" else typed
        else:
            figures = records.figures if spec.type in (None, "number") else {}
            bare = [figures.get(str(cell), cell) for cell in typed] if figures else typed
            if spec.type:
                values = _typed_values(rows, bare, key, spec, tables, report)
            else:
                kind, values = infer_column(bare)
                table.columns[key] = replace(table.columns[key], type=kind)
                if kind == "text" and values is not bare:
                    report_stray_text(rows, key, values, report)
            values = _as_shown(values, typed, figures) if figures else values
        if key == "provisional":
            values = [table.provisional if is_blank(value) else bool(value) for value in values]
        elif key == "id":
            values = [value if str(value) else row.id for row, value in zip(rows, values, strict=True)]
        for row, value in zip(rows, values, strict=True):
            row.cells[key] = value


def _as_shown(values: list[Any], typed: list[Cell], figures: dict[str, str]) -> list[Any]:
    """A number that a workbook shows as 6" or 1/2 prints so, and still counts."""
    return [
        (typed_number(value, cell) if isinstance(value, int | float) else cell) if cell in figures else value
        for value, cell in zip(values, map(str, typed), strict=True)
    ]


def _report_unquoted_names(rows: list[Row], typed: list[Cell], report: Report) -> None:
    for row, cell in zip(rows, typed, strict=True):
        if not isinstance(cell, str):
            hint = "Put text that starts with [ or { in quotes."
            report.error("wrong-type", "a name must be a single value", row.place("name"), hint, row.id)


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
            for row in rows:
                row.table.faulty.add(row.id)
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
            row.table.faulty.add(row.id)
    return values
