"""A game's PNG, JPEG and SVG art, each read once."""

import io

from rtw_print import limits
from rtw_print.findings import Fault, over_limit
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, Image, Picture, Symbol
from rtw_print.source.folder import GameFolder
from rtw_print.typeset.svg_art import read_svg


class Pictures:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._drawings: dict[str, Drawing] = {}

    def get(self, name: str) -> Drawing:
        """The art at its own size, for `scene.fitted`. Raises a fault if it is missing or unreadable."""
        if name not in self._drawings:
            data = self._folder.read_bytes(name)
            drawing = read_svg(data, name) if name.lower().endswith(".svg") else _read_raster(data, name)
            self._drawings[name] = Drawing(drawing.width, drawing.height, (Symbol(drawing.nodes),))
        return self._drawings[name]


def _read_raster(data: bytes, name: str) -> Drawing:
    import PIL.Image

    try:
        image = PIL.Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
    except OSError:
        raise Fault("unreadable-file", f"{name} is not a PNG or JPEG picture") from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise over_limit(f"{name} has too many pixels", limits.IMAGE_PIXELS)
    picture = Picture(data, "png" if image.format == "PNG" else "jpeg", image.width, image.height)
    return Drawing(image.width, image.height, (Image(picture, Box(0, 0, image.width, image.height)),))
