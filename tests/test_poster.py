"""Boards on paper: tiles, the overview, one-page boards and posters."""

import re
from collections import Counter

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from rtw_print.backends.pdf import write_pdf
from rtw_print.bundled import bundled_games
from rtw_print.components.boards import make_boards
from rtw_print.components.workshop import Workshop
from rtw_print.findings import Report
from rtw_print.model.game import load_game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.options import resolve_options
from rtw_print.press.poster import board_jobs, tiles
from rtw_print.scene import Document, Page, Text, leaves

MM = 72 / 25.4
TERRAIN = "tables: {terrain: {rows: {grass: {}, woods: {}, hill: {}, mountain: {}, swamp: {}, water: {}, village: {}}}}"
GENERATE = "generate: {seed: %d, sea: water, clumps: {woods: 20%%, hill: 9%%, mountain: 9%%, swamp: 9%%}"
GENERATE += ", scatter: {village: 4}}"


def printing(folder, **options):
    report = Report()
    workshop = Workshop(load_game(folder, report), report)
    return workshop, make_boards(workshop), resolve_options(PrintSpec(**options))


def read(job):
    return pypdfium2.PdfDocument(write_pdf(job().document))


def picture(page, dots_per_mm):
    return page.render(dots_per_mm / MM).to_pil().convert("RGB")


def ink_box(page):
    """Left, top, right and bottom of all that is printed, in mm."""
    image = picture(page, 3)
    return [side / 3 for side in ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()]


@pytest.fixture(scope="module")
def board_game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("poster")

    def board_game(*boards, version="1", **options):
        listed = "".join(f"  board_{number}: {{{board}}}\n" for number, board in enumerate(boards))
        (folder / "game.yaml").write_text(f"format: 1\nversion: {version}\n{TERRAIN}\nboards:\n{listed}", "utf-8")
        return printing(folder, **options)

    return board_game


