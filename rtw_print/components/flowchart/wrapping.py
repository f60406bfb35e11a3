"""Wraps the text of each box, sharing the page's width among the columns."""

from collections.abc import Callable

from rtw_print.components.flowchart.graph import Arrow, Shape
from rtw_print.typeset.setter import TextBlock

# Around each kind's text: left, right, and above and below.
PADDING = {
    "action": (2.8, 2.8, 1.7),
    "missing": (2.8, 2.8, 1.7),
    "roll": (9.6, 2.4, 1.7),
    "question": (4.4, 4.4, 1.9),
    "start": (4.5, 4.5, 1.3),
    "end": (4.0, 4.0, 1.7),
    "junction": (0.0, 0.0, 0.0),
}
NARROWEST_BOX, _WIDEST_BOX = 26.0, 66.0

SetText = Callable[[Shape | Arrow, float], TextBlock]
_Texts = dict[Shape, TextBlock]


def box_size(shape: Shape, text: TextBlock) -> tuple[float, float]:
    left, right, above = PADDING[shape.kind]
    return text.width + left + right, text.height + 2 * above


def wrapped(columns: list[list[Shape]], set_text: SetText, room: float) -> _Texts:
    """Columns of short texts take what they need, and the others share the rest by their wordiest box."""

    def wrap(column: int, width: float) -> _Texts:
        width = max(NARROWEST_BOX, min(_WIDEST_BOX, width))
        return {shape: _balanced(set_text, shape, width) for shape in columns[column]}

    texts = [wrap(column, _WIDEST_BOX) for column in range(len(columns))]
    weights = [max([1, *(text.width * text.height for text in column.values())]) ** 0.4 for column in texts]
    order = sorted(range(len(columns)), key=lambda column: _width(texts[column]) / weights[column])
    for done, column in enumerate(order):
        share = room * weights[column] / sum(weights[other] for other in order[done:])
        if _width(texts[column]) > share:
            texts[column] = wrap(column, share)
        room -= _width(texts[column])
    # What is left over may still save a line.
    for column in reversed(order):
        if room > 1:
            room += _width(texts[column])
            texts[column] = wrap(column, room)
            room -= _width(texts[column])
    return {shape: text for column in texts for shape, text in column.items()}


def _width(texts: _Texts) -> float:
    return max([NARROWEST_BOX, *(box_size(shape, text)[0] for shape, text in texts.items())])


def _balanced(set_text: SetText, shape: Shape, box_width: float) -> TextBlock:
    """As narrow as it can be in the fewest lines, so that no word is left alone on the last."""
    text = set_text(shape, box_width - sum(PADDING[shape.kind][:2]))
    while 1 < len(text.lines) < 10:
        narrower = set_text(shape, text.width - 0.5)
        if len(narrower.lines) > len(text.lines) or narrower.width >= text.width:
            break
        text = narrower
    return text
