"""Who takes part in a contest, and the values that follow from them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from rtw_print import limits
from rtw_print.expr import Expression, Scope
from rtw_print.expr.values import is_blank, show
from rtw_print.findings import Fault, did_you_mean, over_limit
from rtw_print.model.cells import infer
from rtw_print.model.contest_spec import ContestSpec
from rtw_print.model.dice import DiceExpression
from rtw_print.model.tables import Row, Table

# A row, word or number for each role.
Cast = Mapping[str, Any]
_Value = TypeVar("_Value")


class _Variant(Row):
    """Still equal to the row that it was made from, so rules that name that row apply to it."""

    __slots__ = ()
    __hash__ = Row.__hash__

    def __eq__(self, other: object) -> bool:
        return (other.table, other.id) == (self.table, self.id) if isinstance(other, Row) else other == self.id


def with_stat(row: Row, column: str, value: Any) -> Row:
    """A copy of the row with one cell changed, and its formulas to be worked out again."""
    variant = _Variant(row.table, row.index, row.id, row.name)
    computed = {key for key, known in row.table.columns.items() if known.spec.formula}
    variant.cells = {key: cell for key, cell in row.cells.items() if key not in computed} | {column: value}
    return variant


def choice_id(choice: Any) -> str:
    if isinstance(choice, Row):
        return choice.id
    return show(choice + 0 if isinstance(choice, int | float) else choice)  # +1 and 1 are one choice.


class Roles:
    """A table has many matchups, so each expression is worked out once for the roles that it depends on."""

    def __init__(self, spec: ContestSpec, scope: Scope) -> None:
        self.specs = {str(name): role for name, role in spec.roles.items()}
        self._scope = scope
        self._lets = {str(name): expression for name, expression in spec.let.items()}
        self._listed = {
            name: _by_id(tuple(map(infer, role.from_)))
            for name, role in self.specs.items()
            if isinstance(role.from_, tuple)
        }
        self._plans: dict[Expression, tuple[DiceExpression, list[str], list[str]]] = {}
        self._values: dict[tuple[Any, ...], tuple[Any, Cast]] = {}

    def value(self, expression: Expression, cast: Cast, convert: Callable[[Any], _Value]) -> _Value:
        code, roles, lets = self._plans.get(expression) or self._plan(expression)
        key = expression, *[id(cast.get(role)) for role in roles]
        if key not in self._values:
            value = code.evaluate(self.scope(cast, lets))
            try:
                self._values[key] = convert(value), cast  # Holding the cast keeps its ids in use.
            except Fault as fault:
                raise Fault(fault.check, fault.message, fault.hint, fault.place or code.place) from None
        return self._values[key][0]  # type: ignore[no-any-return]

    def scope(self, cast: Cast, names: Iterable[str]) -> Scope:
        """With those of the `let` names that are asked for."""
        lets = {name: self.value(self._lets[name], cast, lambda value: value) for name in names if name in self._lets}
        return {**self._scope, **cast, **lets}

    def _plan(self, expression: Expression) -> tuple[DiceExpression, list[str], list[str]]:
        code, lets = DiceExpression(expression), []
        roles = {name for name in self.specs if name in code.names}
        for name, let in self._lets.items():
            if let is expression:
                break
            if name in code.names:
                lets.append(name)
                roles.update((self._plans.get(let) or self._plan(let))[1])
        plan = self._plans[expression] = code, sorted(roles), lets
        return plan

    def needed_by(self, role: str) -> list[str]:
        source = self.specs[role].from_
        return [] if isinstance(source, tuple) else self._plan(source)[1]

    def choices(self, role: str, cast: Cast) -> dict[str, Any]:
        """By id. `cast` holds the roles above this one."""
        source = self.specs[role].from_
        return self._listed[role] if isinstance(source, tuple) else self.value(source, cast, _by_id)

    def cast(self, given: Cast) -> Cast:
        """Turns ids into rows and fills in defaults. Raises a fault for a role or choice that is not known."""
        for role in given:
            if role not in self.specs:
                raise Fault("unknown-name", f"there is no role '{role}'", did_you_mean(role, self.specs))
        cast: dict[str, Any] = {}
        for role, spec in self.specs.items():
            wanted = given.get(role, spec.default)
            if wanted is None:
                raise Fault("missing-key", f"this needs to know the {role}", f"Add {role}=… in the brackets.")
            choices, key = self.choices(role, dict(cast)), choice_id(wanted)
            if key not in choices:
                place = None if role in given else getattr(wanted, "place", None)
                raise Fault("unknown-reference", f"'{key}' cannot be the {role}", did_you_mean(key, choices), place)
            cast[role] = wanted if isinstance(wanted, _Variant) else choices[key]
        return cast

    def casts(self, given: Cast, every: Iterable[str] = (), last: str = "") -> list[Cast]:
        """Each cast that agrees with `given`. A role with a default takes it, unless it is among `every`."""
        fixed = {role: spec.default for role, spec in self.specs.items() if spec.default and role not in every}
        casts: list[Cast] = [{}]
        for role in self.specs:
            wanted = given.get(role, fixed.get(role))
            earlier, casts = casts, []
            for cast in earlier:
                casts += ({**cast, role: choice} for choice in self._agreeing(role, cast, wanted))
                if len(casts) > limits.MATCHUPS:
                    raise over_limit("the contest has too many matchups", limits.MATCHUPS, self.specs[role].place)
            if role == last:
                break
        return casts

    def first_cast(self) -> Cast:
        """Raises a fault if a role has no choices, or its default is never among them."""
        cast: Cast = {}
        for role, spec in self.specs.items():
            if (choice := next(self._agreeing(role, cast, spec.default), None)) is not None:
                cast = {**cast, role: choice}
            elif others := self.casts({}, last=role):
                cast = others[0]
            elif spec.default:
                hint = did_you_mean(spec.default, self.choices(role, cast))
                raise Fault("unknown-reference", f"'{spec.default}' cannot be the {role}", hint, spec.default.place)
            else:
                raise Fault("missing-key", f"the role '{role}' has no choices", place=spec.place)
        return cast

    def _agreeing(self, role: str, cast: Cast, wanted: Any) -> Iterator[Any]:
        choices = self.choices(role, cast)
        if wanted is None:
            yield from choices.values()
        elif choice_id(wanted) in choices:
            yield wanted if isinstance(wanted, _Variant) else choices[choice_id(wanted)]


def _by_id(choices: Any) -> dict[str, Any]:
    if not isinstance(choices, Table | tuple | list):
        choices = () if is_blank(choices) else (choices,)
    by_id: dict[str, Any] = {}
    for choice in choices:
        if not isinstance(choice, Row | str | int | float):
            raise Fault("wrong-type", "a role's choices must be rows, words or numbers", "Join tables with +.")
        if by_id.setdefault(choice_id(choice), choice) != choice:
            raise Fault("duplicate-key", f"two of this role's choices have the id '{choice_id(choice)}'")
    return by_id
