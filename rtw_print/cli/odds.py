"""rtw-print odds"""

from typing import TYPE_CHECKING, Any

import click

from rtw_print.cli.choosing import choose_game

if TYPE_CHECKING:
    from rtw_print.odds import Contest, Contests, Matchup


@click.command()
@click.argument("game")
@click.argument("contest", required=False)
@click.argument("roles", nargs=-1, metavar="[ROLE=ID]...")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text", help="Default: text.")
def command(game: str, contest: str | None, roles: tuple[str, ...], output_format: str) -> None:
    """Show the exact chances of a contest.

    A role that is left out gives the whole table, unless it has a default; then ROLE=all does.

    \b
    rtw-print odds my-game attack
    rtw-print odds my-game attack attacker=knight target=dragon
    """
    from rtw_print.cli import odds_output
    from rtw_print.cli.reporting import echo_findings
    from rtw_print.findings import Report
    from rtw_print.model.game import load_game
    from rtw_print.odds import load_contests

    report = Report()
    if loaded := load_game(choose_game(game), report):
        contests = load_contests(loaded, report)
        contest_id = _contest_id(contests, contest, loaded.title)
        if not report.error_count:
            with report.catching(subject=contest_id):
                chosen = contests.named(contest_id)
                matchups = _matchups(chosen, roles)
                write = odds_output.as_json if output_format == "json" else odds_output.as_text
                click.echo(write(loaded, chosen, matchups))
                return
    echo_findings(report, err=True)
    raise SystemExit(1)


def _contest_id(contests: "Contests", name: str | None, title: str) -> str:
    from rtw_print.findings import did_you_mean

    known = contests.field_names()
    if name in known:
        return str(name)
    if not known:
        raise click.UsageError(f"{title} has no contests. Add one under contests: in its game.yaml.")
    if name is None:
        raise click.UsageError(f"Name one of the contests in {title}: {', '.join(known)}.")
    raise click.UsageError(f"{title} has no contest '{name}'. {did_you_mean(name, known)}")


def _matchups(contest: "Contest", arguments: tuple[str, ...]) -> "list[Matchup]":
    from rtw_print.findings import did_you_mean
    from rtw_print.odds import choice_id

    given: dict[str, Any] = {}
    every: list[str] = []
    for argument in arguments:
        role, equals, wanted = argument.partition("=")
        if role not in contest.roles or not equals:
            problem = f"{contest.id} has no role '{role}'." if equals else f"Write '{argument}' as ROLE=ID."
            raise click.UsageError(f"{problem} {did_you_mean(role, contest.roles) or 'It has no roles.'}")
        if role in (*given, *every):
            raise click.UsageError(f"The {role} is named twice.")
        choices = {choice_id(choice): choice for choice in contest.choices(role)}
        by_name = [key for key, choice in choices.items() if wanted.lower() in (key.lower(), str(choice).lower())]
        if wanted in choices or len(by_name) == 1:
            given[role] = wanted if wanted in choices else by_name[0]
        elif wanted == "all":
            every.append(role)
        else:
            raise click.UsageError(f"'{wanted}' cannot be the {role}. {did_you_mean(wanted, choices)}")
    if matchups := contest.matchups(given, every):
        return matchups
    last = [role for role in contest.roles if role in given][-1]
    others = {role: wanted for role, wanted in given.items() if role != last}
    hint = did_you_mean(given[last], map(choice_id, contest.choices(last, others)))
    raise click.UsageError(f"No matchup has {' and '.join(arguments)}. {hint}")
