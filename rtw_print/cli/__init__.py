"""The command line. Each command lives in a module of its name, and imports its work only when it runs."""

from importlib import import_module

import click

from rtw_print import __version__

# In the order that --help lists them.
COMMANDS = (
    "build",
    "check",
    "new",
    "serve",
    "diff",
    "odds",
    "balance",
    "explain",
    "export",
    "calibrate",
    "games",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from rtw_print.findings import did_you_mean

            ctx.fail(f"There is no command '{cmd_name}'. {did_you_mean(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="rtw-print")
def main() -> None:
    """Print a tabletop game from one folder of rules data.

    \b
    See a whole kit:        rtw-print build road_to_war
    Print your spreadsheet: rtw-print new my-game --from cards.xlsx
                            rtw-print build my-game
    """
