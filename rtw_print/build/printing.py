"""Turns a kit's jobs into PDF bytes."""

from collections.abc import Sequence

from rtw_print.backends.pdf import write_pdf
from rtw_print.build.destination import Printed
from rtw_print.kit import Kit
from rtw_print.rulebook.blocks import Block
from rtw_print.scene import Document


def print_document(kit: Kit, document: Document, draft: bool = False) -> bytes:
    if kit.options.ink != "color":
        from rtw_print.press.ink import with_ink

        document = with_ink(document, kit.options.ink)
    if draft:
        from rtw_print.press.draft import stamped

        document = stamped(kit.workshop, document, kit.options.margin)
    return write_pdf(document)


def print_blocks(kit: Kit, blocks: Sequence[Block], title: str, subtitle: str, draft: bool = False) -> Printed:
    """A report or a hand-out, in the game's look and on the kit's paper."""
    from rtw_print.rulebook.paging import set_pages

    pages = set_pages(kit.workshop, blocks, kit.options.width, kit.options.height, title, subtitle)
    document = Document(f"{kit.game.title}: {title}", pages, author=", ".join(kit.game.spec.designers))
    return Printed(print_document(kit, document, draft), len(pages), len(pages))
