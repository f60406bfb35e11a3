"""Guides for cutting and folding. Ticks stand outside the bleed, and small crosses outlast the first cut."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rtw_print.color import BLACK, WHITE, contrast
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import Outline, line, shape_outline
from rtw_print.press.marks import LABEL_COLOR
from rtw_print.press.packing import Block, Layout
from rtw_print.press.sorting import MARK_GAP
from rtw_print.scene import Node, Path

_HAIRLINE = 0.15
_TICK, _LEAST_TICK = 4.0, 0.8

# The cut that it lines up with, and where it starts and ends along that cut.
_Tick = tuple[float, float, float]


def cut_marks(layout: Layout, edges: Sequence[str | None]) -> list[Node]:
    """`edges` has each block's one edge color, or None."""
    nodes: list[Node] = []
    bleeds = [block.box.inset(-block.batch.die.bleed) for block in layout.blocks]
    upright: list[_Tick] = []
    level: list[_Tick] = []
    for block, edge, own in zip(layout.blocks, edges, bleeds, strict=True):
        trims, whole_lines = block.trims(), block.batch.die.is_outlined
        if block.batch.die.shape != "rect":
            guide = _outlines(block, trims)
        else:
            guide = _crosses(trims, None if whole_lines else min(max(min(block.width, block.height) / 16, 1), 2))
            others, reach = [other for other in bleeds if other is not own], layout.frame.reach
            upright += _ticks(trims, own, others, reach)
            level += _ticks(list(map(_swapped, trims)), _swapped(own), list(map(_swapped, others)), _swapped(reach))
        nodes += _visible(guide, edge)
    ticks = [line(x, start, x, end) for x, start, end in _clear_of(upright, level)]
    ticks += [line(start, y, end, y) for y, start, end in level]
    nodes.append(Path(tuple(chain.from_iterable(ticks)), None, BLACK, _HAIRLINE))
    if fold := layout.frame.fold:
        nodes.append(Path(line(fold.x, fold.y, fold.right, fold.bottom), None, LABEL_COLOR, _HAIRLINE, (3, 1.5)))
    return nodes


def _visible(guide: Outline, edge: str | None) -> list[Path]:
    if edge is None:
        return [Path(guide, None, WHITE, 2.4 * _HAIRLINE), Path(guide, None, BLACK, 0.8 * _HAIRLINE)]
    return [Path(guide, None, max(BLACK, WHITE, key=lambda color: contrast(color, edge)), _HAIRLINE)]


def _outlines(block: Block, trims: list[Box]) -> Outline:
    """Just outside the cut, so that the line falls away with the bleed."""
    shape = block.batch.die.shape
    if block.is_turned:
        shape = {"hex": "pointy_hex", "pointy_hex": "hex"}.get(shape, shape)
    outside = min(_HAIRLINE, block.batch.die.bleed, block.batch.die.clearance)
    return tuple(chain.from_iterable(shape_outline(shape, trim.inset(-outside)) for trim in trims))


def _crosses(trims: list[Box], arm: float | None) -> Outline:
    """Each corner's arms run along the piece's own sides, so neighbors make a cross and none enters the bleed."""
    across: dict[float, dict[float, list[float]]] = {}
    down: dict[float, dict[float, list[float]]] = {}
    for trim in trims:
        left, top, right, bottom = round(trim.x, 3), round(trim.y, 3), round(trim.right, 3), round(trim.bottom, 3)
        for lines, first, last, start, end in ((across, top, bottom, left, right), (down, left, right, top, bottom)):
            for level in (first, last):
                spans = lines.setdefault(level, {})
                if arm is None:
                    spans[start] = [start, end]
                else:
                    spans.setdefault(start, [start, start])[1] = start + arm
                    spans.setdefault(end, [end, end])[0] = end - arm
    return (
        *(step for y, spans in across.items() for a, b in spans.values() for step in (("M", a, y), ("L", b, y))),
        *(step for x, spans in down.items() for a, b in spans.values() for step in (("M", x, a), ("L", x, b))),
    )


def _clear_of(upright: list[_Tick], level: list[_Tick]) -> Iterator[_Tick]:
    """Two ticks that meet would look like a piece's corner. The level one stays, as its cut is made first."""
    spans: dict[tuple[float, float], list[float]] = {}
    for y, left, right in level:
        spans.setdefault((left - _LEAST_TICK, right + _LEAST_TICK), []).append(y)
    for x, top, bottom in upright:
        passed = [y for (left, right), levels in spans.items() if left < x < right for y in levels]
        if not (passed and any(top - _LEAST_TICK < y < bottom + _LEAST_TICK for y in passed)):
            yield x, top, bottom


def _swapped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _ticks(trims: list[Box], bleed: Box, others: list[Box], reach: Box) -> Iterator[_Tick]:
    """At both ends of every upright cut, as far as they stay clear of other blocks."""
    above, below = bleed.y - MARK_GAP, bleed.bottom + MARK_GAP
    # A tick stops well short of another block, lest it be taken for one of that block's.
    near = [box for box in others if box.bottom > above - 2 * _TICK and box.y < below + 2 * _TICK]
    for x in sorted({round(x, 3) for trim in trims for x in (trim.x, trim.right)}):
        top, bottom = max(above - _TICK, reach.y), min(below + _TICK, reach.bottom)
        for box in near:
            if box.x - _HAIRLINE < x < box.right + _HAIRLINE:
                if box.y < bleed.y:
                    top = max(top, box.bottom + _TICK)
                else:
                    bottom = min(bottom, box.y - _TICK)
        if above - top >= _LEAST_TICK:
            yield x, top, above
        if bottom - below >= _LEAST_TICK:
            yield x, below, bottom
