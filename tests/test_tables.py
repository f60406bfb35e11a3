"""Tables and constants: their types, and mistakes in them."""

from textwrap import indent

import pytest

from rtw_print.expr.values import show
from rtw_print.findings import Report
from rtw_print.model.game import load_game


@pytest.fixture
def load(make_game):
    """Gives the table `units`, or None, and then the findings as (check, file, line, hint)."""

    def load(rows, columns="", more="", file="units.yaml"):
        declared = f"tables:\n  units:\n    rows: {file}\n    columns:\n{indent(columns, ' ' * 6)}\n{more}"
        load.report = Report()
        game = load_game(make_game(declared, {file: rows}), load.report)
        found = [(each.check, each.place.file.path.name, each.place.line, each.hint) for each in load.report]
        return game and game.tables["units"], found

    return load


def column(table, key):
    return [row.field(key) for row in table]


def test_numbers_count_as_numbers_and_print_as_typed(load):
    table, found = load('n,m\n12.0,a\n+1,b\n1.50,c\n50%,d\n"1,200",e\n,f\n', file="units.csv")
    assert column(table, "n") == [12, 1, 1.5, 0.5, 1200, 0]
    assert list(map(show, column(table, "n"))) == ["12", "+1", "1.50", "50%", "1,200", ""]
    assert not found


def test_a_mostly_text_column_stays_exactly_as_typed(load):
    typed = ["2.0", "no", "0", "007", "Draw", "Pass", "Run", "Hide"]
    table, _ = load("name,text\n" + "".join(f"{cell},{cell}\n" for cell in typed), file="units.csv")
    assert column(table, "text") == column(table, "name") == typed


def test_text_among_numbers_warns_unless_it_is_gamers_notation(load):
    table, found = load("cost\n" + "1\n" * 10 + "1O\nX\n3+\n2d6\n-\n", file="units.csv")
    assert [finding[:3] for finding in found] == [("wrong-type", "units.csv", 12)]
    assert column(table, "cost")[9:12] == [1, "1O", "X"]


def test_every_mistake_is_reported_in_one_run_and_once(load):
    rows = """\
        elf: {cost: three, side: good}
        orc: {cost: 11, side: evil}
        imp: {cost: 1, side: evl, kind: flyng}
        ent: {cost: 1, cost: 2, side: good}
        elf: {cost: 1, side: good}
    """
    columns = """\
cost: {max: 10}
side: {type: row, of: sides}
kind: {type: choice, of: [foot, flying], optional: yes}
value: {formula: 10 / cost + side.bonus}"""
    table, found = load(rows, columns, "  sides:\n    rows: {good: {bonus: 1}, evil: {bonus: 2}}")
    assert table is None
    assert sorted((line, check) for check, _, line, _ in found) == [
        (1, "wrong-type"),
        (2, "out-of-range"),
        (3, "unknown-reference"),
        (3, "wrong-type"),
        (4, "duplicate-key"),
        (5, "duplicate-key"),
    ]
    assert {"Did you mean 'evil'?", "Did you mean 'flying'?"} < {hint for *_, hint in found}


def test_an_unreadable_table_hides_no_mistake_in_another_and_causes_none(load):
    _, found = load("elf: {cost: x, side: good}", "cost: number\nside: {type: row, of: sides}", "  sides: gone.yaml")
    assert [check for check, *_ in found] == ["missing-file", "wrong-type"]


@pytest.mark.parametrize("columns", ["", "attack: number\ndefense: number\nmove: number\nsum: {formula: 6 / attack}"])
@pytest.mark.parametrize(("right", "wrong"), [("attack", "atack"), ("defense", "defence"), ("move", "mvoe")])
def test_a_misspelled_column_is_caught_at_its_line(load, columns, right, wrong):
    row = "  attack: 1\n  defense: 2\n  move: 3\n"
    _, [(check, file, line, hint)] = load(f"elf:\n{row.replace(right, wrong)}orc:\n{row}imp:\n{row}", columns)
    assert (check, file, line) == ("unknown-key", "units.yaml", 2 + ["attack", "defense", "move"].index(right))
    assert f"'{right}'" in hint


def test_a_misspelled_header_is_caught(load):
    _, found = load("Name,Atack\nElf,1\n", "attack: number", file="units.csv")
    assert found == [("unknown-key", "units.csv", 1, "Did you mean 'attack'?")]


@pytest.mark.parametrize("keys", ["wood food", "text1 text2", "bonus_a bonus_b", "min_range max_range", "gold cold"])
def test_columns_that_merely_look_alike_are_no_mistake(load, keys):
    common, rare = keys.split()
    assert load(f"a: {{{common}: 1}}\nb: {{{common}: 1}}\nc: {{{common}: 1}}\nd: {{{rare}: 1}}")[1] == []


def test_a_lone_key_in_a_declared_table_warns(load):
    table, found = load("a: {x: 1, y: 1}\nb: {x: 1, y: 1, speed: 2}\nc: {x: 1, y: 1}", "x: number\ny: number")
    assert table is not None
    assert [finding[:3] for finding in found] == [("unknown-key", "units.yaml", 2)]


def test_rows_may_share_a_name_but_a_shared_id_warns(load):
    table, found = load("name\nElf\nElf\n", file="units.csv")
    assert (list(table.rows), found) == (["elf", "elf_2"], [])
    assert [finding[:3] for finding in load("id,name\na,Elf\na,Orc\n", file="units.csv")[1]] == [
        ("duplicate-key", "units.csv", 3)
    ]


def test_formulas_may_need_each_other_but_not_in_a_circle(load):
    table, _ = load("elf: {a: 2}", "c: {formula: b * rate}\nb: {formula: a + 1}", "constants: {rate: 50%}")
    assert column(table, "c") == [1.5]
    assert {check for check, *_ in load("elf: {a: 2}", "c: {formula: b}\nb: {formula: c}")[1]} == {"bad-expression"}


@pytest.mark.parametrize("formula", ["cost * 2", "cost + 1", "cost > 1"])
def test_arithmetic_on_a_text_cell_is_an_error(load, formula):
    table, found = load("cost\n1\n2\nX\n", f"more: {{formula: {formula}}}", file="units.csv")
    assert table is None
    assert [check for check, *_ in found] == ["bad-expression"]
