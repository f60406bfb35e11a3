import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rtw_print.bundled import bundled_games
from rtw_print.expr import Template
from rtw_print.findings import Report
from rtw_print.model.game import load_game
from rtw_print.odds import load_contests, with_stat

with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)

SKIRMISH = """
tables:
  units: units.yaml
contests:
  attack:
    roles:
      attacker: units
      target: units
      situation: {from: [open, charge], default: open}
    let:
      pierced: 1 if attacker.piercing and target.defense >= 2 else 0
    pools:
      attack: attacker.attack + (attacker.charge if situation == 'charge' else 0)
      defense: target.defense - pierced
      ties: block
"""
SOLDIERS = """
swordsman: {attack: 3, defense: 2, charge: 0, piercing: no}
spearman: {attack: 2, defense: 2, charge: 0, piercing: no}
axeman: {attack: 2, defense: 2, charge: 0, piercing: yes}
lancer: {attack: 2, defense: 2, charge: 2, piercing: no}
archer: {attack: 2, defense: 1, charge: 0, piercing: no}
"""

DUEL = """
tables:
  weapons: weapons.yaml
  terrain: terrain.yaml
  units:
    rows: units.yaml
    columns:
      weapons: {type: rows, of: weapons}
contests:
  exchange:
    roles:
      attacker: units
      target: units
      weapon: attacker.weapons
      terrain: terrain
    let:
      answers: target.weapons | where(kind=weapon.kind)
      counter: answers | first if answers else ''
    strikes:
      ties: miss
      attacker:
        health: attacker.health
        strikes: weapon.strikes
        roll: d6 + weapon.aim
        against: d6 + target.defense + terrain.defense
        damage: d6 + weapon.power
      defender:
        health: target.health
        strikes: counter.strikes if counter else 0
        roll: d6 + counter.aim
        against: d6 + attacker.defense
        damage: d6 + counter.power
"""
DUELISTS = {
    "units.yaml": """
        dark_adept: {health: 14, defense: 1, weapons: [dark_missile, staff]}
        brute: {health: 20, defense: 0, weapons: [club]}
    """,
    "weapons.yaml": """
        dark_missile: {kind: ranged, strikes: 3, aim: +5, power: +4}
        staff: {kind: melee, strikes: 4, aim: +2, power: +0}
        club: {kind: melee, strikes: 2, aim: +1, power: +3}
    """,
    "terrain.yaml": "grass: {defense: +0}\nswamp: {defense: -2}",
}


def loaded(folder):
    report = Report()
    game = load_game(folder, report)
    contests = game and load_contests(game, report)
    assert not list(report)
    return game, contests


def matchups(run, *arguments):
    return json.loads(run("odds", *arguments, "--format", "json").output)["matchups"]


def chances(run, *arguments):
    (matchup,) = matchups(run, *arguments)
    return matchup["outcomes"]


def shares(results):
    tally = Counter(results)
    return {result: Fraction(count, tally.total()) for result, count in tally.items()}


def throws(count, sides):
    return product(range(1, sides + 1), repeat=count)


def possible(contests, contest_id="test"):
    return {outcome: chance for outcome, chance in contests.named(contest_id).matchup({}).chances.items() if chance}


def test_archer_against_infantry(run):
    arguments = "road_to_war", "attack", "attacker=archer", "target=infantry"
    assert chances(run, *arguments) == {"win": "5/12", "push": "1/6", "fail": "5/12"}
    text = run("odds", *arguments).output
    assert "Road to War!" in text and "5/12  41.7%" in text and "Needs: 8+" in text


def test_every_attack_agrees_with_counting_the_dice(run):
    game, _ = loaded(bundled_games()["road_to_war"])
    rows = {row.id: row for name in ("units", "engines", "structures") for row in game.tables[name]}
    table = matchups(run, "road_to_war", "attack")
    assert len(table) == 140
    for matchup in table:
        gap = rows[matchup["roles"]["target"]].field("defense") - rows[matchup["roles"]["attacker"]].field("attack")
        counted = shares("win" if a + b > gap else "push" if a + b == gap else "fail" for a, b in throws(2, 6))
        assert {name: Fraction(chance) for name, chance in matchup["outcomes"].items() if chance != "0/1"} == counted
        assert matchup["needs"] == gap + 1
    assert sum(not matchup["allowed"] for matchup in table) == 6 * 3 + 4 + 1 + 1


