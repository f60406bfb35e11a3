"""Runs one export, and brings its folder up to date."""

from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from rtw_print.build.destination import deliver
from rtw_print.build.examine import Examination
from rtw_print.build.jobs import Progress
from rtw_print.build.manifest import FORMAT, FileList, read_file_list
from rtw_print.findings import Fault
from rtw_print.kit import Kit


class Export(Struct, frozen=True):
    """`notes` are lines for the designer: what the files are, and what was left out."""

    files: Mapping[str, bytes]
    notes: list[str]


Exporter = Callable[[Kit, Progress], Export]


def export(examination: Examination, exporter: Exporter, name: str, folder: Path, progress: Progress) -> Export | None:
    """None if the game's errors stop it. `name` names its list of files."""
    kit = examination.kit
    if kit is None or examination.has_errors:
        return None
    if not kit.pieces and not kit.boards:
        raise Fault("missing-key", f"{kit.game.title} has no pieces or boards to export.")
    listing = f".rtw-print-{name}"
    earlier = read_file_list(folder / listing)
    made = exporter(kit, progress)
    if examination.has_errors:
        return None
    files = {listing: msgspec.json.encode(FileList(FORMAT, sorted(made.files))), **made.files}
    deliver(folder, files, {listing, *earlier}, sorted(earlier - files.keys()))
    return made
