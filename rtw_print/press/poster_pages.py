"""The pages that show a board whole: the overview before its tiles, and the one large page for a copy shop."""

from typing import TYPE_CHECKING

from rtw_print.color import BLACK, WHITE
from rtw_print.components.boards.painter import Painter
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import line
from rtw_print.press.marks import LABEL_COLOR, LABEL_STRIP, sheet_label
from rtw_print.press.options import PrintOptions
from rtw_print.press.poster_marks import accent_color, badge, framed_part
from rtw_print.press.poster_plan import FRAME, Stretch, ways_to_use
from rtw_print.scene import Anchor, Drawing, Node, Page, Path, fitted, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

if TYPE_CHECKING:
    from rtw_print.press.poster_tiles import Tile

# The overview is laid out at this width, and then scaled to the paper.
_WIDTH, _GAP = 186.0, 5.0
_POSTER_MARGIN = 10.0
_STEPS = (
    "[b]1. Print[/b] every tile at 100%, on one side, and check the ruler on one of them.",
    "[b]2. Cut[/b] off each left or top edge that says so, at its marks. Keep the gray tabs.",
    "[b]3. Glue[/b] each row, and then join the rows. Match the halves of the small circles.",
)


def heading(painter: Painter, width: float, size: float) -> Drawing:
    board, workshop, grid = painter.board, painter.workshop, painter.grid
    name = f"{board.name} (blank)" if painter.blank else board.name
    title = workshop.set([Span(name)], Style(size, workshop.heading_font, True, color=accent_color(painter)), width)
    cells = f"squares of {grid.cell:g} mm" if grid.shape == "square" else f"hexes, {grid.cell:g} mm across flats"
    facts = [f"{grid.columns} × {grid.rows} {cells}", f"{board.box.width:.0f} × {board.box.height:.0f} mm"]
    facts += ["Provisional map"] * (board.spec.provisional and not painter.blank)
    below = workshop.set(" · ".join(facts), Style(max(8, size * 0.4), color=LABEL_COLOR), width)
    nodes = (*title.draw(Box(0, 0, width, 0)), *below.draw(Box(0, title.height, width, 0)))
    return Drawing(width, title.height + below.height, nodes)


def overview(painter: Painter, tiles: "list[Tile]", options: PrintOptions, text: str) -> Page:
    board, sheet = painter.board, ways_to_use(options)[0]
    area = sheet.area.inset(min(sheet.area.width, sheet.area.height) * 0.028)
    height = _WIDTH * area.height / area.width
    title, legend = heading(painter, _WIDTH, 24), board.legend(_WIDTH, painter.blank, painter.low_ink)
    if legend.height > 90:
        legend = board.legend(_WIDTH, painter.blank, painter.low_ink, brief=True)
    below = [legend] * bool(legend.height) + [_steps(painter)] * (len(tiles) > 1)
    room = max(90, height - title.height - _GAP - sum(part.height + _GAP for part in below))
    parts, top = [title, _tile_plan(painter, tiles, room), *below], 0.0
    nodes: list[Node] = []
    for part in parts:
        nodes.append(moved(part.nodes, (_WIDTH - part.width) / 2, top))
        top += part.height + _GAP
    content = fitted(Drawing(_WIDTH, max(height, top - _GAP), tuple(nodes)), area)
    bookmark = Anchor(area, f"board-{board.id}", board.name)
    return Page(sheet.width, sheet.height, (bookmark, content, *sheet_label(painter.workshop, sheet.strip, text)))


def _tile_plan(painter: Painter, tiles: "list[Tile]", room: float) -> Drawing:
    """Made of the tiles' own drawings, so that it adds almost nothing to the file."""
    box, color = painter.board.box, accent_color(painter)
    scale = min(1, _WIDTH / box.width, room / box.height)
    nodes: list[Node] = [moved([painter.paint(tile.window, tile.share) for tile in tiles], 0, 0, scale)]
    shares = [tile.share.transformed((scale, 0, 0, scale, 0, 0)) for tile in tiles]
    size = min(5.5, *(min(share.width / 3, share.height / 2) for share in shares))
    for tile, share in zip(tiles, shares, strict=True) if len(tiles) > 1 else ():
        seams = line(share.x, share.y, share.right, share.y) * bool(share.y)
        seams += line(share.x, share.y, share.x, share.bottom) * bool(share.x)
        nodes += (Path(seams, None, WHITE, size / 9), Path(seams, None, color, size / 14, (size / 3, size / 5)))
        corner = share.x + size * (0.55 + 0.21 * len(tile.label)), share.y + size * 0.8
        nodes += badge(tile.label, corner, size, color)
    return Drawing(box.width * scale, box.height * scale, tuple(nodes))


def _steps(painter: Painter) -> Drawing:
    pitch = _WIDTH / len(_STEPS)
    blocks = [painter.workshop.set(step, Style(8.5, color=BLACK), pitch - _GAP) for step in _STEPS]
    nodes: list[Node] = [Path(line(0, 0, _WIDTH, 0), None, accent_color(painter), 0.25)]
    for number, block in enumerate(blocks):
        nodes += block.draw(Box(number * pitch, 3, pitch, 0))
    return Drawing(_WIDTH, 3 + max(block.height for block in blocks), tuple(nodes))


def poster(painter: Painter, text: str) -> Page:
    """At true size, with its title and legend below the frame."""
    board, grid, box = painter.board, painter.grid, painter.board.box
    across = Stretch(range(grid.columns), 0, box.width, box.width, 0)
    down = Stretch(range(grid.rows), 0, box.height, box.height, 0)
    width = max(box.width + 2 * FRAME, _WIDTH)
    framed = framed_part(painter, across, down, painter.paint(grid.window))
    nodes: list[Node] = [moved(framed, (width - box.width) / 2, FRAME)]
    top = box.height + 2 * FRAME + _GAP
    is_wide = width >= 3 * _WIDTH
    title = heading(painter, _WIDTH, 30 if is_wide else 20)
    legend = board.legend(width - _WIDTH * is_wide, painter.blank, painter.low_ink)
    legend_top = top if is_wide else top + title.height + _GAP
    nodes += (moved(title.nodes, 0, top), moved(legend.nodes, _WIDTH * is_wide, legend_top))
    top = max(top + title.height, legend_top + legend.height) + _GAP
    nodes += sheet_label(painter.workshop, Box(0, top, width, LABEL_STRIP), text)
    margin = _POSTER_MARGIN
    return Page(width + 2 * margin, top + LABEL_STRIP + 2 * margin, (moved(nodes, margin, margin),))
