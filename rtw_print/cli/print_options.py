"""The print options that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from rtw_print.model.print_spec import PrintSpec

_Command = TypeVar("_Command", bound=Callable[..., None])

_OPTIONS = (
    click.option("--paper", metavar="NAME", help="a4 (the default), letter, a3 and so on, or a size: 200x280."),
    click.option("--margin", metavar="MM", help="The strip at the paper's edge that the printer cannot reach."),
    click.option(
        "--backs",
        type=click.Choice(["long-edge", "short-edge", "fold", "none"]),
        help="How backs meet fronts. By default, cards are long-edge and counters fold.",
    ),
    click.option("--back-offset", metavar="X,Y", help="Moves duplex backs by these mm. See: rtw-print calibrate."),
    click.option("--bleed", metavar="MM", help="How far art runs past the cut."),
    click.option("--ink", type=click.Choice(["color", "low", "gray"]), help="low draws outlines, not solid fills."),
)


def print_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_print_options(given: dict[str, Any]) -> "PrintSpec":
    from rtw_print.cli.reporting import explained
    from rtw_print.geometry.lengths import parse_length
    from rtw_print.model.print_spec import PrintSpec
    from rtw_print.press.options import resolve_options

    with explained(click.UsageError):
        given |= {name: parse_length(given[name]) for name in ("margin", "bleed") if given.get(name) is not None}
        spec = PrintSpec(**given)
        resolve_options(spec)
    return spec
