"""Decks, and the sheets of faces that the game cuts their cards from."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, sqrt

from rtw_print.components.piece import Piece
from rtw_print.export.faces import Faces, NamedFace, file_stem
from rtw_print.export.tts.objects import MM_PER_UNIT, Assets, State, Thing, as_cut, grid_of, set_upright, state
from rtw_print.scene import Drawing

_COLUMNS, _ROWS = 10, 7
# At scale 1, a card's height.
_CARD_UNITS = 3.1
_CARD_TYPES = {"rect": 0, "hex": 3, "pointy_hex": 3, "round": 4}

_Pair = tuple[NamedFace, NamedFace | None]


class Dealer:
    """A sheet's number is unique in the save, since the game merges decks by it."""

    def __init__(self, faces: Faces, assets: Assets) -> None:
        self._faces, self._assets, self._numbers = faces, assets, count(1)

    def deck(self, pieces: Sequence[Piece]) -> Thing:
        """Of cards from one set, all of one size. One card alone is no deck."""
        first, shape = pieces[0], pieces[0].set.spec.shape
        pairs = [(self._faces.front(piece), self._faces.back(piece)) for piece in pieces]
        slots = dict(self._slots(first, list(dict.fromkeys(pairs))))
        scale = as_cut(pairs[0][0].drawing, shape).height / MM_PER_UNIT / _CARD_UNITS
        cards: list[State] = []
        sheets: State = {}
        for piece, pair in zip(pieces, pairs, strict=True):
            card_id, sheet = slots[pair]
            sheets |= sheet
            card = state("Card", piece.name, scale, CardID=card_id, CustomDeck=sheet, Hands=True)
            card["HideWhenFaceDown"] = True
            cards += (dict(set_upright(card, shape)) for _ in range(piece.copies))
        if len(cards) == 1:
            return Thing(cards[0], first.width, first.height, first.set.label)
        card_ids = [card["CardID"] for card in cards]
        deck = state("Deck", first.set.label, scale, DeckIDs=card_ids, CustomDeck=sheets, ContainedObjects=cards)
        if all(piece.back for piece in pieces):
            deck["Transform"]["rotZ"] = 180.0
        return Thing(set_upright(deck, shape), first.width, first.height, first.set.label)

    def _slots(self, first: Piece, pairs: list[_Pair]) -> Iterator[tuple[_Pair, tuple[int, State]]]:
        """Each pair's CardID, and the sheet that it is on."""
        shape, blank = first.set.spec.shape, Drawing(first.width, first.height, ())
        for start in range(0, len(pairs), _COLUMNS * _ROWS):
            some, number = pairs[start : start + _COLUMNS * _ROWS], next(self._numbers)
            name = f"{file_stem(first.set.id)}-sheet-{number}"
            fronts = [as_cut(front.drawing, shape) for front, _ in some]
            backs = [as_cut(back.drawing if back else blank, shape, is_back=True) for _, back in some]
            columns, rows = _grid(len(some), fronts[0].height / fronts[0].width)
            has_own_backs = len({back for _, back in some}) > 1
            if has_own_backs:
                back = self._assets.add(f"{name}-backs", grid_of(backs, columns, rows))
            elif shared := some[0][1]:
                back = self._assets.face(shared, is_back=True)
            else:
                back = self._assets.image(f"{name}-blank", backs[0])
            sheet = {"FaceURL": self._assets.add(name, grid_of(fronts, columns, rows)), "BackURL": back}
            # With BackIsHidden, the last slot is free for a face.
            more = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": has_own_backs}
            entry = {str(number): sheet | more | {"Type": _CARD_TYPES[shape]}}
            yield from ((pair, (100 * number + slot, entry)) for slot, pair in enumerate(some))


def _grid(cards: int, aspect: float) -> tuple[int, int]:
    """Nearly square, which leaves each card the most pixels."""
    if cards == 1:
        return 1, 1
    columns = max(2, ceil(cards / _ROWS), min(_COLUMNS, cards, ceil(sqrt(cards * aspect))))
    return columns, max(2, ceil(cards / columns))
