"""Moves finished files into their folder, all or none."""

import os
import shutil
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from msgspec import Struct

from rtw_print.build.manifest import FORMAT, Manifest, file_entry, read_manifest
from rtw_print.findings import Fault
from rtw_print.model.game import Game


class Printed(Struct, frozen=True):
    data: bytes
    pages: int
    sheets: int


def deliver(folder: Path, files: Mapping[str, bytes], ours: Collection[str], remove: Collection[str] = ()) -> None:
    """Writes `files` and deletes `remove`. Only names in `ours`, which an earlier run wrote, may be replaced."""
    for name in files:
        path = folder / name
        if os.path.lexists(path) and (name not in ours or path.is_dir()):
            hint = "Move it away, or choose another folder with --out."
            raise Fault("would-overwrite", f"{path} is there already, and rtw-print did not write it.", hint)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".building-", dir=folder))
        try:
            for number, data in enumerate(files.values()):
                (stage / f"new-{number}").write_bytes(data)
            _swap(folder, stage, [*files, *remove], len(files))
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    except OSError as error:
        hint = "The earlier files are as they were. Close any that are open, and check that the disk has room."
        raise Fault("cannot-write", f"cannot write into {folder}: {error.strerror}.", hint) from None


def _swap(folder: Path, stage: Path, names: list[str], new_count: int) -> None:
    """Each old file is set aside first, so that an interruption can put every one back."""
    try:
        for number, name in enumerate(names):
            if (folder / name).is_file() or (folder / name).is_symlink():
                (folder / name).replace(stage / f"old-{number}")
            if number < new_count:
                (stage / f"new-{number}").replace(folder / name)
    except BaseException:
        for number, name in enumerate(names):
            if os.path.lexists(stage / f"old-{number}"):
                (stage / f"old-{number}").replace(folder / name)
            elif number < new_count and not (stage / f"new-{number}").exists():
                (folder / name).unlink()
        raise


def deliver_reports(folder: Path, listing: str, game: Game, files: Mapping[str, Printed]) -> list[str]:
    """For a command other than `build`. It lists its files under its own name, so commands can share a folder.

    Gives the names of the earlier files that it removed.
    """
    earlier = read_manifest(folder, listing)
    listed = list(earlier.files) if earlier else []
    removed = [name for name in listed if name not in files and (folder / name).is_file()]
    entries = {name: file_entry(file.data, file.pages, file.sheets) for name, file in files.items()}
    manifest = Manifest(FORMAT, game.id, game.title, game.spec.version, entries)
    if files:
        contents = {name: file.data for name, file in files.items()}
        deliver(folder, {listing: manifest.encode(), **contents}, [listing, *listed], removed)
    elif earlier:
        deliver(folder, {}, (), [listing, *removed])
    return removed
