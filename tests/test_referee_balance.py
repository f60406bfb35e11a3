"""Dominance, prices and change-making, against plain enumeration where there is a short cut."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rtw_print.build.examine import examine
from rtw_print.bundled import bundled_games
from rtw_print.referee.comparing import _at_least_as_good, dominance, price, strength
from rtw_print.referee.money import Change
from rtw_print.referee.vision import distance

SKIRMISH = """
    economy: {price: points}
    balance: {abilities: aura}
    tables:
      units:
        columns: {attack: {better: higher}, defense: {better: higher}}
        rows:
          spearman: {points: 60, attack: 2, defense: 2}
          swordsman: {points: 100, attack: 3, defense: 2}
          axeman: {points: 125, attack: 2, defense: 2, piercing: 1}
          lancer: {points: 150, attack: 2, defense: 2, charge: 2}
          drummer: {points: 125, attack: 1, defense: 1, aura: Friends gain morale.}
    contests:
      attack:
        roles: {attacker: units, target: units, situation: {from: [open, charge], default: open}}
        pools:
          attack: attacker.attack + (attacker.charge if situation == 'charge' else 0)
          defense: target.defense - attacker.piercing
          ties: block
"""


def outdone(game):
    return [(found.worse.id, found.better.id) for found in dominance(examine(game).case)]


def test_the_odds_judge_the_abilities_that_they_see(make_game):
    assert outdone(make_game(SKIRMISH)) == [("axeman", "swordsman")]
    assert outdone(make_game(SKIRMISH.replace("piercing: 1", "piercing: 2"))) == []
    assert ("drummer", "spearman") in outdone(make_game(SKIRMISH.replace("{abilities: aura}", "{}")))


def test_of_two_equals_only_the_later_is_reported(make_game):
    rows = "{first: {cost: 2, speed: 3, icon: star}, second: {cost: 2, speed: 3, icon: leaf}}"
    game = make_game(f"tables: {{robots: {{columns: {{speed: {{better: higher}}}}, rows: {rows}}}}}")
    assert outdone(game) == [("second", "first")]


def test_price_and_strength():
    case = examine(bundled_games()["road_to_war"]).case
    units, attack = case.game.tables["units"].rows, case.kit.contests.named("attack")
    assert [price(case, units[name]) for name in ("archer", "spearman", "ruler")] == [0.6, 1.4, None]
    wins = [one.chance for one in attack.matchups({"attacker": "archer"}) if one.allowed]
    assert strength(case, units["archer"]) == sum(wins, Fraction(0)) / len(wins)
    assert strength(case, case.game.tables["structures"].rows["gate"]) is None


@given(st.lists(st.dictionaries(st.sampled_from("abc"), st.integers(-2, 2)), max_size=8))
def test_the_bits_agree_with_trying_each_pair(scores):
    def beats(ours, theirs):
        return all(ours.get(name, 0) >= theirs.get(name, 0) for name in "abc")

    expected = [sum(beats(other, own) << index for index, other in enumerate(scores)) for own in scores]
    assert _at_least_as_good(scores) == expected


@given(st.lists(st.integers(1, 30), min_size=1, max_size=3))
def test_change_agrees_with_adding_tokens_up(values):
    sums = {0}
    for amount in range(1000):
        sums |= {amount + value for value in values} if amount in sums else set()
    change = Change(values)
    assert [amount for amount in range(1000) if change.can_show(amount) != (amount in sums)] == []


def test_red_and_green_merge_without_green_cones():
    assert distance("#000000", "#ffffff") == pytest.approx(1, abs=1e-6)
    assert distance("#d62728", "#2ca02c", "deuteranopia") < 0.07 < distance("#d62728", "#2ca02c", "tritanopia")
    assert distance("#0072b2", "#e69f00", "deuteranopia") > 0.2


@pytest.mark.parametrize(
    ("name", "worse", "ways"),
    [
        ("road_to_war", "battering_ram", ["a lower price", "better range", "more targets"]),
        ("minifig_skirmish", "axeman", ["a lower price", "better attack", "better odds"]),
    ],
)
def test_better_odds_are_told_from_more_targets(name, worse, ways):
    (found,) = [one for one in dominance(examine(bundled_games()[name]).case) if one.worse.id == worse]
    assert [way.partition(" (")[0] for way in found.ways] == ways
