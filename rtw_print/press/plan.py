"""Where every copy of every piece goes. This is geometry alone: nothing is drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import atan2, degrees, sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.piece import MAX_BLEED, Piece, PieceSet
from rtw_print.findings import Fault, Report
from rtw_print.geometry.box import Box, Matrix, compose
from rtw_print.model.print_spec import Ink, PrintSpec
from rtw_print.press.batches import Batch, Cutout, Die
from rtw_print.press.frames import Edge, Paper, Sides, frames
from rtw_print.press.ink import FaceInker
from rtw_print.press.options import PrintOptions, resolve_options
from rtw_print.press.packing import SNUG, TURNING, UPRIGHT, Layout, Tactic, fits, pack
from rtw_print.press.standees import strip_boxes, strip_face

DEFAULT_BLEED = 1.5
# A cut mark starts this far past the bleed, and is at least this long.
MARK_GAP, SHORTEST_MARK = 1.0, 1.5

_HAND_HELD = ("card", "sheet")
_Back = Literal["behind", "glued", "strip", "dropped"]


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
    sorter = _Sorter(game, command_line, report)
    for piece in pieces:
        sorter.add(piece)
    papers: dict[Paper, dict[Sides, list[Batch]]] = defaultdict(lambda: {"duplex": [], "fold": [], "single": []})
    for (paper, sides, die), cutouts in sorted(sorter.piles.items(), key=lambda pile: -_area(pile[0][2])):
        # One-sided cards stay in their place in a deck, but need no duplex printer by themselves.
        sides = sides if any(cutout.back for cutout in cutouts) else "single"
        papers[paper][sides].append(Batch(die, cutouts))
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


class _Route(Struct, frozen=True):
    """Where pieces of one set and size go. `back` says what becomes of their backs."""

    pile: list[Cutout]
    back: _Back
    ink: Ink


class _Sorter:
    """Piles up the cutouts that go on the same kind of sheet and have the same die."""

    def __init__(self, game: PrintSpec, command_line: PrintSpec, report: Report) -> None:
        self.game, self.command_line, self.report = game, command_line, report
        self.piles: dict[tuple[Paper, Sides, Die], list[Cutout]] = {}
        self.duplex: PrintOptions | None = None
        self._inker = FaceInker()
        self._routes: dict[tuple[PieceSet, float, float, bool], _Route | None] = {}

    def add(self, piece: Piece) -> None:
        if piece.copies < 1:
            return
        key = piece.set, piece.width, piece.height, piece.back is None
        if key not in self._routes:
            self._routes[key] = None
            with self.report.catching(piece.set.spec.print.place or piece.set.spec.place, subject=piece.set.id):
                self._routes[key] = self._route(piece)
        route = self._routes[key]
        if route is None:
            return
        front, back = piece.front, None if route.back == "dropped" else piece.back
        if route.ink != "color":
            front = self._inker.face(front, piece, route.ink)
            back = back and self._inker.face(back, piece, route.ink)
        if route.back == "strip":
            # A standee with no back of its own shows its front both ways.
            route.pile.append(Cutout(piece, strip_face(piece, front, back or front), None))
        elif route.back == "glued" and back:
            route.pile.extend((Cutout(piece, front, None), Cutout(piece, back, None, is_loose_back=True)))
        else:
            route.pile.append(Cutout(piece, front, back))

    def _route(self, piece: Piece) -> _Route:
        kind = piece.set.spec.kind
        options = resolve_options(self.command_line.over(piece.set.spec.print.over(self.game)))
        paper = Paper(options.width, options.height, options.margin)
        mode = options.backs or ("long-edge" if kind in _HAND_HELD else "fold")
        ways: list[tuple[Sides, _Back]]
        if kind == "standee":
            ways = [("single", "strip")]
        elif mode in ("long-edge", "short-edge"):
            ways = [("duplex", "behind")]
        elif mode == "fold" and piece.back:
            ways = [("fold", "behind"), ("single", "glued")]
        else:
            ways = [("single", "dropped")]
        for sides, back in ways:
            for die in _dies(piece, options):
                if fits(die, frames(paper, sides, "long-edge")):
                    if sides == "duplex" and piece.back:
                        self.duplex = self.duplex or options
                    return _Route(self.piles.setdefault((paper, sides, die), []), back, options.ink)
        raise _too_large(piece, die, options)


def _dies(piece: Piece, options: PrintOptions) -> list[Die]:
    """The best first. A piece that nearly fills the page does without marks, and then bleed, at the frame's edge."""
    kind = piece.set.spec.kind
    box, shape = (strip_boxes(piece)[0], "rect") if kind == "standee" else (piece.box, piece.set.spec.shape)
    bleed = DEFAULT_BLEED if options.bleed is None else options.bleed
    if shape.endswith("hex"):
        bleed = min(bleed * 2 / sqrt(3), MAX_BLEED)  # Its points reach farther than its sides.
    is_hand_held = kind in _HAND_HELD
    may_share_cuts = shape == "rect" and not (is_hand_held and options.bleed)
    die = Die(box.width, box.height, shape, bleed, 0, may_share_cuts, is_hand_held, options.ink == "low")
    if is_hand_held:
        # Nine poker cards fit only if the margin may take the outer bleed.
        return [die] if may_share_cuts else [replace(die, clearance=bleed), die]
    return [replace(die, clearance=bleed + MARK_GAP + SHORTEST_MARK), replace(die, clearance=bleed), die]


def _too_large(piece: Piece, die: Die, options: PrintOptions) -> Fault:
    area = frames(Paper(options.width, options.height, options.margin), "single", "long-edge")[0].area
    what = f"{piece.name}, unfolded," if piece.set.spec.kind == "standee" else piece.name
    message = (
        f"{piece.set.label}: {what} is {die.width:g} × {die.height:g} mm, "
        f"and {options.paper} paper has room for {area.width:g} × {area.height:g} mm"
    )
    hint = "Use larger paper, such as --paper a3, make the piece smaller, or make it a board, which is tiled."
    return Fault("too-large", message, hint, piece.set.spec.place)
