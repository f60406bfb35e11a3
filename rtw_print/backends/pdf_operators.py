"""Scene nodes as PDF drawing operators. Writing them directly is several times as fast as canvas calls."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.color import channels
from rtw_print.geometry.box import IDENTITY
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline
from rtw_print.scene import Annotation, Font, Group, Image, Node, Path, Picture, Symbol, Text

_SEGMENTS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
# Pages are drawn in mm with y running down, so text is scaled to points and set upright again.
_UPRIGHT = f"{MM_PER_POINT:.6f} 0 0 {-MM_PER_POINT:.6f}"
# Below this many operators in all, a form costs more than it saves.
_WORTH_A_FORM = 12


class Shared(Struct, eq=False):
    """An encoded symbol or picture. It has a name if it is stored as a form, and is otherwise inlined."""

    chunks: "list[Chunk]"
    marks: list[Annotation]
    picture: Picture | None = None
    uses: int = 0
    name: str = ""


Chunk = str | Shared


class Encoder:
    def __init__(self, pdf_document: Any) -> None:
        self._pdf_document = pdf_document
        self._shared: dict[Symbol | Picture, Shared] = {}
        self._ascii_fonts: dict[Font, str] = {}

    def forms(self) -> Iterator[Shared]:
        """Names the symbols that repeat, inner ones first."""
        for number, shared in enumerate(self._shared.values()):
            is_long = any(isinstance(chunk, str) and len(chunk) > 400 for chunk in shared.chunks)
            if shared.picture or (shared.uses > 1 and (is_long or shared.uses * len(shared.chunks) > _WORTH_A_FORM)):
                shared.name = f"S{number}"
                yield shared

    def encode(self, nodes: Iterable[Node]) -> tuple[list[Chunk], list[Annotation]]:
        chunks: list[Chunk] = []
        marks: list[Annotation] = []
        for node in nodes:
            if type(node) is Text:
                chunks.append(self._text(node))
            elif type(node) is Symbol:
                shared = self._shared.get(node)
                if shared is None:
                    shared = self._shared[node] = Shared(*self.encode(node.children))
                shared.uses += 1
                chunks.append(shared)
                marks += shared.marks
            elif type(node) is Group:
                inner, inner_marks = self.encode(node.children)
                a, b, c, d, x, y = node.matrix
                start = "q" if node.matrix is IDENTITY else f"q {a:.6f} {b:.6f} {c:.6f} {d:.6f} {x:.3f} {y:.3f} cm"
                chunks += (f"{start} {_outline(node.clip)} W n" if node.clip else start, *inner, "Q")
                marks += [replace(mark, box=mark.box.transformed(node.matrix)) for mark in inner_marks]
            elif type(node) is Path:
                chunks.append(_path(node))
            elif type(node) is Image:
                box, shared = node.box, self._shared.setdefault(node.picture, Shared([], [], node.picture))
                chunks += (f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm", shared, "Q")
            else:
                marks.append(node)  # type: ignore[arg-type]
        return chunks, marks

    def _text(self, run: Text) -> str:
        text, truetype, document = run.text, run.font.truetype, self._pdf_document
        # ReportLab keeps ASCII at its own codes in a font's first subset, so it needs no lookup.
        if text.isascii() and (name := self._ascii_fonts.get(run.font)):
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            shown = f"{name} {run.size:g} Tf ({escaped}) Tj"
        else:
            shown = " ".join(
                f"{truetype.getSubsetInternalName(subset, document)} {run.size:g} Tf <{codes.hex()}> Tj"
                for subset, codes in truetype.splitString(text, document)
            )
            self._ascii_fonts[run.font] = truetype.getSubsetInternalName(0, document)
        return f"BT {_color(run.color)} rg {_UPRIGHT} {run.x:.3f} {run.y:.3f} Tm {shown} ET"


@lru_cache(maxsize=4096)
def _color(color: str) -> str:
    return " ".join(f"{channel:.4g}" for channel in channels(color))


def _outline(outline: Outline) -> str:
    return " ".join([_SEGMENTS[segment[0]] % segment[1:] for segment in outline])


def _path(path: Path) -> str:
    if not path.outline or not (path.fill or path.stroke):
        return ""
    fill = f"{_color(path.fill)} rg " if path.fill else ""
    rule = "*" if path.even_odd else ""
    if not path.stroke:
        return f"{fill}{_outline(path.outline)} f{rule}"
    paint = f"B{rule}" if fill else "S"
    drawn = f"{fill}{_color(path.stroke)} RG {path.stroke_width:.3f} w {_outline(path.outline)} {paint}"
    if not path.dash and not path.round_ends:
        return drawn
    dash = " ".join(f"{length:.3f}" for length in path.dash)
    return f"q [{dash}] 0 d {'1 J 1 j ' if path.round_ends else ''}{drawn} Q"
