"""Fills a new folder, all or nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rtw_print.findings import Fault
from rtw_print.source.folder import GameFolder

_BUILT = ("output", "kept", "__pycache__")


@contextmanager
def new_folder(folder: Path) -> Iterator[None]:
    """It must not exist, or hold only hidden files such as .git. On any failure, all that was added goes."""
    try:
        if os.path.lexists(folder) and (not folder.is_dir() or any(map(_is_visible, folder.iterdir()))):
            raise Fault("would-overwrite", f"{folder} is there already", "Choose a new or empty folder.")
        made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
        folder.mkdir(parents=True, exist_ok=True)
        before = set(folder.iterdir())
        try:
            yield
        except BaseException:
            for path in set(folder.iterdir()) - before:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            for path in made:
                with suppress(OSError):
                    path.rmdir()
            raise
    except OSError as error:
        raise Fault("cannot-write", f"cannot make {folder}: {error.strerror}") from None


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def copy_game(source: Path, folder: Path) -> list[str]:
    """Gives a remark for each file left out. Reading as a build does keeps links from reaching outside."""
    if folder.resolve().is_relative_to(source.resolve()):
        raise Fault("wrong-call", f"{folder} is inside the game that it would copy", "Choose a folder beside it.")
    game, remarks = GameFolder(source), []
    for parent, subfolders, files in os.walk(source):
        within = Path(parent).relative_to(source)
        subfolders[:] = [name for name in subfolders if _is_visible(Path(name)) and str(within / name) not in _BUILT]
        links = [name for name in subfolders if Path(parent, name).is_symlink()]
        for path in filter(_is_visible, (within / name for name in sorted(files + links))):
            try:
                write(folder / path, game.read_bytes(path.as_posix()))
            except Fault as fault:
                remarks.append(f"Not copied: {fault.message}.")
    return remarks


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".")
