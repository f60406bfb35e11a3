"""The manual agrees with the program."""

import re
from collections import Counter
from pathlib import Path

import pytest

from rtw_print import limits
from rtw_print.bundled import bundled_games
from rtw_print.cli import COMMANDS
from rtw_print.model.game_spec import GameSpec
from rtw_print.model.reading import spec_fields

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    prose = re.sub(r"(?s)````.*?````|```.*?```|`[^`\n]*`", "", file.read_text("utf-8"))
    targets = re.findall(r"\]\((?!http)([^)#]+)[^)]*\)", prose)
    assert [target for target in targets if not (file.parent / target).exists()] == []


def test_the_readme_leads_to_every_page_and_command():
    readme = page("README.md")
    assert [file.name for file in PAGES[1:] if f"docs/{file.name}" not in readme] == []
    assert [command for command in COMMANDS if f"`{command}" not in readme] == []


def test_the_limits_are_the_programs():
    stated = Counter(re.findall(r"\| ([\d,]+) \|\n", page("docs/limits.md")))
    assert stated == Counter(f"{value:,}" for name, value in vars(limits).items() if name.isupper())


def test_the_format_page_has_every_key_and_a_game_that_builds(run, tmp_path):
    text = page("docs/game-format.md")
    assert [key for key in spec_fields(GameSpec) if f"`{key}`" not in text] == []
    (tmp_path / "game.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", text)[1])
    assert "Units (12)" in run("build").output


def test_the_gallery_shows_every_game():
    assert [game for game in bundled_games() if f"pictures/{game}.png" not in page("docs/gallery.md")] == []
