"""How game.yaml declares flows."""

from typing import ClassVar, Literal

from msgspec import Struct

from rtw_print.expr import Expression, Template
from rtw_print.findings import Place
from rtw_print.source.yaml_file import Scalar


class BranchSpec(Struct, frozen=True, kw_only=True):
    """One way out of a question or a roll, under its label. A lone id is its `to`."""

    shorthand: ClassVar[str] = "to"
    place: Place
    to: Scalar | None = None
    """The id of the step that it leads to."""
    when: Expression | None = None
    """When it is taken, such as `roll >= 5`. The first branch that applies is taken."""


class StepSpec(Struct, frozen=True, kw_only=True):
    """One box of a flowchart, with exactly one of `do`, `ask` and `end`. Lone text is its `do`."""

    shorthand: ClassVar[str] = "do"
    place: Place
    do: Template | None = None
    """What to do."""
    ask: Template | None = None
    """A question, which its `branches` answer."""
    end: Template | None = None
    """How the flow ends here."""
    next: Scalar | None = None
    """The step that follows a `do`; by default the one below it."""
    roll: Expression | None = None
    """Dice whose result picks one of the `branches`."""
    keep: Literal["total", "lowest", "highest"] = "total"
    """Whether the result is the dice's total, or just one of them."""
    contest: Scalar | None = None
    """In place of `roll`, a contest whose outcomes are the labels of the `branches`."""
    branches: dict[Scalar, BranchSpec] = {}
    """The ways on, by label. Labels may hold expressions."""
    outcome: Scalar | None = None
    """What the odds call this end; by default its id. Several ends may share one."""


class FlowSpec(Struct, frozen=True, kw_only=True):
    """A procedure. It starts at its first step."""

    place: Place
    title: str = ""
    """By default, its id."""
    steps: dict[Scalar, StepSpec]
    """The steps, by id."""
