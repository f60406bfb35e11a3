"""Sheets of pieces, built through the command line and read back from the PDF."""

import pypdf
import pytest
from pdf_reading import page_count, read_pages, render_pages
from PIL import ImageChops

FRONT, BACK = "#00aa00", "#0000aa"
POKER = 63.5, 88.9


def face(letter, trim_color, edge="'#802020'"):
    """An inner patch 2 mm inside the trim shows where the piece lies, and a word which way up."""
    patch = f"patch: {{inset: 2, fill: '{trim_color}'}}"
    word = f"word: {{text: '{letter}{{{{ item }}}}', size: 6, inset: 2, valign: top}}"
    return f"{{fill: {edge}, draw: {{{patch}, {word}}}}}"


def piece_set(count, name="deck", back=True, edge="'#802020'", **keys):
    keys = {"each": f"numbers({count})", "file": "cards", "front": face("F", FRONT, edge), **keys}
    keys |= {"back": face("B", BACK)} if back else {}
    return f"  {name}:\n" + "".join(f"    {key}: {value}\n" for key, value in keys.items())


@pytest.fixture
def build(run, make_game, tmp_path):
    def build(sets, *options, top=""):
        run("build", make_game(f"{top}\npieces:\n{sets}"), "--only", "cards", *options)
        return tmp_path / "output/game/cards.pdf"

    return build


def trim(page, word):
    """Left, top, right and bottom of the piece that shows this word."""
    spot = page.word(word)
    patches = page.filled(FRONT if word[0] == "F" else BACK)
    (patch,) = [p for p in patches if p.left - 1 < spot.x < p.right + 1 and p.top - 1 < spot.y < p.bottom + 1]
    return patch.left - 2, patch.top - 2, patch.right + 2, patch.bottom + 2


def mirrored(page, box, sideways=True):
    left, top, right, bottom = box
    flipped = (page.width - right, top, page.width - left, bottom)
    return pytest.approx(flipped if sideways else (left, page.height - bottom, right, page.height - top), abs=0.02)


def inked_bounds(picture, pixels_per_mm):
    return [side / pixels_per_mm for side in ImageChops.invert(picture).getbbox()]


def test_each_back_lands_behind_its_front(build):
    pages = read_pages(build(piece_set(10)))
    assert len(pages) == 4
    for number in range(1, 11):
        front, back = pages[:2] if number < 10 else pages[2:]
        assert trim(back, f"B{number}") == mirrored(front, trim(front, f"F{number}"))
    assert trim(pages[3], "B10") == pytest.approx(trim(pages[1], "B1"), abs=0.02)
    left, top, right, bottom = trim(pages[3], "B10")
    assert (right - left, bottom - top) == pytest.approx(POKER, abs=0.02)
    assert left > 130
    assert top < 20


def test_backs_keep_their_slots_among_one_sided_cards(build):
    front, back = read_pages(build(piece_set(4, "plain", back=False) + piece_set(2, each="'[5, 6]'")))
    assert [word.text for word in back.words] == ["B5", "B6"]
    for number, above in ((5, 2), (6, 3)):
        assert trim(back, f"B{number}") == mirrored(front, trim(front, f"F{number}"))
        assert trim(front, f"F{number}")[0] == pytest.approx(trim(front, f"F{above}")[0])


@pytest.mark.parametrize("margin", [5, 20])
@pytest.mark.parametrize(
    ("paper", "backs", "sideways"),
    [
        ("a4", "long-edge", True),
        ("a4", "short-edge", False),
        ("a4 landscape", "long-edge", False),
        ("a4 landscape", "short-edge", True),
    ],
)
def test_backs_follow_the_flip_on_a_part_filled_sheet(build, paper, backs, sideways, margin):
    path = build(piece_set(2), "--paper", paper, "--backs", backs, "--margin", margin)
    front, back = read_pages(path)
    for number in (1, 2):
        assert trim(back, f"B{number}") == mirrored(front, trim(front, f"F{number}"), sideways)
        assert back.word(f"B{number}").turn == (0 if sideways else 180)
    asked = pypdf.PdfReader(path).trailer["/Root"]["/ViewerPreferences"]
    assert asked["/Duplex"] == f"/DuplexFlip{backs.title().replace('-', '')}"
    assert asked["/PrintScaling"] == "/None"


def test_a_turned_piece_has_its_back_turned_the_other_way(build):
    front, back = read_pages(build(piece_set(1, size="220 x 100")))
    assert (front.word("F1").turn, back.word("B1").turn) == (90, 270)
    assert trim(back, "B1") == mirrored(front, trim(front, "F1"))


