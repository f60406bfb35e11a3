"""Finds what OLD names: a kept baseline, an earlier build's folder or a git revision."""

import os
import tempfile
from pathlib import Path

from msgspec import Struct

from rtw_print.build.examine import examine
from rtw_print.build.kept import kept_files
from rtw_print.build.manifest import MANIFEST, read_manifest
from rtw_print.build.record import RECORD, Baseline, read_baseline
from rtw_print.build.recording import Recorder
from rtw_print.changes.git import copy_out, find_commit
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.print_spec import PrintSpec


class Old(Struct, frozen=True):
    """`source` is for the designer, and `name` for the hand-out, which must show no path."""

    baseline: Baseline
    source: str
    name: str


def find_old(old: str, game: Path, kept: Path, command_line: PrintSpec) -> Old:
    """A revision was never printed, so it takes the options of the command line."""
    names = kept_files(kept)
    if old in names:
        return Old(read_baseline(names[old]), f"the baseline kept as {old}", old)
    folder = Path(old).parent if Path(old).name == MANIFEST else Path(old)
    is_folder = os.path.isdir(folder)  # noqa: PTH112 (Path.is_dir raises for a name that is too long.)
    if is_folder and (manifest := read_manifest(folder)):
        if not manifest.record or not (folder / RECORD).is_file():
            hint = "Copy the whole folder, or compare with a kept name or a git revision."
            raise Fault("missing-file", f"the build in {folder} has no {RECORD}, which says what it printed.", hint)
        return Old(read_baseline(folder / RECORD), f"the build in {folder}", "the earlier print")
    if commit := find_commit(game, old):
        return Old(_at_commit(game, commit, command_line), f"revision {old} ({commit[:10]})", f"revision {commit[:7]}")
    what = f"a folder with no {MANIFEST}" if is_folder else "not a kept name, a build's folder or a git revision"
    hint = did_you_mean(old, names) or "Save a baseline with: rtw-print build --keep NAME"
    raise Fault("wrong-call", f"'{old}' is {what}.", hint)


def _at_commit(game: Path, commit: str, command_line: PrintSpec) -> Baseline:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / game.resolve().name  # A game with no title takes its folder's name.
        copy_out(game, commit, folder)
        examination = examine(folder, command_line)
        if kit := examination.kit:
            return Recorder(kit, kit.pieces).whole_game()
        first = next(finding for finding in examination.findings if finding.severity == "error")
        where = f"{first.place.file.path.name}:{first.place.line}: " if first.place else ""
        message = f"the game cannot be read at revision {commit[:10]}: {where}{first.message}"
        raise Fault("unreadable-file", message, "Choose another revision.")
