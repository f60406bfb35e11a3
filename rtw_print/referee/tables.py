"""Checks on tables, and the designer's own rules."""

from collections.abc import Iterator
from typing import Any

from rtw_print.expr import Expression, Scope
from rtw_print.expr.evidence import evidence
from rtw_print.expr.values import is_blank, show
from rtw_print.findings import Fault, Place
from rtw_print.model.headers import BUILT_IN_COLUMNS
from rtw_print.model.referee_spec import RuleSpec
from rtw_print.model.tables import Row
from rtw_print.referee.check import Case, Remark, check
from rtw_print.referee.columns import is_plain, is_typed
from rtw_print.source.yaml_file import Items

_STATS = ("number", "amounts", "dice")
# Working out the values behind a failure is slow, and a wrong rule fails on every row.
_EXPLAINED_ROWS = 200


@check("error")
def missing_number(case: Case) -> Iterator[Remark]:
    """A row of a YAML table leaves out a declared number, which would print as a blank and count as 0.

    Type `none` where a row has no such number, or give the column `optional: yes` or a `default`.

    ```diff
     tables:
       robots:
         columns: {speed: number}
         rows:
    -      scout: {name: Scout}
    +      scout: {name: Scout, speed: 4}
    ```
    """
    return (remark for remark, is_number in case.study(_blanks) if is_number)


@check("warning")
def missing_value(case: Case) -> Iterator[Remark]:
    """Any other cell is blank in a column that has a declared type.

    A board that lacks its size or its map gets this finding too, as an error.

    ```diff
     tables:
       robots:
         columns: {motto: text}
         rows:
    -      scout: {name: Scout}
    +      scout: {name: Scout, motto: Look first.}
    ```
    """
    return (remark for remark, is_number in case.study(_blanks) if not is_number)


def _blanks(case: Case) -> list[tuple[Remark, bool]]:
    """Each with whether it is a lost number. In a spreadsheet, a blank is the usual way to write 0."""
    blanks = []
    for table in case.game.tables.values():
        for key, column in table.columns.items():
            spec = column.spec
            if not is_typed(column) or spec.optional or spec.formula or spec.default is not None:
                continue
            for row in table if column.type != "flag" and key not in BUILT_IN_COLUMNS else ():
                if not (typed := row.typed(key)) and not isinstance(typed, Items):
                    hint = "Fill it in, or give the column optional: yes."
                    remark = Remark(row.id, row.place(key), f"{row.name or row.id} has no {key}", hint)
                    blanks.append((remark, column.type == "number" and not table.records.is_grid))
    return blanks


@check("warning")
def duplicate_name(case: Case) -> Iterator[Remark]:
    """Two rows of a table have the same name.

    The rows of a spreadsheet with no declared types may share a name.

    ```diff
     tables:
       robots:
         rows:
           scout: {name: Scout, speed: 4}
    -      hauler: {name: Scout, speed: 2}
    +      hauler: {name: Hauler, speed: 2}
    ```
    """
    for table in case.game.tables.values():
        seen: dict[str, Row] = {}
        for row in () if is_plain(table) else table:
            if row.name and (first := seen.setdefault(row.name.casefold(), row)) is not row:
                message = f"'{row.name}' is also the name of the row on line {first.place().line}"
                yield Remark(row.id, row.place("name"), message, "Rename one, so that players can tell them apart.")


@check("warning")
def twin_rows(case: Case) -> Iterator[Remark]:
    """Two rows differ only by name, as when one was copied and never changed.

    It takes two filled columns to make a twin, and one must hold numbers or dice.
    A spreadsheet with no declared types may have twins.

    ```diff
     tables:
       robots:
         rows:
           scout: {speed: 4, armor: 1}
    -      hauler: {speed: 4, armor: 1}
    +      hauler: {speed: 2, armor: 3}
    ```
    """
    for table in case.game.tables.values():
        keys = [
            key for key, column in table.columns.items() if key not in BUILT_IN_COLUMNS and column.index is not None
        ]
        stats = [at for at, key in enumerate(keys) if table.columns[key].type in _STATS and key != "copies"]
        seen: dict[tuple[str, ...], Row] = {}
        for row in () if is_plain(table) or not stats else table:
            values = tuple([show(row.cells[key]) for key in keys])
            first = seen.setdefault(values, row)
            if first is not row and len(values) - values.count("") > 1 and any(values[at] for at in stats):
                message = f"{row.name or row.id} is the same as {first.name or first.id} in every column"
                yield Remark(row.id, row.place(), message, "Change one of them, or keep one and print more copies.")


@check("error")
def broken_rule(case: Case) -> Iterator[Remark]:
    """One of the game's own `rules` does not hold.

    To let one row off, give the rule a `where`, such as `where: id != 'scout'`.

    ```diff
     tables:
       robots:
         rows:
    -      scout: {speed: 4, armor: 1, cost: 7}
    +      scout: {speed: 4, armor: 1, cost: 6}
     rules:
       costing: {each: robots, check: cost == speed + 2 * armor}
    ```
    """
    for name, rule in case.game.spec.rules.items():
        with case.report.catching(rule.place, f"the rule {name}"):
            yield from _breaches(str(name), rule, case.kit.workshop.scope)


def rule_scopes(rule: RuleSpec, game_scope: Scope) -> Iterator[tuple[Any, Scope]]:
    """Each thing that the rule judges, with the names that it can use for it."""
    for item in _items(rule.each, game_scope) if rule.each else [None]:
        cells = item.cells if isinstance(item, Row) else {}
        yield item, {**game_scope, **cells, **({"row": item} if rule.each else {})}


def _breaches(name: str, rule: RuleSpec, game_scope: Scope) -> Iterator[Remark]:
    failures = 0
    for item, scope in rule_scopes(rule, game_scope):
        who = show(item) or getattr(item, "id", "")
        try:
            if (rule.where and not rule.where.evaluate(scope)) or rule.check.evaluate(scope):
                continue
        except Fault as fault:
            message = f"{fault.message} (for {who})" if who and fault.check != "unknown-name" else fault.message
            raise Fault(fault.check, message, fault.hint, fault.place) from None
        failures += 1
        values = ", ".join(evidence(rule.check.source, scope)) if failures <= _EXPLAINED_ROWS else ""
        message = f"{who or 'the game'} breaks the rule {name}{': ' * bool(values)}{values}"
        hint = rule.message.render(scope) if rule.message else f"The rule is {rule.check.source}."
        yield Remark(item.id if isinstance(item, Row) else name, _blamed(item, rule), message, hint)


def _items(each: Expression, scope: Scope) -> list[Any]:
    items = each.evaluate(scope)
    if isinstance(items, Row):
        return [items]
    if isinstance(items, str) or not hasattr(items, "__iter__"):
        raise Fault("wrong-type", f"'{each.source}' is not a table or a list", "Name a table.", each.place)
    return list(items)


def _blamed(item: Any, rule: RuleSpec) -> Place:
    """The first of the row's typed cells that the rule names."""
    if not isinstance(item, Row):
        return rule.check.place or rule.place
    source = rule.check.source.lower()
    named = [key for key in rule.check.names if key in item.table.columns and not is_blank(item.typed(key))]
    return item.place(min(named, key=lambda key: (source.find(key), -len(key)), default=""))
