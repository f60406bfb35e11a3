"""What balance.pdf shows for each kind of game."""

from itertools import combinations
from random import Random

import pdfplumber
import pytest
from pdf_reading import page_count, read_pages, text_of

from rtw_print.bundled import bundled_games

ROBOTS = """
tables:
  robots:
    columns: {power: {better: higher}, armor: {better: higher}, speed: {better: higher}}
    rows: robots.csv
contests:
  shove:
    roles: {actor: robots, rival: robots}
    total: {roll: d6 + actor.power, against: rival.armor, above: win, equal: lose, below: lose}
"""


@pytest.fixture
def report(run, tmp_path):
    def report(game, status=0):
        run("balance", game, "--out", "report", status=status)
        return text_of(tmp_path / "report/balance.pdf")

    return report


def robots(count):
    pick = Random(1).randint
    rows = (f"Robot{n}x,{pick(1, 9)},{pick(1, 3)},{pick(4, 6)},{pick(1, 9)}\n" for n in range(count))
    return {"robots.csv": "name,cost,power,armor,speed\n" + "".join(rows)}


def test_road_to_war_has_every_section(report):
    text = report("road_to_war")
    assert "Archer 17% 83% 42%" in text
    assert "Squares that yield" in text
    assert "Not allowed: only siege engines can break walls and gates" in text
    for words in ("Cost against strength", "Attacker: +1 Attack", "Rome 25 25 25", "worse-buy", "Why it stays"):
        assert words in text


@pytest.mark.parametrize("name", [name for name in bundled_games() if name != "road_to_war"])
def test_every_kind_of_contest_is_charted(report, name):
    text = report(name)
    assert "Each cell is the" in text
    assert "None" not in text


def test_an_odd_chart_shares_the_last_row(report, make_game, tmp_path):
    report(make_game(ROBOTS, robots(8)))
    page = next(
        page for page in read_pages(tmp_path / "report/balance.pdf") if "The spread of each stat Robots" in page.text
    )
    titles = [[word for word in page.words if word.text == stat][-1] for stat in ("Power", "Armor", "Speed")]
    assert len({round(title.y) for title in titles}) == 1


def test_tables_with_one_chart_share_a_row(report, make_game):
    files = {
        f"{name}.csv": "name,power\n" + "".join(f"Row {n},{n % 3}\n" for n in range(8)) for name in ("cats", "dogs")
    }
    game = "tables: {cats: cats.csv, dogs: dogs.csv}\npieces: {cats: {each: cats}, dogs: {each: dogs}}"
    text = report(make_game(game, files))
    assert all(words in text for words in ("Cats and dogs", "Cats · Power: how many", "Dogs · Power: how many"))


def test_what_a_point_buys(report, make_game):
    text = report(make_game(ROBOTS, robots(6)))
    assert "Actor: +1 Power +16.7%" in text
    assert "Rival: +1 Armor −16.7%" in text
    assert "No effect on these odds: Speed" in text
    assert "Regions" not in text


@pytest.mark.parametrize("count", [24, 120])
def test_no_words_overlap_and_large_tables_stay_short(report, make_game, tmp_path, count):
    text = report(make_game(ROBOTS, robots(count)))
    assert ("24 × 16 of 120 × 120" in text) == (count == 120)
    assert page_count(tmp_path / "report/balance.pdf") <= 7
    with pdfplumber.open(tmp_path / "report/balance.pdf") as pdf:
        for page in pdf.pages:
            level = [char for char in page.chars if abs(char["matrix"][1]) < 0.01 and char["text"] != " "]
            for a, b in combinations(level, 2):
                assert abs(a["top"] - b["top"]) > 5 or min(a["x1"], b["x1"]) - max(a["x0"], b["x0"]) < 0.5


def test_a_plain_deck_gets_each_stat_against_cost(report, make_game):
    rows = "".join(f"Card{n},{n % 5},{n % 5 + 9 * (n == 7)},Words\n" for n in range(20))
    deck = {"deck.csv": "name,cost,might,text\n" + rows}
    text = report(make_game("tables: {deck: deck.csv}\npieces: {cards: {each: deck, front: {text: A}}}", deck))
    assert "Cost: how many at each" in text
    assert "Card7 (11 for 2)" in text
    assert "Odds" not in text


def test_errors_are_in_the_report_and_the_status(report, make_game, tmp_path):
    text = report(make_game('pieces: {cards: {front: {text: "\U00013000"}}}'), status=1)
    assert "missing-glyph" in text
    assert "nothing to chart" in text
    assert str(tmp_path) not in text


def test_it_writes_beside_the_build_and_gives_the_same_bytes(run, make_game, tmp_path):
    game, file = make_game(ROBOTS, robots(6)), tmp_path / "output/game/balance/balance.pdf"
    run("balance", game)
    first = file.read_bytes()
    run("balance", game)
    assert file.read_bytes() == first


def test_a_contest_past_the_limit_is_sampled(report, make_game):
    text = report(make_game(ROBOTS, robots(250)), status=1)
    assert "even sample" in text
    assert "Each cell is the" in text
