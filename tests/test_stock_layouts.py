"""The stock layouts, built through the command line and read back from the PDF."""

import csv
import io
import re
from itertools import combinations, pairwise
from math import hypot

import pdfplumber
import pytest
from pypdf import PdfReader

MM = 72 / 25.4
LONG_TEXT = ("Move up to three spaces, then take one token from the supply. " * 7)[:400]
LONG_TITLE = "Grand High Inquisitor of the Northern Marches"


def table(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


@pytest.fixture
def printed(run, make_game):
    """Builds one set of pieces from rows, and gives its pages."""
    opened = []

    def printed(rows, keys="", status=0):
        yaml = f"title: Test\ntables: {{things: t.csv}}\npieces:\n  things: {{each: things, file: out, {keys}}}\n"
        result = run("build", make_game(yaml, {"t.csv": table(rows)}), "--only", "out", status=status)
        if status:
            return result.output
        opened.append(pdfplumber.open("output/game/out.pdf"))
        return opened[-1].pages

    yield printed
    for pdf in opened:
        pdf.close()


def found(page, text):
    (match,) = page.search(text, regex=False)
    return match


def size_of(page, text):
    return min(char["size"] for char in found(page, text)["chars"])


def test_a_card_prints_with_any_subset_of_its_columns(printed):
    cells = {"text": "Words", "cost": "77", "type": "Ally", "icon": "fire", "color": "gold", "luck": "88"}
    subsets = [keys for count in range(len(cells) + 1) for keys in combinations(cells, count)]
    rows = [{"name": f"Card{chr(65 + n % 26)}"} | {key: cells[key] for key in keys} for n, keys in enumerate(subsets)]
    pages = printed(rows, "stats: [luck]")
    text = " ".join(page.extract_text() for page in pages)
    assert len(pages) == 8
    assert [text.count(word) for word in ("Words", "77", "Ally", "88", "Luck")] == [32] * 5
    assert not re.search("None|fire|gold", text)


def test_zero_and_no_are_printed(printed):
    (page,) = printed([{"name": "Free", "cost": "0", "text": "No", "type": "false", "luck": "0"}], "stats: [luck]")
    words = "".join(char["text"] for char in page.chars if char["size"] > 8.2)
    assert sorted(words) == sorted("Free0Nofalse0")


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "square", "poker landscape"])
def test_a_long_title_and_400_characters_fit_at_8_points(printed, size):
    (page,) = printed([{"name": LONG_TITLE, "cost": 3, "type": "Ally", "text": LONG_TEXT}], f"size: {size}")
    assert size_of(page, "Inquisitor") >= 7.99
    assert page.extract_text().count("spaces") == LONG_TEXT.count("spaces")
    assert min(match["chars"][0]["size"] for match in page.search("spaces")) >= 7.99


@pytest.mark.parametrize(("size", "count"), [("poker", 12), ("mini", 6)])
def test_many_stats_fit_beside_a_picture(printed, size, count):
    stats = {f"s{letter}": 10 + n for n, letter in enumerate("abcdefghijkl"[:count])}
    (page,) = printed([{"name": "Giant", "icon": "fire", "text": "Big."} | stats], f"size: {size}, stats: {[*stats]}")
    assert all(size_of(page, key.title()) >= 7.99 for key in stats)


def test_a_provisional_card_says_so(printed):
    (page,) = printed([{"name": "Draft", "provisional": "yes"}, {"name": "Final"}])
    assert page.extract_text().count("Provisional") == 1


def test_a_back_shows_its_text_or_else_the_title(printed):
    _, backs = printed([{"name": "Quiz", "back": "Seven"}, {"name": "Plain"}], "back: card_back")
    assert "".join(char["text"] for char in backs.chars if char["size"] > 12) in ("SevenTest", "TestSeven")


def test_forced_lines_shrink_to_fit_or_are_reported(printed):
    keys = "front: {draw: {box: {text: '{{ text }}', height: 17.3, size: 10, min_size: %s}}}"
    rows = [{"name": "Scroll", "text": "\n".join(f"line{n}" for n in range(8))}]
    assert re.search(r"Scroll, text: .* does not fit", printed(rows, keys % 8, status=1))
    (page,) = printed(rows, keys % 4)
    assert found(page, "line7")["bottom"] - found(page, "line0")["top"] <= 17.4 * MM
    assert size_of(page, "line7") >= 4


def test_an_unbroken_title_is_reported_by_card_and_field(printed):
    assert re.search(r"M{40}, name: .* does not fit", printed([{"name": "M" * 40}], status=1))


def test_an_inline_icon_leaves_lines_evenly_spaced(printed):
    (page,) = printed([{"name": "Card", "text": "first\nsecond [icon:fire]\nthird"}])
    one, two = (b - a for a, b in pairwise(found(page, word)["bottom"] for word in ("first", "second", "third")))
    assert one == pytest.approx(two, abs=0.01)


