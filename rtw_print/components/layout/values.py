"""The names that `with` and `defaults` give, and how values are told apart."""

from collections.abc import Callable, Mapping
from typing import Any

from rtw_print.expr import Scope, Template
from rtw_print.expr.values import Record, is_blank
from rtw_print.model.cells import infer
from rtw_print.source.yaml_file import Entries, Items, Scalar

_Getter = Callable[[Scope], Any]


class Bindings:
    """Each name may use those before it. `names` is what they read."""

    def __init__(self, values: Mapping[Scalar, Any], defaults: Mapping[Scalar, Any]) -> None:
        self.names = set(map(str, defaults))
        self._values = [(str(name), self._getter(value)) for name, value in values.items()]
        self._defaults = [(str(name), self._getter(value)) for name, value in defaults.items()]

    def _getter(self, value: Scalar | Items | Entries) -> _Getter:
        if isinstance(value, Items):
            items = [self._getter(item) for item in value]
            return lambda scope: tuple([item(scope) for item in items])
        if isinstance(value, Entries):
            pairs = [(str(name), self._getter(item)) for name, item in value.items()]
            return lambda scope: {name: item(scope) for name, item in pairs}
        template = Template(value, value.place)
        if template.is_constant:
            constant = infer(value)
            return lambda scope: constant
        self.names |= template.names
        return template.evaluate

    def with_defaults(self, scope: Scope) -> Scope:
        if self._defaults:
            scope = dict(scope)
            for name, getter in self._defaults:
                if is_blank(scope.get(name)):
                    scope[name] = getter(scope)
        return scope

    def with_values(self, scope: Scope) -> Scope:
        if self._values:
            scope = dict(scope)
            for name, getter in self._values:
                scope[name] = getter(scope)
        return scope


def fingerprint(value: Any) -> Any:
    """A dictionary key that tells apart values which are equal but print differently: 1, +1 and yes."""
    kind = type(value)
    if kind is str or kind is int or kind is Record:
        return value
    if kind is tuple or kind is list:
        return (tuple, *map(fingerprint, value))
    if kind is dict:
        return (dict, *map(fingerprint, value.items()))
    if isinstance(value, int | float | str):
        return kind, value, str(value)
    return _Same(value)


class _Same:
    """Equal only to the very same object, which it keeps alive."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value
