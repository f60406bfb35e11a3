"""A game's whole kit: its pieces, boards and chapters, and the print jobs that they make."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from rtw_print.components.boards import Areas, make_boards
from rtw_print.components.piece import Piece
from rtw_print.components.pieces import make_pieces
from rtw_print.components.workshop import Workshop
from rtw_print.findings import Report, did_you_mean
from rtw_print.model.game import Game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.odds import load_contests
from rtw_print.parallel import Errand, has_second_core
from rtw_print.press.job import Job
from rtw_print.press.options import resolve_options
from rtw_print.press.poster import board_jobs
from rtw_print.press.sheets import impose
from rtw_print.rulebook.manuscript import Manuscript, compile_chapters, read_chapters

RULEBOOK, BOOKLET, ASSEMBLY = "rulebook", "rulebook-booklet", "assembly"
_FILE_NAME = re.compile(r"\w[\w -]{0,60}")
# Characters of chapters that take longer to compile than a second process takes to start.
_WORTH_A_PROCESS = 4000


class UnreadableBoard(Exception):
    """The cause is reported. Going on would bury it under errors from everything that names the board."""


class Kit:
    """Making it draws every piece. Chapters are read, and a job is put on paper, only when asked for."""

    def __init__(self, game: Game, report: Report, command_line: PrintSpec) -> None:
        self.game, self.report, self.command_line = game, report, command_line
        self.options = resolve_options(command_line.over(game.spec.print))
        self.workshop = workshop = Workshop(game, report)
        is_long = bool(game.spec.pieces) and sum(len(file.text) for file in game.chapters) > _WORTH_A_PROCESS
        with Errand(partial(compile_chapters, game.chapters), is_long and has_second_core()) as compiling:
            workshop.scope["odds"] = self.contests = load_contests(game, report)
            self.boards = make_boards(workshop)
            if len(self.boards) < len(game.spec.boards):
                raise UnreadableBoard
            workshop.scope["boards"] = Areas("boards", self.boards)
            self.pieces = make_pieces(workshop)
            self._chapter_code = compiling.result() if compiling.is_under_way else {}
        self._makers: dict[str, Callable[[], Job]] = {}
        self._jobs: dict[str, Job | None] = {}
        self.choose(self.pieces)
        self.all_job_names = self.job_names
        for name in game.spec.files:
            if name not in (*self._makers, BOOKLET):
                message = f"the game prints no file '{name}'"
                report.error("unknown-reference", message, name.place, did_you_mean(name, self._makers))

    @cached_property
    def manuscript(self) -> Manuscript:
        with self.report.catching(self.game.spec.place):
            return read_chapters(self.workshop, self.pieces, self.boards, self._chapter_code)
        return Manuscript(())

    @property
    def job_names(self) -> list[str]:
        return list(self._makers)

    def choose(self, pieces: Sequence[Piece]) -> None:
        """Sets which pieces the jobs print."""
        others: dict[str, Callable[[], Job]] = dict(board_jobs(self.workshop, self.boards, self.options))
        if self.game.chapters:
            others[RULEBOOK] = self._rulebook
            others |= {BOOKLET: self._booklet} if self.options.booklet else {}
        others[ASSEMBLY] = partial(self._assembly, pieces)
        files: dict[str, list[Piece]] = {}
        for piece in pieces:
            files.setdefault(piece.set.file, []).append(piece)
        self._makers, self._jobs = {}, {}
        for name, members in files.items():
            spec, taken = members[0].set.spec, [*others, *self._makers, RULEBOOK, BOOKLET]
            if not _FILE_NAME.fullmatch(name) or name.lower() in map(str.lower, taken):
                hint = "Use letters, digits and dashes, without .pdf, in a name that no other file has."
                place = spec.file.place if spec.file else spec.place
                self.report.error("bad-name", f"pieces cannot go in a file named '{name}'", place, hint)
            else:
                self._makers[name] = partial(impose, self.workshop, name, members, self.command_line)
        self._makers |= others

    def job(self, name: str) -> Job | None:
        """None if it cannot be made, which is reported."""
        if name not in self._jobs:
            self._jobs[name] = None
            with self.report.catching(self.game.spec.place):
                self._jobs[name] = self._makers[name]()
        return self._jobs[name]

    def adopt(self, job: Job) -> None:
        """Takes a job that another process made."""
        self._jobs[job.name] = job

    def _rulebook(self) -> Job:
        from rtw_print.rulebook.book import set_rulebook

        document = set_rulebook(self.workshop, self.manuscript, self.options.width, self.options.height)
        return Job(RULEBOOK, document, len(document.pages), ("pages",), "Plain paper", "The rules")

    def _booklet(self) -> Job:
        from rtw_print.press.booklet import booklet
        from rtw_print.rulebook.book import set_rulebook

        short, long = sorted((self.options.width, self.options.height))
        document = booklet(set_rulebook(self.workshop, self.manuscript, long / 2, short), self.options)
        job = Job(BOOKLET, document, len(document.pages) // 2, ("booklet",), "Plain paper", "The rules, to fold")
        return replace(job, optional=True)

    def _assembly(self, pieces: Sequence[Piece]) -> Job:
        from rtw_print.rulebook.assembly import assembly_guide

        jobs = [job for name in self._makers if name != ASSEMBLY and (job := self.job(name))]
        document = assembly_guide(self.workshop, jobs, pieces, self.options)
        return Job(ASSEMBLY, document, len(document.pages), ("pages",), "Plain paper", "How to make the kit")
