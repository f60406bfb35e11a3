"""Matches the pieces on the table with the pieces that the game now needs, by their looks."""

from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.build.record import SavedPiece
from rtw_print.changes.looks import Restorer, visible_changes
from rtw_print.components.piece import Face, Piece, PieceSet
from rtw_print.findings import Place, SourceFile
from rtw_print.model.piece_spec import PieceSpec
from rtw_print.scene import Drawing, Page, Symbol, Text, leaves

Side = Literal["front", "back"]
_PIXELS_PER_MM = 5
# Past so many pairs of faces, drawings that differ are taken to look different.
_MOST_RENDERED = 600


class Specimen(Struct, frozen=True, eq=False):
    """A piece of either version. `file` is its PDF's name."""

    saved: SavedPiece
    file: str
    front: Hashable
    back: Hashable
    restorer: Restorer

    @property
    def look(self) -> Hashable:
        return self.saved.shape, round(self.saved.width, 2), round(self.saved.height, 2), self.front, self.back

    def picture(self, side: Side = "front") -> Drawing | None:
        saved = self.saved
        if (face := saved.front if side == "front" else saved.back) is None:
            return None
        spec = PieceSpec(place=Place(SourceFile(Path())), shape=saved.shape)
        drawn = Face(Symbol((self.restorer.node(face),)), None)
        kind = PieceSet("", saved.label, self.file, spec)
        return Piece(kind, saved.key, saved.name, {}, saved.width, saved.height, drawn, None, 1).picture()


class PieceChange(Struct, frozen=True):
    """`copies` is how many to print or, for `removed` and `fewer`, to take out."""

    kind: Literal["changed", "new", "more", "fewer", "removed"]
    before: Specimen | None
    after: Specimen | None
    copies: int

    @property
    def piece(self) -> Specimen:
        piece = self.after or self.before
        assert piece
        return piece

    @property
    def needs_printing(self) -> bool:
        return self.kind in ("changed", "new", "more")

    @property
    def summary(self) -> str:
        copies = f"{self.copies:,} {'copy' if self.copies == 1 else 'copies'}"
        if self.kind in ("more", "fewer"):
            return copies.replace(" ", f" {self.kind} ")
        return f"{self.kind}, {copies}"


def _as_seen(before: Sequence[Specimen], after: Sequence[Specimen]) -> list[Specimen]:
    """An old face takes the look of its new one if they print alike, as after a layout is tidied or an upgrade."""
    now = {piece.saved.key: piece for piece in after}
    doubts: dict[tuple[Hashable, ...], tuple[Page, Page]] = {}

    def pairing(old: Specimen, new: Specimen, side: Side) -> tuple[Hashable, ...]:
        return getattr(old, side), getattr(new, side), old.saved.shape, old.saved.width, old.saved.height

    sides: tuple[Side, ...] = "front", "back"
    faces = [(old, new, side) for old in before if (new := now.get(old.saved.key)) for side in sides]
    for old, new, side in faces:
        key = pairing(old, new, side)
        if key[0] != key[1] and key not in doubts and len(doubts) < _MOST_RENDERED:
            first, second = old.picture(side), new.picture(side)
            if first and second and _letters(first) == _letters(second):
                doubts[key] = (
                    Page(first.width, first.height, first.nodes),
                    Page(second.width, second.height, second.nodes),
                )
    boxes = visible_changes(list(doubts.values()), _PIXELS_PER_MM)
    alike = {key for key, box in zip(doubts, boxes, strict=True) if not box}
    seen = {old: old for old in before}
    for old, new, side in faces if alike else ():
        if pairing(old, new, side) in alike:
            seen[old] = replace(seen[old], **{side: getattr(new, side)})
    return list(seen.values())


def _letters(drawing: Drawing) -> list[str]:
    return sorted("".join(node.text for node, _ in leaves(drawing.nodes) if isinstance(node, Text)).replace(" ", ""))


def compare_pieces(before: Sequence[Specimen], after: Sequence[Specimen]) -> list[PieceChange]:
    """Any old copy can stand for a piece that looks the same, whatever its id or position."""
    before = _as_seen(before, after)
    spare = Counter({piece: piece.saved.copies for piece in before})
    short = Counter({piece: piece.saved.copies for piece in after})
    by_key = {piece.saved.key: piece for piece in before}
    by_name = {(piece.saved.label, piece.saved.name): piece for piece in before}
    by_look: dict[Hashable, list[Specimen]] = {}
    for piece in reversed(before):
        by_look.setdefault(piece.look, []).append(piece)

    def supply(old: Specimen, new: Specimen) -> None:
        copies = min(spare[old], short[new])
        spare[old] -= copies
        short[new] -= copies

    for piece in after:
        if (old := by_key.get(piece.saved.key)) and old.look == piece.look:
            supply(old, piece)
    for piece in after:
        twins = by_look.get(piece.look, [])
        while twins and short[piece]:
            supply(twins[-1], piece)
            if not spare[twins[-1]]:
                twins.pop()
    changes, looks_now = [], {piece.look for piece in after}
    for piece in (piece for piece in after if short[piece]):
        kin = by_name.get((piece.saved.label, piece.saved.name)), by_key.get(piece.saved.key)
        if old := next((old for old in kin if old and spare[old] and old.look != piece.look), None):
            spare[old] = 0
            changes.append(PieceChange("changed", old, piece, short[piece]))
        else:
            changes.append(PieceChange("more" if piece.look in by_look else "new", None, piece, short[piece]))
    for piece in (piece for piece in before if spare[piece]):
        changes.append(PieceChange("fewer" if piece.look in looks_now else "removed", piece, None, spare[piece]))
    return changes
