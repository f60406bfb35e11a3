"""Dice as designers write them: 2d6+1."""

import re
from collections.abc import Iterable

from rtw_print import limits
from rtw_print.expr.values import Fields
from rtw_print.findings import Fault, over_limit

_DICE = re.compile(r"(\d{0,9})d(\d{1,9})(?:\s*([-+])\s*(\d{1,9}))?")


class Dice(Fields):
    __slots__ = ("bonus", "count", "sides", "text")

    def __init__(self, text: str) -> None:
        match = _DICE.fullmatch(text.strip().lower().replace("−", "-"))
        if not match or int(match[2]) < 1:
            raise Fault("wrong-type", f"'{text}' is not a roll of dice", "Write it like d6, 2d6 or 2d6+1.")
        self.text, self.count, self.sides = text, int(match[1] or 1), int(match[2])
        self.bonus = int(f"{match[3]}{match[4]}") if match[3] else 0
        if self.count > limits.DICE:
            raise over_limit(f"'{text}' has too many dice", limits.DICE)
        if self.sides > limits.DIE_SIDES:
            raise over_limit(f"'{text}' has too many sides", limits.DIE_SIDES)

    def field(self, name: str) -> float:
        return self._fields()[name]

    def field_names(self) -> Iterable[str]:
        return self._fields()

    def _fields(self) -> dict[str, float]:
        lowest, highest = self.count + self.bonus, self.count * self.sides + self.bonus
        parts = {"count": self.count, "sides": self.sides, "bonus": self.bonus}
        return {**parts, "lowest": lowest, "highest": highest, "mean": (lowest + highest) / 2}

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, Dice) else other == self.text

    def __hash__(self) -> int:
        return hash((self.count, self.sides, self.bonus))

    def __str__(self) -> str:
        return self.text
