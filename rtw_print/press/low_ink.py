"""Drawings as outlines and symbols. What was light on a dark fill takes that fill's color, so sides keep theirs."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.color import INK, WHITE, contrast, luminance, readable, shade, tint
from rtw_print.geometry.box import IDENTITY, Box, Matrix, Point, apply, compose
from rtw_print.geometry.outlines import Outline, Segment, rectangle
from rtw_print.scene import Group, Image, Node, Path, Picture, Symbol, Text, leaves

_OUTLINE, _THICKEST = 0.18, 0.4
# A dot, an arrowhead or a rule is a symbol too: outlined, it would lose its meaning and save nothing.
_SOLID_AREA, _SOLID_THICKNESS = 7.0, 0.6
# A larger icon is a picture more than a symbol, and is outlined.
_SOLID_ICON = 14.0
# Only the latest fills are searched for what lies under a thing, which keeps a large map's time linear.
_FILLS_SEARCHED = 24

# A fill that was dropped, and where.
_Fill = tuple[Box, str]


class _Redrawn(Struct, frozen=True):
    symbol: Symbol
    fills: list[_Fill]


class LowInk:
    def __init__(self, faded: Callable[[Picture], Picture]) -> None:
        self._faded = faded
        self._symbols: dict[tuple[Symbol, float, str], _Redrawn] = {}
        self._extents: dict[Symbol, Box] = {}

    def nodes(self, nodes: Iterable[Node]) -> tuple[Node, ...]:
        return self._nodes(nodes, IDENTITY, 1, WHITE, [])

    def _nodes(
        self, nodes: Iterable[Node], matrix: Matrix, scale: float, paper: str, fills: list[_Fill]
    ) -> tuple[Node, ...]:
        """`matrix` leads to the coordinates of `fills`, which this adds to. `paper` lies under them all."""
        redrawn = []
        for node in nodes:
            if type(node) is Text:
                ground = _under(apply(matrix, node.x + 0.3, node.y - 0.3), fills, paper)
                node = replace(node, color=_dark(node.color, ground))
            elif type(node) is Path and node.outline:
                node = _path(node, matrix, scale, paper, fills)
            elif type(node) is Group:
                inner = compose(matrix, node.matrix), scale * _scale(node.matrix)
                # What is clipped is a piece or a picture, whose fills are nothing to its neighbors.
                own = fills[-_FILLS_SEARCHED:] if node.clip else fills
                node = Group(self._nodes(node.children, *inner, paper, own), node.matrix, node.clip)
            elif type(node) is Symbol:
                done = self._symbol(node, scale, _under(apply(matrix, *self._extent(node).center), fills, paper))
                fills += [(box.transformed(matrix), color) for box, color in done.fills]
                node = done.symbol
            elif type(node) is Image:
                node = Image(self._faded(node.picture), node.box)
            redrawn.append(node)
        return tuple(redrawn)

    def _symbol(self, symbol: Symbol, scale: float, ground: str) -> _Redrawn:
        bounds = self._extent(symbol)
        is_solid = symbol.is_icon and max(bounds.width, bounds.height) * scale < _SOLID_ICON
        # An outline's weight follows the scale, in steps coarse enough to keep symbols shared.
        key = symbol, 0 if is_solid else float(f"{scale:.0e}"), ground
        if key not in self._symbols:
            fills: list[_Fill] = []
            if symbol.is_icon:
                children = _icon(symbol.children, ground, key[1])
            else:
                children = self._nodes(symbol.children, IDENTITY, key[1], ground, fills)
            self._symbols[key] = _Redrawn(Symbol(children, symbol.is_icon), fills[-_FILLS_SEARCHED:])
        return self._symbols[key]

    def _extent(self, symbol: Symbol) -> Box:
        """That of the first few things that it draws, which is enough to tell its size and what it lies on."""
        if symbol not in self._extents:
            steps: list[Segment] = []
            for node, matrix in islice(leaves(symbol.children), 12 if symbol.is_icon else 1):
                outline = (("M", node.x, node.y),) if isinstance(node, Text) else getattr(node, "outline", ())
                steps += rectangle(_bounds(outline).transformed(matrix))
            self._extents[symbol] = _bounds(tuple(steps))
        return self._extents[symbol]


def _icon(nodes: Iterable[Node], ground: str, scale: float) -> tuple[Node, ...]:
    """Solid, or with a `scale` a pale shape with an outline."""
    redrawn = []
    for node in nodes:
        if type(node) is Group:
            node = replace(node, children=_icon(node.children, ground, scale * _scale(node.matrix)))
        elif type(node) is Path:
            node = _solid(node, ground)
            if scale and node.fill:
                weight = node.stroke_width if node.stroke else _OUTLINE / scale
                node = replace(node, fill=tint(node.fill, 0.88), stroke=node.fill, stroke_width=weight)
        redrawn.append(node)
    return tuple(redrawn)


def _scale(matrix: Matrix) -> float:
    a, b, c, d, _, _ = matrix
    return sqrt(abs(a * d - b * c)) or 1


def _path(path: Path, matrix: Matrix, scale: float, paper: str, fills: list[_Fill]) -> Path:
    """A fill turns white, so that it still hides what it covered, and leaves its color as an outline."""
    bounds = _bounds(path.outline)
    box = bounds.transformed(matrix)
    ground = _under(box.center, fills, paper)
    width, height = bounds.width * scale, bounds.height * scale
    is_small = width * height < _SOLID_AREA or min(width, height) < _SOLID_THICKNESS
    if path.fill and is_small and contrast(path.fill, ground) > 1.5:
        return _solid(path, ground)
    if path.fill:
        fills.append((box, path.fill))
    color = path.stroke or path.fill
    if color is None or (color == ground and not path.stroke):
        return replace(path, fill=path.fill and WHITE)
    weight = min(path.stroke_width, _THICKEST / scale) if path.stroke else _OUTLINE / scale
    return replace(path, fill=path.fill and WHITE, stroke=_line(color, ground), stroke_width=weight)


def _solid(path: Path, ground: str) -> Path:
    fill, stroke = (color and _line(color, ground, 3) for color in (path.fill, path.stroke))
    return replace(path, fill=fill, stroke=stroke)


def _bounds(outline: Outline) -> Box:
    xs, ys = [x for step in outline for x in step[1::2]] or [0], [y for step in outline for y in step[2::2]] or [0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _under(point: Point, fills: list[_Fill], paper: str) -> str:
    x, y = point
    for box, color in fills[: -_FILLS_SEARCHED - 1 : -1]:
        if 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height:
            return color
    return paper


@lru_cache(maxsize=4096)
def _dark(color: str, ground: str) -> str:
    """For text, which must read on bare paper."""
    if luminance(color) > luminance(ground):
        color = ground
    return INK if contrast(color, WHITE) < 1.25 else readable(color)


@lru_cache(maxsize=4096)
def _line(color: str, ground: str, most: float = 1.8) -> str:
    """For lines and icons. They stand out as much as they did, up to a contrast of `most`, and never vanish."""
    wanted = max(min(contrast(color, ground), most), 1.5)
    if luminance(color) > luminance(ground):
        color = ground
    steps = (shade(color, step / 20) for step in range(21))
    # White on a picture has no fill to take a color from.
    return INK if color == WHITE else next(step for step in steps if contrast(step, WHITE) >= wanted)
