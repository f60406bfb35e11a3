"""The geometry of SVG: lengths, transforms, viewports and the outlines of shapes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import atan2, hypot, pi, sin
from xml.etree.ElementTree import Element

from rtw_print.geometry.box import IDENTITY, Box, Matrix, apply
from rtw_print.geometry.outlines import Outline, Segment
from rtw_print.typeset.svg_art import path_outline

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = re.compile(rf"({_NUMBER})(px|pt|pc|mm|cm|in|em|%|)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_TRANSFORM = re.compile(r"(?:[\s,]*+(?:matrix|translate|scale|rotate|skew[XY])\s*+\((?:[-+\d.eE,\s]|px|deg)*+\))*+\s*")


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(text: str, whole: float) -> float:
    """In pixels. `whole` is what 100% stands for."""
    if len(text) > 100 or not (match := _LENGTH.fullmatch(text.strip())):
        raise ValueError(f"'{text[:40]}' is not a length")
    return float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])


def diagonal(viewport: Box) -> float:
    """What 100% is for a length with no direction."""
    return hypot(viewport.width, viewport.height) / 2**0.5


def transform(text: str) -> Matrix:
    if text in ("", "none"):
        return IDENTITY
    if not _TRANSFORM.fullmatch(text):
        raise ValueError(f"'{text[:40]}' is not a transform that can be followed")
    import svgelements

    matrix = svgelements.Matrix(text.replace("px", ""))
    return matrix.a, matrix.b, matrix.c, matrix.d, float(matrix.e), float(matrix.f)


def view_matrix(view: Box, port: Box, aspect: str) -> Matrix:
    """Places a viewBox in its viewport, as `preserveAspectRatio` says."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    left = (port.width - view.width * across) * (0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5)
    top = (port.height - view.height * down) * (0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5)
    return across, 0, 0, down, port.x + left - view.x * across, port.y + top - view.y * down


def shape_outline(element: Element, viewport: Box) -> Outline:
    def size(key: str, otherwise: str = "") -> float:
        whole = (
            viewport.width if "x" in key or key == "width" else diagonal(viewport) if key == "r" else viewport.height
        )
        return length(element.get(key) or element.get(otherwise) or "0", whole)

    if element.tag == "path":
        return path_outline(element.get("d", ""))
    if element.tag == "line":
        return ("M", size("x1"), size("y1")), ("L", size("x2"), size("y2"))
    if element.tag in ("polyline", "polygon"):
        values = numbers(element.get("points", ""))
        corners = enumerate(zip(values[::2], values[1::2], strict=False))
        sides: list[Segment] = [("L" if index else "M", x, y) for index, (x, y) in corners]
        return (*sides, ("Z",)) if sides and element.tag == "polygon" else tuple(sides)
    if element.tag == "rect":
        x, y, width, height = size("x"), size("y"), size("width"), size("height")
        rx, ry = min(size("rx", "ry"), width / 2), min(size("ry", "rx"), height / 2)
    else:
        rx, ry = (size("r"), size("r")) if element.tag == "circle" else (size("rx", "ry"), size("ry", "rx"))
        x, y, width, height = size("cx") - rx, size("cy") - ry, 2 * rx, 2 * ry
    if width <= 0 or height <= 0:
        return ()
    if rx <= 0 or ry <= 0:
        return path_outline(f"M{x},{y}h{width}v{height}h{-width}z")
    arc, across, down = f"a{rx},{ry} 0 0 1 ", width - 2 * rx, height - 2 * ry
    if element.tag != "rect":  # Dashes start at three o'clock.
        return path_outline(f"M{x + width},{y + ry}{arc}{-width},0{arc}{width},0z")
    top = f"M{x + rx},{y}h{across}{arc}{rx},{ry}v{down}{arc}{-rx},{ry}"
    return path_outline(f"{top}h{-across}{arc}{-rx},{-ry}v{-down}{arc}{rx},{-ry}z")


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    moved: list[Segment] = []
    for kind, *values in outline:
        points = [value for pair in zip(values[::2], values[1::2], strict=True) for value in apply(matrix, *pair)]
        if not all(abs(value) < 1e7 for value in points):
            raise ValueError("a shape lies impossibly far away")
        moved.append((kind, *points))
    return tuple(moved)


def subpaths(outline: Outline) -> Iterator[Outline]:
    starts = [index for index, segment in enumerate(outline) if segment[0] == "M"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]) if end - start > 1)


def miters(subpath: Outline) -> list[float]:
    """For each corner, how many stroke widths long its point would be."""
    start = here = subpath[0][1:]
    headings: list[tuple[float, float]] = []
    for segment in subpath[1:]:
        values = start if segment[0] == "Z" else segment[1:]
        points = [here, *zip(values[::2], values[1::2], strict=True)]
        steps = [atan2(y - y0, x - x0) for (x0, y0), (x, y) in pairwise(points) if hypot(x - x0, y - y0) > 1e-6]
        headings += [(steps[0], steps[-1])] if steps else []
        here = points[-1]
    joined = headings + headings[:1] if subpath[-1][0] == "Z" else headings
    lengths = (1 / max(abs(sin((pi - after[0] + before[1]) / 2)), 1e-9) for before, after in pairwise(joined))
    return [miter for miter in lengths if miter > 1.02]
