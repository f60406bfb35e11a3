"""What `build` writes, leaves and refuses."""

import errno
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from pdf_reading import text_of
from pypdf import PdfReader

GAME = """
title: Skirmish
tables:
  sides: {rows: {red: {}, blue: {}}}
  units: units.yaml
pieces:
  units:
    kind: counter
    each: {side: sides, unit: units}
    front: {text: "{{ side }} {{ name }} {{ power }}", size: 6}
  coins:
    kind: counter
    front: {text: Coin}
  cards:
    each: units
    front: {text: "Card {{ name }} {{ lore }}"}
"""
UNITS = "scout: {power: 1, lore: Quick}\nknight: {power: 3, lore: Slow}\n"


@pytest.fixture
def game(make_game):
    return make_game(
        GAME, {"units.yaml": UNITS, "rulebook/1.md": "# Rules\n\nA Knight has {{ units.knight.power }}.\n"}
    )


@pytest.fixture
def out(tmp_path):
    return tmp_path / "output/game"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_writes_the_files_that_the_manifest_lists(run, game, out):
    assert "Skirmish" in run("build", game).output
    manifest = json.loads((out / "manifest.json").read_text())
    assert manifest["format"] == 1
    assert set(manifest["files"]) == {"counters.pdf", "cards.pdf", "rulebook.pdf", "assembly.pdf"}
    assert {path.name for path in out.glob("*.pdf")} == set(manifest["files"])


def test_the_same_game_gives_the_same_bytes_in_any_process(game, tmp_path):
    for seed in "12":
        command = [sys.executable, "-m", "rtw_print", "build", game, "--out", tmp_path / seed]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_finds_the_game_from_a_folder_inside_it(run, game, monkeypatch):
    monkeypatch.chdir(game / "rulebook")
    assert "Skirmish" in run("check").output


def test_other_commands_ask_for_a_game(run):
    assert "road_to_war" in run("check", status=2).output
    assert "Did you mean 'road_to_war'?" in run("build", "road_to_wra", status=2).output


def test_only_leaves_the_rest_and_names_what_is_stale(run, game, out):
    run("build", game)
    before = contents(out)
    edit(game / "units.yaml", "power: 3", "power: 4")
    output = run("build", game, "--only", "counters").output
    assert "Now out of date: rulebook.pdf\n" in output
    assert "Knight 4" in text_of(out / "counters.pdf")
    assert contents(out)["rulebook.pdf"] == before["rulebook.pdf"]
    assert "Did you mean 'counters'?" in run("build", game, "--only", "conters", status=2).output


def test_where_keeps_what_all_sides_share(run, game, out):
    run("build", game, "--where", "side=red")
    counters = text_of(out / "counters.pdf")
    assert "Red Knight" in counters
    assert "Coin" in counters
    assert "Blue" not in counters
    run("build", game, "--where", "id=scout")
    assert "Knight" not in text_of(out / "counters.pdf") + text_of(out / "cards.pdf")
    assert "Coin" not in text_of(out / "counters.pdf")


@pytest.mark.parametrize(
    ("condition", "expected"), [("side=rde", "'red'?"), ("sdie=red", "'side'?"), ("red", "COLUMN=VALUE")]
)
def test_where_refuses_what_matches_nothing(run, game, condition, expected):
    assert expected in run("build", game, "--where", condition, status=2).output


def test_a_failed_build_leaves_the_earlier_output(run, game, out):
    run("build", game)
    before = contents(out)
    edit(game / "units.yaml", "Slow", "Slow " * 400)
    assert "--draft" in run("build", game, status=1).output
    assert contents(out) == before


def test_a_draft_prints_through_errors_but_not_unreadable_data(run, game, out):
    edit(game / "units.yaml", "Slow", "Slow " * 400)
    run("build", game, "--draft")
    assert all("DRAFT" in page.extract_text() for page in PdfReader(out / "cards.pdf").pages)
    edit(game / "units.yaml", "}", "")
    run("build", game, "--draft", status=1)


@pytest.mark.parametrize("step", range(1, 9))
def test_an_interrupted_build_leaves_the_earlier_output(run, game, out, monkeypatch, step):
    run("build", game)
    before = contents(out)
    edit(game / "units.yaml", "power: 3", "power: 4")
    moves, replace = iter(range(1, 99)), Path.replace

    def interrupted(source, target):
        if next(moves) == step:
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    run("build", game, status=1)
    assert contents(out) == before


def test_a_full_disk_leaves_the_earlier_output(run, game, out, monkeypatch):
    run("build", game)
    before = contents(out)

    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "No space left" in run("build", game, status=1).output
    assert contents(out) == before


def test_touches_only_files_that_it_wrote(run, game, out):
    out.mkdir(parents=True)
    (out / "cards.pdf").write_text("mine")
    assert "did not write it" in run("build", game, status=1).output
    (out / "cards.pdf").rename(out / "notes.pdf")
    run("build", game)
    (game / "rulebook/1.md").unlink()
    run("build", game)
    assert not (out / "rulebook.pdf").exists()
    assert (out / "notes.pdf").read_text() == "mine"


def test_a_manifest_cannot_point_outside_its_folder(run, game, out):
    run("build", game)
    (out.parent / "cards.pdf").write_text("mine")
    edit(out / "manifest.json", '"cards.pdf"', '"../cards.pdf"')
    run("build", game, status=1)
    assert (out.parent / "cards.pdf").read_text() == "mine"


@pytest.mark.parametrize("name", ["../escape", "/tmp/escape", "rulebook", "Counters"])
def test_pieces_cannot_name_any_file(run, game, name):
    edit(game / "game.yaml", "  cards:\n", f"  cards:\n    file: {name}\n")
    assert "[bad-name]" in run("build", game, status=1).output


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4)), ("200x250", (200, 250))])
def test_every_page_is_on_the_chosen_paper(run, game, out, paper, size):
    run("build", game, "--paper", paper)
    for page in (page for file in out.glob("*.pdf") for page in PdfReader(file).pages):
        assert sorted(side * 25.4 / 72 for side in page.mediabox[2:]) == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize(
    "options", [("--paper", "a44"), ("--bleed", "wide"), ("--bleed", "99"), ("--back-offset", "1")]
)
def test_a_bad_option_is_a_wrong_call(run, game, options):
    run("build", game, *options, status=2)


def test_too_many_copies_are_refused(run, game):
    edit(game / "game.yaml", "  cards:\n", "  cards:\n    copies: 999999\n")
    assert "100,000" in run("build", game, status=1).output


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux uses a second process")
def test_one_core_and_two_give_the_same_files_and_findings(copy_game, tmp_path):
    game = copy_game("road_to_war", ("game.yaml", "title: Road to War!", "title: Road to 龍"))
    results = []
    for cores in ({min(os.sched_getaffinity(0))}, os.sched_getaffinity(0)):
        command = [sys.executable, "-m", "rtw_print", "build", game, "--draft", "--out", tmp_path / "out"]
        done = subprocess.run(
            command, check=True, capture_output=True, preexec_fn=partial(os.sched_setaffinity, 0, cores)
        )
        results.append((sorted(done.stdout.splitlines()), contents(tmp_path / "out")))
    assert results[0] == results[1]
    assert b"[missing-glyph]" in done.stdout
