"""Works out the box of each part: placed freely, in a row, or in a column."""

from bisect import bisect_left
from collections.abc import Callable
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.layout.elements import MOST_REMEMBERED, Part
from rtw_print.components.layout.settings import AUTO, Measure
from rtw_print.geometry.box import Box
from rtw_print.typeset.setter import SHARE, Style, TextBlock

# When a column is too tall, all its text shrinks together, in these steps of points.
_SHRINK_STEPS = [step / 4 for step in range(1, 41)]


class Arrangement(Struct, frozen=True):
    """The box of each child, how much their text shrinks, and how far they run past the room that they have."""

    boxes: list[Box]
    shrink: float
    excess: float


class _ColumnPlan(Struct, frozen=True):
    """Each child's left and width, and the arrangements found so far by the heights that they need."""

    spans: list[tuple[float, float]]
    fitting: dict[tuple[float, ...], Arrangement]


_Plan = Arrangement | _ColumnPlan


def shrunk_style(part: Part, shrink: float) -> Style:
    style, min_size = part.lettering.style, part.lettering.min_size
    if not shrink or min_size is None or min_size >= style.size:
        return style
    return replace(style, size=max(min_size, style.size - shrink))


def content_box(part: Part, box: Box) -> Box:
    down, across = part.settings.padding
    return Box(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down) if down or across else box


