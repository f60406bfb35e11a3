"""Columns that a designer adds to a table after `new` has written its set of pieces."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rtw_print.color import is_color
from rtw_print.expr import Expression
from rtw_print.findings import Report
from rtw_print.model.headers import BUILT_IN_COLUMNS, CARDS_ONLY, HEADERS, is_private, keys_for
from rtw_print.model.piece_spec import PieceSpec
from rtw_print.model.tables import Table
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import scalar

_COMMENTS_AND_KEYS = re.compile(r"(?m)(?:^|\s)#.*|\b\w+:(?=\s)")


def with_new_columns(spec: PieceSpec, tables: Mapping[str, Table], report: Report) -> PieceSpec:
    """A new column with a usual header fills its place, if that is empty. Any other is reported until it is used."""
    table = tables.get(spec.each.source) if isinstance(spec.each, Expression) else None
    if table is None or not spec.known_columns:
        return spec
    known = {to_id(name) or name for name in (*spec.known_columns, *spec.stats)}
    new = [key for key, column in table.columns.items() if key not in known and column.index is not None]
    for role in HEADERS if new else ():
        is_taken = spec.copies if role == "copies" else role in spec.with_
        if not is_taken and (spec.kind == "card" or role not in CARDS_ONLY) and (keys := keys_for(role, new)):
            if _suits(role, keys[0], table):
                spec = _filling(spec, role, new.pop(new.index(keys[0])))
            else:  # Or a stock layout would read it by its name.
                spec = _with_value(spec, role, "")
    named = set(re.findall(r"\w+", _COMMENTS_AND_KEYS.sub(" ", spec.place.file.text).lower())) if new else set()
    for key in new:
        column = table.columns[key]
        if key not in (*named, *BUILT_IN_COLUMNS) and not is_private(key) and any(row.typed(key) for row in table):
            hint = f"To print it, add {key} to stats in {spec.place.file.path.name}. If not, add it to known_columns."
            place = table.records.place_of(-1, column.index or 0)
            report.warn("new-column", f"the column '{column.label}' is not printed", place, hint, key)
    return spec


def _suits(role: str, key: str, table: Table) -> bool:
    """A Color may be a suit, and a Shape may be anything."""
    if role == "color":
        return all(map(is_color, filter(None, {str(row.typed(key)) for row in table})))
    return role != "icon" or key.endswith("icon")


def _filling(spec: PieceSpec, role: str, key: str) -> PieceSpec:
    if role == "copies":
        return replace(spec, copies=Expression(key, spec.place))
    if role == "back" and spec.back is None:
        spec = replace(spec, back=scalar("card_back" if spec.kind == "card" else "counter_back", spec.place))
    return _with_value(spec, role, f"{{{{ {key} }}}}")


def _with_value(spec: PieceSpec, role: str, value: str) -> PieceSpec:
    return replace(spec, with_={scalar(role, spec.place): scalar(value, spec.place), **spec.with_})
