"""Finds the pieces that a chapter names."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from rtw_print.components.piece import Piece
from rtw_print.expr.values import Record, show
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.tables import Row
from rtw_print.source.records import to_id


class PieceFinder:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = pieces
        self.by_set: dict[str, list[Piece]] = {}
        for piece in pieces:
            self.by_set.setdefault(piece.set.id, []).append(piece)

    @cached_property
    def _by_row(self) -> dict[int, list[Piece]]:
        """By identity, since rows of two tables may share an id."""
        found: dict[int, list[Piece]] = {}
        for piece in self.pieces:
            for row in piece.rows:
                found.setdefault(id(row), []).append(piece)
        return found

    def of_row(self, row: Row, set_id: str = "") -> Piece | None:
        """Pieces that are of the row come before those that only belong to it, as a side's units do."""
        pieces = [piece for piece in self._by_row.get(id(row), ()) if set_id in ("", piece.set.id)]
        return next((piece for piece in pieces if piece.rows[-1] is row), pieces[0] if pieces else None)

    def in_set(self, set_id: str) -> list[Piece]:
        if set_id not in self.by_set:
            raise Fault("unknown-reference", f"there is no set of pieces '{set_id}'", did_you_mean(set_id, self.by_set))
        return self.by_set[set_id]

    def find(self, what: Any, wanted: Mapping[str, Any]) -> list[Piece]:
        """A row or key gives one piece, and a set one of each kind. `wanted` may hold `set` and names from `each`."""
        if isinstance(what, Record) and "id" in what.fields:
            what = what.fields["id"]
        if isinstance(what, Row):
            found = self._by_row.get(id(what), [])
            found = sorted(found, key=lambda piece: piece.rows[-1] is not what)
        elif isinstance(what, str):
            set_id, *parts = what.split("/")
            found = [piece for piece in self.in_set(set_id) if set(parts) <= set(piece.key.split("/")[1:])]
        else:
            raise Fault("wrong-type", f"'{show(what)}' does not name a piece", "Give a row, or a set's id in quotes.")
        if not (chosen := [piece for piece in found if _matches(piece, wanted)]):
            conditions = "".join(f" with {name} {show(value)}" for name, value in wanted.items())
            hint = did_you_mean(show(what), [piece.key for piece in found or self.pieces[:2000]])
            raise Fault("unknown-reference", f"there is no piece of '{what}'{conditions}", hint)
        return [group[0] for group in kinds(chosen)] if isinstance(what, str) and "/" not in what else chosen[:1]


def _matches(piece: Piece, wanted: Mapping[str, Any]) -> bool:
    known = {**piece.sources, "set": piece.set.id}
    return all(name in known and _id(known[name]) == _id(value) for name, value in wanted.items())


def _id(value: Any) -> str:
    return value.id if isinstance(value, Row) else to_id(show(value))


def kinds(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """A set's pieces, grouped so that one unit in four colors is one kind."""
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(_kind(piece)[0], []).append(piece)
    return list(groups.values())


def kind_name(piece: Piece) -> str:
    return _kind(piece)[1]


def _kind(piece: Piece) -> tuple[str, str]:
    """Its id and name. In a product, the first name is the owner, and the last row after it is the kind."""
    _, *others = piece.sources.values() or [None]
    if not others:
        return piece.key, piece.name
    row = next((source for source in reversed(others) if isinstance(source, Row)), None)
    return (row.id, row.name) if row else (show(others[-1]), show(others[-1]))
