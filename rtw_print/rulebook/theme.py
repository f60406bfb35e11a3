"""The type, colors and margins of a document."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.color import INK, WHITE, ink_on, luminance, mix, readable, tint
from rtw_print.components.workshop import Workshop, overflow
from rtw_print.findings import Fault, Place
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.rulebook.blocks import Typed, Words
from rtw_print.typeset.setter import Style, TextBlock

MUTED = "#5c574f"
COLUMN_GAP = 7.0
# About 80 characters.
_LONGEST_LINE = 150.0
_WIDEST_FRAME = 180.0
_NARROWEST_COLUMN = 65.0


class Theme:
    """A `tight` one saves a little height, to bring back a few lines that spill onto another page."""

    def __init__(self, workshop: Workshop, size: float = 10.5, tight: bool = False) -> None:
        self.workshop, look = workshop, workshop.look
        self.accent, self.on_accent = str(look.accent), ink_on(look.accent)
        self.panel = str(look.paper) if luminance(look.paper) > 0.6 else tint(look.paper, 0.9)
        self.strong = readable(look.accent, self.panel)
        self.rule = mix(mix(self.panel, self.strong, 0.25), WHITE, 0.1)
        self.body = Style(size, leading=1.24 if tight else 1.36)
        self.small = Style(10, leading=1.24)
        self.caption = Style(10, italic=True, color=MUTED, leading=1.24, align="center")
        self.cell_padding = 0.4 if tight else 1.0
        self.gap_scale = 0.7 if tight else 1.0

    def display(self, size: float, **changes: Any) -> Style:
        """The heading face."""
        return replace(Style(size, self.workshop.heading_font, True, color=self.strong, leading=1.1), **changes)

    def heading(self, level: int) -> Style:
        return self.display({1: 23, 2: 16, 3: 12.5}.get(level, 11), color=self.strong if level < 4 else INK)

    def set(self, words: Words, style: Style, width: float, place: Place | None, typed: Typed = tuple) -> TextBlock:
        """Reports missing glyphs and words too long for a line, each at the line of `typed` that has it."""
        report, typesetter = self.workshop.report, self.workshop.typesetter
        block, place = typesetter.set(words, style, width), place or self.place
        if not block.faults and block.width <= width + 0.5:
            return block
        places: dict[str, Place] = {}
        for text, where in typed():
            for fault in _faults(typesetter.set(text, style, width), width):
                places.setdefault(fault.message[:20] if fault.check == "text-overflow" else fault.message, where)
        for fault in _faults(block, width):
            report.fault(fault, places.get(fault.message) or places.get(fault.message[:20], place))
        return block

    @property
    def place(self) -> Place:
        return self.workshop.game.spec.place


def _faults(block: TextBlock, width: float) -> Iterator[Fault]:
    yield from block.faults
    for line in block.lines:
        if (alone := replace(block, lines=[line], width=line.ems * block.size * MM_PER_POINT)).width > width + 0.5:
            fault = overflow(alone, Box(0, 0, width, alone.height))
            yield Fault(fault.check, fault.message, "Shorten the word, or put a space in it.")


class Measure(Struct, frozen=True):
    """The room for blocks. Text starts at `indent`; headings, wide tables and wide figures start at 0."""

    width: float
    height: float
    indent: float = 0

    @property
    def text_width(self) -> float:
        return self.width - self.indent


class Sheet(Struct, frozen=True):
    """A page's size, and the frame that its text stays in."""

    width: float
    height: float
    frame: Box
    has_gutter: bool = True

    def column_count(self, wanted: int) -> int:
        """A wide page always has columns, to keep lines short. A narrow one never has."""
        if self.frame.width > _WIDEST_FRAME + 1:
            return max(2, int(self.frame.width // 115))
        return wanted if self.measure(wanted).width >= _NARROWEST_COLUMN else 1

    def measure(self, columns: int) -> Measure:
        width = (self.frame.width - (columns - 1) * COLUMN_GAP) / columns
        indent = width - _LONGEST_LINE if self.has_gutter and _LONGEST_LINE + 10 < width <= _WIDEST_FRAME + 1 else 0
        return Measure(width, self.frame.height, indent)


def sheet_of(width: float, height: float) -> Sheet:
    side, top, bottom = (19.0, 22.0, 20.0) if min(width, height) > 180 else (11.0, 17.0, 16.0)
    if width < 240:
        side = max(side, (width - 174) / 2)
    return Sheet(width, height, Box(side, top, width - 2 * side, height - top - bottom))
