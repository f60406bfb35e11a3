"""Files for a manufacturer: images at its products' sizes, and PDFs with one piece a page."""

from collections import defaultdict
from functools import cache

from msgspec import Struct

from rtw_print.backends.pdf import write_pdf
from rtw_print.backends.png import Raster
from rtw_print.build.jobs import Progress
from rtw_print.color import WHITE
from rtw_print.components.boards import Board
from rtw_print.components.piece import ART_BLEED, Face, Piece
from rtw_print.export.boards import framed, named_boards
from rtw_print.export.delivery import Export
from rtw_print.export.faces import Faces, NamedFace, Side, file_stem
from rtw_print.export.images import render
from rtw_print.export.piece_list import Line, board_line, piece_line, write_csv
from rtw_print.export.products import DPI, Fit, Shop
from rtw_print.expr.functions import counted
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.kit import Kit
from rtw_print.press.plan import behind, placing
from rtw_print.press.standees import strip_boxes, strip_face
from rtw_print.referee.check import some
from rtw_print.scene import Document, Drawing, Group, Node, Page, Path, Symbol, moved


class _Art(Struct, frozen=True):
    face: Face
    width: float
    height: float

    def nodes(self, bleed: float) -> tuple[Node, ...]:
        """Art stops ART_BLEED past the cut. Beyond that, where it is all cut away, an enlarged copy fills in."""
        box, art = Box(0, 0, self.width, self.height), self.face.drawing
        if self.face.edge:
            return Path(rectangle(box.inset(-bleed - 1)), self.face.edge), art
        if bleed < ART_BLEED + 0.01:
            return (art,)
        across, down = ((side + 2 * bleed) / (side + ART_BLEED) for side in (box.width, box.height))
        enlarged = Group((art,), (across, 0, 0, down, box.width * (1 - across) / 2, box.height * (1 - down) / 2))
        painted = rectangle(box.inset(0.1 - ART_BLEED))
        return enlarged, Group((Path(rectangle(box.inset(-1)), WHITE), art), clip=painted)


def export_shop(kit: Kit, progress: Progress, shop: Shop, bleed: float) -> Export:
    order = _Order(kit, shop, bleed)
    for piece in kit.pieces:
        order.add_piece(piece)
    for name, board in named_boards(kit).items():
        order.add_board(name, board)
    files = {f"{name}.png": data for name, data in render(order.rasters, progress).items()}
    for name, pages in order.pages.items():
        title = f"{kit.game.title}: {order.titles[name]}"
        files[name] = write_pdf(Document(title, tuple(pages), author=", ".join(kit.game.spec.designers)))
    files[f"{shop.id}-pieces.csv"] = write_csv(order.lines)
    notes = [f"{counted(len(order.rasters), 'image')} for {shop.name}, listed in {shop.id}-pieces.csv"]
    notes.append(f"{counted(len(order.pages), 'PDF')} with one piece a page and {bleed:g} mm of bleed, for any printer")
    if order.misfits:
        notes.append(f"These fit no product of {shop.name}, so they are in the PDFs only:")
    for (label, width, height), names in order.misfits.items():
        notes.append(f"  {label}, {width:.4g} × {height:.4g} mm: {some(names)}")
    return Export(files, notes)


class _Order:
    def __init__(self, kit: Kit, shop: Shop, bleed: float) -> None:
        self.shop, self.bleed, self.paper = shop, bleed, kit.workshop.look.paper
        self.faces, self.fit = Faces(kit.pieces), cache(shop.fit)
        self.two_sided = {piece.set for piece in kit.pieces if piece.back}
        self.rasters: dict[str, Raster] = {}
        self.pages: dict[str, list[Page]] = defaultdict(list)
        self.titles: dict[str, str] = {}
        self.lines: list[Line] = []
        self.misfits: dict[tuple[str, float, float], list[str]] = defaultdict(list)

    def add_piece(self, piece: Piece) -> None:
        if piece.set.spec.kind == "standee":
            strip, fit = strip_boxes(piece)[0], None
            sides = [_Art(strip_face(piece, piece.front, piece.back or piece.front), strip.width, strip.height)]
        else:
            fit = self.fit(piece.set.spec.shape, piece.width, piece.height, piece.set.spec.kind in ("counter", "tile"))
            # A blank back keeps fronts on odd pages.
            backs = [piece.back or Face(Symbol(()), WHITE)] * (piece.set in self.two_sided)
            sides = [_Art(face, piece.width, piece.height) for face in (piece.front, *backs)]
        if not fit:
            self.misfits[piece.set.label, piece.width, piece.height].append(piece.name)
        front = self._face_image(self.faces.front(piece), fit, "front")
        back = self._face_image(self.faces.back(piece), fit, "back")
        pdf, page = self._add_pages(f"{file_stem(piece.set.id)}-pieces", piece.set.label, sides)
        self.lines.append(
            piece_line(piece, product=fit.name if fit else "", front=front, back=back, pdf=pdf, page=page)
        )

    def add_board(self, name: str, board: Board) -> None:
        drawing = framed(board)
        art = _Art(Face(Symbol(drawing.nodes), self.paper), drawing.width, drawing.height)
        if not (fit := self.fit("board", art.width, art.height)):
            self.misfits["Board", art.width, art.height].append(board.name)
        product, front = (fit.name, self._add_image(name, art, fit, False)) if fit else ("", "")
        pdf, page = self._add_pages(name, board.name, [art])
        files: Line = {"product": product, "front": front, "back": "", "pdf": pdf, "page": page}
        self.lines.append(board_line(board, art.width, art.height, **files))

    def _face_image(self, face: NamedFace | None, fit: Fit | None, side: Side) -> str:
        if not (face and fit):
            return ""
        art = _Art(face.face, face.piece.width, face.piece.height)
        # On its side, a face lies one way as a front and the other way as a back.
        name = f"{face.name}-as_{side}" if fit.is_turned and side != face.side else face.name
        return self._add_image(name, art, fit, is_back=side == "back")

    def _add_image(self, name: str, art: _Art, fit: Fit, is_back: bool) -> str:
        """At true size, in the middle of the product's image."""
        name = f"{self.shop.id}-{fit.name}-{name}"
        if name not in self.rasters:
            image = Box(0, 0, *(side * 25.4 / DPI for side in fit.pixels))
            trim = image.centered(art.height, art.width) if fit.is_turned else image.centered(art.width, art.height)
            matrix = placing(trim, fit.is_turned)
            if is_back:
                matrix = behind(matrix, art.width, (-1, 0, 0, 1, image.width, 0))
            drawing = Drawing(image.width, image.height, (Group(art.nodes(max(trim.x, trim.y)), matrix),))
            self.rasters[name] = Raster((drawing,), *fit.pixels, dpi=DPI)
        return f"{name}.png"

    def _add_pages(self, name: str, title: str, sides: list[_Art]) -> tuple[str, int]:
        """The file, and the first of these pages in it."""
        name, bleed = f"{self.shop.id}-{name}.pdf", self.bleed
        self.titles[name], pages = title, self.pages[name]
        for art in sides:
            trim = Box(bleed, bleed, art.width, art.height)
            whole = trim.inset(-bleed)
            pages.append(Page(whole.width, whole.height, (moved(art.nodes(bleed), bleed, bleed),), trim, whole))
        return name, len(pages) - len(sides) + 1