def test_the_whole_table_marks_what_is_forbidden_or_conditional(run):
    text = run("odds", "road_to_war", "attack").output
    assert "13/18  72%×" in text and "13/18  72%*" in text
    assert "× not allowed: only siege engines can break walls and gates" in text
    assert "* if abandoned\n" in text


def test_expressions_read_the_odds():
    game, contests = loaded(bundled_games()["road_to_war"])
    source = (
        "{% set shot = odds.attack(attacker=units.archer, target='catapult') %}"
        "{{ shot }} {{ shot.push }} {{ shot.needs }}{{ shot.mark }} {{ shot.condition }}, {{ shot.allowed }}, "
        "{{ odds.attack('archer', 'gate').allowed }}, {{ odds.attack.target | length }}, {{ odds.attack.notes[1] }}"
    )
    text = Template(source).render(game.scope | {"odds": contests})
    assert text == "42% 1/6 8* if abandoned, yes, no, 14, ° if abandoned, from a wall"


def test_a_changed_stat_changes_the_odds_but_not_the_row_or_its_permissions():
    game, contests = loaded(bundled_games()["road_to_war"])
    attack, ram = contests.named("attack"), game.tables["engines"].rows["battering_ram"]
    stronger = attack.matchup({"attacker": with_stat(ram, "attack", 4), "target": "catapult"})
    assert (stronger.strength, stronger.allowed) == (Fraction(7, 12), False)
    assert attack.matchup({"attacker": ram, "target": "catapult"}).strength == Fraction(5, 12)
    assert str(with_stat(ram, "cost", ram.field("cost") * 2).field("salvage")) == "10 Lumber + 10 Ore"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["atack"], "Did you mean 'attack'?"),
        ([], "Name one of the contests in Road to War!: attack"),
        (["attack", "atacker=archer"], "Did you mean 'attacker'?"),
        (["attack", "attacker=calvary"], "Did you mean 'cavalry'?"),
        (["attack", "archer"], "ROLE=ID"),
        (["attack", "target=gate", "target=keep"], "named twice"),
    ],
)
def test_a_wrong_call_says_what_was_meant(run, arguments, advice):
    assert advice in run("odds", "road_to_war", *arguments, status=2).output


def test_pools_with_abilities_and_situations(run, make_game):
    game = make_game(SKIRMISH, {"units.yaml": SOLDIERS})
    plain = chances(run, game, "attack", "attacker=swordsman", "target=spearman")
    assert plain == {"1": "49/144", "2": "35/72", "3": "25/144"}
    assert chances(run, game, "attack", "attacker=axeman", "target=spearman") == {"1": "7/12", "2": "5/12"}
    (charge,) = matchups(run, game, "attack", "attacker=Lancer", "target=archer", "situation=charge")
    assert (charge["outcomes"], charge["mean"]) == ({"3": "7/12", "4": "5/12"}, "41/12")
    assert len(matchups(run, game, "attack")) == 25
    assert len(matchups(run, game, "attack", "situation=all")) == 50
    assert "situation: charge" in run("odds", game, "attack", "situation=all").output


@with_fixtures
@given(
    attack=st.integers(0, 3),
    defense=st.integers(0, 3),
    sides=st.integers(2, 4),
    ties=st.sampled_from(["block", "hit"]),
    pairing=st.sampled_from(["blind", "highest"]),
    spare=st.sampled_from(["hit", "miss"]),
)
def test_pools_agree_with_counting(make_game, attack, defense, sides, ties, pairing, spare):
    def hits(throw):
        ours, theirs = throw[:attack], throw[attack:]
        if pairing == "highest":
            ours, theirs = sorted(ours, reverse=True), sorted(theirs, reverse=True)
        paired = sum(a > b or (a == b and ties == "hit") for a, b in zip(ours, theirs, strict=False))
        return paired + (len(ours[defense:]) if spare == "hit" else 0)

    pools = f"attack: {attack}, defense: {defense}, die: d{sides}, ties: {ties}, pairing: {pairing}, spare: {spare}"
    _, contests = loaded(make_game(f"contests: {{test: {{pools: {{{pools}}}}}}}"))
    assert possible(contests) == shares(map(hits, throws(attack + defense, sides)))


