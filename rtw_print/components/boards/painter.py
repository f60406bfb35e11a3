"""Draws any window of a board. What a cell looks like depends only on its surroundings, so windows join up."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from math import atan2, cos, pi, sin

from rtw_print.color import BLACK, WHITE, mix, readable, shade, tint
from rtw_print.components.boards.board import Board, Region
from rtw_print.components.boards.region_names import RegionName, place_name
from rtw_print.components.boards.sketch import deepened, line_color, loop
from rtw_print.components.boards.terrain import (
    LINE_ART_WATER,
    PATTERNS,
    VARIANTS,
    TerrainLook,
    terrain_look,
    terrain_mark,
)
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.grid import Cell, Corner, Window, window_around
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline, line, polygon, polyline, rectangle
from rtw_print.scene import Group, Node, Path, Symbol, Text, moved
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

# How far past its window the art is right, in mm, so that a cut which strays shows no white.
OVERRUN = 1.0
_SAND = "#f4ecc9"
_MEADOW_CELLS = 4.3


def _chance(x: int, y: int) -> int:
    """Bits that look random, but are fixed for each spot."""
    mixed = (x * 0x9E3779B1 + y * 0x85EBCA77 + 0x27D4EB2F) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return mixed ^ mixed >> 13


@lru_cache(maxsize=256)
def _patch(color: str, variant: int) -> Symbol:
    """A blot that stays within 75 units of its center."""
    reaches = [(n * pi / 7, 30 + _chance(n, variant) % 45) for n in range(14)]
    return Symbol((Path(loop([(reach * cos(angle), 0.7 * reach * sin(angle)) for angle, reach in reaches]), color),))


class Painter:
    """It works in the board's own coordinates."""

    def __init__(self, board: Board, blank: bool, low_ink: bool) -> None:
        self.board, self.blank, self.low_ink = board, blank, low_ink
        self.line_art = line_art = low_ink or board.spec.style == "black-and-white"
        self.line_art_water = WHITE if low_ink else LINE_ART_WATER
        self.grid, self.workshop, self.cell = board.grid, board.workshop, board.grid.cell
        self.terrain = {} if blank else {cell: kind.id for cell, kind in board.land.cells.items()}
        ground = board.land.ground
        kinds = () if blank or not ground else (*board.terrains, ground)
        self.looks = {kind.id: terrain_look(self.workshop, kind) for kind in kinds}
        self.ground = ground.id if ground else ""
        self.paper = (
            WHITE if line_art else self.looks[self.ground].color if kinds else tint(PATTERNS["none"].color, 0.6)
        )
        self._marks = {
            key: [terrain_mark(self.workshop, look, line_art, variant) for variant in range(VARIANTS)]
            for key, look in self.looks.items()
        }
        self._owners = {cell: region for region in board.regions.values() for cell in region.cells}
        self._painted: dict[Window, Symbol] = {}

    @cached_property
    def names(self) -> list[RegionName]:
        return [place_name(self, region) for region in self.board.regions.values() if region.name or region.emblem]

    def region_color(self, region: Region) -> str:
        return BLACK if self.board.spec.style == "black-and-white" else region.color

    def paint(self, window: Window, box: Box | None = None) -> Group:
        """Clipped to the box, which may run OVERRUN past the window's own."""
        if window not in self._painted:
            self._painted[window] = Symbol(self._layers(window))
        return Group((self._painted[window],), clip=rectangle(box or self.grid.box(window)))

    def _layers(self, window: Window) -> tuple[Node, ...]:
        grid, is_square = self.grid, self.grid.shape == "square"
        # Parts of the hexes round a window show in its box.
        shown = (window if is_square else window.grown(1)).within(grid.window)
        around = shown.grown(1)
        regions = self._regions_in(around)
        box = grid.box(around)
        names = [name for name in self.names if name.window.overlaps(around)]
        nodes: list[Node] = [Path(rectangle(box), self.paper)]
        if not self.terrain and not self.line_art:
            nodes += (Path(outline, tint(self.region_color(region), 0.92)) for region, outline in regions)
        nodes += self._meadows(around)
        nodes += self._terrain_shapes(around)
        nodes.append(self._grid_lines(around.within(grid.window)))
        # A name goes under the patterns, so that it never hides what a cell is.
        nodes += (node for name in names for node in name.nodes)
        nodes += self._patterns(shown, {cell for name in names for cell in name.window})
        nodes += (self._border(region, outline) for region, outline in regions)
        if self.board.spec.numbered:
            nodes += self._numbers(shown)
        on_board = around.within(grid.window)
        edge = rectangle(grid.box(on_board)) if is_square else self._outline(tuple(on_board))
        return (Group(tuple(nodes), clip=edge),)

    def _outline(self, cells: Collection[Cell]) -> Outline:
        if self.grid.shape == "square" and (block := window_around(cells)).columns * block.rows == len(cells):
            return rectangle(self.grid.box(block))
        return tuple(part for corners in self.grid.borders(cells) for part in polygon(map(self.grid.point, corners)))

    def _soft_outline(self, cells: Collection[Cell]) -> Outline:
        """Rounded and a little wayward, but never far enough from the grid to put a cell in doubt."""
        (across, down), reach = self.grid.unit, self.cell * (0.1 if self.grid.shape == "square" else 0.06) / 128

        def strayed(corner: Corner) -> Point:
            bits = _chance(*corner)
            return corner[0] * across + ((bits & 255) - 128) * reach, corner[1] * down + (
                (bits >> 8 & 255) - 128
            ) * reach

        return tuple(part for corners in self.grid.borders(cells) for part in loop(list(map(strayed, corners))))

    def _meadows(self, around: Window) -> Iterator[Node]:
        """Faint patches, so that grassland is not flat. They ignore the grid, so none passes for terrain."""
        if self.line_art or not self.terrain or self.looks[self.ground].pattern.name != "grass":
            return
        box, step = self.grid.box(around), self.cell * _MEADOW_CELLS
        patches = [_patch(tint(self.paper, 0.22), number) for number in range(3)]
        patches += (_patch(mix(self.paper, "#b9d18c", 0.11), number) for number in range(3, 8))
        for y in range(int(box.y // step), int(box.bottom // step) + 2):
            for x in range(int(box.x // step), int(box.right // step) + 2):
                bits = _chance(x, y) >> 3
                across, down = (x + (bits & 15) / 30 - 0.25) * step, (y + (bits >> 4 & 15) / 30 - 0.25) * step
                yield moved([patches[bits >> 8 & 7]], across, down, step / 100)

    def _terrain_shapes(self, around: Window) -> Iterator[Node]:
        if not self.terrain:
            return
        cells: dict[str, list[Cell]] = {key: [] for key in self.looks}
        last_column, last_row = self.grid.columns - 1, self.grid.rows - 1
        for cell in around:  # Terrain runs on past the board's edge, so that a river does not end there.
            key = (
                self.terrain.get(cell)
                or self.terrain[min(max(cell[0], 0), last_column), min(max(cell[1], 0), last_row)]
            )
            cells[key].append(cell)
        waters = {key: found for key, found in cells.items() if self.looks[key].pattern.is_water}
        shapes = [
            (self.looks[key].color, self._soft_outline(found))
            for key, found in cells.items()
            if found and key != self.ground and key not in waters
        ]
        if self.line_art:
            yield from (Path(outline, None, BLACK, 0.25, (0, 0.9), round_ends=True) for _, outline in shapes)
        else:
            yield from (Path(outline, None, mix(color, self.paper, 0.6), self.cell * 0.12) for color, outline in shapes)
            yield from (Path(outline, color, deepened(color, 1.15), self.cell * 0.012) for color, outline in shapes)
        if any(waters.values()):
            yield from self._water(waters)

    def _water(self, waters: dict[str, list[Cell]]) -> Iterator[Node]:
        deepest = min(waters, key=lambda key: self.looks[key].pattern.name != "waves")
        color, cell = self.looks[deepest].color, self.cell
        shore = self._soft_outline([cell for found in waters.values() for cell in found])
        if self.line_art:
            ripples = ((BLACK, cell * 0.15 + 0.24), (WHITE, cell * 0.15))
            yield Group(
                (Path(shore, self.line_art_water), *(Path(shore, None, *ripple) for ripple in ripples)), clip=shore
            )
            yield Path(shore, None, BLACK, 0.5)
            return
        yield Path(shore, color, mix(_SAND, self.paper, 0.15), cell * 0.2)
        inside: list[Node] = [Path(shore, color, tint(color, 0.2), cell * 0.34)]
        for key, found in waters.items():
            if found and (look := self.looks[key]).color != color:
                outline = self._outline(found) if look.pattern.is_crossing else self._soft_outline(found)
                inside.append(Path(outline, look.color))
        yield Group((*inside, Path(shore, None, tint(color, 0.48), cell * 0.15)), clip=shore)
        yield Path(shore, None, shade(deepened(color, 2.4), 0.1), cell * 0.017)

    def _grid_lines(self, window: Window) -> Path:
        grid = self.grid
        parts: list[Outline] = []
        if grid.shape == "square":
            box = grid.box(window)
            parts += (line(x, box.y, x, box.bottom) for n in range(window.columns + 1) for x in [box.x + n * grid.cell])
            parts += (line(box.x, y, box.right, y) for n in range(window.rows + 1) for y in [box.y + n * grid.cell])
        else:
            corners, inner = [grid.point(corner) for corner in grid.corners], window.grown(-1)
            for cell in window:  # Its neighbors draw an inner hex's other three sides.
                x, y = grid.center(cell)
                drawn = corners[:4] if cell in inner else [*corners, corners[0]]
                parts.append(polyline([(x + across, y + down) for across, down in drawn]))
        color = "#555555" if self.line_art else mix(line_color(self.paper), "#a09c8c", 0.8)
        return Path(tuple(segment for part in parts for segment in part), None, color, 0.15)

    def _patterns(self, window: Window, named: set[Cell]) -> Iterator[Node]:
        if not self.terrain:
            return
        numbered = self.board.spec.numbered
        scale = self.cell / 100 * (0.8 if numbered else 1 if self.grid.shape == "square" else 0.93)
        drop = self.cell * 0.07 * numbered
        for cell in window:
            key, bits = self.terrain[cell], _chance(*cell) >> 4
            look = self.looks[key]
            # Open ground is left mostly bare, which rests the eye.
            if key == self.ground and (cell in named or (look.pattern.name == "grass" and bits >> 8 & 7 > 2)):
                continue
            if mark := self._marks[key][bits % VARIANTS]:
                x, y = self.grid.center(cell)
                turn = self._crossing_angle(cell, look)
                a, b = (scale * cos(turn), scale * sin(turn)) if turn else (scale, 0)
                yield Group((mark,), (a, b, -b, a, x, y + drop))

    def _crossing_angle(self, cell: Cell, look: TerrainLook) -> float:
        """The way from bank to bank."""
        if look.icon or not look.pattern.is_crossing:
            return 0
        around = [(cell[0] + x, cell[1] + y) for x, y in self.grid.steps(cell)]
        patterns = [self.looks[self.terrain.get(other, self.terrain[cell])].pattern for other in around]
        footing = [1 if pattern.is_crossing else 0 if pattern.is_water else 2 for pattern in patterns]
        half = len(around) // 2
        side = max(range(half), key=lambda side: footing[side] + footing[side + half])
        (x, y), (to_x, to_y) = self.grid.center(cell), self.grid.center(around[side])
        return atan2(to_y - y, to_x - x)

    def _regions_in(self, around: Window) -> list[tuple[Region, Outline]]:
        cells: dict[Region, list[Cell]] = {}
        for cell in around if self._owners else ():
            if region := self._owners.get(cell):
                cells.setdefault(region, []).append(cell)
        return [(region, self._outline(found)) for region, found in cells.items()]

    def _border(self, region: Region, outline: Outline) -> Node:
        """A band just inside the region, so that two neighbors each keep their color."""
        color, width = self.region_color(region), min(2.2, self.cell * 0.12)
        if self.line_art:
            return Path(outline, None, color, width / 2.5, (width * 1.2, width * 0.6))
        bands = (Path(outline, None, tint(color, 0.62), width * 2), Path(outline, None, color, width))
        return Group((*bands, Path(outline, None, shade(color, 0.5), 0.2)), clip=outline)

    def _numbers(self, window: Window) -> Iterator[Node]:
        font, size = font_in(bundled_family(HOUSE_FAMILY)), min(9, max(4, round(self.cell * 0.33, 1)))
        em = size * MM_PER_POINT
        rise = self.cell * (0.42 if self.grid.shape == "pointy_hex" else 0.45) - em * font.cap_height
        inks = {key: BLACK if self.line_art else readable("#77726a", look.color) for key, look in self.looks.items()}
        for cell in window:
            label, (x, y) = self.board.cell_label(cell), self.grid.center(cell)
            ink = inks[self.terrain[cell]] if self.terrain else "#606060"
            yield Text(x - font.width(label) * em / 2, y - rise, label, font, size, ink)
