"""The values of an element's keys, and how each is read from text."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec import Struct

from rtw_print import limits
from rtw_print.color import parse_color
from rtw_print.findings import Fault, did_you_mean
from rtw_print.geometry.lengths import MM_PER_POINT, parse_length
from rtw_print.geometry.outlines import SHAPES, Outline, polygon
from rtw_print.model.reading import NO, YES
from rtw_print.typeset.setter import VerticalAlign
from rtw_print.typeset.svg_art import parse_path_data


class Measure(Struct, frozen=True, gc=False):
    """So many mm, plus a share of the enclosing box."""

    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


AUTO = Measure(-1, -1)


class Settings(Struct, frozen=True, eq=False, gc=False):
    left: Measure | None = None
    right: Measure | None = None
    top: Measure | None = None
    bottom: Measure | None = None
    inset: Measure | None = None
    width: Measure | None = None
    height: Measure | None = None
    grow: float = 0
    rotate: float = 0
    shape: str = "rect"
    points: Outline = ()
    path: Outline = ()
    fill: str | None = None
    stroke: str | None = None
    stroke_width: float = 0.25
    dash: float = 0
    radius: float = 0
    text: str = ""
    icon: str = ""
    image: str = ""
    terrain: Any = None
    field: str = ""
    valign: VerticalAlign | None = None
    wrap: float = 0
    gap: float = 0
    padding: tuple[float, float] = (0, 0)


def _number(text: str, low: float, high: float) -> float:
    try:
        number = float(text)
    except ValueError:
        raise Fault("wrong-type", f"'{text}' is not a number") from None
    if not low <= number <= high:
        raise Fault("out-of-range", f"{text} is not from {low:g} to {high:g}")
    return number


def _measure(text: str) -> Measure:
    if text.endswith("%"):
        return Measure(share=_number(text[:-1], -1000, 1000) / 100)
    return Measure(_number(str(parse_length(text)), -limits.PIECE_MM, limits.PIECE_MM))


def _extent(text: str) -> Measure:
    measure = AUTO if text == "auto" else _measure(text)
    if measure is not AUTO and min(measure.mm, measure.share) < 0:
        raise Fault("out-of-range", f"{text} is below 0")
    return measure


def _length(text: str) -> float:
    return _number(str(parse_length(text)), 0, limits.PIECE_MM)


def _padding(text: str) -> tuple[float, float]:
    lengths = [_length(part) for part in text.split()]
    if len(lengths) > 2:
        raise Fault("wrong-type", f"'{text}' is more than two lengths")
    return lengths[0], lengths[-1]


def _points(text: str) -> Outline:
    numbers = [_number(part, -1000, 1000) for part in text.replace(",", " ").split()]
    if len(numbers) < 4 or len(numbers) % 2:
        raise Fault("wrong-type", f"'{text}' is not a list of corners", "Write it like 0,0 100,50 0,100.")
    return polygon(zip(numbers[::2], numbers[1::2], strict=True))


def _path(text: str) -> Outline:
    outline = parse_path_data(text)
    if not all(abs(number) <= 10_000 for segment in outline for number in segment[1:]):
        raise Fault("out-of-range", "this path runs far outside its 100 by 100 box")
    return outline


def _choice(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        choice = text.lower().replace("centre", "center")
        if choice not in choices:
            raise Fault("wrong-type", f"'{text}' is not one of the choices", did_you_mean(text, choices))
        return choice

    return choose


def _flag(text: str) -> bool:
    return _choice(*YES, *NO)(text) in YES


def _paint(text: str) -> str | None:
    return None if text == "none" else parse_color(text)


def _type_size(text: str) -> float:
    return _number(str(round(parse_length(text, "pt") / MM_PER_POINT, 2)), 1, 1000)


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("left", "right", "top", "bottom", "inset"), _measure),
    **dict.fromkeys(("width", "height"), _extent),
    **dict.fromkeys(("stroke_width", "dash", "radius", "gap"), _length),
    **dict.fromkeys(("fill", "stroke"), _paint),
    **dict.fromkeys(("size", "min_size"), _type_size),
    **dict.fromkeys(("bold", "italic"), _flag),
    **dict.fromkeys(("icon", "image", "field", "font"), str),
    "color": parse_color,
    "grow": lambda text: _number(text, 0, 1000),
    "wrap": lambda text: _number(text, 1, 1000),
    "rotate": lambda text: _number(text, -3600, 3600) % 360,
    "leading": lambda text: _number(text, 0.5, 5),
    "shape": _choice(*SHAPES, "line"),
    "align": _choice("left", "center", "right"),
    "valign": _choice("top", "middle", "bottom"),
    "points": _points,
    "path": _path,
    "padding": _padding,
}
PLACING_KEYS = ("left", "right", "top", "bottom", "inset", "width", "height", "grow")
KEYS = (*_READERS, "text", "terrain")
# These pass down to the elements inside, as fields of a text style.
STYLE_KEYS = {key: key for key in ("size", "min_size", "color", "bold", "italic", "align", "leading")} | {
    "font": "family"
}


@lru_cache(maxsize=8192)
def read_setting(key: str, text: str) -> Any:
    return _READERS[key](text.strip())
