"""Turns a kit's jobs into PDF bytes."""

from rtw_print.backends.pdf import write_pdf
from rtw_print.kit import Kit
from rtw_print.scene import Document


def print_document(kit: Kit, document: Document, draft: bool = False) -> bytes:
    if kit.options.ink != "color":
        from rtw_print.press.ink import with_ink

        document = with_ink(document, kit.options.ink)
    if draft:
        from rtw_print.press.draft import stamped

        document = stamped(kit.workshop, document)
    return write_pdf(document)
