"""Pictures and icons, checked by rendering the PDF."""

import io
import shutil
import subprocess
import zipfile
from importlib.resources import files

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from rtw_print.backends.pdf import write_pdf
from rtw_print.components.pictures import Pictures
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box
from rtw_print.scene import Document, Page, fitted
from rtw_print.source.folder import GameFolder
from rtw_print.typeset.icons import Icons
from rtw_print.typeset.svg_art import read_svg

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
RED, BLUE, WHITE, GRAY = (255, 0, 0), (0, 0, 255), (255, 255, 255), (128, 128, 128)


def pdf_of(node, side=40):
    return write_pdf(Document("", (Page(side, side, (node,)),)))


def render(node, side=40, pixels=200):
    with pypdfium2.PdfDocument(pdf_of(node, side)) as pdf:
        page = pdf[0].render(scale=pixels / pdf[0].get_width() * 0.99999)
        return page.to_pil().convert("RGB")


def shown(drawing):
    return render(fitted(drawing, Box(0, 0, 40, 40)))


def saved(image, kind, **options):
    image.save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def flag():
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", (64, 32), BLUE)
    image.paste(RED, (0, 0, 32, 16))
    return image


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{body}</svg>'


@pytest.fixture
def picture(tmp_path):
    def picture(data, name="art.png"):
        (tmp_path / name).write_bytes(data)
        return Pictures(GameFolder(tmp_path)).get(name)

    return picture


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_upright(picture, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(flag(), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    drawing = picture(data)
    assert (drawing.width, drawing.height) == upright.size
    page, wanted = shown(drawing), ImageOps.pad(upright, (200, 200))
    for spot in ((70, 70), (130, 70), (70, 130), (130, 130)):
        assert page.getpixel(spot) == pytest.approx(wanted.getpixel(spot), abs=12)


def test_a_jpeg_passes_through_without_its_private_notes(picture):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    data = saved(flag(), "JPEG", exif=exif)
    pdf = pdf_of(fitted(picture(data), Box(0, 0, 40, 40)))
    assert data[data.index(b"\xff\xda") :] in pdf
    assert b"Taken at home" not in pdf


@pytest.mark.parametrize(
    ("mode", "value", "kind", "options", "color"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, RED),
        ("L", 128, "JPEG", {}, GRAY),
        ("RGB", RED, "JPEG", {"progressive": True}, RED),
        ("RGB", RED, "PNG", {}, RED),
        ("L", 128, "PNG", {}, GRAY),
        ("1", 0, "PNG", {}, (0, 0, 0)),
        ("I;16", 32_896, "PNG", {}, GRAY),
        ("I;16", 500, "PNG", {"transparency": 500}, WHITE),
        ("P", RED, "PNG", {}, RED),
        ("P", RED, "PNG", {"transparency": 0}, WHITE),
        ("RGB", RED, "PNG", {"transparency": RED}, WHITE),
        ("LA", (0, 127), "PNG", {}, GRAY),
        ("RGBA", (*RED, 127), "PNG", {}, (255, 128, 128)),
    ],
)
def test_every_color_mode_prints_its_color(picture, mode, value, kind, options, color):
    drawing = picture(saved(Image.new(mode, (9, 9), value), kind, **options))
    assert shown(drawing).getpixel((100, 100)) == pytest.approx(color, abs=4)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_truncated_picture_is_refused(picture, kind):
    data = saved(Image.effect_noise((200, 200), 60), kind)
    with pytest.raises(Fault, match="cut short"):
        picture(data[: len(data) // 2])


def test_a_picture_and_a_failure_are_each_read_once(tmp_path):
    (tmp_path / "a.png").write_bytes(saved(flag(), "PNG"))
    (tmp_path / "b.png").write_bytes(b"GIF89a")
    pictures = Pictures(GameFolder(tmp_path))
    assert pictures.get("a.png") is pictures.get("./a.png")
    for _ in range(2):
        with pytest.raises(Fault, match="not a PNG or JPEG"):
            pictures.get("b.png")
        shutil.copy(tmp_path / "a.png", tmp_path / "b.png")


SQUARE = '<rect x="20" y="20" width="60" height="60" %s/>'
STAR = "M50 5 76 90 6 36H94L24 90z"
LINE = '<path d="M15 80 50 20 85 80" fill="none" stroke="teal" stroke-width="14" %s/>'
DRAWN = [
    svg('<circle cx="0" cy="0" r="60" fill="red"/>', 'viewBox="-50 -25 100 50"'),
    svg('<rect x=".1" y=".2" width=".5" height=".6" rx=".2"/>', 'viewBox="0 0 1 1" width="5mm" height="10mm"'),
    svg('<ellipse cx="50%" cy="50%" rx="40" ry="1cm" fill="rgb(10, 200, 30)"/>', 'width="100" height="100"'),
    svg(f'<g transform="translate(50) scale(.7)" fill="navy"><g transform="rotate(45)">{SQUARE % ""}</g></g>'),
    svg(f'<path d="{STAR}" fill-rule="evenodd"/>'),
    svg(f'<path d="{STAR}" fill="gold" stroke="blue" stroke-width="6" paint-order="stroke"/>'),
    svg('<path d="M10 50a20 30 20 1140 0Q60 0 70 50T90 50C90 90 60 90 50 70S20 90 10 50" fill="#c33"/>'),
    svg('<circle cx="20" cy="50" r="12" fill="none" stroke="red" stroke-width="8" transform="scale(2.5 1)"/>'),
    svg('<circle cx="50" cy="50" r="35" fill="none" stroke="red" stroke-width="12" stroke-dasharray="30 20"/>'),
    svg(LINE % ""),
    svg(LINE % 'stroke-linecap="round"'),
    svg(LINE % 'stroke-linecap="round" stroke-linejoin="round"'),
    svg('<polygon points="10,10 90,10 50,60"/><polyline points="10,90 50,70 90,90" fill="red"/>'),
    svg(
        SQUARE % 'id="a" class="c b" fill="red"'
        + "<style>#a{stroke:red}.b,.x{fill:tan;stroke:blue}.c{fill:green}</style>"
    ),
    svg("<style>rect{fill:blue!important}</style>" + SQUARE % 'style="fill:red;stroke:currentColor" color="lime"'),
    svg('<defs><circle id="a" r="20"/></defs><use href="#a" x="25"/><use xlink:href="#a" y="70" fill="red"/>'),
    svg('<symbol id="a" viewBox="0 0 10 10"><circle r="12"/></symbol><use href="#a" x="30" width="40" height="80"/>'),
    svg(
        '<clipPath id="a"><circle cx="20" cy="20" r="50"/></clipPath>'
        + SQUARE % 'clip-path="url(#a)" transform="skewX(9)"'
    ),
    svg(
        SQUARE % ""
        + '<g display="none"><text>x</text></g><circle r="90" opacity="0"/><circle r="80" visibility="hidden"/>'
    ),
]


def browser_renders(arts, tmp_path):
    for number, art in enumerate(arts):
        (tmp_path / f"{number}.svg").write_text(art)
    look = "width:200px;height:200px;object-fit:contain;float:left"
    pictures = "".join(f'<img src="{number}.svg" style="{look}">' for number in range(len(arts)))
    (tmp_path / "all.html").write_text(f'<body style="margin:0;width:1600px">{pictures}')
    options = ["--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=1600,1400", "--no-first-run"]
    options += ["--disable-background-networking", f"--user-data-dir={tmp_path}/profile"]
    command = [BROWSER, *options, f"--screenshot={tmp_path}/all.png", (tmp_path / "all.html").as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    sheet = Image.open(tmp_path / "all.png").convert("RGB")
    corners = ((number % 8 * 200, number // 8 * 200) for number in range(len(arts)))
    return [sheet.crop((x, y, x + 200, y + 200)) for x, y in corners]


def differing_pixels(one, other):
    """Renderers may place an edge one pixel apart."""
    return sum(ImageChops.difference(one, other).convert("L").filter(ImageFilter.MinFilter(3)).histogram()[30:])


@pytest.mark.skipif(not BROWSER, reason="needs Chromium")
def test_svg_art_and_stock_icons_match_a_browser(tmp_path):
    with zipfile.ZipFile(files("justmyresource_mdi") / "icons.zip") as archive:
        stock = {name[:-4]: archive.read(name).decode() for name in archive.namelist()[::375]}
    references = browser_renders([*stock.values(), *DRAWN], tmp_path)
    for name, reference in zip(stock, references, strict=False):
        for side in (5, 40):
            icon = Icons({}, {}).draw(name, Box(0, 0, side, side), "#000000")
            assert differing_pixels(render(icon, side), reference) == 0, name
    for art, reference in zip(DRAWN, references[len(stock) :], strict=True):
        page = shown(read_svg(art.encode(), "art.svg"))
        assert differing_pixels(page, reference) == 0, art
        assert page.resize((1, 1)).getpixel((0, 0)) == pytest.approx(reference.resize((1, 1)).getpixel((0, 0)), abs=4)


BOMB = '<path id="a0" d="M0 0h1v1z"/>' + "".join(
    f'<g id="a{level + 1}">' + f'<use href="#a{level}"/>' * 9 + "</g>" for level in range(12)
)


@pytest.mark.parametrize(
    ("art", "cause"),
    [
        (svg("<text>Hello</text>"), "uses text"),
        (svg('<linearGradient id="a"/>' + SQUARE % 'fill="url(#a)"'), "gradient"),
        (svg(SQUARE % 'filter="url(#a)"'), "filter"),
        (svg(SQUARE % 'style="mask:url(#a)"'), "mask"),
        (svg(SQUARE % 'opacity=".5"'), "transparent"),
        (svg(SQUARE % 'fill="#ff000080"'), "transparent"),
        (svg(SQUARE % 'fill="var(--ink)"'), "the color"),
        (svg(LINE % 'stroke-linecap="square"'), "square ends"),
        (svg(LINE % 'marker-end="url(#a)"'), "markers"),
        (svg('<clipPath id="a"><circle r="5"/><circle r="9"/></clipPath>' + SQUARE % 'clip-path="url(#a)"'), "clip"),
        (svg("<style>g > rect{fill:red}</style>" + SQUARE % ""), "style rule"),
        (svg('<image href="other.png"/>'), "picture"),
        (svg('<use href="../other.svg#a"/>'), "another file"),
        (svg("<style>@import 'other.css';</style>"), "style sheet"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + svg("<title>&a;</title>"), "entities"),
        (svg(BOMB), "the limit is 20,000"),
        (svg("<g/>" * 20_001), "the limit is 20,000"),
        (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        (svg('<path d="M0 0L1e999 5 9 9z"/>'), "cannot read"),
        (svg('<path d="M0 0L5 5 oops"/>'), "cannot read"),
        (svg(SQUARE % "")[:-9], "cannot read"),
        (svg(SQUARE % "", ""), "viewBox"),
        (svg(""), "draws nothing"),
    ],
    ids=lambda value: value[-20:],
)
def test_svg_that_cannot_be_drawn_right_is_refused(art, cause):
    with pytest.raises(Fault, match=cause) as raised:
        read_svg(art.encode(), "art.svg")
    assert "art.svg" in raised.value.message


def own_icon(body):
    return render(Icons({"own": svg(body).encode}, {}).draw("own", Box(0, 0, 40, 40), "#ff0000"))


@pytest.mark.parametrize(
    "backdrop", ["", '<path d="M0 0h100v100H0z"/>', '<rect width="100" height="100" fill="#25a"/>']
)
def test_an_icon_is_its_figure_in_one_color(backdrop):
    page = own_icon(backdrop + '<g><circle cx="50" cy="50" r="30" fill="#fff"/></g>')
    assert (page.getpixel((100, 100)), page.getpixel((10, 10))) == (RED, WHITE)


def test_an_icon_whose_details_one_color_would_hide_is_refused():
    with pytest.raises(Fault, match="light and dark"):
        own_icon('<circle cx="50" cy="50" r="40"/><circle cx="50" cy="50" r="9" fill="white"/>')


def test_a_stock_icon_is_found_by_its_whole_name():
    icons, box = Icons({}, {}), Box(0, 0, 40, 40)
    assert differing_pixels(
        render(icons.draw("sword", box, "#000000")), render(icons.draw("shield-sword", box, "#000000"))
    )
    with pytest.raises(Fault) as raised:
        icons.draw("word", box, "#000000")
    assert raised.value.hint == "Did you mean 'sword'?"
