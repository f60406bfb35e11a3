"""Reads a game's chapters: fills them in, judges their claims, numbers them and checks their links."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.piece import Piece
from rtw_print.components.workshop import Workshop
from rtw_print.findings import Place, Report, SourceFile, did_you_mean
from rtw_print.model.table_loading import humanize
from rtw_print.rulebook.blocks import Block, Heading, plain, text_lines
from rtw_print.rulebook.inserts import Inserts
from rtw_print.source.records import to_id
from rtw_print.typeset.markup import Span

if TYPE_CHECKING:
    from rtw_print.components.boards import Board
    from rtw_print.expr.prose import FalseClaim


class Chapter(Struct, frozen=True):
    """One file of rulebook/."""

    file: SourceFile
    title: str
    blocks: Sequence[Block]

    @property
    def name(self) -> str:
        return self.file.path.name

    @property
    def text(self) -> str:
        """As it prints, with a line for each paragraph, table row and caption."""
        return "\n".join(filter(None, text_lines(self.blocks)))


class Manuscript(Struct, frozen=True):
    """`pieces` are for the cover."""

    chapters: Sequence[Chapter]
    pieces: Sequence[Piece] = ()


def compile_chapters(files: Sequence[SourceFile]) -> dict[str, bytes]:
    """Most of the work of reading chapters. It needs no data, so it can be done ahead and elsewhere."""
    from rtw_print.expr.prose import compile_prose

    return {file.path.name: code for file in files if (code := compile_prose(file.text))}


def read_chapters(
    workshop: Workshop, pieces: Sequence[Piece], boards: "Mapping[str, Board]", compiled: Mapping[str, bytes]
) -> Manuscript:
    if not workshop.game.chapters:
        return Manuscript(())
    # A game without chapters does not pay for these imports.
    from rtw_print.expr.prose import render_prose
    from rtw_print.rulebook.functions import ChapterFunctions
    from rtw_print.rulebook.markdown import MarkdownReader

    report, inserts, outline = workshop.report, Inserts(), _Outline()
    functions = ChapterFunctions(workshop, pieces, boards, inserts)
    scope = functions.by_name() | workshop.scope
    chapters, links = [], []
    for file in workshop.game.chapters:
        prose = render_prose(file, scope, inserts.escape, report, compiled.get(file.path.name))
        for claim in prose.false_claims:
            _report_claim(claim, Place(file, claim.line), inserts, report)
        reader = MarkdownReader(file, prose, inserts, functions.markdown_image)
        if blocks := reader.blocks():
            chapters.append(outline.chapter(file, blocks))
        links += reader.links
    for target, place in links:
        if target.startswith("#") and target[1:] not in outline.anchors:
            hint = did_you_mean(target, [f"#{anchor}" for anchor in outline.anchors]).replace("_", "-")
            report.warn("unknown-reference", f"this link leads to no heading: {target.replace('_', '-')}", place, hint)
    return Manuscript(chapters, pieces)


def _report_claim(claim: "FalseClaim", place: Place, inserts: Inserts, report: Report) -> None:
    sentence = " ".join(inserts.text(claim.sentence.replace("*", "")).split())
    cases = [case for case in claim.cases if case]
    cases += [f"and {claim.count - len(claim.cases)} more"] * (claim.count > len(claim.cases))
    message = f"“{sentence}” is not true{': ' * bool(cases)}{'; '.join(cases)}"
    report.error("false-claim", message, place, "Rewrite the sentence and its claim, or change the numbers back.")


class _Outline:
    """Numbers the chapters, and gives each heading an anchor of its own."""

    def __init__(self) -> None:
        self.anchors: set[str] = set()
        self._chapters = 0

    def chapter(self, file: SourceFile, blocks: list[Block]) -> Chapter:
        titles = [plain(block.text) for block in blocks if isinstance(block, Heading) and block.level == 1]
        if not titles:
            titles = [humanize(re.sub(r"^[\d\W_]+(?=\w)", "", file.path.stem).replace("-", " "))]
            blocks = [Heading([Span(titles[0])], 1, place=Place(file)), *blocks]
        return Chapter(file, titles[0], [self._entered(b) if isinstance(b, Heading) else b for b in blocks])

    def _entered(self, heading: Heading) -> Heading:
        anchor = to_id(plain(heading.text))
        if not anchor or anchor in self.anchors:
            anchor = f"{anchor}__{len(self.anchors)}"
        self.anchors.add(anchor)
        self._chapters += heading.level == 1
        return replace(heading, anchor=anchor, number=str(self._chapters) if heading.level == 1 else "")
