"""reprint.pdf: just the copies and map tiles that the table lacks."""

from collections.abc import Iterator

from msgspec.structs import replace

from rtw_print.build.destination import Printed
from rtw_print.build.printing import print_document
from rtw_print.changes.compare import Changes
from rtw_print.components.piece import Piece
from rtw_print.kit import Kit
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.ink import InkedDocument, with_ink
from rtw_print.press.options import resolve_options
from rtw_print.press.poster import tiles
from rtw_print.press.sheets import impose
from rtw_print.scene import Document, Page


def reprint(kit: Kit, changes: Changes, command_line: PrintSpec, draft: bool) -> Printed | None:
    """None if nothing needs printing. `command_line` overrides the options that each file was printed with."""
    by_key = {piece.key: piece for piece in kit.pieces}
    runs: dict[PrintSpec, list[Piece]] = {}
    for change in changes.pieces:
        if change.needs_printing and (piece := by_key.get(change.piece.saved.key)):
            options = command_line.over(changes.options[change.piece.file])
            runs.setdefault(options, []).append(replace(piece, copies=change.copies))
    documents = [impose(kit.workshop, "reprint", pieces, options).document for options, pieces in runs.items()]
    documents += _tile_documents(kit, changes, command_line)
    if not documents:
        return None
    duplex = next((document.duplex for document in documents if document.duplex), None)
    pages: list[Page] = []
    for document in documents:
        for page in document.pages:
            # A printer that prints both sides would put the next tile on this one's back.
            pages += (page, Page(page.width, page.height, ())) if duplex and not document.duplex else (page,)
    whole = InkedDocument(f"{kit.game.title}: reprint", tuple(pages), duplex, ", ".join(kit.game.spec.designers))
    return Printed(print_document(kit, whole, draft), len(pages), len(pages) // 2 if duplex else len(pages))


def _tile_documents(kit: Kit, changes: Changes, command_line: PrintSpec) -> Iterator[Document]:
    for board in kit.boards.values():
        if labels := {change.tile.label for change in changes.tiles if change.after and change.tile.board == board.id}:
            earlier = changes.options[board.file].over(kit.game.spec.print)
            options = resolve_options(command_line.over(earlier))
            old, new = (tiles(kit.workshop, board, each) for each in (resolve_options(earlier), options))
            # Other paper may split the board in other places, and then no new tile fits among the old.
            if [tile.window for tile in old] == [tile.window for tile in new]:
                new = [tile for tile in new if tile.label in labels]
            document = Document("", tuple(tile.page("reprint") for tile in new))
            yield with_ink(document, "gray") if options.ink == "gray" else document
