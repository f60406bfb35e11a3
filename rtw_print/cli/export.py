from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game, default_output
from rtw_print.cli.print_options import print_options, read_print_options

if TYPE_CHECKING:
    from rtw_print.export.delivery import Exporter
    from rtw_print.model.print_spec import PrintSpec


@click.group("export")
def command() -> None:
    """Write images, or files for a cutter, shop or virtual table."""


def _kind(name: str) -> Callable[[Callable[..., None]], click.Command]:
    folder = click.Path(file_okay=False, path_type=Path)
    out = click.option("--out", type=folder, help=f"The folder. Default: output/GAME/{name}.")
    return lambda function: command.command(name)(click.argument("game", required=False)(out(function)))


@_kind("png")
@click.option("--dpi", type=click.IntRange(10, 2400), default=300, show_default=True, help="Pixels to the inch.")
def png(game: str | None, out: Path | None, dpi: int) -> None:
    """An image of each face and board, and a CSV that lists them."""
    from rtw_print.export.images import export_images

    _run(*_folders(game, out, "png"), "png", partial(export_images, dpi=dpi))


@_kind("svg")
@print_options
def svg(game: str | None, out: Path | None, **options: Any) -> None:
    """Each face, sheet and board at true size, with a layer of cut lines.

    The print options shape the sheets, as they do in a build.
    """
    from rtw_print.export.vectors import export_vectors

    command_line = read_print_options(options)
    _run(*_folders(game, out, "svg"), "svg", export_vectors, command_line)


@_kind("shop")
@click.option("--shop", "name", default="tgc", help="tgc (The Game Crafter, the default) or mpc (MakePlayingCards).")
@click.option("--bleed", metavar="MM", default="3", show_default=True, help="The bleed of the PDFs.")
def shop(game: str | None, out: Path | None, name: str, bleed: str) -> None:
    """Full-bleed images for a shop, and PDFs with one piece a page."""
    from rtw_print.cli.reporting import explained
    from rtw_print.export.products import find_shop
    from rtw_print.export.shop import export_shop

    with explained():
        chosen = find_shop(name)
    exporter = partial(export_shop, shop=chosen, bleed=read_print_options({"bleed": bleed}).bleed or 0)
    _run(*_folders(game, out, "shop"), f"shop-{chosen.id}", exporter)


@_kind("tts")
@click.option("--base-url", metavar="URL", help="Where you will host the files, so that other players see them.")
def tts(game: str | None, out: Path | None, base_url: str | None) -> None:
    """A Tabletop Simulator save, laid out ready to play."""
    from rtw_print.cli.reporting import explained
    from rtw_print.export.tts.save import check_base_url, export_table

    if base_url is not None:
        with explained():
            check_base_url(base_url)
    folder, destination = _folders(game, out, "tts")
    _run(folder, destination, "tts", partial(export_table, folder=destination, base_url=base_url))


def _folders(game: str | None, out: Path | None, kind: str) -> tuple[Path, Path]:
    folder = choose_game(game)
    return folder, out or default_output(folder) / kind


def _run(folder: Path, destination: Path, name: str, exporter: "Exporter", options: "PrintSpec | None" = None) -> None:
    from rtw_print.build.examine import NO_OPTIONS, examine
    from rtw_print.cli.reporting import describe_game, echo_findings, explained, printable, progress_line, tally
    from rtw_print.export.delivery import export

    with explained(), progress_line() as progress:
        progress("checking", 0)
        examination = examine(folder, options or NO_OPTIONS)
        made = export(examination, exporter, name, destination, progress)
    findings, kit = examination.findings, examination.kit
    echo_findings(findings)
    game = describe_game(folder, kit.game if kit else None)
    if made is None:
        click.echo(f"{game}: {tally(findings)}. Nothing was written.")
        raise SystemExit(1)
    click.echo(f"{game}: exported to {destination}")
    for note in made.notes:
        click.echo(f"  {printable(note)}")
    if findings:
        click.echo(f"{tally(findings)}.")
