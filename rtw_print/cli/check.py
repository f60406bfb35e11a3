import click

from rtw_print.cli.choosing import choose_game


@click.command("check")
@click.argument("game", required=False)
@click.option("--strict", is_flag=True, help="Fails on warnings too.")
def command(game: str | None, strict: bool) -> None:
    """Find what would spoil a print or a playtest."""
    from rtw_print.build.examine import examine
    from rtw_print.cli.reporting import describe_game, echo_findings, tally

    folder = choose_game(game)
    examination = examine(folder)
    if kit := examination.kit:
        for name in kit.job_names:
            kit.job(name)
    findings = examination.findings
    echo_findings(findings)
    click.echo(f"{describe_game(folder, kit.game if kit else None)}: {tally(findings)}.")
    if examination.has_errors or (strict and findings):
        raise SystemExit(1)