class Arranger:
    def __init__(self, set_text: Callable[[Part, float, float], TextBlock]) -> None:
        """`set_text(part, width, shrink)` wraps a part's text."""
        self._set_text = set_text
        self._plans: dict[Any, _Plan] = {}

    def arrange(self, part: Part, box: Box, shrink: float) -> Arrangement:
        """Most pieces of a set come out the same, so each arrangement is worked out once."""
        shapes = [child.element if child.element.is_rigid else child for child in part.children]
        given = part.settings
        key = (part.element, given.gap, given.wrap, given.valign, part.lettering, box, shrink, *shapes)
        plan = self._plans.get(key)
        if plan is None:
            if len(self._plans) > 10 * MOST_REMEMBERED:
                self._plans.clear()
            plan = self._plans[key] = self._plan(part, box, shrink)
        if isinstance(plan, Arrangement):
            return plan
        heights = self._heights(part, plan, box, shrink)
        if heights in plan.fitting:
            return plan.fitting[heights]
        return self._column(part, plan, box, shrink, heights)

    def _plan(self, part: Part, box: Box, shrink: float) -> _Plan:
        if part.element.arrangement == "column":
            return _ColumnPlan([self._across(child, box, shrink) for child in part.children], {})
        if part.element.arrangement == "row":
            boxes = self._rows(part, box, shrink)
            return Arrangement(boxes, shrink, max([each.right for each in boxes]) - box.right)
        return Arrangement([self._place(child, box, shrink) for child in part.children], shrink, 0)

    def _place(self, part: Part, box: Box, shrink: float) -> Box:
        x, width = self._across(part, box, shrink)
        y, height = self._down(part, box, width, shrink)
        return Box(x, y, width, height)

    def _across(self, part: Part, box: Box, shrink: float) -> tuple[float, float]:
        given = part.settings
        width = Measure(min(box.width, self._natural_width(part, shrink))) if given.width is AUTO else given.width
        return _span(box.x, box.width, given.left, width, given.right, given.inset)

    def _down(self, part: Part, box: Box, width: float, shrink: float) -> tuple[float, float]:
        given = part.settings
        height = Measure(self._natural_height(part, width, shrink)) if given.height is AUTO else given.height
        return _span(box.y, box.height, given.top, height, given.bottom, given.inset)

    def _heights(self, column: Part, plan: _ColumnPlan, box: Box, shrink: float) -> tuple[float, ...]:
        least, whole = self._least, box.height
        pairs = zip(column.children, plan.spans, strict=True)
        return tuple([least(child, width, whole, shrink) for child, (_, width) in pairs])

    def _column(
        self, part: Part, plan: _ColumnPlan, box: Box, shrink: float, heights: tuple[float, ...]
    ) -> Arrangement:
        children, gap, first_shrink = part.children, part.settings.gap, shrink
        room = box.height - gap * (len(children) - 1)

        def fits(more: float) -> bool:
            return sum(self._heights(part, plan, box, first_shrink + more)) <= room + 0.01

        if sum(heights) > room + 0.01:
            shrink += _SHRINK_STEPS[min(bisect_left(_SHRINK_STEPS, True, key=fits), len(_SHRINK_STEPS) - 1)]
            heights = self._heights(part, plan, box, shrink)
        spare, growth = max(0, room - sum(heights)), sum([child.settings.grow for child in children])
        y = box.y if growth else box.y + spare * SHARE[part.settings.valign or "top"]
        boxes = []
        for child, (x, width), height in zip(children, plan.spans, heights, strict=True):
            height += spare * child.settings.grow / growth if growth else 0
            boxes.append(Box(x, y, width, height))
            y += height + gap
        arrangement = Arrangement(boxes, shrink, sum(heights) - room)
        if shrink == first_shrink:
            plan.fitting[heights] = arrangement
        return arrangement

    def _rows(self, part: Part, box: Box, shrink: float) -> list[Box]:
        lines, gap = _lines(part), part.settings.gap
        height = (box.height - gap * (len(lines) - 1)) / len(lines)
        boxes = []
        for number, line in enumerate(lines):
            widths = self._widths(part, line, box.width, shrink)
            spare = box.width - sum(widths) - gap * (len(line) - 1)
            x = box.x + max(0, spare) * SHARE[part.lettering.style.align]
            strip = Box(box.x, box.y + number * (height + gap), box.width, height)
            for child, width in zip(line, widths, strict=True):
                y, own_height = self._down(child, strip, width, shrink)
                boxes.append(Box(x, y, width, own_height))
                x += width + gap
        return boxes

    def _widths(self, row: Part, line: list[Part], width: float, shrink: float) -> list[float]:
        """The last line of a grid keeps the cell size of the first."""
        empty_cells = len(_lines(row)[0]) - len(line)
        least = [self._own_width(child, width, shrink) for child in line]
        growth = [child.settings.grow or float(child.settings.width is None) for child in line]
        spare = max(0, width - sum(least) - row.settings.gap * (len(line) + empty_cells - 1))
        each = spare / (sum(growth) + empty_cells) if sum(growth) else 0
        return [own + each * grow for own, grow in zip(least, growth, strict=True)]

    def _own_width(self, part: Part, whole: float, shrink: float) -> float:
        width = part.settings.width
        return self._natural_width(part, shrink) if width is AUTO else width.of(whole) if width else 0

    def _least(self, part: Part, width: float, whole: float, shrink: float) -> float:
        height = part.settings.height
        return self._natural_height(part, width, shrink) if height is None or height is AUTO else height.of(whole)

    def _natural_height(self, part: Part, width: float, shrink: float) -> float:
        height: float | None = part.worked_out.get((width, shrink))
        if height is None:
            down, across = part.settings.padding
            height = self._set_text(part, width - 2 * across, shrink).height if part.settings.text else 0
            if part.children:
                height = max(height, self._height_of_children(part, width - 2 * across, shrink))
            height = part.worked_out[width, shrink] = height + 2 * down
        return height

    def _height_of_children(self, part: Part, width: float, shrink: float) -> float:
        gap, strip = part.settings.gap, Box(0, 0, width, 0)
        if part.element.arrangement == "row":
            lines = _lines(part)
            tallest = max(
                self._least(child, own_width, 0, shrink)
                for line in lines
                for child, own_width in zip(line, self._widths(part, line, width, shrink), strict=True)
            )
            return len(lines) * (tallest + gap) - gap
        each = [self._least(child, self._across(child, strip, shrink)[1], 0, shrink) for child in part.children]
        if part.element.arrangement == "column":
            return sum(each) + gap * (len(each) - 1)
        return max(height + _margins(child) for child, height in zip(part.children, each, strict=True))

    def _natural_width(self, part: Part, shrink: float) -> float:
        widths = [
            self._natural_width(child, shrink) if child.settings.width is None else self._own_width(child, 0, shrink)
            for child in part.children
        ]
        if widths and part.element.arrangement == "row":
            length = len(_lines(part)[0])
            lines = [widths[start : start + length] for start in range(0, len(widths), length)]
            widths = [sum(line) + part.settings.gap * (len(line) - 1) for line in lines]
        text = self._set_text(part, inf, shrink).width if part.settings.text else 0
        return max([text, *widths]) + 2 * part.settings.padding[1]


def _lines(row: Part) -> list[list[Part]]:
    """A grid's lines are as even as they can be: five cells, four to a line, make three and two."""
    count = len(row.children)
    line_count = -(-count // (int(row.settings.wrap) or count))
    length = -(-count // line_count)
    return [row.children[start : start + length] for start in range(0, count, length)]


def _margins(part: Part) -> float:
    given = part.settings
    return sum(side.mm for side in (given.top or given.inset, given.bottom or given.inset) if side)


def _span(
    origin: float,
    whole: float,
    before: Measure | None,
    size: Measure | None,
    after: Measure | None,
    inset: Measure | None,
) -> tuple[float, float]:
    """The start and length along one axis."""
    if size is None:
        start, end = (side.of(whole) if side else 0 for side in (before or inset, after or inset))
        return origin + start, max(0, whole - start - end)
    length = size.of(whole)
    if before is None and after is not None:
        return origin + whole - after.of(whole) - length, length
    return origin + (before.of(whole) if before else (whole - length) / 2), length
