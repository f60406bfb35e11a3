"""manifest.json: the list of what a command wrote. People keep it, so only add optional fields."""

import re
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from rtw_print import limits
from rtw_print.findings import Fault
from rtw_print.source.folder import read_bytes

MANIFEST = "manifest.json"
FORMAT = 1
_PDF_NAME = re.compile(r"\w[\w -]*\.pdf")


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


class _AnyFormat(Struct):
    format: int


def read_manifest(folder: Path, name: str = MANIFEST) -> Manifest | None:
    """None where nothing has been built."""
    path = folder / name
    if not path.is_file():
        return None
    data = read_bytes(path, limits.TEXT_FILE_BYTES)
    try:
        if (stated := msgspec.json.decode(data, type=_AnyFormat).format) > FORMAT:
            message = f"{path} is in format {stated}, from a newer rtw-print."
            raise Fault("unknown-format", message, "Upgrade rtw-print, or build into another folder with --out.")
        manifest = msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError):
        manifest = None
    # Its names say what may be removed, so none may lead out of the folder.
    if manifest is None or not all(map(_PDF_NAME.fullmatch, manifest.files)):
        message = f"{path} is not a manifest that rtw-print wrote."
        raise Fault("unreadable-file", message, "Move it away, or build into another folder with --out.")
    return manifest
