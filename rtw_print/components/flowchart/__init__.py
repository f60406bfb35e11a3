"""Flowcharts, laid out automatically: shapes are placed on a grid, arrows routed, and the grid then spaced."""

from functools import partial

from rtw_print.color import INK, WHITE
from rtw_print.components.flowchart.graph import Arrow, Graph, Shape, graph_of
from rtw_print.components.flowchart.painting import paint, strong_color
from rtw_print.components.flowchart.search import Search
from rtw_print.components.flowchart.spacing import Chart, spaced
from rtw_print.components.flowchart.wrapping import NARROWEST_BOX
from rtw_print.components.workshop import Workshop
from rtw_print.findings import Fault
from rtw_print.model.flows import read_flow
from rtw_print.scene import Drawing, moved
from rtw_print.typeset.setter import Style, TextBlock

_SIZES, _LABEL_SIZE = (9.0, 8.0), 8.0
# The least that a row, and a column with its gutter, usually take.
_ROW_MM, _COLUMN_MM = 12.0, NARROWEST_BOX + 10


def draw_flow(workshop: Workshop, flow_id: str, max_width: float, max_height: float) -> Drawing:
    """No larger than it needs to be. One that cannot fit at 8 pt is reported, and scaled down.

    Raises a fault if there is no such flow or a step makes no sense.
    """
    flow = read_flow(workshop.game, flow_id)
    chart = lay_out(workshop, graph_of(flow, workshop.render), max_width, max_height)
    if chart is None:
        hint = "Split it into smaller flows."
        raise Fault("over-limit", f"the flow '{flow_id}' is too tangled to draw", hint, flow.place)
    nodes, scale = tuple(paint(workshop, chart)), _scale(chart, max_width, max_height)
    if scale == 1:
        return Drawing(chart.width, chart.height, nodes)
    needs = f"it needs {chart.width:.0f} × {chart.height:.0f} mm, and has {max_width:.0f} × {max_height:.0f} mm"
    message, hint = f"the flowchart '{flow_id}' does not fit: {needs}", "Shorten its texts, or split it into two flows."
    workshop.report.error("text-overflow", message, flow.place, hint, flow.id)
    return Drawing(chart.width * scale, chart.height * scale, (moved(nodes, 0, 0, scale),))


def lay_out(workshop: Workshop, graph: Graph, max_width: float, max_height: float) -> Chart | None:
    """The first chart that fits, or else the one that comes nearest."""
    nearest = None
    columns, rows = int(min(max_width / _COLUMN_MM, 6)), int(min(max_height / _ROW_MM, len(graph.shapes))) + 1
    for routing in Search(graph).routings(max(1, columns), rows):
        for size in _SIZES:
            chart = spaced(routing, partial(_set_text, workshop, size), max_width)
            scale = _scale(chart, max_width, max_height)
            if scale == 1:
                return chart
            if nearest is None or scale > _scale(nearest, max_width, max_height):
                nearest = chart
    return nearest


def _scale(chart: Chart, max_width: float, max_height: float) -> float:
    return min(1, (max_width + 0.01) / chart.width, (max_height + 0.01) / chart.height)


def _set_text(workshop: Workshop, size: float, part: Shape | Arrow, width: float) -> TextBlock:
    if isinstance(part, Arrow):
        style = Style(_LABEL_SIZE, bold=True, color=strong_color(workshop), leading=1.12)
        return workshop.set(part.label, style, width, part.place)
    is_start = part.kind == "start"
    style = Style(size, bold=is_start, color=WHITE if is_start else INK, align="center", leading=1.17)
    return workshop.set(part.text, style, width, part.place)
