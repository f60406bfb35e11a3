"""Counts the work that a template does, so that no game can hang or flood a machine."""

from collections.abc import Callable, Iterable, Iterator, Sized
from fractions import Fraction
from typing import Any, cast

from jinja2 import StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.utils import missing

from rtw_print import limits
from rtw_print.expr.functions import FUNCTIONS
from rtw_print.expr.values import Verbatim, show
from rtw_print.findings import Fault, over_limit

_LARGEST_NUMBER = 10**limits.NUMBER_DIGITS
_STEPS_PER_CHARACTER = limits.EXPRESSION_STEPS / limits.EXPRESSION_SIZE
# Looking through a value is quicker than making it.
_READING = 1 / 4


class MeteredContext(Context):
    steps = 0.0
    escape: Callable[[str], str] | None = None

    def resolve_or_missing(self, key: str) -> Any:
        """A column may be typed as its header is: `VP` finds `vp`."""
        if key in self.vars:
            return self.vars[key]
        value = self.parent.get(key, missing)
        return self.parent.get(key.lower(), FUNCTIONS.get(key.lower(), missing)) if value is missing else value

    @property
    def is_spent(self) -> bool:
        return self.steps > limits.EXPRESSION_STEPS

    def spend(self, steps: float) -> None:
        self.steps += steps
        if self.is_spent:
            raise over_limit("this takes too many steps to work out", limits.EXPRESSION_STEPS)

    def weigh(self, value: Any, rate: float = 1) -> None:
        """Charges for a value's whole size, so that doubling it again and again soon stops."""
        if isinstance(value, str):
            self.spend(len(value) * _STEPS_PER_CHARACTER * rate)
        elif isinstance(value, int | Fraction):
            if value.denominator >> 10_000 or abs(value.numerator) > _LARGEST_NUMBER * value.denominator:
                raise over_limit("this number has too many digits", limits.NUMBER_DIGITS)
        elif isinstance(value, list | tuple):
            self.spend(len(value) * rate)
            for item in value:
                self.weigh(item, rate)
        elif isinstance(value, dict):
            self.weigh(tuple(value.items()), rate)
        elif isinstance(value, StrictUndefined):
            value._fail_with_undefined_error()
        elif isinstance(value, Sized):
            self.spend(len(value) * rate * _READING)

    def read(self, value: Any) -> Any:
        self.weigh(value, _READING)
        return value

    def made(self, value: Any) -> Any:
        """Also turns Jinja's one-shot generators into lists, which can be counted and used twice."""
        if isinstance(value, Iterator):
            return tuple(self.each(value, 1))
        self.weigh(value)
        return tuple(value) if type(value) is list else value

    def compared(self, value: Any) -> Any:
        """Decimals are cut to 15 digits, as in a spreadsheet, so that 0.1 + 0.2 == 0.3."""
        return float(f"{float(value):.15g}") if type(value) in (float, Fraction) else self.read(value)

    def each(self, items: Iterable[Any], steps: float) -> Iterator[Any]:
        for item in items:
            self.spend(steps)
            yield self.read(item)

    def item(self, items: Any, key: Any) -> Any:
        """A table walks its rows to find one by number."""
        is_walked = isinstance(key, int) and not isinstance(items, str | tuple | dict)
        return self.environment.getitem(self.read(items) if is_walked else items, self.read(key))

    def joined(self, *parts: Any) -> str:
        return "".join(self.made(show(part)) for part in parts)

    def captured(self, text: str) -> Any:
        """The values in a block of text were escaped as they were filled in."""
        return self.read(Verbatim(text))


class MeteredGenerator(CodeGenerator):
    """Writes a template's code with a charge for each loop, macro, comparison and growing value."""

    def _refuse(self, node: nodes.Node, frame: Frame) -> None:
        raise Fault("bad-expression", "include, import, extends, block, filter and autoescape are not available")

    visit_Include = visit_Import = visit_FromImport = visit_Extends = visit_Block = _refuse
    visit_FilterBlock = visit_ScopedEvalContextModifier = _refuse

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        if node.recursive:
            raise Fault("bad-expression", "recursive loops are not available")
        node.iter = context_call("each", cast(nodes.Expr, node.iter), nodes.Const(_cost(node)))
        super().visit_For(node, frame)

    def macro_body(self, node: nodes.Macro | nodes.CallBlock, frame: Frame) -> Any:
        node.body.insert(0, nodes.ExprStmt(context_call("spend", nodes.Const(_cost(node))), lineno=node.lineno))
        return super().macro_body(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if not isinstance(node.node, nodes.EnvironmentAttribute):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        # Only this package makes such a node, since no template can spell one.
        self.write(f"context.{node.node.name}(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")

    def visit_AssignBlock(self, node: nodes.AssignBlock, frame: Frame) -> None:
        if node.filter:
            self._refuse(node, frame)
        super().visit_AssignBlock(node, frame)
        if isinstance(node.target, nodes.Name):
            text = context_call("captured", nodes.Name(node.target.name, "load"))
            self.visit(nodes.Assign(node.target, text, lineno=node.lineno), frame)

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        sides: list[nodes.Compare | nodes.Operand] = [node, *node.ops]
        for side in sides:
            if not (isinstance(side.expr, nodes.Const) and isinstance(side.expr.value, int)):
                side.expr = context_call("compared", side.expr)
        super().visit_Compare(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.visit(context_call("joined", *node.nodes), frame)

    def visit_List(self, node: nodes.List, frame: Frame) -> None:
        self._made(super().visit_List, node, frame)

    def visit_Dict(self, node: nodes.Dict, frame: Frame) -> None:
        self._made(super().visit_Dict, node, frame)

    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        self._made(super().visit_Tuple, node, frame, node.ctx == "load")

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if isinstance(node.arg, nodes.Slice):
            node.node = context_call("read", node.node)
            self._made(super().visit_Getitem, node, frame)
        else:
            self.visit(context_call("item", node.node, node.arg), frame)

    def _made(self, visit: Callable[[Any, Frame], None], node: nodes.Node, frame: Frame, charge: bool = True) -> None:
        self.write("context.made(" * charge)
        visit(node, frame)
        self.write(")" * charge)


def context_call(method: str, *arguments: nodes.Expr) -> nodes.Call:
    """Calls a method of the template's context, outside the sandbox."""
    return nodes.Call(nodes.EnvironmentAttribute(method), list(arguments), [], None, None)


def _cost(block: nodes.Node) -> int:
    """Steps for one pass through a block: its expressions and its fixed text."""
    parts = block.find_all(nodes.Expr)
    return 1 + sum(len(part.data) if isinstance(part, nodes.TemplateData) else 4 for part in parts) // 16
