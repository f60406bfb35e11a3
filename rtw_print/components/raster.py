"""PNG and JPEG files as pictures that every back end can embed. Pixels are rewritten only where they must be."""

import io
import warnings
from contextlib import suppress

import PIL.Image

from rtw_print import limits
from rtw_print.findings import Fault, over_limit
from rtw_print.geometry.box import Box
from rtw_print.scene import Drawing, Group, Image, Node, Picture

_ORIENTATION_TAG = 0x0112
# How each EXIF orientation turns or mirrors the stored pixels.
_TURNS = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}
_START_OF_SCAN = 0xDA
# EXIF and XMP, Photoshop's data, and comments.
_JPEG_NOTES = (0xE1, 0xED, 0xFE)


def read_raster(data: bytes, name: str) -> Drawing:
    """One unit is one pixel. A photograph that a camera stored on its side is turned, not encoded again."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of large pictures and of damaged EXIF.
            image = PIL.Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise PIL.Image.DecompressionBombError
            picture = _png(image, data) if image.format == "PNG" else _jpeg(image, data)
            turn = _TURNS.get(image.getexif().get(_ORIENTATION_TAG, 1))
    except PIL.Image.DecompressionBombError:
        raise over_limit(f"{name} has too many pixels", limits.IMAGE_PIXELS) from None
    except PIL.UnidentifiedImageError:
        hint = "Export it as PNG, JPEG or SVG; a new name alone does not convert it."
        raise Fault("unreadable-file", f"{name} is not a PNG or JPEG picture", hint) from None
    except Exception:  # A damaged file can fail anywhere in the decoder.
        raise Fault("unreadable-file", f"{name} is damaged or cut short", "Copy or export it again.") from None
    width, height = picture.width, picture.height
    node: Node = Image(picture, Box(0, 0, width, height))
    if turn:
        shown = Box(0, 0, width, height).transformed((*turn, 0, 0))
        width, height, node = int(shown.width), int(shown.height), Group((node,), (*turn, -shown.x, -shown.y))
    return Drawing(width, height, (node,))


def is_cut_out(picture: Picture) -> bool:
    """Whether it has a clear background, going by its first pixel."""
    image = PIL.Image.open(io.BytesIO(picture.data))
    return image.mode == "RGBA" and not image.crop((0, 0, 1, 1)).getbbox()


def _jpeg(image: PIL.Image.Image, data: bytes) -> Picture:
    width, height = image.size
    if image.mode == "CMYK":
        return Picture(_encoded(_from_cmyk(image), "JPEG", quality=95, subsampling=0), "jpeg", width, height)
    # Decoding at an eighth of the size finds any damage, in little time and memory.
    image.draft("L", (1, 1))
    image.load()
    return Picture(_without_notes(data), "jpeg", width, height)


def _without_notes(jpeg: bytes) -> bytes:
    """A viewer would turn the picture a second time, and a shared PDF must not tell where it was taken."""
    kept, at = [jpeg[:2]], 2
    while (at := jpeg.index(b"\xff", at)) and (marker := jpeg[at + 1]) != _START_OF_SCAN:
        if marker in (0x00, 0xFF):  # Padding between segments.
            at += 1
            continue
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if marker not in _JPEG_NOTES:
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _from_cmyk(image: PIL.Image.Image) -> PIL.Image.Image:
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        inks, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image.convert("RGB")
    return image.convert("RGB")


def _png(image: PIL.Image.Image, data: bytes) -> Picture:
    image.load()
    bit_depth, clear = data[24], image.info.get("transparency")
    is_plain = image.mode in ("L", "RGB", "RGBA") and bit_depth == 8 and clear is None
    if not is_plain or image.getexif() or getattr(image, "is_animated", False):
        if image.mode.startswith("I"):  # Converting 16-bit gray would clip it to white.
            deep = image.convert("I")
            image = deep.point([level >> 8 for level in range(65_536)], "L")
            if clear is not None:
                image.putalpha(deep.point([255 * (level != clear) for level in range(65_536)], "L"))
            image.info.clear()
        mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
        data = _encoded(image.convert(mode), "PNG", compress_level=3)
    return Picture(data, "png", image.width, image.height)


def _encoded(image: PIL.Image.Image, kind: str, **options: int) -> bytes:
    output = io.BytesIO()
    image.info.clear()
    image.save(output, kind, **options)
    return output.getvalue()
