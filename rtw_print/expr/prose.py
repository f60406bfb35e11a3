"""Long templates, such as chapters: with claims, every fault in one run, and each line traced to its source."""

import json
import marshal
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from types import CodeType
from typing import Any

from jinja2 import Template, nodes
from jinja2.compiler import Frame
from jinja2.ext import Extension
from jinja2.parser import Parser
from msgspec import Struct

from rtw_print.expr.compiled import Scope, as_fault
from rtw_print.expr.evidence import after_colon, evidence
from rtw_print.expr.functions import refuse_long
from rtw_print.expr.meter import MeteredContext, MeteredGenerator, context_call
from rtw_print.expr.sandbox import Sandbox, finalize
from rtw_print.expr.tags import TAG, keep_spacing
from rtw_print.expr.values import show
from rtw_print.findings import Place, Report, SourceFile

# Unicode sets these characters aside for a program's own use. Between them is a source line's number.
_LINE_MARK = re.compile("\ufdd0(\\d{1,9})\ufdd1")
_LEADING_MARKS = re.compile("(?:[ \t]*\ufdd0(\\d{1,9})\ufdd1)+")
_CLAIM = re.compile(r"(\{%[-+]?\s*claim\b)(.*?)([-+]?%\})", re.DOTALL)
_UNKNOWN = "??"
_CASES_SHOWN = 3
_STEPS_FOR_A_FAULT = 1000


class FalseClaim(Struct):
    """`cases` gives the values that break it, for the first few of the `count` times that it fails."""

    line: int
    sentence: str
    cases: list[str]
    count: int = 0


class Prose(Struct):
    """`sources` holds, for each of the lines, the line of the file that it came from."""

    lines: list[str] = []
    sources: list[int] = []
    false_claims: list[FalseClaim] = []


def compile_prose(source: str) -> bytes | None:
    """Code for `render_prose`, which another process can make. None if it has a mistake, for that to report."""
    with suppress(Exception):
        return marshal.dumps(_compile(source))
    return None


def render_prose(
    file: SourceFile, scope: Scope, escape: Callable[[str], str], report: Report, code: bytes | None = None
) -> Prose:
    """A value that cannot be worked out is reported, and prints as ??."""
    chunks: list[str] = []
    false_claims: dict[tuple[int, str], FalseClaim] = {}
    try:
        template = Template.from_code(_sandbox(), marshal.loads(code) if code else _compile(file.text), {})
        context: Any = template.new_context(scope, shared=True)  # type: ignore[arg-type]
        context.file, context.report, context.false_claims = file, report, false_claims
        context.escape = lambda text: escape(_LINE_MARK.sub("", text))  # A filter may have read a macro's text.
        chunks.extend(template.root_render_func(context))
    except Exception as error:  # The game wrote the code, so whatever goes wrong in it is a finding.
        report.fault(as_fault(error, scope, Place(file), file.text))
        chunks = chunks[:2000] or [escape(line) + "\n" for line in file.text[:20_000].split("\n")]
    prose, source = Prose(false_claims=list(false_claims.values())), 1
    for line in "".join(chunks).split("\n"):
        if marks := _LEADING_MARKS.match(line):
            source = int(marks[1])
        prose.lines.append(_LINE_MARK.sub("", line))
        prose.sources.append(source)
    return prose


class _ProseContext(MeteredContext):
    file: SourceFile
    report: Report
    false_claims: dict[tuple[int, str], FalseClaim]

    def recover(self, error: Exception, line: int) -> None:
        if self.is_spent:
            raise error
        fault = as_fault(error, self.get_all(), None, self.file.text)
        # A name whose `set` has failed is no second mistake.
        unknown = re.fullmatch(r"nothing is named '(\w+)'", fault.message)
        if not (unknown and self.report.error_count and f"set {unknown[1]} =" in self.file.text):
            self.report.fault(fault, Place(self.file, line))
        self.spend(_STEPS_FOR_A_FAULT)

    def fill(self, parts: tuple[Any, ...], *roots: Any) -> str:
        """Each part is text, or a dotted name as its line, the number of its root and its fields."""
        texts = []
        for part in parts:
            if not isinstance(part, str):
                line, root, *fields = part
                try:
                    value = roots[root]
                    for field in fields:
                        value = self.environment.getattr(value, field)
                    part = finalize(self, value)
                except Exception as error:
                    self.recover(error, line)
                    part = _UNKNOWN
            texts.append(part)
        return self.read("".join(texts))  # type: ignore[no-any-return]

    def false_claim(self, line: int, source: str, sentence: str, where: MeteredContext, *rows: Any) -> None:
        claim = self.false_claims.setdefault((line, sentence), FalseClaim(line, _LINE_MARK.sub("", sentence), []))
        claim.count += 1
        if claim.count <= _CASES_SHOWN:
            self.spend(_STEPS_FOR_A_FAULT)
            values = ", ".join(evidence(after_colon(source), where.get_all()))
            subject = f"for {' and '.join(map(show, rows))}" if rows else ""
            claim.cases.append(", ".join(filter(None, (subject, values))))


