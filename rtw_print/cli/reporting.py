"""Findings as a compiler would print them: the place, the message, the line and a hint."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rtw_print.bundled import bundled_games
from rtw_print.findings import Fault, Finding, Place

if TYPE_CHECKING:
    from rtw_print.model.game import Game

_COLORS = {"error": "red", "warning": "yellow"}
_EXCERPT = 100


def short_path(path: Path) -> str:
    """From the current folder, where that is shorter."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def printable(text: str) -> str:
    """A game's text must not be able to steer the terminal."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def echo_findings(findings: Iterable[Finding], err: bool = False) -> None:
    lines_of: dict[int, list[str]] = {}
    for finding in findings:
        place, where = finding.place, ""
        if place:
            where = f"{short_path(place.file.path)}:{place.line}:{place.column}: "
            where += f"cell {place.cell}: " if place.cell else ""
        severity = click.style(finding.severity, fg=_COLORS[finding.severity], bold=True)
        lines = [f"{printable(where)}{severity}: {printable(finding.message)} [{finding.check}]"]
        if place and place.file.text:
            if id(place.file) not in lines_of:
                lines_of[id(place.file)] = place.file.text.split("\n")
            lines += _excerpt(lines_of[id(place.file)], place)
        if finding.hint:
            lines.append(f"  {click.style('hint:', fg='cyan')} {printable(finding.hint)}")
        click.echo("\n".join(lines), err=err)


def tally(findings: Iterable[Finding]) -> str:
    severities = [finding.severity for finding in findings]
    counts = ((severities.count(severity), severity) for severity in ("error", "warning"))
    return ", ".join(f"{count} {name}{'s' * (count != 1)}" for count, name in counts)


def _excerpt(lines: list[str], place: Place) -> list[str]:
    if place.line > len(lines) or not lines[place.line - 1].strip():
        return []
    start = max(0, place.column - 1 - _EXCERPT * 2 // 3)
    line = printable(lines[place.line - 1][start : start + _EXCERPT])
    gutter = f"{place.line:>5} | "
    return [gutter + line, f"{'| ':>{len(gutter)}}{' ' * (place.column - 1 - start)}^"]


@contextmanager
def explained(exception: type[click.ClickException] = click.ClickException) -> Iterator[None]:
    """Ends the command with a fault's message and hint: status 2 for a wrong call, and otherwise 1."""
    try:
        yield
    except Fault as fault:
        message = printable(f"{fault.message.rstrip('.')}. {fault.hint}".strip())
        raise (click.UsageError if fault.check == "wrong-call" else exception)(message) from None


def describe_game(folder: Path, game: "Game | None") -> str:
    """Every command names the game that it read, since it may have been found by looking upward."""
    where = folder.name if folder in bundled_games().values() else short_path(folder.resolve())
    where = folder.resolve().name if where == "." else where
    return printable(f"{game.title} {game.spec.version} ({where})" if game else where)


@contextmanager
def progress_line() -> Iterator[Callable[[str, float], None]]:
    """A bar on the terminal's current line, and nothing when output goes elsewhere."""

    def show(step: str, done: float) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r[{'#' * round(done * 20):.<20}] {step[:40]:40}", err=True, nl=False)

    try:
        yield show
    finally:
        if sys.stderr.isatty():
            click.echo(f"\r{'':63}\r", err=True, nl=False)
