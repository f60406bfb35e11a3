"""The check command: its formats, waivers and rules, and Road to War with its rulings undone."""

import json

import pytest

from rtw_print.build.examine import examine

BLANK_CELL = """
    tables:
      robots:
        columns: {speed: text}
        rows:
          base: {name: "Base, 100%"}
"""


def found(game):
    return [(finding.check, finding.subject) for finding in examine(game).findings]


def test_road_to_war_passes_and_keeps_its_waived_findings(run, copy_game):
    assert "0 errors, 0 warnings, 2 waived" in run("check", "road_to_war", "--strict").output
    waived = examine(copy_game("road_to_war")).waived
    assert [one.finding.subject for one in waived] == ["battering_ram", "large_wall"]
    assert all(one.reason and one.finding.check == "worse-buy" for one in waived)


def add_text(text):
    return "rulebook/1.md", "# Rules", f"# Rules\n\n{text}"


@pytest.fixture
def edited(copy_game):
    """Road to War with edits, and with one empty chapter, which is quicker."""
    rulebook = copy_game("road_to_war") / "rulebook"
    for chapter in rulebook.glob("*.md"):
        chapter.unlink()
    (rulebook / "1.md").write_text("# Rules")
    return lambda edits: copy_game("road_to_war", *edits)


NO_FIVES = [("tokens.yaml", f"{name}_5:", "#") for name in ("lumber", "stone")]
UNDONE = {
    "R1": ([add_text("An Archer has an attack of 7.")], {("wrong-number", "archer_attack_7")}),
    "R2": ([add_text("A Gate has the same defense as a Small Wall.")], {("wrong-number", "gate_defense_small_wall")}),
    "R5": ([add_text("Move, attack, build, replenish or harvest.")], {("retired-term", "replenish")}),
    "R7": (NO_FIVES, {("missing-token", "lumber"), ("missing-token", "stone")}),
    "R8": (
        [("game.yaml", " | round_down(salvage_step)", "")],
        {("fractional-amount", "gate"), ("fractional-amount", "small_wall")},
    ),
    "R9": (NO_FIVES, {("missing-token", name) for name in ("battering_ram", "boiling_oil", "catapult", "trebuchet")}),
    "R10": ([add_text("Take 25 stone and 25 wood.")], {("avoided-word", "wood")}),
    "R11": ([add_text("Calvary may charge.")], {("misspelled-name", "calvary")}),
    "R49": ([("structures.yaml", "cost: none", "cost: 0")], {("free-purchase", "keep")}),
    "no archers": ([("units.yaml", "defense: 8\n  copies: 10", "defense: 8\n  copies: 0")], {("no-piece", "archer")}),
    "five players": ([("game.yaml", "max: 4", "max: 5")], {("too-few-pieces", "ruler"), ("too-few-pieces", "keeps")}),
    "few markers": ([("game.yaml", "faction: 50", "faction: 9")], {("too-few-pieces", "faction_markers")}),
    "no mountains": ([("map.yaml", '"^": mountain', '"^": plains')], {("no-source", "ore"), ("no-source", "stone")}),
    "rich start": ([("game.yaml", "25 lumber + 25", "500 lumber + 25")], {("too-few-pieces", "lumber")}),
}


@pytest.mark.parametrize("name", UNDONE)
def test_an_undone_ruling_is_reported(edited, name):
    edits, expected = UNDONE[name]
    assert expected <= set(found(edited(edits)))


def test_a_missing_token_shows_the_way_there(run, edited):
    output = run("check", edited(NO_FIVES)).output
    assert "hold 15 Lumber, which tokens of 10, 25 and 50 cannot show: 25 at the start − 10 (Worker's cost)" in output


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [("attack: 1", "attack: 3", "The weakest unit"), ("move: 6", "move: 11", "Nothing outruns Cavalry")],
)
def test_a_stat_change_breaks_a_claim(run, copy_game, old, new, sentence):
    output = run("check", copy_game("road_to_war", ("units.yaml", old, new)), "--format=json", status=1).stdout
    assert any(one["check"] == "false-claim" and sentence in one["message"] for one in json.loads(output))


