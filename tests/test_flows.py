import json
from itertools import combinations, pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rtw_print.bundled import bundled_games
from rtw_print.components.flowchart import draw_flow, lay_out
from rtw_print.components.flowchart.graph import graph_of
from rtw_print.components.workshop import Workshop
from rtw_print.findings import Report
from rtw_print.geometry.box import Box
from rtw_print.model.flows import read_flow
from rtw_print.model.game import load_game
from rtw_print.odds import flow_faults, load_contests
from rtw_print.scene import Text, leaves

FIGHT = """
contests:
  fight:
    roles:
      skill: {from: [0, 1, 6], default: 1}
    flow: fight
flows:
  fight:
    steps:
      attack:
        do: The attacker rolls to hit.
        roll: 2d6
        keep: lowest
        branches:
          Hit: {to: block, when: roll <= skill}
          Miss: retaliate
      block: {do: The defender blocks., roll: d6, branches: {"1": blocked, 2–6: attacker_lands}}
      retaliate: {do: The defender retaliates., roll: d6, branches: {"1": counter, 2+: attack}}
      counter:
        do: The defender rolls to hit.
        roll: 2d6
        keep: lowest
        branches:
          Hit: {to: parry, when: roll <= skill}
          Miss: attack
      parry: {do: The attacker blocks., roll: d6, branches: {1 or less: parried, Otherwise: defender_lands}}
      attacker_lands: {end: The attacker deals damage.}
      defender_lands: {end: The defender deals damage.}
      blocked: {end: Blocked.}
      parried: {end: Blocked., outcome: blocked}
"""
DUEL = "contests: {duel: {total: {roll: d6, against: d6, above: win, equal: tie, below: lose}}"


def workshop_for(folder):
    report = Report()
    game = load_game(folder, report)
    assert not list(report)
    return Workshop(game, report)


def flow_game(make_game, steps, more=""):
    return make_game(f"{more}\nflows:\n  test:\n    steps:\n" + "".join(f"      {step}\n" for step in steps))


def words(drawing):
    return " ".join(node.text for node, _ in leaves(drawing.nodes) if isinstance(node, Text))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.01 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.01


def assert_tidy(workshop, flow_id, width, height):
    """Lines are upright and end on their own boxes; nothing lies on anything else, or outside the chart."""
    graph = graph_of(read_flow(workshop.game, flow_id), workshop.render)
    chart = lay_out(workshop, graph, width, height)
    areas = [box for box, _ in (*chart.boxes.values(), *chart.labels.values())]
    assert not any(overlap(one, other) for one, other in combinations(areas, 2))
    assert all(box.x >= 0 <= box.y and box.right <= chart.width and box.bottom <= chart.height for box in areas)
    assert set(chart.labels) == {arrow for arrow in graph.arrows if arrow.label}
    strokes = []
    for arrow in graph.arrows:
        points = chart.lines[arrow]
        for shape, (x, y) in ((arrow.source, points[0]), (arrow.target, points[-1])):
            assert overlap(chart.boxes[shape][0].inset(-0.1), Box(x, y, 0, 0).inset(-0.1))
        for start, end in pairwise(points):
            assert start[0] == pytest.approx(end[0]) or start[1] == pytest.approx(end[1])
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
            stroke = Box(left, top, right - left, bottom - top).inset(-0.05)
            assert not any(overlap(stroke, box.inset(0.1)) for box in areas)
            strokes.append((arrow.target, stroke))
    for (target, one), (other_target, other) in combinations(strokes, 2):
        if target is not other_target:  # They may cross or meet at a junction, but never run together.
            across = min(one.right, other.right) - max(one.x, other.x)
            down = min(one.bottom, other.bottom) - max(one.y, other.y)
            assert min(across, down) <= 0 or max(across, down) < 0.2
    return chart


def test_a_flow_with_loops_gives_exact_odds(run, make_game):
    game = make_game(FIGHT)
    (fight,) = json.loads(run("odds", game, "fight", "--format", "json").output)["matchups"]
    assert fight["outcomes"] == {"attacker_lands": "180/241", "defender_lands": "125/1446", "blocked": "1/6"}
    assert "5/6  83.3%" in run("odds", game, "fight", "skill=6").output


def test_a_loop_that_the_dice_can_never_leave(run, make_game):
    text = run("odds", make_game(FIGHT), "fight", "skill=0", status=1).output
    assert "[endless-loop]" in text and "(with skill 0)" in text


def test_a_step_can_be_another_contest(run, make_game):
    steps = ["duel: {do: Duel., contest: duel, branches: {Win: won, Tie: duel, Lose: lost}}", "won: {end: A}"]
    game = flow_game(make_game, [*steps, "lost: {end: B}"], DUEL + ", rolloff: {flow: test}}")
    assert "Won   1/2" in run("odds", game, "rolloff").output


