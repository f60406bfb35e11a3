"""A heat map: a number in every cell, on a ground that is darker where it is higher."""

from collections.abc import Sequence

from msgspec import Struct

from rtw_print.color import WHITE, ink_on, tint
from rtw_print.components.charts import GRID, QUIET, Lettering
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box, rotation
from rtw_print.geometry.outlines import line, rectangle
from rtw_print.scene import Drawing, Group, Node, Path

_WIDEST_CELL, _LONGEST_NAME, _LEAN = 24.0, 44.0, 0.7071


class HeatCell(Struct, frozen=True):
    """`heat` runs from 0 to 1. With None the cell is crossed out. `mark` is a footnote's."""

    text: str
    heat: float | None
    mark: str = ""


class HeatMap(Struct, frozen=True):
    """The summary of each row and column, if given, stands outside the colored cells."""

    row_title: str
    column_title: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[HeatCell | None]]
    summary: str = ""
    row_summaries: Sequence[str] = ()
    column_summaries: Sequence[str] = ()


def heat_map(workshop: Workshop, chart: HeatMap, width: float) -> Drawing:
    pen = Lettering(workshop)
    names = [pen.label(name, 9, "right", room=_LONGEST_NAME) for name in chart.rows]
    corner = pen.label(chart.row_title, 9, "right", pen.color, True, _LONGEST_NAME)
    left = max(corner.width, *(name.width for name in names)) + 2
    across = min(_WIDEST_CELL, (width - left - 1) / (len(chart.columns) + bool(chart.summary)))
    down = 7.0 if 6 < len(chart.rows) <= 16 else 5.2  # Only a middling map has a page to itself, and room to spare.
    heads, top, right = _column_heads(pen, chart, left, across)
    nodes: list[Node] = [*heads, *corner.draw(Box(0, top - 4.8, left - 2, 0))]
    widest = max((pen.label(cell.text + cell.mark, 9).width for row in chart.cells for cell in row if cell), default=1)
    size = min(9, round(9 * (across - 0.9) / max(widest, 1), 1))
    for row, (name, cells) in enumerate(zip(names, chart.cells, strict=True)):
        nodes += name.draw(Box(0, top + row * down, left - 2, down), "middle")
        for column, cell in enumerate(cells):
            nodes += _cell(pen, cell, Box(left + column * across, top + row * down, across, down), size)
    end, bottom = left + across * len(chart.columns), top + down * len(chart.rows)
    summaries = [(text, end, top + row * down) for row, text in enumerate(chart.row_summaries)]
    summaries += ((text, left + column * across, bottom) for column, text in enumerate(chart.column_summaries))
    for text, x, y in summaries:
        nodes += pen.label(text, size, "center", bold=True).draw(Box(x, y, across, down), "middle")
    if chart.column_summaries:
        nodes += pen.label(chart.summary, 9, "right", bold=True).draw(Box(0, bottom, left - 2, down), "middle")
    return Drawing(right, bottom + down * bool(chart.column_summaries), tuple(nodes))


def _column_heads(pen: Lettering, chart: HeatMap, left: float, across: float) -> tuple[list[Node], float, float]:
    """Level if they fit, and otherwise leaning. Also gives their height and their right edge."""
    heads = [pen.label(name, 9, room=36) for name in chart.columns]
    heads += [pen.label(chart.summary, 9, bold=True)] * bool(chart.summary)
    longest, right = max(head.width for head in heads), left + across * len(heads)
    leans = longest > across - 1
    top = 5.5 + (longest * _LEAN + 3 if leans else 4.8)
    title = pen.label(chart.column_title, 9, "center", pen.color, True)
    nodes = title.draw(Box(left, 0, across * len(chart.columns), 0))
    for index, head in enumerate(heads):
        x = left + (index + 0.5) * across
        if leans:
            nodes.append(Group(tuple(head.draw(Box(x, top - 2, 0, 0), "middle")), rotation(-45, (x - 0.5, top - 1.5))))
            right = max(right, x + head.width * _LEAN + 1.5)
        else:
            nodes += head.draw(Box(x - head.width / 2, top - 4.8, head.width, 0))
    return nodes, top, right


def _cell(pen: Lettering, cell: HeatCell | None, box: Box, size: float) -> list[Node]:
    if cell is None:
        return []
    if cell.heat is None:
        x = box.centered(2, 2)
        cross = line(x.x, x.y, x.right, x.bottom) + line(x.x, x.bottom, x.right, x.y)
        return [Path(rectangle(box.inset(0.35)), WHITE, GRID, 0.25), Path(cross, None, QUIET, 0.3, round_ends=True)]
    # The shades skip the middle, where neither black nor white numbers read well.
    paleness = 0.95 - 0.7 * cell.heat if cell.heat < 0.62 else 0.62 * (1 - cell.heat)
    ground = tint(pen.color, round(paleness, 2))
    text = pen.label(cell.text + cell.mark, size, "center", ink_on(ground))
    return [Path(rectangle(box.inset(0.22)), ground), *text.draw(box, "middle")]
