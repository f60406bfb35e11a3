"""Baselines that `build --keep` saves. They hold unprinted figures too, so they stay out of the output folder."""

import re
from pathlib import Path

from rtw_print.bundled import bundled_games
from rtw_print.findings import Fault

_SUFFIX = ".record"
_NAME = re.compile(r"\w[\w. -]{0,60}")


def kept_folder(game: Path, output: Path) -> Path:
    """A bundled game's own folder belongs to the program, so its baselines go beside its usual `output`."""
    is_bundled = game.resolve() in [folder.resolve() for folder in bundled_games().values()]
    return output.with_name(f"{output.name}.kept") if is_bundled else game / "kept"


def kept_files(folder: Path) -> dict[str, Path]:
    return {file.name.removesuffix(_SUFFIX): file for file in sorted(folder.glob(f"*{_SUFFIX}"))}


def new_kept_file(folder: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        hint = "Use letters, digits, dots and dashes, such as playtest-1."
        raise Fault("wrong-call", f"a baseline cannot be named '{name}'.", hint)
    for taken, file in kept_files(folder).items():
        if taken.casefold() == name.casefold():
            hint = f"Choose another name, or delete {file} first."
            raise Fault("wrong-call", f"a baseline is already kept as '{taken}'.", hint)
    return folder / f"{name}{_SUFFIX}"
