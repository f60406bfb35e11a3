"""The one way into a game's folder, so that a game can read nothing outside it."""

import os
import unicodedata
from pathlib import Path

from rtw_print import limits
from rtw_print.findings import Fault, Place, SourceFile, did_you_mean, over_limit


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._root = path.resolve()

    def locate(self, name: str) -> Path:
        """The file that a game names, once it is known to exist inside the folder."""
        path = self.path / name.replace("\\", "/")
        if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(self._root):
            hint = "Copy the file into the game's folder, and name it from there."
            raise Fault("outside-folder", f"'{name}' leads outside the game's folder", hint)
        # Unlike Path.is_file, this takes a name that is too long for the system as a missing file.
        if not os.path.isfile(path):  # noqa: PTH113
            found = [str(near.relative_to(self.path)) for near in self.files(os.path.dirname(name), "*.*")]  # noqa: PTH120
            raise Fault("missing-file", f"there is no file '{name}'", did_you_mean(name, found))
        return path

    def files(self, subfolder: str, pattern: str) -> list[Path]:
        """In name order, without the hidden and lock files that editors leave. Read them by `locate`."""
        folder = self.path / subfolder
        if not os.path.isdir(folder) or not folder.resolve().is_relative_to(self._root):  # noqa: PTH112
            return []
        return sorted(path for path in folder.glob(pattern) if not path.name.startswith((".", "~", "#")))

    def read_text(self, name: str) -> SourceFile:
        return read_text(self.locate(name))

    def read_bytes(self, name: str) -> bytes:
        return read_bytes(self.locate(name), limits.ASSET_FILE_BYTES)


def read_bytes(path: Path, limit: int) -> bytes:
    place = Place(SourceFile(path))
    try:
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
    match = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, enable_fallback=False).best()
    if match is None:
        place = Place(SourceFile(path))
        raise Fault("unreadable-file", f"{path.name} is not text", "Save it again as UTF-8.", place)
    text = str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return SourceFile(path, unicodedata.normalize("NFC", text))
