"""The top level of game.yaml."""

from typing import Annotated, ClassVar

from msgspec import Struct

from rtw_print.expr import Template
from rtw_print.findings import Place
from rtw_print.model.board_spec import BoardSpec
from rtw_print.model.contest_spec import ContestSpec
from rtw_print.model.flow_spec import FlowSpec
from rtw_print.model.piece_spec import FileSpec, PieceSpec, RawElement
from rtw_print.model.print_spec import PrintSpec
from rtw_print.model.reading import Color, Raw
from rtw_print.model.referee_spec import BalanceSpec, EconomySpec, NeedSpec, RuleSpec, RulingSpec, TermSpec, WaiverSpec
from rtw_print.model.table_spec import TableSpec
from rtw_print.source.yaml_file import Scalar

FORMAT = 1


class FontSpec(Struct, frozen=True, kw_only=True):
    """A family of TrueType files in the game's folder. A lone file name is its `regular`."""

    shorthand: ClassVar[str] = "regular"
    regular: Scalar
    """Also used for any style that is left out."""
    bold: Scalar | None = None
    """The bold file."""
    italic: Scalar | None = None
    """The italic file."""
    bold_italic: Scalar | None = None
    """The bold italic file."""


class LookSpec(Struct, frozen=True, kw_only=True):
    """The game's colors and type. Layouts read them as `look.accent` and so on."""

    accent: Color = Color("#2f4b66")
    """The color of headings, table heads and card edges."""
    paper: Color = Color("#f6f2e8")
    """The pale color of panels and table stripes."""
    emblem: Scalar | None = None
    """The icon on the rulebook's cover and on card backs."""
    font: Scalar | None = None
    """The family for text: Fira Sans (the default), Fira Sans Condensed, Alegreya Sans or one of `fonts`."""
    heading_font: Scalar | None = None
    """The family for titles; by default the same."""
    fonts: dict[Scalar, FontSpec] = {}
    """The game's own font families, by name."""
    fallback_fonts: tuple[Scalar, ...] = ()
    """Families or .ttf files to try, in order, for characters that a font lacks."""
    icons: dict[Scalar, str] = {}
    """The game's own names for icons: `gold: circle-multiple`."""


class PlayersSpec(Struct, frozen=True, kw_only=True):
    """How many can play."""

    min: int
    """The fewest."""
    max: int
    """The most."""


class GameSpec(Struct, frozen=True, kw_only=True):
    """A whole game. Any mapping or list in it may be given as the name of a YAML file."""

    place: Place
    format: int
    """Always 1."""
    title: str = ""
    """By default, the folder's name."""
    subtitle: str = ""
    """A line for the cover and for `rtw-print games`."""
    version: str = "0.1"
    """Printed on every sheet."""
    designers: tuple[str, ...] = ()
    """Names for the cover."""
    credits: str = ""
    """Where the game comes from, for the cover."""
    players: PlayersSpec | None = None
    """How many can play."""
    look: LookSpec = LookSpec()
    """Colors and type."""
    print: PrintSpec = PrintSpec()
    """Defaults for the print options of `build`."""
    constants: dict[Scalar, Annotated[Raw, "ConstantSpec"]] = {}
    """Named figures. One with a `value` or `formula` takes a column's other keys too."""
    tables: dict[Scalar, TableSpec] = {}
    """Rows and columns."""
    pieces: dict[Scalar, PieceSpec] = {}
    """Sets of cards, counters, tiles, standees and sheets."""
    layouts: dict[Scalar, RawElement] = {}
    """Named designs for the faces of pieces."""
    boards: dict[Scalar, BoardSpec] = {}
    """Maps."""
    contests: dict[Scalar, ContestSpec] = {}
    """Dice rules."""
    flows: dict[Scalar, FlowSpec] = {}
    """Steps and branches, drawn as flowcharts."""
    terms: dict[Scalar, TermSpec] = {}
    """The glossary."""
    rules: dict[Scalar, RuleSpec] = {}
    """What must stay true as the numbers change."""
    economy: EconomySpec | None = None
    """Prices, income and tokens, for the referee."""
    balance: BalanceSpec = BalanceSpec()
    """How the referee compares rows."""
    needs: dict[Scalar, NeedSpec] = {}
    """For a set of pieces, how many of them setup or the map takes."""
    rulings: dict[Scalar, RulingSpec] = {}
    """Decisions made where the source was unclear."""
    waivers: tuple[WaiverSpec, ...] = ()
    """Findings that the designer accepts."""
    files: dict[Scalar, FileSpec] = {}
    """What the assembly guide says of each PDF."""
    bring: tuple[Template, ...] = ()
    """What players need besides the printed kit."""
