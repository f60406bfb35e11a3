import shutil
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings

from rtw_print.build.examine import examine
from rtw_print.bundled import bundled_games
from rtw_print.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs rtw-print in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output folder of a bundled game, built once for each set of options. Tests must only read it."""

    @cache
    def built(name, *options) -> Path:
        folder = tmp_path_factory.mktemp(name)
        result = CliRunner().invoke(main, ["build", name, *options, "--out", str(folder)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return folder

    return built


@pytest.fixture(scope="session")
def bundled_kit():
    """A bundled game's kit, read once. Tests must not change it."""
    return cache(lambda name: examine(bundled_games()[name]).kit)


@pytest.fixture
def make_game(tmp_path):
    """Writes a game from the rest of its game.yaml and a mapping of its other files."""

    def make_game(game_yaml, files=None, name="game") -> Path:
        folder = tmp_path / name
        for file, content in {"game.yaml": "format: 1\n" + dedent(game_yaml).lstrip("\n"), **(files or {})}.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return folder

    return make_game


@pytest.fixture
def copy_game(tmp_path):
    """Copies a bundled game. Each edit is (file, old text, new text), and the old text must be there."""

    def copy_game(name, *edits) -> Path:
        folder = tmp_path / name
        if not folder.exists():
            shutil.copytree(bundled_games()[name], folder)
        for file, old, new in edits:
            text = (folder / file).read_text("utf-8")
            assert old in text
            (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return folder

    return copy_game
