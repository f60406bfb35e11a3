"""A game's own fonts, and characters that the fonts lack."""

import re
import struct

import pdfplumber
import pytest
from pypdf import PdfReader

from rtw_print.typeset import fonts
from rtw_print.typeset.fonts import bundled_family

SANS = bundled_family("Fira Sans")["regular"].read_bytes()
BOLD = bundled_family("Fira Sans")["bold"].read_bytes()
OTHER = bundled_family("Alegreya Sans")["regular"].read_bytes()


def with_characters(font, ranges):
    """A copy whose character map holds only these (first, last, glyph) ranges."""
    groups = b"".join(struct.pack(">III", *entry) for entry in ranges)
    cmap = struct.pack(">HHHHIHHIII", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(ranges)) + groups
    entry = font.index(b"cmap")
    return font[: entry + 8] + struct.pack(">II", len(font), len(cmap)) + font[entry + 16 :] + cmap


def with_name_of(font, other):
    entry, source = font.index(b"name"), other.index(b"name")
    offset, length = struct.unpack_from(">II", other, source + 8)
    table = other[offset : offset + length]
    return font[: entry + 8] + struct.pack(">II", len(font), length) + font[entry + 16 :] + table


@pytest.fixture
def game(make_game):
    def game(look, names, files=None, front="{text: '{{ name }}'}"):
        pieces = f"tables: {{cards: cards.csv}}\npieces:\n  cards: {{each: cards, front: {front}}}"
        return make_game(f"look: {look}\n{pieces}", {"cards.csv": f"Name\n{names}\n", **(files or {})})

    return game


@pytest.fixture
def letters(run, tmp_path):
    def letters(folder):
        run("build", folder, "--only", "cards")
        with pdfplumber.open(tmp_path / "output/game/cards.pdf") as pdf:
            return pdf.pages[0].chars

    return letters


def errors(run, folder):
    pattern = r":(?P<line>\d+):\d+: .*error: (?P<message>.*) \[(?P<check>[a-z-]+)\]"
    pattern += r"(?:\n.*\|.*)*(?:\n  hint: (?P<hint>.*))?"
    return list(re.finditer(pattern, run("build", folder, "--only", "cards", status=1).output))


def test_accented_letters_print(game, letters):
    text = "Índice ¡ñ! Őű Příliš"
    assert text in "".join(letter["text"] for letter in letters(game("{}", text)))


def test_a_font_in_the_folder_is_embedded_and_a_misspelled_one_reported(game, letters, run):
    printed = letters(game("{font: fonts/X.ttf}", "Ж", {"fonts/X.ttf": OTHER}))
    assert ["AlegreyaSans" in letter["fontname"] for letter in printed if letter["text"] == "Ж"] == [True]
    [error] = errors(run, game("{font: fonts/Y.ttf}", "Ж"))
    assert (error["check"], error["line"], error["hint"]) == ("missing-file", "2", "Did you mean 'fonts/X.ttf'?")


def test_chinese_prints_once_a_font_has_it(game, letters, run):
    [error] = errors(run, game("{}", "剑 Sword"))
    assert error["check"] == "missing-glyph"
    assert "U+5251" in error["message"]
    files = {"han.ttf": with_characters(OTHER, [(32, 32, 3), (0x5251, 0x5251, 10)])}
    fonts = {
        letter["text"]: letter["fontname"] for letter in letters(game("{fallback_fonts: han.ttf}", "剑 Sword", files))
    }
    assert "AlegreyaSans" in fonts["剑"]
    assert "FiraSans" in fonts["w"]


def test_fonts_that_share_a_name_are_not_confused(game, letters):
    files = {"a/X.ttf": SANS, "b/X.ttf": with_name_of(BOLD, SANS), "c/X.ttf": SANS}
    look = "{font: own, fonts: {own: {regular: a/X.ttf, bold: b/X.ttf, italic: c/X.ttf}}}"
    printed = letters(game(look, "Elf", files, "{text: 'Ж [b]Ж[/b] [i]ЯЖ[/i]'}"))
    regular, bold, italic = (letter for letter in printed if letter["text"] == "Ж")
    assert regular["fontname"] != bold["fontname"]
    assert bold["width"] > regular["width"] == pytest.approx(italic["width"])


@pytest.mark.parametrize("text", ["חרב", "سيف", "तलवार"])
def test_text_that_needs_shaping_is_an_error(game, run, text):
    assert {error["check"] for error in errors(run, game("{}", text))} == {"unsupported-script"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (SANS[: len(SANS) // 2], "damaged"),
        (b"OTTO" + SANS[4:], "outlines"),
        (with_characters(SANS, [(0, 2**32 - 1, 0)]), "the limit is 500,000"),
    ],
    ids=["empty", "cut short", "PostScript", "endless"],
)
def test_an_unusable_font_is_named(game, run, data, cause):
    [error] = errors(run, game("{font: X.ttf}", "Elf", {"X.ttf": data}))
    assert "X.ttf" in error["message"]
    assert cause in error["message"]


def test_a_large_deck_reads_and_embeds_its_font_once(run, make_game, monkeypatch):
    reads = []
    read = fonts._read_truetype
    monkeypatch.setattr(fonts, "_read_truetype", lambda *given: reads.append(given[-1]) or read(*given))
    # The extra byte keeps it apart from any font that an earlier test left loaded.
    own = bundled_family("Alegreya Sans")["regular"].read_bytes() + b"\0"
    pieces = 'pieces: {cards: {each: numbers(820), with: {text: "Card {{ item }}"}}}'
    run("build", make_game(f"look: {{font: Once.ttf}}\n{pieces}", {"Once.ttf": own}), "--only", "cards")
    assert reads.count("Once.ttf") == 1
    pages = PdfReader("output/game/cards.pdf").pages
    used = [font for page in pages for font in page["/Resources"]["/Font"].values()]
    assert len({font.idnum for font in used if "Alegreya" in font.get_object()["/BaseFont"]}) == 1
