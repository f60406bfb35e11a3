"""A finished piece: what the press, the rulebook and the exports work with."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import Outline, shape_outline
from rtw_print.model.piece_spec import PieceSpec
from rtw_print.model.tables import Row
from rtw_print.scene import Drawing, Group, Path, Symbol

# Fills and images that touch a piece's edge run this far past the cut, which is what print shops ask for.
ART_BLEED = 3.175
# A face's background runs this far past it.
MAX_BLEED = 6.0


class Face(Struct, frozen=True, eq=False):
    """One side, with the piece's top left corner at 0, 0. It paints into the bleed, so clip it.

    `edge` is the one color all round the cut, or None if there are several. Faces that look the same
    share one Face.
    """

    drawing: Symbol
    edge: str | None


class PieceSet(Struct, frozen=True, eq=False):
    id: str
    label: str
    file: str
    spec: PieceSpec


class Piece(Struct, frozen=True, eq=False):
    """`key` is unique in the game and stable between builds, such as "units/red/scout".

    `sources` holds the rows, or other values, that it was made from, by the names that `each` gave them.
    """

    set: PieceSet
    key: str
    name: str
    sources: Mapping[str, Any]
    width: float
    height: float
    front: Face
    back: Face | None
    copies: int
    provisional: bool = False

    @property
    def rows(self) -> list[Row]:
        return [source for source in self.sources.values() if isinstance(source, Row)]

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def outline(self) -> Outline:
        return shape_outline(self.set.spec.shape, self.box)

    def picture(self, side: Literal["front", "back"] = "front") -> Drawing:
        """The piece as it looks cut out, with a hairline so that a pale one shows on white."""
        face = self.back if side == "back" and self.back else self.front
        cut_out = Group((face.drawing,), clip=self.outline)
        return Drawing(self.width, self.height, (cut_out, Path(self.outline, None, "#77726a", 0.12)))
