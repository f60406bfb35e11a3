"""CSV files and workbooks, as people save them."""

import datetime
import io
import re
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rtw_print.findings import Report
from rtw_print.source.folder import read_text
from rtw_print.source.number_formats import as_shown
from rtw_print.source.table_file import read_table_file

CLEAN = 'Name,Cost,Text\nÉpée,1.5,"Draw 1, then discard."\nNiño,12,*Once a game\n'
TABLE = [["Name", "Cost", "Text"], ["Épée", "1.5", "Draw 1, then discard."], ["Niño", "12", "*Once a game"]]
ROWS = b"</row>" + b"<row><c><v>1</v></c></row>" * 50_001


@pytest.fixture
def read(tmp_path):
    """Gives the table with its header, or None, and then the findings as (cell, message)."""

    def read(content, name="cards.csv", sheet=""):
        path, report = tmp_path / name, Report()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        read.records = None
        with report.catching():
            read.records = read_table_file(path, sheet, report)
        table = read.records and [read.records.headers, *read.records.rows]
        return table, [(finding.place and finding.place.cell, finding.message) for finding in report]

    return read


def xlsx(rows, change=lambda sheet: None):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Deck"
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(output)
    return output.getvalue()


def rezipped(data, change, without=""):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new:
        for name in filter(without.__ne__, old.namelist()):
            new.writestr(
                name, change(old.read(name)) if name.endswith(("sheet1.xml", "content.xml")) else old.read(name)
            )
    return output.getvalue()


def one_long_text_in_many_cells():
    rows = b"</row>" + b'<row><c t="s"><v>0</v></c></row>' * 1000
    output = io.BytesIO(rezipped(xlsx([[1]]), lambda xml: xml.replace(b"</row>", rows), without="xl/sharedStrings.xml"))
    with zipfile.ZipFile(output, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 99_999}</t></si></sst>")
    return output.getvalue()


def ods(rows):
    """A cell is its text, or the attributes of an ODF cell."""
    from odf.opendocument import OpenDocumentSpreadsheet
    from odf.table import Table, TableCell, TableRow
    from odf.text import P

    book, table, output = OpenDocumentSpreadsheet(), Table(name="Deck"), io.BytesIO()
    for cells in rows:
        table.addElement(row := TableRow())
        for cell in cells:
            row.addElement(made := TableCell(**cell if isinstance(cell, dict) else {"valuetype": "string"}))
            if isinstance(cell, str):
                made.addElement(P(text=cell))
    book.spreadsheet.addElement(table)
    book.write(output)
    return output.getvalue()


SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "semicolons": "Name;Cost;Text\nÉpée;1,5;Draw 1, then discard.\nNiño;12;*Once a game\n",
    "sep line": "sep=|\n" + "\n".join(map("|".join, TABLE)),
    "tabs": "\n".join(map("\t".join, TABLE)),
    "spaces": ' Name , Cost ,Text\nÉpée , 1.5 , "Draw 1, then discard." \nNiño,12,\xa0*Once a game \n',
    "empty cells": ',,,,\n,Name,Cost,,Text,\n,Épée,1.5,,"Draw 1, then discard."\n\n,Niño,12,,*Once a game,,\n',
    "title": "My deck\nVersion 3\n\n" + CLEAN,
    "title in two cells": "My deck,v3\n" + CLEAN,
    "repeated header": CLEAN.replace("Niño", "\nName,Cost,Text\nNiño"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, way):
    assert read(SAVED[way]) == (TABLE, [])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Name,Cost\nElf,1\nOrc,2\nTotal War,3\n", 3),
        ("Name,Cost,Qty\nElf,1,1\nOrc,2,1\nTotal War,3,1\n", 3),
        ("Name,Cost\nElf,1\nOrc,2\nSum,7\n", 3),
        ("Name,Cost,Text\nA,1,a\nB,2,b\nC,5,c\nPieces of Eight,8,\n", 4),
        ("Name,Cost,Text\nA,1,a\nB,2,b\nC,3,c\nD,4,d\nGiant,10,\n", 5),
        ("Name,Cost,Text\nKind,1,a\nNice,5,b\nMean,2,\n", 3),
        ("Number,Effect\n1,Skip\n2,Draw\n3,\n4,\n", 4),
        ("id,Cost,Ability\nKnight,2,Charges\nPeasant,0,\n", 2),
        ("Answer\nTRUE\nFALSE\n", 2),
        ("Name,Cost,Type\nElf,1,Ally\nImp,2,Ally\n\nOrc,X,Enemy\nOgre,2,Enemy\n", 4),
        ("Name,Cost,Life\nElf,1,1\nImp,2,2\n\nOrc,varies,varies\nOgre,2,3\n", 4),
        ("Word\nApple\n\nTitle fight\nPear\n", 3),
        ("Word\nApple\nTitle\nPear\n", 3),
        ("Prompt\nReady, set, go\nWell, well\nStop; look\n", 3),
        ("Name,Text\nElf,a\nElf,a\nElf\n,b\n", 4),
        ("Card,Text\nTitle,a\nLabel,b\n", 2),
        ("Roll,1,2,3\nLow,a,b,c\n", 1),
        ("Name,Cost,Text,Art\nElf\nOrc\n", 2),
        ("Name\n#1 Fan\n#N/A or so\n", 2),
    ],
)
def test_an_ordinary_table_is_never_refused(read, text, rows):
    table, findings = read(text)
    assert (table[0], len(table) - 1, findings) == (text.split("\n")[0].split(","), rows, [])


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("Name,Cost,cost\nElf,1,2\n", "C1", "same as 'Cost' in B1"),
        ("Name,Text\nElf,Draw\nOrc,Draw, then discard\n", "C3", "'then discard' has no header"),
        ("Name,Cost\nElf,1\nOrc,2\nTotal,3\n", "A4", "totals"),
        ("Name,Cost\nElf,1\nOrc,2\n,3\n", "A4", "totals"),
        ("Name,Cost\nElf,1\nOrc,2\n\nName,Move\nHill,2\n", "A5", "second table"),
        ("Name,Cost,Life\nElf,1,1\nOrc,2,1\n\nTerrain\nKind,Move,Cover\nHill,2,1\n", "A6", "second table"),
        ("Name,Cost,,Land,Move\nElf,1,,Hill,2\n,,,Bog,3\n", "D1", "second table"),
        ("Name,Cost\nElf,#REF!\n", "B2", "#REF!"),
        ("Name;Cost\nElf;1.234\n", "B2", "could be 1234"),
        ("Name;Cost\nElf;1,234\n", "B2", "could be 1234"),
        ('Name,Text\nElf,"Draw\nOrc,Discard\n', "B2", "not closed"),
        ('Name,Text\nElf,"Draw\nOrc,"Discard, then draw"\n', "B2", "not closed"),
        ("Name,Cost,Text\nElf,1,a\nOrc,2,b\n\nLast changed in May\n", "A5", "like a note"),
        ('Name,Cost,Text\nElf,1,"Draw\nOrc,2,Move 6"\n', "A2", "a quote joins them"),
        ("Name,Type,Qty\nElf,Ally,1\nOrc,Foe,2\nTotal cards:,,9\n", "A4", "totals"),
        ("Name,Type,Qty\nElf,Ally,10\nOrc,Foe,20\nDeck size,,30\n", "A4", "totals"),
        ("Name,Qty\nElf,10\nOrc,20\nCards in all,30\n", "A4", "totals"),
        ("Name,Type,Qty\nElf,Ally,10\nOrc,Foe,20\n\n,Printed,30\n", "A5", "totals"),
        ("Name,Type,Qty\nA,x,1\nB,x,2\n\nAltogether,,3\n", "A5", "totals"),
        ("Name,Type,Cost\nElf,Ally,1\nOrc,Foe,2\nAverage,,1.5\n", "A4", "totals"),
        ("\n,,\n", "A1", "empty"),
    ],
)
def test_an_ambiguous_file_names_the_cause_and_the_cell(read, text, cell, cause):
    [(found, message)] = read(text)[1]
    assert found == cell
    assert cause in message


