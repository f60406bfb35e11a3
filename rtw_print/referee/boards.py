"""Checks on the regions of a map."""

from collections import Counter
from collections.abc import Iterator

from rtw_print.components.boards import Board, Region
from rtw_print.expr.values import show
from rtw_print.referee.check import Case, Remark, check

# A home is poor if it has less than this share of what the richest has.
_FAIR_SHARE = 0.75


@check("warning")
def region_size(case: Case) -> Iterator[Remark]:
    """A region does not have its `expected_cells`.

    ```diff
     boards:
       field:
         cell: 20
         columns: 8
         rows: 4
         every_region: {expected_cells: 16}
         regions:
    -      west: {columns: 1-3}
    +      west: {columns: 1-4}
    ```
    """
    for board in case.kit.boards.values():
        for region in board.regions.values():
            if region.expected_cells not in (None, len(region.cells)):
                message = f"{region} has {len(region.cells):,} cells, but should have {region.expected_cells:,}"
                yield Remark(region.id, region.spec.place, message, "Change its columns and rows, or expected_cells.")


@check("warning")
def no_room(case: Case) -> Iterator[Remark]:
    """A region has no block of buildable cells as large as its `room_for`, either way round.

    ```diff
     tables:
       terrain: {rows: {floor: {open: yes}, pit: {open: no, pattern: waves}}}
     boards:
       field:
         cell: 20
         passable: open
         legend: {".": floor, "o": pit}
    -    map: ["...", ".o."]
    +    map: ["...", "..o"]
         regions:
           home: {room_for: "[2, 2]"}
    ```
    """
    for board in case.kit.boards.values():
        for region in board.regions.values():
            if size := region.room_for:
                lines: Counter[int] = Counter()
                for column, row in filter(board.is_buildable, region.cells):
                    lines[row] |= 1 << column
                if not (_has_block(lines, *size) or _has_block(lines, *size[::-1])):
                    message = f"{region} has no block of {size[0]} × {size[1]} cells that can be built on"
                    yield Remark(region.id, region.spec.place, message, "Clear some ground in it.")


def _has_block(lines: Counter[int], width: int, height: int) -> bool:
    """Each line has a bit for each free cell."""
    if height > len(lines):
        return False
    for top in lines:
        free = lines[top]
        for row in range(top + 1, top + height):
            free &= lines[row]
        if free.bit_count() >= width and "1" * width in f"{free:b}":
            return True
    return False


@check("warning")
def cut_off(case: Case) -> Iterator[Remark]:
    """No path over passable terrain leads from a region to the others.

    ```diff
     tables:
       terrain: {rows: {floor: {open: yes}, pit: {open: no, pattern: waves}}}
     boards:
       field:
         cell: 20
         passable: open
         legend: {".": floor, "o": pit}
    -    map: [".o..", ".o.."]
    +    map: [".o..", "...."]
         regions:
           west: {columns: 1-2}
           east: {columns: 3-4}
    ```
    """
    for board in case.kit.boards.values():
        if len(board.regions) < 2 or not board.land.cells:
            continue
        groups = board.grid.groups(list(filter(board.is_passable, board.cells)), board.spec.diagonals)
        group_of = {cell: number for number, group in enumerate(groups) for cell in group}
        touched = {one: {group_of[cell] for cell in one.cells if cell in group_of} for one in board.regions.values()}
        # A region with nowhere to stand, such as a sea, is not meant to be reached.
        touched = {region: numbers for region, numbers in touched.items() if numbers}
        for main, _ in Counter(number for numbers in touched.values() for number in sorted(numbers)).most_common(1):
            joined = next(region for region, numbers in touched.items() if main in numbers)
            for region in (region for region, numbers in touched.items() if numbers.isdisjoint(touched[joined])):
                hint = "Open a way through, such as a pass or a crossing."
                yield Remark(region.id, region.spec.place, f"no path leads from {region} to {joined}", hint)


@check("warning")
def lopsided_resources(case: Case) -> Iterator[Remark]:
    """A home region has less than three quarters of what the richest has of some resource.

    Homes are the regions that have `of` or `room_for` or, if none does, regions that are all one size.

    ```diff
     tables:
       terrain: {rows: {floor: {gives: ""}, dump: {gives: Scrap, pattern: peaks}}}
     boards:
       field:
         cell: 20
         yields: gives
         legend: {".": floor, "x": dump}
    -    map: ["xx..", "...x"]
    +    map: ["xx..", "..xx"]
         regions:
           west: {columns: 1-2}
           east: {columns: 3-4}
    ```
    """
    for board in case.kit.boards.values():
        wealth = {region: resources_in(region) for region in _homes(board)} if board.land.yields else {}
        for resource in dict.fromkeys(name for amounts in wealth.values() for name in amounts):
            richest = max(wealth, key=lambda region: wealth[region].get(resource, 0))
            most = wealth[richest].get(resource, 0)
            for region, amounts in wealth.items():
                if (own := amounts.get(resource, 0)) < _FAIR_SHARE * most:
                    message = f"{region} has {show(own)} of {resource} on the map, but {richest} has {show(most)}"
                    yield Remark(region.id, region.spec.place, message, "Share the terrain out more evenly.")


def resources_in(region: Region) -> dict[str, float]:
    """What its cells yield in all, by the resource's name."""
    totals: dict[str, float] = {}
    for kind, count in region.counts.items():
        for resource, amount in region.land.yields.get(kind, {}).items():
            totals[resource] = totals.get(resource, 0) + amount * count
    return totals


def _homes(board: Board) -> list[Region]:
    regions = list(board.regions.values())
    homes = [region for region in regions if region.row or region.room_for]
    return homes or (regions if len({len(region.cells) for region in regions}) == 1 else [])
