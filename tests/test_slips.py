"""Small slips in a game's files that would otherwise print something wrong without a word."""

import json

import pytest
from pdf_reading import text_of

UNITS = "tables: {units: {rows: {orc: {name: Orc, attack: 3}, elf: {name: Elf, attack: 2}}}}\n"


@pytest.fixture
def findings(run, make_game):
    def findings(game_yaml, status):
        return json.loads(run("check", make_game(UNITS + game_yaml), "--format", "json", status=status).output)

    return findings


@pytest.mark.parametrize(
    "box",
    [
        "top: 95, height: 5",
        "left: 58, width: 50",
        "right: 60, width: 40, align: right",
        "bottom: -3, height: 6, rotate: 180",
    ],
)
def test_text_off_the_edge_is_an_error(findings, box):
    [found] = findings(f"pieces: {{one: {{front: {{draw: {{note: {{text: Attack 7, {box}}}}}}}}}}}", 1)
    assert found["check"] == "cut-text"


def test_a_box_may_overhang_if_its_text_does_not_or_is_waived(findings):
    assert not findings("pieces: {one: {front: {draw: {note: {text: Attack, left: 30, width: 50}}}}}", 0)
    overhanging = "pieces: {one: {each: units, front: {draw: {note: {text: '{{ name }}', top: 95, height: 5}}}}}\n"
    assert not findings(overhanging + "waivers: [{check: cut-text, subject: one, reason: Decoration.}]", 0)


def test_a_rule_whose_where_matches_nothing_warns(findings):
    [found] = findings("rules: {weak: {each: units, where: name == 'orc', check: attack < 3}}", 0)
    assert (found["check"], found["line"]) == ("empty-where", 3)


def test_a_misspelled_name_under_with_warns(findings):
    found = findings("pieces: {one: {each: units, with: {txt: Hello, colour: red, spare: 1}}}", 0)
    assert [finding["hint"] for finding in found] == ["Did you mean 'text'?", "Did you mean 'color'?"]


def test_a_card_sized_in_inches_without_saying_so(findings):
    [found] = findings("pieces: {one: {each: units, size: 2.5 x 3.5}}", 1)
    assert "write 2.5 x 3.5 in" in found["hint"]


@pytest.mark.parametrize(
    ("check", "advice"), [("attack <> 3", "!="), ("attack > 1 AND attack < 9", "small letters"), ("attack = 3", "==")]
)
def test_spreadsheet_habits_get_advice(findings, check, advice):
    [found] = findings(f"rules: {{fair: {{each: units, check: {check}}}}}", 1)
    assert advice in found["message"] + found["hint"]
    assert "line 1" not in found["hint"]


@pytest.mark.parametrize(
    ("outcomes", "success"),
    [
        ("below: hit, equal: hit, above: miss", "hit"),
        ("above: miss, equal: hit, below: hit", "hit"),
        ("below: loss, equal: tie, above: victory", "victory"),
        ("below: repelled, equal: repelled, above: captured", "captured"),
        ("below: fail, equal: stalemate, above: breach", "breach"),
        ("above: routs, equal: pass, below: pass", "pass"),
        ("above: fail, equal: shaken, below: holds", "holds"),
    ],
)
def test_success_is_the_higher_roll_unless_the_names_say_otherwise(run, make_game, outcomes, success):
    game = make_game(
        f"{UNITS}contests: {{test: {{roles: {{unit: units}}, total: {{roll: d6, against: unit.attack, {outcomes}}}}}}}"
    )
    assert json.loads(run("odds", game, "test", "--format", "json").output)["success"] == [success]


def test_chapters_come_in_the_order_that_a_file_manager_shows(run, make_game):
    chapters = {"rulebook/10-c.md": "Third.", "rulebook/2-a.md": "First.", "rulebook/3-B.MD": "Second."}
    run("build", make_game("title: Order", chapters), "--out", "out")
    assert [word for word in text_of("out/rulebook.pdf").split() if word in chapters.values()] == [
        "First.",
        "Second.",
        "Third.",
    ]


def test_a_name_that_leads_outside_is_refused_though_the_art_folder_would_lead_it_back(run, make_game):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
    game = make_game("pieces: {one: {front: {image: ../a.svg}}}", {"a.svg": art, "art/b.svg": art})
    assert "[outside-folder]" in run("check", game, status=1).output
