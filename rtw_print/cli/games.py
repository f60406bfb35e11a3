import click

from rtw_print.bundled import GAME_FILE, bundled_games


@click.command("games")
def command() -> None:
    """List the bundled games."""
    import yaml

    games = bundled_games()
    width = max(map(len, games))
    for name, folder in games.items():
        about = yaml.load((folder / GAME_FILE).read_bytes(), yaml.CBaseLoader)
        click.echo(f"{name:{width}}  {about['title']}  ({about['subtitle']})")
    click.echo("\nPrint one: rtw-print build NAME\nCopy one to change it: rtw-print new my-game --from NAME")
