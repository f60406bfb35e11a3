"""Finds slips in undeclared columns: a misspelled key, and a number that is not quite one."""

import re
from typing import Any

from rtw_print.findings import Report, closest, did_you_mean
from rtw_print.model.cells import PLACEHOLDER
from rtw_print.model.headers import BUILT_IN_COLUMNS
from rtw_print.model.tables import Column, Row, Table

_ALWAYS_ALLOWED = (*BUILT_IN_COLUMNS, "notes")
# What gamers write in place of a number, on purpose: X, *, a dash, 3+, 1-3, 1/2, 2d6+1.
_NOTATION = re.compile(r"(?i)[-–—*?∞x]|n/a|none|[-+]?\d*[x*]|\d+ ?\+|\d+ ?[-–/] ?\d+|\d*d\d+(?: ?[-+] ?\d+)?")


def report_stray_text(rows: list[Row], key: str, values: list[Any], report: Report) -> None:
    """Text among numbers prints as typed, so it only warns."""
    texts = [(row, value) for row, value in zip(rows, values, strict=True) if type(value) is str and value]
    if key in _ALWAYS_ALLOWED or len(texts) * 3 > len(values) - values.count(""):
        return
    for row, text in texts:
        if not _NOTATION.fullmatch(text) and not PLACEHOLDER.search(text):
            message = f"{row.name or row.id}'s {key} is '{text[:40]}', but the rest of the column is numbers"
            hint = f"Mend it or, if it is meant, declare `{key}: text` under the table's columns."
            report.warn("wrong-type", message, row.place(key), hint, row.id)


def report_stray_columns(table: Table, report: Report) -> None:
    """An undeclared column is misspelled if it is much like one that its own rows lack."""
    columns = [column for column in table.columns.values() if not column.spec.formula]
    undeclared = [column for column in columns if not column.is_declared and column.key not in _ALWAYS_ALLOWED]
    if table.records.is_grid:
        absent = [column for column in columns if column.index is None]
        for column in undeclared:
            if meant := next((other for other in absent if _is_slip(column.key, other)), None):
                message, hint = f"{table.id} has no column '{column.key}'", f"Did you mean '{meant.key}'?"
                report.error("unknown-key", message, table.records.place_of(-1, column.index or 0), hint)
                table.faulty.update(table.rows)
        return
    users = {column.key: [row for row in table if row.typed(column.key)] for column in columns}
    # Where a designer has declared every column that two rows share, any other key stands out.
    is_strict = len(table) > 2 and len(columns) > 2 * len(undeclared) and any(c.is_declared for c in columns)
    is_strict = is_strict and all(len(users[column.key]) < 2 for column in undeclared)
    for column in undeclared:
        rows = users[column.key]
        rank = len(rows), -(column.index or 0)
        likely = [
            other
            for other in columns
            if (other.is_declared or (len(users[other.key]), -(other.index or 0)) > rank)
            and _is_slip(column.key, other)
            and not any(row.typed(other.key) for row in rows)
        ]
        for row in rows if likely or is_strict else ():
            place = table.records.place_of(row.index, column.index or 0)
            message = f"{table.id} has no column '{column.key}'"
            if likely:
                hint = f"Did you mean '{likely[0].key}'? If both are meant, declare them under the table's columns."
                report.error("unknown-key", message, place, hint, row.id)
                table.faulty.add(row.id)
            else:
                lacking = [other.key for other in columns if other.is_declared and not row.typed(other.key)]
                hint = did_you_mean(column.key, lacking) if closest(column.key, lacking) else ""
                message = f"only {row.id} has '{column.key}', which is not one of the columns of {table.id}"
                report.warn("unknown-key", message, place, hint or "Declare it under the table's columns.", row.id)


def _is_slip(key: str, meant: Column) -> bool:
    """One letter added, dropped, changed or swapped; not a numbered series, nor words such as wood and food."""
    start = _shared_start(key, meant.key)
    end = _shared_start(key[start:][::-1], meant.key[start:][::-1])
    typed, wanted = key[start : len(key) - end], meant.key[start : len(meant.key) - end]
    if not (typed + wanted).replace("_", "a").isalpha() or len(meant.key) < 4:
        return False
    if len(typed + wanted) == 1 or (len(typed) == 2 and typed == wanted[::-1]):
        return True
    is_inner = start > 0 and key[start - 1] != "_" and len(key) > 4
    return len(typed) == len(wanted) == 1 and (is_inner or meant.is_declared)


def _shared_start(one: str, other: str) -> int:
    differing = (index for index, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(differing, min(len(one), len(other)))
