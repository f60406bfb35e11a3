"""A game's PNG, JPEG and SVG art, each read once."""

from pathlib import Path

from rtw_print.findings import Fault
from rtw_print.scene import Drawing, Symbol
from rtw_print.source.folder import GameFolder
from rtw_print.typeset.svg_art import read_svg

# A picture that is not where its name says is looked for in these.
ART_FOLDERS = ("art", "images", "img", "pictures")


class Pictures:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._by_name: dict[str, Drawing | Fault] = {}
        self._by_file: dict[Path, Drawing] = {}

    def get(self, name: str) -> Drawing:
        """The art at its own size, for `scene.fitted`. Raises a fault if it is missing or unreadable."""
        if name not in self._by_name:
            try:
                self._by_name[name] = self._read(name)
            except Fault as fault:
                self._by_name[name] = Fault(fault.check, fault.message, fault.hint)
        found = self._by_name[name]
        if isinstance(found, Fault):
            raise Fault(found.check, found.message, found.hint)
        return found

    def _read(self, name: str) -> Drawing:
        file = self._folder.locate(name, ART_FOLDERS).resolve()
        if file not in self._by_file:
            data = self._folder.read_bytes(name, ART_FOLDERS)
            if name.lower().endswith(".svg"):
                drawing = read_svg(data, name)
            else:
                from rtw_print.components.raster import read_raster

                drawing = read_raster(data, name)
            self._by_file[file] = Drawing(drawing.width, drawing.height, (Symbol(drawing.nodes),))
        return self._by_file[file]
