"""A piece's labeled stats, as its layouts get them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from rtw_print.expr.values import Record, is_blank, show
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.tables import Column, Row
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import Scalar

_MOST_LETTERS = 8


class Stats:
    """The same values give the same objects, by which layouts know them."""

    def __init__(self, names: Sequence[Scalar]) -> None:
        self._names, self._keys = names, [to_id(name) for name in names]
        self._lists: dict[tuple[int, ...], tuple[tuple[Record, ...], list[Any]]] = {}
        self._records: dict[tuple[int, int], Record] = {}

    def of(self, rows: list[Row]) -> tuple[Record, ...]:
        """Blank cells are left out."""
        cells = rows[0].cells if len(rows) == 1 else {key: cell for row in rows for key, cell in row.cells.items()}
        values = list(map(cells.get, self._keys))
        known = (*map(id, values), *[id(row.table) for row in rows])
        if known not in self._lists:
            found = [_find(name, rows) for name in self._names]
            shorts = _abbreviations(tuple(column.label for column, _ in found))
            stats = [
                self._record(*stat, short) for stat, short in zip(found, shorts, strict=True) if not is_blank(stat[1])
            ]
            self._lists[known] = tuple(stats), values
        return self._lists[known][0]

    def _record(self, column: Column, value: Any, short: tuple[str, ...]) -> Record:
        fields = {"id": column.key, "label": column.label, "short": short, "icon": column.spec.icon, "value": value}
        return self._records.setdefault((id(column), id(value)), Record(show(value), fields))


def _find(name: Scalar, rows: list[Row]) -> tuple[Column, Any]:
    key = to_id(name)
    for row in reversed(rows):
        if column := row.table.columns.get(key):
            return column, row.cells[key]
    hint = did_you_mean(name, [key for row in rows for key in row.table.columns])
    raise Fault("unknown-reference", f"there is no column '{name}' to print", hint, name.place)


@cache
def _abbreviations(labels: tuple[str, ...]) -> list[tuple[str, ...]]:
    """For each label, what it is cut to at 0, 1, 2 and more letters."""
    return list(zip(*(_shortened(labels, max(letters, 1)) for letters in range(_MOST_LETTERS + 1)), strict=True))


def _shortened(labels: Sequence[str], letters: int) -> list[str]:
    """The first letters, unless two labels start alike. Those get initials, or a later letter, and at least two."""
    starts = [label[:letters].strip() for label in labels]
    counts = Counter(starts)
    taken = {start for start in starts if counts[start] == 1}
    for index, label in enumerate(labels):
        if counts[starts[index]] > 1:
            choices = _other_ways(label, max(letters - 1, 1))
            starts[index] = next((choice for choice in choices if choice not in taken), label)
            taken.add(starts[index])
    return starts


def _other_ways(label: str, kept: int) -> Iterator[str]:
    """To shorten it to so many letters and one more, the most telling first."""
    if len(label) <= kept + 1:
        yield label
    first, *others = label.split() or [""]
    if others:
        yield first[: max(kept + 1 - len(others), 1)] + "".join(word[0].upper() for word in others)
    later = sorted(filter(str.isalnum, label[kept:]), key=lambda letter: letter in "aeiou")
    yield from (label[:kept] + letter for letter in later)
