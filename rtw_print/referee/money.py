"""The amounts that move in a game, and which of them its tokens can show."""

from collections import defaultdict
from collections.abc import Iterator
from math import gcd

from msgspec import Struct

from rtw_print.expr.values import show
from rtw_print.findings import Fault, Place, did_you_mean
from rtw_print.model.tables import Amounts, Row
from rtw_print.referee.check import Case
from rtw_print.referee.columns import named_columns
from rtw_print.referee.prices import Prices, Purse, as_purse
from rtw_print.source.yaml_file import Scalar

# Small holdings are the hard ones to show, and the search meets them first.
_HOLDINGS_TRIED = 100
_LARGEST_TABULATED = 100_000


class Payment(Struct, frozen=True):
    """A price, income or refund, from one cell."""

    row: Row
    key: str
    purse: Purse

    @property
    def label(self) -> str:
        return f"{self.row}'s {self.key}" if self.row.name else self.key

    @property
    def subject(self) -> str:
        return self.key if self.row.table.id == "constants" else self.row.id

    @property
    def place(self) -> Place:
        return self.row.place(self.key)


class Money:
    """All empty in a game that declares no economy. `tokens` has the token rows of each resource."""

    def __init__(self, case: Case) -> None:
        self.prices: list[Payment] = []
        self.income: list[Payment] = []
        self.refunds: list[Payment] = []
        self.tokens: dict[Row | None, list[Row]] = {}
        self.start: Purse | None = None
        self._game = game = case.game
        if not (spec := game.spec.economy):
            return
        prices = case.study(Prices)
        self.prices = [Payment(row, prices.columns[row.table.id], purse) for row, purse in prices.paid.items()]
        cells = (payment.row.cells[payment.key] for payment in self.prices)
        self._resources = next((set(cell.resources.values()) for cell in cells if isinstance(cell, Amounts)), set())
        self.income, self.refunds = list(self._payments(spec.income)), list(self._payments(spec.refunds))
        if spec.start:
            self.start = as_purse(spec.start.evaluate(case.kit.workshop.scope))
            if self.start is None or (None in self.start) == bool(self._resources):
                hint = "Name a constant of the same type as the prices: a number, or amounts."
                raise Fault("wrong-type", "start is not an amount that could pay a price", hint, spec.start.place)
        if spec.tokens:
            self.tokens = self._tokens(spec.tokens)

    def _payments(self, names: tuple[Scalar, ...]) -> Iterator[Payment]:
        for table, key in named_columns(self._game, names):
            for row in table:
                if purse := as_purse(row.cells[key], row if row in self._resources else None):
                    yield Payment(row, key, purse)

    def _tokens(self, name: Scalar) -> dict[Row | None, list[Row]]:
        if name not in self._game.tables:
            hint = did_you_mean(name, self._game.tables)
            raise Fault("unknown-reference", f"there is no table '{name}'", hint, name.place)
        tokens: dict[Row | None, list[Row]] = defaultdict(list)
        for row in self._game.tables[name]:
            value, kind = row.cells.get("value"), row.cells.get("resource")
            resource = next((known for known in self._resources if kind in (known, known.name)), None)
            if not isinstance(value, int) or value < 1 or (self._resources and not resource):
                needs = "a whole value" + " and one of the resources" * bool(self._resources)
                raise Fault("wrong-type", f"the token {row} needs {needs}", place=row.place("value"))
            tokens[resource].append(row)
        return dict(tokens)

    def holdings(self, resource: Row | None) -> Iterator[tuple[float, str]]:
        """What a player can come to hold, soonest first, each with the way there."""
        changes: dict[float, str] = {}
        for sign, payments in ((-1, self.prices), (1, self.income), (1, self.refunds)):
            for payment in payments:
                if (amount := payment.purse.get(resource, 0)) and not amount % 1:
                    changes.setdefault(sign * amount, f" {'+−'[sign < 0]} {show(amount)} ({payment.label})")
        start = (self.start or {}).get(resource, 0)
        found, seen = [(start, f"{show(start)} at the start")], {start}
        for amount, way in found:
            yield amount, way
            for change, step in changes.items():
                if len(found) < _HOLDINGS_TRIED and amount + change >= 0 and amount + change not in seen:
                    seen.add(amount + change)
                    found.append((amount + change, way + step))


class Change:
    """The amounts that any number of tokens of these values add up to."""

    def __init__(self, values: list[int]) -> None:
        self.values, self._step = sorted(set(values)), gcd(*values)
        # Past the product of the least and the greatest, every multiple of the step can be made.
        self._bound = min(self.values[0] * self.values[-1] // self._step**2, _LARGEST_TABULATED)
        self._sums, mask = 1, (2 << self._bound) - 1
        for value in self.values:
            shift = value // self._step
            while shift <= self._bound:
                self._sums = (self._sums | self._sums << shift) & mask
                shift *= 2

    def can_show(self, amount: float) -> bool:
        steps, rest = divmod(abs(amount), self._step)
        return not rest and (steps > self._bound or bool(self._sums >> int(steps) & 1))


def amount_text(amount: float, resource: Row | None) -> str:
    return f"{show(amount)} {resource or ''}".strip()
