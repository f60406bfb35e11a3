"""SVG files: their size, their layers, and their look in a browser beside the PDF's."""

import io
from pathlib import Path as FilePath
from xml.etree import ElementTree

import pytest
import svgelements
from browser import browser, page  # noqa: F401
from pdf_reading import page_count
from PIL import Image as Pixels
from PIL import ImageChops, ImageFilter

from rtw_print.backends.png import Raster, write_pngs
from rtw_print.backends.svg import write_svg
from rtw_print.bundled import bundled_games
from rtw_print.geometry.box import Box, rotation
from rtw_print.geometry.grid import Window
from rtw_print.geometry.outlines import ellipse, polyline, rectangle
from rtw_print.scene import Drawing, Group, Image, Path, Picture, Symbol, Text, moved
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family, font_in

SVG = "{http://www.w3.org/2000/svg}"
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
FONT = font_in(bundled_family(HOUSE_FAMILY), bold=True)
WORDS = 'Épée <script>&"Жλ'


def sampler(words=WORDS):
    photo = io.BytesIO()
    Pixels.linear_gradient("L").convert("RGB").save(photo, "PNG")
    picture = Picture(photo.getvalue(), "png", 256, 256)
    ring = Symbol((Path(ellipse(Box(-4, -4, 8, 8)) + ellipse(Box(-2, -2, 4, 4)), "#008000", even_odd=True),))
    nodes = (
        Text(2, 8, words, FONT, 14, "#000000"),
        moved([ring], 8, 18),
        Group((ring,), (2, 0, 0, 1, 24, 18), rectangle(Box(-4, -4, 5, 8))),
        Path(polyline([(36, 22), (38, 12), (40, 22)]), None, "#800000", 1.5),
        Path(polyline([(44, 14), (56, 22)]), None, "#000080", 1.5, (2, 3), round_ends=True),
        Image(picture, Box(2, 26, 20, 10)),
        Group((Image(picture, Box(30, 26, 20, 10)),), rotation(180, (40, 31))),
    )
    return Drawing(60, 40, nodes)


def difference(page, svg, drawing):  # noqa: F811
    """The most that any small patch differs, of 255, between the browser's SVG and PDFium's PDF."""
    scale = min(10, 1500 / max(drawing.width, drawing.height))
    size = round(drawing.width * scale), round(drawing.height * scale)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    style = "body {margin: 0} svg {display: block; width: 100vw; height: 100vh} #cut, #score {display: none}"
    stretched = svg.replace("<svg ", '<svg preserveAspectRatio="none" ', 1)
    page.set_content(f"<style>{style}</style>{stretched}")
    shown = Pixels.open(io.BytesIO(page.screenshot())).convert("RGB")
    printed = Pixels.open(io.BytesIO(write_pngs([Raster((drawing,), *size)])[0]))
    blurred = (image.filter(ImageFilter.BoxBlur(4)) for image in (shown, printed))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


def test_every_kind_of_node_looks_as_in_the_pdf_and_one_wrong_letter_would_show(page):  # noqa: F811
    assert difference(page, write_svg(sampler()), sampler()) < 60
    assert difference(page, write_svg(sampler(WORDS.replace("p", "b", 1))), sampler()) > 120


@pytest.mark.parametrize("name", bundled_games())
def test_a_games_faces_and_boards_look_as_in_the_pdf(page, bundled_kit, name):  # noqa: F811
    kit = bundled_kit(name)
    boards = list(kit.boards.values())[:1]
    drawings = {board.id: board.drawing(Window(0, 0, 6, 5).within(board.window)) for board in boards}
    for piece in {piece.set.spec.kind: piece for piece in reversed(kit.pieces)}.values():
        drawings[piece.key] = Drawing(piece.width, piece.height, (Group((piece.front.drawing,), clip=piece.outline),))
    differences = {key: difference(page, write_svg(drawing), drawing) for key, drawing in drawings.items()}
    assert max(differences.values()) < 60, differences


