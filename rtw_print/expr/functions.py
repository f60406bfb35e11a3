"""The functions and filters that games may use, besides Jinja's own."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from rtw_print import color, limits
from rtw_print.expr.values import Fields, show
from rtw_print.findings import over_limit

_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"


def exact(number: Any) -> Fraction:
    """Floats are cut to 15 digits first, as spreadsheets do, so that 5.4999… is 5.5."""
    if isinstance(number, str):
        raise TypeError(f"'{number}' is text, not a number")
    return Fraction(f"{number:.15g}") if isinstance(number, float) else Fraction(number)


def tidy(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def _in_steps(value: Any, step: Any, whole: Callable[[Fraction], int]) -> Any:
    if hasattr(value, "each_amount"):
        return value.each_amount(lambda amount: _in_steps(amount, step, whole))
    return tidy(whole(exact(value) / exact(step)) * exact(step))


def _half_away_from_zero(number: Fraction) -> int:
    return math.floor(abs(number) + Fraction(1, 2)) * (-1 if number < 0 else 1)


def round_half_away(value: Any, digits: int = 0) -> Any:
    return _in_steps(value, Fraction(10) ** -max(-15, min(15, digits)), _half_away_from_zero)


def round_down(value: Any, step: Any = 1) -> Any:
    return _in_steps(value, step, math.floor)


def round_up(value: Any, step: Any = 1) -> Any:
    return _in_steps(value, step, math.ceil)


def numbers(first: int, last: int | None = None, step: int = 1) -> tuple[int, ...]:
    """numbers(3) is 1, 2, 3. Unlike Python's range it includes the end, and no game has a stat of its name."""
    first, last = (1, first) if last is None else (first, last)
    span = range(first, last + (1 if step > 0 else -1), step)
    if len(span) > limits.EXPRESSION_STEPS:
        raise over_limit("too many numbers", limits.EXPRESSION_STEPS)
    return tuple(span)


def percent(share: Any, digits: int = 0) -> str:
    """Never rounds a chance to a certainty: 99.6% prints as >99%."""
    rounded = round_half_away(exact(share) * 100, digits)
    smallest = round_half_away(10.0 ** -max(0, min(15, digits)), digits)
    if rounded == 0 and share > 0:
        return f"<{show(smallest)}%"
    if rounded == 100 and share < 1:
        return f">{show(100 - smallest)}%"
    return f"{show(rounded)}%"


def signed(number: Any) -> str:
    return f"{'−' if number < 0 else '+'}{show(abs(number))}"


def thousands(number: Any) -> str:
    return f"{tidy(exact(number)):,}"


def in_words(number: int) -> str:
    return _SMALL_NUMBERS.split()[number] if isinstance(number, int) and 0 <= number <= 12 else show(number)


def plural(word: Any) -> str:
    """A row's `plural` column if it has one, or else the regular English form."""
    if isinstance(word, Fields) and "plural" in word.field_names() and word.field("plural"):
        return show(word.field("plural"))
    text = show(word)
    if text.endswith(("s", "x", "ch", "sh")):
        return f"{text}es"
    return f"{text[:-1]}ies" if text.endswith("y") and text[-2:-1] not in "aeiou" else f"{text}s"


def counted(number: Any, word: Any, several: str = "") -> str:
    return f"{show(number)} {show(word) if number == 1 else several or plural(word)}"


def refuse_long(length: int) -> None:
    if length > limits.EXPRESSION_SIZE:
        raise over_limit("the text is too long", limits.EXPRESSION_SIZE)


def join(items: Iterable[Any], separator: str = "") -> str:
    texts = [show(item) for item in items]
    refuse_long(len(texts) * len(separator))
    return separator.join(texts)


def listed(items: Iterable[Any], conjunction: str = "and") -> str:
    *most, last = [show(item) for item in items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def replace(text: Any, old: str, new: str) -> str:
    refuse_long(show(text).count(old) * len(new))
    return show(text).replace(old, new)


def batch(items: Iterable[Any], size: int) -> list[tuple[Any, ...]]:
    items = tuple(items)
    return [items[start : start + size] for start in range(0, len(items), size)]


def where(rows: Iterable[Fields], **wanted: Any) -> list[Fields]:
    """The rows whose columns equal the values given or, for a list, hold them."""

    def matches(cell: Any, value: Any) -> bool:
        return value in cell if isinstance(cell, tuple) and not isinstance(value, tuple) else bool(cell == value)

    return [row for row in rows if all(matches(row.field(name), value) for name, value in wanted.items())]


def _on_color(change: Callable[..., str]) -> Callable[..., str]:
    def on_color(*arguments: Any) -> str:
        return change(*(color.parse_color(part) if isinstance(part, str) else part for part in arguments))

    return on_color


def _sum(items: Iterable[Any]) -> Any:
    return sum(items)


_BOTH: dict[str, Callable[..., Any]] = {
    "round": round_half_away,
    "round_down": round_down,
    "round_up": round_up,
}

FUNCTIONS: dict[str, Callable[..., Any]] = _BOTH | {
    "abs": abs,
    "len": len,
    "max": max,
    "min": min,
    "sum": _sum,
    "numbers": numbers,
}

FILTERS: dict[str, Callable[..., Any]] = _BOTH | {
    "batch": batch,
    "counted": counted,
    "in_words": in_words,
    "join": join,
    "listed": listed,
    "percent": percent,
    "plural": plural,
    "replace": replace,
    "signed": signed,
    "string": show,
    "thousands": thousands,
    "where": where,
    "ink_on": _on_color(color.ink_on),
    "mix": _on_color(color.mix),
    "readable": _on_color(color.readable),
    "shade": _on_color(color.shade),
    "tint": _on_color(color.tint),
}
