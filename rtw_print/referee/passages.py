"""A game's printed text as the designer typed it, so that a finding can point at the very word."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rtw_print.expr import Template
from rtw_print.expr.tags import TAG
from rtw_print.findings import Place, SourceFile
from rtw_print.model.game import Game
from rtw_print.model.headers import is_private
from rtw_print.model.tables import Row, Table
from rtw_print.referee.check import Case
from rtw_print.referee.columns import is_plain
from rtw_print.source.yaml_file import Scalar

WORD = re.compile(r"\w+")
# Stand in for a value that is filled in, and for the end of a sentence.
VALUE, BREAK = "\ufffc", "\u2029"
# Columns that hold no prose: they name art, or never print.
_NOT_PROSE = frozenset(["id", "icon", "emblem", "image", "art", "pattern", "color", "colour", "font"])
_NOT_WORDS = re.compile(r"(\[/?[bi]\])|\[icon:[^\]\n]{0,80}\]|\]\([^)\n]{0,300}\)|https?://\S+|\.(?:png|jpe?g|svg)\b")
_ROW = re.compile(r"\{\{-?\s*(\w+)\.(\w+)(?:\.name)?\s*(?:\|\s*plural\s*)?-?\}\}")
_CLAIM_TAG = re.compile(r"\{#|\{%[-+]?\s*(?:end)?claim\b")
_QUOTED = re.compile(r"""(["'])((?:(?!\1).)*)\1""")


def words_in(text: str) -> frozenset[str]:
    return frozenset(WORD.findall(text.lower().replace("_", " ")))


@lru_cache(maxsize=8)
def _line_starts(file: SourceFile) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", file.text))]


class Passage:
    """`text` is `source` with all that does not print blanked out, so offsets are the same in both.

    A passage with `is_history` may quote old words and numbers. `subject` is what it belongs to.
    """

    def __init__(self, game: Game, source: str, start: Place, subject: str, is_template: bool) -> None:
        self._game, self.source, self.start, self.subject = game, source, start, subject
        self._is_template = is_template
        self.row: Row | None = None
        self.is_history = False

    @cached_property
    def text(self) -> str:
        text = TAG.sub(self._blanked_tag, self.source) if self._is_template and "{" in self.source else self.source
        return _NOT_WORDS.sub(lambda match: ("" if match[1] else VALUE).ljust(len(match[0])), text)

    @cached_property
    def words(self) -> frozenset[str]:
        return words_in(self.text)

    def place(self, start: int, end: int) -> Place:
        """YAML may have folded the text, so the words are looked for again in the file."""
        file = self.start.file
        if self.start.cell or not file.text:
            return self.start
        lines = _line_starts(file)
        if self.source is not file.text:
            origin = lines[min(self.start.line, len(lines)) - 1] + self.start.column - 1
            words, found = self.source[start:end], origin - 1
            for _ in range(self.source.count(words, 0, start) + 1):
                if (found := file.text.find(words, found + 1)) < 0:
                    return self.start
            start = found
        line = bisect(lines, start)
        return Place(file, line, start - lines[line - 1] + 1)

    def _blanked_tag(self, tag: re.Match[str]) -> str:
        """A row's name stays, and so does a quoted sentence, such as a caption."""
        source = tag[0]
        if (named := _ROW.fullmatch(source)) and (table := self._game.tables.get(named[1])):
            row = table.rows.get(named[2])
            if row and len(row.name) <= len(source):
                return row.name.ljust(len(source))
        if _CLAIM_TAG.match(source):
            return " " * len(source)
        text = VALUE if source.startswith("{{") else BREAK
        for quoted in _QUOTED.finditer(source):
            if " " in quoted[2].strip():
                text = f"{text.ljust(quoted.start())}{BREAK}{quoted[2]}{BREAK}"
        return text.ljust(len(source))


def passages(case: Case) -> list[Passage]:
    """All but the cells of plain tables, which only some checks read."""
    game = case.game
    found = [_whole(game, file, True) for file in game.chapters]
    found += [_whole(game, file, file.path.suffix.lower() == ".md") for file in case.extra_prose]
    for table in (*game.tables.values(), game.constants.table):
        found += () if is_plain(table) else cell_passages(game, table)
    spec = game.spec
    for part in ("pieces", "layouts", "boards", "contests", "flows", "terms", "rulings", "files"):
        for name, declared in getattr(spec, part).items():
            for text, place in _texts(declared):
                found.append(Passage(game, text, place, str(name), True))
                found[-1].is_history = part == "rulings"
    found += [Passage(game, text, place, "bring", True) for text, place in _texts(spec.bring)]
    found += [Passage(game, text, spec.place, "game", False) for text in (spec.title, spec.subtitle) if text]
    return found


def cell_passages(game: Game, table: Table) -> Iterator[Passage]:
    for key, column in table.columns.items():
        if key not in _NOT_PROSE and not is_private(key) and column.type in ("text", "template"):
            for row in table:
                if (typed := row.typed(key)) and isinstance(typed, str):
                    passage = Passage(game, typed, row.place(key), row.id, column.type == "template")
                    passage.row = row
                    yield passage


def _whole(game: Game, file: SourceFile, is_template: bool) -> Passage:
    return Passage(game, file.text, Place(file), file.path.stem, is_template)


def _texts(value: Any, key: str = "") -> Iterator[tuple[str, Place]]:
    """Every template, title and branch label in a declaration, and the words in its layouts."""
    if isinstance(value, Template):
        yield from [(value.source, value.place)] if value.place else ()
    elif isinstance(value, Struct) and not isinstance(value, Place):
        for name, member in zip(value.__struct_fields__, astuple(value), strict=True):
            if name in ("title", "label") and member:
                yield member, value.place  # type: ignore[attr-defined]
            elif name == "branches":
                yield from ((label, label.place) for label in member)
            elif member:
                yield from _texts(member, name)
    elif isinstance(value, dict):
        for name, member in value.items():
            # Under `with`, a lone word may be an icon's name, but several words are there to be printed.
            is_given = key.startswith(("with", "defaults"))
            if not isinstance(member, Scalar):
                yield from _texts(member, key if is_given else name)
            elif name in ("text", "field") or (is_given and " " in member):
                yield member, member.place
    elif isinstance(value, tuple | list):
        for member in value:
            yield from _texts(member, key)
