"""Drawings as PNG files of an exact size in pixels, by way of one PDF.

Images are drawn in bands, so a large one needs little memory, and other threads compress while the next is drawn.
"""

import os
import struct
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import pypdfium2
from msgspec import Struct
from pypdfium2 import raw as pdfium

from rtw_print.backends.pdf import write_pdf
from rtw_print.color import BLACK, WHITE
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import Outline, rectangle
from rtw_print.scene import Document, Drawing, Page, Path

_BAND_PIXELS = 4_000_000
_THREADS = min(4, os.cpu_count() or 1)


class Raster(Struct, frozen=True):
    """One image: a cell of `width` × `height` pixels for each drawing, row by row, on white.

    Each drawing fills its cell exactly. A lone drawing is transparent outside its `mask`, if it has one.
    """

    drawings: tuple[Drawing, ...]
    width: int
    height: int
    columns: int = 1
    rows: int = 1
    mask: Outline = ()
    dpi: float = 0


def pixels(mm: float, dpi: float) -> int:
    return max(1, int(mm * dpi / 25.4 + 0.5))


def write_pngs(rasters: Sequence[Raster], on_progress: Callable[[float], None] = lambda done: None) -> list[bytes]:
    if not rasters:
        return []
    pages: list[Page] = []
    first_pages = []
    for raster in rasters:
        first_pages.append(len(pages))
        pages += (Page(drawing.width, drawing.height, drawing.nodes) for drawing in raster.drawings)
        if raster.mask:
            box = Box(0, 0, pages[-1].width, pages[-1].height)
            pages.append(Page(box.width, box.height, (Path(rectangle(box.inset(-1)), BLACK), Path(raster.mask, WHITE))))
    images: list[tuple[list[Future[bytes]], int]] = []
    waiting: deque[Future[bytes]] = deque()
    # PDFium is not thread-safe, so only this thread draws.
    with pypdfium2.PdfDocument(write_pdf(Document("", tuple(pages)))) as pdf, ThreadPoolExecutor(_THREADS) as pool:
        for number, (raster, first_page) in enumerate(zip(rasters, first_pages, strict=True)):
            on_progress(number / len(rasters))
            bands, checksum = [], zlib.adler32(b"")
            for band in _bands(pdf, first_page, raster):
                checksum = zlib.adler32(band, zlib.adler32(b"\0", checksum))
                bands.append(pool.submit(_deflated, band))
                waiting.append(bands[-1])
                if len(waiting) > 2 * _THREADS:
                    waiting.popleft().result()
            images.append((bands, checksum))
    # Each image's bands are let go as soon as they are joined.
    images.reverse()
    return [_png(raster, *images.pop()) for raster in rasters]


def _bands(pdf: Any, first_page: int, raster: Raster) -> Iterator[memoryview]:
    """Rows of pixels with a zero between them, which is how PNG marks a row as not filtered."""
    depth = max(1, _BAND_PIXELS // (raster.width * raster.columns))
    for row in range(raster.rows):
        cells = range(row * raster.columns, min((row + 1) * raster.columns, len(raster.drawings)))
        pages = [pdf[first_page + cell] for cell in cells]
        masks = [pdf[first_page + 1]] if raster.mask else []
        for top in range(0, raster.height, depth):
            bitmap = _draw(pages, raster, top, min(depth, raster.height - top))
            rows = bitmap.buffer
            if masks:
                image = bitmap.to_pil()
                image.putalpha(_draw(masks, raster, top, image.height).to_pil().getchannel(0))
                rows = image.tobytes("raw", "RGBA", 4 * image.width + 1)
            yield memoryview(rows).cast("B")[:-1]
        for page in (*pages, *masks):
            page.close()


def _draw(pages: list[Any], raster: Raster, top: int, depth: int) -> Any:
    """PDFium clips each page to its whole pixels, so no cell shows any of its neighbor."""
    width = raster.width * raster.columns
    stride = 3 * width + 1
    bitmap = pypdfium2.PdfBitmap.new_native(width, depth, pdfium.FPDFBitmap_BGR, rev_byteorder=True, stride=stride)
    rows = memoryview(bitmap.buffer).cast("B")
    rows[:] = (b"\xff" * (stride - 1) + b"\0") * depth
    for column, page in enumerate(pages):
        left, flags = column * raster.width, pdfium.FPDF_REVERSE_BYTE_ORDER
        pdfium.FPDF_RenderPageBitmap(bitmap, page, left, -top, raster.width, raster.height, 0, flags)
    return bitmap


def _deflated(band: memoryview) -> bytes:
    """Ends on a whole byte, so that bands join into one stream."""
    packer = zlib.compressobj(1, wbits=-15)
    return packer.compress(b"\0") + packer.compress(band) + packer.flush(zlib.Z_SYNC_FLUSH)


def _png(raster: Raster, bands: list[Future[bytes]], checksum: int) -> bytes:
    """Pillow needs the whole image at once and tries every filter: three times as long, for no gain on flat art."""
    size = raster.width * raster.columns, raster.height * raster.rows
    chunks = [(b"IHDR", struct.pack(">II5B", *size, 8, 6 if raster.mask else 2, 0, 0, 0)), (b"sRGB", b"\0")]
    if raster.dpi:
        per_meter = round(raster.dpi / 0.0254)
        chunks.append((b"pHYs", struct.pack(">IIB", per_meter, per_meter, 1)))
    # A zlib header, the bands, an empty last block and the checksum.
    stream = [b"\x78\x01", *(band.result() for band in bands), b"\x03\0", struct.pack(">I", checksum)]
    chunks += (b"IDAT", b"".join(stream)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))
        for kind, data in chunks
    )
