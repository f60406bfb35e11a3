"""Finds layouts by name and applies their inheritance."""

from rtw_print import limits
from rtw_print.bundled import bundled_folder
from rtw_print.findings import Fault, Report, SourceFile, did_you_mean, over_limit
from rtw_print.source.yaml_file import Entries, Scalar, Value, entries, read_yaml, scalar

CONTAINERS = ("draw", "column", "row")


class Library:
    """The game's layouts, then the stock ones. A layout may extend the stock layout of its own name."""

    def __init__(self, own: dict[Scalar, Value], report: Report) -> None:
        self._own, self._report = own, report
        self._stock_files = {file.stem: file for file in bundled_folder("templates").glob("layouts/*.yaml")}
        self._stock: dict[str, Value] = {}
        self._count = 0

    def resolve(self, layout: Value) -> Entries:
        """The layout with nothing left to inherit, at any depth."""
        self._count = 0
        return self._resolve(layout, (), 0)

    def _resolve(self, layout: Value, within: tuple[str, ...], depth: int) -> Entries:
        self._count += 1
        if self._count > limits.LAYOUT_ELEMENTS:
            raise over_limit("the layout has too many elements", limits.LAYOUT_ELEMENTS, layout.place)
        if depth > limits.YAML_DEPTH:
            raise over_limit("the layout is nested too deeply", limits.YAML_DEPTH, layout.place)
        if isinstance(layout, Scalar):
            layout = entries({scalar("extends", layout.place): layout} if layout else {}, layout.place)
        own = entries(dict(_mapping(layout)), layout.place)
        base, changes = own.pop(Scalar("extends"), None), own.pop(Scalar("change"), None)
        for key, children in own.items():
            if key in CONTAINERS:
                resolved = {name: self._resolve(child, within, depth + 1) for name, child in _mapping(children).items()}
                own[key] = entries(dict(resolved), children.place)
        if base is not None:
            if not isinstance(base, Scalar):
                raise Fault("wrong-type", "a layout extends one other, by its name", place=base.place)
            own = _merged(self._resolve(self._find(base, within), (*within, base), depth + 1), own)
        for name, change in _mapping(changes).items() if changes else ():
            names: list[str] = []
            own = _changed(own, name, self._resolve(change, within, depth + 1), names)
            if name not in names:
                raise Fault("unknown-reference", f"there is no element '{name}'", did_you_mean(name, names), name.place)
        return own

    def _find(self, name: Scalar, within: tuple[str, ...]) -> Value:
        if name in self._own and name not in within:
            return self._own[name]
        if name in self._stock_files:
            if name not in self._stock:
                file = self._stock_files[name]
                self._stock[name] = read_yaml(SourceFile(file, file.read_text("utf-8")), self._report)
            return self._stock[name]
        if name in within:
            raise Fault("unknown-reference", f"the layout '{name}' is built from itself", place=name.place)
        hint = did_you_mean(name, [*self._own, *self._stock_files])
        raise Fault("unknown-reference", f"there is no layout '{name}'", hint, name.place)


def _mapping(value: Value) -> Entries:
    if isinstance(value, Entries):
        return value
    if value:
        raise Fault("wrong-type", "this must be a mapping", "Write name: value pairs, without dashes.", value.place)
    return entries({}, value.place)


def _merged(base: Entries, over: Entries) -> Entries:
    merged = entries(dict(base), over.place)
    for key, value in over.items():
        inherited = base.get(key)
        if isinstance(inherited, Entries) and isinstance(value, Entries):
            both = entries(inherited | value, value.place)
            if key in CONTAINERS:
                both |= {
                    name: _merged(_mapping(inherited[name]), _mapping(value[name]))
                    for name in value
                    if name in inherited
                }
            value = both
        merged[key] = value
    return merged


def _changed(layout: Entries, name: str, change: Entries, seen: list[str]) -> Entries:
    result = entries(dict(layout), layout.place)
    for key, children in layout.items():
        if key in CONTAINERS:
            result[key] = changed = entries({}, children.place)
            for child_name, child in _mapping(children).items():
                seen.append(child_name)
                child = _changed(_mapping(child), name, change, seen)
                changed[child_name] = _merged(child, change) if child_name == name else child
    return result
