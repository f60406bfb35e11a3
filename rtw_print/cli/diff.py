from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game, default_output
from rtw_print.cli.print_options import print_options, read_print_options

if TYPE_CHECKING:
    from rtw_print.changes.compare import Changes

_MOST_LINES, _MOST_ODDS, _LONGEST_VALUE = 100, 30, 70


@click.command("diff")
@click.argument("old")
@click.argument("game", required=False)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Default: output/GAME/changes.")
@click.option("--draft", is_flag=True, help="Goes on in spite of errors, and stamps every page.")
@print_options
def command(old: str, game: str | None, out: Path | None, draft: bool, **options: Any) -> None:
    """Show what changed, and reprint only that.

    OLD is a name given to `build --keep`, an earlier build's folder, or a git revision. It writes changes.pdf, a
    hand-out, and reprint.pdf, with the print options of the old build unless you give others.
    """
    from rtw_print.build.destination import deliver_reports
    from rtw_print.build.examine import examine
    from rtw_print.build.kept import kept_folder
    from rtw_print.changes.baseline import find_old
    from rtw_print.changes.compare import compare, latest_part, options_of
    from rtw_print.changes.handout import handout
    from rtw_print.changes.reprint import reprint
    from rtw_print.cli.reporting import describe_game, echo_findings, explained, printable, tally
    from rtw_print.expr.functions import counted

    command_line, folder = read_print_options(options), choose_game(game)
    out = out or default_output(folder) / "changes"
    with explained():
        earlier = find_old(old, folder, kept_folder(folder, default_output(folder)), command_line)
        examination = examine(folder, command_line.over(options_of(latest_part(earlier.baseline))))
        kit, changes, files = examination.kit, None, {}
        if kit and (draft or not examination.has_errors):
            changes = compare(kit, earlier.baseline)
            if reprinted := reprint(kit, changes, command_line, draft):
                files["reprint.pdf"] = reprinted
        name = describe_game(folder, kit.game if kit else None)
        if not kit or not changes or (examination.has_errors and not draft):
            echo_findings(examination.findings)
            advice = " To compare it anyway, add --draft." if kit else ""
            click.echo(f"{name}: {tally(examination.findings)}. Nothing was written.{advice}")
            raise SystemExit(1)
        if not changes.is_empty:
            files = {"changes.pdf": handout(kit, changes, earlier.name, files.get("reprint.pdf"), draft), **files}
        removed = deliver_reports(out, "changes.json", kit.game, files)
    click.echo(printable(f"{name}: {'no changes' if changes.is_empty else 'changes'} since {earlier.source}."))
    for note in changes.notes:
        click.echo(printable(note))
    _echo_changes(changes)
    for file_name, file in files.items():
        click.echo(f"Wrote {out / file_name}: {counted(file.sheets, 'sheet')}")
    if "reprint.pdf" not in files:
        click.echo("Nothing to reprint.")
    if removed:
        click.echo(f"Removed from an earlier diff: {', '.join(removed)}")


def _echo_changes(changes: "Changes") -> None:
    cells = [f"{cell.row.name or 'Constant'} {cell.key}: {_values(cell.before, cell.after)}" for cell in changes.cells]
    rows = [f"{row.name}: {'added to' if row.is_added else 'removed from'} {row.table}" for row in changes.rows]
    _echo_section("Stats", cells + rows)
    for contest, shifts in groupby(changes.odds, lambda shift: shift.contest):
        lines = (f"{' / '.join(each.names)}: {each.shown(each.before)} → {each.shown(each.after)}" for each in shifts)
        _echo_section(f"Odds: {contest.title}, the {contest.strength_label}", lines, _MOST_ODDS)
    pieces = (f"{each.piece.saved.name} ({each.piece.saved.label}): {each.summary}" for each in changes.pieces)
    _echo_section("Pieces", pieces)
    _echo_section("Map tiles", (f"{each.tile.board_name} {each.tile.label}: {each.kind}" for each in changes.tiles))
    _echo_section("Chapters", (f"{each.title}: {each.kind}" for each in changes.chapters))
    if not changes.is_empty:
        click.echo()


def _values(before: str, after: str) -> str:
    """Long texts are quoted from shortly before where they part."""
    same = next((index for index, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), None)
    start = max(0, (min(len(before), len(after)) if same is None else same) - _LONGEST_VALUE // 2)
    start *= max(len(before), len(after)) > _LONGEST_VALUE
    end = start + _LONGEST_VALUE
    return " → ".join(
        f"{'…' * bool(start)}{text[start:end]}{'…' * (len(text) > end)}" or "(blank)" for text in (before, after)
    )


def _echo_section(title: str, found: Iterable[str], most: int = _MOST_LINES) -> None:
    from rtw_print.cli.reporting import printable

    lines = list(found)
    if lines:
        lines[most:] = [f"and {len(lines) - most:,} more"] * (len(lines) > most)
        click.echo(f"\n{click.style(printable(title), bold=True)}")
        click.echo("\n".join(f"  {printable(line)}" for line in lines))
