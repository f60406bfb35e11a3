"""Picks pieces by COLUMN=VALUE."""

from collections.abc import Sequence
from typing import Any

from rtw_print.components.piece import Piece
from rtw_print.expr.values import is_blank, show
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.tables import Row, Table
from rtw_print.source.records import to_id


def select_pieces(pieces: Sequence[Piece], conditions: Sequence[str]) -> list[Piece]:
    """A piece must match one value of each column named.

    A piece that has no such column is kept: asking for two sides still prints what all sides share.
    """
    asked: dict[str, list[str]] = {}
    for condition in conditions:
        column, equals, value = condition.partition("=")
        if not equals:
            raise Fault("wrong-call", f"--where {condition} is not COLUMN=VALUE", "Try --where id=NAME.")
        asked.setdefault(to_id(column), []).append(value)
    chosen = list(pieces)
    for column, values in asked.items():
        named = (piece.sources.get(column) for piece in pieces if isinstance(piece.set.spec.each, dict))
        tables = {row.table for row in named if isinstance(row, Row)}
        spellings = {piece: _spellings(piece, column, tables) for piece in pieces}
        if all(found is None for found in spellings.values()):
            columns = {key for piece in pieces for row in piece.rows for key in (*row.cells, *piece.sources)}
            raise Fault("wrong-call", f"no piece has a column '{column}'.", did_you_mean(column, sorted(columns)))
        known = set[str]().union(*filter(None, spellings.values()))
        wanted = set()
        for value in values:
            for part in [value] if _plain(value) in known else value.split(","):
                if _plain(part) not in known:
                    hint = did_you_mean(_plain(part), sorted(known))
                    raise Fault("wrong-call", f"no piece has {column}={part}.", hint)
                wanted.add(_plain(part))
        chosen = [piece for piece in chosen if (found := spellings[piece]) is None or found & wanted]
    if conditions and not chosen:
        raise Fault("wrong-call", f"no piece matches all of {', '.join(conditions)}.")
    return chosen


def _plain(text: str) -> str:
    return text.strip().casefold()


def _spellings(piece: Piece, column: str, tables: set[Table]) -> set[str] | None:
    """Every way to type the piece's values in this column; None if it has no such column.

    A row of one of `tables` is a value too, since another set's `each` gives such rows this name.
    """
    values: list[Any] = [row.cells[column] for row in piece.rows if column in row.cells]
    values += [row for row in piece.rows if row.table in tables]
    if column in piece.sources and isinstance(piece.set.spec.each, dict):
        values.append(piece.sources[column])
    if column == "id":
        values += [piece.set.id, *(row.id for row in piece.rows)]
    if column == "name":
        values.append(piece.name)
    if not values:
        return None
    items = [item for value in values for item in (value if isinstance(value, tuple) else [value])]
    ids = {item.id for item in items if isinstance(item, Row)}
    return ids | {"" if is_blank(item) else _plain(show(item)) for item in items}
