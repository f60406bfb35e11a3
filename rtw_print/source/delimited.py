"""CSV and TSV text as a table."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, SourceFile, over_limit
from rtw_print.source.decimal_commas import read_decimal_commas
from rtw_print.source.grid import address, has_name_header, records_from_grid
from rtw_print.source.records import Records

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NO_SEPARATOR = "\x1f"
_SAMPLE_CHARACTERS = 20_000


def read_delimited(file: SourceFile, report: Report) -> Records:
    stated = _SEPARATOR_LINE.match(file.text)
    if (count := file.text.count("\n")) > limits.SHEET_CELLS:
        raise over_limit(f"{file.path.name} has {count:,} lines", limits.SHEET_CELLS, Place(file))
    is_tabbed = file.path.suffix.lower() in (".tsv", ".tab") and "\t" in file.text
    separator = stated[1] if stated else "\t" if is_tabbed else _separator(file.text[:_SAMPLE_CHARACTERS])
    text = _Text(file, separator, bool(stated))
    records = records_from_grid(text.rows(), text.locate, report)
    text.report_swallowed_rows(len(records.headers), report)
    if separator in (";", "\t"):
        read_decimal_commas(records, separator == ";", report)
    return records


def _separator(sample: str) -> str:
    """The character that splits the first lines most evenly."""
    lines = [line for line in sample.split("\n") if line.strip()][:40]
    scores = {}
    for separator in ",;\t|":
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        split = [cells for cells in rows if len(cells) > 1]
        is_named = any(map(has_name_header, split[:10]))
        is_prose = sample.count(separator) == sample.count(f"{separator} ")
        # In a one-column list, the header is whole and the commas below it are only punctuation.
        if split and (is_named or len(rows[0]) > 1 or not (is_prose or (separator != "," and len(split) < 2))):
            scores[separator] = is_named, len(split), max(Counter(map(len, split)).values()), separator != ","
    return max(scores, key=scores.__getitem__, default=_NO_SEPARATOR)


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    """Matches a quoted or a bare cell, and then whatever ends it."""
    end = re.escape(separator)
    return re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{end}\n]*+))({end}|\n|\Z)')


class _Text:
    """Splits the file into rows, and keeps the line on which each one starts."""

    def __init__(self, file: SourceFile, separator: str, has_separator_line: bool) -> None:
        self.file, self.separator = file, separator
        self.lines = file.text.split("\n")
        self.starts = [int(has_separator_line)]

    def rows(self) -> Iterator[list[str]]:
        first = self.starts[0]
        lines = (f"{line}\n" for line in self.lines[first:])
        if self.separator not in ' "':
            reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
            try:
                for cells in reader:
                    self.starts.append(first + reader.line_num)
                    yield cells
                return
            except csv.Error:
                pass
        yield from self._loosely_quoted_rows()

    def _loosely_quoted_rows(self) -> Iterator[list[str]]:
        """Carries on where `csv` would refuse, or drop the quotes of, a cell such as: "Run!" she said."""
        rest = "\n".join(self.lines[self.starts[-1] :])
        cells: list[str] = []
        line = self.starts[-1]
        for count, match in enumerate(_cell_pattern(self.separator).finditer(rest)):
            quoted, bare, end = match.groups()
            if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
                place = Place(self.file, line + 1, match.start() - rest.rfind("\n", 0, match.start()))
                place = Place(self.file, place.line, place.column, address(len(self.starts) - 1, len(cells)))
                hint = 'Close it at the end of the cell, and double any quote inside: "a 6"" ruler".'
                raise Fault("unclear-table", "the quote that opens this cell is not closed", hint, place)
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
            if count > limits.SHEET_CELLS:
                raise over_limit("the table has too many cells", limits.SHEET_CELLS, Place(self.file, line + 1))
            if quoted or end == "\n":
                line += match[0].count("\n")
            if end != self.separator:
                self.starts.append(line)
                yield cells
                cells = []

    def report_swallowed_rows(self, width: int, report: Report) -> None:
        """An open quote that a later inch mark happens to close makes one cell of the rows between."""
        if width < 3 or self.starts[-1] - self.starts[0] == len(self.starts) - 1:
            return
        for row, (start, end) in enumerate(pairwise(self.starts)):
            if end - start > 1 and all(line.count(self.separator) == width - 1 for line in self.lines[start:end]):
                message = f"lines {start + 1} to {end} look like rows, but a quote joins them into one"
                report.warn("unclear-table", message, self.locate(row, 0), "If they are rows, close the quote.")

    def locate(self, row: int, column: int) -> Place:
        line, offset = self.starts[row], 0
        if column:
            text = "\n".join(self.lines[line : self.starts[row + 1]])
            for index, match in enumerate(_cell_pattern(self.separator).finditer(text)):
                offset = match.start()
                if index == column:
                    break
            line += text.count("\n", 0, offset)
            offset -= text.rfind("\n", 0, offset) + 1
        return Place(self.file, line + 1, offset + 1, address(row, column))
