"""What calamine does not tell of a workbook: number formats, unsaved formulas, and how far its cells reach.

Calamine makes room for every cell up to the farthest, so that has to be known before it reads a sheet.
"""

import io
import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from rtw_print import limits
from rtw_print.findings import over_limit
from rtw_print.source.grid import address
from rtw_print.source.number_formats import code_of

Spot = tuple[int, int]
Attributes = dict[str, str]

_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
# Currency formats, 5 to 8, are spelled out in the file, since they differ by country.
_BUILT_IN_FORMATS = {
    **{"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"},
    **{"37": "#,##0", "38": "#,##0", "39": "#,##0.00", "40": "#,##0.00"},
}
_END_OF_TEXT = re.compile(rb"</(?:\w+:)?si\s*>|<(?:\w+:)?si\s*/>")


class SheetSurvey:
    def __init__(self, name: str) -> None:
        self.name = name
        self.formats: dict[Spot, str] = {}
        self.errors: dict[Spot, str] = {}
        self.unsaved: list[Spot] = []
        self.merged: list[tuple[Spot, Spot]] = []
        self.height = self.width = self.characters = 0

    def count_text(self, characters: int) -> None:
        """A workbook stores a repeated text once, but it is read once for each cell."""
        self.characters += characters
        if self.characters > limits.WORKBOOK_UNPACKED_BYTES:
            raise over_limit(f"the sheet {self.name} has too many bytes of text", limits.WORKBOOK_UNPACKED_BYTES)

    def include(self, row: int, column: int) -> None:
        """Takes in a cell that holds a value."""
        if row >= self.height or column >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            if self.height * self.width > limits.SHEET_CELLS:
                what = f"the sheet {self.name} spans too many cells, out to {address(row, column)}"
                raise over_limit(what, limits.SHEET_CELLS)


