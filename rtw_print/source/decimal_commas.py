"""Numbers as much of Europe saves them: 1,5 and 1.234,5."""

import re

from rtw_print.findings import Report
from rtw_print.source.records import Records

_WITH_COMMA = re.compile(r"[-+−]?(?:[0-9]+|[1-9][0-9]{0,2}(?:[. \xa0\u202f][0-9]{3})+)(?:,[0-9]+)?(?:[ \xa0]?%)?")
_WITH_POINT = re.compile(r"[-+−]?(?:[0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.[0-9]+)?%?")
_TO_POINT = str.maketrans(",", ".", ". \xa0\u202f")


def read_decimal_commas(records: Records, has_semicolons: bool, report: Report) -> None:
    """Rewrites the number columns of a file that plainly uses decimal commas.

    1.234 and 1,234 follow the file's other numbers. Where those settle nothing, semicolons leave them in doubt.
    """
    columns: dict[int, set[str]] = {}
    for column in range(len(records.headers)):
        typed = {str(cells[column]) for cells in records.rows} - {""}
        figures = {cell for cell in typed if _WITH_COMMA.fullmatch(cell) or _WITH_POINT.fullmatch(cell)}
        if len(figures) * 2 >= len(typed):
            columns[column] = {cell for cell in figures if "," in cell or "." in cell or cell.endswith("%")}
    marked = set().union(*columns.values())
    uses_commas = any("," in cell and not _WITH_POINT.fullmatch(cell) for cell in marked)
    uses_points = any(not _WITH_COMMA.fullmatch(cell) for cell in marked)
    if not uses_commas and (uses_points or not has_semicolons):
        return
    if uses_commas:
        records.remarks.append("Read the commas in numbers as decimal points: 1,5 is 1.5.")
    for column, figures in columns.items():
        for row, cells in enumerate(records.rows if figures else ()):
            cell = str(cells[column])
            if cell not in figures or not _WITH_COMMA.fullmatch(cell):
                continue
            if (
                uses_points == uses_commas
                and _WITH_POINT.fullmatch(cell)
                and not cell.rstrip("%").lstrip("-+−").isdigit()
            ):
                whole = re.sub("[.,]", "", cell)
                message = f"'{cell}' could be a decimal, or could be {whole}"
                hint = f"Write {whole}, or for the decimal {cell.replace('.', ',')}0."
                report.error("unclear-table", message, records.place_of(row, column), hint)
            else:
                cells[column] = cell.translate(_TO_POINT)