def test_another_range_for_the_catapult_builds(run, copy_game):
    assert "warning" not in run("build", copy_game("road_to_war", ("engines.yaml", "range: 13", "range: 15"))).output


def test_text_output_and_exit_status(run, make_game):
    game = make_game(BLANK_CELL)
    output = run("check", game).output
    assert output.startswith("game/game.yaml:6:7: warning: Base, 100% has no speed [missing-value]")
    assert "{check: missing-value, subject: base}" in output
    run("check", game, "--strict", status=1)
    run("check", game, "--prose", "nowhere.txt", status=2)


def test_json_is_only_a_list(run, make_game):
    assert json.loads(run("check", make_game(BLANK_CELL), "--format", "json").stdout) == [
        {
            "check": "missing-value",
            "severity": "warning",
            "message": "Base, 100% has no speed",
            "file": "game/game.yaml",
            "line": 6,
            "column": 7,
            "hint": "Fill it in, or give the column optional: yes.",
        }
    ]
    broken = run("check", make_game("title: [", name="broken"), "--format", "json", status=1).stdout
    assert [one["check"] for one in json.loads(broken)] == ["yaml-syntax"]


def test_github_annotations_are_escaped(run, make_game):
    game = make_game(f"{BLANK_CELL}    title: '::error::no'", name="a,b")
    annotation, summary = run("check", game, "--format", "github").stdout.splitlines()
    assert annotation == (
        "::warning file=a%2Cb/game.yaml,line=6,col=7,title=missing-value::"
        "Base, 100%25 has no speed%0AFill it in, or give the column optional: yes."
    )
    assert not summary.startswith("::")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_prose_is_read_however_it_was_saved(run, tmp_path, encoding):
    (tmp_path / "old.txt").write_bytes("Café rules\r\n\r\nThe Archer’s attack\r\nis 7.\r\n".encode(encoding))
    output = run("check", "road_to_war", "--prose", "old.txt", "--format=json", status=1).stdout
    assert [(one["check"], one["line"], one["column"]) for one in json.loads(output)] == [("wrong-number", 4, 4)]


@pytest.mark.parametrize(
    ("cells", "is_twin"),
    [("kind: event, text: Nothing happens., copies: 2", False), ("kind: event, speed: 2", True)],
)
def test_rows_of_text_alone_are_no_twins(make_game, cells, is_twin):
    game = make_game(f"tables: {{deck: {{rows: {{calm: {{{cells}}}, lull: {{{cells}}}}}}}}}")
    assert found(game) == [("twin-rows", "lull")] * is_twin


@pytest.mark.parametrize("shape", ["round", "hex", "pointy_hex"])
def test_text_in_a_corner_that_is_cut_away_is_an_error_that_can_be_waived(run, make_game, shape):
    back = "{text: Rally, align: right, valign: bottom}"
    pieces = f"pieces: {{flags: {{kind: tile, shape: {shape}, front: {{text: Go, align: center}}, back: {back}}}}}\n"
    assert "'Rally' runs past the cut [cut-text]" in run("check", make_game(pieces), status=1).output
    run("check", make_game(pieces + "waivers: [{check: cut-text, subject: flags, reason: A flourish.}]"), "--strict")


def test_waivers(make_game):
    def waiving(waiver):
        return [check for check, _ in found(make_game(f"{BLANK_CELL}    waivers: [{{{waiver}}}]"))]

    assert waiving("check: missing-value, subject: Base, reason: Later.") == []
    assert waiving("check: missing-value, subject: [base, scout], reason: Later.") == ["unused-waiver"]
    assert waiving("check: twin-rows, subject: base, reason: Later.") == ["missing-value", "unused-waiver"]
    assert waiving("check: missing-value, subject: base, reason: ''") == ["missing-value", "bad-waiver"]


