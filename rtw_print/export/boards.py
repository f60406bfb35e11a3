"""Boards whole, as the exports need them."""

from rtw_print.components.boards import Board
from rtw_print.export.faces import file_stem
from rtw_print.geometry.outlines import Outline, polygon, rectangle
from rtw_print.kit import Kit
from rtw_print.press.poster_marks import framed_part
from rtw_print.press.poster_plan import FRAME, Stretch
from rtw_print.scene import Drawing, moved


def named_boards(kit: Kit) -> dict[str, Board]:
    """By file name, without an extension."""
    return {f"{file_stem(board.id)}-board": board for board in kit.boards.values()}


def board_edge(board: Board) -> Outline:
    """Round its cells, which on hexes is a ragged line."""
    grid = board.grid
    if grid.shape == "square":
        return rectangle(board.box)
    return tuple(step for corners in grid.borders(board.cells) for step in polygon(map(grid.point, corners)))


def framed(board: Board) -> Drawing:
    """With its coordinates, in a frame that is equally wide all round."""
    grid, box, painter = board.grid, board.box, board.painter()
    across = Stretch(range(grid.columns), 0, box.width, box.width, 0)
    down = Stretch(range(grid.rows), 0, box.height, box.height, 0)
    nodes = framed_part(painter, across, down, painter.paint(grid.window))
    return Drawing(box.width + 2 * FRAME, box.height + 2 * FRAME, (moved(nodes, FRAME, FRAME),))