def test_other_numbers_settle_what_a_separator_means(read):
    assert read("A;B\n1,5;1.234\n2;1,234\n")[0][1:] == [["1.5", "1234"], ["2", "1.234"]]
    assert read("A;B\n1.5;1.234\n")[0][1:] == [["1.5", "1.234"]]
    assert read("A\tB\n1,000\t2\n", "cards.tsv") == ([["A", "B"], ["1,000", "2"]], [])


def test_text_stays_as_typed(read):
    table, _ = read('Name,Text\nA,"one\r\ntwo"\nB,one\\ntwo\nC,"Run!" she said\nD,a 6" ruler\nE,<b>{{ x }}&\n')
    assert [row[1] for row in table[1:]] == ["one\ntwo", "one\\ntwo", '"Run!" she said', 'a 6" ruler', "<b>{{ x }}&"]


def test_a_place_has_the_line_of_the_file_and_the_cell_of_the_spreadsheet(read):
    read('sep=,\nMy deck\nName,Text,Cost\nElf,"one\ntwo",1\n\nOrc,x,2\n')
    places = [read.records.place_of(*spot) for spot in ((-1, 1), (0, 2), (1, -1))]
    assert [(place.line, place.column, place.cell) for place in places] == [(3, 6, "B2"), (5, 6, "C3"), (7, 1, "A5")]
    assert read.records.remarks == ["Skipped row 1, above the header: My deck"]


@given(st.text("aé ñ,\n剣火のカ⚔♥★→½€Ж😀ÃÂ©", min_size=1, max_size=12), st.integers(1, 40))
def test_utf8_is_never_taken_for_another_encoding(tmp_path_factory, text, repeats):
    path = tmp_path_factory.getbasetemp() / "text.csv"
    path.write_bytes(text.encode() * repeats)
    assert read_text(path).text == text * repeats


