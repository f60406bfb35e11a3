"""The key to a board's terrain and regions."""

from msgspec import Struct

from rtw_print.color import BLACK
from rtw_print.components.boards.painter import Painter
from rtw_print.components.boards.region_names import medallion
from rtw_print.components.boards.terrain import terrain_swatch
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, Node, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_SWATCH, _BRIEF_SWATCH, _GAP, _NARROWEST = 12.0, 7.0, 2.5, 58.0


class _Entry(Struct, frozen=True):
    picture: tuple[Node, ...]
    name: str
    description: str = ""


def draw_legend(painter: Painter, width: float, brief: bool) -> Drawing:
    board, workshop, line_art = painter.board, painter.workshop, painter.line_art
    size = _BRIEF_SWATCH if brief else _SWATCH
    terrains = [
        _Entry(
            terrain_swatch(workshop, kind, size, line_art, painter.line_art_water).nodes,
            kind.name,
            painter.looks[kind.id].description,
        )
        for kind in (() if painter.blank else board.terrains)
    ]
    spot = Box(0, 0, _BRIEF_SWATCH, _BRIEF_SWATCH)
    regions = [
        _Entry(tuple(medallion(workshop, region.emblem, painter.region_color(region), spot, line_art)), region.name)
        for region in board.regions.values()
        if region.name
    ]
    if brief:  # The regions' names are on the map itself.
        return _in_lines(painter, terrains, width)
    above, below = _in_columns(painter, terrains, width), _in_lines(painter, regions, width)
    top = above.height + (2 * _GAP if terrains and regions else 0)
    return Drawing(width, top + below.height, (*above.nodes, moved(below.nodes, 0, top)))


def _in_columns(painter: Painter, entries: list[_Entry], width: float) -> Drawing:
    described = any(entry.description for entry in entries)
    count = max(1, int(width // (_NARROWEST if described else 38)))
    pitch, top = width / count, 0.0
    room = max(10, pitch - _SWATCH - 2 * _GAP)
    nodes: list[Node] = []
    for first in range(0, len(entries), count):
        height = _SWATCH
        for number, entry in enumerate(entries[first : first + count]):
            name = painter.workshop.set([Span(entry.name)], Style(9.5, bold=True, color=BLACK), room)
            words = painter.workshop.set(entry.description, Style(8, color=BLACK, leading=1.15), room)
            x, y = number * pitch + _SWATCH + _GAP, top + max(0, _SWATCH - name.height - words.height) / 2
            nodes.append(moved(entry.picture, number * pitch, top))
            nodes += name.draw(Box(x, y, room, 0)) + words.draw(Box(x, y + name.height, room, 0))
            height = max(height, name.height + words.height)
        top += height + _GAP
    return Drawing(width, max(0, top - _GAP), tuple(nodes))


def _in_lines(painter: Painter, entries: list[_Entry], width: float) -> Drawing:
    nodes: list[Node] = []
    x = top = height = 0.0
    for entry in entries:
        name = painter.workshop.set(
            [Span(entry.name)], Style(8, bold=True, color=BLACK), max(10, width - _BRIEF_SWATCH - 1.5)
        )
        length = _BRIEF_SWATCH + 1.5 + name.width
        if x and x + length > width:
            x, top, height = 0, top + height + 1, 0
        height = max(height, _BRIEF_SWATCH, name.height)
        nodes.append(moved(entry.picture, x, top))
        nodes += name.draw(Box(x + _BRIEF_SWATCH + 1.5, top, name.width, max(_BRIEF_SWATCH, name.height)), "middle")
        x += length + 4
    return Drawing(width, top + height, tuple(nodes))
