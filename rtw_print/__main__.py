"""The program's entry point."""

import gc
import os
import sys


def run() -> None:
    # A build makes millions of small objects and next to no cycles, so looking for those often is wasted.
    gc.set_threshold(500_000)
    from rtw_print.cli import main

    try:
        main(prog_name="rtw-print")
    except SystemExit as end:
        sys.stdout.flush()
        sys.stderr.flush()
        # Every file is closed by now, and freeing those objects one by one takes a twentieth of the run.
        os._exit(end.code if isinstance(end.code, int) else 1)


if __name__ == "__main__":
    run()
