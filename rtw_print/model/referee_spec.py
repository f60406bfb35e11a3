"""What game.yaml tells the referee: terms, rules, the economy, balance, needs, rulings and waivers."""

from typing import ClassVar

from msgspec import Struct

from rtw_print.expr import Expression, Template
from rtw_print.findings import Place
from rtw_print.source.yaml_file import Scalar


class TermSpec(Struct, frozen=True, kw_only=True):
    """A word of the game's glossary. Lone text is its `means`."""

    shorthand: ClassVar[str] = "means"
    place: Place
    means: Template | None = None
    """The definition that the glossary prints."""
    avoid: tuple[Scalar, ...] = ()
    """Other words for the same thing, which the text should not use."""
    retired: str = ""
    """Why the term is no longer part of the game. The text should not use it."""


class RuleSpec(Struct, frozen=True, kw_only=True):
    """Something that must stay true. A lone expression is its `check`."""

    shorthand: ClassVar[str] = "check"
    place: Place
    check: Expression
    """What must be true."""
    each: Expression | None = None
    """The rows to check it for; left out, it is checked once."""
    where: Expression | None = None
    """Skips the rows for which this is false."""
    message: Template | None = None
    """What to say when it is not true."""


class EconomySpec(Struct, frozen=True, kw_only=True):
    """How things are bought. A column is named as `cost`, or as `robots.cost` for one table's alone."""

    place: Place
    price: tuple[Scalar, ...] = ()
    """The column that holds prices; `cost` by default. A row with a blank or `none` there cannot be bought."""
    start: Expression | None = None
    """What each player has at the start."""
    income: tuple[Scalar, ...] = ()
    """Columns and constants that hold what players gain. A number in a resource's own row is so much of it."""
    refunds: tuple[Scalar, ...] = ()
    """Columns that hold what players get back for a piece."""
    tokens: Scalar | None = None
    """The table of money pieces, with the columns `value` and, if there are several kinds, `resource`."""
    worth: Expression | None = None
    """What one of a resource is worth, from its row. With it, prices in different resources can be compared."""


class BalanceSpec(Struct, frozen=True, kw_only=True):
    """How rows are compared, besides by their price and their columns that say which way is `better`."""

    contests: tuple[Scalar, ...] | None = None
    """The contests in which rows attack each other; by default, each whose first two roles take rows."""
    abilities: tuple[Scalar, ...] = ()
    """Columns that hold abilities which those contests do not see. A row is never outdone by one that lacks its own."""


class NeedSpec(Struct, frozen=True, kw_only=True):
    """How many pieces of a set the game needs. A lone expression is its `total`."""

    shorthand: ClassVar[str] = "total"
    place: Place
    total: Expression | None = None
    """A number of pieces, or a list of rows, however many play."""
    per_player: Expression | None = None
    """The same for each player. It is added to `total`."""


class RulingSpec(Struct, frozen=True, kw_only=True):
    """A decision made where the source was silent or said two things."""

    place: Place
    question: Template
    """What was unclear."""
    decision: Template
    """How it is played."""
    topic: str = ""
    """The heading that it prints under."""


class WaiverSpec(Struct, frozen=True, kw_only=True):
    """A finding that the designer accepts."""

    place: Place
    check: Scalar
    """The check's name, as findings show it."""
    subject: tuple[Scalar, ...]
    """The id of the row, or other subject, that the finding names; or a list of them."""
    reason: str
    """Why it stays as it is."""
