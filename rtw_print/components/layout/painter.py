"""Draws a tree of parts as one face of a piece."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from msgspec.structs import replace

from rtw_print.color import WHITE
from rtw_print.components.layout.arranging import Arranger, content_box, shrunk_style
from rtw_print.components.layout.elements import Element, Part
from rtw_print.components.piece import ART_BLEED, MAX_BLEED, Face
from rtw_print.components.workshop import Workshop, overflow
from rtw_print.findings import Fault, did_you_mean
from rtw_print.geometry.box import Box, rotation
from rtw_print.geometry.outlines import Outline, line, rectangle, shape_outline
from rtw_print.model.tables import Row
from rtw_print.scene import Field, Group, Node, Path, Symbol, Text, fitted, leaves, turned
from rtw_print.typeset.setter import TextBlock

_TOUCHING = 0.02


class Painter:
    """`blame(fault, element, text)` reports a fault; the text helps to find the cell that caused it."""

    def __init__(self, workshop: Workshop, blame: Callable[[Fault, Element, str], None]) -> None:
        self._workshop, self._blame = workshop, blame
        self._arranger = Arranger(self._set_text)

    def face(self, root: Part, width: float, height: float) -> Face:
        trim = Box(0, 0, width, height)
        face: Face | None = root.worked_out.get(trim)
        if face is None:
            background = root.settings.fill or WHITE
            nodes: list[Node] = [] if background == WHITE else [_background(trim, background)]
            reaches_edge = self._paint(root, trim, trim, 0, nodes, is_root=True)
            if root.settings.terrain and not any(root.settings.padding):
                background = next((node.fill for node in nodes if isinstance(node, Path) and node.fill), background)
            face = root.worked_out[trim] = Face(Symbol(tuple(nodes)), None if reaches_edge else background)
        return face

    def _paint(self, part: Part, box: Box, trim: Box, shrink: float, nodes: list[Node], is_root: bool = False) -> bool:
        """Adds the part to `nodes`, and says whether it colors the piece's edge. A root's fill is the background."""
        given, first, reaches_edge = part.settings, len(nodes), False
        if given.rotate:
            trim = trim.transformed(rotation(-given.rotate, box.center))
            box = box.centered(box.height, box.width) if given.rotate in (90, 270) else box
        fill = None if is_root else given.fill
        if fill or given.stroke:
            bled = _bled(box, trim)
            reaches_edge = bled is not box and not is_root
            is_plain = fill and given.shape == "rect" and not (given.radius or given.points or given.path)
            dash = (max(given.dash, 0.1),) * 2 if given.dash else ()
            nodes.append(
                Path(self._outline(part, bled if is_plain else box), fill, given.stroke, given.stroke_width, dash)
            )
        inside = len(nodes)
        reaches_edge |= self._content(part, content_box(part, box), trim, shrink, nodes)
        if part.element.spec.clip:
            nodes[inside:] = [Group(tuple(nodes[inside:]), clip=self._outline(part, _bled(box, trim)))]
        if given.rotate:
            nodes[first:] = [turned(nodes[first:], given.rotate, box)]
        return reaches_edge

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

    def _content(self, part: Part, box: Box, trim: Box, shrink: float, nodes: list[Node]) -> bool:
        given, reaches_edge = part.settings, False
        if (given.image or given.icon or given.terrain) and min(box.width, box.height) > 0:
            try:
                nodes += self._art(part, box, trim)
                # Terrain that is the whole face has a plain edge, so such tiles can share cuts.
                is_mixed = bool(given.image or (given.terrain and box is not trim))
                reaches_edge = is_mixed and _bled(box, trim) is not box
            except Fault as fault:
                self._blame(fault, part.element, given.image or given.icon)
                nodes += self._placeholder(box)
        if given.text:
            nodes += (runs := self._text(part, box, shrink))
            if not trim.holds(box):
                self._blame_cut_text(part, runs, trim)
        if given.field:
            nodes.append(Field(box, given.field, part.element.spec.field_kind, part.lettering.style.size))
        if part.children:
            arrangement = self._arranger.arrange(part, box, shrink)
            if arrangement.excess > 0.05:
                self._blame_crowding(part, arrangement.excess)
            shrink = arrangement.shrink
            for child, child_box in zip(part.children, arrangement.boxes, strict=True):
                if not child.is_shared:
                    reaches_edge |= self._paint(child, child_box, trim, shrink, nodes)
                    continue
                painted = child.worked_out.get((child_box, trim, shrink)) or self._shared(
                    child, child_box, trim, shrink
                )
                nodes += painted[0]
                reaches_edge |= painted[1]
        return reaches_edge

    def _shared(self, part: Part, box: Box, trim: Box, shrink: float) -> tuple[list[Node], bool]:
        """Paints a part that other pieces may have too, as a symbol."""
        nodes: list[Node] = []
        reaches_edge = self._paint(part, box, trim, shrink, nodes)
        painted = part.worked_out[box, trim, shrink] = [Symbol(tuple(nodes))] if nodes else [], reaches_edge
        return painted  # type: ignore[return-value]

    def _art(self, part: Part, box: Box, trim: Box) -> list[Node]:
        given, workshop = part.settings, self._workshop
        if given.terrain:
            from rtw_print.components.boards import terrain_tile

            ground, *marks = terrain_tile(workshop, self._terrain(given.terrain), box)
            return [replace(ground, outline=rectangle(_bled(box, trim))), *marks]
        if not given.image:
            return [workshop.typesetter.icons.draw(given.icon, box, part.lettering.style.color)]
        picture, bled = workshop.pictures.get(given.image), _bled(box, trim)
        if part.element.spec.fit == "contain":
            return [fitted(picture, box)]
        return [Group((fitted(picture, bled, cover=True),), clip=self._outline(part, bled))]

    def _terrain(self, given: object) -> Row:
        """A row, or the id of one in the table `terrain`."""
        if isinstance(given, Row):
            return given
        table = self._workshop.game.tables.get("terrain")
        rows = table.rows if table else {}
        if (name := str(given)) not in rows:
            raise Fault("unknown-terrain", f"'{name[:40]}' is not a row of terrain", did_you_mean(name, rows))
        return rows[name]

    def _placeholder(self, box: Box) -> list[Node]:
        side = min(box.width, box.height, 30) * 0.6
        return self._workshop.icon("image-off-outline", box.centered(side, side), "#8d8880")

    def _set_text(self, part: Part, width: float, shrink: float) -> TextBlock:
        key = "text", width, shrink
        block: TextBlock | None = part.worked_out.get(key)
        if block is None:
            block = part.worked_out[key] = self._fit(part, width, inf, shrink)
        return block

    def _fit(self, part: Part, width: float, height: float, shrink: float) -> TextBlock:
        style, typesetter = shrunk_style(part, shrink), self._workshop.typesetter
        try:
            return typesetter.fit(part.settings.text, style, width, height, part.lettering.min_size or style.size)
        except Fault as fault:
            return TextBlock([], style, style.size, [fault], typesetter.icons)

    def _text(self, part: Part, box: Box, shrink: float) -> list[Node]:
        block: TextBlock | None = part.worked_out.get(("text", box.width, shrink))
        if block is None or not block.fits(box.width, box.height):
            block = self._fit(part, box.width, box.height, shrink)
            if not block.fits(box.width, box.height):
                self._blame(overflow(block, box), part.element, part.settings.text)
        for fault in block.faults:
            self._blame(fault, part.element, part.settings.text)
        return block.draw(box, part.settings.valign or "middle")

    def _blame_cut_text(self, part: Part, runs: list[Node], trim: Box) -> None:
        if any(isinstance(run, Text) and run.text and not trim.holds(run.letters()) for run, _ in leaves(runs)):
            message = f"'{part.settings.text[:40]}' runs off the edge of the piece"
            self._blame(Fault("cut-text", message, "Move its box, or make it smaller."), part.element, "")

    def _blame_crowding(self, part: Part, excess: float) -> None:
        wordiest = max(_descendants(part), key=lambda inner: len(inner.settings.text))
        text, room = wordiest.settings.text, "height" if part.element.arrangement == "column" else "width"
        start = f"'{text[:39].rstrip()}{'…' * (len(text) > 39)}'" if text else "its content"
        message = f"{start} does not fit: it needs {excess:.1f} mm more {room}"
        hint = "Shorten the text, or give it a larger box or piece."
        self._blame(Fault("text-overflow", message, hint), wordiest.element, text)


@lru_cache(maxsize=256)
def _background(trim: Box, color: str) -> Symbol:
    return Symbol((Path(rectangle(trim.inset(-MAX_BLEED)), color),))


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
