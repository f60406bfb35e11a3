"""Wraps and fits text, and draws it as scene nodes."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, chain, groupby
from math import inf
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from rtw_print.color import INK
from rtw_print.findings import Fault, did_you_mean
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.scene import Link, Node, Text
from rtw_print.typeset.fonts import BUNDLED_FAMILIES, HOUSE_FAMILY, Family, Font, bundled_family, font_in
from rtw_print.typeset.icons import Icons
from rtw_print.typeset.markup import Span, parse_markup
from rtw_print.typeset.words import ICON_EMS, Atom, Pen, Vocabulary

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

_CAPITALS = 0.69
_PLAIN = Span("")
_EMS = attrgetter("ems")
_SHRINK_STEP = 0.25
_PEN, _TEXT, _ADVANCE, _FAULT = attrgetter("pen"), attrgetter("text"), attrgetter("advance"), attrgetter("fault")


class Style(Struct, frozen=True, gc=False):
    """`size` is in points and `leading` in sizes. An empty `family` is the game's text font."""

    size: float = 10
    family: str = ""
    bold: bool = False
    italic: bool = False
    color: str = INK
    align: Align = "left"
    leading: float = 1.22


class Line(Struct, frozen=True, gc=False):
    atoms: list[Atom]
    ems: float


class TextBlock(Struct):
    """Wrapped text, with its `width` in mm. `faults` holds missing glyphs and icons, which the caller must report.

    `pen` is set if all of it is plain text in one font, which is quicker to draw.
    """

    lines: list[Line]
    style: Style
    size: float
    faults: list[Fault]
    icons: Icons
    width: float = 0
    pen: Pen | None = None

    @property
    def line_height(self) -> float:
        return self.size * MM_PER_POINT * self.style.leading

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * MM_PER_POINT * self.style.leading

    def fits(self, width: float, height: float) -> bool:
        """The gap above the first line and below the last holds no ink, so it may stick out."""
        leading = self.style.leading
        ems = len(self.lines) * leading - (leading - 1 if leading > 1 else 0)
        return ems * self.size * MM_PER_POINT <= height + 0.01 and self.width <= width + 0.01

    def draw(self, box: Box, valign: VerticalAlign = "top", lines: slice = slice(None)) -> list[Node]:
        """`lines` picks the part of a paragraph that goes on one page."""
        shown, size, color, pen = self.lines[lines], self.size, self.style.color, self.pen
        em, share = size * MM_PER_POINT, SHARE[self.style.align]
        line_height = em * self.style.leading
        # Capitals and digits sit in the middle of a line, so a number centers in its badge.
        baseline = box.y + (box.height - len(shown) * line_height) * SHARE[valign] + (line_height + _CAPITALS * em) / 2
        if pen and not share and len(shown) > 1:
            words = "\n".join([words_of(line.atoms) for line in shown])
            return [Text(box.x, baseline, words, pen.font, size, color, line_height)]
        nodes: list[Node] = []
        for number, line in enumerate(shown):
            x, y = box.x + (box.width - line.ems * em) * share, baseline + number * line_height
            nodes += [Text(x, y, words_of(line.atoms), pen.font, size, color)] if pen else self._runs(line, x, y)
        return nodes

    def _runs(self, line: Line, x: float, baseline: float) -> Iterator[Node]:
        em = self.size * MM_PER_POINT
        for pen, grouped in groupby(line.atoms, _PEN):
            atoms, color = list(grouped), pen.color or self.style.color
            advance = sum(map(_ADVANCE, atoms)) * em
            if pen.icon:
                side = ICON_EMS * em
                for left in accumulate([atom.advance * em for atom in atoms[:-1]], initial=x):
                    spot = Box(left, baseline - (_CAPITALS * em + side) / 2, side, side)
                    yield self.icons.draw(pen.icon, spot, color)
            else:
                yield Text(x, baseline, words_of(atoms), pen.font, self.size, color)
            if pen.link:
                yield Link(Box(x, baseline - em, advance, self.line_height), pen.link)
            x += advance


