from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game, default_output
from rtw_print.cli.print_options import print_options, read_print_options

if TYPE_CHECKING:
    from rtw_print.build.pipeline import Delivery


@click.command("build")
@click.argument("game", required=False)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The folder. Default: output/GAME.")
@click.option("--only", multiple=True, metavar="NAME", help="Just this PDF, such as cards. May be repeated.")
@click.option("--where", multiple=True, metavar="COLUMN=VALUE", help="Just the pieces that match. May be repeated.")
@click.option("--draft", is_flag=True, help="Prints in spite of errors, and stamps every page.")
@click.option("--keep", metavar="NAME", help="Also saves this build as a baseline for: rtw-print diff NAME.")
@print_options
@click.option("--booklet", is_flag=True, default=None, help="Also writes the rulebook in folding order.")
def command(
    game: str | None,
    out: Path | None,
    only: tuple[str, ...],
    where: tuple[str, ...],
    draft: bool,
    keep: str | None,
    **options: Any,
) -> None:
    """Check a game, then write its PDFs.

    GAME is a folder or a bundled game. Left out, it is the game that you are in.
    """
    from rtw_print.build.examine import read_kit
    from rtw_print.build.kept import kept_folder, new_kept_file
    from rtw_print.build.pipeline import Request, build
    from rtw_print.cli.reporting import describe_game, echo_findings, explained, progress_line, tally

    command_line = read_print_options(options)
    folder = choose_game(game, or_default=True)
    with explained(), progress_line() as progress:
        kept = None if keep is None else new_kept_file(kept_folder(folder, default_output(folder)), keep)
        request = Request(out or default_output(folder), only, where, draft, kept)
        progress("checking", 0)
        examination = read_kit(folder, command_line)
        delivery = build(examination, request, progress)
    findings, kit = examination.findings, examination.kit
    echo_findings(findings)
    name = describe_game(folder, kit.game if kit else None)
    if kit is None or delivery is None:
        advice = " To print it anyway, add --draft." if kit and not draft else ""
        click.echo(f"{name}: {tally(findings)}. Nothing was written.{advice}")
        raise SystemExit(1)
    click.echo(f"{name}: {'a draft ' * draft}on {kit.options.paper} paper, in {request.destination}")
    _echo_delivery(delivery)
    if kept:
        click.echo(f"Kept as {keep}, in {kept}")
    if findings:
        click.echo(f"{tally(findings)}.")


def _echo_delivery(delivery: "Delivery") -> None:
    from rtw_print.cli.reporting import printable

    width = max(map(len, delivery.written))
    for name, job in delivery.written.items():
        pages = len(job.document.pages)
        contents = printable(job.contents if len(job.contents) < 60 else f"{job.contents[:58].rstrip()}…")
        click.echo(f"  {name:{width}}  {pages:>3} page{'s' if pages != 1 else ' '}  {contents}")
    if delivery.stale:
        click.echo(f"Now out of date: {', '.join(delivery.stale)}")
    if delivery.removed:
        click.echo(f"Removed, as this build no longer makes them: {', '.join(delivery.removed)}")
