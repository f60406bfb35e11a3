"""Jinja's sandbox, narrowed to the game's own data and metered, so no game can hang or flood a machine."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace, missing
from jinja2.visitor import NodeTransformer

from rtw_print import limits
from rtw_print.expr.functions import FILTERS, FUNCTIONS
from rtw_print.expr.values import Fields, Verbatim, is_blank, show
from rtw_print.findings import Fault, did_you_mean, over_limit

# Left out are the filters that can make far more than they are given, and those that write HTML.
_JINJA_FILTERS = """abs capitalize count default dictsort first float groupby int items last length list lower map
max min reject rejectattr reverse select selectattr sort sum title trim unique upper"""
_METHODS = {str: ("split", "startswith", "endswith"), dict: ("items", "keys", "values", "get")}
_LARGEST_NUMBER = 10**limits.NUMBER_DIGITS


class MeteredContext(Context):
    steps = 0
    escape: Callable[[str], str] | None = None

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.EXPRESSION_STEPS:
            raise over_limit("this takes too many steps to work out", limits.EXPRESSION_STEPS)

    def resolve_or_missing(self, key: str) -> Any:
        """A column may be typed as its header is: `VP` finds `vp`."""
        if key in self.vars:
            return self.vars[key]
        value = self.parent.get(key, missing)
        return self.parent.get(key.lower(), FUNCTIONS.get(key.lower(), missing)) if value is missing else value


def _weigh(context: MeteredContext, value: Any) -> None:
    """Charges for a value's whole size, so that doubling it again and again soon stops."""
    if isinstance(value, str):
        context.spend(len(value) * limits.EXPRESSION_STEPS // limits.EXPRESSION_SIZE)
    elif isinstance(value, list | tuple):
        context.spend(len(value))
        for item in value:
            _weigh(context, item)
    elif isinstance(value, dict):
        _weigh(context, tuple(value.items()))
    elif isinstance(value, int | Fraction) and (abs(value) > _LARGEST_NUMBER or value.denominator >> 10_000):
        raise over_limit("this number has too many digits", limits.NUMBER_DIGITS)


def _metered_items(context: MeteredContext, items: Iterable[Any], steps: int = 1) -> Iterator[Any]:
    for item in items:
        context.spend(steps)
        _weigh(context, item)
        yield item


@pass_context
def _loop(context: MeteredContext, items: Iterable[Any], steps: int) -> Iterator[Any]:
    return _metered_items(context, items, steps)


@pass_context
def _metered(context: MeteredContext, value: Any) -> Any:
    """Also turns Jinja's one-shot generators into lists, which can be counted and used twice."""
    if isinstance(value, Iterator):
        return tuple(_metered_items(context, value))
    _weigh(context, value)
    return tuple(value) if type(value) is list else value


@pass_context
def _finalize(context: MeteredContext, value: Any) -> str:
    text = show(value)
    _weigh(context, text)
    return context.escape(text) if context.escape and not isinstance(value, Verbatim) else text


@pass_context
def _charge(context: MeteredContext, steps: int) -> None:
    context.spend(steps)


class Sandbox(ImmutableSandboxedEnvironment):
    context_class = MeteredContext
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def __init__(self) -> None:
        super().__init__(
            undefined=StrictUndefined,
            finalize=_finalize,
            optimized=False,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self.globals.clear()
        self.filters = {name: self.filters[name] for name in _JINJA_FILTERS.split()} | FILTERS
        self.filters |= {"_metered": _metered, "_loop": _loop, "_charge": _charge}
        self.tests |= {"blank": is_blank, "filled": lambda value: not is_blank(value)}
        for name in ("divisibleby", "even", "odd"):
            self.tests[name] = _numbers_only(self.tests[name])

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Fields):
            try:
                return obj.field(attribute)
            except KeyError:
                return self._lacking(obj, attribute, obj.field_names())
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, LoopContext | Namespace | Undefined) or any(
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
        owner = "a blank cell" if is_blank(obj) else "this" if callable(obj) else f"'{show(obj)[:60]}'"
        return self.undefined(f"{owner} has no '{name}'\n{did_you_mean(name, names)}")

    def call(self, context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        context.spend(5)
        return _metered(context, super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sequences = [side for side in (left, right) if isinstance(side, str | list | tuple)]
        if sequences and operator != "+":
            raise TypeError(f"'{show(sequences[0])[:40]}' is not a number, so {operator} cannot work on it")
        if operator == "**" and abs(right) > 100:
            raise over_limit("this power is too high", 100)
        return _metered(context, super().call_binop(context, operator, left, right))


def _numbers_only(test: Any) -> Callable[..., bool]:
    """These tests use %, which on text would format it to any length."""
    return lambda value, *others: not isinstance(value, str) and test(value, *others)


class Meter(NodeTransformer):
    """Rewrites a parsed template so that each loop, macro and growing value is charged for."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends | nodes.Block):
            raise Fault("bad-expression", "a template cannot include, import or extend another file")
        if isinstance(node, nodes.FilterBlock | nodes.ScopedEvalContextModifier) or (
            (isinstance(node, nodes.AssignBlock) and node.filter) or getattr(node, "recursive", False)
        ):
            raise Fault("bad-expression", "filter blocks, autoescape and recursive loops are not available")
        self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filter(node.iter, "_loop", _cost(node))
        elif isinstance(node, nodes.Macro | nodes.CallBlock):
            node.body.insert(0, nodes.ExprStmt(_filter(nodes.Const(_cost(node)), "_charge"), lineno=node.lineno))
        elif isinstance(node, nodes.Concat):
            node.nodes = [_filter(part, "string") for part in node.nodes]
        if isinstance(node, nodes.Concat | nodes.Filter | nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _filter(node, "_metered")
        return node


def _filter(node: nodes.Node, name: str, *constants: int) -> nodes.Filter:
    arguments = [nodes.Const(constant) for constant in constants]
    return nodes.Filter(node, name, arguments, [], None, None, lineno=node.lineno)


def _cost(block: nodes.Node) -> int:
    """Steps for one pass through a block: its expressions and its fixed text."""
    parts = block.find_all(nodes.Expr)
    return 1 + sum(len(part.data) if isinstance(part, nodes.TemplateData) else 4 for part in parts) // 16
