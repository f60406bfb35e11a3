"""A region's emblem and name, lettered on open ground."""

from typing import TYPE_CHECKING

from msgspec import Struct

from rtw_print.color import WHITE, ink_on, mix, readable
from rtw_print.components.boards.board import Region
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Cell, Window
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import ellipse
from rtw_print.scene import Node, Path
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

if TYPE_CHECKING:
    from rtw_print.components.boards.painter import Painter

# In cells.
_WIDEST = 6


class RegionName(Struct, frozen=True):
    window: Window
    nodes: tuple[Node, ...]


def medallion(workshop: Workshop, emblem: str, color: str, box: Box, line_art: bool) -> list[Node]:
    fill, edge = WHITE if line_art else color, readable(color)
    ink = edge if line_art else ink_on(fill)
    nodes: list[Node] = [Path(ellipse(box), fill, edge, max(0.18, box.width * 0.012))]
    if box.width > 14:
        nodes.append(Path(ellipse(box.inset(box.width * 0.055)), None, ink, box.width * 0.012))
    return nodes + (workshop.icon(emblem, box.inset(box.width * 0.19), ink) if emblem else [])


def place_name(painter: "Painter", region: Region) -> RegionName:
    workshop, color = painter.workshop, painter.region_color(region)
    columns = max(min(3, region.window.columns), min(_WIDEST, round(region.window.columns * 0.3)))
    rows = max(1, min(region.window.rows, round(columns / (2 if region.emblem else 5))))
    at = region.spec.name_at
    window = Window(at[0] - 1, at[1] - 1, columns, rows) if at else _open_ground(painter, region, columns, rows)
    window = window.within(region.window)
    box = painter.grid.box(window).inset(painter.cell * 0.1)
    nodes: list[Node] = []
    if region.emblem:
        side = min(box.width, box.height * 0.6)
        spot = Box(box.center[0] - side / 2, box.y + box.height * 0.02, side, side)
        nodes += medallion(workshop, region.emblem, mix(color, painter.paper, 0.2), spot, painter.line_art)
        box = Box(box.x, box.y + box.height * 0.68, box.width, box.height * 0.32)
    ink = mix(readable(color, painter.paper), painter.paper, 0 if painter.line_art else 0.12)
    # Spaced capitals, as on any map. Each letter is set alone, so that fallback fonts still work.
    style = Style(10, workshop.heading_font, bold=True, color=ink)
    letters = [Span(letter) for letter in region.name.upper()]
    ems = [workshop.set([letter], style).width / (10 * MM_PER_POINT) + 0.2 for letter in letters]
    em = min(box.height * 1.1, box.width / max(sum(ems), 1))
    style, x = Style(em / MM_PER_POINT, style.family, True, color=ink), box.center[0] - (sum(ems) - 0.2) * em / 2
    for letter, width in zip(letters, ems, strict=True):
        nodes += workshop.set([letter], style).draw(Box(x, box.y, width * em, box.height), "middle")
        x += width * em
    return RegionName(window, tuple(nodes))


def _open_ground(painter: "Painter", region: Region, columns: int, rows: int) -> Window:
    """The block that covers the least terrain and, among those, lies nearest the middle."""
    bounds, inside = region.window, set(region.cells)
    # Running totals of what is in the way, above and left of each cell.
    totals: dict[Cell, int] = {}
    for x, y in bounds:
        own = painter.terrain.get((x, y), painter.ground) != painter.ground if (x, y) in inside else 10
        totals[x, y] = own + totals.get((x - 1, y), 0) + totals.get((x, y - 1), 0) - totals.get((x - 1, y - 1), 0)
    starts = Window(bounds.column, bounds.row, bounds.columns - columns + 1, bounds.rows - rows + 1)
    middle_x, middle_y = starts.column + (starts.columns - 1) / 2, starts.row + (starts.rows - 1) / 2

    def cost(start: Cell) -> tuple[int, float]:
        left, top, right, bottom = start[0] - 1, start[1] - 1, start[0] + columns - 1, start[1] + rows - 1
        outside = totals.get((left, bottom), 0) + totals.get((right, top), 0) - totals.get((left, top), 0)
        return totals[right, bottom] - outside, (start[0] - middle_x) ** 2 + (start[1] - middle_y) ** 2

    return Window(*min(starts, key=cost), columns, rows)
