"""Sentences, true and false, read against Road to War."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rtw_print.build.examine import examine
from rtw_print.bundled import bundled_games
from rtw_print.findings import SourceFile
from rtw_print.referee import checks_in, prose
from rtw_print.referee.check import Case

FALSE = [
    "An Archer has an attack of 7.",
    "Archer has an attack of 7",
    "Cavalry move 8.",
    "Cavalry moves 8 squares.",
    "Cavalry move 8 squares per turn.",
    "The Cavalry can move up to 8 squares.",
    "The Cavalry moves 12 squares.",
    "Cavalry may travel 12 grid spaces a turn.",
    "The Archer's attack is 7.",
    "The Archer’s Attack Damage is seven.",
    "Archers have 7 attack.",
    "The Archer has an attack value of 9.",
    "Infantry have a defense rating of 3.",
    "The Archer only has an attack of 9.",
    "The Archer, with an attack of 9, is deadly.",
    "- Archer - attack 9",
    "Workers cost 15 lumber each.",
    "The Workers cost 15 lumber apiece.",
    "Each Archer costs 20 lumber to train.",
    "It costs 40 lumber to build an Archer.",
    "Spearmen have a reach of 2.",
    "A Spearman has an Attack Range of 2 squares.",
    "The defense of a Gate is 10.",
    "The Small Wall has a Defensive Value of 9.",
    "Infantry defends at 11.",
    "An Archer costs 20 lumber.",
    "An Archer costs 15 ore.",
    "A Catapult costs 20 lumber and 15 stone.",
    "A Worker costs only 5.",
    "For example, an Archer has an attack of 7.",
    "Example: an Archer has attack 7, so it needs a 4.",
    "An Archer has range 7 and attack 7.",
    "An Archer has move 6, range 7, attack 4, and defense 8.",
    "Infantry has a defense of 10 and an Archer has an attack of 7.",
    "An Archer (attack 7) shoots at Infantry (defense 10).",
    "Your Archer (attack 3) shoots at the Infantry (defense 9).",
    "Archer: move 6, range 7, attack 7",
    "- **Archer**: *attack* **7**",
    "Subtract the Archer's attack of 7 from the defense.",
    "## Shooting\nThe Archer has an attack of 7",
    "A Gate has the same defense as a Small Wall.",
    "Gates and Large Walls have the same Defensive Value.",
    "Gates and Small Walls defend alike.",
    "{{ units.archer }} has an attack of 7.",
    "{% claim true %}An Archer has an attack of 7.{% endclaim %}",
    '{{ figure("An Archer has an attack of 7") }}',
    "| Unit | Move | Attack |\n|---|---|---|\n| Archer | 6 | 7 |\n| Worker | 7 | 1 |",
]
TRUE_OR_UNCLEAR = [
    "An Archer has an attack of 3.",
    "Infantry has a defense of 10",
    "A Keep has the same defense as the Ruler.",
    "A Spearman costs 10 lumber + 10 ore.",
    "A Spearman costs 10 ore and 10 lumber.",
    "Cavalry move 10 squares, and charge 5.",
    "An Archer has an attack of {{ units.archer.attack }}.",
    "On a hill, an Archer has an attack of 4.",
    "On a hill an Archer has an attack of 4.",
    "On a hill, the Archer's attack is 4.",
    "On a hill the Archer's attack is 4.",
    "On a hill: an Archer has an attack of 4.",
    "An Archer has an attack of 4 on a hill.",
    "An Archer has an attack of 4, on a hill.",
    "An Archer has an attack of 4, but only on a hill.",
    "On a hill an Archer has an attack of 4 and Infantry has a defense of 11.",
    "An Archer has an attack of 4 (on a hill).",
    "An Archer has an attack of 4 against Cavalry.",
    "The Archer's attack is 4 against Cavalry.",
    "If an Archer has an attack of 7, it needs a 4.",
    "In the first edition the Archer had an attack of 7.",
    "An Archer does not have an attack of 7.",
    "An Archer has an attack of 7?",
    "A veteran Archer has an attack of 4.",
    "A veteran\nArcher has an attack of 4.",
    "An Archer with attack 4 is a veteran.",
    "Two Archers cost 30 lumber.",
    "A Worker and an Archer cost 25 lumber.",
    "A Worker, an Archer and a Gate cost 50 lumber.",
    "The Workers cost 30 lumber.",
    "It costs 15 lumber to build an Archer.",
    "It costs 25 lumber to build an Archer and a Worker.",
    "It costs 30 lumber to build two Archers.",
    "It costs 5 lumber to build an Archer in a forest.",
    "The Archer, with an attack of 4, on a hill, is deadly.",
    "Archer - 1 attack",
    "Each Archer has one attack.",
    "An Archer has 2 attacks.",
    "The Ruler has 1 move per turn.",
    "The Archer rolls 7, so the Archer's attack is 10.",
    "Archers attack 2 times.",
    "Archers attack 2 units.",
    "Archers attack 2 Workers.",
    "An Archer attacks one.",
    "Archers can attack up to 7 squares.",
    "An Archer attacks 5 squares away.",
    "The Cavalry moves 3 squares.",
    "Your Cavalry moves 3 squares and attacks.",
    "Cavalry moves 3 squares toward the river.",
    "The Worker moves one square.",
    "Cavalry may move 5 more squares.",
    "Cavalry may move 3 squares and attack.",
    "Archers have +1 attack.",
    "An Archer has an attack of 3 + 2.",
    "An Archer has a range of 1-7.",
    "An Archer has a range of 1 to 7.",
    "An Archer attacks at 2d6.",
    "An Archer has a range of 5 or more.",
    "A Worker costs 50% of a Spearman.",
    "Keep move 3 for later.",
    "Archer\n\nAttack 7",
    "Archer attack\n2. Roll the dice.",
    "An Archer attacks: 7 is a push.",
    "An Archer attacks: 7.",
    "The Archer's attack: 4 and 5.",
    "Move the Archer 2 squares.",
    "Stone is tough: attack 7.",
    "| Veteran | Move | Attack |\n|---|---|---|\n| Archer | 7 | 4 |\n| Worker | 8 | 2 |",
    "The Archery range is in the woods, by a wooden fountain and a market.",
    "She changed sides, branched off, limbered up and bleached the cavalier's cloak.",
    "![A pile](wood.png) [icon:wood] https://example.com/wood",
    "What??? Really?",
    "Beached ships. Bailing water.",
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prose") / "game"
    shutil.copytree(bundled_games()["road_to_war"], folder, ignore=shutil.ignore_patterns("rulebook"))
    kit = examine(folder).kit

    def read(text):
        file = SourceFile(Path("old.md"), text)
        case = Case(kit, [file])
        remarks = [(check.name, remark) for check in checks_in(prose) for remark in check.judge(case)]
        return [(name, one.place.line, one.place.column) for name, one in remarks if one.place.file is file]

    return read


def test_false_sentences_are_reported_once(read):
    assert not " / ".join(text for text in FALSE if [name for name, *_ in read(text)] != ["wrong-number"])


def test_true_and_unclear_sentences_are_left_alone(read):
    assert not " / ".join(text for text in TRUE_OR_UNCLEAR if read(text))


def test_a_sentence_may_wrap_anywhere(read):
    text = "So far so good. An Archer has an Attack Damage of 7. That is all."
    words = text.split()
    for at in range(1, len(words)):
        found = read(f"{' '.join(words[:at])}\n{' '.join(words[at:])}")
        assert [(name, line) for name, line, _ in found] == [("wrong-number", 2 if at <= 11 else 1)], words[at]


def test_words_are_reported_where_they_stand(read):
    assert read("Take 25 wood.\n\nMove, or\nReplenish. Calvary charge, as calvary do.\nTODO: a Trebuchett") == [
        ("retired-term", 4, 1),
        ("avoided-word", 1, 9),
        ("misspelled-name", 4, 12),
        ("misspelled-name", 4, 31),
        ("misspelled-name", 5, 9),
        ("placeholder", 5, 1),
    ]


PARTS = "Archer Gate lumber attack cost move has an the of is 7 same as and | ( ) , . : 's {{ }} {% \" - \n"


@given(st.lists(st.sampled_from(PARTS.split(" ")), max_size=14))
def test_any_run_of_words_can_be_read(read, parts):
    text = " ".join(parts)
    assert all(1 <= line <= text.count("\n") + 1 for _, line, _ in read(text))


def test_cells_layouts_flows_and_terms_are_read_but_not_rulings(make_game):
    game = make_game("""
        tables:
          robots:
            rows:
              scout:
                speed: 4
                icon: junk
                text: >-
                  It is quick, and finds scrap, not
                  junk. A Scout has speed 5.
        pieces:
          aid: {front: {text: Collect junk}}
        flows:
          turn: {steps: {done: {end: Count your junk.}}}
        terms:
          Scrap: {means: "What others call junk.", avoid: junk}
          Heap: A pile of junk.
        rulings:
          name: {question: "Is it junk?", decision: A Scout has speed 5 no more.}
    """)
    found = [(one.check, one.place.line, one.place.column) for one in examine(game).findings]
    assert found == [
        ("avoided-word", 10, 11),
        ("wrong-number", 10, 35),
        ("avoided-word", 12, 31),
        ("avoided-word", 14, 41),
        ("avoided-word", 17, 19),
    ]
