"""Font files and the families that they form."""

import io
import re
import struct
import zlib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path
from weakref import WeakValueDictionary

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from rtw_print import limits
from rtw_print.findings import Fault, over_limit

HOUSE_FAMILY = "Fira Sans"
CONDENSED_FAMILY = "Fira Sans Condensed"
BUNDLED_FAMILIES = (HOUSE_FAMILY, CONDENSED_FAMILY, "Alegreya Sans")

# A family's files by style: "regular", and any of "bold", "italic" and "bold_italic".
Family = Mapping[str, Path]


# ReportLab tells a document's fonts apart by name, so files with the same name and bytes share one object.
_TRUETYPES: WeakValueDictionary[str, TTFont] = WeakValueDictionary()


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        data = path.read_bytes()
        is_bundled = path.parent in map(_bundled_folder, BUNDLED_FAMILIES)
        # A game's fonts may share a file name or an inner name, with each other or with ours.
        mark = "" if is_bundled else f"-{zlib.crc32(data):08x}"
        self.name = re.sub(r"[^A-Za-z0-9-]", "_", path.stem) + mark
        self.truetype = _TRUETYPES.get(self.name) or _read_truetype(data, self.name, mark, path.name)
        _TRUETYPES[self.name] = self.truetype
        face = self.truetype.face
        self.cap_height = min(face.capHeight, 750) / 1000 or 0.7
        self._widths: dict[int, float] = face.charWidths
        self._glyphs: dict[int, int] = face.charToGlyph
        self.space = self.width(" ")
        self.has_ascii = all(map(self._glyphs.get, range(33, 127)))

    def __reduce__(self) -> tuple[object, ...]:
        """Text that another process has set comes back in this process's own font."""
        return load_font, (self.path,)

    def has(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self._widths.get, map(ord, text), repeat(0))) / 1000


def _read_truetype(data: bytes, name: str, mark: str, file: str) -> TTFont:
    try:
        if mark:
            _check_tables(data, file)
        truetype = TTFont(name, io.BytesIO(data))
        if mark:
            truetype.face.name += mark.encode()
            truetype.face.makeSubset(list(range(32, 127)))  # Or it would fail only once the PDF is written.
    except Fault:
        raise
    except Exception as error:  # A damaged font can fail anywhere in the parser.
        reason = str(error) if isinstance(error, TTFError) else "it is damaged, or is not a font"
        hint = "Use a TrueType (.ttf) font. OpenType fonts with PostScript outlines cannot be embedded."
        raise Fault("unreadable-file", f"cannot use the font {file}: {reason}", hint) from None
    return truetype


def _check_tables(data: bytes, file: str) -> None:
    """ReportLab notices neither a file cut short, nor a character map that claims billions of characters."""
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    for index in range(struct.unpack_from(">H", data, start + 4)[0]):
        tag, offset, length = struct.unpack_from(">4s4xII", data, start + 12 + 16 * index)
        if offset + length > len(data):
            raise ValueError("a table runs past the end of the file")
        for number in range(min(struct.unpack_from(">H", data, offset + 2)[0], 50) if tag == b"cmap" else 0):
            at = offset + struct.unpack_from(">I", data, offset + 8 + 8 * number)[0]
            kind, doubled_count, count = struct.unpack_from(">H4xH4xI", data[at : at + 16].ljust(16))
            ranges: Iterable[tuple[int, ...]] = ()
            if kind in (12, 13):
                ranges = struct.iter_unpack(
                    ">II4x", data[at + 16 : at + 16 + 12 * min(count, limits.FONT_CHARACTERS + 1)]
                )
            elif kind == 4:
                firsts, lasts = (
                    struct.unpack_from(f">{doubled_count // 2}H", data, at + skip) for skip in (16 + doubled_count, 14)
                )
                ranges = zip(firsts, lasts, strict=True)
            if sum(max(last - first, 0) + 1 for first, last in ranges) > limits.FONT_CHARACTERS:
                raise over_limit(f"the font {file} has too many characters", limits.FONT_CHARACTERS)


def load_font(path: Path) -> Font:
    return _load_font(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _load_font(path: Path, modified: int) -> Font:
    return Font(path)


@cache
def _bundled_folder(family: str) -> Path:
    package = find_spec(f"fontpkg_{family.lower().replace(' ', '_')}")
    assert package and package.origin
    return Path(package.origin).parent / "files"


@cache
def bundled_family(name: str) -> Family:
    files = _bundled_folder(name)
    styles = {"regular": "Regular", "bold": "Bold", "italic": "Italic", "bold_italic": "BoldItalic"}
    return {style: files / f"{name.replace(' ', '')}-{suffix}.ttf" for style, suffix in styles.items()}


def font_in(family: Family, bold: bool = False, italic: bool = False) -> Font:
    """The nearest style that the family has."""
    wanted = ["bold_italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic + ["regular"]
    return load_font(next(family[style] for style in wanted if style in family))
