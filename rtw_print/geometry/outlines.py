"""Outlines as path segments: ("M", x, y), ("L", x, y), ("C", six numbers) and ("Z",)."""

from collections.abc import Iterable
from typing import Any

from rtw_print.geometry.box import Box, Point

Segment = tuple[Any, ...]
Outline = tuple[Segment, ...]

# How far a Bézier's handles stop short of the corner, to draw a quarter circle.
_HANDLE = 1 - 0.5522847498

# Corners, as shares of the box.
_POLYGONS: dict[str, tuple[Point, ...]] = {
    "hex": ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)),
    "pointy_hex": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
    "triangle": ((0.5, 0), (1, 1), (0, 1)),
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
}
SHAPES = ("rect", "round", *_POLYGONS)


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", x, y) for index, (x, y) in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), ("Z",))


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return ("M", x1, y1), ("L", x2, y2)


def rectangle(box: Box, radius: float = 0) -> Outline:
    if radius > 0:
        radius = min(radius, box.width / 2, box.height / 2)
        return _rounded(box, radius, radius)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return ("M", left, top), ("L", right, top), ("L", right, bottom), ("L", left, bottom), ("Z",)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def shape_outline(shape: str, box: Box, radius: float = 0) -> Outline:
    """One of SHAPES, filling the box."""
    if shape == "rect":
        return rectangle(box, radius)
    if shape == "round":
        return ellipse(box)
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in _POLYGONS[shape])


def _rounded(box: Box, across: float, down: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    dx, dy = across * _HANDLE, down * _HANDLE
    return (
        ("M", left + across, top),
        ("L", right - across, top),
        ("C", right - dx, top, right, top + dy, right, top + down),
        ("L", right, bottom - down),
        ("C", right, bottom - dy, right - dx, bottom, right - across, bottom),
        ("L", left + across, bottom),
        ("C", left + dx, bottom, left, bottom - dy, left, bottom - down),
        ("L", left, top + down),
        ("C", left, top + dy, left + dx, top, left + across, top),
        ("Z",),
    )
