"""The stock cartographic patterns. Each draws one cell, lit from the left, and varies with its sketch's variant."""

from collections.abc import Iterable
from math import cos, pi, sin

from rtw_print.components.boards.sketch import Sketch, curve, loop
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.outlines import Outline, line, polygon, polyline, rectangle

_GROVES = (
    ((-20, -20), (12, -24), (28, 2), (-3, 0), (-26, 14), (10, 21)),
    ((-6, -25), (23, -15), (-26, -5), (2, 2), (24, 17), (-14, 21)),
    ((-25, -12), (-4, -25), (21, -19), (5, -1), (-16, 14), (27, 9), (6, 23)),
)
_THREES = (((-14, -22), (17, 1), (-10, 24)), ((10, -23), (-17, -1), (12, 23)))


def _at(x: float, y: float, points: Iterable[Point], scale: float = 1) -> list[Point]:
    return [(x + across * scale, y + down * scale) for across, down in points]


def _lines(ends: Iterable[tuple[float, float, float, float]]) -> Outline:
    return tuple(segment for end in ends for segment in line(*end))


def woods(pen: Sketch) -> None:
    for x, y in pen.spots(*_GROVES, reach=2.5):
        size, turn = 12.5 + pen.vary(1.6), pen.vary(pi)
        angles = [turn + n * 2 * pi / 7 + pen.vary(0.12) for n in range(7)]
        rim = [(cos(angle), 0.95 * sin(angle)) for angle in angles]
        pen.stroke(line(x, y, x, y + size + 6), 2.4)
        crown = _scalloped(x, y - 1, rim, size)
        pen.stroke(crown, 1.2, fill=pen.dark)
        pen.fill(_scalloped(x - 2, y - 3.2, rim, size * 0.72), pen.middle)
        pen.stroke(curve(_at(x, y, [(0, 0.5), (0.45, 0.48), (0.55, 0.05)], size)), 0.9)


def _scalloped(x: float, y: float, rim: list[Point], size: float) -> Outline:
    notches, bulges = _at(x, y, rim, size), _at(x, y, rim, size * 1.36)
    lobes = (("C", *bulges[n - 1], *bulges[n], *notches[n]) for n in range(len(rim)))
    return (("M", *notches[-1]), *lobes, ("Z",))


def pines(pen: Sketch) -> None:
    side = [(0, -18), (6.5, -7), (3.5, -7), (9.5, 2), (5.5, 2), (12, 12), (0, 12)]
    for x, y in pen.spots(*_GROVES, reach=2.5):
        size = 1 + pen.vary(0.12)
        tree = polygon(_at(x, y, [*side, *((-across, down) for across, down in side[-2:0:-1])], size))
        pen.stroke(line(x, y, x, y + 17 * size), 2.2)
        pen.fill(tree, pen.middle)
        pen.fill(polygon(_at(x, y, side, size)), pen.line if pen.line_art else pen.dark)
        pen.stroke(tree, 1.1)


def palms(pen: Sketch) -> None:
    for x, y in pen.spots(((-19, -16), (20, -10), (-2, 12))):
        lean = pen.vary(5)
        pen.stroke(curve(_at(x, y, [(0, 0), (lean, 10), (lean, 23)])), 2.2)
        for across, down in ((-17, 6), (17, 6), (-16, -6), (16, -6), (2, -14)):
            upper, lower = (across * 0.4 - 2, down / 2 - 9), (across * 0.6 + 2, down / 2)
            leaf = curve(_at(x, y, [(0, 0), upper, (across, down)]))
            pen.stroke(leaf + curve(_at(x, y, [(across, down), lower, (0, 0)]))[1:], 1, fill=pen.dark)


def peaks(pen: Sketch) -> None:
    layouts = (((19, 8), (-7, 30)), ((-20, 4), (21, 12), (0, 32)), ((-18, 12), (7, 30)))
    spots = pen.spots(*layouts, reach=2)
    for x, y in spots[:-1]:
        _peak(pen, x, y, 23, 39 + pen.vary(4))
    _peak(pen, *spots[-1], 34, (50 if len(spots) > 2 else 60) + pen.vary(4))


