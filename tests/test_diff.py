"""What `diff` reports and reprints, and what a build stores for it."""

import io
import shutil
import subprocess
import zlib

import msgspec
import pytest
from pdf_reading import page_count, page_texts, read_pages, render_pages, text_of
from PIL import Image

GAME = """
title: Skirmish
version: "1"
constants: {hand: 5, hidden_seed: 86420}
tables:
  sides: {rows: {red: {}, blue: {}}}
  units: units.yaml
  terrain: {rows: {field: {color: wheat}, lake: {color: lightblue}}}
pieces:
  units:
    kind: counter
    size: 25
    each: {side: sides, unit: units}
    copies: unit.count
    front: {text: "{{ side }} {{ name }} P{{ ' ' }}{{ power }}", size: 8}
  cards:
    each: units
    front: {text: "Card {{ name }} {{ lore }} {{ armor }} v{{ game.version }}"}
    back: {text: Back}
contests:
  shove:
    roles: {actor: units, rival: units}
    total: {roll: d6 + actor.power, against: rival.armor, above: win, equal: lose, below: lose}
boards:
  land:
    cell: 40
    legend: {".": field, "~": lake}
    map: ["........", "........", "........", ".......~"]
"""
UNITS = """
# COMMENTED
scout: {name: Scout, power: 1, armor: 4, count: 2, lore: Quick, notes: UNSEEN, weight: 97531, tier: 1}
knight: {name: Knight, power: 3, armor: 6, count: 2, lore: Slow, notes: UNSEEN too, weight: 97532, tier: 3}
"""
RULES = "# Rules\n\nDraw {{ hand }} cards. {# {{ hidden_seed }} #}\n"


@pytest.fixture
def game(make_game):
    return make_game(GAME, {"units.yaml": UNITS, "rulebook/1.md": RULES})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "output/game"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def git(folder, *arguments):
    identity = "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "Save")


def test_a_new_range_reprints_the_catapults_and_the_cards_that_show_it(run, copy_game, tmp_path):
    run("build", copy_game("road_to_war"), "--out", "before")
    game = copy_game("road_to_war", ("engines.yaml", "range: 13", "range: 14"))
    output = run("diff", "before", game, "--out", "news").output
    assert "Catapult range: 13 → 14" in output
    pieces = output.partition("\nPieces\n")[2].partition("\n\n")[0].splitlines()
    assert sum("Catapult (Siege engines): changed, 5 copies" in line for line in pieces) == 4
    assert all("Catapult (" in line or "(Player aids)" in line for line in pieces)
    assert "Map tiles" not in output
    pages = page_texts(tmp_path / "news/reprint.pdf")
    (counters,) = [page for page in pages if "fold, glue" in page]
    assert counters.count("Catapult") == 40  # Both sides of twenty.
    assert not any(name in counters for name in ("Trebuchet", "Archer", "Wall", "Keep"))
    assert all("Catapult" in page and "tile" not in page for page in pages if page)


@pytest.mark.parametrize("old", ["first", "output/game", "moved", "HEAD"])
def test_every_kind_of_baseline(run, game, out, tmp_path, old):
    commit(tmp_path)  # The game is in a subfolder of the repository.
    run("build", game, "--keep", "first")
    shutil.copytree(out, tmp_path / "moved")
    edit(game / "units.yaml", "power: 3", "power: 2")
    edit(game / "game.yaml", "hand: 5", "hand: 7")
    output = run("diff", old, game).output
    for line in ("Knight power: 3 → 2", "hand: 5 → 7", "Knight / Scout: 83% → 67%", "Rules: changed"):
        assert line in output
    reprint = text_of(out / "changes/reprint.pdf")
    assert reprint.count("Knight P 2") == 4
    assert not any(word in reprint for word in ("Scout", "Card", "tile"))
    handout = text_of(out / "changes/changes.pdf")
    assert all(words in handout for words in ("Red Knight P 3", "Red Knight P 2", "83% 67%", "Draw 7 cards"))


def test_no_change_removes_the_earlier_reprint(run, game, out):
    run("build", game)
    edit(game / "units.yaml", "Slow", "Heavy")
    run("diff", out, game)
    assert (out / "changes/reprint.pdf").exists()
    edit(game / "units.yaml", "Heavy", "Slow")
    edit(game / "game.yaml", 'version: "1"', 'version: "2"')
    assert "no changes" in run("diff", out, game).output
    assert not list((out / "changes").iterdir())


