"""What rows cost."""

from typing import Any

from rtw_print.expr.values import is_blank, show
from rtw_print.findings import Fault
from rtw_print.model.game import Game
from rtw_print.model.tables import Amounts, Row
from rtw_print.referee.check import Case
from rtw_print.referee.columns import named_columns

# So much of each resource. A game whose prices are plain numbers has the one resource None.
Purse = dict[Row | None, float]


def as_purse(value: Any, resource: Row | None = None) -> Purse | None:
    """None for a blank, or for text such as X."""
    if is_blank(value):
        return None
    if isinstance(value, Amounts):
        return {kind: amount for kind, amount in value.parts.items()}  # noqa: C416 (it widens the key's type)
    return ({resource: value} if value else {}) if isinstance(value, int | float) else None


class Prices:
    """`paid` has each row that can be bought, and `columns` has each table's price column."""

    def __init__(self, case: Case) -> None:
        self._game, self._spec = case.game, case.game.spec.economy
        self.columns = {table.id: key for table, key in _price_columns(case.game) if table.id in case.game.tables}
        rows = ((row, key) for name, key in self.columns.items() for row in case.game.tables[name])
        self.paid = {row: purse for row, key in rows if (purse := as_purse(row.cells[key])) is not None}
        self.has_worth = bool(self._spec and self._spec.worth)
        self._worths: dict[Row | None, float] = {None: 1}

    def text(self, row: Row) -> str:
        return show(row.cells[self.columns[row.table.id]])

    def number(self, row: Row) -> float | None:
        """Each resource counts for its `worth`, or else for 1. None if the row cannot be bought."""
        if row not in self.paid:
            return None
        return round(sum(amount * self._worth(resource) for resource, amount in self.paid[row].items()), 9)

    def _worth(self, resource: Row | None) -> float:
        if resource and resource not in self._worths:
            rule = self._spec and self._spec.worth
            worth = rule.evaluate({**self._game.scope, **resource.cells, "row": resource}) if rule else 1
            if not isinstance(worth, int | float):
                raise Fault(
                    "wrong-type", f"the worth of {resource} is not a number", place=rule.place if rule else None
                )
            self._worths[resource] = worth
        return self._worths[resource]


def _price_columns(game: Game) -> list[tuple[Any, str]]:
    if game.spec.economy and game.spec.economy.price:
        return named_columns(game, game.spec.economy.price)
    return [(table, "cost") for table in game.tables.values() if "cost" in table.columns]