@with_fixtures
@given(ours=st.integers(0, 2), theirs=st.integers(0, 2), bonus=st.integers(-4, 4))
def test_totals_agree_with_counting(make_game, ours, theirs, bonus):
    total = f"roll: 'dice({ours}, 4) + {bonus}', against: 'dice({theirs}, 4) - d4', above: a, equal: e, below: b"
    _, contests = loaded(make_game(f"contests: {{test: {{total: {{{total}}}}}}}"))
    leads = (sum(throw[:ours]) + bonus - sum(throw[ours:-1]) + throw[-1] for throw in throws(ours + theirs + 1, 4))
    assert possible(contests) == shares("a" if lead > 0 else "b" if lead else "e" for lead in leads)


def test_roll_under_and_plain_totals(run, make_game):
    game = make_game("""
        contests:
          test:
            roles: {stat: "numbers(0, 11)"}
            total: {roll: d10, against: stat, above: fail, equal: pass, below: pass}
            success: pass
          fighting:
            roles: {units: [1, 2, 25]}
            total: {roll: "dice(units, 10) + 3"}
    """)
    (test,) = matchups(run, game, "test", "stat=6")
    assert (test["outcomes"], test["needs"]) == ({"fail": "2/5", "pass": "3/5"}, 6)
    needs = [each["needs_text"] for each in matchups(run, game, "test")]
    assert (needs[0], needs[6], needs[11]) == ("–", "≤6", "≤10")
    assert [each["mean"] for each in matchups(run, game, "fighting")] == ["17/2", "14/1", "281/2"]
    assert "140.50" in run("odds", game, "fighting").output


def test_an_exchange_of_strikes(run, make_game):
    game = make_game(DUEL, DUELISTS)
    assert chances(
        run, game, "exchange", "attacker=dark_adept", "target=dark_adept", "weapon=staff", "terrain=grass"
    ) == {
        "attacker_kills": "1156138651003/10030613004288",
        "defender_kills": "77170949878295/722204136308736",
        "both_survive": "561791203558225/722204136308736",
    }
    (unanswered,) = matchups(run, game, "exchange", "target=brute", "weapon=dark_missile", "terrain=grass")
    assert (unanswered["outcomes"]["defender_kills"], unanswered["hit"]) == ("0/1", "35/36")
    assert len(matchups(run, game, "exchange")) == 3 * 2 * 2
    assert "Dark adept, Staff" in run("odds", game, "exchange").output
    assert "Choose from: club." in run("odds", game, "exchange", "attacker=brute", "weapon=staff", status=2).output


@with_fixtures
@given(health=st.tuples(st.integers(1, 4), st.integers(1, 4)), strikes=st.tuples(st.integers(0, 2), st.integers(0, 2)))
def test_strikes_agree_with_playing_them_out(make_game, health, strikes):
    order = [side for turn in range(2) for side in (0, 1) if turn < strikes[side]]

    def side(number):
        return f"{{health: {health[number]}, strikes: {strikes[number]}, roll: d2, against: 1, damage: d2 - d2 + 1}}"

    def play(blows):
        left = list(health)
        for who, (to_hit, plus, minus) in zip(order, blows, strict=True):
            if min(left) > 0 and to_hit > 1:
                left[1 - who] = max(0, left[1 - who] - max(0, plus - minus + 1))
        return "attacker_kills" if not left[1] else "both_survive" if left[0] else "defender_kills", health[1] - left[1]

    game = make_game(f"contests: {{test: {{strikes: {{ties: miss, attacker: {side(0)}, defender: {side(1)}}}}}}}")
    _, contests = loaded(game)
    plays = [play(blows) for blows in product(list(throws(3, 2)), repeat=len(order))]
    assert possible(contests) == shares(outcome for outcome, _ in plays)
    assert contests.named("test").matchup({}).strength == Fraction(sum(dealt for _, dealt in plays), len(plays))


