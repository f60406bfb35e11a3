"""What all charts share, and bar charts. No chart tells anything by color alone."""

from collections.abc import Callable, Sequence
from math import ceil, floor, inf, log10

from msgspec import Struct

from rtw_print.color import INK, WHITE, readable, tint
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import line, rectangle
from rtw_print.scene import Drawing, Node, Path
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Align, Style, TextBlock

QUIET, GRID = "#5c574f", "#dedad2"
Format = Callable[[float], str]


class Lettering:
    """Sets a chart's labels, each on one line."""

    def __init__(self, workshop: Workshop) -> None:
        self._typesetter = workshop.typesetter
        self.color = readable(workshop.look.accent, tint(workshop.look.accent, 0.8))

    def label(
        self,
        text: str,
        size: float = 8.5,
        align: Align = "left",
        color: str = INK,
        bold: bool = False,
        room: float = inf,
    ) -> TextBlock:
        """One that is wider than `room` loses its middle, since like names tend to differ at their ends."""
        text = " ".join(text.split())
        style, shown, kept = Style(size, bold=bold, color=color, align=align), text, min(len(text), 80)
        while (block := self._typesetter.set([Span(shown)], style, inf)).width > room and kept > 2:
            kept -= 1
            shown = f"{text[: kept - kept // 3].rstrip()}…{text[len(text) - kept // 3 :].lstrip()}"
        return block


class Axis(Struct, frozen=True):
    low: float
    high: float
    step: float

    @classmethod
    def over(cls, values: Sequence[float], ticks: int = 6) -> "Axis":
        """Round ends and steps. It starts at zero unless that would crowd the values together."""
        low, high = min(values), max(values)
        low = 0 if 0 < low < high * 0.6 else low
        rough = ((high - low) or abs(high) or 1) / ticks
        power = 10.0 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        step = max(step, 1) if all(value == int(value) for value in values) else step
        low = floor(low / step + 1e-9) * step
        return cls(low, max(ceil(high / step - 1e-9) * step, low + step), step)

    @property
    def ticks(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [round(self.low + index * self.step, 9) for index in range(count + 1)]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def number(value: float) -> str:
    """To about three figures."""
    text = f"{value:,.0f}" if abs(value) >= 100 else f"{value + 0.0:.3g}"
    return text.replace("-", "−")


class Bar(Struct, frozen=True):
    label: str
    value: float
    text: str


def bar_chart(workshop: Workshop, bars: Sequence[Bar], width: float) -> Drawing:
    """Level bars, each with its figure. Those below zero run left, and are pale."""
    pen, pitch = Lettering(workshop), 4.4
    names = [pen.label(bar.label, 9, "right", room=width * 0.4) for bar in bars]
    figures = [pen.label(bar.text, 9, bold=True) for bar in bars]
    left = max(name.width for name in names) + 2.5
    low, high = min(0, *(bar.value for bar in bars)), max(0, *(bar.value for bar in bars))
    scale = (width - left - max(figure.width for figure in figures) - 2) / ((high - low) or 1)
    zero = left - low * scale
    nodes: list[Node] = []
    for index, (bar, name, figure) in enumerate(zip(bars, names, figures, strict=True)):
        y, length = index * pitch, bar.value * scale
        box = Box(zero + min(0, length), y + 0.8, abs(length), pitch - 1.6)
        nodes.append(Path(rectangle(box), pen.color if length > 0 else tint(pen.color, 0.55)))
        nodes += name.draw(Box(0, y, left - 2.5, pitch), "middle")
        nodes += figure.draw(Box(zero + max(0, length) + 1.5, y, 0, pitch), "middle")
    nodes.append(Path(line(zero, 0, zero, len(bars) * pitch), None, QUIET, 0.25))
    return Drawing(width, len(bars) * pitch, tuple(nodes))


def histogram(workshop: Workshop, values: Sequence[float], title: str, width: float, height: float) -> Drawing:
    """How many rows have each value, or lie in each stretch."""
    pen, axis = Lettering(workshop), Axis.over(values, 12)
    counts = [0] * len(axis.ticks)
    for value in values:
        counts[floor((value - axis.low) / axis.step + 1e-9)] += 1
    used = [index for index, count in enumerate(counts) if count]
    columns = list(zip(axis.ticks, counts, strict=True))[used[0] : used[-1] + 1]
    base, pitch, are_exact = height - 5, min(width / len(columns), 14), set(values) <= set(axis.ticks)
    start = (width - pitch * len(columns)) / 2
    nodes = pen.label(title, 9.5, bold=True, room=width).draw(Box(0, 0, width, 0))
    ticks = [pen.label(number(tick), 8, "center", QUIET) for tick, _ in columns]
    every = ceil((max(tick.width for tick in ticks) + 1) / pitch)
    for index, (_, count) in enumerate(columns):
        x, tall = start + index * pitch, (base - 10) * count / max(counts)
        if count:
            nodes.append(Path(rectangle(Box(x, base - tall, pitch, tall)), tint(pen.color, 0.3), WHITE, 0.6))
            nodes += pen.label(str(count), 8, "center").draw(Box(x, base - tall - 3.7, pitch, 0))
        if index % every == 0:
            nodes += ticks[index].draw(Box(x - (0 if are_exact else pitch / 2), base + 1, pitch, 0))
    return Drawing(width, height, (*nodes, Path(line(0, base, width, base), None, QUIET, 0.25)))
