"""Which game a command works on."""

from pathlib import Path

import click

from rtw_print.bundled import DEFAULT_GAME, GAME_FILE, bundled_games


def choose_game(name: str | None, or_default: bool = False) -> Path:
    """A folder, a bundled game or, with no name, the nearest folder upward that holds a game."""
    if name is None:
        here = Path.cwd()
        for level, folder in enumerate((here, *here.parents)):
            if (folder / GAME_FILE).is_file():
                return Path(*[".."] * level)
        if not or_default:
            raise click.UsageError(f"There is no {GAME_FILE} here. {_how_to_name()}")
        click.echo(f"There is no {GAME_FILE} here, so this is the bundled game {DEFAULT_GAME}.")
        return bundled_games()[DEFAULT_GAME]
    path = Path(name)
    for folder in (path, path.parent) if path.name == GAME_FILE else (path,):
        if (folder / GAME_FILE).is_file():
            return folder
    if name in bundled_games():
        return bundled_games()[name]
    if path.is_file() and (path.parent / GAME_FILE).is_file():
        raise click.UsageError(f"{name} is one file of a game. Name the game's folder instead: {path.parent}")
    if path.is_file():
        raise click.UsageError(f"{name} is a file, not a game. Try: rtw-print new my-game --from {name}")
    from rtw_print.findings import closest

    near = closest(name, [*bundled_games(), *(file.parent.name for file in Path().glob(f"*/{GAME_FILE}"))])
    advice = f"Did you mean '{near}'?" if near else _how_to_name()
    raise click.UsageError(f"'{name}' is neither a folder with a {GAME_FILE} nor a bundled game. {advice}")


def default_output(folder: Path) -> Path:
    return Path("output") / folder.resolve().name


def _how_to_name() -> str:
    return f"Name a game's folder, or one of: {', '.join(bundled_games())}."
