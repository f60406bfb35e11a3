"""Every set of pieces, pictured and counted."""

from collections import Counter
from collections.abc import Sequence

from rtw_print.components.piece import Piece
from rtw_print.model.game import Game
from rtw_print.rulebook.blocks import PROVISIONAL_MARK, Exhibit, Shelf
from rtw_print.rulebook.figures import within
from rtw_print.rulebook.finder import kind_name, kinds
from rtw_print.rulebook.piece_art import fan, spread
from rtw_print.rulebook.theme import MUTED
from rtw_print.typeset.markup import Span

# A set of more kinds than this is shown by a sample.
_MOST_KINDS = 14


def count_of(pieces: Sequence[Piece]) -> int:
    return sum(piece.copies for piece in pieces)


def set_title(pieces: Sequence[Piece]) -> list[Span]:
    title = [Span(pieces[0].set.label, bold=True), *[PROVISIONAL_MARK] * all(piece.provisional for piece in pieces)]
    return [*title, Span(f" ×\u00a0{count_of(pieces):,}", bold=True)]


def set_note(game: Game, pieces: Sequence[Piece]) -> list[Span]:
    """What each side gets if all get the same, and whether the set's file is optional or for each player."""
    file = next((spec for name, spec in game.spec.files.items() if name == pieces[0].set.file), None)
    notes = []
    if file and file.per_player:
        notes.append("for each player")
    elif share := _share(pieces):
        notes.append(f"{share:,} for each {next(iter(pieces[0].sources)).replace('_', ' ')}")
    if file and file.optional:
        notes.append("optional")
    return [Span(f"({', '.join(notes)})", color=MUTED)] if notes else []


def _share(pieces: Sequence[Piece]) -> int | None:
    """How many go to each row of the first name in a set's `each`, if there are several and they get the same."""
    if len(pieces[0].sources) < 2:
        return None
    shares: Counter[str] = Counter()
    for piece in pieces:
        shares[piece.key.split("/")[1]] += piece.copies
    return max(shares.values()) if len(shares) > 1 and len(set(shares.values())) == 1 else None


def shelf_of(game: Game, pieces: Sequence[Piece]) -> Shelf:
    groups, title, note, is_shared = kinds(pieces), set_title(pieces), set_note(game, pieces), _share(pieces)
    if pieces[0].set.spec.kind in ("card", "sheet"):
        return Shelf(title, note, [Exhibit(within(fan(spread(pieces, 3), 8, 0.45), 46, 27))])
    if len(groups) > _MOST_KINDS:
        return Shelf(title, note, [Exhibit(within(piece.picture(), 22, 16)) for piece in spread(pieces, 5)])
    # One scale for the set, so that its pieces can be compared.
    scale = min(0.75, *(min(34 / piece.width, 19 / piece.height) for piece in pieces))
    exhibits = []
    for index, group in enumerate(groups):
        piece = group[index % len(group)]
        count = (is_shared and _share(group)) or count_of(group)
        label = [Span(kind_name(piece)), Span(f"\n×\u00a0{count:,}", color=MUTED)] if len(groups) > 1 else []
        size = max(scale, min(0.8, 9 / max(piece.width, piece.height)))
        exhibits.append(Exhibit(within(piece.picture(), piece.width * size, piece.height * size), label))
    return Shelf(title, note, exhibits)
