"""A two-sided page from which to read how far a printer's backs miss its fronts."""

from rtw_print.color import BLACK
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box, Point, apply
from rtw_print.geometry.outlines import Outline, line, rectangle
from rtw_print.press.frames import Edge, Paper
from rtw_print.press.options import PrintOptions
from rtw_print.scene import Document, Node, Page, Path
from rtw_print.typeset.setter import Align, Style, Typesetter

_STEP = 0.5
# Half the length of a line, and of the gap in it through which the back's line shows.
_REACH, _WINDOW = 8.0, 3.0
# The strip that each scale takes, with its numbers.
_BAND = 34.0

_INSTRUCTIONS = """\
[b]1.[/b] Print both pages on one sheet, at 100%, two-sided, flipping on the [b]{edge}[/b]. \
Use the paper and the tray that you will print the game with.

[b]2.[/b] Hold the sheet up to a window or a lamp, with this side toward you.

[b]3.[/b] Look along scale [b]X[/b]. In just one gap, the line on the back joins the two halves into one \
straight line. Note that gap's number. If two are equally good, take the number halfway between them.

[b]4.[/b] Do the same on scale [b]Y[/b].

[b]5.[/b] Give both numbers, X first, with any minus signs. If X is -1.5 and Y is 0.5, type:

[b]rtw-print build {flag}--back-offset=-1.5,0.5[/b]

[b]6.[/b] To be sure, print this page again with your numbers, and any --paper that you gave. The numbers \
are then in the middle of each scale, and the middle lines should join:

[b]rtw-print calibrate {flag}--back-offset=-1.5,0.5[/b]

If no line joins, do step 6 with the number at the end that comes closest."""


def calibration_page(options: PrintOptions) -> Document:
    """Each line on the back is moved by the number beside it, so the one that lands true names the cure."""
    edge: Edge = "short-edge" if options.backs == "short-edge" else "long-edge"
    paper = Paper(options.width, options.height, options.margin)
    area = paper.printable.inset(4)
    if min(area.width, area.height) < 125:
        raise Fault("out-of-range", f"{options.paper} paper is too small for the test page", "Use A5 or larger.")
    area = area.centered(min(area.width, 200), min(area.height, 230))
    # Lines stand farther apart than any two errors add up to, so that only one pair can meet.
    steps = next(
        count for count in range(8, 0, -1) if 2 * count * (count + 2) + 20 <= min(area.width, area.height - _BAND)
    )
    across, down = (area.center[0], area.bottom - 2 * _REACH), (area.right - _REACH - 5, area.center[1] - _BAND / 2)
    front: list[Node] = []
    back: list[Node] = []
    for axis, middle in enumerate((across, down)):
        for step in range(-steps, steps + 1):
            spot = _along(middle, axis, step * (steps + 2))
            value = options.back_offset[axis] + step * _STEP
            front += _gap(spot, axis, f"{round(value, 2):g}")
            behind = _along(apply(paper.flip(edge), *spot), axis, value)
            back.append(Path(_bar(behind, axis, -_REACH, _REACH), None, BLACK, 0.4))
    front += _words("[b]X[/b]", Box(across[0] - 10, across[1] - _REACH - 10, 20, 8), 16, "center")
    front += _words("[b]Y[/b]", Box(down[0] - 10, down[1] - steps * (steps + 2) - 10, 20, 8), 16, "center")
    front += _instructions(Box(area.x, area.y, area.width - _BAND - 8, area.height - _BAND - 4), edge)
    pages = (Page(paper.width, paper.height, tuple(nodes)) for nodes in (front, back))
    return Document("Printer test: lining up backs", tuple(pages), edge)


def _along(point: Point, axis: int, distance: float) -> Point:
    x, y = point
    return (x, y + distance) if axis else (x + distance, y)


def _bar(middle: Point, axis: int, start: float, end: float) -> Outline:
    return line(*_along(middle, 1 - axis, start), *_along(middle, 1 - axis, end))


def _gap(spot: Point, axis: int, number: str) -> list[Node]:
    halves = _bar(spot, axis, -_REACH, -_WINDOW) + _bar(spot, axis, _WINDOW, _REACH)
    x, y = spot
    box = Box(x - _REACH - 14, y - 3, 12, 6) if axis else Box(x - 6, y + _REACH + 1, 12, 6)
    return [Path(halves, None, BLACK, 0.4), *_words(number, box, 9, "right" if axis else "center")]


def _words(text: str, box: Box, size: float, align: Align = "left") -> list[Node]:
    return Typesetter().fit(text, Style(size, align=align), box.width, box.height, 6).draw(box, "middle")


def _instructions(box: Box, edge: Edge) -> list[Node]:
    title, blanks = Box(box.x, box.y, box.width, 10), Box(box.x, box.bottom - 14, min(box.width, 90), 12)
    body = Box(box.x, title.bottom + 3, box.width, blanks.y - title.bottom - 6)
    text = _INSTRUCTIONS.format(edge=edge.replace("-", " "), flag="--backs short-edge " * (edge == "short-edge"))
    return [
        *_words("[b]Line up your printer's backs[/b]", title, 20),
        *Typesetter().fit(text, Style(12), body.width, body.height, 5).draw(body),
        Path(rectangle(blanks, 1.5), None, BLACK, 0.2),
        *_words("My printer:   X ________    Y ________", blanks.inset(3), 11),
    ]
