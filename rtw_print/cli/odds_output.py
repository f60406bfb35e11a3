"""Odds as text and as JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from shutil import get_terminal_size
from typing import Any

import click

from rtw_print.cli.reporting import printable
from rtw_print.expr.functions import percent
from rtw_print.expr.values import is_blank, show
from rtw_print.model.game import Game
from rtw_print.odds import Contest, Matchup, choice_id
from rtw_print.odds.matchup import FORBIDDEN_MARK

_BAR = 24
# Longer fractions would spread a table too wide to read.
_LONGEST_FRACTION = 9
_FIGURES = {
    "needs_text": "Needs",
    "mean": "Mean",
    "hit": "Each strike hits",
    "counter_hit": "Each counter-strike hits",
    "damage": "Mean damage dealt",
    "damage_taken": "Mean damage taken",
}


def as_json(game: Game, contest: Contest, matchups: list[Matchup]) -> str:
    def exact(value: Any) -> Any:
        return f"{value.numerator}/{value.denominator}" if isinstance(value, Fraction) else value

    def describe(matchup: Matchup) -> dict[str, Any]:
        figures = {name: exact(value) for name, value in matchup.figures.items() if not is_blank(value)}
        return {
            "roles": {role: choice_id(choice) for role, choice in matchup.roles.items()},
            "outcomes": {str(outcome): exact(chance) for outcome, chance in matchup.chances.items()},
            **figures,
            "allowed": matchup.allowed,
            "condition": matchup.condition,
            "reason": matchup.reason,
        }

    heading = {"game": game.id, "contest": contest.id, "success": contest.success}
    return json.dumps({**heading, "matchups": [describe(matchup) for matchup in matchups]}, indent=2)


def as_text(game: Game, contest: Contest, matchups: list[Matchup]) -> str:
    open_roles = [role for role in contest.roles if len({choice_id(each.roles[role]) for each in matchups}) > 1]
    fixed = _named({role: choice for role, choice in matchups[0].roles.items() if role not in open_roles})
    lines = [_bold(f"{game.title} · {contest.title}"), *[printable(fixed)] * bool(fixed), ""]
    if not open_roles:
        lines += _single(matchups[0])
    else:
        lines += _list(matchups, open_roles) if len(open_roles) == 1 else _matrices(contest, matchups, open_roles)
        notes = {f"{each.mark} {_note(each)}" for each in matchups if each.mark}
        lines += [""] * bool(notes) + sorted(map(printable, notes), key=lambda note: (note[0] == FORBIDDEN_MARK, note))
    return "\n".join(lines)


def _bold(text: str) -> str:
    return click.style(printable(text), bold=True)


def _named(cast: dict[str, Any]) -> str:
    return ", ".join(f"{role}: {show(choice)}" for role, choice in cast.items())


def _note(matchup: Matchup) -> str:
    return matchup.condition if matchup.allowed else f"not allowed: {matchup.reason}".removesuffix(": ")


def _decimal(number: Fraction) -> str:
    return f"{float(number):.2f}"


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = ([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])] for first, *rest in rows)
    return [printable("  ".join(row).rstrip()) for row in cells]


def _single(matchup: Matchup) -> Iterator[str]:
    chances = [(str(outcome), outcome.field("chance")) for outcome in matchup.outcomes]
    lines = _aligned([(name, str(chance), percent(chance, 1)) for name, chance in chances])
    for line, (_, chance) in zip(lines, chances, strict=True):
        yield f"  {line}  {'█' * round(chance * _BAR)}".rstrip()
    remarks = []
    for name, label in _FIGURES.items():
        if isinstance(value := matchup.figures.get(name), Fraction):
            decimal = percent(value, 1) if name.endswith("hit") else _decimal(value)
            remarks.append(f"{label}: {decimal}" + f" ({value})" * (1 < len(str(value)) <= _LONGEST_FRACTION))
        elif value:
            remarks.append(f"{label}: {value}")
    if note := _note(matchup):
        remarks.append(printable(note[0].upper() + note[1:]))
    yield from [""] * bool(remarks) + remarks


def _list(matchups: list[Matchup], roles: list[str]) -> list[str]:
    """A line for each matchup, with every outcome."""
    first = matchups[0]
    outcomes = list(dict.fromkeys(outcome for each in matchups for outcome in each.chances))
    if "mean" in first.figures:
        outcomes = sorted(outcomes) if len(outcomes) <= 8 else []
    figures = [name for name in ("needs_text", "mean", "damage") if first.figures.get(name, "") != ""]
    is_short = all(len(str(chance)) <= _LONGEST_FRACTION for each in matchups for chance in each.chances.values())

    def chance_text(chance: Fraction) -> str:
        return f"{chance} {percent(chance):>4}" if is_short and len(outcomes) <= 4 else percent(chance, 1)

    def row(matchup: Matchup) -> list[str]:
        name = ", ".join(show(matchup.roles[role]) for role in roles)
        values = (matchup.figures[figure] for figure in figures)
        chances = (chance_text(matchup.chances.get(outcome, Fraction(0))) for outcome in outcomes)
        return [f"{name} {matchup.mark}", *(_decimal(x) if isinstance(x, Fraction) else x for x in values), *chances]

    heads = [", ".join(roles), *(_FIGURES[figure].lower() for figure in figures)]
    head, *lines = _aligned([heads + [str(outcome).replace("_", " ") for outcome in outcomes], *map(row, matchups)])
    return [_bold(head), *lines]


def _matrices(contest: Contest, matchups: list[Matchup], open_roles: list[str]) -> Iterator[str]:
    """The second role across; the first down, with any that depend on it; a matrix for each choice of the rest."""
    first, across, *rest = open_roles
    if contest.depends(across, first) and not rest:
        yield from _list(matchups, open_roles)
        return
    down = [first, *(role for role in rest if contest.depends(role, first))]
    pages: dict[str, dict[tuple[str, ...], dict[str, Matchup]]] = defaultdict(lambda: defaultdict(dict))
    for matchup in matchups:
        page = _named({role: matchup.roles[role] for role in rest if role not in down})
        line = tuple(choice_id(matchup.roles[role]) for role in down)
        pages[page][line][choice_id(matchup.roles[across])] = matchup
    label = contest.strength_label
    yield f"Each cell is the {label}, with the {' and '.join(down)} down the side and the {across} along the top."
    for page, grid in pages.items():
        yield from ("", _bold(page)) if page else ()
        yield from _matrix(contest, list(grid.values()), down, across)


def _matrix(contest: Contest, grid: list[dict[str, Matchup]], down: list[str], across: str) -> Iterator[str]:
    """Cut into blocks that fit the terminal."""
    heads = {key: show(matchup.roles[across]) for line in grid for key, matchup in line.items()}
    names = [", ".join(show(next(iter(line.values())).roles[role]) for role in down) for line in grid]
    is_short = all(len(str(each.strength)) <= _LONGEST_FRACTION for line in grid for each in line.values())

    def cell(matchup: Matchup | None) -> str:
        if matchup is None:
            return ""
        if not contest.strength_is_chance:
            return f"{_decimal(matchup.strength)}{matchup.mark:1}"
        return f"{matchup.strength if is_short else ''} {percent(matchup.strength):>4}{matchup.mark:1}"

    columns = [[f"{head} ", *(cell(line.get(key)) for line in grid)] for key, head in heads.items()]
    room = get_terminal_size((110, 24)).columns - max(map(len, names))
    while columns:
        block: list[list[str]] = []
        used = 0
        while columns and (not block or used + max(map(len, columns[0])) + 2 <= room):
            block.append(columns.pop(0))
            used += max(map(len, block[-1])) + 2
        head, *lines = _aligned(list(zip(["", *names], *block, strict=True)))
        yield from ("", _bold(head), *lines)
