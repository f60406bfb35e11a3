"""Inline formatting: [b]bold[/b], [i]italic[/i] and [icon:name]. Everything else prints as typed."""

import re

from msgspec import Struct


class Span(Struct, frozen=True, gc=False):
    """Text in one style or, if `icon` is set, that icon."""

    text: str
    bold: bool = False
    italic: bool = False
    color: str | None = None
    icon: str = ""
    link: str = ""


_MARK = re.compile(r"\[icon:\s*([\w-]+)\s*\]|\[(/?)([bi])\]")


def parse_markup(text: str) -> list[Span]:
    """A tag without its partner is ordinary text, so "option [b]" is safe."""
    if "[" not in text:
        return [Span(text)]
    last_close = {tag: text.rfind(f"[/{tag}]") for tag in "bi"}
    is_open = {"b": False, "i": False}
    spans, start = [], 0
    for mark in _MARK.finditer(text):
        icon, closes, tag = mark.groups()
        if not icon and (is_open[tag] != bool(closes) or mark.start() > last_close[tag]):
            continue
        spans.append(Span(text[start : mark.start()], is_open["b"], is_open["i"]))
        start = mark.end()
        if icon:
            spans.append(Span("", is_open["b"], is_open["i"], icon=icon))
        else:
            is_open[tag] = not closes
    spans.append(Span(text[start:], is_open["b"], is_open["i"]))
    return [span for span in spans if span.text or span.icon]


def plain_text(text: str) -> str:
    """The words without their formatting, for bookmarks, messages and file names."""
    return "".join([span.text for span in parse_markup(text)]) if "[" in text else text
