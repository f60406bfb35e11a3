"""What each tab lists. A list holds only sizes, words and addresses: nothing is drawn until the browser asks."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from secrets import token_hex
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.boards import Board
from rtw_print.components.boards.painter import Painter
from rtw_print.components.piece import Face, Piece, PieceSet
from rtw_print.geometry.box import Box
from rtw_print.geometry.grid import Window
from rtw_print.kit import RULEBOOK, Kit
from rtw_print.model.print_spec import Ink
from rtw_print.press.ink import FaceInker, nodes_with_ink, with_ink
from rtw_print.press.job import Job
from rtw_print.press.poster_marks import accent_color, coordinates, frame
from rtw_print.press.poster_plan import FRAME
from rtw_print.press.poster_tiles import painter_for
from rtw_print.press.sorting import DEFAULT_BLEED
from rtw_print.preview.addresses import Addresses
from rtw_print.preview.findings import describe_place
from rtw_print.preview.guides import with_guides
from rtw_print.scene import Anchor, Document, Drawing, Page, leaves, moved

Art = Callable[[bool], Drawing]
"""Its argument is whether to show the guides."""

_PATCH_CELLS = 20
_LEGEND_MM = 120


class View(Struct):
    """`patches` are the parts of boards. They are slow to paint, so each gets its address only when asked for."""

    listing: Any
    art: dict[str, Art] = {}
    patches: dict[str, Callable[[], str]] = {}


def pieces_view(kit: Kit, addresses: Addresses) -> View:
    view = View([])
    sets: dict[PieceSet, list[Piece]] = {}
    for piece in kit.pieces:
        sets.setdefault(piece.set, []).append(piece)
    for piece_set, pieces in sets.items():
        options = kit.command_line.over(piece_set.spec.print.over(kit.game.spec.print))
        bleed, ink = DEFAULT_BLEED if options.bleed is None else options.bleed, options.ink or "color"
        spec, items = piece_set.spec, []
        for piece in pieces:
            faces, words = [], []
            for face in filter(None, (piece.front, piece.back)):
                address, text = addresses.of([face.drawing], piece.box, spec.shape, spec.kind, bleed, ink)
                view.art[address] = partial(_face, piece, face, bleed, ink)
                faces.append(address)
                words.append(text)
            item = {"key": piece.key, "name": piece.name, "width": piece.width, "height": piece.height}
            items.append(item | {"faces": faces, "words": " ".join(words), "copies": piece.copies})
        place = describe_place(spec.place, kit.game.folder.path)
        heading = {"key": piece_set.id, "title": piece_set.label, "file": piece_set.file, "place": place}
        view.listing.append(heading | {"kind": spec.kind, "bleed": bleed, "items": items})
    return view


def _face(piece: Piece, face: Face, bleed: float, ink: Ink, guides: bool) -> Drawing:
    shown = replace(piece, front=FaceInker().face(face, piece, ink))
    return with_guides(shown, bleed) if guides else shown.picture()


def pages_view(kit: Kit, jobs: Iterable[Job], addresses: Addresses) -> View:
    view, ink = View([]), kit.options.ink
    for job in jobs:
        document, items = job.document, []
        for number, page in enumerate(document.pages):
            address, words = addresses.of(page.nodes, page.width, page.height, ink, type(document).__name__)
            view.art[address] = partial(_page, document, page, ink)
            name = f"Page {number + 1}"
            if document.duplex:
                name = f"Sheet {number // 2 + 1}, {'back' if number % 2 else 'front'}"
            item = {"key": f"{job.name}/{number + 1}", "name": name, "width": page.width, "height": page.height}
            chapters = _chapters_on(page) if job.name == RULEBOOK else []
            items.append(item | {"faces": [address], "words": words, "chapters": chapters})
        heading = {"key": job.name, "title": f"{job.name}.pdf", "file": job.name, "stock": job.stock}
        view.listing.append(heading | {"items": items})
    return view


def _chapters_on(page: Page) -> list[str]:
    return [node.title for node, _ in leaves(page.nodes) if type(node) is Anchor and node.title and not node.level]


def _page(document: Document, page: Page, ink: Ink, guides: bool) -> Drawing:
    [page] = with_ink(replace(document, pages=(page,)), ink).pages
    return Drawing(page.width, page.height, page.nodes)


def boards_view(kit: Kit, addresses: Addresses) -> View:
    """A new `reading` tells the page to ask again for the patches that it shows."""
    view, reading = View([]), token_hex(8)
    ink: Ink = "gray" if kit.options.ink == "gray" else "color"  # In low ink the painter itself draws line art.

    def address_of(board: Board, draw: Callable[[Painter], Drawing]) -> str:
        drawing = draw(painter_for(board, kit.options, False))
        address, _ = addresses.of(drawing.nodes, drawing.width, drawing.height, ink)
        view.art[address] = lambda guides: replace(drawing, nodes=nodes_with_ink(drawing.nodes, ink))
        return address

    def entered(board: Board, name: str, draw: Callable[[Painter], Drawing]) -> str:
        view.patches[key := f"{board.id}/{name}"] = cache(partial(address_of, board, draw))
        return key

    for board in kit.boards.values():
        whole = board.box.inset(-FRAME)
        parts: list[tuple[Box, Callable[[Painter], Drawing]]] = [(whole, _frame)]
        parts += ((board.grid.box(window), partial(_patch, window)) for window in _windows(board))
        patches = [
            {"key": entered(board, str(number), draw), "box": (box.x + FRAME, box.y + FRAME, box.width, box.height)}
            for number, (box, draw) in enumerate(parts)
        ]
        grid, words = board.grid, " ".join(map(str, (*board.regions.values(), *board.terrains)))
        heading = {"key": board.id, "title": board.name, "file": board.file, "words": words, "reading": reading}
        size = {"width": whole.width, "height": whole.height, "columns": grid.columns, "rows": grid.rows}
        legend = entered(board, "legend", _legend) if words else None
        view.listing.append(heading | size | {"cell": grid.cell, "patches": patches, "legend": legend})
    return view


def _windows(board: Board) -> list[Window]:
    """Each overlaps the next by a cell, so that no seam shows at any zoom."""
    grid, step = board.grid, _PATCH_CELLS
    corners = ((column, row) for row in range(0, grid.rows, step) for column in range(0, grid.columns, step))
    return [Window(column, row, step + 1, step + 1).within(grid.window) for column, row in corners]


def _patch(window: Window, painter: Painter) -> Drawing:
    return painter.board.drawing(window, low_ink=painter.low_ink)


def _legend(painter: Painter) -> Drawing:
    return painter.board.legend(_LEGEND_MM, low_ink=painter.low_ink)


def _frame(painter: Painter) -> Drawing:
    box, grid, middle = painter.board.box, painter.grid, FRAME / 2
    at_y, at_x = [-middle, box.bottom + middle], [-middle, box.right + middle]
    labels = coordinates(painter, range(grid.columns), range(grid.rows), at_y, at_x, accent_color(painter))
    return Drawing(box.width + 2 * FRAME, box.height + 2 * FRAME, (moved([*frame(painter), *labels], FRAME, FRAME),))
