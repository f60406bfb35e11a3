"""Where the files that ship with the program are."""

from pathlib import Path
from typing import Literal

GAME_FILE = "game.yaml"
DEFAULT_GAME = "road_to_war"


def bundled_folder(name: Literal["templates", "rules_data"]) -> Path:
    """A wheel carries these folders inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


def bundled_games() -> dict[str, Path]:
    found = sorted(bundled_folder("rules_data").glob(f"*/{GAME_FILE}"))
    return {file.parent.name: file.parent for file in found}
