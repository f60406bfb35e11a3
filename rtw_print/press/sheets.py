"""Draws a plan of sheets as the pages of one PDF."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rtw_print.color import WHITE
from rtw_print.components.piece import Piece
from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box, Matrix
from rtw_print.geometry.outlines import Outline, polygon, shape_outline
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.cut_marks import cut_marks
from rtw_print.press.describing import exceptions, file_contents, finishing, instruction, sheet_contents, stock
from rtw_print.press.ink import InkedDocument
from rtw_print.press.job import Job
from rtw_print.press.marks import LABEL_STRIP, sheet_label
from rtw_print.press.options import resolve_options
from rtw_print.press.packing import Block, Layout
from rtw_print.press.plan import Sheet, behind, placing, plan_sheets
from rtw_print.scene import Group, Node, Page, Path, Symbol, moved


def impose(workshop: Workshop, name: str, pieces: Sequence[Piece], command_line: PrintSpec) -> Job:
    """Pieces that cannot be printed are reported and left out."""
    game = workshop.game
    plan = plan_sheets(pieces, game.spec.print, command_line, workshop.report)
    plates: dict[Layout, _Plate] = {}
    pages: list[Page] = []
    layout = None
    for number, sheet in enumerate(plan.sheets, 1):
        if sheet.layout is not layout:
            layout = sheet.layout
            plate = plates.setdefault(layout, _Plate(layout))
        frame = sheet.layout.frame
        text = f"{name}{instruction(sheet)} · sheet {number} of {len(plan.sheets)}"
        front, back = plate.fronts(sheet), plate.backs(sheet)
        if frame.sides == "fold":
            front, back = front + back, []
        size = frame.paper.width, frame.paper.height
        page = Page(*size, (*front, *sheet_label(workshop, frame.label, text, sheet_contents(sheet))))
        # Duplex pages all keep the paper's way up, since printers differ in how they turn the others.
        lies_sideways = layout.blocks[0].is_turned and sheet.is_whole_page and not plan.duplex
        pages.append(_turned_upright(page) if lies_sideways else page)
        if plan.duplex:
            pages.append(Page(*size, (moved(back, *plan.back_offset),) if any(plan.back_offset) else tuple(back)))
    if not pages:
        # A draft goes on past refused pieces, and a PDF with no pages does not open.
        options = resolve_options(command_line.over(game.spec.print))
        label = sheet_label(workshop, replace(options.printable, height=LABEL_STRIP), f"{name} · nothing fits")
        pages.append(Page(options.width, options.height, tuple(label)))
    document = InkedDocument(f"{game.title}: {name}", tuple(pages), plan.duplex, ", ".join(game.spec.designers), True)
    return Job(
        name,
        document,
        len(plan.sheets),
        finishing(plan),
        stock(plan),
        file_contents(pieces),
        exceptions=exceptions(plan),
    )


class _Plate:
    """What all sheets with one layout share: each face's place and clip, and the marks."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._marks: dict[tuple[str | None, ...], Symbol] = {}

    def fronts(self, sheet: Sheet) -> list[Node]:
        if sheet.is_whole_page:
            (cutout,), ((matrix, _),) = sheet.cutouts, self._front_spots
            return [Group((cutout.front.drawing,), matrix, cutout.piece.outline)]
        nodes = self._grounds(sheet, is_back=False)
        spots = zip(sheet.cutouts, self._front_spots, strict=True)
        nodes += [Group((cutout.front.drawing,), matrix, clip) for cutout, (matrix, clip) in spots]
        edges = self._edges(sheet)
        if edges not in self._marks:
            self._marks[edges] = Symbol(tuple(cut_marks(self.layout, edges)))
        return [*nodes, self._marks[edges]]

    def backs(self, sheet: Sheet) -> list[Node]:
        if not self.layout.frame.mirror:
            return []
        spots = zip(sheet.cutouts, self._back_spots, strict=True)
        faces = [Group((cutout.back.drawing,), matrix, clip) for cutout, (matrix, clip) in spots if cutout.back]
        return [*self._grounds(sheet, is_back=True), *faces]

    def _edges(self, sheet: Sheet) -> tuple[str | None, ...]:
        """The one edge color of each block's fronts, or None."""
        edges, start = [], 0
        for block in self.layout.blocks:
            some = sheet.cutouts[start : start + (1 if block.shares_cuts else block.count)]
            colors = {cutout.front.edge for cutout in some}
            edges.append(colors.pop() if len(colors) == 1 else None)
            start += block.count
        return tuple(edges)

    def _grounds(self, sheet: Sheet, is_back: bool) -> list[Node]:
        """Pieces that share cuts lie on one patch of their edge color, which is their bleed and hides seams."""
        nodes: list[Node] = []
        start = 0
        for block, patch in zip(self.layout.blocks, self._patches, strict=True):
            face = sheet.cutouts[start].back if is_back else sheet.cutouts[start].front
            if block.shares_cuts and face and face.edge != WHITE:
                nodes.append(Path(patch, face.edge))
            start += block.count
        mirror = self.layout.frame.mirror
        return [Group(tuple(nodes), mirror)] if is_back and mirror and nodes else nodes

    @cached_property
    def _patches(self) -> list[Outline]:
        return [_patch(block, self.layout.frame.area) for block in self.layout.blocks]

    @cached_property
    def _front_spots(self) -> list[tuple[Matrix, Outline]]:
        return [spot for block in self.layout.blocks for spot in _spots(block, self.layout.frame.area, None)]

    @cached_property
    def _back_spots(self) -> list[tuple[Matrix, Outline]]:
        frame = self.layout.frame
        return [spot for block in self.layout.blocks for spot in _spots(block, frame.area, frame.mirror)]


