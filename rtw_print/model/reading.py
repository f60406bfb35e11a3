"""Reads YAML into the structs that describe game.yaml, reporting every mistake with its place.

A struct's annotations are its format. A field named `place` gets the struct's own place, a trailing
underscore is dropped from a key, and `shorthand` names the field that a lone value stands for.
"""

import re
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NewType, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from rtw_print.color import parse_color
from rtw_print.expr import Expression, Template
from rtw_print.findings import Fault, Report, did_you_mean
from rtw_print.geometry.lengths import parse_length
from rtw_print.source.folder import GameFolder
from rtw_print.source.yaml_file import Entries, Items, Scalar, Value, entries, read_yaml, scalar

Length = NewType("Length", float)
Color = NewType("Color", str)
# YAML that a later stage reads, as the struct that it is annotated with, if any.
Raw = NewType("Raw", object)

YES, NO = ("yes", "true", "on"), ("no", "false", "off")
_NUMBERS = {int: re.compile(r"[-+]?\d{1,15}(\.0*)?"), float: re.compile(r"[-+]?(\d{1,15}\.?\d*|\.\d+)")}
_INVALID: Any = object()
_Spec = TypeVar("_Spec")


@cache
def spec_fields(spec: type[Struct]) -> dict[str, FieldInfo]:
    return {field.name.rstrip("_"): field for field in fields(spec) if field.name != "place"}


def is_yaml_name(value: Value) -> bool:
    return isinstance(value, Scalar) and value.lower().endswith((".yaml", ".yml"))


class SpecReader:
    def __init__(self, folder: GameFolder, report: Report) -> None:
        self.folder, self.report = folder, report
        self._files: dict[str, Value] = {}

    def read(self, value: Value, spec: type[_Spec]) -> _Spec | None:
        """None if it cannot be read at all. A faulty optional key is reported and left at its default."""
        result = self._read(value, spec, "")
        return None if result is _INVALID else result

    def _read(self, value: Value, kind: Any, key: str) -> Any:
        try:
            return self._convert(value, kind, key)
        except Fault as fault:
            self.report.fault(fault, value.place, key)
            return _INVALID

    def _convert(self, value: Value, kind: Any, key: str) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._convert(value, arguments[0], key)
        if origin in (UnionType, Union):
            choices = [choice for choice in arguments if choice is not type(None)]
            suited = (choice for choice in choices if _yaml_shape(choice) is type(value))
            return self._convert(value, next(suited, choices[0]), key)
        if kind is Raw:
            return value
        if origin is tuple:
            value = self._included(value) if _yaml_shape(arguments[0]) is Entries else value
            items = value if isinstance(value, Items) else [value] if value else []
            read = (self._read(item, arguments[0], str(key)) for item in items)
            return tuple(item for item in read if item is not _INVALID)
        if origin is dict:
            mapping = self._gathered(value)
            pairs = ((name, self._read(item, arguments[1], name)) for name, item in mapping.items())
            return {name: item for name, item in pairs if item is not _INVALID}
        if isinstance(kind, type) and issubclass(kind, Struct):
            return self._struct(value, kind, key)
        if not isinstance(value, Scalar):
            raise Fault("wrong-type", "this must be a single value", "Put text that holds [ or { in quotes.")
        return _from_text(value, kind)

    def _included(self, value: Value) -> Value:
        """Wherever a mapping or a list belongs, a file name stands for that file's content."""
        if not is_yaml_name(value):
            return value
        name = str(value)
        if name not in self._files:
            self._files[name] = read_yaml(self.folder.read_text(name), self.report)
        return self._files[name]

    def _gathered(self, value: Value) -> Entries:
        """A mapping of names may be spread over a list of files."""
        if not (isinstance(value, Items) and all(map(is_yaml_name, value))):
            return _as_mapping(self._included(value))
        whole = entries({}, value.place)
        for file in value:
            with self.report.catching(file.place):
                for name, item in _as_mapping(self._included(file)).items():
                    if whole.setdefault(name, item) is not item:
                        hint = f"It is also in {whole[name].place.file.path.name}. Keep one."
                        self.report.error("duplicate-key", f"'{name}' is set twice", name.place, hint)
        return whole

    def _struct(self, value: Value, spec: type[Struct], key: str) -> Any:
        shorthand = getattr(spec, "shorthand", "")
        if shorthand and value and not isinstance(value, Entries):
            value = entries({scalar(shorthand, value.place): value}, value.place)
        mapping, known = _as_mapping(self._included(value)), spec_fields(spec)
        place = key.place if isinstance(key, Scalar) else mapping.place
        given: dict[str, Any] = {"place": place} if "place" in spec.__struct_fields__ else {}
        for name, item in mapping.items():
            if name not in known:
                hint = did_you_mean(name, known)
                self.report.error("unknown-key", f"'{name}' is not a key that belongs here", name.place, hint)
            elif (result := self._read(item, known[name].type, name)) is not _INVALID:
                given[known[name].name] = result
        lacking = [name for name, field in known.items() if field.required and field.name not in given]
        for absent in lacking:
            if absent not in mapping:
                self.report.error("missing-key", f"{key or 'this'} needs '{absent}'", place, f"Add {absent}: here.")
        return _INVALID if lacking else spec(**given)


def _yaml_shape(kind: Any) -> type:
    if get_origin(kind) is tuple:
        return Items
    is_mapping = get_origin(kind) is dict or (isinstance(kind, type) and issubclass(kind, Struct))
    return Entries if is_mapping else Scalar


def _as_mapping(value: Value) -> Entries:
    if isinstance(value, Entries):
        return value
    if value:
        raise Fault("wrong-type", "this must be a mapping", "Write name: value pairs, indented below it.")
    return entries({}, value.place)


def _from_text(text: Scalar, kind: Any) -> Any:
    if kind is Scalar:
        return text
    if kind is str:
        return str(text)
    if kind in (Template, Expression):
        return kind(text, text.place)
    if not text:
        raise Fault("wrong-type", "the value is empty", 'A # starts a comment, so put "#1f618d" in quotes.')
    if kind is Length:
        return parse_length(text)
    if kind is Color:
        return parse_color(str(text))
    if kind in _NUMBERS:
        if not _NUMBERS[kind].fullmatch(text):
            raise Fault("wrong-type", f"'{text}' is not a {'whole ' if kind is int else ''}number")
        return kind(float(text))
    if kind is bool:
        if text.lower() not in YES + NO:
            raise Fault("wrong-type", f"'{text}' is not yes or no")
        return text.lower() in YES
    assert get_origin(kind) is Literal, kind
    if text.lower() not in get_args(kind):
        raise Fault("wrong-type", f"'{text}' is not one of the choices", did_you_mean(text, get_args(kind)))
    return text.lower()
