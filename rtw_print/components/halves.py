"""Draws a large set of pieces in two halves at once."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from rtw_print.components.piece import Face
from rtw_print.findings import Report
from rtw_print.parallel import Errand
from rtw_print.scene import Group, Image, Node, Symbol

# Fewer pieces than this are drawn sooner than they can be handed over.
_WORTH_A_PROCESS = 1500
# So many are drawn first, so that both halves share the fonts and drawings that most pieces use.
_LEAD = 50
# Under a half, since the later pieces must also be packed.
_LATER_SHARE = 0.47


class Drawn(Struct, frozen=True):
    """The part of a piece that takes time to make."""

    name: str
    width: float
    height: float
    front: Face
    back: Face | None
    provisional: bool


def draw_in_halves(draw: Callable[[int], Drawn], count: int, report: Report) -> list[Drawn]:
    """`draw` takes a piece's number."""
    if count < _WORTH_A_PROCESS:
        return list(map(draw, range(count)))
    drawn, middle = list(map(draw, range(_LEAD))), round(count * (1 - _LATER_SHARE))
    faces = [face for piece in drawn for face in (piece.front, piece.back) if face]
    nodes: dict[int, Node] = {}
    _gather([face.drawing for face in faces], nodes)

    def faultless_later_half() -> list[Drawn]:
        """Faults are left for the first process to find again, since it reports only a few of each kind."""
        known = len(list(report))
        later = list(map(draw, range(middle, count)))
        return later if len(list(report)) == known else []

    # Pictures are too large to hand over. The cores are not counted, so that their number changes no byte.
    is_worthwhile = not any(isinstance(node, Image) for node in nodes.values())
    with Errand(faultless_later_half, is_worthwhile, [*faces, *nodes.values()]) as errand:
        drawn += map(draw, range(_LEAD, middle))
        later = errand.result() if errand.is_under_way else []
    return drawn + (later or list(map(draw, range(middle, count))))


def _gather(nodes: Iterable[Node], found: dict[int, Node]) -> None:
    for node in nodes:
        if id(node) not in found:
            found[id(node)] = node
            if isinstance(node, Group | Symbol):
                _gather(node.children, found)
