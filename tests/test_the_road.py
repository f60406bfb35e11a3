import json

import pypdfium2
import pytest
from pdf_reading import page_texts

POINTS_A_MM = 72 / 25.4
HALF_CARD = 42
# A Road card's "Provisional" is centered this far below the middle of the card.
MARK_BELOW_MIDDLE = 12.7
PAVING = (0xF1, 0xE2, 0xB8)
ROAD_PAGES = 16


@pytest.fixture(scope="module")
def kit(built):
    return built("the_road", "--paper", "letter")


def card_middles(page):
    """In mm from the bottom left of a page of Road cards."""
    text = page.get_textpage()
    search = text.search("Provisional")
    while found := search.get_next():
        text.count_rects(*found)
        left, bottom, right, top = (side / POINTS_A_MM for side in text.get_rect(0))
        yield (left + right) / 2, (bottom + top) / 2 + MARK_BELOW_MIDDLE


def card_text(page, x, y):
    box = (x - HALF_CARD, y - HALF_CARD, x + HALF_CARD, y + HALF_CARD)
    return " ".join(page.get_textpage().get_text_bounded(*(side * POINTS_A_MM for side in box)).split())


def test_the_referee_finds_nothing(run):
    assert json.loads(run("check", "the_road", "--strict", "--format", "json").output) == []


def test_the_hero_fight_has_exact_odds(run):
    (fight,) = json.loads(run("odds", "the_road", "hero_fight", "--format", "json").output)["matchups"]
    assert fight["outcomes"] == {"attacker_lands": "180/241", "defender_lands": "125/1446", "blocked": "1/6"}


def test_one_flow_gives_the_chart_and_the_odds(run, kit, copy_game, tmp_path):
    before = " ".join(page_texts(kit / "rulebook.pdf"))
    assert "180/241" in before
    assert "Counter. The defender" in before

    no_counter = ("flows.yaml", "Hit: {to: counter,", "Hit: {to: block_counter,")
    text = (copy_game("the_road") / "flows.yaml").read_text("utf-8")
    counter = text[text.index("    counter:\n") : text.index("    block_counter:\n")]
    run("build", copy_game("the_road", no_counter, ("flows.yaml", counter, "")), "--only", "rulebook", "--out", "out")
    after = " ".join(page_texts(tmp_path / "out/rulebook.pdf"))
    assert "55/91" in after  # 11/36 against 25/36 x 1/6, and then 5/6 unblocked.
    assert "Counter. The defender" not in after


def test_48_different_roads_each_have_their_own_trouble(kit):
    roads, troubles = set(), set()
    with pypdfium2.PdfDocument(kit / "road-cards.pdf") as pdf:
        for number in range(0, ROAD_PAGES, 2):
            front, back = pdf[number], pdf[number + 1]
            for x, y in card_middles(front):
                roads.add(card_text(front, x, y))
                troubles.add(card_text(back, back.get_width() / POINTS_A_MM - x, y))
    assert len(roads) == len(troubles) == 48
    assert all(part in trouble for trouble in troubles for part in ("MARCH", "ARRIVE", "SPECIAL EVENT"))


def test_roads_reach_the_middle_of_every_edge(kit):
    sides = [(HALF_CARD, 0), (-HALF_CARD, 0), (0, HALF_CARD), (0, -HALF_CARD)]
    colors = []
    with pypdfium2.PdfDocument(kit / "road-cards.pdf") as pdf:
        for number in range(0, ROAD_PAGES, 2):
            picture = pdf[number].render(scale=2 / POINTS_A_MM).to_pil().convert("RGB")
            for x, y in card_middles(pdf[number]):
                colors += [picture.getpixel((2 * (x + dx), picture.height - 2 * (y + dy))) for dx, dy in sides]
    assert colors == [PAVING] * 48 * 4


def test_three_decks_of_30_fill_ten_sheets(kit):
    pages = page_texts(kit / "cards.pdf")
    backs = " ".join(pages[1::2])
    assert len(pages) == 20
    assert [backs.count(deck) for deck in ("Monument", "Upgrade", "Event")] == [30, 30, 30]
    assert " ".join(pages[::2]).count("Cost") == 30 + 2 * 30 + 30


def test_a_trouble_that_gives_no_warning_is_refused(run, copy_game):
    game = copy_game("the_road", ("troubles.yaml", "red: 3 south", "red: 4 south"))
    findings = json.loads(run("check", game, "--format", "json", status=1).output)
    assert {finding["check"] for finding in findings} == {"broken-rule", "false-claim"}
