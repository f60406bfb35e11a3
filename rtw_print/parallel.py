"""Uses a second core, where a process can be forked safely. What is printed is the same without one."""

import io
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, Generic, Self, TypeVar

_Result = TypeVar("_Result")


def has_second_core() -> bool:
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


class Errand(Generic[_Result]):
    """Work that a copy of this process does while the `with` block goes on. Only its result comes back.

    If there is no copy, or the copy fails, `result` does the work itself, so errors surface as usual.
    Where the result holds one of the `common` instances of a class, it comes back holding that very object.
    """

    def __init__(self, work: Callable[[], _Result], is_worthwhile: bool, common: Iterable[object] = ()) -> None:
        self._work, self._is_worthwhile = work, is_worthwhile
        self._common = {id(each): each for each in common}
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
            packed = io.BytesIO()  # The pipe holds little, and nobody may be reading it yet.
            _Packer(packed, self._common).dump(self._work())
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(packed.getbuffer())
        finally:
            os._exit(0)

    def result(self) -> _Result:
        if self._child:
            with os.fdopen(self._pipe, "rb", closefd=False) as pipe:
                try:
                    return _Unpacker(pipe, self._common).load()  # type: ignore[no-any-return]
                except (EOFError, pickle.UnpicklingError):
                    pass
        return self._work()

    def __exit__(self, *exception: object) -> None:
        if self._child:
            os.close(self._pipe)
            os.kill(self._child, signal.SIGKILL)
            os.waitpid(self._child, 0)
            self._child = 0


class _Packer(pickle.Pickler):
    """Packs a common object as its id, which is the same in both processes.

    This hook skips built-in types, so it is several times as quick as `persistent_id`.
    """

    def __init__(self, file: BinaryIO, common: dict[int, object]) -> None:
        super().__init__(file)
        self._common = common

    def reducer_override(self, value: object) -> Any:
        return (id, (id(value),)) if id(value) in self._common else NotImplemented


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: BinaryIO, common: dict[int, object]) -> None:
        super().__init__(file)
        self._common = common

    def find_class(self, module: str, name: str) -> Any:
        return self._common.__getitem__ if (module, name) == ("builtins", "id") else super().find_class(module, name)


def _can_fork() -> bool:
    """Another thread might hold a lock, which the copy would wait on forever."""
    threads = "/proc/self/task"
    return sys.platform == "linux" and os.path.isdir(threads) and len(os.listdir(threads)) == 1  # noqa: PTH112, PTH208
