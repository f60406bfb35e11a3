"""Lengths and sizes as designers type them."""

import re

from rtw_print.findings import Fault, did_you_mean

MM_PER_POINT = 25.4 / 72
EPSILON = 1e-6

_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": MM_PER_POINT}
_LENGTH = re.compile(r'([-+−]?(?:\d{1,9}(?:[.,]\d*)?|\.\d+))\s*(mm|cm|in|"|pt|cells?|)')

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "square": (63.5, 63.5),
}


def parse_length(text: str, default_unit: str = "mm", cell: float | None = None) -> float:
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match:
        raise Fault("wrong-type", f"'{text}' is not a length", "Write a number of mm, or 2.5in, 3cm or 9pt.")
    number = float(match[1].replace(",", ".").replace("−", "-"))
    unit = match[2] or default_unit
    if unit in _UNITS:
        return number * _UNITS[unit]
    if cell is None:
        raise Fault("wrong-type", f"'{text}' is in cells, but no board sets their size", "Give it in mm.")
    return number * cell


def parse_size(text: str, named: dict[str, tuple[float, float]], cell: float | None = None) -> tuple[float, float]:
    """Reads "poker", "poker landscape", "16", "63 x 88", "2.5 x 3.5 in" or "2 x 4 cells"."""
    words = text.strip().lower()
    name = words.removesuffix("landscape").rstrip(" -_")
    if name in named:
        width, height = named[name]
        return (width, height) if name == words else (height, width)
    sides = re.split("[x×]", words)
    last = _LENGTH.fullmatch(sides[-1].strip())
    if len(sides) > 2 or not last:
        hint = f"{did_you_mean(name, named)} Or give width x height in mm: 63 x 88."
        raise Fault("wrong-type", f"'{text}' is not a size", hint.strip())
    width, height = (parse_length(side, last[2] or "mm", cell) for side in (sides[0], sides[-1]))
    if min(width, height) < 1:
        raise Fault("out-of-range", f"the size '{text}' is under 1 mm")
    return width, height
