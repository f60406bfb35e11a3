"""YAML as texts, lists and mappings that know their place.

Every scalar stays text, since YAML's own guesses turn `0110` into 72 and `no` into false.
"""

import gc
import re
from typing import Any

import yaml

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, SourceFile, over_limit


class Scalar(str):
    """`place` is where the text itself starts, inside any quotes."""

    __slots__ = ("place",)
    place: Place


class Items(list["Value"]):
    place: Place


class Entries(dict[Scalar, "Value"]):
    place: Place

    def lookup(self, key: str) -> "Value | None":
        return self.get(Scalar(key))


Value = Scalar | Items | Entries

_COLON = re.compile(r"\s*:")
_SWALLOWED = re.compile(r"(?<! ) ++(#(?:[0-9]|[0-9a-fA-F]{3}\b|[0-9a-fA-F]{6}\b))")


def scalar(text: str, place: Place) -> Scalar:
    value = Scalar(text)
    value.place = place
    return value


def entries(pairs: dict[Scalar, Value], place: Place) -> Entries:
    value = Entries(pairs)
    value.place = place
    return value


def read_yaml(file: SourceFile, report: Report) -> Value:
    """Raises a fault if the file cannot be parsed; a repeated key is only reported."""
    was_collecting = gc.isenabled()
    gc.disable()  # On a large file the collector doubles the time, and finds nothing.
    try:
        return _Reader(file, report).document()
    except yaml.YAMLError as error:
        raise _syntax_fault(error, file) from None
    finally:
        if was_collecting:
            gc.enable()


class _Reader:
    """Builds values from parser events, which lets it refuse deep nesting and alias bombs early."""

    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file, self.report = file, report
        self.next_event: Any = yaml.CBaseLoader(file.text).get_event
        self.anchors: dict[str, tuple[Value, int, int]] = {}
        self.count = self.deepest = 0
        self.has_comments = bool(_SWALLOWED.search(file.text))

    def document(self) -> Value:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return scalar("", Place(self.file))
        value = self.value(self.next_event(), 0)
        self.next_event()
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if getattr(event, "value", "") or isinstance(event, yaml.CollectionStartEvent):
                message = "the file holds a second YAML document"
                raise Fault("yaml-syntax", message, "Remove the --- line above it.", self.place(event))
        return value

    def place(self, event: Any) -> Place:
        mark, style = event.start_mark, getattr(event, "style", None)
        line, column = mark.line + 1, mark.column + 1
        if style in ("|", ">"):
            return Place(self.file, line + 1, 1)
        return Place(self.file, line, column + bool(style))

    def value(self, event: Any, depth: int) -> Value:
        if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag):
            return self.text(event, depth)
        place, count_before, deepest_before = self.place(event), self.count, self.deepest
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"*{event.anchor} refers to nothing above it"
                raise Fault("yaml-syntax", message, "Put text that starts with * in quotes.", place)
            value, size, height = self.anchors[event.anchor]
            self.grow(size, depth + height, place)
            return value
        self.deepest = 0
        self.grow(1, depth, place)
        if event.tag:
            hint = "Put text that starts with ! in quotes."
            raise Fault("yaml-syntax", f"the YAML tag {event.tag} is not allowed", hint, place)
        if isinstance(event, yaml.ScalarEvent):
            value = self.text(event, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items()
            value.place = place
            while not isinstance(child := self.next_event(), yaml.SequenceEndEvent):
                value.append(self.value(child, depth + 1))
        else:
            value = self.mapping(place, depth, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - count_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def text(self, event: Any, depth: int) -> Scalar:
        value = Scalar(event.value.strip())
        value.place = self.place(event)
        self.grow(1 + len(value) // 100, depth, value.place)
        if self.has_comments and not event.style:
            self.check_comment(event)
        return value

    def check_comment(self, event: Any) -> None:
        """`color: #1f618d` and `text: Take the #1 spot` lose their ends to a comment."""
        if match := _SWALLOWED.match(self.file.text, event.end_mark.index):
            place = Place(
                self.file, event.end_mark.line + 1, event.end_mark.column + 1 + match.start(1) - match.start()
            )
            tell = self.report.warn if event.value else self.report.error
            message = "YAML takes everything from this # on for a comment"
            tell("yaml-syntax", message, place, "Put the value in quotes or, for a comment, a space after the #.")

    def grow(self, size: int, depth: int, place: Place) -> None:
        self.count += size
        if depth > self.deepest:
            self.deepest = depth
        if depth > limits.YAML_DEPTH:
            raise over_limit("too many levels of YAML nesting", limits.YAML_DEPTH, place)
        if self.count > limits.YAML_VALUES:
            raise over_limit("too many YAML values, counting aliases", limits.YAML_VALUES, place)

    def mapping(self, place: Place, depth: int, is_braced: bool) -> Entries:
        own: dict[Scalar, Value] = {}
        merged: dict[Scalar, Value] = {}
        lines: dict[Scalar, int] = {}
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key, value = self.value(event, depth + 1), self.value(self.next_event(), depth + 1)
            if not isinstance(key, Scalar):
                hint = 'Put text that starts with {{ in quotes: "{{ name }}".'
                raise Fault("yaml-syntax", "YAML reads these brackets as structure, not text", hint, place)
            if key == "<<" and not isinstance(value, Scalar):
                for parent in value if isinstance(value, Items) else [value]:
                    if not isinstance(parent, Entries):
                        raise Fault("yaml-syntax", "<< can merge only mappings", place=parent.place)
                    merged |= {name: item for name, item in parent.items() if name not in merged}
            elif is_braced and own and value == "" and not _COLON.match(self.file.text, event.end_mark.index):
                message = f"the comma before '{key[:40]}' ends the value that it stands in"
                self.report.error("yaml-syntax", message, key.place, "Inside { }, put text with a comma in quotes.")
            elif key in own:
                hint = f"It is first set on line {lines[key]}. Keep one."
                self.report.error("duplicate-key", f"'{key}' is set twice", key.place, hint)
            else:
                own[key], lines[key] = value, key.place.line
        return entries(merged | own, place)


def _syntax_fault(error: yaml.YAMLError, file: SourceFile) -> Fault:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        line = file.text.encode()[: getattr(error, "position", 0)].count(b"\n") + 1
        message = "the file holds a control character"
        return Fault("yaml-syntax", message, "Retype the line, and save the file as UTF-8.", Place(file, line))
    problem = str(getattr(error, "problem", ""))
    lines = file.text.split("\n")
    if "end of stream" in problem:
        mark = getattr(error, "context_mark", None) or mark
        hint = "Close the quote that opens here."
    elif "\t" in lines[min(mark.line, len(lines) - 1)]:
        hint = "Indent with spaces, not tabs."
    elif "\xa0" in "".join(lines[max(mark.line - 1, 0) : mark.line + 1]):
        hint = "This line or the one above has a no-break space, as pasted text may. Type its spaces again."
    elif "mapping values" in problem:
        hint = "Put text that holds a colon in quotes, and check this line's indent."
    else:
        hint = "Check the indent, and put text that starts with { [ * & % @ or a quote mark in quotes."
    place = Place(file, mark.line + 1, mark.column + 1)
    return Fault("yaml-syntax", f"this is not valid YAML: {problem}", hint, place)