def _spots(block: Block, area: Box, mirror: Matrix | None) -> list[tuple[Matrix, Outline]]:
    """Each face's transform and clip: the backs' if there is a mirror."""
    die, trims = block.batch.die, block.trims()
    face = Box(0, 0, die.width, die.height)
    matrices = [placing(trim, block.is_turned) for trim in trims]
    if mirror:
        # The backs of a block all lie the same way, so one is worked out and the rest follow it.
        a, b, c, d, x, y = behind(matrices[0], die.width, mirror)
        across, down = mirror[0], mirror[3]
        matrices = [(a, b, c, d, x + (t.x - block.x) * across, y + (t.y - block.y) * down) for t in trims]
        area = area.transformed(mirror)
    if block.shares_cuts or die.clearance >= die.bleed:
        clip = shape_outline(die.shape, face if block.shares_cuts else face.inset(-die.bleed))
        return [(matrix, clip) for matrix in matrices]
    return [
        (matrix, shape_outline(die.shape, _within(face.inset(-die.bleed), area.transformed(_undone(matrix)))))
        for matrix in matrices
    ]


def _undone(matrix: Matrix) -> Matrix:
    """The inverse of a turn and a move."""
    a, b, c, d, x, y = matrix
    return a, c, b, d, -a * x - b * y, -c * x - d * y


def _within(box: Box, limit: Box) -> Box:
    x, y = max(box.x, limit.x), max(box.y, limit.y)
    return Box(x, y, min(box.right, limit.right) - x, min(box.bottom, limit.bottom) - y)


def _patch(block: Block, area: Box) -> Outline:
    """The block and its bleed, less what a short last row leaves empty."""
    bleed = block.batch.die.bleed
    box = _within(block.box.inset(-bleed), area)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    rows, rest = divmod(block.count, block.columns)
    if not (rows and rest):
        return shape_outline("rect", box)
    x, y = min(block.x + rest * block.width + bleed, right), min(block.y + rows * block.height + bleed, bottom)
    return polygon([(left, top), (right, top), (right, y), (x, y), (x, bottom), (left, bottom)])


def _turned_upright(page: Page) -> Page:
    return Page(page.height, page.width, (Group(page.nodes, (0, -1, 1, 0, 0, page.width)),))
