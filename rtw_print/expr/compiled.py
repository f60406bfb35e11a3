"""Expressions and templates from a game's files, each compiled once and only if it has to be."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from rtw_print import limits
from rtw_print.expr.functions import FUNCTIONS, refuse_long
from rtw_print.expr.tags import TAG, keep_spacing
from rtw_print.expr.values import Fields, show
from rtw_print.findings import Fault, Place, did_you_mean, over_limit

if TYPE_CHECKING:
    import jinja2

    from rtw_print.expr.sandbox import Sandbox

Scope = Mapping[str, Any]

_DOTTED_NAME = re.compile(r"(?!(?i:true|false|none)\b)[^\W\d]\w*(\.[^\W\d]\w*)*")
_SOLE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\"""", re.DOTALL)
_WORDS = re.compile(r"[.|]\s*\w+|([^\W\d]\w*)")
# What people bring from spreadsheets and other languages.
_HABITS = {
    r"<>": "For 'not equal', write !=.",
    r"\b(?:AND|OR|NOT)\b|&&|\|\|": "Write and, or and not in small letters, between the tests.",
    r"=<|=>|[≤≥]": "Write <= or >=.",
    r"\^": "For a power, write **.",
    r"^=": "Leave out the = at the start.",
}


class _Compiled:
    """`names` holds every name that the result may depend on, and perhaps a few more."""

    __slots__ = ("_fault", "_steps", "names", "place", "source")

    def __init__(self, source: str, place: Place | None, code: str) -> None:
        self.source, self.place = str(source), place
        words = {word for word in _WORDS.findall(code) if word}
        self.names = frozenset(words | {word.lower() for word in words})
        self._fault: Fault | None = None
        self._steps = 0.0

    def _run(self, scope: Scope, is_expression: bool, escape: Callable[[str], str] | None = None) -> Any:
        from jinja2 import StrictUndefined, Undefined

        if self._fault:
            raise self._fault
        try:
            template = _compile(self.source, is_expression)
            context: Any = template.new_context(scope, shared=True)  # type: ignore[arg-type]
            context.escape = escape
            text = "".join(template.root_render_func(context))
            self._steps += context.steps
            if self._steps > limits.EXPRESSION_STEPS_IN_ALL:
                raise over_limit("this takes too many steps, over all its rows", limits.EXPRESSION_STEPS_IN_ALL)
            result = context.vars["result"] if is_expression else text
            if isinstance(result, StrictUndefined):
                result._fail_with_undefined_error()
        except Exception as error:  # The game wrote the code, so whatever goes wrong in it is a finding.
            fault = as_fault(error, scope, self.place, self.source)
            if fault.check == "over-limit":
                self._fault = fault  # Or each of a thousand rows would run up to the limit again.
            raise fault from None
        return "" if isinstance(result, Undefined) else result  # As `x if y` gives when y is false.


class Expression(_Compiled):
    """A calculation such as `cost * 2`. Braces around it are allowed and change nothing."""

    __slots__ = ("_fields", "_name")

    def __init__(self, source: str, place: Place | None = None) -> None:
        if sole := _SOLE_EXPRESSION.fullmatch(source):
            source = sole[1]
        source = source.strip()
        super().__init__(source, place, _STRING.sub(" ", source))
        self._name, *self._fields = source.split(".") if _DOTTED_NAME.fullmatch(source) else [""]

    def evaluate(self, scope: Scope) -> Any:
        # Most expressions only name a cell, and compiling one costs as much as laying out ten cards.
        if self._name and self._name in scope:
            value = scope[self._name]
            try:
                for name in self._fields:
                    if not isinstance(value, Fields):
                        raise KeyError(name)
                    value = value.field(name)
            except KeyError:
                pass
            else:
                return value
        elif self.source.isdecimal() and len(self.source) < 10:
            return int(self.source)
        return self._run(scope, is_expression=True)


class Template(_Compiled):
    """Text with `{{ expressions }}` and `{% statements %}` in it."""

    __slots__ = ("_parts", "_sole", "is_constant")

    def __init__(self, source: str, place: Place | None = None) -> None:
        self.is_constant = "{{" not in source and "{%" not in source and "{#" not in source
        super().__init__(source, place, "" if self.is_constant else _code_in(source))
        self._sole = Expression(source, place) if _SOLE_EXPRESSION.fullmatch(source) else None
        self._parts: Sequence[str | Expression] | None
        self._parts = None if self._sole or self.is_constant else _text_and_names(source, place)

    def evaluate(self, scope: Scope) -> Any:
        """Like `render`, but a template that is just one expression gives its value: a row, a list."""
        return self._sole.evaluate(scope) if self._sole else self.render(scope)

    def render(self, scope: Scope, escape: Callable[[str], str] | None = None) -> str:
        """`escape` is applied to each value that is filled in, unless it is `Verbatim`."""
        if self.is_constant:
            return self.source
        try:
            if self._sole and not escape:
                return show(self._sole.evaluate(scope))
            if self._parts and not escape:
                texts = [part if isinstance(part, str) else show(part.evaluate(scope)) for part in self._parts]
                refuse_long(sum(map(len, texts)))
                return "".join(texts)
        except TypeError as error:
            raise as_fault(error, scope, self.place, self.source) from None
        return self._run(scope, is_expression=False, escape=escape)  # type: ignore[no-any-return]


