"""Rows of a grid that would print as pieces, but are none: totals, notes, and what fills the sheet below."""

import re
from collections.abc import Callable
from math import isclose

from rtw_print.findings import Place, Report

FIGURE = re.compile(r"[-+−]?[0-9]{1,15}(?:[.,][0-9]+)?%?")

_SUMS = "(?:grand |sub-? ?)?totals?|sum|summe|gesamt|totale|totaal|average|avg|mean"
_TOTAL = re.compile(rf"(?i)(?:{_SUMS})(?: (?:cards|pieces|count|qty|cost))?:?")
_LIKE_A_TOTAL = re.compile(r"(?i)^(?:deck (?:size|count)|(?:all )?(?:cards|counters|pieces))\b|\btotal$|:$")
# An unticked box, a formula with nothing to work on, and the end of a pasted code block.
_NOTHING = frozenset(("", "FALSE", "0", "```"))


def filled_count(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def filler_rows(rows: list[list[str]], is_numbered: bool) -> int:
    """How many of the last rows hold nothing but what was dragged down past the table's end.

    They must lack the words that every row above them has. If it `is_numbered`, the first column is an id.
    """
    end = len(rows)
    while end and _NOTHING.issuperset(rows[end - 1][is_numbered:]):
        end -= 1
    if not 0 < end < len(rows):
        return 0
    worded = (
        all(cell not in _NOTHING and not FIGURE.fullmatch(cell) for cell in cells)
        for cells in zip(*rows[:end], strict=True)
    )
    return len(rows) - end if any(list(worded)[is_numbered:]) else 0


def report_odd_rows(
    rows: list[list[str]], numbers: list[int], place_of: Callable[[int, int], Place], report: Report
) -> None:
    """`numbers` holds each row's number in the grid, and then the header's."""
    last = len(rows) - 1
    lone = []
    for row in range(len(rows)):
        is_apart = numbers[row] > numbers[row - 1] + 1
        if row and (row == last or numbers[row + 1] > numbers[row] + 1) and _is_total(rows, row, is_apart):
            hint = "Delete the row, or move it to another sheet."
            report.error("unclear-table", "this row seems to hold totals", place_of(row, 0), hint)
        elif is_apart and filled_count(rows[row]) == 1:
            lone.append(row)
    if lone and sum(filled_count(cells) > 2 for cells in rows) == len(rows) - len(lone) > 0:
        for row in lone:
            message = f"'{''.join(rows[row])[:40]}' stands alone like a note or heading, but is read as a row"
            report.warn("unclear-table", message, place_of(row, 0), "Delete it, or close the gap above it.")


def _is_total(rows: list[list[str]], row: int, is_apart: bool) -> bool:
    cells = rows[row]
    figures = [column for column, cell in enumerate(cells) if FIGURE.fullmatch(cell)]
    words = [cell for cell in cells if cell and not FIGURE.fullmatch(cell)]
    if not figures or len(words) > 1:
        return False
    lacking = (column for column, cell in enumerate(cells) if not cell)
    stands_out = is_apart or any(all(above[column] for above in rows[max(row - 50, 0) : row]) for column in lacking)
    is_labeled = bool(words and _TOTAL.fullmatch(words[0]))
    if is_labeled and stands_out:
        return True

    def adds_up(column: int) -> bool:
        *parts, total = (
            float(cell.rstrip("%").replace(",", ".").replace("−", "-"))
            for cell in (above[column] for above in rows[: row + 1])
            if FIGURE.fullmatch(cell)
        )
        # Small numbers add up by chance, so a row with a name of its own needs more to go on.
        fewest = 4 if words and cells[0] and not _LIKE_A_TOTAL.search(words[0]) else 2
        return sum(map(bool, parts)) >= fewest and isclose(sum(parts), total)

    if row < len(rows) - 1:
        return False
    is_suspect = (stands_out or bool(_LIKE_A_TOTAL.search(words[0]))) if words else not cells[0]
    return any(map(adds_up, figures)) if is_labeled else is_suspect and all(map(adds_up, figures))
