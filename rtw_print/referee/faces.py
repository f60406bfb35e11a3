"""Looks at the faces of pieces: what is on each, and what lies behind its text."""

from collections.abc import Hashable, Iterable, Iterator
from math import hypot

from rtw_print.color import WHITE
from rtw_print.components.piece import Face, Piece
from rtw_print.geometry.box import Matrix, Point, apply
from rtw_print.geometry.outlines import Outline
from rtw_print.referee.check import Case
from rtw_print.scene import Group, Image, Node, Path, Symbol, Text, leaves

_MM_PER_POINT = 25.4 / 72


class Faces:
    """Each distinct face, with the first piece that has it, in two kinds of group.

    `styles` has one face for each mix of type sizes, colors and pictures in a set. The cards of a deck come to
    a few of those, so only a few are looked at closely. `wordings` groups the fronts of a set that read the same.
    """

    def __init__(self, case: Case) -> None:
        self._summaries: dict[Symbol, tuple[frozenset[Hashable], str]] = {}
        styles: dict[Hashable, tuple[Piece, Face]] = {}
        self.wordings: dict[Hashable, dict[Face, Piece]] = {}
        for piece in case.kit.pieces:
            for face in (piece.front, piece.back) if piece.back else (piece.front,):
                marks, words = self._summary(face.drawing)
                styles.setdefault((piece.set, marks), (piece, face))
                if face is piece.front:
                    self.wordings.setdefault((piece.set, words), {}).setdefault(face, piece)
        self.styles = [(piece, list(leaves(face.drawing.children))) for piece, face in styles.values()]

    def _summary(self, symbol: Symbol) -> tuple[frozenset[Hashable], str]:
        if (known := self._summaries.get(symbol)) is None:
            marks: set[Hashable] = set()
            words = "" if symbol.is_icon else self._gather(symbol.children, marks)
            known = self._summaries[symbol] = frozenset(marks), words
        return known

    def _gather(self, nodes: Iterable[Node], marks: set[Hashable]) -> str:
        words = ""
        for node in nodes:
            if type(node) is Text:
                marks.add((node.size, node.color))
                words += node.text
            elif type(node) is Symbol:
                inner, text = self._summaries.get(node) or self._summary(node)
                marks |= inner
                words += text
            elif type(node) is Path:
                marks.add(node.fill)
            elif type(node) is Group:
                words += self._gather(node.children, marks)
            elif type(node) is Image:
                marks.add(node.picture)
        return words


def scale_of(matrix: Matrix) -> float:
    return hypot(matrix[0], matrix[1])


def backgrounds(drawn: list[tuple[Node, Matrix]]) -> Iterator[tuple[Text, str]]:
    """Each text with the color behind its middle. Text on a picture is left out."""
    below: list[tuple[list[list[Point]], str | None]] = []
    shapes = iter(drawn)
    for node, matrix in shapes:
        if isinstance(node, Image):
            box = node.box
            corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
            below.append(([[apply(matrix, *corner) for corner in corners]], None))
        elif isinstance(node, Path) and node.fill:
            below.append((_polygons(node.outline, matrix), node.fill))
        elif isinstance(node, Text) and node.text.strip():
            em = node.size * _MM_PER_POINT
            middle = apply(matrix, node.x + node.font.width(node.text) * em / 2, node.y - 0.3 * em)
            if color := next((fill for polygons, fill in reversed(below) if _holds(polygons, middle)), WHITE):
                yield node, color


def _polygons(outline: Outline, matrix: Matrix) -> list[list[Point]]:
    """A curve is taken as the lines through its handles, which is near enough to find what is behind text."""
    a, b, c, d, e, f = matrix
    polygons: list[list[Point]] = []
    for verb, *numbers in outline:
        if verb == "M":
            polygons.append([])
        polygons[-1] += [
            (a * x + c * y + e, b * x + d * y + f) for x, y in zip(numbers[::2], numbers[1::2], strict=True)
        ]
    return polygons


def _holds(polygons: list[list[Point]], point: Point) -> bool:
    x, y, inside = *point, False
    for corners in polygons:
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
            inside ^= (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    return inside


def shape_and_colors(face: Face) -> tuple[Hashable, list[str]]:
    """All that would show in a line drawing of the face, and its colors in painting order."""
    shape: list[Hashable] = []
    colors: list[str] = []
    for node, matrix in leaves(face.drawing.children):
        if isinstance(node, Path):
            shape.append((node.outline, matrix, bool(node.fill), bool(node.stroke), node.dash))
            colors += filter(None, (node.fill, node.stroke))
        elif isinstance(node, Text):
            shape.append((node.text, node.x, node.y, matrix))
            colors.append(node.color)
        else:
            shape.append(node)
    return tuple(shape), colors
