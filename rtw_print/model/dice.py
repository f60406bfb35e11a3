"""Dice as designers write them: 2d6+1, or in a contest `d6 + attacker.skill`."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from rtw_print import limits
from rtw_print.expr import Expression, Scope
from rtw_print.expr.values import Fields, is_blank, show
from rtw_print.findings import Fault, over_limit

_DICE = re.compile(r"(\d{0,9})d(\d{1,9})(?:\s*([-+])\s*(\d{1,9}))?")
_DICE_IN_CODE = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])(\d{0,9}d\d{1,9})\b""", re.IGNORECASE)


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

    def __add__(self, other: Any) -> Any:
        return as_roll(self) + other

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return as_roll(self) - other

    def __rsub__(self, other: Any) -> Any:
        return other - as_roll(self)

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, Dice) else other == self.text

    def __hash__(self) -> int:
        return hash((self.count, self.sides, self.bonus))

    def __str__(self) -> str:
        return self.text


class Roll(Struct, frozen=True):
    """A sum of dice and a number. `dice` holds each die's sides, negative if it is subtracted."""

    dice: tuple[int, ...] = ()
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(1, sides) for sides in self.dice)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(-1, sides) for sides in self.dice)

    def __add__(self, other: Any) -> "Roll":
        other = as_roll(other)
        if len(self.dice) + len(other.dice) > limits.DICE:
            raise over_limit("this roll has too many dice", limits.DICE)
        return Roll(tuple(sorted(self.dice + other.dice)), self.bonus + other.bonus)

    __radd__ = __add__

    def __neg__(self) -> "Roll":
        return Roll(tuple(-sides for sides in reversed(self.dice)), -self.bonus)

    def __sub__(self, other: Any) -> "Roll":
        return self + -as_roll(other)

    def __rsub__(self, other: Any) -> "Roll":
        return -self + as_roll(other)

    def __mul__(self, other: Any) -> "Roll":
        raise Fault("bad-expression", "dice cannot be multiplied", "For a number of dice, write dice(count, 6).")

    __rmul__ = __mul__

    def __str__(self) -> str:
        kinds = sorted(set(self.dice), reverse=True)
        parts = [f"{'-' if sides < 0 else '+'}{self.dice.count(sides)}d{abs(sides)}" for sides in kinds]
        return ("".join(parts) + (f"{self.bonus:+}" if self.bonus or not parts else "")).removeprefix("+")


def whole_number(value: Any) -> int:
    """A blank cell counts as 0."""
    if is_blank(value):
        return 0
    if not hasattr(value, "__round__") or value % 1:
        hint = "Round it, with round_down(…) or round_up(…)." if hasattr(value, "__round__") else ""
        raise Fault("wrong-type", f"'{'this' if callable(value) else show(value)}' is not a whole number", hint)
    return int(value)


def as_roll(value: Any) -> Roll:
    """Takes dice, their text, or a number."""
    if isinstance(value, str) and value:
        value = Dice(value)
    if isinstance(value, Dice):
        return Roll((value.sides,) * value.count, value.bonus)
    return value if isinstance(value, Roll) else Roll((), whole_number(value))


def _dice(count: Any, sides: Any = 6) -> Roll:
    return as_roll(f"{max(0, whole_number(count))}d{whole_number(sides)}")


class DiceExpression:
    """An expression in which `2d6` and `dice(count, 6)` may stand as values."""

    def __init__(self, expression: Expression) -> None:
        self.source, self.place = expression.source, expression.place
        self._written = [text for text in _DICE_IN_CODE.findall(self.source) if text]
        code = _DICE_IN_CODE.sub(lambda match: f"_{match[1]}" if match[1] else match[0], self.source)
        self._expression = Expression(code, self.place)
        self.names = self._expression.names

    def evaluate(self, scope: Scope) -> Any:
        try:
            dice = {f"_{text}": as_roll(text) for text in self._written}
            return self._expression.evaluate({"dice": _dice, **scope, **dice})
        except Fault as fault:
            message = fault.message.replace(self._expression.source, self.source)
            raise Fault(fault.check, message, fault.hint, fault.place or self.place) from None
