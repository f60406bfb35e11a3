"""Font files and the families that they form."""

import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from rtw_print.findings import Fault

HOUSE_FAMILY = "Fira Sans"
CONDENSED_FAMILY = "Fira Sans Condensed"
BUNDLED_FAMILIES = (HOUSE_FAMILY, CONDENSED_FAMILY, "Alegreya Sans")

# A family's files by style: "regular", and any of "bold", "italic" and "bold_italic".
Family = Mapping[str, Path]


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.truetype = TTFont(path.stem, str(path))
        except Exception as error:  # A damaged font can fail anywhere in the parser.
            hint = "Use a TrueType (.ttf) font. OpenType fonts with PostScript outlines cannot be embedded."
            raise Fault("unreadable-file", f"cannot use the font {path.name}: {error}", hint) from None
        face = self.truetype.face
        # Two of a game's folders may each hold a Regular.ttf.
        self.name = self.truetype.fontName = f"{path.stem}-{zlib.crc32(face._ttf_data):08x}"  # type: ignore[attr-defined]
        self.cap_height = min(face.capHeight, 750) / 1000 or 0.7
        self._widths: dict[int, float] = face.charWidths
        self._glyphs: dict[int, int] = face.charToGlyph

    def has(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def width(self, text: str) -> float:
        """In ems."""
        widths = self._widths
        return sum([widths.get(ord(character), 0) for character in text]) / 1000


def load_font(path: Path) -> Font:
    return _load_font(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _load_font(path: Path, modified: int) -> Font:
    return Font(path)


@cache
def bundled_family(name: str) -> Family:
    package = find_spec(f"fontpkg_{name.lower().replace(' ', '_')}")
    assert package and package.origin
    files = Path(package.origin).parent / "files"
    styles = {"regular": "Regular", "bold": "Bold", "italic": "Italic", "bold_italic": "BoldItalic"}
    return {style: files / f"{name.replace(' ', '')}-{suffix}.ttf" for style, suffix in styles.items()}


def font_in(family: Family, bold: bool = False, italic: bool = False) -> Font:
    """The nearest style that the family has."""
    wanted = ["bold_italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic + ["regular"]
    return load_font(next(family[style] for style in wanted if style in family))
