"""Reads a table from whichever kind of file holds it."""

from pathlib import Path

from rtw_print.findings import Fault, Report
from rtw_print.source.folder import read_text
from rtw_print.source.records import Records, records_from_yaml
from rtw_print.source.yaml_file import read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
DELIMITED_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = YAML_SUFFIXES + DELIMITED_SUFFIXES + WORKBOOK_SUFFIXES


def read_table_file(path: Path, sheet: str, report: Report) -> Records:
    """Raises a fault if there is no table to be had; faults in single cells are only reported.

    With no `sheet`, a workbook gives its first visible sheet that holds anything.
    """
    suffix = path.suffix.lower()
    if suffix in WORKBOOK_SUFFIXES:
        from rtw_print.source.workbook import read_workbook

        return read_workbook(path, sheet, report)
    if suffix not in TABLE_SUFFIXES:
        hint = "Save it as CSV, TSV, xlsx, ods or YAML."
        raise Fault("unreadable-file", f"{path.name} is not a kind of table that can be read", hint)
    if sheet:
        raise Fault("unknown-reference", f"{path.name} has no sheets", "Only a workbook takes a sheet's name.")
    if suffix in YAML_SUFFIXES:
        return records_from_yaml(read_yaml(read_text(path), report), report)
    from rtw_print.source.delimited import read_delimited

    return read_delimited(read_text(path), report)
