"""Reads a table from whichever kind of file holds it."""

from pathlib import Path

from rtw_print.findings import Fault, Report
from rtw_print.source.folder import read_text
from rtw_print.source.records import Records, records_from_yaml
from rtw_print.source.yaml_file import read_yaml


def read_table_file(path: Path, sheet: str, report: Report) -> Records:
    if path.suffix.lower() in (".yaml", ".yml"):
        return records_from_yaml(read_yaml(read_text(path), report), report)
    raise Fault("unreadable-file", f"{path.name} is not a kind of table that can be read")
