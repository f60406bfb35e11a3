"""The names that `with` and `defaults` give."""

from collections.abc import Callable, Mapping
from typing import Any

from rtw_print.expr import Scope, Template
from rtw_print.expr.values import is_blank
from rtw_print.model.cells import infer
from rtw_print.source.yaml_file import Entries, Items, Scalar

_Getter = Callable[[Scope], Any]


class Bindings:
    """Each name may use those before it. With `only_blank`, a name that has a value keeps it.

    `varying` holds the names whose values may differ between calls, and gains those that are set from them.
    All others are worked out once. `reads` holds the names that the result depends on.
    """

    def __init__(self, values: Mapping[Scalar, Any], varying: frozenset[str], only_blank: bool = False) -> None:
        self.reads: set[str] = set()
        self._redone: set[str] = set()
        self._only_blank = only_blank
        self._getters: list[tuple[str, _Getter]] = []
        for name, value in values.items():
            reads: set[str] = set()
            self._getters.append((str(name), _getter(value, reads)))
            varying |= {str(name)} if reads & varying else set()
            # A name that an earlier one reads must not be set ahead of it.
            self._redone |= {str(name)} if name in varying or name in self.reads else set()
            self.reads |= reads
        self.reads |= set(map(str, values)) if only_blank else set()
        self.varying = varying
        self._fixed: dict[str, Any] | None = None

    def applied(self, scope: Scope) -> dict[str, Any]:
        scope = {**scope, **self._fixed} if self._fixed else dict(scope)
        for name, getter in self._getters:
            if not self._only_blank or is_blank(scope.get(name)):
                scope[name] = getter(scope)
        if self._fixed is None:
            self._fixed = {name: scope[name] for name, _ in self._getters if name not in self._redone}
            self._getters = [(name, getter) for name, getter in self._getters if name not in self._fixed]
        return scope


def _getter(value: Scalar | Items | Entries, reads: set[str]) -> _Getter:
    if isinstance(value, Items):
        items = [_getter(item, reads) for item in value]
        return lambda scope: tuple([item(scope) for item in items])
    if isinstance(value, Entries):
        pairs = [(str(name), _getter(item, reads)) for name, item in value.items()]
        return lambda scope: {name: item(scope) for name, item in pairs}
    template = Template(value, value.place)
    if template.is_constant:
        constant = infer(value)
        return lambda scope: constant
    reads |= template.names
    return template.evaluate
