"""Tables and their rows, as expressions and checks see them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from rtw_print.expr.functions import exact, tidy
from rtw_print.expr.values import Fields, Record, show
from rtw_print.findings import Place
from rtw_print.model.table_spec import ColumnSpec, ColumnType
from rtw_print.source.records import Cell, Records


class Column(Struct, frozen=True):
    """`index` is its position in the file, or None if the file does not have it."""

    key: str
    label: str
    type: ColumnType
    spec: ColumnSpec
    index: int | None
    is_declared: bool


class Row(Fields):
    """It prints as its name, and equals its id, so that `kind == 'foot'` works on a reference."""

    __slots__ = ("cells", "id", "index", "name", "table")

    def __init__(self, table: "Table", index: int, row_id: str, name: str) -> None:
        self.table, self.index, self.id, self.name = table, index, row_id, name
        self.cells: dict[str, Any] = {"id": row_id, "name": name, "provisional": table.provisional}

    def field(self, name: str) -> Any:
        key = name.lower()
        return self.cells[key] if key in self.cells else self.table.compute(self, key)

    def field_names(self) -> Iterable[str]:
        return self.cells | self.table.columns

    def place(self, key: str = "") -> Place:
        """Of one cell or, without a key, of the row."""
        column = self.table.columns.get(key)
        return self.table.records.place_of(self.index, -1 if column is None or column.index is None else column.index)

    def typed(self, key: str) -> Cell:
        """The cell as the designer typed it: "" if it was left out or is computed."""
        index = self.table.columns[key].index
        return "" if index is None else self.table.records.rows[self.index][index]

    def __str__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, str) and other == self.id)

    def __hash__(self) -> int:
        return hash(self.id)


class Table(Fields):
    """Iterating gives its rows, and each row is a field: `units.scout`."""

    def __init__(self, table_id: str, label: str, place: Place, records: Records, provisional: bool) -> None:
        self.id, self.label, self.place, self.records = table_id, label, place, records
        self.provisional = provisional
        self.columns: dict[str, Column] = {}
        self.rows: dict[str, Row] = {}
        # The ids of rows with a cell that could not be read. What follows from that is not reported again.
        self.faulty: set[str] = set()
        # Works out a formula or template cell on first use, since they may refer to each other.
        self.compute: Callable[[Row, str], Any] = lambda row, key: row.cells[key]

    def field(self, name: str) -> Row:
        return self.rows[name]

    def field_names(self) -> Iterable[str]:
        return self.rows

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows.values())

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self)[index]

    def __add__(self, other: Iterable[Row]) -> tuple[Row, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Row]) -> tuple[Row, ...]:
        return (*other, *self)

    def __str__(self) -> str:
        return self.label


class Amounts(Fields):
    """So much of each resource. `cost.wood` is one amount, and iterating gives `resource` and `amount`.

    `a <= b` holds if b has at least as much of everything. A blank one is "no price", which is not "free".
    """

    __slots__ = ("is_blank", "parts", "resources")

    def __init__(self, parts: dict[Row, float], resources: dict[str, Row], is_blank: bool = False) -> None:
        self.parts = {resource: amount for resource, amount in parts.items() if amount}
        self.resources, self.is_blank = resources, is_blank

    def field(self, name: str) -> float:
        return sum(self.parts.values()) if name == "total" else self.parts.get(self.resources[name], 0)

    def field_names(self) -> Iterable[str]:
        return [*self.resources, "total"]

    def each_amount(self, change: Callable[[float], float]) -> "Amounts":
        parts = {resource: tidy(exact(change(amount))) for resource, amount in self.parts.items()}
        return Amounts(parts, self.resources, self.is_blank)

    def __iter__(self) -> Iterator[Record]:
        for resource, amount in self.parts.items():
            yield Record(f"{show(amount)} {resource}", {"resource": resource, "amount": amount})

    def __len__(self) -> int:
        return len(self.parts)

    def __add__(self, other: Any) -> "Amounts":
        if not isinstance(other, Amounts):
            return self if other == 0 else NotImplemented
        total = {key: self.parts.get(key, 0) + other.parts.get(key, 0) for key in self.parts | other.parts}
        return Amounts(total, self.resources | other.resources)

    __radd__ = __add__

    def __sub__(self, other: "Amounts") -> "Amounts":
        return self + other * -1

    def __mul__(self, factor: float) -> "Amounts":
        return self.each_amount(lambda amount: amount * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "Amounts":
        return self.each_amount(lambda amount: amount / divisor)

    def __le__(self, other: "Amounts") -> bool:
        return all(amount >= 0 for amount in (other - self).parts.values())

    def __lt__(self, other: "Amounts") -> bool:
        return self <= other and self != other

    def __eq__(self, other: object) -> bool:
        return self.parts == other.parts if isinstance(other, Amounts) else other == 0 and not self.parts

    def __hash__(self) -> int:
        return hash(frozenset(self.parts.items()))

    def __str__(self) -> str:
        return " + ".join(map(str, self)) or ("" if self.is_blank else "nothing")