def test_the_back_offset_moves_only_duplex_backs(build):
    sets = piece_set(2) + piece_set(2, "chits", kind="counter")
    plain, shifted = read_pages(build(sets)), read_pages(build(sets, "--back-offset", "1.5,-0.5"))
    assert len(plain) == 4
    assert [shifted[0], *shifted[2:]] == [plain[0], *plain[2:]]
    assert plain[3].fills == []
    for before, after in zip(plain[1].fills, shifted[1].fills, strict=True):
        assert after.center == pytest.approx((before.center[0] + 1.5, before.center[1] - 0.5), abs=0.002)
    assert plain[1].fills


@pytest.mark.parametrize("pieces", [piece_set(4), piece_set(4, kind="counter")], ids=["cards", "counters"])
def test_folded_pairs_are_equally_far_from_the_fold(build, pieces):
    (page,) = read_pages(build(pieces, "--backs", "fold"))
    sideways = trim(page, "F1")[1] == pytest.approx(trim(page, "B1")[1])
    for number in range(1, 5):
        assert trim(page, f"B{number}") == mirrored(page, trim(page, f"F{number}"), sideways)
        assert page.word(f"B{number}").turn == ((0 if sideways else 180) - page.word(f"F{number}").turn) % 360
    fold = max(page.lines, key=lambda line: max(line.size))
    assert fold.center == pytest.approx((page.width / 2, page.height / 2), abs=0.01)


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_one_sided_cards_take_just_the_pages_that_they_fill(build, count, pages):
    assert page_count(build(piece_set(count, back=False))) == pages
    assert page_count(build(piece_set(count), "--backs", "none")) == pages


def test_a_full_last_sheet_is_neither_lost_nor_followed_by_a_blank(build):
    pages = read_pages(build(piece_set(1, back=False, copies=288, size="63.5 x 44.45")))
    assert [page.text.count("F1") for page in pages] == [18] * 16


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_butt_on_a_labeled_page(build, paper):
    path = build(piece_set(9, back=False), "--paper", paper, top="title: Tides\nversion: '2.1'")
    (page,) = read_pages(path)
    left, top = (page.width - 3 * POKER[0]) / 2, (page.height - 3 * POKER[1]) / 2
    for index in range(9):
        expected = left + index % 3 * POKER[0], top + index // 3 * POKER[1]
        assert trim(page, f"F{index + 1}")[:2] == pytest.approx(expected, abs=0.02)
    assert "Tides v2.1 · cards · sheet 1 of 1" in page.text
    assert "100%" in page.text
    assert any(max(line.size) == pytest.approx(50, abs=0.01) for line in page.lines)


@pytest.mark.parametrize(("edge", "color"), [("'#101010'", "#ffffff"), ("'#f0f0f0'", "#000000")])
def test_every_corner_keeps_a_visible_guide_after_the_first_cut(build, edge, color):
    (page,) = read_pages(build(piece_set(9, back=False, edge=edge), "--paper", "letter"))
    guides = [line for line in page.lines if line.color == color]
    for number in range(1, 10):
        left, top, right, bottom = trim(page, f"F{number}")
        along = [(x, y) for x in (left, right) for y in (top + 1, bottom - 1)]
        along += [(x, y) for x in (left + 1, right - 1) for y in (top, bottom)]
        for x, y in along:
            assert any(g.left - 0.02 < x < g.right + 0.02 and g.top - 0.02 < y < g.bottom + 0.02 for g in guides)


def test_ticks_line_up_with_the_trim_and_start_clear_of_the_bleed(build):
    (page,) = read_pages(build(piece_set(3, kind="counter", back=False), "--bleed", 2))
    left, top, _, bottom = trim(page, "F1")
    bled = (left - 2, top - 2, left + 50, bottom + 2)
    assert any(fill[:4] == pytest.approx(bled, abs=0.01) for fill in page.filled("#802020"))
    ticks = [line for line in page.lines if line.color == "#000000"]
    above, before = [t for t in ticks if t.bottom < top - 0.01], [t for t in ticks if t.right < left - 0.01]
    assert [tick.left - left for tick in above] == pytest.approx([0, 16, 32, 48], abs=0.01)
    assert [top - tick.bottom for tick in above] == pytest.approx([3] * 4, abs=0.01)
    assert [left - tick.right for tick in before] == pytest.approx([3] * 2, abs=0.01)


