from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game
from rtw_print.cli.print_options import print_options, read_print_options

if TYPE_CHECKING:
    from rtw_print.build.examine import Examination


@click.command("serve")
@click.argument("game", required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8400, or the next that is free.")
@print_options
@click.option("--booklet", is_flag=True, default=None, help="Also shows the rulebook in folding order.")
def command(game: str | None, port: int | None, **options: Any) -> None:
    """Show a game in the browser, and follow each edit.

    GAME is a folder or a bundled game. Left out, it is the game that you are in.
    """
    import signal
    import sys
    from time import strftime

    from rtw_print.cli.reporting import describe_game, explained, tally
    from rtw_print.preview.server import serving
    from rtw_print.preview.studio import Studio

    def echo_verdict(examination: "Examination") -> None:
        name = describe_game(folder, examination.kit.game if examination.kit else None)
        click.echo(f"{strftime('%H:%M:%S')}  {name}: {tally(examination.findings)}.")

    def interrupt(*_: object) -> None:
        studio.notice(KeyboardInterrupt())  # Or a library's bare `except` could swallow it.
        raise KeyboardInterrupt

    command_line = read_print_options(options)
    folder = choose_game(game).resolve()
    studio = Studio(folder, command_line, echo_verdict)
    # A request that comes while the game is being checked waits this long at each read and write.
    sys.setswitchinterval(0.001)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        with explained(), serving(folder, studio, port) as url:
            click.echo(f"Showing {describe_game(folder, None)} at {url}\nOpen that in a browser. Ctrl-C stops it.")
            studio.work()
    except KeyboardInterrupt:
        click.echo("\nStopped.")
    except OSError as error:
        raise click.ClickException(f"cannot go on watching {describe_game(folder, None)}: {error}") from None
