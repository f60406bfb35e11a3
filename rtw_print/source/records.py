"""A table as it was typed, before its columns have types."""

import re
import unicodedata
from collections.abc import Callable

from msgspec import Struct

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, over_limit
from rtw_print.source.yaml_file import Entries, Items, Scalar, Value

Cell = str | Items | Entries
NAME_COLUMNS = ("name", "title", "label")
_PIECE_WORDS = r"^(?:(?:card|counter|token|tile|piece|unit)_|(?:(?:number|num|no)_)?of_|num_)|_(?:file|filename|path)$"


class Records(Struct):
    """Every row has one cell for each header, "" where it is blank.

    `place_of(row, column)` counts from 0; row -1 is the header, and column -1 the row as a whole.
    `ids` is given only where the file itself names its rows. `sheet` is the one read, of a workbook's
    `sheets`. `remarks` are sentences for the designer on whatever was skipped or read in a special way.
    `figures` has the bare figure of each number that a workbook shows in a format: "6" for 6".
    """

    headers: list[str]
    rows: list[list[Cell]]
    place_of: Callable[[int, int], Place]
    ids: list[str] | None = None
    is_grid: bool = False
    sheet: str = ""
    sheets: list[str] = []
    remarks: list[str] = []
    figures: dict[str, str] = {}


def to_id(name: str) -> str:
    """Lower snake case: "Shield Guard" is shield_guard."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return "_".join(name.lower().split())
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name)
    return re.sub(r"\W+", "_", re.sub("['’]", "", name).lower()).strip("_")


def bare_key(key: str) -> str:
    """A column's key without the words that add nothing: card_name is name, and number_of_copies is copies."""
    return re.sub(_PIECE_WORDS, "", key) if "_" in key else key


def check_size(rows: int, columns: int, place: Place) -> None:
    if columns > limits.TABLE_COLUMNS:
        raise over_limit(f"the table has {columns:,} columns", limits.TABLE_COLUMNS, place)
    if rows * columns > limits.SHEET_CELLS:
        raise over_limit(f"the table has {rows * columns:,} cells", limits.SHEET_CELLS, place)


def records_from_yaml(value: Value, report: Report) -> Records:
    """Reads a mapping of ids to rows, or a list of rows. A list may stand under one key, or hold only names."""
    if isinstance(value, Entries) and len(value) == 1:
        (inner,) = value.values()
        value = inner if isinstance(inner, Items) and inner and all(isinstance(r, Entries) for r in inner) else value
    if isinstance(value, Scalar):
        if value:
            hint = "Give each row an id, with its columns indented below it."
            raise Fault("wrong-type", "a table must be a mapping or a list of rows", hint, value.place)
        return Records([], [], lambda row, column: value.place)
    if len(value) > limits.TABLE_ROWS:
        raise over_limit(f"the table has {len(value):,} rows", limits.TABLE_ROWS, value.place)
    if isinstance(value, Items) and value and all(isinstance(row, Scalar) for row in value):
        names = value
        return Records(["name"], [[str(row)] for row in names], lambda row, column: names[max(row, 0)].place)
    labeled = list(value.items()) if isinstance(value, Entries) else [(row, row) for row in value]
    labels: list[Value] = []
    rows: list[dict[str, Value]] = []
    headers: dict[str, Scalar] = {}
    ids: dict[Scalar, str] = {}
    for label, row in labeled:
        if not isinstance(row, Entries) and row:
            hint = "Write each column as name: value, indented below the row."
            report.error("wrong-type", "a row must be a mapping of columns", row.place, hint)
            continue
        cells: dict[str, Value] = {}
        for header, cell in row.items() if isinstance(row, Entries) else ():
            key = ids.get(header) or ids.setdefault(header, to_id(str(header)) or str(header))
            if key in cells:
                report.error("duplicate-key", f"'{header}' is set twice", header.place, "Keep one.")
            headers.setdefault(key, header)
            cells[key] = cell
        labels.append(label)
        rows.append(cells)
    check_size(len(rows), len(headers), value.place)
    keys = list(headers)

    def place_of(row: int, column: int) -> Place:
        if row < 0:
            return headers[keys[column]].place if column >= 0 else value.place
        return (rows[row].get(keys[column], labels[row]) if column >= 0 else labels[row]).place

    def plain(cell: Value | str) -> Cell:
        if isinstance(cell, str):
            return "" if cell in ("null", "~") else str(cell)  # How other programs write a blank.
        return cell

    return Records(
        [str(header) for header in headers.values()],
        [[plain(row.get(key, "")) for key in keys] for row in rows],
        place_of,
        [str(label) for label in labels] if isinstance(value, Entries) else None,
    )
