"""Follows the manual's pages as a reader would, with their commands and file contents as written."""

import re
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader

DOCS = Path(__file__).parent.parent / "docs"


def blocks(page):
    """Each fenced block, with the last file that the paragraph before it names."""
    text = (DOCS / page).read_text("utf-8")
    for lead, language, body in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)(?=```\n)", text, re.DOTALL):
        names = re.findall(r"`([\w/-]+\.(?:csv|yaml|svg))`", lead)
        yield language, body, Path(names[-1]) if names else None


def edit(file, diff):
    lines, text = diff.splitlines(), file.read_text("utf-8")
    for old, new in zip(lines[::2], lines[1::2], strict=True):
        assert text.count(old[1:]) == 1
        text = text.replace(old[1:], new[1:])
    file.write_text(text, "utf-8")


def test_the_tutorial_works_as_written(run):
    for language, body, file in blocks("tutorial.md"):
        if language == "console":
            for session in body.split("$ rtw-print ")[1:]:
                command, *shown = session.splitlines()
                output = run(*shlex.split(command), status=int("error:" in session)).output
                assert [line for line in shown if line not in output] == []
        elif language == "diff":
            edit(file, body)
        else:
            file.parent.mkdir(exist_ok=True)
            with file.open("a", encoding="utf-8") as stream:
                stream.write(body)
    fronts, backs = (page.extract_text() for page in PdfReader("output/my-game/cards.pdf").pages)
    assert (fronts.count("Rooftop Cat"), fronts.count("First edition")) == (3, 9)
    assert "too strong" not in fronts
    assert backs.count("My Game") >= 9


@pytest.mark.parametrize("example", [body for _, body, _ in blocks("layouts.md")], ids=lambda body: body.split()[1])
def test_each_example_of_a_layout_builds(run, make_game, example):
    assert "warning" not in run("build", make_game(example)).output
