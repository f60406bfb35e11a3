"""Decides where each column of a designer's table goes on a piece."""

from typing import Literal

from msgspec import Struct

from rtw_print.expr.values import is_picture, show
from rtw_print.model.cells import infer
from rtw_print.model.headers import CARDS_ONLY, HEADERS, is_private, keys_for
from rtw_print.model.table_loading import column_key, humanize
from rtw_print.source.records import Records

Kind = Literal["cards", "counters"]

SIDES = ("side", "faction", "team", "player", "army", "nation")
_WORDS = ("text", "stat")
_UNWORDED = ("type", "color", "copies", "back", "unprinted", "provisional")
# In the first column, these name a row even if many of the names are numbers.
_NAMING = ("unit", "units", "designation", "card", "word", "term", "question", "item", "character", "counter", "piece")
_LONGEST_STAT = {"cards": 20, "counters": 4}
_LONGEST_COST = 5


class Column(Struct):
    """`cells` are its filled cells as they print. `role` is a key of HEADERS, or one of these:

    stat, more_text (a labeled paragraph), listed (in the rulebook alone), provisional, and unprinted.
    """

    header: str
    key: str
    cells: list[str]
    role: str = ""
    remark: str = ""

    @property
    def label(self) -> str:
        return humanize(self.header)

    @property
    def values(self) -> list[str]:
        return list(dict.fromkeys(self.cells))

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)


class Columns:
    def __init__(self, records: Records, kind: Kind) -> None:
        self.kind = kind
        self.all = [
            Column(header, column_key(header, index), [show(infer(row[index])) for row in records.rows if row[index]])
            for index, header in enumerate(records.headers)
        ]
        self.has_ids, self.row_count = bool(records.ids), len(records.rows)
        self._by_header()
        self._by_content()

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.all if column.role in roles]

    def one(self, role: str) -> Column | None:
        return next(iter(self.having(role)), None)

    @property
    def worded(self) -> list[Column]:
        """Those that fill a card's front, under its colored band."""
        return [column for column in self.all if column.role not in _UNWORDED]

    def print_as_words(self, column: Column) -> None:
        if column.longest <= _LONGEST_STAT[self.kind] and not any("\n" in cell for cell in column.cells):
            column.role = "stat"
        else:
            column.role = "more_text" if self.kind == "cards" else "listed"

    def _by_header(self) -> None:
        for role in HEADERS:
            by_key = {column.key: column for column in self.having("")}
            free = [by_key[key] for key in keys_for(role, by_key)]
            is_too_long = role == "cost" and any(column.longest > _LONGEST_COST for column in free[:1])
            if free and not is_too_long and (self.kind == "cards" or role not in CARDS_ONLY):
                free[0].role = role
        for column in self.having(""):
            if is_private(column.key):
                column.role = "unprinted"
            elif column.key == "provisional":
                column.role = "provisional"
            elif column.key.endswith("icon") and not self.one("icon"):
                column.role = "icon"

    def _naming(self) -> Column | None:
        """With no name of its own, a row is named by its first words; failing those, by its number or its side."""
        free = [column for column in self.having("") if column.key != "id"] or self.having("")
        ranked = []
        for column in (column for column in free if column.cells and column.longest <= 70):
            words = sum(len(cell) <= 40 and not isinstance(infer(cell), int | float) for cell in column.cells)
            heads_rows = column is free[0] and len(column.values) == len(column.cells)
            is_naming = column is free[0] and column.key in _NAMING
            if words > (0 if is_naming else 0.49 if heads_rows else 0.75) * len(column.cells):
                ranked.append((2 if column.key in SIDES and not heads_rows else 0, column))
            elif is_naming:
                ranked.append((1, column))
        return min(ranked, key=lambda pair: pair[0])[1] if ranked else None

    def _by_content(self) -> None:
        for column in self.having("", "icon"):
            pictures = sum(map(is_picture, column.cells))
            if 2 * pictures > len(column.cells) and not self.one("image"):
                column.role = "image"
        if not (self.has_ids or self.one("name")) and (naming := self._naming()):
            naming.role = "name"
        for column in self.having(""):
            if column.key == "id":
                column.role = "unprinted" if self.has_ids or self.one("name") else "name"
            else:
                self.print_as_words(column)
        if len(long := self.having("more_text")) == 1 and not self.one("text") and long[0].key != "cost":
            long[0].role = "text"
        if self.kind == "cards" and not self.has_ids and len(lone := self.worded) == 1 and lone[0].role in _WORDS:
            lone[0].role = "name"  # It is all that the card says, so it prints large.
        if not self.one("color") and (sides := [c for c in self.having("listed") if c.key in SIDES]):
            sides[0].role = "color"  # Or the sides' counters would look alike.
