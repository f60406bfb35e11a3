"""Where pieces, chapters and the assembly guide meet."""

import pytest
from pdf_reading import read_pages, render_pages
from pypdf import PdfReader

ARMY = """
players: {min: 2, max: 3}
tables:
  sides: {rows: {red: {}, blue: {}}}
  units: {provisional: yes, rows: {scout: {provisional: no}, guard: {}}}
"""


@pytest.fixture
def printed(run, make_game, tmp_path):
    def printed(game_yaml, chapter="Rules.", file="rulebook"):
        run("build", make_game(ARMY + game_yaml, {"rulebook/1.md": chapter}))
        return " ".join(page.text for page in read_pages(tmp_path / f"output/game/{file}.pdf")).replace("\xa0", " ")

    return printed


def test_components_count_each_kind_for_one_side(printed):
    each = "{side: sides, unit: units, number: numbers(4)}"
    text = printed(f"pieces: {{troops: {{kind: counter, each: {each}, front: {{}}}}}}", "{{ components() }}")
    for count in ("Troops × 16 (8 for each side)", "Scout × 4", "Guard × 4"):
        assert count in text


def test_a_rows_own_word_on_being_provisional_wins(printed):
    chapter = "{% for unit in units %}**{{ unit }}.**{{ provisional(unit) }} {% endfor %}"
    assert "Scout. Guard.†" in printed("", chapter)


def test_only_the_sheets_themselves_are_fillable(printed, tmp_path):
    printed("pieces: {records: {kind: sheet}}", "{{ components() }}")
    assert PdfReader(tmp_path / "output/game/sheets.pdf").get_fields()
    assert not PdfReader(tmp_path / "output/game/rulebook.pdf").get_fields()


@pytest.mark.parametrize(
    ("game_yaml", "expected"),
    [
        ("pieces: {heroes: {kind: standee}}", "Spread the two tabs"),
        ("pieces: {mats: {kind: tile, size: 150 x 200, back: tile}}", "Loose backs."),
        ("pieces: {records: {kind: sheet}}\nfiles: {sheets: {per_player: yes}}", "One 3 rulebook.pdf"),
    ],
)
def test_the_guide_says_what_each_file_needs(printed, game_yaml, expected):
    assert expected in printed(game_yaml, file="assembly")


def test_samples_of_black_and_white_maps_have_no_color(run, make_game, tmp_path):
    game = """
    tables: {terrain: {rows: {plains: {}, forest: {}}}}
    boards: {isle: {cell: 19, style: black-and-white, legend: {p: plains, f: forest}, map: pfp}}
    pieces: {tiles: {kind: tile, each: terrain, front: {terrain: "{{ row }}"}}}
    rules: {wooded: {each: boards, check: row.count.forest == 1}}
    """
    run("build", make_game(game))
    (page,) = render_pages(tmp_path / "output/game/tiles.pdf")
    assert max(max(color) - min(color) for _, color in page.getcolors(1 << 24)) < 16


def test_layouts_may_be_spread_over_files(run, make_game):
    files = {"a.yaml": "plain: {text: Hi}", "b.yaml": "fancy: {extends: plain}"}
    game = make_game("layouts: [a.yaml, b.yaml]\npieces: {cards: {front: fancy}}", files)
    run("check", game)
    (game / "b.yaml").write_text("plain: {text: Ho}")
    assert "It is also in a.yaml" in run("check", game, status=1).output


def test_one_mistake_in_a_layout_is_not_reported_for_every_piece(run, make_game):
    game = make_game("pieces: {cards: {each: numbers(50), front: {text: 'Card {{ item }}', size: 200}}}")
    assert run("check", game, status=1).output.count("[text-overflow]") == 5


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_cards_of_any_shape_have_a_stock_layout(run, make_game, shape):
    game = f"{ARMY}pieces: {{cards: {{each: units, shape: {shape}, size: 80}}}}"
    assert "0 errors, 0 warnings" in run("check", make_game(game)).output


def test_comments_in_a_chapter_stay_private(printed):
    chapter = "#\xa0Play\n\nRoll <!-- SECRET {{ nothing }} #} -->twice.\n\n<!--\nSECRET\n\nSECRET -->\n\nThen stop."
    assert "Play Roll twice. Then stop." in printed("", chapter).replace("# Play", "")


def test_an_unclosed_comment_is_an_error(run, make_game):
    output = run("build", make_game("", {"rulebook/1.md": "Roll.\n<!-- note"}), status=1).output
    assert "1.md:2:1: error: this comment is never closed" in output