class Typesetter:
    """Sets text in one game's fonts and icons. A str is read as markup; pass spans for literal text."""

    def __init__(
        self,
        icons: Icons | None = None,
        families: Mapping[str, Family] | None = None,
        text_family: str = HOUSE_FAMILY,
        fallbacks: Sequence[str] = (),
    ) -> None:
        self.icons = icons or Icons({}, {})
        self._families = dict(families or {})
        self._text_family = text_family
        self._fallbacks = [*fallbacks, HOUSE_FAMILY]
        self._vocabularies: dict[tuple[str, bool, bool, str | None, str], Vocabulary] = {}

    def family(self, name: str) -> Family:
        name = name or self._text_family
        if name in self._families:
            return self._families[name]
        if name in BUNDLED_FAMILIES:
            return bundled_family(name)
        hint = did_you_mean(name, [*self._families, *BUNDLED_FAMILIES])
        raise Fault("missing-font", f"there is no font '{name}'", hint)

    def set(self, text: str | Sequence[Span], style: Style, width: float = inf) -> TextBlock:
        return self.fit(text, style, width, inf, style.size)

    def fit(self, text: str | Sequence[Span], style: Style, width: float, height: float, min_size: float) -> TextBlock:
        """At the largest size down to `min_size` that fits. Ask the block whether it does."""
        faults: list[Fault] = []
        pen = None
        if isinstance(text, str) and "[" not in text and text.isprintable():  # Most text is one plain paragraph.
            words = self._vocabulary(style, _PLAIN)
            atoms = list(chain.from_iterable(map(words.__getitem__, text.split(" "))))
            paragraphs, pen = [atoms] if atoms else [], words.pen if words.is_plain else None
        else:
            paragraphs = self._paragraphs(parse_markup(text) if isinstance(text, str) else text, style, faults)
        for atoms in () if pen else paragraphs:
            faults += filter(None, map(_FAULT, atoms))

        def at(size: float) -> TextBlock:
            em = size * MM_PER_POINT
            lines: list[Line] = []
            for atoms in paragraphs:
                lines += _wrap(atoms, (width + 0.005) / em)
            return TextBlock(lines, style, size, faults, self.icons, max(map(_EMS, lines)) * em if lines else 0, pen)

        block = at(style.size)
        if min_size >= style.size or block.fits(width, height):
            return block
        steps = range(1, int((style.size - min_size) / _SHRINK_STEP) + 1)
        step = bisect_right(steps, False, key=lambda n: at(style.size - n * _SHRINK_STEP).fits(width, height))
        return at(max(min_size, style.size - (step + 1) * _SHRINK_STEP))

    def _paragraphs(self, spans: Sequence[Span], style: Style, faults: list[Fault]) -> list[list[Atom]]:
        paragraphs: list[list[Atom]] = [[]]
        for span in spans:
            words = self._vocabulary(style, span)
            if span.icon:
                paragraphs[-1] += self._icon(span.icon, words.pen, faults)
                continue
            for number, text in enumerate(span.text.replace("\t", " ").split("\n")):
                if number:
                    paragraphs.append([])
                atoms = paragraphs[-1]
                if atoms and text[:1] == " " and not atoms[-1].text.endswith(" "):
                    last = atoms[-1]
                    advance = last.width + last.pen.font.space
                    atoms[-1] = Atom(f"{last.text} ", last.width, advance, last.pen, True, last.fault)
                count = len(atoms)
                atoms += chain.from_iterable(map(words.__getitem__, text.split(" ")))
                if len(atoms) > count and text[-1] != " " and len(spans) > 1:
                    last = atoms[-1]  # The next span carries on this word.
                    atoms[-1] = Atom(last.text[:-1], last.width, last.width, last.pen, False, last.fault)
        return paragraphs if paragraphs != [[]] else []

    def _icon(self, name: str, pen: Pen, faults: list[Fault]) -> list[Atom]:
        try:
            self.icons.draw(name, Box(0, 0, 1, 1), INK)
        except Fault as fault:
            faults.append(fault)
            return []
        return [Atom("", ICON_EMS, ICON_EMS, Pen(pen.font, pen.color, pen.link, name), False)]

    def _vocabulary(self, style: Style, span: Span) -> Vocabulary:
        bold, italic = style.bold or span.bold, style.italic != span.italic
        key = style.family, bold, italic, span.color, span.link
        if key not in self._vocabularies:
            pen = Pen(font_in(self.family(style.family), bold, italic), span.color, span.link)
            self._vocabularies[key] = Vocabulary(pen, partial(self._fallback_fonts, bold, italic))
        return self._vocabularies[key]

    def _fallback_fonts(self, bold: bool, italic: bool) -> Iterator[Font]:
        return (font_in(self.family(name), bold, italic) for name in self._fallbacks)


def words_of(atoms: list[Atom]) -> str:
    return "".join(map(_TEXT, atoms)).rstrip()


def _wrap(atoms: list[Atom], ems: float) -> list[Line]:
    """Fills each line in turn. A word too long for any line sticks out, and the block does not fit."""
    starts = list(accumulate(map(_ADVANCE, atoms), initial=0.0))
    lines, first, final = [], 0, len(atoms) - 1
    while first <= final:
        limit = starts[first] + ems
        last = bisect_right(starts, limit, first + 1, final + 1) - 1
        atom = atoms[last]
        while starts[last] + atom.width > limit or not (atom.breaks or last == final):
            if last <= first:
                last = next((index for index in range(first, final) if atoms[index].breaks), final)
                break
            last -= 1
            atom = atoms[last]
        lines.append(Line(atoms[first : last + 1], starts[last] + atoms[last].width - starts[first]))
        first = last + 1
    return lines or [Line([], 0)]
