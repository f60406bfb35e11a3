"""Reads PDFs back, in mm from the top left of each page."""

from math import atan2, degrees
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import ImageStat

MM = 72 / 25.4


class Mark(NamedTuple):
    """A filled shape's bounds, or a straight line's ends. Clips are ignored."""

    left: float
    top: float
    right: float
    bottom: float
    color: str

    @property
    def center(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top


class Word(NamedTuple):
    """From the start of its baseline. `turn` is in degrees clockwise."""

    text: str
    x: float
    y: float
    turn: int


class PrintedPage(NamedTuple):
    width: float
    height: float
    words: list[Word]
    fills: list[Mark]
    lines: list[Mark]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def word(self, text):
        (found,) = [word for word in self.words if word.text == text]
        return found

    def filled(self, color):
        return [fill for fill in self.fills if fill.color == color]


def read_pages(path):
    with pdfplumber.open(path) as pdf:
        return [_read(page) for page in pdf.pages]


def page_count(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return len(pdf)


def page_texts(path):
    """Each page's words, with one space between them. It takes a PDF's bytes too."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(path):
    return " ".join(page_texts(path))


def render_pages(path, pixels_per_mm=2):
    with pypdfium2.PdfDocument(path) as pdf:
        pdf.init_forms()
        return [page.render(scale=pixels_per_mm / MM).to_pil().convert("RGB") for page in pdf]


def ink_used(path, pixels_per_mm=4):
    """In square mm of solid black, counting cyan, magenta and yellow alike."""
    pages = render_pages(path, pixels_per_mm)
    darkness = sum((1 - sum(ImageStat.Stat(page).mean) / 765) * page.width * page.height for page in pages)
    return darkness / pixels_per_mm**2


def _read(page):
    shapes = [*page.rects, *page.curves, *page.lines]
    fills = [_mark(shape, shape["non_stroking_color"]) for shape in shapes if shape["fill"]]
    lines = [_mark(shape, shape["stroking_color"]) for shape in page.lines]
    return PrintedPage(page.width / MM, page.height / MM, _words(page), fills, lines)


def _mark(shape, color):
    code = "#" + "".join(f"{round(channel * 255):02x}" for channel in color)
    return Mark(shape["x0"] / MM, shape["top"] / MM, shape["x1"] / MM, shape["bottom"] / MM, code)


def _words(page):
    words, next_spot = [], None
    for char in page.chars:
        a, b, _, _, x, y = char["matrix"]
        if char["text"] == " ":
            next_spot = None
            continue
        if next_spot and abs(x - next_spot[0]) + abs(y - next_spot[1]) < 0.1:
            words[-1] = words[-1]._replace(text=words[-1].text + char["text"])
        else:
            words.append(Word(char["text"], x / MM, (page.height - y) / MM, round(degrees(atan2(-b, a))) % 360))
        next_spot = x + a * char["adv"], y + b * char["adv"]
    return words
