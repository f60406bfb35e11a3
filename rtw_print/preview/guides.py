"""A face with its bleed showing, and lines where it is cut and where it is safe from the blade."""

from math import hypot

from rtw_print.color import WHITE
from rtw_print.components.piece import Piece
from rtw_print.geometry.box import Point
from rtw_print.geometry.outlines import Outline, polygon, shape_outline
from rtw_print.scene import Drawing, Group, Node, Path, moved

_TRIM_COLOR, _SAFE_COLOR = "#e6007e", "#0092d6"
# How far inside the cut words and symbols should stay, in mm.
_SAFE = {"card": 3.0, "sheet": 3.0, "counter": 1.2, "tile": 1.2, "standee": 1.2}


def with_guides(piece: Piece, bleed: float) -> Drawing:
    """Of the piece's front. It is larger than the piece by `bleed` on every side."""
    pen = min(0.3, max(0.1, min(piece.width, piece.height) / 200))
    safe = _inset(piece, min(_SAFE[piece.set.spec.kind], piece.width / 4, piece.height / 4))
    nodes: list[Node] = [Group((piece.front.drawing,), clip=_inset(piece, -bleed))]
    for outline, color, dash in ((piece.outline, _TRIM_COLOR, ()), (safe, _SAFE_COLOR, (pen * 5, pen * 3))):
        # The white line under each keeps it visible on any art.
        nodes += Path(outline, None, WHITE, pen * 1.8, dash), Path(outline, None, color, pen, dash)
    return Drawing(piece.width + 2 * bleed, piece.height + 2 * bleed, (moved(nodes, bleed, bleed),))


def _inset(piece: Piece, margin: float) -> Outline:
    """Each side moves in by `margin`. Shrinking the box would move a slanted side less."""
    if piece.set.spec.shape == "round":
        return shape_outline("round", piece.box.inset(margin))
    corners: list[Point] = [segment[1:] for segment in piece.outline[:-1]]
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    normals = [_inward(start, end) for start, end in sides]
    inner = []
    for (x, y), (a, b), (c, d) in zip(corners, [normals[-1], *normals[:-1]], normals, strict=True):
        reach = margin / (1 + a * c + b * d)
        inner.append((x + (a + c) * reach, y + (b + d) * reach))
    return polygon(inner)


def _inward(start: Point, end: Point) -> Point:
    """Outlines run clockwise."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length
