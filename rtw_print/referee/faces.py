"""Looks at the faces of pieces: what is on each, and what lies behind its text."""

from collections.abc import Hashable, Iterable, Iterator
from math import hypot

from rtw_print.color import WHITE
from rtw_print.components.piece import Face, Piece
from rtw_print.geometry.box import IDENTITY, Box, Matrix, apply
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline, rectangle
from rtw_print.referee.check import Case
from rtw_print.scene import Group, Image, Node, Path, Symbol, Text, leaves


class Faces:
    """The kit's faces, in two kinds of group.

    `styles` has the leaves of one face for each mix of type sizes, colors and pictures in a set. A deck comes to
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
                words += node.text.replace("\n", "")
            elif type(node) is Symbol:
                inner, text = self._summaries.get(node) or self._summary(node)
                marks.add(inner)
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


class Backdrops:
    """Finds what lies behind text. An outline is measured once, however many faces have it."""

    def __init__(self) -> None:
        self._bounds: dict[int, tuple[Outline, Box]] = {}

    def behind(self, drawn: list[tuple[Node, Matrix]]) -> Iterator[tuple[Text, str]]:
        """Each text with the color behind its first letter. Text on a picture is left out."""
        below: list[tuple[float, float, float, float, Path, Matrix]] = []
        for node, matrix in drawn:
            if isinstance(node, Text):
                em = node.size * MM_PER_POINT
                x, y = apply(matrix, node.x + 0.25 * em, node.y - 0.3 * em)
                color: str | None = WHITE
                for left, right, top, bottom, path, moves in reversed(below):
                    if top <= y <= bottom and left <= x <= right and _holds(path.outline, moves, x, y):
                        color = path.fill
                        break
                if color and node.text.strip():
                    yield node, color
            elif isinstance(node, Image) or (isinstance(node, Path) and node.fill and node.outline):
                path = node if isinstance(node, Path) else Path(rectangle(node.box))
                box = self._box(path.outline)
                box = box if matrix == IDENTITY else box.transformed(matrix)
                below.append((box.x, box.right, box.y, box.bottom, path, matrix))

    def _box(self, outline: Outline) -> Box:
        if id(outline) not in self._bounds:
            numbers = [number for segment in outline for number in segment[1:]]
            x, y = min(numbers[::2]), min(numbers[1::2])
            # Holding the outline keeps its id in use.
            self._bounds[id(outline)] = outline, Box(x, y, max(numbers[::2]) - x, max(numbers[1::2]) - y)
        return self._bounds[id(outline)][1]


def _holds(outline: Outline, matrix: Matrix, x: float, y: float) -> bool:
    """A curve is taken as the lines through its handles, which is near enough to find what is behind text."""
    a, b, c, d, e, f = matrix
    if not (area := a * d - b * c):
        return False
    x, y = (d * (x - e) - c * (y - f)) / area, (a * (y - f) - b * (x - e)) / area
    loops: list[list[float]] = [[]]
    for segment in outline:
        if segment[0] == "M":
            loops.append([])
        loops[-1] += segment[1:]
    inside = False
    for numbers in filter(None, loops):
        x1, y1 = numbers[-2:]
        for x2, y2 in zip(numbers[::2], numbers[1::2], strict=True):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
            x1, y1 = x2, y2
    return inside


def text_past_the_cut(face: Face, outline: Outline) -> Text | None:
    """The first run that has a corner of its letters outside the outline."""
    for node, matrix in leaves(face.drawing.children):
        if isinstance(node, Text) and node.text.strip():
            box = node.letters()
            corners = (apply(matrix, x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))
            if not all(_holds(outline, IDENTITY, *corner) for corner in corners):
                return node
    return None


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
