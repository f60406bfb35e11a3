import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rtw_print.bundled import GAME_FILE, bundled_folder, bundled_games

if TYPE_CHECKING:
    from rtw_print.starter.columns import Kind


@click.command("new")
@click.argument("folders", metavar="DIR", nargs=-1, type=click.Path(path_type=Path))
@click.option("--from", "source", metavar="FILE|GAME", help="A CSV, TSV, xlsx, ods or YAML table, or a game to copy.")
@click.option("--as", "kind", type=click.Choice(["cards", "counters"]), help="What the rows become. Default: cards.")
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook. Default: the first.")
def command(folders: tuple[Path, ...], source: str | None, kind: "Kind | None", sheet: str | None) -> None:
    """Start a game, or make one from your spreadsheet.

    DIR is the folder to make. With no --from, it gets a tiny complete game to change. Nothing is ever overwritten.

    \b
    rtw-print new my-game --from cards.xlsx
    rtw-print new my-game --from units.csv --as counters
    """
    from rtw_print.cli.reporting import explained, printable
    from rtw_print.starter.folders import copy_game, new_folder

    folder = _one_folder(folders, source)
    origin = _find(source) if source is not None else bundled_folder("templates") / "starter"
    with explained():
        if not origin.is_dir():
            _from_table(origin, kind or "cards", sheet or "", folder)
        elif kind or sheet:
            raise click.UsageError("--as and --sheet are for a table. Add --from FILE, or leave them out.")
        else:
            with new_folder(folder):
                remarks = copy_game(origin, folder)
            for line in [*remarks, f"Made {folder}, {f'a copy of {source}' if source else 'a tiny game to change'}."]:
                click.echo(printable(line))
    click.echo(printable(f"To print it: rtw-print build {shlex.quote(str(folder))}"))


def _one_folder(folders: tuple[Path, ...], source: str | None) -> Path:
    from rtw_print.source.table_file import TABLE_SUFFIXES

    table = next((str(path) for path in folders if path.suffix.lower() in TABLE_SUFFIXES), None)
    if len(folders) != 1 or (table and source is None):
        given = f" --from {shlex.quote(table or source or '')}" if table or source else ""
        hint = " Put quotes around a name with spaces." * (len(folders) > 1)
        raise click.UsageError(
            f"Name one folder to make, like this: rtw-print new my-game{given}\n{hint.strip()}".strip()
        )
    return folders[0]


def _find(source: str) -> Path:
    """A table's file, or a game's folder."""
    if "://" in source:
        raise click.UsageError("--from takes a file, not a web address. Download the sheet as xlsx or CSV first.")
    path = Path(source)
    try:
        if path.is_file():
            return path.parent if path.name == GAME_FILE else path
        if (path / GAME_FILE).is_file():
            return path
    except OSError as error:
        raise click.UsageError(f"Cannot read '{source}': {error.strerror}.") from None
    if source in bundled_games():
        return bundled_games()[source]
    from rtw_print.findings import closest

    near = closest(source, [*bundled_games(), *map(str, path.parent.glob("*.*"))])
    advice = f"Did you mean '{near}'?" if near else f"The bundled games are: {', '.join(bundled_games())}."
    raise click.UsageError(f"'{source}' is neither a table's file nor a game. {advice}")


def _from_table(file: Path, kind: "Kind", sheet: str, folder: Path) -> None:
    from rtw_print.cli.reporting import echo_findings, printable, tally
    from rtw_print.findings import Place, Report, SourceFile
    from rtw_print.source.table_file import read_table_file
    from rtw_print.starter.folders import new_folder
    from rtw_print.starter.from_table import game_from_table

    reading = Report()
    with reading.catching(Place(SourceFile(file))):
        records = read_table_file(file, sheet, reading)
    if reading.error_count:
        echo_findings(reading)
        click.echo(printable(f"{file}: {tally(reading)}. Nothing was written."))
        raise SystemExit(1)
    with new_folder(folder):
        account, report = game_from_table(file, records, kind, folder)
    for line in account:
        click.echo(printable(line))
    echo_findings(report)
    click.echo(printable(f"Made {folder}. From now on, edit the copy of the table that is in it."))
    if any(finding.check == "missing-glyph" for finding in report):
        click.echo("In place of an emoji or a symbol, type an icon: [icon:fire], [icon:heart], [icon:cards-spade].")
    if report.error_count:
        click.echo(f"It has {tally(report)}. Mend the errors above, or build with --draft.")
