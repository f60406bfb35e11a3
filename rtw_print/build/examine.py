"""Reads and checks a game: the first half of every command."""

from pathlib import Path

from msgspec import Struct

from rtw_print.findings import Finding, Report
from rtw_print.kit import Kit
from rtw_print.model.game import load_game
from rtw_print.model.print_spec import PrintSpec

NO_OPTIONS = PrintSpec()


class Examination(Struct):
    """`kit` is None if the game's data cannot be read."""

    kit: Kit | None
    report: Report

    @property
    def findings(self) -> list[Finding]:
        """By file and line. Putting jobs on paper may add more."""
        return sorted(self.report, key=_position)

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)


def examine(folder: Path, command_line: PrintSpec = NO_OPTIONS) -> Examination:
    report, kit = Report(), None
    if game := load_game(folder, report):
        with report.catching(game.spec.print.place or game.spec.place):
            kit = Kit(game, report, command_line)
    return Examination(kit, report)


def _position(finding: Finding) -> tuple[str, int, int]:
    place = finding.place
    return (str(place.file.path), place.line, place.column) if place else ("", 0, 0)