def test_an_explicit_bleed_gives_each_card_its_own(build):
    path = build(piece_set(2, back=False), "--bleed", 3)
    (page,), (picture,) = read_pages(path), render_pages(path, 4)
    first, second = trim(page, "F1"), trim(page, "F2")
    assert second[0] - first[2] == pytest.approx(6, abs=0.01)
    x = round((first[0] + 30) * 4)
    assert picture.getpixel((x, round((first[3] + 2.5) * 4))) == (0x80, 0x20, 0x20)
    assert picture.getpixel((x, round((first[3] + 3.5) * 4))) == (255, 255, 255)


def test_every_page_has_the_chosen_paper(build):
    pages = read_pages(build(piece_set(40), "--paper", "a3"))
    assert [(round(page.width), round(page.height)) for page in pages] == [(297, 420)] * 6


@pytest.mark.parametrize("paper", ["a4", "letter", "100x150"])
def test_nothing_prints_in_the_margins(build, paper):
    sets = piece_set(9, edge="'#8020{{ item }}0'") + piece_set(9, "same") + piece_set(5, "up", kind="standee")
    sets += "  hexes: {kind: tile, shape: hex, copies: 12, file: cards, front: {fill: red}, back: {fill: blue}}\n"
    sets += piece_set(2, "chits", kind="counter", copies=50)
    path = build(sets, "--paper", paper, top=f"title: {'A very long title ' * 30}")
    for picture in render_pages(path, 4):
        if ImageChops.invert(picture).getbbox():
            left, top, right, bottom = inked_bounds(picture, 4)
            assert min(left, top, picture.width / 4 - right, picture.height / 4 - bottom) > 6.35 - 0.5


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_bleed_follows_a_shaped_piece(build, shape):
    path = build(piece_set(1, kind="tile", shape=shape, size=40, back=False, front="{fill: '#802020'}"))
    (picture,) = render_pages(path, 8)
    piece = picture.crop((0, 0, 8 * 100, 8 * 100)).getchannel("G").point(lambda level: 255 * (level == 0x20))
    left, top, _, bottom = piece.getbbox()
    assert 42.7 < (bottom - top) / 8 < 43.6
    assert piece.getpixel((left + 16, top + 16)) == 0


@pytest.mark.parametrize("backs", ["long-edge", "fold", "none"])
def test_a_standee_is_a_strip_joined_at_the_top(build, backs):
    (page,) = read_pages(build(piece_set(1, kind="standee", size="25 x 36"), "--backs", backs))
    front, back = trim(page, "F1"), trim(page, "B1")
    assert (back[0], back[3]) == pytest.approx(front[:2], abs=0.01)
    assert (page.word("F1").turn, page.word("B1").turn) == (0, 180)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_whole_page_has_no_cut_marks(build, paper):
    (page,) = read_pages(build(piece_set(1, kind="sheet", back=False), "--paper", paper))
    assert {line.color for line in page.lines} == {"#333333"}


def test_a_piece_too_large_for_the_paper_is_refused_by_name(run, make_game):
    game = make_game("pieces:\n" + piece_set(1, label="Mats", size="250 x 300"))
    assert "Mats 1 is 250 × 300 mm" in run("build", game, "--only", "cards", status=1).output
    run("build", game, "--only", "cards", "--paper", "a3")


def test_a_piece_too_large_to_fold_is_printed_to_be_glued(build):
    front, back = read_pages(build(piece_set(1, kind="tile", size=180)))
    for page, word in ((front, "F1"), (back, "B1")):
        left, _, right, _ = trim(page, word)
        assert right - left == pytest.approx(180, abs=0.02)
    assert "glue" in back.text


def test_the_command_line_overrides_a_set_which_overrides_the_game(build):
    sets, top = piece_set(1, print="{backs: fold}"), "print: {backs: short-edge, paper: letter}"
    (page,) = read_pages(build(sets, top=top))
    assert page.width == pytest.approx(215.9, abs=0.01)
    assert page_count(build(sets, "--backs", "long-edge", top=top)) == 2


def test_copies_are_stored_once(build):
    few, many = (build(piece_set(1, kind="counter", copies=copies)).stat().st_size for copies in (200, 2000))
    assert (many - few) / 3600 < 25


def test_a_draft_says_so_on_every_page(build):
    assert ["DRAFT" in page.text for page in read_pages(build(piece_set(10), "--draft"))] == [True] * 4


