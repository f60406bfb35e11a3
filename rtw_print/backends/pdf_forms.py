"""Fillable fields as AcroForm widgets (ISO 32000, 12.7).

ReportLab draws six appearances for each tick box, which takes seconds on a page of hit boxes. Here all share one.
"""

from collections import Counter
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from rtw_print.backends.pdf_streams import Written
from rtw_print.scene import Field

_MULTILINE = 1 << 12
_HELVETICA = (
    b"<< /Font << /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >> >>"
)
_TICK = b"0 G 0.14 w 1 J 1 j 0.2 0.52 m 0.42 0.26 l 0.82 0.78 l S"


class Form:
    def __init__(self, canvas: Any) -> None:
        self._canvas, self._document = canvas, canvas._doc
        self._labels: Counter[str] = Counter()
        self._fields: list[Any] = []
        self._tick_states = ""

    def add(self, field: Field, corners: tuple[float, float, float, float]) -> None:
        """Puts it on the canvas's current page. It has no border or fill, since the layout draws those."""
        left, bottom, right, top = corners
        if field.kind == "tick":
            side = min(right - left, top - bottom)
            left, bottom = (left + right - side) / 2, (bottom + top - side) / 2
            right, top = left + side, bottom + side
            kind = f"/FT /Btn /V /Off /AS /Off /AP << /N {self._ticks()} >>"
        else:
            flags = _MULTILINE if field.kind == "lines" else 0
            kind = f"/FT /Tx /Ff {flags} /V () /DA (/Helv {max(1, round(field.size))} Tf 0 g)"
        # Fields that share a name share a value, and a period in a name nests it.
        label = field.label.replace(".", " ")
        self._labels[label] += 1
        names = f"/T {_text(f'{label} {self._labels[label]}')} /TU {_text(field.label)}"
        # What is typed must run the way the piece lies. PDF counts this turn counterclockwise.
        look = f"/F 4 /BS << /W 0 >> /MK << /R {-getattr(field, 'turn', 0) % 360} >>"
        rectangle = f"/Rect [{left:.2f} {bottom:.2f} {right:.2f} {top:.2f}]"
        widget = self._document.Reference(
            Written(f"<< /Type /Annot /Subtype /Widget {rectangle} {names} {kind} {look} >>".encode())
        )
        self._canvas._annotationrefs.append(widget)
        self._fields.append(widget)

    def finish(self) -> None:
        if self._fields:
            form = {"Fields": PDFArray(self._fields), "DR": _HELVETICA, "DA": b"(/Helv 0 Tf 0 g)"}
            self._document.Catalog.AcroForm = PDFDictionary(form)

    def _ticks(self) -> str:
        """A viewer scales an appearance to its widget, so one unit square serves every size."""
        if not self._tick_states:
            square = {"Type": b"/XObject", "Subtype": b"/Form", "BBox": b"[0 0 1 1]"}
            on, off = (
                self._document.Reference(PDFStream(PDFDictionary(dict(square)), drawing))
                .format(self._document)
                .decode()
                for drawing in (_TICK, b"")
            )
            self._tick_states = f"<< /Yes {on} /Off {off} >>"
        return self._tick_states


def _text(words: str) -> str:
    return f"<feff{words.encode('utf-16-be').hex()}>"
