"""Times `rtw-print serve` from the save of a stat to the new face in Chromium.

    python benchmarks/preview_latency.py [--edits N]

It serves a copy of Road to War, and changes the Archer's move again and again. Each time runs from just before the
write to the first frame after the Archer's counter has loaded and decoded its new picture. Each new picture is one
that the browser has not seen. It needs playwright, and Chromium on PATH.
"""

import argparse
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from rtw_print.bundled import bundled_games

FACE = "[data-key$='/archer'] img"
AWAIT_NEW_FACE = """(image) => {
  window.shownAt = new Promise((resolve) => image.addEventListener("load", async () => {
    await image.decode();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }, {once: true}));
}"""


def time_edit(page: Page, file: Path, move: int) -> tuple[float, float]:
    """Seconds until the face shows, and until the whole game is checked and on paper."""
    text, count = re.subn(r"(?ms)(^archer:.*?move: )\d+", rf"\g<1>{move}", file.read_text("utf-8"), count=1)
    assert count == 1
    page.locator(FACE).first.evaluate(AWAIT_NEW_FACE)
    start = time.time()
    file.write_text(text, "utf-8")
    shown = page.evaluate("shownAt") / 1000 - start
    page.locator("#status:not(.busy)").wait_for()
    return shown, time.time() - start


def resident_megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--edits", type=int, default=20)
    edits = parser.parse_args().edits
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        game = Path(shutil.copytree(bundled_games()["road_to_war"], Path(scratch) / "road_to_war"))
        command = [sys.executable, "-m", "rtw_print", "serve", str(game), "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
                expect(page.locator("#status")).to_have_text("Up to date", timeout=60_000)
                times, memory = [], []
                for number in range(edits):
                    page.wait_for_timeout(1000)
                    times.append(time_edit(page, game / "units.yaml", 10 + number))
                    memory.append(resident_megabytes(server.pid))
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate()
    for name, seconds in zip(("new face", "all checked"), zip(*times, strict=True), strict=True):
        print(f"{name}: median {statistics.median(seconds):.3f} s, from {min(seconds):.3f} to {max(seconds):.3f} s")
    print(
        f"server's memory: {memory[edits // 2]:.0f} MB after {edits // 2 + 1} edits, {memory[-1]:.0f} MB after {edits}"
    )


if __name__ == "__main__":
    main()