@pytest.mark.parametrize(
    ("step", "check"),
    [
        ("a: {do: Roll., roll: d6, branches: {1-2: z, 4+: z}}", "uncovered-outcome"),
        ("a: {do: Roll., contest: test, branches: {Z: z}}", "endless-loop"),
        ("a: {do: Wait., next: a}", "endless-loop"),
        ("a: {do: Go., next: zz}", "dead-end"),
        ("a: {ask: Which, branches: {Left: z, Right: a}}", "missing-key"),
    ],
)
def test_a_flow_that_has_no_odds(run, make_game, step, check):
    game = flow_game(make_game, [step, "z: {end: Done.}"], "contests: {test: {flow: test}}")
    text = run("odds", game, "test", status=1).output
    assert f"[{check}]" in text and "game.yaml:6:" in text


@pytest.mark.parametrize(
    ("steps", "check", "message"),
    [
        (["a: {do: Go., next: z}", "b: Lost."], "unreachable-step", "'b'"),
        (["a: {ask: Well, branches: {Go: z, Stay: }}"], "dead-end", "the branch 'Stay' of 'a' leads nowhere"),
        (["a: {ask: Well, branches: {Go: z, Stay: zz}}"], "dead-end", "'zz', which is not a step"),
        (["a: {ask: Well, branches: {Go: z, Stay: b}}", "b: {do: Wait., next: b}"], "endless-loop", "'b'"),
        (["a: {do: Roll., roll: 2d6, branches: {2-6: z, 8+: z}}"], "uncovered-outcome", "covers 7"),
        (["a: {do: Duel., contest: duel, branches: {Win: z, Lose: z}}"], "uncovered-outcome", "covers tie"),
        (["a: {do: Duel., contest: dual, branches: {Win: z}}"], "unknown-reference", "'dual'"),
        (["a: {do: Go., end: Stop.}"], "conflicting-keys", "exactly one"),
    ],
)
def test_faults_in_a_flow(make_game, steps, check, message):
    game = workshop_for(flow_game(make_game, [*steps, "z: {end: Done.}"], DUEL + "}")).game
    (fault,) = flow_faults(game, load_contests(game, Report()), "test")
    assert (fault.check, fault.place.line > 5) == (check, True) and message in fault.message


@pytest.mark.parametrize("flow_id", ["setup", "turn", "harvest", "build", "attack", "salvage", "movement"])
def test_the_bundled_flows_are_sound_and_fit_half_a_page(flow_id):
    workshop = workshop_for(bundled_games()["road_to_war"])
    assert not list(flow_faults(workshop.game, load_contests(workshop.game, workshop.report), flow_id))
    assert not assert_tidy(workshop, flow_id, 170, 120).crossings
    drawing = draw_flow(workshop, flow_id, 170, 120)
    assert drawing.width <= 170.01 and drawing.height <= 120.01 and not list(workshop.report)
    assert min(node.size for node in drawing.nodes if isinstance(node, Text)) >= 8


def test_a_chart_quotes_the_tables(copy_game):
    folder = copy_game("road_to_war", ("resources.yaml", "critical: 20", "critical: 37"))
    assert "37 Ore" in words(draw_flow(workshop_for(folder), "harvest", 170, 120))


def test_a_branch_that_leads_nowhere_is_still_drawn(make_game):
    game = flow_game(make_game, ["a: {ask: Well, branches: {Go: z, Stay: limbo}}", "z: {end: Done.}"])
    assert "limbo?" in words(draw_flow(workshop_for(game), "test", 170, 120))


def test_a_long_flow_folds_and_one_too_long_is_reported(make_game):
    steps = [f"s{number}: Do the thing that comes at step {number} of the game." for number in range(24)]
    workshop = workshop_for(flow_game(make_game, [*steps, "z: {end: Done.}"]))
    assert assert_tidy(workshop, "test", 170, 240).height <= 240
    drawing = draw_flow(workshop, "test", 80, 80)
    assert [finding.check for finding in workshop.report] == ["text-overflow"]
    assert max(drawing.width, drawing.height) <= 80.02


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(st.lists(st.lists(st.integers(0, 11), max_size=4), min_size=1, max_size=10))
def test_any_flow_is_drawn_tidily(make_game, links):
    def step(number, targets):
        text = "Some words " * (1 + number % 4)
        if len(targets) < 2:
            return f"s{number}: {{do: {text}, next: s{targets[0]}}}" if targets else f"s{number}: {{end: {text}}}"
        branches = ", ".join(f"{'Longer way ' * (way % 3)}{way}: s{target}" for way, target in enumerate(targets))
        return f"s{number}: {{ask: {text}, branches: {{{branches}}}}}"

    game = flow_game(make_game, [step(number, targets) for number, targets in enumerate(links)])
    assert_tidy(workshop_for(game), "test", 170, 240)


def test_chances_too_long_to_print_are_refused(run, make_game):
    rolls = [f"s{n}: {{do: Roll., roll: 50d100, keep: lowest, branches: {{1: z, 2+: s{n + 1}}}}}" for n in range(22)]
    game = flow_game(make_game, [*rolls, "s22: {end: Won.}", "z: {end: Lost.}"], "contests: {test: {flow: test}}")
    assert "too many digits" in run("odds", game, "test", status=1).output
