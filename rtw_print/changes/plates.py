"""The hand-out's pictures: each piece and map tile, before and after."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from rtw_print.changes.compare import TileChange, TileView
from rtw_print.changes.pieces import PieceChange, Side
from rtw_print.color import WHITE
from rtw_print.geometry.box import Box, Matrix, apply
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import polyline, rectangle
from rtw_print.rulebook.blocks import Block, Exhibit, Heading, Paragraph, Shelf, Showcase
from rtw_print.rulebook.figures import scaled, within
from rtw_print.rulebook.theme import MUTED, Theme
from rtw_print.scene import Drawing, Group, Node, Path, Text, leaves, moved
from rtw_print.typeset.markup import Span

_MOST_PIECES, _MOST_TILES, _MOST_RINGS = 240, 40, 30
_ARROW = 7.0
# Two of these and an arrow fill the width of a page.
_WIDEST = 76.0
# A set with more changes than this is shown two to a line.
_FEW, _SMALL = 8, 36.0


def piece_plates(theme: Theme, changes: Sequence[PieceChange]) -> Iterator[Block]:
    by_set: dict[str, list[PieceChange]] = {}
    for change in changes[:_MOST_PIECES]:
        by_set.setdefault(change.piece.saved.label, []).append(change)
    for label, members in by_set.items():
        is_page = members[0].piece.saved.width > _WIDEST
        width = _WIDEST if len(members) <= (2 if is_page else _FEW) else _SMALL
        yield Heading([Span(label)], 3)
        yield Showcase([shelf for change in members for shelf in _piece_shelves(theme, change, width)])
    if len(changes) > _MOST_PIECES:
        yield Paragraph(f"And {len(changes) - _MOST_PIECES:,} more. See reprint.pdf.")


def _piece_shelves(theme: Theme, change: PieceChange, width: float) -> Iterator[Shelf]:
    before, after = change.before, change.after
    sides: list[Side] = ["front"]
    if before and after and before.back != after.back:
        sides = ["back"] if before.front == after.front else ["front", "back"]
    for side in sides:
        pictures = [picture for piece in (before, after) if piece and (picture := piece.picture(side))]
        # A counter's numbers are hard to compare at their true size.
        scale = min(1.5 if pictures[0].width < 20 else 1, *(min(width / p.width, 110 / p.height) for p in pictures))
        if len(pictures) == 2 and pictures[1].width > _SMALL:
            pictures[1] = _ringed(theme, pictures[0], pictures[1], scale)
        name = change.piece.saved.name + ", back" * (side == "back")
        yield _shelf(theme, name, change.summary, [scaled(picture, scale) for picture in pictures])


def _ringed(theme: Theme, before: Drawing, after: Drawing, scale: float) -> Drawing:
    """Rings the words that differ, if they are few: one number is hard to find on a full card."""

    def runs(drawing: Drawing) -> list[tuple[Text, Matrix]]:
        return [(node, matrix) for node, matrix in leaves(drawing.nodes) if isinstance(node, Text)]

    def spot(run: Text, matrix: Matrix) -> tuple[str, int, int]:
        x, y = apply(matrix, run.x, run.y)
        return run.text, round(x / 3), round(y / 3)

    old, old_texts = {spot(*run) for run in runs(before)}, Counter(run.text for run, _ in runs(before))
    gained = Counter(run.text for run, _ in runs(after)) - old_texts
    rings = []
    for run, matrix in runs(after):
        if run.text in gained and spot(run, matrix) not in old:
            em = run.size * MM_PER_POINT
            box = Box(run.x, run.y - 0.8 * em, run.font.width(run.text) * em, em).transformed(matrix)
            rings.append(Path(rectangle(box.inset(-0.45 / scale), 0.8 / scale), None, theme.strong, 0.35 / scale))
    return replace(after, nodes=(*after.nodes, *rings)) if len(rings) <= _MOST_RINGS else after


def tile_plates(theme: Theme, changes: Sequence[TileChange]) -> Iterator[Block]:
    width = _WIDEST if len(changes) <= _FEW / 2 else _SMALL
    for board, members in groupby(changes[:_MOST_TILES], lambda change: change.tile.board_name):
        shelves = []
        for change in members:
            views = [view for view in (change.before, change.after) if view]
            pictures = [within(_tile_picture(theme, view, change.spot), width, 110) for view in views]
            shelves.append(_shelf(theme, f"Tile {change.tile.label}", change.kind, pictures))
        yield from (Heading([Span(board)], 3), Showcase(shelves))
    if len(changes) > _MOST_TILES:
        yield Paragraph(f"And {len(changes) - _MOST_TILES:,} more. See reprint.pdf.")


def _tile_picture(theme: Theme, view: TileView, spot: Box | None) -> Drawing:
    box = Box(*view.saved.share)
    marks: list[Node] = []
    if spot and spot.width * spot.height < box.width * box.height / 2:
        ring = rectangle(spot.inset(-3), 4)
        marks = [Path(ring, None, WHITE, 3), Path(ring, None, theme.strong, 1.6)]
    art = Group((*view.page.nodes, *marks), clip=rectangle(box))
    return Drawing(box.width, box.height, (moved([art, Path(rectangle(box), None, MUTED, 0.4)], -box.x, -box.y),))


def _shelf(theme: Theme, name: str, summary: str, pictures: Sequence[Drawing]) -> Shelf:
    title, note = [Span(name, True)], [Span(summary.capitalize(), color=MUTED)]
    if len(pictures) == 1:
        return Shelf(title, note, [Exhibit(pictures[0])])
    before, after = pictures
    height, middle = max(before.height, after.height), before.width + _ARROW / 2
    chevron = polyline([(middle - 1, height / 2 - 2.2), (middle + 1.2, height / 2), (middle - 1, height / 2 + 2.2)])
    nodes = (
        moved(before.nodes, 0, (height - before.height) / 2),
        Path(chevron, None, theme.strong, 0.8, round_ends=True),
        moved(after.nodes, before.width + _ARROW, (height - after.height) / 2),
    )
    return Shelf(title, note, [Exhibit(Drawing(before.width + _ARROW + after.width, height, nodes))])
