import io

import pytest
from pdf_reading import read_pages

from rtw_print.backends.pdf import write_pdf
from rtw_print.geometry.box import Box
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.booklet import booklet
from rtw_print.press.options import resolve_options
from rtw_print.scene import Document, Page
from rtw_print.typeset.setter import Style, Typesetter


def test_pages_come_in_folding_order_at_full_size():
    numbers = (Typesetter().set(str(number), Style()).draw(Box(100, 150, 20, 5)) for number in range(1, 7))
    pages = tuple(Page(148.5, 210, tuple(nodes)) for nodes in numbers)
    document = booklet(Document("Rules", pages), resolve_options(PrintSpec()))
    sides = read_pages(io.BytesIO(write_pdf(document)))
    found = [{round(word.x, 1): word.text for word in side.words} for side in sides]
    assert found == [{248.5: "1"}, {100: "2"}, {100: "6", 248.5: "3"}, {100: "4", 248.5: "5"}]
    assert (sides[0].width, sides[0].height) == pytest.approx((297, 210), abs=0.01)
    assert document.duplex == "short-edge"