@given(
    st.sampled_from(["square", "hex", "pointy_hex"]),
    st.integers(1, 16),
    st.integers(1, 16),
    st.integers(8, 36),
    st.sampled_from(["a4", "letter", "a5", "a6", "a3", "a4 landscape", "100 x 400"]),
    st.sampled_from([0, 6.35, 12]),
)
def test_tiles_hold_every_cell_whole_at_true_scale_inside_the_margins(
    board_game, shape, columns, rows, cell, paper, margin
):
    board = f"grid: {shape}, columns: {columns}, rows: {rows}, cell: {cell}, numbered: yes, ground: swamp"
    workshop, boards, options = board_game(board, paper=paper, margin=margin)
    board = boards["board_0"]
    parts = tiles(workshop, board, options)
    assert Counter(cell for tile in parts for cell in tile.window) == Counter(board.cells)
    assert sum(tile.share.width * tile.share.height for tile in parts) == pytest.approx(
        board.box.width * board.box.height
    )
    assert len({tile.label for tile in parts}) == len(parts)
    for tile in parts:
        page, box = tile.page(), board.grid.box(tile.window)
        assert sorted((page.width, page.height)) == sorted((options.width, options.height))
        assert margin <= tile.origin[0] + box.x < tile.origin[0] + box.right <= page.width - margin
        assert margin <= tile.origin[1] + box.y < tile.origin[1] + box.bottom <= page.height - margin
        placed = {node.text: matrix for node, matrix in leaves(page.nodes) if isinstance(node, Text)}
        assert {placed[board.cell_label(cell)] for cell in tile.window} == {(1, 0, 0, 1, *tile.origin)}
    pages = board_jobs(workshop, boards, options)["map"]().document.pages
    for page in pypdfium2.PdfDocument(write_pdf(Document("", (pages[0], pages[len(pages) // 2], pages[-1])))):
        left, top, right, bottom = ink_box(page)
        # A dot of the picture is a third of a mm, and smoothing can touch the next one.
        assert min(left, top, page.get_width() / MM - right, page.get_height() / MM - bottom) > margin - 0.7
    assert not list(workshop.report)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_road_to_war_takes_twelve_tiles_of_true_squares(paper):
    workshop, boards, options = printing(bundled_games()["road_to_war"], paper=paper)
    jobs = board_jobs(workshop, boards, options)
    optional = {name: job().optional for name, job in jobs.items()}
    assert optional == {"map": False, "map-blank": True, "map-poster": True, "map-blank-poster": True}
    texts = [page.get_textpage().get_text_range() for page in read(jobs["map"])]
    assert len(texts) == 13
    assert all(word in texts[0] for word in ("Forest", "Ford", "Persia", "Provisional", "D3"))
    assert all(words in texts[6] for words in ("tile B2 · sheet 6 of 12", "on A2", "on B1", "lay C2", "lay B3"))

    tile = tiles(workshop, boards["main"], options, blank=True)[5]
    image = picture(read(jobs["map-blank"])[6], 20).convert("L")
    left, top = (round(20 * (tile.origin[n] + (tile.share.x, tile.share.y)[n] + 9)) for n in (0, 1))
    across = [image.getpixel((left + step, top)) for step in range(20 * 18 * 9)]
    down = [image.getpixel((left, top + step)) for step in range(20 * 18 * 5)]
    for line, count in ((across, 9), (down, 5)):
        dark = re.finditer("1+", "".join("01"[level < 200] for level in line))
        found = [(run.start() + run.end()) / 40 for run in dark]
        assert found == pytest.approx([9 + 18 * number for number in range(count)], abs=0.1)


def test_a_large_hex_map_is_tiled_with_every_hex_at_its_size(board_game):
    workshop, boards, options = board_game("grid: hex, cell: 19, columns: 33, rows: 45, numbered: yes")
    pages = list(read(board_jobs(workshop, boards, options)["map"]))[1:]
    texts = [page.get_textpage() for page in pages]
    numbers = {number for text in texts for number in re.findall(r"\d{4}", text.get_text_range())}
    assert numbers >= {f"{column:02}{row:02}" for column in range(1, 34) for row in range(1, 46)}
    first, tenth = (texts[0].get_charbox(texts[0].search(label).get_next()[0]) for label in ("0101", "0110"))
    assert (first[1] - tenth[1]) / MM == pytest.approx(9 * 19, abs=0.02)


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_tiles_join_into_the_whole_map(board_game, shape):
    regions = "regions: {west: {columns: 1-6, emblem: crown}, east: {columns: 7-14}}"
    workshop, boards, options = board_game(
        f"grid: {shape}, cell: 20, columns: 14, rows: 15, {regions}, {GENERATE % 1}", paper="a5"
    )
    board = boards["board_0"]
    parts = tuple(board.painter().paint(tile.window, tile.share.inset(-1)) for tile in tiles(workshop, board, options))
    pages = tuple(Page(board.box.width, board.box.height, nodes) for nodes in (parts, board.drawing().nodes))
    joined, whole = (picture(page, 3) for page in pypdfium2.PdfDocument(write_pdf(Document("", pages))))
    differences = ImageChops.difference(joined, whole).convert("L").histogram()
    assert len(parts) > 3
    assert sum(differences[24:]) < 100


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_small_boards_get_one_black_and_white_page_each(board_game, paper):
    islands = [f"cell: 19, columns: 10, rows: 13, style: black-and-white, {GENERATE % seed}" for seed in range(4)]
    pdf = read(board_jobs(*board_game(*islands, paper=paper))["map"])
    assert len(pdf) == 4
    assert all(word in pdf[3].get_textpage().get_text_range() for word in ("Village", "Swamp", "sheet 4 of 4"))
    red, green, blue = picture(pdf[0], 2).split()
    assert red == green == blue


def test_a_poster_is_one_page_at_true_size(board_game):
    (page,) = read(board_jobs(*board_game("cell: 25, columns: 30, rows: 20, extras: poster"))["map-poster"])
    left, _, right, _ = ink_box(page)
    assert right - left == pytest.approx(750 + 9, abs=0.7)


def test_an_edit_changes_only_its_own_tile(board_game):
    def pictures(mark, version):
        rows = ["." * 30] * 30
        rows[22] = "." * 15 + mark + "." * 14
        board = f"cell: 18, legend: {{.: grass, T: woods}}, map: [{', '.join(rows)}]"
        workshop, boards, options = board_game(board, version=version)
        return {tile.label: list(leaves(tile.nodes)) for tile in tiles(workshop, boards["board_0"], options)}

    before, after = pictures(".", "1"), pictures("T", "2")
    assert [label for label in before if before[label] != after[label]] == ["B2"]


def test_a_cell_too_large_for_the_paper_is_refused(board_game):
    workshop, boards, options = board_game("cell: 200, columns: 3, rows: 3")
    assert not board_jobs(workshop, boards, options)
    assert [(found.check, found.place.line) for found in workshop.report] == [("out-of-range", 5)]


def test_build_writes_the_map_and_low_ink_uses_far_less(run, make_game, tmp_path):
    game = make_game(f"{TERRAIN}\nboards: {{main: {{cell: 18, columns: 10, rows: 12, {GENERATE % 1}}}}}")
    used = {}
    for ink in ("color", "low"):
        run("build", game, "--only", "map", "--ink", ink, "--out", ink)
        (page,) = pypdfium2.PdfDocument((tmp_path / ink / "map.pdf").read_bytes())
        used[ink] = sum((255 - level) * count for level, count in enumerate(picture(page, 6).convert("L").histogram()))
    assert used["low"] < 0.6 * used["color"]
