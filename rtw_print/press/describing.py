"""Says in words what a plan of sheets holds, for each sheet's label and for the assembly guide."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rtw_print.components.piece import Piece
from rtw_print.expr.values import show
from rtw_print.press.job import Finishing
from rtw_print.press.plan import Plan, Sheet
from rtw_print.typeset.markup import plain_text

_STOCK = {
    "card": "Card stock, 200 to 300 g/m², or plain paper in sleeves",
    "counter": "Plain or label paper, mounted on 1 mm board",
    "tile": "Plain or label paper, mounted on 1 mm board",
    "standee": "Card stock, 200 to 300 g/m²",
    "sheet": "Plain paper or light card stock",
}
_FOLDED_STOCK = "Card stock, 160 to 200 g/m², folded and glued"
_MOST_NAMES = 6


def instruction(sheet: Sheet) -> str:
    if sheet.layout.frame.sides == "fold":
        return " · fold, glue, then cut"
    if sheet.layout.frame.sides == "single" and any(cutout.is_loose_back for cutout in sheet.cutouts):
        return " · glue each back to its front"
    return ""


def sheet_contents(sheet: Sheet) -> list[str]:
    """Its sets, as the checklist names them: first with whose they are, and then without. Cards name themselves."""
    if all(block.batch.die.keeps_order for block in sheet.layout.blocks):
        return []
    pieces = dict.fromkeys(cutout.piece for cutout in sheet.cutouts)
    sets, owners = _few(piece.set.label for piece in pieces), ""
    if all(len(piece.sources) > 1 for piece in pieces):
        owners = _few(show(next(iter(piece.sources.values()))) for piece in pieces)
    return [] if not sets else [f"{owners}: {sets}", sets] if owners else [sets]


def _few(names: Iterable[str]) -> str:
    distinct = dict.fromkeys(names)
    return plain_text(", ".join(distinct)) if len(distinct) <= _MOST_NAMES else ""


def finishing(plan: Plan) -> tuple[Finishing, ...]:
    steps: list[Finishing] = ["duplex"] if plan.duplex else []
    if any(sheet.layout.frame.fold for sheet in plan.sheets):
        steps.append("fold")
    singles = [cutout for sheet in plan.sheets if sheet.layout.frame.sides != "fold" for cutout in sheet.cutouts]
    if any(cutout.is_loose_back for cutout in singles):
        steps.append("glue")
    if any(cutout.piece.set.spec.kind == "standee" for cutout in singles):
        steps.append("stand")
    return (*steps, "pages" if all(sheet.is_whole_page for sheet in plan.sheets) else "cut")


def stock(plan: Plan) -> str:
    """A line for each range of pages, where they differ."""
    sheets: dict[str, list[int]] = {}
    for index, sheet in enumerate(plan.sheets):
        name = _FOLDED_STOCK if sheet.layout.frame.fold else _STOCK[sheet.cutouts[0].piece.set.spec.kind]
        sheets.setdefault(name, []).append(index)
    if len(sheets) == 1:
        return next(iter(sheets))
    return "\n".join(f"{_pages(plan, some).capitalize()}: {name}." for name, some in sheets.items())


def exceptions(plan: Plan) -> str:
    """The steps that only some of the pages take."""
    steps = {
        "Fold and glue only": [index for index, sheet in enumerate(plan.sheets) if sheet.layout.frame.fold],
        "Do not cut": [index for index, sheet in enumerate(plan.sheets) if sheet.is_whole_page],
    }
    return " ".join(f"{step} {_pages(plan, some)}." for step, some in steps.items() if 0 < len(some) < len(plan.sheets))


def _pages(plan: Plan, sheets: Iterable[int]) -> str:
    """As a print dialog counts them, such as "pages 1–4, 7"."""
    sides = 2 if plan.duplex else 1
    pages = [index * sides + side + 1 for index in sheets for side in range(sides)]
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    ranges = (f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"page{'s' * (len(pages) > 1)} {', '.join(ranges)}"


def file_contents(pieces: Sequence[Piece]) -> str:
    counts: dict[str, int] = {}
    for piece in pieces:
        counts[piece.set.label] = counts.get(piece.set.label, 0) + piece.copies
    return ", ".join(f"{label} ({count:,})" for label, count in counts.items() if count)
