"""Scene nodes as PDF drawing operators. Writing them directly is several times as fast as canvas calls."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from math import atan2, degrees, hypot
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.color import channels
from rtw_print.geometry.box import IDENTITY, Matrix
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline
from rtw_print.scene import Annotation, Field, Font, Group, Image, Node, Path, Picture, Symbol, Text

# A whole outline is formatted in one go, and %.0s swallows each segment's letter.
_SEGMENTS = {"M": "%.0s%.3f %.3f m", "L": "%.0s%.3f %.3f l", "C": "%.0s" + "%.3f " * 6 + "c", "Z": "%.0sh"}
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


class PlacedField(Field, frozen=True):
    """`turn` is how far the piece that it is on is turned, in degrees clockwise."""

    turn: int = 0


class Encoder:
    def __init__(self, pdf_document: Any) -> None:
        self._pdf_document = pdf_document
        self._shared: dict[Symbol | bytes, Shared] = {}
        self._ascii_fonts: dict[Font, str] = {}
        self._codes: dict[Font, dict[str, str]] = {}  # In hex, for characters in a font's first subset.
        self._openings: dict[tuple[Matrix, int], str] = {}
        self._clips: dict[int, tuple[Outline, str]] = {}  # Holding each clip keeps its id from being reused.

    def forms(self) -> Iterator[Shared]:
        """Names the symbols that repeat, inner ones first."""
        for number, shared in enumerate(self._shared.values()):
            if shared.picture or (shared.uses > 1 and _is_worth_a_form(shared)):
                shared.name = f"S{number}"
                yield shared

    def encode(self, nodes: Iterable[Node]) -> tuple[list[Chunk], list[Annotation]]:
        chunks: list[Chunk] = []
        marks: list[Annotation] = []
        self._encode(nodes, chunks, marks)
        return chunks, marks

    def _encode(self, nodes: Iterable[Node], chunks: list[Chunk], marks: list[Annotation]) -> None:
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
                # Hashing a clip costs as much as writing it, and pieces of one size share one object.
                key = node.matrix, id(node.clip)
                chunks.append(self._openings.get(key) or self._opening(node))
                first = len(marks)
                self._encode(node.children, chunks, marks)
                chunks.append("Q")
                if len(marks) > first:
                    marks[first:] = [_moved(mark, node.matrix) for mark in marks[first:]]
            elif type(node) is Path:
                chunks.append(_path(node))
            elif type(node) is Image:
                box, shared = node.box, self._shared.setdefault(node.picture.data, Shared([], [], node.picture))
                chunks += (f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm", shared, "Q")
            else:
                marks.append(node)  # type: ignore[arg-type]

    def _opening(self, group: Group) -> str:
        a, b, c, d, x, y = group.matrix
        turn = "1 0 0 1" if (a, b, c, d) == IDENTITY[:4] else f"{a:.6f} {b:.6f} {c:.6f} {d:.6f}"
        opening = "q" if group.matrix == IDENTITY else f"q {turn} {x:.3f} {y:.3f} cm"
        if group.clip:
            if id(group.clip) not in self._clips:
                self._clips[id(group.clip)] = group.clip, f" {_outline(group.clip)} W n"
            opening += self._clips[id(group.clip)][1]
        self._openings[group.matrix, id(group.clip)] = opening
        return opening

    def _text(self, run: Text) -> str:
        text = run.text
        # ReportLab keeps ASCII at its own codes in a font's first subset, so it needs no lookup.
        if text.isascii() and (name := self._ascii_fonts.get(run.font)):
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)").replace("\n", ") Tj T* (")
            shown = f"{name} {run.size:g} Tf ({escaped}) Tj"
        else:
            shown = " T* ".join([self._in_hex(line, run.font, run.size) for line in text.split("\n")])
        if run.line_height:
            shown = f"{run.line_height / MM_PER_POINT:.4f} TL {shown}"
        return f"BT {_color(run.color)} rg {_UPRIGHT} {run.x:.3f} {run.y:.3f} Tm {shown} ET"

    def _in_hex(self, line: str, font: Font, size: float) -> str:
        truetype, document = font.truetype, self._pdf_document
        if (codes := self._codes.get(font)) and codes.keys() >= set(line):
            return f"{self._ascii_fonts[font]} {size:g} Tf <{''.join(map(codes.__getitem__, line))}> Tj"
        parts = truetype.splitString(line, document)
        self._ascii_fonts[font] = truetype.getSubsetInternalName(0, document)
        if len(parts) == 1 and parts[0][0] == 0:
            self._codes.setdefault(font, {}).update(zip(line, parts[0][1].hex(" ").split(), strict=True))
        return " ".join(
            f"{truetype.getSubsetInternalName(subset, document)} {size:g} Tf <{part.hex()}> Tj"
            for subset, part in parts
        )


def _is_worth_a_form(shared: Shared) -> bool:
    if shared.uses * len(shared.chunks) > _WORTH_A_FORM:
        return True
    return any(len(chunk) > 400 if isinstance(chunk, str) else not chunk.name for chunk in shared.chunks)


def _moved(mark: Annotation, matrix: Matrix) -> Annotation:
    box, (a, b, *_) = mark.box.transformed(matrix), matrix
    if not isinstance(mark, Field):
        return replace(mark, box=box)
    turn = getattr(mark, "turn", 0) + 90 * round(degrees(atan2(b, a)) / 90)
    return PlacedField(box, mark.label, mark.kind, mark.size * hypot(a, b), turn)


@lru_cache(maxsize=4096)
def _color(color: str) -> str:
    return " ".join(f"{channel:.4g}" for channel in channels(color))


def _outline(outline: Outline) -> str:
    return " ".join([_SEGMENTS[segment[0]] for segment in outline]) % tuple(chain.from_iterable(outline))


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
