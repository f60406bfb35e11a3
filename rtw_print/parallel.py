"""Uses a second core, where a process can be forked safely. Results are the same without one."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import Generic, Self, TypeVar

_Result = TypeVar("_Result")


class Errand(Generic[_Result]):
    """Work that a copy of this process does while the `with` block goes on. Only its result comes back.

    If there is no copy, or the copy fails, `result` does the work itself, so errors surface as usual.
    """

    def __init__(self, work: Callable[[], _Result], is_worthwhile: bool = True) -> None:
        self._work, self._is_worthwhile = work, is_worthwhile
        self._child = self._pipe = 0

    @property
    def is_under_way(self) -> bool:
        return bool(self._child)

    def __enter__(self) -> Self:
        if self._is_worthwhile and _can_fork():
            self._pipe, writing = os.pipe()
            try:
                self._child = os.fork()
                if not self._child:
                    self._run_and_exit(writing)
            except OSError:
                os.close(self._pipe)
            finally:
                os.close(writing)
        return self

    def _run_and_exit(self, writing: int) -> None:
        try:
            os.close(self._pipe)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(self._work(), pickle.HIGHEST_PROTOCOL))
        finally:
            os._exit(0)

    def result(self) -> _Result:
        if self._child:
            with os.fdopen(self._pipe, "rb", closefd=False) as pipe:
                try:
                    return pickle.load(pipe)  # type: ignore[no-any-return]
                except (EOFError, pickle.UnpicklingError):
                    pass
        return self._work()

    def __exit__(self, *exception: object) -> None:
        if self._child:
            os.close(self._pipe)
            os.kill(self._child, signal.SIGKILL)
            os.waitpid(self._child, 0)
            self._child = 0


def _can_fork() -> bool:
    """Another thread might hold a lock, which the copy would wait on forever."""
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return False
    return os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH112, PTH208
