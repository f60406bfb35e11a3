"""Figures on the page: one drawing, or several side by side with labels, and a caption."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rtw_print.findings import Place
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.rulebook.blocks import Exhibit, Figure, Shelf, Showcase
from rtw_print.rulebook.strips import Strip
from rtw_print.rulebook.theme import Measure, Theme
from rtw_print.scene import Drawing, Node, Path, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style, TextBlock

_GAP = 4.0
_CAPTION_GAP = 2.0
# Room for the heading that may have to share a page with a figure.
_HEADING_ROOM = 16.0
_SHELF_PADDING = 2.8
_SHELF_GAP = 2.4


def scaled(drawing: Drawing, scale: float) -> Drawing:
    if scale == 1:
        return drawing
    return Drawing(drawing.width * scale, drawing.height * scale, (moved(drawing.nodes, 0, 0, scale),))


def within(drawing: Drawing, width: float, height: float) -> Drawing:
    """Scaled down if it must be, and never up."""
    return scaled(drawing, min(1, width / max(drawing.width, 0.01), height / max(drawing.height, 0.01)))


def figure_strips(theme: Theme, figure: Figure, measure: Measure) -> list[Strip]:
    caption = theme.set(figure.caption, theme.caption, measure.text_width, figure.place)
    under = caption.height + _CAPTION_GAP if caption.lines else 0
    tallest = max(measure.height / 3, measure.height - under - _HEADING_ROOM)
    *upper, last = _rows(theme, figure, measure.width, tallest)

    def placed(art: Drawing, is_last: bool = True) -> Strip:
        # Art that is wider than the text spreads into the margin, and takes its caption along.
        left = measure.indent if art.width <= measure.text_width and not is_wide else 0
        box = Box(left, art.height + _CAPTION_GAP, measure.width - left, 0)
        nodes = [moved(art.nodes, left + (box.width - art.width) / 2, 0), *(caption.draw(box) if is_last else ())]
        return Strip(art.height + under * is_last, nodes, _GAP, _GAP)

    def shrunk(height: float) -> Strip | None:
        scale = (height - under) / max(last.height, 0.01)
        return placed(scaled(last, scale)) if scale >= figure.least_scale else None

    is_wide = any(row.width > measure.text_width for row in upper)
    if upper:
        return [*(placed(row, False) for row in upper), placed(last)]
    return [replace(placed(last), shrunk=shrunk, floats=figure.is_titled or bool(caption.lines))]


def side_figure(theme: Theme, figure: Figure, width: float, height: float) -> Drawing:
    """With its caption, for text to run beside."""
    art = _piled(_rows(theme, figure, width, height / 2), _GAP)
    art = within(art, width, height * 0.7)
    caption = theme.set(figure.caption, theme.caption, min(width, max(art.width, 36)), figure.place)
    if not caption.lines:
        return art
    words = Drawing(caption.width, caption.height, tuple(caption.draw(Box(0, 0, caption.width, 0))))
    return _piled([art, words], _CAPTION_GAP)


def _rows(theme: Theme, figure: Figure, width: float, height: float) -> list[Drawing]:
    art = figure.art
    if callable(art):
        with theme.workshop.report.catching(figure.place or theme.place):
            return [within(art(width, height), width, height)]
        return [Drawing(0, 0, ())]
    if isinstance(art, Drawing):
        return [within(art, width, height)]
    # Pieces that nearly fit on one line shrink a little to stay on it.
    squeeze = (width - _GAP * (len(art) - 1)) / max(0.01, sum(exhibit.drawing.width for exhibit in art))
    if 0.75 <= squeeze < 1:
        art = [replace(exhibit, drawing=scaled(exhibit.drawing, squeeze * 0.999)) for exhibit in art]
    style = replace(theme.small, align="center")
    return _exhibit_rows(theme, art, style, Box(0, 0, width, height), _GAP, figure.place) or [Drawing(0, 0, ())]


def _exhibit_rows(
    theme: Theme, exhibits: Sequence[Exhibit], style: Style, room: Box, gap: float, place: Place | None
) -> list[Drawing]:
    """Pictures stand on one line, and their labels hang below it."""
    items = []
    for exhibit in exhibits:
        art = within(exhibit.drawing, room.width, room.height - 10)
        label = theme.workshop.set(exhibit.label, style, max(art.width + 1, 24), place)
        items.append((art, label, max(art.width, label.width)))
    rows = []
    for span in _evenly_wrapped([width for _, _, width in items], room.width, gap):
        floor = max(art.height for art, _, _ in items[span])
        depth = max(label.height for _, label, _ in items[span])
        nodes: list[Node] = []
        x = 0.0
        for art, label, width in items[span]:
            nodes.append(moved(art.nodes, x + (width - art.width) / 2, floor - art.height))
            nodes += label.draw(Box(x, floor + 1, width, 0))
            x += width + gap
        rows.append(Drawing(x - gap, floor + (depth + 1 if depth else 0), tuple(nodes)))
    return rows


def _wrapped(widths: Sequence[float], room: float, gap: float) -> Iterator[slice]:
    start, used = 0, -gap
    for index, width in enumerate(widths):
        if index > start and used + gap + width > room + 0.01:
            yield slice(start, index)
            start, used = index, -gap
        used += gap + width
    if widths:
        yield slice(start, len(widths))


def _evenly_wrapped(widths: Sequence[float], room: float, gap: float) -> list[slice]:
    """In as few lines as can be, with no short one at the end."""
    lines = list(_wrapped(widths, room, gap))
    while (
        len(lines) > 1 and len(narrower := list(_wrapped(widths, room := room * 0.96, gap))) == len(lines) and room > 9
    ):
        lines = narrower
    return lines


def _piled(drawings: Sequence[Drawing], gap: float) -> Drawing:
    width, y = max((drawing.width for drawing in drawings), default=0), 0.0
    nodes = []
    for drawing in drawings:
        nodes.append(moved(drawing.nodes, (width - drawing.width) / 2, y))
        y += drawing.height + gap
    return Drawing(width, max(0, y - gap), tuple(nodes))


def _shelf_title(theme: Theme, shelf: Shelf, width: float, one_line: float, place: Place | None) -> TextBlock:
    """The note goes on a line of its own if together they would be wider than `one_line`."""
    title = theme.set([*shelf.title, Span(" "), *shelf.note], theme.small, width, place)
    if shelf.note and (len(title.lines) > 1 or title.width > one_line):
        return theme.set([*shelf.title, Span("\n"), *shelf.note], theme.small, width, place)
    return title


def showcase_strips(theme: Theme, showcase: Showcase, measure: Measure) -> list[Strip]:
    room = Box(0, 0, measure.width - 2 * _SHELF_PADDING, measure.height - 20)
    style = replace(theme.small, size=9, leading=1.15, align="center")
    shelves = []
    for shelf in showcase.shelves:
        art = _piled(_exhibit_rows(theme, shelf.exhibits, style, room, 3, showcase.place), 3)
        art = within(art, room.width, room.height)
        title = _shelf_title(theme, shelf, min(room.width, max(art.width, 60)), art.width, showcase.place)
        shelves.append((shelf, art, max(art.width, title.width) + 2 * _SHELF_PADDING))
    strips = []
    for span in _wrapped([width for _, _, width in shelves], measure.width, _SHELF_GAP):
        row = shelves[span]
        spare = (measure.width - sum(width + _SHELF_GAP for _, _, width in row) + _SHELF_GAP) / len(row)
        insides = [width + spare - 2 * _SHELF_PADDING + 0.01 for _, _, width in row]
        titles = [_shelf_title(theme, s, w, w, showcase.place) for (s, _, _), w in zip(row, insides, strict=True)]
        height = max(t.height + art.height for t, (_, art, _) in zip(titles, row, strict=True)) + 2 * _SHELF_PADDING + 1
        nodes: list[Node] = []
        x = 0.0
        for title, (_, art, width) in zip(titles, row, strict=True):
            panel = Box(x, 0, width + spare, height)
            inside = panel.inset(_SHELF_PADDING)
            spot = Box(inside.x, inside.y + title.height + 1, inside.width, inside.height - title.height - 1)
            spot = spot.centered(art.width, art.height)
            nodes += [Path(rectangle(panel, 1.2), theme.panel), moved(art.nodes, spot.x, spot.y)]
            nodes += title.draw(replace(inside, y=inside.y - 0.6))
            x = panel.right + _SHELF_GAP
        strips.append(Strip(height, nodes, _SHELF_GAP))
    if strips:
        strips[0].above = strips[-1].below = _GAP
    return strips
