"""The lists of what a command wrote, such as manifest.json. People keep them, so only add optional fields."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from rtw_print import limits
from rtw_print.findings import Fault
from rtw_print.source.folder import read_bytes

MANIFEST = "manifest.json"
FORMAT = 1
_PDF_NAME = re.compile(r"\w[\w -]*\.pdf")
_EXPORTED_NAME = re.compile(r"\w[\w-]*\.(png|svg|pdf|csv|json)")


class FileEntry(Struct, frozen=True):
    sha256: str
    bytes: int
    pages: int
    sheets: int


def file_entry(data: bytes, pages: int, sheets: int) -> FileEntry:
    return FileEntry(sha256(data).hexdigest(), len(data), pages, sheets)


class Manifest(Struct, frozen=True, omit_defaults=True):
    """`record` is the SHA-256 of the record beside it, if there is one."""

    format: int
    game: str
    title: str
    version: str
    files: dict[str, FileEntry]
    record: str = ""

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=2) + b"\n"


class FileList(Struct, frozen=True):
    """What an export wrote. Each kind of export has its own, so that they can share a folder."""

    format: int
    files: list[str] = []


_Listing = TypeVar("_Listing", Manifest, FileList)


class AnyFormat(Struct):
    """All that a later release's file is sure to have."""

    format: int

    def refuse_past(self, known: int, path: Path, hint: str) -> None:
        if self.format > known:
            raise Fault("unknown-format", f"{path} is in format {self.format}, from a newer rtw-print.", hint)


def read_manifest(folder: Path, name: str = MANIFEST) -> Manifest | None:
    """None where nothing has been built."""
    return _read(folder / name, Manifest, _PDF_NAME, "a manifest")


def read_file_list(path: Path) -> set[str]:
    listing = _read(path, FileList, _EXPORTED_NAME, "a list")
    return set(listing.files if listing else ())


def _read(path: Path, kind: type[_Listing], file_name: re.Pattern[str], what: str) -> _Listing | None:
    if not path.is_file():
        return None
    data, advice = read_bytes(path, limits.TEXT_FILE_BYTES), "or choose another folder with --out."
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        msgspec.json.decode(data, type=AnyFormat).refuse_past(FORMAT, path, f"Upgrade rtw-print, {advice}")
        listing = msgspec.json.decode(data, type=kind)
        # Its names say what may be removed, so none may lead out of the folder.
        if all(map(file_name.fullmatch, listing.files)):
            return listing
    raise Fault("unreadable-file", f"{path} is not {what} that rtw-print wrote.", f"Move it away, {advice}")
