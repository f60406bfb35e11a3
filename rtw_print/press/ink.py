"""The same drawings with less ink, or with no color."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache, partial

from msgspec.structs import replace

from rtw_print.color import WHITE, from_channels, luminance
from rtw_print.components.piece import Face, Piece
from rtw_print.geometry.outlines import shape_outline
from rtw_print.model.print_spec import Ink
from rtw_print.press.low_ink import LowInk
from rtw_print.scene import Document, Group, Image, Node, Path, Picture, Symbol, Text

# In low ink a picture keeps this much of its strength.
_PICTURE_STRENGTH = 0.35
# In low ink a piece's background becomes a line this far inside its cut, and this thick.
_RIM_INSET, _RIM = 0.6, 0.3


class InkedDocument(Document, frozen=True):
    """One that is already in its final inks, as sheets of pieces are, since each set may have its own."""


def with_ink(document: Document, ink: Ink) -> Document:
    if ink == "color" or isinstance(document, InkedDocument):
        return document
    inker = Inker(ink)
    return replace(document, pages=tuple(replace(page, nodes=inker.nodes(page.nodes)) for page in document.pages))


def nodes_with_ink(nodes: Iterable[Node], ink: Ink) -> tuple[Node, ...]:
    return Inker(ink).nodes(nodes)


class Inker:
    """Symbols and pictures that were shared stay shared, over all that one Inker is given."""

    def __init__(self, ink: Ink) -> None:
        self.ink = ink
        self._picture = cache(partial(_picture, is_gray=ink == "gray"))
        self._low = LowInk(self._picture)
        self._symbols: dict[Symbol, Symbol] = {}

    def nodes(self, nodes: Iterable[Node]) -> tuple[Node, ...]:
        if self.ink == "low":
            return self._low.nodes(nodes)
        return tuple(map(self._gray, nodes) if self.ink == "gray" else nodes)

    def _gray(self, node: Node) -> Node:
        if type(node) is Text:
            return replace(node, color=gray(node.color))
        if type(node) is Path:
            return replace(node, fill=node.fill and gray(node.fill), stroke=node.stroke and gray(node.stroke))
        if type(node) is Group:
            return Group(self.nodes(node.children), node.matrix, node.clip)
        if type(node) is Symbol:
            if node not in self._symbols:
                self._symbols[node] = Symbol(self.nodes(node.children), node.is_icon)
            return self._symbols[node]
        return Image(self._picture(node.picture), node.box) if type(node) is Image else node


class FaceInker:
    """Faces in the ink that their set asks for. In low ink every plain edge is white, so all may share cuts."""

    def __init__(self) -> None:
        self._inker = cache(Inker)
        self._faces: dict[tuple[Face, Ink], Face] = {}

    def face(self, face: Face, piece: Piece, ink: Ink) -> Face:
        if (face, ink) not in self._faces:
            nodes = self._inker(ink).nodes([face.drawing])
            if ink == "low" and face.edge not in (None, WHITE):
                rim = shape_outline(piece.set.spec.shape, piece.box.inset(_RIM_INSET))
                nodes += (Path(rim, None, face.edge, _RIM),)
            self._faces[face, ink] = Face(Symbol(nodes), face.edge and (WHITE if ink == "low" else gray(face.edge)))
        return self._faces[face, ink]


@lru_cache(maxsize=4096)
def gray(color: str) -> str:
    """The gray of the same luminance, so that every contrast stays as the designer made it."""
    light = luminance(color)
    level = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return from_channels(level, level, level)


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
