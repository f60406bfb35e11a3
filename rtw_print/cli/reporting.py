"""Findings as a compiler would print them: the place, the message, the line and a hint."""

from collections.abc import Iterable
from pathlib import Path

import click

from rtw_print.findings import Finding, Place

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
