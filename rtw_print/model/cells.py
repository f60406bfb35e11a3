"""Turns typed text into a column's values."""

import re
from collections import Counter
from functools import cached_property, lru_cache
from typing import Any

from rtw_print.expr.values import BLANK, TypedFloat, TypedInt, show, typed_number
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.dice import Dice
from rtw_print.model.reading import NO, YES
from rtw_print.model.table_spec import ColumnSpec, ColumnType
from rtw_print.model.tables import Amounts, Row
from rtw_print.source.records import Cell, to_id
from rtw_print.source.yaml_file import Entries, Items

PLACEHOLDER = re.compile(r"\b(?:TBA|TBD|TBC|TODO|FIXME|XXX)\b|\?\?\?|^(?i:tba|tbd|todo|\?+)$")

# Typed in place of a number or a reference, these say that the row has none.
_NONE = ("", "none", "n/a", "-", "–", "—")
_NUMBER = re.compile(r"([-+−]?)((?:0|[1-9][0-9]{0,14})?(?:\.[0-9]+)?)(%?)")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}(?:\.[0-9]+)?")
_PRICE = re.compile(r"[$€£¥]\s?([0-9][0-9.,]*)|([0-9][0-9.,]*)\s?[$€£¥]")
_PADDED = re.compile(r"[-+]?[0-9]{1,15}")
_FLAGS = ("yes", "true", "no", "false")
_COULD_BE_VALUE = re.compile(r"[-+−.0-9$€£¥]|(?i:yes|no|true|false)$").match
_BLANKS: dict[str, Any] = {"number": BLANK, "flag": BLANK, "rows": (), "list": ()}
# Looking for a near name is slow in a large table, and a whole column may be wrong.
_HINTED_MISSES = 25
_AMOUNT = re.compile(r"(\S+)\s+(.+)")


@lru_cache(maxsize=4096)
def read_number(text: str) -> int | float | None:
    """A number prints as typed, but 12.0 is 12. Digits after a zero, as in 007, are a code and not a number."""
    if (priced := _PRICE.fullmatch(text)) and (amount := read_number(priced[1] or priced[2])) is not None:
        return typed_number(amount, text)
    match = _NUMBER.fullmatch(text)
    if not match and _THOUSANDS.fullmatch(text):
        value = float(text.replace(",", ""))
        return TypedInt(int(value), text.partition(".")[0]) if value.is_integer() else TypedFloat(value, text)
    if not match or not match[2]:
        return None
    sign, digits, percent = match.groups()
    value = float(digits) * (-1 if sign in ("-", "−") else 1)
    if percent:
        return TypedFloat(value / 100, text)
    if value.is_integer():
        return TypedInt(int(value), f"{sign}{abs(int(value))}") if sign in ("+", "−") else int(value)
    return value if show(value) == text else TypedFloat(value, text)


class _Sentences(tuple[Any, ...]):
    """A list that prints a line for each item, since a comma cannot follow a full stop."""

    def __str__(self) -> str:
        return "\n".join(map(show, self))


def infer(cell: Cell) -> Any:
    """The value of a cell that has no declared type."""
    if isinstance(cell, Items):
        has_sentences = any(isinstance(item, str) and " " in item and item.endswith((".", "!", "?")) for item in cell)
        return (_Sentences if has_sentences else tuple)(map(infer, cell))
    if isinstance(cell, Entries):
        return {str(key): infer(item) for key, item in cell.items()}
    text = str(cell)
    if len(text) > 24:
        return text
    number = read_number(text)
    if number is not None:
        return number
    return TypedInt(text.lower() in ("yes", "true"), text) if text.lower() in _FLAGS else text


def infer_column(cells: list[Cell]) -> tuple[ColumnType, list[Any]]:
    """The type and values of a column that has no declared type. Where most cells are text, all stay as typed."""
    if set(map(type, cells)) - {str}:
        values = list(map(infer, cells))
        kind = infer_type(values)
        return kind, [_BLANKS.get(kind, "") if value == "" else value for value in values]
    counts = Counter(cells)
    known = {cell: infer(cell) for cell in counts if 0 < len(cell) <= 24 and _COULD_BE_VALUE(cell)}  # type: ignore[arg-type]
    if 2 * sum(counts[cell] for cell, value in known.items() if type(value) is not str) < len(cells) - counts[""]:
        return "text", cells
    kind = infer_type([known.get(cell, cell) for cell in counts])
    known[""] = _BLANKS.get(kind, "")
    if kind == "text":  # Such as costs with an X among them: a blank still counts as 0, and "no" is only a word.
        known = {cell: value for cell, value in known.items() if not str(cell).isalpha()}
        known[""] = BLANK if len(known) > 1 else ""
    return kind, list(map(known.get, cells, cells))


