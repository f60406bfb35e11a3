"""Charts as blocks. A note is drawn with its chart, since a figure with a caption may drift from its heading."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rtw_print.components.charts import QUIET, Bar, bar_chart
from rtw_print.components.charts_heat import HeatMap, heat_map
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.rulebook.blocks import Figure
from rtw_print.scene import Drawing, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_SMALL_HEIGHT, _GAP = 43.0, 9.0
# Draws itself at a width and a height.
SmallChart = Callable[[float, float], Drawing]


def noted(workshop: Workshop, draw: Callable[[float], Drawing], note: str = "") -> Figure:
    def artist(width: float, _: float) -> Drawing:
        chart = draw(width)
        words = workshop.set([Span(note)], Style(9, color=QUIET), width)
        under = words.draw(Box(0, chart.height + 2.5, width, 0)) if note else []
        return Drawing(
            max(width, chart.width), chart.height + (words.height + 2.5) * bool(note), (*chart.nodes, *under)
        )

    return Figure(artist, least_scale=0.95)


def bars_figure(workshop: Workshop, bars: Sequence[Bar], note: str = "") -> Figure:
    return noted(workshop, lambda width: bar_chart(workshop, bars, min(width, 150)), note)


def heat_figure(workshop: Workshop, chart: HeatMap, note: str = "") -> Figure:
    return noted(workshop, lambda width: heat_map(workshop, chart, width - 3), note)


def in_rows(charts: Sequence[SmallChart]) -> list[Figure]:
    """Two to a row. An odd one joins the last row, since a row of its own often takes a page of its own."""
    starts = range(0, max(len(charts) - 1, 1), 2) if charts else ()
    return [_side_by_side(charts[start:end]) for start, end in pairwise([*starts, len(charts)])]


def _side_by_side(charts: Sequence[SmallChart]) -> Figure:
    def artist(width: float, _: float) -> Drawing:
        each = (width + _GAP) / max(2, len(charts)) - _GAP
        nodes = (
            moved(chart(each, _SMALL_HEIGHT).nodes, index * (each + _GAP), 0) for index, chart in enumerate(charts)
        )
        return Drawing(width, _SMALL_HEIGHT, tuple(nodes))

    return Figure(artist, least_scale=1)
