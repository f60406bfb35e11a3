"""Decides where each column of a designer's table goes on a piece."""

from typing import Literal

from msgspec import Struct

from rtw_print.expr.values import show
from rtw_print.model.cells import infer
from rtw_print.model.table_loading import column_key, humanize
from rtw_print.source.records import NAME_COLUMNS, Records, bare_key

Kind = Literal["cards", "counters"]

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
# Each role goes to the first of its headers that the table has.
HEADERS = {
    "name": NAME_COLUMNS,
    "cost": ("cost",),
    "type": ("type",),
    "color": ("color", "colour"),
    "image": ("image", "art", "picture", "artwork", "illustration"),
    "icon": ("icon", "symbol", "shape"),
    "subtitle": ("subtitle", "title"),
    "text": ("text", "description", "effect", "ability", "rules", "rules_text", "card_text"),
    "flavor": ("flavor", "flavour", "flavor_text", "flavour_text", "quote", "lore", "quip", "snark"),
    "back": ("back",),
    "copies": ("copies", "qty", "quantity", "count"),
}
# The same in German, French, Spanish, Italian, Portuguese, Dutch, Polish and Russian.
# A color column is left out, since its cells would not be English color names.
_TRANSLATIONS = {
    "name": "titel nom titre nombre título nome titolo naam nazwa название имя",
    "cost": "kosten coût coste costo custo koszt стоимость цена",
    "type": "typ tipo тип",
    "image": "bild imagen immagine imagem afbeelding obraz изображение картинка",
    "text": "beschreibung effekt texte effet texto descripción efecto testo descrizione descrição tekst opis текст",
    "back": "rückseite dos verso reverso retro achterkant rewers оборот",
    "copies": "anzahl quantité exemplaires cantidad copias quantità copie quantidade cópias aantal ilość количество",
}
_PRIVATE = ("notes", "note", "comments", "comment", "notizen", "kommentar", "notas", "notatki", "заметки")
SIDES = ("side", "faction", "team", "player", "army", "nation")
_WORDS = ("text", "stat")
_UNWORDED = ("type", "color", "copies", "back", "unprinted", "provisional")
_CARDS_ONLY = ("cost", "subtitle", "text", "flavor")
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
        for role, keys in HEADERS.items():
            keys = (*keys, *_TRANSLATIONS.get(role, "").split())
            free = [c for key in keys for c in self.having("") if c.key == key]
            free += [c for key in keys for c in self.having("") if bare_key(c.key) == key]
            if role == "name":
                free.sort(key=lambda column: keys.index(bare_key(column.key)))
            is_too_long = role == "cost" and any(column.longest > _LONGEST_COST for column in free[:1])
            if free and not is_too_long and (self.kind == "cards" or role not in _CARDS_ONLY):
                free[0].role = role
        for column in self.having(""):
            if column.key.rpartition("_")[2] in _PRIVATE:
                column.role = "unprinted"
            elif column.key == "provisional":
                column.role = "provisional"
            elif column.key.endswith("icon") and not self.one("icon"):
                column.role = "icon"

    def _by_content(self) -> None:
        for column in self.having("", "icon"):
            pictures = sum(cell.lower().endswith(PICTURE_SUFFIXES) for cell in column.cells)
            if 2 * pictures > len(column.cells) and not self.one("image"):
                column.role = "image"
        for column in self.having(""):
            # With no name of its own, a row is named by its id, or else by its first words.
            short = sum(len(cell) <= 40 and not isinstance(infer(cell), int | float) for cell in column.cells)
            is_words = short > 0.75 * len(column.cells) and column.longest <= 70
            if (
                is_words
                and not (self.has_ids or self.one("name"))
                and (column.key != "id" or len(self.having("")) == 1)
            ):
                column.role = "name"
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
