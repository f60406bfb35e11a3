from pathlib import Path
from typing import Any

import click

from rtw_print.cli.print_options import read_print_options


@click.command("calibrate")
@click.option("--paper", metavar="NAME", help="a4 (the default), letter, a3 and so on, or a size: 200x280.")
@click.option(
    "--backs",
    type=click.Choice(["long-edge", "short-edge"]),
    help="The edge on which your printer flips the paper. Default: long-edge.",
)
@click.option("--back-offset", metavar="X,Y", help="Centers the scales on these mm, to confirm or refine them.")
@click.option(
    "--out", type=click.Path(path_type=Path), default="output", help="A folder or a .pdf file. Default: output."
)
def command(out: Path, **options: Any) -> None:
    """Write a test page that measures your printer's two-sided drift.

    The page tells you what to give build as --back-offset.
    """
    from rtw_print.backends.pdf import write_pdf
    from rtw_print.cli.reporting import explained
    from rtw_print.press.calibration import calibration_page
    from rtw_print.press.options import resolve_options

    with explained(click.UsageError):
        document = calibration_page(resolve_options(read_print_options(options)))
    file = out if out.suffix.lower() == ".pdf" else out / "calibration.pdf"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(write_pdf(document))
    except OSError as error:
        raise click.UsageError(f"Cannot write {file}: {error.strerror}.") from None
    edge = str(document.duplex).replace("-", " ")
    click.echo(f"Wrote {file}. Print it two-sided at 100%, flipping on the {edge}, and follow the steps on it.")
