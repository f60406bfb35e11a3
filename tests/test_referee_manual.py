"""Every check has a page, and every page's example does what it says."""

import ast
import io
import json
import re
from pathlib import Path

import PIL.Image
import pytest
from click.testing import CliRunner

import rtw_print
from rtw_print.cli import main
from rtw_print.referee.manual import as_markdown, pages

PAGES = pages()
REPORTERS = {"Fault", "Finding", "error", "warn", "tell"}


def png(pixels):
    output = io.BytesIO()
    PIL.Image.new("RGB", (pixels, pixels), "teal").save(output, "PNG")
    return output.getvalue()


def findings_of_example(folder, page, side):
    files, name = {"game.yaml": ""}, "game.yaml"
    for line in page.text.partition("```diff\n")[2].removesuffix("```").splitlines():
        if line[0] in (" ", side):
            if line[1:].startswith("=== "):
                name = line[5:]
            else:
                files[name] = f"{files.get(name, '')}{line[1:]}\n"
    if not files["game.yaml"].startswith("format:"):
        files["game.yaml"] = f"format: 1\n{files['game.yaml']}"
    contents = {name: text.encode() for name, text in files.items()} | {f"{n}-pixels.png": png(n) for n in (40, 400)}
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return json.loads(CliRunner().invoke(main, ["check", str(folder), "--format=json"], catch_exceptions=False).stdout)


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if page.topic != "Running a command"])
def test_the_example_fails_and_its_fix_passes(tmp_path, name):
    page = PAGES[name]
    found = [one for one in findings_of_example(tmp_path / "wrong", page, "-") if one["check"] == name]
    assert found
    assert all(one["severity"] in page.severity and one["file"] and one["line"] for one in found)
    assert findings_of_example(tmp_path / "right", page, "+") == []


def names_in(tree):
    """The first argument of whatever reports, and whatever is put in a variable named check."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", "")) in REPORTERS:
            values = node.args[:1]
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "check":
            values = [node.value]
        else:
            continue
        for value in values:
            for choice in (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,):
                if isinstance(choice, ast.Constant) and re.fullmatch("[a-z-]+", str(choice.value)):
                    yield choice.value


def test_every_name_in_the_source_has_a_page():
    files = Path(rtw_print.__file__).parent.rglob("*.py")
    names = {name for file in files for name in names_in(ast.parse(file.read_text("utf-8")))}
    assert {"text-overflow", "conflicting-keys", "unused-waiver"} <= names
    assert not names - PAGES.keys(), "Add a page to a file in rtw_print/referee/pages/."


def test_the_manual_is_current():
    manual = Path(__file__).parents[1] / "docs" / "checks.md"
    assert manual.read_text("utf-8") == as_markdown(), "Run: python -m rtw_print.referee.manual > docs/checks.md"


def test_explain_lists_and_explains(run):
    listing = run("explain").output
    assert all(re.search(rf"^  {name} +\S", listing, re.MULTILINE) for name in PAGES)
    page = run("explain", "[worse-buy]").output
    assert page.startswith("worse-buy (warning)")
    assert "+       hauler: {cost: 2, speed: 2}" in page
    assert "```" not in page
    assert "Did you mean 'worse-buy'?" in run("explain", "worst-buy", status=2).output
