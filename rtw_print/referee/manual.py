"""A page for every check: the referee's from their docstrings, and those of other stages from pages/*.md."""

import re
from inspect import getdoc
from pathlib import Path

from msgspec import Struct

from rtw_print.referee import TOPICS, checks_in

_HEADING = re.compile(r"^## ([a-z-]+) \((.+)\)\n", re.MULTILINE)
_INTRODUCTION = """# Checks

Every finding ends with the name of its check, and `rtw-print explain NAME` prints that check's page.
[The referee](referee.md) tells how to set checks up and how to waive a finding.

Each example is a `game.yaml` without its first line, `format: 1`. A line that starts with `===` begins another
file. With the `-` lines the game gets the finding, and with the `+` lines it does not.

<!-- Made by `python -m rtw_print.referee.manual > docs/checks.md`. Edit rtw_print/referee/ instead. -->
"""


class Page(Struct, frozen=True):
    """`text` is Markdown, and its first line is a summary."""

    name: str
    topic: str
    severity: str
    text: str

    @property
    def summary(self) -> str:
        return self.text.partition("\n")[0]


def pages() -> dict[str, Page]:
    """By name, with each topic's pages together."""
    found = [
        Page(check.name, topic, check.severity, getdoc(check.judge) or "")
        for topic, module in TOPICS.items()
        for check in checks_in(module)
    ]
    for file in sorted(Path(__file__).with_name("pages").glob("*.md")):
        title, *parts = _HEADING.split(file.read_text("utf-8"))
        for name, severity, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            found.append(Page(name, title.strip("#\n "), severity, text.strip()))
    topics = list(dict.fromkeys(page.topic for page in found))
    return {page.name: page for page in sorted(found, key=lambda page: topics.index(page.topic))}


def as_markdown() -> str:
    parts, topic = [_INTRODUCTION], ""
    for page in pages().values():
        parts += [f"## {page.topic}\n"] * (page.topic != topic)
        parts.append(f"### {page.name}\n\n*{page.severity.capitalize()}.* {page.text}\n")
        topic = page.topic
    return "\n".join(parts)


if __name__ == "__main__":
    print(as_markdown(), end="")
