"""The flagship's kit, read back from its PDFs."""

import json
import os
import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from pdf_reading import page_texts, read_pages, render_pages, text_of
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from rtw_print.color import luminance
from rtw_print.scene import leaves

REFERENCES = Path(__file__).with_name("references")


@pytest.fixture(scope="module")
def kit(built):
    return built("road_to_war")


def test_with_no_game_in_sight_build_takes_this_one(run, tmp_path):
    assert "the bundled game road_to_war" in run("build", "--only", "assembly").output
    assert (tmp_path / "output/road_to_war/assembly.pdf").is_file()


def test_games_lists_it(run):
    assert "Road to War!" in run("games").output


def test_the_kit_is_whole_and_small(kit):
    extras = {"map-blank", "map-poster", "map-blank-poster", "terrain-tiles"}
    assert {file.stem for file in kit.glob("*.pdf")} == {"counters", "map", "cards", "rulebook", "assembly"} | extras
    assert sum(file.stat().st_size for file in kit.iterdir()) < 5_000_000


def test_every_counter_is_printed_on_both_sides(kit):
    words = Counter(re.findall("[A-Za-z]+", text_of(kit / "counters.pdf")))
    faces = {"Ruler": 4, "Worker": 40, "Infantry": 40, "Spearman": 40, "Archer": 40, "Cavalry": 40}
    faces |= {"Ram": 20, "Oil": 20, "Catapult": 20, "Trebuchet": 20, "Small": 36, "Large": 72, "Gate": 24}
    assert {name: words[name] / 2 for name in faces} == faces
    assert (words["Harvested"], words["Keep"], words["Salvage"]) == (200, 4, 80 + 132)
    assert (words["Charged"], words["Newly"], words["Breached"], words["Acted"]) == (20, 20, 4, 204 + 44)


def test_harvested_markers_are_pale(bundled_kit):
    backs = {piece.back for piece in bundled_kit("road_to_war").pieces if piece.set.id == "faction_markers"}
    assert len(backs) == 4
    for back in backs:
        fills = [node.fill for node, _ in leaves([back.drawing]) if getattr(node, "fill", None)]
        assert [fill for fill in fills if luminance(fill) < 0.7] == ["#6b655c"]  # the cross


def test_the_cards_the_aids_and_the_rulebook_print_the_same_rolls(run, kit):
    cards, rulebook = text_of(kit / "cards.pdf"), page_texts(kit / "rulebook.pdf")[-1]
    rolls = defaultdict(list)
    for one in json.loads(run("odds", "road_to_war", "attack", "--format", "json").stdout)["matchups"]:
        form = "no" if not one["allowed"] else "({}+)" if one["condition"] else "{}+"
        rolls[one["roles"]["attacker"].replace("_", " ").title()].append(form.format(one["needs"]))
    assert " ".join(rolls["Cavalry"]) == "9+ 4+ 7+ 6+ 5+ 6+ (7+) no (7+) (6+) no no no 9+"
    targets = [*rolls, "Small Wall", "Large Wall", "Gate", "Keep"]
    for attacker, line in rolls.items():
        chart_row = " ".join([attacker, *line])
        assert (cards.count(chart_row), rulebook.count(chart_row)) == (4, 1)
        assert " ".join(f"{target} {roll}" for target, roll in zip(targets, line, strict=True)) in cards
    assert cards.count("; Oil only from a wall") == 5  # the foot units


def test_every_summary_gives_both_ways_to_win(kit):
    pages = page_texts(kit / "rulebook.pdf")
    assert "no units and no means to build one" in pages[2]
    assert "Attack chart" in pages[-1]
    assert "no rival with a unit or the means to build one" in pages[-1]
    assert text_of(kit / "cards.pdf").count("You also win if no rival has a unit") == 4


def test_every_sheet_to_cut_says_what_it_is(kit):
    for name in ("counters", "map", "terrain-tiles"):
        for text in page_texts(kit / f"{name}.pdf"):
            assert "Road to War! v2.0" in text
            assert "ruler" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_duplex_backs_land_on_16_mm_fronts(run, tmp_path, paper):
    options = "--only counters --backs long-edge --where faction=rome --where id=archer"
    run("build", "road_to_war", "--paper", paper, "--out", tmp_path, *options.split())
    front, back = read_pages(tmp_path / "counters.pdf")
    # An attack disc and the back's panel each lie 1.2 mm inside their counter.
    discs = [fill for fill in front.filled("#ffffff") if fill.size == pytest.approx((4.2, 4.2), abs=0.01)]
    panels = back.filled("#fbf8f0")
    fronts = sorted((round(disc.left - 1.2, 2), round(disc.bottom + 1.2, 2)) for disc in discs)
    assert len(panels) == 10
    for panel in panels:
        assert panel.size[0] + 2.4 == pytest.approx(16, abs=0.01)
        behind = back.width - panel.right - 1.2, panel.bottom + 1.2
        assert any(corner == pytest.approx(behind, abs=0.02) for corner in fronts)


def test_two_players_can_print_two_factions(run, tmp_path):
    run("build", "road_to_war", "--only", "counters", "--where", "faction=rome,persia", "--out", tmp_path)
    text = text_of(tmp_path / "counters.pdf")
    assert (text.count("Archer"), text.count("Large Wall")) == (40, 144)
    assert "Greece" not in text
    assert "Iberia" not in text


