"""The values behind a check that came out false, for its message: "units.scout.move is 11"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rtw_print.expr.compiled import Expression, Scope
from rtw_print.expr.values import Fields, is_blank, show
from rtw_print.findings import Fault

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\d[\w.]*|\w+|[=!<>]=|\s+|.""", re.DOTALL)
_JOINTS = frozenset(["and", "or", "not", "if", "else", "in", "is", "==", "!=", "<", ">", "<=", ">="])
_MOST_VALUES = 6
_MOST_TERMS = 24


def evidence(source: str, scope: Scope) -> list[str]:
    """What each side of each comparison comes to, and each value that it names. Never raises."""
    found = []
    for term in list(dict.fromkeys(_terms(_TOKEN.findall(source.strip().removeprefix("{{")))))[:_MOST_TERMS]:
        with suppress(Fault, TypeError):
            if (expression := Expression(term)).names - {"true", "false", "none", "True", "False", "None"}:
                value = expression.evaluate(scope)
                if not (isinstance(value, Fields) and hasattr(value, "rows")):  # A table's name says it all.
                    found.append(f"{term} is {_described(value)}")
    return found[:_MOST_VALUES]


def after_colon(source: str) -> str:
    """The check in `for row in rows: check`."""
    return "".join(_split(_TOKEN.findall(source), frozenset(":"))[-1]).strip()


def _described(value: object) -> str:
    if is_blank(value):
        return "empty" if isinstance(value, tuple) else "blank"
    text = show(value)
    if isinstance(value, Fraction) and value.denominator > 1000:
        text = f"{float(value):.4g}"
    text = text if len(text) <= 60 else f"{text[:59]}…"
    return f"'{text}'" if isinstance(value, str) else text


def _depths(tokens: list[str]) -> Iterator[tuple[str, int]]:
    """A bracket counts as being outside itself."""
    depth = 0
    for token in tokens:
        depth -= token in ")]}"
        yield token, depth
        depth += token in "([{"


def _split(tokens: list[str], joints: frozenset[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token, depth in _depths(tokens):
        if depth == 0 and token in joints:
            parts.append([])
        elif depth >= 0:
            parts[-1].append(token)
    return parts


def _terms(tokens: list[str]) -> Iterator[str]:
    """Each operand, and then the names inside it, with the fields and brackets that follow them."""
    for operand in _split(tokens, _JOINTS):
        text = " ".join("".join(operand).split())
        if text[:1] != "[" and not (text[:1] == "(" and _JOINTS.intersection(operand)):
            yield text
        words = [token for token in operand if not token.isspace()]
        for start, word in enumerate(words[:200]):
            if word.isidentifier() and word not in _JOINTS and words[start - 1 : start] not in (["."], ["|"]):
                yield from _name_at(words[start:])


def _name_at(words: list[str]) -> Iterator[str]:
    name = words[0]
    for (word, depth), previous in zip(_depths(words[1:]), words, strict=False):
        if depth < 0 or not (depth or word in ".()[]" or previous == "."):
            if word == "=":
                return  # The name of an argument.
            break
        name += ", " if word == "," else f" {word} " if word in _JOINTS else word
    yield name
