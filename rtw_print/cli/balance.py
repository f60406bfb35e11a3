from pathlib import Path

import click

from rtw_print.cli.choosing import choose_game, default_output


@click.command("balance")
@click.argument("game", required=False)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Default: output/GAME/balance.")
@click.option("--paper", metavar="NAME", help="a4, letter and so on. Default: the game's.")
def command(game: str | None, out: Path | None, paper: str | None) -> None:
    """Chart a game's odds, prices and findings.

    It writes balance.pdf, even for a game with errors, so long as its data can be read.
    """
    from rtw_print.balance.report import balance_report
    from rtw_print.build.destination import deliver_reports
    from rtw_print.build.examine import examine
    from rtw_print.cli.print_options import read_print_options
    from rtw_print.cli.reporting import describe_game, echo_findings, explained, tally
    from rtw_print.expr.functions import counted

    command_line, folder = read_print_options({"paper": paper}), choose_game(game)
    out = out or default_output(folder) / "balance"
    with explained():
        examination = examine(folder, command_line)
        case, findings, has_errors = examination.case, examination.findings, examination.has_errors
        outcome = "Nothing was written."
        if case:
            report = balance_report(examination, case)
            deliver_reports(out, "balance.json", case.game, {"balance.pdf": report})
            outcome = f"Wrote {out / 'balance.pdf'}: {counted(report.pages, 'page')}"
    echo_findings(finding for finding in findings if finding.severity == "error")
    click.echo(f"{describe_game(folder, case.game if case else None)}: {tally(findings)}. {outcome}")
    if has_errors:
        raise SystemExit(1)
