"""How a row of a terrain table looks: its color, and its pattern or icon."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from rtw_print.color import BLACK, INK, WHITE, parse_color
from rtw_print.components.boards import motifs
from rtw_print.components.boards.sketch import Sketch, line_color
from rtw_print.components.workshop import Workshop
from rtw_print.expr.values import show
from rtw_print.findings import did_you_mean
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.model.tables import Row
from rtw_print.scene import Drawing, Group, Node, Path, Symbol, moved

VARIANTS = 6
# Waves alone look much like grass from across a table.
LINE_ART_WATER = "#e0e0e0"


class Pattern(Struct, frozen=True):
    """A row whose id is the name, or one of `suits`, takes it by default. Cells of water share one shore."""

    name: str
    draw: Callable[[Sketch], None] | None
    color: str
    suits: str = ""
    is_water: bool = False
    is_crossing: bool = False


PATTERNS = {
    pattern.name: pattern
    for pattern in (
        Pattern("none", None, "#f1ecdc"),
        Pattern("grass", motifs.grass, "#ecefd0", "plain plains grassland meadow steppe"),
        Pattern("woods", motifs.woods, "#c6dba6", "wood forest forests trees"),
        Pattern("pines", motifs.pines, "#bcd6b4", "taiga"),
        Pattern("palms", motifs.palms, "#b9dbab", "jungle oasis"),
        Pattern("peaks", motifs.peaks, "#dcd4c6", "mountain mountains"),
        Pattern("hills", motifs.hills, "#e6dab0", "hill highland"),
        Pattern("marsh", motifs.marsh, "#cbdcc8", "swamp bog fen"),
        Pattern("dunes", motifs.dunes, "#f6e6b8", "desert"),
        Pattern("coast", motifs.coast, "#f5edd2", "beach sand shore"),
        Pattern("houses", motifs.houses, "#eddfc0", "village town city"),
        Pattern("towers", motifs.towers, "#dedad3", "castle fort"),
        Pattern("fields", motifs.fields, "#efe4ae", "field farm farmland"),
        Pattern("rocks", motifs.rocks, "#dfdad0", "rough rubble"),
        Pattern("snow", motifs.snow, "#eef4f7", "ice tundra"),
        Pattern("stripes", motifs.stripes, "#e6dcdc"),
        Pattern("waves", motifs.waves, "#b4d7e8", "water sea ocean lake river", is_water=True),
        Pattern("shallows", motifs.shallows, "#d3e9ee", "reef", is_water=True),
        Pattern("ford", motifs.ford, "#d9ebe9", is_water=True, is_crossing=True),
        Pattern("bridge", motifs.bridge, "#b4d7e8", is_water=True, is_crossing=True),
    )
}
_BY_ID = {word: pattern for pattern in PATTERNS.values() for word in (pattern.name, *pattern.suits.split())}


class TerrainLook(Struct, frozen=True):
    """An icon takes the place of the pattern's own drawing."""

    pattern: Pattern
    color: str
    icon: str
    description: str


def terrain_look(workshop: Workshop, terrain: Row) -> TerrainLook:
    """Reads the row's `pattern`, `color`, `icon` and `description`. A faulty one is reported and left out."""
    name, color, icon, description = (
        show(terrain.cells.get(key)) for key in ("pattern", "color", "icon", "description")
    )
    if name and name.lower() not in _BY_ID:
        message, hint = f"there is no pattern '{name}'", did_you_mean(name, PATTERNS)
        workshop.report.error("unknown-reference", message, terrain.place("pattern"), hint, terrain.id)
    pattern = _BY_ID.get(name.lower() or terrain.id, PATTERNS["none"])
    # A row may have an icon for its cards too, so a pattern that it names comes first.
    if (name and pattern.draw) or (icon and not workshop.icon(icon, Box(0, 0, 1, 1), INK, terrain.place("icon"))):
        icon = ""
    with workshop.report.catching(terrain.place("color"), subject=terrain.id):
        return TerrainLook(pattern, parse_color(color) if color else pattern.color, icon, description)
    return TerrainLook(pattern, pattern.color, icon, description)


def terrain_mark(workshop: Workshop, look: TerrainLook, line_art: bool, variant: int = 0) -> Node | None:
    """The pattern or icon for one cell, 100 units across with 0, 0 at its center."""
    if look.icon:
        return workshop.icon(look.icon, Box(-29, -29, 58, 58), BLACK if line_art else line_color(look.color))[0]
    return _motif(look.pattern, look.color, line_art, variant)


@lru_cache(maxsize=1024)
def _motif(pattern: Pattern, color: str, line_art: bool, variant: int) -> Symbol | None:
    if not pattern.draw:
        return None
    pen = Sketch(color, line_art, variant)
    pattern.draw(pen)
    return Symbol(tuple(pen.paths))


def terrain_tile(
    workshop: Workshop, terrain: Row, box: Box, line_art: bool = False, water: str = LINE_ART_WATER
) -> list[Node]:
    """One cell of the terrain, filling the box."""
    look, line_art = terrain_look(workshop, terrain), line_art or _all_line_art(workshop)
    paper = water if look.pattern.is_water else WHITE
    nodes: list[Node] = [Path(rectangle(box), paper if line_art else look.color)]
    if mark := terrain_mark(workshop, look, line_art):
        nodes.append(moved([mark], *box.center, min(box.width, box.height) / 100))
    return nodes


def terrain_swatch(
    workshop: Workshop, terrain: Row, size: float = 12, line_art: bool = False, water: str = LINE_ART_WATER
) -> Drawing:
    """A square sample with an edge, for legends and tables."""
    box = Box(0, 0, size, size)
    outline = rectangle(box, size / 12)
    edge = BLACK if line_art or _all_line_art(workshop) else line_color(terrain_look(workshop, terrain).color)
    sample = Group(tuple(terrain_tile(workshop, terrain, box, line_art, water)), clip=outline)
    return Drawing(size, size, (sample, Path(outline, None, edge, 0.18)))


def _all_line_art(workshop: Workshop) -> bool:
    """A sample must look like the maps, if none of them is in color."""
    return {board.style for board in workshop.game.spec.boards.values()} == {"black-and-white"}
