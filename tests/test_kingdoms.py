"""The bundled game Kingdoms, read back from its PDFs."""

import json
import re
from math import sqrt

import pdfplumber
import pytest
from pdf_reading import read_pages, text_of

BLANK_BUILDINGS = [
    "Apothecary Guild",
    "Armory",
    "Brothel",
    "Caravan Route",
    "Cathedral/Grand Temple",
    "Explorers Guild",
    "Horse Breeders",
    "Lighthouse",
    "Port Defenses",
    "Stables",
    "Trading Dock",
]


@pytest.fixture(scope="module")
def kit(built):
    return built("kingdoms", "--paper", "letter")


def test_passes_the_strict_referee(run):
    assert json.loads(run("check", "kingdoms", "--strict", "--format", "json").stdout) == []


def test_without_waivers_the_referee_finds_the_blank_buildings(run, copy_game):
    game = copy_game("kingdoms", ("game.yaml", "waivers: waivers.yaml\n", ""))
    findings = json.loads(run("check", game, "--strict", "--format", "json", status=1).stdout)
    assert sorted(finding["message"] for finding in findings) == [f"{name} has no effect" for name in BLANK_BUILDINGS]


def test_starting_options(kit):
    rules = text_of(kit / "rulebook.pdf")
    # Cities, towns, villages, people, units, building levels and trade value.
    assert "Option One 1 3 3 255,000 12 5 19" in rules
    assert "Option Two 1 0 10 200,000 13 2 17" in rules
    assert "Option Three 2 1 0 330,000 8 5 17" in rules


def test_starting_options_follow_the_settlements(run, copy_game, tmp_path):
    game = copy_game("kingdoms", ("settlements.yaml", "population: 30,000", "population: 40,000"))
    run("build", game, "--only", "rulebook", "--out", tmp_path / "out")
    assert "Option One 1 3 3 285,000" in text_of(tmp_path / "out" / "rulebook.pdf")


def test_every_tradition_and_building_has_a_card(kit):
    cards = text_of(kit / "cards.pdf")
    assert [cards.count(f"Level {level} building") for level in (1, 2, 3)] == [18, 22, 3]
    assert len(re.findall(r"\bTradition\b", cards)) == 2 * 11
    assert cards.count("Cannot be built") == 11
    assert cards.count("Provisional price") == 43 - 11


def test_templates_match_the_maps_hexes(kit):
    with pdfplumber.open(kit / "map.pdf") as pdf:
        spots = {word["text"]: word["top"] for word in pdf.pages[1].extract_words()}
    step = (spots["0304"] - spots["0303"]) * 25.4 / 72
    hexes = [
        fill
        for page in read_pages(kit / "templates.pdf")
        for fill in page.filled("#ffffff")
        if sorted(fill.size) == pytest.approx([step, step * 2 / sqrt(3)], abs=0.02)
    ]
    assert len(hexes) == 19 + 7 + 1 + 37  # City, town, village and spacing.


def test_every_sheet_can_be_filled_in(kit):
    with pdfplumber.open(kit / "sheets.pdf") as pdf:
        pages = [[field.resolve()["T"] for field in page.page_obj.annots] for page in pdf.pages]
    names = [name for page in pages for name in page]
    assert len(pages) == 9
    assert all(len(page) > 30 for page in pages)
    assert len(set(names)) == len(names)


def test_a_test_passes_on_the_stat_or_less(run):
    (matchup,) = json.loads(run("odds", "kingdoms", "test", "stat=6", "--format", "json").stdout)["matchups"]
    assert matchup["outcomes"] == {"fail": "2/5", "pass": "3/5"}
