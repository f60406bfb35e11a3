"""Jinja's sandbox, narrowed to the game's own data."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from jinja2 import StrictUndefined, Undefined, pass_context
from jinja2.runtime import LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import _PassArg

from rtw_print import limits
from rtw_print.expr.functions import FILTERS
from rtw_print.expr.meter import MeteredContext, MeteredGenerator
from rtw_print.expr.values import Fields, Verbatim, is_blank, is_picture, show
from rtw_print.findings import did_you_mean, over_limit

# Left out are the filters that can make far more than they are given, and those that write HTML.
_JINJA_FILTERS = """abs capitalize count default dictsort first float groupby int items last length list lower map
max min reject rejectattr reverse select selectattr sort sum title trim unique upper"""
# These do not look through what they are given.
_FREE = ("count", "default", "first", "length", "defined", "undefined")
_METHODS = {str: ("split", "startswith", "endswith"), dict: ("items", "keys", "values", "get")}


@pass_context
def finalize(context: MeteredContext, value: Any) -> str:
    text = show(value)
    context.weigh(text)
    return context.escape(text) if context.escape and not isinstance(value, Verbatim) else text


class Sandbox(ImmutableSandboxedEnvironment):
    context_class = MeteredContext
    code_generator_class = MeteredGenerator
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "**", "%"])

    def __init__(self) -> None:
        super().__init__(
            undefined=StrictUndefined,
            finalize=finalize,
            optimized=False,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self.globals.clear()
        filters = {name: self.filters[name] for name in _JINJA_FILTERS.split()} | FILTERS
        filters["sum"] = partial(self._sum, filters["sum"])
        tests = self.tests | {"picture": is_picture, "blank": is_blank, "filled": lambda value: not is_blank(value)}
        tests |= {name: _numbers_only(tests[name]) for name in ("divisibleby", "even", "odd")}
        self.filters = {name: _metered(name, function) for name, function in filters.items()}
        self.tests = {name: _metered(name, function) for name, function in tests.items()}

    def _sum(self, jinja_sum: Callable[..., Any], items: Any, attribute: str | None = None) -> Any:
        """Without Jinja's `start`, which would add up lists in quadratic time."""
        return jinja_sum(self, items, attribute)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Fields):
            try:
                return obj.field(attribute)
            except KeyError:
                return self._lacking(obj, attribute, obj.field_names())
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, LoopContext | Undefined) or any(
            isinstance(obj, kind) and attribute in names for kind, names in _METHODS.items()
        ):
            return super().getattr(obj, attribute)
        return self._lacking(obj, attribute, map(str, obj) if isinstance(obj, dict) else ())

    def getitem(self, obj: Any, argument: Any) -> Any:
        key = argument.field("id") if isinstance(argument, Fields) else argument
        if isinstance(key, str):
            return self.getattr(obj, key)
        return super().getitem(obj, key)

    def _lacking(self, obj: Any, name: str, names: Iterable[str]) -> Undefined:
        owner = (
            "a blank cell" if is_blank(obj) else "this" if callable(obj) else f"'{' '.join(show(obj)[:60].split())}'"
        )
        return self.undefined(f"{owner} has no '{name}'\n{did_you_mean(name, names)}")

    def call(self, context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        context.spend(5)
        context.read((getattr(function, "__self__", 0), *args, *kwargs.values()))
        result = context.made(super().call(context, function, *args, **kwargs))
        return Verbatim(result) if isinstance(function, Macro) else result

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sequences = [side for side in (left, right) if isinstance(side, str | list | tuple)]
        if sequences and operator != "+":
            raise TypeError(f"'{show(sequences[0])[:40]}' is not a number, so {operator} cannot work on it")
        if operator == "**" and abs(right) > limits.POWER:
            raise over_limit("this power is too high", limits.POWER)
        return context.made(super().call_binop(context, operator, left, right))


def _metered(name: str, function: Any) -> Callable[..., Any]:
    """A filter or test that is charged for what it is given and what it makes."""
    wants = _PassArg.from_obj(function)

    @pass_context
    def metered(context: MeteredContext, value: Any, /, *args: Any, **kwargs: Any) -> Any:
        if name not in _FREE:
            context.spend(0.5 + (len(value) / 2 if isinstance(value, str | tuple) else 0))
            context.read((value, *args, *kwargs.values()))
        if wants is None:
            return context.made(function(value, *args, **kwargs))
        first = {"context": context, "eval_context": context.eval_ctx, "environment": context.environment}[wants.name]
        result = function(first, value, *args, **kwargs)
        return result if isinstance(result, Undefined) else context.made(result)  # `default` may follow `first`.

    return metered


def _numbers_only(test: Any) -> Callable[..., bool]:
    """These tests use %, which on text would format it to any length."""
    return lambda value, *others: not isinstance(value, str) and test(value, *others)
