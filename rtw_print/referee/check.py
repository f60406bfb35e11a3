"""What a check is: a function that makes remarks on a game, and whose docstring is its page in the manual."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec import Struct

from rtw_print.expr.functions import listed
from rtw_print.findings import Place, Severity, SourceFile
from rtw_print.kit import Kit

_Study = TypeVar("_Study")


class Case:
    """The game before the referee. `extra_prose` are files that are no part of it, to be read against it."""

    def __init__(self, kit: Kit, extra_prose: Iterable[SourceFile] = ()) -> None:
        self.kit, self.game, self.report = kit, kit.game, kit.report
        self.extra_prose = tuple(extra_prose)
        self._studies: dict[Callable[[Case], Any], Any] = {}

    def study(self, work: "Callable[[Case], _Study]") -> _Study:
        """Work that several checks share is done once."""
        if work not in self._studies:
            self._studies[work] = work(self)
        return self._studies[work]  # type: ignore[no-any-return]


class Remark(Struct, frozen=True):
    """A finding, before its check gives it a name and a severity."""

    subject: str
    place: Place | None
    message: str
    hint: str


Judge = Callable[[Case], Iterable[Remark]]


class Check(Struct, frozen=True):
    name: str
    severity: Severity
    judge: Judge


def check(severity: Severity) -> Callable[[Judge], Check]:
    """The docstring is a summary line, more text, and a `diff` block: a game that fails, with its fix."""
    return lambda judge: Check(judge.__name__.replace("_", "-"), severity, judge)


def some(items: Iterable[object], most: int = 4) -> str:
    """A list for a message, cut short if it is long."""
    names = [str(item) for item in items]
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} more"])
