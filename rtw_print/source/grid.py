"""Finds the table in a grid of cells, however the grid was saved."""

from collections.abc import Callable, Iterable
from itertools import islice

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, over_limit
from rtw_print.source.odd_rows import FIGURE, filled_count, filler_rows, report_odd_rows
from rtw_print.source.records import NAME_COLUMNS, Records, bare_key, check_size, to_id

# Takes a row and a column of the whole grid, each counted from 0.
Locator = Callable[[int, int], Place]

_TITLE_ROWS = 10
_ERROR_VALUES = frozenset(
    ("#REF!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!", "#BLOCKED!")
)


def address(row: int, column: int) -> str:
    """As a spreadsheet names the cell: (6, 2) is C7."""
    letters = ""
    while column >= 0:
        column, letter = column // 26 - 1, column % 26
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def has_name_header(cells: Iterable[str]) -> bool:
    return any(bare_key("_".join(cell.lower().split())) in NAME_COLUMNS for cell in cells)


def records_from_grid(grid: Iterable[list[str]], locate: Locator, report: Report) -> Records:
    """Empty rows and columns and a title above the header are left out. Whatever is in doubt is reported."""
    filled = _filled_rows(grid, locate)
    if not filled:
        raise Fault("unreadable-file", "the table is empty", "Name the columns in its first row.", locate(0, 0))
    top = _header_row(filled)
    remarks = [
        f"Skipped row {number + 1}, above the header: {' '.join(filter(None, filled.pop(number)))[:60]}"
        for number in [number for number in filled if number < top]
    ]
    header = filled.pop(top)
    columns = [column for column, name in enumerate(header) if name]
    check_size(len(filled), len(columns), locate(top, 0))
    for number in [number for number, cells in filled.items() if cells == header and len(columns) > 1]:
        remarks.append(f"Skipped row {number + 1}, which repeats the header.")
        del filled[number]

    rows = list(filled.values())
    if len(columns) < len(header) or set(map(len, rows)) != {len(header)}:
        rows = [[cells[column] if column < len(cells) else "" for column in columns] for cells in rows]
    if filler := filler_rows([header[column] for column in columns], rows):
        del rows[-filler:]
        first = min(filled.popitem()[0] for _ in range(filler))
        remarks.append(f"Skipped row {first + 1}{' and those below it' * (filler > 1)}, with no name or text.")
    numbers = [*filled, top]  # So that row -1 is the header.

    def place_of(row: int, column: int) -> Place:
        return locate(numbers[row], columns[max(column, 0)])

    headers = [" ".join(header[column].split()) for column in columns]
    _refuse_second_table(headers, rows, numbers, columns, place_of)
    _report_repeated_headers(headers, place_of, report)
    _report_unheaded(filled, rows, set(columns), locate, report)
    _report_error_values(headers, rows, place_of, report)
    report_odd_rows(rows, numbers, place_of, report)
    return Records(headers, rows, place_of, is_grid=True, remarks=remarks)  # type: ignore[arg-type]


def _filled_rows(grid: Iterable[list[str]], locate: Locator) -> dict[int, list[str]]:
    filled: dict[int, list[str]] = {}
    count = 0
    for number, cells in enumerate(grid):
        if any(cells):
            count += len(cells)
            if count > limits.SHEET_CELLS:
                raise over_limit("the table has too many cells", limits.SHEET_CELLS, locate(number, 0))
            if any(cells := list(map(str.strip, cells))):
                filled[number] = cells
            if len(filled) > limits.TABLE_ROWS + 1:
                raise over_limit("the table has too many rows", limits.TABLE_ROWS, locate(number, 0))
    return filled


def _header_row(filled: dict[int, list[str]]) -> int:
    """The widest row if it names a name column, or else the first that is over half as wide as the table."""
    counts = {number: filled_count(cells) for number, cells in islice(filled.items(), _TITLE_ROWS + 1)}
    widths = sorted(counts.values())[-2:]
    widest = [number for number, count in counts.items() if count == widths[-1]]
    named = next((number for number in widest if has_name_header(filled[number])), None)
    # Further down a table, it is only a card called "Title".
    if named is not None and (named == widest[0] or (widths[-1] == 1 and named - 1 not in counts)):
        return named
    return next(number for number, count in counts.items() if count * 2 > widths[0])


def _report_repeated_headers(headers: list[str], place_of: Locator, report: Report) -> None:
    first: dict[str, int] = {}
    for column, header in enumerate(headers):
        earlier = first.setdefault(to_id(header) or header, column)
        if earlier != column:
            message = f"the header '{header}' is the same as '{headers[earlier]}' in {place_of(-1, earlier).cell}"
            hint = "Give each column a name of its own, in letters or digits. A second table needs its own sheet."
            report.error("duplicate-key", message, place_of(-1, column), hint)


def _report_unheaded(
    filled: dict[int, list[str]], rows: list[list[str]], headed: set[int], locate: Locator, report: Report
) -> None:
    """Names the first value in each column that has no header."""
    strays: dict[int, int] = {}
    for (number, cells), kept in zip(filled.items(), rows, strict=True):
        if cells is not kept and filled_count(cells) > filled_count(kept):
            strays = {column: number for column, cell in enumerate(cells) if cell and column not in headed} | strays
        if len(strays) > 10:
            break
    for column, number in sorted(strays.items())[:10]:
        hint = "Name the column in the header row, or clear it. In a CSV file, text with a comma goes in quotes."
        report.error("unclear-table", f"'{filled[number][column][:40]}' has no header", locate(number, column), hint)


def _report_error_values(headers: list[str], rows: list[list[str]], place_of: Locator, report: Report) -> None:
    for row, cells in enumerate([headers, *rows], -1):
        if not _ERROR_VALUES.isdisjoint(cells):
            for column, cell in enumerate(cells):
                if cell in _ERROR_VALUES:
                    message = f"the cell holds the spreadsheet error {cell}"
                    report.error("unclear-table", message, place_of(row, column), "Mend its formula, and save again.")


def _refuse_second_table(
    headers: list[str], rows: list[list[str]], numbers: list[int], columns: list[int], place_of: Locator
) -> None:
    """Looks past each empty row for another header, and past each empty column for rows of its own."""

    def second_table(place: Place) -> Fault:
        return Fault("unclear-table", "a second table seems to start here", "Move it to its own sheet or file.", place)

    for gap in (index for index in range(1, len(columns)) if columns[index] > columns[index - 1] + 1):
        if gap > 1 and any(not any(cells[:gap]) and filled_count(cells[gap:]) > 1 for cells in rows):
            raise second_table(place_of(-1, gap))
    starts = [row for row in range(1, len(rows) - 1) if numbers[row] > numbers[row - 1] + 1]
    if not starts:
        return
    names = {header.lower() for header in headers}
    above = rows[: max(starts[0], 2)][:50]
    figures = [column for column in range(len(headers)) if all(FIGURE.fullmatch(cells[column]) for cells in above)]
    for start in starts:
        row = start + (filled_count(rows[start]) == 1)  # It may have a title.
        words = [cell.lower() for cell in rows[row] if cell]
        if len(words) < 2 or len(set(words)) < len(words) or any(map(FIGURE.fullmatch, words)):
            continue
        worded = sum(len(rows[row][column]) > 1 and rows[row][column].isalpha() for column in figures)
        if words[0] == headers[0].lower() or len(names.intersection(words)) > 1 or worded > 1:
            raise second_table(place_of(row, 0))
