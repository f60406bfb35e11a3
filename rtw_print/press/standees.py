"""A standee as one strip: a base tab, the back upside down, the front, and a second tab."""

from rtw_print.color import WHITE, ink_on
from rtw_print.components.piece import MAX_BLEED, Face, Piece
from rtw_print.geometry.box import Box, rotation
from rtw_print.geometry.outlines import line, rectangle
from rtw_print.scene import Group, Node, Path, Symbol, moved


def strip_boxes(piece: Piece) -> tuple[Box, Box, Box]:
    """The whole strip, and the front and the back on it."""
    width, height = piece.width, piece.height
    # The two tabs make a base about half as deep as the figure is tall, which does not tip.
    tab = min(max(height / 4, 6), 25)
    return Box(0, 0, width, 2 * (height + tab)), Box(0, tab + height, width, height), Box(0, tab, width, height)


def strip_face(piece: Piece, front: Face, back: Face) -> Face:
    strip, front_box, back_box = strip_boxes(piece)
    halves = (
        moved([_half(front, piece, back_box.y)], 0, front_box.y),
        Group((moved([_half(back, piece, back_box.y)], 0, back_box.y),), rotation(180, back_box.center)),
    )
    folds: list[Node] = [
        Path(line(0, y, strip.width, y), None, ink_on(face.edge or WHITE), 0.12, (0.8, 0.8))
        for y, face in ((back_box.y, back), (front_box.y, front), (front_box.bottom, front))
    ]
    return Face(Symbol((*halves, *folds)), front.edge if front.edge == back.edge else None)


def _half(face: Face, piece: Piece, tab: float) -> Group:
    wide = piece.width + 2 * MAX_BLEED
    # The tab's color runs under the face, so that no seam shows between them.
    ground = Path(rectangle(Box(-MAX_BLEED, 0, wide, piece.height + tab + MAX_BLEED)), face.edge)
    figure = Group((face.drawing,), clip=rectangle(Box(-MAX_BLEED, 0, wide, piece.height)))
    return Group((ground, figure))
