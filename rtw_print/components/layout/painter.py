"""Draws a tree of parts as one face of a piece."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from rtw_print.color import WHITE
from rtw_print.components.layout.arranging import Arranger, content_box, shrunk_style
from rtw_print.components.layout.elements import Element, Part
from rtw_print.components.piece import ART_BLEED, MAX_BLEED, Face
from rtw_print.components.workshop import Workshop, overflow
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box, rotation
from rtw_print.geometry.outlines import Outline, line, rectangle, shape_outline
from rtw_print.scene import Field, Group, Node, Path, Symbol, fitted, turned
from rtw_print.typeset.setter import TextBlock

_TOUCHING = 0.02


class _Painted(Struct):
    nodes: list[Node]
    reaches_edge: bool = False


class Painter:
    """`blame(fault, element, text)` reports a fault; the text helps to find the cell that caused it."""

    def __init__(self, workshop: Workshop, blame: Callable[[Fault, Element, str], None]) -> None:
        self._workshop, self._blame = workshop, blame
        self._arranger = Arranger(self._set_text)

    def face(self, root: Part, width: float, height: float) -> Face:
        key = "face", width, height
        if key not in root.worked_out:
            trim, background = Box(0, 0, width, height), root.settings.fill or WHITE
            painted = self._turned_content(root, trim, trim, 0)
            nodes = [*self._shape(root, self._outline(root, trim), None), *painted.nodes]
            if background != WHITE:
                nodes.insert(0, Path(rectangle(trim.inset(-MAX_BLEED)), background))
            root.worked_out[key] = Face(Symbol(tuple(nodes)), None if painted.reaches_edge else background)
        return root.worked_out[key]  # type: ignore[no-any-return]

    def _paint(self, part: Part, box: Box, trim: Box, shrink: float) -> _Painted:
        key = box, trim, shrink
        painted: _Painted | None = part.worked_out.get(key)
        if painted is None:
            painted = part.worked_out[key] = self._turned_content(part, box, trim, shrink, with_shape=True)
            if len(painted.nodes) > 1:
                painted.nodes = [Symbol(tuple(painted.nodes))]
        return painted

    def _turned_content(self, part: Part, box: Box, trim: Box, shrink: float, with_shape: bool = False) -> _Painted:
        degrees = part.settings.rotate
        if degrees:
            trim = trim.transformed(rotation(-degrees, box.center))
            box = box.centered(box.height, box.width) if degrees in (90, 270) else box
        painted = _Painted([])
        if with_shape and (part.settings.fill or part.settings.stroke):
            is_plain = part.settings.fill and part.settings.shape == "rect" and not part.settings.radius
            bled = _bled(box, trim)
            painted.reaches_edge = bled is not box
            outline = self._outline(
                part, bled if is_plain and not (part.settings.points or part.settings.path) else box
            )
            painted.nodes += self._shape(part, outline, part.settings.fill)
        content = self._content(part, content_box(part, box), trim, shrink)
        if part.element.spec.clip:
            content.nodes = [Group(tuple(content.nodes), clip=self._outline(part, _bled(box, trim)))]
        nodes = painted.nodes + content.nodes
        return _Painted(
            [turned(nodes, degrees, box)] if degrees else nodes, painted.reaches_edge or content.reaches_edge
        )

    def _outline(self, part: Part, box: Box) -> Outline:
        given = part.settings
        if own := given.points or given.path:
            origin, scale = (box.x, box.y), (box.width / 100, box.height / 100)
            return tuple(
                (verb, *(origin[n % 2] + number * scale[n % 2] for n, number in enumerate(numbers)))
                for verb, *numbers in own
            )
        if given.shape == "line":
            x, y = box.center
            return line(box.x, y, box.right, y) if box.width >= box.height else line(x, box.y, x, box.bottom)
        return shape_outline(given.shape, box, given.radius)

    def _shape(self, part: Part, outline: Outline, fill: str | None) -> list[Node]:
        given = part.settings
        dash = (given.dash, given.dash) if given.dash else ()
        return [Path(outline, fill, given.stroke, given.stroke_width, dash)] if fill or given.stroke else []

    def _content(self, part: Part, box: Box, trim: Box, shrink: float) -> _Painted:
        given, painted = part.settings, _Painted([])
        if given.image or given.icon or given.terrain:
            try:
                painted = self._art(part, box, trim)
            except Fault as fault:
                self._blame(fault, part.element, given.image or given.icon)
                painted.nodes += self._placeholder(box)
        if given.text:
            painted.nodes += self._text(part, box, shrink)
        if given.field:
            painted.nodes.append(Field(box, given.field, part.element.spec.field_kind, part.lettering.style.size))
        if part.children:
            boxes, shrink = self._arranger.arrange(part, box, shrink)
            if part.element.arrangement != "draw":
                self._check_room(part, box, boxes)
            for child, child_box in zip(part.children, boxes, strict=True):
                inner = self._paint(child, child_box, trim, shrink)
                painted.nodes += inner.nodes
                painted.reaches_edge |= inner.reaches_edge
        return painted

    def _art(self, part: Part, box: Box, trim: Box) -> _Painted:
        given, workshop, bled = part.settings, self._workshop, _bled(box, trim)
        if min(box.width, box.height) <= 0:
            return _Painted([])
        if given.terrain:
            from rtw_print.components.boards import terrain_tile

            return _Painted(terrain_tile(workshop, given.terrain, box), bled is not box)
        if not given.image:
            return _Painted([workshop.typesetter.icons.draw(given.icon, box, part.lettering.style.color)])
        picture = workshop.pictures.get(given.image)
        if part.element.spec.fit == "contain":
            return _Painted([fitted(picture, box)], bled is not box)
        cropped = Group((fitted(picture, bled, cover=True),), clip=self._outline(part, bled))
        return _Painted([cropped], bled is not box)

    def _placeholder(self, box: Box) -> list[Node]:
        side = min(box.width, box.height, 30) * 0.6
        return self._workshop.icon("image-off-outline", box.centered(side, side), "#8d8880") if side > 0 else []

    def _set_text(self, part: Part, width: float, shrink: float, height: float = inf) -> TextBlock:
        style = shrunk_style(part, shrink)
        key = "text", round(width, 4), style.size
        block: TextBlock | None = part.worked_out.get(key)
        if block is None or not block.fits(width, height):
            min_size = part.lettering.min_size or style.size
            try:
                block = self._workshop.typesetter.fit(part.settings.text, style, width, height, min_size)
            except Fault as fault:
                block = TextBlock([], style, style.size, [fault], self._workshop.typesetter.icons)
            if height == inf:
                part.worked_out[key] = block
        return block

    def _text(self, part: Part, box: Box, shrink: float) -> list[Node]:
        block = self._set_text(part, box.width, shrink, box.height)
        for fault in block.faults:
            self._blame(fault, part.element, part.settings.text)
        if not block.fits(box.width, box.height):
            self._blame(overflow(block, box), part.element, part.settings.text)
        return block.draw(box, part.settings.valign or "middle")

    def _check_room(self, part: Part, box: Box, boxes: list[Box]) -> None:
        is_column = part.element.arrangement == "column"
        excess = boxes[-1].bottom - box.bottom if is_column else max([each.right for each in boxes]) - box.right
        if excess > 0.05:
            wordiest = max(_descendants(part), key=lambda inner: len(inner.settings.text))
            text = wordiest.settings.text
            start = f"'{text[:39].rstrip()}{'…' * (len(text) > 39)}'" if text else "its content"
            message = f"{start} does not fit: it needs {excess:.1f} mm more {'height' if is_column else 'width'}"
            hint = "Shorten the text, or give it a larger box or piece."
            self._blame(Fault("text-overflow", message, hint), wordiest.element, text)


def _descendants(part: Part) -> list[Part]:
    return [part, *(inner for child in part.children for inner in _descendants(child))]


def _bled(box: Box, trim: Box) -> Box:
    """The box run into the bleed on each side that touches the cut; the same object if none does."""
    left, top = box.x <= trim.x + _TOUCHING, box.y <= trim.y + _TOUCHING
    right, bottom = box.right >= trim.right - _TOUCHING, box.bottom >= trim.bottom - _TOUCHING
    if not (left or top or right or bottom):
        return box
    x, y = box.x - left * ART_BLEED, box.y - top * ART_BLEED
    return Box(x, y, box.width + (left + right) * ART_BLEED, box.height + (top + bottom) * ART_BLEED)
