"""How game.yaml declares sets of pieces and the layouts of their faces."""

from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from rtw_print.expr import Expression, Template
from rtw_print.findings import Place
from rtw_print.model.print_spec import PrintSpec
from rtw_print.model.reading import Raw
from rtw_print.source.yaml_file import Scalar

PieceKind = Literal["card", "counter", "tile", "standee", "sheet"]
RawElement = Annotated[Raw, "ElementSpec"]


class ElementSpec(Struct, frozen=True, kw_only=True):
    """A layout, or one element of it. Lengths are in mm or per cent of the enclosing box."""

    place: Place
    extends: Scalar | None = None
    """A layout to start from. Keys given here replace its keys, and elements merge by name."""
    change: dict[Scalar, RawElement] = {}
    """With `extends`: keys to replace in the elements of these names, however deep they lie."""
    if_: Expression | None = None
    """Draws the element only when this is true."""
    for_: Scalar | None = None
    """Repeats it: `stat in stats`. Inside, `loop.index` counts from 1."""
    with_: dict[Scalar, Raw] = {}
    """Names for values, for this element and those inside it."""
    defaults: dict[Scalar, Raw] = {}
    """Like `with`, but only for names that are missing or blank."""

    left: Template | None = None
    """Distance from the left of the enclosing box."""
    right: Template | None = None
    """Distance from its right."""
    top: Template | None = None
    """Distance from its top."""
    bottom: Template | None = None
    """Distance from its bottom."""
    inset: Template | None = None
    """The distance on every side that has none of its own."""
    width: Template | None = None
    """Left out, it fills the box; `auto` is what its content needs. With no `left` or `right`, it is centered."""
    height: Template | None = None
    """The same, down the page. In a `column`, an element with no height takes what its content needs."""
    grow: Template | None = None
    """In a `row` or `column`, its share of the room that is left."""
    rotate: Template | None = None
    """Degrees clockwise. At 90 and 270 the content is laid out along the box's height."""
    clip: bool = False
    """Cuts its content off at its shape."""

    shape: Template | None = None
    """rect (the default), round, hex, pointy_hex, triangle, diamond, or line for a rule through its middle."""
    points: Template | None = None
    """A shape of your own: x,y corners in per cent of its box, such as `0,0 100,50 0,100`."""
    path: Template | None = None
    """A shape of your own, as SVG path data on a 100 by 100 box."""
    fill: Template | None = None
    """The shape's color. On a whole layout, the piece's background, bleed included."""
    stroke: Template | None = None
    """The color of the shape's edge."""
    stroke_width: Template | None = None
    """In mm; 0.25 by default."""
    dash: Template | None = None
    """The length of the edge's dashes."""
    radius: Template | None = None
    """Rounds a rect's corners."""

    text: Template | None = None
    """Text to set. It takes [b]bold[/b], [i]italic[/i] and [icon:name]."""
    icon: Template | None = None
    """A Material Design icon's name, or that of an SVG file in the game's icons folder."""
    image: Template | None = None
    """A PNG, JPEG or SVG file in the game's folder."""
    fit: Literal["contain", "cover"] = "contain"
    """Whether the image lies whole within its box, or is cropped to fill it."""
    terrain: Template | None = None
    """A row of a board's terrain table, drawn as it is on the map."""
    field: Template | None = None
    """Makes the box fillable in a PDF viewer, under this label."""
    field_kind: Literal["line", "lines", "tick"] = "line"
    """One line of text, several, or a tick box."""

    font: Template | None = None
    """A font family. This and the next seven keys pass down to the elements inside."""
    size: Template | None = None
    """In points; 9 by default."""
    min_size: Template | None = None
    """The size to which text may shrink to fit. Left out, it does not shrink."""
    color: Template | None = None
    """Of text and icons."""
    bold: Template | None = None
    """yes or no."""
    italic: Template | None = None
    """yes or no."""
    align: Template | None = None
    """left, center or right."""
    leading: Template | None = None
    """The distance between lines, in text sizes; 1.22 by default."""
    valign: Template | None = None
    """top, middle or bottom: where text, or a column that nothing fills, sits in its box."""

    draw: dict[Scalar, RawElement] = {}
    """Named elements, each placed in this one's box, later ones on top."""
    column: dict[Scalar, RawElement] = {}
    """Named elements, one below the other."""
    row: dict[Scalar, RawElement] = {}
    """Named elements, side by side. Those with no width share the room equally."""
    wrap: Template | None = None
    """Makes a `row` a grid, with at most this many elements on a line."""
    gap: Template | None = None
    """The space between the elements of a row or column."""
    padding: Template | None = None
    """The space inside its edge: one length, or top-and-bottom and left-and-right."""


class PieceSpec(Struct, frozen=True, kw_only=True):
    """A set of pieces: cards, counters, tiles, standees or sheets."""

    place: Place
    kind: PieceKind = "card"
    """Chooses the default file, size, layout and way of printing backs."""
    label: str = ""
    """How the set is named in print."""
    each: Expression | dict[Scalar, Expression] | None = None
    """The rows to make pieces of. A mapping of names to rows makes every combination."""
    where: Expression | None = None
    """Leaves out the rows for which this is false."""
    with_: dict[Scalar, Raw] = {}
    """Names for values, for the keys here and for both layouts."""
    stats: tuple[Scalar, ...] = ()
    """Columns that layouts get as `stats`, each with its `label`, `icon` and `value`. Blank cells are left out."""
    known_columns: tuple[Scalar, ...] = ()
    """With this list, a column that is not in it fills the place that its header names, or else draws a warning."""
    name: Template | None = None
    """Each piece's name in lists and messages; by default that of its rows."""
    size: Template | None = None
    """poker, bridge, mini, tarot, square, `16`, `63 x 88`, `2.5 x 3.5 in`, `2 x 4 cells` or `page`."""
    shape: Literal["rect", "round", "hex", "pointy_hex"] = "rect"
    """The outline to cut. One length given for a hex is across its flats."""
    front: RawElement | None = None
    """A layout's name, or a layout."""
    back: RawElement | None = None
    """The same for the back. Left out, or where its `if` is false, a piece is one-sided."""
    copies: Expression | None = None
    """How many of each; 1 by default."""
    file: Scalar | None = None
    """The PDF that it goes in, without `.pdf`."""
    print: PrintSpec = PrintSpec()
    """Print options for this set alone."""
    provisional: bool = False
    """The pieces are stand-ins that the source does not give."""


class FileSpec(Struct, frozen=True, kw_only=True):
    """What the assembly guide says of one PDF. Lone text is its `note`."""

    shorthand: ClassVar[str] = "note"
    note: Template | None = None
    """What it holds, or how to finish it."""
    stock: str = ""
    """What to print it on."""
    optional: bool = False
    """The game can be played without it."""
    per_player: bool = False
    """Each player needs a copy, so its sheets are counted for the most players."""
