"""A chapter's Markdown as blocks, each with its line in the file."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec.structs import replace

from rtw_print.expr.prose import Prose
from rtw_print.findings import Place, SourceFile
from rtw_print.rulebook.blocks import Block, Cell, Figure, Heading, Listing, Note, Paragraph, Rule, Table, Typed, plain
from rtw_print.rulebook.figures import within
from rtw_print.rulebook.inserts import Inserts
from rtw_print.scene import Drawing
from rtw_print.source.records import to_id
from rtw_print.typeset.markup import Span

CELL_PICTURE = 22.0, 10.0


@cache
def _parser() -> MarkdownIt:
    # Indenting inside a loop must not make code, and `[icon:x]: text` must not define a link.
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": 40})
    parser.enable(["table", "smartquotes"]).disable(["code", "reference", "lheading"])
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    return parser


class MarkdownReader:
    """`image` makes the figure for an image's file and caption. `links` collects each link with its place."""

    def __init__(
        self, file: SourceFile, prose: Prose, inserts: Inserts, image: Callable[[str, str, Place], Sequence[Block]]
    ) -> None:
        self.file, self.prose, self.inserts, self.image = file, prose, inserts, image
        self.links: list[tuple[str, Place]] = []
        self._tokens = iter(_parser().parse("\n".join(prose.lines)))

    def blocks(self) -> list[Block]:
        """Up to the end of the list item, note or chapter that is being read."""
        blocks: list[Block] = []
        for token in self._tokens:
            if token.nesting < 0:
                break
            blocks += self._block(token)
        return blocks

    def _place(self, token: Token) -> Place:
        sources = self.prose.sources
        return Place(self.file, sources[min(token.map[0], len(sources) - 1)] if token.map else 1)

    def _typed(self, token: Token) -> Iterator[tuple[list[Span], Place]]:
        for index in range(*token.map or [0]):
            yield self.inserts.spans(self.prose.lines[index]), Place(self.file, self.prose.sources[index])

    def _block(self, token: Token) -> Iterator[Block]:
        place = self._place(token)
        match token.type:
            case "heading_open":
                yield Heading(_trimmed(self._contents()), int(token.tag[1]), place=place)
            case "paragraph_open":
                yield from _paragraphs(self._contents(), place, partial(self._typed, token))
            case "bullet_list_open" | "ordered_list_open":
                items = [self.blocks() for _ in self._children()]
                yield Listing(
                    items, "number" if token.tag == "ol" else "bullet", int(token.attrs.get("start", 1)), place
                )
            case "blockquote_open":
                yield Note(self.blocks())
            case "table_open":
                yield self._table(place)
            case "fence":
                yield Note([Paragraph([Span(self.inserts.text(token.content).rstrip())], place)])
            case "hr":
                yield Rule()

    def _children(self) -> Iterator[Token]:
        """Each opening token, up to the one that closes their parent."""
        while (token := next(self._tokens, None)) and token.nesting >= 0:
            yield token

    def _table(self, place: Place) -> Table:
        rows: list[list[Cell]] = []
        places, aligns = [], list[Any]()
        for _ in self._children():
            for row in self._children():
                rows.append([])
                places.append(self._place(row))
                for cell in self._children():
                    rows[-1].append(_cell(self._contents()))
                    aligns += [str(cell.attrs.get("style", "")).partition(":")[2] or None] * (len(rows) == 1)
        return Table(rows[0], rows[1:], aligns, place=place, row_places=places[1:])

    def _contents(self) -> list[Span | Block]:
        """The words and inserted blocks of a heading, paragraph or cell."""
        inline, _ = next(self._tokens), next(self._tokens)
        parts: list[Span | Block] = []
        bold = italic = 0
        link, text = "", ""

        def flush() -> None:
            for part in self.inserts.parts(text):
                if isinstance(part, Span):
                    if bold or italic or link:
                        part = replace(
                            part, bold=part.bold or bold > 0, italic=part.italic != (italic > 0), link=part.link or link
                        )
                    parts.append(part)
                else:
                    parts.extend(_placed(block, self._place(inline)) for block in part)

        for token in inline.children or ():
            if token.type in ("text", "code_inline", "softbreak", "hardbreak"):
                text += {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
                continue
            flush()
            text = ""
            bold += token.nesting * (token.tag == "strong")
            italic += token.nesting * (token.tag == "em")
            if token.tag == "a":
                link = link_target(self.inserts.text(str(token.attrs.get("href", ""))))
                self.links += [(link, self._place(inline))] * bool(link)
            elif token.type == "image":
                parts += self.image(self.inserts.text(str(token.attrs["src"])), token.content, self._place(inline))
        flush()
        return parts


def link_target(address: str) -> str:
    """A web address as it is, and anything else as the name of a heading or a chapter's file."""
    if not address or address.startswith(("http://", "https://", "mailto:")):
        return address
    return f"#{to_id(unquote(address.rpartition('#')[2]))}"


def _placed(block: Block, place: Place) -> Block:
    return replace(block, place=place) if getattr(block, "place", place) is None else block


def _trimmed(parts: Sequence[Span | Block]) -> list[Span]:
    spans = [part for part in parts if isinstance(part, Span)]
    if spans:
        spans[0] = replace(spans[0], text=spans[0].text.lstrip())
        spans[-1] = replace(spans[-1], text=spans[-1].text.rstrip())
    return [span for span in spans if span.text or span.icon]


def _paragraphs(parts: list[Span | Block], place: Place, typed: Typed) -> Iterator[Block]:
    """A table or figure in the middle of a paragraph splits it."""
    for is_text, run in groupby(parts, lambda part: isinstance(part, Span)):
        if not is_text:
            yield from (part for part in run if not isinstance(part, Span))
        elif spans := _trimmed(list(run)):
            yield Paragraph(spans, place, plain(spans).endswith(":"), typed)


def _cell(parts: list[Span | Block]) -> Cell:
    for part in parts:
        if isinstance(part, Figure) and not callable(part.art) and part.art:
            art = part.art if isinstance(part.art, Drawing) else part.art[0].drawing
            return Cell(_trimmed(parts), within(art, *CELL_PICTURE))
    return Cell(_trimmed(parts))
