"""Tables on the page: column widths, lined-up numbers, stripes and a header that repeats."""

import re
from collections.abc import Iterator, Sequence
from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.findings import Place
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import line, rectangle
from rtw_print.rulebook.blocks import Cell, Table, as_cell, plain
from rtw_print.rulebook.strips import Strip, height_of
from rtw_print.rulebook.theme import Measure, Theme
from rtw_print.scene import Group, Node, Path, moved
from rtw_print.typeset.setter import Align, Style, TextBlock

_NUMBER = re.compile(r"[-+−×<>~$€£]?\s?\d[\d.,/]*\s?[%+]?†?|[-–—]?")
_SIZE = 10.0
_PICTURE_GAP = 1.8
# Text wraps to no less than this, in mm at full size, before the type gets smaller.
_COMFORTABLE = 26.0
_LONGEST_TURNED = 28.0
# Tried in turn until the table fits: type size, padding across, and whether headers are turned.
_FITS: tuple[tuple[float, float, bool], ...] = (
    (10, 2.2, False),
    (10, 1.4, False),
    (9, 1.2, False),
    (10, 1.2, True),
    (9, 1, True),
    (8, 0.7, True),
)


class _Column(Struct):
    """Widths at full size: of the longest word, and of the longest cell on one line."""

    header: Cell
    cells: list[Cell]
    align: Align
    is_numbers: bool
    least: float
    most: float
    header_least: float
    header_most: float
    picture: float

    @property
    def can_turn(self) -> bool:
        return self.header_least > self.most + self.picture + 1

    def bounds(self, size: float, padding: float, turns: bool) -> tuple[float, float, float]:
        """The narrowest, the narrowest that reads well, and the widest that is of use."""
        scale, around = size / _SIZE, 2 * padding + 0.05
        header = self.header_least
        if turns and self.can_turn:
            header = 4.3 * min(2, ceil(self.header_most / _LONGEST_TURNED))
        least = max(self.least * scale + self.picture, header * scale) + around
        comfortable = max(least, min(self.most, _COMFORTABLE) * scale + self.picture + around)
        header = header if turns and self.can_turn else min(self.header_most, 30)
        return least, comfortable, max(comfortable, max(self.most * scale + self.picture, header * scale) + around)


def narrowest_width(theme: Theme, table: Table) -> float:
    """At which it still reads well."""
    return sum(column.bounds(9, 1.2, False)[1] for column in _columns(theme, table))


def needs_margin(theme: Theme, table: Table, measure: Measure) -> bool:
    """Whether it is too wide to start where the text does."""
    return _TableSetter(theme, table, _columns(theme, table), measure).x < measure.indent


def table_strips(theme: Theme, table: Table, measure: Measure) -> list[Strip]:
    strips: list[Strip] = []
    for columns in _parts(_columns(theme, table), measure.width):
        strips += _TableSetter(theme, table, columns, measure).strips()
    caption = theme.set(table.caption, replace(theme.caption, align="left"), measure.text_width, table.place)
    if strips and caption.lines:
        strips[-1].keeps_next, strips[-1].below = True, 1.6
        strips.append(Strip(caption.height, caption.draw(Box(measure.indent, 0, measure.text_width, 0)), below=4))
    return strips


def _columns(theme: Theme, table: Table) -> list[_Column]:
    setter, known = theme.workshop.typesetter, dict[object, tuple[float, float]]()

    def extent(cell: Cell, bold: bool = False) -> tuple[float, float]:
        key = cell.text if isinstance(cell.text, str) else tuple(cell.text), bold
        if key not in known:
            style = Style(_SIZE, bold=bold)
            whole = setter.set(cell.text, style)
            is_word = all(len(row.atoms) < 2 for row in whole.lines)
            known[key] = whole.width if is_word else setter.set(cell.text, style, 0).width, whole.width
        return known[key]

    columns = []
    for index in range(max(map(len, (table.header, *table.rows)))):
        header, *cells = (as_cell(row[index]) if index < len(row) else Cell() for row in (table.header, *table.rows))
        least, most = (max(widths) for widths in zip((0.0, 0.0), *map(extent, cells), strict=True))
        picture = max((cell.picture.width + _PICTURE_GAP * bool(most) for cell in cells if cell.picture), default=0)
        stated = table.aligns[index] if index < len(table.aligns) else None
        is_numbers = not stated and not picture and all(_NUMBER.fullmatch(plain(cell.text)) for cell in cells)
        align: Align = stated or ("right" if is_numbers else "left")
        columns.append(_Column(header, cells, align, is_numbers, least, most, *extent(header, True), picture))
    return columns


