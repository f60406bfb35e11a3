"""How game.yaml declares tables, their columns, and constants."""

from typing import ClassVar, Literal

from msgspec import Struct

from rtw_print.expr import Expression
from rtw_print.findings import Place
from rtw_print.model.reading import Raw
from rtw_print.source.yaml_file import Scalar

ColumnType = Literal["number", "text", "template", "flag", "choice", "row", "rows", "amounts", "dice", "list"]


class ColumnSpec(Struct, frozen=True, kw_only=True):
    """A column of a table, or a constant. A lone word is its type."""

    shorthand: ClassVar[str] = "type"
    place: Place | None = None
    type: ColumnType | None = None
    """Left out, each cell is a number if it looks like one, and otherwise text."""
    of: tuple[Scalar, ...] = ()
    """For `choice`, the choices. For `row`, `rows` and `amounts`, the table or tables referred to."""
    label: str = ""
    """How the column is named in print."""
    words: tuple[str, ...] = ()
    """Other words for it in prose, so that the referee can check numbers typed there."""
    icon: str = ""
    """The icon that stands for it on cards and counters."""
    better: Literal["higher", "lower"] | None = None
    """Which way is good for the owner. Only such columns count when rows are compared."""
    min: float | None = None
    """The lowest number allowed."""
    max: float | None = None
    """The highest number allowed."""
    whole: bool = False
    """Refuses fractions."""
    optional: bool = False
    """A row may leave it out."""
    default: Raw | None = None
    """The value for a row that leaves it out."""
    formula: Expression | None = None
    """Computes the column from the row's other columns."""
    value: Raw | None = None
    """For a constant, its value."""
    provisional: bool = False
    """The values are stand-ins that the source does not give."""


class TableSpec(Struct, frozen=True, kw_only=True):
    """A table. A lone file name is its `rows`."""

    shorthand: ClassVar[str] = "rows"
    place: Place
    rows: Raw
    """A YAML, CSV, TSV, xlsx or ods file in the game's folder, or the rows themselves."""
    sheet: str = ""
    """Which sheet of a workbook; the first by default."""
    label: str = ""
    """How the table is named in print."""
    columns: dict[Scalar, ColumnSpec] = {}
    """Types, labels and formulas. Columns that are not listed are still read."""
    like: Scalar | None = None
    """Another table, whose column declarations this one starts from."""
    provisional: bool = False
    """Every row is a stand-in. A row's own `provisional: yes` or `no` overrides this."""
