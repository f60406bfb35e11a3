"""A game's distinct faces, each with a file name that other changes to the game leave alone."""

import re
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from rtw_print.components.piece import Face, Piece
from rtw_print.scene import Drawing, Group, Node, Symbol
from rtw_print.source.records import to_id

Side = Literal["front", "back"]
_LONGEST_NAME = 100


class NamedFace(Struct, frozen=True, eq=False):
    """`piece` is the first that shows it, and `name` has no extension."""

    name: str
    face: Face
    piece: Piece
    side: Side

    @property
    def drawing(self) -> Drawing:
        """Not clipped: its art runs on past the cut, so no pixel at the edge is half white."""
        return Drawing(self.piece.width, self.piece.height, (self.face.drawing,))


class Faces:
    """Iterating gives each distinct face once."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        looks = _Looks()
        shown: dict[tuple[Piece, Side], Hashable] = {}
        under: dict[tuple[tuple[str, ...], Side], list[Hashable]] = defaultdict(list)
        for piece in pieces:
            for side, face in _sides(piece):
                look = face and (looks.of(face.drawing), piece.set.spec.shape, piece.width, piece.height)
                shown[piece, side] = look
                for start in _starts(piece):
                    under[start, side].append(look)
        shared = {key for key, some in under.items() if len(some) > 1 and len(set(some)) == 1}
        self._distinct: dict[Hashable, NamedFace] = {}
        for piece in pieces:
            for side, face in _sides(piece):
                if face and shown[piece, side] not in self._distinct:
                    # A back that a whole set has is named after the set, not after its first piece.
                    starts = _starts(piece)
                    parts = next((start for start in starts if (start, side) in shared), starts[-1])
                    self._distinct[shown[piece, side]] = NamedFace(f"{file_stem(*parts)}-{side}", face, piece, side)
        self._shown = shown

    def __iter__(self) -> Iterator[NamedFace]:
        return iter(self._distinct.values())

    def __len__(self) -> int:
        return len(self._distinct)

    def front(self, piece: Piece) -> NamedFace:
        return self._distinct[self._shown[piece, "front"]]

    def back(self, piece: Piece) -> NamedFace | None:
        return self._distinct.get(self._shown[piece, "back"])


def file_stem(*parts: str) -> str:
    """Different parts give different names, even on a disk that ignores case. A part that had to change adds a code."""
    safe = [re.sub(r"\W", "", to_id(part).casefold()) or "x" for part in parts]
    stem = "-".join(safe).encode()[:_LONGEST_NAME].decode(errors="ignore")
    if stem.split("-") == list(parts):
        return stem
    return f"{stem}--{zlib.crc32(chr(0).join(parts).encode()):08x}"


def _sides(piece: Piece) -> tuple[tuple[Side, Face | None], ...]:
    return ("front", piece.front), ("back", piece.back)


def _starts(piece: Piece) -> list[tuple[str, ...]]:
    """Its set, then more and more of its key."""
    parts = piece.set.id, *piece.key.removeprefix(piece.set.id).split("/")[1:]
    return [parts[: length + 1] for length in range(len(parts))]


class _Looks:
    """Numbers symbols by what they draw. Two sets with one layout make equal faces that are not the same object."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._symbols: dict[Symbol, int] = {}

    def of(self, node: Node) -> Hashable:
        if type(node) is Group:
            return node.matrix, node.clip, *map(self.of, node.children)
        if type(node) is not Symbol:
            return node
        if node not in self._symbols:
            look = tuple(map(self.of, node.children))
            self._symbols[node] = self._numbers.setdefault(look, len(self._numbers))
        return self._symbols[node]