def _parts(columns: list[_Column], width: float) -> Iterator[list[_Column]]:
    """A table that is too wide even in small type goes on below, with its first column again."""
    widths = [column.bounds(*_FITS[-1])[0] for column in columns]
    if sum(widths) <= width or len(columns) < 3:
        yield from [columns] if columns else []
        return
    widths = [column.bounds(*_FITS[-2])[1] for column in columns]
    share = sum(widths[1:]) / ceil(sum(widths[1:]) / max(width - widths[0], 1))
    part, used = [columns[0]], 0.0
    for column, needed in zip(columns[1:], widths[1:], strict=True):
        if len(part) > 1 and (used >= share or widths[0] + used + needed > width):
            yield part
            part, used = [columns[0]], 0.0
        part.append(column)
        used += needed
    yield part


class _TableSetter:
    def __init__(self, theme: Theme, table: Table, columns: list[_Column], measure: Measure) -> None:
        self.theme, self.table, self.columns, self.measure = theme, table, columns, measure
        fitting = (fit for fit in _FITS if sum(column.bounds(*fit)[1] for column in columns) <= measure.width)
        fit = next(fitting, _FITS[-1])
        size, self.padding, self.turns = fit
        self.style = replace(theme.small, size=size)
        least, comfortable, most = zip(*(column.bounds(*fit) for column in columns), strict=True)
        self.x = measure.indent if sum(most) <= measure.text_width or sum(comfortable) < measure.text_width * 0.6 else 0
        self.width = measure.width - self.x
        fixed = [share * measure.width for share in table.shares]
        if len(fixed) == len(least) and all(width >= needed for width, needed in zip(fixed, least, strict=True)):
            self.x, self.width, self.widths = 0, measure.width, fixed
        elif sum(most) <= self.width:
            self.width = self.width if sum(most) > self.width * 0.45 else sum(most) * 1.35
            self.widths = [width * self.width / sum(most) for width in most]
        elif sum(least) > self.width:
            self.widths = [width * self.width / sum(least) for width in least]
        else:
            self.widths = _shared(
                *((comfortable, most) if sum(comfortable) <= self.width else (least, comfortable)), self.width
            )

    def strips(self) -> list[Strip]:
        header = self._header() if any(plain(c.header.text) or c.header_most for c in self.columns) else None
        rows = [strip for index in range(len(self.columns[0].cells)) for strip in self._row(index)]
        for strip in rows:
            strip.header = header
        strips = [header, *rows] if header else rows
        if not strips:
            return []
        # A short table stays whole, and a long one leaves no row alone.
        for strip in strips[:-1] if height_of(strips) < self.measure.height * 0.4 else ():
            strip.prefers_next = True
        for strip in [*strips[:2], *strips[-2:-1]]:
            strip.keeps_next = True
        for strip, y in [(strips[-1], strips[-1].height), *([] if header else [(strips[0], 0)])]:
            strip.nodes = [*strip.nodes, Path(line(self.x, y, self.x + self.width, y), None, self.theme.strong, 0.3)]
        strips[0].above = 3.2
        strips[-1].below, strips[-1].keeps_next = 4, False
        return strips

    def _boxes(self, height: float) -> Iterator[Box]:
        x = self.x
        for width in self.widths:
            yield Box(x, 0, width, height)
            x += width

    def _header(self) -> Strip:
        theme, blocks = self.theme, []
        for column, width in zip(self.columns, self.widths, strict=True):
            is_turned = self.turns and column.can_turn
            align = "left" if is_turned else "center" if column.is_numbers else column.align
            style = replace(self.style, bold=True, color=theme.on_accent, align=align, leading=1.12)
            room = width - 2 * self.padding
            if is_turned:
                # Two lines make a lower header, where the column is wide enough for them.
                lines = max(1, min(2, int(width / (style.size * 0.405))))
                room = max(column.header_least, column.header_most * (0.65 if lines > 1 else 1)) + 0.1
                room = (
                    room if len(theme.workshop.typesetter.set(column.header.text, style, room).lines) <= lines else inf
                )
            blocks.append((theme.set(column.header.text, style, room, self.table.place), is_turned))
        height = max(block.width if is_turned else block.height for block, is_turned in blocks) + 3
        nodes: list[Node] = [Path(rectangle(Box(self.x, 0, self.width, height)), theme.accent)]
        for (block, is_turned), box in zip(blocks, self._boxes(height - 1.5), strict=True):
            if is_turned:
                words = block.draw(Box(0, 0, box.height, box.width), "middle")
                nodes.append(Group(tuple(words), (0, -1, 1, 0, box.x, box.bottom)))
            else:
                nodes += block.draw(Box(box.x + self.padding, 0, box.width - 2 * self.padding, box.height), "bottom")
        return Strip(height, nodes, keeps_next=True)

    def _row(self, index: int) -> Iterator[Strip]:
        """A row that is too tall to keep whole is cut into lines."""
        places = self.table.row_places
        place = places[index] if places else self.table.place
        cells = [column.cells[index] for column in self.columns]
        blocks = [self._set(*parts, place) for parts in zip(cells, self.columns, self.widths, strict=True)]
        text = max(block.height for block in blocks) + 2 * self.theme.cell_padding
        height = max(text, *(cell.picture.height + 1.6 if cell.picture else 4.5 for cell in cells))
        if height <= self.measure.height * 0.4:
            yield Strip(height, self._draw(index, cells, blocks, height, slice(None)))
            return
        for start in range(0, max(len(block.lines) for block in blocks) or 1, 4):
            height = max(4 * blocks[0].line_height, *(cell.picture.height if cell.picture else 0 for cell in cells))
            yield Strip(height, self._draw(index, cells, blocks, height, slice(start, start + 4)))
            cells = [replace(cell, picture=None) for cell in cells]

    def _set(self, cell: Cell, column: _Column, width: float, place: Place | None) -> TextBlock:
        room = inf if column.is_numbers else width - 2 * self.padding - column.picture
        return self.theme.set(cell.text, replace(self.style, align=column.align), room, place)

    def _draw(self, index: int, cells: list[Cell], blocks: list[TextBlock], height: float, lines: slice) -> list[Node]:
        nodes: list[Node] = [Path(rectangle(Box(self.x, 0, self.width, height)), self.theme.panel)] * (index % 2)
        for cell, block, column, box in zip(cells, blocks, self.columns, self._boxes(height), strict=True):
            if cell.fill:
                nodes.append(Path(rectangle(box), cell.fill, "#ffffff", 0.25))
            if cell.picture:
                room = column.picture - _PICTURE_GAP if column.most else box.width - 2 * self.padding
                spot = Box(box.x + self.padding, 0, room, height).centered(cell.picture.width, cell.picture.height)
                nodes.append(moved(cell.picture.nodes, spot.x, spot.y))
            inside = Box(
                box.x + self.padding + column.picture, 0, box.width - 2 * self.padding - column.picture, height
            )
            if column.is_numbers:
                inside = box.centered(column.most * self.style.size / _SIZE, height)
            nodes += block.draw(inside, "middle" if lines.start is None else "top", lines)
        return nodes


def _shared(low: Sequence[float], high: Sequence[float], total: float) -> list[float]:
    """Columns that need only a little more get all of it first, and the others share what is left."""
    widths, spare = list(low), total - sum(low)
    wanting = sorted(range(len(low)), key=lambda index: high[index] - low[index])
    while wanting and (need := high[wanting[0]] - low[wanting[0]]) <= spare / len(wanting):
        widths[wanting.pop(0)] += need
        spare -= need
    wanted = sum(high[index] - low[index] for index in wanting)
    for index in wanting:
        widths[index] += spare * (high[index] - low[index]) / wanted
    return widths
