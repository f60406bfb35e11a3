"""Draws an SVG document as a scene. What a scene cannot show as a browser would is refused."""

import re
from math import hypot, isclose
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rtw_print.geometry.box import Box, Matrix, compose
from rtw_print.geometry.outlines import Outline
from rtw_print.scene import Drawing, Group, Node, Path
from rtw_print.typeset import svg_shapes as shapes
from rtw_print.typeset.svg_document import INHERITED, Style, SvgDocument, unsupported

# Back ends round coordinates, so art of any size is drawn this many units across.
_UNITS = 100
_PDF_MITER_LIMIT = 10
_OUTLINE_STROKES = "Convert strokes to paths in your drawing program, or export the art as PNG."
_UNDRAWN = (
    *("defs", "symbol", "style", "title", "desc", "metadata", "script", "view", "clipPath", "mask", "filter"),
    *("marker", "pattern", "linearGradient", "radialGradient", "font", "color-profile"),
)
_EFFECTS = {
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "arrowheads or other markers"),
    **dict.fromkeys(("transform-origin", "transform-box", "rotate", "scale", "translate"), "CSS transforms"),
    "mask": "a mask",
    "filter": "a filter, such as a blur or shadow",
    "mix-blend-mode": "a blend mode",
    "vector-effect": "a non-scaling stroke",
}


def draw_document(document: SvgDocument) -> Drawing:
    root = document.root
    view = _view_box(root)
    sides = [root.get(key, "%") for key in ("width", "height")]
    if not any(side.endswith(("%", "auto")) for side in sides):
        port = Box(0, 0, shapes.length(sides[0], 0), shapes.length(sides[1], 0))
    elif view:
        port = Box(0, 0, view.width, view.height)
    else:
        raise ValueError("it has neither a viewBox nor a width and height")
    if not (port.width > 0 and 1e-4 < port.height / port.width < 1e4):
        raise ValueError("it has no area")
    scale = _UNITS / max(port.width, port.height)
    nodes = _Painter(document).draw(root, (scale, 0, 0, scale, 0, 0), {}, port, root)
    return Drawing(port.width * scale, port.height * scale, tuple(nodes))


def _view_box(element: Element) -> Box | None:
    values = shapes.numbers(element.get("viewBox", ""))
    if values and (len(values) != 4 or min(values[2:]) <= 0):
        raise ValueError("its viewBox has no area")
    return Box(*values) if values else None


