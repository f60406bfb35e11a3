"""Strips are the slices that blocks are cut into: a line, a table row, a figure. Pages break between them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from math import inf

from msgspec import Struct

from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.scene import Node, Path, moved

PANEL_PADDING = 2.4
_MOST_WAITING_FIGURES = 3
# What must follow a chapter's heading on its page, in mm: four lines.
_LEAST_OPENING = 18.0
# A short table is split only to fill a hole of this share of the page.
_HOLE_WORTH_A_SPLIT = 1 / 3
# A figure is let into the next chapter or section only to fill a hole of this share of the page.
_LARGE_HOLE = 0.4


class Panel(Struct, eq=False):
    """The background of a note, drawn behind however many of its strips share a page."""

    x: float
    width: float
    fill: str
    bar: str


class Strip(Struct, eq=False):
    """`above` and `below` are the least gaps. `header` is repeated above it when it starts a page.

    `shrunk` gives it again within a smaller height, if it can. One that `floats` may wait for the next page.
    One that `prefers_next` is parted from the next only to fill a large hole.
    """

    height: float
    nodes: Sequence[Node]
    above: float = 0
    below: float = 0
    keeps_next: bool = False
    panel: Panel | None = None
    header: "Strip | None" = None
    shrunk: "Callable[[float], Strip | None] | None" = None
    floats: bool = False
    heading_level: int = 0
    prefers_next: bool = False


def _gap(previous: Strip | None, strip: Strip) -> float:
    gap = max(previous.below, strip.above) if previous else 0
    if previous and previous.keeps_next and previous.heading_level > 1:
        gap = min(gap, previous.below + 1.2)  # A heading belongs to what follows it.
    was = previous.panel if previous else None
    return gap if was is strip.panel else gap + PANEL_PADDING * (bool(was) + bool(strip.panel))


def height_of(strips: Iterable[Strip], previous: Strip | None = None) -> float:
    height = 0.0
    for strip in strips:
        height += _gap(previous, strip) + strip.height
        previous = strip
    return height


def full_height(strips: Sequence[Strip]) -> float:
    """With the padding that closes a panel at the end."""
    return height_of(strips) + (PANEL_PADDING if strips and strips[-1].panel else 0)


def stacked(strips: Iterable[Strip], x: float, y: float) -> list[Node]:
    nodes: list[Node] = []
    panels: dict[Panel, tuple[float, float]] = {}
    previous = None
    for strip in strips:
        y += _gap(previous, strip)
        if strip.nodes:
            nodes.append(moved(strip.nodes, x, y))
        if strip.panel:
            panels[strip.panel] = panels.get(strip.panel, (y,))[0], y + strip.height
        y += strip.height
        previous = strip
    behind: list[Node] = []
    for panel, (top, bottom) in panels.items():
        top, height = top - PANEL_PADDING, bottom - top + 2 * PANEL_PADDING
        behind.append(Path(rectangle(Box(x + panel.x, top, panel.width, height)), panel.fill))
        behind.append(Path(rectangle(Box(x + panel.x, top, 0.9, height)), panel.bar))
    return behind + nodes


def fill(queue: deque[Strip], room: float, page_height: float, is_fresh: bool, floats: bool = True) -> list[Strip]:
    """Takes the strips of one column from the queue. On a fresh page it always takes some."""
    taken: list[Strip] = []
    waiting: list[Strip] = []
    may_split = False
    while queue:
        previous = taken[-1] if taken else None
        clump = list(first_clump(queue, page_height, may_split))
        last, header = clump[-1], clump[0].header
        if waiting and clump[0].heading_level in (1, 2) and room < _LARGE_HOLE * page_height:
            break
        repeated = [header] if header and not (previous and header in (previous, previous.header)) else []
        spare = room - height_of([*repeated, *clump], previous) - (PANEL_PADDING if last.panel else 0)
        is_out_of_turn = last.floats and bool(waiting)
        if spare < -0.01 and last.shrunk and not is_out_of_turn and (smaller := last.shrunk(last.height + spare)):
            clump[-1], spare = smaller, 0
        if spare < -0.01 and floats and not may_split and room > _HOLE_WORTH_A_SPLIT * page_height:
            may_split = any(strip.prefers_next for strip in clump)
            if may_split:
                continue
        if spare < -0.01 and is_fresh and not taken:
            while len(clump) > 1 and height_of([*repeated, *clump]) > room:
                clump.pop()
        elif spare < -0.01 or is_out_of_turn:
            if not (floats and len(waiting) < _MOST_WAITING_FIGURES and _can_wait(queue, len(clump) - 1, room)):
                break
            waiting.append(last)
            del queue[len(clump) - 1]
            continue
        room -= height_of([*repeated, *clump], previous)
        taken += repeated + clump
        for _ in clump:
            queue.popleft()
    queue.extendleft(reversed(waiting))
    return taken


def bind_openings(strips: Sequence[Strip]) -> None:
    """Keeps a chapter's first lines with what follows, so that they are not left at the foot of a page."""
    opening = inf
    for strip, following in zip_longest(strips, islice(strips, 1, None)):
        opening = 0 if strip.heading_level == 1 else opening + strip.height
        if opening < _LEAST_OPENING and not (following and following.heading_level == 1):
            strip.keeps_next = True


def first_clump(queue: deque[Strip], page_height: float, may_split: bool = False) -> Iterator[Strip]:
    """The strips at the front that must stay together, or the first pageful of them."""
    height = 0.0
    for strip in queue:
        yield strip
        height += strip.height + 0.5
        if not (strip.keeps_next or (strip.prefers_next and not may_split)) or height > 2 * page_height:
            return


def _can_wait(queue: deque[Strip], index: int, room: float) -> bool:
    """A figure cannot leave its heading with nothing under it."""
    if not queue[index].floats or index + 1 == len(queue) or room < 15:
        return False
    return index == 0 or not queue[index + 1].heading_level
