"""Where every copy of every piece goes. This is geometry alone: nothing is drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import atan2, degrees

from msgspec import Struct

from rtw_print.components.piece import Piece
from rtw_print.findings import Report
from rtw_print.geometry.box import Box, Matrix, compose
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.batches import Batch, Cutout, Die
from rtw_print.press.frames import Edge, Paper, Sides, frames
from rtw_print.press.packing import SNUG, TURNING, UPRIGHT, Layout, Tactic, pack
from rtw_print.press.sorting import Sorter
from rtw_print.press.standees import strip_boxes


class Sheet(Struct, frozen=True):
    """One piece of paper. `cutouts` follow the layout's blocks, each in reading order."""

    layout: Layout
    cutouts: list[Cutout]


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
        papers[paper][sides].append(Batch(die, cutouts, fills_gaps=bool(papers[paper][sides])))
    # A printer turns every sheet of a run the same way.
    edge: Edge = "short-edge" if sorter.duplex and sorter.duplex.backs == "short-edge" else "long-edge"
    layouts = [layout for paper, batches in papers.items() for layout in _fewest_sheets(paper, batches, edge)]
    sheets = list(_dealt(layouts))
    return Plan(sheets, edge, sorter.duplex.back_offset) if sorter.duplex else Plan(sheets, None, (0, 0))


def _area(die: Die) -> float:
    return die.width * die.height


def _fewest_sheets(paper: Paper, batches: dict[Sides, list[Batch]], edge: Edge) -> list[Layout]:
    """Pieces are turned, and kinds mingled, only where that saves a sheet."""

    def packed(tactics: Sequence[Tactic]) -> list[Layout]:
        placed: dict[Batch, int] = defaultdict(int)
        layouts: list[Layout] = []
        for sides, some in batches.items():
            fillers = batches["single"] if sides != "single" and tactics is not UPRIGHT else []
            layouts += pack(some, fillers, frames(paper, sides, edge), tactics, placed)
        return layouts

    plain = packed(UPRIGHT)
    if len(plain) == 1 or len(tight := packed(TURNING)) >= len(plain):
        return plain
    is_turned = any(block.is_turned for layout in tight for block in layout.blocks)
    return min(packed(SNUG), tight, key=len) if is_turned else tight


def _dealt(layouts: list[Layout]) -> Iterator[Sheet]:
    dealt: dict[Batch, int] = defaultdict(int)
    for layout in layouts:
        cutouts: list[Cutout] = []
        for block in layout.blocks:
            start = dealt[block.batch]
            cutouts += block.batch.copies[start : start + block.count]
            dealt[block.batch] += block.count
        yield Sheet(layout, cutouts)
