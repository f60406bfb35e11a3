"""The one way into a game's folder, so that a game can read nothing outside it."""

import os
import posixpath
import re
import stat
import unicodedata
from collections.abc import Sequence
from itertools import product
from pathlib import Path, PureWindowsPath

from rtw_print import limits
from rtw_print.findings import Fault, Place, SourceFile, closest, over_limit

# Looking for a near name is slow in a large folder, and a whole deck's pictures may be missing.
_HINTED_MISSES = 25
# Almost any bytes are valid Windows-1252, but no Western word looks like these: a run of accented letters,
# a sign or an accented capital inside it, or the remains of UTF-8.
_MISREAD = r"[À-ÖØ-öø-ÿ]{4}|[a-z](?:[À-ÖØ-ÞŠŽŸ]|[¡¢¤¥¦¨¯±³¶¸¹¼¾¿‚ƒ„ˆ˜‡‰][a-z])|Ã[¡-©³¶¼]|â€|[‚ƒ].[‚ƒ]"


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._root = path.resolve()
        self._misses = 0

    def locate(self, name: str, subfolders: Sequence[str] = ()) -> Path:
        """The file that a game names, once it is known to be an ordinary file inside the folder.

        If it is not where its name says, it may be in one of the `subfolders`.
        """
        relative = name.replace("\\", "/")
        # Text is read with composed accents, but a Mac may have saved the file's name without.
        for subfolder, spelling in product(("", *subfolders), (relative, unicodedata.normalize("NFD", relative))):
            path = self.path / subfolder / spelling
            if "\0" in name or PureWindowsPath(relative).anchor or not self._holds(path):
                hint = "Copy the file into the game's folder, and name it from there."
                raise Fault("outside-folder", f"'{name}' leads outside the game's folder", hint)
            # Unlike Path.is_file, this takes a name that is too long for the system as a missing file.
            if os.path.isfile(path):  # noqa: PTH113
                return path
        if os.path.exists(self.path / relative):  # noqa: PTH110
            raise Fault("unreadable-file", f"'{name}' is not an ordinary file", "Name a file, not a folder or device.")
        self._misses += 1
        nearby = self.files(posixpath.dirname(relative), "*.*") if self._misses <= _HINTED_MISSES else []
        found = [near.relative_to(self.path).as_posix() for near in nearby]
        near = closest(name, found)
        hint = f"Did you mean '{near}'?" if near else "Put it in the game's folder, and name it from there."
        raise Fault("missing-file", f"there is no file '{name}'", hint)

    def files(self, subfolder: str, pattern: str) -> list[Path]:
        """In name order, without the hidden and lock files that editors leave. Read them by `locate`."""
        folder = self.path / subfolder
        if not os.path.isdir(folder):  # noqa: PTH112
            return []
        if not self._holds(folder):
            return [folder / pattern]  # Not listed, yet not passed over in silence: `locate` refuses this.
        return sorted(path for path in folder.glob(pattern) if not path.name.startswith((".", "~", "#")))

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._root)

    def read_text(self, name: str) -> SourceFile:
        return read_text(self.locate(name))

    def read_bytes(self, name: str, subfolders: Sequence[str] = ()) -> bytes:
        return read_bytes(self.locate(name, subfolders), limits.ASSET_FILE_BYTES)


def read_bytes(path: Path, limit: int) -> bytes:
    place = Place(SourceFile(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait forever.
            raise Fault("unreadable-file", f"{path.name} is not an ordinary file", place=place)
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise over_limit(f"{path.name} has {size:,} bytes", limit, place)
            return file.read()
    except OSError as error:
        raise Fault("unreadable-file", f"cannot read {path.name}: {error.strerror}", place=place) from None


def read_text(path: Path) -> SourceFile:
    """The file's text with composed accents and plain line ends, however it was saved."""
    from charset_normalizer import from_bytes

    raw = read_bytes(path, limits.TEXT_FILE_BYTES)
    matches = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, enable_fallback=False)
    # Its own ranking can put Windows-1252 above valid UTF-8 in text with many symbols, and turn © into Â©.
    match = max(matches, key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
    hint = "Save it again as UTF-8. In Excel, that is Save As, CSV UTF-8; or save it as xlsx."
    if match is None or "\0" in str(match):
        message = f"{path.name} is not text in UTF-8, UTF-16 or Windows-1252"
        raise Fault("unreadable-file", message, hint, Place(SourceFile(path)))
    text = str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    file = SourceFile(path, unicodedata.normalize("NFC", text))
    is_unicode = any(name.startswith("utf") for name in match.could_be_from_charset)
    if not is_unicode and (odd := re.search(_MISREAD, text)):
        place = Place(file, text.count("\n", 0, odd.start()) + 1, odd.start() - text.rfind("\n", 0, odd.start()))
        message = f"{path.name} seems to be in an old encoding other than Windows-1252: it would print '{odd[0]}'"
        raise Fault("unreadable-file", message, hint, place)
    return file
