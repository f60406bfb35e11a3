"""The record of what a build printed, which `diff` compares with. People keep these, so only add optional fields."""

import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rtw_print import limits
from rtw_print.build.manifest import AnyFormat
from rtw_print.findings import Fault
from rtw_print.source.folder import read_bytes

RECORD = "printed.record"
FORMAT = 1


class _Shape(Struct, array_like=True, gc=False):
    """A scene node. It names its children by their positions, which are all before its own."""


class SavedPath(_Shape, tag=0):
    outline: tuple[tuple[str | float, ...], ...]
    fill: str | None
    stroke: str | None
    stroke_width: float
    dash: tuple[float, ...]
    round_ends: bool
    even_odd: bool


class SavedText(_Shape, tag=1):
    x: float
    y: float
    text: str
    font: str
    size: float
    color: str
    line_height: float = 0


class SavedImage(_Shape, tag=2):
    picture: str
    box: tuple[float, float, float, float]


class SavedGroup(_Shape, tag=3):
    children: list[int]
    matrix: tuple[float, float, float, float, float, float]
    clip: tuple[tuple[str | float, ...], ...]


class SavedSymbol(_Shape, tag=4):
    children: list[int]
    is_icon: bool = False


SavedNode = SavedPath | SavedText | SavedImage | SavedGroup | SavedSymbol


class SavedPicture(Struct, array_like=True):
    data: bytes
    is_jpeg: bool
    width: int
    height: int


class SavedPiece(Struct, array_like=True, gc=False):
    """`front` and `back` are positions among the nodes."""

    key: str
    name: str
    label: str
    shape: Literal["rect", "round", "hex", "pointy_hex"]
    width: float
    height: float
    front: int
    back: int | None
    copies: int


class SavedTile(Struct, array_like=True):
    """`share` is where its part of the board lies on its page."""

    board: str
    board_name: str
    label: str
    page: tuple[float, float]
    share: tuple[float, float, float, float]
    node: int


class SavedChapter(Struct, array_like=True):
    title: str
    lines: list[str]


class SavedTable(Struct):
    """Each column has a cell for each id, as it prints, or None where it is not recorded."""

    label: str
    ids: list[str]
    names: list[str]
    columns: dict[str, list[str | None]]


class SavedMatchup(Struct, array_like=True):
    """`strength` is a fraction, such as "5/12"."""

    ids: tuple[str, ...]
    strength: str
    allowed: bool


class Figures(Struct):
    tables: dict[str, SavedTable] = {}
    odds: dict[str, list[SavedMatchup]] = {}


class Part(Struct):
    """What one PDF held, and how it was printed. `options` are the command line's, and `defaults` the game's."""

    version: str
    options: dict[str, Any] = {}
    defaults: dict[str, Any] = {}
    where: list[str] = []
    nodes: list[SavedNode] = []
    pictures: dict[str, SavedPicture] = {}
    pieces: list[SavedPiece] = []
    tiles: list[SavedTile] = []
    chapters: list[SavedChapter] = []
    figures: Figures = msgspec.field(default_factory=Figures)


class Record(Struct):
    """Parts are packed one by one, so that a build of one PDF can carry the others over unread.

    `unbuilt` names the game's other PDFs. `private` holds packed figures, printed or not, and is never in an
    output folder.
    """

    format: int
    parts: dict[str, bytes]
    unbuilt: list[str] = []
    private: bytes = b""

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)


class Baseline(Struct):
    """A record, unpacked."""

    parts: Mapping[str, Part]
    unbuilt: list[str] = []
    private: Figures | None = None


def pack(value: Part | Figures) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value, enc_hook=_plain), 1)


def _plain(value: object) -> object:
    """What was typed keeps its place or spelling in a subclass, which must not be saved."""
    for kind in (str, int, float):
        if isinstance(value, kind):
            return str.__str__(value) if isinstance(value, str) else value + 0
    raise TypeError(f"cannot record a {type(value).__name__}")


def read_record(path: Path) -> Record:
    data = read_bytes(path, limits.RECORD_BYTES)
    try:
        msgspec.msgpack.decode(data, type=AnyFormat).refuse_past(FORMAT, path, "Upgrade rtw-print.")
        return msgspec.msgpack.decode(data, type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise _damaged(path) from None


def read_baseline(path: Path) -> Baseline:
    def unpack(data: bytes, kind: type[Any]) -> Any:
        return msgspec.msgpack.decode(zlib.decompressobj().decompress(data, limits.RECORD_BYTES), type=kind)

    record = read_record(path)
    try:
        parts = {name: unpack(data, Part) for name, data in record.parts.items()}
        private = unpack(record.private, Figures) if record.private else None
    except (msgspec.DecodeError, UnicodeDecodeError, zlib.error):
        raise _damaged(path) from None
    if not all(map(_is_sound, parts.values())):
        raise _damaged(path)
    return Baseline(parts, record.unbuilt, private)


def _is_sound(part: Part) -> bool:
    roots = [tile.node for tile in part.tiles]
    roots += (face for piece in part.pieces for face in (piece.front, piece.back) if face is not None)
    lists = [(n, node.children) for n, node in enumerate(part.nodes) if isinstance(node, SavedGroup | SavedSymbol)]
    return all(0 <= child < end for end, children in [*lists, (len(part.nodes), roots)] for child in children)


def _damaged(path: Path) -> Fault:
    return Fault("unreadable-file", f"{path} is damaged, or rtw-print did not write it.", "Compare with another build.")
