"""Marks pages that were printed in spite of errors."""

from functools import cache
from math import atan2, degrees, hypot

from msgspec.structs import replace

from rtw_print.color import WHITE
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import polyline, rectangle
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
_PLATE = Box(0, 0, 14, 4)


def stamped(workshop: Workshop, document: Document) -> Document:
    """A large outline of the word across each page, and the word as text in the top corner."""

    @cache
    def stamp(width: float, height: float) -> Symbol:
        scale = min(0.6 * hypot(width, height), 0.9 * max(width, height)) / _WORD.width
        word = tuple(step for stroke in _STROKES for step in polyline(stroke))
        spot = Box(0, 0, width, height).centered(_WORD.width * scale, _WORD.height * scale)
        pen = Path(word, None, _HAIRLINE, 0.3 / scale, round_ends=True)
        across = turned([moved([pen], spot.x, spot.y, scale)], -degrees(atan2(height, width)), spot)
        text = workshop.set("DRAFT", Style(9, bold=True, color=_STAMP, align="center")).draw(_PLATE, "middle")
        plate = Group((Path(rectangle(_PLATE, 0.8), WHITE, _STAMP), *text))
        return Symbol((across, moved([plate], width - _PLATE.width - 6.5, 2.2)))

    pages = (replace(page, nodes=(*page.nodes, stamp(page.width, page.height))) for page in document.pages)
    return replace(document, pages=tuple(pages))
