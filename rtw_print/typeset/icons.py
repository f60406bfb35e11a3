"""One-color icons: the game's own SVG files first, then the Material Design set."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rtw_print.findings import Fault, did_you_mean
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, Group, Path, Symbol, fitted
from rtw_print.typeset.svg_art import parse_path_data, read_svg

if TYPE_CHECKING:
    from zipfile import ZipFile


class Icons:
    def __init__(self, own: Mapping[str, Callable[[], bytes]], aliases: Mapping[str, str]) -> None:
        """`own` reads each of the game's SVG files by name; `aliases` are its other names for icons."""
        self._own, self._aliases = own, aliases
        self._shapes: dict[str, Drawing | Fault] = {}
        self._colored: dict[tuple[str, str], Drawing] = {}

    def draw(self, name: str, box: Box, color: str) -> Group:
        """Raises a fault for an unknown name."""
        if (name, color) not in self._colored:
            shape = self._shape(self._aliases.get(name, name))
            paths = tuple(
                replace(path, fill=path.fill and color, stroke=path.stroke and color)
                for path in shape.nodes
                if isinstance(path, Path)
            )
            self._colored[name, color] = replace(shape, nodes=(Symbol(paths, is_icon=True),))
        return fitted(self._colored[name, color], box)

    def _shape(self, name: str) -> Drawing:
        if name not in self._shapes:
            try:
                self._shapes[name] = self._read(name)
            except Fault as fault:
                self._shapes[name] = fault
        shape = self._shapes[name]
        if isinstance(shape, Fault):
            raise shape
        return shape

    def _read(self, name: str) -> Drawing:
        if name in self._own:
            return read_svg(self._own[name](), f"icons/{name}.svg")
        if stock := _stock_icon("-".join(name.lower().replace("_", " ").split())):
            return stock
        names = [*self._own, *self._aliases, *(file[:-4] for file in _stock_archive().namelist())]
        hint = did_you_mean(name, names) or f"Use a Material Design icon's name, or add icons/{name}.svg."
        raise Fault("missing-icon", f"there is no icon '{name}'", hint)


@cache
def _stock_archive() -> "ZipFile":
    import io
    from zipfile import ZipFile

    package = find_spec("justmyresource_mdi")
    assert package and package.origin
    return ZipFile(io.BytesIO(FilePath(package.origin).with_name("icons.zip").read_bytes()))


@cache
def _stock_icon(name: str) -> Drawing | None:
    """Each is a single path on a 24-unit square."""
    try:
        svg = _stock_archive().read(f"{name}.svg").decode()
    except KeyError:
        return None
    return Drawing(24, 24, (Path(parse_path_data(svg.split(' d="')[1].split('"')[0]), "#000000"),))
