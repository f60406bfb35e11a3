"""How game.yaml declares boards."""

from typing import ClassVar, Literal

from msgspec import Struct

from rtw_print.expr import Expression
from rtw_print.findings import Place
from rtw_print.geometry.grid import GridShape
from rtw_print.model.reading import Color, Length
from rtw_print.source.yaml_file import Scalar

Extra = Literal["blank", "poster"]


class ClumpSpec(Struct, frozen=True, kw_only=True):
    """Terrain that covers part of the land. A lone percentage is its `share`."""

    shorthand: ClassVar[str] = "share"
    place: Place
    share: Scalar
    """How much of the land it covers, such as 15%."""
    size: int = 7
    """About how many cells make one clump."""
    shape: Literal["patch", "range"] = "patch"
    """patch (the default) is roundish, and range is long and thin."""
    beside: Scalar | None = None
    """A terrain, placed earlier, that its clumps start next to."""


class ScatterSpec(Struct, frozen=True, kw_only=True):
    """Single cells spread over the land, such as villages. A lone number is their `count`."""

    shorthand: ClassVar[str] = "count"
    place: Place
    count: int
    """How many."""
    spacing: int = 2
    """The fewest steps from one to the next; 2 keeps them from touching."""


class RiverSpec(Struct, frozen=True, kw_only=True):
    """A river from one side of the land to the other. A lone name is its `terrain`."""

    shorthand: ClassVar[str] = "terrain"
    terrain: Scalar
    """The terrain of its cells."""
    crossing: Scalar | None = None
    """The terrain of its fords or bridges."""
    crossings: int = 2
    """How many of those it has, at least."""


class GenerateSpec(Struct, frozen=True, kw_only=True):
    """Terrain made from a seed. The land is always connected."""

    place: Place
    seed: int = 1
    """Any whole number. The same seed always gives the same map."""
    sea: Scalar | None = None
    """Makes an island, with this terrain all round it."""
    land: Scalar | None = None
    """How much of an island's board is land; 55% by default."""
    shore: Scalar | None = None
    """The terrain of open land that touches the sea."""
    rivers: tuple[RiverSpec, ...] = ()
    """Rivers, which run down and across by turns."""
    clumps: dict[Scalar, ClumpSpec] = {}
    """Terrain in clumps, placed in this order."""
    scatter: dict[Scalar, ScatterSpec] = {}
    """Terrain in single cells."""


class RegionNeeds(Struct, frozen=True, kw_only=True):
    """What the referee asks of a region."""

    expected_cells: Expression | None = None
    """How many cells it must have."""
    room_for: Expression | None = None
    """A block of buildable cells that it must hold: `"[4, 3]"`, or a row that has a width and a height."""


class RegionSpec(RegionNeeds, frozen=True, kw_only=True):
    """A named part of a board: a block of columns and rows, or the cells that bear its `mark`."""

    place: Place
    columns: Scalar | None = None
    """Its first and last column, counted from 1: `1-20`. Left out, all of them."""
    rows: Scalar | None = None
    """Its first and last row."""
    mark: Scalar | None = None
    """Its character in the board's `region_map`."""
    of: Expression | None = None
    """The table row that it belongs to, such as `sides.north`, which lends its name, color and emblem."""
    name: Scalar | None = None
    """Printed on the map."""
    color: Color | None = None
    """The color of its border and name."""
    emblem: Scalar | None = None
    """The icon above its name."""
    name_at: tuple[int, ...] = ()
    """The column and row of the top left cell of its emblem and name. By default, open ground near its middle."""


class BoardSpec(Struct, frozen=True, kw_only=True):
    """A map on a square or hex grid."""

    place: Place
    title: str = ""
    """By default, made from its id."""
    cell: Length
    """The size of a cell, across flats."""
    grid: GridShape = "square"
    """square (the default), hex with flat tops, or pointy_hex."""
    columns: int | None = None
    """Its width in cells. A typed `map` gives this by itself."""
    rows: int | None = None
    """Its height in cells."""
    terrain: Scalar | None = None
    """The table whose rows are the kinds of terrain; by default the one named terrain."""
    ground: Scalar | None = None
    """The terrain that the others lie on; by default the first in `legend`, or in the table, that is not water."""
    legend: dict[Scalar, Scalar] = {}
    """The terrain that each character of `map` stands for."""
    map: tuple[Scalar, ...] = ()
    """A line of characters for each row, under `map: |`. Spaces are ignored."""
    generate: GenerateSpec | None = None
    """Makes the terrain from a seed, in place of `map`."""
    regions: dict[Scalar, RegionSpec] = {}
    """Named parts, which may not overlap."""
    region_map: tuple[Scalar, ...] = ()
    """For regions of any shape: lines like those of `map`, with each region's `mark`, and a period for none."""
    every_region: RegionNeeds = RegionNeeds()
    """What the referee asks of each region that does not say for itself."""
    passable: Expression | None = None
    """Whether pieces can cross a terrain, worked out from its row. By default, all but a generated sea or river."""
    buildable: Expression | None = None
    """Whether a terrain can be built on. By default, if it is passable."""
    yields: Expression | None = None
    """What a cell of a terrain gives: a resource, a list of them, or amounts."""
    diagonals: bool = False
    """Pieces may step between squares that share only a corner."""
    coordinates: Literal["numbers", "letters", "none"] = "numbers"
    """Along the edges: numbers (the default), letters for the columns, or none."""
    numbered: bool = False
    """Prints each cell's column and row in it, such as 0412."""
    style: Literal["color", "black-and-white"] = "color"
    """color (the default), or black-and-white line art."""
    file: Scalar | None = None
    """The PDF that it prints in, without .pdf; map by default."""
    extras: tuple[Extra, ...] = ()
    """Optional PDFs: blank has the regions alone, and poster is each map as one large page."""
    provisional: bool = False
    """The map is a stand-in that the source does not give, and says so in print."""
