"""YAML as people type it."""

from pathlib import Path

import pytest

from rtw_print.findings import Report, SourceFile
from rtw_print.source.records import records_from_yaml
from rtw_print.source.yaml_file import read_yaml


def read(text):
    report, value = Report(), None
    with report.catching():
        value = read_yaml(SourceFile(Path("a.yaml"), text), report)
    return value, list(report)


def test_every_scalar_stays_text():
    assert read("[0110, 3:1, no, 1e3, 2024-01-02]") == (["0110", "3:1", "no", "1e3", "2024-01-02"], [])


def test_merged_keys_yield_to_earlier_and_own_ones():
    value, _ = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}")
    assert value["c"] == {"x": "3", "y": "1", "z": "2"}


def test_null_in_a_table_is_a_blank():
    assert records_from_yaml(read("- {a: null, b: ~, c: Null}")[0], Report()).rows == [["", "", "Null"]]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("é: 剣剣\ncolor: #1f618d\n", 2, "for a comment"),
        ("é: 剣剣\ntext: Take the #1 spot\n", 2, "for a comment"),
        ("é: 剣剣\nb: {text: Draw, then discard}\n", 2, "text with a comma in quotes"),
        ("a: 1\nb: 2\na: 3\n", 3, "first set on line 1"),
        ("a:\n\tb: 1\n", 2, "not tabs"),
        ("a: 1\ntext: Attack: +1\n", 2, "colon in quotes"),
        ("a: 1\ntext: *Once\n", 2, "starts with *"),
        ("a: 1\ntext: {{ name }}\n", 2, "in quotes"),
        ('a: 1\ntext: "open\nb: 2\n', 2, "Close the quote"),
        ("a:\xa01\nb: 2\n", 2, "no-break space"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "not allowed"),
        ("[" * 50 + "]" * 50, 1, "the limit is 40"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), 17, "500,000"),
    ],
)
def test_a_slip_is_named_at_its_line(text, line, words):
    [finding] = read(text)[1]
    assert finding.place.line == line
    assert words in finding.message + finding.hint


def test_ordinary_comments_and_blanks_are_no_slip():
    assert read("é: 剣 # 1 more\nb: 2 #note\nc: '#fff' #123\nd: {x: 1, y: , é: ''}\ne: # none\n")[1] == []