def test_a_hit_never_heals(make_game):
    side = "{health: 5, strikes: 1, roll: 1, against: 0, damage: d4 - 3}"
    _, contests = loaded(make_game(f"contests: {{a: {{strikes: {{ties: hit, attacker: {side}, defender: {side}}}}}}}"))
    assert contests.named("a").matchup({}).figures["damage"] == Fraction(1, 4)


@pytest.mark.parametrize(
    ("contest", "check", "words"),
    [
        ("total: {roll: 2d6, against: 7, above: win, below: lose}", "uncovered-outcome", "a tie"),
        ("total: {roll: 2d6 + bonsu}", "unknown-name", "Did you mean 'bonus'?"),
        ("total: {roll: 2d0}", "wrong-type", "not a roll of dice"),
        ("total: {roll: 2d6 +}", "bad-expression", "'2d6 +'"),
        ("total: {roll: 2 * d6}", "bad-expression", "dice(count, 6)"),
        ("total: {roll: d6 + 0.5}", "wrong-type", "not a whole number"),
        ("total: {roll: 51d6}", "over-limit", "too many dice"),
        ("total: {roll: 30d6 + 30d6}", "over-limit", "too many dice"),
        ("total: {roll: d101}", "over-limit", "too many sides"),
        ("total: {roll: 50d100}", "over-limit", "too many steps"),
        ("pools: {attack: 51, defense: 1, ties: hit}", "over-limit", "51 dice"),
        ("pools: {attack: 50, defense: 50, ties: hit, pairing: highest}", "over-limit", "too many steps"),
        ("pools: {attack: 1, defense: 1}", "missing-key", "ties"),
        ("pools: {attack: d6, defense: 1, ties: hit}", "wrong-type", "not a whole number"),
        ("title: Nothing", "missing-key", "exactly one of"),
        ("flow: fihgt", "unknown-reference", "no flow 'fihgt'"),
        ("{total: {roll: d6}, success: win}", "unknown-reference", "not an outcome"),
        ("{total: {roll: d6}, roles: {mood: {from: [calm], default: clam}}}", "unknown-reference", "'calm'"),
        ("{total: {roll: a}, let: {a: b, b: a}}", "unknown-name", "'b'"),
    ],
)
def test_a_mistake_is_a_finding_with_its_place(run, make_game, contest, check, words):
    game = make_game(f"constants: {{bonus: 1}}\ncontests:\n  test:\n    {contest}")
    text = run("odds", game, "test", status=1).output
    assert f"[{check}]" in text and words in text
    assert "game.yaml:4:" in text or "game.yaml:5:" in text


def test_a_fault_in_one_matchup_names_it(run, make_game):
    game = make_game(SKIRMISH, {"units.yaml": SOLDIERS + "giant: {attack: 99, defense: 1, piercing: no}"})
    output = run("check", game, status=1).output
    assert re.search(r"game.yaml:13:.*attacker Giant.*\[over-limit\]", output)


def test_the_examples_in_the_manual_work(make_game):
    manual = (Path(__file__).parents[1] / "docs" / "contests.md").read_text("utf-8")
    *contests, flow = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    units = """
        knight: {attack: 3, defense: 2, health: 9, piercing: yes, weapons: [club]}
        dragon: {attack: 4, defense: 4, health: 20, piercing: no, weapons: [dark_missile]}
    """
    tables = DUEL[: DUEL.index("contests:")]
    files = DUELISTS | {"units.yaml": units, "contests.yaml": "".join(contests), "flows.yaml": flow}
    _, odds = loaded(make_game(tables + "contests: contests.yaml\nflows: flows.yaml\nconstants: {wound: 2}", files))
    assert len(list(odds)) == len(contests) and all(contest.matchups(every=contest.roles) for contest in odds)
    assert odds.named("duel").matchup({}).chances == {"blocked": Fraction(1, 6), "wounded": Fraction(5, 6)}
