"""Saved scenes: whether two look the same, and how one looked."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from rtw_print.backends.pdf import write_pdf
from rtw_print.build.record import Part, SavedGroup, SavedImage, SavedNode, SavedPath, SavedText
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline, rectangle
from rtw_print.scene import Document, Font, Group, Image, Node, Page, Path, Picture, Symbol, Text
from rtw_print.typeset.fonts import BUNDLED_FAMILIES, HOUSE_FAMILY, bundled_family, font_in, load_font

_LOST_PICTURE = "#d9d5cc"
_MOST_PIXELS = 2_000
# Out of 255. Smoothing differs by less where one shape is drawn in two ways.
_VISIBLE = 6


class Looks:
    """Gives drawings that paint the same things the same number, however they are shared or grouped in symbols."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Any, ...], int] = {}

    def of(self, nodes: Sequence[SavedNode]) -> list[tuple[int, ...]]:
        looks: list[tuple[int, ...]] = []
        numbers = self._numbers
        for node in nodes:
            key: tuple[Any, ...]
            if isinstance(node, SavedText):
                looks.append(tuple([numbers.setdefault(line, len(numbers)) for line in _lines(node)]))
                continue
            if isinstance(node, SavedPath):
                pen = node.stroke, round(node.stroke_width, 3), _rounded(node.dash), node.round_ends
                key = _outline(node.outline), node.fill, node.stroke and pen, node.even_odd
            elif isinstance(node, SavedImage):
                key = node.picture, _rounded(node.box)
            else:
                inside = tuple([look for child in node.children for look in looks[child]])
                if not isinstance(node, SavedGroup) or not inside:
                    looks.append(inside)
                    continue
                key = inside, _rounded(node.matrix, 5), _outline(node.clip)
            looks.append((numbers.setdefault(key, len(numbers)),))
        return looks


def _lines(run: SavedText) -> list[tuple[Any, ...]]:
    return [
        (round(run.x, 3), round(run.y + number * run.line_height, 3), line, run.font, run.size, run.color)
        for number, line in enumerate(run.text.split("\n"))
    ]


def _rounded(numbers: Sequence[float], digits: int = 3) -> tuple[float, ...]:
    return tuple([round(number, digits) for number in numbers])


def _outline(outline: Outline) -> Outline:
    return tuple([(segment[0], *_rounded(segment[1:])) for segment in outline])


class Restorer:
    """What the record does not hold comes from today's game: a lost font is replaced, and a lost picture is gray."""

    def __init__(self, part: Part, fonts: Mapping[str, Font], pictures: Mapping[str, Picture]) -> None:
        self._part, self._fonts, self._pictures = part, fonts, dict(pictures)
        for name, saved in part.pictures.items():
            picture = Picture(saved.data, "jpeg" if saved.is_jpeg else "png", saved.width, saved.height)
            self._pictures.setdefault(name, picture)
        self.node = cache(self._node)

    def _node(self, position: int) -> Node:
        saved = self._part.nodes[position]
        if isinstance(saved, SavedText):
            font = self._fonts.get(saved.font) or _bundled_font(saved.font)
            return Text(saved.x, saved.y, saved.text, font, saved.size, saved.color, saved.line_height)
        if isinstance(saved, SavedPath):
            pen = saved.stroke, saved.stroke_width, saved.dash, saved.round_ends, saved.even_odd
            return Path(saved.outline, saved.fill, *pen)
        if isinstance(saved, SavedImage):
            picture, box = self._pictures.get(saved.picture), Box(*saved.box)
            return Image(picture, box) if picture else Path(rectangle(box), _LOST_PICTURE)
        children = tuple(map(self.node, saved.children))
        if isinstance(saved, SavedGroup):
            return Group(children, saved.matrix, saved.clip)
        return Symbol(children, saved.is_icon)


@cache
def _bundled_font(name: str) -> Font:
    files = (file for family in BUNDLED_FAMILIES for file in bundled_family(family).values() if file.stem == name)
    return next(map(load_font, files), None) or font_in(bundled_family(HOUSE_FAMILY))


def visible_changes(pairs: Sequence[tuple[Page, Page]], pixels_per_mm: float = 3) -> list[Box | None]:
    """For each pair, a box round all that differs on paper. Drawings may differ only where nothing shows."""
    import pypdfium2
    from PIL import ImageChops

    boxes: list[Box | None] = []
    if not pairs:
        return boxes
    with pypdfium2.PdfDocument(write_pdf(Document("", tuple(page for pair in pairs for page in pair)))) as pdf:
        for index, (before, after) in enumerate(pairs):
            if (before.width, before.height) != (after.width, after.height):
                boxes.append(Box(0, 0, after.width, after.height))
                continue
            scale = min(pixels_per_mm, _MOST_PIXELS / max(after.width, after.height))
            pages = pdf[2 * index], pdf[2 * index + 1]
            first, second = (page.render(scale=scale * MM_PER_POINT).to_pil().convert("RGB") for page in pages)
            found = ImageChops.difference(first, second).point(lambda level: 255 * (level > _VISIBLE)).getbbox()
            left, top, right, bottom = (pixels / scale for pixels in found or (0, 0, 0, 0))
            boxes.append(found and Box(left, top, right - left, bottom - top))
    return boxes