def _code_in(source: str) -> str:
    """A template's tags without their strings. Layouts trust `names`, so if in doubt this gives everything."""
    tags = [_STRING.sub(" ", tag) for tag in TAG.findall(source) if tag[1] != "#"]
    ends_early = any("'" in tag or '"' in tag or tag.count("{") != tag.count("}") for tag in tags)
    return source.replace(".", " ").replace("|", " ") if ends_early else " ".join(tags)


def _text_and_names(source: str, place: Place | None) -> list[str | Expression] | None:
    """The parts of a line that only fills in names, which needs no compiling."""
    parts = TAG.split(source)
    names = [tag[2:-2].strip() if _SOLE_EXPRESSION.fullmatch(tag) else "" for tag in parts[1::2]]
    if "\n" in source or len(names) > 20 or not all(map(_DOTTED_NAME.fullmatch, names)):
        return None
    return [Expression(part, place) if index % 2 else part for index, part in enumerate(parts)]


@cache
def _sandbox() -> "Sandbox":
    from rtw_print.expr.sandbox import Sandbox

    return Sandbox()


@lru_cache(maxsize=4096)
def _compile(source: str, is_expression: bool) -> "jinja2.Template":
    from jinja2 import TemplateSyntaxError, nodes
    from jinja2.parser import Parser

    refuse_long(len(source))
    sandbox = _sandbox()
    if is_expression:
        parser = Parser(sandbox, source, state="variable")
        assignment = nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)
        if not parser.stream.eos:
            token = parser.stream.current
            advice = "; to compare, write ==" if token.type == "assign" else ""
            raise TemplateSyntaxError(f"unexpected '{token.value}'{advice}", token.lineno)
        tree = nodes.Template([assignment], lineno=1)
    else:
        tree = sandbox.parse(keep_spacing(source))
    tree.set_environment(sandbox)
    return sandbox.from_string(tree)


def as_fault(error: Exception, scope: Scope, place: Place | None, source: str) -> Fault:
    from jinja2 import TemplateSyntaxError, UndefinedError

    line = error.lineno if isinstance(error, TemplateSyntaxError) else _line_in_template(error)
    if place and line > 1:
        place = Place(place.file, place.line + line - 1)
    if isinstance(error, Fault):
        return Fault(error.check, error.message, error.hint, error.place or place)
    message, _, hint = str(error).partition("\n")
    if isinstance(error, TemplateSyntaxError):  # Its second line only repeats the place.
        code = _STRING.sub(" ", source) if len(source) < 200 else ""
        hint = " ".join(advice for habit, advice in _HABITS.items() if re.search(habit, code))
    if isinstance(error, UndefinedError):
        if unknown := re.fullmatch("'(.*)' is undefined", message):
            message, hint = f"nothing is named '{unknown[1]}'", did_you_mean(unknown[1], [*scope, *FUNCTIONS])
        return Fault("unknown-name", message, hint, place)
    if unknown := re.match("No (filter|test) named '(.*)'", message):
        choices = _sandbox().filters if unknown[1] == "filter" else _sandbox().tests
        return Fault(
            "unknown-name", f"there is no {unknown[1]} '{unknown[2]}'", did_you_mean(unknown[2], choices), place
        )
    if isinstance(error, ZeroDivisionError):
        message = "this divides by zero"
    elif isinstance(error, RecursionError | SyntaxError):
        message = "a name is given twice" if "repeated" in message else "this is nested too deeply"
    elif isinstance(error, KeyError):
        message = f"there is no {message}"
    elif isinstance(error, TypeError) and re.search("operand type|not supported between|concatenate", message):
        message = "this mixes values that do not go together, such as text and a number"
        hint = "To join texts, use ~. To calculate, check that every cell in the column is a number."
    elif isinstance(error, TypeError):
        message = re.sub(r"^[\w.<>]+\.(\w+\(\))", r"\1", message).replace("keyword argument", "key")
        message = message.replace("required positional argument", "value")
    subject = f"'{source}'" if len(source) < 80 and "\n" not in source else "this"
    return Fault("bad-expression", f"cannot work out {subject}: {message}", hint, place)


def _line_in_template(error: Exception) -> int:
    line, traceback = 1, error.__traceback__
    while traceback:
        if template := traceback.tb_frame.f_globals.get("__jinja_template__"):
            line = template.get_corresponding_lineno(traceback.tb_lineno)
        traceback = traceback.tb_next
    return line
