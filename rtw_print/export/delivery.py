"""Runs one export, and brings its folder up to date."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from rtw_print.build.destination import deliver
from rtw_print.build.examine import Examination
from rtw_print.build.jobs import Progress
from rtw_print.findings import Fault
from rtw_print.kit import Kit

FORMAT = 1
_FILE_NAME = re.compile(r"\w[\w-]*\.(png|svg|pdf|csv|json)")


class Export(Struct, frozen=True):
    """`notes` are lines for the designer: what the files are, and what was left out."""

    files: Mapping[str, bytes]
    notes: list[str]


Exporter = Callable[[Kit, Progress], Export]


class _Listing(Struct):
    format: int
    files: list[str] = []


def export(examination: Examination, exporter: Exporter, name: str, folder: Path, progress: Progress) -> Export | None:
    """None if the game's errors stop it. Each `name` keeps its own list of files, so exports can share a folder."""
    kit = examination.kit
    if kit is None or examination.has_errors:
        return None
    if not kit.pieces and not kit.boards:
        raise Fault("missing-key", f"{kit.game.title} has no pieces or boards to export.")
    listing = f".rtw-print-{name}"
    earlier = _listed(folder / listing)
    made = exporter(kit, progress)
    if examination.has_errors:
        return None
    files = {listing: msgspec.json.encode(_Listing(FORMAT, sorted(made.files))), **made.files}
    deliver(folder, files, {listing, *earlier}, sorted(earlier - files.keys()))
    return made


def _listed(path: Path) -> set[str]:
    if not path.is_file():
        return set()
    advice = "export into another folder with --out."
    try:
        listing = msgspec.json.decode(path.read_bytes(), type=_Listing)
    except (msgspec.DecodeError, UnicodeError, OSError):
        listing = None
    if listing and listing.format > FORMAT:
        message = f"{path} is in format {listing.format}, from a newer rtw-print."
        raise Fault("unknown-format", message, f"Upgrade rtw-print, or {advice}")
    # Its names say what may be removed, so none may lead out of the folder.
    if listing is None or not all(map(_FILE_NAME.fullmatch, listing.files)):
        raise Fault("unreadable-file", f"{path} is not a list that rtw-print wrote.", f"Move it away, or {advice}")
    return set(listing.files)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
