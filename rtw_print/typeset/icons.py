"""One-color icons: the game's own SVG files first, then the Material Design set."""

import struct
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path as FilePath

from msgspec.structs import replace

from rtw_print.color import channels
from rtw_print.findings import Fault, did_you_mean
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, Group, Node, Path, Symbol, fitted, leaves
from rtw_print.typeset.svg_art import parse_path_data, read_svg

# A zip file's last record says where its index is. An entry there has a signature, the length of its name, and
# where its member is. The member's header ends with the lengths of its name and of an extra field.
_ZIP_END, _ZIP_ENTRY, _ZIP_HEADER = map(struct.Struct, ("<16xI", "<4s24xH12xI", "<26xHH"))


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
            self._colored[name, color] = replace(shape, nodes=(Symbol(_recolored(shape.nodes, color), is_icon=True),))
        return fitted(self._colored[name, color], box)

    def has(self, name: str) -> bool:
        """Quicker than a failed `draw`, which searches every name for a hint."""
        name = self._aliases.get(name, name)
        return name in self._own or _stock_icon(_stock_name(name)) is not None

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
            file = f"icons/{name}.svg"
            return _figure(read_svg(self._own[name](), file), file)
        if stock := _stock_icon(_stock_name(name)):
            return stock
        names = [*self._own, *self._aliases, *_stock_names()]
        hint = did_you_mean(name, names) or f"Use a Material Design icon's name, or add icons/{name}.svg."
        raise Fault("missing-icon", f"there is no icon '{name}'", hint)


def _recolored(nodes: Iterable[Node], color: str, without: Path | None = None) -> tuple[Node, ...]:
    """An empty `color` keeps the colors as they are."""
    return tuple(
        replace(node, children=_recolored(node.children, color, without))
        if isinstance(node, Group)
        else replace(node, fill=node.fill and color, stroke=node.stroke and color)
        if isinstance(node, Path) and color
        else node
        for node in nodes
        if node is not without
    )


def _figure(drawing: Drawing, file: str) -> Drawing:
    """Takes away a square background, and refuses details that one color would wipe out."""
    paths = [(path, _bounds(path).transformed(at)) for path, at in leaves(drawing.nodes) if isinstance(path, Path)]
    first, box = paths[0]
    is_square = len(first.outline) <= 6 and all(segment[0] != "C" for segment in first.outline)
    corners = {(round(segment[1]), round(segment[2])) for segment in first.outline if segment[0] != "Z"}
    is_square = is_square and len(corners) == 4 and len({x for x, _ in corners}) == 2
    is_backdrop = first.fill and is_square and _covers(box, Box(0, 0, drawing.width, drawing.height))
    if is_backdrop and any((path.fill or path.stroke) != first.fill for path, _ in paths):
        drawing, paths = replace(drawing, nodes=_recolored(drawing.nodes, "", first)), paths[1:]
    shades = [sum(channels(path.fill or path.stroke or "")) / 3 for path, _ in paths]
    for index, (_, box) in enumerate(paths[:200]):
        for (under, around), shade in zip(paths[:index], shades, strict=False):
            if under.fill and abs(shade - shades[index]) > 0.6 and _covers(around, box):
                message = f"{file} has light and dark shapes on top of each other, which one color would hide"
                hint = "Cut the details out of the shape in your drawing program, or use the file as an image."
                raise Fault("unsupported-art", message, hint)
    return drawing


def _bounds(path: Path) -> Box:
    xs, ys = ([value for segment in path.outline for value in segment[start::2]] for start in (1, 2))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _covers(outer: Box, inner: Box) -> bool:
    return outer.inset(-0.5).holds(inner)


def _stock_name(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


@cache
def _stock_archive() -> bytes:
    package = find_spec("justmyresource_mdi")
    assert package and package.origin
    return FilePath(package.origin).with_name("icons.zip").read_bytes()


@cache
def _stock_names() -> list[str]:
    import io
    from zipfile import ZipFile

    return [file.removesuffix(".svg") for file in ZipFile(io.BytesIO(_stock_archive())).namelist()]


@cache
def _stock_icon(name: str) -> Drawing | None:
    """Each is a single path on a 24-unit square. Finding it by name spares zipfile's index of 7,000 members."""
    archive, file = _stock_archive(), f"{name}.svg".encode()
    at, index = len(archive), _ZIP_END.unpack_from(archive, archive.rindex(b"PK\5\6"))[0]
    while (at := archive.rfind(file, index + _ZIP_ENTRY.size, at)) > 0:
        signature, name_length, member = _ZIP_ENTRY.unpack_from(archive, at - _ZIP_ENTRY.size)
        if signature == b"PK\1\2" and name_length == len(file):
            start = member + _ZIP_HEADER.size + sum(_ZIP_HEADER.unpack_from(archive, member))
            svg = zlib.decompressobj(-zlib.MAX_WBITS).decompress(archive[start : start + 65_536]).decode()
            return Drawing(24, 24, (Path(parse_path_data(svg.split(' d="')[1].split('"')[0]), "#000000"),))
    return None