def _peak(pen: Sketch, x: float, y: float, half: float, height: float) -> None:
    def spot(across: float, up: float, reach: float = 1.5) -> Point:
        return x + across * half + pen.vary(reach), y - up * height + pen.vary(reach)

    top = spot(0, 1, 2)
    left = [spot(-1, 0), spot(-0.62, 0.42), spot(-0.46, 0.47), spot(-0.24, 0.8), top]
    right = [top, spot(0.3, 0.66), spot(0.44, 0.62), spot(0.68, 0.28), spot(1, 0)]
    ridge = [top, spot(-0.05, 0.72), spot(0.11, 0.52), spot(-0.03, 0.3), spot(0.2, -0.07)]
    pen.fill(polygon([*left, *right[1:], ridge[-1]]), pen.light)
    pen.fill(polygon([*right, *ridge[:0:-1]]), pen.dark)
    slopes = [(*spot(a, b, 0.6), *spot(a + 0.17, b - 0.2, 0.6)) for a, b in ((0.1, 0.7), (0.25, 0.5), (0.46, 0.4))]
    slopes += [(*spot(a, b, 0.6), *spot(a + 0.16, b - 0.19, 0.6)) for a, b in ((0.18, 0.28), (0.4, 0.23))]
    pen.stroke(_lines([*slopes, (*left[2], *spot(-0.38, 0.25))]) + polyline(ridge[:-1]), 0.9)
    pen.stroke(polyline(left + right[1:]), 1.6)


def hills(pen: Sketch) -> None:
    for x, y in pen.spots(((-13, -10), (17, 9), (-10, 29)), ((11, -9), (-16, 10), (11, 29)), reach=2):
        size = 1 + pen.vary(0.08)
        brow = curve(_at(x, y, [(-25, 0), (-18, -4), (-9, -21), (8, -21), (17, -5), (25, 0)], size))
        pen.fill(brow, pen.light)
        flank = curve(_at(x, y, [(-0.5, -21), (8, -21), (17, -5), (25, 0)], size))
        pen.fill((*flank, ("L", x + 4, y), *curve(_at(x, y, [(4, 0), (8, -12), (-0.5, -21)], size))[1:]), pen.middle)
        pen.stroke(brow, 1.5)
        hatch = ((6, -14, 4, -10), (10, -10, 7, -4), (14, -6, 12, -1))
        pen.stroke(_lines((x + a * size, y + b * size, x + c * size, y + d * size) for a, b, c, d in hatch), 0.9)


def _wavelet(pen: Sketch, x: float, y: float, troughs: int) -> None:
    left = x - troughs * 6
    dips = (("C", at + 3, y + 4, at + 9, y + 4, at + 12, y - 1.5) for at in (left + 12 * n for n in range(troughs)))
    pen.stroke((("M", left, y - 1.5), *dips), 1.1 if pen.line_art else 1.4, pen.faint)


