"""Marks pages that were printed in spite of errors."""

from functools import cache
from math import atan2, degrees, hypot

from msgspec.structs import replace

from rtw_print.color import WHITE
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import polyline, rectangle
from rtw_print.press.options import DEFAULT_MARGIN
from rtw_print.scene import Document, Group, Path, Symbol, moved, turned
from rtw_print.typeset.setter import Style

# Neutral, so that a gray print stays gray.
_STAMP = "#303030"
# It shows on both black and white, and is too pale to be taken for a letter.
_HAIRLINE = "#a6a6a6"
# The word as single strokes, each letter 4 wide and 6 high. Thin lines leave what is under them readable.
_STROKES = (
    ((0, 0), (0, 6), (2.6, 6), (4, 4.6), (4, 1.4), (2.6, 0), (0, 0)),
    ((5.5, 6), (5.5, 0), (8.6, 0), (9.5, 0.9), (9.5, 2.3), (8.6, 3.2), (5.5, 3.2)),
    ((7.6, 3.2), (9.5, 6)),
    ((10.6, 6), (12.9, 0), (15.2, 6)),
    ((11.3, 4.2), (14.5, 4.2)),
    ((16.5, 6), (16.5, 0), (20.3, 0)),
    ((16.5, 3), (19.5, 3)),
    ((21.3, 0), (25.7, 0)),
    ((23.5, 0), (23.5, 6)),
)
_WORD = Box(0, 0, 25.7, 6)
# So low that, at the top of the printable area, it covers only bleed and safe margin.
_PLATE = Box(0, 0, 10, 2.4)
_CLEAR_OF_RULER = 14


def stamped(workshop: Workshop, document: Document, margin: float = DEFAULT_MARGIN) -> Document:
    """A large outline of the word across each page, and the word as text near the top corner."""

    @cache
    def stamp(width: float, height: float) -> Symbol:
        diagonal, room = hypot(width, height), Box(0, 0, width, height).inset(margin + 1)
        cos, sin = width / diagonal, height / diagonal
        scale = min(
            0.6 * diagonal / _WORD.width,
            room.width / (_WORD.width * cos + _WORD.height * sin),
            room.height / (_WORD.width * sin + _WORD.height * cos),
        )
        word = tuple(step for stroke in _STROKES for step in polyline(stroke))
        spot = Box(0, 0, width, height).centered(_WORD.width * scale, _WORD.height * scale)
        pen = Path(word, None, _HAIRLINE, 0.3 / scale, round_ends=True)
        across = turned([moved([pen], spot.x, spot.y, scale)], -degrees(atan2(height, width)), spot)
        text = workshop.set("DRAFT", Style(6.5, bold=True, color=_STAMP, align="center")).draw(_PLATE, "middle")
        plate = Group((Path(rectangle(_PLATE.inset(0.1), 0.6), WHITE, _STAMP), *text))
        return Symbol((across, moved([plate], width - margin - _PLATE.width - _CLEAR_OF_RULER, margin)))

    pages = (replace(page, nodes=(*page.nodes, stamp(page.width, page.height))) for page in document.pages)
    return replace(document, pages=tuple(pages))
