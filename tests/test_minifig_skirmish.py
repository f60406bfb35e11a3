import json

import pytest
from pdf_reading import read_pages

GAME = "minifig_skirmish"


@pytest.fixture(scope="module")
def kit(built):
    return built(GAME, "--paper", "letter")


def attacks(run, *roles):
    return json.loads(run("odds", GAME, "attack", *roles, "--format", "json").stdout)["matchups"]


def findings(run, folder):
    return json.loads(run("check", folder, "--strict", "--format", "json", status=1).stdout)


def test_it_passes_a_strict_check(run):
    assert "0 errors, 0 warnings" in run("check", GAME, "--strict").output


def test_swordsman_against_spearman(run):
    (attack,) = attacks(run, "attacker=swordsman", "target=spearman")
    assert attack["outcomes"] == {"1": "49/144", "2": "35/72", "3": "25/144"}


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "mean"),
    [
        ("lancer", "archer", "open", "17/12"),
        ("lancer", "archer", "charge", "41/12"),
        ("axeman", "spearman", "open", "17/12"),
        ("crossbowman", "archer", "open", "17/12"),
        ("crossbowman", "archer", "cover", "17/12"),
        ("archer", "archer", "cover", "5/6"),
        ("pikeman", "lancer", "open", "17/6"),
        ("pikeman", "swordsman", "mounted_target", "17/6"),
        ("two_handed_swordsman", "spearman", "open", "17/6"),
        ("two_handed_swordsman", "lancer", "open", "11/6"),
    ],
)
def test_abilities_and_situations_change_the_dice(run, attacker, target, situation, mean):
    (attack,) = attacks(run, f"attacker={attacker}", f"target={target}", f"situation={situation}")
    assert attack["mean"] == mean


def test_without_waivers_the_axeman_is_a_worse_buy(run, copy_game):
    (finding,) = findings(run, copy_game(GAME, ("game.yaml", "waivers: waivers.yaml\n", "")))
    assert finding["check"] == "worse-buy"
    assert finding["message"].startswith("Axeman is a worse buy than Swordsman")


def test_the_referee_checks_points_and_officers(run, copy_game):
    too_dear = ("armies.yaml", "[standard_bearer,", "[standard_bearer, spearman,")
    two_officers = ("armies.yaml", "[officer, shield_guard, crossbowman,", "[officer, officer,")
    points, officers = findings(run, copy_game(GAME, too_dear, two_officers))
    assert "Company breaks the rule army_points: points is 1060" in points["message"]
    assert "The Harbor Watch breaks the rule one_officer" in officers["message"]
    assert points["severity"] == officers["severity"] == "error"


def test_army_cards_are_filled_from_the_lists(kit):
    text = " ".join(page.text for page in read_pages(kit / "army-cards.pdf"))
    for line in ("1000 points", "Archer 3 2 1 24 6 7", "Spearman d 2 2 2 8 7", "Lancer II 2 2 2 11 10"):
        assert line in text
    assert text.count("Army card") == 3


def test_rulers_are_true_to_scale(kit):
    (page,) = read_pages(kit / "rulers.pdf")

    def spots(number):
        return [word for word in page.words if word.text == number]

    # Both numbers are the same width, so they start as far apart as their steps do.
    pairs = zip(spots("12"), spots("21"), strict=True)
    steps = sorted(abs(complex(far.x - near.x, far.y - near.y)) / 9 for near, far in pairs)
    assert steps == pytest.approx([8, 8, 8, 10, 10, 10], abs=0.01)
