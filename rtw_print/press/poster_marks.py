"""What surrounds a map on paper: its frame and coordinates, glue tabs, and marks for cutting and aligning."""

from collections.abc import Iterator

from rtw_print.color import BLACK, WHITE, readable, tint
from rtw_print.components.boards.painter import OVERRUN, Painter
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import ellipse, line, polygon, rectangle
from rtw_print.press.marks import LABEL_COLOR
from rtw_print.press.poster_plan import FRAME, Stretch
from rtw_print.scene import Group, Node, Path, Text, turned
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

_HAIRLINE = 0.15


def centered_text(text: str, center: Point, size: float, color: str = LABEL_COLOR, bold: bool = False) -> Text:
    """For the program's own words and numbers, which need no wrapping and no fallback font."""
    font, em = font_in(bundled_family(HOUSE_FAMILY), bold), size * MM_PER_POINT
    return Text(center[0] - font.width(text) * em / 2, center[1] + font.cap_height * em / 2, text, font, size, color)


def accent_color(painter: Painter) -> str:
    return BLACK if painter.line_art else readable(painter.workshop.look.accent)


def frame(painter: Painter) -> list[Node]:
    """Goes under the map, and shows round it."""
    box, accent = painter.board.box, accent_color(painter)
    fill = None if painter.line_art else painter.workshop.look.paper
    return [Path(rectangle(box.inset(0.2 - FRAME)), fill, accent, 0.4)]


def coordinates(
    painter: Painter, columns: range, rows: range, at_y: list[float], at_x: list[float], color: str
) -> Iterator[Node]:
    """A line of column labels at each of `at_y`, and one of row labels at each of `at_x`."""
    board, grid = painter.board, painter.grid
    if board.spec.coordinates == "none":
        return
    size = min(5.5 if max(grid.columns, grid.rows) > 99 else 7, grid.cell * 1.1)
    for column in columns:
        x = grid.center((column, 0))[0]
        yield from (centered_text(board.column_label(column), (x, y), size, color) for y in at_y)
    for row in rows:
        y = grid.center((0, row))[1]
        yield from (centered_text(str(row + 1), (x, y), size, color) for x in at_x)


def framed_part(painter: Painter, across: Stretch, down: Stretch, art: Node) -> Iterator[Node]:
    """The art with whichever sides of the frame belong to it."""
    box, middle = painter.board.box, FRAME / 2 - 0.15
    at_y = [-middle] * down.is_first + [box.bottom + middle] * (not down.tab)
    at_x = [-middle] * across.is_first + [box.right + middle] * (not across.tab)
    yield Group(tuple(frame(painter)), clip=rectangle(printed_box(across, down, FRAME)))
    yield art
    ink = accent_color(painter)
    yield from coordinates(painter, across.cells, down.cells, at_y, at_x, readable(ink, painter.workshop.look.paper))


def printed_box(across: Stretch, down: Stretch, beyond_edge: float) -> Box:
    """A tile's art, which overruns each seam, and reaches `beyond_edge` past the board's own edges."""
    left, top = (part.start - (beyond_edge if part.is_first else OVERRUN) for part in (across, down))
    right, bottom = (part.art_end + (OVERRUN if part.tab else beyond_edge) for part in (across, down))
    return Box(left, top, right - left, bottom - top)


def seam_marks(
    along: Stretch, over: Stretch, before: str, after: str, is_upright: bool
) -> tuple[list[Node], list[Node]]:
    """For the two seams that run `along` a tile: what goes under its art, and what goes over it.

    `before` and `after` are the labels of the tiles beyond them.
    """

    def point(length: float, depth: float) -> Point:
        return (depth, length) if is_upright else (length, depth)

    def words(text: str, depth: float) -> Node:
        center = point((along.start + along.end) / 2, depth)
        run = centered_text(text, center, 7 if along.end - along.start > 60 else 5)
        return turned([run], -90, Box(*center, 0, 0)) if is_upright else run

    under: list[Node] = []
    above: list[Node] = []
    seams = [over.start] * (not over.is_first) + [over.end] * bool(over.tab)
    is_roomy = along.end - along.start > 60
    if over.tab:
        corners = [(along.outer_start, over.end), (along.outer_start + 3, over.outer_end - 0.1)]
        far = along.art_end if along.tab else along.outer_end - 0.1
        corners += [(far - 3, over.outer_end - 0.1), (far, over.end)]
        under.append(
            Path(polygon(point(*corner) for corner in corners), tint(BLACK, 0.93), tint(BLACK, 0.6), _HAIRLINE)
        )
        depth = (over.art_end + OVERRUN + over.outer_end) / 2
        above.append(words(f"Glue here, and lay {after} on top" if is_roomy else f"Glue {after}", depth))
    if not over.is_first:
        text = f"Cut at the marks, and lay this tile on {before}" if is_roomy else f"Cut; on {before}"
        above.append(words(text, over.start - (FRAME + OVERRUN) / 2))
    for depth in seams:
        ends = ((along.start - FRAME, along.start - OVERRUN), (along.art_end + OVERRUN, along.outer_end))
        above += (Path(line(*point(a, depth), *point(b, depth)), None, BLACK, 0.2) for a, b in ends)
        above += (_target(point(length, depth)) for length in _target_spots(along))
    return under, above


def _target_spots(along: Stretch) -> list[float]:
    """One cell in from each end."""
    inset = (along.end - along.start) / max(len(along.cells), 4)
    return [along.start + inset, along.end - inset]


def _target(center: Point) -> Path:
    """Printed on both tiles, so that its halves meet when they are aligned."""
    x, y = center
    cross = line(x - 2.2, y, x + 2.2, y) + line(x, y - 2.2, x, y + 2.2)
    return Path(ellipse(Box(x, y, 0, 0).inset(-1.2)) + cross, None, LABEL_COLOR, _HAIRLINE)


def corner_marks(box: Box, length: float) -> Path:
    """For cutting out a board that has a page to itself."""
    marks = [
        line(x + across * 0.6, y, x + across * length, y) + line(x, y + down * 0.6, x, y + down * length)
        for x, across in ((box.x, -1), (box.right, 1))
        for y, down in ((box.y, -1), (box.bottom, 1))
    ]
    return Path(sum(marks, ()), None, BLACK, _HAIRLINE)


def badge(label: str, center: Point, height: float, color: str) -> list[Node]:
    """A tile's label on the plan."""
    box = Box(*center, 0, 0).centered(height * (0.5 + 0.42 * len(label)), height)
    plate = Path(rectangle(box, height / 4), WHITE, color, height / 24)
    return [plate, centered_text(label, center, height * 0.62 / MM_PER_POINT, color, bold=True)]
