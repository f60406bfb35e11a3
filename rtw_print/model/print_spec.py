"""How game.yaml and the command line say how to print."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from rtw_print.findings import Place
from rtw_print.model.reading import Length

Backs = Literal["long-edge", "short-edge", "fold", "none"]
Ink = Literal["color", "low", "gray"]


class PrintSpec(Struct, frozen=True, kw_only=True):
    """Print options. The command line overrides a set of pieces, which overrides the game."""

    place: Place | None = None
    paper: str | None = None
    """a4 (the default), letter, another standard name, or a size such as 200 x 280."""
    margin: Length | None = None
    """The strip along the paper's edges that the printer cannot reach; 6.35 mm by default."""
    backs: Backs | None = None
    """How backs meet their fronts. By default cards and sheets are long-edge, and other pieces fold."""
    back_offset: str | None = None
    """X,Y in mm by which duplex backs are moved, as read from `rtw-print calibrate`."""
    bleed: Length | None = None
    """How far art runs past the cut, from 0 to 6 mm; 1.5 by default. Given for cards, each gets its own."""
    ink: Ink | None = None
    """color (the default), low for outlines without solid fills, or gray."""
    booklet: bool | None = None
    """Also writes the rulebook in folding order."""

    def over(self, base: "PrintSpec") -> "PrintSpec":
        return replace(base, **{name: value for name, value in asdict(self).items() if value is not None})
