"""A sheet of an xlsx, xls or ods workbook as a table."""

import datetime
import io
import re
import unicodedata
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, SourceFile, did_you_mean, over_limit
from rtw_print.source.folder import read_bytes
from rtw_print.source.grid import Locator, address, records_from_grid
from rtw_print.source.number_formats import as_shown, plain_number
from rtw_print.source.records import Records
from rtw_print.source.workbook_xml import SheetSurvey, Surveyor

_DATED = re.compile(r"(?i)dat|day|time|when|year|born|died|start|end|due|ed\b|fecha|jour|note|comment")
_NO_SURVEY = "Number formats in an xls file are not read: 50% prints as 0.5. Save it as xlsx to keep them."
_PICTURES = "Pictures in the workbook are not read. Save each as a file, and put its name in an Image column."


def read_workbook(path: Path, wanted: str, report: Report) -> Records:
    file = SourceFile(path)
    data = read_bytes(path, limits.ASSET_FILE_BYTES)
    try:
        name, sheets, values, survey = _read_sheet(data, wanted)
    except Fault as fault:
        fault.place = Place(file) if not wanted or fault.check != "unknown-reference" else None
        raise
    except PasswordError:
        raise Fault("unreadable-file", f"{path.name} has a password", "Save it without one.", Place(file)) from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A damaged file can fail anywhere, and calamine's panics are not Exceptions.
        hint = "Open it in your spreadsheet program, and save it again as xlsx or CSV."
        raise Fault("unreadable-file", f"{path.name} is damaged, or is not a workbook", hint, Place(file)) from None

    def locate(row: int, column: int) -> Place:
        return Place(file, row + 1, column + 1, f"{name}!{address(row, column)}")

    if survey.unsaved:
        more = f", nor have {len(survey.unsaved) - 1:,} more" if len(survey.unsaved) > 1 else ""
        hint = "Open the workbook in a spreadsheet program and save it, so that its formulas are worked out."
        raise Fault("unclear-table", f"this formula has no saved value{more}", hint, locate(*survey.unsaved[0]))
    figures: dict[str, str] = {}
    records = records_from_grid(_texts(values, survey, figures), locate, report)
    _report_stray_dates(values, locate, report)
    records.sheet, records.sheets, records.figures = name, sheets, figures
    if others := [other for other in sheets if other != name]:
        records.remarks.insert(0, f"Read the sheet {name}, and not: {', '.join(others)}.")
    if not data.startswith(b"PK"):
        records.remarks.append(_NO_SURVEY)
    elif b"xl/media/" in data or b"Pictures/" in data:  # A zip file's names are not compressed.
        records.remarks.append(_PICTURES)
    return records


def _read_sheet(data: bytes, wanted: str) -> tuple[str, list[str], list[list[Any]], SheetSurvey]:
    surveyor = Surveyor(data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    choices = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names
    if wanted:
        choices = [name for name in names if _plain(name).strip().lower() == _plain(wanted).lower()]
        if not choices:
            raise Fault("unknown-reference", f"there is no sheet '{wanted}'", did_you_mean(wanted, names))
    for name in choices:
        survey = surveyor.sheet(name)
        sheet = book.get_sheet_by_name(name, load_merged_cells=not surveyor.is_ods)
        if sheet.end or survey.unsaved:
            survey.include(*sheet.end or (0, 0))
            survey.merged += [] if surveyor.is_ods else sheet.merged_cell_ranges
            return name, names, sheet.to_python(skip_empty_area=False, preserve_errors=True), survey
    raise Fault("unreadable-file", "the table is empty", "Name the columns in its first row.")


def _texts(values: list[list[Any]], survey: SheetSurvey, figures: dict[str, str]) -> list[list[str]]:
    """Adds to `figures` each formatted number that shows as more than its figure."""
    grid = [
        [cell if type(cell) is str and cell.isascii() and "\r" not in cell else _text(cell) for cell in row]
        for row in values
    ]
    for (row, column), code in survey.formats.items():
        if row < len(values) and column < len(values[row]) and type(values[row][column]) in (int, float):
            shown, figure = as_shown(values[row][column], code)
            grid[row][column] = shown
            if shown != figure:
                figures[shown] = figure
    for row, column in survey.errors:
        if row < len(grid) and column < len(grid[row]):
            grid[row][column] = survey.errors[row, column]
    covered = 0
    for (top, left), (bottom, right) in survey.merged:
        # A cell that is merged down a column belongs to each row that it lies beside.
        for cells in grid[top + 1 : bottom + 1] if left == right else ():
            if left < len(cells) and any(cells):
                cells[left] = grid[top][left]
        if (covered := covered + min(bottom, len(grid)) - top) > limits.SHEET_CELLS:
            raise over_limit("the sheet has too many merged cells", limits.SHEET_CELLS)
    return grid


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _text(value: Any) -> str:
    """What the cell would hold in a CSV file."""
    if isinstance(value, float):
        return plain_number(value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(value, datetime.time | datetime.timedelta):
        return str(value).removeprefix("0" if isinstance(value, datetime.time) else "").removesuffix(":00")
    return _plain(str(getattr(value, "value", value)))


def _report_stray_dates(values: list[list[Any]], locate: Locator, report: Report) -> None:
    """Spreadsheets turn 1-3 and 2/2 into dates as they are typed."""
    for column, cells in enumerate(zip(*values, strict=True)):
        if not {datetime.date, datetime.datetime}.isdisjoint(map(type, cells)):
            filled = [row for row, cell in enumerate(cells) if cell != ""]
            dates = [row for row in filled[1:] if isinstance(cells[row], datetime.date)]
            headings = [str(cells[row]) for row in filled if dates and row < dates[0]]
            # Typed without a year, they all fall in the same one.
            is_one_year = len({cells[row].year for row in dates}) == 1 and not any(map(_DATED.search, headings))
            for row in dates if len(dates) < len(filled) - 2 else dates[:1] * is_one_year:
                message = f"this is the date {_text(cells[row])}, in a column that does not seem meant for dates"
                hint = "If you typed something like 1-3 or 2/2, format the column as text and type it again."
                report.warn("unclear-table", message, locate(row, column), hint)
