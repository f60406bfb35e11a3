"""Text as outlines. Cutting software and Inkscape ignore fonts that are embedded in an SVG."""

import io
from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from rtw_print.findings import Fault
from rtw_print.geometry.box import Point
from rtw_print.scene import Font


class Glyphs:
    """A font's outlines as SVG path data, in the font's own units with y running up."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._file = TTFont(io.BytesIO(font.path.read_bytes()), fontNumber=0, lazy=True)
        self.units_per_em: int = font.truetype.face.unitsPerEm
        self._drawn: dict[str, tuple[str, float]] = {}

    def path_data(self, text: str) -> str:
        """One run, from the left end of its baseline."""
        parts, x = [], 0.0
        for character in text:
            outline, advance = self._drawn.get(character) or self._draw(character)
            if outline:
                parts.append(f"M{round(x)} 0{outline}")
            x += advance
        return "".join(parts)

    def _draw(self, character: str) -> tuple[str, float]:
        # The glyph and its width are those that the PDF uses.
        number = self._font.truetype.face.charToGlyph.get(ord(character), 0)
        try:
            glyph_set = self._file.getGlyphSet()
            pen = _RelativePen(glyph_set)
            glyph_set[self._file.getGlyphName(number)].draw(pen)
        except Exception:  # A damaged font can fail anywhere in the parser.
            message = f"cannot use the font {self._font.path.name}: its '{character}' is damaged"
            raise Fault("unreadable-file", message, "Copy or download the font again.") from None
        self._drawn[character] = "".join(pen.steps), self._font.width(character) * self.units_per_em
        return self._drawn[character]


@lru_cache(maxsize=64)
def glyphs_of(font: Font) -> Glyphs:
    return Glyphs(font)


class _RelativePen(BasePen):  # type: ignore[misc]
    """Each step is from the last, so one glyph's data serves at any place in a run."""

    def __init__(self, glyph_set: object) -> None:
        super().__init__(glyph_set)
        self.steps: list[str] = []
        self._at: Point = (0, 0)
        self._start: Point = (0, 0)

    def _step(self, letter: str, *points: Point) -> None:
        x, y = self._at
        self.steps.append(letter + " ".join(f"{to_x - x:g} {to_y - y:g}" for to_x, to_y in points))
        self._at = points[-1]

    def _moveTo(self, point: Point) -> None:
        self._step("m", point)
        self._start = point

    def _lineTo(self, point: Point) -> None:
        self._step("l", point)

    def _qCurveToOne(self, handle: Point, point: Point) -> None:
        self._step("q", handle, point)

    def _curveToOne(self, first: Point, second: Point, point: Point) -> None:
        self._step("c", first, second, point)

    def _closePath(self) -> None:
        self.steps.append("z")
        self._at = self._start
