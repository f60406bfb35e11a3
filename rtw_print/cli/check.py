from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game

if TYPE_CHECKING:
    from rtw_print.findings import Finding


@click.command("check")
@click.argument("game", required=False)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="For people (the default), for programs, or as annotations in GitHub Actions.",
)
@click.option("--strict", is_flag=True, help="Fails on warnings too.")
@click.option(
    "--prose",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Also checks a text or Markdown file against the game. May be repeated.",
)
def command(game: str | None, style: str, strict: bool, prose: tuple[Path, ...]) -> None:
    """Find what would spoil a print or a playtest.

    GAME is a folder or a bundled game. Left out, it is the game that you are in.
    """
    import json

    from rtw_print.build.examine import examine_on_paper
    from rtw_print.cli.reporting import describe_game, echo_findings, tally

    folder = choose_game(game)
    examination = examine_on_paper(folder, prose)
    findings, kit = examination.findings, examination.kit
    if style == "json":
        click.echo(json.dumps(list(map(_as_record, findings)), indent=2))
    else:
        if style == "github":
            click.echo("".join(map(_as_annotation, findings)), nl=False)
        else:
            echo_findings(map(_with_subject, findings))
        waived = f", {count} waived" if (count := len(examination.waived)) else ""
        summary = f"{describe_game(folder, kit.game if kit else None)}: {tally(findings)}{waived}."
        # A line that starts with a game's own title could be a command to the runner.
        click.echo(f"Checked {summary}".replace("##[", "## [") if style == "github" else summary)
    if examination.has_errors or (strict and findings):
        raise SystemExit(1)


def _with_subject(finding: "Finding") -> "Finding":
    from msgspec.structs import replace

    from rtw_print.referee.waivers import can_waive

    if not can_waive(finding):
        return finding
    waiver = f"To keep it, waive {{check: {finding.check}, subject: {finding.subject}}}."
    return replace(finding, hint=f"{finding.hint} {waiver}".strip())


def _as_record(finding: "Finding") -> dict[str, Any]:
    from rtw_print.cli.reporting import short_path

    place = finding.place
    return {
        "check": finding.check,
        "severity": finding.severity,
        "message": f"cell {place.cell}: {finding.message}" if place and place.cell else finding.message,
        "file": Path(short_path(place.file.path)).as_posix() if place else None,
        "line": place.line if place else None,
        "column": place.column if place else None,
        "hint": finding.hint,
    }


def _as_annotation(finding: "Finding") -> str:
    """A workflow command, escaped as GitHub's own toolkit does it."""
    from rtw_print.cli.reporting import printable

    def escaped(text: object, special: str = "") -> str:
        return printable(str(text).translate({ord(char): f"%{ord(char):02X}" for char in f"%\r\n{special}"}))

    record = _as_record(finding)
    properties = {"file": record["file"], "line": record["line"], "col": record["column"], "title": finding.check}
    listed = ",".join(f"{name}={escaped(value, ':,')}" for name, value in properties.items() if value)
    message = "\n".join(filter(None, (record["message"], finding.hint)))
    return f"::{finding.severity} {listed}::{escaped(message)}\n"