@pytest.mark.parametrize("paper", ["letter", "a5 landscape", "90x300"])
def test_the_draft_stamp_stays_out_of_the_margin(build, paper):
    for picture in render_pages(build(piece_set(1), "--draft", "--paper", paper), 4):
        left, top, right, bottom = inked_bounds(picture, 4)
        assert min(left, top, picture.width / 4 - right, picture.height / 4 - bottom) >= 6


@pytest.mark.parametrize(("size", "turn"), [("100 x 60", 0), ("240 x 60", 270)])
def test_fields_are_clear_and_can_be_filled(build, tmp_path, size, turn):
    blanks = "{fill: '#ffe080', row: {name: {field: Hero}, notes: {field: Notes, field_kind: lines}, "
    path = build(piece_set(1, back=False, size=size, front=blanks + "done: {field: Done, field_kind: tick}}}"))
    writer = pypdf.PdfWriter(clone_from=path)
    assert list(writer.get_fields()) == ["Hero 1", "Notes 1", "Done 1"]
    assert [note.get_object()["/MK"]["/R"] for note in writer.pages[0]["/Annots"]] == [turn] * 3
    (blank,) = render_pages(path)
    for name, values in (("typed", {"Hero 1": "Ada"}), ("ticked", {"Done 1": "/Yes"}), ("bare", None)):
        writer = pypdf.PdfWriter(clone_from=path)
        if values:
            writer.update_page_form_field_values(writer.pages[0], values, auto_regenerate=False)
        else:
            writer.remove_annotations("/Widget")
        writer.write(tmp_path / f"{name}.pdf")
        (changed,) = render_pages(tmp_path / f"{name}.pdf")
        assert bool(ImageChops.difference(blank, changed).getbbox()) == bool(values)


def test_a_wide_page_reads_upright(build):
    (page,) = read_pages(build(piece_set(1, kind="sheet", size="page landscape", back=False)))
    assert (round(page.width), page.word("F1").turn) == (297, 0)


@pytest.mark.parametrize("offset", ["1", "15,0", "1,5,2", "a,b"])
def test_a_mistyped_back_offset_is_a_wrong_call(run, make_game, offset):
    run("build", make_game("pieces:\n" + piece_set(1)), "--back-offset", offset, status=2)


def test_accented_text_reads_back_however_often_it_is_set(build):
    words = "Épée·Ωμέγα·Привет"
    (page,) = read_pages(
        build(piece_set(3, back=False, front=f"{{text: '{words}{{{{ 1 + item // 3 }}}} é{{{{ item }}}}'}}"))
    )
    assert page.text.startswith(f"{words}1 é1 {words}1 é2 {words}2 é3")


def test_a_draft_goes_on_without_a_piece_that_is_too_large(run, make_game, tmp_path):
    result = run("build", make_game("pieces:\n" + piece_set(1, size=400)), "--only", "cards", "--draft")
    assert "too-large" in result.output
    assert page_count(tmp_path / "output/game/cards.pdf") == 1


def test_a_sheet_of_counters_says_what_is_on_it(build):
    sets = piece_set(1, "coins", False, kind="counter", copies=170)
    sets += piece_set(
        1, "troops", False, "navy", kind="counter", copies=50, each="{side: \"['Blue']\", item: numbers(2)}"
    )
    first, second = read_pages(build(sets))
    assert "sheet 1 of 2 · Coins" in first.text
    assert "sheet 2 of 2 · Blue: Troops" in second.text


def test_contents_that_do_not_fit_leave_the_label_whole(build):
    (page,) = read_pages(build(piece_set(9, kind="counter", label="Long " * 40), top="title: Tides\nversion: '2.1'"))
    assert "Tides v2.1 · cards · fold, glue, then cut · sheet 1 of 1" in page.text
    assert "Long" not in page.text


def test_no_two_ticks_cross(build):
    sets = piece_set(8, "big", kind="counter", back=False) + piece_set(4, "more", False, "navy", kind="counter")
    sets += piece_set(8, "last", False, "teal", kind="counter") + piece_set(45, "small", False, kind="counter", size=12)
    (page,) = read_pages(build(sets))
    ticks = [line for line in page.lines if line.color == "#000000"]
    upright, level = [t for t in ticks if t.size[0] < 0.01], [t for t in ticks if t.size[1] < 0.01]
    assert min(len(upright), len(level)) > 10
    assert not [a for a in upright for b in level if b.left < a.left < b.right and a.top < b.top < a.bottom]
