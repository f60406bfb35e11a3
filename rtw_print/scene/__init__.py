"""Drawings as plain values, in mm from the top left. Every back end draws these and nothing else."""

from collections.abc import Iterable, Iterator
from pathlib import Path as FilePath
from typing import Any, Literal, Protocol

from msgspec import Struct

from rtw_print.geometry.box import IDENTITY, Box, Matrix, compose, rotation
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline


class Font(Protocol):
    name: str
    path: FilePath
    truetype: Any
    cap_height: float

    def width(self, text: str) -> float:
        """In ems."""


class Path(Struct, frozen=True, gc=False):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    stroke_width: float = 0.2
    dash: tuple[float, ...] = ()
    round_ends: bool = False
    even_odd: bool = False


class Text(Struct, frozen=True, gc=False):
    """One run, from the left end of its baseline. The size is in points.

    With a `line_height` it is a whole paragraph, flush left, so that a large deck has few nodes.
    """

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: str
    line_height: float = 0

    def letters(self) -> Box:
        """Roughly what the small letters of one line cover."""
        em = self.size * MM_PER_POINT
        return Box(self.x + 0.1 * em, self.y - 0.6 * em, (self.font.width(self.text.rstrip()) - 0.2) * em, 0.6 * em)

    def lines(self) -> "list[Text]":
        return [
            Text(self.x, self.y + number * self.line_height, line, self.font, self.size, self.color)
            for number, line in enumerate(self.text.split("\n"))
        ]


class Picture(Struct, eq=False):
    """A PNG or JPEG, ready to embed: upright, in a color space that both PDF and SVG take."""

    data: bytes
    format: Literal["png", "jpeg"]
    width: int
    height: int


class Image(Struct, frozen=True, gc=False):
    picture: Picture
    box: Box


class Group(Struct, frozen=True, gc=False):
    """The clip is in the children's coordinates."""

    children: "tuple[Node, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline = ()


class Symbol(Struct, eq=False):
    """A drawing that may appear many times. Back ends store each Symbol object once."""

    children: "tuple[Node, ...]"
    is_icon: bool = False


class Anchor(Struct, frozen=True, gc=False):
    """A spot that links lead to. With a title it is also a bookmark; level 0 is the outermost."""

    box: Box
    name: str
    title: str = ""
    level: int = 0


class Link(Struct, frozen=True, gc=False):
    """`target` is "#" and an anchor's name, or a web address."""

    box: Box
    target: str


class Field(Struct, frozen=True, gc=False):
    """A blank to fill in with a PDF viewer. It draws nothing."""

    box: Box
    label: str
    kind: Literal["line", "lines", "tick"] = "line"
    size: float = 9


Annotation = Anchor | Link | Field
Node = Path | Text | Image | Group | Symbol | Anchor | Link | Field


class Drawing(Struct, frozen=True):
    """Nodes with a size: a figure, a chart, a whole board."""

    width: float
    height: float
    nodes: tuple[Node, ...]


class Page(Struct, frozen=True):
    width: float
    height: float
    nodes: tuple[Node, ...]
    trim: Box | None = None
    bleed: Box | None = None


class Document(Struct, frozen=True):
    """One PDF. `duplex` is the edge on which the printer should turn the paper.

    Fields are live only if it is `fillable`, so a picture of a record sheet in a rulebook is just a picture.
    """

    title: str
    pages: tuple[Page, ...]
    duplex: Literal["long-edge", "short-edge"] | None = None
    author: str = ""
    fillable: bool = False


def moved(nodes: Iterable[Node], x: float, y: float, scale: float = 1) -> Group:
    return Group(tuple(nodes), (scale, 0, 0, scale, x, y))


def turned(nodes: Iterable[Node], degrees: float, box: Box) -> Group:
    """Clockwise about the center of the box."""
    return Group(tuple(nodes), rotation(degrees, box.center))


def fitted(drawing: Drawing, box: Box, cover: bool = False) -> Group:
    """Centers the drawing in the box, scaled to lie within it or, with `cover`, to leave no gap."""
    scale = (max if cover else min)(box.width / drawing.width, box.height / drawing.height)
    spot = box.centered(drawing.width * scale, drawing.height * scale)
    return moved(drawing.nodes, spot.x, spot.y, scale)


def leaves(nodes: Iterable[Node], matrix: Matrix = IDENTITY) -> Iterator[tuple[Node, Matrix]]:
    """Everything but groups and symbols, in painting order, each with its transform. Text comes line by line."""
    for node in nodes:
        if isinstance(node, Group):
            yield from leaves(node.children, compose(matrix, node.matrix))
        elif isinstance(node, Symbol):
            yield from leaves(node.children, matrix)
        elif isinstance(node, Text) and node.line_height:
            yield from ((line, matrix) for line in node.lines())
        else:
            yield node, matrix
