"""What the referee may assume of a table, and the columns that its settings name."""

from collections.abc import Iterable

from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.game import Game
from rtw_print.model.tables import Column, Table
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import Scalar


def is_typed(column: Column) -> bool:
    """The designer has said what it holds. A label or an icon alone does not say that."""
    return column.is_declared and bool(column.spec.type or column.spec.better)


def is_plain(table: Table) -> bool:
    """A list of rows that the designer has said nothing about, so that blanks and repeats are normal."""
    return table.records.ids is None and not any(map(is_typed, table.columns.values()))


def named_columns(game: Game, names: Iterable[Scalar]) -> list[tuple[Table, str]]:
    """`cost` is that column of every table, or a constant; `robots.cost` is one table's."""
    tables, found = [*game.tables.values(), game.constants.table], []
    for name in names:
        owner, _, key = name.rpartition(".")
        matches = [(table, to_id(key)) for table in tables if to_id(key) in table.columns and owner in ("", table.id)]
        if not matches:
            known = {f"{table.id}.{key}" if owner else key: None for table in tables for key in table.columns}
            raise Fault("unknown-reference", f"there is no column '{name}'", did_you_mean(name, known), name.place)
        found += matches
    return found
