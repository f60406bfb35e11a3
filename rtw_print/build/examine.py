"""Reads and checks a game: the first half of every command."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from rtw_print.build.jobs import making_jobs
from rtw_print.findings import Finding, Report
from rtw_print.kit import Kit, UnreadableBoard
from rtw_print.model.game import load_game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.referee import judge
from rtw_print.referee.check import Case
from rtw_print.referee.waivers import Waived, apply_waivers
from rtw_print.source.folder import read_text

NO_OPTIONS = PrintSpec()


class Examination(Struct):
    """`kit` and `case` are None if the game's data cannot be read. `case` holds what the referee worked out."""

    kit: Kit | None
    report: Report
    case: Case | None = None

    @property
    def findings(self) -> list[Finding]:
        """Those that are not waived, by file and line. Putting jobs on paper may add more."""
        return sorted(self._verdict()[0], key=_position)

    @property
    def waived(self) -> list[Waived]:
        return sorted(self._verdict()[1], key=lambda waived: _position(waived.finding))

    @property
    def has_errors(self) -> bool:
        return bool(self.report.error_count) and any(finding.severity == "error" for finding in self._verdict()[0])

    def read_chapters(self) -> None:
        if self.kit:
            _ = self.kit.manuscript

    def call_referee(self, prose: Sequence[Path] = ()) -> None:
        """`prose` names text files outside the game, to be checked against it."""
        if self.kit:
            texts = []
            for path in prose:
                with self.report.catching():
                    texts.append(read_text(path))
            self.case = Case(self.kit, texts)
            judge(self.case)

    def _verdict(self) -> tuple[list[Finding], list[Waived]]:
        waivers = self.kit.game.spec.waivers if self.kit else ()
        return apply_waivers(self.report, waivers) if waivers else (list(self.report), [])


def examine(folder: Path, command_line: PrintSpec = NO_OPTIONS) -> Examination:
    examination = read_kit(folder, command_line)
    examination.read_chapters()
    examination.call_referee()
    return examination


def examine_on_paper(folder: Path, prose: Sequence[Path]) -> Examination:
    """Also lays out every job, which finds whatever else a build would."""
    examination = read_kit(folder, NO_OPTIONS)
    if kit := examination.kit:
        referee = partial(examination.call_referee, prose)
        with making_jobs(kit, kit.job_names, referee, lambda document: b"", lambda step, done: None):
            pass
    return examination


def read_kit(folder: Path, command_line: PrintSpec) -> Examination:
    """The first step of `examine`: the data, the boards and the pieces."""
    report, kit = Report(), None
    if game := load_game(folder, report):
        with suppress(UnreadableBoard), report.catching(game.spec.print.place or game.spec.place):
            kit = Kit(game, report, command_line)
    return Examination(kit, report)


def _position(finding: Finding) -> tuple[str, int, int]:
    place = finding.place
    return (str(place.file.path), place.line, place.column) if place else ("", 0, 0)