def waves(pen: Sketch) -> None:
    for number, (x, y) in enumerate(pen.spots(((-9, -14), (10, 14)), ((-8, -20), (13, 0), (-7, 20)), reach=4)):
        _wavelet(pen, x, y, 3 - (number + pen.variant // 2) % 2)


def shallows(pen: Sketch) -> None:
    for x, y in pen.spots(*_THREES):
        pen.stroke(_lines([(x - 12, y, x + 4, y), (x + 9, y, x + 13, y), (x - 4, y + 6, x + 8, y + 6)]), 1.2, pen.faint)


def ford(pen: Sketch) -> None:
    """Stepping stones from left to right. The painter turns it to cross its river."""
    for side in (-1, 1):
        _wavelet(pen, 13 * side, 27 * side, 2)
    for number in range(5):
        x, y = 18.5 * (number - 2), (5 if number % 2 else -4) + pen.vary(2)
        rim = [
            (x + cos(n * pi / 3) * (8.5 + pen.vary(1.2)), y + sin(n * pi / 3) * (11 + pen.vary(2))) for n in range(6)
        ]
        pen.stroke(loop(rim), 1.3, pen.line if pen.line_art else "#6f6652", pen.tone("#efe6cb"))


def bridge(pen: Sketch) -> None:
    pen.fill(rectangle(Box(-46, -14, 92, 28)), pen.tone("#e3cfa4"))
    timber = pen.line if pen.line_art else "#6b5636"
    pen.stroke(_lines((x, -14, x, 14) for x in range(-36, 37, 9)), 0.8, timber)
    for side in (-1, 1):
        pen.stroke(polyline([(-47, 20 * side), (-40, 14 * side), (40, 14 * side), (47, 20 * side)]), 2.4, timber)


def _tuft(x: float, y: float, size: float) -> Outline:
    blades = ((-2.5, -3.5, -3, -7, -5.5), (-0.8, -1, -5, -2.8, -9.5), (0.8, 1, -5, 2.6, -8.5), (2.5, 3.5, -3, 7, -5))
    return tuple(part for a, b, c, d, e in blades for part in curve(_at(x, y, [(a, 0), (b, c), (d, e)], size)))


def grass(pen: Sketch) -> None:
    for x, y in pen.spots(((-14, -8), (14, 17)), ((6, 2),), ((-20, 12), (12, 25)), ((-10, -14),), reach=9):
        pen.stroke(_tuft(x, y, 0.95 + pen.vary(0.2)), 0.9 if pen.line_art else 1.1, pen.faint)


def marsh(pen: Sketch) -> None:
    for x, y in pen.spots(((-15, -13), (18, 6), (-11, 27)), ((13, -13), (-18, 5), (11, 27)), reach=2):
        pen.stroke(
            _lines([(x - 17, y, x + 17, y), (x - 9, y + 4.5, x + 3, y + 4.5), (x + 8, y + 4.5, x + 12, y + 4.5)])
        )
        pen.stroke(_tuft(x, y, 1.35) + line(x, y, x + 0.6, y - 22), 1.1)
        pen.stroke(line(x + 0.4, y - 14, x + 0.55, y - 19), 3.2)


def dunes(pen: Sketch) -> None:
    for x, y in pen.spots(*_THREES):
        crest = curve(_at(x, y, [(-22, 5), (-10, 3), (-2, -6), (3, -7)]))
        lee = curve(_at(x, y, [(3, -7), (10, 2), (22, 5)]))
        pen.fill(lee + curve(_at(x, y, [(22, 5), (0, 9), (3, -7)]))[1:], pen.middle)
        pen.stroke(crest + lee[1:] + curve(_at(x, y, [(3, -7), (1, 0), (5, 6)])), 1.2)
        pen.dots(_at(x, y, [(8, 3), (12, 7), (17, 9), (-6, 8), (-12, 9)]), 1.4)


def coast(pen: Sketch) -> None:
    rings = [(n * 2.39996 + pen.variant, 7.6 * (n + 0.5) ** 0.5) for n in range(30)]
    pen.dots([(r * cos(a) + pen.vary(3), r * sin(a) + pen.vary(3)) for a, r in rings], 1.9, pen.faint)


def houses(pen: Sketch) -> None:
    roof = pen.line if pen.line_art else "#c4795a"
    for x, y in pen.spots(((-2, -10), (-20, 19), (19, 26)), reach=1.5):
        pen.stroke(polygon(_at(x, y, [(-15, 0), (-15, -13), (-8, -22), (-1, -13), (-1, 0)])), fill=pen.tone("#fdf9ee"))
        pen.stroke(polygon(_at(x, y, [(-1, 0), (-1, -12), (15, -12), (15, 0)])), fill=pen.tone("#e6dcc3"))
        pen.stroke(polygon(_at(x, y, [(-8, -22), (10, -22), (17, -12), (-1, -12)])), fill=roof)
        pen.fill(rectangle(Box(x - 10.2, y - 8.5, 4.4, 8.5)) + rectangle(Box(x + 5, y - 8.5, 4, 4)), pen.line)


def towers(pen: Sketch) -> None:
    pen.stroke(rectangle(Box(-20, -6, 40, 33)), fill=pen.middle)
    teeth = [(-10, -26), (-5.5, -26), (-5.5, -21), (-2.2, -21), (-2.2, -26)]
    tower = [(-8, 28), (-8, -13), (-10, -16), *teeth]
    for x in (-23, 23):
        pen.stroke(polygon(_at(x, 0, [*tower, *((-a, b) for a, b in tower[::-1])])), 1.5, fill=pen.light)
        pen.stroke(line(x, -8, x, -1), 2.6)
    pen.fill((("M", -7, 27), ("L", -7, 15), ("C", -7, 5, 7, 5, 7, 15), ("L", 7, 27), ("Z",)), pen.line)


def fields(pen: Sketch) -> None:
    for x, y, upright in ((-17, -17, True), (17, -17, False), (-17, 17, False), (17, 17, True)):
        furrows = ((n, -13, n, 13) if upright == pen.variant % 2 else (-13, n, 13, n) for n in range(-12, 13, 6))
        pen.stroke(_lines((x + a, y + b, x + c, y + d) for a, b, c, d in furrows), 1.2, pen.faint)


def rocks(pen: Sketch) -> None:
    for x, y in pen.spots(*_THREES):
        size = 1.1 + pen.vary(0.25)
        pen.stroke(polygon(_at(x, y, [(-12, 6), (-9, -4), (-1, -9), (8, -5), (12, 6)], size)), fill=pen.light)
        pen.stroke(polygon(_at(x, y, [(-1, -9), (8, -5), (12, 6), (3, 6), (2, -2)], size)), 0.9, fill=pen.dark)
        pen.dots(_at(x, y, [(-17, 7), (17, 8)]), 2.4)


def snow(pen: Sketch) -> None:
    arms = [(7 * sin(n * pi / 3), 7 * cos(n * pi / 3)) for n in range(3)]
    pen.stroke(_lines((x - a, y - b, x + a, y + b) for x, y in pen.spots(*_THREES) for a, b in arms), 1.2)


def stripes(pen: Sketch) -> None:
    chords = [(offset, (27**2 - offset**2) ** 0.5) for offset in range(-24, 25, 8)]
    pen.stroke(_lines((at - half, at + half, at + half, at - half) for at, half in chords), 1.2)
