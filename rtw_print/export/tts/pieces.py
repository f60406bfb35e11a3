"""Sorts a game's pieces into decks, bags and things that lie open."""

from collections import Counter, defaultdict

from msgspec import Struct

from rtw_print.color import WHITE
from rtw_print.components.piece import Piece, PieceSet
from rtw_print.export.faces import Faces
from rtw_print.export.tts.decks import Dealer
from rtw_print.export.tts.objects import MM_PER_UNIT, Assets, State, Thing, as_cut, state, tile
from rtw_print.export.tts.sides import sides_of
from rtw_print.geometry.grid import Grid
from rtw_print.kit import Kit
from rtw_print.scene import Drawing

_BAG_MM = 75.0
# A card that is larger than this both ways is read on the table, not held.
_HAND_HELD_MM = 125.0
# Up to this many sheets of a set lie open, and up to this many kinds of plentiful counter get a bag each.
_FEW = 12
_PLENTIFUL = 8


class Sorted(Struct):
    """`bags` are by side, with "" for those that all sides share."""

    decks: list[Thing] = []
    sheets: list[Thing] = []
    bags: dict[str, list[Thing]] = {}


def sort_pieces(kit: Kit, assets: Assets) -> Sorted:
    faces, result = Faces(kit.pieces), Sorted()
    maker = _Maker(faces, assets, next((board.grid for board in kit.boards.values()), None))
    totals: Counter[PieceSet] = Counter()
    for piece in kit.pieces:
        totals[piece.set] += piece.copies
    decks: dict[tuple[PieceSet, float, float], list[Piece]] = defaultdict(list)
    bagged = []
    for piece in kit.pieces:
        kind = piece.set.spec.kind
        is_large = min(piece.width, piece.height) > _HAND_HELD_MM
        if (kind == "sheet" or (kind == "card" and is_large)) and totals[piece.set] <= _FEW:
            result.sheets += (Thing(each, piece.width, piece.height) for each in maker.copies(piece))
        elif kind == "card":
            decks[piece.set, piece.width, piece.height].append(piece)
        else:
            bagged.append(piece)
    result.decks = list(map(Dealer(faces, assets).deck, decks.values()))
    for (side, _, label), pieces in _bags(bagged, totals).items():
        color = pieces[0].front.edge or kit.workshop.look.accent
        # A bag gives up its last object first.
        contents = [each for piece in reversed(pieces) for each in maker.copies(piece)]
        bag = state("Bag", label, color=color, ContainedObjects=contents)
        result.bags.setdefault(side, []).append(Thing(bag, _BAG_MM, _BAG_MM, label))
    return result


def _bags(pieces: list[Piece], totals: Counter[PieceSet]) -> dict[tuple[str, PieceSet, str], list[Piece]]:
    """By side, set and label. Money and the like are sorted, since nobody wants to search for a coin."""
    sides, kinds = sides_of(pieces), Counter(piece.set for piece in pieces)
    bags: dict[tuple[str, PieceSet, str], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if side := sides.get(piece, ""):
            label = f"{side}: {piece.set.label}"
        else:
            is_plentiful = kinds[piece.set] <= _FEW and totals[piece.set] >= _PLENTIFUL * kinds[piece.set]
            label = piece.name if is_plentiful and piece.set.spec.kind == "counter" else piece.set.label
        bags[side, piece.set, label].append(piece)
    return bags


class _Maker:
    def __init__(self, faces: Faces, assets: Assets, grid: Grid | None) -> None:
        self._faces, self._assets, self._grid = faces, assets, grid

    def copies(self, piece: Piece) -> list[State]:
        made = self._standee(piece) if piece.set.spec.kind == "standee" else self._tile(piece)
        made["Grid"] = made["Snap"] = self._centers_on_a_cell(piece)
        return [dict(made) for _ in range(piece.copies)]

    def _tile(self, piece: Piece) -> State:
        front, back, shape = self._faces.front(piece), self._faces.back(piece), piece.set.spec.shape
        art = as_cut(front.drawing, shape)
        top = self._assets.face(front)
        if back:
            bottom = self._assets.face(back, is_back=True)
        else:
            # It is blank underneath, as in print, so that it can be played face down.
            blank = Drawing(art.width, art.height, ())
            bottom = self._assets.image(f"{round(art.width)}x{round(art.height)}-blank", blank)
        return tile(piece.name, art, top, bottom, shape, piece.front.edge or WHITE)

    def _standee(self, piece: Piece) -> State:
        front = self._faces.front(piece)
        sides = front, self._faces.back(piece) or front
        near, far = (self._assets.image(f"{face.name}-standing", face.drawing) for face in sides)
        image = {"ImageURL": near, "ImageSecondaryURL": far}
        scale = piece.width / MM_PER_UNIT
        standee = state("Figurine_Custom", piece.name, scale, piece.front.edge or WHITE, CustomImage=image)
        standee["Transform"]["scaleY"] = standee["Transform"]["scaleX"]
        return standee

    def _centers_on_a_cell(self, piece: Piece) -> bool:
        """Snapping would put a piece that is two cells long across three."""
        if self._grid is None or piece.set.spec.kind == "sheet":
            return False
        spans = [max(1.0, side / self._grid.cell) for side in (piece.width, piece.height)]
        if piece.set.spec.kind == "standee" or max(spans) < 1.5:
            return True
        return self._grid.shape == "square" and all(round(span) % 2 and abs(span - round(span)) < 0.2 for span in spans)
