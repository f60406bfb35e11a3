"""SVG files and path data, read into scenes."""

import re

from rtw_print.findings import Fault
from rtw_print.geometry.outlines import Outline, Segment
from rtw_print.scene import Drawing

_PATH_DATA = re.compile(r"[-+\d.,\seEMmZzLlHhVvCcSsQqTtAa]*")


def parse_path_data(data: str) -> Outline:
    """Reads the `d` of an SVG path."""
    try:
        return path_outline(data)
    except Exception:  # The parser raises whatever a damaged path happens to trip.
        raise Fault("wrong-type", f"'{data[:40]}' is not SVG path data", "Write it like M0,0 L10,5 Z.") from None


def read_svg(data: bytes, name: str) -> Drawing:
    """The art as a browser would show it, or else a fault that says what cannot be drawn."""
    from rtw_print.typeset.svg_document import SvgDocument
    from rtw_print.typeset.svg_painting import draw_document

    try:
        drawing = draw_document(SvgDocument(data))
    except Fault as fault:
        raise Fault(fault.check, f"{name}: {fault.message}", fault.hint) from None
    except Exception as error:  # The parsers raise whatever a damaged file happens to trip.
        reason = str(error) or "a path is damaged"
        raise Fault("unreadable-file", f"cannot read {name} as SVG: {reason}", "Save it again as plain SVG.") from None
    if not drawing.nodes:
        raise Fault("unreadable-file", f"{name} draws nothing", "Check that its shapes are visible, and have a color.")
    return drawing


def path_outline(data: str) -> Outline:
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path.parser import parse_path

    if not _PATH_DATA.fullmatch(data):  # The parser would skip it without a word.
        raise ValueError("a path holds something other than commands and numbers")
    segments: list[Segment] = []
    pen = BasePen()  # It turns quadratic curves into cubic ones.
    pen._moveTo = lambda point: segments.append(("M", *point))
    pen._lineTo = lambda point: segments.append(("L", *point))
    pen._curveToOne = lambda first, second, end: segments.append(("C", *first, *second, *end))
    pen._closePath = lambda: segments.append(("Z",))
    parse_path(data, pen)
    return tuple(segments)
