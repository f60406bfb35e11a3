"""Works out computed columns, template cells and constants, in whatever order they need each other."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rtw_print.expr import Expression, Scope, Template
from rtw_print.expr.functions import exact, tidy
from rtw_print.findings import Fault, Report
from rtw_print.model.cells import CellReader, infer_type
from rtw_print.model.tables import Row, Table

_LONGEST_CHAIN = 40


class Formulas:
    """`constants` is a table's one row; `scope` holds every other name that the game offers."""

    def __init__(self, scope: Scope, constants: Row) -> None:
        self.scope, self.constants = scope, constants
        self._under_way: list[tuple[Row, str]] = []
        self._failed: dict[tuple[int, str], Fault] = {}
        self._has_faulty_rows = False

    def fill(self, tables: Iterable[Table], report: Report) -> None:
        tables = list(tables)
        for table in tables:
            table.compute = self._compute
        self._has_faulty_rows = any(table.faulty for table in tables)
        for table in tables:
            for key, column in table.columns.items():
                if column.spec.formula or column.type == "template":
                    self._fill_column(table, key, report)

    def _fill_column(self, table: Table, key: str, report: Report) -> None:
        column, values = table.columns[key], []
        for row in table:
            try:
                values.append(row.field(key))
            except Fault as fault:
                may_follow = column.spec.formula and (values or table is self.constants.table)
                if row.id in table.faulty or (self._has_faulty_rows and may_follow):
                    continue  # It most likely tripped on the blank that stands in for a cell already reported.
                report.fault(fault, row.place(key), f"{row.name}'s {key}" if row.name else key, row.id)
                if column.spec.formula:
                    return  # One formula fails the same way on most rows.
        if column.spec.type is None:
            is_amounts = any(hasattr(value, "each_amount") for value in values)
            table.columns[key] = replace(column, type="amounts" if is_amounts else infer_type(values))

    def _compute(self, row: Row, key: str) -> Any:
        spec = row.table.columns[key].spec
        if fault := self._failed.get((id(row), key)):
            raise fault
        if (row, key) in self._under_way or len(self._under_way) > _LONGEST_CHAIN:
            chain = " needs ".join([*(name for _, name in self._under_way[-8:]), key])
            raise Fault("bad-expression", f"these go round in a circle, or too deep: {chain}", place=spec.place)
        typed = row.typed(key) or spec.default or ""
        if not isinstance(typed, str):
            hint = 'Put text that starts with {{ in quotes: "{{ name }}".'
            raise Fault("wrong-type", "this must be text", hint, row.place(key))
        code: Expression | Template = spec.formula or Template(typed, row.place(key))
        self._under_way.append((row, key))
        try:
            scope = self._scope_for(code.names, row, key)
            value = code.render(scope) if isinstance(code, Template) else code.evaluate(scope)
            if type(value) is float and abs(value) < 1e15:
                value = tidy(exact(value))
            if isinstance(value, int | float):
                CellReader(spec, {}).in_range(value)
        except Fault as fault:
            self._failed[id(row), key] = fault
            raise
        finally:
            self._under_way.pop()
        row.cells[key] = value
        return value

    def _scope_for(self, names: Iterable[str], row: Row, key: str) -> Scope:
        """Cells that are still to be computed are added only if they are named, to avoid false circles."""
        scope = {**self.scope, **self.constants.cells, **row.cells, "row": row}
        for name in names:
            if name in row.table.columns and (name != key or name not in scope):
                scope[name] = row.field(name)
            elif name in self.constants.table.columns and name not in row.cells:
                scope[name] = self.constants.field(name)
        return scope
