"""rtw-print schema."""

import click


@click.command()
def command() -> None:
    """Print the JSON Schema of game.yaml.

    With it, an editor completes keys and explains them as you type.

    \b
    Save it:                 rtw-print schema > game.schema.json
    Start game.yaml with:    # yaml-language-server: $schema=game.schema.json
    """
    import json

    from rtw_print.model.schema import game_schema

    click.echo(json.dumps(game_schema(), indent=2))