class _ProseGenerator(MeteredGenerator):
    def blockvisit(self, body: Iterable[nodes.Node], frame: Frame) -> None:
        """Each statement stands in a `try` of its own, so one fault hides no other."""
        self.writeline("pass")
        for node in body:
            for statement in _output_parts(node) if isinstance(node, nodes.Output) else [node]:
                if isinstance(statement, list):
                    self._write_run(statement, frame)
                else:
                    self._write_guarded(statement, frame)

    def _write_guarded(self, node: nodes.Node, frame: Frame) -> None:
        self.writeline("try:", node)
        self.indent()
        self.visit(node, frame)
        self.outdent()
        self.writeline(f"except Exception as error: context.recover(error, {node.lineno})")
        if isinstance(node, nodes.Output):
            self.write(f"; {frame.buffer}.append({_UNKNOWN!r})" if frame.buffer else f"; yield {_UNKNOWN!r}")

    def _write_run(self, run: list[nodes.Expr], frame: Frame) -> None:
        """Text and dotted names become one call, which compiles many times faster than a statement each."""
        parts: list[Any] = []
        roots: dict[str, nodes.Name] = {}
        for node in run:
            if isinstance(node, nodes.TemplateData):
                first, *others = node.data.split("\n")
                marked = [f"\ufdd0{line}\ufdd1{text}" for line, text in enumerate(others, node.lineno + 1)]
                parts.append("\n".join([first, *marked]))
            elif dotted := _dotted(node):
                roots.setdefault(dotted[0].name, dotted[0])
                parts.append((node.lineno, list(roots).index(dotted[0].name), *dotted[1]))
        self.start_write(frame, run[0])
        self.visit(context_call("fill", nodes.Const(tuple(parts)), *roots.values()), frame)
        self.end_write(frame)

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        _mark_start(node.body)
        super().visit_For(node, frame)

    def visit_If(self, node: nodes.If, frame: Frame) -> None:
        for body in (node.body, node.else_, *(branch.body for branch in node.elif_)):
            _mark_start(body)
        super().visit_If(node, frame)

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        _mark_start(node.body)
        super().visit_Template(node, frame)


def _mark_start(body: list[nodes.Node]) -> None:
    """Text that follows a statement starts on another line than the text before it."""
    for node in body:
        if isinstance(node, nodes.Output):
            line = node.nodes[0].lineno
            node.nodes.insert(0, nodes.TemplateData(f"\ufdd0{line}\ufdd1", lineno=line))


def _dotted(node: nodes.Expr) -> tuple[nodes.Name, list[str]] | None:
    fields: list[str] = []
    while isinstance(node, nodes.Getattr):
        fields.insert(0, node.attr)
        node = node.node
    return (node, fields) if isinstance(node, nodes.Name) else None


def _output_parts(output: nodes.Output) -> Iterator[nodes.Node | list[nodes.Expr]]:
    run: list[nodes.Expr] = []
    for node in output.nodes:
        if isinstance(node, nodes.TemplateData) or _dotted(node):
            run.append(node)
            continue
        if run:
            yield run
        run = []
        yield nodes.Output([node], lineno=node.lineno)
    if run:
        yield run


class _Claims(Extension):
    """`{% claim [for ROW in ROWS [if TEST]]…: CHECK %}sentence{% endclaim %}`, as a loop that reports."""

    tags = {"claim"}  # noqa: RUF012

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Puts each claim's own text first in its tag, since tokens do not keep it."""

        def quoted(tag: re.Match[str]) -> str:
            claim = _CLAIM.fullmatch(tag[0])
            return f"{claim[1]} {json.dumps(claim[2], ensure_ascii=False)}, {claim[2]}{claim[3]}" if claim else tag[0]

        return TAG.sub(quoted, source)

    def parse(self, parser: Parser) -> list[nodes.Node]:
        line, stream = next(parser.stream).lineno, parser.stream
        source = nodes.Const(stream.expect("string").value)
        stream.expect("comma")
        loops = []
        while stream.skip_if("name:for"):
            target = parser.parse_assign_target(extra_end_rules=("name:in",))
            stream.expect("name:in")
            rows = parser.parse_expression(with_condexpr=False)
            loops.append((target, rows, parser.parse_expression() if stream.skip_if("name:if") else None))
        if loops:
            stream.expect("colon")
        is_false = nodes.Not(parser.parse_expression())
        body = parser.parse_statements(("name:endclaim",), drop_needle=True)
        names = [name for target, *_ in loops for name in (target, *target.find_all(nodes.Name))]
        failing = [nodes.Name(name.name, "load") for name in names if isinstance(name, nodes.Name)]
        sentence = nodes.Name("claim_sentence", "load")
        call = context_call(
            "false_claim", nodes.Const(line), source, sentence, nodes.DerivedContextReference(), *failing
        )
        check: nodes.Node = nodes.If(is_false, [nodes.ExprStmt(call)], [], [])
        for target, rows, test in reversed(loops):
            check = nodes.For(target, rows, [check], [], test, False)
        capture = nodes.AssignBlock(nodes.Name(sentence.name, "store"), None, body)
        return [node.set_lineno(line) for node in (capture, nodes.Output([sentence]), check)]


class _ProseSandbox(Sandbox):
    context_class = _ProseContext
    code_generator_class = _ProseGenerator


@cache
def _sandbox() -> Sandbox:
    sandbox = _ProseSandbox()
    sandbox.add_extension(_Claims)
    return sandbox


@lru_cache(maxsize=256)
def _compile(source: str) -> CodeType:
    refuse_long(len(source))
    return _sandbox().compile(keep_spacing(source))
