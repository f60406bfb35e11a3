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
    import svgelements

    if not _PATH_DATA.fullmatch(data):  # The parser would stop there without a word.
        raise ValueError("a path holds something other than commands and numbers")
    segments: list[Segment] = []
    for part in svgelements.Path(data):
        if isinstance(part, svgelements.Move):
            segments.append(("M", *part.end))
        elif isinstance(part, svgelements.Close):
            segments.append(("Z",))
        elif isinstance(part, svgelements.QuadraticBezier):
            handles = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            segments.append(("C", *next(handles), *next(handles), *part.end))
        elif isinstance(part, svgelements.Line) or (isinstance(part, svgelements.Arc) and not part.sweep):
            segments.append(("L", *part.end))
        else:
            curves = part.as_cubic_curves() if isinstance(part, svgelements.Arc) else [part]
            segments += [("C", *curve.control1, *curve.control2, *curve.end) for curve in curves]
    if segments and segments[0][0] != "M":
        raise ValueError("a path must start with M")
    return tuple(segments)
