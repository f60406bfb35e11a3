"""Findings as the page lists them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from rtw_print.build.examine import Examination
from rtw_print.findings import Finding, Place, SourceFile
from rtw_print.referee.waivers import can_waive

# How much of a long line is quoted, before and after the column.
_BEFORE, _AFTER = 90, 150


def list_findings(examination: Examination, folder: Path, errors_only: bool = False) -> dict[str, Any]:
    """Errors come first. `errors_only` suits a check that is not over, when a waiver may only seem unused."""
    lines_of = cache(lambda file: file.text.split("\n"))
    found = [finding for finding in examination.findings if finding.severity == "error" or not errors_only]
    found.sort(key=lambda finding: finding.severity != "error")
    waived = [_record(one.finding, folder, lines_of) | {"reason": one.reason} for one in examination.waived]
    return {"standing": [_record(finding, folder, lines_of) for finding in found], "waived": waived}


def describe_place(place: Place, folder: Path) -> str:
    """From the game's folder, so that the page tells nothing of the rest of the disk."""
    path = place.file.path
    file = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name
    return f"{file}, cell {place.cell}" if place.cell else f"{file}:{place.line}:{place.column}"


def _record(finding: Finding, folder: Path, lines_of: Callable[[SourceFile], list[str]]) -> dict[str, Any]:
    record: dict[str, Any] = {key: getattr(finding, key) for key in ("check", "severity", "message", "hint")}
    if can_waive(finding):
        record["waiver"] = f"{{check: {finding.check}, subject: {finding.subject}}}"
    if place := finding.place:
        record["place"] = describe_place(place, folder)
        lines, at = lines_of(place.file), place.column - 1
        if place.line <= len(lines) and (line := lines[place.line - 1]).strip():
            before = "…" * (at > _BEFORE) + line[max(0, at - _BEFORE) : at]
            after = line[at : at + _AFTER] + "…" * (len(line) > at + _AFTER)
            record["source"] = {"line": place.line, "before": before, "after": after}
    return record
