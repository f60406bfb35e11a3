"""Where every copy of every piece goes. This is geometry alone: nothing is drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import atan2, degrees

from msgspec import Struct

from rtw_print.components.piece import Piece
from rtw_print.findings import Report
from rtw_print.geometry.box import Box, Matrix, compose
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.batches import Batch, Cutout, Die, batch_of
from rtw_print.press.choosing import best_layouts
from rtw_print.press.frames import Edge, Paper, Sides
from rtw_print.press.packing import Layout
from rtw_print.press.sorting import Sorter
from rtw_print.press.standees import strip_boxes


class Sheet(Struct, frozen=True):
    """One piece of paper. `cutouts` follow the layout's blocks, each in reading order."""

    layout: Layout
    cutouts: list[Cutout]

    @property
    def is_whole_page(self) -> bool:
        """A sheet such as a player aid is used as it comes from the printer."""
        piece, frame = self.cutouts[0].piece, self.layout.frame
        fills_page = piece.width * piece.height > frame.area.width * frame.area.height / 2
        is_plain = piece.set.spec.kind == "sheet" and piece.set.spec.shape == "rect" and frame.sides != "fold"
        return len(self.cutouts) == 1 and is_plain and fills_page


class Slot(Struct, frozen=True):
    """One copy on paper. `sheet` counts from 0, and rotations are in degrees clockwise.

    `cut` is what is cut out: the front, or a standee's whole strip. A duplex `back` is on the sheet's second page,
    before any back offset. A piece too large to fold has two slots, one with no back and one with no front.
    """

    piece: Piece
    sheet: int
    cut: Box
    front: Box | None
    back: Box | None
    rotation: int
    back_rotation: int


class Plan(Struct, frozen=True):
    """With `duplex`, every sheet is two pages, and the printer turns it on that edge."""

    sheets: list[Sheet]
    duplex: Edge | None
    back_offset: tuple[float, float]

    def slots(self) -> Iterator[Slot]:
        for number, sheet in enumerate(self.sheets):
            mirror = sheet.layout.frame.mirror
            spots = ((trim, block.is_turned) for block in sheet.layout.blocks for trim in block.trims())
            for cutout, (trim, turned) in zip(sheet.cutouts, spots, strict=True):
                piece, matrix, turn = cutout.piece, placing(trim, turned), 90 * turned
                if piece.set.spec.kind == "standee":
                    front, back = (box.transformed(matrix) for box in strip_boxes(piece)[1:])
                    yield Slot(piece, number, trim, front, back, turn, turn + 180)
                elif cutout.is_loose_back:
                    yield Slot(piece, number, trim, None, trim, turn, turn)
                elif cutout.back and mirror:
                    a, b, *_ = behind(matrix, piece.width, mirror)
                    back_turn = round(degrees(atan2(b, a))) % 360
                    yield Slot(piece, number, trim, trim, trim.transformed(mirror), turn, back_turn)
                else:
                    yield Slot(piece, number, trim, trim, None, turn, 0)


def placing(trim: Box, is_turned: bool) -> Matrix:
    """From a face's own coordinates to the page's."""
    return (0, 1, -1, 0, trim.right, trim.y) if is_turned else (1, 0, 0, 1, trim.x, trim.y)


def behind(front: Matrix, width: float, mirror: Matrix) -> Matrix:
    """Places a back so that it is upright when the finished piece is turned over from left to right."""
    return compose(mirror, compose(front, (-1, 0, 0, 1, width, 0)))


def plan_sheets(pieces: Sequence[Piece], game: PrintSpec, command_line: PrintSpec, report: Report) -> Plan:
    """Pieces that cannot be printed are reported and left out."""
    sorter = Sorter(game, command_line, report)
    for piece in pieces:
        sorter.add(piece)
    papers: dict[Paper, dict[Sides, list[Batch]]] = defaultdict(lambda: {"duplex": [], "fold": [], "single": []})
    for (paper, sides, die), cutouts in sorted(sorter.piles.items(), key=lambda pile: -_area(pile[0][2])):
        # One-sided cards stay in their place in a deck, but need no duplex printer by themselves.
        sides = sides if any(cutout.back for cutout in cutouts) else "single"
        papers[paper][sides].append(batch_of(die, cutouts, fills_gaps=bool(papers[paper][sides])))
    # A printer turns every sheet of a run the same way.
    edge: Edge = "short-edge" if sorter.duplex and sorter.duplex.backs == "short-edge" else "long-edge"
    layouts = [layout for paper, batches in papers.items() for layout in best_layouts(paper, batches, edge)]
    sheets = list(_dealt(layouts))
    return Plan(sheets, edge, sorter.duplex.back_offset) if sorter.duplex else Plan(sheets, None, (0, 0))


def _area(die: Die) -> float:
    return die.width * die.height


def _dealt(layouts: list[Layout]) -> Iterator[Sheet]:
    dealt: dict[Batch, int] = defaultdict(int)
    for layout in layouts:
        cutouts: list[Cutout] = []
        for block in layout.blocks:
            start = dealt[block.batch]
            cutouts += block.batch.copies[start : start + block.count]
            dealt[block.batch] += block.count
        yield Sheet(layout, cutouts)
