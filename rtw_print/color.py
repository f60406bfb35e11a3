"""Colors, as lower-case sRGB "#rrggbb"."""

from functools import lru_cache

from rtw_print.findings import Fault, did_you_mean

WHITE = "#ffffff"
BLACK = "#000000"
INK = "#1c1a17"


@lru_cache(maxsize=4096)
def parse_color(text: str) -> str:
    """Reads a hex code, with or without its #, or a CSS color name."""
    from PIL.ImageColor import colormap, getrgb

    name = text.strip().lower().replace(" ", "")
    if len(name) == 6 and not name.strip("0123456789abcdef"):
        name = f"#{name}"
    try:
        red, green, blue = getrgb(name)[:3]
    except ValueError:
        hint = did_you_mean(name, colormap) or 'Use a name such as teal, or a code in quotes: "#1f618d".'
        raise Fault("wrong-type", f"'{text}' is not a color", hint) from None
    return from_channels(red / 255, green / 255, blue / 255)


def is_color(text: str) -> bool:
    try:
        parse_color(text)
    except Fault:
        return False
    return True


def channels(color: str) -> tuple[float, float, float]:
    return int(color[1:3], 16) / 255, int(color[3:5], 16) / 255, int(color[5:7], 16) / 255


def from_channels(red: float, green: float, blue: float) -> str:
    return "#" + "".join(f"{min(255, max(0, round(part * 255))):02x}" for part in (red, green, blue))


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """`share` is how much of `other` goes in, from 0 to 1."""
    pairs = zip(channels(color), channels(other), strict=True)
    return from_channels(*(start + (end - start) * share for start, end in pairs))


def tint(color: str, share: float) -> str:
    return mix(color, WHITE, share)


def shade(color: str, share: float) -> str:
    return mix(color, BLACK, share)


@lru_cache(maxsize=4096)
def luminance(color: str) -> float:
    """Relative luminance as WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    darker, lighter = sorted((luminance(color), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(background: str) -> str:
    """Near-black or white, whichever reads better on the background."""
    return max(INK, WHITE, key=lambda ink: contrast(ink, background))


def readable(color: str, background: str = WHITE) -> str:
    """The color, darkened or lightened just enough for small text on the background."""
    toward = ink_on(background)
    steps = (mix(color, toward, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, background) >= 4.5), toward)
