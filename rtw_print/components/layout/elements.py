"""A layout's elements, and the parts that they become once a piece's values are filled in.

An element remembers the parts that it made for each set of values that it reads, so a layout's constant
work is done once, however many pieces there are.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print import limits
from rtw_print.components.layout.library import CONTAINERS
from rtw_print.components.layout.settings import AUTO, KEYS, PLACING_KEYS, STYLE_KEYS, Settings, read_setting
from rtw_print.components.layout.values import Bindings
from rtw_print.expr import Expression, Scope, Template
from rtw_print.expr.values import Record
from rtw_print.findings import Fault, over_limit
from rtw_print.model.piece_spec import ElementSpec
from rtw_print.model.reading import SpecReader
from rtw_print.source.yaml_file import Value
from rtw_print.typeset.setter import Style

_WEIGHT = attrgetter("weight")
_FOR = re.compile(r"(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)
# Past this many, an element's values are taken to differ on every piece.
MOST_REMEMBERED = 600
# A part that proves to be the only one of its kind is quicker to paint in place than as a symbol.
_MOST_SHARED_ON_TRUST = 40

Blame = Callable[[Fault, "Element"], None]


class Lettering(Struct, frozen=True, eq=False):
    """What an element hands down to those inside it."""

    style: Style
    min_size: float | None = None


class Part(Struct, eq=False):
    """`worked_out` is the painter's memory of this part's sizes and scenes. `weight` counts the parts in it."""

    element: "Element"
    settings: Settings
    lettering: Lettering
    children: "list[Part]"
    weight: int
    worked_out: dict[Any, Any]
    is_shared: bool = False


class Element:
    """`varying` holds the names that may have other values on the next piece.

    `reads` holds every name that it or an element inside it may use, and `names` those of them that vary.
    One that `is_rigid` asks for the same box whatever its values are.
    """

    def __init__(self, name: str, spec: ElementSpec, reader: SpecReader, varying: frozenset[str]) -> None:
        self.name, self.spec = name, spec
        containers = [key for key in CONTAINERS if getattr(spec, key)]
        if len(containers) > 1:
            message = f"{name} has both {containers[0]} and {containers[1]}"
            reader.report.error("wrong-type", message, spec.place, "Put one inside an element of the other.")
        self.arrangement = containers[0] if containers else "draw"
        self._repeat = self._read_for(reader)
        repeated = [*self._repeat[0], "loop"] if self._repeat else []
        self._defaults = Bindings(spec.defaults, varying.union(repeated), only_blank=True)
        self._values = Bindings(spec.with_, self._defaults.varying)
        inner: dict[str, Value] = getattr(spec, self.arrangement)
        children = (read_element(key, child, reader, self._values.varying) for key, child in inner.items())
        self.children = [child for child in children if child]
        self._templates: dict[str, Template] = {}
        self._fixed_style: dict[str, Any] = {}
        self._fixed = self._read_constants(reader)
        is_auto = self._fixed.width is AUTO or self._fixed.height is AUTO
        self.is_rigid = not is_auto and self._templates.keys().isdisjoint(PLACING_KEYS)
        steady = [key for key, code in self._templates.items() if code.names.isdisjoint(self._values.varying)]
        self._unsettled = {key: self._templates.pop(key) for key in steady}
        codes = [*self._templates.values(), spec.if_, self._repeat and self._repeat[1]]
        names = self._defaults.reads.union(self._values.reads, *(code.names for code in codes if code))
        self.names: tuple[str, ...] = tuple(varying & names.union(*(child.names for child in self.children)))
        steady_names = (code.names for code in self._unsettled.values())
        self.reads: set[str] = names.union(*steady_names, *(child.reads for child in self.children))
        self._remembered: dict[Any, tuple[list[Part], Sequence[Any]]] = {}
        self._has_recurred = self._is_always_new = False
        self._letterings: dict[Lettering, Lettering] = {}

    def _read_for(self, reader: SpecReader) -> tuple[list[str], Expression] | None:
        text = self.spec.for_
        if text is None:
            return None
        if match := _FOR.fullmatch(text):
            return re.findall(r"\w+", match[1]), Expression(match[2], text.place)
        reader.report.error("bad-expression", f"cannot repeat for '{text}'", text.place, "Write it like: x in stats.")
        return None

    def _read_constants(self, reader: SpecReader) -> Settings:
        fixed: dict[str, Any] = {}
        for key in KEYS:
            template: Template | None = getattr(self.spec, key)
            if template is None:
                continue
            if not template.is_constant or key == "terrain":
                self._templates[key] = template
            elif key == "text":
                fixed[key] = template.source
            elif template.source:
                with reader.report.catching(template.place, key):
                    (self._fixed_style if key in STYLE_KEYS else fixed)[key] = read_setting(key, template.source)
        return Settings(**fixed)

    def parts(self, scope: Scope, inherited: Lettering, blame: Blame) -> list[Part]:
        """None, one or several, as `if` and `for` decide. A faulty element is blamed and left out."""
        if self._is_always_new:
            return self._new_parts(scope, inherited, blame)
        key: Any = inherited
        values: Sequence[Any] = ()
        if self.names:
            # By identity, since 1, +1 and yes are equal but print differently. The memory keeps each one alive.
            values = list(map(scope.get, self.names))
            key = (inherited, *[value if type(value) is str else id(value) for value in values])
        if remembered := self._remembered.get(key):
            self._has_recurred = True
            return remembered[0]
        parts = self._new_parts(scope, inherited, blame)
        if len(self._remembered) < MOST_REMEMBERED:
            self._remembered[key] = parts, values
            for part in parts:
                part.is_shared = self._has_recurred or len(self._remembered) < _MOST_SHARED_ON_TRUST
        else:
            self._is_always_new = not self._has_recurred
        return parts

    def _new_parts(self, scope: Scope, inherited: Lettering, blame: Blame) -> list[Part]:
        parts, weight = [], 0
        try:
            for own_scope in self._repeats(scope) if self._repeat else (scope,):
                if part := self._part(own_scope, inherited, blame):
                    parts.append(part)
                if (weight := weight + (part.weight if part else 1)) > limits.LAYOUT_ELEMENTS:
                    raise over_limit("one face has too many elements", limits.LAYOUT_ELEMENTS)
        except Fault as fault:
            blame(fault, self)
            return []
        return parts

    def _repeats(self, scope: Scope) -> Iterator[Scope]:
        assert self._repeat
        names, expression = self._repeat
        value = expression.evaluate(scope)
        try:
            if isinstance(value, str) and value:
                raise TypeError
            items = tuple(value.items() if isinstance(value, dict) and len(names) == 2 else value)
            rows = [dict(zip(names, item if len(names) > 1 else [item], strict=True)) for item in items]
        except (TypeError, ValueError):
            message = f"'{expression.source}' is not a list that gives {' and '.join(names)}"
            raise Fault("bad-expression", message, "To count, write numbers(3).", expression.place) from None
        for index, row in enumerate(rows, 1):
            yield {**scope, **row, "loop": _loop(index, len(rows))}

    def _part(self, scope: Scope, lettering: Lettering, blame: Blame) -> Part | None:
        spec = self.spec
        scope = self._defaults.applied(scope) if spec.defaults else scope
        if spec.if_ and not spec.if_.evaluate(scope):
            return None
        scope = self._values.applied(scope) if spec.with_ else scope
        if self._unsettled:  # These read nothing that varies, so the first piece settles them for all.
            self._fixed, style = self._filled_in(self._unsettled, scope)
            self._fixed_style, self._unsettled = self._fixed_style | style, {}
        settings, style = self._filled_in(self._templates, scope) if self._templates else (self._fixed, {})
        if style:
            lettering = _restyled(lettering, tuple((self._fixed_style | style).items()))
        elif self._fixed_style:
            if lettering not in self._letterings:
                self._letterings[lettering] = _restyled(lettering, tuple(self._fixed_style.items()))
            lettering = self._letterings[lettering]
        children: list[Part] = []
        for child in self.children:
            children += child.parts(scope, lettering, blame)
        return Part(self, settings, lettering, children, 1 + sum(map(_WEIGHT, children)) if children else 1, {})

    def _filled_in(self, templates: dict[str, Template], scope: Scope) -> tuple[Settings, dict[str, Any]]:
        """The element's own settings, and the changes of style that it hands down."""
        own: dict[str, Any] = {}
        style: dict[str, Any] = {}
        for key, template in templates.items():
            if key == "text":
                own[key] = template.render(scope)
            elif key == "terrain":
                own[key] = template.evaluate(scope)
            elif text := template.render(scope):
                try:
                    (style if key in STYLE_KEYS else own)[key] = read_setting(key, text)
                except Fault as fault:
                    raise Fault(fault.check, f"{key}: {fault.message}", fault.hint, template.place) from None
        return replace(self._fixed, **own), style


def read_element(name: str, layout: Value, reader: SpecReader, varying: frozenset[str]) -> Element | None:
    spec = reader.read(layout, ElementSpec)
    return Element(str(name), spec, reader, varying) if spec else None


@lru_cache(maxsize=4096)
def _restyled(lettering: Lettering, changes: tuple[tuple[str, Any], ...]) -> Lettering:
    style = {STYLE_KEYS[key]: value for key, value in changes}
    min_size = style.pop("min_size", lettering.min_size)
    return Lettering(replace(lettering.style, **style), min_size)


@lru_cache(maxsize=4096)
def _loop(index: int, length: int) -> Record:
    return Record(str(index), {"index": index, "length": length, "first": index == 1, "last": index == length})
