"""A document of scenes as PDF bytes. The same document always gives the same bytes."""

import io
import zlib
from collections.abc import Iterable
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, xObjectName
from reportlab.pdfgen.canvas import Canvas

from rtw_print.backends.pdf_forms import Form
from rtw_print.backends.pdf_images import draw_picture
from rtw_print.backends.pdf_operators import Chunk, Encoder, Shared
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.scene import Anchor, Annotation, Document, Link, Page
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

rl_config.useA85 = 0  # Binary streams are a fifth smaller, and quicker to write.

_DUPLEX = {None: "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
# A form's box only clips, so one that is larger than any page serves every symbol.
_FORM_BOX = (-20_000, -20_000, 20_000, 20_000)
# Higher levels take longer, and make pages of operators little smaller.
_COMPRESSION = 3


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
    forms = list(encoder.forms())
    for shared in forms:
        canvas.beginForm(shared.name, *_FORM_BOX)
        if shared.picture:
            draw_picture(canvas, shared.picture, f"{shared.name}i")
        _list_forms(canvas, _write_chunks(canvas, shared.chunks))
        canvas.endForm()
    anchors = {mark.name for _, marks in encoded for mark in marks if isinstance(mark, Anchor)}
    form = Form(canvas)
    annotator = _Annotator(canvas, anchors, form if document.fillable else None)
    _list_forms(canvas, forms)
    resources = None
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
        resources = _end_page(canvas, resources)
    form.finish()
    canvas.save()
    return output.getvalue()


def _end_page(canvas: Any, resources: Any) -> Any:
    """All pages share the first one's resources. ReportLab's own, page by page, are slow to write."""
    document = canvas._doc
    canvas.showPage()
    page = document.Pages.pages[-1]
    page.Trans = page.Rotate = None
    page.MediaBox = b"[0 0 %.4f %.4f]" % (page.pagewidth, page.pageheight)
    packed = zlib.compress(page.stream.encode(), _COMPRESSION)
    page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": b"/FlateDecode"}), packed), None
    if resources is None:
        page.check_format(document)
        resources = document.Reference(page.Resources)
    page.Resources = resources
    return resources


def _list_forms(canvas: Any, forms: Iterable[Shared]) -> None:
    """Among the resources of the page or form that is open."""
    canvas._formsinuse += [shared.name for shared in forms]


def _write_chunks(canvas: Any, chunks: list[Chunk]) -> dict[Shared, None]:
    """Gives the forms that they use."""
    used: dict[Shared, None] = {}
    for chunk in chunks:
        if isinstance(chunk, str):
            canvas._code.append(chunk)
        elif chunk.name:
            canvas._code.append(f"/{xObjectName(chunk.name)} Do")
            used[chunk] = None
        else:
            used |= _write_chunks(canvas, chunk.chunks)
    return used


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
