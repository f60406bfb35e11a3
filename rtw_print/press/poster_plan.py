"""Splits a board between sheets of paper, as few as possible."""

from itertools import accumulate, pairwise
from math import ceil

from msgspec import Struct

from rtw_print import limits
from rtw_print.findings import Fault, over_limit
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Grid
from rtw_print.geometry.lengths import EPSILON
from rtw_print.press.marks import LABEL_STRIP
from rtw_print.press.options import PrintOptions

# The band that holds coordinates round the map, and that is cut away along a seam.
FRAME = 4.5
_TAB, _WIDEST_TAB = 7.0, 12.0
STRIP_GAP = 0.5


class Sheet(Struct, frozen=True):
    """A way to use the paper: `area` is for the map, and `strip` for the sheet's label."""

    width: float
    height: float
    area: Box
    strip: Box


class Stretch(Struct, frozen=True):
    """One tile's share of the columns, or of the rows. Lengths are in mm from the board's corner.

    The next tile is laid at `end`. Hexes interlock, so the last ones are whole only at `art_end`.
    """

    cells: range
    start: float
    end: float
    art_end: float
    tab: float

    @property
    def is_first(self) -> bool:
        return not self.cells.start

    @property
    def outer_start(self) -> float:
        """Where the trimmed tile begins."""
        return self.start - FRAME * self.is_first

    @property
    def outer_end(self) -> float:
        return self.end + (self.tab or FRAME)


class Plan(Struct, frozen=True):
    sheet: Sheet
    across: list[Stretch]
    down: list[Stretch]


def ways_to_use(options: PrintOptions) -> list[Sheet]:
    """Upright before turned, and the label at the foot before at the side."""
    sheets, taken = [], LABEL_STRIP + STRIP_GAP
    for width, height in ((options.width, options.height), (options.height, options.width)):
        box = Box(0, 0, width, height).inset(options.margin)
        foot = Box(box.x, box.bottom - LABEL_STRIP, box.width, LABEL_STRIP)
        side = Box(box.right - LABEL_STRIP, box.y, LABEL_STRIP, box.height)
        sheets.append(Sheet(width, height, Box(box.x, box.y, box.width, box.height - taken), foot))
        sheets.append(Sheet(width, height, Box(box.x, box.y, box.width - taken, box.height), side))
    return sheets


def plan_tiles(grid: Grid, options: PrintOptions) -> Plan:
    box, plans = grid.box(grid.window), []
    for sheet in ways_to_use(options):
        across = _split(grid.columns, grid.pitch[0], box.width, sheet.area.width)
        down = _split(grid.rows, grid.pitch[1], box.height, sheet.area.height)
        if across and down:
            plans.append(Plan(sheet, across, down))
    if not plans:
        message = f"a cell of {grid.cell:g} mm does not fit on {options.paper} paper with its glue tabs"
        raise Fault("out-of-range", message, "Use larger paper or smaller cells. A board is never shrunk.")
    plan = min(plans, key=lambda plan: len(plan.across) * len(plan.down))
    if (count := len(plan.across) * len(plan.down)) > limits.BOARD_TILES:
        raise over_limit(f"the board would take {count:,} sheets of {options.paper}", limits.BOARD_TILES)
    return plan


def _split(count: int, pitch: float, length: float, room: float) -> list[Stretch]:
    """As evenly as can be. Empty if not even one cell fits."""
    overhang = length - count * pitch
    least_tab = max(_TAB, overhang + FRAME)
    most = int((room - FRAME - least_tab + EPSILON) // pitch)
    most_in_last = int((room - 2 * FRAME - overhang + EPSILON) // pitch)
    if count > most_in_last and most < 1:
        return []
    tiles = 1 if count <= most_in_last else 1 + ceil((count - most_in_last) / most)
    sizes = [count // tiles + (number < count % tiles) for number in range(tiles)]
    if sizes[0] > most:
        sizes = [most] * (tiles - 1) + [count - most * (tiles - 1)]
    tab = max(least_tab, min(_WIDEST_TAB + overhang, room - FRAME - sizes[0] * pitch))
    return [
        Stretch(range(first, last), first * pitch, last * pitch, last * pitch + overhang, tab)
        if last < count
        else Stretch(range(first, last), first * pitch, length, length, 0)
        for first, last in pairwise(accumulate(sizes, initial=0))
    ]
