"""Boards: their cells, terrain and regions, and how they are drawn."""

from rtw_print.components.boards.board import Areas, Board, Region
from rtw_print.components.boards.loading import make_boards
from rtw_print.components.boards.terrain import terrain_swatch, terrain_tile

__all__ = ["Areas", "Board", "Region", "make_boards", "terrain_swatch", "terrain_tile"]
