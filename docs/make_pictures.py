"""Redraws the manual's pictures from real builds: python docs/make_pictures.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

HEIGHT, GAP = 560, 12
PAGES = {
    "road_to_war": [("rulebook", 1), ("map", 1), ("counters", 1), ("cards", 1)],
    "minifig_skirmish": [("rulebook", 1), ("cards", 1), ("standees", 1), ("army-cards", 1)],
    "wesnoth": [("rulebook", 1), ("map", 1), ("cards", 1), ("counters", 1)],
    "the_road": [("rulebook", 1), ("road-cards", 1), ("road-cards", 2), ("cards", 1)],
    "kingdoms": [("rulebook", 1), ("map", 1), ("cards", 3), ("mats", 1)],
}


def page_picture(file: Path, number: int) -> Image.Image:
    with pypdfium2.PdfDocument(file) as pdf:
        page = pdf[number - 1]
        large = page.render(scale=3 * HEIGHT / page.get_height()).to_pil()
    return large.resize((round(large.width * HEIGHT / large.height), HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    folder = Path(__file__).with_name("pictures")
    folder.mkdir(exist_ok=True)
    for game, pages in PAGES.items():
        with tempfile.TemporaryDirectory() as kit:
            subprocess.run([sys.executable, "-m", "rtw_print", "build", game, "--out", kit], check=True)
            pictures = [page_picture(Path(kit, f"{name}.pdf"), number) for name, number in pages]
        strip = Image.new("RGB", (sum(each.width + GAP for each in pictures) + GAP, HEIGHT + 2 * GAP), "#d9d5cc")
        left = GAP
        for picture in pictures:
            strip.paste(picture, (left, GAP))
            left += picture.width + GAP
        strip.quantize(256, Image.Quantize.FASTOCTREE).save(folder / f"{game}.png", optimize=True)


if __name__ == "__main__":
    main()