def test_an_error_cannot_be_waived_but_a_draft_prints(run, make_game):
    game = make_game("""
        pieces: {aid: {front: {text: Hello}}}
        rules: {sums: 1 + 1 == 3}
        waivers: [{check: broken-rule, subject: sums, reason: I say so.}]
    """)
    assert found(game) == [("broken-rule", "sums"), ("bad-waiver", "")]
    assert "Nothing was written" in run("build", game, status=1).output
    assert "cards.pdf" in run("build", game, "--draft").output


def test_a_waived_number_hides_no_other(run, make_game):
    rest = """
        tables: {robots: {rows: {scout: {speed: 4}}}}
        waivers: [{check: wrong-number, subject: scout_speed_5, reason: It is the champion's.}]
    """
    assert "1 waived" in run("check", make_game(rest, {"rulebook/1.md": "A Scout has speed 5."}), "--strict").output
    assert ("wrong-number", "scout_speed_6") in found(make_game(rest, {"rulebook/1.md": "A Scout has speed 6."}))


SHEET = "Title,Title Length,Iron,VP,Notes\nAnvil,5,3,6,TODO\nAnvil,5,3,6,\nOld Anvil,5,,1,\nAn Anvil costs 9,16,?,,\n"


def test_a_plain_spreadsheet_makes_no_noise_until_it_has_a_rule(run, tmp_path):
    (tmp_path / "deck.csv").write_text(SHEET)
    run("new", "deck", "--from", "deck.csv")
    assert [check for check, _ in found(tmp_path / "deck") if check != "wrong-type"] == []
    with (tmp_path / "deck" / "game.yaml").open("a") as file:
        file.write("rules:\n  lengths: {each: cards, check: title_length == len(title)}\n")
        file.write("  points: {each: cards, where: vp > 1, check: VP == round(1.3 + 1.4 * Iron)}\n")
    [finding] = [one for one in examine(tmp_path / "deck").findings if one.severity == "error"]
    assert (finding.check, finding.place.cell) == ("broken-rule", "B4")
    assert "title_length is 5, len(title) is 9" in finding.message


def test_rules_check_army_lists(make_game):
    game = make_game("""
        tables:
          units: {rows: {officer: {points: 200}, pikeman: {points: 350}}}
          armies:
            columns: {troops: {type: rows, of: units}}
            rows:
              fair: {troops: [officer, pikeman, pikeman]}
              costly: {troops: [pikeman, pikeman, pikeman]}
              bossy: {troops: [officer, officer]}
        rules:
          army_points:
            each: armies
            check: troops | sum(attribute='points') <= 1000
          one_officer:
            each: armies
            check: troops | where(id='officer') | length <= 1
    """)
    assert found(game) == [("broken-rule", "costly"), ("broken-rule", "bossy")]
    assert "is 1050" in examine(game).findings[0].message


@pytest.mark.parametrize(
    ("setting", "check"),
    [
        ("economy: {price: coast}", "unknown-reference"),
        ("economy: {income: robots.pay}", "unknown-reference"),
        ("economy: {tokens: coins}", "unknown-reference"),
        ("economy: {start: robots}", "wrong-type"),
        ("balance: {abilities: aura}", "unknown-reference"),
        ("balance: {contests: duel}", "unknown-reference"),
        ("needs: {flags: 3}", "unknown-reference"),
        ("rules: {odd: {each: '3', check: cost > 1}}", "wrong-type"),
        ("rules: {odd: {each: robots, check: coast > 1}}", "unknown-name"),
    ],
)
def test_a_faulty_setting_is_reported_once_at_its_line(make_game, setting, check):
    findings = examine(make_game(f"tables: {{robots: {{rows: {{scout: {{cost: 2}}}}}}}}\n{setting}")).findings
    assert [(one.check, one.place.line) for one in findings] == [(check, 3)]
