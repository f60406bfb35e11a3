"""What all exports share, and the PNG export."""

import csv
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from rtw_print.backends import png
from rtw_print.build.examine import examine
from rtw_print.bundled import bundled_games
from rtw_print.export.faces import file_stem

KINDS = ("png", "svg", "shop", "tts")
RED, BLUE = (200, 0, 0), (0, 0, 200)
GAME = """\
title: Sample
tables:
  cards: {rows: cards.csv}
pieces:
  cards:
    each: cards
    copies: copies
    front: {fill: "#c80000", text: "{{ name }}"}
    back: {fill: "#0000c8"}
  extras:
    front: {fill: "#c80000", text: Extra}
    back: {fill: "#0000c8"}
  discs: {kind: counter, shape: round, size: 17.3, front: {fill: "#c80000"}}
  hexes: {kind: counter, shape: hex, size: 20, front: {fill: "#c80000"}}
boards:
  field: {cell: 20, columns: 4, rows: 3}
  wilds: {cell: 20, columns: 4, rows: 3, grid: hex}
"""
CARDS = "name,copies\nKnight,2\nSquire,3\n"


@pytest.fixture
def game(make_game):
    return make_game(GAME, {"cards.csv": CARDS})


def read_list(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def check_everything_is_there(kind, folder, pieces):
    if kind == "tts":
        (save,) = folder.glob("*.json")
        objects = json.loads(save.read_text("utf-8"))["ObjectStates"]
        names = [each["Nickname"] for top in objects for each in top.get("ContainedObjects", [top])]
        assert all(names.count(piece.name) >= piece.copies for piece in pieces)
        return
    (listing,) = folder.glob("*.csv")
    lines = [line for line in read_list(listing) if line["kind"] != "board"]
    assert [(line["id"], int(line["copies"])) for line in lines] == [(piece.key, piece.copies) for piece in pieces]
    for line, piece in zip(lines, pieces, strict=True):
        files = list(filter(None, (line["front"], line["back"], line.get("pdf"))))
        assert files and all((folder / file).is_file() for file in files)
        assert kind == "shop" or bool(line["back"]) == bool(piece.back)


@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_game_exports(run, bundled_kit, name):
    """Their tables are set in test_export_tts.py."""
    kit = bundled_kit(name)
    for kind, *options in (("png", "--dpi", 40), ("svg",), ("shop",)):
        assert kit.game.title in run("export", kind, name, *options).output
        check_everything_is_there(kind, Path("output", name, kind), kit.pieces)


@pytest.mark.parametrize("made_as", ["cards", "counters"])
def test_a_game_from_a_spreadsheet_exports_every_way_into_one_folder(run, tmp_path, made_as):
    (tmp_path / "army.csv").write_text("Name,Attack,Copies\nÉpée,2,3\nЛук,1,1\n", "utf-8")
    run("new", "mine", "--from", "army.csv", "--as", made_as)
    pieces, names = examine(tmp_path / "mine").kit.pieces, set()
    for kind in KINDS:
        run("export", kind, "mine")
        check_everything_is_there(kind, Path("output/mine", kind), pieces)
        run("export", kind, "mine", "--out", "all")
        names |= contents(Path("output/mine", kind)).keys()
    assert contents(Path("all")).keys() == names


def test_each_distinct_face_is_one_image_of_exact_size_and_no_slivers(run, game):
    run("export", "png", game, "--out", "out", "--dpi", 150)
    lines = {line["id"]: line for line in read_list(Path("out/pieces.csv"))}
    assert [lines["cards/squire"][key] for key in ("name", "copies", "front", "back")] == [
        "Squire", "3", "cards-squire-front.png", "cards-back.png",
    ]  # fmt: skip
    assert lines["extras"]["back"] == "cards-back.png"
    assert len(list(Path("out").glob("*.png"))) == 8
    with Image.open("out/cards-back.png") as back:
        assert (back.size, back.mode, round(back.info["dpi"][0])) == ((375, 525), "RGB", 150)
        assert back.getcolors() == [(375 * 525, BLUE)]
    with Image.open("out/field-board.png") as board:
        assert board.size == (472, 354)


def test_shaped_pieces_and_hex_boards_are_clear_outside_with_no_pale_fringe(run, game):
    run("export", "png", game, "--out", "out")
    for name, share in (("discs-front", 0.785), ("hexes-front", 0.75)):
        with Image.open(f"out/{name}.png") as image:
            alpha = image.getchannel("A").tobytes()
            assert sum(alpha) / 255 / len(alpha) == pytest.approx(share, abs=0.005)
            assert [color for _, color in image.convert("RGB").getcolors()] == [RED]
    with Image.open("out/wilds-board.png") as board:
        assert (board.getpixel((0, 0))[3], board.getpixel((300, 300))[3]) == (0, 255)


def test_an_image_drawn_in_bands_has_no_seams(run, game, monkeypatch):
    run("export", "png", game, "--out", "whole", "--dpi", 100)
    monkeypatch.setattr(png, "_BAND_PIXELS", 9_000)
    run("export", "png", game, "--out", "banded", "--dpi", 100)
    for path in Path("whole").glob("*.png"):
        with Image.open(path) as whole, Image.open(Path("banded", path.name)) as banded:
            assert max(most for _, most in ImageChops.difference(whole, banded).getextrema()) < 40


def test_too_large_an_image_is_refused_with_a_dpi_that_works(run, make_game):
    game = make_game("boards: {main: {cell: 100, columns: 20, rows: 20}}")
    output = run("export", "png", game, "--out", "out", status=1).output
    assert "main-board.png" in output and "--dpi 217" in output
    assert not Path("out").exists()


def test_names_stay_when_rows_are_added_and_moved(run, game):
    run("export", "png", game, "--out", "out", "--dpi", 30)
    before = contents(Path("out"))
    (game / "cards.csv").write_text("name,copies\nAbbot,1\nSquire,3\nKnight,2\n")
    run("export", "png", game, "--out", "out", "--dpi", 30)
    after = contents(Path("out"))
    assert after.keys() - before.keys() == {"cards-abbot-front.png"}
    assert all(after[name] == data for name, data in before.items() if name.endswith(".png"))


PARTS = st.lists(st.text("aAßs-_/.\\: éİ\0", max_size=4) | st.text(max_size=150), min_size=1, max_size=3)


@given(st.lists(PARTS.map(tuple), min_size=2, max_size=30, unique=True))
def test_file_names_are_safe_and_distinct_whatever_the_case(keys):
    stems = [file_stem(*key) for key in [*keys, ("a", "Mass"), ("a", "maß"), ("a", "mass"), ("a-mass",)]]
    assert len({stem.casefold() for stem in stems}) == len(stems)
    assert all(stem.replace("-", "a").replace("_", "a").isalnum() and len(stem.encode()) < 120 for stem in stems)


def test_text_in_the_list_stays_text_in_a_spreadsheet(run, make_game):
    risky = ["=1+1", "+A1", "-x", "@SUM(A1)", "007", "1/2", "3:1", "1E5", "Mar 1", "SEPT2", "TRUE", "50%", "'Tis"]
    safe = ["5 Wood", "Marsh", 'Épée, "long"', "May"]
    rows = {f"row_{number}": {"name": name} for number, name in enumerate([*risky, *safe, "a;=1"])}
    game = make_game(f"tables: {{t: {{rows: {json.dumps(rows)}}}}}\npieces: {{t: {{each: t, front: {{fill: red}}}}}}")
    run("export", "png", game, "--out", "out", "--dpi", 10)
    names = [line["name"] for line in read_list(Path("out/pieces.csv"))]
    assert names == [*(f"'{name}" for name in risky), *safe, "a;'=1"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_same_game_gives_the_same_files_and_errors_leave_them_alone(run, game, kind):
    run("export", kind, game, "--out", "out")
    before = contents(Path("out"))
    run("export", kind, game, "--out", "out")
    assert contents(Path("out")) == before
    (game / "cards.csv").write_text(f"name,copies\n{'Long' * 90},1\n")
    assert "Nothing was written" in run("export", kind, game, "--out", "out", status=1).output
    assert contents(Path("out")) == before


def test_only_files_that_an_export_listed_are_replaced_or_removed(run, game):
    run("export", "svg", game, "--out", "out")
    for name in ("mine.svg", "cards-abbot-front.svg"):
        Path("out", name).write_text("mine")
    (game / "cards.csv").write_text("name,copies\nKnight,2\nPage,1\n")
    run("export", "svg", game, "--out", "out")
    before = contents(Path("out"))
    assert before["mine.svg"] == b"mine" and "cards-squire-front.svg" not in before
    (game / "cards.csv").write_text("name,copies\nAbbot,2\n")
    assert "did not write it" in run("export", "svg", game, "--out", "out", status=1).output
    assert contents(Path("out")) == before


@pytest.mark.parametrize("listing", ['{"format": 1, "files": ["../kept.png"]}', '{"format": 2}', "", "[1]"])
def test_a_damaged_or_newer_list_of_files_is_refused(run, game, listing):
    Path("out").mkdir()
    Path("out/.rtw-print-png").write_text(listing)
    Path("kept.png").write_text("mine")
    assert "another folder" in run("export", "png", game, "--out", "out", status=1).output
    assert Path("kept.png").exists()


@pytest.mark.parametrize(
    "call",
    [
        ("pdf",),
        ("png", "--dpi", "0"),
        ("svg", "--dpi", "300"),
        ("shop", "--shop", "nowhere"),
        ("shop", "--bleed", "40"),
        ("tts", "--base-url", "example.com/game"),
        ("tts", "--base-url", "https://example.com/game?dl=1"),
        ("tts", "--base-url", "https://me:secret@example.com/game"),
    ],
)
def test_a_wrong_call_is_status_2(run, game, call):
    run("export", *call, game, status=2)
    assert not Path("output").exists()


def test_a_game_with_nothing_to_export_says_so(run, make_game):
    assert "no pieces or boards" in run("export", "png", make_game("title: Empty"), status=1).output