class Surveyor:
    def __init__(self, data: bytes) -> None:
        self.is_ods = False
        self._surveys: dict[str, SheetSurvey] = {}
        self._parts: dict[str, str] = {}
        if data.startswith(_XLS_SIGNATURE):
            return
        self._archive = ZipFile(io.BytesIO(data))
        self._members = {member.filename.replace("\\", "/").lower(): member for member in self._archive.infolist()}
        # Pictures in the workbook are never unpacked.
        members = [member for name, member in self._members.items() if not re.search(r"\.(png|jpe?g|gif|emf)$", name)]
        if (size := sum(member.file_size for member in members)) > limits.WORKBOOK_UNPACKED_BYTES:
            raise over_limit(f"the workbook unpacks to {size:,} bytes", limits.WORKBOOK_UNPACKED_BYTES)
        for member in members:
            self._archive.read(member)  # Fails if its stated size is false.
        self.is_ods = "content.xml" in self._members
        if self.is_ods:
            # Calamine reads all of these sheets at once.
            reader = _OdsReader(self._surveys)
            self._parse("content.xml", reader.start, reader.end, reader.text)
        else:
            targets = {link["Id"]: link["Target"] for link in self._all("xl/_rels/workbook.xml.rels", "Relationship")}
            for sheet in self._all("xl/workbook.xml", "sheet"):
                target = next(targets[value] for key, value in sheet.items() if key.endswith(":id"))
                self._parts[sheet["name"]] = posixpath.normpath(posixpath.join("/xl", target))[1:].lower()

    def sheet(self, name: str) -> SheetSurvey:
        survey = self._surveys.get(name) or SheetSurvey(name)
        if name in self._parts:
            shared = self._members.get("xl/sharedstrings.xml")
            texts = _END_OF_TEXT.split(self._archive.read(shared)) if shared else []
            reader = _XlsxReader(survey, self._number_formats(), list(map(len, texts)))
            self._parse(self._parts[name], reader.start, reader.end, reader.text)
        return survey

    def _number_formats(self) -> dict[str, str]:
        """By style number, the codes of the formats other than General."""
        if "xl/styles.xml" not in self._members:
            return {}
        from xml.etree.ElementTree import fromstring

        styles = fromstring(self._archive.read(self._members["xl/styles.xml"]))
        own = {code.get("numFmtId"): code.get("formatCode", "") for code in styles.iterfind("{*}numFmts/*")}
        known = _BUILT_IN_FORMATS | own
        codes = (known.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*"))
        return {str(number): code for number, code in enumerate(codes) if code.lower() not in ("", "general")}

    def _all(self, part: str, wanted: str) -> list[Attributes]:
        found: list[Attributes] = []
        self._parse(part, lambda tag, attributes: found.append(attributes) if _local(tag) == wanted else None)
        return found

    def _parse(self, part: str, start: Callable[[str, Attributes], None], end: Any = None, text: Any = None) -> None:
        def refuse(*_: object) -> None:
            raise ValueError("no workbook declares a document type")

        member = self._members[part]
        if member.file_size > limits.WORKBOOK_UNPACKED_BYTES:
            raise over_limit(f"the workbook unpacks to {member.file_size:,} bytes", limits.WORKBOOK_UNPACKED_BYTES)
        xml = self._archive.read(member)
        _refuse_long_sheet(xml)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
        parser.EntityDeclHandler = refuse
        parser.Parse(xml, True)


def _refuse_long_sheet(xml: bytes) -> None:
    """A rough count, since parsing up to the limit would take seconds."""
    for row_end, value in ((b"</row>", b"</v>"), (b"</row>", b"</is>"), (b"</table:table-row>", b"</text:p>")):
        if xml.count(value) > limits.SHEET_CELLS:
            raise over_limit("the sheet has too many cells", limits.SHEET_CELLS)
        if sum(value in row for row in xml.split(row_end, limits.SHEET_CELLS)) > limits.TABLE_ROWS + 1:
            raise over_limit("the sheet has too many rows", limits.TABLE_ROWS)


@lru_cache(maxsize=256)
def _local(tag: str) -> str:
    return tag.rpartition(":")[2]


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper()[:8]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


class _XlsxReader:
    """A cell is <c r="C7" s="style" t="type">, with its formula in <f> and its value in <v> or <is>."""

    end = None

    def __init__(self, survey: SheetSurvey, formats: dict[str, str], text_sizes: list[int]) -> None:
        self.survey, self.formats, self.text_sizes = survey, formats, text_sizes
        self.row = self.column = -1
        self.cell: Attributes = {}
        self.awaits_value = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            self.cell, self.awaits_value = attributes, False
            if reference := attributes.get("r"):
                letters = reference.rstrip("0123456789")
                self.row, self.column = int(reference[len(letters) :]) - 1, _column_number(letters)
            else:
                self.column += 1
        elif tag in ("v", "is"):
            self.survey.include(self.row, self.column)
            if code := self.formats.get(self.cell.get("s", "0")):
                self.survey.formats[self.row, self.column] = code
            self.awaits_value = self.survey.unsaved[-1:] == [(self.row, self.column)]
            if self.cell.get("t") in ("str", "inlineStr"):
                self.text("")  # A formula may well give empty text.
        elif tag == "f" and self.cell:
            self.survey.unsaved.append((self.row, self.column))
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        else:
            self.cell = {}

    def text(self, text: str) -> None:
        if self.cell.get("t") == "s" and text.strip().isdigit():
            self.survey.count_text(self.text_sizes[int(text)])
        if self.awaits_value and not text.isspace():
            self.awaits_value = False
            self.survey.unsaved.pop()


class _OdsReader:
    """Rows and cells have no addresses, but may say that they are repeated."""

    def __init__(self, surveys: dict[str, SheetSurvey]) -> None:
        self.surveys, self.survey = surveys, SheetSurvey("")
        self.row = self.column = 0
        self.rows = self.columns = 1
        self.cell: Attributes = {}
        self.shown = ""
        self.cells_before = self.size = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table:table":
            self.cells_before += self.survey.height * self.survey.width
            if self.cells_before > limits.SHEET_CELLS:
                raise over_limit("the workbook's sheets span too many cells", limits.SHEET_CELLS)
            name = attributes.get("table:name", "")
            self.row, self.survey, earlier = 0, SheetSurvey(name), self.survey
            self.survey.characters = earlier.characters
            self.surveys[name] = self.survey
        elif tag == "table:table-row":
            self.column, self.rows = 0, max(1, int(attributes.get("table:number-rows-repeated", 1)))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.cell, self.shown, self.size = attributes, "", len(attributes.get("office:string-value", ""))
            self.columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
        elif tag == "text:p":
            self.shown += " "
        elif tag == "text:s":
            self.size += max(0, int(attributes.get("text:c", 1)))

    def text(self, text: str) -> None:
        self.shown = (self.shown + text)[:40]
        self.size += len(text)

    def end(self, tag: str) -> None:
        if tag == "table:table-row":
            self.row += self.rows
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.survey.count_text((self.size + len(self.cell.get("table:formula", ""))) * self.rows * self.columns)
            if any(key.startswith("office:") for key in self.cell):
                self._take_value()
            elif "table:formula" in self.cell and not self.shown:
                self.survey.unsaved.append((self.row, self.column))
            self.column += self.columns

    def _take_value(self) -> None:
        survey, cell, shown = self.survey, self.cell, self.shown.strip()
        survey.include(self.row + self.rows - 1, self.column + self.columns - 1)
        if (down := int(cell.get("table:number-rows-spanned", 1))) > 1:
            across = int(cell.get("table:number-columns-spanned", 1))
            survey.merged.append(((self.row, self.column), (self.row + down - 1, self.column + across - 1)))
        number, is_percent = cell.get("office:value"), cell.get("office:value-type") == "percentage"
        code = code_of(shown, float(number), is_percent) if number else ""
        is_error = cell.get("calcext:value-type") == "error"
        for row in range(self.row, self.row + self.rows) if code or is_error else ():
            for column in range(self.column, self.column + self.columns):
                if is_error:
                    survey.errors[row, column] = shown if shown.startswith("#") else "#ERROR!"
                else:
                    survey.formats[row, column] = code
