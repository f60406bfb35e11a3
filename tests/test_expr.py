from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rtw_print.expr import Expression, Template
from rtw_print.expr.evidence import evidence
from rtw_print.expr.values import BLANK, Record
from rtw_print.findings import Fault, Place, SourceFile

SCOUT = Record("Scout", {"id": "scout", "move": 10, "kind": "foot", "armor": BLANK})
SCOPE = {"move": 4, "vp": 2, "scout": SCOUT, "units": Record("units", {"scout": SCOUT}), "odds": Fraction(5, 12)}


def render(source):
    return Template(source, Place(SourceFile(Path("x.md")), 10)).render(SCOPE)


def fault_of(source):
    with pytest.raises(Fault) as raised:
        render(source)
    return raised.value


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("round(2.5)", "3"),
        ("round(-2.5)", "-3"),
        ("round(1.3 + 1.4 * 3)", "6"),
        ("2.675 | round(2)", "2.68"),
        ("round(1250, -2)", "1300"),
        ("round_down(14, 5) ~ ' ' ~ round_up(11, 5)", "10 15"),
        ("4 / 2", "2"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("odds == 5 / 12", "yes"),
        ("odds | percent", "42%"),
        ("0.996 | percent", ">99%"),
        ("VP | signed", "+2"),
        ("scout.armor + 1", "1"),
        ("scout.armor is blank", "yes"),
        ("'far' if move > 9", ""),
        ("3 | counted('square')", "3 squares"),
        ("numbers(4) | select('even') | listed", "2 and 4"),
        ("[scout, scout] | sum(attribute='move')", "20"),
        ("[scout] | where(kind='foot') | map('upper') | first", "SCOUT"),
        ("numbers(5)[1:3]", "2, 3"),
    ],
)
def test_values_print_alike_alone_and_in_text(source, printed):
    assert render("{{ " + source + " }}") == printed
    assert render("({{ " + source + " }})") == f"({printed})"


@given(st.integers(-(10**7), 10**7), st.integers(0, 2))
def test_round_agrees_with_decimal_arithmetic(thousandths, digits):
    expected = (Decimal(thousandths) / 1000).quantize(Decimal(10) ** -digits, ROUND_HALF_UP)
    assert Expression("round(x, digits)").evaluate({"x": thousandths / 1000, "digits": digits}) == float(expected)


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("{{ mvoe }}", "move"),
        ("a {{ mvoe }}", "move"),
        ("{{ units.scuot.move }}", "scout"),
        ("{{ [mvoe] | length }}", "move"),
        ("{{ max(mvoe, 1) }}", "move"),
        ("{{ 'a' ~ mvoe }}", "move"),
        ("{% if mvoe %}a{% endif %}", "move"),
        ("{{ move | percnet }}", "percent"),
    ],
)
def test_an_unknown_name_is_an_error_with_a_hint(source, meant):
    fault = fault_of(source)
    assert (fault.check, fault.hint) == ("unknown-name", f"Did you mean '{meant}'?")


@pytest.mark.parametrize("mistake", ["{{ nope }}", "{{ 1 / 0 }}", "{{ 1 + }}", "{% for x in nope %}{% endfor %}"])
def test_a_fault_has_its_own_line(mistake):
    assert fault_of("one\n{% if move %}\nthree {{ move }}\n{% endif %}\n" + mistake + "\nsix").place.line == 14


def test_statements_keep_the_spacing_of_a_line_with_text_and_leave_none_of_their_own():
    assert render("a {% if move %}b{% endif %}\nc") == "a b\nc"
    assert render("- a\n  {% if move %}- b{% endif %}\n") == "- a\n  - b\n"
    assert render("a\n  {% if move %}{% set x = 1 %}\nb\n{# note #}\n  {% endif %}\nc") == "a\nb\nc"
    assert render("{% raw %}a {% if %}\n{% endraw %}") == "a {% if %}\n"


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__ }}",
        "{{ scout.fields }}",
        "{{ scout['__init__'] }}",
        "{{ round.__globals__ }}",
        "{{ [scout] | map(attribute='__class__') | first }}",
        "{{ scout | attr('fields') }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ '%s' % move }}",
        "{{ self._TemplateReference__context }}",
        "{% for x in [1] %}{{ loop._iterator }}{% endfor %}",
        "{{ cycler }}",
        "{{ environment }}",
        "{% include 'game.yaml' %}",
        "{% import 'game.yaml' as x %}",
        "{% extends 'game.yaml' %}",
    ],
)
def test_nothing_but_the_games_data_can_be_reached(source):
    assert fault_of(source).check in ("unknown-name", "bad-expression")


MANY = "{% set many = numbers(20000) %}"
EACH = MANY + "{% for n in many %}BODY{% endfor %}"


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9 ** 9 ** 9 }}",
        "{{ (10 ** 20) * (10 ** 20) }}",
        "{{ numbers(10 ** 9) }}",
        "{% set x = odds %}" + "{% set x = x / (1 / x) %}" * 40,
        "{% set x = 'ab' %}" + "{% set x = x ~ x %}" * 40,
        "{% set x = 'ab' %}" + "{% set x %}{{ x }}{{ x }}{% endset %}" * 40,
        "{% set x = [1] %}" + "{% set x = [x, x] %}" * 40,
        "{% set x = 'aaaaaaaa' %}" + "{% set x = x | replace('a', x) %}" * 9,
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
        MANY + "{{ many | select('in', many) }}",
        *(
            EACH.replace("BODY", body)
            for body in (
                "{% for m in many if false %}{% endfor %}",
                "{{ 0 in many }}",
                "{{ many | max }}",
                "{{ many | sort | length }}",
                "{{ max(many) }}",
                "{{ many[1:] | length }}",
                "x" * 2000,
            )
        ),
        "{{ move }}" + "{{" * 1_100_000,
    ],
    ids=lambda source: source[-50:],
)
def test_costly_templates_are_refused(source):
    assert fault_of(source).check == "over-limit"


@pytest.mark.parametrize(
    ("source", "values"),
    [
        ("units.scout.move < move", ["units.scout.move is 10", "move is 4"]),
        ("move * 2 == 3 or not scout.armor", ["move * 2 is 8", "move is 4", "scout.armor is blank"]),
        ("scout.kind in ['a == b', 'c']", ["scout.kind is 'foot'"]),
        ("max(move, vp) > nope", ["max(move, vp) is 4", "move is 4", "vp is 2"]),
        ("(move > 5 and true)", ["move is 4"]),
        ("{{ odds > 0.5 }}", ["odds is 5/12"]),
    ],
)
def test_evidence_gives_the_values_that_a_check_names(source, values):
    assert evidence(source, SCOPE) == values
