"""Content streams and the forms that they share. ReportLab's dictionaries take longer to write than the drawing."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, PDFObjectReference

from rtw_print.backends.pdf_images import picture_stream
from rtw_print.backends.pdf_operators import Chunk, Shared

# A form's box only clips, so one that is larger than any page serves every symbol.
_FORM = "/Type /XObject /Subtype /Form /BBox [-20000 -20000 20000 20000]"
# Higher levels take longer, and make pages of operators little smaller.
_COMPRESSION = 2


class Written(PDFObject):
    """An object whose PDF syntax is already spelled out."""

    def __init__(self, syntax: bytes) -> None:
        self.syntax = syntax

    def format(self, document: Any) -> bytes:
        return self.syntax


class Streams:
    """Stores `forms`, which must come inner ones first. `page_resources` lists them all, and serves every page."""

    def __init__(self, document: Any, forms: Iterable[Shared]) -> None:
        self._document = document
        self._fonts = PDFObjectReference(BasicFonts).format(document).decode()
        self._entries: dict[Shared, str] = {}
        for shared in forms:
            form = picture_stream(document, shared.picture) if shared.picture else self._form(shared)
            self._entries[shared] = f"/{shared.name} {document.Reference(form).format(document).decode()}"
        self.page_resources = document.Reference(Written(self._resources(self._entries).encode()))

    def page(self, chunks: list[Chunk]) -> Any:
        return self._document.Reference(_stream("", _flattened(chunks, [], {})))

    def _form(self, shared: Shared) -> Written:
        used: dict[Shared, None] = {}
        operators = _flattened(shared.chunks, [], used)
        return _stream(f"{_FORM} /Resources {self._resources(used)}", operators)

    def _resources(self, forms: Iterable[Shared]) -> str:
        return f"<< /Font {self._fonts} /XObject << {' '.join(map(self._entries.__getitem__, forms))} >> >>"


def _flattened(chunks: list[Chunk], operators: list[str], used: dict[Shared, None]) -> list[str]:
    for chunk in chunks:
        if isinstance(chunk, str):
            operators.append(chunk)
        elif chunk.name:
            operators.append(f"/{chunk.name} Do")
            used[chunk] = None
        else:
            _flattened(chunk.chunks, operators, used)
    return operators


def _stream(entries: str, operators: list[str]) -> Written:
    packed = zlib.compress("\n".join(operators).encode(), _COMPRESSION)
    head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n"
    return Written(head.encode() + packed + b"\nendstream")
