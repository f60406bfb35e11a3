"""Times whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

RTW_PRINT = str(Path(sys.executable).with_name("rtw-print"))


class Timing(NamedTuple):
    """`mebibytes` is the peak of the largest process."""

    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mebibytes:.0f} MiB"


def time_once(command: list[str | Path], folder: Path) -> Timing:
    # An installed program has its bytecode, so let a checkout keep its own too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read().decode()[-2000:]}")
    return Timing(seconds, usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024))


def middle(timings: list[Timing]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))
