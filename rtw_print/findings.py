"""What every stage reports: a finding, with its place in the designer's files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]


class SourceFile(Struct, frozen=True):
    """A file that was read. Its text is kept so that a finding can quote the line."""

    path: Path
    text: str = ""


class Place(Struct, frozen=True, gc=False):
    """Lines and columns count from 1. In a spreadsheet, `cell` is its address, such as Deck!C7."""

    file: SourceFile
    line: int = 1
    column: int = 1
    cell: str = ""


class Finding(Struct, frozen=True):
    """`subject` is what a waiver names: the id of a row, set of pieces, board, flow or term."""

    check: str
    severity: Severity
    message: str
    place: Place | None = None
    hint: str = ""
    subject: str = ""


class Fault(Exception):
    """A mistake in the game, raised where work cannot go on. Whoever knows the place reports it."""

    def __init__(self, check: str, message: str, hint: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.check, self.message, self.hint, self.place = check, message, hint, place


def over_limit(what: str, limit: int, place: Place | None = None) -> Fault:
    return Fault("over-limit", f"{what}: the limit is {limit:,}", "Make it smaller, or split it up.", place)


class Report:
    """Collects findings in order, each once."""

    def __init__(self) -> None:
        self._findings: dict[tuple[str, str, Place | None], Finding] = {}

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._findings.values())

    @property
    def error_count(self) -> int:
        return sum(finding.severity == "error" for finding in self)

    def add(self, finding: Finding) -> None:
        self._findings.setdefault((finding.check, finding.message, finding.place), finding)

    def error(self, check: str, message: str, place: Place | None, hint: str = "", subject: str = "") -> None:
        self.add(Finding(check, "error", message, place, hint, subject))

    def warn(self, check: str, message: str, place: Place | None, hint: str = "", subject: str = "") -> None:
        self.add(Finding(check, "warning", message, place, hint, subject))

    def fault(self, fault: Fault, place: Place | None = None, about: str = "", subject: str = "") -> None:
        """`place` is used where the fault has none; `about` says what was being worked on."""
        message = f"{about}: {fault.message}" if about else fault.message
        self.error(fault.check, message, fault.place or place, fault.hint, subject)

    @contextmanager
    def catching(self, place: Place | None = None, about: str = "", subject: str = "") -> Iterator[None]:
        """Reports a fault raised in the block and carries on after it, so one run finds them all."""
        try:
            yield
        except Fault as fault:
            self.fault(fault, place, about, subject)


def closest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only a faulty game pays for the import.

    spellings = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:100].lower(), spellings, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest choice, or else lists them if they are few."""
    choices = list(choices)
    if match := closest(word, choices):
        return f"Did you mean '{match}'?"
    return f"Choose from: {', '.join(choices)}." if 0 < len(choices) <= 25 else ""
