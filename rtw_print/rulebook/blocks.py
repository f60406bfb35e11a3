"""What a document says, before it has a page size. `paging.set_pages` puts blocks on pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from rtw_print.findings import Place
from rtw_print.scene import Drawing, Text, leaves
from rtw_print.typeset.markup import Span, parse_markup
from rtw_print.typeset.setter import Align

# A str is read as markup: [b], [i] and [icon:name]. Spans print as they are.
Words = str | Sequence[Span]
# Draws itself to suit the greatest width and height that it may have.
Artist = Callable[[float, float], Drawing]

# Gives the source lines that some words came from. It is called only to place a fault.
Typed = Callable[[], Iterable[tuple[Words, Place]]]

# A page that carries this mark gets a footnote to explain it.
PROVISIONAL_MARK = Span("†", link="#provisional")


class Heading(Struct, frozen=True):
    """Level 1 starts a chapter. With an `anchor`, links can lead to it, and it has a bookmark."""

    text: Words
    level: int = 2
    anchor: str = ""
    number: str = ""
    place: Place | None = None


class Paragraph(Struct, frozen=True):
    """With `leads_in`, it stays on the same page as what follows."""

    text: Words
    place: Place | None = None
    leads_in: bool = False
    typed: Typed = tuple


class Listing(Struct, frozen=True):
    items: "Sequence[Sequence[Block]]"
    marker: Literal["bullet", "number", "tick"] = "bullet"
    start: int = 1
    place: Place | None = None


class Note(Struct, frozen=True):
    """A panel for an example or an aside."""

    blocks: "Sequence[Block]"


class Cell(Struct, frozen=True):
    """The picture stands to the left of the text, at its own size."""

    text: Words = ""
    picture: Drawing | None = None
    fill: str | None = None


class Table(Struct, frozen=True):
    """A column with no `align` is lined up on the right if it holds numbers. `header` may be empty.

    `shares` fixes the columns' parts of the full width, where their words fit, so that two tables line up.
    """

    header: Sequence[Cell | str]
    rows: Sequence[Sequence[Cell | str]]
    aligns: Sequence[Align | None] = ()
    caption: Words = ""
    place: Place | None = None
    row_places: Sequence[Place] = ()
    shares: Sequence[float] = ()


class Exhibit(Struct, frozen=True):
    """One of several pictures that stand side by side."""

    drawing: Drawing
    label: Words = ""


class Figure(Struct, frozen=True):
    """Art that is too large for the page is scaled down.

    To avoid a hole it may shrink further, to `least_scale`, and if it has a caption or `is_titled` the text
    after it may go first. With a `side`, the text after it runs beside it.
    """

    art: Drawing | Artist | Sequence[Exhibit]
    caption: Words = ""
    side: Literal["left", "right"] | None = None
    least_scale: float = 0.8
    place: Place | None = None
    is_titled: bool = False
    is_map: bool = False


class Shelf(Struct, frozen=True):
    title: Sequence[Span]
    note: Sequence[Span]
    exhibits: Sequence[Exhibit]


class Showcase(Struct, frozen=True):
    """Titled panels of pictures, as many to a line as fit."""

    shelves: Sequence[Shelf]
    place: Place | None = None


class ContentsEntry(Struct, frozen=True):
    heading: Heading
    page: int


class Columns(Struct, frozen=True):
    """What follows is set in this many columns, where the page is wide enough."""

    count: int


class PageBreak(Struct, frozen=True):
    pass


class Rule(Struct, frozen=True):
    pass


Block = Heading | Paragraph | Listing | Note | Table | Figure | Showcase | ContentsEntry | Columns | PageBreak | Rule


def spans_of(words: Words) -> Sequence[Span]:
    return parse_markup(words) if isinstance(words, str) else words


def plain(words: Words) -> str:
    return "".join(span.text for span in spans_of(words)).strip()


def as_cell(cell: Cell | str) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell


def text_lines(blocks: Iterable[Block]) -> Iterator[str]:
    """A line for each paragraph, table row and caption, for comparing two versions of a document."""
    for block in blocks:
        match block:
            case Heading() | Paragraph():
                yield _line(block.text)
            case Listing():
                yield from (line for item in block.items for line in text_lines(item))
            case Note():
                yield from text_lines(block.blocks)
            case Table():
                yield from (" | ".join(_line(as_cell(c).text) for c in row) for row in (block.header, *block.rows))
                yield _line(block.caption)
            case Figure(is_map=True):
                yield _line(block.caption)  # Its coordinates are not prose, and are slow to gather.
            case Figure():
                if callable(block.art):
                    runs = (node for node, _ in leaves(block.art(170, 250).nodes) if isinstance(node, Text))
                    yield " ".join(run.text for run in runs)
                elif not isinstance(block.art, Drawing):
                    yield _labels(block.art)
                yield _line(block.caption)
            case Showcase():
                for shelf in block.shelves:
                    yield f"{_line([*shelf.title, Span(' '), *shelf.note])}: {_labels(shelf.exhibits)}"


def _line(words: Words) -> str:
    return " ".join("".join(f"[icon:{span.icon}]" if span.icon else span.text for span in spans_of(words)).split())


def _labels(exhibits: Sequence[Exhibit]) -> str:
    return ", ".join(filter(None, (_line(exhibit.label) for exhibit in exhibits)))
