"""Notices when a game's files are saved."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from rtw_print.build.manifest import MANIFEST

# Editors' lock, swap and backup files, hidden folders, and what rtw-print itself writes.
_NOISE = re.compile(rf"(?i)[.~].*|#.*#|.*(~|\.(tmp|bak|sw[a-p]|pdf|record))|thumbs\.db|{MANIFEST}|output|kept")
# A save is over once the files have been still for this long.
_STILL_MS = 12
_LONGEST_SAVE_MS = 400
_LOOK_UP_MS = 200


def watch_folder(folder: Path, on_save: Callable[[set[Path]], None], stop: Event) -> None:
    """Also calls `on_save`, with no paths, once the watch has begun, so that no save can fall before it."""
    root = folder.resolve()

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        if not path.is_relative_to(root) or any(map(_NOISE.fullmatch, path.relative_to(root).parts)):
            return False
        # Some systems report a folder as changed along with any file in it.
        return change != Change.modified or not path.is_dir()

    while not stop.is_set():
        # A folder that is deleted and put back, as a sync or an unzip does, needs a new watch.
        with suppress(FileNotFoundError):
            identity, is_new = root.stat().st_ino, True
            for changes in watch(
                root,
                watch_filter=matters,
                debounce=_LONGEST_SAVE_MS,
                step=_STILL_MS,
                stop_event=stop,
                rust_timeout=_LOOK_UP_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                if changes or is_new:
                    on_save({Path(name) for _, name in changes})
                is_new = False
                if (Change.deleted, str(root)) in changes or root.stat().st_ino != identity:
                    break
        stop.wait(_LOOK_UP_MS / 1000)
