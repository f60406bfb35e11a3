"""How the report words strengths, and how it thins out what is too long to show."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from rtw_print.expr.functions import percent
from rtw_print.odds import Contest, Matchup
from rtw_print.typeset.markup import Span

_Item = TypeVar("_Item")


def strength_text(contest: Contest, value: float | Fraction) -> str:
    if contest.strength_is_chance:
        return percent(value)
    return f"{float(value):.{2 if contest.kind == 'pools' else 1}f}".replace("-", "−")


def shift_text(contest: Contest, shift: float) -> str:
    size = f"{abs(shift):.1%}" if contest.strength_is_chance else f"{abs(shift):.2f}"
    return ("−" if shift < 0 else "+") + size


def mean_strength(matchups: Iterable[Matchup]) -> float | None:
    """Of those that are allowed."""
    values = [float(matchup.strength) for matchup in matchups if matchup.allowed]
    return sum(values) / len(values) if values else None


def evenly(items: Sequence[_Item], most: int) -> list[_Item]:
    """No more than so many, from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]


def literal(text: str, bold: bool = False) -> list[Span]:
    """A game's words are never read as markup here."""
    return [Span(text, bold)]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
