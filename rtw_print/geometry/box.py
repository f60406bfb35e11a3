"""Rectangles and the transforms that move them."""

from math import cos, radians, sin

from msgspec import Struct

from rtw_print.geometry.lengths import EPSILON

# a, b, c, d, e, f as in PDF and SVG: x' = ax + cy + e, y' = bx + dy + f.
Matrix = tuple[float, float, float, float, float, float]
Point = tuple[float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, other: "Box") -> bool:
        left, top = other.x - self.x, other.y - self.y
        return (
            left > -EPSILON
            and top > -EPSILON
            and left + other.width - EPSILON < self.width
            and top + other.height - EPSILON < self.height
        )

    def inset(self, margin: float) -> "Box":
        """A negative margin grows the box."""
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def centered(self, width: float, height: float) -> "Box":
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def transformed(self, matrix: Matrix) -> "Box":
        """The upright box around this one's moved corners."""
        corners = [apply(matrix, x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def compose(outer: Matrix, inner: Matrix) -> Matrix:
    """The transform that does `inner` first."""
    a, b, c, d, _, _ = outer
    g, h, i, j, x, y = inner
    return (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, *apply(outer, x, y))


def rotation(degrees: float, center: Point) -> Matrix:
    """Clockwise on the page."""
    cosine, sine = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    x, y = center
    return (cosine, sine, -sine, cosine, x - cosine * x + sine * y, y - sine * x - cosine * y)
