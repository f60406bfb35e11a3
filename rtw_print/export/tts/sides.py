"""Which player's side each piece is on. A game does not say, so it is told from how the pieces are made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from rtw_print.components.piece import Piece
from rtw_print.expr.values import is_blank, show
from rtw_print.model.tables import Row

MOST_SIDES = 10
_WORDS = ("side", "player", "team", "owner", "army")
# How surely a value names a side.
_NOT, _COLORED, _REPEATS_A_SET, _NAMED = range(4)


def sides_of(pieces: Sequence[Piece]) -> dict[Piece, str]:
    """Pieces that all sides share are left out."""
    members: dict[str, dict[Piece, str]] = defaultdict(dict)
    evidence: dict[str, int] = defaultdict(int)
    for piece in pieces:
        for name, value, strength in _candidates(piece):
            family = value.table.id if isinstance(value, Row) else name
            members[family].setdefault(piece, show(value))
            evidence[family] = max(evidence[family], _NAMED if name in _WORDS else strength)
    sizes = {family: len(set(sides.values())) for family, sides in members.items()}
    likely = [family for family in members if evidence[family] and 2 <= sizes[family] <= MOST_SIDES]
    best = max(likely, key=lambda family: (evidence[family], len(members[family]), -sizes[family]), default=None)
    return members[best] if best else {}


def _candidates(piece: Piece) -> Iterator[tuple[str, Any, int]]:
    for name, source in piece.sources.items():
        yield name, source, _REPEATS_A_SET if len(piece.sources) > 1 else _NOT
    for row in piece.rows:
        for name, cell in row.cells.items():
            if isinstance(cell, Row):
                yield name, cell, _COLORED if "color" in cell.cells else _NOT
            elif name in _WORDS and not is_blank(cell):
                yield name, cell, _NAMED
