"""A document of scenes as PDF bytes. The same document always gives the same bytes."""

import io
from collections import Counter

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from rtw_print.backends.pdf_operators import Chunk, Encoder, Shared
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.scene import Anchor, Annotation, Document, Link, Page
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

rl_config.useA85 = 0  # Binary streams are a fifth smaller, and quicker to write.

_DUPLEX = {None: "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
# A form's box only clips, so one that is larger than any page serves every symbol.
_FORM_BOX = (-20_000, -20_000, 20_000, 20_000)


def write_pdf(document: Document) -> bytes:
    # Left to itself, ReportLab names Helvetica on every page without embedding it.
    first_font = font_in(bundled_family(HOUSE_FAMILY))
    pdfmetrics.registerFont(first_font.truetype)
    output = io.BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=1, pdfVersion=(1, 7), initialFontName=first_font.name)  # type: ignore[arg-type]
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    canvas.setSubject("")
    canvas.setCreator("rtw-print")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])

    # Every page is encoded before any is written, to learn which symbols repeat.
    encoder = Encoder(canvas._doc)  # type: ignore[attr-defined]
    encoded = [encoder.encode(page.nodes) for page in document.pages]
    for shared in encoder.forms():
        canvas.beginForm(shared.name, *_FORM_BOX)
        if shared.picture:
            canvas.drawImage(ImageReader(io.BytesIO(shared.picture.data)), 0, 0, 1, 1, mask="auto")
        _write_chunks(canvas, shared.chunks)
        canvas.endForm()
    anchors = {mark.name for _, marks in encoded for mark in marks if isinstance(mark, Anchor)}
    annotator = _Annotator(canvas, anchors)
    for page, (chunks, marks) in zip(document.pages, encoded, strict=True):
        height = page.height / MM_PER_POINT
        canvas.setPageSize((page.width / MM_PER_POINT, height))
        canvas.setTrimBox(page.trim and _corners(page.trim, page))
        canvas.setBleedBox(page.bleed and _corners(page.bleed, page))
        canvas.addLiteral(f"q {1 / MM_PER_POINT:.7f} 0 0 {-1 / MM_PER_POINT:.7f} 0 {height:.4f} cm")
        _write_chunks(canvas, chunks)
        canvas.addLiteral("Q")
        for mark in marks:
            annotator.add(mark, page)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _write_chunks(canvas: Canvas, chunks: list[Chunk]) -> None:
    write = canvas._code.append  # type: ignore[attr-defined]
    for chunk in chunks:
        if not isinstance(chunk, Shared):
            write(chunk)
        elif chunk.name:
            canvas.doForm(chunk.name)
        else:
            _write_chunks(canvas, chunk.chunks)


def _corners(box: Box, page: Page) -> tuple[float, float, float, float]:
    left, bottom, right, top = box.x, page.height - box.bottom, box.right, page.height - box.y
    return left / MM_PER_POINT, bottom / MM_PER_POINT, right / MM_PER_POINT, top / MM_PER_POINT


class _Annotator:
    """Adds bookmarks, links and form fields."""

    def __init__(self, canvas: Canvas, anchors: set[str]) -> None:
        self.canvas, self.anchors = canvas, anchors
        self.level = -1
        self.field_labels: Counter[str] = Counter()

    def add(self, mark: Annotation, page: Page) -> None:
        canvas = self.canvas
        corners = left, bottom, right, top = _corners(mark.box, page)
        if isinstance(mark, Anchor):
            canvas.bookmarkPage(mark.name, fit="XYZ", left=0, top=top)
            if mark.title:
                self.level = min(mark.level, self.level + 1)  # An outline cannot skip a level.
                canvas.addOutlineEntry(mark.title, mark.name, self.level, closed=True)
        elif isinstance(mark, Link):
            if mark.target.startswith(("http://", "https://", "mailto:")):
                canvas.linkURL(mark.target, corners)
            elif mark.target[1:] in self.anchors:
                canvas.linkRect("", mark.target[1:], corners, thickness=0)
        else:
            # Fields that share a name share a value, and a period in a name nests it.
            label = mark.label.replace(".", " ")
            self.field_labels[label] += 1
            name = f"{label} {self.field_labels[label]}"
            look = {"x": left, "y": bottom, "borderWidth": 0, "fillColor": None, "borderColor": None}
            form = canvas.acroForm
            if mark.kind == "tick":
                form.checkbox(name=name, tooltip=label, size=min(right - left, top - bottom), fieldFlags="", **look)  # type: ignore[arg-type]
            else:
                look |= {"width": right - left, "height": top - bottom, "fontSize": round(mark.size)}
                flags = "multiline" if mark.kind == "lines" else ""
                form.textfield(name=name, tooltip=label, fieldFlags=flags, maxlen=0, **look)  # type: ignore[arg-type]
