"""How game.yaml declares contests."""

from typing import ClassVar, Literal

from msgspec import Struct

from rtw_print.expr import Expression, Template
from rtw_print.findings import Place
from rtw_print.source.yaml_file import Scalar


class RoleSpec(Struct, frozen=True, kw_only=True):
    """Someone or something that takes part. A lone expression or list is its `from`."""

    shorthand: ClassVar[str] = "from"
    place: Place
    from_: Expression | tuple[Scalar, ...]
    """Its choices: a table, an expression that may use the roles above it, or a list of words or numbers."""
    default: Scalar | None = None
    """The choice to use when none is named."""


class PermissionSpec(Struct, frozen=True, kw_only=True):
    """Who may attack what. The first rule that applies decides; one with only `when` allows."""

    place: Place
    when: Expression
    """The matchups that it applies to."""
    forbidden: Template | None = None
    """Why they are not allowed."""
    condition: Template | None = None
    """A short note on when they are allowed: `only if abandoned`."""


class TotalSpec(Struct, frozen=True, kw_only=True):
    """A total against a number or another total."""

    place: Place
    roll: Expression
    """Dice and what is added to them: `2d6 + attacker.skill`."""
    against: Expression | None = None
    """A number or another roll. Left out, the outcome is the total itself."""
    above: Scalar | None = None
    """The name of the outcome when the roll is higher."""
    equal: Scalar | None = None
    """The name of the outcome on a tie. It may be the same as another."""
    below: Scalar | None = None
    """The name of the outcome when the roll is lower."""


class PoolsSpec(Struct, frozen=True, kw_only=True):
    """Two handfuls of dice, paired die by die. The outcome is the number of hits."""

    place: Place
    attack: Expression
    """How many dice the attacker rolls."""
    defense: Expression
    """How many dice the defender rolls."""
    ties: Literal["block", "hit", "reroll"]
    """What a pair of equal dice does."""
    die: Expression = Expression("d6")
    """The kind of die."""
    pairing: Literal["blind", "highest"] = "blind"
    """Whether dice are paired as they come, or highest with highest."""
    spare: Literal["hit", "miss"] = "hit"
    """What an attack die does when no defense die is left to meet it."""


class FighterSpec(Struct, frozen=True, kw_only=True):
    """One side of an exchange of strikes."""

    place: Place
    health: Expression
    """How much damage kills this side."""
    strikes: Expression
    """How many times this side strikes. At 0, the keys below are not worked out."""
    roll: Expression
    """This side's roll to hit."""
    against: Expression
    """The number or roll that it must beat."""
    damage: Expression
    """The number or roll that each of its hits deals."""


class StrikesSpec(Struct, frozen=True, kw_only=True):
    """Two sides strike in turn, until one dies or both run out of strikes."""

    place: Place
    attacker: FighterSpec
    """The side that strikes first."""
    defender: FighterSpec
    """The side that strikes second."""
    ties: Literal["miss", "hit"]
    """What a roll to hit does when it equals what it is against."""


class ContestSpec(Struct, frozen=True, kw_only=True):
    """A dice rule. It has exactly one of `total`, `pools`, `strikes` and `flow`."""

    place: Place
    title: str = ""
    """By default, its id."""
    roles: dict[Scalar, RoleSpec] = {}
    """Who and what takes part: first the one who acts, then the one acted on."""
    let: dict[Scalar, Expression] = {}
    """Names for values that the rest uses. Each may use the roles, and the names above it."""
    total: TotalSpec | None = None
    """A total against a number or another total."""
    pools: PoolsSpec | None = None
    """Dice paired one by one."""
    strikes: StrikesSpec | None = None
    """Alternating strikes against health."""
    flow: Scalar | None = None
    """The id of a flow. The outcomes are its ends."""
    success: tuple[Scalar, ...] = ()
    """The outcomes that the first role wants; by default the first outcome."""
    permissions: tuple[PermissionSpec, ...] = ()
    """Matchups that are forbidden, or allowed on a condition."""
