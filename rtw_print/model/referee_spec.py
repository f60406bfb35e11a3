"""What game.yaml tells the referee: terms, rules, rulings and waivers."""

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