def test_a_reprint_of_the_users_own_is_left_alone(run, game, tmp_path):
    run("build", game, "--keep", "first")
    (tmp_path / "reprint.pdf").write_text("mine")
    run("diff", "first", game, "--out", ".")
    edit(game / "units.yaml", "Slow", "Heavy")
    run("diff", "first", game, "--out", ".", status=1)
    assert (tmp_path / "reprint.pdf").read_text() == "mine"


def test_renamed_ids_and_reordered_rows_change_nothing(run, game, out):
    run("build", game, "--keep", "first")
    scout, knight = UNITS.strip().splitlines()[1:]
    (game / "units.yaml").write_text(f"{knight.replace('knight:', 'scout:')}\n{scout.replace('scout:', 'runner:')}\n")
    for old in ("first", out):
        assert "no changes" in run("diff", old, game).output


def test_only_the_extra_copies_print(run, game, out):
    run("build", game)
    edit(game / "units.yaml", "count: 2, lore: Slow", "count: 5, lore: Slow")
    edit(game / "units.yaml", "count: 2, lore: Quick", "count: 1, lore: Quick")
    output = run("diff", out, game).output
    assert "Red Knight (Units): 3 more copies" in output
    assert "Red Scout (Units): 1 fewer copy" in output
    reprint = text_of(out / "changes/reprint.pdf")
    assert (reprint.count("Knight"), reprint.count("Scout")) == (6, 0)


@pytest.mark.parametrize("old", ["first", "output/game"])
def test_added_and_removed_rows(run, game, out, old):
    run("build", game, "--keep", "first")
    edit(game / "units.yaml", "scout: {name: Scout", "ogre: {name: Ogre")
    output = run("diff", old, game).output
    assert "Ogre: added to Units" in output
    assert "Scout: removed from Units" in output
    assert "Card Scout" in text_of(out / "changes/changes.pdf")
    assert "Scout" not in text_of(out / "changes/reprint.pdf")


def test_a_changed_cell_reprints_its_tile_alone_on_its_own_sheet(run, game, out):
    run("build", game)
    edit(game / "game.yaml", '["........"', '[".~......"')
    edit(game / "units.yaml", "Slow", "Heavy")
    assert run("diff", out, game).output.partition("Map tiles\n")[2].startswith("  Land A1: changed\n\n")
    card, back, tile, blank = read_pages(out / "changes/reprint.pdf")
    assert "Heavy" in card.text
    assert (back.text, blank.text) == ("Back", "")
    assert "A1" in tile.text


def test_the_reprint_has_the_old_options_unless_told_otherwise(run, game, out):
    run("build", game, "--paper", "letter", "--backs", "none", "--margin", "8", "--ink", "gray")
    assert "no changes" in run("diff", out, game).output
    edit(game / "units.yaml", "Slow", "Heavy")
    for options, width in ((), 215.9), (("--paper", "a4"), 210):
        assert "Map tiles" not in run("diff", out, game, *options).output
        (page,) = read_pages(out / "changes/reprint.pdf")
        assert min(page.width, page.height) == pytest.approx(width, abs=0.1)


def test_after_only_each_file_is_compared_as_it_was_printed(run, game, out):
    run("build", game)
    edit(game / "units.yaml", "power: 3", "power: 2")
    edit(game / "units.yaml", "Slow", "Heavy")
    run("build", game, "--only", "cards")
    assert "Knight power: 3 → 2" in run("diff", out, game).output
    assert "Card" not in text_of(out / "changes/reprint.pdf")
    run("build", game, "--only", "cards", "--out", "part")
    output = run("diff", "part", game).output
    assert "no changes" in output
    assert "not compared: counters.pdf" in output


@pytest.mark.parametrize("default", ["paper: letter", "ink: low", "margin: 10"])
def test_a_new_print_default_changes_no_map_tile(run, game, out, default):
    run("build", game)
    edit(game / "game.yaml", "title:", f"print: {{{default}}}\ntitle:")
    assert "no changes" in run("diff", out, game).output


def test_an_old_print_default_does_not_override_a_set(run, game, out):
    edit(game / "game.yaml", "title:", "print: {paper: a4}\ntitle:")
    edit(game / "game.yaml", "size: 25", "size: 220\n    print: {paper: a3}")
    run("build", game)
    edit(game / "game.yaml", "paper: a4", "paper: letter")
    edit(game / "units.yaml", "power: 3", "power: 2")
    run("diff", out, game)
    assert "Red Knight" in text_of(out / "changes/reprint.pdf")


def test_after_where_and_draft_only_those_pieces_are_compared(run, game, out):
    run("build", game, "--where", "side=red", "--draft")
    edit(game / "units.yaml", "power: 3", "power: 2")
    run("diff", out, game)
    reprint = text_of(out / "changes/reprint.pdf")
    assert "Red Knight" in reprint
    assert "Blue" not in reprint
    assert "DRAFT" not in reprint


