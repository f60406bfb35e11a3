"""The odds of one matchup, as expressions, checks and reports see them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct

from rtw_print.expr.functions import percent, round_half_away
from rtw_print.expr.values import Fields, Record, show
from rtw_print.model.table_loading import humanize

Outcome = str | int
FORBIDDEN_MARK = "×"
# An outcome cannot have one of these names, since both are fields of a matchup.
FIELDS = ("allowed", "condition", "reason", "mark", "chance", "strength", "outcomes", "at_least")


class Odds(Struct, frozen=True):
    """What the dice give. `chance` is that of success, and `figures` are the kind's own, such as `needs`."""

    chances: Mapping[Outcome, Fraction]
    chance: Fraction
    strength: Fraction
    figures: Mapping[str, Any] = {}


class Permission(Struct, frozen=True):
    allowed: bool = True
    note: str = ""
    mark: str = ""


class Matchup(Fields):
    """`strength` is one number that is higher when the first role does better."""

    __slots__ = ("allowed", "chance", "chances", "condition", "figures", "mark", "reason", "roles", "strength")

    def __init__(self, roles: Mapping[str, Any], odds: Odds, permission: Permission) -> None:
        self.roles, self.chances, self.figures = roles, odds.chances, odds.figures
        self.chance, self.strength = odds.chance, odds.strength
        self.allowed, self.mark = permission.allowed, permission.mark
        self.condition, self.reason = (permission.note, "") if permission.allowed else ("", permission.note)

    @property
    def is_hopeless(self) -> bool:
        """It can achieve nothing at all."""
        return self.strength == 0

    @property
    def is_certain(self) -> bool:
        """It succeeds, and the dice change nothing."""
        return self.chance == 1 and ("mean" not in self.figures or len(self.chances) == 1)

    @property
    def outcomes(self) -> tuple[Record, ...]:
        def describe(outcome: Outcome, chance: Fraction) -> Record:
            name = humanize(outcome) if isinstance(outcome, str) else show(outcome)
            return Record(name, {"id": outcome, "name": name, "chance": chance})

        return tuple(describe(outcome, chance) for outcome, chance in self.chances.items())

    def at_least(self, least: int) -> Fraction:
        if "mean" not in self.figures:
            raise TypeError("at_least needs outcomes that are numbers")
        return sum((chance for outcome, chance in self.chances.items() if int(outcome) >= least), Fraction(0))

    def field(self, name: str) -> Any:
        if name in self.chances:
            return self.chances[name]
        if name in FIELDS:
            return getattr(self, name)
        return self.figures[name] if name in self.figures else self.roles[name]

    def field_names(self) -> Iterable[str]:
        return [*(name for name in self.chances if isinstance(name, str)), *self.figures, *FIELDS, *self.roles]

    def __str__(self) -> str:
        """The chance of success, or the mean where outcomes are numbers."""
        return show(round_half_away(self.figures["mean"], 2)) if "mean" in self.figures else percent(self.chance)
