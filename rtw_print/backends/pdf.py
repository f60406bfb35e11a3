"""A document of scenes as PDF bytes. The same document always gives the same bytes."""

import io
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from rtw_print.backends.pdf_forms import Form
from rtw_print.backends.pdf_operators import Encoder
from rtw_print.backends.pdf_streams import Streams
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.scene import Anchor, Annotation, Document, Link, Page
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

rl_config.useA85 = 0  # Binary streams are a fifth smaller, and quicker to write.

_DUPLEX = {None: "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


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
    streams = Streams(canvas._doc, encoder.forms())  # type: ignore[attr-defined]
    anchors = {mark.name for _, marks in encoded for mark in marks if isinstance(mark, Anchor)}
    form = Form(canvas)
    annotator = _Annotator(canvas, anchors, form if document.fillable else None)
    for page, (chunks, marks) in zip(document.pages, encoded, strict=True):
        height = page.height / MM_PER_POINT
        canvas.setPageSize((page.width / MM_PER_POINT, height))
        canvas.setTrimBox(page.trim and _corners(page.trim, page))
        canvas.setBleedBox(page.bleed and _corners(page.bleed, page))
        for mark in marks:
            annotator.add(mark, page)
        in_mm = f"q {1 / MM_PER_POINT:.7f} 0 0 {-1 / MM_PER_POINT:.7f} 0 {height:.4f} cm"
        _end_page(canvas, streams.page([in_mm, *chunks, "Q"]), streams.page_resources)
    form.finish()
    canvas.save()
    return output.getvalue()


def _end_page(canvas: Any, contents: Any, resources: Any) -> None:
    canvas.showPage()
    page = canvas._doc.Pages.pages[-1]
    page.Trans = page.Rotate = page.stream = None
    page.MediaBox = b"[0 0 %.4f %.4f]" % (page.pagewidth, page.pageheight)
    page.Contents, page.Resources = contents, resources


def _corners(box: Box, page: Page) -> tuple[float, float, float, float]:
    left, bottom, right, top = box.x, page.height - box.bottom, box.right, page.height - box.y
    return left / MM_PER_POINT, bottom / MM_PER_POINT, right / MM_PER_POINT, top / MM_PER_POINT


class _Annotator:
    """Adds bookmarks, links and form fields."""

    def __init__(self, canvas: Canvas, anchors: set[str], form: Form | None) -> None:
        self.canvas, self.anchors, self.form = canvas, anchors, form
        self.level = -1

    def add(self, mark: Annotation, page: Page) -> None:
        canvas = self.canvas
        corners = _corners(mark.box, page)
        if isinstance(mark, Anchor):
            canvas.bookmarkPage(mark.name, fit="XYZ", left=0, top=corners[3])
            if mark.title:
                self.level = min(mark.level, self.level + 1)  # An outline cannot skip a level.
                canvas.addOutlineEntry(mark.title, mark.name, self.level, closed=True)
        elif isinstance(mark, Link):
            if mark.target.startswith(("http://", "https://", "mailto:")):
                canvas.linkURL(mark.target, corners)
            elif mark.target[1:] in self.anchors:
                canvas.linkRect("", mark.target[1:], corners, thickness=0)
        elif self.form:
            self.form.add(mark, corners)
