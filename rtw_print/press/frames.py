"""The ways to use a sheet of paper: where the fronts go, where the label goes, and how backs get behind."""

from typing import Literal

from msgspec import Struct

from rtw_print.geometry.box import Box, Matrix
from rtw_print.press.marks import LABEL_STRIP

Edge = Literal["long-edge", "short-edge"]
Sides = Literal["duplex", "fold", "single"]

# Paper does not fold to a sharp edge, so nothing is cut closer than this to the fold.
FOLD_GUTTER = 5.0


class Paper(Struct, frozen=True, gc=False):
    width: float
    height: float
    margin: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(self.margin)

    def mirror(self, left_to_right: bool) -> Matrix:
        return (-1, 0, 0, 1, self.width, 0) if left_to_right else (1, 0, 0, -1, 0, self.height)

    def flip(self, edge: Edge) -> Matrix:
        """From a point on the front page to the point behind it on the back page."""
        return self.mirror((edge == "long-edge") == (self.height >= self.width))


class Frame(Struct, frozen=True, gc=False):
    """Fronts and their bleed lie in `area`, centered on `middle` if there is room. Marks stay in `reach`.

    `mirror` takes a point of a front to the point that ends up behind it.
    """

    paper: Paper
    sides: Sides
    area: Box
    middle: Box
    reach: Box
    label: Box
    mirror: Matrix | None = None
    fold: Box | None = None


def frames(paper: Paper, sides: Sides, edge: Edge) -> tuple[Frame, ...]:
    """The first is the one to use unless another holds more."""
    if sides == "fold":
        return _folded_across(paper), _folded_down(paper)
    printable = paper.printable
    x, y, width, height = printable.x, printable.y, printable.width, printable.height
    above, beside = Box(x, y, width, height - LABEL_STRIP), Box(x, y, width - LABEL_STRIP, height)
    strips = (above, Box(x, above.bottom, width, LABEL_STRIP)), (beside, Box(beside.right, y, LABEL_STRIP, height))
    mirror = paper.flip(edge) if sides == "duplex" else None
    return tuple(Frame(paper, sides, area, printable, area, label, mirror) for area, label in strips)


# The fold is the paper's middle, so folding edge to edge is exact. The label uses the backs' gutter.
def _folded_across(paper: Paper) -> Frame:
    x, y, width, half = paper.margin, paper.margin, paper.printable.width, paper.printable.height / 2
    area, label = Box(x, y, width, half - FOLD_GUTTER), Box(x, y + half + 0.4, width, LABEL_STRIP - 0.4)
    reach, fold = Box(x, y, width, half - 1), Box(x, y + half, width, 0)
    return Frame(paper, "fold", area, area, reach, label, paper.mirror(False), fold)


def _folded_down(paper: Paper) -> Frame:
    x, y, half, height = paper.margin, paper.margin, paper.printable.width / 2, paper.printable.height
    area, label = Box(x, y, half - FOLD_GUTTER, height), Box(x + half + 0.4, y, LABEL_STRIP - 0.4, height)
    reach, fold = Box(x, y, half - 1, height), Box(x + half, y, 0, height)
    return Frame(paper, "fold", area, area, reach, label, paper.mirror(True), fold)