def test_a_kept_baseline_survives_and_is_never_overwritten(run, game, out):
    run("build", game, "--keep", "first")
    edit(game / "units.yaml", "power: 3", "power: 2")
    assert "already kept" in run("build", game, "--keep", "First", status=2).output
    run("build", game, "--keep", "../escape", status=2)
    run("build", game)
    shutil.rmtree(out)
    assert "3 → 2" in run("diff", "first", game).output
    assert "Did you mean 'first'?" in run("diff", "frist", game, status=2).output


def test_the_output_folder_holds_nothing_that_does_not_print(run, game, out, tmp_path):
    run("build", game, "--keep", "first")
    edit(game / "units.yaml", "UNSEEN too", "UNSEEN still")
    edit(game / "units.yaml", "97532", "97533")
    edit(game / "units.yaml", "Slow", "Heavy")
    assert "weight: 97532 → 97533" in run("diff", "first", game).output
    parts = msgspec.msgpack.decode((out / "printed.record").read_bytes())["parts"]
    stored = str([msgspec.msgpack.decode(zlib.decompress(part)) for part in parts.values()])
    stored += (out / "manifest.json").read_text() + text_of(out / "changes/changes.pdf")
    assert "Slow" in stored
    for secret in ("UNSEEN", "COMMENTED", "9753", "86420", "notes", "tier", str(tmp_path)):
        assert secret not in stored


def test_a_replaced_picture_shows_before_and_after(run, make_game, out):
    def png(color):
        Image.new("RGB", (900, 900), color).save(data := io.BytesIO(), "png")
        return data.getvalue()

    game = make_game("pieces: {cards: {front: {image: art.png}}}", {"art.png": png("red")})
    run("build", game)
    (game / "art.png").write_bytes(png("blue"))
    run("diff", out, game)
    colors = {color for _, color in render_pages(out / "changes/changes.pdf")[0].getcolors(1 << 20)}
    assert {(255, 0, 0), (0, 0, 255)} <= colors


def test_a_contest_too_large_to_record_still_shows_its_shifts(run, game, out):
    rows = (f"u{n}: {{name: Unit{n}x, power: 2, armor: 5, count: 1, lore: L}}\n" for n in range(20))
    (game / "units.yaml").write_text(UNITS + "".join(rows))
    run("build", game)
    edit(game / "units.yaml", "power: 3", "power: 2")
    assert "Knight / Scout: 83% → 67%" in run("diff", out, game).output


def test_a_revision_has_the_files_of_its_time(run, game, out):
    commit(game)
    (game / "units.yaml").rename(game / "army.yaml")
    edit(game / "game.yaml", "units.yaml", "army.yaml")
    (game / "rulebook/1.md").unlink()
    (game / "rulebook/2.md").write_text("# Victory\n\nWin.\n")
    output = run("diff", "HEAD", game).output
    assert "Victory: new" in output
    assert "Rules: removed" in output
    assert page_count(out / "changes/changes.pdf") == 1
    assert not (out / "changes/reprint.pdf").exists()


def test_a_repository_runs_no_command_and_a_revision_is_no_option(run, game, tmp_path):
    (game / ".gitattributes").write_text("* filter=mark diff=mark\n")
    commit(game)
    marker = tmp_path / "marker"
    for key in ("core.fsmonitor", "core.pager", "filter.mark.smudge", "diff.mark.textconv"):
        git(game, "config", key, f"touch {marker}")
    assert "no changes" in run("diff", "HEAD", game).output
    for revision in (f"--output={marker}", ":game.yaml", "HEAD..HEAD", "HEAD:rulebook", "x" * 5000):
        run("diff", "--", revision, game, status=2)
    assert not marker.exists()


def test_errors_stop_it_unless_it_is_a_draft(run, game, out):
    run("build", game)
    edit(game / "units.yaml", "Slow", "Slow " * 400)
    assert "--draft" in run("diff", out, game, status=1).output
    run("diff", out, game, "--draft")
    assert "DRAFT" in text_of(out / "changes/reprint.pdf")


def test_a_change_that_does_not_show_reprints_nothing(run, make_game, out):
    game = make_game("pieces: {cards: {front: {draw: {patch: {fill: white, width: 20, height: 20}}}}}")
    run("build", game)
    edit(game / "game.yaml", "width: 20", "width: 30")
    assert "no changes" in run("diff", out, game).output
    edit(game / "game.yaml", "white", "ivory")
    assert "changed, 1 copy" in run("diff", out, game).output
