"""Chooses among ways to pack a file's sheets: the fewest sheets first, and then the tidiest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from rtw_print.press.batches import Batch
from rtw_print.press.frames import Edge, Frame, Paper, Sides, frames
from rtw_print.press.packing import IN_ROWS, SNUG, TURNING, UPRIGHT, Layout, Tactic, fits, pack

_Batches = dict[Sides, list[Batch]]
_Frames = dict[Sides, tuple[Frame, ...]]
_Tactics = Sequence[Tactic]


def best_layouts(paper: Paper, batches: _Batches, edge: Edge) -> list[Layout]:
    """Pieces are turned, kinds mingled and folds mixed only where that saves a sheet."""
    any_way = {sides: frames(paper, sides, edge) for sides in batches}
    tactics, fewest = _fewest_sheets(batches, any_way)
    first, *others = chain.from_iterable(batches.values())
    if first.die.keeps_order and not (others or batches["fold"]):
        return fewest  # A deck by itself has no tidier way to lie.
    for trial in _tidiest_first(batches, any_way, tactics):
        layouts = list(islice(trial, len(fewest) + 1))
        if len(layouts) <= len(fewest) and _turned(layouts) <= _turned(fewest):
            return layouts
    return fewest


def _fewest_sheets(batches: _Batches, way: _Frames) -> tuple[_Tactics, list[Layout]]:
    """With the plainest tactics that need no more."""
    plain = list(_packed(batches, way, UPRIGHT))
    if len(plain) == 1 or len(tight := list(_packed(batches, way, TURNING))) >= len(plain):
        return UPRIGHT, plain
    snug = list(_packed(batches, way, SNUG)) if _turned(tight) else tight
    return (SNUG, snug) if len(snug) <= len(tight) else (TURNING, tight)


def _tidiest_first(batches: _Batches, any_way: _Frames, tactics: _Tactics) -> Iterator[Iterator[Layout]]:
    """Whole rows, then sheets of one color, then just one direction of fold."""
    folds = [fold for fold in any_way["fold"] if all(fits(batch.die, [fold]) for batch in batches["fold"])]
    one_fold: list[_Frames] = [{**any_way, "fold": (fold,)} for fold in folds if batches["fold"]]
    if tactics is UPRIGHT:
        for rows, way in product(IN_ROWS, one_fold or [any_way]):
            yield _packed(batches, way, rows)
    apart, rest = _colors_set_apart(batches)

    def by_color(way: _Frames) -> Iterator[Layout]:
        for color in apart:
            yield from _packed(color, way, tactics)
        yield from _packed(rest, way, tactics)

    yield from map(by_color, one_fold if apart else ())
    yield from (_packed(batches, way, tactics) for way in one_fold)
    yield from [by_color(any_way)] if apart else ()


def _packed(batches: _Batches, way: _Frames, tactics: _Tactics) -> Iterator[Layout]:
    placed: dict[Batch, int] = defaultdict(int)
    fillers = batches.get("single", []) if tactics in (SNUG, TURNING) else []
    for sides, some in batches.items():
        yield from pack(some, () if sides == "single" else fillers, way[sides], tactics, placed)


def _colors_set_apart(batches: _Batches) -> tuple[list[_Batches], _Batches]:
    """Colors of the smallest pieces that might have sheets of their own, and what is left to fill the gaps.

    The colors with the most designs are the sides' armies, which are the most trouble to gather.
    """
    sides, (*larger, smallest) = next((sides, some) for sides, some in batches.items() if some)
    if smallest.die.keeps_order:
        return [], batches
    colors = {color: color.designs for color in smallest.colors()}
    few = max(colors.values()) / 2
    plain = Batch.joined(smallest.die, (color for color, designs in colors.items() if designs <= few))
    apart = [{sides: [color]} for color, designs in colors.items() if designs > few]
    return apart if len(colors) > 1 else [], batches | {sides: [*larger, plain]}


def _turned(layouts: list[Layout]) -> int:
    return sum(block.count for layout in layouts for block in layout.blocks if block.is_turned)
