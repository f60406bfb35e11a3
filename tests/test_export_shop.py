"""Images at shops' sizes, and PDFs with one piece a page."""

import io
from pathlib import Path

import pypdf
import pytest
from pdf_reading import render_pages
from PIL import Image
from test_export import BLUE, RED, read_list

from rtw_print.export.products import DPI, find_shop
from rtw_print.geometry.lengths import MM_PER_POINT, parse_size


@pytest.fixture
def card_game(make_game):
    """One card with a picture out to its edges, and a plain back."""
    art = io.BytesIO()
    Image.new("RGB", (40, 40), RED).save(art, "PNG")
    front = "{draw: {art: {image: art.png, fit: cover}}}"
    return lambda size: make_game(
        f"pieces: {{ace: {{size: {size}, front: {front}, back: {{fill: '#0000c8'}}}}}}", {"art.png": art.getvalue()}
    )


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("tgc", "poker", (825, 1125)),
        ("The Game Crafter", "63 x 88", (825, 1125)),
        ("tgc", "poker landscape", (825, 1125)),
        ("tgc", "tarot", (900, 1500)),
        ("mpc", "poker", (822, 1122)),
        ("makeplayingcards", "63 x 88", (816, 1110)),
    ],
)
def test_a_card_has_the_shops_size_and_no_white_edge(run, card_game, shop, size, pixels):
    run("export", "shop", card_game(size), "--shop", shop, "--out", "out")
    (line,) = read_list(next(Path("out").glob("*.csv")))
    for side, color in (("front", RED), ("back", BLUE)):
        with Image.open(Path("out", line[side])) as image:
            assert (image.size, image.mode) == (pixels, "RGB")
            assert [(low, high) for low, high in image.getextrema()] == [(level, level) for level in color]


def test_art_is_centered_at_true_size_and_a_wide_card_turns_over_upright(run, make_game):
    face = "{fill: '#c80000', draw: {mark: {left: 5, top: 5, width: 10, height: 10, fill: '#0000c8'}}}"
    sets = f"tall: {{front: {face}}}, wide: {{size: poker landscape, front: {face}, back: {face}}}"
    run("export", "shop", make_game(f"pieces: {{{sets}}}"), "--out", "out")
    tall, wide = read_list(Path("out/tgc-pieces.csv"))

    def mark(file):
        with Image.open(Path("out", file)) as image:
            return image.getchannel("B").point(lambda level: 255 * (level > 100)).getbbox()

    near, far = 37.5 + 5 * DPI / 25.4, 37.5 + 15 * DPI / 25.4
    assert mark(tall["front"]) == pytest.approx((near, near, far, far), abs=1.5)
    assert mark(wide["front"]) == pytest.approx((825 - far, near, 825 - near, far), abs=1.5)
    assert mark(wide["back"]) == pytest.approx((near, 1125 - far, far, 1125 - near), abs=1.5)


def test_a_piece_that_fits_no_product_is_named_not_stretched(run, card_game):
    output = run("export", "shop", card_game("60 x 100"), "--out", "out").output
    assert "fit no product" in output and "60 × 100 mm: Ace" in output
    assert not list(Path("out").glob("*.png"))
    assert len(pypdf.PdfReader("out/tgc-ace-pieces.pdf").pages) == 2


@pytest.mark.parametrize(("options", "bleed"), [((), 3), (("--bleed", "5"), 5)])
def test_the_pdf_has_one_piece_a_page_with_its_boxes_and_no_white_border(run, card_game, options, bleed):
    run("export", "shop", card_game("63 x 88"), "--out", "out", *options)
    for page in pypdf.PdfReader("out/tgc-ace-pieces.pdf").pages:
        trim, whole = ([number * MM_PER_POINT for number in box] for box in (page.trimbox, page.bleedbox))
        assert trim == pytest.approx([bleed, bleed, 63 + bleed, 88 + bleed], abs=0.01)
        assert whole == pytest.approx([0, 0, 63 + 2 * bleed, 88 + 2 * bleed], abs=0.01)
    pages = render_pages("out/tgc-ace-pieces.pdf", 4)
    assert [[color for _, color in page.convert("RGB").getcolors()] for page in pages] == [[RED], [BLUE]]


def test_shape_and_stock_choose_the_product_and_a_board_takes_the_smallest_that_holds_it(run, make_game):
    game = make_game("""
        pieces:
          card: {size: square, front: {fill: red}}
          tile: {kind: tile, size: square, front: {fill: red}}
          disc: {kind: counter, shape: round, size: 19, front: {fill: red}}
          cell: {kind: tile, shape: pointy_hex, size: 44, front: {fill: red}}
          hero: {kind: standee, front: {fill: red}}
        boards: {main: {cell: 18, columns: 12, rows: 5}}
    """)
    run("export", "shop", game, "--out", "out")
    products = [line["product"] for line in read_list(Path("out/tgc-pieces.csv"))]
    assert products == [
        "small_square_deck", "medium_square_tile", "medium_circle_chit", "small_hex_tile", "", "accordion_board",
    ]  # fmt: skip


@pytest.mark.parametrize("shop", ["tgc", "mpc"])
def test_every_product_has_about_an_eighth_of_an_inch_of_bleed(shop):
    for product in find_shop(shop).products.values():
        for mm, pixels in zip(parse_size(product.size, {}), product.pixels, strict=True):
            assert 2.9 < (pixels * 25.4 / DPI - mm) / 2 < 5.5, product
