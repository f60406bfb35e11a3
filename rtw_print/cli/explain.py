import click

_EXAMPLE = "Example: a game.yaml that gets this finding with the - lines, and not with the + lines."


@click.command("explain")
@click.argument("check", required=False)
def command(check: str | None) -> None:
    """List the checks, or explain one with an example.

    CHECK is the name in brackets at the end of a finding.
    """
    from itertools import groupby

    from rtw_print.findings import did_you_mean
    from rtw_print.referee.manual import pages

    known = pages()
    if check is None:
        width = max(map(len, known))
        for topic, members in groupby(known.values(), lambda page: page.topic):
            click.secho(topic, bold=True)
            click.echo("".join(f"  {page.name:{width}}  {page.summary}\n" for page in members))
        click.echo("For an example and its fix: rtw-print explain CHECK")
        return
    page = known.get(check.strip("[]").lower().replace("_", "-"))
    if page is None:
        hint = did_you_mean(check, known) or "Leave the name out to list them."
        raise click.UsageError(f"There is no check '{check}'. {hint}")
    text, _, example = page.text.removesuffix("```").partition("```diff\n")
    click.echo(f"{click.style(page.name, bold=True)} ({page.severity})\n")
    click.echo(click.wrap_text(text, 100, preserve_paragraphs=True))
    if example:
        click.echo(f"\n{_EXAMPLE}\n")
        for line in example.splitlines():
            click.secho(f"  {line[:1]} {line[1:]}", fg={"-": "red", "+": "green"}.get(line[:1]))