class _Painter:
    def __init__(self, document: SvgDocument) -> None:
        self.document = document

    def draw(self, element: Element, matrix: Matrix, outer: Style, viewport: Box, use: Element | None) -> list[Node]:
        """`use` is the element that places this one, if any."""
        tag, own = element.tag, self.document.style(element)
        is_undrawn = " " in tag or (tag in _UNDRAWN and not (tag == "symbol" and use is not None))
        if is_undrawn or own.get("display") == "none" or not _is_shown(own.get("opacity", "1")):
            return []
        for key in sorted(own.keys() & _EFFECTS):
            if own[key] not in ("none", "normal"):
                raise unsupported(_EFFECTS[key])
        style = outer | {key: value for key, value in own.items() if key in INHERITED}
        matrix = compose(matrix, shapes.transform(own.get("transform", "")))
        if tag == "use":
            x, y = (
                shapes.length(element.get("x", "0"), viewport.width),
                shapes.length(element.get("y", "0"), viewport.height),
            )
            matrix = compose(matrix, (1, 0, 0, 1, x, y))
            nodes = self.draw(self.document.target(element.get("href", "")), matrix, style, viewport, element)
        elif tag in shapes.SHAPES:
            nodes = _painted(element, matrix, style, viewport)
        elif tag in ("svg", "symbol"):
            nodes = self._viewport(element, matrix, style, viewport, use)
        elif tag in ("g", "a"):
            nodes = [node for child in element for node in self.draw(child, matrix, style, viewport, None)]
        elif tag == "switch":
            plain = (child for child in element if not {"requiredExtensions", "systemLanguage"} & set(child.attrib))
            nodes = next((self.draw(child, matrix, style, viewport, None) for child in plain), [])
        elif tag in ("text", "flowRoot"):
            if "".join(element.itertext()).strip():
                raise unsupported("text", "Convert the text to paths in your drawing program.")
            nodes = []
        else:
            raise unsupported("an embedded or linked picture" if tag == "image" else f"<{tag[:40]}>")
        if nodes and own.get("clip-path", "none") != "none":
            clip = self._clip(own["clip-path"], matrix, viewport)
            return [Group(tuple(nodes), clip=clip)] if clip else []
        return nodes

    def _viewport(self, element: Element, matrix: Matrix, style: Style, outer: Box, use: Element | None) -> list[Node]:
        is_root = element is self.document.root
        given = element.attrib | {
            key: value for key, value in ({} if use is None else use).items() if key in ("width", "height")
        }
        sides = (
            ("x", "0", outer.width),
            ("y", "0", outer.height),
            ("width", "100%", outer.width),
            ("height", "100%", outer.height),
        )
        port = outer if is_root else Box(*(shapes.length(given.get(key, usual), whole) for key, usual, whole in sides))
        view = _view_box(element) or Box(0, 0, port.width, port.height)
        if port.width <= 0 or port.height <= 0:
            return []
        inner = compose(matrix, shapes.view_matrix(view, port, element.get("preserveAspectRatio", "")))
        nodes = [node for child in element for node in self.draw(child, inner, style, view, None)]
        if not is_root and self.document.style(element).get("overflow") in ("visible", "auto"):
            return nodes
        edge: Outline = (
            ("M", port.x, port.y),
            ("L", port.right, port.y),
            ("L", port.right, port.bottom),
            ("L", port.x, port.bottom),
            ("Z",),
        )
        return [Group(tuple(nodes), clip=shapes.transformed(edge, matrix))] if nodes else []

    def _clip(self, reference: str, matrix: Matrix, viewport: Box) -> Outline:
        """A scene clips to one outline, by the nonzero rule."""
        too_much = unsupported("a clip that is more than one plain shape")
        if not reference.startswith("url("):
            raise too_much
        element = clip = self.document.target(reference)
        parts = [child for child in clip if child.tag not in ("title", "desc")]
        if len(parts) != 1 or clip.get("clipPathUnits") == "objectBoundingBox":
            raise too_much
        style: Style = {}
        for element in (
            clip,
            parts[0],
            *[self.document.target(use.get("href", "")) for use in parts if use.tag == "use"],
        ):
            own = self.document.style(element)
            style |= own
            matrix = compose(matrix, shapes.transform(own.get("transform", "")))
            if element.tag == "use":
                matrix = compose(matrix, (1, 0, 0, 1, *(shapes.length(element.get(key, "0"), 0) for key in "xy")))  # type: ignore[arg-type]
        if element.tag not in shapes.SHAPES or style.get("clip-path", "none") != "none":
            raise too_much
        outline = shapes.shape_outline(element, viewport)
        if style.get("clip-rule") == "evenodd" and len(list(shapes.subpaths(outline))) > 1:
            raise too_much
        return shapes.transformed(outline, matrix)


def _is_shown(opacity: str) -> bool:
    amount = shapes.length(opacity, 1)
    if 0.005 < amount < 0.98:
        raise unsupported("partly transparent color", "Make it fully opaque, or export the art as PNG.")
    return amount > 0.005


def _paint(style: Style, key: str, default: str) -> str | None:
    text = style.get(key, default)
    text = style.get("color", "black").lower() if text.lower() == "currentcolor" else text.lower()
    if text in ("none", "transparent") or not _is_shown(style.get(f"{key}-opacity", "1")):
        return None
    if text.startswith("url("):
        raise unsupported("a gradient or pattern")
    if text in ("black", "#000"):  # As nearly every icon is, which then needs no parser.
        return "#000000"
    import svgelements

    color = svgelements.Color(text)
    # The parser takes whatever it does not know for black.
    is_black = re.fullmatch(r"black|#0{3}(\w|0{3}(\w\w)?)?|rgba?\(([0.%\s]+,){2}[\d.%,\s]+\)", text)
    if color.value is None or (color.hexrgb == "#000000" and not is_black):
        raise unsupported(f"the color '{text[:40]}'", "Write it like #1f618d.")
    return str(color.hexrgb) if _is_shown(str(color.alpha / 255)) else None


