"""Packs batches onto sheets as grids, largest first. Every gap is split edge to edge, so straight cuts free all."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.piece import MAX_BLEED
from rtw_print.geometry.box import Box
from rtw_print.geometry.lengths import EPSILON
from rtw_print.press.batches import Batch, Die
from rtw_print.press.frames import Frame

# Only this many sizes compete for a sheet, which keeps the time linear when every piece has its own.
_SIZES_TRIED = 12
# Between two blocks, so that each has ticks of its own.
_ROOM_FOR_TICKS = 12.0

# Left, top, right and bottom.
_Gap = tuple[float, float, float, float]


class Block(Struct, frozen=True, gc=False):
    """A grid of one batch's copies, in reading order. The sizes are as they lie on the sheet."""

    batch: Batch
    count: int
    columns: int
    x: float
    y: float
    width: float
    height: float
    is_turned: bool
    shares_cuts: bool

    @property
    def gutter(self) -> float:
        return 0 if self.shares_cuts else 2 * self.batch.die.bleed

    @property
    def box(self) -> Box:
        columns, rows, gutter = min(self.columns, self.count), ceil(self.count / self.columns), self.gutter
        return Box(self.x, self.y, columns * (self.width + gutter) - gutter, rows * (self.height + gutter) - gutter)

    def trims(self) -> list[Box]:
        across, down, columns = self.width + self.gutter, self.height + self.gutter, self.columns
        return [
            Box(self.x + index % columns * across, self.y + index // columns * down, self.width, self.height)
            for index in range(self.count)
        ]


class Layout(Struct, frozen=True):
    """Where everything lies on one sheet. Sheets that are cut alike have equal layouts."""

    frame: Frame
    blocks: tuple[Block, ...]


class Tactic(Struct, frozen=True):
    """`turns` are the ways a piece may lie. One that `is_snug` fills short rows, at the cost of more cuts.

    One that is `in_rows` puts each block below the last, and `spacing` further if their cuts differ.
    One that `keeps_runs` starts a new sheet rather than split a run.
    """

    turns: tuple[bool, ...] = (False,)
    is_snug: bool = False
    in_rows: bool = False
    keeps_runs: bool = False
    spacing: float = 0


UPRIGHT = (Tactic(),)
SNUG = (*UPRIGHT, Tactic(is_snug=True))
TURNING = (*UPRIGHT, Tactic((False, True), is_snug=True), Tactic((True,)))
# The roomiest first.
IN_ROWS = (
    (Tactic(in_rows=True, keeps_runs=True, spacing=_ROOM_FOR_TICKS),),
    (Tactic(in_rows=True, keeps_runs=True),),
    (Tactic(in_rows=True),),
)


def _trim_limits(die: Die, frame: Frame) -> _Gap:
    """Marks may stand in a fold's gutter, so on that side only the bleed needs room."""
    area, fold, clear, close = frame.area, frame.fold, die.clearance, min(die.clearance, die.bleed)
    right, bottom = (clear, clear) if fold is None else (clear, close) if fold.width else (close, clear)
    return area.x + clear, area.y + clear, area.right - right, area.bottom - bottom


def fits(die: Die, frames: Sequence[Frame]) -> bool:
    short, long = sorted((die.width, die.height))
    limits = (_trim_limits(die, frame) for frame in frames)
    rooms = (sorted((right - left, bottom - top)) for left, top, right, bottom in limits)
    return any(short <= narrow + EPSILON and long <= wide + EPSILON for narrow, wide in rooms)


def pack(
    batches: Sequence[Batch],
    fillers: Sequence[Batch],
    frames: Sequence[Frame],
    tactics: Sequence[Tactic],
    placed: dict[Batch, int],
) -> Iterator[Layout]:
    """Places all that is left of `batches`, and of `fillers` what fits in the gaps. `placed` keeps the count."""
    waiting, spare = (
        {batch: None for batch in some if placed[batch] < len(batch.copies)} for some in (batches, fillers)
    )
    while waiting:
        largest, smallest = islice(waiting, _SIZES_TRIED), islice(reversed(waiting), _SIZES_TRIED)
        rivals = list(dict.fromkeys([*largest, *reversed(list(smallest)), *islice(spare, _SIZES_TRIED)]))
        # A piece may fit only when turned.
        sheet = _fullest(rivals, frames, tactics, placed) or _fullest(rivals, frames, TURNING, placed)
        assert sheet, "every die fits some frame"
        layout, used = sheet.layout(), {batch: end - placed[batch] for batch, end in sheet.placed.items()}
        while True:
            yield layout
            for batch, count in used.items():
                placed[batch] += count
            if not _can_repeat(layout, used, placed):
                break
        for batch in rivals:
            if placed[batch] == len(batch.copies):
                (waiting if batch in waiting else spare).pop(batch)


def _fullest(
    rivals: list[Batch], frames: Sequence[Frame], tactics: Sequence[Tactic], placed: dict[Batch, int]
) -> "_Sheet | None":
    """Of the ways that make headway with the largest batch, the first that holds the most."""
    if tactics is TURNING and all(batch.die.width == batch.die.height for batch in rivals):
        tactics = SNUG
    best = None
    for tactic in tactics:
        for frame in frames:
            sheet = _Sheet(frame, tactic, {batch: placed[batch] for batch in rivals})
            if sheet.placed[rivals[0]] > placed[rivals[0]] and (not best or sheet.covered > best.covered + 0.01):
                best = sheet
    return best


def _can_repeat(layout: Layout, used: dict[Batch, int], placed: dict[Batch, int]) -> bool:
    for block in layout.blocks:
        batch = block.batch
        start, count = placed[batch], used[batch]
        if start + count > len(batch.copies):
            return False
        if batch.run(start - count) < 2 * count if block.shares_cuts else batch.run(start) >= block.count:
            return False
    return True


def _shares_columns(above: Block, batch: Batch, start: int) -> bool:
    return above.width == batch.die.width and above.shares_cuts == bool(batch.run(start))


class _Sheet:
    """One try at filling a sheet."""

    def __init__(self, frame: Frame, tactic: Tactic, placed: dict[Batch, int]) -> None:
        self.frame, self.tactic, self.placed = frame, tactic, placed
        self.blocks: list[Block] = []
        self.covered = 0.0
        area = frame.area
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        # A die's clearance keeps it from the frame's edge, and its bleed from its neighbors.
        gaps = [(left - MAX_BLEED, top - MAX_BLEED, right + MAX_BLEED, bottom + MAX_BLEED)]
        self.spare_width, self.spare_height = area.width, area.height
        self.narrowest = min(min(batch.die.width, batch.die.height) for batch in placed) - EPSILON
        while gaps:
            gap = gaps.pop()
            if min(gap[2] - gap[0], gap[3] - gap[1]) >= self.narrowest:
                for batch, start in placed.items():
                    if start < len(batch.copies) and ((rest := self._fill(gap, batch, start)) or tactic.in_rows):
                        gaps += rest or ()
                        break

    def layout(self) -> Layout:
        """Centered as if every grid were full, so a last sheet lines up with those before it."""
        area, middle = self.frame.area, self.frame.middle
        x = min(self.spare_width, (self.spare_width + middle.width - area.width) / 2)
        y = min(self.spare_height, (self.spare_height + middle.height - area.height) / 2)
        return Layout(self.frame, tuple(replace(block, x=block.x + x, y=block.y + y) for block in self.blocks))

    def _fill(self, gap: _Gap, batch: Batch, start: int) -> list[_Gap] | None:
        """Puts a block in the gap's top left corner. Gives the gaps that are left, the next to fill last."""
        die, bleed = batch.die, batch.die.bleed
        left, top, right, bottom = _trim_limits(die, self.frame)
        x, y = max(gap[0] + bleed, left), max(gap[1] + bleed, top)
        wide, high = min(gap[2] - bleed, right) - x + EPSILON, min(gap[3] - bleed, bottom) - y + EPSILON
        if self.tactic.spacing and self.blocks and not _shares_columns(self.blocks[-1], batch, start):
            y, high = y + self.tactic.spacing, high - self.tactic.spacing
        block = None
        for turned in self.tactic.turns if die.width != die.height else (False,):
            width, height = (die.height, die.width) if turned else (die.width, die.height)
            if width <= wide and height <= high:
                trial = self._block(batch, start, Box(x, y, wide, high), width, height, turned)
                block = trial if block is None or trial.count > block.count else block
        if block is None:
            return None
        if self.tactic.keeps_runs and self.blocks and block.count < (batch.run(start) or len(batch.copies) - start):
            return None
        self.blocks.append(block)
        self.placed[batch] += block.count
        self.covered += block.count * die.width * die.height
        gutter, box = block.gutter, block.box
        full_height = (high + gutter) // (block.height + gutter) * (block.height + gutter) - gutter
        full_width = block.columns * (block.width + gutter) - gutter
        self.spare_width = max(0, min(self.spare_width, right - block.x - full_width))
        self.spare_height = max(0, min(self.spare_height, bottom - y - full_height))
        beside, below = box.right + bleed, box.bottom + bleed
        if self.tactic.in_rows:
            return [(gap[0], below, gap[2], gap[3])]
        # Cuts across the whole gap are the fewest, but a low strip may be of more use beside the block.
        low = min(gap[2] - beside, block.height) if self.tactic.is_snug else self.narrowest
        if min(gap[3], self.frame.area.bottom) - below < low:
            return [(gap[0], below, beside, gap[3]), (beside, gap[1], gap[2], gap[3])]
        return [(gap[0], below, gap[2], gap[3]), (beside, gap[1], gap[2], below)]

    def _block(self, batch: Batch, start: int, room: Box, width: float, height: float, turned: bool) -> Block:
        die, run, gutter = batch.die, batch.run(start), 2 * batch.die.bleed
        columns = int((room.width + gutter) // (width + gutter))
        count = min(columns * int((room.height + gutter) // (height + gutter)), len(batch.copies) - start)
        # A deck keeps its order, so a sheet of it shares either every cut or none.
        if run == 0 or (die.keeps_order and run < count):
            return Block(batch, count, columns, room.x, room.y, width, height, turned, False)
        x = self._in_line(room, width)
        columns = int((room.right - x + EPSILON) // width)
        count = min(columns * int(room.height // height), run)
        if self.tactic.is_snug and not die.keeps_order and count > columns:
            count -= count % columns
        return Block(batch, count, columns, x, room.y, width, height, turned, True)

    def _in_line(self, room: Box, width: float) -> float:
        """Moves a block right to share the cuts of an earlier one. A snug sheet gives up no column for that."""
        needed = width * (room.width // width if self.tactic.is_snug else 1)
        alike = (block for block in self.blocks[:1] + self.blocks[-4:] if block.width == width and block.shares_cuts)
        starts = (room.x + max(0, (block.x - room.x + EPSILON) % width - EPSILON) for block in alike)
        return min((x for x in starts if x + needed <= room.right), default=room.x)
