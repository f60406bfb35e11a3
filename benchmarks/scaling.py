"""Times each command on a small input and on one ten times its size, and prints a Markdown table.

    python benchmarks/scaling.py [WORD ...]

Words pick the jobs whose names hold them.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import workloads
from stopwatch import RTW_PRINT, time_once

Arguments = list[str | Path]


def jobs(folder: Path) -> dict[str, tuple[Callable[[int], Arguments], int, int]]:
    """Each job's name, what prepares its call for a size, and its two sizes."""

    @cache
    def deck(table: Callable[[Path, int], Path], count: int) -> Path:
        data = table(folder, count)
        time_once([RTW_PRINT, "new", data.stem, "--from", data], folder)
        return folder / data.stem

    def edited_deck(count: int) -> Arguments:
        game = shutil.copytree(deck(workloads.cards, count), folder / f"edited_{count}")
        time_once([RTW_PRINT, "build", game, "--keep", "old"], folder)
        table = next(game.glob("*.csv"))
        table.write_text(table.read_text().replace("Iron", "Steel"))
        return ["diff", "old", game]

    def export(kind: str, count: int) -> Arguments:
        return ["export", kind, deck(workloads.cards, count)]

    army = cache(partial(workloads.army_list, folder))
    return {
        "`new`, rows": (lambda n: ["new", f"new_{n}", "--from", workloads.cards(folder, n)], 540, 5400),
        "`build`, cards with photographs": (lambda n: ["build", deck(workloads.photo_cards, n)], 18, 180),
        "`build`, cards with long text and icons": (lambda n: ["build", deck(workloads.wordy_cards, n)], 200, 2000),
        "`build`, squares a side": (lambda n: ["build", workloads.generated_map(folder, n, "square")], 63, 200),
        "`build`, hexes a side": (lambda n: ["build", workloads.generated_map(folder, n, "hex")], 32, 100),
        "`build`, chapters of two pages": (lambda n: ["build", workloads.rulebook(folder, n)], 10, 100),
        "`check`, rows": (lambda n: ["check", army(n)], 500, 5000),
        "`odds`, rows against 8": (lambda n: ["odds", army(n), "fight"], 300, 3000),
        "`balance`, rows": (lambda n: ["balance", army(n)], 500, 5000),
        "`diff`, cards with a tenth changed": (edited_deck, 540, 5400),
        **{f"`export {kind}`, cards": (partial(export, kind), 54, 540) for kind in ("png", "svg", "shop", "tts")},
    }


def main() -> None:
    print("| Job | Sizes | Small | Large | Growth in time |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, (prepare, *sizes) in jobs(Path(scratch)).items():
            if len(sys.argv) == 1 or any(word in name for word in sys.argv[1:]):
                small, large = (time_once([RTW_PRINT, *prepare(size)], Path(scratch)) for size in sizes)
                growth = large.seconds / small.seconds
                print(f"| {name} | {sizes[0]:,}; {sizes[1]:,} | {small} | {large} | {growth:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