def _painted(element: Element, matrix: Matrix, style: Style, viewport: Box) -> list[Node]:
    a, b, c, d, _, _ = matrix
    scale = abs(a * d - b * c) ** 0.5
    outline = shapes.shape_outline(element, viewport)
    if style.get("visibility") in ("hidden", "collapse") or scale < 1e-9 or len(outline) < 2:
        return []
    nodes: list[Node] = []
    if element.tag != "line" and (fill := _paint(style, "fill", "black")):
        nodes.append(Path(shapes.transformed(outline, matrix), fill, even_odd=style.get("fill-rule") == "evenodd"))
    width = shapes.length(style.get("stroke-width", "1"), shapes.diagonal(viewport))
    if width > 0 and (stroke := _paint(style, "stroke", "none")):
        if not width * scale < 1e7:
            raise ValueError("a stroke is impossibly wide")
        dashes = [part for part in re.split(r"[\s,]+", style.get("stroke-dasharray", "")) if part not in ("", "none")]
        dash = tuple(shapes.length(part, shapes.diagonal(viewport)) * scale for part in dashes[:100])
        if any(dash) and (shapes.length(style.get("stroke-dashoffset", "0"), 1) or element.get("pathLength")):
            raise unsupported("shifted dashes", _OUTLINE_STROKES)
        if any(dash) and not (min(dash) >= 0 and 0.01 < sum(dash) < 1e7):
            raise unsupported("dashes of an impossible length", _OUTLINE_STROKES)
        # A stretched stroke is wider one way than the other, so it is drawn first and stretched afterward.
        is_even = isclose(hypot(a, b), scale, rel_tol=1e-3) and isclose(hypot(c, d), scale, rel_tol=1e-3)
        placed = shapes.transformed(outline, matrix if is_even else (scale, 0, 0, scale, 0, 0))
        strokes = _strokes(Path(placed, None, stroke, width * scale, dash if any(dash) else ()), style)
        stretch = (a / scale, b / scale, c / scale, d / scale, *shapes.transformed((("M", 0, 0),), matrix)[0][1:])
        nodes += strokes if is_even else [Group(tuple(strokes), stretch)]
    order = [part for part in style.get("paint-order", "").split() if part != "markers"]
    return nodes[::-1] if order[:1] == ["stroke"] else nodes


def _strokes(path: Path, style: Style) -> list[Node]:
    """A scene's stroke has round ends and corners, or flat ends and pointed corners."""
    parts = list(shapes.subpaths(path.outline))
    miters = [miter for part in parts for miter in shapes.miters(part)]
    loose = [part for part in parts if part[-1][0] != "Z"]
    cap = style.get("stroke-linecap", "butt") if loose or path.dash else None
    join = style.get("stroke-linejoin", "miter") if miters else None
    if cap in ("round", None) and join in ("round", None):
        return [replace(path, round_ends=True)]
    limit = float(style.get("stroke-miterlimit", 4))
    # A point that is cut off in one and kept in the other matters once it is long enough to see.
    differs = any((miter > limit) != (miter > _PDF_MITER_LIMIT) and miter * path.stroke_width > 1 for miter in miters)
    if join not in ("miter", None) or differs or cap == "square" or (cap == "round" and path.dash):
        what = (
            "very sharp stroked corners"
            if differs and join == "miter"
            else f"{cap or 'butt'} ends with {join or 'miter'} corners on a stroke"
        )
        raise unsupported(what, _OUTLINE_STROKES)
    if cap != "round":
        return [path]
    dots = tuple((kind, *end[-2:]) for part in loose for end in (part[0], part[-1]) for kind in "ML")
    return [path, replace(path, outline=dots, round_ends=True)]