def test_one_edit_changes_the_counter_the_card_and_the_rulebook(run, copy_game, kit, tmp_path):
    game = copy_game("road_to_war", ("engines.yaml", "range: 13", "range: 17"))
    run("build", game, "--only", "counters,cards,rulebook", "--out", tmp_path / "new")
    for name, shown in (
        ("counters", "Catapult {} 3 10"),
        ("cards", "up to {} squares"),
        ("rulebook", "up to {} squares"),
    ):
        before, after = text_of(kit / f"{name}.pdf"), text_of(tmp_path / f"new/{name}.pdf")
        assert shown.format(13) in before
        assert shown.format(13) not in after
        assert shown.format(17) in after


def test_the_rulebook_works_its_examples_from_the_tables(kit):
    text = text_of(kit / "rulebook.pdf")
    assert "The number to beat is 10 − 3 = 7. A roll of 8 or more removes the Infantry" in text
    assert "leaves 15 Lumber and 25 Stone" in text
    assert "place one Ruler, one Worker and one Infantry" in text
    assert "Worker 10 Lumber Battering Ram 10 Lumber + 10 Ore Small Wall 25 Stone" in text
    for designer in ("Jeff Nalewyko", "John Beck", "Christopher Harris", "Joshua Collin"):
        assert designer in text
    assert len([item for item in PdfReader(kit / "rulebook.pdf").outline if not isinstance(item, list)]) >= 14


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_flowchart_shares_a_page_with_its_chapters_opening(run, tmp_path, paper):
    run("build", "road_to_war", "--only", "rulebook", "--paper", paper, "--out", tmp_path)
    pages = page_texts(tmp_path / "rulebook.pdf")
    for opening, question in {
        "Lay out the map": "Is there a tie for highest?",
        "Play goes clockwise": "What do you do next?",
        "Only units move": "Is the piece a siege engine?",
        "Choose a target": "What was the target?",
        "only Workers collect them": "There is nothing to harvest.",
        "Building takes no action": "What are you building?",
        "one piece of adjacent rubble": "Is it rubble?",
    }.items():
        assert [question in page for page in pages if opening in page] == [True]


@pytest.mark.parametrize(
    "edit",
    [
        ("engines.yaml", "range: 13", "range: 8"),
        ("engines.yaml", "range: 13", "range: 19"),
        ("engines.yaml", "20 lumber + 10 stone", "20 lumber + 20 stone + 20 ore"),
        ("units.yaml", "cost: 10 ore", "cost: 10 stone"),
        ("units.yaml", "attack: 4", "attack: 3"),
        ("units.yaml", "attack: 4\n  defense: 9", "attack: 4\n  defense: 10"),
    ],
)
def test_an_edit_that_leaves_every_sentence_true_gives_no_error(run, copy_game, edit):
    run("check", copy_game("road_to_war", edit))


def test_one_run_reports_every_mistake_in_the_data(run, copy_game):
    edits = [
        ("units.yaml", "attack: 3", "atack: 3"),
        ("units.yaml", "move: 10", "move: ten"),
        ("units.yaml", "defense: 7", "defense: -7"),
        ("engines.yaml", "20 lumber", "20 lumbr"),
        ("engines.yaml", "  range: 20\n", "  range: 20\n  range: 21\n"),
        ("game.yaml", "subtitle:", "subtitel:"),
    ]
    output = run("check", copy_game("road_to_war", *edits), status=1).output
    for expected in (
        "'attack'?",
        "'ten' is not a number",
        "below the minimum",
        "'lumber'?",
        "set twice",
        "'subtitle'?",
    ):
        assert expected in output
    assert "|   move: ten\n" in output


@pytest.mark.parametrize(
    ("name", "file", "where"), [("counter", "counters", "id=catapult"), ("card", "cards", "id=cavalry")]
)
def test_pieces_look_as_they_did(run, tmp_path, name, file, where):
    """Set UPDATE_REFERENCES=1 to accept a new look, after looking at it."""
    options = f"--only {file} --backs none --where {where} --where faction=rome"
    run("build", "road_to_war", "--out", tmp_path, *options.split())
    (page,) = render_pages(tmp_path / f"{file}.pdf", 5)
    colored = page.convert("HSV").getchannel("S").point(lambda saturation: 255 * (saturation > 40))
    printed = page.crop(colored.getbbox())
    reference = REFERENCES / f"{name}.png"
    if os.environ.get("UPDATE_REFERENCES"):
        printed.quantize(48).save(reference, optimize=True)
    with Image.open(reference) as expected:
        assert printed.size == expected.size
        difference = ImageChops.difference(printed, expected.convert("RGB")).convert("L")
    assert ImageStat.Stat(difference.point(lambda level: 255 * (level > 64))).mean[0] < 0.1


@pytest.mark.parametrize(
    ("edit", "check"),
    [
        (("map.yaml", ".TTT..", ".TTT."), "ragged-rows"),
        (("contests.yaml", "roll: attack_dice", "roll: atack_dice"), "unknown-name"),
        (("engines.yaml", "  range: 2\n", ""), "missing-number"),
    ],
)
def test_one_mistake_is_one_error(run, copy_game, edit, check):
    findings = json.loads(run("check", copy_game("road_to_war", edit), "--format", "json", status=1).stdout)
    assert [finding["check"] for finding in findings if finding["severity"] == "error"] == [check]


def test_terrain_tiles_share_their_cuts(built):
    """With a gutter round each, they would take a third page."""
    assert len(page_texts(built("road_to_war") / "terrain-tiles.pdf")) == 2