def test_workbook_cells_read_as_the_spreadsheet_shows_them(read):
    def format_cells(sheet):
        for cell, code in {"D3": "0.00%", "E3": "+0;-0;0", "F3": "000", "G3": '0"%"'}.items():
            sheet[cell].number_format = code

    values = [12.0, 0.1 + 0.2, True, 0.075, 2, 7, 5, datetime.date(2024, 2, 1), datetime.time(1, 30), " e\u0301\r\nb "]
    table, findings = read(xlsx([["My deck"], [*"abcdefg", "date", *"ij"], values], format_cells), "cards.xlsx")
    assert table[1:] == [["12", "0.3", "TRUE", "7.5%", "+2", "007", "5%", "2024-02-01", "1:30", "é\nb"]]
    assert not findings
    assert read.records.place_of(0, 2).cell == "Deck!C3"


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (10 / 3, "0", "3"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (12, "0.0", "12"),
        (-0.2, "0", "0"),
        (0.5, "# ?/?", "1/2"),
        (2.75, "#\\ ?/8", "2 6/8"),
        (2, "# ?/?", "2"),
        (3, '0"+"', "3+"),
        (6, 'General\\"', '6"'),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (1500, '"$"#,##0_);[Red]\\("$"#,##0\\)', "$1,500"),
        (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
        (12345, "0.00E+00", "12345"),
        (7, "@", "7"),
        (7, ";;;", "7"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(read, number, code, shown):
    data = xlsx([["Name", "Value"], ["Elf", number]], lambda sheet: setattr(sheet["B2"], "number_format", code))
    assert read(data, "cards.xlsx") == ([["Name", "Value"], ["Elf", shown]], [])


@pytest.mark.parametrize(
    ("number", "shown", "expected"),
    [
        (10 / 3, "3,3", "3.3"),
        (1500, "$1,500.00", "$1,500.00"),
        (1.5, "1,500", "1.5"),
        (0.5, "1/2", "1/2"),
        (7, "007", "007"),
        (-2, "−2", "-2"),
        (3, "3+", "3+"),
        (12345, "1.23E+04", "12345"),
    ],
)
def test_an_ods_number_reads_as_shown_in_any_language(read, number, shown, expected):
    data = ods([["Name", "Value"], ["Elf", {"valuetype": "float", "value": number}]])
    data = rezipped(
        data,
        lambda xml: re.sub(
            rb'(office:value="[^>]*?)(/>|></table:table-cell>)',
            rb"\1><text:p>%s</text:p></table:table-cell>" % shown.encode(),
            xml,
        ),
    )
    assert read(data, "cards.ods") == ([["Name", "Value"], ["Elf", expected]], [])


@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,/ %;"\\[]$+E8', max_size=12))
def test_no_format_code_is_too_odd(number, code):
    shown, figure = as_shown(number, code)
    assert shown
    assert float(figure.rstrip("%")) * number >= 0


def test_a_whole_column_of_ranges_turned_dates_warns(read):
    days = [datetime.date(2026, 1, 3), datetime.date(2026, 2, 4)]
    findings = read(xlsx([["Name", "Range", "Updated"], *(["Elf", day, day] for day in days)]), "cards.xlsx")[1]
    assert [cell for cell, _ in findings] == ["Deck!B2"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ID,Name,Cost\n1,Elf,1\n2,Orc,0\n3,,\n4,,0\n", ["Elf", "Orc"]),
        ("Done,Name\nTRUE,Elf\nFALSE,Orc\nFALSE,\nFALSE,\n", ["Elf", "Orc"]),
        ("Name,Cost\nElf,1\n```\n", ["Elf"]),
        ("Qty,Name\n1,Elf\n5,\n", ["Elf", ""]),
        ("Number,Name\n1,Ace\n2,\n3,Trey\n4,\n", ["Ace", "", "Trey", ""]),
        ("Name\n2\n1\n0\n", ["2", "1", "0"]),
        ("Name,Text,Cost\nElf,a,1\nOrc,b,2\nGiant,,3\n", ["Elf", "Orc", "Giant"]),
    ],
)
def test_filler_below_the_table_is_skipped_and_no_real_row_is(read, text, names):
    (header, *rows), findings = read(text)
    assert ([row[header.index("Name")] for row in rows], findings) == (names, [])
    assert bool(read.records.remarks) == (len(names) < text.count("\n") - 1)


def test_a_cell_merged_down_belongs_to_each_row(read):
    data = xlsx([["Type", "Name"], ["Ally", "Elf"], [None, "Imp"]], lambda sheet: sheet.merge_cells("A2:A3"))
    assert read(data, "cards.xlsx")[0][2] == ["Ally", "Imp"]


def test_a_formula_gives_its_saved_value_or_a_message(read):
    data = xlsx([["Name", "Cost"], ["Elf", "=1+1"]])
    assert read(data, "cards.xlsx") == (None, [("Deck!B2", "this formula has no saved value")])

    def saved(kind, value):
        cell = f'<c r="B2" t="{kind}"><f>1+1</f><v>{value}</v></c></row></sheetData>'.encode()
        return rezipped(data, lambda xml: xml.split(b'<c r="B2"')[0] + cell + xml.split(b"</sheetData>")[1])

    assert read(saved("n", 2), "cards.xlsx") == ([["Name", "Cost"], ["Elf", "2"]], [])
    assert read(saved("str", ""), "cards.xlsx") == ([["Name", "Cost"], ["Elf", ""]], [])
    assert read(saved("e", "#REF!"), "cards.xlsx")[1] == [("Deck!B2", "the cell holds the spreadsheet error #REF!")]


def test_a_date_among_other_things_warns(read):
    rows = [["Name", "Range"], ["A", "1"], ["B", datetime.date(2024, 1, 3)], ["C", "4+"]]
    assert [cell for cell, _ in read(xlsx(rows), "cards.xlsx")[1]] == ["Deck!B3"]


def test_the_first_sheet_is_read_unless_another_is_named(read):
    data = xlsx(TABLE, lambda sheet: sheet.parent.create_sheet("Land").append(["Kind"]))
    assert read(data, "cards.xlsx") == (TABLE, [])
    assert (read.records.sheet, read.records.sheets) == ("Deck", ["Deck", "Land"])
    assert read.records.remarks == ["Read the sheet Deck, and not: Land."]
    assert read(data, "cards.xlsx", "land")[0] == [["Kind"]]
    assert read(data, "cards.xlsx", "Lands")[1] == [(None, "there is no sheet 'Lands'")]


def test_ods_reads_like_xlsx(read):
    assert read(ods(TABLE), "cards.ods") == (TABLE, [])
    half = {"valuetype": "percentage", "value": 0.5, "numbercolumnsrepeated": 2}
    assert read(ods([["A", "B"], [half]]), "cards.ods")[0][1] == ["50%", "50%"]
    assert read(ods([["A", "B"], ["x", {"formula": "of:=1+1"}]]), "cards.ods")[1][0][0] == "Deck!B2"
    flag = b'xmlns:calcext="urn:calc" calcext:value-type="error" office:string-value=""><text:p>#REF!'
    broken = rezipped(ods([["A", "B"], ["x", "#REF!"]]), lambda xml: xml.replace(b"><text:p>#REF!", b" " + flag))
    assert read(broken, "cards.ods")[1] == [("Deck!B2", "the cell holds the spreadsheet error #REF!")]


def test_formatting_far_from_the_table_is_harmless(read):
    data = xlsx(TABLE, lambda sheet: setattr(sheet["XFD1048576"], "number_format", "0%"))
    assert read(data, "cards.xlsx") == (TABLE, [])


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.xlsx", lambda: xlsx(TABLE, lambda sheet: sheet.cell(1_048_576, 16_384, 1)), "XFD1048576: the limit is"),
        ("a.xlsx", lambda: rezipped(xlsx(TABLE), lambda xml: xml + b" " * 60_000_000), "the limit is 60,000,000"),
        ("a.ods", lambda: ods([[{"valuetype": "float", "value": 1, "numbercolumnsrepeated": 10**9}]]), "the limit"),
        ("a.xlsx", lambda: rezipped(xlsx(TABLE), lambda xml: xml.replace(b"</row>", ROWS, 1)), "the limit is 50,000"),
        ("a.csv", lambda: ",".join(f"c{number}" for number in range(200)) + "\nx" * 10_001, "the limit is 2,000,000"),
        (
            "a.ods",
            lambda: ods([[{"valuetype": "string", "stringvalue": "x" * 99_999, "numbercolumnsrepeated": 999}]]),
            "bytes of text",
        ),
        ("a.xlsx", lambda: one_long_text_in_many_cells(), "bytes of text"),
        ("a.xlsx", lambda: xlsx(TABLE)[:900], "damaged"),
        ("a.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        ("a.csv", lambda: "Name\n" + "x\n" * 50_001, "the limit is 50,000"),
        ("a.csv", lambda: ",".join(f"c{number}" for number in range(201)), "the limit is 200"),
        ("a.csv", lambda: xlsx(TABLE), "not text"),
        ("a.numbers", lambda: "x", "not a kind of table"),
    ],
)
def test_a_huge_or_damaged_file_is_refused(read, name, make, cause):
    table, [(_, message)] = read(make(), name)
    assert table is None
    assert cause in message


@given(st.text('ab1,;\t"\n .#', max_size=40))
def test_any_text_gives_a_square_table_or_a_message(tmp_path_factory, text):
    path, report = tmp_path_factory.getbasetemp() / "any.csv", Report()
    path.write_text(text)
    with report.catching():
        records = read_table_file(path, "", report)
        for row, cells in enumerate(records.rows):
            assert len(cells) == len(records.headers)
            assert records.place_of(row, len(cells) - 1).line <= text.count("\n") + 1
    assert all(finding.place.cell for finding in report)