def test_a_lone_icon_sits_as_it_does_among_words(printed):
    rows = [{"name": "A", "text": "[icon:delete]"}, {"name": "B", "text": "55 [icon:gold] = [icon:delete]"}]
    (page,) = printed(rows, "front: {text: '{{ text }}', padding: 5, color: '#ff0000'}")
    red = [curve for curve in page.curves if tuple(curve["non_stroking_color"] or ()) == (1, 0, 0)]
    left, right = min(c["x0"] for c in red), max(c["x1"] for c in red)
    lone, last = [c for c in red if c["x0"] < left + 5], [c for c in red if c["x0"] > right - 8]
    spans = [(min(c["top"] for c in icon), max(c["bottom"] for c in icon)) for icon in (lone, last)]
    assert spans[0] == pytest.approx(spans[1], abs=0.01)
    assert spans[0][0] < found(page, "55")["bottom"] - 3 < spans[0][1]


@pytest.mark.parametrize("shape", ["rect", "round", "hex"])
def test_a_counter_keeps_its_sizes_and_safe_margin(printed, shape):
    row = {"name": "Lancers", "icon": "horse", "color": "navy", "attack": 7, "defense": 12, "move": 9}
    keys = f"kind: counter, shape: {shape}, stats: [attack, defense, move]"
    (page,) = printed([row], keys + ", front: {extends: counter, draw: {middle: {width: 1, height: 1, fill: red}}}")
    (middle,) = [s for s in page.rects + page.curves if tuple(s["non_stroking_color"] or ()) == (1, 0, 0)]
    x, y = (middle["x0"] + middle["x1"]) / 2, (middle["top"] + middle["bottom"]) / 2
    chars = [char for char in page.chars if tuple(char["non_stroking_color"]) == (1, 1, 1)]
    assert "".join(char["text"] for char in chars if char["size"] > 7.99) == "7129"
    assert min(char["size"] for char in chars) >= 5.99
    for char in chars:
        baseline = page.height - char["matrix"][5]
        across = max(abs(char["x0"] - x), abs(char["x1"] - x))
        down = max(abs(baseline - y), abs(baseline - 0.7 * char["size"] - y))
        assert (max(across, down) if shape == "rect" else hypot(across, down)) <= 6.8 * MM


@pytest.mark.parametrize("keys", ["kind: tile", "kind: tile, shape: hex", "kind: standee", "kind: sheet"])
def test_other_kinds_print_their_name_and_stats(printed, keys):
    (page,) = printed([{"name": "Mill", "icon": "barley", "grain": 47}], f"{keys}, stats: [grain]")
    text = "".join(char["text"] for char in page.chars)
    assert "Mill" in text
    assert "47" in text


def test_a_record_sheet_is_fillable(printed):
    printed([{"name": "Log"}], "kind: sheet, with: {blanks: [Ship], boxes: [Gold], tracks: {Hull: 5}}")
    kinds = [field["/FT"] for field in PdfReader("output/game/out.pdf").get_fields().values()]
    assert sorted(kinds) == ["/Btn"] * 5 + ["/Tx"] * 3


def boxed(make_game, count):
    box = "{kind: sheet, file: box, front: tuck_box, with: {deck: '{{ pieces.deck }}'}}"
    return make_game(f"pieces:\n  deck: {{copies: {count}, with: {{name: Card}}}}\n  box: {box}\n")


@pytest.mark.parametrize(("count", "paper"), [(54, "a4"), (113, "letter")])
def test_a_tuck_box_is_sized_to_its_deck(run, make_game, count, paper):
    run("build", boxed(make_game, count), "--only", "box", "--paper", paper)
    with pdfplumber.open("output/game/box.pdf") as pdf:
        (page,) = pdf.pages
        cut = max((curve for curve in page.curves if curve["stroke"]), key=lambda curve: len(curve["pts"]))
        folds = [line for line in page.lines if line["dash"] and line["dash"][0]]
    deep = count * 0.32 + 1.5
    round_it = [cut["top"], *sorted(line["top"] for line in folds if line["height"] < 0.1), cut["bottom"]]
    assert [(b - a) / MM for a, b in pairwise(round_it)] == pytest.approx([10, 65, deep, 65, deep], abs=0.05)
    along = [cut["x0"], *sorted({round(line["x0"], 2) for line in folds if line["width"] < 0.1}), cut["x1"]]
    assert [(b - a) / MM for a, b in pairwise(along)] == pytest.approx([12, deep, 90.4, deep, 12], abs=0.05)


def test_a_tuck_box_too_large_for_its_sheet_is_an_error(run, make_game):
    assert "does not fit" in run("build", boxed(make_game, 114), "--only", "box", status=1).output
