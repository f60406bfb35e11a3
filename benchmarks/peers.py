"""Times rtw-print beside Typst and protograf, whole processes in turn, and prints a Markdown table.

    python benchmarks/peers.py --peers PATH/TO/python [--runs 5] [WORD ...]

That Python (3.13, for protograf) has `typst` and `protograf` installed, and the machine has DejaVu Sans.
Words pick the jobs whose names hold them.
"""

import argparse
import tempfile
from pathlib import Path

import workloads
from stopwatch import RTW_PRINT, Timing, middle, time_once

PEERS = Path(__file__).resolve().with_name("peer_scripts")
Commands = dict[str, list[str | Path]]


def jobs(folder: Path, python: str | None) -> dict[str, Commands]:
    def with_peers(kind: str, data: Path, game: Path, protograf: bool) -> Commands:
        commands: Commands = {"rtw-print": [RTW_PRINT, "build", game, "--only", kind]}
        if python:
            commands["Typst"] = [
                python,
                PEERS / "run_typst.py",
                PEERS / f"{kind}_typst.typ",
                data,
                "a.pdf",
                "--no-tags",
            ]
        if python and protograf:
            commands["protograf"] = [python, PEERS / f"{kind}_protograf.py", data, "b.pdf"]
        return commands

    found = {}
    for kind, counts in (("cards", (54, 540, 5400)), ("counters", (600, 6000))):
        for count in counts:
            data, game = getattr(workloads, kind)(folder, count), folder / f"{kind}-{count}"
            time_once([RTW_PRINT, "new", game, "--from", data, "--as", kind], folder)
            found[f"{count:,} {kind}"] = with_peers(kind, data, game, protograf=count < 1000)
    found["40×40 map"] = with_peers("map", *workloads.square_map(folder), protograf=True)
    for call in ("--help", "build road_to_war", "check road_to_war"):
        found[f"`{call}`"] = {"rtw-print": [RTW_PRINT, *call.split()]}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peers")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-protograf", action="store_true", help="It takes over a minute.")
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    print("| Job | rtw-print | Typst | Our time ÷ Typst's | protograf | Its time ÷ ours |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, commands in jobs(Path(scratch), options.peers).items():
            if options.words and not any(word in name for word in options.words):
                continue
            protograf = commands.pop("protograf", None)
            runs: dict[str, list[Timing]] = {tool: [] for tool in commands}
            for _ in range(1 + options.runs):
                for tool, command in commands.items():
                    runs[tool].append(time_once(command, Path(scratch)))
            # The first round only warms the disk cache.
            ours, *others = (middle(timings[1:]) for timings in runs.values())
            cells = [ours, *((others[0], f"{ours.seconds / others[0].seconds:.2f}") if others else ("", ""))]
            slow = time_once(protograf, Path(scratch)) if protograf and not options.skip_protograf else None
            cells += (slow, f"{slow.seconds / ours.seconds:.1f}") if slow else ("", "")
            print(f"| {name} | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
