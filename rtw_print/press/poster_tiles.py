"""A board's tiles, as values that can be compared between builds and made into pages."""

from msgspec import Struct

from rtw_print.components.boards import Board
from rtw_print.components.boards.board import letters
from rtw_print.components.boards.painter import Painter
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Window
from rtw_print.geometry.outlines import rectangle
from rtw_print.press.marks import LABEL_COLOR, sheet_label
from rtw_print.press.options import PrintOptions
from rtw_print.press.poster_marks import coordinates, corner_marks, framed_part, printed_box, seam_marks
from rtw_print.press.poster_pages import heading
from rtw_print.press.poster_plan import FRAME, Plan, Sheet, plan_tiles, ways_to_use
from rtw_print.scene import Drawing, Node, Page, Path, moved

# Round a board that has a page to itself: for its coordinates above and to the left, and for cut marks elsewhere.
_LEAD, _TRAIL = 4.2, 2.5


class Tile(Struct, frozen=True, eq=False):
    """`label` is such as "B2". `nodes` is the page without the sheet's label, so it holds no version.

    `share` is the part of the board that shows once the tiles are joined, and `origin` is where the board's
    top left corner would lie on this page.
    """

    board: Board
    label: str
    window: Window
    share: Box
    origin: tuple[float, float]
    nodes: tuple[Node, ...]
    sheet: Sheet
    caption: str
    has_legend: bool = False

    def page(self, note: str = "") -> Page:
        """`note` ends the sheet's label, such as "sheet 5 of 12"."""
        text = f"{self.caption} · {note}" if note else self.caption
        label = sheet_label(self.board.workshop, self.sheet.strip, text)
        return Page(self.sheet.width, self.sheet.height, (*self.nodes, *label))


def painter_for(board: Board, options: PrintOptions, blank: bool) -> Painter:
    return board.painter(blank, options.ink == "low")


def tiles(workshop: Workshop, board: Board, options: PrintOptions, blank: bool = False) -> list[Tile]:
    """Row by row. Raises a fault if the board cannot be put on this paper."""
    painter = painter_for(board, options, blank)
    if sheets := _sheets_holding(board, options):
        return [_lone_tile(painter, sheets)]
    plan = plan_tiles(board.grid, options)
    return [_tile(painter, plan, column, row) for row in range(len(plan.down)) for column in range(len(plan.across))]


def check_paper(board: Board, options: PrintOptions) -> None:
    """Raises the fault that `tiles` would, without drawing anything."""
    if not _sheets_holding(board, options):
        plan_tiles(board.grid, options)


def caption(painter: Painter) -> str:
    board = painter.board
    return board.name + (" (blank)" if painter.blank else " (provisional)" if board.spec.provisional else "")


def _label(column: int, row: int) -> str:
    return f"{letters(column)}{row + 1}"


def _tile(painter: Painter, plan: Plan, column: int, row: int) -> Tile:
    across, down, area = plan.across[column], plan.down[row], plan.sheet.area
    window = Window(across.cells.start, down.cells.start, len(across.cells), len(down.cells))
    upright = seam_marks(down, across, _label(column - 1, row), _label(column + 1, row), is_upright=True)
    level = seam_marks(across, down, _label(column, row - 1), _label(column, row + 1), is_upright=False)
    art = painter.paint(window, printed_box(across, down, 0))
    nodes = (*upright[0], *level[0], *framed_part(painter, across, down, art), *upright[1], *level[1])
    spot = area.centered(across.outer_end - across.start + FRAME, down.outer_end - down.start + FRAME)
    origin = spot.x + FRAME - across.start, spot.y + FRAME - down.start
    share = Box(across.start, down.start, across.end - across.start, down.end - down.start)
    label = _label(column, row)
    text = f"{caption(painter)} · tile {label}"
    return Tile(painter.board, label, window, share, origin, (moved(nodes, *origin),), plan.sheet, text)


def _sheets_holding(board: Board, options: PrintOptions) -> list[Sheet]:
    width, height = board.box.width + _LEAD + _TRAIL, board.box.height + _LEAD + _TRAIL
    return [sheet for sheet in ways_to_use(options) if width <= sheet.area.width and height <= sheet.area.height]


def _lone_tile(painter: Painter, sheets: list[Sheet]) -> Tile:
    """It has no frame, so that once cut out it can join another edge to edge."""
    board, box, grid = painter.board, painter.board.box, painter.grid
    height = box.height + _LEAD + _TRAIL
    sheet, key = next(
        ((sheet, key) for sheet in sheets if (key := _key(painter, sheet.area.width, sheet.area.height - height))),
        (sheets[0], None),
    )
    spot = sheet.area.centered(box.width + _LEAD + _TRAIL, height + (key.height if key else 0))
    origin = spot.x + _LEAD, spot.y + _LEAD
    edge = [-_LEAD / 2]
    numbers = coordinates(painter, range(grid.columns), range(grid.rows), edge, edge, LABEL_COLOR)
    keyline = Path(rectangle(box), None, LABEL_COLOR, 0.15)
    nodes = [moved((painter.paint(grid.window), keyline, corner_marks(box, _TRAIL), *numbers), *origin)]
    if key:
        nodes.append(moved(key.nodes, sheet.area.centered(key.width, 0).x + (_LEAD - _TRAIL) / 2, spot.y + height))
    return Tile(board, "A1", grid.window, box, origin, tuple(nodes), sheet, caption(painter), key is not None)


def _key(painter: Painter, room: float, height: float) -> Drawing | None:
    """The fullest title and legend that fit under the board."""
    width = min(room - _LEAD - _TRAIL, max(painter.board.box.width, 130))
    title = heading(painter, width, 14)
    for brief, has_title in ((False, True), (True, True), (True, False)):
        legend = painter.board.legend(width, painter.blank, painter.low_ink, brief)
        top = title.height + 4 if has_title else 0.5
        if top + legend.height <= height:
            nodes = (moved(title.nodes, 0, 1.5),) * has_title
            return Drawing(width, top + legend.height, (*nodes, moved(legend.nodes, 0, top)))
    return None
