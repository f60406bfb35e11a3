"""Low ink and gray, measured on rendered pages."""

import io
from itertools import combinations

import pdfplumber
import pytest
from pdf_reading import ink_used, render_pages
from PIL import Image, ImageChops

from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.press.ink import nodes_with_ink
from rtw_print.scene import Path, Symbol, moved

GAME = """
pieces:
  cards:
    size: 40
    %s
    front:
      fill: '#901010'
      color: white
      draw:
        word: {text: Hello, top: 2, height: 8}
        symbol: {icon: square, top: 10, height: 16}
        art: {image: %s, bottom: 2, height: 10}
"""


@pytest.fixture
def card(run, make_game, tmp_path):
    def card(*options, keys="", picture="art.png"):
        data = io.BytesIO()
        is_png = picture.endswith("png")
        Image.new("RGBA" if is_png else "RGB", (8, 8), (0, 90, 255, 200)).save(data, "png" if is_png else "jpeg")
        run("build", make_game(GAME % (keys, picture), {picture: data.getvalue()}), "--only", "cards", *options)
        return tmp_path / "output/game/cards.pdf"

    return card


def has_color(path):
    pairs = (pair for page in render_pages(path) for pair in combinations(page.split(), 2))
    return any(ImageChops.difference(*pair).getbbox() for pair in pairs)


def test_low_ink_takes_at_most_two_fifths_on_the_flagship_counters(run, tmp_path):
    for ink in ("color", "low"):
        run("build", "road_to_war", "--only", "counters", "--ink", ink, "--out", ink)
    assert ink_used(tmp_path / "low/counters.pdf") <= 0.4 * ink_used(tmp_path / "color/counters.pdf")


def test_light_words_and_icons_take_the_color_of_the_dropped_fill(card):
    path = card("--ink", "low")
    with pdfplumber.open(path) as pdf:
        assert pdf.pages[0].chars[0]["non_stroking_color"] == pytest.approx((0x90 / 255, 0x10 / 255, 0x10 / 255), 0.01)
    (page,) = render_pages(path, 4)
    red = next(count for count, color in page.getcolors(10_000) if color == (0x90, 0x10, 0x10)) / 16
    assert 12 * 12 * 0.9 < red < 40 * 40 * 0.15


@pytest.mark.parametrize("picture", ["art.png", "art.jpg"])
def test_gray_has_no_color_even_in_pictures_and_drafts(card, picture):
    assert has_color(card(picture=picture))
    assert not has_color(card("--ink", "gray", "--draft", picture=picture))


def test_a_set_may_have_its_own_ink(card):
    assert not has_color(card(keys="print: {ink: gray}"))
    assert has_color(card("--ink", "color", keys="print: {ink: gray}"))


@pytest.mark.parametrize("ink", ["low", "gray"])
def test_shared_symbols_stay_shared(ink):
    symbol = Symbol((Path(rectangle(Box(0, 0, 9, 9)), "#ff0000"),))
    one, other = nodes_with_ink([moved([symbol], 0, 0), moved([symbol], 20, 0)], ink)
    assert one.children[0] is other.children[0] is not symbol
