"""How far apart two colors look, to players who are color-blind and to those who are not."""

from functools import lru_cache
from math import cbrt, dist

from rtw_print.color import channels

_Matrix = tuple[tuple[float, float, float], ...]
_Vector = tuple[float, ...]

# Machado, Oliveira and Fernandes (2009), at full severity, on linear sRGB.
VISIONS: dict[str, _Matrix] = {
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
# Ottosson's Oklab, in which equal distances look about equal.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def distance(color: str, other: str, vision: str = "") -> float:
    """From black to white is 1."""
    return dist(_seen(color, vision), _seen(other, vision))


@lru_cache(maxsize=4096)
def _seen(color: str, vision: str) -> _Vector:
    light = tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    if vision:
        light = tuple(min(1, max(0, part)) for part in _times(VISIONS[vision], light))
    return _times(_TO_OKLAB, tuple(map(cbrt, _times(_TO_CONES, light))))


def _times(matrix: _Matrix, vector: _Vector) -> _Vector:
    return tuple(sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix)
