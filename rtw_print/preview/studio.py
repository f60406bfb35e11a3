"""Reads the game again after each save, and keeps what the page shows of it."""

import gc
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from time import sleep

from rtw_print.backends.svg import write_svg
from rtw_print.build.examine import Examination, read_kit
from rtw_print.build.printing import print_document
from rtw_print.findings import Fault, Report
from rtw_print.kit import RULEBOOK, Kit
from rtw_print.model.print_spec import PrintSpec
from rtw_print.preview.addresses import Addresses
from rtw_print.preview.bulletin import Bulletin
from rtw_print.preview.findings import list_findings
from rtw_print.preview.views import View, boards_view, pages_view, pieces_view
from rtw_print.referee.vision import VISIONS

# These errors leave a drawing whole, and the designer must see it to mend them. Any other may leave a hole.
_VISIBLE_ERRORS = ("text-overflow", "missing-glyph", "unsupported-script", "false-claim")
# Pauses, in seconds: for the browser to fetch what was just posted, and for an editor to finish a save in steps.
_BROWSERS_TURN, _EDITORS_TURN, _NO_PAUSE = 0.12, 0.15, 0.002


class Studio:
    """A reading goes in steps, the pieces first. Between steps, requests are served and a newer save takes over."""

    def __init__(self, folder: Path, command_line: PrintSpec, on_checked: Callable[[Examination], None]) -> None:
        self.bulletin = Bulletin()
        self._folder, self._command_line, self._on_checked = folder, command_line, on_checked
        self._saves: SimpleQueue[set[Path] | BaseException] = SimpleQueue()
        # Neither a kit nor a font's glyphs can be shared by threads, but each can work beside the other.
        self._kit_lock, self._glyph_lock = Lock(), Lock()
        self._examination = Examination(None, Report())
        self._steps: Iterator[float] = iter(())
        self._views: dict[str, View] = {}
        self._good: set[str] = set()
        self._held: set[str] = set()
        self._reading = 0
        self.bulletin.post(visions=VISIONS, game={"title": folder.resolve().name, "files": []})
        self._post_status(is_busy=True)

    def notice(self, saved: set[Path] | BaseException) -> None:
        """From any thread. An error is raised from `work`."""
        self._saves.put(saved)

    def work(self) -> None:
        """Until it is interrupted."""
        while True:
            try:
                saved = self._saves.get(timeout=0.5)  # On Windows, Ctrl-C cannot end a wait with no limit.
            except Empty:
                continue
            if isinstance(saved, BaseException):
                raise saved
            if self._saves.empty():
                with self._kit_lock:
                    self._steps = self._guarded(self._read(any(path.suffix == ".md" for path in saved)))
                while self._saves.empty() and (pause := self._step()):
                    sleep(pause)
                if self._saves.empty() or self._reading % 8 == 0:
                    gc.collect()  # A kit is full of cycles, and this is the time when nobody waits.

    def svg(self, address: str, guides: bool) -> bytes | None:
        for view in list(self._views.values()):
            if art := view.art.get(address):
                with self._glyph_lock:
                    return write_svg(art(guides)).encode()
        return None

    def patch_address(self, key: str) -> str | None:
        with self._kit_lock:
            patch = self._views["boards"].patches.get(key) if "boards" in self._views else None
            return patch() if patch else None

    def pdf(self, name: str) -> bytes | None:
        """Of the game as it is now, which is first checked to the end. With errors, it is stamped as a draft."""
        with self._kit_lock:
            for _ in self._steps:
                pass
            if (kit := self._examination.kit) is None:
                raise Fault("unreadable-file", "The game cannot be read, so there is no PDF.", "Mend its errors first.")
            job = kit.job(name) if name in kit.job_names else None
            return print_document(kit, job.document, self._examination.has_errors) if job else None

    def _step(self) -> float:
        with self._kit_lock:
            gc.disable()  # It would add a third to the time, and find nothing.
            try:
                return next(self._steps, 0)
            finally:
                gc.enable()

    def _guarded(self, steps: Iterator[float]) -> Iterator[float]:
        """Even a fault in rtw-print itself must not end the preview, since the next save may avoid it."""
        try:
            yield from steps
        except Exception as error:
            traceback.print_exc()
            self._examination = Examination(None, Report())
            message = f"rtw-print itself failed while reading the game: {error!r}"
            hint = "Undo the last edit, and please report what the terminal shows."
            self._examination.report.error("internal-error", message, None, hint)
            self._held = set(self._views)
            self._finish()

    def _read(self, is_chapter_saved: bool) -> Iterator[float]:
        """Each step gives the pause that should follow it."""
        self._reading += 1
        self._post_status(is_busy=True)
        was_broken = bool(self._held) or self._examination.kit is None
        self._examination = examination = read_kit(self._folder, self._command_line)
        kit, addresses = examination.kit, Addresses()
        is_whole = kit is not None and not _has_holes(examination.report)
        if not is_whole:
            yield _EDITORS_TURN
        if kit is None:
            self._held = set(self._views)
            self._finish()
            return
        self._show("pieces", is_whole, lambda: pieces_view(kit, addresses))
        self._show("boards", is_whole, lambda: boards_view(kit, addresses))
        self._post_game(kit)
        if was_broken or not is_whole:
            self._post_errors()
        yield _NO_PAUSE if is_chapter_saved else _BROWSERS_TURN

        examination.read_chapters()
        is_book_whole = not _has_holes(examination.report)
        book = [name for name in kit.job_names if name == RULEBOOK]
        others = [name for name in kit.job_names if name != RULEBOOK]

        def show_pages(tab: str, is_whole: bool, names: list[str]) -> None:
            self._show(tab, is_whole, lambda: pages_view(kit, filter(None, map(kit.job, names)), addresses))

        if is_chapter_saved:
            show_pages("rulebook", is_book_whole, book)
            yield _BROWSERS_TURN
        examination.call_referee()
        if examination.has_errors:
            self._post_errors()
        for name in kit.job_names:
            yield _NO_PAUSE
            kit.job(name)
        if not is_chapter_saved:
            show_pages("rulebook", is_book_whole, book)
        show_pages("sheets", is_whole, others)
        self._finish()

    def _show(self, tab: str, is_whole: bool, make: Callable[[], View]) -> None:
        """A view with holes never replaces a good one."""
        if not is_whole and tab in self._good:
            self._held.add(tab)
            return
        self._views[tab] = view = make()
        self._held.discard(tab)
        self._good |= {tab} if is_whole else set()
        self.bulletin.post(**{tab: view.listing})

    def _post_game(self, kit: Kit) -> None:
        spec = kit.game.spec
        game = {"title": kit.game.title, "version": spec.version, "paper": kit.options.paper, "files": kit.job_names}
        self.bulletin.post(game=game)

    def _post_status(self, is_busy: bool, **parts: object) -> None:
        status = {"reading": self._reading, "busy": is_busy, "held": sorted(self._held)}
        self.bulletin.post(**parts, status=status | {"readable": self._examination.kit is not None})

    def _post_errors(self) -> None:
        self._post_status(is_busy=True, findings=list_findings(self._examination, self._folder, errors_only=True))

    def _finish(self) -> None:
        self._post_status(is_busy=False, findings=list_findings(self._examination, self._folder))
        self._on_checked(self._examination)


def _has_holes(report: Report) -> bool:
    return any(finding.severity == "error" and finding.check not in _VISIBLE_ERRORS for finding in report)
