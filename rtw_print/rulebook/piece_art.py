"""Pictures made of real pieces: a fanned hand, and a piece with its parts labeled."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rtw_print.components.piece import Piece
from rtw_print.expr.values import show
from rtw_print.geometry.box import Box, Point, rotation
from rtw_print.geometry.outlines import ellipse, polyline
from rtw_print.rulebook.blocks import Words
from rtw_print.rulebook.figures import scaled
from rtw_print.rulebook.theme import Theme
from rtw_print.scene import Drawing, Group, Node, Path, moved
from rtw_print.typeset.setter import TextBlock

_LEADER = 9.0
_LABEL_GAP = 1.8
_MOST_COMPARED = 200


def spread(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """So many, picked evenly for variety."""
    if len(pieces) <= count:
        return list(pieces)
    return [pieces[index * len(pieces) // count] for index in range(count)]


def parade(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """So many, with no side or figure twice until all have had a turn. Pieces that have a side come before others."""
    sided = [piece for piece in pieces if len(piece.sources) > 1]
    pool = spread(sided if len(sided) >= count else pieces, _MOST_COMPARED)
    # A figure seen twice is more glaring than a side, so it counts first.
    traits = {piece: (("figure", piece.set, _names(piece)[1:]), ("side", _names(piece)[:1])) for piece in pool}
    shown: Counter[object] = Counter()
    picked: list[Piece] = []
    while traits and len(picked) < count:
        picked.append(min(traits, key=lambda piece: [shown[trait] for trait in traits[piece]]))
        shown.update(traits.pop(picked[-1]))
    return picked


def _names(piece: Piece) -> tuple[str, ...]:
    return tuple(map(show, piece.sources.values()))


def rotated(drawing: Drawing, degrees: float) -> Drawing:
    box = Box(0, 0, drawing.width, drawing.height)
    matrix = rotation(degrees, box.center)
    return _cropped([Group(drawing.nodes, matrix)], [box.transformed(matrix)]) if degrees else drawing


def fan(pieces: Sequence[Piece], degrees: float, step: float) -> Drawing:
    """Each is turned `degrees` from the last and moved by `step` of its width. The middle one lies on top."""
    nodes: list[Node] = []
    boxes = []
    offsets = [index - (len(pieces) - 1) / 2 for index in range(len(pieces))]
    for offset, piece in sorted(zip(offsets, pieces, strict=True), key=lambda pair: -abs(pair[0])):
        a, b, c, d, x, y = rotation(offset * degrees, piece.box.center)
        matrix = a, b, c, d, x + offset * step * piece.width, y + offset**2 * degrees * step * piece.width / 110
        rim = Path(piece.outline, "#ffffff", "#ffffff", piece.width / 60, round_ends=True)
        nodes.append(Group((rim, *piece.picture().nodes), matrix))
        boxes.append(piece.box.transformed(matrix))
    return _cropped(nodes, boxes)


def _cropped(nodes: Sequence[Node], boxes: Sequence[Box]) -> Drawing:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Drawing(right - left, bottom - top, (moved(nodes, -left, -top),))


def keyed(theme: Theme, art: Drawing, callouts: Sequence[tuple[Words, Point]], width: float) -> Drawing:
    """Points are shares of the art's width and height. Each label stands on the side nearer its point."""
    sides = [sorted((c for c in callouts if (c[1][0] >= 0.5) == right), key=lambda c: c[1][1]) for right in (0, 1)]
    count = max(1, sum(map(bool, sides)))
    art = scaled(art, min(1, max(width * 0.25, width - count * (_LEADER + 28)) / art.width))
    room = min(55, (width - art.width) / count - _LEADER)
    nodes, boxes = list(art.nodes), [Box(0, 0, art.width, art.height)]
    for is_right, side in enumerate(sides):
        style = replace(theme.small, align="left" if is_right else "right")
        labels = [theme.workshop.set(words, style, room) for words, _ in side]
        tops = _stacked_tops(labels, [y * art.height for _, (_, y) in side])
        edge, outward = (art.width, 1) if is_right else (0, -1)
        for label, top, (_, (x, y)) in zip(labels, tops, side, strict=True):
            x, y, level = x * art.width, y * art.height, top + label.line_height / 2
            leader = polyline(
                [
                    (x, y),
                    (edge + outward * 1.5, y),
                    (edge + outward * 5.5, level),
                    (edge + outward * (_LEADER - 1.3), level),
                ]
            )
            nodes += [
                Path(leader, None, "#ffffff", 0.75, round_ends=True),
                Path(leader, None, theme.strong, 0.3, round_ends=True),
            ]
            nodes.append(Path(ellipse(Box(x - 0.85, y - 0.85, 1.7, 1.7)), theme.strong, "#ffffff", 0.3))
            boxes.append(Box(edge + _LEADER if is_right else -_LEADER - label.width, top, label.width, label.height))
            nodes += label.draw(boxes[-1])
    return _cropped(nodes, boxes)


def _stacked_tops(labels: Sequence[TextBlock], levels: Sequence[float]) -> list[float]:
    """Each label as near its level as the others allow."""
    wanted = [level - label.line_height / 2 for label, level in zip(labels, levels, strict=True)]
    down, up = list(wanted), list(wanted)
    for index in range(1, len(labels)):
        down[index] = max(down[index], down[index - 1] + labels[index - 1].height + _LABEL_GAP)
        back = len(labels) - 1 - index
        up[back] = min(up[back], up[back + 1] - labels[back].height - _LABEL_GAP)
    return [(low + high) / 2 for low, high in zip(down, up, strict=True)]
