"""The label that every sheet carries: what it is, and a ruler to check that it was printed at full size."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import line
from rtw_print.scene import Drawing, Group, Node, Path, Symbol, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style, TextBlock, Typesetter

LABEL_STRIP = 4.5
LABEL_COLOR = "#333333"

_SIZE, _SMALL_SIZE = 7, 5.5
# A strip shorter than this has the words on one line and a smaller ruler on the next.
_ONE_LINE_LENGTH = 170
_MOST_LETTERS = 300


def sheet_label(workshop: Workshop, box: Box, text: str, contents: Iterable[str] = ()) -> list[Node]:
    """Runs along the box's longer side, and needs LABEL_STRIP across it. It adds the first of `contents` that fits."""
    length, thickness = max(box.width, box.height), min(box.width, box.height)
    is_long = length >= _ONE_LINE_LENGTH
    ruler = _ruler(is_long)
    if is_long:
        room = Box(0, 0, length - ruler.width - 3, thickness)
        ruler_y = (thickness - ruler.height) / 2
    else:
        room = Box(0, 0, length, thickness - ruler.height)
        ruler_y = room.bottom
    size = _SIZE if is_long else _SMALL_SIZE
    longer = (_fitted(workshop, f"{text} · {some}", room.width, size) for some in contents)
    words = next(filter(None, longer), None) or _words(workshop, text, room.width, size)
    nodes = (*words.draw(room, "middle"), moved(ruler.nodes, length - ruler.width if is_long else 0, ruler_y))
    if box.width >= box.height:
        return [moved(nodes, box.x, box.y)]
    return [Group(nodes, (0, -1, 1, 0, box.x, box.bottom))]


def _line(title: str, version: str, text: str) -> list[Span]:
    return [Span(f"{title} {'v' * version[:1].isdigit()}{version} · {text}")]


def _parts(workshop: Workshop, text: str) -> list[str]:
    return [" ".join(part[:_MOST_LETTERS].split()) for part in (workshop.game.title, workshop.game.spec.version, text)]


def _fitted(workshop: Workshop, text: str, width: float, size: float) -> TextBlock | None:
    """None unless all of it can be printed, in type that is at most a little smaller."""
    block = workshop.typesetter.set(_line(*_parts(workshop, text)), Style(size, color=LABEL_COLOR))
    scale = min(1, width / block.width)
    if block.faults or size * scale < _SMALL_SIZE:
        return None
    return replace(block, size=size * scale, width=block.width * scale)


def _words(workshop: Workshop, text: str, width: float, size: float) -> TextBlock:
    """Shrinks them to fit, and then cuts the longest part short."""
    parts = _parts(workshop, text)
    while True:
        block = workshop.set(_line(*parts), Style(size, color=LABEL_COLOR))
        if block.width <= width:
            return block
        if size > _SMALL_SIZE:
            size = max(_SMALL_SIZE, int(4 * size * width / block.width) / 4)
            continue
        longest = max(range(3), key=lambda index: len(parts[index]))
        kept = int(len(parts[longest]) * min(0.95, width / block.width)) - 1
        if kept < 1:
            return block
        # The sheet's number stands at the end of its text.
        parts[longest] = f"…{parts[2][-kept:]}" if longest == 2 else f"{parts[longest][:kept].rstrip()}…"


@cache
def _ruler(is_long: bool) -> Drawing:
    length, height, size = (50, 3.0, 6.5) if is_long else (20, 2.0, _SMALL_SIZE)
    reminder = Typesetter().set([Span(f"Print at 100%: ruler = {length} mm")], Style(size, color=LABEL_COLOR))
    left, bottom = reminder.width + 1.5, height - 0.1
    outline = line(left, bottom, left + length, bottom)
    for mm in range(length + 1):
        share = 1 if mm % 10 == 0 else 0.65 if mm % 5 == 0 else 0.35
        outline += line(left + mm, bottom, left + mm, bottom * (1 - share))
    nodes = (*reminder.draw(Box(0, 0, left, height), "middle"), Path(outline, None, LABEL_COLOR, 0.12))
    return Drawing(left + length + 0.1, height, (Symbol(nodes),))