def test_it_has_its_true_size_needs_no_font_and_stores_repeats_once():
    text = write_svg(sampler(), title="<b>Ace\x0b & co")
    root = ElementTree.fromstring(text)
    assert [root.get(key) for key in ("width", "height", "viewBox")] == ["60.000mm", "40.000mm", "0 0 60.000 40.000"]
    assert root.findtext(f"{SVG}title") == "<b>Ace & co"
    assert WORDS in [path.get("aria-label") for path in root.iter(f"{SVG}path")]
    assert not any(word in text for word in ("<text", "font", "<script"))
    assert (text.count("base64"), text.count("evenodd"), text.count("<use")) == (1, 1, 4)


def test_a_prefix_keeps_ids_apart():
    ids = [element.get("id") for element in ElementTree.fromstring(write_svg(sampler(), id_prefix="a-")).iter()]
    assert {name[:2] for name in ids if name} == {"a-"}


def layer_boxes(path, label):
    layers = [layer for layer in ElementTree.parse(path).getroot() if layer.get(LABEL) == label]
    assert all(path.get("fill") == "none" for layer in layers for path in layer)
    return [svgelements.Path(path.get("d")).bbox() for layer in layers for path in layer]


@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (10, 2), (18, 2)])
def test_sheets_are_those_of_the_pdf_with_a_cut_for_every_copy(run, make_game, count, sheets):
    game = make_game(f"pieces: {{ace: {{copies: {count}, front: {{fill: red}}, back: {{fill: blue}}}}}}")
    run("export", "svg", game, "--out", "out", "--paper", "letter")
    run("build", game, "--out", "built", "--paper", "letter", "--only", "cards")
    files = sorted(FilePath("out").glob("cards-sheet-*"))
    assert len(files) == page_count("built/cards.pdf") == 2 * sheets
    assert ElementTree.parse(files[0]).getroot().get("width") == "215.900mm"
    assert len([box for file in files for box in layer_boxes(file, "Cut")]) == count
    assert layer_boxes("out/ace-front.svg", "Cut") == [(0, 0, 63.5, 88.9)]


@pytest.mark.parametrize(
    ("declared", "sides"),
    [("copies: 9", 24), ("copies: 4", 13), ("kind: tile, shape: hex, size: 40, copies: 1", 6)],
)
def test_an_edge_that_two_pieces_share_is_cut_once(run, make_game, declared, sides):
    run("export", "svg", make_game(f"pieces: {{ace: {{{declared}, front: {{fill: red}}}}}}"), "--out", "out")
    (sheet,) = FilePath("out").glob("*-sheet-*")
    paths = [svgelements.Path(path.get("d")) for path in ElementTree.parse(sheet).find("*[@id='cut']")]
    drawn = [step for path in paths for step in path if not isinstance(step, svgelements.Move)]
    assert len(drawn) == len({frozenset([tuple(step.start), tuple(step.end)]) for step in drawn}) == sides


@pytest.mark.parametrize(
    ("declared", "scores"),
    [
        ("kind: counter, shape: hex, size: 30, copies: 5, back: {fill: blue}", 1),
        ("kind: standee, copies: 2", 6),
        ("kind: sheet, size: page landscape", 0),
        ("kind: tile, size: 240 x 40", 0),
    ],
)
def test_cuts_lie_exactly_round_the_printed_pieces(run, make_game, page, declared, scores):  # noqa: F811
    dot = "{fill: '#00ff00', draw: {dot: {width: 4, height: 4, fill: '#ff00ff'}}}"
    run("export", "svg", make_game(f"pieces: {{one: {{{declared}, front: {dot}}}}}"), "--out", "out")
    (sheet,) = FilePath("out").glob("*-sheet-*")
    page.set_viewport_size({"width": 1200, "height": 1200})
    page.goto(sheet.resolve().as_uri())
    shown, scale = Pixels.open(io.BytesIO(page.screenshot())).convert("RGB"), 96 / 25.4
    dots = ImageChops.darker(shown.getchannel("R"), ImageChops.invert(shown.getchannel("G")))
    dots = ImageChops.darker(dots, shown.getchannel("B")).point(lambda level: 255 * (level > 200))
    cuts = layer_boxes(sheet, "Cut")
    assert cuts and len(layer_boxes(sheet, "Score")) == scores
    for cut in cuts:
        inside = dots.crop([round(mm * scale) for mm in cut])
        left, top, right, bottom = inside.getbbox()
        assert (left + right, top + bottom) == pytest.approx(inside.size, abs=3)
