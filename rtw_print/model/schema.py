"""The JSON Schema of game.yaml, worked out from the structs that `reading` fills."""

import ast
import inspect
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct

from rtw_print.model.game_spec import FORMAT, GameSpec
from rtw_print.model.reading import NO, YES, Raw, spec_fields
from rtw_print.model.table_spec import ColumnSpec

Schema = dict[str, Any]

# An editor's YAML parser makes numbers and booleans of what we read as text.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_EMPTY: Schema = {"type": "null"}
_FILE: Schema = {"type": "string", "pattern": r"\.[yY][aA]?[mM][lL]$", "description": "A YAML file that holds this."}
_PLAIN: dict[Any, Schema] = {
    bool: {"enum": [True, False, *YES, *NO]},
    int: {"type": ["integer", "string"], "pattern": r"^[-+]?\d+$"},
    float: {"type": ["number", "string"], "pattern": r"^[-+]?[\d.]+$"},
    Raw: {},
}


def game_schema() -> Schema:
    writer = _Writer()
    writer.define(GameSpec)
    game = writer.definitions.pop(GameSpec.__name__)
    game["properties"]["format"] = {"const": FORMAT, "description": field_docs(GameSpec)["format"]}
    dialect = "http://json-schema.org/draft-07/schema#"  # The one that editors know best.
    return {"$schema": dialect, "title": "rtw-print game.yaml", **game, "definitions": writer.definitions}


def field_docs(spec: type[Struct]) -> dict[str, str]:
    """The docstring below each field, by the field's name. Python keeps these only in the source."""
    docs = {}
    for owner in reversed(spec.__mro__[: spec.__mro__.index(Struct)]):
        definition = ast.parse(dedent(inspect.getsource(owner))).body[0]
        assert isinstance(definition, ast.ClassDef)
        for field, below in pairwise(definition.body):
            if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr):
                docs[ast.unparse(field.target)] = " ".join(ast.literal_eval(below.value).split())
    return docs


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def define(self, spec: type[Struct]) -> Schema:
        name = spec.__name__
        if name not in self.definitions:
            definition = self.definitions[name] = {"description": inspect.getdoc(spec), "type": "object"}
            fields, docs = spec_fields(spec), field_docs(spec)
            properties = {
                key: self._of(field.type) | {"description": docs.get(field.name, "")} for key, field in fields.items()
            }
            definition.update(properties=properties, additionalProperties=False)
            if required := [key for key, field in fields.items() if field.required]:
                definition["required"] = required
        return {"$ref": f"#/definitions/{name}"}

    def _of(self, kind: Any) -> Schema:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._read_later(arguments[1]) if arguments[0] is Raw else self._of(arguments[0])
        if origin in (UnionType, Union):
            return _any_of(*(self._of(choice) for choice in arguments if choice is not type(None)))
        if origin is Literal:
            return {"enum": [*arguments, *(int(choice) for choice in arguments if choice.isdigit())]}
        if origin is tuple:
            item = self._of(arguments[0])
            return _any_of({"type": "array", "items": item}, item, _EMPTY)
        if origin is dict:
            files = {"type": "array", "items": _FILE}
            return _any_of({"type": "object", "additionalProperties": self._of(arguments[1])}, _FILE, files, _EMPTY)
        if isinstance(kind, type) and issubclass(kind, Struct):
            fields = spec_fields(kind)
            forms = [self.define(kind), _FILE]
            if shorthand := getattr(kind, "shorthand", ""):
                # A mapping is always read as the struct itself.
                forms.append({"allOf": [self._of(fields[shorthand].type)], "not": {"type": "object"}})
            return _any_of(*forms, *[_EMPTY] * (not any(field.required for field in fields.values())))
        return _PLAIN.get(kind, _TEXT)

    def _read_later(self, name: str) -> Schema:
        """YAML that a later stage reads as the named struct. Lone text there is a name, or a plain value."""
        if name == "ConstantSpec":
            declares = {"type": "object", "anyOf": [{"required": ["value"]}, {"required": ["formula"]}]}
            return {"if": declares, "then": self.define(ColumnSpec)}
        modules = (
            import_module(f"{__package__}.{file.stem}") for file in sorted(Path(__file__).parent.glob("*_spec.py"))
        )
        spec = next(getattr(module, name) for module in modules if hasattr(module, name))
        return _any_of(self.define(spec), _TEXT)


def _any_of(*forms: Schema) -> Schema:
    flat = [part for form in forms for part in (form["anyOf"] if set(form) == {"anyOf"} else [form])]
    distinct = [form for index, form in enumerate(flat) if form not in flat[:index]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}
