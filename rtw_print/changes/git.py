"""A game's folder as it was at a git revision.

Only git's plumbing runs, which uses no hook, filter or pager: a repository may have come from anyone.
"""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from rtw_print import limits
from rtw_print.bundled import GAME_FILE
from rtw_print.findings import Fault, over_limit

_LINK = b"120000"
# A partial clone would fetch what it lacks, through whatever command its configuration names.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0"}
_PRINTED = (b".pdf", b".record")


def find_commit(folder: Path, revision: str) -> str | None:
    """None if it is not a revision, the folder is in no repository, or git is not installed."""
    if revision.startswith("-") or not revision.isprintable():
        return None
    found = _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", revision)
    if not found or not found.strip().isalnum():
        return None
    commit = _git(folder, "rev-parse", "--verify", "--quiet", f"{found.decode().strip()}^{{commit}}")
    return commit.decode().strip() if commit else None


def copy_out(folder: Path, commit: str, target: Path) -> None:
    """Run in a subfolder of its repository, ls-tree lists that subfolder alone."""
    entries = []
    for entry in (_git(folder, "ls-tree", "-r", "-z", "--long", commit) or b"").split(b"\0")[:-1]:
        about, _, name = entry.partition(b"\t")
        mode, kind, blob, size = about.split()
        if kind == b"blob" and not name.endswith(_PRINTED):
            if not size.isdigit():
                raise _unreadable(commit)
            entries += [(mode, blob, int(size), os.fsdecode(name))] * (int(size) <= limits.ASSET_FILE_BYTES)
    if not any(name == GAME_FILE for *_, name in entries):
        raise Fault("wrong-call", f"revision {commit[:10]} has no {GAME_FILE} in this game's folder.")
    if sum(size for _, _, size, _ in entries) > limits.RECORD_BYTES:
        raise over_limit(f"the game's files at {commit[:10]} have too many bytes", limits.RECORD_BYTES)
    entries.sort(key=lambda entry: entry[0] == _LINK)
    data = _git(folder, "cat-file", "--batch", given=b"".join(blob + b"\n" for _, blob, _, _ in entries))
    if data is None:
        raise _unreadable(commit)
    start, root = 0, target.resolve()
    for mode, _, length, file in entries:
        start = data.index(b"\n", start) + 1
        content, start = data[start : start + length], start + length + 1
        path = root / file
        # A file that this system cannot hold is reported as missing, if the game needs it.
        with suppress(OSError, ValueError):
            if Path(os.path.realpath(path)).is_relative_to(root):
                path.parent.mkdir(parents=True, exist_ok=True)
                if mode == _LINK:
                    path.symlink_to(os.fsdecode(content))
                else:
                    path.write_bytes(content)


def _unreadable(commit: str) -> Fault:
    return Fault("unreadable-file", f"git lacks some files of revision {commit[:10]}.", "Fetch them, and try again.")


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    program = shutil.which("git")
    if not program or not Path(program).is_absolute():
        return None
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | _OFFLINE
    command = [program, "--no-pager", "-c", "core.fsmonitor=", "-c", f"core.hooksPath={os.devnull}", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, input=given, capture_output=True, check=False)
    return None if done.returncode else done.stdout
