"""Print options, with every default filled in."""

import re

from msgspec import Struct

from rtw_print.components.piece import MAX_BLEED
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import parse_length, parse_size
from rtw_print.model.print_spec import Backs, Ink, PrintSpec

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a0": (841.0, 1189.0),
    "a1": (594.0, 841.0),
    "a2": (420.0, 594.0),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
    "b4": (250.0, 353.0),
    "b5": (176.0, 250.0),
    "sra3": (320.0, 450.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "ledger": (431.8, 279.4),
    "executive": (184.15, 266.7),
}
DEFAULT_PAPER = "a4"
# What home printers can reach. Nine poker cards fill Letter's height exactly inside it.
DEFAULT_MARGIN = 6.35
# No printer drifts this far, so a larger figure is a slip, such as 15 for 1.5.
MAX_BACK_OFFSET = 12.0


class PrintOptions(Struct, frozen=True):
    """`backs` and `bleed` are None where each kind of piece should use its own default."""

    paper: str
    width: float
    height: float
    margin: float
    backs: Backs | None
    back_offset: tuple[float, float]
    bleed: float | None
    ink: Ink
    booklet: bool

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(self.margin)


def resolve_options(spec: PrintSpec) -> PrintOptions:
    paper = spec.paper or DEFAULT_PAPER
    width, height = parse_size(paper, PAPERS)
    margin = DEFAULT_MARGIN if spec.margin is None else spec.margin
    if margin < 0 or min(width, height) - 2 * margin < 60 or max(width, height) > 5000:
        message = f"paper of {width:g} × {height:g} mm with a margin of {margin:g} mm cannot be used"
        raise Fault("out-of-range", message, "It needs 60 mm inside its margins, and may be up to 5,000 mm.")
    if spec.bleed is not None and not 0 <= spec.bleed <= MAX_BLEED:
        raise Fault("out-of-range", f"bleed must be from 0 to {MAX_BLEED:g} mm")
    offset = re.split(r"\s*[,;]\s*", spec.back_offset or "0,0")
    if len(offset) != 2:
        raise Fault("wrong-type", f"the back offset '{spec.back_offset}' is not X,Y", "Write it like 1.5,-0.5.")
    back_offset = parse_length(offset[0]), parse_length(offset[1])
    if max(map(abs, back_offset)) > MAX_BACK_OFFSET:
        message = f"the back offset '{spec.back_offset}' is over {MAX_BACK_OFFSET:g} mm"
        raise Fault("out-of-range", message, "Measure it with rtw-print calibrate.")
    name = paper.title().replace("Sra", "SRA") if paper.lower() in PAPERS else f"{width:g} × {height:g} mm"
    return PrintOptions(
        name, width, height, margin, spec.backs, back_offset, spec.bleed, spec.ink or "color", bool(spec.booklet)
    )
