"""The same drawings with less ink, or with no color."""

import io
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from rtw_print.color import INK, WHITE, contrast, from_channels, luminance, readable
from rtw_print.model.print_spec import Ink
from rtw_print.scene import Document, Group, Image, Node, Path, Picture, Symbol, Text

_OUTLINE = 0.18
# In low ink a picture keeps this much of its strength.
_PICTURE_STRENGTH = 0.35


def with_ink(document: Document, ink: Ink) -> Document:
    if ink == "color":
        return document
    inker = Inker(ink)
    return replace(document, pages=tuple(replace(page, nodes=inker.nodes(page.nodes)) for page in document.pages))


def nodes_with_ink(nodes: Iterable[Node], ink: Ink) -> tuple[Node, ...]:
    return Inker(ink).nodes(nodes)


class Inker:
    """Symbols and pictures that were shared stay shared, over all that one Inker is given."""

    def __init__(self, ink: Ink) -> None:
        self.ink = ink
        self._symbols: dict[tuple[Symbol, float], Symbol] = {}
        self._pictures: dict[Picture, Picture] = {}

    def nodes(self, nodes: Iterable[Node], scale: float = 1, in_icon: bool = False) -> tuple[Node, ...]:
        return tuple(nodes) if self.ink == "color" else tuple([self._node(node, scale, in_icon) for node in nodes])

    def _node(self, node: Node, scale: float, in_icon: bool) -> Node:
        is_gray = self.ink == "gray"
        if type(node) is Text:
            return replace(node, color=gray(node.color) if is_gray else _dark(node.color))
        if type(node) is Path:
            if is_gray:
                return replace(node, fill=node.fill and gray(node.fill), stroke=node.stroke and gray(node.stroke))
            return _dark_icon(node) if in_icon else _outlined(node, scale)
        if type(node) is Group:
            a, b, c, d, _, _ = node.matrix
            return Group(self.nodes(node.children, scale * abs(a * d - b * c) ** 0.5, in_icon), node.matrix, node.clip)
        if type(node) is Symbol:
            # An outline's weight depends on the scale, in steps coarse enough to keep symbols shared.
            key = node, 1 if is_gray or node.is_icon else float(f"{scale:.0e}")
            if key not in self._symbols:
                self._symbols[key] = Symbol(self.nodes(node.children, key[1], node.is_icon), node.is_icon)
            return self._symbols[key]
        if type(node) is Image:
            if node.picture not in self._pictures:
                self._pictures[node.picture] = _picture(node.picture, is_gray)
            return Image(self._pictures[node.picture], node.box)
        return node


@lru_cache(maxsize=4096)
def gray(color: str) -> str:
    """The gray of the same luminance, so that every contrast stays as the designer made it."""
    light = luminance(color)
    level = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return from_channels(level, level, level)


@lru_cache(maxsize=4096)
def _dark(color: str) -> str:
    """Readable on bare paper. What was nearly white stood on a dark fill, and takes that fill's place."""
    return INK if contrast(color, WHITE) < 1.25 else readable(color)


def _dark_icon(path: Path) -> Path:
    return replace(path, fill=path.fill and _dark(path.fill), stroke=path.stroke and _dark(path.stroke))


def _outlined(path: Path, scale: float) -> Path:
    """A fill turns white, so that it still hides what it covered, and leaves its color as an outline."""
    thin = _OUTLINE / (scale or 1)
    if path.stroke:
        return replace(
            path, fill=path.fill and WHITE, stroke=_line(path.stroke), stroke_width=min(path.stroke_width, 2 * thin)
        )
    if not path.fill:
        return path
    return replace(path, fill=WHITE, stroke=_line(path.fill), stroke_width=thin)


@lru_cache(maxsize=4096)
def _line(color: str) -> str:
    return "#999999" if contrast(color, WHITE) < 1.25 else readable(color)


def _picture(picture: Picture, is_gray: bool) -> Picture:
    import PIL.Image

    source = PIL.Image.open(io.BytesIO(picture.data))
    alpha = source.convert("RGBA").getchannel("A") if source.has_transparency_data else None
    image = (source.convert("RGBA") if alpha else source).convert("L" if is_gray else "RGB")
    if not is_gray:
        image = image.point(lambda level: round(255 - (255 - level) * _PICTURE_STRENGTH))
    if alpha:
        image.putalpha(alpha)
    data = io.BytesIO()
    image.save(data, picture.format, quality=90, compress_level=3)
    return replace(picture, data=data.getvalue())
