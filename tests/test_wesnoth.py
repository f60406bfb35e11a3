"""Wesnoth's kit, read back from its PDFs."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from pdf_reading import ink_used, page_texts, read_pages, render_pages
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from rtw_print.build.examine import examine

ISLANDS = ["Gull Rock", "Long Sorrow", "Tinker’s Holm", "Saltmarch", "Old Tooth", "Wrecker’s Rest"]


@pytest.fixture(scope="module")
def kit(built):
    return built("wesnoth", "--paper", "letter")


def adepts(run, *roles):
    output = run("odds", "wesnoth", "exchange", "attacker=dark_adept", "target=dark_adept", *roles, "--format", "json")
    return json.loads(output.output)["matchups"]


def test_the_referee_finds_nothing(run):
    assert json.loads(run("check", "wesnoth", "--strict", "--format", "json").output) == []


def test_two_adepts_fight_on_grass(run):
    kills = {one["roles"]["weapon"]: one["outcomes"]["attacker_kills"] for one in adepts(run, "terrain=grass")}
    assert kills == {"staff": "1156138651003/10030613004288", "dark_missile": "727331/995328"}


def test_terrain_changes_the_chance_to_hit(run):
    in_36 = {one["roles"]["terrain"]: Fraction(one["hit"]) * 36 for one in adepts(run, "weapon=staff")}
    given = {"swamp": 30, "water": 26, "grass": 21, "hill": 15, "village": 10, "castle": 10, "keep": 6}
    assert in_36 == given | {"woods": 15, "mountain": 10}


def test_the_adepts_card_has_the_given_numbers_and_its_back_the_leaders(kit):
    cards = " ".join(page_texts(kit / "cards.pdf"))
    assert "1 Dark Adept Cost 7 Health 14 Move 7 Defense +1" in cards
    assert "Dark Missile R3 +5 +4 Staff M4 +2 +0" in cards
    assert "Chance to hit a foe with Defense +1 Foe’s terrain R3 M4" in cards
    assert "Swamp 100% 83% Water 97% 72% Grass 92% 58% Hill, Woods 83% 42%" in cards
    assert "Dark Missile R3 +6 +5 Staff M4 +3 +1" in cards
    assert (cards.count("Provisional numbers"), cards.count("The author’s numbers")) == (11 * 4, 4)


def test_every_counter_has_its_box_on_a_sheet(kit):
    tags = [f"{number}{letter}" for number in range(1, 7) for letter in "ABC"]
    words = Counter(" ".join(page_texts(kit / "counters.pdf")).split())
    assert {words[tag] for tag in tags} == {4 * 2}
    assert words["Done"] == 4 * (len(tags) + 6)
    fields = Counter(field["/TU"] for field in PdfReader(kit / "sheets.pdf").get_fields().values())
    assert (
        {fields[f"Health of {tag}"] for tag in tags} == {fields["Starting gold"], fields["Gold left, turn 24"]} == {4}
    )


def test_each_island_is_one_black_and_white_page(kit):
    for name, text in zip(ISLANDS, page_texts(kit / "map.pdf"), strict=True):
        assert name in text
        assert "10 × 12 squares of 19 mm" in text
    for page in render_pages(kit / "map.pdf"):
        red, green, blue = page.convert("RGB").split()
        assert not ImageChops.difference(red, green).getbbox()
        assert not ImageChops.difference(red, blue).getbbox()


def test_low_ink_leaves_the_sea_white(built, kit):
    assert ink_used(built("wesnoth", "--only", "map", "--ink", "low") / "map.pdf", 2) < 0.8 * ink_used(
        kit / "map.pdf", 2
    )


def test_water_is_far_darker_than_grass(kit, bundled_kit):
    board = bundled_kit("wesnoth").boards["gull_rock"]
    page, labels = render_pages(kit / "map.pdf", 4)[0].convert("L"), read_pages(kit / "map.pdf")[0]
    left, top = labels.word("A").x + 0.7, labels.word("2").y - 19 - 0.7  # the middle of cell A1

    def ink(column, row):
        x, y = left + 19 * column, top + 19 * row
        return 1 - ImageStat.Stat(page.crop([4 * mm for mm in (x - 5, y - 5, x + 5, y + 5)])).mean[0] / 255

    water, grass = (
        [ink(*cell) for cell in board.cells if board.terrain_at(cell) == kind] for kind in ("water", "grass")
    )
    assert min(water) > 0.12 > 2 * max(grass)


def test_other_seeds_give_other_playable_islands(run, copy_game):
    copies = "".join(f"isle_{n}: {{<<: *island, generate: {{<<: *recipe, seed: {n * 977}}}}}\n" for n in range(1, 41))
    game = copy_game("wesnoth", ("islands.yaml", "long_sorrow:", copies + "long_sorrow:"))
    examined = examine(game)
    assert not list(examined.report)
    boards = examined.kit.boards.values()
    assert len({tuple(board.land.cells.values()) for board in boards}) == 46
    for board in boards:
        land = [cell for cell in board.cells if board.terrain_at(cell) != "water"]
        villages = [cell for cell in land if board.terrain_at(cell) == "village"]
        assert len(board.grid.groups(land)) == 1
        assert all(0 < column < 9 and 0 < row < 11 for column, row in land)
        assert len(villages) == 6
        assert not any(other in board.neighbors(one) for one, other in combinations(villages, 2))
        castle_sites = board.grid.groups([cell for cell in land if cell not in villages])
        assert max(map(len, castle_sites)) >= 7
