"""Pictures as PDF images. ReportLab's own way decodes every picture, even a JPEG, just to give it a name."""

import io
import struct
import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from rtw_print.scene import Picture

_PNG_CHUNK = struct.Struct(">I4s")
_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB"}


def picture_stream(document: Any, picture: Picture) -> Any:
    """An image object, which fills the unit square."""
    import PIL.Image

    image: Any = PIL.Image.open(io.BytesIO(picture.data))
    if picture.format == "jpeg":
        stream = _image(image, picture.data, "DCTDecode")
    elif image.mode in _SPACES and not image.info.get("interlace"):
        # PDF can undo PNG's row filters itself, so the compressed pixels pass straight through.
        stream = _image(image, _png_pixels(picture.data), "FlateDecode")
        layout = {"Predictor": 15, "Colors": len(image.mode), "Columns": image.width}
        stream.dictionary["DecodeParms"] = PDFDictionary(layout)
    else:
        colors = image.convert("RGB")
        stream = _image(colors, zlib.compress(colors.tobytes(), 3), "FlateDecode")
        if "A" in image.mode and (alpha := image.getchannel("A")).getextrema()[0] < 255:
            mask = _image(alpha, zlib.compress(alpha.tobytes(), 3), "FlateDecode")
            stream.dictionary["SMask"] = document.Reference(mask)
    return stream


def _image(image: Any, content: bytes, encoding: str) -> Any:
    entries = {"Type": PDFName("XObject"), "Subtype": PDFName("Image"), "Filter": PDFName(encoding)}
    sizes = {"Width": image.width, "Height": image.height, "BitsPerComponent": 8}
    return PDFStream(PDFDictionary({**entries, **sizes, "ColorSpace": PDFName(_SPACES[image.mode])}), content)


def _png_pixels(png: bytes) -> bytes:
    parts, at = [], 8
    while at + _PNG_CHUNK.size <= len(png):
        length, kind = _PNG_CHUNK.unpack_from(png, at)
        if kind == b"IDAT":
            parts.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(parts)
