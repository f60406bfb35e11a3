"""SVG files and path data, read into scenes."""

import io
from typing import Any

from rtw_print.findings import Fault
from rtw_print.geometry.outlines import Outline, Segment
from rtw_print.scene import Drawing, Path


def parse_path_data(data: str) -> Outline:
    """Reads the `d` of an SVG path."""
    import svgelements

    try:
        return _outline(svgelements.Path(data))
    except Exception:  # The parser raises whatever a damaged path happens to trip.
        raise Fault("wrong-type", f"'{data[:40]}' is not SVG path data", "Write it like M0,0 L10,5 Z.") from None


def read_svg(data: bytes, name: str) -> Drawing:
    """The filled and stroked shapes of an SVG file, in its own units."""
    import svgelements

    try:
        svg = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        shapes = [element for element in svg.elements() if isinstance(element, svgelements.Shape)]
        return Drawing(float(svg.width), float(svg.height), tuple(_path(shape) for shape in shapes))
    except Exception as error:  # The parser raises whatever a damaged file happens to trip.
        raise Fault("unreadable-file", f"cannot read {name} as SVG: {error}") from None


def _path(shape: Any) -> Path:
    import svgelements

    def paint(color: Any) -> str | None:
        return None if color is None or color.value is None or not color.alpha else str(color.hexrgb)

    return Path(
        _outline(abs(svgelements.Path(shape))),
        paint(shape.fill),
        paint(shape.stroke),
        shape.implicit_stroke_width or 0,
        round_ends=shape.values.get("stroke-linecap") == "round",
        even_odd=shape.values.get("fill-rule") == "evenodd",
    )


def _outline(path: Any) -> Outline:
    import svgelements

    segments: list[Segment] = []
    for part in path:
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
