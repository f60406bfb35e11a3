"""Small diagrams of the ways to finish a sheet."""

from collections.abc import Callable, Sequence

from rtw_print.color import INK, WHITE, tint
from rtw_print.geometry.box import Box, Point
from rtw_print.geometry.outlines import line, polygon, rectangle
from rtw_print.rulebook.theme import MUTED, Theme
from rtw_print.scene import Drawing, Node, Path

_SIDE = 24.0, 21.0


def finishing_diagram(theme: Theme, finishing: str) -> Drawing:
    panel = Path(rectangle(Box(0, 0, *_SIDE), 1.2), theme.panel)
    return Drawing(*_SIDE, (panel, *_DIAGRAMS[finishing](theme)))


def _paper(*corners: Point) -> Path:
    return Path(polygon(corners), WHITE, MUTED, 0.2, round_ends=True)


def _sheet(box: Box) -> Path:
    return Path(rectangle(box), WHITE, MUTED, 0.2)


def _pieces(xs: Sequence[float], ys: Sequence[float], width: float, height: float, color: str) -> list[Node]:
    return [Path(rectangle(Box(x, y, width, height)), color, WHITE, 0.15) for x in xs for y in ys]


def _arc(start: Point, end: Point, rise: float) -> list[Node]:
    """An arrow that hops over and comes down on its end."""
    x, y = end
    curve = ("M", *start), ("C", start[0], start[1] - rise, x, y - rise - 1, x, y - 1.2)
    return [Path(curve, None, INK, 0.35), Path(polygon([(x - 0.9, y - 1.4), (x + 0.9, y - 1.4), (x, y + 0.2)]), INK)]


def _dashed(x1: float, y1: float, x2: float, y2: float) -> Path:
    return Path(line(x1, y1, x2, y2), None, INK, 0.25, (0.9, 0.6))


def _duplex(theme: Theme) -> list[Node]:
    nodes: list[Node] = [_sheet(Box(2, 6.5, 9, 12.5)), _sheet(Box(13, 6.5, 9, 12.5))]
    nodes += _pieces((3.1, 6.5), (8, 12.75), 3.4, 4.75, theme.strong)
    nodes += _pieces((14.1, 17.5), (8, 12.75), 3.4, 4.75, tint(theme.strong, 0.6))
    return nodes + _arc((7, 5.6), (17, 5.6), 4)


def _fold(theme: Theme) -> list[Node]:
    nodes: list[Node] = [_sheet(Box(2.5, 6.5, 19, 12)), _dashed(12, 5, 12, 20)]
    nodes += _pieces((4.2, 7.4), (7.7, 10.9, 14.1), 3.2, 3.2, theme.strong)
    nodes += _pieces((13.4, 16.6), (7.7, 10.9, 14.1), 3.2, 3.2, tint(theme.strong, 0.6))
    return nodes + _arc((17, 5.6), (7, 5.6), 4)


def _cut(theme: Theme) -> list[Node]:
    xs, ys = (6, 10, 14, 18), (6.5, 10.5, 14.5)
    marks = [line(x, y, x, y + 1.7) for x in xs for y in (3.9, 15.4)] + [
        line(x, y, x + 1.7, y) for y in ys for x in (3.4, 18.9)
    ]
    nodes: list[Node] = [_sheet(Box(2.3, 2.8, 19.4, 15.4)), *_pieces(xs[:-1], ys[:-1], 4, 4, tint(theme.strong, 0.3))]
    nodes += [Path(mark, None, INK, 0.2) for mark in marks]
    nodes.append(Path(rectangle(Box(10.5, 1.5, 3.5, 18)), "#d5d7da", MUTED, 0.2))
    nodes += [Path(line(12.9, y / 2, 14, y / 2), None, MUTED, 0.15) for y in range(5, 38, 2)]
    return [
        *nodes,
        Path(polygon([(14.1, 12), (17.2, 9.2), (16, 8)]), WHITE, INK, 0.2),
        Path(line(16.9, 8.3, 21, 4.2), None, INK, 1.6, round_ends=True),
    ]


def _glue(theme: Theme) -> list[Node]:
    faces = (Box(2.5, 7, 8, 11.5), theme.strong), (Box(13.5, 7, 8, 11.5), tint(theme.strong, 0.6))
    return [*(Path(rectangle(box), color) for box, color in faces), *_arc((17.5, 5.8), (6.5, 5.8), 4)]


def _stand(theme: Theme) -> list[Node]:
    base = _paper((3.5, 15), (14.5, 13), (20.5, 17), (9.5, 19))
    return [base, Path(polygon([(6.5, 17), (6.5, 4.5), (17.5, 2.5), (17.5, 15)]), theme.strong)]


def _tiles(theme: Theme) -> list[Node]:
    nodes: list[Node] = [Path(rectangle(Box(9.5, 6.5, 2.6, 12)), WHITE, MUTED, 0.2)]
    nodes += [Path(line(9.5, y + 1.5, 12.1, y), None, MUTED, 0.15) for y in (6.5, 8, 9.5, 11, 12.5, 14, 15.5, 17)]
    for left in 2, 14.5:
        nodes += _pieces((left, left + 2.5, left + 5), (6.5, 8.9, 11.3, 13.7, 16.1), 2.5, 2.4, tint(theme.strong, 0.55))
        nodes.append(Path(rectangle(Box(left, 6.5, 7.5, 12)), None, MUTED, 0.2))
    return nodes + _arc((17.5, 5.6), (10.8, 5.6), 3.6)


def _booklet(theme: Theme) -> list[Node]:
    nodes: list[Node] = []
    for drop in 2, 1, 0:
        nodes += [_paper((12, 5 + drop), (x, 3 + drop), (x, 14.5 + drop), (12, 16.5 + drop)) for x in (3, 21)]
    for y in 6, 8, 10, 12:
        nodes.append(
            Path(
                line(4.5, y - 0.2, 10.3, y + 1.1) + line(13.7, y + 1.1, 19.5, y - 0.2),
                None,
                tint(theme.strong, 0.6),
                0.4,
            )
        )
    return [*nodes, Path(line(12, 6.8, 12, 9) + line(12, 12.5, 12, 14.7), None, INK, 0.6)]


def _poster(theme: Theme) -> list[Node]:
    cells = _pieces(
        [4.5 + 2.5 * step for step in range(6)],
        [4.25 + 2.5 * step for step in range(5)],
        2.5,
        2.5,
        tint(theme.strong, 0.55),
    )
    return [_sheet(Box(3, 2.75, 18, 15.5)), *cells]


_DIAGRAMS: dict[str, Callable[[Theme], list[Node]]] = {
    "duplex": _duplex,
    "fold": _fold,
    "cut": _cut,
    "glue": _glue,
    "stand": _stand,
    "tiles": _tiles,
    "booklet": _booklet,
    "poster": _poster,
}
FINISHINGS = tuple(_DIAGRAMS)