def infer_type(values: list[Any]) -> ColumnType:
    filled = [value for value in values if value != ""]
    if filled and all(isinstance(value, int | float) for value in filled):
        return "flag" if all(str(value).isalpha() for value in filled) else "number"
    return "list" if filled and all(isinstance(value, tuple) for value in filled) else "text"


class CellReader:
    """Reads the cells of one column with a declared type. `targets` are the rows that it may refer to."""

    def __init__(self, spec: ColumnSpec, targets: dict[str, Row]) -> None:
        self.spec, self.targets = spec, targets
        self._hints: dict[str, str] = {}

    def read(self, cell: Cell) -> Any:
        kind = self.spec.type
        if isinstance(cell, str):
            is_none = cell.lower() in _NONE or PLACEHOLDER.fullmatch(cell)
            if not cell or (is_none and kind not in ("text", "template") and not self._is_choice(cell)):
                return self.blank()
        if kind == "amounts":
            return self._amounts(cell)
        if kind in ("rows", "list"):
            items = cell if isinstance(cell, Items) else [part.strip() for part in _text(cell).split(",")]
            return tuple(self._row(item) if kind == "rows" else infer(item) for item in items)
        text = _text(cell)
        if kind == "number":
            return self.in_range(_number(text))
        if kind == "row":
            return self._row(text)
        if kind == "dice":
            return Dice(text)
        if kind == "flag":
            if text.lower() not in (*YES, *NO, "x", "y", "n", "1", "0"):
                raise Fault("wrong-type", f"'{text}' is not yes or no")
            return text.lower() in (*YES, "x", "y", "1")
        if kind == "choice":
            for choice in self.spec.of:
                if choice.lower() == text.lower():
                    return str(choice)
            raise Fault("wrong-type", f"'{text}' is not one of the choices", did_you_mean(text, self.spec.of))
        return text

    def blank(self) -> Any:
        if self.spec.type == "amounts":
            return Amounts({}, self.targets, is_blank=True)
        return _BLANKS.get(self.spec.type or "", "")

    def in_range(self, number: float) -> float:
        low, high = self.spec.min, self.spec.max
        if low is not None and number < low:
            raise Fault("out-of-range", f"{show(number)} is below the minimum of {show(low)}")
        if high is not None and number > high:
            raise Fault("out-of-range", f"{show(number)} is above the maximum of {show(high)}")
        if self.spec.whole and number != int(number):
            raise Fault("wrong-type", f"{show(number)} is not a whole number")
        return number

    def _is_choice(self, text: str) -> bool:
        return text in self.targets or (self.spec.type == "choice" and text in self.spec.of)

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        return {row.name.lower(): row for row in reversed(self.targets.values())}

    def _row(self, cell: Cell) -> Row:
        text = _text(cell)
        row = self.targets.get(text) or self.targets.get(to_id(text)) or self._by_name.get(text.lower())
        if row is None:
            if text not in self._hints and len(self._hints) < _HINTED_MISSES:
                self._hints[text] = did_you_mean(text, self.targets)
            message = f"'{text}' is not in {' or '.join(self.spec.of)}"
            raise Fault("unknown-reference", message, self._hints.get(text, ""), getattr(cell, "place", None))
        return row

    def _amounts(self, cell: Cell) -> Amounts:
        """Reads {wood: 10, ore: 5} or "10 wood + 5 ore"."""
        pairs: list[tuple[Cell, Cell]] = []
        if isinstance(cell, Entries):
            pairs += cell.items()
        elif read_number(_text(cell)) != 0 and _text(cell).lower() not in ("free", "nothing"):
            for part in re.split(r"\s*(?:\+|,(?!\d{3}\b)|\band\b)\s*", _text(cell)):
                if not (match := _AMOUNT.fullmatch(part)):
                    hint = f"Write it like 10 {next(iter(self.targets), 'gold')}."
                    raise Fault("wrong-type", f"'{part}' is not an amount of something", hint)
                pairs.append((match[2], match[1]))
        parts: dict[Row, float] = {}
        for name, amount in pairs:
            resource = self._row(name)
            if resource in parts:
                raise Fault("duplicate-key", f"{resource} is listed twice")
            parts[resource] = self.in_range(_number(_text(amount)))
        return Amounts(parts, self.targets)


def _text(cell: Cell) -> str:
    if not isinstance(cell, str):
        raise Fault("wrong-type", "this must be a single value", "Put text that starts with [ or { in quotes.")
    return str(cell)


def _number(text: str) -> float:
    number = read_number(text)
    if number is None and _PADDED.fullmatch(text):
        number = TypedInt(int(text), text)
    if number is None:
        raise Fault("wrong-type", f"'{text}' is not a number", "Write digits, with a period for decimals.")
    return number
