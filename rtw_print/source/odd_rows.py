"""Rows of a grid that would print as pieces, but are none: totals, notes, and what fills the sheet below."""

import re
from collections.abc import Callable
from math import isclose

from rtw_print.findings import Place, Report
from rtw_print.source.records import NAME_COLUMNS, bare_key, to_id

FIGURE = re.compile(r"[-+−]?[0-9]{1,15}(?:[.,][0-9]+)?%?")

_SUMS = "(?:grand |sub-? ?)?totals?|sum|summe|gesamt|totale|totaal"
_TOTAL = re.compile(rf"(?i)(?:{_SUMS})(?: (?:cards|pieces|count|qty|cost))?:?")
_LIKE_A_TOTAL = re.compile(r"(?i)deck(?: size| count)?|(?:all )?(?:cards|counters|pieces)(?: in \w+)?|.* total|.*:")
_AVERAGE = re.compile(r"(?i)(?:average|avg\.?|mean)(?: \w+)?:?")
# An unticked box, and the end of a pasted code block.
_NOTHING = frozenset(("", "FALSE", "```"))
_NUMBERING = ("", "id", "no", "nr", "num", "number", "index", "card_id", "card_no", "card_number")


def filled_count(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def filler_rows(headers: list[str], rows: list[list[str]]) -> int:
    """How many of the last rows hold nothing but what was dragged down past the table's end.

    That is unticked boxes. Where every row above has a name and these have none, it is also ids and zeros.
    """
    keys = list(map(to_id, headers))
    name = next((column for column, key in enumerate(keys) if bare_key(key) in NAME_COLUMNS), None)
    named = len(rows) if name is None else next((row for row, cells in enumerate(rows) if not cells[name]), len(rows))

    def is_filler(row: int) -> bool:
        cells = rows[row][keys[0] in _NUMBERING and rows[row][0].isdecimal() :]
        return _NOTHING.issuperset(rows[row]) or (row >= named and _NOTHING.issuperset(set(cells) - {"0"}))

    end = len(rows)
    while end and is_filler(end - 1):
        end -= 1
    is_clear = end <= named or all(map(_NOTHING.issuperset, rows[end:]))
    # With one column, FALSE may be what a card says.
    return len(rows) - end if end and is_clear and (len(headers) > 1 or rows[end:] == [["```"]]) else 0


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

    def works_out(column: int) -> bool:
        *parts, result = (
            float(cell.rstrip("%").replace(",", ".").replace("−", "-"))
            for cell in (above[column] for above in rows[: row + 1])
            if FIGURE.fullmatch(cell)
        )
        if sum(map(bool, parts)) < 2:
            return False
        return abs(sum(parts) / len(parts) - result) <= 0.05 if is_average else isclose(sum(parts), result)

    if row < len(rows) - 1:
        return False
    # Small numbers add up by chance, so a row that has an ordinary name and no gap above it is a row.
    is_average = bool(words and _AVERAGE.fullmatch(words[0]))
    is_suspect = not cells[0] or (bool(words) and (is_apart or is_average or bool(_LIKE_A_TOTAL.fullmatch(words[0]))))
    return any(map(works_out, figures)) if is_labeled else is_suspect and all(map(works_out, figures))
