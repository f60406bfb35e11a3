"""Sorts the copies to print into batches that are cut alike, and notes which neighbors may share a cut."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, chain, groupby

from msgspec import Struct

from rtw_print.color import WHITE
from rtw_print.components.piece import Face, Piece

# Fewer pieces of one color than this are not worth a block of their own, with cuts that miss the others.
_SHORTEST_RUN = 4


class Cutout(Struct, frozen=True, gc=False):
    """One piece of paper to cut out. `is_loose_back` is a back that is glued to its front afterward."""

    piece: Piece
    front: Face
    back: Face | None
    is_loose_back: bool = False


class Die(Struct, frozen=True, gc=False):
    """How a cutout is cut. Its trim stays `clearance` inside the frame, for its bleed and marks.

    One that `is_outlined` has no background, so whole lines show where to cut.
    """

    width: float
    height: float
    shape: str
    bleed: float
    clearance: float
    may_share_cuts: bool
    keeps_order: bool
    is_outlined: bool


# Whether the copies' edges match, and the copies.
_Run = tuple[bool, list[Cutout]]


class Batch:
    """Copies that have one die, in the order of placing. A run is a stretch of them with matching edges."""

    def __init__(self, die: Die, runs: list[_Run]) -> None:
        self.die, self._runs = die, runs
        self.copies = list(chain.from_iterable(copies for _, copies in runs))
        self._ends = list(accumulate(len(copies) for _, copies in runs))

    def run(self, start: int) -> int:
        """How many copies from this one on may share cuts; 0 if this one needs its own bleed."""
        index = bisect_right(self._ends, start)
        return self._ends[index] - start if self._runs[index][0] else 0

    def colors(self) -> list["Batch"]:
        """A batch for each color of front that shares cuts, and one for the rest."""
        groups = groupby((run for run in self._runs if run[1]), lambda run: run[0] and run[1][0].front.edge)
        return [Batch(self.die, list(runs)) for _, runs in groups]

    @property
    def designs(self) -> int:
        return len({cutout.piece for cutout in self.copies})

    @staticmethod
    def joined(die: Die, parts: Iterable["Batch"]) -> "Batch":
        return Batch(die, [run for part in parts for run in part._runs])


def batch_of(die: Die, cutouts: Iterable[Cutout], fills_gaps: bool) -> Batch:
    return Batch(die, _runs_in_order(die, cutouts) if die.keeps_order else _runs_by_color(die, cutouts, fills_gaps))


def _edges(cutout: Cutout) -> tuple[str, str] | None:
    front, back = cutout.front.edge, cutout.back.edge if cutout.back else WHITE
    return (front, back) if front and back else None


def _copies(cutouts: Iterable[Cutout]) -> list[Cutout]:
    copies: list[Cutout] = []
    for cutout in cutouts:
        copies += [cutout] * cutout.piece.copies
    return copies


def _runs_in_order(die: Die, cutouts: Iterable[Cutout]) -> list[_Run]:
    if not die.may_share_cuts:
        return [(False, _copies(cutouts))]
    return [(edges is not None, _copies(run)) for edges, run in groupby(cutouts, _edges)]


def _runs_by_color(die: Die, cutouts: Iterable[Cutout], fills_gaps: bool) -> list[_Run]:
    colors: dict[tuple[str, str] | None, list[Cutout]] = {}
    fronts: dict[str | None, list[Cutout]] = {}
    for cutout in cutouts:
        edges = _edges(cutout) if die.may_share_cuts else None
        colors.setdefault(edges, []).append(cutout)
        fronts.setdefault(edges[0] if edges else None, []).append(cutout)
    if fills_gaps:
        # The first runs get scattered beside larger pieces, which matters least to plentiful, plain tokens.
        plain_first = sorted(fronts.items(), key=lambda front: (len(front[1]), -len(_copies(front[1]))))
        fronts = dict(plain_first)
    # Fronts of one color are one side's, so they follow each other whatever their backs are.
    ranks = {front: rank for rank, front in enumerate(fronts)}
    order = sorted(colors.items(), key=lambda color: ranks[color[0][0] if color[0] else None])
    runs: list[_Run] = []
    odd_ones: list[Cutout] = []
    for edges, alike in order:
        copies = _copies(alike)
        if edges and (len(copies) >= _SHORTEST_RUN or len(colors) == 1):
            runs.append((True, copies))
        else:
            odd_ones += copies
    return [*runs, (False, odd_ones)]
