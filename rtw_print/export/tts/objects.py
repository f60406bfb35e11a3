"""Tabletop Simulator's objects, as its save files hold them. The manual gives the source of each figure."""

import re
from math import sqrt
from typing import Any

from msgspec import Struct

from rtw_print.backends.png import Raster, pixels
from rtw_print.color import WHITE, channels
from rtw_print.export.faces import NamedFace
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, moved, turned

MM_PER_UNIT = 25.4
LARGEST_IMAGE = 4096
THICKNESS = 0.1
_DPI = 300
# Players zoom in on small pieces.
_SMALLEST_IMAGE = 256
# At scale 1, a tile's shorter side.
_TILE_UNITS = 2.0
_TILE_TYPES = {"rect": 0, "hex": 1, "pointy_hex": 1, "round": 2}
_BB_CODE = re.compile(r"\[(/?[a-z]{1,3}|-|[0-9a-f]{2,8}|url=[^\]]*)\]", re.IGNORECASE)

State = dict[str, Any]


class Asset:
    """Stands in a state for a file's address, which is known only once the file is made."""

    def __init__(self, name: str) -> None:
        self.name = name


class Thing(Struct, frozen=True, eq=False):
    """An object to put on the table, and the room that it takes there, in mm. `label` is written below it."""

    state: State
    width: float
    depth: float
    label: str = ""


class Assets:
    def __init__(self) -> None:
        self.rasters: dict[str, Raster] = {}

    def add(self, name: str, raster: Raster) -> Asset:
        self.rasters[name] = raster
        return Asset(name)

    def image(self, name: str, drawing: Drawing) -> Asset:
        return Asset(name) if name in self.rasters else self.add(name, grid_of([drawing]))

    def face(self, face: NamedFace, is_back: bool = False) -> Asset:
        """Only a pointy hex differs as a front and as a back."""
        shape = face.piece.set.spec.shape
        name = face.name + "-under" * (is_back and shape == "pointy_hex")
        return self.image(name, as_cut(face.drawing, shape, is_back))


def grid_of(drawings: list[Drawing], columns: int = 1, rows: int = 1) -> Raster:
    """As sharp as print, or else as large as an image may be."""
    width, height = drawings[0].width, drawings[0].height
    dpi = max(_DPI, 25.4 * _SMALLEST_IMAGE / max(width, height))
    dpi = min(dpi, 25.4 * (LARGEST_IMAGE // columns) / width, 25.4 * (LARGEST_IMAGE // rows) / height)
    return Raster(tuple(drawings), pixels(width, dpi), pixels(height, dpi), columns, rows)


def plain(text: str) -> str:
    """The game would take a name's [b] or [ff0000] for formatting."""
    return _BB_CODE.sub(r"(\1)", text)


def state(kind: str, name: str, scale: float = 1, color: str = WHITE, **more: Any) -> State:
    """Upright for the players on the near side, and free of the grid."""
    transform = {"posX": 0.0, "posY": 2.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    transform |= {"scaleX": round(scale, 6), "scaleY": 1.0, "scaleZ": round(scale, 6)}
    tint = {letter: round(level, 4) for letter, level in zip("rgb", channels(color), strict=True)}
    about = {"Name": kind, "Nickname": plain(name), "Description": "", "Transform": transform, "ColorDiffuse": tint}
    return about | {"Locked": False, "Grid": False, "Snap": False} | more


def as_cut(drawing: Drawing, shape: str, is_back: bool = False) -> Drawing:
    """The game cuts a hex, flat side up, out of a square image."""
    if not shape.endswith("hex"):
        return drawing
    box = Box(0, 0, drawing.width, drawing.height)
    if shape == "hex":
        width, height, art = box.width, box.height * 2 / sqrt(3), drawing.nodes
    else:
        width, height, art = box.height, box.width * 2 / sqrt(3), (turned(drawing.nodes, -90 if is_back else 90, box),)
    return Drawing(width, height, (moved(art, (width - box.width) / 2, (height - box.height) / 2),))


def set_upright(shaped: State, shape: str) -> State:
    """Undoes the turn that `as_cut` gives to a pointy hex."""
    if shape == "pointy_hex":
        shaped["Transform"]["rotY"] = 90.0
    return shaped


def tile(name: str, art: Drawing, top: Asset, bottom: Asset, shape: str = "rect", color: str = WHITE) -> State:
    """At the size of its art. The color is that of its sides."""
    cut = {"Type": _TILE_TYPES[shape], "Thickness": THICKNESS, "Stackable": False, "Stretch": True}
    image = {"ImageURL": top, "ImageSecondaryURL": bottom, "WidthScale": 0.0, "CustomTile": cut}
    scale = min(art.width, art.height) / MM_PER_UNIT / _TILE_UNITS
    return set_upright(state("Custom_Tile", name, scale, color, CustomImage=image), shape)
