"""Decides for each piece its paper, its bleed and how it gets its back."""

from math import sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.piece import MAX_BLEED, Piece, PieceSet
from rtw_print.findings import Fault, Report
from rtw_print.model.print_spec import Ink, PrintSpec
from rtw_print.press.batches import Cutout, Die
from rtw_print.press.frames import Paper, Sides, frames
from rtw_print.press.ink import FaceInker
from rtw_print.press.options import PrintOptions, resolve_options
from rtw_print.press.packing import fits
from rtw_print.press.standees import strip_boxes, strip_face

DEFAULT_BLEED = 1.5
# A cut mark starts this far past the bleed, and is at least this long.
MARK_GAP, SHORTEST_MARK = 1.0, 1.5

_HAND_HELD = ("card", "sheet")
_Back = Literal["behind", "glued", "strip", "dropped"]


class _Route(Struct, frozen=True):
    """Where pieces of one set and size go. `back` says what becomes of their backs."""

    pile: list[Cutout]
    back: _Back
    ink: Ink


class Sorter:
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
